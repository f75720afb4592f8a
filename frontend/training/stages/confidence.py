"""Learns the confidence of each ambiguity grade, and the margin at which grades tell most about errors."""

import numpy as np

from frontend.core.clauses import GRADES, grade
from frontend.kernels import codes
from frontend.stages.confidence import MARGIN_STEP, WIDEST_MARGIN
from frontend.training.job import Job, Trained

MARGINS = np.arange(0, WIDEST_MARGIN + MARGIN_STEP, MARGIN_STEP).tolist()


def train(job: Job) -> Trained:
    counts = np.zeros((len(MARGINS), len(GRADES), 2))  # of clauses with an error, and without
    for batch in job.batches([example for example in job.read(job.require("tuning"), "tuning") if example.tokens]):
        right = batch.right_tokens()
        # Corpora have their own ways with digits and signs, so only tokens of hanzi are judged.
        sound = right[batch.utt.column("char.token")] | (batch.utt.column("char.kind") > codes.NUMERAL)
        weights = batch.weights("char")
        for first, end, competitors in job.stage.contests(batch.utt, WIDEST_MARGIN):
            levels = [grade(each for each in competitors.values() if each.margin <= margin) for margin in MARGINS]
            counts[range(len(MARGINS)), levels, int(sound[first:end].all())] += weights[first]
    if not counts.any():
        raise job.lacking("tokens that it can learn from")
    shares = (counts + 0.5) / (counts + 0.5).sum(2, keepdims=True)
    best = int((counts * np.log(shares)).sum((1, 2)).argmax())
    rows = [[name, f"{counts[best, at].sum():.0f}", f"{shares[best, at, 1]:.3f}"] for at, name in enumerate(GRADES)]
    return Trained(
        "grades",
        {"confidences": np.round(shares[:, :, 1] * codes.CERTAIN).astype(np.int32).ravel()},
        {"margin": MARGINS[best]},
        {"tables": {f"Learnt at a margin of {MARGINS[best]:g}": [["grade", "clauses", "confidence"], *rows]}},
    )
