"""The tiers and columns of an utterance."""

from array import array
from typing import NamedTuple

from frontend.core.errors import FrontendError, unknown
from frontend.core.language import Language
from frontend.core.vocabulary import Syllables, Vocabulary
from frontend.kernels.codes import UNSET
from frontend.kernels.tier import Tier

Value = int | float | str | None


class Column(NamedTuple):
    """A column named `tier.name`. It holds whole numbers, unless it has `decimals` or `symbols`."""

    name: str
    decimals: int = 0
    symbols: str | None = None  # the vocabulary of its values
    link: str | None = None  # the tier whose rows it points to
    exported: bool = True  # whether JSON has it


def _inner(tier: str, names: str, **links: str) -> list[Column]:
    """Working columns, which JSON leaves out. `links` names those that point to another tier."""
    return [Column(f"{tier}.{name}", link=links.get(name), exported=False) for name in (*links, *names.split())]


# docs/architecture.md says what each column holds. `sentence` comes first wherever features can read a tier.
COLUMNS = (
    *_inner("source", "code mark"),
    *_inner("passage", "origin start end paragraph heading quote size state length next last cut"),
    *_inner("passage", "low high gap"),  # its frames, and the microseconds between them
    *_inner("passage", "token since"),  # in a piece of a long text: the tokens before it, and microseconds past a frame
    *_inner("sentence", "sentence passage origin length"),
    *(Column(f"sentence.{name}") for name in ("start", "end", "paragraph", "heading", "quote")),
    Column("sentence.lead", decimals=3),  # the silence before it
    *_inner("char", "code char kind gap start end lang quote cut", sentence="sentence", token="token"),
    *_inner("char", "proposal match size starts ends inside echo"),
    *_inner("proposal", "end score next choices pos custom"),
    *_inner("token", "", sentence="sentence", origin="char", letter="letter", word="word"),
    Column("token.start"),
    Column("token.end"),
    Column("token.tag", symbols="tag"),
    Column("token.pos", symbols="pos"),
    Column("token.confidence", decimals=4),
    Column("token.lang", symbols="lang"),
    Column("token.quote"),
    *_inner("token", "length entry group form first last guess choices shape value size custom saying reading until"),
    *_inner("saying", "code"),
    *_inner("letter", "code char choices", sentence="sentence", token="token", word="word", origin="char"),
    *_inner("letter", "", syllable="syllable"),
    *_inner("word", "", sentence="sentence", token="token", letter="letter", syllable="syllable"),
    Column("word.lang", symbols="lang"),
    Column("word.pos", symbols="pos"),
    Column("word.break"),
    Column("word.emphasis"),
    *(Column(f"word.{name}", decimals=3) for name in ("rate", "pitch", "range", "volume")),  # factors; unset is 1
    *_inner("word", "length size form first last frequency punct floor since until state"),
    *_inner("word", "end cut high information"),
    *_inner("word", "reading vote"),
    *_inner("word", "guess saying best"),  # of a word that another pipeline reads: size, surfaces, break
    *_inner("syllable", "", sentence="sentence", word="word", token="token", letter="letter"),
    Column("syllable.start"),
    Column("syllable.end"),
    Column("syllable.reading", symbols="syllable"),
    Column("syllable.surface", symbols="syllable"),
    *_inner("syllable", "choices vote basis trust foot guess saying"),
    *_inner("phone", "", sentence="sentence", syllable="syllable"),
    Column("phone.symbol", symbols="phone"),
    *_inner("frame", "value"),  # f0, in tenths of Hz
    *_inner("decision", "state row best next score"),
    # Scratch, which holds nothing of use once a stage is done.
    *_inner("match", "first end entry"),
    *_inner("position", "score"),
    *_inner("name", "length form"),
    *_inner("edge", "first end pos score group entry value best back next"),
    *_inner("node", "last score char best"),
    *_inner("query", "row low high"),
    *_inner("feature", "value"),
    *_inner("score", "value"),
    *_inner("output", "code"),
)
# Kernels index by these without checking them.
_STRUCTURE = {column.name for column in COLUMNS if column.link} | {"token.length", "word.length"}
_STRUCTURE |= {f"sentence.{name}" for name in ("sentence", "passage", "origin", "length")}
OPEN_TIERS = ("sentence", "char", "token", "letter", "word", "syllable", "phone")
TAGS = ("WORD", "PUNCT", "UNREAD", "VERBATIM")


class Schema:
    """What all the utterances of one pipeline share."""

    def __init__(self) -> None:
        self.columns = {column.name: column for column in COLUMNS}
        self.syllables = Syllables()
        self.vocabularies = {name: Vocabulary() for name in ("lang", "pos", "phone")}
        self.vocabularies |= {"tag": Vocabulary(TAGS), "syllable": self.syllables}
        self.languages: list[Language] = []
        self.fingerprint = ""
        self.formats: dict[str, object] = {}
        self.format_options: dict[str, tuple[str, dict[str, object]]] = {}  # by name: which format, with what
        self.providers: dict[str, object] = {}  # stages whose models a format needs
        self.layout: dict[str, tuple[str, ...]] = {}
        for column in COLUMNS:
            self._lay_out(column)

    def _lay_out(self, column: Column) -> None:
        tier, _, name = column.name.partition(".")
        self.layout[tier] = (*self.layout.get(tier, ()), name)

    def add(self, column: Column) -> None:
        tier, _, name = column.name.partition(".")
        if tier not in OPEN_TIERS:
            raise FrontendError(f"column {column.name!r}: {unknown('tier', tier, OPEN_TIERS)}")
        if column.name in self.columns:
            if self.columns[column.name] != column:
                raise FrontendError(f"column {column.name!r} is already declared, in another way")
            return
        if not name.isidentifier() or name in RESERVED:
            raise FrontendError(f"{name!r} cannot be the name of a column")
        self.columns[column.name] = column
        self._lay_out(column)
        if column.symbols:
            self.vocabularies.setdefault(column.symbols, Vocabulary())

    def column(self, name: str) -> Column:
        if name not in self.columns:
            raise FrontendError(unknown("column", name, self.columns))
        return self.columns[name]

    def place(self, name: str) -> int:
        """A column's place in its tier, by which a kernel finds one that is no attribute of `Tier`."""
        tier, _, column = self.column(name).name.partition(".")
        return self.layout[tier].index(column)

    def places(self, *names: str) -> "array[int]":
        return array("i", map(self.place, names))

    def encode(self, name: str, value: Value) -> int:
        column = self.column(name)
        if name in _STRUCTURE:
            raise FrontendError(f"{name} holds the utterance together, and cannot be set")
        if value is None:
            return UNSET
        if isinstance(value, str) != bool(column.symbols):
            raise FrontendError(f"{name} takes {'a string' if column.symbols else 'a number'}, not {value!r}")
        if isinstance(value, str):
            return self.vocabularies[column.symbols or ""].add(value)
        cell = round(value * 10**column.decimals) if abs(value) < 1 << 31 else UNSET  # NaN fails this too
        if cell == UNSET or abs(cell) >= 1 << 31:
            raise FrontendError(f"{name} cannot hold {value!r}")
        return int(cell)

    def decode(self, name: str, cell: int) -> Value:
        column = self.columns[name]
        if cell == UNSET:
            return None
        if column.symbols:
            return self.vocabularies[column.symbols].name(cell)
        return cell / int(10**column.decimals) if column.decimals else cell


# Names that tiers and views use for themselves.
RESERVED = {name for name in vars(Tier) if callable(getattr(Tier, name))} | {"capacity", "cells", "memory", "names"}
RESERVED |= {"rows", "width", "index", "phones", "spoken", "syllables", "text", "tokens", "words"}
