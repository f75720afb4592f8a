from frontend import Correction, Corrections, Override


def test_each_decision_has_its_cause(zh):
    reasons = zh.explain(
        "他还了2个乐乐，NBA银行", lexicon={"乐乐": "yue4yue4"}, overrides=[Override(0, 1, reading="ta2")]
    )
    found = {(reason.token.text, reason.what): reason for reason in reasons}
    assert found["他", "reading 他"].cause == "override"
    assert found["乐乐", "span"].cause == found["乐乐", "reading 乐"].cause == "user lexicon"
    assert found["NBA", "reading NBA"].cause == "en pipeline"
    assert found["银行", "span"].cause == "lexicon word"
    assert found["乐乐", "break"].cause == "punctuation or layout"
    choice = next(reason for reason in reasons if reason.what == "reading 还")
    assert (choice.cause, {choice.value, choice.runner_up}) == ("model", {"hai2", "huan2"})
    assert choice.margin > 0


def test_the_command_prints_a_table(run, write):
    status, table, _ = run("explain", "乐乐😀，한", "--lexicon", write("a.csv", "乐乐,yue4yue4"))
    assert status == 0
    assert ["reading", "乐", "yue4", "user", "lexicon"] in [line.split() for line in table.splitlines()]


def test_text_is_utf8_in_an_ascii_locale(run):
    assert "hao3" in run("explain", "好".encode().decode("ascii", "surrogateescape"))[1]


def test_the_command_takes_corrections(run, tmp_path):
    Corrections([Correction.at("他姓单。", 2, 3, reading="chan2")]).save(tmp_path / "fixes.jsonl")
    table = run("explain", "他姓单。", "--corrections", tmp_path / "fixes.jsonl")[1]
    assert ["reading", "单", "chan2", "override"] in [line.split() for line in table.splitlines()]
