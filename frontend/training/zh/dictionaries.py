"""Merges the Mandarin dictionaries into the lexicon's entries: which strings are words, and of what kind."""

import lzma
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from frontend.core.files import read_table
from frontend.corpus.folding import Folding
from frontend.kernels import codes
from frontend.lang.zh.language import Mandarin
from frontend.training.dictionary import Character, Dictionary, Entry
from frontend.training.zh import packages, readings
from frontend.training.zh.packages import Sense

JIEBA, HANLP, CEDICT = 1, 2, 4
HANLP_FILE = "zh/lex-hanlp1/CoreNatureDictionary.txt.xz"
HANLP_CREDIT = "HanLP 1.x core dictionary, for the parts of speech of words from other sources (Apache-2.0)"
_FAMILIES = {"m": 1, "t": 1, "l": 2, "i": 2, "nr": 3, "ns": 3, "nt": 3, "nz": 3}
_GLOSSES = (
    ("nr", r"\(name\)|\((?:c\. )?\d{3,4}-|surname"),
    ("ns", r"(?i)city|county|district|province|town|river|island|mountain|capital|state|lake|prefecture|region"),
    ("nz", ""),
)
Counts = Mapping[str, Counter[str]]


def _our_part(tag: str) -> str:
    """jieba's and HanLP's tags refine ours by adding letters."""
    tag = (
        tag.capitalize()
        if tag in ("ng", "vg", "ag", "tg", "dg")
        else {"vl": "i", "al": "i", "nl": "l", "dl": "l", "bl": "l"}.get(tag, tag)
    )
    return next(
        (part for part in (tag, tag[:2], tag[:1]) if part in Mandarin.parts_of_speech and part not in ("w", "nx")), "n"
    )


def _glossed_part(sense: Sense) -> str:
    if sense.proper:
        return next(part for part, pattern in _GLOSSES if re.search(pattern, sense.gloss))
    return "i" if "idiom" in sense.gloss else "v" if sense.gloss.startswith("to ") else "n"


def gather(tables: Path, data: Path, folding: Folding, counted: Counts, all_counts: Counts) -> Dictionary:
    """`counted` has the corpus's words that need no dictionary behind them."""
    entries: dict[str, Entry] = {}
    senses = [
        sense for sense in packages.cedict() if folding.is_native(sense.simplified) and len(sense.simplified) <= 12
    ]
    for sense in sorted(senses, key=lambda sense: sense.proper):
        for word in {folding.fold(sense.simplified), folding.fold(sense.traditional)}:
            if len(word) <= 7:
                entries.setdefault(word, Entry(listed=_glossed_part(sense), sources=CEDICT))
    listed = [(folding.fold(word), count, tag) for word, count, tag in packages.jieba() if folding.is_native(word)]
    total = sum(count for _, count, _ in listed)
    for word, count, tag in sorted(listed, key=lambda row: row[1]):
        if (
            word in entries
            or word in all_counts
            or (len(word) <= 4 and tag != "m")
            or (len(word) <= 6 and tag in ("ns", "nrt"))
        ):
            entry = entries.setdefault(word, Entry())
            # jieba calls many a common word a name.
            if not (entry.listed and (tag.startswith("nr") or entry.listed in ("nr", "ns"))):
                entry.listed = _our_part(tag)
            entry.sources |= JIEBA
            entry.share += count / total
    for word in counted:
        entries.setdefault(word, Entry())
    for word, entry in entries.items():
        entry.parts = {entry.listed or counted[word].most_common(1)[0][0] or "n": 1.0}
        if entry.listed == "nr" and entry.sources == JIEBA:
            entry.parts = {"nr": 0.7, "nz": 0.3}
    _consult_hanlp(data, folding, entries)
    for entry in entries.values():
        entry.grade = _grade(entry)
        entry.family = _FAMILIES.get(entry.listed, 0)
    for surname, _ in read_table(tables / "surnames.tsv"):
        entries.setdefault(folding.fold(surname), Entry({"nr": 1.0})).also = ("nr",)
    for word in _words(tables / "titles.tsv", folding):
        entries.setdefault(word, Entry({"n": 1.0})).title = True
    weights = {
        word: entry.share * 1e6 + all_counts.get(word, Counter()).total() + 0.1 for word, entry in entries.items()
    }
    characters = readings.settle(tables, folding, senses, entries, weights)
    _add_affixed(tables, entries, characters)
    for word in _words(tables / "separable.tsv", folding):
        entries[word].separable = True
    for word, entry in entries.items():
        if entry.parts and len(word) > 2:
            entry.cuts = _cuts(word, entry, weights, all_counts)
    credits = [
        *(packages.CREDITS[name] for name in ("cedict", "jieba", "pinyin")),
        HANLP_CREDIT,
        "This project's tables (Apache-2.0)",
    ]
    return Dictionary(entries, characters, credits)


def _add_affixed(tables: Path, entries: dict[str, Entry], characters: Mapping[str, Character]) -> None:
    """老仇, 单总 and 子任务, which dictionaries lack and the segmenter would cut. The stem of a name is a surname."""
    for form, pos, affix, stems in read_table(tables / "affixed.tsv"):
        for stem in stems.split():
            signs = [characters[sign] for sign in stem]
            said = entries.get(stem, Entry()).readings or tuple(
                sign.surname if pos == "nr" else sign.usual for sign in signs
            )
            # It is trusted as if every dictionary had it.
            entry = Entry({pos: 1.0}, listed=pos, sources=JIEBA | HANLP | CEDICT, family=_FAMILIES.get(pos, 0))
            entry.readings = (*said, *affix.split()) if form.startswith("_") else (*affix.split(), *said)
            entry.grade, entry.trust = _grade(entry), codes.TRUST_FINAL
            entries[form.replace("_", stem)] = entry


def _grade(entry: Entry) -> int:
    """The boundary model sees this, so it depends on the dictionaries alone and not on the training corpus."""
    if not entry.sources:
        return 0
    if entry.listed == "nr":
        return 5 if entry.sources > JIEBA else 2
    if entry.listed in ("ns", "nz", "nt") and entry.sources > JIEBA:
        return 6
    if entry.sources & HANLP:
        return 7 if entry.sources & CEDICT else 4
    return 3 if entry.sources & CEDICT else 1


def _words(path: Path, folding: Folding) -> Iterable[str]:
    return (folding.fold(row[0]) for row in read_table(path))


def _consult_hanlp(data: Path, folding: Folding, entries: dict[str, Entry]) -> None:
    # Not `decode`, which would drop the byte-order mark before a stray second row for 原, and so let that row win.
    rows = lzma.decompress((data / HANLP_FILE).read_bytes()).decode("utf-8-sig").splitlines()
    for word, *fields in map(str.split, rows):
        if entry := entries.get(folding.fold(word)):
            counts: Counter[str] = Counter()
            for tag, count in zip(fields[::2], fields[1::2], strict=True):
                counts[_our_part(tag)] += int(count) + 1
            entry.sources |= HANLP
            entry.parts = {part: count / counts.total() for part, count in counts.most_common(3)}
            entry.listed = next(iter(entry.parts))


def _cuts(word: str, entry: Entry, weights: Mapping[str, float], counts: Counts) -> int:
    """Where a long token parts into words, and where a word parts into feet."""
    pos = counts[word].most_common(1)[0][0] if word in counts else next(iter(entry.parts))
    merged = {place - 1 for place, reading in enumerate(entry.readings) if reading == "er5"}
    ends = [end for end in _part_ends(word, pos, weights) if end - 1 not in merged]
    cuts = sum(1 << (end - 1) for end in ends[:-1])
    for start, end in zip([0, *ends], ends, strict=False):
        piece = word[start:end]
        right_branching = len(piece) == 3 and (pos == "nr" or weights.get(piece[1:], 0) > weights.get(piece[:2], 0))
        for place in [start] if right_branching else range(start + 1, end - 1, 2):
            cuts |= 1 << (codes.FEET_SHIFT + place)
    return cuts


def _part_ends(word: str, pos: str, weights: Mapping[str, float]) -> list[int]:
    if len(word) < 4 or pos == "nr":
        return [len(word)]
    if len(word) == 4:
        halves = (word[:2] in weights) + (word[2:] in weights)
        return [2, 4] if halves == 2 or (pos in ("i", "l", "z") and (halves or word[:3] not in weights)) else [4]
    splits = [
        (min(weights.get(word[:end], 0), weights.get(word[end:], 0.05 * (len(word) - end > 2))), end)
        for end in range(2, len(word) - 1)
    ]
    weight, end = max(splits)
    if not weight:
        return [len(word)]
    return [*_part_ends(word[:end], "", weights), *(end + inner for inner in _part_ends(word[end:], "", weights))]
