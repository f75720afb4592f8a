"""The grammars that find and expand English non-standard words, built on `frontend.lang.grammars`."""

from pathlib import Path

from frontend.lang.grammars import web, words
from frontend.lang.grammars.parts import Grammars, alt, digit, inputs, letter, many, one_of, only, seq, without

from . import abbreviations, codes, formulas, measures, money, quantities, times
from .numerals import label

# The first tag gives way to the others wherever both accept a span, since context would hardly ever favour it.
_GIVING_WAY = (
    ("APART", "EXPN"),
    ("MEASURE", "YEARS"),
    ("PLURAL", "YEARS"),
    ("MODIFIER", "YEARS"),
    ("FRACTION", "EXPN"),
    ("NIDE", "NDAY", "NTEL", "YEARS"),
    ("MATH", "YEARS", "EXPN"),
    ("SCORE", "EXPN"),
    ("RATIO", "EXPN"),
    ("MODEL", "URL"),
    ("VERSION", "NTEL"),
)
_BEFORE_NAMES = (
    "NUM",
    "NORD",
    "NTIME",
    "YEARS",
    "PLURAL",
    "MEASURE",
    "TEMP",
    "MONEY",
    "DURATION",
    "RATIO",
    "VERSION",
    "EXPN",
)


def _settle(grammars: Grammars) -> None:
    """Takes out the readings that are never right, so that the classifier need not learn that."""
    for tag, *others in _GIVING_WAY:
        grammars[tag] = without(grammars[tag], *(grammars[other] for other in others))
    short = alt(seq(digit(1, 2), "/", digit(1, 2)), seq(".", digit(2, 3)))  # a card's 08/27, a batter's .312
    grammars["APART"] = without(grammars["APART"], without(grammars["NUM"], short), without(grammars["NDAY"], short))
    grammars["VERSION"] = without(
        grammars["VERSION"], only(seq(digit(2), ".", digit(2), ".", digit(4)), grammars["NDAY"])
    )
    alphanumeric = many(alt(letter(), digit(), "."))
    read = alt(*(only(alphanumeric, inputs(grammars[tag])) for tag in _BEFORE_NAMES))
    whole = seq(digit(1, 4), alt(without(codes.capital(), "L"), one_of("kpx")))  # seat 14F, 4K, 1080p, 2x
    doubtful = alt(whole, seq(digit(1, 4), ".", digit(), without(codes.capital(), one_of("ABKLMTVWX"))))
    for tag in ("MODEL", "NIDE"):
        grammars[tag] = without(grammars[tag], without(read, doubtful))


def build(tables: Path) -> Grammars:
    """One transducer for each tag, and one for each alternative expansion, keyed `TAG:variant`."""
    grammars = {
        **quantities.build(tables),
        **measures.build(tables),
        **times.build(tables),
        **codes.build(),
        "MATH": formulas.build(tables),
        **web.build(tables, label()),
        **words.emoji(tables),
    }
    for tag, grammar in (*money.build(tables).items(), *abbreviations.build(tables).items()):
        grammars[tag] = alt(grammars[tag], grammar) if tag in grammars else grammar
    _settle(grammars)
    return words.finish(grammars, tables)
