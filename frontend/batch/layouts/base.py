"""What all layouts share."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import ClassVar, NamedTuple

from frontend.api.runner import LONGEST_TEXT
from frontend.batch.storage import UNDECODED
from frontend.core.errors import FrontendError
from frontend.core.files import undecodable

EXCERPT = 1_000  # characters of a bad record that its report keeps
_BREAKS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
_BREAK = re.compile(f"[{_BREAKS}]")


class Problem(NamedTuple):
    line: int
    cause: str
    record: str = ""


@dataclass
class Records:
    """A block's good records, in columns, and its bad ones."""

    lines: Sequence[int]
    raws: list[str]  # as the file has them
    columns: list[list[str]]  # of their cells
    texts: list[str]
    problems: list[Problem] = field(default_factory=list)

    @property
    def rows(self) -> Iterator[tuple[str, ...]]:
        return zip(*self.columns, strict=True)

    def without(self, causes: dict[int, str]) -> "Records":
        """With the records at these places moved to the problems."""
        kept = [at for at in range(len(self.texts)) if at not in causes]
        failed = [Problem(self.lines[at], cause, self.raws[at][:EXCERPT]) for at, cause in causes.items()]
        return Records(
            [self.lines[at] for at in kept],
            [self.raws[at] for at in kept],
            [[cells[at] for at in kept] for cells in self.columns],
            [self.texts[at] for at in kept],
            self.problems + failed,
        )


class Column(NamedTuple):
    """Where the results go, and how they are written."""

    name: str
    is_json: bool = False
    spreadsheet: bool | None = None  # whether cells are guarded against being taken for formulas; by default, in CSV


@dataclass(frozen=True)
class Layout:
    kind: ClassVar[str]
    names: tuple[str, ...] = ("text",)  # of a record's cells
    text_at: int = 0
    id_at: int | None = None
    head: str = ""  # the lines before the first record

    def complete(self, text: str) -> int:
        """How much of these whole lines is whole records."""
        return len(text)

    def split(self, text: str) -> list[str]:
        """The records and empty lines of a block, each without its last newline."""
        return text[:-1].split("\n")

    def parse(self, raw: str) -> Sequence[str] | None:
        """A record's cells, or None for an empty row."""
        raise NotImplementedError

    def parse_all(self, text: str, raws: list[str]) -> list[list[str]] | None:
        """The columns of a block in which every line is a plain record, far faster than by `parse`; or else None."""
        return None

    def opening(self, column: Column) -> str:
        """What the output starts with."""
        return self.head

    def write(self, records: Records, results: list[str], column: Column) -> str:
        raise NotImplementedError

    def describe(self) -> str:
        return self.kind

    def read(self, text: str, line: int, encoding: str) -> Records:
        """`text` is whole records from this line on, and ends with a newline."""
        every = self.split(text) if text else []
        doubtful = len(text) > LONGEST_TEXT or UNDECODED in text
        if every and not doubtful and (columns := self.parse_all(text, every)):
            return Records(range(line, line + len(every)), every, columns, columns[self.text_at])
        lines, raws, problems, parse = [], [], [], self.parse
        cells: list[str] = []
        for raw in every:
            try:
                if doubtful:
                    _check(raw, encoding)
                if (row := parse(raw)) is not None:
                    lines.append(line)
                    raws.append(raw)
                    cells += row
            except FrontendError as error:
                problems.append(Problem(line, str(error), raw[:EXCERPT].replace(UNDECODED, "\ufffd")))
            line += raw.count("\n") + 1 if "\n" in raw else 1
        columns = [cells[at :: len(self.names)] for at in range(len(self.names))]
        return Records(lines, raws, columns, columns[self.text_at], problems)

    def _columns_between(self, delimiter: str, raws: list[str]) -> list[list[str]] | None:
        """None unless every line has all its cells, and a text."""
        width = len(self.names)
        if set(map(str.count, raws, repeat(delimiter))) != {width - 1}:
            return None
        cells = delimiter.join(raws).split(delimiter)
        columns = [cells[at::width] for at in range(width)]
        return columns if all(map(str.strip, columns[self.text_at])) else None


def _check(raw: str, encoding: str) -> None:
    if UNDECODED in raw:
        raise FrontendError(undecodable(encoding))
    if len(raw) > LONGEST_TEXT:
        raise FrontendError(f"a record may have up to {LONGEST_TEXT:,} characters")


def any_has(cells: list[str], signs: str) -> bool:
    joined = "".join(cells)
    return any(sign in joined for sign in signs)  # far faster than a pattern


def on_one_line(results: list[str], is_json: bool) -> list[str]:
    """Without anything that a reader could take for the end of a line."""
    if not any_has(results, _BREAKS):
        return results
    return [_BREAK.sub(lambda sign: f"\\u{ord(sign[0]):04x}" if is_json else " ", result) for result in results]


def join_columns(columns: Sequence[Sequence[str]], delimiter: str) -> str:
    return join_lines(list(map(delimiter.join, zip(*columns, strict=True))))


def join_lines(lines: list[str]) -> str:
    return "\n".join(lines) + "\n" if lines else ""
