"""A bounded cache whose hits cost no Python call."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
T = TypeVar("T")
MOST_REMEMBERED = 100_000


class Memo(dict[K, T]):
    def __init__(self, make: Callable[[K], T]) -> None:
        self._make = make

    def __missing__(self, key: K) -> T:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._make(key)
        return value
