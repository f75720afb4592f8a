"""Trains the trees that predict insertion, deletion and substitution."""

import json
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from frontend.stages.casual.rules import SAME, Rules
from frontend.stages.casual.segments import NOTHING
from frontend.stages.casual.stage import KIND, RuleLearner
from frontend.stages.casual.surroundings import GIVEN
from frontend.training.job import Job, Trained
from frontend.training.speech.cart import Case, grow
from frontend.training.speech.changes import Change, observe

FEW = 10_000  # segments


def learn(changes: Sequence[tuple[Change, float]], factors: Sequence[str], learner: RuleLearner) -> Rules:
    """From each change and its weight."""
    merged: dict[tuple[object, ...], tuple[Change, float]] = {}
    for change, weight in changes:
        key = (change.factors["segment"], *map(change.factors.get, factors), change.inserted, change.spoken)
        merged[key] = change, weight + (merged[key][1] if key in merged else 0)
    insertions, deletions, substitutions = [], [], defaultdict(list)
    for (own, inserted, spoken), weight in merged.values():
        insertions.append(Case(own, inserted or SAME, weight))
        deletions.append(Case(own, SAME if spoken else NOTHING, weight))
        if spoken:
            substitutions[own["segment"]].append(Case(own, SAME if spoken == own["segment"] else spoken, weight))
    prior = {SAME: 1.0}
    trees = {segment: grow(cases, factors, learner, prior) for segment, cases in sorted(substitutions.items())}
    return Rules(grow(insertions, factors, learner, prior), grow(deletions, factors, learner, prior), trees)


def train(job: Job) -> Trained:
    options = job.stage.options
    examples = job.read(options.corpora)
    observed = observe(job.pipeline, job.stage, examples)
    changes = [(change, example.weight) for example, own in zip(examples, observed, strict=True) for change in own]
    if not changes:
        raise job.lacking("transcriptions that fit their texts")
    rules = learn(changes, options.factors, options.learner)
    changed = sum(change.changed for change, _ in changes)
    size = f"{sum(map(bool, observed)):,} utterances, {len(changes):,} segments, {changed:,} of them changed"
    size += ". That is very little: the probabilities are rough, and most changes were never seen" * (
        len(changes) < FEW
    )
    trees = np.frombuffer(json.dumps(rules, ensure_ascii=False).encode(), np.uint8)
    notes = {"examples": len(changes), "size": size, "tables": {"Rules": rules.table()}}
    levels = {
        factor: sorted({change.factors[factor] for change, _ in changes if factor in change.factors})
        for factor in GIVEN
        if factor in options.factors
    }
    return Trained(KIND, {"trees": trees}, {"factors": list(options.factors), "levels": levels}, notes)
