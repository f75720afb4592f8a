import json
import sys

import pytest


def test_analyze_takes_a_text_a_file_or_standard_input(run, write):
    expected = (0, "yin2 hang2\n", "")
    assert run("analyze", "银行") == expected
    assert run("analyze", "-i", write("text.txt", "\ufeff银行\r\n")) == expected
    assert run("analyze", stdin="银行\n".encode()) == expected


def test_lines_gives_one_line_for_each(run):
    status, out, _ = run("analyze", "--lines", "-f", "json", stdin="甲\r\n\n乙\u2028丙".encode())
    assert (status, [json.loads(line)["text"] for line in out.splitlines()]) == (0, ["甲", "", "乙\u2028丙"])


def test_a_text_may_start_with_a_dash(run):
    assert run("analyze", "-3.5%", "-f", "spoken")[1] == "负百分之三点五\n"


@pytest.mark.parametrize("encoding", ["gb18030", "big5", "utf-16"])
def test_other_encodings(run, write, encoding):
    path = write("text.txt", "好\n音樂".encode(encoding))
    assert run("analyze", "--lines", "-i", path, "--encoding", encoding)[1] == "hao3\nyin1 yue4\n"


@pytest.mark.parametrize(
    "arguments, words",
    [
        (["analyze", "好", "-f", "pinyn"], "did you mean 'pinyin'?"),
        (["analyze", "好", "-c", "missing.yaml"], "missing.yaml: No such file"),
        (["analyze", "好", "--set", "segment.beam=x"], "expected a number"),
        (["analyze", "-i", "missing.txt"], "missing.txt"),
        (["analyze", "--line"], "--line"),
        (["analyze", "--encoding", "klingon"], "unknown encoding"),
        (["analyze"], "line 2: not utf-8; name its encoding with --encoding"),
        (["analyse"], "analyse"),
    ],
)
def test_an_error_is_one_line_with_status_2(run, arguments, words):
    status, out, err = run(*arguments, stdin=b"ok\n\xd6\xd0")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_info_lists_the_stages(run, zh):
    status, out, _ = run("info")
    assert status == 0
    assert zh.fingerprint in out
    assert all(f"\n{name} " in out for name in zh.stages)


def test_a_missing_extra_gives_the_line_that_installs_it(run, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("frontend.training")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.delattr("frontend.training", raising=False)
    monkeypatch.setitem(sys.modules, "tqdm", None)
    monkeypatch.setitem(sys.modules, "safetensors.numpy", None)
    status, _, err = run("train", "phrase")
    assert status == 2
    assert "pip install '.[train]'" in err


@pytest.mark.parametrize("mode", [(), ("--lines",), ("--stream",)])
def test_a_word_that_a_format_leaves_out_is_named(run, mode):
    assert run("analyze", "你好Привет", "-f", "kokoro", *mode)[::2] == (0, "not said: Привет\n")
    assert run("analyze", "你好Привет", *mode) == (0, "ni2 hao3 Привет\n", "")
