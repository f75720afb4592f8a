"""Reads a file as blocks of whole records, or record by record."""

import codecs
import gzip
import os
import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, NamedTuple

from frontend.api.runner import LONGEST_TEXT
from frontend.batch.layouts.base import Layout
from frontend.batch.layouts.columns import Reading
from frontend.batch.layouts.detect import detect
from frontend.batch.layouts.tables import Table
from frontend.batch.storage import NOT_TEXT, UNDECODED, Source, find_inputs, open_text, suffix_of
from frontend.core.errors import FrontendError
from frontend.core.files import undecodable

SAMPLE = 1 << 16  # the characters that a layout is found from


class Block(NamedTuple):
    layout: Layout
    line: int  # of its start
    text: str
    position: int  # how much of the stored file has been read
    is_whole: bool = False  # whether the file has no more than this


class Record(NamedTuple):
    file: str
    line: int
    id: str  # empty if it has none
    text: str
    times: str = ""  # of a subtitle, as they are written


class BadFile(FrontendError):
    """A file that cannot be read, from this line on."""

    def __init__(self, name: str, line: int, cause: str) -> None:
        super().__init__(f"{name}, line {line}: {cause}" if line else f"{name}: {cause}")
        self.line, self.cause = line, cause


def read_records(input: str | os.PathLike[str], reading: Reading | None = None) -> Iterator[Record]:
    """The records of a file, folder or pattern, lazily. A bad one raises an error that names its line."""
    for source in find_inputs(input).sources:
        yield from records_of(source, reading or Reading())


def records_of(source: Source, reading: Reading) -> Iterator[Record]:
    for layout, first, text, _, _ in read_blocks(source, reading, SAMPLE):
        records = layout.read(text, first, reading.encoding)
        for problem in records.problems:
            raise BadFile(source.name, problem.line, problem.cause)
        for line, row in zip(records.lines, records.rows, strict=True):
            id = "" if layout.id_at is None else row[layout.id_at]
            yield Record(source.name, line, id, row[layout.text_at], row[1] if layout.kind == "srt" else "")


def read_blocks(source: Source, reading: Reading, size: int) -> Iterator[Block]:
    """At least one block, each of about `size` characters. The same text is always cut in the same places."""
    if suffix_of(source.name) in NOT_TEXT:
        raise BadFile(source.name, 0, "not a text file; save or unpack it as CSV, TSV, JSON Lines or plain text")
    line = 0
    with open_text(source.location, reading.encoding) as (file, stored):
        try:
            sample = _read_lines(file, SAMPLE)
            layout = _layout(source.name, sample, reading)
            line = 1 + layout.head.count("\n")
            rest = sample.removeprefix("\ufeff")[len(layout.head) :]
            if len(sample) < SAMPLE and len(rest) <= size:
                yield Block(layout, line, rest, source.stamp[0], True)
                return
            for text in _whole_records(_pieces(rest, file, size), layout):
                yield Block(layout, line, text, stored.tell())
                line += text.count("\n")
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise BadFile(source.name, line, "the gzip file is damaged or cut short; the rest is not read") from None
        except UnicodeError:
            raise BadFile(source.name, line or 1, undecodable(reading.encoding)) from None


def _layout(name: str, sample: str, reading: Reading) -> Layout:
    lines = sample.split("\n")
    bad = [number for number, line in enumerate(lines, 1) if UNDECODED in line]
    # A few damaged lines are bad records. Where most are, the rest has decoded by chance.
    if 2 * len(bad) > sum(not line.isascii() for line in lines) or 10 * sample.count("\0") > len(sample):
        raise BadFile(name, bad[0] if bad else 1, undecodable(reading.encoding))
    try:
        layout = detect(name, sample.removeprefix("\ufeff"), reading)
    except FrontendError as error:
        raise BadFile(name, 0, str(error)) from None
    if UNDECODED in layout.head:
        raise BadFile(name, bad[0], undecodable(reading.encoding))
    marked = sample.startswith("\ufeff") or codecs.lookup(reading.encoding).name != "utf-8"
    return replace(layout, marked=marked) if isinstance(layout, Table) else layout


def _read_lines(file: IO[str], size: int) -> str:
    """Whole lines, ending with a newline. Of a line that is too long, only enough is kept to show that."""
    text = file.read(size)
    if text and not text.endswith("\n"):
        text += file.readline(LONGEST_TEXT + 1)
    if text and not text.endswith("\n"):
        text += "\n"
        while (skipped := file.readline(SAMPLE)) and not skipped.endswith("\n"):
            pass
    return text


def _cut_lines(text: str, size: int) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + size) + 1 or len(text)
        yield text[start:end]
        start = end


def _pieces(sample: str, file: IO[str], size: int) -> Iterator[str]:
    yield from _cut_lines(sample, size) if sample else [""]
    while text := _read_lines(file, size):
        yield text


def _whole_records(pieces: Iterator[str], layout: Layout) -> Iterator[str]:
    held: list[str] = []  # the pieces of a record that has not ended
    for piece in pieces:
        text = "".join(held) + piece
        end = layout.complete(text)
        if end or not text:
            yield text[:end]
            held = [text[end:]] if end < len(text) else []
        else:
            held.append(piece)
        if len(text) - end > LONGEST_TEXT:  # a quotation mark that nothing closes
            yield from held
            held = []
    if text := "".join(held):
        yield from [text] if len(layout.split(text)) == 1 else held
