"""What holds for every engine's format and any text."""

import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frontend import FrontendError, Utterance
from frontend.core import registry
from frontend.core.format import format_for
from frontend.outputs import memo
from frontend.outputs.engines import base
from frontend.outputs.engines.units import SAID, Unit

FORMATS = [name for name, path in registry.BUILT_IN["format"].items() if ".engines." in path]
LACKING = {"zh": "hts voicevox audio-query", "en": "hts voicevox audio-query", "ja": "paddlespeech"}
PAIRS = [(language, name) for language in LACKING for name in FORMATS if name not in LACKING[language].split()]
NOISE = [
    "，",
    "。",
    "?",
    "“",
    "”",
    "(",
    " ",
    "\n\n",
    "…",
    "-",
    "3.5",
    "10%",
    "GPU",
    "Привет",
    "😀",
    "\ud800",
    "\0",
    "<",
    "]",
]
WORDS = {
    "zh": ["银行", "花儿", "儿", "一会儿", "嗯", "很好", "iPhone", "<得|dei3>", "𰀀"],
    "ja": ["今日は", "切手", "ー", "ん", "っ", "行こう", "ツァー", "です", "<上手|うわて>", "ウェブ", "ρά"],
    "en": ["water ", "don't", "read", "a ", "shh", "well-known", "李明", "<New York|N UW1 Y AO1 R K>", "'s"],
}


def texts(language):
    return st.lists(st.sampled_from(WORDS[language] * 3 + NOISE), max_size=25).map("".join)


def said(part):
    return [(symbol, span) for symbol, span in zip(part.symbols, part.spans, strict=True) if span[0] < span[1]]


@pytest.mark.parametrize("language, name", PAIRS)
def test_every_syllable_has_symbols_of_the_engine(pipelines, language, name):
    pipeline = pipelines[language]
    writer = format_for(pipeline.schema, name, {"readings": "all"} if name in ("cosyvoice", "ssml") else None)
    inventory = writer.inventory()
    for own in pipeline.context.languages:
        for syllable in own.syllables()[:: 7 if own.name == "zh" else 1]:
            symbols = writer.spell(Unit(SAID, 0, own.name, "字", "", [syllable], [0]))
            assert symbols
            assert inventory is None or set(symbols) <= inventory, syllable


@pytest.mark.parametrize("language, name", PAIRS)
@settings(max_examples=8)
@given(data=st.data())
def test_any_text(pipelines, language, name, data):
    pipeline, batch = pipelines[language], data.draw(st.lists(texts(language), min_size=1, max_size=3))
    alone = [pipeline.convert(text, name) for text in batch]
    assert list(pipeline.convert_many(batch, name)) == alone
    utt, writer = pipeline(batch[0]), format_for(pipeline.schema, name)
    assert utt.export(name) == alone[0]
    if writer.is_json:
        json.loads(alone[0])

    limit = data.draw(st.integers(30, 60)) + 250 * (name == "ssml")
    whole = [pair for part in utt.parts(name, limit=None) for pair in said(part)]
    covered = {at for _, (start, end) in whole for at in range(start, end)}
    assert all(syllable.start in covered for syllable in utt.syllables if syllable.surface)
    try:
        parts = utt.parts(name, limit=limit)
    except FrontendError as error:
        assert "too low for a word or phrase" in str(error)
        return
    assert [pair for part in parts for pair in said(part) if pair[0].isalnum()] == [
        pair for pair in whole if pair[0].isalnum()
    ]
    starts = [start for part in parts for start, _ in said_spans(part)]
    assert starts == sorted(starts)
    for part in parts:
        assert len(part.symbols) <= limit
        check_shape(name, part)


def said_spans(part):
    return [span for _, span in said(part)]


def check_shape(name, part):
    data = part.data
    if name in ("bert-vits2", "melotts", "gpt-sovits"):
        assert (
            sum(data["word2ph"])
            == len(data["phones"])
            == len(data["languages"])
            == len(data.get("tones", data["phones"]))
        )
        assert len(data["word2ph"]) == len(data["items"]) + 2 * (name != "gpt-sovits")
        assert "".join(data["items"]).replace(" ", "") == data["text"].replace(" ", "")
    elif name == "voicevox":
        assert all(re.fullmatch("(_?[ァ-ヴ])+'(_?[ァ-ヴ])*？?", phrase) for phrase in re.split("[/、]", data))
    elif name == "hts":
        assert [re.search(r"-(\w+)\+", label)[1] for label in data] == part.symbols
    elif name == "ssml":
        ElementTree.fromstring(data)


def test_a_long_paragraph_is_cut_at_sentences_and_loses_nothing(zh):
    text = "今天天气很好，我们一起去公园散步。" * 40
    parts = zh.parts(text, "kokoro")
    assert zh.convert(text, "kokoro").splitlines() == [part.text for part in parts]
    assert all(400 < len(part.text) <= 510 and part.break_ == 4 for part in parts[:-1])
    assert "".join(text[part.start : part.end] for part in parts) == text


def test_a_long_sentence_is_cut_at_its_strongest_break(zh):
    parts = zh.parts("今天的天气非常好，我们一起去公园里散步吧。", "text", limit=16)
    assert [(part.text, part.break_) for part in parts] == [("今天的天气非常好，", 3), ("我们一起去公园里散步吧。", 4)]


@pytest.mark.parametrize(
    "language, text", [("zh", "好"), ("zh", "！好！！"), ("zh", "7"), ("ja", "キャ"), ("en", "ab")]
)
def test_kokoros_limit_holds_with_no_good_break(pipelines, language, text):
    lines = pipelines[language].convert(text * 700, "kokoro").splitlines()
    assert len(lines) > 1
    assert max(map(len, lines)) <= 510


@pytest.mark.parametrize("language, format", [("zh", "kokoro"), ("zh", "mbrola"), ("ja", "espnet"), ("en", "melotts")])
def test_a_saved_utterance_is_written_alike(pipelines, language, format):
    utt = pipelines[language]("，".join(WORDS[language][:7]))
    assert Utterance.from_json(utt.export("json")).export(format) == utt.export(format)


def test_symbols_point_back_at_the_text(zh):
    text = "**银行**有3个"
    (part,) = zh.parts(text, "paddlespeech")
    assert [text[start:end] for start, end in part.spans] == ["银", "行", "行", "有", "3", "3", "个", "个"]


@pytest.mark.parametrize("language, name", [("zh", "mfa-dictionary"), ("ja", "bert-vits2"), ("en", "piper")])
def test_forgetting_spellings_changes_nothing(pipelines, monkeypatch, language, name):
    text = "。".join(WORDS[language])
    remembered = pipelines[language].convert(text, name)
    monkeypatch.setattr(base, "MOST_CELLS", 0)
    monkeypatch.setattr(memo, "MOST_REMEMBERED", 1)
    assert list(pipelines[language].convert_many([text] * 2, name)) == [remembered] * 2


@pytest.mark.parametrize("language", LACKING)
@pytest.mark.parametrize("name", ["bert-vits2", "melotts", "gpt-sovits", "mfa", "mfa-dictionary"])
def test_a_word_put_together_from_its_sounds_has_its_own_symbols(pipelines, language, name):
    (part,) = pipelines[language].parts(" ".join(WORDS[language]), name)
    if name == "mfa-dictionary":
        assert part.text.splitlines() == sorted(set(part.symbols))
    else:
        assert (part.text.split() if name == "mfa" else part.data["phones"]) == part.symbols


def test_a_greek_word_in_japanese_is_said_by_its_letters_names(pipelines):
    assert pipelines["ja"].convert("ρά", "kokoro").startswith(pipelines["ja"].convert("ロー", "kokoro"))
