"""Sums of money."""

from pathlib import Path
from string import ascii_lowercase

import pynini

from frontend.lang.grammars.parts import (
    AS_WORD,
    WORD,
    Grammars,
    Part,
    add,
    alt,
    digit,
    disfavoured,
    drop,
    gap,
    inputs,
    many,
    mapping,
    one_of,
    only,
    opt,
    read_spellings,
    say,
    seq,
    spaced,
    without,
)

from .measures import PLURAL, SINGULAR, counted, per
from .numerals import (
    cardinal,
    decimals,
    hold,
    integer,
    number,
    otherwise_grouped,
    plural,
    recall,
    said,
    to,
    two_digits,
    units,
    word,
)
from .quantities import scales

# The names that a currency holds back.
_MAIN, _MAINS, _MINOR, _MINORS = range(4)


def _currency(tables: Path, kind: str, divided: bool) -> pynini.Fst:
    """Holds back the currency's names."""
    rows = [
        row for row in read_spellings(tables / "currencies.tsv") if kind in row[5].split() and bool(row[3]) == divided
    ]
    return alt(*(seq(drop(row[0]), *(hold(word(name or row[1])) for name in row[1:5])) for row in rows))


def _sum(tables: Path, name: Part, divided: bool) -> pynini.Fst:
    """An amount, once the currency's names are held. `name` says the main one after any number but 1."""
    scale = seq(alt(seq(gap(), scales(tables, "money")), seq(drop(one_of(" -")), scales(tables, "word"))))
    low = seq(number(9), opt(scale), to(), opt(drop(one_of("$£€¥₹"))))
    whole = alt(seq(said("1", "one"), recall(_MAIN)), seq(without(integer(), "1"), name))
    other = disfavoured(seq(opt(low), number(12), opt(scale), name), 2)
    # The scale of "$3 to $4 billion" is that of both numbers.
    link = seq(drop(" "), add(WORD), alt("to", "and", "or"), drop(seq(" ", one_of("$£€"))))
    short = seq(cardinal(2), opt(decimals()))
    other = alt(other, seq(short, link, number(3), drop(" "), scales(tables, "word"), name))
    if not divided:
        return alt(whole, only(otherwise_grouped(), whole), other)
    cents = alt(
        seq(said("01", "one"), recall(_MINOR)),
        seq(alt(two_digits(), seq(drop("0"), without(units(), "1"))), recall(_MINORS)),
    )
    exact = alt(
        seq(whole, opt(drop(".00"))),
        disfavoured(seq(whole, drop("."), word("and"), cents)),
        seq(drop(seq(opt("0"), ".")), cents),
    )
    return alt(exact, only(_foreign_sum(), exact), other)


def _foreign_sum() -> pynini.Fst:
    return alt(otherwise_grouped(), seq(digit(1, 3), say(",", "."), digit(2)))


def _money(tables: Path, name: int) -> pynini.Fst:
    return alt(
        *(
            seq(_currency(tables, "before", divided), gap(), _sum(tables, recall(name), divided))
            for divided in (True, False)
        )
    )


def _price(tables: Path) -> pynini.Fst:
    """With its currency before it or after."""
    rows = [row for row in read_spellings(tables / "currencies.tsv") if "after" in row[5].split()]

    def following(column: int) -> pynini.Fst:
        scale = opt(alt(scales(tables, "money"), seq(drop(" "), scales(tables, "word"))))
        return seq(scale, gap(), mapping(((row[0], row[column] or row[SINGULAR]) for row in rows), AS_WORD))

    # $5 USD names its currency twice.
    again = opt(drop(seq(" ", alt("USD", "dollars"))))
    money = alt(seq(_money(tables, _MAINS), again), counted(following))
    return alt(money, seq(only(_foreign_sum(), number(9)), following(PLURAL)))


def _difference(price: pynini.Fst) -> pynini.Fst:
    """$80 - $12 =, which would otherwise be a range."""
    figure = seq(digit(1, 3), many(seq(",", digit(3)), 0, 2), opt(".", digit(2)))
    term = alt(only(figure, number(9)), only(seq("$", figure), price))
    return seq(term, spaced(said(one_of("-–−"), "minus")), term, gap(), said("=", "equals"))


def build(tables: Path) -> Grammars:
    price = _price(tables)
    bulk = seq(opt(drop("1")), scales(tables, "short"))  # $2.50/1M tokens
    each = disfavoured(seq(said("/", "per"), alt(seq(add(WORD), many(one_of(ascii_lowercase), 3)), bulk)))
    loss = seq(word("minus"), drop("$("), number(3), drop(") "), scales(tables, "word"), word("dollars"))
    notes = seq(drop("$"), plural(only(alt("1", "5", "10", "20", "50"), cardinal(2))), drop("s"))
    return {
        "MONEY": alt(seq(price, opt(said("+", "plus")), many(alt(per(tables), each), 0, 2)), loss, notes),
        "MODIFIER": without(_money(tables, _MAIN), seq(inputs(_currency(tables, "before", True)), "1")),
        "MINUS": _difference(price),
    }
