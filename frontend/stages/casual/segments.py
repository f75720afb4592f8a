"""Speech as a string of segments, one character each, and the weighted alignment of two such strings."""

from collections.abc import Iterable
from itertools import product
from pathlib import Path

from frontend.core.errors import FrontendError
from frontend.core.files import read_pairs, read_table, read_text

NOTHING = "0"  # what a deleted segment becomes, and an inserted one comes from
Pair = tuple[str, str]


class Segments:
    """Reads a folder's segments.tsv (classes), segment_costs.tsv and segment_spellings.tsv (of phones)."""

    def __init__(self, folder: Path) -> None:
        try:
            rows = read_table(folder / "segments.tsv")
            self.classes = {segment: name for name, members in rows for segment in members.split()}
            self.classes[NOTHING] = NOTHING
            self.spellings = read_pairs(folder / "segment_spellings.tsv")
            header, *rows = (line.split() for line in read_text(folder / "segment_costs.tsv").strip().splitlines())
            self.costs = {
                (row[0], name): int(cost) for row in rows for name, cost in zip(header[1:], row[1:], strict=True)
            }
        except (ValueError, IndexError):
            raise FrontendError(f"{folder}: a table of segments has a row of the wrong shape") from None
        self.check("".join(self.spellings.values()))
        self._check_distance(folder / "segment_costs.tsv")

    def _check_distance(self, path: Path) -> None:
        names, costs = sorted(set(self.classes.values())), self.costs
        for first, second in product(names, repeat=2):
            if costs.get((first, second), -1) < 0 or costs[first, second] != costs.get((second, first)):
                raise FrontendError(f"{path}: {first} and {second} need one cost, the same both ways and not negative")
        for first, between, last in product(names, repeat=3):
            if costs[first, last] > costs[first, between] + costs[between, last]:
                raise FrontendError(f"{path}: {first} to {last} costs more than going by way of {between}")

    def check(self, segments: str) -> None:
        for segment in segments:
            if segment not in self.classes or segment == NOTHING:
                raise FrontendError(f"{segment!r} is not a segment")

    def spell(self, phones: Iterable[str]) -> str:
        """Empty if any of the phones has no spelling."""
        spelt = [self.spellings.get(phone, "") for phone in phones]
        return "".join(spelt) if all(spelt) else ""

    def cost(self, ideal: str, spoken: str) -> int:
        return 0 if ideal == spoken else self.costs[self.classes[ideal], self.classes[spoken]]

    def _table(self, ideal: str, spoken: str) -> list[list[int]]:
        insertions = [self.cost(NOTHING, segment) for segment in spoken]
        table = [[sum(insertions[:end]) for end in range(len(spoken) + 1)]]
        for segment in ideal:
            above, deletion = table[-1], self.cost(segment, NOTHING)
            row = [above[0] + deletion]
            for at, heard in enumerate(spoken):
                row.append(
                    min(above[at] + self.cost(segment, heard), above[at + 1] + deletion, row[at] + insertions[at])
                )
            table.append(row)
        return table

    def distance(self, ideal: str, spoken: str) -> int:
        return self._table(ideal, spoken)[-1][-1]

    def align(self, ideal: str, spoken: str) -> list[Pair]:
        """The cheapest pairing. A substitution must cost less than a deletion and an insertion to be chosen."""
        if ideal == spoken:
            return list(zip(ideal, spoken, strict=True))
        table, pairs = self._table(ideal, spoken), []
        row, column = len(ideal), len(spoken)
        while row or column:
            here = table[row][column]
            if row and column and ideal[row - 1] == spoken[column - 1] and here == table[row - 1][column - 1]:
                pair = ideal[row - 1], spoken[column - 1]
            elif column and here == table[row][column - 1] + self.cost(NOTHING, spoken[column - 1]):
                pair = NOTHING, spoken[column - 1]
            elif row and here == table[row - 1][column] + self.cost(ideal[row - 1], NOTHING):
                pair = ideal[row - 1], NOTHING
            else:
                pair = ideal[row - 1], spoken[column - 1]
            pairs.append(pair)
            row, column = row - (pair[0] != NOTHING), column - (pair[1] != NOTHING)
        return pairs[::-1]
