"""Raw English text, and the teacher's parts of speech for it, which are stored without the text.

A line of a label file is a paragraph's tokens, each as its length and its tag, such as `3DT`. White space lies between
tokens. readings.tsv has the readings of some homographs, by the checksum of their paragraph.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from frontend.core.files import read_table
from frontend.training import label_files
from frontend.training.example import Example, Span
from frontend.training.records import Parsed, decode, members, mixed, read_lines

_TOKEN = re.compile(r"(\d+)(\S*)")


def _archive(folder: Path) -> Iterator[str]:
    for _, content in members(folder):
        yield from content.decode("utf-8-sig", "replace").splitlines()


def _audiobooks(folder: Path) -> Iterator[str]:
    for sentence in decode(folder / "dev.txt.xz").split("<file>"):
        words = [line.partition("\t")[0] for line in sentence.splitlines()[1:]]
        yield re.sub(r" (?=[,.;:!?])", "", " ".join(words))


def _lj_speech(folder: Path) -> list[str]:
    """Its clips stop inside sentences."""
    text = " ".join(line.split("|")[1] for line in read_lines(folder, "metadata.csv*"))
    return re.split(r"(?<=[a-z]{4}\.) (?=[A-Z])", text)


CORPORA: dict[str, Callable[[Path], Iterable[str]]] = {
    "en/raw-news-onestop": _archive,
    "en/raw-sotu": lambda folder: [part for text in _archive(folder) for part in re.split(r"(?<=[a-z]{7}\.) ", text)],
    "en/raw-wikipedia-gap": lambda folder: (line.split("\t")[1] for line in read_lines(folder, "gap-*.tsv*")),
    "speech/en-helsinki-prosody": _audiobooks,
    "speech/en-ljspeech": _lj_speech,
}


def paragraphs(data: Path, corpus: str) -> list[str]:
    return [text for line in CORPORA[corpus](data / corpus) if (text := " ".join(line.split()))]


def write(labels: Path, corpus: str, texts: Sequence[str], tagged: Iterable[Iterable[tuple[str, str]]]) -> None:
    """Stores each paragraph's (token, tag) pairs."""
    label_files.write(labels, corpus, texts, (" ".join(f"{len(a)}{b}" for a, b in pairs) for pairs in tagged))


def _spans(text: str, items: str) -> Iterator[Span]:
    at = 0
    for length, tag in _TOKEN.findall(items):
        at += text[at] == " "
        yield at, at + int(length), tag
        at += int(length)


def read(labels: Path, data: Path) -> Parsed[Example]:
    rows: list[tuple[str, str]] = []
    for _, texts, lines in label_files.read(labels / "tags", data, paragraphs):
        rows += zip(texts, lines, strict=True)
    readings: dict[str, dict[int, str]] = defaultdict(dict)
    for checksum, offset, reading in read_table(labels / "readings.tsv", 3):
        readings[checksum][int(offset)] = reading

    def parse(row: tuple[str, str]) -> Example:
        return join_clitics(
            Example(row[0], list(_spans(*row)), readings=readings.get(label_files.checksum(row[:1]), {}))
        )

    return Parsed(mixed(rows, lambda row: row[0]), parse)


def join_clitics(example: Example) -> Example:
    """Treebanks cut don't, John's and cannot in two. For us each is one token, with the tag of its first part."""
    tokens: list[Span] = []
    for start, end, tag in example.tokens:
        inside = start > 0 and example.text[start - 1].isalpha() and example.text[start:end].lstrip("'’")[:1].isalpha()
        if inside:
            tokens[-1] = (tokens[-1][0], end, tokens[-1][2])
        else:
            tokens.append((start, end, tag))
    example.tokens = tokens
    return example
