"""What the shared grammars need to know of a language: how it reads numbers, and its words for arithmetic."""

from collections.abc import Callable
from dataclasses import dataclass

import pynini

from .figures import vulgar_fractions
from .parts import add, alt, between, drop, gap, only, say, seq, without


@dataclass(frozen=True)
class Wording:
    """The words that formulas need besides those in tables. Each may hold word marks."""

    over: str  # between a denominator and its numerator
    of: str  # before any power
    squared: str
    cubed: str
    power: str  # after any other exponent
    percent: tuple[str, str]  # before and after the number
    degrees: str
    angle: str
    root: str
    times: str
    divided: str
    ratio: str
    brackets: tuple[str, str]
    absolute: str
    ten: str
    negative: str
    infinity: str
    limits: tuple[str, str]  # before the lower and the upper limit of a sum
    raised: str = ""  # before an exponent that has no word of its own


@dataclass(frozen=True)
class Numbers:
    """For a language that says a denominator first. Each function takes the most digits to read by value."""

    digit: pynini.Fst
    decimals: pynini.Fst  # the point and what follows it
    cardinal: Callable[[int], pynini.Fst]
    number: Callable[[int], pynini.Fst]  # an integer or a decimal
    label: Callable[[int], pynini.Fst]  # any run of digits
    words: Wording

    def fraction(self, numerator: int, denominator: pynini.Fst) -> pynini.Fst:
        """The denominator is spoken first, so each numerator needs a copy of it: keep both few."""
        spoken = only(str(numerator), self.cardinal(2)).project("output")
        return seq(drop(f"{numerator}/"), denominator, add(self.words.over), pynini.cross("", spoken))

    def proper_fraction(self, largest: int) -> pynini.Fst:
        return alt(
            *(self.fraction(top, only(between(top + 1, largest), self.cardinal(2))) for top in range(1, largest))
        )

    def vulgar_fraction(self) -> pynini.Fst:
        return only(vulgar_fractions(), self.proper_fraction(10))

    def fractions(self, large: pynini.Fst, thousand: str, plus: str) -> pynini.Fst:
        """Numerators below 100, and mixed numbers, with `plus` inside. Only 1 may have a `large` denominator."""
        small = alt(without(self.cardinal(3), "0"), say("1000", thousand))
        slashed = (self.fraction(top, without(large, "0") if top == 1 else small) for top in range(100))
        part = alt(seq(drop(" "), self.proper_fraction(8)), seq(gap(), self.vulgar_fraction()))
        return alt(*slashed, self.vulgar_fraction(), seq(self.cardinal(2), add(plus), part))
