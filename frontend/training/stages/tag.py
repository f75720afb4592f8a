"""Trains the part-of-speech tagger on gold tokens."""

from frontend.training.job import Job, Trained
from frontend.training.learners import fit_labels


def train(job: Job) -> Trained:
    ids = {part: number for number, part in enumerate(job.stage.labels())}
    batches = job.batches(job.read(job.stage.options.corpora), gold_tokens=True)
    return fit_labels(job, batches, lambda batch: batch.span_labels(lambda example: example.tokens, ids))
