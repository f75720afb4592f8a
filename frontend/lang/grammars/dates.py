"""Dates and times, for languages that write them with 年, 月 and 日."""

import calendar
from collections.abc import Callable

import pynini

from .parts import WORD, add, alt, between, digit, drop, one_of, only, opt, seq

_LEAP_YEAR = 2000


def bounded(low: int, high: int, cardinal: pynini.Fst, padded: bool = False) -> pynini.Fst:
    """A number in these bounds, with a silent leading zero that is required if `padded`."""
    written = between(low, high, 2) if padded else alt(between(low, high), between(low, high, 2))
    return only(written, seq(opt(drop("0")), cardinal))


def month_day(
    cardinal: pynini.Fst, separator: str, padded: bool = False, day_first: bool = False, link: str = ""
) -> pynini.Fst:
    """The dates that exist, said month first. `link` goes between each number and its noun."""
    dates = []
    for month in range(1, 13):
        name = seq(bounded(month, month, cardinal, padded), add(f"{link}月{WORD}"))
        day = seq(bounded(1, calendar.monthrange(_LEAP_YEAR, month)[1], cardinal, padded), add(f"{link}日"))
        if day_first:
            spoken, written = pynini.project(name, "output"), pynini.project(name, "input")
            dates.append(seq(pynini.cross("", spoken), day, drop(separator), drop(written)))
        else:
            dates.append(seq(name, drop(separator), day))
    return alt(*dates)


def written_year() -> pynini.Fst:
    """Accepts the years that a date in digits may have."""
    return seq(alt(seq("1", digit()), "20", "21"), digit(2))


def year_dot_month() -> pynini.Fst:
    """Accepts 2024.5, which looks like a decimal."""
    return seq(one_of(["19", "20"]), digit(2), ".", alt(between(1, 12), between(1, 12, 2)))


def minutes_and_seconds(sixtieths: Callable[[str], pynini.Fst], no_minutes: pynini.Fst) -> pynini.Fst:
    """What follows an hour's colon. `sixtieths` reads 01 to 59 with a unit, and `no_minutes` the 00 before seconds."""
    minutes = sixtieths("分")
    return alt(drop("00:00"), seq(minutes, drop(":00")), seq(alt(minutes, no_minutes), drop(":"), sixtieths("秒")))


def half_of_day(letters: str) -> pynini.Fst:
    """Deletes "am" or "pm", with or without periods and capitals."""
    forms = (letters, f"{letters[0]}.m.", f"{letters[0]}.m")
    return drop(one_of([*forms, *map(str.upper, forms)]))
