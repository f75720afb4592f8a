"""Readers of English text for normalisation: with spoken forms, with our own tags, and plain."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from zlib import crc32

from frontend.core.files import LEXICONS, read_table
from frontend.training.example import Example
from frontend.training.readers import tags
from frontend.training.records import Parsed, lines, members

_SUBSTITUTIONS = LEXICONS / "en/nsw/substitutions.tsv"
_CLOSING = {*",.;:!?)]%-–/", "'s"}
_OPENING = {*"([#-–/"}
_POINT = (".", "point")  # which is always set against its digits
_SENTENCE_END = re.compile(r"(?<=[a-z]{3}[.?!])\s+(?=[A-Z])|\n+")
_COUNT = re.compile(r"(?<![\w/–-])\d{1,3}(?:,\d{3})*(?=[ -][a-z])")
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_LARGE_COUNT = re.compile(r"(?<= )(?:\d{1,3}(?:,\d{3})+|\d{3})(?= [a-z])(?! [mb]illion)")
# Anything that a grammar may rightly read otherwise than as it is written.
_DOUBTFUL = re.compile(
    r"[^A-Za-z ,;:'’\"“”()?!/–—-](?!$)|[A-Z]{2}|\b[B-HJ-Z]\b|(?:War|Elizabeth|Part|Title) I\b|\b[DS][rt]\b"
)


def _aligned(pairs: Iterable[tuple[str, str]], tight: bool) -> Example:
    """With `tight`, all punctuation is set against its word, as a writer would."""
    example, before = Example(""), ("", "")
    for written, said in pairs:
        joined = (written, said) == _POINT or before == _POINT
        joined = joined or (tight and (written in _CLOSING or before[0] in _OPENING))
        example.text += " " * bool(example.text and not joined)
        example.spoken.append((len(example.text), len(example.text) + len(written), said))
        example.text += written
        before = written, said
    return example


def proteno(path: Path, data: Path) -> Iterable[Example]:
    """The corpus has lost its spacing. Most sentences get the usual one back, and the rest keep their tokens apart."""

    def parse(line: str) -> Example:
        record = json.loads(line)
        example = _aligned(zip(record["unnorm"], record["norm"], strict=True), crc32(line.encode()) % 4 > 0)
        example.tags = [
            (start, end, "") for start, end, said in example.spoken if said not in ("", example.text[start:end])
        ]
        return example

    return Parsed(filter(None, lines(path)), parse)


def google(path: Path, data: Path) -> Iterable[Example]:
    """Sproat and Jaitly's rows of class, written form and spoken form. All but PLAIN and PUNCT are tagged."""

    def said(written: str, spoken: str) -> str:
        return written if spoken == "<self>" else re.sub(r"_letter\b|\bsil\b", "", spoken)

    def parse(rows: list[list[str]]) -> Example:
        example = _aligned(((written.strip(), said(written, spoken)) for _, written, spoken in rows), False)
        kinds = (kind for kind, _, _ in rows)
        spans = zip(example.spoken, kinds, strict=True)
        example.tags = [(start, end, kind) for (start, end, _), kind in spans if kind not in ("PLAIN", "PUNCT")]
        return example

    rows = (line.split("\t") for line in lines(path) if line)
    return Parsed((list(run) for ended, run in groupby(rows, lambda row: row[0] == "<eos>") if not ended), parse)


def tagged(path: Path, data: Path) -> Iterator[Example]:
    """The format `tags`, where only a span that has not the first of its possible tags is marked."""
    return (replace(example, complete=True) for example in tags(path, data))


def _sentences(path: Path) -> Iterator[str]:
    """Those of an archive of text files, or of the second column of a table with a header."""
    if ".tsv" in path.suffixes:
        texts = [line.split("\t")[1] for line in lines(path) if line][1:]
    else:
        texts = [content.decode(errors="replace") for _, content in members(path)]
    for text in texts:
        yield from filter(None, map(str.strip, _SENTENCE_END.split(text)))


def plain(path: Path, data: Path) -> Iterator[Example]:
    """Sentences in which every word and sign is only what it seems: I is a pronoun, and 12 counts something."""
    return (Example(text, complete=True) for text in _sentences(path) if not _DOUBTFUL.search(_COUNT.sub("", text)))


def _replaced(text: str, found: re.Match[str], written: str, tag: str) -> Example:
    start = found.start()
    return Example(text[:start] + written + text[found.end() :], tags=[(start, start + len(written), tag)])


def years_and_counts(path: Path, data: Path) -> Iterator[Example]:
    """Edited text puts a comma in a count and none in a year. Each count is made to look like a year, and a code."""
    for text in _sentences(path):
        tags = [(*year.span(), "NYER") for year in _YEAR.finditer(text)]
        if tags:
            yield Example(text, tags=tags)
        for count in _LARGE_COUNT.finditer(text):
            seed = crc32(text.encode())
            for value in (1100 + seed % 950, 10_000 + seed % 10 ** (4 + seed % 3)):
                yield _replaced(text, count, str(value), "NUM")


def substituted(path: Path, data: Path) -> Iterator[Example]:
    """Puts a doubtful spelling where the text has a plain one of the same kind, as 5/18 for May 18."""
    rules = [(re.compile(pattern), forms.split("; "), tag) for pattern, forms, tag in read_table(_SUBSTITUTIONS, 3)]
    for text in _sentences(path):
        for pattern, forms, tag in rules:
            if found := pattern.search(text):
                yield _replaced(text, found, forms[crc32(text.encode()) % len(forms)], tag)


def running(path: Path, data: Path) -> Iterator[Example]:
    return map(Example, _sentences(path))


def abbreviated(path: Path, data: Path) -> Iterable[Example]:
    """Gorman and others' sentences, in which people shortened some words. Those are tagged."""

    def parse(record: str) -> Example:
        tokens = re.findall(r'expanded: "(.*)"(?:\s+abbreviated: "(.*)")?', record)
        example = _aligned(((short or word, word) for word, short in tokens), False)
        example.tags = [
            (start, end, "") for (start, end, _), (_, short) in zip(example.spoken, tokens, strict=True) if short
        ]
        return example

    return Parsed("\n".join(lines(path)).split("sentences {")[1:], parse)
