"""Grows classification trees on named factors, by information gain."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from frontend.stages.casual.rules import Factors, Node
from frontend.stages.casual.stage import RuleLearner

Counts = dict[str, float]


class Case(NamedTuple):
    factors: Factors
    outcome: str
    weight: float = 1.0


class Split(NamedTuple):
    profit: float  # bits gained, less the penalty
    factor: str
    values: tuple[str, ...]


def count(cases: Iterable[Case]) -> Counts:
    counts: Counts = {}
    for case in cases:
        counts[case.outcome] = counts.get(case.outcome, 0) + case.weight
    return counts


def _bits(counts: Mapping[str, float]) -> float:
    """The entropy, times the number of cases."""
    total = sum(counts.values())
    return -sum(each * math.log2(each / total) for each in counts.values() if each > 1e-9)


def entropy(cases: Sequence[Case]) -> float:
    counts = count(cases)
    return _bits(counts) / sum(counts.values())


def _divide(cases: Sequence[Case], factor: str, values: Collection[str]) -> list[list[Case]]:
    sides: list[list[Case]] = [[], []]
    for case in cases:
        sides[case.factors.get(factor) not in values].append(case)
    return sides


def gain(cases: Sequence[Case], factor: str, values: Collection[str]) -> float:
    """The information, in bits a case, in whether the factor has one of these values."""
    left = sum(_bits(count(side)) for side in _divide(cases, factor, values))
    return entropy(cases) - left / sum(case.weight for case in cases)


def _splits(cases: Sequence[Case], counts: Counts, factor: str, learner: RuleLearner, factors: int) -> list[Split]:
    """For each outcome but the commonest, tries the sets of values that favour it most."""
    groups: dict[str | None, list[Case]] = defaultdict(list)
    for case in cases:
        groups[case.factors.get(factor)].append(case)
    table = {value: count(members) for value, members in groups.items() if value is not None}
    whole, total, found = _bits(counts), sum(counts.values()), []
    for outcome in sorted(counts, key=lambda outcome: (-counts[outcome], outcome))[1:]:
        shares = {value: own[outcome] / (sum(own.values()) + 1) for value, own in table.items() if outcome in own}
        order, yes = sorted(shares, key=lambda value: (-shares[value], value)), dict.fromkeys(counts, 0.0)
        for size, value in enumerate(order, 1):
            for each, weight in table[value].items():
                yes[each] += weight
            if learner.leaf <= sum(yes.values()) <= total - learner.leaf:
                gained = whole - _bits(yes) - _bits({each: counts[each] - yes[each] for each in counts})
                description = math.log2(factors * len(table) * math.comb(len(table), size))  # which, how many, what
                found.append(Split(gained - learner.penalty * description, factor, tuple(sorted(order[:size]))))
    return found


def grow(
    cases: Sequence[Case], factors: Sequence[str], learner: RuleLearner, prior: Counts | None = None, depth: int = 0
) -> Node:
    """`prior` has the probabilities that the node is drawn to. Of equal splits, the earliest factor's is taken."""
    counts = count(cases)
    pull = {outcome: learner.smoothing * share for outcome, share in (prior or {}).items()}
    total = sum(counts.values()) + sum(pull.values())
    shares = {outcome: (counts.get(outcome, 0) + pull.get(outcome, 0)) / total for outcome in sorted({*counts, *pull})}
    tried = factors if depth < learner.depth and len(counts) > 1 else ()
    splits = [split for factor in tried for split in _splits(cases, counts, factor, learner, len(factors))]
    best = max(splits, key=lambda split: round(split.profit, 9), default=None)
    if not best or best.profit <= 1e-9:
        return Node(shares, counts)
    sides = _divide(cases, best.factor, set(best.values))
    return Node(
        {}, {}, best.factor, best.values, tuple(grow(side, factors, learner, shares, depth + 1) for side in sides)
    )
