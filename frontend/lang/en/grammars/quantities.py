"""Plain numbers, ordinals, fractions, and pairs of numbers: ranges, scores and ratios."""

from functools import cache
from pathlib import Path

import pynini

from frontend.lang.grammars.figures import ROMAN_CHARACTERS, list_numbers, roman, vulgar_fractions
from frontend.lang.grammars.parts import (
    AS_WORD,
    PAUSE,
    Grammars,
    add,
    alt,
    between,
    digit,
    disfavoured,
    drop,
    gap,
    inputs,
    joined,
    many,
    mapping,
    one_of,
    only,
    opt,
    read_sayings,
    say,
    seq,
    spaced,
    without,
)

from .numerals import (
    by,
    cardinal,
    decimals,
    digits,
    integer,
    label,
    names,
    number,
    ordinal,
    otherwise_grouped,
    plural,
    said,
    spelled,
    suffixed,
    to,
    word,
)


def scales(tables: Path, kind: str) -> pynini.Fst:
    return mapping(read_sayings(tables / "scales.tsv", kind), AS_WORD)


@cache
def _denominators() -> tuple[pynini.Fst, pynini.Fst]:
    """After 1, and after more."""
    regular = ordinal(only(alt("3", between(5, 99), "128", "125", "250", "500"), cardinal(3)))
    regular = alt(regular, *(said(str(value), names()[value][1]) for value in (100, 1000)))
    one = alt(said("2", "half"), said("4", "quarter"), regular)
    return one, alt(said("2", "halves"), said("4", "quarters"), seq(regular, add("s")))


@cache
def fraction(mixed: bool = False) -> pynini.Fst:
    """With `mixed`, as it is said after a whole number: and a half."""
    one, more = _denominators()
    first = seq(said("1", "one"), drop("/"), one)
    if mixed:
        first = alt(seq(said("1/", "a"), only(one_of("23456"), one)), disfavoured(first))
    slashed = alt(first, seq(without(cardinal(2), "0", "1"), drop("/"), more))
    return alt(slashed, only(vulgar_fractions(), slashed))


@cache
def mixed_number() -> pynini.Fst:
    vulgar = only(vulgar_fractions(), fraction(True))
    usual = only(seq(digit(1, 2), "/", one_of(["2", "3", "4", "5", "6", "8", "16", "32", "64"])), fraction(True))
    return seq(cardinal(3), word("and"), alt(seq(gap(), vulgar), seq(drop(one_of(" -")), usual)))


@cache
def amount() -> pynini.Fst:
    """What may stand before a unit, other than a fraction: a number or a range."""
    short = alt(number(6), mixed_number())
    return alt(number(9), mixed_number(), seq(alt(short, only(seq(digit(), "/", digit()), fraction())), to(), short))


def _fraction_range() -> pynini.Fst:
    part = alt(only(alt(seq(digit(), "/", digit()), inputs(vulgar_fractions())), fraction()), mixed_number())
    return without(alt(seq(part, to(), alt(part, cardinal(2))), seq(cardinal(1), to(), part)), mixed_number())


def _top_heavy() -> pynini.Fst:
    """Pairs such as 80/20, whose first number is too large for a mark or a fraction."""
    pairs = (((100, 999), (0, 99)), ((11, 99), (0, 10)), ((30, 99), (11, 29)))
    return alt(*(seq(between(*top), "/", between(*bottom)) for top, bottom in pairs))


def _ratio() -> pynini.Fst:
    # Only a few ratios look like a time of day.
    clock = seq(between(0, 24), ":", one_of("012345"), digit(), opt(one_of(":."), digit(1, 3)))
    clock = without(alt(clock, seq("0", clock)), seq("1:", one_of("12345"), digit()), "9:16", "16:10", "10:10")
    ratio = without(seq(number(3), many(seq(drop(":"), word("to"), number(9)), 1, 3)), clock)
    mark = without(seq(number(4), said("/", "out of"), integer(4), opt(drop(".0"))), without(_top_heavy(), "11/10"))
    side = alt(number(3), only(digit(4), label()))
    return alt(ratio, mark, seq(side, many(seq(by(), side), 1, 2)))


def _plural() -> pynini.Fst:
    powers = mapping(
        ((form.format(10**power), names()[10**power][0] + "s") for power in (2, 3) for form in ("{}", "{:,}")), AS_WORD
    )
    counts = plural(alt(cardinal(2), only(digit(3, 4), label())))
    return seq(alt(powers, without(counts, powers)), drop(seq(opt("'"), "s")))


def build(tables: Path) -> Grammars:
    more = said("+", "plus")
    scaled = seq(amount(), alt(scales(tables, "short"), seq(gap(), scales(tables, "clipped"))), opt(more))
    spaced_out = only(seq(digit(1, 3), opt(drop(" "), digit(3)), drop(" "), "000"), cardinal(9))
    times = seq(opt(number(3), to()), number(6), said(one_of("xX×"), "times"))
    numeral = without(roman(cardinal(4), "IVXL"), "i", "v", "x")
    regnal = only(alt(many(one_of("IVX"), 1), one_of(map(chr, ROMAN_CHARACTERS))), numeral)
    numbered = seq(said(alt(seq(one_of("#№"), gap()), seq("No.", gap()), "no."), "number"), cardinal(3))
    small = cardinal(3)
    score = seq(small, spaced(drop(one_of("-–"))), word("to"), small)
    part = alt(label(), seq(cardinal(3), decimals()))
    verses = seq(small, drop(":"), label(), opt(to(), small))
    listed = seq(cardinal(4), many(seq(drop(","), add(PAUSE), cardinal(4)), 1))
    odds = seq(without(small, "0"), said("/", "to"), only(between(1, 11), small))
    tally = seq(without(small, between(0, 31)), said("/", "for"), only(between(0, 9), small))  # 245/6 in cricket
    caliber = seq(drop("."), only(digit(2, 3), label()))  # and a batting average
    improper = without(_top_heavy(), seq(digit(2), "/", digit()))  # but 22/7 is a fraction
    part_of_one = seq(without(fraction(), improper), opt(drop(alt("th", "ths", "rd", "rds"))))
    rewritten = alt(only(list_numbers(), cardinal(2)), only(otherwise_grouped(), number(9)))
    return {
        "NUM": alt(seq(number(), opt(more)), scaled, times, spaced_out, rewritten, numbered),
        "NORD": alt(suffixed(), seq(word("the"), ordinal(regnal))),
        "ROMAN": alt(numeral, say("(i)", "(one)"), seq(only(many(one_of("IV"), 2), numeral), spelled(one_of("abcAB")))),
        "NDIG": alt(without(digits(), seq("0", digit())), only(seq("0", digit()), digits(zero="oh"))),
        "FRACTION": alt(part_of_one, mixed_number()),
        "RANGE": alt(seq(number(9), to(), number(9)), seq(suffixed(3), to(), suffixed(3)), _fraction_range()),
        "SCORE": alt(score, odds),
        "RECORD": alt(seq(small, drop(one_of("-–")), word("and"), alt(said("0", "oh"), without(small, "0"))), tally),
        "RATIO": _ratio(),
        "APART": alt(joined(part, drop("/"), 2), joined(label(), drop(one_of("-–")), 2), verses, listed, caliber),
        "PLURAL": _plural(),
    }
