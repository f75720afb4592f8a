"""Sentences, tokens and words of English text."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import frontend
from frontend import Override

PIECES = [
    *[
        "Dr.",
        "St.",
        "Mr.",
        "U.S.",
        "etc.",
        "No.",
        "p.m.",
        "J.",
        "The",
        "He",
        "I",
        "a",
        "A",
        "FBI",
        "IT",
        "don’t",
        "McDonald's",
        "userName",
        "café",
        "ﬁt",
        "btwn",
        "Smith",
        "co",
    ],
    *[
        "5",
        "12",
        "1999",
        "3.5",
        "1,200",
        "1/2",
        "3:45",
        "$",
        "%",
        "km",
        "x",
        "II",
        "Jan",
        "2024-03-15",
        "a@b.com",
        "😀",
        "李",
        "é",
        "́",
    ],
    *[" ", " ", " ", " ", "\n", "\n\n", "-\n", "'s", "\u200b", "\x01", "\x02", *".,?!-–'\"“”()/=+#*&"],
]
texts = st.lists(st.sampled_from(PIECES), max_size=24).map("".join)
spaced_texts = st.lists(st.sampled_from(PIECES), max_size=16).map(" ".join)


@pytest.fixture(scope="module")
def en():
    return frontend.load("en")


def sentences(en, text):
    return [text[sentence.start : sentence.end] for sentence in en(text).sentences]


def spelled(en, text, **options):
    return [word.text for word in en(text, **options).words if word.mark == 1]


@pytest.mark.parametrize(
    "marked",
    [
        "It rained.| We left.| Did you?| Yes!",
        "It takes 5-10 min.| ✅ See it.",
        "That's it 🎉| Let me know.| 💡 The U.S. 🏀 team and I ❤️ Paris.",
        "It fell from 9 min. → 5 min. and 5! = 120.",
        "Mr. Lee met Dr. Wu and Gov. Ray.",
        "J. R. R. Tolkien and John A. Smith wrote.",
        "We need plan B.| The first failed.",
        "The U.S. Senate met in the U.S.| It voted.",
        "Acme Inc. CEO Jo Fox left at 5 p.m.| She was tired.",
        "It weighed 5 lbs.| John smiled at 5 p.m.| Sarah left.",
        "Buy 2 lbs. Yukon Gold by 9 a.m. Monday, or 3 p.m. ET.",
        "Bring pens, paper, etc.| Lunch is provided.",
        "See No. 5 and Vol. II, p. 4.",
        "She said no.| Tom left.",
        "“Why?” he asked.| “Because.”| Nobody laughed.",
        "It cost 3.5 at example.com in 2020.| 15 people paid.",
        "Wait... what is this?",
        "ok i'm here.| come down",
        "1. Open the lid.",
    ],
)
def test_sentence_ends(en, marked):
    assert sentences(en, marked.replace("|", "")) == marked.split("| ")


def test_an_ordinary_long_sentence_is_whole_and_an_endless_one_is_cut_between_words(en):
    assert len(sentences(en, "The river rose, and " * 20 + "we left.")) == 1
    parts = sentences(en, "river " * 1000)
    assert len(parts) > 5
    assert {word for part in parts for word in part.split()} == {"river"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It doesn’t suit John's dogs' bowls", "It doesn’t suit John's dogs bowls"),
        ("an easy-to-use tool", "an easy to use tool"),
        ("getUserName XMLParser iPhone McGlinty CDs", "get User Name XML Parser iPhone McGlinty CDs"),
        ("manu-\nfacturing is extra-\nordinary and well-\nknown", "manufacturing is extraordinary and well known"),
        ("the ﬁrst oﬃce", "the first office"),
        ("Henry VIII's naïve café", "Henry the eighth's naïve café"),
    ],
)
def test_words(en, text, words):
    assert [word.text for word in en(text).words] == words.split()


def test_a_token_is_a_written_unit(en):
    assert en.convert("Dr. Lee paid $5.50, didn't he?", "words") == "Dr. Lee paid $5.50 , didn't he ?"


def test_a_wrapped_line_is_a_space_and_a_short_one_a_pause(en):
    assert en.convert("It cost $5\nmillion.", "spoken") == "It cost five million dollars."
    assert en.convert("Milk 2\nMay flowers", "spoken") == "Milk two\nMay flowers"


def test_markdown_is_silent(en):
    text = "## Setup\n\n1. Read [the docs](https://example.com/a).\n2. Pay **$5**."
    assert en.convert(text, "spoken") == "Setup\none. Read the docs.\ntwo. Pay five dollars."


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("The FBI, NASA and the BBC's JSON APIs", "FBI BBC's APIs"),
        ("IT staff told us that the US left the WHO", "IT US WHO"),
        ("WARNING: IT IS NOT SAFE, TELL US OR THE FBI", "FBI"),
        ("I do NOT like it", ""),
        ("The NVDA and SFO files of ZORP", "NVDA SFO"),
        ("Send the url to amy@bbc.co.uk", "url bbc uk"),
        ("Seat 4a is half a mile from AT&T at 5 am", "a AT T AM"),
    ],
)
def test_letters_against_words(en, text, letters):
    assert spelled(en, text) == letters.split()


def test_letters_and_acronyms_are_tagged_and_can_be_overridden(en):
    assert [token.tag for token in en("FBI and NASA").tokens] == ["LSEQ", "WORD", "ASWD"]
    assert spelled(en, "hello FBI", overrides=[Override(0, 5, tag="LSEQ"), Override(6, 9, tag="ASWD")]) == ["hello"]


def test_clipped_words_are_restored_but_not_names_in_code(en):
    assert en.convert("the prblm btwn us", "spoken") == "the problem between us"
    code = "Run sshd, grpc, rsync and strlen on a struct with btwn_x or Prblm."
    assert en.convert(code, "spoken") == code.replace("_", " ")


def test_a_users_word_keeps_its_possessive(en):
    lexicon = frontend.Lexicon({"W3C": {"say": "the web consortium"}})
    assert en.convert("W3C's rules", "spoken", lexicon=lexicon) == "the web consortium's rules"


@settings(max_examples=200)
@given(texts | spaced_texts, st.integers(1, 7))
def test_a_stream_reads_as_the_whole(en, text, size):
    whole = en(text, markup="plain")
    pieces = list(en.stream((text[at : at + size] for at in range(0, len(text), size)), markup="plain"))
    assert [(each.start, each.end) for piece in pieces for each in piece.sentences] == [
        (each.start, each.end) for each in whole.sentences
    ]
    assert "".join(piece.spoken for piece in pieces) == whole.spoken


@settings(max_examples=100)
@given(st.lists(texts | spaced_texts, max_size=4))
def test_a_batch_reads_as_its_texts(en, batch):
    assert list(en.convert_many(batch, "arpabet")) == [en.convert(text, "arpabet") for text in batch]


@settings(max_examples=200)
@given(texts | spaced_texts)
def test_every_letter_and_digit_is_said(en, text):
    found = json.loads(en.convert(text, "json", markup="plain"))
    said = {word["token"] for word in found["words"]}
    for number, token in enumerate(found["tokens"]):
        assert (
            number in said or token["tag"] == "EMOJI" or not any(map(str.isalnum, text[token["start"] : token["end"]]))
        )
    assert not any(map(str.isdigit, found["spoken"]))
    assert "  " not in found["spoken"]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("It was so.¹ Others differ.", 2),
        ("It was so.[12][13] Others differ.", 2),
        ("As Lee et al.[3] Smith did.", 1),
        ("It is in [1.25] Volts.", 1),
    ],
)
def test_a_footnote_does_not_hide_a_full_stop(en, text, count):
    assert len(en(text).sentences) == count


def test_bullets_and_drawn_boxes_are_not_listed_as_unread(en):
    assert not json.loads(en("◦ one ▪ two │ three ───").export("json")).get("unread")


def test_numbers_and_signs_are_less_sure_than_words(en):
    word, number = en("Take 3").tokens
    assert 0.9 < number.confidence < word.confidence < 1
