"""Abbreviations from the table, initials, and words with a sign in them."""

from collections import defaultdict
from pathlib import Path
from unicodedata import normalize

import pynini

from frontend.lang.grammars.figures import SUPERSCRIPTS
from frontend.lang.grammars.parts import (
    AS_WORD,
    PAUSE,
    WORD,
    Grammars,
    add,
    alt,
    alternating,
    drop,
    inputs,
    letter,
    many,
    mapping,
    one_of,
    only,
    opt,
    read_sayings,
    read_spellings,
    seq,
    without,
)

from .codes import capital
from .numerals import cardinal, label, said, spelled, to, word

OPTIONAL_PERIOD = "?"  # after a spelling in the table
_RULES = "=-*_+#~<>/$@%&"  # a row of one of these is a decoration
_DRAWING = (*range(0x2500, 0x25B6), *range(0x25B7, 0x25C0), *range(0x25C1, 0x25FB))  # boxes and bullets, but no emoji


def _listed(tables: Path) -> Grammars:
    """A grammar for each tag in the table. WORD marks the spellings that may also be left as they are."""
    pairs: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for written, spoken, tags in read_spellings(tables / "abbreviations.tsv"):
        stem = written.removesuffix(OPTIONAL_PERIOD).replace("_", " ")
        for spelling in (stem, stem + ".") if written.endswith(OPTIONAL_PERIOD) else (stem,):
            for tag in tags.split():
                pairs[tag].append(
                    (spelling, spoken[:1].upper() + spoken[1:] if stem.istitle() and "/" not in stem else spoken)
                )
    return {tag: mapping(rows, AS_WORD) for tag, rows in pairs.items()}


def listed_words(tables: Path, kind: str) -> pynini.Fst:
    return one_of(written for written, listed in read_spellings(tables / "words.tsv") if listed == kind)


def _letters() -> pynini.Fst:
    """U.S., p.m. and AT&T."""
    dotted = alt(
        seq(spelled(capital()), many(seq(drop("."), spelled(capital())), 1), opt(drop("."))),
        many(seq(spelled(letter()), drop(".")), 2),
    )
    few = spelled(many(capital(), 1, 3))
    return alt(dotted, seq(few, said("&", "and"), few, opt("s")))


def build(tables: Path) -> Grammars:
    grammars = _listed(tables)
    weekday = grammars.pop("WEEKDAY")  # not a tag, but what may stand at each end of a range
    hashtag = seq(
        said("#", "hashtag"),
        add(WORD),
        letter(),
        letter(),
        opt(alternating(many(letter(), 1), seq(label(), add(WORD)))),
    )
    greek = mapping(read_sayings(tables / "greek.tsv"), AS_WORD)
    raised = many(mapping((figure, normalize("NFKC", figure)) for figure in SUPERSCRIPTS), 1, 2)
    footnote = seq(word("note"), only(raised, cardinal(2)))
    page = seq(said(seq("p.", opt(" ")), "page"), cardinal(4))
    note = seq(spelled(one_of("ABCDEFG")), alt(said(one_of("#♯"), "sharp"), said("♭", "flat")))
    element = seq(drop("<"), opt(said("/", "slash")), add(WORD), many(letter(), 2), drop(">"))  # <div>, List<String>
    wildcard = seq(said("*.", "star dot"), add(WORD), many(letter(), 1, 4))
    days = seq(weekday, to(), weekday)
    grammars["EXPN"] = alt(grammars["EXPN"], hashtag, greek, footnote, page, note, element, wildcard, days)
    grammars["LSEQ"] = alt(grammars["LSEQ"], without(_letters(), grammars["EXPN"], grammars["LSEQ"]))
    item = seq(add(WORD), listed_words(tables, "item"), drop(" "), cardinal(2), drop(seq(" ", one_of("-–—"))))
    grammars["ITEM"], grammars["RANGE"] = seq(item, add(PAUSE)), seq(item, word("to"))  # Day 2 - 5K run, Day 2 - 5
    drawn = one_of(map(chr, _DRAWING))
    grammars["PUNCT"] = alt(*(many(sign, 3) for sign in _RULES), many(drawn, 1))
    grammars["WORD"] = inputs(grammars["WORD"])
    return grammars
