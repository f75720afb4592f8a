"""Trains the models of accent nuclei and of final rises."""

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from frontend.core.arrays import Array
from frontend.kernels import codes
from frontend.training.batch import Batch
from frontend.training.ja.melodies import gold, last_morae, line_up
from frontend.training.job import Job, Trained
from frontend.training.learners import classifier_settings, feature_matrix, fit_labels, quantize

ITERATIONS = 120
PAUSE = 3


def _candidates(job: Job, batch: Batch) -> tuple[Array, Array, Array, Array]:
    """For each mora of the phrases that line up: features, whether it opens one, whether it is the nucleus, weight."""
    utt, morae = batch.utt, line_up(batch)
    high, levels = gold(morae, "high"), gold(morae, "level")
    utt.column("word.break")[:] = np.maximum(levels[last_morae(batch)], 0)
    job.stage.chooser().list_questions(utt)
    opens = np.diff(utt.column("syllable.opener"), prepend=-1) != 0
    closes, phrases = np.roll(opens, -1), np.cumsum(opens) - 1
    nuclei = (high == 1) & (closes | (np.roll(high, -1) == 0))
    faults = (high < 0) | ((levels > 0) != closes)
    # No fall can be heard on the voiceless end of です and ます, so its absence from the marks is no evidence.
    unheard = (utt.column("syllable.reading") == utt.schema.syllables.ids["ス"]) & (levels >= PAUSE)
    faults |= unheard & nuclei & (utt.column("syllable.flat") == 1)
    kept = ((np.bincount(phrases, faults) == 0) & (np.bincount(phrases, nuclei) == 1))[phrases]
    slots = feature_matrix(job.stage, utt, np.arange(utt.syllable.rows))
    return slots[kept], opens[kept], nuclei[kept], batch.weights("syllable")[kept]


def rank(slots: Array, opens: Array, chosen: Array, weights: Array, shrink: float) -> tuple[Array, Array]:
    """The slots in use and their weights, for a softmax over each run of rows."""
    used, columns = np.unique(slots, return_inverse=True)
    rows = np.arange(len(slots) + 1) * slots.shape[1]
    matrix = csr_array((np.ones(slots.size), columns.ravel(), rows), (len(slots), len(used)))
    starts, runs = np.flatnonzero(opens), np.cumsum(opens) - 1
    # Scaling by how often each is seen makes common and rare features converge together.
    scale = 1 / np.sqrt(shrink + 0.02 * np.bincount(columns.ravel()))

    def loss(scaled: Array) -> tuple[float, Array]:
        values = scaled * scale
        scores = matrix @ values
        scores -= np.maximum.reduceat(scores, starts)[runs]
        scores -= np.log(np.add.reduceat(np.exp(scores), starts))[runs]
        gradient = matrix.T @ (weights * (np.exp(scores) - chosen)) + shrink * values
        return shrink / 2 * values @ values - (weights * scores)[chosen].sum(), gradient * scale

    options = {"maxiter": ITERATIONS, "maxcor": 6, "ftol": 1e-5}
    return used, minimize(loss, np.zeros(len(used)), jac=True, method="L-BFGS-B", options=options).x * scale


def train(job: Job) -> Trained:
    stage, options = job.stage, job.stage.options
    parts = [_candidates(job, batch) for batch in job.batches(job.read(options.corpora))]
    slots, opens, nuclei, weights = map(np.concatenate, zip(*parts, strict=True))
    if not len(slots):
        raise job.lacking("accent marks")
    used, values = rank(slots, opens, nuclei, weights, options.shrink)
    table = np.zeros((1 << options.learner.bits) + codes.LANE, np.int16)
    table[used] = quantize(values)
    settings = classifier_settings(stage)
    return Trained(stage.kind, {"weights": table}, settings, {"examples": int(opens.sum())})


def train_rises(job: Job) -> Trained:
    batches = job.batches(job.read(job.stage.options.corpora))
    return fit_labels(job, batches, lambda batch: gold(line_up(batch), "rise")[last_morae(batch)])
