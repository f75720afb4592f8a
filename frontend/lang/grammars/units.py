"""Units, angles and currencies, from a language's tables and its numbers."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

import pynini

from .numbers import Numbers
from .parts import (
    WORD,
    add,
    alt,
    digit,
    double_prime,
    drop,
    gap,
    many,
    mapping,
    one_of,
    only,
    opt,
    prime,
    read_sayings,
    say,
    seq,
    without,
)

_SQUARED_CHARACTERS = range(0x3371, 0x33E0)  # ㎏ ㎡ ㎧
_POWERS = (("²", "2", "^2"), ("³", "3", "^3"))


def units(tables: Path, powers: tuple[str, str], kind: str | None = None) -> pynini.Fst:
    """The units of one kind, with the characters that hold a whole symbol. `powers` go before squares and cubes.

    Kinds: a `length` has powers, a `size` fits in 30cm×40cm, a `per` may follow a slash, a `bound` needs a number.
    """
    names = dict(read_sayings(tables / "units.tsv", kind))
    for symbol, name in read_sayings(tables / "units.tsv", "length"):
        if symbol in names:
            names |= {
                symbol + mark: prefix + name for prefix, marks in zip(powers, _POWERS, strict=True) for mark in marks
            }
    for char in map(chr, _SQUARED_CHARACTERS):
        if name := names.get(unicodedata.normalize("NFKC", char).replace("∕", "/"), ""):
            names[char] = name
    return mapping(names.items())


def unbound(tables: Path, unit: pynini.Fst) -> pynini.Fst:
    """The units that may stand alone. Letters that are far more often a name or a word are units only after digits."""
    return without(unit, *(symbol for symbol, _ in read_sayings(tables / "units.tsv", "bound")))


def angle(numbers: Numbers, bearings: Mapping[str, str], link: str = "") -> pynini.Fst:
    """Degrees with minutes, or with a bearing, which is said first. `link` goes between a number and 分 or 秒."""
    sixtieths = seq(gap(), add(WORD), only(digit(1, 2), numbers.label(2)), opt(numbers.decimals))
    finer = seq(sixtieths, say(prime(), link + "分"), opt(sixtieths, say(double_prime(), link + "秒")))
    degrees = seq(numbers.number(3), say("°", numbers.words.degrees))
    placed = (seq(add(name + WORD), degrees, opt(finer), drop(mark)) for mark, name in bearings.items())
    return alt(seq(degrees, finer), *placed)


def currencies(tables: Path, kind: str) -> dict[str, pynini.Fst]:
    """Each currency's name, with a transducer that deletes any of its signs."""
    signs = defaultdict(list)
    for sign, name in read_sayings(tables / "currencies.tsv", kind):
        signs[name].append(sign)
    return {name: drop(one_of(written)) for name, written in signs.items()}


def price(amount: pynini.Fst, commas: str = ",") -> pynini.Fst:
    """The .00 of a price is silent."""
    whole = seq(many(alt(digit(), *commas), 1), drop(".00"))
    return alt(only(whole, amount), without(amount, whole))


def signed_sums(tables: Path, major: pynini.Fst, minor: pynini.Fst) -> Iterator[pynini.Fst]:
    """A sign in front is spoken last, which costs a copy of the amount: rarer currencies get a smaller one."""
    for kind, amount in (("major", major), ("minor", minor)):
        for name, sign in currencies(tables, kind).items():
            yield seq(sign, gap(), amount, opt(drop(name)), add(WORD + name))  # $5美元 names its currency once
