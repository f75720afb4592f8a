"""Cardinals, decimals and digit strings, from which the other grammars are made.

A cardinal has a word for each place, as in 三百 四十 五. A word of several digits is a string, said one by one.
"""

from collections.abc import Iterable
from functools import cache

import pynini

from frontend.lang.grammars.figures import with_commas
from frontend.lang.grammars.numbers import Numbers, Wording
from frontend.lang.grammars.parts import (
    AS_WORD,
    PAUSE,
    WORD,
    add,
    alt,
    digit,
    drop,
    many,
    mapping,
    one_of,
    only,
    opt,
    say,
    seq,
    spaced,
    times,
    without,
)

FIGURES = "〇一二三四五六七八九"
PLACES = "十百千"
MYRIADS = "万億兆"
MAX_DIGITS = 4 * (len(MYRIADS) + 1)
COMMAS = ",，"
TO = AS_WORD.format("から")
OF = AS_WORD.format("の")


@cache
def digit_name() -> pynini.Fst:
    return mapping((str(value), name) for value, name in enumerate(FIGURES))


@cache
def digit_group() -> pynini.Fst:
    """Any run of digits, one by one, in words of two. An odd digit goes with the last pair."""
    name = digit_name()
    return alt(name, seq(many(seq(times(name, 2), add(WORD))), many(name, 2, 3)))


@cache
def digit_string() -> pynini.Fst:
    """Any run of digits, one by one, with a pause after every four while more than two are left."""
    four = only(digit(4), digit_group())
    return alt(only(digit(1, 2), digit_group()), seq(many(seq(four, add(PAUSE))), only(digit(3, 6), digit_group())))


@cache
def _group(length: int, padded: bool = False) -> pynini.Fst:
    """Numbers of this many digits, up to four. Only a `padded` one starts with 0, and none is all zeros."""
    figure = without(digit_name(), "0")
    if length == 1:
        return figure
    head = seq(alt(drop("1"), without(figure, "1")), add(PLACES[length - 2]))
    full = seq(head, alt(drop("0" * (length - 1)), seq(add(WORD), _group(length - 1, True))))
    return alt(full, seq(drop("0"), _group(length - 1, True))) if padded else full.optimize()


def _multiplier(length: int, padded: bool = False) -> pynini.Fst:
    """What counts 万, 億 or 兆. Here a round thousand is 一千."""
    return alt(without(_group(length, padded), "1000"), say("1000", "一千")) if length == 4 else _group(length, padded)


@cache
def _exactly(length: int, padded: bool = False) -> pynini.Fst:
    if length <= 4:
        return _group(length, padded)
    myriads = (length - 1) // 4
    rest = _exactly(4 * myriads, True)
    head = seq(_multiplier(length - 4 * myriads, padded), add(MYRIADS[myriads - 1]))
    full = seq(head, alt(drop("0000" * myriads), seq(add(WORD), rest)))
    return alt(full, seq(drop("0000"), rest)) if padded else full.optimize()


@cache
def cardinal(digits: int) -> pynini.Fst:
    """Integers of up to this many digits."""
    return alt(say("0", "零"), *(_exactly(length) for length in range(1, digits + 1)))


@cache
def decimals() -> pynini.Fst:
    """The point and what follows it."""
    return seq(say(".", "点" + WORD), digit_group()).optimize()


@cache
def number(digits: int, commas: bool = False) -> pynini.Fst:
    """An integer or a decimal."""
    return seq(with_commas(cardinal(digits), COMMAS) if commas else cardinal(digits), opt(decimals())).optimize()


@cache
def amount(digits: int) -> pynini.Fst:
    """A number in digits, or in digits and kanji by turns: 3万8,915, 1.5億, 2千5百."""
    figure = _group(1)
    plain = without(with_commas(alt(*map(_multiplier, range(1, 5))), COMMAS), "0")
    hundreds = seq(figure, "百", opt(add(WORD), without(cardinal(2), "0")))
    placed = alt(hundreds, seq(figure, "千", opt(add(WORD), alt(hundreds, without(cardinal(3), "0")))))
    tail = alt(
        placed,
        seq(
            alt(without(with_commas(cardinal(4), COMMAS), "0"), only(seq("0", digit(3)), _group(4, True))),
            opt(decimals()),
        ),
    )
    scaled = []
    for myriad in MYRIADS:
        counted = alt(seq(alt(plain, placed), myriad, opt(add(WORD), tail)), seq(cardinal(4), decimals(), myriad))
        scaled.append(counted)
        tail = alt(tail, counted)
    return alt(number(digits, commas=True), placed, *scaled)


@cache
def label(digits: int) -> pynini.Fst:
    """Any run of digits: a cardinal up to this length, else one by one, as also after a leading zero."""
    return alt(cardinal(digits), without(digit_group(), cardinal(digits)))


@cache
def figures() -> pynini.Fst:
    """Rewrites one kanji digit in ASCII."""
    return pynini.invert(digit_name())


@cache
def rising_pair() -> pynini.Fst:
    """Rewrites in ASCII two kanji digits that count up. They are a number in 昭和四五年, and mostly a rough count."""
    return mapping((FIGURES[value : value + 2], f"{value}{value + 1}") for value in range(1, 9))


def counting() -> pynini.Fst:
    """Three or more kanji digits that count up or down, as in 一、二、三, where 二、三 is no rough count."""
    runs = (FIGURES[first:end] for first in range(1, 8) for end in range(first + 3, 11))
    return one_of("、".join(each) for run in runs for each in (run, run[::-1]))


@cache
def kanji_digits() -> pynini.Fst:
    """Rewrites a number whose digits are kanji, as vertical text has them, in ASCII: 二〇二四, 三・五, 一、五〇〇.

    Two digits in a row that count up, as in 二三 and 四五, are a rough count instead, and 〇〇 is a blank.
    """
    figure = figures()
    thousands = seq(many(figure, 1, 3), many(seq(drop(one_of("、" + COMMAS)), times(figure, 3)), 1))
    fraction = seq(say(one_of("・."), "."), many(figure, 1))
    return alt(
        without(many(figure, 2), rising_pair(), many("〇")), thousands, seq(alt(many(figure, 1), thousands), fraction)
    )


def rough(digits: str, marks: Iterable[str]) -> pynini.Fst:
    """Two of these digits that count up, as in 2、3日. Each is a word, so that they are not taken for a string."""
    return mapping(
        (digits[value] + mark + digits[value + 1], FIGURES[value] + WORD + FIGURES[value + 1])
        for value in range(1, 9)
        for mark in marks
    )


def counted_range(first: pynini.Fst, last: pynini.Fst, counter: str) -> pynini.Fst:
    """Says the counter at both ends, for a first number that is another word with it: 2〜3日 is ふつかからみっか."""
    return seq(first, spaced(drop(one_of("~〜"))), add(WORD + counter + TO), last, add(WORD), counter)


def magnitude() -> pynini.Fst:
    """An earthquake's. Below M3.0 it is more often a screw."""
    return seq(say("M", "マグニチュード" + WORD), only(seq(one_of("3456789"), ".", digit()), number(1)))


_WORDING = Wording(
    over=AS_WORD.format("分 の"),
    of="の" + WORD,
    squared="二 乗",
    cubed="三 乗",
    power="乗",
    percent=("", WORD + "パーセント"),
    degrees=WORD + "度",
    angle="角",
    root="ルート",
    times="かける",
    divided="割る",
    ratio="対",
    brackets=("括弧", "括弧 閉じ"),
    absolute="の ぜったいち",
    ten="十",
    negative="マイナス",
    infinity="無限大",
    limits=("", "から"),
)
NUMBERS = Numbers(digit_name(), decimals(), cardinal, number, label, _WORDING)
