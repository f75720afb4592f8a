"""Trains the choice among a word's whole readings, from labelled readings and from parts of speech."""

import numpy as np

from frontend.core.arrays import Array
from frontend.kernels import codes
from frontend.stages.word_homograph import WordHomograph
from frontend.training.batch import Batch
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.learners import fit_labels


def _labels(stage: WordHomograph, example: Example) -> list[tuple[int, int]]:
    """Each labelled homograph's offset and label. Without a reading, a tag gives the label if it shows just one."""
    found = []
    shown = list(stage.options.labels.values())
    for start, end, tag in example.tokens:
        senses = stage.senses.get(example.text[start:end].lower(), {})
        if start in example.readings:
            found += [(start, label) for label, it in senses.items() if " ".join(it) == example.readings[start]]
        else:
            fitting = [label for label in senses if tag in shown[label]]
            found += [(start, label) for label in fitting if len(fitting) == 1]
    return found


def train(job: Job) -> Trained:
    stage = job.stage

    def labels(batch: Batch) -> Array:
        origins, gold = batch.word_origins(), batch.spread(lambda example: _labels(stage, example))
        return np.where(origins >= 0, gold[batch.places("char")[origins]], codes.UNSET)

    examples = [example for example in job.read(stage.options.corpora) if _labels(stage, example)]
    trained = fit_labels(job, job.batches(examples), labels, stage.assemble())
    trained.settings["senses"] = stage.digest()
    return trained
