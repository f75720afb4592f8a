"""Numbers without units: quantities, ordinals, percentages, fractions, scores, ratios and Roman numerals."""

import string

import pynini

from frontend.lang.grammars.figures import (
    ROMAN_CHARACTERS,
    SUBSCRIPTS,
    SUPERSCRIPTS,
    list_numbers,
    plain_digits,
    roman,
    with_commas,
)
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
    joined,
    many,
    one_of,
    only,
    opt,
    say,
    seq,
    spaced,
    without,
)

from .numerals import (
    MAX_DIGITS,
    NUMBERS,
    TWO,
    cardinal,
    decimals,
    digit_string,
    label,
    number,
    ordinal,
    thousands,
)

PARTS_PER = (("%", "百分之"), ("‰", "千分之"), ("‱", "万分之"))


def _quantity() -> pynini.Fst:
    abbreviated = alt(thousands(), seq(number(4, "两"), say(one_of("wW"), "万")))
    # 3000+ is a rough count, 18+ is not.
    round_number = only(seq(many(alt(digit(), ",")), digit(), "0"), with_commas(cardinal(7)))
    plus = alt(
        seq(alt(abbreviated, round_number), say("+", "多")), seq(without(cardinal(3), round_number), say("+", "加"))
    )
    # A space separates thousands only before a group that could not be a number of its own: 12 000.
    group = seq(drop(" "), digit(3))
    with_spaces = only(seq(digit(1, 3), opt(group), drop(" "), "0", digit(2), many(group)), cardinal(12))
    factor = seq(number(4, "两"), say("x", WORD + "倍"))
    copies = seq(say("x", "乘" + WORD), cardinal(2))  # 鸡蛋x2
    return alt(number(MAX_DIGITS, TWO, commas=True), with_spaces, abbreviated, plus, factor, copies)


def _ordinal() -> pynini.Fst:
    regnal = alt(many(one_of("IVX"), 1), one_of(map(chr, ROMAN_CHARACTERS)))  # 亨利VIII
    return alt(
        with_commas(ordinal(8)),
        only(seq("0", digit(1, 2)), digit_string()),
        seq(add("第"), ordinal(3), drop(one_of(["st", "nd", "rd", "th"]))),
        seq(ordinal(3), say("#", "号")),
        seq(say(one_of(["No.", "NO.", "no."]), "第"), gap(), label(4)),
        seq(only(regnal, roman(ordinal(4))), add("世")),
        seq(only(list_numbers(), ordinal(4)), add(PAUSE)),
        only(alt(plain_digits(SUPERSCRIPTS), plain_digits(SUBSCRIPTS)), label()),
    )


def _rating() -> pynini.Fst:
    """4.8/5 is a mark, and no fraction or ratio."""
    best = only(one_of(["4", "4.0", "4.3", "5", "5.0", "10", "100"]), number(3))
    return seq(cardinal(2), decimals(), say("/", f"，满分{WORD}"), best)


def _fraction() -> pynini.Fst:
    # A long numerator is read in place, behind a denominator that is guessed and then checked.
    long = [
        seq(add(f"{spoken}分之{WORD}"), only(digit(3), cardinal(3)), drop(f"/{written}"))
        for written, spoken in (("100", "一百"), ("1000", "一千"), ("10000", "一万"))
    ]
    return alt(NUMBERS.fractions(number(8), "一千", "又" + WORD), *long, _rating())


def _apart(percentage: pynini.Fst) -> pynini.Fst:
    """Numbers that only look like one span: 方案1：3个人, 255,128,100, 第52/61届 and GDP356亿."""
    year = only(between(1900, 2099), digit_string())
    value = alt(year, without(number(8, TWO, commas=True), year), percentage)
    group = only(between(100, 999), cardinal(3))
    amount = only(seq(digit(3, 6), opt(".", digit(1, 3))), number(6))
    return alt(
        seq(ordinal(3), say(":", "："), value),
        seq(cardinal(3), many(seq(say(",", "，"), group), 1)),
        joined(ordinal(2), say("/", "，"), 2),
        seq(many(one_of(string.ascii_uppercase), 3, 4), add(WORD), amount),
    )


def build() -> Grammars:
    percentage = alt(*(seq(add(name + WORD), number(8, commas=True), gap(), drop(sign)) for sign, name in PARTS_PER))
    versus = add(f"比{WORD}")
    points = cardinal(3)
    slashed = without(seq(number(3), drop("/"), versus, number(3)), _rating())
    return {
        "NUM": _quantity(),
        "NORD": _ordinal(),
        "PRCT": seq(percentage, opt(say("+", WORD + "以上"))),
        "APART": _apart(percentage),
        "FRACTION": _fraction(),
        "SCORE": seq(points, spaced(drop(one_of("-–—:∶"))), versus, points),
        "RATIO": alt(joined(number(8), seq(spaced(drop(one_of(":∶"))), versus), 2), slashed),
        "ROMAN": roman(ordinal(4)),
    }
