"""Decision trees that say how a segment is spoken, and the rules that they amount to."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from frontend.stages.casual.segments import NOTHING

SAME = "="  # the outcome where nothing happens
Factors = Mapping[str, str]


class Node(NamedTuple):
    """A leaf, or a test of whether `factor` has one of `values`."""

    shares: dict[str, float]  # the probability of each outcome
    counts: dict[str, float]  # how often training saw it
    factor: str = ""
    values: tuple[str, ...] = ()
    branches: tuple["Node", ...] = ()  # yes, no

    @staticmethod
    def from_lists(node: list[Any]) -> "Node":
        shares, counts, factor, values, branches = node
        return Node(shares, counts, factor, tuple(values), tuple(map(Node.from_lists, branches)))

    def predict(self, factors: Factors) -> dict[str, float]:
        node = self
        while node.branches:
            node = node.branches[factors.get(node.factor) not in node.values]
        return node.shares

    def leaves(self, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], "Node"]]:
        """Each leaf, with the conditions that lead to it."""
        if not self.branches:
            yield path, self
        for branch, verb in zip(self.branches, ("is", "is not"), strict=False):
            yield from branch.leaves((*path, f"{self.factor} {verb} {' | '.join(self.values)}"))


class Rules(NamedTuple):
    """Something may be inserted before a segment. The segment may be deleted; if it is not, it may be replaced."""

    insertion: Node
    deletion: Node
    substitutions: dict[str, Node]  # for each segment

    @staticmethod
    def from_json(document: bytes) -> "Rules":
        insertion, deletion, substitutions = json.loads(document)
        trees = {segment: Node.from_lists(tree) for segment, tree in substitutions.items()}
        return Rules(Node.from_lists(insertion), Node.from_lists(deletion), trees)

    def outcomes(self, factors: Factors) -> dict[str, float]:
        """What may be said for a segment, with probabilities that add up to 1."""
        segment = factors["segment"]
        deleted = self.deletion.predict(factors).get(NOTHING, 0.0)
        kept = self.substitutions[segment].predict(factors) if segment in self.substitutions else {SAME: 1.0}
        own = {(segment if it == SAME else it): (1 - deleted) * share for it, share in kept.items()} | {"": deleted}
        found: dict[str, float] = {}
        for inserted, chance in self.insertion.predict(factors).items():
            for spoken, share in own.items():
                both = spoken if inserted == SAME else inserted + spoken
                found[both] = found.get(both, 0.0) + chance * share
        return {spoken: share for spoken, share in found.items() if share > 0}

    def table(self, least: float = 0.03) -> list[list[str]]:
        """The changes that were seen and have at least this probability, commonest first, under a header."""
        rules = []
        for source, tree in ((NOTHING, self.insertion), ("any", self.deletion), *self.substitutions.items()):
            for path, leaf in tree.leaves():
                total = sum(leaf.counts.values())
                for outcome, count in leaf.counts.items():
                    if outcome != SAME and leaf.shares[outcome] >= least:
                        seen, where = f"{count:g} of {total:g}", ", and ".join(path) or "anywhere"
                        rules.append((-count, [f"{source} → {outcome}", f"{leaf.shares[outcome]:.2f}", seen, where]))
        return [["rule", "probability", "seen", "where"], *(row for _, row in sorted(rules))]
