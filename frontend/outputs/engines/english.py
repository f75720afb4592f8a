"""English words in the IPA that engines' own front ends write, and Mandarin as an English voice can say it."""

import re
from functools import cache

from frontend.core.files import LEXICONS, read_table
from frontend.outputs.engines import mandarin, tables
from frontend.outputs.engines.units import Unit
from frontend.outputs.memo import Memo

_STRESS_MARKS = {"1": "ˈ", "2": "ˌ"}


def phones(unit: Unit) -> list[str]:
    """In ARPAbet. In the table of Mandarin, 0 is the place of the stress."""
    if unit.language == "en":
        return " ".join(unit.syllables).split()
    return [
        phone if tone == "5" else phone.replace("0", "1")
        for base, tone in mandarin.plain(unit, "usual")
        for phone in mandarin.by_table(base, "arpabet")
    ]


@cache
def _allophones(name: str) -> list[tuple[str, re.Pattern[str], str]]:
    """A rule's cue is a part of every word that it changes, and is far quicker to look for."""
    rows = read_table(LEXICONS / "engines/allophones.tsv", 4)
    return [(cue, re.compile(pattern), result) for columns, cue, pattern, result in rows if name in columns.split(", ")]


@cache
def _sounds(name: str, has_marks: bool) -> Memo[str, str]:
    table = tables.column("english", name)
    return Memo(
        lambda phone: _STRESS_MARKS.get(phone[-1], "") * has_marks + (table.get(phone) or table[phone.rstrip("012")])
    )


def by_table(unit: Unit, name: str, has_marks: bool = True) -> list[str]:
    """Each phone by a column of english.tsv, with any mark of stress straight before its vowel."""
    word = " ".join(unit.syllables if unit.language == "en" else phones(unit))
    for cue, pattern, result in _allophones(name):
        if cue in word and pattern.search(word):
            word = pattern.sub(result, word)
    return list(map(_sounds(name, has_marks).__getitem__, word.split()))
