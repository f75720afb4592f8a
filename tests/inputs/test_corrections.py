import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frontend import Correction, Corrections, FrontendError, convert_files

TEXT = "早上好。我们都觉得这个办法还是很行的。再见。"
AT = TEXT.index("行")
FIX = Correction.at(TEXT, AT, AT + 1, reading="heng2")
HEADER = '{"corrections": 1}\n'


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "我们都觉得这个办法还是很行的",
        "前面完全改写了！\n\n“我们都觉得这个办法还是很行的。”后面也是。",
        "我们大家都觉得，那个办法还是很行的。",
        "- 我们都觉得这个办法还是**很行**的。",
    ],
)
def test_a_correction_survives_edits(zh, text):
    assert zh.convert(text, corrections=Corrections([FIX])).count("heng2") == 1


@pytest.mark.parametrize("text", ["行", "我们都觉得这个办法还是不行的。", "你做饭倒是很行的。", "很行的。"])
def test_another_place_is_left_alone_and_the_orphan_is_reported(zh, text):
    corrections = Corrections([FIX])
    assert zh.convert(text, corrections=corrections) == zh.convert(text)
    assert corrections.orphans() == [FIX]


def test_a_whole_sentence_is_not_found_at_the_end_of_a_longer_one():
    corrections = Corrections([Correction.at("行。", 0, 1, reading="hang2")])
    assert [start for start, _ in corrections.find("不行。行。")] == [3]


def test_an_exact_anchor_tells_twin_sentences_apart():
    text = "他说。很行。她说。很行。"
    assert len(Corrections([Correction.at(text, 4, 5, reading="hang2")]).find(text)) == 2
    assert len(Corrections([Correction.at(text, 4, 5, True, reading="hang2")]).find(text)) == 1


def test_each_kind_applies(zh):
    text = "研究生命的有110人，用Qwen。"
    corrections = Corrections(
        [
            Correction.at(text, 0, 4, tokens=("研究生", "命")),
            Correction.at(text, 6, 9, tag="NDIG"),
            Correction.at(text, 12, 16, say="千问"),
        ]
    )
    assert zh.convert(text, "words", corrections=corrections).startswith("研究生 命 ")
    assert zh.convert(text, "spoken", corrections=corrections) == "研究生命的有一一零人，用千问。"
    assert zh(text, corrections=corrections).fingerprint != zh(text).fingerprint
    assert not corrections.orphans()


@settings(max_examples=30)
@given(st.lists(st.integers(0, 400), max_size=30), st.sampled_from(["{}", "<speak>{}</speak>", "# 题\n\n{}"]))
def test_chunks_read_as_the_whole_does(zh, cuts, frame):
    text, corrections = frame.format(f"{TEXT}不行。" * 8 + "\n" + TEXT), Corrections([FIX])
    edges = [0, *sorted(cuts), None]
    chunks = [text[start:end] for start, end in zip(edges, edges[1:], strict=False)]  # noqa: RUF007
    whole = zh.convert(text, corrections=corrections)
    assert whole.count("heng2") == 9
    assert "".join(zh.convert_chunks(chunks, corrections=corrections)) == whole
    assert " ".join(utt.export("pinyin") for utt in zh.stream(chunks, corrections=corrections)) == whole


def test_a_flush_gives_up_what_a_correction_holds_back(zh):
    stream = zh.open_stream(corrections=Corrections([FIX]))
    said = stream.push("<speak xml:lang='zh'>" + TEXT[:-3]) + stream.flush()
    assert said[-1].export("pinyin").endswith("heng2 de5 。")


def test_a_file_reads_back_however_it_was_saved_again(zh, tmp_path, write):
    Corrections([FIX]).save(tmp_path / "a.jsonl")
    saved = (tmp_path / "a.jsonl").read_text()
    again = write("b.jsonl", "\ufeff" + (saved + "\n" + saved).replace("\n", "\r\n"))
    assert Corrections(again).entries == [FIX, FIX]
    assert "heng2" in zh.convert(TEXT, corrections=again)


@pytest.mark.parametrize(
    "content, message",
    [
        ('{"corrections": 2}', "line 1: the file's version is 2"),
        ("word\treading", "line 1: not a corrections file"),
        (HEADER + '{"text": "行", "read', "line 2: expected a JSON object"),
        (HEADER + '{"text": "行", "raeding": "a1"}', "line 2: unknown key 'raeding'; did you mean 'reading'"),
        (HEADER + '{"text": "行"}', "line 2: a correction has exactly one of"),
        (HEADER + '{"text": "很行", "tokens": ["很"]}', "line 2: the tokens .* do not add up"),
        (HEADER + '{"text": "行", "reading": "hqng2"}', "line 2: 'hqng2' is not a syllable"),
    ],
)
def test_a_bad_file_names_its_line(zh, write, content, message):
    with pytest.raises(FrontendError, match=message):
        zh.convert(TEXT, corrections=write("fixes.jsonl", content))


@pytest.fixture
def fixes(tmp_path):
    Corrections([FIX, Correction.at("他姓单。", 2, 3, reading="shan4")]).save(tmp_path / "fixes.jsonl")
    return tmp_path / "fixes.jsonl"


def test_batch_applies_them_and_reports_only_what_no_block_had(zh, write, fixes, tmp_path):
    write("in/a.txt", "不行。\n")
    write("in/b.txt", TEXT + "\n")
    write("in/c.txt", "好。\n")
    summary = convert_files(zh, tmp_path / "in", tmp_path / "out", corrections=fixes, workers=1)
    assert "heng2" in (tmp_path / "out/b.txt").read_text()
    assert summary.orphans == [f"{fixes}, line 3: no place for 他姓[单]。"]
    assert "orphaned corrections: 1" in str(summary)
    assert json.loads(json.dumps(summary.to_json()))["orphans"] == summary.orphans


@pytest.mark.parametrize("mode", [(), ("--lines",), ("--stream",)])
def test_analyze_applies_them_and_reports_orphans(run, fixes, mode):
    status, out, err = run("analyze", "--corrections", fixes, *mode, stdin=TEXT.encode())
    assert (status, out.count("heng2")) == (0, 1)
    assert err == f"orphaned corrections: 1\n  {fixes}, line 3: no place for 他姓[单]。\n"


def test_a_file_is_read_again_once_it_has_changed(zh, tmp_path):
    path = tmp_path / "fixes.jsonl"
    for reading in ("dan1", "chan2"):
        Corrections([Correction.at("他姓单。", 2, 3, reading=reading)]).save(path)
        assert {zh.convert("他姓单。", corrections=path) for _ in range(2)} == {f"ta1 xing4 {reading} 。"}
