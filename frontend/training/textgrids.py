"""Reads the words, syllables and phones of Praat TextGrids, in the long or the short text format."""

import math
import re
from pathlib import Path
from typing import NamedTuple

from frontend.core.errors import FrontendError
from frontend.training.records import decode

PATTERN = "**/*.[Tt]ext[Gg]rid"
# The Montreal Forced Aligner puts a speaker's name before the tier's.
_NAMES = {
    "words": "words?",
    "syllables": "syllables?|pinyins?",
    "phones": "phones?|phonemes?",
    "sentences": "sentences?",
}
_TIERS = {kind: re.compile(rf"(.* - )?({names})", re.I) for kind, names in _NAMES.items()}
_BINARY = b"ooBinaryFile"
_SIZES = re.compile(r"^\s*intervals: size = (\d+)", re.M)
_SILENCE = re.compile(r"|sil|sp\d?|spn|pau|silv|<.*>|\[.*\]", re.I)


class Interval(NamedTuple):
    start: float
    end: float
    label: str


class Alignment(NamedTuple):
    """Silences are left out, so they are the gaps between intervals."""

    words: list[Interval]
    syllables: list[Interval]
    phones: list[Interval]
    sentences: list[Interval]


def read(file: Path, needs_words: bool = True) -> Alignment:
    with file.open("rb") as opened:
        if opened.read(len(_BINARY)) == _BINARY:
            raise FrontendError(f"{file}: a binary TextGrid; in Praat, choose Save as text file")
    return parse(decode(file), file, needs_words)


def parse(text: str, file: Path, needs_words: bool = True) -> Alignment:
    from praatio.utilities.errors import PraatioException
    from praatio.utilities.textgrid_io import parseTextgridStr

    # The parser counts lines: it wants one blank one, after the header.
    rows = [row for row in text.split("\n") if row.strip()]
    content = "\n".join([*rows[:2], "", *rows[2:], ""])
    try:
        parsed = parseTextgridStr(content, includeEmptyIntervals=True)
        tiers = {
            tier["name"]: [Interval(float(start), float(end), label.strip()) for start, end, label in tier["entries"]]
            for tier in parsed["tiers"]
            if tier["class"] == "IntervalTier"
        }
    except (PraatioException, LookupError, ValueError, TypeError, AttributeError):
        raise FrontendError(f"{file}: not a TextGrid in one of Praat's text formats, or a damaged one") from None
    # The parser stops quietly where a file is cut short.
    if (promised := _SIZES.findall(content)) and sum(map(int, promised)) != sum(map(len, tiers.values())):
        raise FrontendError(f"{file}: its tiers do not have as many intervals as they say; is the file cut short?")
    for name, intervals in tiers.items():
        for start, end, _ in intervals:
            if not 0 <= start <= end < math.inf:
                raise FrontendError(f"{file}: the tier {name!r} has an interval from {start:g} to {end:g} seconds")
    names = {kind: [name for name in tiers if pattern.fullmatch(name.strip())] for kind, pattern in _TIERS.items()}
    needed = ("words",) if needs_words else ("syllables", "phones", "words")
    if not any(names[kind] for kind in needed):
        wanted, present = " or ".join(map(repr, needed)), ", ".join(map(repr, tiers)) or "none"
        raise FrontendError(f"{file}: no interval tier is named {wanted}; it has {present}")
    found = (
        sorted(each for name in names[kind] for each in tiers[name] if not _SILENCE.fullmatch(each.label))
        for kind in _TIERS
    )
    return Alignment(*found)
