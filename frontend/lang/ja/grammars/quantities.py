"""Numbers without units: quantities, ordinals, percentages, fractions, scores, ratios and Roman numerals."""

import string

import pynini

from frontend.lang.grammars.figures import SUBSCRIPTS, SUPERSCRIPTS, list_numbers, plain_digits, roman
from frontend.lang.grammars.parts import (
    AS_WORD,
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
    mapping,
    one_of,
    only,
    opt,
    say,
    seq,
    spaced,
    without,
)

from .codes import kanji_telephone
from .numerals import (
    FIGURES,
    MAX_DIGITS,
    NUMBERS,
    OF,
    amount,
    cardinal,
    counting,
    digit_name,
    kanji_digits,
    label,
    number,
    rough,
)

PARTS_PER = (("%", "パーセント"), ("%pt", "パーセント ポイント"), ("‰", "パーミル"))
_TENTHS = "割分厘"


def _quantity() -> pynini.Fst:
    # A space or a 、 separates thousands only before a group that is unlikely to be a number of its own.
    group = seq(drop(one_of(" 、")), digit(3))
    telling = alt(seq(drop(one_of(" 、")), "0", digit(2)), seq(drop("、"), digit(2), "0"))
    grouped = only(seq(digit(1, 2), opt(group), telling, many(group)), cardinal(12))
    hundreds = only(seq(digit(3), drop(one_of(" 、")), "000"), cardinal(6))
    return alt(
        amount(MAX_DIGITS),
        alt(grouped, hundreds),
        seq(without(cardinal(1), "0"), say("つ", WORD + "つ")),  # which the lattice would often take for part of a verb
        seq(number(4), say("x", WORD + "倍")),
        seq(number(7, commas=True), say("+", WORD + "プラス")),
    )


def _ordinal() -> pynini.Fst:
    sign = one_of(["No.", "NO.", "no.", "No", "№"])
    return alt(
        cardinal(4),
        seq(say(sign, "ナンバー" + WORD), gap(), label(4)),
        seq(only(list_numbers(), cardinal(4)), add(PAUSE)),
        only(alt(plain_digits(SUPERSCRIPTS), plain_digits(SUBSCRIPTS)), label(2)),
    )


def _average() -> pynini.Fst:
    """A batting average or a winning rate: .310 is 三割一分."""
    places = (alt(drop("0"), seq(without(digit_name(), "0"), add(AS_WORD.format(name)))) for name in _TENTHS)
    return seq(opt(drop("0")), drop("."), alt(without(seq(*places), "000"), say("000", "零 割")))


def _rating() -> pynini.Fst:
    """4.2/5 is 五点満点で四点二. A whole number over 5 or 10 is left to be a fraction or a date."""
    mark = only(seq(digit(), ".", digit(1, 2)), number(1))
    return alt(
        *(
            seq(add(name + AS_WORD.format("点 満点 で")), mark, spaced(drop("/")), drop(full), opt(drop(".0")))
            for full, name in (("5", "五"), ("10", "十"))
        )
    )


def _apart() -> pynini.Fst:
    """Numbers that only look like one span: 案1:3人, 255,128,100, 五・七・五 and GDP550兆."""
    figure = one_of(FIGURES[1:])
    group = only(between(100, 999), cardinal(3))
    return alt(
        seq(cardinal(3), say(":", "："), number(8, commas=True)),
        seq(cardinal(3), many(seq(say(",", "、"), group), 1)),
        seq(cardinal(2), "、", only(digit(3), cardinal(3))),
        joined(cardinal(1), "、", 2),
        counting(),
        seq(say(".", PAUSE), only(digit(3), label(3))),
        joined(cardinal(2), say("/", PAUSE), 2),
        joined(figure, say("・", PAUSE), 2),
        seq(
            many(one_of(string.ascii_uppercase), 3, 4),
            add(WORD),
            only(seq(digit(2, 6), opt(".", digit(1, 3))), number(6)),
        ),
    )


def build() -> Grammars:
    versus = add(AS_WORD.format("対"))
    points, term = cardinal(3), number(3)
    rating = _rating()
    stars = seq(say(one_of("★☆⭐"), "星" + WORD), only(seq(one_of("12345"), ".", digit(1, 2)), number(1)))
    few = alt(rough(FIGURES, "、"), seq(rough(FIGURES, [""]), add(WORD), one_of("年日")))
    return {
        "NUM": _quantity(),
        "NORD": _ordinal(),
        "FIGURES": alt(only(kanji_digits(), number(8)), few, kanji_telephone()),
        "PRCT": seq(alt(amount(8), only(kanji_digits(), number(3))), gap(), mapping(PARTS_PER, WORD + "{}")),
        "AVERAGE": _average(),
        "APART": _apart(),
        "FRACTION": NUMBERS.fractions(number(8, commas=True), "千", AS_WORD.format("と")),
        "SCORE": alt(seq(points, spaced(drop(one_of("-‐−–—―ー:∶"))), versus, points), rating, stars),
        "RATIO": alt(
            joined(number(8, commas=True), seq(spaced(drop(one_of(":∶"))), versus), 2),
            without(seq(term, drop("/"), add(OF), term), rating),  # blood pressure
        ),
        "ROMAN": roman(cardinal(4)),
    }
