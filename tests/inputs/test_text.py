import json

import pytest

import frontend
from frontend import FrontendError


@pytest.fixture(scope="module")
def patterned():
    return frontend.load("zh", {"text.keep": ["[laughter]", "<|...|>"], "text.drop": ["<think>...</think>", "（...）"]})


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("好[laughter]的<|rate 1.5|>", "好[laughter]的<|rate 1.5|>"),
        ("<think>想想\n\n```\n</think># 答案", "答案"),
        ("你<think>想\n\n想</think>好", "你好"),
        ("好。<think>没想完", "好。"),
        ("他（笑。）走了", "他走了"),
        ("他（笑了\n。）", "他（笑了\n。）"),
    ],
)
def test_named_patterns(patterned, text, spoken):
    assert patterned.convert(text, "spoken") == "".join(patterned.convert_chunks(text, "spoken")) == spoken


def test_a_kept_pattern_is_one_token_with_no_syllables(patterned):
    utt = patterned("好[laughter]吧")
    assert [(token.text, token.tag) for token in utt.tokens][1] == ("[laughter]", "VERBATIM")
    assert utt.export("pinyin") == "hao3 [laughter] ba5"
    assert not utt.unread


def test_a_bad_pattern_is_named():
    with pytest.raises(FrontendError, match=r"'<a>\.\.\.' is not a pattern"):
        frontend.load("zh", {"text.drop": ["<a>..."]})


def test_sentences_know_their_paragraph_heading_and_quotation(zh):
    utt = zh("第三章 风起\r\n他说：“天黑了。她喊：‘快走。别等。’我们就走了。”大家笑了！！！真的？？\r\n\r\n“好。”")
    expected = [(0, 1, 0), (1, 0, 0), (1, 0, 1), (1, 0, 2), (1, 0, 1), (1, 0, 0), (1, 0, 0), (2, 0, 1)]
    assert [(each.paragraph, each.heading, each.quote) for each in utt.sentences] == expected
    assert [each["quote"] for each in json.loads(utt.export("json"))["sentences"]] == [each[2] for each in expected]


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("他去银\n行取钱", "他去银行取钱"),
        ("一共有12\r\n34个人", "一共有1234个人"),
        (
            "这一行写得很长很长很长很长很长很长很长，所以我们\n只好折行。",
            "这一行写得很长很长很长很长很长很长很长，所以我们只好折行。",
        ),
        ("\ufeff银\u200b行有１２\u200d３元", "银行有123元"),
        ("⾏⼈\uf900", "行人豈"),
    ],
)
def test_wrapping_and_invisible_characters_change_nothing(zh, text, clean):
    def reading(utt):
        return [(word.break_, [syllable.surface for syllable in word.syllables]) for word in utt.words]

    assert reading(zh(text)) == reading(zh(clean))


def test_short_lines_pause(zh):
    assert zh.convert("春风吹过山\r\n细雨落在田", "spoken") == "春风吹过山\n细雨落在田"


@pytest.mark.parametrize(
    "sentences",
    [
        ["He left in 2020.", "She stayed."],
        ["Dr. Lee, e.g. Tom, is OK.", "Fine!", "Why?"],
        ["J. K. Smith paid 3.5 dollars.", "然后走了。"],
    ],
)
@pytest.mark.parametrize("space", [" ", "\n"])
def test_english_full_stops(zh, sentences, space):
    assert [sentence.text for sentence in zh(space.join(sentences)).sentences] == sentences


@pytest.mark.parametrize("markup", ["auto", "plain"])
def test_a_terminals_colour_codes_are_silent(zh, markup):
    text = "花了\x1b[1;32m2\x1b[0m个\x1b[K"
    assert zh.convert(text, "spoken", markup=markup) == "花了两个"
    assert "".join(zh.convert_chunks(text, "spoken", markup=markup)) == "花了两个"
