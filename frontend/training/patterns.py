"""Reads the word-formation patterns, and estimates their costs from the rarest words of a corpus."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from frontend.core.arrays import Array
from frontend.core.errors import FrontendError, unknown
from frontend.core.files import read_table
from frontend.core.vocabulary import Vocabulary
from frontend.corpus.folding import Folding
from frontend.kernels import codes
from frontend.kernels.patterns import Patterns
from frontend.stages.lookup import Lookup
from frontend.stages.tokenize import Tokenize
from frontend.training.batch import analyse, group
from frontend.training.example import Example
from frontend.training.job import Job
from frontend.training.learners import quantize

OPEN = "*"


class Table:
    """patterns.tsv and sets.tsv; docs/segmentation.md describes them. A set's members may be `@file`: the
    first column of another table, with `:1` or `:2` for that character of its two-character rows."""

    def __init__(self, folder: Path, parts: Vocabulary) -> None:
        self.members = {name: _members(folder, members) for name, members in read_table(folder / "sets.tsv", 2)}
        self.names: list[str] = []
        self.slots: list[int] = []
        shapes = []
        for name, shape, lengths, pos in read_table(folder / "patterns.tsv", 4):
            row = [0] * codes.SHAPE
            row[codes.SHAPE_SLOTS], row[codes.SHAPE_MIDDLE] = len(self.slots), codes.MIDDLE_NONE
            for item in shape.split():
                if item.startswith("<"):
                    bits = parts.bits(item[1:-1].split(","), "part of speech")
                    row[codes.SHAPE_MIDDLE] = codes.MIDDLE_WORD
                    row[codes.SHAPE_BASE_HIGH], row[codes.SHAPE_BASE_LOW] = divmod(bits, 1 << codes.MASK_BITS)
                elif item.endswith("+"):
                    row[codes.SHAPE_MIDDLE] = self._set(item[:-1])
                else:
                    self.slots.append(-int(item[1:]) if item.startswith("=") else self._set(item))
                    row[codes.SHAPE_LEFT if row[codes.SHAPE_MIDDLE] == codes.MIDDLE_NONE else codes.SHAPE_RIGHT] += 1
            shortest, longest = (int(length) for length in (lengths.split("-") * 2)[:2])
            fixed = row[codes.SHAPE_LEFT] + row[codes.SHAPE_RIGHT]
            copied = max(-slot for slot in [0, *self.slots[row[codes.SHAPE_SLOTS] :]])
            if copied > shortest or (
                shortest <= fixed if row[codes.SHAPE_MIDDLE] != codes.MIDDLE_NONE else {shortest, longest} != {fixed}
            ):
                raise FrontendError(f"{folder / 'patterns.tsv'}: the lengths of {name!r} do not fit its shape")
            row[codes.SHAPE_SHORTEST], row[codes.SHAPE_LONGEST] = shortest, longest
            row[codes.SHAPE_POS] = parts.find(pos, "part of speech")
            self.names.append(name)
            shapes.append(row)
        self.shapes = np.array(shapes, np.int32)

    def _set(self, item: str) -> int:
        if not item.startswith("{"):
            self.members.setdefault(item, item)
        elif (item := item[1:-1]) not in self.members:
            raise FrontendError(unknown("set", item, self.members))
        return list(self.members).index(item)

    def sets_of(self, pattern: int, length: int) -> list[int]:
        """For each place in a word of this pattern, the set that fills it, or a negative number."""
        left, right, start, middle = self.shapes[pattern, : codes.SHAPE_MIDDLE + 1].tolist()
        slots = self.slots[start : start + left + right]
        return [*slots[:left], *[middle] * (length - left - right), *slots[left:]]


def _members(folder: Path, members: str) -> str:
    match = re.fullmatch(r"@([\w.]+?)(?::([12]))?", members)
    if not match:
        return members
    keys = [row[0] for row in read_table(folder / match[1]) if len(row[0]) == (2 if match[2] else 1)]
    return "".join(key[int(match[2] or 1) - 1] for key in keys)


def estimate(job: Job, examples: Sequence[Example]) -> tuple[dict[str, Array], list[str]]:
    """Good-Turing: the chance of an unseen word of some pattern is the share of that pattern's words seen just once."""
    context = job.pipeline.context
    parts, lookup = job.pipeline.schema.vocabularies["pos"], context.stage(Lookup)
    table, folding = Table(job.require("tables"), parts), Folding(context)
    counts = Counter(
        (text[start:end], pos)
        for example in examples
        for text in [folding.fold(example.text)]
        for start, end, pos in example.tokens
    )
    once = [
        (word, pos) for (word, pos), count in counts.items() if count == 1 and len(word) > 1 and folding.is_native(word)
    ]

    symbol = lookup.lexicon.automaton.symbol
    allowed = np.zeros((max(lookup.model["words.symbols"]) + 1, len(table.members)), bool)
    for index, members in enumerate(table.members.values()):
        allowed[
            slice(None) if members == OPEN else [symbol(ord(member)) for member in folding.fold(members)], index
        ] = True
        allowed[0, index] = members == OPEN
    slots = np.array(table.slots, np.int32)
    matcher = Patterns(
        lookup.lexicon,
        table.shapes.ravel(),
        slots,
        np.where(allowed, 0, -1).astype(np.int16).ravel(),
        len(table.members),
    )
    by_part = defaultdict(list)
    for pattern, pos in enumerate(table.shapes[:, codes.SHAPE_POS].tolist()):
        by_part[parts.symbols[pos]].append(pattern)

    seen, uses = np.zeros(len(table.names)), np.zeros(allowed.shape)
    words = iter(once)
    groups = group([Example(word) for word, _ in once])
    for batch in analyse(job.pipeline, [context.stage(Tokenize), lookup], ["char.match"], groups):
        first = 0
        for _, (word, pos) in zip(batch.examples, words, strict=False):
            # The first pattern that fits takes the word, so the table lists the more particular ones first.
            fitting = next(
                (each for each in by_part[pos] if matcher.cost(batch.utt, each, first, first + len(word)) >= 0),
                None,
            )
            first += len(word)
            if fitting is not None:
                seen[fitting] += 1
                for character, which in zip(word, table.sets_of(fitting, len(word)), strict=True):
                    uses[symbol(ord(character)), which] += which >= 0
    table.shapes[:, codes.SHAPE_COST] = [round(-codes.NAT * math.log((count + 0.5) / counts.total())) for count in seen]
    # Within a set too, the members never seen share what the members seen once have.
    unseen = allowed & (uses == 0)
    uses += unseen * np.minimum(((uses == 1).sum(0) + 1) / np.maximum(unseen.sum(0), 1), 0.5)
    costs = np.where(allowed, quantize(-np.log(np.maximum(uses, 1e-9) / uses.sum(0))), -1).astype(np.int16)
    arrays: dict[str, Array] = {
        "shapes": table.shapes.ravel(),
        "slots": slots,
        "sets": costs.ravel(),
        "set_count": np.array([len(table.members)], np.int32),
    }
    return arrays, table.names
