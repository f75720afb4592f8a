"""How many wrong readings a review would list, and how well it foresees their number."""

import numpy as np

from frontend.core.arrays import Array
from frontend.review.doubt import THRESHOLD
from frontend.review.finder import find_doubts
from frontend.review.session import NEGLIGIBLE
from frontend.training.metrics.score import Score, Trial


def _summarize(sums: Array) -> dict[str, float]:
    labelled, listed, errors, found, expected = sums.tolist()
    return {
        "% of errors listed": 100 * found / max(errors, 1),
        "% of readings listed": 100 * listed / max(labelled, 1),
        "errors": errors,
        "errors expected": expected,
    }


def doubts(trial: Trial) -> Score:
    """Over the readings that the corpus labels."""
    counts = np.zeros((len(trial.examples), 5))
    for row, (example, syllables) in zip(counts, trial.rows("syllable", "start", "reading"), strict=True):
        found = find_doubts(trial.pipeline, trial.pipeline.trace(example.text, markup="plain"), [], NEGLIGIBLE)
        confidences = {doubt.start: doubt.confidence for doubt in found if doubt.kind == "reading"}
        for at, gold in example.readings.items():
            is_wrong = " ".join(reading for start, reading in syllables if start == at) != gold
            is_listed = confidences.get(at, 1) < THRESHOLD
            row += 1, is_listed, is_wrong, is_wrong and is_listed, 1 - confidences.get(at, 1)
    return Score(counts, _summarize)
