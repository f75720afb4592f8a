"""Trains stages on a few sentences."""

import numpy as np
import pytest

import frontend
from frontend import FrontendError
from frontend.core.config import Config
from frontend.core.model import ARRAYS, CARD
from frontend.core.training import Learner
from frontend.kernels import codes

training = pytest.importorskip("frontend.training.train")

# A standard of its own, which the shipped tagger would not follow: 研究 is always a verbal noun, and 工作 a verb.
TAGGED = "他们/r 研究/vn 历史/n 。/w\n我们/r 的/u 工作/v 很/d 忙/a 。/w\n" * 20
CONFIG = """
extends: zh
stages:
  tag:
    corpora: [{path: ./tagged.txt, format: words}]
    features: ["form[0]", "pos[-1] length[0]"]
    learner: {bits: 12, leaf: 2, trees: 10, epochs: 8}
evaluation:
  mine: {metric: pos, corpus: {path: ./tagged.txt, format: words}, gold_tokens: true}
"""


@pytest.fixture
def config(write):
    write("tagged.txt", TAGGED)
    return write("mine.yaml", CONFIG)


@pytest.mark.parametrize("learner", ["linear", "decision-list", "cart", "boosted"])
def test_each_learner_learns_the_corpus(run, config, tmp_path, learner):
    status, out, err = run("train", "tag", "-c", config, "--set", f"tag.learner.kind={learner}", "-o", tmp_path / "out")
    assert status == 0, err
    assert "config.yaml" in out
    assert run("evaluate", "mine", "-c", tmp_path / "out/config.yaml")[1].startswith("mine: accuracy 100.00")


def test_the_same_seed_gives_the_same_bytes(config, tmp_path):
    for output in ("first", "second"):
        list(training.train(Config(config), ["tag"], tmp_path, tmp_path / output))
    for name in (ARRAYS, CARD):
        assert (tmp_path / "first/tag" / name).read_bytes() == (tmp_path / "second/tag" / name).read_bytes()


def test_a_corpus_without_labels_is_refused_in_one_line(run, write, tmp_path):
    write("plain.txt", "他还了书。\n")
    config = write("plain.yaml", "extends: zh\nstages: {homograph: {corpora: [{path: ./plain.txt, format: readings}]}}")
    status, _, err = run("train", "homograph", "-c", config, "-o", tmp_path / "out")
    assert status == 2
    assert "have no labels" in err


def test_an_inherited_model_is_not_overwritten(config, tmp_path):
    with pytest.raises(FrontendError, match="would overwrite"):
        list(training.train(Config(config), ["tag"], tmp_path))


@pytest.mark.parametrize(
    "arguments, words", [(["tags"], "did you mean 'tag'?"), (["boundary"], "there is no corpus at")]
)
def test_training_says_what_is_wrong(run, tmp_path, arguments, words):
    status, _, err = run("train", *arguments, "--data", tmp_path, "-o", tmp_path / "out")
    assert status == 2
    assert words in err


def test_the_forest_kernel_predicts_as_scikit_learn(config):
    from frontend.kernels.segmenter import PositionScorer
    from frontend.stages.learned import open_classifier
    from frontend.training import learners, trees

    settings = {
        "boundary.features": ["char[0]", "char[1]", "starts[0]", "ends[0] char[-1]"],
        "boundary.learner.kind": "cart",
    }
    stage = frontend.Pipeline(Config("zh", settings), load=False).stages["boundary"]
    utt = frontend.load("zh")("研究生命起源的研究生在南京市长江大桥上看风景，市长也在研究长江的生命。" * 9)
    labels = (utt.column("char.char") + np.roll(utt.column("char.ends"), 1)) % 4
    questions = learners.collect(stage, PositionScorer(), utt, labels, np.ones(len(labels)))
    rows, learner = utt.column("query.row").copy(), Learner("cart", depth=5, leaf=2)
    matrix = trees.answers(questions.features, trees.tests_for(questions.features, learner.leaf))
    expected = trees.grow_cart(matrix, questions.labels, questions.weights, learner).predict_proba(matrix.tocsr())

    scorer = PositionScorer()
    arrays = trees.grow(questions.features, questions.labels, questions.weights, learner, codes.LANE)
    scorer.use(open_classifier(stage.templates, codes.LANE, "cart", 0, arrays), 0)
    scorer.run(utt)
    shares = np.exp(utt.column("position.score").reshape(-1, codes.LANE)[rows, :4] / codes.NAT)
    assert np.allclose(shares / shares.sum(1, keepdims=True), expected, atol=0.1)
    assert np.allclose(expected[np.arange(len(rows)), shares.argmax(1)], expected.max(1))


def test_a_config_that_is_added_to_keeps_its_comments(write, tmp_path):
    path = write("config.yaml", "# for the news\nextends: zh  # not zh-tw\n")
    training.write_config(Config(path), ["tag"], tmp_path)
    assert path.read_text() == "# for the news\n# not zh-tw\nextends: zh\nstages:\n  tag:\n    model: tag\n"


def test_a_missing_corpus_shows_before_any_model_is_written(run, tmp_path):
    status, out, err = run("train", "tokenize", "boundary", "-o", tmp_path / "out")
    assert (status, out, (tmp_path / "out").exists()) == (2, "", False)
    assert "--data" in err
