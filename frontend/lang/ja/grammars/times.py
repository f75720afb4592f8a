"""Dates, eras, years, clock times and durations."""

from functools import cache
from pathlib import Path

import pynini

from frontend.lang.grammars.dates import bounded, half_of_day, minutes_and_seconds, month_day, written_year
from frontend.lang.grammars.parts import (
    AS_WORD,
    PAUSE,
    WORD,
    Grammars,
    Part,
    add,
    alt,
    dash,
    digit,
    double_prime,
    drop,
    gap,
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
from frontend.lang.ja.kernels.weekdays import WEEKDAYS

from .numerals import TO, cardinal, counted_range, digit_group, kanji_digits, label, magnitude, number, rising_pair

_LAST_HOUR = 30  # timetables and broadcasters count on past midnight


@cache
def _count(low: int, high: int, noun: str = "") -> pynini.Fst:
    return seq(bounded(low, high, cardinal(2)), add(AS_WORD.format(noun) if noun else ""))


def _year() -> pynini.Fst:
    return seq(only(written_year(), cardinal(4)), add(AS_WORD.format("年")))


def _short_year() -> pynini.Fst:
    return only(digit(2), label(2))


def _reign_year() -> pynini.Fst:
    """The first year of an era is 元年, which this leaves to be completed."""
    return alt(say(alt("1", "01"), "元"), seq(_count(2, 64), add(WORD)))


def _era(tables: Path) -> pynini.Fst:
    return seq(mapping(read_sayings(tables / "eras.tsv"), "{}" + WORD), opt(drop(".")))


def _month_day(separator: str, padded: bool = False) -> pynini.Fst:
    return month_day(cardinal(2), separator, padded, link=WORD)


def _weekday() -> pynini.Fst:
    """A day of the week in brackets, as in 4/1(月) and 3日（金・祝）."""
    name = mapping(((day, day + "曜日") for day in WEEKDAYS), WORD + "{}")
    holiday = say(alt("祝", "祝日"), WORD + "祝日")
    inside = alt(seq(name, opt(drop(alt("曜", "曜日"))), opt(opt(drop(one_of("・/、"))), holiday)), holiday)
    return seq(gap(), drop(one_of("([")), inside, drop(one_of(")]")))


def full_date() -> pynini.Fst:
    return alt(*(seq(_year(), drop(separator), _month_day(separator)) for separator in "-/."))


def _date(tables: Path) -> pynini.Fst:
    reign = seq(_reign_year(), add("年" + WORD))
    era = seq(_era(tables), reign)
    short_year = seq(_short_year(), add(AS_WORD.format("年")))
    day = alt(
        full_date(),
        *(seq(era, drop(separator), _month_day(separator)) for separator in "-/."),
        seq(short_year, drop("/"), _month_day("/")),
        seq(alt(reign, without(short_year, reign)), drop("."), _month_day(".")),  # after an era in kanji
        seq(_year(), _month_day("", padded=True)),
        *map(_month_day, "-/."),
    )
    named_day = seq(_count(1, 31, "日"), opt(drop("日")), _weekday())
    until = seq(
        alt(seq(dash(), add(TO)), say(one_of("・、"), PAUSE)),
        alt(_count(1, 31, "日"), _month_day("/")),
        opt(_weekday()),
    )
    return alt(
        seq(day, opt(_weekday())),
        named_day,
        without(seq(alt(_year(), era), drop(one_of("-/.")), _count(1, 12, "月")), magnitude()),
        seq(opt(_year(), drop("/")), _month_day("/"), opt(_weekday()), until),  # 4/1〜3
        seq(opt(_year(), drop(".")), _month_day("."), dash(), add(TO), _month_day(".")),  # or a range of decimals
        _count(1, 31),
        counted_range(_count(1, 1), _count(2, 31), "日"),  # from ついたち
        only(kanji_digits(), _count(10, 31)),
        seq(only(rising_pair(), _count(10, 31, "日")), drop("日")),
    )


def _years(tables: Path) -> Grammars:
    full = only(seq(one_of("12"), digit(3)), cardinal(4))
    short = _short_year()
    clipped = seq(drop(one_of("'’")), short)
    tens = only(seq(opt(one_of("12"), digit()), digit(), "0"), cardinal(4))
    decade = seq(tens, say(alt("s", "'s"), WORD + "年代"))
    fiscal = seq(drop("FY"), gap(), alt(full, short), opt(drop("年度")), add(WORD + "年度"))
    reign = seq(_era(tables), _reign_year(), alt("年度", "年"))
    in_kanji = alt(only(kanji_digits(), alt(full, short)), seq(only(rising_pair(), short), add(WORD), "年"))
    return {
        "NYER": alt(full, short, clipped, decade, fiscal, reign, in_kanji),
        "YEARS": alt(
            seq(full, alt(dash(), drop("/")), add(TO), alt(full, short)),
            seq(alt(short, clipped), dash(), add(TO), short),
        ),
    }


def _sixtieths(unit: str) -> pynini.Fst:
    """Minutes or seconds after a colon, other than 00."""
    return only(digit(2), _count(1, 59, unit))


def _minutes_and_seconds() -> pynini.Fst:
    return minutes_and_seconds(_sixtieths, say("00", "零" + AS_WORD.format("分")))


def _clock() -> pynini.Fst:
    past = seq(drop(one_of(":∶")), alt(drop("00"), _sixtieths("分"), _minutes_and_seconds()))
    hour = _count(0, 12, "時")
    marked = (
        seq(
            add(name + WORD),
            alt(
                seq(hour, opt(past), gap(), half_of_day(letters)),
                seq(half_of_day(letters), gap(), alt(seq(hour, past), seq(_count(0, 12), say("時", WORD + "時")))),
            ),
        )
        for name, letters in (("午前", "am"), ("午後", "pm"))
    )
    late = seq(_count(13, 23, "時"), past)
    return alt(
        seq(_count(0, _LAST_HOUR, "時"), past),
        seq(late, gap(), half_of_day("pm")),
        seq(half_of_day("pm"), gap(), late),
        *marked,
        _count(0, 59),
    )


def _duration() -> pynini.Fst:
    def lasting(value: Part, symbols: Part, name: str) -> pynini.Fst:
        return seq(value, say(symbols, AS_WORD.format(name)))

    count = alt(cardinal(3), seq(drop("0"), cardinal(1)))
    hundredths = only(digit(1, 3), digit_group())
    seconds = only(digit(2), _count(0, 59, "秒"))
    with_colons = alt(
        seq(lasting(count, ":", "時間"), _minutes_and_seconds()),
        seq(lasting(count, ":", "分"), alt(_sixtieths("秒"), drop("00"))),
        seq(opt(lasting(count, ":", "時間")), lasting(count, ":", "分"), seconds, drop("."), hundredths),
    )
    second_mark = drop(double_prime())
    with_primes = alt(
        seq(lasting(count, prime(), "分"), _count(0, 59, "秒"), second_mark, opt(hundredths)),
        seq(_count(0, 59, "秒"), second_mark, hundredths),
    )
    minute, hour = alt("min", "m"), alt("h", "hr")
    second = seq(gap(), lasting(alt(_count(0, 59), number(2)), alt("s", "sec"), "秒"))
    minutes = seq(gap(), lasting(_count(0, 59), minute, "分"), opt(second))
    with_letters = alt(seq(lasting(count, hour, "時間"), minutes), seq(lasting(count, minute, "分"), second))
    return alt(with_colons, with_primes, with_letters)


def _offset() -> pynini.Fst:
    """A time zone, or the added time of a football match: UTC+9, 45+2分."""
    plus, minus = say("+", AS_WORD.format("プラス")), say(one_of("-−"), AS_WORD.format("マイナス"))
    minutes = seq(drop(":"), alt(drop("00"), seq(add(AS_WORD.format("時間")), _sixtieths("分"))))
    zone = seq(one_of(["UTC", "GMT"]), alt(plus, minus), _count(0, 14), opt(minutes))
    added = seq(only(one_of(["45", "90", "105", "120"]), cardinal(3)), plus, _count(1, 30), add(WORD), "分")
    return alt(zone, added)


def build(tables: Path) -> Grammars:
    return {"NDAY": _date(tables), "NTIME": alt(_clock(), _offset()), "DURATION": _duration(), **_years(tables)}
