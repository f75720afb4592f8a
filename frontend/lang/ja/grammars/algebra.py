"""Formulas, with the differences whose only sign is a hyphen."""

from pathlib import Path

import pynini

from frontend.lang.grammars import latex
from frontend.lang.grammars.parts import AS_WORD, WORD, add, alt, one_of, opt, say, seq, without

from .numerals import NUMBERS, cardinal


def difference() -> pynini.Fst:
    """4x-3, 3a-2b and n-1. Other letters would more often make a name or a measure."""
    term = seq(opt(cardinal(2), add(WORD)), one_of("abknxyz"))
    return without(seq(alt(term, "N"), say("-", AS_WORD.format("ひく")), alt(term, cardinal(2))), "a-z")


def mathematics(tables: Path) -> pynini.Fst:
    formulas = latex.mathematics(tables, NUMBERS)
    return alt(formulas, without(difference(), formulas))
