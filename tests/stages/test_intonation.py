import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import frontend
from frontend import FrontendError, Override, Utterance
from frontend.core.speaker import read_tones
from frontend.outputs.timeline import Timeline

TEXTS = ["今天天气很好。", "你去哪儿？", "", "……", "他买了3台PC，花了不少钱！", "好"]


def pitch_of(utt, syllable):
    start, end, _ = Timeline(utt).syllables[syllable]
    hz = np.array(utt.f0.hz[round(start * 100) : round(end * 100)])
    return hz[hz > 0]


@pytest.mark.parametrize("text", TEXTS)
def test_there_is_a_frame_for_every_step_and_json_keeps_them(zh, text):
    utt = zh(text)
    assert len(utt.f0.hz) == pytest.approx(Timeline(utt).length / utt.f0.step, abs=0.51)
    document = utt.export("json")
    assert json.loads(document)["f0"] == {"step": 0.01, "hz": utt.f0.hz}
    assert Utterance.from_json(document).f0 == utt.f0
    assert Utterance.from_json(document).export("json") == document


def test_voiceless_phones_and_pauses_have_no_pitch(zh):
    utt = zh("他说，妈妈来。")
    expected = np.zeros(len(utt.f0.hz), bool)
    for start, end, phone in Timeline(utt).phones:
        expected[int(np.ceil(start * 100 - 1e-6)) : int(np.ceil(end * 100 - 1e-6))] = phone.symbol not in ("t", "sh")
    assert [hz > 0 for hz in utt.f0.hz] == expected.tolist()


def test_the_four_tones_have_their_shapes(zh):
    high, rising, low, falling = (pitch_of(zh(text), 0) for text in "八拔把爸")
    assert high.mean() > low.mean() * 1.2
    assert rising[-1] > rising[len(rising) // 3]
    assert falling[-1] < falling[0] * 0.85


@pytest.mark.parametrize("text", ["他在喝汤", "他不肯来", "他想买马", "他明天去", "他已经走了"])
def test_questions_rise(zh, text):
    told, asked = (pitch_of(zh(text + mark), -1) for mark in "。？")
    assert asked[-1] > told[-1] * 1.12


def test_spelled_letters_have_pitch(zh):
    utt = zh("用PDF和GPU")
    assert all(len(pitch_of(utt, at)) and 80 < pitch_of(utt, at).mean() < 400 for at in range(len(utt.syllables)))


@settings(max_examples=15)
@given(st.lists(st.sampled_from(TEXTS), max_size=5))
def test_a_batch_equals_each_text_alone(zh, texts):
    assert list(zh.convert_many(texts, "json")) == [zh.convert(text, "json") for text in texts]


def test_a_stream_has_the_pitch_of_the_whole(zh):
    text = "今天天气很好。你去哪儿？我们一起走吧。"
    streamed = [hz for piece in zh.stream(text) for hz in piece.f0.hz]
    assert list(filter(None, streamed)) == list(filter(None, zh(text).f0.hz))


def test_a_long_text_does_not_drift_from_its_durations(zh):
    utt = zh("他来了。" * 300)
    assert len(utt.f0.hz) == pytest.approx(Timeline(utt).length * 100, abs=0.51)


def test_a_given_strength_is_kept_and_widens_the_tone(zh):
    weak, strong = (zh("他要去", overrides=[Override(1, 2, columns={"syllable.strength": it})]) for it in (0.1, 2.5))
    assert (weak.syllables[1].strength, strong.syllables[1].strength) == (0.1, 2.5)
    assert np.ptp(pitch_of(strong, 1)) > 2 * np.ptp(pitch_of(weak, 1))


def test_emphasis_raises_strength(zh):
    plain, some, much = (zh(f"这{mark}非常{mark}重要", markup="markdown") for mark in ("", "*", "**"))
    assert plain.syllables[1].strength < some.syllables[1].strength < much.syllables[1].strength
    assert pitch_of(plain, 1).mean() < pitch_of(much, 1).mean()


def test_a_new_base_moves_the_whole_voice(zh):
    base = zh.stages["intonation"].speaker.base
    lower = frontend.load("zh", {"intonation.base": base / 2, "intonation.step": 0.005})
    assert lower("你好").f0.step == 0.005
    assert max(lower("你好").f0.hz) == pytest.approx(max(zh("你好").f0.hz) / 2, rel=0.02)


def test_pinyin_needs_no_pitch():
    pipeline = frontend.load("zh")
    pipeline.convert("你好", "pinyin")
    assert pipeline.stages["intonation"]._intoner._built is None
    assert pipeline.stages["strength"]._strengthener._built is None


def test_an_endless_pause_is_refused(zh):
    with pytest.raises(FrontendError, match="too long"):
        zh("他，来", overrides=[Override(0, 1, columns={"word.pause": 1e6})])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1\t1$\t5\t0.5\t1", "2 to 5 values"),
        ("1\t(\t5 5\t0.5\t1", "missing"),
        ("1\t1$\t5 5\t2\t1", "from 0 to 1"),
        ("1\t1$", "expected a name"),
        ("", "no tones"),
    ],
)
def test_a_bad_table_of_tones_is_explained(write, row, cause):
    with pytest.raises(FrontendError, match=cause):
        read_tones(write("tones.tsv", f"header\n{row}\n"))


def test_a_question_mark_counts_after_another_mark(zh):
    asked, also_asked, told = (list(zh(f"他明天来{marks}").f0.hz) for marks in ("？！", "！？", "！"))
    assert asked == also_asked != told
