"""Reads a lexicon's entries from a table as a spreadsheet saves it, or from a jieba or Open JTalk user dictionary."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from frontend.core.errors import FrontendError, unknown
from frontend.core.files import LEXICONS, read_pairs

FIELDS = ("word", "reading", "pos", "say", "force", "accent")
DELIMITERS = "\t,;，|"
SAMPLE = 30  # the lines that the header and the delimiter are looked for in
_TRUTH = dict.fromkeys(("1", "true", "yes", "y", "x", "force", "是", "√", "✓"), True)
_TRUTH |= dict.fromkeys(("", "0", "false", "no", "n", "否"), False)
_ACCENT = re.compile(r"(\d{1,2})(?:型|/\d+)?")
_WITH_KANA = re.compile(r"(.*?\S)\s+([ぁ-ゖァ-ヺーｦ-ﾟ]+)(?:\s+(\d{1,2}))?")
_OPEN_JTALK = re.compile(r"([^,]+),(?:-?\d*,){3}(?:[^,]*,){8}([ァ-ヺー:’]+),([^,]*),.*")
_TONED = re.compile(r"(\S*[^\x00-\u2e7f])\s+([a-zA-Zü:]+[1-5](?:[a-zA-Zü:' ]+[1-5]?)*|[a-zA-Z' ]*[à-ǜ][a-zA-Zà-ǜ' ]*)")
# A line of CMUdict, or a word and its IPA. A number in brackets marks a word's further readings.
_PRONOUNCED = re.compile(r"(.+?)(\(\d\))?\s+((?:[A-Z]{1,2} )*[AEIOU][A-Z][012](?: [A-Z]{1,2}[012]?)*|/[^/]+/)")
# A title may have a colon in it, so after one only a Latin reading counts, and only for a word in another script.
_PAIR = re.compile(r"(.{1,200}?)(?:=>|->|[=＝→]|(?<=[^\x00-\x7f])[:：](?= ?(?:[a-z]+[1-5]|[a-z]*[à-ǜ])))(.+)")
_COUNTED = re.compile(r"\s\d+(?:\s+[a-z]+)?\s*$")  # as a line of jieba's ends


class Entry(NamedTuple):
    word: str
    reading: str = ""
    pos: str = ""
    say: str = ""
    force: bool = False
    line: int = 0
    loose: bool = False  # whether `pos` is from another tag set, to be mapped or ignored
    accent: int | None = None  # in Japanese, the mora after which the pitch falls, or 0


def parse_accent(cell: str) -> int | None:
    """An accent type, alone or over the number of morae as Open JTalk has it."""
    match = _ACCENT.fullmatch(cell)
    if cell and not match:
        raise FrontendError(f"an accent type is the number of a mora, or 0, not {cell!r}")
    return int(match[1]) if match else None


@cache
def _headings() -> dict[str, str]:
    return read_pairs(LEXICONS / "headings.tsv")


def heading_key(cell: str) -> str:
    """A header's cell without its case, its spacing or a remark in brackets."""
    return re.sub(r"[(（].*|[\s_*:：-]", "", cell).lower()


def _field(cell: str) -> str:
    """The field that a header's cell names, if any."""
    return _headings().get(heading_key(cell), "")


def _named_within(cell: str) -> str:
    """The heading of a reading or a replacement that is a part of this cell, as 读音 is of 正确读音."""
    names = (name for name, field in _headings().items() if field in ("reading", "say"))
    return next((name for name in names if name in cell.lower()), "")


def _is_comment(line: str) -> bool:
    return line.startswith(("# ", "##"))


def read_entries(text: str) -> list[Entry]:
    lines = text.split("\n")
    sample = [(number, line) for number, line in enumerate(lines[: SAMPLE * 10]) if line.strip()][:SAMPLE]
    if sample and _OPEN_JTALK.fullmatch(sample[0][1]):
        return list(_read_open_jtalk(lines))
    delimiter = max(DELIMITERS, key=lambda sign: sum(sign in line for _, line in sample if not _is_comment(line)))
    for number, line in sample:
        for sign in (delimiter, *DELIMITERS):
            cells = [cell.strip(' "') for cell in line.split(sign)]
            fields = [_field(cell) for cell in cells]
            if "word" in fields and (len(set(fields) - {""}) > 1 or (number == sample[0][0] and sign in line)):
                _check_header(cells, fields, number + 1)
                return list(_read_table(lines, number + 1, sign, fields))
    rows = [line.split(delimiter) for _, line in sample if delimiter in line and not _is_comment(line)]
    if not rows or (2 * len(rows) < len(sample) and delimiter != "\t"):
        if all(_PAIR.fullmatch(line) and not _COUNTED.search(line) for _, line in sample if not _is_comment(line)):
            return list(_read_pairs(lines))
        return list(_read_jieba(lines))
    counted = all(row[1].strip().isdigit() for row in rows)
    return list(_read_jieba(lines, delimiter) if counted else _read_table(lines, 0, delimiter, list(FIELDS)))


def _check_header(cells: list[str], fields: list[str], line: int) -> None:
    """Other columns are the user's own notes, but one that nearly names a field is a slip."""
    from difflib import get_close_matches

    for cell, field in zip(cells, fields, strict=True):
        if field and fields.count(field) > 1:
            raise FrontendError(f"line {line}: two columns give the {field}")
        if not field and set(fields) == {"word", ""} and (named := _named_within(cell)):
            raise FrontendError(f"line {line}: unknown column {cell!r}; did you mean {named!r}?")
        if not field and get_close_matches(cell.lower(), {*FIELDS, "pinyin"} - set(fields), 1, 0.8):
            raise FrontendError(f"line {line}: {unknown('column', cell, (*FIELDS, 'pinyin'))}")


def _read_table(lines: list[str], skipped: int, delimiter: str, fields: list[str]) -> Iterator[Entry]:
    rows = csv.reader(io.StringIO("\n".join(lines[skipped:])), delimiter=delimiter, skipinitialspace=True, strict=True)
    width = len(fields)
    # A field that the table lacks reads the empty cell after the last.
    places = [fields.index(name) if name in fields else width for name in FIELDS]
    padding, line = [""] * (width + 1), skipped
    try:
        for row in rows:
            line = skipped + rows.line_num
            if not row or _is_comment(row[0]):
                continue
            if len(row) > width and "".join(row[width:]).strip():
                raise FrontendError(
                    f"line {line}: {len(row)} cells, but {width} columns; quote a cell with {delimiter!r}"
                )
            row += padding
            word, reading, pos, say, forced, accent = [row[place].strip() for place in places]
            if not accent and _ACCENT.fullmatch(pos):  # a table without a header: word, reading, accent
                pos, accent = "", pos
            force = _TRUTH.get(forced.lower())
            if force is None:
                raise FrontendError(f"line {line}: force is yes or no, not {forced!r}")
            if word:
                try:
                    yield Entry(word, reading, pos, say, force, line, False, parse_accent(accent))
                except FrontendError as error:
                    raise FrontendError(f"line {line}: {error}") from None
            elif reading or pos or say:
                raise FrontendError(f"line {line}: the word is missing")
    except csv.Error:
        raise FrontendError(f"line {line + 1}: a quotation mark opens a cell and does not close it") from None


def _read_pairs(lines: list[str]) -> Iterator[Entry]:
    """`word = reading`, or the same with an arrow or a colon."""
    for number, line in enumerate(lines, 1):
        if line.strip() and not _is_comment(line):
            word, reading = pair.groups() if (pair := _PAIR.fullmatch(line)) else (line, "")
            yield Entry(word.strip(), reading.strip(), line=number)


def _read_open_jtalk(lines: list[str]) -> Iterator[Entry]:
    """A user dictionary in the 15 columns of Open JTalk's own. An entry of several parts keeps no accent."""
    for number, line in enumerate(lines, 1):
        if row := _OPEN_JTALK.fullmatch(line.strip()):
            accent = parse_accent(row[3]) if _ACCENT.fullmatch(row[3]) else None
            yield Entry(row[1], re.sub("[:’]", "", row[2]), line=number, accent=accent)
        elif line.strip():
            raise FrontendError(f"line {number}: expected Open JTalk's 15 columns, with katakana in the 13th")


def _read_jieba(lines: list[str], delimiter: str = "\t") -> Iterator[Entry]:
    """`word [frequency] [tag]`, where the word may hold spaces; or a word and its reading."""
    for number, line in enumerate(lines, 1):
        parts = line.replace(delimiter, " ").split()
        if not parts or _is_comment(line):
            continue
        if len(line) < 300 and (said := _PRONOUNCED.fullmatch(" ".join(parts))):
            yield from [] if said[2] else [Entry(said[1], said[3], line=number)]
            continue
        if len(line) < 300 and (spelt := _WITH_KANA.fullmatch(line.strip())):
            yield Entry(spelt[1], spelt[2], line=number, accent=parse_accent(spelt[3] or ""))
            continue
        pos = ""
        tagged = len(parts) > 1 and parts[-1].isascii() and parts[-1].isalpha() and parts[-1].islower()
        # The last word of "new york" is no tag.
        if tagged and (parts[-2].isdigit() or not parts[-2].isascii() or len(parts[-1]) <= 2):
            pos = parts.pop()
        if len(parts) > 1 and parts[-1].isdigit():
            if not parts.pop().strip("0"):
                continue  # which is how jieba is told that this is no word
        elif len(parts) > 1 and (toned := _TONED.fullmatch(line.strip())):
            yield Entry(toned[1], toned[2], line=number)
            continue
        yield Entry(" ".join(parts), "", pos, "", False, number, True)
