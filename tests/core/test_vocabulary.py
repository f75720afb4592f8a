from frontend.core.vocabulary import UpToDate, Vocabulary


def test_a_kernel_is_built_again_only_once_a_symbol_is_added():
    tags, phones = Vocabulary(["WORD"]), Vocabulary(["a"])
    kernel = UpToDate(lambda: [*tags.symbols, *phones.symbols], tags, phones)
    first = kernel()
    phones.add("a")
    assert kernel() is first
    phones.add("i")
    assert kernel() == ["WORD", "a", "i"]
