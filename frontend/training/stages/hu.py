"""Trains every part of the paper's method: rules, regression, tree, length trigram, and the weights between them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from zlib import crc32

import numpy as np

from frontend.core.arrays import Array
from frontend.core.errors import FrontendError
from frontend.core.utterance import Utterance
from frontend.stages.hu import information, smoothing
from frontend.stages.hu.information import CONDITIONS, Information
from frontend.stages.hu.stage import LEVEL, Evidence, Weights, choose
from frontend.stages.learned import open_classifier
from frontend.training import bigrams
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.learners import collect, fit
from frontend.training.stages.phrase import gold_breaks

HELD_OUT = 8  # one sentence in this many sets the weights, because a tree is too good on its own examples
MOST_HELD_OUT = 1000
RULE_COUNT, RULE_RATE = 15, 0.03  # a rule needs this many matches, and at most this share of breaks among them
EXPONENTS = [step / 20 for step in range(21)]
SMOOTHINGS = list(product((0.1, 0.25, 0.5), (0.0, 0.5, 1.0, 1.5, 2.0)))  # the trigram's weight, and the bonus


def hold_out(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """A sentence goes to the same side with and without its punctuation."""
    step = max(HELD_OUT, len(examples) // MOST_HELD_OUT)
    sides: tuple[list[Example], list[Example]] = [], []
    for example in examples:
        sides[crc32("".join(filter(str.isalnum, example.text)).encode()) % step == 0].append(example)
    return sides


def labelled(job: Job, examples: Sequence[Example]) -> Iterator[tuple[Utterance, Array]]:
    """For each word: 1 if a phrase ends there, 0 if not, and -1 if that is not known or is given by punctuation."""
    for batch in job.batches(examples):
        if batch.utt.word.rows:
            levels = gold_breaks(batch)
            yield batch.utt, np.where((levels < 0) | (batch.utt.column("word.floor") >= LEVEL), -1, levels >= LEVEL)


def learn_rules(keys: Array, labels: Array) -> Array:
    """The keys that hardly ever go with a break."""
    found, places, counts = np.unique(keys, return_inverse=True, return_counts=True)
    return np.asarray(found[(counts >= RULE_COUNT) & (np.bincount(places, labels) <= RULE_RATE * counts)])


def length_trigram(sentences: Iterable[Sequence[int]]) -> Array:
    """Log probabilities. Each order backs off to the one below, as if that had been seen ten times."""
    counts = np.zeros((smoothing.LONGEST + 1,) * 3)
    for sentence in sentences:
        lengths = [smoothing.START] * 2 + [smoothing.length_class(length) for length in sentence]
        np.add.at(counts, (lengths[:-2], lengths[1:-1], lengths[2:]), 1)
    shares = np.full(smoothing.LONGEST + 1, 1 / (smoothing.LONGEST + 1))
    for order in (counts.sum((0, 1)), counts.sum(0), counts):
        shares = (order + 10 * shares) / (order.sum(-1, keepdims=True) + 10)
    return np.asarray(np.log(shares))


def _survey(job: Job, examples: Sequence[Example]) -> dict[str, Array]:
    """The bigram model, the rules and the trigram."""
    model = bigrams.count(job.batches(job.read(job.require("text"), "text")))
    keys, labels, sentences = [], [], []
    for utt, gold in labelled(job, examples):
        keys.append(np.array([information.keys(utt, *condition)[gold >= 0] for condition in CONDITIONS]))
        labels.append(gold[gold >= 0])
        ends = (gold > 0) | (utt.column("word.floor") >= LEVEL)
        lengths = np.diff(np.cumsum(utt.column("word.size"))[ends], prepend=0)
        sentences += np.split(lengths, np.flatnonzero(np.diff(utt.column("word.sentence")[ends])) + 1)
    if not sum(map(len, labels)):
        raise job.lacking("labels that it can learn from")
    rules = [learn_rules(row, np.concatenate(labels)) for row in np.hstack(keys)]
    return {
        "pairs": information.split(model.pairs),
        "information": model.information.astype(np.float32),
        "words": model.words.astype(np.int32),
        "backoff": model.backoff.astype(np.float32),
        "trigram": length_trigram(sentence.tolist() for sentence in sentences),
        **{f"rules.{n}": information.split(row[: len(row) * job.stage.options.rules]) for n, row in enumerate(rules)},
    }


def rivalled_parts(evidence: Evidence, labels: Array) -> Array:
    """The pairs of parts of speech between which mutual information is right more often than the tree."""
    lead = ((evidence.by_information > 0.5) == labels).astype(int) - ((evidence.by_tree > 0.5) == labels)
    parts, places = np.unique(evidence.parts, return_inverse=True)
    return np.asarray(parts[np.bincount(places, lead * (labels >= 0)) > 0])


def tune(method: str, evidence: Evidence, labels: Array, rivalled: Array, trigram: Array | None) -> Weights:
    def f_measure(weights: Weights) -> float:
        chosen = choose(evidence, weights, rivalled, trigram) & (labels >= 0)
        return float(2 * (chosen & (labels > 0)).sum() / max(chosen.sum() + (labels > 0).sum(), 1))

    exponent = {"tree": 1.0, "information": 0.0}.get(method, 0.5)
    best = Weights(exponent, exponent)
    if trigram is not None:
        best = max((Weights(exponent, exponent, *setting) for setting in SMOOTHINGS), key=f_measure)
    if method in ("product", "conditioned"):
        best = max((best._replace(tree=value, rival=value) for value in EXPONENTS), key=f_measure)
    if method == "conditioned":
        best = max((best._replace(rival=value) for value in EXPONENTS[::-1] if value <= best.tree), key=f_measure)
        best = max((best._replace(tree=value) for value in EXPONENTS if value >= best.rival), key=f_measure)
    return best


def train(job: Job) -> Trained:
    stage, options = job.stage, job.stage.options
    examples = [example for example in job.read(options.corpora) if example.breaks is not None]
    examples, held_out = hold_out(examples)
    arrays = _survey(job, examples)
    measure, tree = Information(arrays), stage.chooser()

    questions, terms, targets = [], [], []
    for utt, labels in labelled(job, examples):
        values = measure(utt)
        stage.describe(utt, values)
        questions.append(collect(stage, tree, utt, labels, np.ones(len(labels), np.float32)))
        terms.append(information.terms(utt, values, options.degree)[labels >= 0])
        targets.append(labels[labels >= 0])
    coefficients = np.linalg.lstsq(np.vstack(terms), np.concatenate(targets), rcond=None)[0]
    trained = fit(job, questions)
    tree.use(open_classifier(stage.templates, 2, options.learner.kind, options.learner.bits, trained.arrays), 0)

    rows = [(*stage.weigh(utt, measure(utt), tree, coefficients), labels) for utt, labels in labelled(job, held_out)]
    if not rows:
        raise FrontendError(f"the corpora of the stage {job.name!r} are too small to set its weights on")
    *columns, labels = map(np.concatenate, zip(*rows, strict=True))
    evidence = Evidence(*columns)
    rivalled = rivalled_parts(evidence, labels)
    weights = tune(options.method, evidence, labels, rivalled, arrays["trigram"] if options.smoothing else None)

    trained.arrays |= arrays | {"coefficients": coefficients, "rivalled": information.split(rivalled)}
    trained.settings |= {name: getattr(options, name) for name in ("method", "smoothing", "degree", "rules")}
    trained.settings["weights"] = weights._asdict()
    trained.notes["rules"] = sum(len(rules) for rules in measure.rules)
    return trained
