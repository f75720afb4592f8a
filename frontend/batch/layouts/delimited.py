"""Finds the delimiter, the header and the text's column of a table or file list from its first lines."""

import re
from collections import Counter
from dataclasses import replace

from frontend.batch.layouts.base import Layout, join_lines
from frontend.batch.layouts.columns import Reading, column_number, find_column, find_id_column
from frontend.batch.layouts.lines import FileList
from frontend.batch.layouts.tables import Table, TabTable
from frontend.batch.names import AUDIO
from frontend.core.errors import FrontendError, unknown

ROWS = 50  # how many are looked at
MOST_TITLES = 3  # above a header of one column
_DELIMITERS = ",;\t|，"
_PATH = re.compile(rf"[^|\t]*{AUDIO}", re.I)
_ID = re.compile(r"(?=.*[\d_/])[\w./\\:-]+", re.A)
_NAME = re.compile(r"[\w./\\-]+")
_PROSE = re.compile(r"[^\x00-\x7f]|[A-Za-z][,.;:!?]? +[A-Za-z]|[A-Za-z][.!?]$")
Rows = list[list[str]]


class _Cut:
    """The first rows, as one delimiter cuts them."""

    def __init__(self, sample: str, delimiter: str, reading: Reading) -> None:
        self.delimiter, self.reading = delimiter, reading
        self.layout: Layout = TabTable() if delimiter == "\t" else Table(delimiter=delimiter)
        if delimiter == "|" and not re.match(r'"[^"|]*"\|', sample):  # a spreadsheet quotes every cell or none
            self.layout = FileList()
        self.raws = self.layout.split(sample)[:ROWS]
        cells = self.layout.cells if isinstance(self.layout, Table) else lambda raw: raw.split("|")
        self.all_rows = [cells(raw) for raw in self.raws]
        self.rows = [row for row in self.all_rows if _size(row)]
        self.wide = [row for row in self.rows if len(row) > 1]
        self.heading = None if reading.column and reading.column.isdecimal() else reading.column
        self.header = next((at for at in range(len(self.raws)) if self._is_header(at)), None)

    def _is_header(self, at: int) -> bool:
        """A record whose text happens to be "text" is none, and nor is a title that is."""
        row = self.all_rows[at]
        if find_column(row, self.heading, "text") is None:
            return False
        if _size(row) == 1:
            has_ids = any(_size(other) > 1 and _is_id(other[0]) for other in self.rows)
            return not has_ids and sum(bool(_size(above)) for above in self.all_rows[:at]) <= MOST_TITLES
        return bool(self.heading) or (not (re.search(r"\d", row[0]) and _is_id(row[0])) and not _PATH.fullmatch(row[0]))

    def merit(self) -> tuple[bool, int]:
        """Without a header, a comma may well be the text's own: only ids and numbers show that there are columns."""
        if self.header is not None:
            return True, len(self.all_rows[self.header])
        return False, sum(any(map(_is_id, row)) or bool(self.reading.column) for row in self.wide)

    def is_convincing(self) -> bool:
        """Whether a file that its name calls plain text is a table."""
        header = self.all_rows[self.header] if self.header is not None else []
        if _size(header) > 1 and (self.heading or find_column(header, None, "id") is not None):
            return True
        firsts = [row[0].strip() for row in self.wide]
        if self.delimiter not in "|\t":
            return 2 * sum(bool(_PATH.fullmatch(cell)) for cell in firsts) > len(self.rows)
        if _size(header) > 1 or 2 * sum(_is_id(cell) or bool(self.reading.column) for cell in firsts) > len(self.rows):
            return True
        return self.delimiter == "|" and 1 < len(self.rows) == len({cell for cell in firsts if _NAME.fullmatch(cell)})


def table_in_text(sample: str, reading: Reading) -> Layout | None:
    cuts = (_Cut(sample, delimiter, reading) for delimiter in "|\t,;" if delimiter in sample)
    return next((_layout(cut) for cut in cuts if cut.is_convincing()), None)


def delimited(sample: str, reading: Reading, usual: str) -> Layout:
    """`usual` is the delimiter of its kind. Spreadsheets save CSV with others, and people misname files."""
    if declared := re.match(rf'"?sep=([{_DELIMITERS}])', sample, re.I):  # Excel's way
        return _layout(_Cut(sample, declared[1], reading))
    delimiters = usual if usual != "," and usual in sample else usual + _DELIMITERS
    return _layout(max((_Cut(sample, delimiter, reading) for delimiter in delimiters), key=_Cut.merit))


def _size(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _is_id(cell: str) -> bool:
    return bool(_ID.fullmatch(cell.strip()) or _PATH.fullmatch(cell.strip()))


def _layout(cut: _Cut) -> Layout:
    if cut.header is None:
        return _without_header(cut)
    names, wanted = tuple(cut.all_rows[cut.header]), cut.reading.column
    text_at = column_number(wanted, len(names)) if wanted != cut.heading else find_column(names, wanted, "text")
    id_at, head = find_id_column(names, cut.reading.id_column), join_lines(cut.raws[: cut.header + 1])
    return replace(cut.layout, names=names, text_at=text_at or 0, id_at=id_at, head=head)


def _without_header(cut: _Cut) -> Layout:
    reading, rows = cut.reading, cut.rows or [[""]]
    if cut.heading:
        last = rows.index(max(rows[:MOST_TITLES], key=_size))  # a title has fewer cells than the header under it
        raise FrontendError(unknown("column", cut.heading, {cell for row in rows[: last + 1] for cell in row if cell}))
    width = Counter(sorted(map(len, rows), key=lambda size: (size == 1, size))).most_common(1)[0][0]
    rows = [row for row in rows if len(row) == width]
    text_at = column_number(reading.column, width)
    if text_at is None and cut.delimiter == "," and all(map(_is_sentence, rows)):
        width, text_at = 1, 0
    elif text_at is None:
        text_at = _prose_column(rows, cut.delimiter == "|")
    id_at = column_number(reading.id_column, width) if reading.id_column else 0 if text_at else None
    if reading.id_column and id_at is None:
        raise FrontendError("it has no header, so give --id-column as a number")
    names = tuple("text" if at == text_at else "id" if at == id_at else f"column{at + 1}" for at in range(width))
    layout = replace(cut.layout, names=names, text_at=text_at, id_at=id_at)
    return replace(layout, headed=False) if isinstance(layout, Table) else layout


def _is_sentence(row: list[str]) -> bool:
    """Whether its commas are only those of a sentence."""
    return bool(_PROSE.search(",".join(row))) and not _is_id(row[0]) and all(cell.startswith(" ") for cell in row[1:])


def _prose_column(rows: Rows, is_list: bool) -> int:
    """Of a table's columns, the only one with sentences; of a list's fields after the id, the longest."""
    columns = list(zip(*rows, strict=True))
    if len(columns) == 1:
        if is_list:
            raise FrontendError("its lines are not id|text; say what it is with --kind")
        return 0
    prose = [
        at
        for at, cells in enumerate(columns)
        if any(_PROSE.search(cell) and not _PATH.fullmatch(cell) for cell in cells)
    ]
    if is_list:
        candidates = [at for at in prose if at] or list(range(1, len(columns)))
        return max(reversed(candidates), key=lambda at: len("".join(columns[at]).encode(errors="replace")))
    # A first row with neither a sentence nor an id is a header that we do not know.
    if len(prose) != 1 or not (
        _PROSE.search(rows[0][prose[0]]) or (_is_id(rows[0][0]) and re.search(r"\d", rows[0][0]))
    ):
        raise FrontendError(
            "no column is headed 'text' or the like; name the text's column with --column: "
            "by its heading, or by its number if there is no header"
        )
    return prose[0]
