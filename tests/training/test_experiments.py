import json
from html.parser import HTMLParser

import numpy as np
import pytest

from frontend.api.pipeline import Pipeline
from frontend.core.files import ROOT
from frontend.training.experiments import results
from frontend.training.experiments.design import Design, shipped
from frontend.training.experiments.runner import Runner
from frontend.training.metrics.score import Score

CORPUS = "我 们 去 银行 。\n他 很高兴 <b> 。\n" * 6
EXPERIMENT = """\
title: A <i>trial</i>
evaluations:
  mine: {metric: words, corpus: {path: ./other.txt, format: words, part: [0.5, 1]}}
variants:
  ours:
  adapted:
    set:
      adapt: {after: segment, corpora: [{path: ./other.txt, format: words, part: [0, 0.5]}]}
    grid: {adapt.gain: [2, 50]}
    train: [adapt]
quick: {training: 1, scoring: 2}
"""


@pytest.fixture
def experiment(run, write, tmp_path):
    write("other.txt", CORPUS)

    def experiment(text=EXPERIMENT, *options):
        return run("experiment", write("trial.yaml", text), "--data", tmp_path, "-o", tmp_path / "out", *options)

    return experiment


def scores(tmp_path):
    return json.loads((tmp_path / "out/results.json").read_text("utf-8"))["evaluations"]["mine"]


def test_variants_are_trained_scored_and_reported(experiment, tmp_path):
    models = {path: path.stat().st_mtime_ns for path in (ROOT / "models").rglob("*")}
    status, printed, errors = experiment()
    assert (status, errors) == (0, "")
    ours, adapted, idle = scores(tmp_path).values()
    assert adapted["figures"]["F1"]["value"] > ours["figures"]["F1"]["value"]
    assert adapted["difference"]["interval"][0] > 0
    assert idle["difference"] == {"from": "ours", "value": 0, "interval": [0, 0]}
    assert "adapted adapt.gain=50" in printed and "insert where left=我, right=们" in printed
    assert models == {path: path.stat().st_mtime_ns for path in (ROOT / "models").rglob("*")}

    tags, texts, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    parser.feed((tmp_path / "out/report.html").read_text("utf-8"))
    assert "svg" in tags and not tags & {"b", "i", "script", "link", "img"}
    assert "A <i>trial</i>" in texts and any("<b>" in text for text in texts)


def test_only_what_changed_is_done_again(experiment, write, tmp_path):
    def work(text=EXPERIMENT):
        runner = Runner(Design(write("trial.yaml", text)), tmp_path, tmp_path / "out")
        return runner.run(), (runner.done["trained"], runner.done["scored"])

    first, done = work()
    assert done == (2, 3)
    assert work() == (first, (0, 0))
    assert work(EXPERIMENT.replace("[2, 50]", "[2, 3]"))[1] == (1, 1)
    assert work(EXPERIMENT + "set: {phrase.learner.seed: 1}")[1] == (0, 3)
    assert work(EXPERIMENT + "set: {segment.name_prior: 0.5}")[1] == (2, 3)
    for file in (*(tmp_path / "out").rglob("arrays.*"), *(tmp_path / "out/cache/scores").iterdir()):
        file.write_bytes(file.read_bytes()[:9])
    assert work() == (first, (2, 3))
    write("other.txt", CORPUS + "好 。\n")
    assert work()[1] == (2, 3)


def test_a_quick_run_samples_training_and_scoring(experiment, tmp_path):
    status, printed, _ = experiment(EXPERIMENT.replace("[adapt]", "[lookup, adapt]"), "--quick")
    assert status == 0 and "not for reporting" in printed and "trained 2," in printed
    assert [
        (each["examples"], each.get("difference", {"value": 0})["value"]) for each in scores(tmp_path).values()
    ] == [(2, 0)] * 3


def test_a_variant_like_another_uses_its_models(experiment, write, tmp_path):
    text = EXPERIMENT.replace("    grid: {adapt.gain: [2, 50]}\n", "").replace(
        "quick", "  again: {like: adapted, set: {segment.name_prior: 1}}\nquick"
    )
    runner = Runner(Design(write("trial.yaml", text)), tmp_path, tmp_path / "out")
    variants = runner.run()["variants"]
    assert runner.done["trained"] == 1 and variants["again"]["models"] == variants["adapted"]["models"]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("variants", "varients", 4, "did you mean 'variants'"),
        ("    train:", "    trian:", 10, "did you mean 'train'"),
        ("[adapt]", "[adapt, phrse]", 10, "did you mean 'phrase'"),
        ("adapt.gain", "adapt.gian", 9, "did you mean 'gain'"),
        ("adapt.gain", "segmnt.word", 9, "did you mean 'segment'"),
        ("[2, 50]", "[2, many]", 9, "expected a whole number"),
        ("[2, 50]", "[]", 9, "at least one value"),
        ("metric: words", "metric: word", 3, "did you mean 'words'"),
        ("format: words, part: [0, ", "format: word, part: [0, ", 8, "did you mean 'words'"),
        ("other.txt, format: words, part: [0.5", "none.txt, format: words, part: [0.5", 3, "there is no corpus at"),
        ("metric: words,", "like: words-tunning,", 3, "did you mean 'words-tuning'"),
        ("  ours:", "  ours: {evaluations: [mien]}", 5, "did you mean 'mine'"),
        ("  ours:", "  ours: {like: adapted}", 5, "unknown earlier variant"),
        ("title:", "config: zhh\ntitle:", 1, "did you mean 'zh'"),
        ("  ours:", "  ours: [", 7, "not valid YAML"),
    ],
)
def test_a_slip_is_named_before_any_work(experiment, tmp_path, old, new, line, message):
    status, printed, errors = experiment(EXPERIMENT.replace(old, new))
    assert (status, printed, errors.count("\n")) == (2, "", 1)
    assert f"trial.yaml, line {line}:" in errors and message in errors
    assert not (tmp_path / "out").exists()


def test_an_unknown_name_suggests_a_shipped_experiment(run):
    assert "did you mean 'segmentation'" in run("experiment", "segmentaton")[2]


@pytest.mark.parametrize("name", shipped())
def test_shipped_experiments_make_valid_pipelines(name, tmp_path):
    design = Design(name, quick=True)
    runner = Runner(design, tmp_path, tmp_path)
    for variant in design.variants:
        config, _ = runner.outline(variant)
        assert set(variant.evaluations) <= set(Pipeline(config, load=False).evaluations)


def test_the_interval_of_a_mean_is_the_textbook_one():
    values = np.random.default_rng(1).normal(10, 2, 400)
    score = Score(np.column_stack([values, np.ones(400)]), lambda sums: {"mean": sums[0] / sums[1]})
    low, high = results.record(score, 0)["figures"]["mean"]["interval"]
    assert (low, high) == pytest.approx(values.mean() + np.array([-1.96, 1.96]) * values.std() / 20, abs=0.03)


def test_results_from_elsewhere_are_not_replaced(run, write, tmp_path):
    theirs = write("results.json", "{}")
    assert "not from an earlier run" in run("experiment", "segmentation", "-o", tmp_path)[2]
    assert theirs.read_text() == "{}"
