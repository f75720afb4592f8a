"""Compiles feature templates such as `pos[-1] pos[0]` for the feature kernel."""

import re
import zlib
from array import array
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from frontend.core.errors import FrontendError
from frontend.core.schema import Schema
from frontend.kernels.codes import UNSET
from frontend.kernels.features import READABLE, Features

_ATOM = re.compile(r"(?:(\w+)\.)?(\w+)\[(-?\d{1,2})(?:\.\.(-?\d{1,2}))?\]")
_SHIFTS = re.compile(r"(.*?)(?: over (-?\d)\.\.(-?\d))?", re.DOTALL)


class Atom(NamedTuple):
    link: int  # the column that leads to its tier, or UNSET
    offset: int
    tier: int
    column: int


class Templates:
    """`column[n]` reads the row n away, and `link.column[n]` does so from the row that a link points to.

    `column[a..b]` is a bag: one feature for each other row in that window, wherever in it the row is.
    A template that ends in `over a..b` stands for its copies shifted by a to b, which are faster to score together.
    """

    def __init__(self, schema: Schema, tier: str, templates: Sequence[str]) -> None:
        self._schema, self._tier = schema, tier
        self.reads: set[str] = set()
        self.reads_around: set[str] = set()  # those that are read at another row than the one in question
        self.names: list[str] = []  # one for each feature
        combinations: list[list[Atom]] = []
        places: list[int] = []
        for template in templates:
            body, low, high = _SHIFTS.fullmatch(template.strip()).groups("0")  # type: ignore[union-attr]
            parts = [self._parse(part) for part in body.split()]
            bags = [part for part in parts if len(part) > 1]
            if not parts or len(bags) > 1:
                raise FrontendError(f"feature {template!r} must have at least one column, and at most one window")
            for member in range(len(bags[0]) if bags else 1):
                unshifted = [part[member % len(part)] for part in parts]
                for place, shift in enumerate(range(int(low), int(high) + 1)):
                    combinations.append([atom._replace(offset=atom.offset + shift) for atom in unshifted])
                    places.append(place)
                    self.names.append(" ".join(template.split()))
        if not combinations:
            raise FrontendError("the stage has no features")
        atoms = {atom for combination in combinations for atom in combination}
        atoms |= {Atom(UNSET, 0, READABLE.index(tier), atom.link) for atom in atoms if atom.link != UNSET}
        numbers = {atom: number for number, atom in enumerate(sorted(atoms))}  # links come before their readers
        reaches = {atom[:3]: number + 1 for atom, number in numbers.items()}
        links = {atom.column: number for atom, number in numbers.items() if atom[:2] == (UNSET, 0)}
        cells = [(read, links.get(link, UNSET), offset, end) for (link, offset, read), end in reaches.items()]
        self.kernel = Features(
            array("i", chain.from_iterable(cells)),
            array("i", [atom.column for atom in numbers]),
            array("i", accumulate(map(len, combinations), initial=0)),
            array("i", [numbers[atom] for combination in combinations for atom in combination]),
            array("i", [zlib.crc32(name.encode()) >> 1 for name in self.names]),
            array("i", places),
        )

    def _parse(self, text: str) -> list[Atom]:
        match = _ATOM.fullmatch(text)
        if not match:
            raise FrontendError(f"{text!r} is not a feature; write column[offset], such as pos[-1]")
        link, column, low, high = match.groups()
        tier = self._tier
        if link:
            tier = self._schema.column(f"{self._tier}.{link}").link or ""
            if tier not in READABLE:
                raise FrontendError(f"in {text!r}, {link} does not lead to one of {', '.join(READABLE)}")
        self.reads.add(self._schema.column(f"{tier}.{column}").name)
        layout = self._schema.layout
        through = layout[self._tier].index(link) if link else UNSET
        offsets = [offset for offset in range(int(low), int(high) + 1) if offset] if high else [int(low)]
        if not offsets:
            raise FrontendError(f"the window of {text!r} is empty")
        if link or any(offsets):
            self.reads_around.add(f"{tier}.{column}")
        return [Atom(through, offset, READABLE.index(tier), layout[tier].index(column)) for offset in offsets]
