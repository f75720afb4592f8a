"""Decides which stretches of another language are clauses, whose digits and signs are then that language's too."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from frontend.core.language import SCRIPTS
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.kernels.guests import written

_WORD = r"(?<![^\s\"“‘'(\[])[^\W\d_]+(?:['’][^\W\d_]+)?(?![^\s\"”’')\],.;:!?]|\S\w)"
_STOP = r"[.!?][\"”’')\]]*$"
UNSPACED = (codes.HAN, codes.NUMERAL, codes.KANA)


class Clause(NamedTuple):
    language: int
    first: int  # rows of the char tier
    end: int


def spans(utt: Utterance) -> list[Clause]:
    """What a finder has left in the query tier."""
    return list(map(Clause, *(utt.query.column(name) for name in ("row", "low", "high"))))


def around(utt: Utterance, row: int) -> Clause:
    """The clause that this character has been found to be in."""
    first = row
    while first and utt.char.until[first - 1] == utt.char.until[row]:
        first -= 1
    return Clause(utt.char.group[row], first, utt.char.until[row])


def _is_letter_kind(kind: int) -> bool:
    return kind <= codes.LETTER and kind != codes.DIGIT


def _is_letter(utt: Utterance, row: int) -> bool:
    return _is_letter_kind(utt.char.kind[row])


def _is_wording(text: str, cues: Collection[str]) -> bool:
    """A name such as iPhone 15 Pro has none of the language's small words, and is not written as a sentence."""
    words = re.findall(_WORD, text)
    if len(words) < 2:
        return False
    if any(word.lower().replace("’", "'") in cues and not word.isupper() for word in words):
        return True
    return bool(re.search(_STOP, text)) and text.lstrip('"“‘(')[0].isupper() and any(map(str.islower, words))


def judge(utt: Utterance, stretch: Clause, cues: Collection[str]) -> Clause | None:
    """The part of a stretch that is a clause. At either end, digits go with the letters that they are nearer to."""
    language, first, end = stretch
    letters = [row for row, kind in enumerate(utt.char.column("kind")[first:end], first) if _is_letter_kind(kind)]
    unspaced, gaps = utt.char.kind[letters[0]] in UNSPACED, utt.char.gap
    low = utt.sentence.origin[utt.char.sentence[first]]
    high = low + utt.sentence.length[utt.char.sentence[first]]
    start, stop = letters[0], letters[-1] + 1
    if not unspaced and not (first > low and _is_letter(utt, first - 1) and utt.char.kind[first] <= codes.SYMBOL):
        start = first
    if not unspaced and not (end < high and _is_letter(utt, end) and utt.char.kind[end - 1] <= codes.SYMBOL):
        stop = end
    while start > first and gaps[start] == codes.GAP_NONE:
        start -= 1
    while stop < end and gaps[stop] == codes.GAP_NONE:
        stop += 1
    return Clause(language, start, stop) if unspaced or _is_wording(written(utt, start, stop)[0], cues) else None


def declared(utt: Utterance) -> dict[int, int]:
    """The language that the caller has given each character, but for letters that it does not have."""
    languages: dict[int, int] = {}
    given = [placed for placed in utt.overrides if placed.override.lang and not placed.syllables]
    for placed in sorted(given, key=lambda placed: placed.first - placed.end):  # an inner span wins
        kinds = {kind for script in utt.schema.languages[placed.lang].scripts for kind in SCRIPTS[script]}
        for row in range(placed.first, placed.end):
            if not _is_letter(utt, row) or utt.char.kind[row] in kinds:
                languages[row] = placed.lang
    return languages


def runs(utt: Utterance, languages: Mapping[int, int]) -> Iterator[Clause]:
    """The runs of characters in one sentence that have one language."""
    sentences = utt.char.sentence
    numbered = enumerate(sorted(languages))
    for (language, *_), run in groupby(numbered, lambda at: (languages[at[1]], at[1] - at[0], sentences[at[1]])):
        rows = [row for _, row in run]
        if any(utt.char.kind[row] <= codes.SYMBOL for row in rows):
            yield Clause(language, rows[0], rows[-1] + 1)
