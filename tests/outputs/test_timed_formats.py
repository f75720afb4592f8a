from xml.etree import ElementTree

import pytest

from frontend import FrontendError, Utterance

textgrid = pytest.importorskip("praatio.textgrid")
data_points = pytest.importorskip("praatio.data_points")


def open_grid(write, content):
    return textgrid.openTextgrid(str(write("a.TextGrid", content)), includeEmptyIntervals=False, reportingMode="error")


def test_praatio_reads_the_textgrid(zh, write):
    utt = zh("等一会儿，3点走。好吗？")
    grid = open_grid(write, utt.export("textgrid"))
    labels = {tier.name: [entry.label for entry in tier.entries] for tier in grid.tiers}
    assert labels["sentences"] == ["等一会儿，3点走。", "好吗？"]
    assert "".join(labels["words"]) == "等一会儿三点走好吗"
    assert labels["syllables"] == [syllable.surface for syllable in utt.syllables if syllable.surface]
    assert labels["breaks"].count("4") == 2
    durations = [entry.end - entry.start for entry in grid.getTier("phones").entries]
    assert durations == pytest.approx([phone.duration for phone in utt.phones])
    assert grid.maxTimestamp == pytest.approx(sum(durations) + sum(word.pause for word in utt.words))


def test_praatio_reads_the_pitchtier(zh, write):
    utt = zh("你吃饭了吗？")
    tier = data_points.open2DPointObject(str(write("a.PitchTier", utt.export("pitchtier") + "\n")))
    assert [(round(time * 100), hz) for time, hz in tier.pointList] == [it for it in enumerate(utt.f0.hz) if it[1]]


def test_quotes_and_markup_stay_text(zh, write):
    text = '他写 text = "</stress><b>&" 两个字'
    utt = zh(text, markup="plain")
    assert [entry.label for entry in open_grid(write, utt.export("textgrid")).getTier("sentences").entries] == [text]
    tags = {element.tag for element in ElementTree.fromstring(utt.export("stem-ml")).iter()}
    assert tags == {"stem-ml", "set", "phrase", "stress"}


def test_stem_ml_has_a_tag_for_each_tone_and_boundary(zh):
    utt = zh("他来。你去？")
    first, second = ElementTree.fromstring(utt.export("stem-ml")).findall("phrase")
    assert [(tag.get("name"), tag.text) for tag in second] == [
        ("3", "你"),
        ("start", "你"),
        ("4", "去"),
        ("question", "去"),
    ]
    weight = zh.stages["intonation"].speaker.templates["1"].weight
    assert float(first[0].get("strength")) == pytest.approx(utt.syllables[0].strength * weight, abs=1e-3)
    assert float(second[0].get("shape").partition("s")[0]) > float(first[-1].get("shape").partition("s")[0]) + 0.3


@pytest.mark.parametrize("format", ["textgrid", "pitchtier", "stem-ml"])
def test_a_batch_equals_each_text_alone(zh, format):
    texts = ["你好。再见。", "", "！", "花儿开了"]
    assert list(zh.convert_many(texts, format)) == [zh(text).export(format) for text in texts]


def test_a_restored_utterance_has_times_and_pitch_but_no_templates(zh):
    utt = zh("慢点儿走。")
    restored = Utterance.from_json(utt.export("json"))
    assert all(restored.export(format) == utt.export(format) for format in ("textgrid", "pitchtier", "mbrola"))
    with pytest.raises(FrontendError, match="templates"):
        restored.export("stem-ml")
