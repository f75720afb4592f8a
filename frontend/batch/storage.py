"""Paths and URLs, the files that an input names, and their text."""

import codecs
import gzip
import io
import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from fsspec.core import url_to_fs
from fsspec.implementations.local import LocalFileSystem

from frontend.core.errors import FrontendError
from frontend.core.files import check_encoding

SUFFIXES = {".txt": "lines", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl", ".csv": "csv", ".tsv": "tsv"}
SUFFIXES |= {".list": "list", ".srt": "srt"}
NOT_TEXT = {".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".docx", ".doc", ".odt", ".rtf", ".pptx", ".epub", ".pdf"}
NOT_TEXT |= {".parquet", ".zip", ".xz", ".bz2", ".zst", ".tar"}
# A run keeps these beside its output.
UNFINISHED, ERRORS, SUMMARY = ".unfinished", ".errors.jsonl", ".summary.json"
UNDECODED = "\udcff"  # stands for bytes that are not in the encoding; no decoder gives it
codecs.register_error("frontend.mark", lambda error: (UNDECODED, getattr(error, "end", 0)))
_WILDCARD = re.compile(r"[*?\[]")
CORRECTIONS = ".corrections.jsonl"  # beside a file that has been reviewed


class Location(NamedTuple):
    """A file or folder in one of fsspec's file systems."""

    fs: Any
    path: str

    @classmethod
    def of(cls, name: str | os.PathLike[str]) -> "Location":
        if "://" not in os.fspath(name):
            return cls(LocalFileSystem(), Path(name).expanduser().resolve().as_posix())
        try:
            fs, path = url_to_fs(os.fspath(name))
        except (ImportError, ValueError) as error:
            raise FrontendError(f"cannot open a URL of this kind: {error}") from None
        return cls(fs, path.rstrip("/"))

    @property
    def is_local(self) -> bool:
        return isinstance(self.fs, LocalFileSystem)

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    def child(self, name: str) -> "Location":
        """The location itself, for an empty name."""
        return Location(self.fs, posixpath.join(self.path, name)) if name else self

    def beside(self, ending: str) -> "Location":
        return Location(self.fs, self.path + ending)

    def exists(self) -> bool:
        return os.path.lexists(self.path) if self.is_local else bool(self.fs.exists(self.path))

    def is_file(self) -> bool:
        return bool(self.fs.isfile(self.path))

    def is_folder(self) -> bool:
        return bool(self.fs.isdir(self.path))

    def stamp(self) -> tuple[int, object]:
        """Its size and, where the file system keeps it, when it was last written."""
        info = self.fs.info(self.path)
        return info["size"] or 0, info.get("mtime")

    def files(self) -> Iterator[str]:
        """The files under a folder, by their relative names."""
        return (posixpath.relpath(path, self.path) for path in self.fs.find(self.path))

    def __str__(self) -> str:
        return self.path if self.is_local else str(self.fs.unstrip_protocol(self.path))


class Source(NamedTuple):
    name: str  # relative to the folder, or to the part of the pattern before its first wildcard
    location: Location
    stamp: tuple[int, object]


class Inputs(NamedTuple):
    sources: list[Source]
    is_single: bool
    skipped: int = 0  # the folder's files of other kinds


def plain_name(name: str) -> str:
    return re.sub(r"\.gz$", "", posixpath.basename(name).lower())


def suffix_of(name: str) -> str:
    return PurePosixPath(plain_name(name)).suffix


def is_gzip(name: str) -> bool:
    return name.lower().endswith(".gz")


def find_inputs(name: str | os.PathLike[str], output: Location | None = None) -> Inputs:
    """A file, a folder's files of known kinds, or all that a pattern matches; never what a run writes."""
    root = Location.of(name)
    if root.is_file():
        own = posixpath.basename(root.path) if "://" in os.fspath(name) else Path(name).name  # not a link's target's
        return Inputs([Source(own, root, root.stamp())], True)
    if is_folder := root.is_folder():
        names = list(root.files())
    elif root.exists():
        raise FrontendError(f"{name} is not a file that can be read twice; for a pipe, use `analyze --lines`")
    elif wildcard := _WILDCARD.search(root.path):
        paths = [path for path in root.fs.glob(root.path) if root.fs.isfile(path)]
        root = Location(root.fs, posixpath.dirname(root.path[: wildcard.start()]))
        names = [posixpath.relpath(path, root.path) for path in paths]
    else:
        raise FrontendError(f"{name}: no such file or folder")
    names = sorted(name for name in names if not is_aside(name))
    if output and output.path.startswith(root.path.rstrip("/") + "/"):
        names = [name for name in names if not f"{root.child(name).path}/".startswith(f"{output.path}/")]
    kept = [name for name in names if not is_folder or plain_name(name) == "text" or suffix_of(name) in SUFFIXES]
    if not kept:
        raise FrontendError(f"{name}: no file " + (f"ends in {', '.join(SUFFIXES)}" if is_folder else "matches"))
    return Inputs(
        [Source(name, root.child(name), root.child(name).stamp()) for name in kept], False, len(names) - len(kept)
    )


def is_aside(name: str) -> bool:
    """Whether this is hidden, an office program's lock, a review's choices, or one of a run's own files."""
    parts = name.split("/")
    return name.endswith((ERRORS, SUMMARY, CORRECTIONS)) or any(
        part.startswith((".", "~$")) or part.endswith(UNFINISHED) for part in parts
    )


@contextmanager
def open_text(location: Location, encoding: str = "utf-8") -> Iterator[tuple[IO[str], IO[bytes]]]:
    """The text, with newlines of any kind as one; and the stored file, whose position shows the progress."""
    check_encoding(encoding)
    with location.fs.open(location.path, "rb") as stored:
        zipped = stored.read(2) == b"\x1f\x8b"
        stored.seek(0)
        with io.TextIOWrapper(gzip.open(stored) if zipped else stored, encoding, "frontend.mark") as text:
            yield text, stored
