"""The English words and word order of the shared grammars for arithmetic."""

from pathlib import Path

import pynini

from frontend.lang.grammars.figures import SUPERSCRIPTS
from frontend.lang.grammars.formulas import power
from frontend.lang.grammars.latex import mathematics
from frontend.lang.grammars.numbers import Numbers, Wording
from frontend.lang.grammars.parts import (
    alphabet,
    alt,
    digit,
    drop,
    gap,
    joined,
    letter,
    many,
    one_of,
    only,
    opt,
    seq,
    spaced,
    without,
)

from .numerals import cardinal, decimals, digit_name, digits, said, spelled, word
from .quantities import fraction

_WORDING = Wording(
    over="over",
    of="",
    squared="squared",
    cubed="cubed",
    raised="to the power of",
    power="",
    percent=("", " percent "),
    degrees=" degrees ",
    angle=" angle",
    root="square root of",
    times="times",
    divided="over",
    ratio="to",
    brackets=("open paren", "close paren"),
    absolute="in absolute value",
    ten="ten",
    negative="minus",
    infinity=" infinity ",
    limits=("from", "to"),
)


class _NumeratorFirst(Numbers):
    def fraction(self, numerator: int, denominator: pynini.Fst) -> pynini.Fst:
        named = only(seq(f"{numerator}/", denominator.copy().project("input")), fraction())
        over = seq(only(str(numerator), cardinal(2)), drop("/"), word(self.words.over), word(""), denominator)
        return alt(named, without(over, seq(str(numerator), "/", without(digit(1, 2), "0", "1", seq("0", digit())))))


def _short_number(most: int) -> pynini.Fst:
    """A formula holds many copies of this. One with a longer number is read a token at a time."""
    return seq(cardinal(min(most, 4)), opt(decimals()))


def _any_digits(most: int) -> pynini.Fst:
    return alt(cardinal(min(most, 3)), without(digits(), cardinal(min(most, 3))))


def _prose(character: pynini.Fst) -> pynini.Fst:
    """What only looks like a formula: A+ and, a word with a star in it, the 20° of 20°C, and a price."""
    tight, sign = without(character, " "), one_of("+*")
    lopsided = alt(seq(tight, sign, " "), seq(" ", sign, tight))
    starred = alt(seq(letter(), letter(), "*", letter()), seq(letter(), "*", letter(), letter()))
    plain = many(without(character, "$", "\\"))
    bound = seq(many(letter(), 2, 3), " ", one_of("<>"), digit(), many(character))  # and <60
    # The scale or word after a price shows that its sign opens no LaTeX: US$5bn or A$8bn.
    after = alt("bn", "m ", " (", seq(" ", letter(), letter()))
    price = seq("$", digit(), many(alt(digit(), *".,")), after, many(character))
    return alt(seq(plain, alt(lopsided, starred), plain), seq(plain, "°"), bound, price)


def build(tables: Path) -> pynini.Fst:
    numbers = _NumeratorFirst(digit_name(), decimals(), cardinal, _short_number, _any_digits, _WORDING)
    raised = power(tables, numbers)
    variable = spelled(one_of("knmNVE"))
    factor = alt(
        cardinal(1), seq(variable, opt(raised)), seq(cardinal(1), raised), seq(said("log", "log"), gap(), variable)
    )
    growth = seq(spelled("O"), said("(", "of"), joined(factor, alt(gap(), spaced(said("+", "plus")))), drop(")"))
    call = seq(spelled(one_of("fghP")), said("(", "of"), alt(cardinal(2), spelled(letter())), drop(")"))
    superscript = only(many(one_of(SUPERSCRIPTS + "⁻"), 1), raised)
    shared = mathematics(tables, numbers)
    return alt(growth, call, superscript, without(shared, growth, call, _prose(alphabet(shared))))
