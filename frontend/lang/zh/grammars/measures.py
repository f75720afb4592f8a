"""Numbers with units: measures, temperatures, money, and ranges of all of them."""

from pathlib import Path

import pynini

from frontend.lang.grammars.dates import year_dot_month
from frontend.lang.grammars.figures import SUPERSCRIPTS
from frontend.lang.grammars.formulas import power
from frontend.lang.grammars.parts import (
    WORD,
    Grammars,
    add,
    alphabet,
    alt,
    between,
    dash,
    digit,
    double_prime,
    drop,
    gap,
    joined,
    many,
    mapping,
    one_of,
    only,
    opt,
    prime,
    read_sayings,
    say,
    seq,
    spaced,
    without,
)
from frontend.lang.grammars.units import angle, currencies, price, signed_sums, unbound, units

from .codes import clothing_sizes
from .numerals import NUMBERS, TWO, number, shifted, thousands
from .quantities import PARTS_PER

_POWERS = ("平方", "立方")
_BEARINGS = {"N": "北纬", "S": "南纬", "E": "东经", "W": "西经"}


def _compound_unit(tables: Path) -> pynini.Fst:
    below = units(tables, _POWERS, "per")
    product = seq(drop("("), joined(below, say(one_of("·⋅*"), WORD), 2), drop(")"))
    rates = seq(say("/", WORD + "每"), alt(seq(opt(say("100", "百")), below), product))
    simple = units(tables, _POWERS)
    return alt(simple, without(seq(simple, many(rates, 1)), simple))


def _height() -> pynini.Fst:
    """5'10" may as well be a time, which the classifier decides."""
    feet = seq(only(between(4, 7), number(1)), say(prime(), f"英尺{WORD}"))
    return seq(feet, only(between(0, 11), number(2)), say(double_prime(), "英寸"))


def _measure(tables: Path, unit: pynini.Fst) -> pynini.Fst:
    size = seq(number(5), opt(gap(), add(WORD), units(tables, _POWERS, "size")))
    dimensions = joined(size, spaced(say(one_of("xX×*"), f"{WORD}乘{WORD}")), 2)
    measure = seq(number(9, "两", commas=True), gap(), add(WORD), unit)
    magnitude = seq(
        opt(number(2), spaced(say(one_of("x×*"), f"{WORD}乘{WORD}"))), say("10", "十"), power(tables, NUMBERS)
    )
    count_per = seq(say("/", "每"), units(tables, _POWERS, "per"))  # 4×10⁹/L
    numeric = only(seq(many(alphabet(magnitude)), alt(digit(), *SUPERSCRIPTS)), magnitude)
    scientific = seq(numeric, gap(), alt(unit, count_per))
    per = only(seq("/", alt(many(alphabet(unit), 2), "㎡", "㎏", "L")), count_per)  # 3万/㎡, but not the /s of a path
    shutter = seq(NUMBERS.fraction(1, number(4)), say("s", WORD + "秒"))  # 1/125s
    special = alt(scientific, per, shutter, angle(NUMBERS, _BEARINGS), _height())
    return alt(measure, without(dimensions, measure), special, without(unbound(tables, unit), clothing_sizes()))


def _price(digits: int) -> pynini.Fst:
    return price(number(digits, "两", commas=True))


def _millions() -> pynini.Fst:
    """A count of millions, said in 万 up to 99 and in 亿 up to 999."""
    nonzero = one_of("123456789")
    places = alt(seq(nonzero, drop("0")), seq(digit(), nonzero), seq(digit(2), drop("."), digit(1, 2)))
    hundreds = only(seq(nonzero, alt(drop("00"), seq(add("."), places))), number(1, "两"))
    fewer = only(seq(digit(1, 2), opt(".", digit(1, 5))), shifted(2))
    return alt(seq(fewer, add("万")), seq(hundreds, add("亿")))


def _money(tables: Path) -> pynini.Fst:
    scale = seq(gap(), mapping(read_sayings(tables / "scales.tsv")))
    roughly = one_of("多余")
    by_value = (
        seq(_millions(), gap(), drop(one_of(["M", "m", "mn", "million"]))),
        seq(shifted(1), gap(), say(one_of(["B", "b", "bn", "billion"]), "亿")),
    )
    rough_scale = alt(roughly, seq(roughly, scale), seq(scale, opt(roughly)))
    major = alt(seq(_price(13), opt(rough_scale)), thousands(), *by_value)
    minor = seq(_price(9), opt(rough_scale))
    names = mapping(read_sayings(tables / "currencies.tsv"), WORD + "{}")
    after = seq(_price(9), gap(), names)
    bare = only(seq(many(alt(digit(), ","), 1), ".00"), _price(9))  # before 元
    return alt(*signed_sums(tables, major, minor), after, bare, names)


def _range(tables: Path, unit: pynini.Fst, degrees: pynini.Fst) -> pynini.Fst:
    to = seq(dash(), add(f"{WORD}到{WORD}"))

    def both(end: pynini.Fst) -> pynini.Fst:
        return seq(end, to, end).optimize()

    bare = without(both(number(8, TWO, commas=True)), both(year_dot_month()))
    short = both(number(4, "两"))
    longer = both(number(6, "两", commas=True))
    prices = (
        seq(sign, gap(), longer, opt(one_of("万亿")), add(WORD + name))
        for name, sign in currencies(tables, "major").items()
    )
    measured = seq(longer, gap(), add(WORD), alt(unit, without(degrees, unit)))
    forecast = seq(number(2), say("/", f"{WORD}到{WORD}"), opt(say("-", "零下" + WORD)), number(2), add(WORD), degrees)
    scaled = alt(seq(shifted(3), to, thousands()), seq(short, say("w", "万")))
    shares = (seq(add(name + WORD), both(number(3)), gap(), drop(sign)) for sign, name in PARTS_PER)
    return alt(bare, scaled, without(measured, scaled), forecast, *shares, *prices)


def build(tables: Path) -> Grammars:
    unit = _compound_unit(tables)
    degrees = mapping(read_sayings(tables / "temperatures.tsv"))
    return {
        "MEASURE": _measure(tables, unit),
        "TEMP": alt(seq(number(8, "两"), gap(), add(WORD), degrees), degrees),
        "MONEY": _money(tables),
        "RANGE": _range(tables, unit, degrees),
    }
