"""Names made of letters and numbers, whose numbers are said in Japanese (A4, 2LDK) or in English (F1, 3D)."""

import string
from pathlib import Path

import pynini

from frontend.lang.grammars.codes import model_name
from frontend.lang.grammars.figures import SUBSCRIPTS, plain_digits, roman
from frontend.lang.grammars.parts import (
    PAUSE,
    WORD,
    Grammars,
    add,
    alt,
    between,
    digit,
    drop,
    gap,
    inputs,
    joined,
    mapping,
    one_of,
    only,
    read_sayings,
    say,
    seq,
    without,
)

from . import algebra
from .numerals import cardinal, decimals, digit_group, label, magnitude


def _english(tables: Path) -> pynini.Fst:
    """The English numbers from 0 to 99, in katakana."""
    simple = mapping(read_sayings(tables / "english.tsv", "cardinal"))
    tens = only(seq(one_of("23456789"), add("0")), simple)
    return alt(simple, seq(tens, add(WORD), only(between(1, 9), simple)))


def build(tables: Path) -> Grammars:
    english = _english(tables)
    index = only(plain_digits(SUBSCRIPTS), english)  # CO₂
    ordinal = without(cardinal(3), "0")
    suffix = drop(one_of(["st", "nd", "rd", "th"]))
    ranked = seq(mapping(read_sayings(tables / "english.tsv", "ordinal")), suffix)
    ranks = alt(ranked, without(seq(ordinal, suffix), ranked))
    foreign = model_name(alt(english, index))
    standard = seq(one_of(string.ascii_uppercase), say(".", WORD), only(digit(2, 3), digit_group()))  # H.264
    native = alt(model_name(alt(only(digit(1, 4), label(4)), seq(cardinal(3), decimals()))), standard)
    releases = seq("Windows", gap(), add(WORD), joined(english, say("/", PAUSE), 2))  # no fraction or date
    return {
        "MODEL": without(native, ranks),
        "ENGLISH": alt(english, only(roman(digit(1, 2)), english), ranks, without(foreign, ranks), releases),
    }


def settle(grammars: Grammars, tables: Path) -> Grammars:
    """Leaves each well-known name only the tag that names.tsv gives it. x-1, 1h30m and M7.3 are no names."""
    known = read_sayings(tables / "names.tsv")
    rivals = ("MODEL", "ENGLISH", "NIDE")
    unnamed = inputs(alt(algebra.difference(), grammars["DURATION"], magnitude()))
    return grammars | {
        tag: without(grammars[tag], unnamed, *(name for name, own in known if own != tag)) for tag in rivals
    }
