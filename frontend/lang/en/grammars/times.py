"""Dates, years, times of day and durations."""

from functools import cache
from pathlib import Path

import pynini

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
    letter,
    many,
    mapping,
    one_of,
    only,
    opt,
    read_spellings,
    say,
    seq,
    without,
)

from .numerals import (
    SPELL,
    cardinal,
    decimals,
    hold,
    in_pairs,
    label,
    names,
    ordinal,
    pair,
    plural,
    recall,
    said,
    spelled,
    suffixed,
    to,
    word,
)


def _value(low: int, high: int, padded: bool | None = None) -> pynini.Fst:
    """A number with a leading zero, without one, or by default either way."""
    plain = only(between(low, high), cardinal(2))
    zeroed = only(between(low, high, 2), alt(seq(drop("0"), cardinal(1)), cardinal(2)))
    return alt(plain, zeroed) if padded is None else zeroed if padded else plain


@cache
def year() -> pynini.Fst:
    return only(alt(seq("1", digit(3)), seq("2", one_of("01"), digit(2))), in_pairs())


def _short_year() -> pynini.Fst:
    return alt(pair(), said("00", f"{names()[2][0]} {names()[1000][0]}"))


def _dates(tables: Path) -> pynini.Fst:
    rows = read_spellings(tables / "months.tsv")
    clipped = [(written + ".", name) for written, name, _ in rows if written.casefold() != name.casefold()]
    month = mapping([*((written, name) for written, name, _ in rows), *clipped], AS_WORD)
    numbers = {(text, name) for _, name, value in rows for text in (value, value.zfill(2))}
    numeric = mapping(sorted(numbers), AS_WORD)
    day = ordinal(_value(1, 31))
    written_day = alt(day, only(seq(between(1, 31), alt("st", "nd", "rd", "th", "ST", "ND", "RD", "TH")), suffixed(2)))
    space = drop(" ")
    clipped_year = seq(drop("'"), _short_year())
    then_year = seq(opt(drop(",")), space, add(PAUSE), alt(year(), clipped_year))
    of = word("of")
    the = alt(word("the"), seq(add(" "), one_of("Tt"), "he", space))
    later = alt(to(), seq(space, add(" "), alt("and", "to", "or", "through"), space))
    named = alt(
        seq(month, to(), month, opt(space, year())),
        seq(month, space, written_day, opt(later, written_day), opt(then_year)),
        seq(the, written_day, opt(later, word("the"), written_day), space, of, month, opt(then_year)),
        seq(month, alt(seq(opt(drop(",")), space, year()), seq(space, clipped_year))),
        seq(the, day, drop("-"), of, month, drop("-"), add(PAUSE), alt(year(), _short_year())),
    )
    short = seq(numeric, drop("/"), day)
    forms = [seq(short, opt(to(), short)), seq(numeric, drop("/"), year())]
    forms.append(seq(word("the"), ordinal(_value(13, 31)), drop("/"), of, numeric))
    for sign in "/-.":
        mark, dotted = drop(sign), sign == "."
        last = seq(mark, add(PAUSE), alt(year(), _short_year()))
        day_first = seq(word("the"), day, mark, of, numeric)
        month_first = seq(numeric, mark, day)
        forms.append(
            seq(hold(year()), mark, hold(numeric), mark, word("the"), day, of, recall(1), add(PAUSE), recall(0))
        )
        # With dots the day comes first, as it does wherever dates are written so.
        forms.append(seq(alt(disfavoured(day_first, int(not dotted)), disfavoured(month_first, int(dotted))), last))
    return alt(named, *forms)


def _years() -> pynini.Fst:
    end = alt(year(), _short_year(), seq(add(" "), alt("present", "Present", "now", "today")))
    tens = only(seq(one_of("123456789"), "0"), cardinal(2))
    early = only(seq(opt(drop("'")), add("20"), "00"), year())
    decade = seq(
        plural(alt(only(seq(digit(3), "0"), year()), seq(drop("'"), tens), early)), drop(seq(opt("'"), one_of("sS")))
    )
    decade = without(decade, "1000s", "1000's")
    return alt(
        seq(year(), alt(to(), said("/", "to")), end), seq(year(), alt(to(), said("/", "to")), cardinal(1)), decade
    )


def _clock() -> pynini.Fst:
    minutes = only(between(1, 59, 2), pair())
    forms = ("{}m", "{}.m.", "{}.m", "{}. m.")
    half = mapping(
        (
            (case(form.format(noon)), f"{SPELL}{noon.upper()}M")
            for noon in "ap"
            for form in forms
            for case in (str.lower, str.upper)
        ),
        AS_WORD,
    )
    seconds = opt(alt(drop(":00"), seq(drop(":"), word("and"), _counted(_value(1, 59, True), "second"))))
    twelve = seq(_value(1, 12), opt(drop(one_of(":.")), alt(drop("00"), minutes), seconds))
    exact = alt(seq(_value(1, 12), drop(":00"), word("o'clock")), seq(_value(13, 24), drop(":00"), word("hundred")))
    hour = alt(_value(1, 23), said("0", "zero"), said("00", "zero zero"))
    any_hour = alt(exact, said(alt("0:00", "00:00"), "midnight"), seq(hour, drop(":"), minutes))
    with_half = alt(
        seq(opt(twelve, opt(gap(), half), to()), twelve, gap(), half),
        seq(only(seq(between(13, 23), ":", digit(2)), any_hour), gap(), half),
    )
    dotted = only(seq(alt(between(1, 23), between(0, 9, 2)), say(".", ":"), digit(), one_of("05")), any_hour)
    hundreds = seq(only(between(0, 23, 2), label()), alt(said("00", "hundred"), minutes))
    zoned = alt(
        seq(hundreds, drop(" "), spelled(alt("GMT", "UTC"))),
        only(seq("0", digit(), one_of("03"), "0"), hundreds),
        seq(only(seq(between(13, 23), one_of("03"), "0"), hundreds), gap(), said("hrs", "hours")),
        only(
            seq("0", digit(3), opt(" "), alt("h", "hrs", "hours")),
            seq(hundreds, gap(), said(many(letter(), 1), "hours")),
        ),
    )
    rough = seq(any_hour, said("ish", "ish"))
    return alt(
        with_half, seq(any_hour, seconds), seq(any_hour, to(), any_hour), seq(dotted, opt(to(), dotted)), zoned, rough
    )


def _counted(value: pynini.Fst, unit: str) -> pynini.Fst:
    return alt(seq(only(alt("1", "01"), value), word(unit)), seq(without(value, "1", "01"), word(unit + "s")))


def _duration() -> pynini.Fst:
    sixty = _value(1, 59, True)
    seconds = alt(drop("00"), _counted(sixty, "second"), seq(_value(0, 59, True), decimals(), word("seconds")))
    hours = alt(drop(alt("0", "00")), _counted(_value(1, 99), "hour"))
    full = without(
        seq(hours, drop(":"), alt(drop("00"), _counted(sixty, "minute")), drop(":"), seconds), seq(opt("0"), "0:00:00")
    )
    parts = [
        seq(_counted(_value(0, 99), unit), drop(alt(*marks)), gap())
        for unit, marks in (("hour", ("h", "hr")), ("minute", ("m", "min")), ("second", ("s", "sec")))
    ]
    lettered = alt(
        seq(parts[0], parts[1], opt(parts[2])), seq(parts[1], parts[2]), seq(_counted(cardinal(3), "minute"), drop("m"))
    )
    trailing = seq(many(alt(digit(), *"hrminsec ")), " ")
    pace = opt(said("/", "per"), alt(said(alt("mi", "mile"), "mile"), said("km", "kilometer")))
    brief = without(seq(alt(drop("0"), _counted(_value(1, 99), "minute")), drop(":"), seconds), "0:00")
    return alt(full, seq(brief, pace), without(lettered, trailing))


def build(tables: Path) -> Grammars:
    dates, clock = _dates(tables), _clock()
    iso = only(seq(digit(4), "-", digit(2), "-", digit(2)), dates)
    time = only(seq(digit(2), ":", digit(2), opt(":", digit(2))), clock)
    stamp = seq(iso, drop("T"), add(PAUSE), time, opt(decimals()), opt(said("Z", SPELL + "UTC")))
    return {
        "NDAY": alt(dates, stamp),
        "NYER": alt(year(), seq(drop("'"), pair())),
        "YEARS": _years(),
        "NTIME": clock,
        "DURATION": _duration(),
    }
