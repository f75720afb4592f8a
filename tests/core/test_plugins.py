"""Builds on the example in docs/stages.md, and finds plugins through entry points."""

import json
import pickle
import sys

import pytest

import frontend

MORE = """
from frontend import Format, Language

class Count(Format):
    reads = ("word.loudness",)

    def write(self, utt):
        return [str(len(utt.words))]

class Digraphs(Language):
    name = "xx"
    scripts = ("latin",)

    def syllables(self):
        return ["a a", "b e"]

    def spellings(self):
        return {"a": ["a a"], "b": ["b e"]}
"""


@pytest.fixture
def config(manual, write, tmp_path, monkeypatch):
    files = {block.title: block.body for block in manual("docs/stages.md")}
    write("loudness.py", files["loudness.py"] + MORE)
    write("loudness-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: loudness\nVersion: 1.0\n")
    points = {
        "stages": "loud = loudness:Loudness",
        "formats": "count = loudness:Count",
        "languages": "xx = loudness:Digraphs",
    }
    write(
        "loudness-1.0.dist-info/entry_points.txt",
        "".join(f"[tts_frontend.{group}]\n{line}\n" for group, line in points.items()),
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    yield write("loud.yaml", files["loud.yaml"].replace("loudness.py:", "loudness:"))
    sys.modules.pop("loudness", None)


def test_a_new_column_is_in_the_json_and_comes_back(config):
    document = frontend.load(config).convert("银行关门了", "json")
    assert json.loads(document)["words"][0]["loudness"] == 1.5
    assert frontend.Utterance.from_json(document).words[0].loudness == 1.5


def test_a_stage_runs_only_for_formats_that_need_it(config, monkeypatch):
    pipeline = frontend.load(config)
    monkeypatch.setattr(type(pipeline.stages["loudness"]), "__call__", lambda *_: 1 / 0)
    assert pipeline.convert("银行", "pinyin") == "yin2 hang2"
    with pytest.raises(ZeroDivisionError):
        pipeline.convert("银行", "count")


def test_entry_points_name_stages_formats_and_languages(config):
    pipeline = frontend.load(config, {"loudness.use": "loud", "languages": ["zh", "xx"]})
    assert pipeline.convert("银行", "count") == pipeline.convert("银行", "loudness:Count") == "1"
    word = pipeline("ab").words[0]
    assert (word.lang, [syllable.reading for syllable in word.syllables]) == ("xx", ["a a", "b e"])


def test_a_format_whose_column_no_stage_writes_is_refused(config, zh):
    with pytest.raises(frontend.FrontendError, match=r"needs word\.loudness"):
        zh.convert("银行", "count")


SAYING = """
from frontend import Format, Stage

class Say(Stage):
    reads = writes = ("syllable.surface",)

    def __call__(self, utt):
        for syllable in utt.syllables:
            syllable.surface = "ma1"

class Tell(Format):
    reads = ("token",)
    joiner = ""

    def write(self, utt):
        return ["one"] * utt.passage.rows
"""
STAGE = "extends: zh\nstages:\n  say: {use: 'say.py:Say'}\n"


def test_a_file_is_found_beside_the_config_that_names_it(write):
    write("a/say.py", SAYING)
    write("a/base.yaml", STAGE + "formats:\n  tell: {use: 'say.py:Tell'}\n")
    pipeline = pickle.loads(pickle.dumps(frontend.load(write("b/mine.yaml", "extends: ../a/base.yaml"))))
    assert (pipeline.convert("好"), pipeline.convert("好", "tell")) == ("ma1", "one")


def test_a_call_cannot_name_a_file(write, zh):
    with pytest.raises(frontend.FrontendError, match="cannot import"):
        zh.convert("好", f"{write('say.py', SAYING)}:Tell")


def test_the_fingerprint_follows_a_plugins_code_and_not_its_folder(write):
    def load(folder, code):
        write(f"{folder}/say.py", code)
        return frontend.load(write(f"{folder}/mine.yaml", STAGE))

    first, moved, edited = load("a", SAYING), load("b", SAYING), load("a", SAYING.replace("ma1", "ma2"))
    assert first.fingerprint == moved.fingerprint != edited.fingerprint
    assert edited.convert("好") == "ma2"


@pytest.mark.parametrize("format, old, new", [("pinyin", "ma1", "ma2"), ("tell", "one", "two")])
def test_batch_does_not_take_an_edited_plugins_output_as_done(run, write, tmp_path, format, old, new):
    own = STAGE if format == "pinyin" else "extends: zh\nformats:\n  tell: {use: 'say.py:Tell'}\n"
    line = ["batch", write("in.txt", "好\n"), tmp_path / "out.txt", "-c", write("mine.yaml", own), "-f", format, "-j1"]
    write("say.py", SAYING)
    assert run(*line)[0] == run(*line)[0] == 0
    write("say.py", SAYING.replace(old, new))
    assert "--overwrite" in run(*line)[2]
    assert run(*line, "--overwrite")[0] == 0
    assert (tmp_path / "out.txt").read_text() == f"{new}\n"


@pytest.mark.parametrize(
    "use, old, new, words",
    [
        ("say:Say", "", "", "write say.py:Say"),
        ("say.Say", "", "", "write say.py:Say"),
        ("say.py:say", "", "", "did you mean 'Say'"),
        ("said.py:Say", "", "", "said.py: No such file"),
        ("say.py:Tell", "", "", "'say.py:Tell' is not a subclass of frontend.Stage"),
        ("say.py:Say", "__call__", "run", "has no __call__"),
        ("say.py:Say", 'surface",)', 'surface")', "put a comma after 'syllable.surface'"),
        ("say.py:Say", "    reads = writes", "    class Options: pass\n    reads = writes", "@dataclass"),
    ],
)
def test_a_slip_in_a_plugin_is_named_at_load(write, use, old, new, words):
    write("say.py", SAYING.replace(old, new))
    with pytest.raises(frontend.FrontendError, match=f"line 3: stages.say.use: .*{words}"):
        frontend.load(write("mine.yaml", STAGE.replace("say.py:Say", use)))
