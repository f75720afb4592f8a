"""Numbers with a unit or a percent sign."""

from collections.abc import Callable
from pathlib import Path

import pynini

from frontend.lang.grammars.figures import SUPERSCRIPTS, plain_digits
from frontend.lang.grammars.parts import (
    AS_WORD,
    Grammars,
    alt,
    between,
    digit,
    disfavoured,
    drop,
    gap,
    joined,
    many,
    mapping,
    one_of,
    only,
    opt,
    read_spellings,
    say,
    seq,
    spaced,
    without,
)

from .numerals import (
    by,
    cardinal,
    decimals,
    number,
    said,
    to,
    word,
)
from .quantities import amount, fraction, mixed_number, scales

SINGULAR, PLURAL = 1, 2  # columns of units.tsv


def unit_names(tables: Path, column: int, *kinds: str) -> pynini.Fst:
    rows = [row for row in read_spellings(tables / "units.tsv") if set(kinds) & set(row[3].split())]
    return mapping(((row[0].replace("_", " "), row[column] or row[SINGULAR]) for row in rows), AS_WORD)


def per(tables: Path) -> pynini.Fst:
    below = _powers(tables, SINGULAR, "unit", "tight", "rate", "letter")
    hundred = seq(only("100", cardinal(3)), gap(), unit_names(tables, PLURAL, "hundreds"))
    return seq(spaced(said("/", "per")), alt(below, hundred))


def _powers(tables: Path, column: int, *kinds: str) -> pynini.Fst:
    length = unit_names(tables, column, "length")
    square = alt(
        seq(word("square"), length, drop(one_of("²2"))), seq(said(seq("sq", opt("."), opt(" ")), "square"), length)
    )
    cubic = alt(seq(word("cubic"), length, drop(one_of("³3"))), seq(said(seq("cu", opt("."), " "), "cubic"), length))
    return alt(unit_names(tables, column, *kinds), square, cubic)


def _unit(tables: Path, column: int) -> pynini.Fst:
    """With the space before it. A tight unit takes none, since it is a word too: 5in, but not 5 in."""
    spacious = seq(gap(), _powers(tables, column, "unit"))
    return seq(alt(spacious, unit_names(tables, column, "tight", "letter")), many(per(tables), 0, 2)).optimize()


def counted(unit: Callable[[int], pynini.Fst]) -> pynini.Fst:
    one = said("1", "one")
    return alt(seq(one, unit(SINGULAR)), seq(without(amount(), "1"), unit(PLURAL)))


def _measure(tables: Path) -> pynini.Fst:
    part = alt(said(alt("1/2", "½"), "half"), disfavoured(seq(fraction(), word("of"))))
    simple = seq(gap(), unit_names(tables, SINGULAR, "unit", "portion"))
    vowel = seq(" ", alt(*"aeio", "hour"), many(one_of("abcdefghijklmnopqrstuvwxyz ")))
    with_vowel = only(simple, vowel)
    of_one = alt(seq(word("an"), with_vowel), seq(word("a"), without(simple, with_vowel)))
    feet = seq(
        alt(said("1", "one foot"), seq(only(between(2, 99), cardinal(2)), word("foot"))),
        drop(seq(one_of("'′"), opt(" "))),
        only(between(0, 11), cardinal(2)),
        opt(decimals()),
        opt(drop(alt('"', "″", "''"))),
    )
    whole = without(counted(lambda column: _unit(tables, column)), seq(digit(3, 4), "p"))  # 1080p
    lettered = seq(without(number(4), "1"), drop(" "), unit_names(tables, PLURAL, "apart"), opt(drop(".")))
    stones = seq(cardinal(2), gap(), said("st", "stone"), gap(), cardinal(2), gap(), said(alt("lb", "lbs"), "pounds"))
    often = seq(opt(cardinal(1), to()), cardinal(2), said(one_of("x×"), "times"))
    slashed = alt(
        seq(cardinal(3), said("/", "over"), cardinal(3), gap(), unit_names(tables, PLURAL, "pressure")),
        seq(cardinal(3), drop("/"), cardinal(3), gap(), unit_names(tables, PLURAL, "supply")),  # 50/60 Hz
    )
    rate = seq(alt(number(9), often), per(tables))
    return alt(whole, lettered, slashed, without(seq(part, of_one), slashed), feet, stones, rate)


def _scaled(tables: Path) -> pynini.Fst:
    """A number of several parts, and its unit: 93 million mi, 62K mi, 3 × 10^8 m/s, 14 ± 3 kg."""
    spread = seq(number(3), spaced(said("±", "plus or minus")), number(3))
    value = alt(seq(number(3), gap(), scales(tables, "word")), _scientific(), spread)
    return alt(
        seq(value, alt(seq(drop(" "), _powers(tables, PLURAL, "unit"), opt(per(tables))), per(tables))),
        seq(number(3), scales(tables, "short"), drop(" "), unit_names(tables, PLURAL, "hundreds")),
    )


def _scientific() -> pynini.Fst:
    raised = alt(seq(drop("^"), opt("-"), digit(1, 2)), seq(opt(say("⁻", "-")), plain_digits(SUPERSCRIPTS)))
    exponent = only(raised, seq(opt(said(one_of("-−"), "minus")), cardinal(2)))
    return seq(number(2), spaced(said(one_of("x×*"), "times")), said("10", "ten to the power of"), exponent)


def _sides(tables: Path) -> pynini.Fst:
    """9 x 13 in, and 12"W x 8"D."""
    length = seq(gap(), unit_names(tables, PLURAL, "length"))
    named = seq(number(3), opt(length), gap(), unit_names(tables, SINGULAR, "side"))
    return alt(seq(many(seq(number(4), opt(length), by()), 1, 2), number(4), length), joined(named, by(), 2))


def _packs(tables: Path, column: int) -> pynini.Fst:
    """2 x 400g, which has no sides."""
    return seq(cardinal(2), spaced(said(one_of("x×"), "times")), number(4), gap(), unit_names(tables, column, "packed"))


def _modifier(tables: Path) -> pynini.Fst:
    """A measure before its noun, whose unit is singular: a 10 km race, a 1/2-inch cube."""
    unit = alt(
        seq(opt(drop(one_of(" -"))), _powers(tables, SINGULAR, "unit")),
        seq(gap(), unit_names(tables, SINGULAR, "degree")),
        seq(drop(" "), without(unit_names(tables, SINGULAR, "apart"), "K")),
        unit_names(tables, SINGULAR, "tight", "letter"),
    )
    part = alt(said(alt("1/2", "½"), "half"), said(alt("1/4", "¼"), "quarter"), said(alt("3/4", "¾"), "three quarter"))
    part = alt(part, without(fraction(), part), mixed_number())
    return alt(
        without(seq(opt(number(3), to()), without(number(6), "1"), unit), seq(digit(3, 4), "p")),
        seq(part, opt(drop(one_of(" -"))), unit_names(tables, SINGULAR, "part")),
        _packs(tables, SINGULAR),
        seq(only(one_of(("9", "10", "14", "18", "22", "24")), cardinal(2)), unit_names(tables, SINGULAR, "purity")),
        seq(said("1-", "one"), unit_names(tables, SINGULAR, "part")),
        seq(number(2), by(), number(4), gap(), unit_names(tables, SINGULAR, "length")),
    )


def _temperature(tables: Path) -> pynini.Fst:
    def unit(column: int) -> pynini.Fst:
        return alt(seq(gap(), unit_names(tables, column, "degree")), unit_names(tables, column, "scale"))

    minutes = seq(cardinal(2) | only(seq("0", digit()), seq(drop("0"), cardinal(1))), opt(decimals()))
    angle = seq(
        number(3),
        said("°", "degrees"),
        opt(gap(), minutes, said(one_of("'′"), "minutes"), opt(gap(), minutes, said(one_of('"″'), "seconds"))),
        opt(gap(), unit_names(tables, SINGULAR, "bearing")),
    )
    return alt(counted(unit), disfavoured(angle))


def build(tables: Path) -> Grammars:
    percent = seq(gap(), unit_names(tables, SINGULAR, "percent"))
    share = alt(amount(), fraction(), seq(number(3), drop("%"), to(), number(3)))
    each = seq(said("per ", "per"), _powers(tables, SINGULAR, "unit"))
    measure = alt(_measure(tables), _scaled(tables), _sides(tables), _packs(tables, PLURAL), each)
    dated = seq(alt("19", "20"), digit(2), " ", one_of("AJK"), opt("."))  # a year, and an article or an initial
    return {
        "MEASURE": without(measure, dated),
        "TEMP": _temperature(tables),
        "PRCT": seq(share, percent),
        "MODIFIER": without(_modifier(tables), dated),
    }
