"""The English words and word order of the shared grammars for arithmetic."""

from pathlib import Path

import pynini

from frontend.lang.grammars.figures import SUPERSCRIPTS
from frontend.lang.grammars.formulas import power
from frontend.lang.grammars.latex import mathematics
from frontend.lang.grammars.numbers import Numbers, Wording
from frontend.lang.grammars.parts import (
    AS_WORD,
    alphabet,
    alt,
    digit,
    drop,
    gap,
    joined,
    letter,
    many,
    mapping,
    one_of,
    only,
    opt,
    read_sayings,
    say,
    seq,
    spaced,
    times,
    without,
)

from .abbreviations import listed_words
from .numerals import cardinal, decimals, digit_name, digits, integer, said, spelled, word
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
    """In LaTeX, thousands may also be grouped as 1{,}200."""
    value = integer(most)
    value = only(many(alt(digit(), ",", say("{,}", ",")), 1), value)
    return alt(value, without(digits(), value))


def _prose(tables: Path, character: pynini.Fst) -> pynini.Fst:
    """What only looks like a formula: A+ and, a word with a star or hyphen in it, is > 5, the 20° of 20°C, a price."""
    tight, sign = without(character, " "), one_of("+*")
    lopsided = alt(seq(tight, sign, " "), seq(" ", sign, tight))
    starred = alt(seq(letter(), letter(), "*", letter()), seq(letter(), "*", letter(), letter()))
    hyphenated = alt(seq(times(letter(), 3), "-", letter(), letter()), seq(letter(), letter(), "-", times(letter(), 3)))
    no_operand = alt(seq(listed_words(tables, "function"), " "), hyphenated, seq(many(letter(), 1, 3), " <", letter()))
    plain = many(without(character, "$", "\\"))
    bound = seq(many(letter(), 2, 3), " ", one_of("<>"), digit(), many(character))  # and <60
    # The scale or word after a price shows that its sign opens no LaTeX: US$5bn or A$8bn.
    after = alt("bn", "m ", " (", seq(" ", letter(), letter()))
    price = seq("$", digit(), many(alt(digit(), *".,")), after, many(character))
    return alt(
        seq(plain, alt(lopsided, starred), plain), seq(plain, "°"), bound, seq(no_operand, many(character)), price
    )


def _bound(tables: Path) -> pynini.Fst:
    """LaTeX that starts with a relation has its subject and verb before it: x is $\\geq 5$."""
    signs = read_sayings(tables / "latex.tsv") + read_sayings(tables / "operators.tsv")
    relation = mapping(((sign, spoken.removeprefix("is ")) for sign, spoken in signs if spoken[:3] == "is "), AS_WORD)
    value = seq(cardinal(3), opt(decimals()), opt(said(r"\%", "percent")))
    return seq(drop(seq(alt("$", r"\("), gap())), relation, gap(), value, drop(seq(gap(), alt("$", r"\)"))))


def build(tables: Path) -> pynini.Fst:
    numbers = _NumeratorFirst(digit_name(), decimals(), cardinal, _short_number, _any_digits, _WORDING)
    raised = power(tables, numbers)
    variable = spelled(one_of("knmNVE"))
    factor = alt(
        cardinal(1), seq(variable, opt(raised)), seq(cardinal(1), raised), seq(said("log", "log"), gap(), variable)
    )
    between = alt(gap(), spaced(alt(said("+", "plus"), said(one_of("*×·"), "times"))))
    growth = seq(spelled("O"), said("(", "of"), joined(factor, between), drop(")"))
    function = seq(spelled(one_of("fghP")), opt(alt(said(one_of("'′"), "prime"), said("''", "double prime"))))
    argument = seq(alt(cardinal(2), spelled(letter())), opt(spaced(said("|", "given")), spelled(letter())))
    call = seq(function, said("(", "of"), argument, drop(")"))
    factorial = seq(alt(cardinal(2), spelled("n")), said("!", "factorial"), gap(), said("=", "equals"))
    end = alt(said("0", "zero"), said("∞", "infinity"))
    limit = seq(spelled(one_of("hntx")), spaced(said(alt("→", "->"), "approaches")), end)
    superscript = only(many(one_of(SUPERSCRIPTS + "⁻"), 1), raised)
    shared = mathematics(tables, numbers)
    shared = without(shared, growth, call, _prose(tables, alphabet(shared)))
    return alt(growth, call, factorial, limit, superscript, _bound(tables), shared)
