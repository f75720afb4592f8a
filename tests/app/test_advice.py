import pytest

import frontend
from frontend.app.advice import likely_preset


@pytest.mark.parametrize(
    "text, preset",
    [
        ("今日は晴れです。", "ja"),
        ("Hello, I have 2 cats.", "en"),
        ("hello", "en"),
        ("他说：“It costs five dollars.”", "zh"),
        ("奈雪の茶", "zh"),
        ("日语的谢谢是ありがとう，不过在正式的场合还要再加上几个音节才算礼貌。", "zh"),
        ('<speak><say-as interpret-as="digits">123</say-as></speak>', "zh"),
        ("3.5kg", "zh"),
        ("", "zh"),
    ],
)
def test_the_likely_preset(text, preset):
    assert likely_preset(text) == preset


@pytest.mark.parametrize("text, preset", [("傘を買った。", "ja"), ("I see.", "en")])
def test_a_forgotten_preset_is_noted_once(run, write, tmp_path, text, preset):
    file = write("in.txt", f"{text}\n" * 300)
    for line in (
        ["analyze", text],
        ["analyze", "-i", file, "--stream"],
        ["explain", text],
        ["batch", file, tmp_path / "out.txt", "--overwrite", "-j1"],
        ["review", write("short.txt", text), "--list"],
    ):
        status, _, err = run(*line)
        assert (status, err.count(f"add -c {preset}")) == (0, 1), line
        assert "note:" not in run(*line, "-c", "zh")[2]


def test_a_files_name_as_the_text_is_noted(run, write):
    assert "put -i before it" in run("analyze", write("a.txt", "好"))[2]


@pytest.mark.parametrize(
    "line, words",
    [
        ("analyze hello world", "quotation marks"),
        ("explain --lang en hi", "unknown option '--lang'; did you mean '--config'?"),
        ("analyze 好 --fromat=json", "did you mean '--format'?"),
        ("analyze 好 -c zh-CN", "did you mean 'zh'?"),
        ("analyze 好 -c zh_TW", "did you mean 'zh-tw'?"),
        ("analyze 好 -c mine", "did you mean 'mine.yaml'?"),
        ("analyze 好 -c mine.yaml", "the stage 'expand' belongs under `stages`"),
        ("analyze 好 --set text.lexicons=a.csv", "write ['a.csv']"),
        ("analyze --encoding ANSI", "gb18030"),
        ("batch a.txt b.txt out/", "quotation marks"),
        ("batch - out.txt", "analyze --lines"),
        ("batch a.csv /dev/stdout", "analyze --lines"),
        ("batch a.csv out.csv --column words", "choose from id, 文本\n"),
    ],
)
def test_a_slip_gets_its_remedy(run, write, tmp_path, monkeypatch, line, words):
    monkeypatch.chdir(tmp_path)
    write("mine.yaml", "extends: zh\nexpand: {}\n")
    write("a.csv", "id,文本\n1,你好\n")
    status, _, err = run(*line.split())
    assert (status, err.count("\n")) == (2, 1)
    assert words in err


def test_no_commands_summary_is_cut_short(run):
    assert [line for line in run("--help")[1].splitlines()[1:] if line.endswith("...")] == []


def test_words_given_as_a_reading_are_sent_to_say():
    with pytest.raises(frontend.FrontendError, match="go in `say`"):
        frontend.load("en").convert("nginx", lexicon={"nginx": "engine x"})


def test_a_notebook_can_list_what_there_is(zh):
    word = zh("银行").words[0]
    assert {"pos", "break_", "syllables", "text"} <= set(dir(word))
    assert all(hasattr(word, name) for name in dir(word))
    assert {"load", "Lexicon", "Stage"} <= set(dir(frontend))
    assert repr(zh).startswith("<Pipeline 'zh'")


def test_markdown_that_is_read_as_plain_records_is_noted(run, write, tmp_path):
    file = write("answer.md", "# 标题\n")
    for line in (["batch", file, tmp_path / "out.txt", "--overwrite", "-j1"], ["review", file, "--list"]):
        assert "add --markup markdown" in run(*line)[2]
        assert "note:" not in run(*line, "--markup", "plain")[2]


def test_a_stopped_batch_says_how_to_go_on(run, write, tmp_path, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    line = ["batch", write("in.txt", "好\n"), tmp_path / "out.txt", "-j1"]
    with monkeypatch.context() as patch:
        patch.setattr("frontend.batch.worker.convert_texts", interrupt)
        status, _, err = run(*line)
    assert (status, "the same command resumes it" in err) == (130, True)
    assert (run(*line)[0], (tmp_path / "out.txt").read_text()) == (0, "hao3\n")
