"""The package's data folders, and reading and writing text files."""

import csv
import os
from collections.abc import Iterable, Iterator, Sequence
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
SIGNATURE = "Made by tts-frontend"  # near one end of each sound, picture or report that a later run may replace
_END = 1 << 16  # bytes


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
        advice = "; Windows's ANSI is gb18030, big5, cp932 or cp1252, by its language" * (encoding.lower() == "ansi")
        raise FrontendError(f"unknown encoding {encoding!r}{advice}") from None


def undecodable(encoding: str) -> str:
    return f"not {encoding}; name its encoding with --encoding, such as gb18030, big5, shift_jis or utf-16"


def check_signed(path: Path) -> None:
    """A slip of the hand must not put our output in the place of a manuscript, a recording or a figure."""
    if path.is_file():
        with path.open("rb") as file:
            ends = file.read(_END)
            file.seek(max(path.stat().st_size - _END, 0))
            if not ends or SIGNATURE.encode() in ends + file.read():
                return
    if path.exists():
        raise FrontendError(f"{path} exists, and is not from an earlier run; remove it, or name another file")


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


def read_columns(path: Path, names: Sequence[str]) -> list[list[str]]:
    """The rows of a table that users write, with their cells in the order of `names`.

    Its header, if it has one, may give another order and further columns, and have commas or semicolons for tabs.
    """
    lines = [line for line in read_text(path).split("\n") if not line.startswith("# ")]
    try:
        for at, line in enumerate(lines):
            for delimiter in "\t,;" if any(name in line.lower() for name in names) else "":
                header = [cell.lower() for cell in next(_cells([line], delimiter))]
                if names[0] in header or len({*names} & {*header}) > 1:
                    return _arrange(_cells(lines[at + 1 :], delimiter), header, names)
        is_data = any(map(str.isdigit, "".join(lines[:1])))  # or else it is a header in other words
        return _arrange(_cells(lines[not is_data :], "\t"), names, names)
    except (csv.Error, FrontendError) as error:
        raise FrontendError(f"{path}: {error}") from None


def _cells(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return ([cell.strip() for cell in row] for row in rows)


def _arrange(rows: Iterable[list[str]], header: Sequence[str], names: Sequence[str]) -> list[list[str]]:
    for name, cell in zip(names, header, strict=False):
        if name not in header and cell and cell not in names and (name == names[0] or cell[:3] == name[:3]):
            raise FrontendError(unknown("column", cell, names))
    records = (dict(zip(header, row, strict=False)) for row in rows)
    return [row for record in records if any(row := [record.get(name, "") for name in names])]


def read_pairs(path: Path) -> dict[str, str]:
    return {row[0]: row[1] for row in read_table(path)}


def read_classes(path: Path, what: str, known: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Rows of a class and its members, with the class as its place in `known`. Errors call a class `what`."""
    for name, members in read_table(path, 2):
        if name not in known:
            raise FrontendError(f"{path}: {unknown(what, name, known)}")
        yield known.index(name), members
