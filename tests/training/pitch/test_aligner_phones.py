import pytest

pytest.importorskip("praatio")

from frontend import FrontendError
from frontend.training.speech.folders import spoken_syllables
from frontend.training.textgrids import Alignment, Interval


def read(zh, text, phones):
    """Each phone lasts a second, and a bar ends a word."""
    words, timed = [], []
    for word in phones.split("|"):
        start = len(timed)
        timed += [Interval(start + at, start + at + 1, label) for at, label in enumerate(word.split())]
        words.append(Interval(start, len(timed), "-"))
    return spoken_syllables(Alignment(words, [], timed, []), zh(text), zh)


@pytest.mark.parametrize(
    ("text", "phones", "expected"),
    [
        ("中国人", "zh o1 ng | g uo2 | r e2 n", "zhong1:1+2 guo2:1+1 ren2:1+2"),
        ("西安", "x i1 | a1 n", "xi1:1+1 an1:2"),
        ("中国人", "ʈʂ u˥ ŋ k w o˧˥ | ʐ ə˧˥ n", "zhong1:1+2 guo2:1+2 ren2:1+2"),
        ("电脑", "tʲ e˥˩ n n aw˨˩˦", "dian4:1+2 nao3:1+1"),
        ("办业务", "p a˥˩ n j e˥˩ u˥˩", "ban4:1+2 ye4:2 wu4:1"),
        ("大年", "t a˥˩ n j e˧˥ n", "da4:1+1 nian2:1+3"),
        ("天安门", "tʰ j e˥˥ n ʔ a˥˥ n m ə˧˥ n", "tian1:1+3 an1:3 men2:1+2"),
        ("你好", "ɲ i˨˩˦ x aw˨˩˦", "ni2:1+1 hao3:1+1"),
        ("他的", "tʰ a˥˥ | t ə˨", "ta1:1+1 de5:1+1"),
        ("哪儿", "n a˨˩˦ ɻ", "nar3:1+2"),
        ("哪儿", "n a3 | e2 r", "nar3:1+3"),
    ],
)
def test_phones_become_initials_and_finals(zh, text, phones, expected):
    found = read(zh, text, phones)
    assert (
        " ".join(f"{it.surface}:{'+'.join(str(end - start) for _, start, end in it.phones)}" for it in found)
        == expected
    )


@pytest.mark.parametrize(
    ("phones", "cause"), [("n i3", "1 syllables"), ("d a4 | l u4", "not those"), ("n i3 | h s", "no syllable")]
)
def test_phones_of_another_text_are_refused(zh, phones, cause):
    with pytest.raises(FrontendError, match=cause):
        read(zh, "你好", phones)
