"""A place where the analysis could have gone another way."""

from collections.abc import Iterable
from math import exp
from typing import NamedTuple

KINDS = ("reading", "tag", "tokens")  # as a correction names them; a listener minds the first most
THRESHOLD = 0.8  # by default, a review lists what is less sure than this


class Option(NamedTuple):
    value: str | tuple[str, ...]  # what a correction of the doubt's kind would hold
    said: str = ""  # under a tag, what is spoken

    def __str__(self) -> str:
        label = "/".join(self.value) if isinstance(self.value, tuple) else self.value
        return f"{label} ({self.said})" if self.said else label


class Doubt(NamedTuple):
    kind: str
    start: int
    end: int
    confidence: float  # that the first option, which is ours, is right
    options: tuple[Option, ...]
    setting: str  # two doubts with the same options in the same setting have the same answer


def chance(*leads: float) -> float:
    """The probability of a choice that leads its rivals by so many nats."""
    return 1 / (1 + sum(exp(min(-lead, 30)) for lead in leads))


def join_reading(syllables: Iterable[str]) -> str:
    """Kana need no spaces between them."""
    parts = list(syllables)
    return (" " if "".join(parts).isascii() else "").join(parts)
