"""Trains the model of prominence."""

import numpy as np

from frontend.core.arrays import Array
from frontend.kernels import codes
from frontend.training.batch import Batch
from frontend.training.job import Job, Trained
from frontend.training.learners import fit_labels


def gold_prominence(batch: Batch) -> Array:
    """Of each word, or UNSET for one that has no label or ends inside an expansion."""
    places = batch.word_ends()
    return np.where(places >= 0, batch.spread(lambda example: example.prominence.items())[places], codes.UNSET)


def train(job: Job) -> Trained:
    return fit_labels(job, job.batches(job.read(job.stage.options.corpora)), gold_prominence)
