"""Readers for LJ Speech's alignments and the Helsinki Prosody Corpus."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from frontend.core.files import LEXICONS, read_table
from frontend.lang.en.sounds import syllabify
from frontend.training import textgrids
from frontend.training.example import Example
from frontend.training.records import Line, Parsed, members, numbered_lines
from frontend.training.speech.aligned import CLAUSE_PAUSE, PHRASE_PAUSE
from frontend.training.speech.recording import Phone, Recording, Signals, Syllable
from frontend.training.textgrids import Alignment, Interval

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


@cache
def _proclitics() -> set[str]:
    return {word for _, words in read_table(LEXICONS / "en/proclitics.tsv", 2) for word in words.split()}


def _least_break(word: str) -> int:
    """Neither corpus marks prosodic words, so each word ends one unless it is listed as leaning on the next."""
    return int(word.lower() not in _proclitics())


def _syllables(tiers: Alignment) -> Iterator[Syllable]:
    middles = [(phone.start + phone.end) / 2 for phone in tiers.phones]
    for word in tiers.words:
        phones = tiers.phones[bisect_left(middles, word.start) : bisect_left(middles, word.end)]
        for name in syllabify([phone.label for phone in phones]):
            own, phones = phones[: len(name.split())], phones[len(name.split()) :]
            yield Syllable(name, own[0].start, own[-1].end, tuple(Phone(it.label, it.start, it.end) for it in own))


def _clips(folder: Path) -> list[tuple[str, str, bytes]]:
    """Each clip's name, its text with the numbers in words, and its TextGrid."""
    rows = (line.text.split("|") for line in numbered_lines(folder, "metadata.csv*"))
    texts = {row[0]: row[-1] for row in rows}
    grids = {Path(name).stem: content for name, content in members(folder / "textgrids.tar.xz")}
    return [(name, texts[name], grids[name]) for name in sorted(texts.keys() & grids.keys())]


def _heard_breaks(text: str, words: Sequence[Interval]) -> dict[int, int] | None:
    """None if the text's words are not the aligner's. Many a clip ends in the middle of a sentence."""
    written = list(_WORD.finditer(text))
    if [word[0].lower() for word in written] != [word.label for word in words] or not words:
        return None
    breaks = {written[-1].end() - 1: 4 if {*text[written[-1].end() :]} & {*".?!"} else 3}
    for word, (heard, following) in zip(written, pairwise(words), strict=False):
        pause = following.start - heard.end
        breaks[word.end() - 1] = 3 if pause >= CLAUSE_PAUSE else 2 if pause >= PHRASE_PAUSE else _least_break(word[0])
    return breaks


def ljspeech(folder: Path, data: Path, paused: bool = False) -> Iterable[Example]:
    """Recordings. One with a word that the aligner did not know has too few syllables to line up with its text."""
    signals = Signals(folder)

    def read(clip: tuple[str, str, bytes]) -> Example:
        name, text, grid = clip
        tiers = textgrids.parse(grid.decode(), folder / name)
        breaks = _heard_breaks(text, tiers.words) if paused else None
        example = signals.attach(Recording(name, text, list(_syllables(tiers)), breaks, "lj"))
        example.slack = (0, 1, 0, 0)  # without a pause there may still be a phrase break
        return example

    return Parsed(_clips(folder), read)


def ljspeech_pauses(folder: Path, data: Path) -> Iterable[Example]:
    """The same, with the breaks that their pauses show."""
    return ljspeech(folder, data, paused=True)


def _labelled(lines: Sequence[Line]) -> Example:
    """The strongest class of boundary is a phrase break."""
    example, breaks = Example(""), {}
    for line in lines:
        try:
            word, prominence, boundary, *_ = line.text.split("\t")
        except ValueError:
            raise line.error("expected a word, its prominence and its boundary, with tabs between") from None
        example.text += " " * bool(example.text and _WORD.search(word)) + word
        if prominence != "NA" and boundary != "NA":
            last = len(example.text.rstrip("'")) - 1
            example.prominence[last], breaks[last] = int(prominence), 2 if boundary == "2" else _least_break(word)
    example.breaks = breaks
    return example


def helsinki(path: Path, data: Path) -> Iterable[Example]:
    sentences: list[list[Line]] = []
    for line in numbered_lines(path):
        if line.text.startswith("<file>") or not sentences:
            sentences.append([])
        if not line.text.startswith("<file>"):
            sentences[-1].append(line)
    return Parsed(sentences, _labelled)
