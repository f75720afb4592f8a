import io
import tarfile
from statistics import mean

import pytest

import frontend
from frontend.training.en import speech


@pytest.fixture(scope="module")
def en():
    return frontend.load("en")


def seconds(word):
    return sum(phone.duration for phone in word.phones)


def contour(utt, text):
    """The voiced frames of the first word with this text."""
    clock = 0.0
    for word in utt.words:
        if word.text == text:
            return [hz for hz in utt.f0.hz[round(clock * 100) : round((clock + seconds(word)) * 100)] if hz]
        clock += seconds(word) + word.pause
    raise LookupError(text)


@pytest.mark.parametrize(
    ("text", "word", "rises"),
    [
        ("Mary made the lemonade.", "lemonade", False),
        ("Did Mary make the lemonade?", "lemonade", True),
        ("Are you alone?", "alone", True),
        ("Who made the lemonade?", "lemonade", False),
        ("And why is he alone?", "alone", False),
        ("Where were you, on Monday?", "Monday", False),
        ("When he came, was he alone?", "alone", True),
        ("On Monday, we all ran home.", "Monday", True),
    ],
)
def test_statements_and_wh_questions_fall_and_others_rise(en, text, word, rises):
    frames = contour(en(text), word)
    assert (
        frames[-1] > 1.1 * min(frames) if rises else frames[-1] < 0.85 * max(frames) and frames[-1] < 1.02 * min(frames)
    )


def test_content_words_are_accented_on_their_stress(en):
    words = {word.text: word for word in en("The banana was on a table.").words}
    assert [words[text].prominence > 0 for text in words] == [False, True, False, False, False, True]
    assert ["*" in syllable.accent for syllable in words["banana"].syllables] == [False, True, False]
    assert [syllable.accent for syllable in words["table"].syllables] == ["H*+L", "L-"]


def test_a_long_clause_is_broken_but_never_after_an_article(en):
    utt = en("The old man who lived in the house at the end of the road sold it to a young couple from the city.")
    assert any(word.break_ in (2, 3) for word in utt.words)
    assert {word.break_ for word in utt.words if word.text.lower() in ("the", "a")} == {0}


def test_words_are_longer_before_a_pause(en):
    assert seconds(en("We saw the dog.").words[-1]) > 1.2 * seconds(en("The dog saw us all.").words[1])


def test_ssml_breaks_emphasis_and_prosody(en):
    def read(opening="", closing=""):
        return en(f"<speak>Please listen to {opening}my{closing} remaining lines.</speak>")

    plain, stressed = read(), read("<emphasis>", "</emphasis>")
    paused = read('<break time="700ms"/>')
    assert (paused.words[2].pause, paused.words[2].syllables[0].surface) == (0.7, "T UW1")
    assert plain.words[2].syllables[0].surface != "T UW1"
    assert stressed.words[3].prominence == 2
    assert seconds(stressed.words[3]) > 1.15 * seconds(plain.words[3])
    assert max(contour(stressed, "my")) > max(contour(plain, "my"))
    assert mean(contour(stressed, "remaining")) < mean(contour(plain, "remaining"))
    slow = read('<prosody rate="50%">', "</prosody>")
    assert seconds(slow.words[3]) == pytest.approx(2 * seconds(plain.words[3]), rel=0.02)
    high = read('<prosody pitch="+50%">', "</prosody>")
    assert mean(contour(high, "my")) == pytest.approx(1.5 * mean(contour(plain, "my")), rel=0.05)


def test_helsinki_is_read(write, tmp_path):
    path = write("dev.txt", "<file>\t1.txt\nThe\t0\t0\t0\t0\nold\t2\t2\t0\t0\ncat\t1\t0\t0\t0\n.\tNA\tNA\tNA\tNA\n")
    (example,) = speech.helsinki(path, tmp_path)
    assert (example.text, example.breaks, example.prominence) == (
        "The old cat.",
        {2: 0, 6: 2, 10: 1},
        {2: 0, 6: 2, 10: 1},
    )


def test_ljspeech_is_read(en, write, tmp_path):
    utt = en("A happy cat, then")
    write("metadata.csv", f"LJ1|as written|{utt.text}\n")
    grid = utt.export("textgrid").replace('"A"', '"a"').encode()
    with tarfile.open(tmp_path / "textgrids.tar.xz", "w:xz") as archive:
        member = tarfile.TarInfo("LJ1.TextGrid")
        member.size = len(grid)
        archive.addfile(member, io.BytesIO(grid))
    (example,) = speech.ljspeech_pauses(tmp_path, tmp_path)
    assert [it.surface for it in example.recording.syllables] == [it.surface for it in utt.syllables]
    assert example.breaks == {0: 0, 6: 1, 10: 3, 16: 3}


def test_reduced_emphasis_and_overrides_set_prominence(en):
    assert en('<speak>A <emphasis level="reduced">banana</emphasis> fell.</speak>').words[1].prominence == 0
    word = en("The cat fell.", overrides=[frontend.Override(0, 3, columns={"word.prominence": 2})]).words[0]
    assert word.syllables[0].accent == "L+H*"
