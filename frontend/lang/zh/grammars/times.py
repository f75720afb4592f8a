"""Dates, years, clock times and durations."""

from functools import cache

import pynini

from frontend.lang.grammars.dates import bounded, half_of_day, minutes_and_seconds, month_day, written_year
from frontend.lang.grammars.parts import (
    WORD,
    Grammars,
    Part,
    add,
    alt,
    between,
    dash,
    digit,
    double_prime,
    drop,
    gap,
    many,
    one_of,
    only,
    opt,
    prime,
    say,
    seq,
    without,
)

from .numerals import cardinal, digit_name, digit_string, number

_DAY_PARTS = (  # name, first hour, last hour, suffix
    ("凌晨", 12, 12, "am"),
    ("凌晨", 1, 5, "am"),
    ("上午", 6, 11, "am"),
    ("中午", 12, 12, "pm"),
    ("下午", 1, 6, "pm"),
    ("晚上", 7, 11, "pm"),
)


@cache
def _count(low: int, high: int, two: str = "二") -> pynini.Fst:
    return bounded(low, high, cardinal(2, two))


def _year() -> pynini.Fst:
    return seq(only(written_year(), digit_string()), add("年" + WORD))


def _month_day(separator: str, padded: bool = False, day_first: bool = False) -> pynini.Fst:
    return month_day(cardinal(2), separator, padded, day_first)


def full_date() -> pynini.Fst:
    return alt(*(seq(_year(), drop(separator), _month_day(separator)) for separator in "-/."))


def _date() -> pynini.Fst:
    year_month = seq(_year(), drop(one_of("-/.")), _count(1, 12), add("月"))
    # A year written last is spoken last: moving it would take a copy of the grammar for every year.
    month_first, day_first = (
        alt(*(seq(_month_day(separator, day_first=order), say(separator, WORD), _year()) for separator in "-/."))
        for order in (False, True)
    )
    to = seq(dash(), add(f"{WORD}到{WORD}"))
    return alt(
        full_date(),
        seq(_year(), _month_day("", padded=True)),
        year_month,
        seq(only(between(1, 12, 2), _count(1, 12)), add("月"), say("/", WORD), _year()),
        *map(_month_day, "-/."),
        month_first,
        without(day_first, month_first),
        seq(opt(_year(), drop(".")), _month_day("."), to, _month_day(".")),  # else it could only be a range of decimals
        _count(1, 31),
    )


def _years(reading: pynini.Fst) -> tuple[pynini.Fst, pynini.Fst]:
    """One year, and a span of years."""
    short, early = only(digit(2), reading), only(between(100, 999), reading)
    full = only(seq(one_of("12"), digit(3)), reading)
    to = add(f"{WORD}到{WORD}")
    span = alt(
        seq(alt(full, early), dash(), to, alt(full, early)),
        seq(short, dash(), to, early),
        seq(alt(full, short), alt(dash(), drop("/")), to, short),
        seq(full, drop("/"), to, full),
    )
    first = alt(only(seq(one_of("12"), digit(2), "0"), reading), only(seq(one_of("56789"), "0"), cardinal(2)))
    decade = seq(first, say(alt("s", "'s"), WORD + "年代"))
    return alt(short, early, only(between(1000, 9999), reading), decade), span


def _sixtieths(unit: str) -> pynini.Fst:
    """Minutes or seconds after a colon, other than 00."""
    value = alt(only(between(1, 9, 2), digit_string()), _count(10, 59))
    return seq(add(WORD), value, add(unit))


def _minutes_and_seconds() -> pynini.Fst:
    return minutes_and_seconds(_sixtieths, say("00", WORD + "零分"))


def _clock() -> pynini.Fst:
    def hour(first: int, last: int) -> pynini.Fst:
        return seq(_count(first, last, "两"), add("点"))

    past = seq(drop(one_of(":∶")), alt(drop("00"), _sixtieths("分"), _minutes_and_seconds()))
    twelve_hour = (
        seq(add(name + WORD), hour(first, last), opt(past), gap(), half_of_day(letters))
        for name, first, last, letters in _DAY_PARTS
    )
    bare = alt(only(between(0, 59), cardinal(2, "两")), only(between(0, 9, 2), digit_string()))
    return alt(seq(hour(0, 24), past), seq(hour(13, 23), past, gap(), half_of_day("pm")), *twelve_hour, bare)


def _subtitle_time() -> pynini.Fst:
    """00:01:02,500 is 一分两秒五百毫秒."""
    figures = alt(_count(10, 59), seq(drop("0"), _count(1, 9, "两")))
    hours, minutes = (alt(drop("00:"), seq(figures, say(":", unit + WORD))) for unit in ("小时", "分"))
    seconds = seq(alt(figures, say("00", "零")), say(",", "秒"))
    thousandths = only(digit(3, 3), seq(add(WORD), many(drop("0"), 0, 2), without(cardinal(3), "0"), add("毫秒")))
    return seq(hours, minutes, seconds, alt(drop("000"), thousandths))


def _duration() -> pynini.Fst:
    def amount(symbols: Part, name: str, value: Part) -> pynini.Fst:
        return seq(value, say(symbols, name + WORD))

    count = alt(cardinal(3, "两"), seq(drop("0"), cardinal(1, "两")))
    hundredths = seq(add(WORD), many(digit_name(), 1, 3))
    seconds = alt(_sixtieths("秒"), say("00", WORD + "零秒"))
    with_colons = alt(
        seq(amount(":", "小时", count), _minutes_and_seconds()),
        seq(amount(":", "分", count), _sixtieths("秒")),
        amount(":00", "分钟", count),
        seq(opt(amount(":", "小时", count)), amount(":", "分", count), seconds, drop("."), hundredths),
    )
    second_mark = drop(double_prime())
    with_primes = alt(
        seq(amount(prime(), "分", count), alt(seconds, seq(cardinal(1), add("秒"))), second_mark, opt(hundredths)),
        seq(cardinal(2, "两"), add("秒"), second_mark, hundredths),
    )
    later = alt(cardinal(2, "两"), only(between(0, 9, 2), digit_string()))
    minute, hour = alt("min", "m"), alt("h", "hr")
    second = seq(gap(), amount(alt("s", "sec"), "秒", alt(later, number(2, "两"))))
    minutes = seq(gap(), amount(minute, "分", later), opt(second))
    with_letters = alt(
        seq(amount("d", "天", count), gap(), amount(hour, "小时", later), opt(minutes)),
        seq(amount(hour, "小时", count), minutes),
        seq(amount(minute, "分", count), second),
    )
    return alt(with_colons, _subtitle_time(), with_primes, with_letters)


def build() -> Grammars:
    grammars = {"NDAY": _date(), "NTIME": _clock(), "DURATION": _duration()}
    as_cardinal = alt(cardinal(4), only(seq("0", digit()), digit_string()))
    for variant, reading in (("", digit_string()), (":cardinal", as_cardinal)):
        grammars["NYER" + variant], grammars["YEARS" + variant] = _years(reading)
    return grammars
