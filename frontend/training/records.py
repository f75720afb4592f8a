"""Corpus files as numbered lines, however they were saved, and examples that are parsed only when asked for."""

import codecs
import lzma
import re
import tarfile
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

from frontend.core.errors import FrontendError

T = TypeVar("T")
_NEWLINE = re.compile(r"\r*\n|\r")


class Line(NamedTuple):
    file: Path
    number: int
    text: str

    def error(self, message: object) -> FrontendError:
        return FrontendError(f"{self.file}, line {self.number}: {message}")


class Parsed(Generic[T]):
    """A sequence that parses each record as it is read, so that a small part of a large corpus comes quickly."""

    def __init__(self, records: Iterable[Any], parse: Callable[[Any], T]) -> None:
        self._records, self._parse = list(records), parse

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, index: int) -> T:
        return self._parse(self._records[index])

    def __iter__(self) -> Iterator[T]:
        return map(self._parse, self._records)


def decode(file: Path) -> str:
    """UTF-8, or UTF-16 with a byte-order mark, perhaps compressed with xz. Every line ends with a line feed."""
    content = file.read_bytes()
    try:
        content = lzma.decompress(content) if file.suffix == ".xz" else content
    except lzma.LZMAError:
        raise FrontendError(f"{file}: not a whole xz file") from None
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        # Files that were joined end to end have a byte-order mark in the middle too.
        return _NEWLINE.sub("\n", content.decode(encoding).replace("\ufeff", ""))
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        raise FrontendError(f"{file}, line {line}: not UTF-8; save the file as UTF-8") from None


def decode_named(folder: Path, name: str) -> str:
    """A file that may have a further ending, such as .xz."""
    return decode(next(folder.glob(f"{name}*"), folder / name))


def package_file(package: str, name: str) -> Path:
    """Found without importing the package, some of which are slow to start."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(name=package)
    return Path(spec.submodule_search_locations[0]) / name


def files(path: Path, pattern: str = "*.txt*") -> list[Path]:
    """A file, or a folder's files. A folder's heldout.txt is read only when it is named."""
    found = sorted(set(path.glob(pattern)) - {path / "heldout.txt"}) if path.is_dir() else [path]
    if not found:
        raise FrontendError(f"{path}: no file in this folder matches {pattern}")
    return found


def numbered_lines(path: Path, pattern: str = "*.txt*") -> Iterator[Line]:
    """The lines that are not blank, stripped."""
    for file in files(path, pattern):
        for number, line in enumerate(decode(file).split("\n"), 1):
            if text := line.strip():
                yield Line(file, number, text)


def lines(path: Path) -> Iterator[str]:
    return (line.strip() for file in files(path) for line in decode(file).removesuffix("\n").split("\n"))


def read_lines(folder: Path, pattern: str) -> Iterator[str]:
    """The lines, unstripped, of all the files that match, in order of file name."""
    paths = sorted(folder.glob(pattern))
    if not paths:
        raise FileNotFoundError(f"no file matches {folder / pattern}")
    for path in paths:
        yield from decode(path).splitlines()


def blocks(path: Path, pattern: str = "*.txt*") -> list[list[Line]]:
    """The runs of lines between blank ones."""
    found: list[list[Line]] = []
    for line in numbered_lines(path, pattern):
        if not found or found[-1][-1][:2] != (line.file, line.number - 1):
            found.append([])
        found[-1].append(line)
    return found


def treebank_sentences(path: Path) -> list[list[Line]]:
    """The blocks of CoNLL-U, without their comments."""
    return [rows for block in blocks(path, "*.conllu*") if (rows := [line for line in block if line.text[0] != "#"])]


def members(path: Path) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file in a tar archive, or in a folder's archives."""
    for tar in files(path, "*.tar*"):
        with tarfile.open(tar) as archive:
            yield from ((member.name, file.read()) for member in archive if (file := archive.extractfile(member)))


def mixed(records: Iterable[T], text: Callable[[T], str]) -> list[T]:
    """In an order that looks random and never changes, so that any `part` of a corpus is a fair sample."""
    return sorted(records, key=lambda record: crc32(text(record).encode()))
