"""Holds the sections of a long result while they all grow, on disk once they are large."""

from collections.abc import Iterator
from functools import partial
from tempfile import SpooledTemporaryFile

IN_MEMORY = 1 << 24  # bytes
BLOCK = 1 << 20  # characters


class Spool:
    """Strings with a separator between them. Empty ones are left out."""

    def __init__(self, separator: str = "") -> None:
        self._file = SpooledTemporaryFile(IN_MEMORY, "w+", encoding="utf-8", errors="surrogatepass", newline="")  # noqa: SIM115
        self._separator, self._before = separator, ""

    def add(self, text: str) -> None:
        if text:
            self._file.write(self._before + text)
            self._before = self._separator

    def __iter__(self) -> Iterator[str]:
        self._file.seek(0)
        return iter(partial(self._file.read, BLOCK), "")

    def close(self) -> None:
        self._file.close()
