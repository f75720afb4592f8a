"""What a run has to say of its texts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

MOST_COUNTED = 20_000  # kinds of word; past that the rarer half is forgotten, so that memory stays flat
DOUBTS = 20
DOUBTFUL = 0.9
LISTED = 200  # in the summary's file
SHOWN = 10  # and on the terminal
SAMPLED = 1000  # characters


class Doubt(NamedTuple):
    confidence: float  # of the record's least confident token
    file: str
    line: int
    token: str
    text: str  # around the token


def least_confident(doubts: Iterable[Doubt]) -> list[Doubt]:
    """A record is listed once, and so is a text that comes again."""
    found = []
    seen: set[object] = set()
    for doubt in sorted(doubts):
        if doubt.text not in seen and (doubt.file, doubt.line) not in seen:
            seen |= {doubt.text, (doubt.file, doubt.line)}
            found.append(doubt)
    return found[:DOUBTS]


@dataclass
class Summary:
    fingerprint: str = ""
    records: int = 0  # those that were converted
    characters: int = 0
    errors: int = 0
    first_error: str = ""
    errors_file: str = field(default="", compare=False)
    sample: str = field(default="", compare=False)  # the first of the texts that this run converted
    unreadable_count: int = 0
    unknown_count: int = 0
    unreadable: Counter[str] = field(default_factory=Counter)  # characters
    unknown: Counter[str] = field(default_factory=Counter)  # words
    doubts: list[Doubt] = field(default_factory=list)
    layouts: Counter[str] = field(default_factory=Counter)  # how many input files were read in each way
    skipped: int = 0  # the input folder's files of other kinds
    orphans: list[str] | None = None  # the corrections that no record had a place for; None where none were tried

    @property
    def bar(self) -> float:
        """The confidence that a token must be below to get among the doubts."""
        return self.doubts[-1].confidence if len(self.doubts) == DOUBTS else DOUBTFUL

    def add(self, other: "Summary") -> None:
        self.records += other.records
        self.characters += other.characters
        self.sample = (self.sample + other.sample)[:SAMPLED]
        self.unreadable_count += other.unreadable_count
        self.unknown_count += other.unknown_count
        self.unreadable = _bounded(self.unreadable, other.unreadable)
        self.unknown = _bounded(self.unknown, other.unknown)
        self.doubts = least_confident(self.doubts + other.doubts)
        if self.orphans and other.orphans is not None:
            still = set(other.orphans)
            self.orphans = [orphan for orphan in self.orphans if orphan in still]
        elif self.orphans is None:
            self.orphans = other.orphans

    def to_json(self, most: int | None = None) -> dict[str, Any]:
        counts = {name: dict(_commonest(getattr(self, name), most)) for name in ("unreadable", "unknown")}
        own = {name: value for name, value in vars(self).items() if name not in ("errors_file", "sample")}
        return own | counts | {"doubts": [doubt._asdict() for doubt in self.doubts]}

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> "Summary":
        counts = {name: Counter(values[name]) for name in ("unreadable", "unknown", "layouts")}
        fields: dict[str, Any] = {**values, **counts, "doubts": [Doubt(**doubt) for doubt in values["doubts"]]}
        return cls(**fields)

    def __str__(self) -> str:
        from frontend.outputs.table import printable

        def commonest(total: int, counts: Counter[str]) -> str:
            listed = ", ".join(f"{word} {count:,}" for word, count in _commonest(counts, SHOWN))
            return f"{total:,}" + f" ({listed}{', …' * (len(counts) > SHOWN)})" * bool(listed)

        layouts = "; ".join(f"{count:,} file{'s' * (count > 1)} as {way}" for way, count in self.layouts.items())
        lines = [
            f"converted: {self.records:,} records, {self.characters:,} characters",
            f"read: {layouts}" + f"; skipped {self.skipped:,} of other kinds" * bool(self.skipped),
            f"fingerprint: {self.fingerprint}",
            f"unreadable characters: {commonest(self.unreadable_count, self.unreadable)}",
            f"unknown words: {commonest(self.unknown_count, self.unknown)}",
            *["least confident:"] * bool(self.doubts),
            *(
                f"  {each.confidence:.2f}  {each.file}:{each.line}  {each.token}  in  {each.text}"
                for each in self.doubts[:5]
            ),
            *orphan_lines(self.orphans or []),
        ]
        return "\n".join(map(printable, lines))


def orphan_lines(orphans: list[str]) -> list[str]:
    return [f"orphaned corrections: {len(orphans):,}", *(f"  {each}" for each in orphans[:SHOWN])] if orphans else []


def _commonest(counts: Counter[str], most: int | None) -> Iterable[tuple[str, int]]:
    """Ties stay in the order of their arrival, which a resumed run must keep too."""
    return counts.items() if most is None else counts.most_common(most)


def _bounded(counts: Counter[str], more: Counter[str]) -> Counter[str]:
    counts.update(more.elements())  # most come once, and so this is faster than adding the counts
    return Counter(dict(counts.most_common()[: MOST_COUNTED // 2])) if len(counts) > MOST_COUNTED else counts
