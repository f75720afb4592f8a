"""Trains the model of strengths, by matching Stem-ML's curve to measured pitch."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from frontend.api.pipeline import Pipeline
from frontend.core.arrays import Array
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.kernels.strengths import STEPS
from frontend.stages.intonation import Intonation
from frontend.stages.strength import Strength
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.learners import feature_matrix
from frontend.training.pitch import fitter
from frontend.training.pitch.contours import from_text
from frontend.training.speech.aligned import Aligned
from frontend.training.stages.intonation import STATED, starting_speaker


def train(job: Job) -> Trained:
    if job.stage.options.stated:
        return _as_stated(job.stage)
    return fit_strength(job.pipeline, job.read(job.stage.options.corpora))


def _model(stage: Strength, weights: Array) -> Trained:
    options = stage.options
    settings = {"features": list(options.features), "labels": list(stage.labels()), "farthest": options.farthest}
    return Trained(stage.kind, {"weights": weights}, settings | {"learner": "linear", "bits": options.learner.bits})


def _as_stated(stage: Strength) -> Trained:
    """Puts each stated factor in the slot that its feature has for that value."""
    weights = np.zeros((1 << stage.options.learner.bits) + codes.LANE, np.int16)
    for feature, factors in stage.options.stated.items():
        utt = Utterance(stage.context.schema)
        for tier in (utt.syllable, utt.word):
            tier.resize(len(factors))
            for column in tier.names:
                np.asarray(tier.column(column))[:] = range(len(factors))
        slots = feature_matrix(stage, utt, np.arange(len(factors)))[:, stage.templates.names.index(feature)]
        weights[slots] = np.round(STEPS * np.log(factors))
    return replace(_model(stage, weights), credits=[STATED])


def fit_strength(pipeline: Pipeline, examples: Sequence[Example]) -> Trained:
    """The weights are fitted together with a speaker's settings, which the intonation stage then fits for itself."""
    stage, intonation = pipeline.context.stage(Strength), pipeline.context.stage(Intonation)

    def slots(batch: Aligned) -> dict[str, Array]:
        utt = batch.utt
        stage.chooser().list_questions(utt)
        return {"slots": feature_matrix(stage, utt, np.arange(utt.syllable.rows))}

    start, options = starting_speaker(intonation), stage.options
    contours = from_text(pipeline, examples, start, stage.reads, slots)
    used, columns = np.unique(contours.column("slots"), return_inverse=True)
    matrix = fitter.indicators(columns.reshape(contours.count, -1), len(used))
    firsts = np.isin(used, contours.column("slots")[:, 0])  # every syllable has one of these
    design = fitter.Design(np.zeros(contours.count), matrix, np.full(len(used), options.shrink))
    # Templates that were held would leave the weights to make up for them.
    learner = replace(intonation.options.learner, hold=0)
    weights = np.zeros((1 << options.learner.bits) + codes.LANE, np.int16)
    found = fitter.fit_design(contours, start, design, learner)
    # A typical syllable gets strength 1, whatever share of the effort the fit left to the templates.
    weights[used] = np.round(STEPS * (found.weights - np.log(found.strengths).mean() * firsts))
    return replace(_model(stage, weights), notes={"examples": contours.count})
