"""Building blocks of the grammars: literals, combinators and tables. A plain string stands for itself."""

import string
from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import TypeAlias

import pynini

from frontend.core.files import read_cells

Part: TypeAlias = pynini.Fst | str
Grammars = dict[str, pynini.Fst]

# Markers in the spoken text.
WORD = " "
PAUSE = ","
AS_WORD = WORD + "{}" + WORD


def _fst(part: Part) -> pynini.Fst:
    return pynini.accep(pynini.escape(part), token_type="utf8") if isinstance(part, str) else part


def seq(*parts: Part) -> pynini.Fst:
    return reduce(pynini.concat, map(_fst, parts))


def alt(*parts: Part) -> pynini.Fst:
    return pynini.union(*map(_fst, parts)).optimize()


def one_of(choices: Iterable[str]) -> pynini.Fst:
    """Any one character of a string, or any one string of a list."""
    return alt(*choices)


def opt(*parts: Part) -> pynini.Fst:
    return seq(*parts).ques


def many(part: Part, least: int = 0, most: int = 0) -> pynini.Fst:
    """Repetition, without an upper limit when `most` is 0."""
    return pynini.closure(_fst(part), least, most).optimize()


def times(part: Part, count: int) -> pynini.Fst:
    return seq("", *[part] * count)


def add(spoken: str) -> pynini.Fst:
    return pynini.cross(_fst(""), _fst(spoken))


def drop(written: Part) -> pynini.Fst:
    return pynini.cross(_fst(written), _fst(""))


def say(written: Part, spoken: str) -> pynini.Fst:
    """Read all of `written` before speaking, so that spellings share their prefixes and the search stays narrow."""
    if isinstance(written, str) and len(written) == 1:
        return pynini.cross(_fst(written), _fst(spoken))
    return seq(drop(written), add(spoken))


def mapping(pairs: Iterable[tuple[str, str]], shape: str = "{}") -> pynini.Fst:
    """A table of (written, spoken) pairs, each reading set into `shape`."""
    return alt(*(say(written, shape.format(spoken)) for written, spoken in pairs))


def joined(item: Part, separator: Part, least: int = 1) -> pynini.Fst:
    return seq(item, many(seq(separator, item), least - 1)).optimize()


def alternating(first: Part, second: Part, between: Part = "") -> pynini.Fst:
    """One or more items, never two of a kind together, so that a run of digits or letters is not cut in two."""
    orders = ((first, second), (second, first))
    return alt(*(seq(joined(a, seq(between, b, between)), opt(between, b)) for a, b in orders))


def spaced(part: Part) -> pynini.Fst:
    """With a space on both sides or on neither: `3 -2` and `1: 2` are two things, not one."""
    return alt(part, seq(drop(" "), part, drop(" ")))


def disfavoured(part: Part, cost: float = 1) -> pynini.Fst:
    return seq(pynini.accep("", weight=cost), part)


def inputs(part: Part) -> pynini.Fst:
    return pynini.arcmap(pynini.project(_fst(part), "input"), map_type="rmweight").optimize()


def only(written: Part, grammar: Part) -> pynini.Fst:
    """Feed `written`, an acceptor or a rewriting, to the grammar."""
    return pynini.compose(_fst(written).copy().optimize().arcsort("olabel"), _fst(grammar)).optimize()


def without(grammar: Part, *excluded: Part) -> pynini.Fst:
    return only(pynini.difference(inputs(grammar), inputs(alt(*excluded))), grammar)


def alphabet(grammar: pynini.Fst) -> pynini.Fst:
    """Any one character that the grammar reads."""
    labels = {arc.ilabel for state in grammar.states() for arc in grammar.arcs(state)}
    return one_of(map(chr, sorted(labels - {0})))


def between(low: int, high: int, width: int = 0) -> pynini.Fst:
    """The integers from `low` to `high`, padded with zeros to `width`."""
    return one_of(str(value).zfill(width) for value in range(low, high + 1))


def read_spellings(path: Path) -> list[list[str]]:
    """The rows under a TSV file's header: one for each of the space-separated spellings in the first column."""
    header, *rows = read_cells(path)
    padded = (row + [""] * (len(header) - len(row)) for row in rows)
    return [[written, *rest] for spellings, *rest in padded for written in spellings.split(" ")]


def read_sayings(path: Path, kind: str | None = None) -> list[tuple[str, str]]:
    """(written, spoken) from a table; with `kind`, only from rows whose third column names it."""
    return [(row[0], row[1]) for row in read_spellings(path) if kind is None or kind in row[2].split()]


def digit(least: int = 1, most: int = 0) -> pynini.Fst:
    """An acceptor of `least` to `most` digits, or of exactly `least`."""
    return many(one_of(string.digits), least, most or least)


def letter() -> pynini.Fst:
    return one_of(string.ascii_letters)


def gap() -> pynini.Fst:
    return opt(drop(" "))


def dash() -> pynini.Fst:
    """The dash or tilde inside a range."""
    return spaced(drop(alt(*"-–—~〜−", "--", "——")))


def prime() -> pynini.Fst:
    """The mark of minutes or feet, as it is typed."""
    return one_of("′'’")


def double_prime() -> pynini.Fst:
    return alt(*'″"”', "''")
