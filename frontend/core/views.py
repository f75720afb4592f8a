"""Readable views of an utterance's rows."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from keyword import iskeyword
from typing import TYPE_CHECKING, Any, overload

from frontend.core.errors import unknown

if TYPE_CHECKING:
    from frontend.core.utterance import Utterance

CHILDREN = {"tokens": "token", "words": "word", "syllables": "syllable", "phones": "phone"}


class Row:
    """One sentence, token, word, syllable or phone. Its columns are attributes, to read or set; unset ones are None.

    `break` is a Python keyword, so that column is `word.break_` or `word["break"]`.
    """

    __slots__ = ("_tier", "_utt", "index")
    _utt: "Utterance"
    _tier: str
    index: int

    def __init__(self, utt: "Utterance", tier: str, index: int) -> None:
        for name, value in (("_utt", utt), ("_tier", tier), ("index", index)):
            object.__setattr__(self, name, value)

    def _cells(self, name: str) -> memoryview:
        tier = self._utt.tiers[self._tier]
        if name not in tier.names:
            raise AttributeError(unknown(f"{self._tier} column", name, tier.names))
        return tier.column(name)

    def __getitem__(self, name: str) -> Any:
        cell = self._cells(name)[self.index]
        column = self._utt.schema.columns[f"{self._tier}.{name}"]
        if column.link:
            return Row(self._utt, column.link, cell) if 0 <= cell < self._utt.tiers[column.link].rows else None
        return self._utt.schema.decode(column.name, cell)

    def __setitem__(self, name: str, value: Any) -> None:
        cells, column = self._cells(name), f"{self._tier}.{name}"
        cells[self.index] = self._utt.schema.encode(column, value)
        edits = self._utt.edits.setdefault(column, {})
        if value is None:
            edits.pop(self.index, None)
        else:
            edits[self.index] = cells[self.index]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in CHILDREN and self._tier in self._utt.tiers[CHILDREN[name]].names:
            return Rows(self._utt, CHILDREN[name], self._range_in(CHILDREN[name]))
        return self[name.rstrip("_")]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name.rstrip("_")] = value

    def __dir__(self) -> list[str]:
        """For Tab in a shell or a notebook."""
        columns, tiers = self._utt.schema.columns, self._utt.tiers
        shown = [name for name in tiers[self._tier].names if columns[f"{self._tier}.{name}"].exported]
        children = [name for name, tier in CHILDREN.items() if self._tier in tiers[tier].names]
        return [*super().__dir__(), *(name + "_" * iskeyword(name) for name in shown), *children]

    def _range_in(self, tier: str) -> range:
        parents = self._utt.tiers[tier].column(self._tier)
        return range(bisect_left(parents, self.index), bisect_left(parents, self.index + 1))

    @property
    def text(self) -> str:
        """A word as it is spoken; anything else as it is written."""
        if self._tier == "word":
            first = self._utt.word.letter[self.index]
            return self._utt.decode("letter", first, first + self["length"])
        passage = self._utt.sentence.passage[self._cells("sentence")[self.index]]
        origin = self._utt.passage.origin[passage]
        return self._utt.decode("source", origin + self["start"], origin + self["end"])

    @property
    def spoken(self) -> str:
        """What a sentence or token is read as."""
        letters = self._range_in("letter")
        return self._utt.decode("letter", letters.start, letters.stop).strip()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Row) and (other._utt, other._tier, other.index) == (self._utt, self._tier, self.index)

    def __hash__(self) -> int:
        return hash((self._tier, self.index))

    def __repr__(self) -> str:
        columns = self._utt.schema.columns
        shown = [name for name in self._utt.tiers[self._tier].names if columns[f"{self._tier}.{name}"].exported]
        values = [f"{name}={self[name]!r}" for name in shown if self[name] is not None]
        text = [] if self._tier == "phone" else [repr(self.text)]
        return f"{self._tier.title()}({', '.join(text + values)})"


class Rows(Sequence[Row]):
    def __init__(self, utt: "Utterance", tier: str, rows: range) -> None:
        self._utt, self._tier, self._rows = utt, tier, rows

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Row]:
        return (Row(self._utt, self._tier, index) for index in self._rows)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> "Rows": ...
    def __getitem__(self, index: int | slice) -> "Row | Rows":
        if isinstance(index, slice):
            return Rows(self._utt, self._tier, self._rows[index])
        return Row(self._utt, self._tier, self._rows[index])

    def __repr__(self) -> str:
        return repr(list(self))
