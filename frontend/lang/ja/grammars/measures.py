"""Numbers with units: measures, temperatures, money, and ranges of all of them."""

import string
from pathlib import Path

import pynini

from frontend.lang.grammars.dates import bounded, year_dot_month
from frontend.lang.grammars.parts import (
    AS_WORD,
    WORD,
    Grammars,
    add,
    alt,
    dash,
    digit,
    drop,
    gap,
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
from frontend.lang.grammars.units import angle, currencies, price, signed_sums, unbound, units

from .numerals import COMMAS, MYRIADS, NUMBERS, OF, TO, amount, cardinal, counted_range, magnitude, number, rough
from .quantities import PARTS_PER

_POWERS = ("平方" + WORD, "立方" + WORD)
_BEARINGS = {"N": "北緯", "S": "南緯", "E": "東経", "W": "西経"}
_NATIVE_COUNTS = {"日": 10, "日間": 10, "人": 1, "人前": 1}  # the highest number whose range needs the counter twice
_SCREENS = ("360p", "480p", "720p", "1080p", "1440p", "2160p")


def _compound_unit(tables: Path) -> pynini.Fst:
    simple, timed = units(tables, _POWERS), mapping(read_sayings(tables / "rates.tsv"), WORD + "{}")
    below = units(tables, _POWERS, "per")
    per = without(seq(say("/", AS_WORD.format("パー")), opt(say("100", "百" + WORD)), below), timed)
    return alt(simple, without(seq(simple, many(alt(timed, per), 1)), simple))


def _measure(tables: Path, unit: pynini.Fst) -> pynini.Fst:
    size = seq(number(5, commas=True), opt(gap(), add(WORD), units(tables, _POWERS, "size")))
    dimensions = joined(size, spaced(say(one_of("xX×*"), AS_WORD.format("かける"))), 2)
    # 4K and 1080p are screens, and 2B is a pencil.
    measure = without(seq(amount(9), gap(), add(WORD), unit), seq(digit(), one_of("KB")), *_SCREENS)
    pressure = seq(cardinal(3), say("/", OF), cardinal(3), gap(), add(WORD), only("mmHg", unit))
    basement = seq(say("B", "地下" + WORD), cardinal(1), say("F", WORD + "階"))
    numbered = joined(cardinal(4), seq(dash(), add(TO)))
    pages = seq(drop(one_of(["p.", "pp.", "P."])), gap(), numbered, add(WORD + "ページ"))
    volts = seq(number(3), opt(add(WORD), only("V", unit)))
    supply = seq(one_of(["AC", "DC"]), gap(), add(WORD), joined(volts, seq(dash(), add(TO))))
    return alt(
        measure,
        magnitude(),
        basement,
        pages,
        supply,
        without(dimensions, measure),
        pressure,
        angle(NUMBERS, _BEARINGS, WORD),
        without(unbound(tables, unit), "P/L"),
    )


def _money(tables: Path) -> pynini.Fst:
    scale = seq(gap(), mapping(read_sayings(tables / "scales.tsv"), WORD + "{}"))
    major = alt(price(amount(12), COMMAS), seq(number(3), scale))
    minor = seq(price(number(8, commas=True), COMMAS), opt(add(WORD), one_of(MYRIADS)))
    # Shift_JIS has the yen sign where ASCII has the backslash.
    figures = seq(digit(), alt(digit(), *COMMAS), many(alt(digit(), *COMMAS)))
    backslash = seq(drop("\\"), only(figures, number(9, commas=True)), add(WORD + "円"))
    names = mapping(read_sayings(tables / "currencies.tsv"), WORD + "{}")
    return alt(*signed_sums(tables, major, minor), backslash, seq(price(amount(9), COMMAS), gap(), names), names)


def _range(tables: Path, unit: pynini.Fst) -> pynini.Fst:
    def both(end: pynini.Fst) -> pynini.Fst:
        return seq(end, dash(), add(TO), end).optimize()

    bare = without(both(amount(7)), both(year_dot_month()))
    prices = (
        seq(sign, gap(), both(number(7, commas=True)), add(WORD + name))
        for name, sign in currencies(tables, "major").items()
    )
    measured = seq(both(number(6, commas=True)), gap(), add(WORD), alt(unit, mapping(PARTS_PER)))
    # し, しち and く need their 月 to be heard.
    months = seq(
        only(one_of("479"), cardinal(1)), dash(), add(WORD + "月" + TO), bounded(1, 12, cardinal(2)), add(WORD), "月"
    )
    native = (
        counted_range(bounded(1, most, cardinal(2)), cardinal(2), counter) for counter, most in _NATIVE_COUNTS.items()
    )
    return alt(bare, months, *native, measured, *prices, rough(string.digits, "、" + COMMAS))


def build(tables: Path) -> Grammars:
    unit = _compound_unit(tables)
    degrees = mapping(read_sayings(tables / "temperatures.tsv"))
    fahrenheit = seq(add("華氏" + WORD), number(4), gap(), say(one_of(["℉", "°F", "ºF"]), WORD + "度"))
    return {
        "MEASURE": _measure(tables, unit),
        "TEMP": alt(seq(amount(8), gap(), add(WORD), degrees), fahrenheit, degrees),
        "MONEY": _money(tables),
        "RANGE": _range(tables, alt(unit, without(degrees, unit))),
    }
