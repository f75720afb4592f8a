"""The symbols that an utterance's integers stand for."""

import re
import threading
import zlib
from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from frontend.core.errors import FrontendError, unknown
from frontend.kernels.codes import CODA_SHIFT, CODAS, NUCLEUS_MASK, ONSET_SHIFT, ONSETS
from frontend.kernels.writers import total_length

T = TypeVar("T")


class Vocabulary:
    """Symbols, numbered in the order of their arrival."""

    def __init__(self, symbols: Iterable[str] = ()) -> None:
        self.symbols = list(symbols)
        self.ids = {symbol: index for index, symbol in enumerate(self.symbols)}
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self.symbols)

    def add(self, symbol: str) -> int:
        with self._lock:
            if symbol not in self.ids:
                self.symbols.append(symbol)
                self.ids[symbol] = len(self.symbols) - 1
            return self.ids[symbol]

    def extend(self, symbols: Iterable[str]) -> None:
        """Numbers each symbol by its place, even one that is there already. Not for use while threads run."""
        start = len(self.symbols)
        self.symbols += symbols
        self.ids = dict(zip(self.symbols[start:], range(start, len(self.symbols)), strict=True)) | self.ids

    def name(self, number: int) -> str:
        return self.symbols[number]

    def number(self, symbol: str) -> int | None:
        return self.ids.get(symbol)

    def find(self, symbol: str, what: str) -> int:
        if (number := self.number(symbol)) is None:
            raise FrontendError(unknown(what, symbol, self.ids))
        return number

    def bits(self, symbols: Iterable[str], what: str) -> int:
        return sum({1 << self.find(symbol, what) for symbol in symbols})


class Syllables(Vocabulary):
    """Some languages have too many syllables to list. Theirs are composed, with spaces between: an onset, a listed
    nucleus and a coda. The number holds all three, so kernels can make any such syllable and share no state."""

    def __init__(self) -> None:
        super().__init__([""])
        self.onsets, self.codas = Vocabulary([""]), Vocabulary([""])

    def extend_margins(self, onsets: Sequence[str], codas: Sequence[str]) -> None:
        self.onsets.extend(onsets)
        self.codas.extend(codas)
        if len(self.onsets) > ONSETS or len(self.codas) > CODAS or len(self) > NUCLEUS_MASK:
            raise FrontendError(f"there is room for {NUCLEUS_MASK:,} syllables, {ONSETS} onsets and {CODAS} codas")

    def margins(self) -> list[str]:
        """The onsets and then the codas, at the places where kernels look for them."""
        return [*self.onsets.symbols, *[""] * ONSETS][:ONSETS] + [*self.codas.symbols, *[""] * CODAS][:CODAS]

    def name(self, number: int) -> str:
        if number <= NUCLEUS_MASK:
            return self.symbols[number]
        onset, coda = self.onsets.symbols[number >> ONSET_SHIFT & ONSETS - 1], self.codas.symbols[number >> CODA_SHIFT]
        return f"{onset} {self.symbols[number & NUCLEUS_MASK]} {coda}".strip()

    def number(self, symbol: str) -> int | None:
        if symbol in self.ids:
            return self.ids[symbol]
        parts = symbol.split(" ")
        for at, nucleus in enumerate(parts):  # without a vowel, the first consonant is the nucleus
            onset, coda = self.onsets.number(" ".join(parts[:at])), self.codas.number(" ".join(parts[at + 1 :]))
            if nucleus in self.ids and onset is not None and coda is not None:
                return self.ids[nucleus] | onset << ONSET_SHIFT | coda << CODA_SHIFT
        return None

    def add(self, symbol: str) -> int:
        if (number := self.number(symbol)) is not None:
            return number
        if len(self) > NUCLEUS_MASK:
            raise FrontendError(f"there is no room for the syllable {symbol!r}")
        return super().add(symbol)

    def tones(self) -> "array[int]":
        """The digit in each listed syllable's name. A neutral tone and an unstressed syllable are both 0."""
        digits = (re.search("[1-4]", symbol) for symbol in list(self.symbols))
        return array("i", [int(digit[0]) if digit else 0 for digit in digits])


class UpToDate(Generic[T]):
    """Gives a kernel that has a row for each symbol. It is built on first use, and again once symbols are added."""

    def __init__(self, build: Callable[[], T], *vocabularies: Vocabulary) -> None:
        self._build = build
        self._symbols = [vocabulary.symbols for vocabulary in vocabularies]
        self._built: tuple[int, T] | None = None

    def __call__(self) -> T:
        size = total_length(self._symbols)
        if self._built is None or self._built[0] != size:
            self._built = size, self._build()
        return self._built[1]


def inventory_digest(symbols: Iterable[str]) -> int:
    """For a model that knows symbols by number to check them against."""
    return zlib.crc32(" ".join(symbols).encode())
