"""Trains the model of each character's place in its token."""

from collections.abc import Iterator

from frontend.kernels import codes
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.learners import fit_labels


def train(job: Job) -> Trained:
    person = job.pipeline.context.languages[0].roles["person"]

    def places(example: Example) -> Iterator[tuple[int, int]]:
        for start, end, pos in example.tokens:
            kind = codes.PERSON if pos == person else 0
            if end - start == 1:
                yield start, kind + codes.SINGLE
            else:
                yield start, kind + codes.BEGIN
                yield end - 1, kind + codes.END
                yield from ((inner, kind + codes.MIDDLE) for inner in range(start + 1, end - 1))

    batches = job.batches(job.read(job.stage.options.corpora))
    return fit_labels(job, batches, lambda batch: batch.spread(places)[batch.places("char")])
