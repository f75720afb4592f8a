"""A short seeded run of each fuzz target, and the faults that longer runs have found."""

import json
import random
from functools import cache
from pathlib import Path

import pytest

import frontend
from frontend import Correction, Corrections, FrontendError, Override, Utterance

CASES = {"bulk": 4, "plain": 30, "markdown": 20, "inline": 15, "ssml": 30, "lexicon": 20, "corrections": 20}
CASES |= {"json": 40, "batch": 15, "config": 4, "model": 4, "table": 4, "overrides": 20, "pushes": 15}
CASES |= {"transcript": 9, "search": 9, "recording": 20, "corpus": 30}
load = cache(frontend.load)


@pytest.fixture
def fuzz(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "scripts")
    return __import__("fuzz.search")


@pytest.mark.parametrize("target", CASES)
def test_the_contract_holds_in_every_language(target, fuzz):
    faults, source = [], random.Random(0)
    search = fuzz.search.Search(target, faults.append)
    for case in range(CASES[target]):
        search.attempt(bytes([case % 3]) + source.randbytes(fuzz.search.CASE_BYTES))  # zh, en or ja
    assert faults == []
    assert search.refused < CASES[target] or target in ("config", "model", "table")


@pytest.mark.parametrize(
    ("preset", "format", "texts"),
    [
        ("zh", "pinyin", ["一я", "第"]),
        ("zh", "pinyin", ["不OK", "是"]),
        ("zh", "pinyin", ["看", "я不懂"]),
        ("zh", "pinyin", ["不儿", "万"]),
        ("en", "ipa", ["a", "𬭢c"]),
        ("en", "stem-ml", ["k"]),
    ],
)
def test_a_word_without_syllables_lets_nothing_through(preset, format, texts):
    pipeline = load(preset)
    assert list(pipeline.convert_many(texts, format)) == [pipeline(text).export(format) for text in texts]


@pytest.mark.parametrize(
    ("preset", "format", "text", "call"),
    [
        ("ja", "ipa", "<!|ッ>AT", {}),
        ("ja", "spoken", "...百[.東京.𝟗", {"lexicon": {".": "ョ"}}),
        ("ja", "ipa", "<speak><w>ーİ</w></speak>", {}),
        ("zh", "spoken", "It was 2020.\nThen", {}),
        ("zh", "mfa-dictionary", "<speak><w>я好</w></speak>", {}),
        ("zh", "ipa", "<speak><w>²長樂</w></speak>", {}),
        ("en", "phones", "<speak><w>坠+Th</w></speak>", {}),
        ("zh", "words", "\u3099", {}),
        ("zh", "json", "<speak><voice><s>不ｼ</s>）</voice></speak>", {}),
        ("zh", "textgrid", "。", {}),
        ("zh", "textgrid", '<speak>啊<break time="0.5s"/></speak>', {}),
        ("en", "json", "May ,No.", {"lexicon": {"No.": {"say": "?", "force": True}}}),
        ("ja", "json", "<speak><s>ゐ百<voice><s>ゞ~</s></voice></s></speak>", {}),
        ("zh", "json", "<speak>二ㄅ<s><p><break/></p><voice>뿗</voice></s><mark/></speak>", {}),
        ("en", "words", "<\ufe0f|EH1>", {}),
        ("en", "json", "<speak><s>3</s>”</speak>", {}),
        ("en", "json", '<speak><s>a</s>"b"</speak>', {}),
    ],
)
def test_a_stream_and_json_keep_the_analysis(fuzz, preset, format, text, call):
    fuzz.calls.check_text(preset, format, "auto", text, **call)


def test_of_overlapping_corrections_the_later_wins_in_a_stream_too(zh, fuzz):
    fixes = Corrections([Correction(text="😀😀", say="甲"), Correction(text="😀", say="乙")])
    utt = zh("😀" * 300, corrections=fixes)
    assert utt.spoken == "乙" * 300
    assert len(utt.sentences) > 1
    fuzz.contract.check_stream(zh, utt, corrections=fixes)


@pytest.mark.parametrize("text", ["<東京|トーキョー>JAL", "<speak>東京<w>JAL</w></speak>"])
def test_only_a_given_tag_has_a_listed_acronym_spelled(text):
    assert load("ja").convert(text) == load("ja").convert("東京JAL") == "トーキョージャル"


def test_the_json_of_a_long_text_is_the_same_in_pieces(zh, monkeypatch):
    monkeypatch.setattr("frontend.api.runner.PIECE_CHARACTERS", 30)
    monkeypatch.setattr("frontend.outputs.spool.IN_MEMORY", 100)
    contour = '<prosody contour="(0%,+0%) (100%,+4st)">, "spoken": "好"</prosody>'
    text = "<speak>" + f'他花了3元。<mark name="m"/>{contour}я\u2028<break time="33ms"/>' * 20 + "</speak>"
    chunks = list(zh.convert_chunks([text], "json"))
    assert len(chunks) > 1
    assert "".join(chunks) == zh.convert(text, "json") == zh(text).export("json")
    assert json.loads(zh.convert(" " * 99, "json"))["text"] == " " * 99


def test_a_break_follows_only_the_last_piece_of_its_span(zh, fuzz):
    overrides = [Override(0, 5, break_=1)]
    fuzz.contract.check_pieces(zh, zh("你好。再见了", overrides=overrides), "marks", overrides=overrides)


def test_a_given_duration_holds_while_the_tiers_grow(zh):
    for count in range(1, 60):
        text = f'<speak><prosody duration="{count}s">{"好" * count}</prosody></speak>'
        for utt in (zh(text), *zh.stream([text])):
            pauses = sum(word.pause or 0 for word in list(utt.words)[:-1])
            assert sum(phone.duration for phone in utt.phones) + pauses == pytest.approx(count)


def test_no_letter_is_lost_unlisted(zh):
    assert [token.text for token in zh("ǅǅ").unread] == ["ǅǅ"]
    assert [each.reading for each in load("en")("二〇二五年").syllables] == ["er4", "ling2", "er4", "wu3", "nian2"]


@pytest.mark.parametrize("preset", ["zh", "en", "ja"])
@pytest.mark.parametrize("unit", ["😀", "a.", "<"])
def test_a_run_of_signs_is_offered_few_spans(preset, unit):
    text = unit * 2000
    assert load(preset)(text).proposal.rows < 20 * len(text)


def test_a_given_reading_is_said_once_across_a_full_stop(zh):
    assert zh.convert("甲。乙", overrides=[Override(0, 3, reading="ma1")]) == "ma1"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: record.update(lang=2),
        lambda record: record["sentences"][0].update(end=None),
        lambda record: record["tokens"][0].update(end=99),
    ],
)
def test_json_with_impossible_values_is_refused(zh, spoil):
    record = json.loads(zh.convert("你好", "json"))
    spoil(record)
    with pytest.raises(FrontendError, match="not the JSON of an utterance"):
        Utterance.from_json(json.dumps(record))


def test_a_reading_for_several_words_survives_json(zh):
    assert Utterance.from_json(zh.convert("<一会儿行长|lv4>", "json")).export("pinyin") == "lv4"


def test_a_path_with_a_nul_is_refused():
    with pytest.raises(FrontendError, match="not a file name"):
        frontend.load("zh", {"choose.model": "a\0"})
