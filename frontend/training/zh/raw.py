"""Readers for raw Mandarin text. A corpus is named by its folder under the data root, such as "zh/raw-tatoeba"."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from frontend.training.documents.readers import squad
from frontend.training.example import Example
from frontend.training.records import Parsed, decode, lines, members, read_lines

# A sentence keeps its closing quotes and brackets.
_SENTENCE = re.compile(r"[^。！？!?\n]+(?:[。！？!?]+[”’」』）》)]*)?")
_HANZI = re.compile(r"[\u3400-\u9fff]")
_MARKDOWN_LINK = re.compile(r"!\[[^\]]*\]\([^)]*\)|\[([^\]]*)\]\([^)]*\)")
_MARKDOWN_MARKUP = re.compile(r"^\s*(?:(?:[-*+>]|\d+\.)\s+)+|\*\*|`|<[^>]*>")


def paragraphs(data: Path, corpus: str) -> Iterator[str]:
    """The paragraphs (or lines, or turns) of a corpus that have Chinese in them, without markup."""
    if corpus not in _READERS:
        raise ValueError(f"unknown corpus {corpus!r}; choose from {', '.join(CORPORA)}")
    if not (data / corpus).is_dir():
        raise FileNotFoundError(f"no corpus at {data / corpus}")
    return (text.strip() for text in _READERS[corpus](data / corpus) if _HANZI.search(text))


def sentences(data: Path, corpus: str) -> Iterator[str]:
    """The sentences of a corpus. Stored labels refer to this order, so a change here invalidates them."""
    for paragraph in paragraphs(data, corpus):
        yield from split_sentences(paragraph)


def read(path: Path, data: Path) -> Iterable[Example]:
    """The sentences of a corpus that is listed here, or the lines of any other file."""
    name = path.relative_to(data).as_posix() if path.is_relative_to(data) else ""
    return Parsed(sentences(data, name) if name in CORPORA else filter(None, lines(path)), Example)


def split_sentences(paragraph: str) -> list[str]:
    """Cut after full stops, question marks and exclamation marks, dropping pieces with no Chinese."""
    return [piece.strip() for piece in _SENTENCE.findall(paragraph) if _HANZI.search(piece)]


def _tatoeba(folder: Path) -> Iterator[str]:
    return (line.split("\t")[-1] for line in read_lines(folder, "*.tsv*"))


def _wikipedia(folder: Path) -> Iterator[str]:
    return (line for line in read_lines(folder, "wiki_*") if not line.startswith("<"))


def _reading_comprehension(folder: Path) -> Iterator[str]:
    return (paragraph.text for paragraph in squad(folder, folder))


def _dialogues(folder: Path) -> Iterator[str]:
    for path in sorted(folder.glob("*.json*")):
        for dialogue in json.loads(decode(path)):
            yield from (turn["message"] for turn in dialogue["messages"])


def _markdown_archive(folder: Path) -> Iterator[str]:
    for name, content in members(folder):
        for line in content.decode("utf-8-sig").splitlines() if name.endswith(".md") else ():
            if not line.lstrip().startswith(("#", "|")):
                yield _MARKDOWN_MARKUP.sub("", _MARKDOWN_LINK.sub(r"\1", line))


def _aishell3(folder: Path) -> Iterator[str]:
    return (line.split("\t")[-1].replace("$", "") for line in read_lines(folder, "phrase_marks_*"))


def _treebank_train(folder: Path) -> Iterator[str]:
    words: list[str] = []
    for line in read_lines(folder, "*train*.conllu*"):
        if line[:1].isdigit():
            words.append(line.split("\t")[1])
        elif words:
            yield "".join(words)
            words = []
    yield "".join(words)


_READERS: dict[str, Callable[[Path], Iterator[str]]] = {
    "zh/raw-tatoeba": _tatoeba,
    "zh/raw-commonvoice-zhcn": lambda folder: read_lines(folder, "*.zh-cn.txt*"),
    "zh/raw-zhwiki": _wikipedia,
    "zh/doc-cmrc2018": _reading_comprehension,
    "zh/doc-drcd": _reading_comprehension,
    "zh/raw-ntrex": lambda folder: read_lines(folder, "*zho-CN.txt*"),
    "zh/raw-kdconv": _dialogues,
    "zh/raw-moztw-cc0": lambda folder: read_lines(folder, "*.txt*"),
    "zh/raw-tw-transcripts": _markdown_archive,
    "zh/raw-howtocook": _markdown_archive,
    "speech/zh-aishell3-text": _aishell3,
    "zh/ud-gsd": _treebank_train,
}
CORPORA = tuple(_READERS)
