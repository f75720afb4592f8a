"""Trains the choice among expansions on text where writers have made it themselves."""

import re
from collections.abc import Iterable

import numpy as np

from frontend.core.arrays import Array
from frontend.kernels import codes
from frontend.training.batch import Batch
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.learners import fit_labels


def train(job: Job) -> Trained:
    """Writes each choice as the digit again, so that the questions are those that real digits would raise."""
    stage = job.stage
    sites, digit = re.compile(job.require("sites")), job.require("digit")
    examples = []
    for example in job.read(stage.options.corpora):
        if chosen := {site.start(): site[0] for site in sites.finditer(example.text)}:
            examples.append(Example(sites.sub(digit, example.text), readings=chosen, weight=example.weight))

    def choices(example: Example) -> Iterable[tuple[int, int]]:
        return ((offset, stage.options.between.find(choice)) for offset, choice in example.readings.items())

    def labels(batch: Batch) -> Array:
        tokens = batch.utt.column("letter.token")
        opens_token = tokens != np.append(codes.UNSET, tokens[:-1])
        return np.where(opens_token, batch.spread(choices)[batch.places("token")][tokens], codes.UNSET)

    return fit_labels(job, job.batches(examples), labels)
