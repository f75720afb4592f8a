"""Transformation-based learning: take the rule that puts most boundaries right, apply it, and repeat."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

import numpy as np

from frontend.stages.adapt import FACTS, SLIDES, Rule, Run, Template, Trigger, runs
from frontend.training.job import Job, Trained

Sample = tuple[Run, set[int]]  # with the corpus's boundaries


def train(job: Job) -> Trained:
    options = job.stage.options
    samples = []
    for batch in job.batches([example for example in job.read(job.require("corpora")) if example.tokens]):
        starts = batch.spread(lambda example: ((start, 1) for start, _, _ in example.tokens), 0)[batch.places("char")]
        for run in runs(batch.utt):
            samples.append((run, set(np.flatnonzero(starts[run.origin : run.origin + len(run.text)]).tolist())))
    if not samples:
        raise job.lacking("tokens that it can learn from")
    templates = list(dict.fromkeys(tuple(map(FACTS.index, dict.fromkeys(each.split()))) for each in options.templates))
    rules, rows = [], []
    for _, (rule, gain, example) in zip(range(options.most), learn(samples, templates, options.gain), strict=False):
        cut, template, values = rule.trigger
        rules.append((cut, {FACTS[fact]: value for fact, value in zip(template, values, strict=True)}, rule.slide))
        rows.append([str(rule), str(gain), example])
    gains = np.array([int(row[1]) for row in rows] or [0], np.int32)
    tables = {f"{len(rules)} transformations, in order": [["rule", "gain", "example"], *rows]}
    return Trained("transformations", {"gains": gains}, {"rules": rules}, {"tables": tables})


def learn(samples: Sequence[Sample], templates: Sequence[Template], least: int) -> Iterator[tuple[Rule, int, str]]:
    """Each rule with its net gain in boundaries and an example. Only the runs that a rule changes are counted again."""
    gains: Counter[tuple[Trigger, int]] = Counter()
    homes: defaultdict[Trigger, set[int]] = defaultdict(set)
    waiting: list[tuple[int, int, tuple[Trigger, int]]] = []

    def count(index: int, sign: int, touched: set[tuple[Trigger, int]]) -> None:
        run, gold = samples[index]
        for gap, triggers in run.triggers(templates):
            for trigger in triggers:
                homes[trigger].add(index)
            for slide in (0, *SLIDES) if gap in run.cuts else (0,):
                if gain := _gain(run, gold, run.changed_by(gap, slide)):
                    for trigger in triggers:
                        gains[trigger, slide] += sign * gain
                        if gains[trigger, slide] >= least:
                            touched.add((trigger, slide))

    def offer(touched: set[tuple[Trigger, int]]) -> None:
        # Of two rules that gain alike, the one with the earlier template wins.
        for key in touched:
            if gains[key] >= least:
                heappush(waiting, (-gains[key], templates.index(key[0][1]), key))

    touched: set[tuple[Trigger, int]] = set()
    for index in range(len(samples)):
        count(index, 1, touched)
    offer(touched)
    while waiting:
        negated, _, key = heappop(waiting)
        if -negated != gains[key]:
            continue
        rule, touched, example = Rule(*key), set(), ""
        for index in sorted(homes[rule.trigger]):
            run, gold = samples[index]
            before = set(run.cuts)
            count(index, -1, touched)
            run.apply(rule)
            count(index, 1, touched)
            if not example and len(run.cuts ^ gold) < len(before ^ gold):
                example = _example(run, before)
        offer(touched)
        yield rule, -negated, example


def _gain(run: Run, gold: set[int], gaps: tuple[int, ...]) -> int:
    return sum(1 if (gap in run.cuts) != (gap in gold) else -1 for gap in gaps)


def _example(run: Run, before: set[int]) -> str:
    """The first stretch that changed, as it was and as it is."""
    gap, shared = min(before ^ run.cuts), before & run.cuts
    stretch = range(max(at for at in shared if at < gap), min(at for at in shared if at > gap))
    return " → ".join("".join("/" * (at in cuts) + run.text[at] for at in stretch)[1:] for cuts in (before, run.cuts))
