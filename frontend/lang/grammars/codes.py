"""Codes and names made of letters and digits, for languages that set them off from their own script."""

import pynini

from .figures import SUBSCRIPTS
from .parts import PAUSE, WORD, add, alt, alternating, digit, joined, letter, many, one_of, only, opt, say, seq, without

HYPHENS = "-‐‑"


def _without_digits() -> pynini.Fst:
    return many(alt(letter(), *HYPHENS))


def identifier(digits: pynini.Fst, date: pynini.Fst) -> pynini.Fst:
    """Letters and runs of `digits` in turn, with a pause at each hyphen."""
    block = alternating(digits, many(letter(), 1), add(WORD))
    # Two full forms joined by a dash are a range, which is three spans: 5V-12V, A1-A5, two dates.
    amount, name = digit(1, 5), many(letter(), 1, 4)
    ranges = alt(
        seq(amount, name, "-", amount, opt(name)),
        seq(opt(letter()), digit(1, 2), "-", letter(), opt(digit(1, 2))),
        seq(date, "-", date),
    )
    return without(joined(block, say(one_of(HYPHENS), PAUSE)), _without_digits(), ranges)


def model_name(numeral: pynini.Fst) -> pynini.Fst:
    """Letters and numbers in turn, with at least one of each. Its hyphens are silent."""
    word, hyphen = many(letter(), 1), say(one_of(HYPHENS), WORD)
    block = alternating(numeral, word, add(WORD))
    # A hyphen after a number may mark a range (10kg-20kg, A1-A5), unless a name of some length came first.
    anything = many(alt(letter(), digit(), *SUBSCRIPTS, ".", *HYPHENS))
    named = only(seq(many(letter(), 3), anything), joined(block, hyphen))
    return without(alt(block, named, seq(word, hyphen, block)), _without_digits(), numeral)


def international(plus: str, digits: pynini.Fst, separator: pynini.Fst) -> pynini.Fst:
    """A telephone number with its country code, in the groups that it is written in."""
    enough = seq("+", many(seq(digit(), opt(one_of(" -"))), 8, 14), digit())
    return only(enough, seq(say("+", plus), joined(digits, separator)))
