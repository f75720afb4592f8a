"""Collects a stage's questions with their right answers, and fits any of the learners to them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from frontend.core.arrays import Array
from frontend.core.training import Learner
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.kernels.chooser import Chooser
from frontend.kernels.descent import descend
from frontend.kernels.features import Features, Linear
from frontend.stages.learned import LearnedStage
from frontend.training.batch import Batch
from frontend.training.job import Job, Trained

HASHED = ("linear", "decision-list")


@dataclass
class Questions:
    features: Array  # a row for each question: slots for hashed learners, values for trees
    candidates: Array  # bits
    labels: Array
    weights: Array
    accepted: Array  # bits: the label, and any others that would do as well. Only the linear learner uses those


def collect(
    stage: LearnedStage, chooser: Chooser, utt: Utterance, labels: Array, weights: Array, others: Array | None = None
) -> Questions:
    """The questions that the kernel asks, where `labels`, over the stage's tier, has one of the candidates.

    `others` has, as bits, the labels that a partly labelled corpus leaves possible too.
    """
    chooser.list_questions(utt)
    rows = utt.column("query.row")
    candidates = utt.column("query.high").astype(np.int64) << codes.MASK_BITS | utt.column("query.low")
    kept = (labels[rows] >= 0) & (candidates >> np.maximum(labels[rows], 0) & 1 == 1)
    rows, candidates = rows[kept], candidates[kept]
    accepted = np.int64(1) << labels[rows].astype(np.int64) | (0 if others is None else others[rows])
    features = feature_matrix(stage, utt, rows)
    return Questions(features, candidates, labels[rows].astype(np.int32), weights[rows], accepted)


def feature_matrix(stage: LearnedStage, utt: Utterance, rows: Array) -> Array:
    """The features of these rows of the stage's tier."""
    kernel, learner = stage.templates.kernel, stage.options.learner
    hashed = Linear(kernel, len(stage.labels()), np.zeros(1, np.int16), learner.bits)
    return compute_matrix(kernel, hashed if learner.kind in HASHED else None, utt, rows)


def compute_matrix(kernel: Features, hashed: Linear | None, utt: Utterance, rows: Array) -> Array:
    """With `hashed`, the features' slots in its table; without it, their values."""
    compute = hashed.find_slots if hashed else kernel.compute
    utt.query.resize(count := len(rows))
    utt.column("query.row")[:] = rows
    matrix = np.empty((count, kernel.count), np.int32)
    for first in range(0, count, codes.BLOCK):
        size = min(codes.BLOCK, count - first)
        compute(utt, first, size)
        matrix[first : first + size] = (
            np.asarray(utt.feature.column("value")).reshape(-1, codes.BLOCK)[: kernel.count, :size].T
        )
    return matrix


def fit(job: Job, parts: Iterable[Questions]) -> Trained:
    stage = job.stage
    learner, labels = stage.options.learner, list(stage.labels())
    batches = list(parts)
    if not any(len(part.labels) for part in batches):
        raise job.lacking("labels that it can learn from")
    questions = Questions(*map(np.concatenate, zip(*(vars(part).values() for part in batches), strict=True)))
    width = -(-len(labels) // codes.LANE) * codes.LANE
    if learner.kind == "linear":
        seeded = (replace(learner, seed=learner.seed + run) for run in range(learner.runs))
        total = sum(_linear(job, questions, each, len(labels), width) for each in seeded)
        arrays = {"weights": quantize(total / learner.runs)}
    elif learner.kind == "decision-list":
        arrays = {"weights": quantize(_decision_list(questions, learner, width))}
    else:
        from frontend.training.trees import grow

        arrays = grow(questions.features, questions.labels, questions.weights, learner, width)
    return Trained(stage.kind, arrays, classifier_settings(stage), {"examples": len(questions.labels)})


def fit_labels(
    job: Job, batches: Iterable[Batch], labels: Callable[[Batch], Array], chooser: Chooser | None = None
) -> Trained:
    """`labels` gives one for each row of the stage's tier, or UNSET. `chooser` is by default the stage's."""
    stage, chooser = job.stage, chooser or job.stage.chooser()
    return fit(job, (collect(stage, chooser, batch.utt, labels(batch), batch.weights(stage.tier)) for batch in batches))


def classifier_settings(stage: LearnedStage) -> dict[str, Any]:
    """What the stage checks its model against."""
    features, learner = stage.options.features, stage.options.learner
    return {"features": list(features), "labels": list(stage.labels()), "learner": learner.kind, "bits": learner.bits}


def quantize(nats: Any) -> Array:
    return np.asarray(np.clip(np.round(np.asarray(nats) * codes.NAT), -32767, 32767), np.int16)


def _linear(job: Job, questions: Questions, learner: Learner, labels: int, width: int) -> Array:
    state = np.zeros(((1 << learner.bits) + width, 2), np.float32)
    state[:, 1] = 1.0  # damps the first steps, so that a feature seen once gets a small weight
    random = np.random.default_rng(learner.seed)
    weights = questions.weights.astype(np.float32)
    for _ in job.progress(range(learner.epochs), "learning", "epoch"):
        order = random.permutation(len(questions.labels)).astype(np.int32)
        flat = state.reshape(-1)
        descend(
            questions.features,
            questions.candidates,
            questions.accepted,
            weights,
            order,
            flat,
            np.zeros(labels),
            learner.rate,
            learner.dropout,
        )
    return state[:, 0]


def _decision_list(questions: Questions, learner: Learner, width: int) -> Array:
    """Yarowsky's strength of a piece of evidence: the smoothed log odds of the label that it favours."""
    size = (1 << learner.bits) + width
    repeats = questions.features.shape[1]
    weights = np.repeat(questions.weights, repeats)
    counts = np.bincount((questions.features + questions.labels[:, None]).ravel(), weights, size)
    rivals = np.zeros(size)
    for label in range(width):
        lost = np.repeat((questions.candidates >> label & 1 == 1) & (questions.labels != label), repeats)
        rivals += np.bincount(questions.features.ravel()[lost] + label, weights[lost], size)
    return np.asarray(np.maximum(np.log((counts + 0.1) / (rivals + 0.1)), 0))
