"""Trains the model of phone durations, and measures the pauses."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from frontend.api.pipeline import Pipeline
from frontend.core.arrays import Array
from frontend.core.errors import FrontendError
from frontend.kernels import codes
from frontend.kernels.features import Linear
from frontend.kernels.timer import UNIT
from frontend.stages.duration import KIND, TREES, Duration
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.learners import compute_matrix
from frontend.training.speech.aligned import align
from frontend.training.speech.products import fit_products
from frontend.training.speech.recording import Recording
from frontend.training.train import write_model

# Seconds after each level of break, for a level that the recordings say little about, such as a sentence's end.
USUAL_PAUSES = (0.0, 0.0, 0.05, 0.25, 0.5)
USUAL_WEIGHT = 3  # in pauses


class Phones(NamedTuple):
    values: Array  # of the features, for trees
    slots: Array  # of the features, in the table of weights
    classes: Array
    durations: Array  # in UNITs
    weights: Array


def train(job: Job) -> Trained:
    return fit(job.pipeline, job.stage, job.read(job.stage.options.corpora))


def fit_recordings(pipeline: Pipeline, recordings: Sequence[Recording], folder: Path, credit: str = "") -> None:
    """Writes a model for the pipeline's duration stage, with its features and learner."""
    trained = fit(pipeline, pipeline.context.stage(Duration), [recording.example() for recording in recordings])
    write_model(folder, trained, {"data": [credit or f"{len(recordings)} recordings"], **trained.notes})


def collect(pipeline: Pipeline, stage: Duration, examples: Sequence[Example]) -> tuple[Phones, list[float]]:
    """The recorded phones, and the pause at each level of break."""
    kernel = stage.templates.kernel
    hashed = Linear(kernel, 1, np.zeros(1, np.int16), stage.options.learner.bits)
    phones, words = [], []
    for batch in align(pipeline, examples, stage.reads, before=stage):
        utt, durations = batch.utt, batch.phone_durations() * 1000 / UNIT
        stage.factors().run(utt)
        rows = np.flatnonzero(durations > 0)
        matrices = (compute_matrix(kernel, way, utt, rows) for way in (None, hashed))
        speakers = np.array([it.recording.speaker if it.recording else "" for it in batch.examples])
        own = utt.column("phone.class"), durations, batch.weights("phone"), speakers[batch.utt.passages("phone")]
        phones.append((*matrices, *(column[rows] for column in own)))
        words.append((utt.column("word.break").copy(), batch.pauses()))
    if not sum(len(part[0]) for part in phones):
        raise FrontendError("there are no recordings whose phones line up with their text")
    values, slots, classes, durations, weights, speakers = map(np.concatenate, zip(*phones, strict=True))
    found = Phones(values, slots, classes, _at_one_rate(durations, speakers), weights.astype(float))
    return found, _mean_pauses(*map(np.concatenate, zip(*words, strict=True)))


def fit(pipeline: Pipeline, stage: Duration, examples: Sequence[Example]) -> Trained:
    learner, names = stage.options.learner, stage.templates.names
    phones, pauses = collect(pipeline, stage, examples)
    slots = [phones.slots]
    if learner.kind == "sums-of-products":
        slots = [phones.slots[:, [name in term for name in names]] for term in learner.terms]
    if learner.kind == "cart":
        arrays = {"weights": np.zeros((1 << learner.bits) + codes.LANE, np.int16), "bases": np.zeros(1, np.int32)}
    else:
        count = len(stage.sounds.classes) if learner.by_class else 1
        classes = np.minimum(phones.classes, count - 1)
        arrays = fit_products(slots, classes, count, phones.durations, phones.weights, learner)
    if learner.kind in TREES:
        from frontend.training.speech.regression import fit_trees, flatten

        share = learner.share if learner.kind == "boosted" else 1
        trees = flatten(*fit_trees(phones.values, names, phones.durations, phones.weights, learner), share)
        arrays = {name: np.round(array * (1 - share)).astype(array.dtype) for name, array in arrays.items()}
        arrays |= trees | {"bases": arrays["bases"] + trees["bases"]}
    terms = 0 if learner.kind in ("additive", "cart") else len(slots)
    settings = {**stage.coding(), "learner": learner.kind, "bits": learner.bits, "terms": terms, "pauses": pauses}
    return Trained(KIND, arrays, settings, {"examples": len(phones.durations)})


def _at_one_rate(durations: Array, speakers: Array) -> Array:
    """Brings every speaker to the mean rate, so that a slow one's words are not taken for long words."""
    numbers = np.unique(speakers, return_inverse=True)[1]
    means = np.bincount(numbers, durations) / np.bincount(numbers)
    return np.asarray(durations * durations.mean() / means[numbers])


def _mean_pauses(levels: Array, pauses: Array) -> list[float]:
    """A stronger break never has a shorter pause."""
    heard, size = ~np.isnan(pauses), codes.SENTENCE_BREAK + 1
    totals = np.bincount(levels[heard], pauses[heard], size) + USUAL_WEIGHT * np.array(USUAL_PAUSES)
    means = np.maximum.accumulate(totals / (np.bincount(levels[heard], minlength=size) + USUAL_WEIGHT))
    return [round(float(mean), 3) for mean in means]
