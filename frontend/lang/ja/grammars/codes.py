"""Digits that name rather than count: codes, telephone numbers, postcodes, addresses and versions."""

import string

import pynini

from frontend.lang.grammars.codes import HYPHENS, identifier, international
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
    many,
    one_of,
    only,
    opt,
    say,
    seq,
    times,
    without,
)

from .numerals import FIGURES, OF, cardinal, digit_group, digit_string, figures, kanji_digits, label
from .times import full_date

_DASHES = HYPHENS + "−–—―ー"  # input methods offer all of these for the hyphen key
_COMMA = "、"  # between the groups of a telephone number, so that text formats have the pause too


def _group(*written: Part) -> pynini.Fst:
    return only(seq(*written), digit_group())


def _identifier() -> pynini.Fst:
    four = _group(digit(4))
    card = seq(four, many(seq(say(" ", PAUSE), four), 2, 3))
    return alt(without(identifier(digit_string(), full_date()), digit(1, 2)), card)


def _telephone() -> pynini.Fst:
    dash = say(one_of(_DASHES), _COMMA)
    separator = alt(dash, say(" ", _COMMA))
    part, three, four = _group(digit(1, 4)), _group(digit(3)), _group(digit(4))
    area = _group("0", digit(1, 4))
    written_groups = alt(
        seq(area, separator, part, separator, _group(digit(3, 4))),
        seq(drop("("), area, drop(")"), alt(separator, add(_COMMA)), part, separator, four),
        seq(area, say("(", _COMMA), part, say(")", _COMMA), four),
        seq(_group(digit(2, 4)), dash, four),
        seq(three, dash, three, dash, four),
    )
    # Without separators, the first digits tell how a number is grouped.
    shapes = ((one_of(["0120", "0570"]), three, three), ("0800", three, four), (one_of(["03", "06"]), four, four))
    known = alt(*(seq(_group(head), add(_COMMA), middle, add(_COMMA), last) for head, middle, last in shapes))
    mobile = without(seq(_group("0", one_of("25789"), "0"), add(_COMMA), four, add(_COMMA), four), known)
    other = without(seq(_group("0", digit(2)), add(_COMMA), three, add(_COMMA), four), known)
    abroad = international("プラス" + WORD, digit_string(), separator)
    short = alt(seq(say("#", "シャープ" + WORD), four), _group(digit(3, 5)))  # a service or an extension
    return alt(written_groups, known, mobile, other, abroad, short)


def _postcode() -> pynini.Fst:
    mark = seq(say("〒", "郵便番号" + WORD), gap())
    code = seq(_group(digit(3)), alt(say(one_of(_DASHES), OF), add(OF)), _group(digit(4)))
    return seq(opt(mark), code)


def _address() -> pynini.Fst:
    """The lot and room numbers of 1-9-1 and 2-3-405, and a room by itself."""
    circles = many(alt(*FIGURES[1:], WORD, say("〇", "○")))  # said まる
    room = only(_group(digit(1, 2), "0", one_of("123456789")), circles)
    part = alt(room, without(label(4), room))
    block = alt(cardinal(4), seq(one_of(string.ascii_uppercase), opt(add(WORD), cardinal(2))))
    bar = say(one_of(_DASHES), OF)
    lots = seq(alt(cardinal(4), seq(block, bar, cardinal(4))), many(seq(bar, cardinal(4)), 0, 2))
    last = only(digit(1, 4), part)
    figure = alt(one_of(FIGURES[1:]), only(kanji_digits(), cardinal(4)))
    return alt(only(digit(3, 4), part), seq(alt(block, lots), bar, last), joined(figure, bar, 2))


def _version() -> pynini.Fst:
    point = say(".", "点" + WORD)
    part = label(3)
    dotted = seq(part, point, joined(alt(part, seq(one_of("xX"), add(WORD))), point))
    word = say(alt("v", "V", seq(one_of(["ver", "Ver", "VER"]), opt("."), opt(" "))), "バージョン" + WORD)
    return alt(dotted, seq(word, dotted), without(seq(word, cardinal(2)), seq("V", digit(1, 2))))


def kanji_telephone() -> pynini.Fst:
    group = many(figures(), 2, 4)
    return only(
        seq(group, times(seq(one_of(_DASHES), group), 2)), only(seq("0", many(alt(digit(), *_DASHES))), _telephone())
    )


def build() -> Grammars:
    event_date = seq(between(1, 12), drop(one_of(".·・")), between(1, 31))  # 2・26事件
    formation = seq(digit(), many(seq(drop("-"), digit()), 2, 4))  # 4-4-2
    in_kanji = only(kanji_digits(), alt(digit(2, 20), event_date))
    return {
        "NDIG": alt(digit_string(), only(alt(event_date, in_kanji, formation), digit_string())),
        "NIDE": _identifier(),
        "NTEL": _telephone(),
        "POLICE": say(alt("110番", "一一〇番"), "百 十 番"),  # ひゃくとおばん
        "NZIP": _postcode(),
        "NADDR": _address(),
        "VERSION": _version(),
    }
