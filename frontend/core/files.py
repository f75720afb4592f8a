"""The package's data folders, and reading and writing text files."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from frontend.core.errors import FrontendError, unknown

_PACKAGE = Path(__file__).parents[1]
# A wheel has the data folders inside the package, and a clone has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent
CONFIGS = ROOT / "configs"
EXPERIMENTS = CONFIGS / "experiments"
LEXICONS = ROOT / "lexicons"


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise FrontendError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise FrontendError(f"{path}, line {line}: not UTF-8; save the file as UTF-8") from None


def check_encoding(encoding: str) -> None:
    try:
        "".encode(encoding)
    except LookupError:
        raise FrontendError(f"unknown encoding {encoding!r}") from None


def undecodable(encoding: str) -> str:
    return f"not {encoding}; name its encoding with --encoding"


def write_atomically(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode(errors="backslashreplace"))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """After a crash the file is the old one or the new. It keeps its permissions, and a link to it stays a link."""
    target = path.expanduser().resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise FrontendError(f"cannot write {path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def read_cells(path: Path) -> list[list[str]]:
    """The rows of one of our TSV files, the header first. Later lines that are blank are left out."""
    return [line.split("\t") for number, line in enumerate(read_text(path).splitlines()) if line or number == 0]


def read_table(path: Path, width: int | None = None) -> list[list[str]]:
    """The rows under the header. With `width`, each must have that many cells."""
    rows = read_cells(path)[1:]
    for row in rows if width else ():
        if len(row) != width:
            raise FrontendError(f"{path}: the row {row[0]!r} must have {width} cells, with tabs between")
    return rows


def read_pairs(path: Path) -> dict[str, str]:
    return {row[0]: row[1] for row in read_table(path)}


def read_classes(path: Path, what: str, known: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Rows of a class and its members, with the class as its place in `known`. Errors call a class `what`."""
    for name, members in read_table(path, 2):
        if name not in known:
            raise FrontendError(f"{path}: {unknown(what, name, known)}")
        yield known.index(name), members
