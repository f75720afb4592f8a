"""Digits that name rather than count: codes, telephone numbers, addresses, versions and model names."""

import string

import pynini

from frontend.lang.grammars.codes import HYPHENS, identifier, international, model_name
from frontend.lang.grammars.figures import SUBSCRIPTS, plain_digits
from frontend.lang.grammars.parts import (
    PAUSE,
    WORD,
    Grammars,
    Part,
    add,
    alt,
    between,
    digit,
    drop,
    gap,
    joined,
    letter,
    many,
    one_of,
    only,
    opt,
    say,
    seq,
    times,
    without,
)

from .numerals import cardinal, decimals, digit_name, digit_string, label
from .times import full_date

_STANDARDS = ("GB", "ISO", "IEC", "EN", "JGJ")


def _capital() -> pynini.Fst:
    return one_of(string.ascii_uppercase)


def _mask() -> pynini.Fst:
    return say(many("*", 3), f"{PAUSE}星号{PAUSE}")


def _identifier() -> pynini.Fst:
    digits = digit_string("幺")
    four = times(digit_name("幺"), 4)
    card = seq(four, many(seq(say(" ", PAUSE), four), 3, 3), opt(say(" ", PAUSE), many(digit_name("幺"), 1, 4)))
    stock = seq(only(digit(4, 6), digits), say(".", PAUSE), times(_capital(), 2))  # 600000.SH
    train_number = many(digit_name("幺"), 3, 4)
    train = seq(one_of("CDGKTZ"), add(WORD), train_number, say("/", PAUSE), train_number)  # both directions
    masked = seq(digits, _mask(), digits, opt(add(WORD), one_of("xX")))
    return alt(identifier(digits, full_date()), card, masked, train, stock)


def _standard() -> pynini.Fst:
    """GB/T 7714-2015 and ISO 9001:2015, which would else be a range and a ratio."""
    body = alt(one_of(_STANDARDS), seq(times(_capital(), 2), opt(digit_name(), digit_name()), say("/", WORD), "T"))
    figures = many(digit_name(), 1, 5)
    part = seq(say(".", "点"), figures)
    year = only(between(1950, 2099), digit_string())
    return seq(body, gap(), add(WORD), figures, opt(part), say(one_of("-–—:"), f"{WORD}杠{WORD}"), year)


def _telephone() -> pynini.Fst:
    name = digit_name("幺")

    def group(*written: Part) -> pynini.Fst:
        return only(seq(*written), many(name))

    mark = one_of(" -–—")
    separator = say(mark, PAUSE)
    split = alt(separator, add(PAUSE))
    three, four = group(digit(3)), group(digit(4))
    head = group(one_of("123456789"), digit(2, 3))
    area = group("0", one_of("123456789"), opt(digit(1, 2)))
    # Without a separator only 010 and 02x are three digits long.
    area_unmarked = group(alt("010", seq("02", digit()), seq("0", one_of("3456789"), digit(2))))
    prefix = alt(seq(area, separator), seq(drop("("), area, drop(")"), split))
    landline = alt(seq(prefix, head, split, four), seq(area_unmarked, add(PAUSE), head, add(PAUSE), four))
    middle = alt(seq(split, four, split), seq(opt(drop(mark)), _mask(), opt(drop(mark))))
    mobile = seq(group("1", one_of("3456789"), digit()), middle, four)
    toll_free = seq(
        group(one_of("48"), "00"), alt(seq(split, three, split, four), seq(separator, four, separator, three))
    )
    short = group(digit(2, 6))  # a service, an extension or an area code
    hyphen = say("-", PAUSE)
    national = alt(
        seq(alt(landline, toll_free), opt(say("-", f"{PAUSE}转{WORD}"), group(digit(1, 4)))),
        mobile,
        seq(head, alt(hyphen, add(PAUSE)), four),
        short,
    )
    # Any other number is read in the groups that it is written in.
    digits = digit_string("幺")
    foreign = alt(
        seq(alt(seq(three, hyphen), seq(drop("("), three, drop(")"), split)), three, hyphen, four),
        seq(group("0", digit(3)), separator, three, separator, three),
        seq(four, hyphen, three, hyphen, three),
        only(seq("0", digit(9, 11)), digits),
    )
    plus = say("+", "加")
    country = alt(
        seq(plus, group("86"), split),
        seq(drop("("), opt(plus), group("86"), drop(")"), split),
        seq(group(opt("00"), "86"), separator),
    )
    known = alt(national, seq(country, mobile))
    other = alt(foreign, international("加", digits, separator))
    return alt(known, without(other, known))


def _address() -> pynini.Fst:
    capital = _capital()
    numeral = only(digit(1, 5), label(one="幺"))
    part = seq(opt(capital, add(WORD)), numeral)
    bar = say(one_of(HYPHENS), f"{WORD}杠{WORD}")
    return seq(alt(part, seq(capital, bar, numeral)), many(seq(bar, numeral), 0, 3), opt(add(WORD), capital))


def _version() -> pynini.Fst:
    point = say(".", "点")
    part = label()
    later = alt(part, seq(add(WORD), one_of("xX")))
    dotted = seq(part, point, joined(later, seq(add(WORD), point)))
    return alt(dotted, seq(one_of("vV"), add(WORD), alt(dotted, cardinal(2))))


def clothing_sizes() -> pynini.Fst:
    """S/M/L, whose letters are also units."""
    return joined(one_of(["XS", "S", "M", "L", "XL", "XXL", "XXXL"]), say("/", PAUSE), 2)


def _model() -> pynini.Fst:
    # Past two digits only round numbers are said as cardinals: A100, but A320 and RTX4090.
    round_number = only(seq(digit(1, 2), "00"), cardinal(4))
    integer = alt(round_number, without(label(), round_number))
    dotted = seq(label(), many(seq(say(".", "点"), many(digit_name(), 1)), 1))
    numeral = alt(integer, dotted, only(plain_digits(SUBSCRIPTS), cardinal(2)))
    hyphenated = seq(cardinal(2), say(one_of(HYPHENS), WORD), many(letter(), 2))
    counted = seq(cardinal(6), add(WORD), many(one_of(string.ascii_lowercase), 4))  # 128tokens
    marked = alt(seq(one_of(["f", "F", "HTTP"]), say("/", WORD)), seq(one_of(["Lv", "lv", "LV", "EP"]), say(".", WORD)))
    garment = seq(only(between(100, 199), digit_string()), say("/", PAUSE), label(), add(WORD), one_of("ABCY"))
    others = alt(counted, seq(marked, alt(label(), dotted)), garment, clothing_sizes(), _standard())
    return alt(others, without(alt(model_name(numeral), hyphenated), counted))


def build() -> Grammars:
    event_date = seq(between(1, 12), drop(one_of(".·•・")), alt(between(1, 31), between(1, 9, 2)))
    formation = seq(digit(), many(seq(drop("-"), digit(1, 2)), 1, 3))  # 4-3-3, 7-11
    frequency = seq(many(digit_name(), 2, 3), decimals())
    return {
        "NDIG": alt(digit_string(), only(alt(event_date, formation), digit_string()), without(frequency, event_date)),
        "NIDE": _identifier(),
        "NTEL": _telephone(),
        "NZIP": only(alt(digit(3), digit(5, 6)), digit_string("幺")),
        "NADDR": _address(),
        "VERSION": _version(),
        "MODEL": _model(),
    }
