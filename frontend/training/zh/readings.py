"""Settles the readings of Mandarin words and characters where the dictionaries disagree.

For a word, our own tables come first, and are final unless they give two readings or it is a short word with a neutral
tone. Next comes a CC-CEDICT reading that pypinyin shares, neutral tones aside; then CC-CEDICT's, with pypinyin's as a
second candidate; then pypinyin's alone; then the large phrase list's. Neutral tones and erhua are CC-CEDICT's. Where
two spellings fold to one word, the folded spelling's reading is taken.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path

from frontend.core.files import read_pairs, read_table
from frontend.corpus.folding import Folding
from frontend.kernels import codes
from frontend.lang.zh.language import Mandarin
from frontend.training.dictionary import Character, Entry
from frontend.training.zh import packages
from frontend.training.zh.packages import Reading, Sense

LONGEST_PHRASE = 8
_MARGINAL = re.compile(r"^(?:\(?(?:old|archaic|Japanese|erhua) )?(?:variant of|see |used in)")
_CITATION = {("一", "yi2"): "yi1", ("一", "yi4"): "yi1", ("不", "bu2"): "bu4"}
_VALID = frozenset(Mandarin().syllables())


def settle(
    tables: Path, folding: Folding, senses: Sequence[Sense], entries: dict[str, Entry], weights: Mapping[str, float]
) -> dict[str, Character]:
    """Gives the entries their readings, adds the phrases that matter only for theirs, and returns the characters."""
    usual = {sign: readings[0] for sign, readings in packages.character_readings().items() if readings[0] in _VALID}
    usual |= read_pairs(tables / "characters.tsv")
    listed: dict[str, list[Reading]] = defaultdict(list)
    for sense in sorted(
        senses, key=lambda sense: (bool(_MARGINAL.match(sense.gloss)), sense.proper, -len(sense.gloss))
    ):
        for word, reading in _usable(
            {sense.simplified: sense.reading, sense.traditional: sense.reading}, folding
        ).items():
            if reading not in listed[word]:
                listed[word].append(reading)
    common, large = (_usable(packages.phrase_readings(table), folding) for table in ("", "large_pinyin"))
    for word in sorted({*listed, *common, *large}):
        reading, second, trust = _choose(listed.get(word, []), common.get(word), large.get(word))
        unusual = any(syllable != usual.get(sign) for sign, syllable in zip(word, reading, strict=True))
        if word in entries or (len(word) <= LONGEST_PHRASE and (unusual or word in common)):
            entry = entries.setdefault(word, Entry())
            entry.readings, entry.trust = reading, trust
            entry.seconds = tuple("" if ours == other else other for ours, other in zip(reading, second, strict=False))
    _apply_tables(tables, folding, entries)
    _correct_weak(entries, usual)
    _settle_erhua(tables, folding, entries, usual)
    return _characters(tables, folding, senses, entries, weights, usual)


def _usable(readings: Mapping[str, Reading], folding: Folding) -> dict[str, Reading]:
    return {
        folding.fold(word): tuple(_CITATION.get(pair, pair[1]) for pair in zip(word, reading, strict=True))
        for word, reading in sorted(readings.items(), key=lambda item: folding.fold(item[0]) == item[0])
        if len(word) == len(reading) > 1 and folding.is_native(word) and _VALID.issuperset(reading)
    }


def _alike(first: Reading, second: Reading) -> bool:
    return all(
        one == other or (one[:-1] == other[:-1] and "5" in (one[-1], other[-1]))
        for one, other in zip(first, second, strict=True)
    )


def _choose(listed: list[Reading], common: Reading | None, large: Reading | None) -> tuple[Reading, Reading, int]:
    if not listed:
        return common or large or (), (), codes.TRUST_LISTED if common else codes.TRUST_WEAK
    witness = common or large
    shared = [reading for reading in listed if witness and _alike(reading, witness)]
    first = (shared or listed)[0]
    second = next((reading for reading in listed if reading != first), common if common and not shared else ())
    return first, second, codes.TRUST_AGREED if shared and common else codes.TRUST_LISTED


def _apply_tables(tables: Path, folding: Folding, entries: dict[str, Entry]) -> None:
    """A syllable written `a|b` is `a` unless the context says `b`."""
    rows = {
        word: [syllable.partition("|") for syllable in reading.split()]
        for name in ("surnames", "separable", "readings")
        for word, reading in read_table(tables / f"{name}.tsv")
    }
    seconds = {folding.fold(word): tuple(second for *_, second in row) for word, row in rows.items()}
    for word, reading in _usable({word: tuple(each[0] for each in row) for word, row in rows.items()}, folding).items():
        entry = entries.setdefault(word, Entry())
        entry.readings, entry.seconds = reading, seconds[word] if any(seconds[word]) else ()
        weak = len(word) <= 3 and any(syllable[-1] == "5" for syllable in reading)
        entry.trust = codes.TRUST_AGREED if weak or entry.seconds else codes.TRUST_FINAL


def _correct_weak(entries: Mapping[str, Entry], usual: Mapping[str, str]) -> None:
    """The large list is noisy: it reads 说什么 with mo3. It yields to the trusted words inside a phrase, where they
    agree, and gives no character a reading that today's dictionaries lack."""
    modern = packages.character_readings("ktghz2013")
    for word, entry in entries.items():
        if entry.trust != codes.TRUST_WEAK or not entry.readings:
            continue
        votes: list[set[str]] = [set() for _ in word]
        for start, end in combinations(range(len(word) + 1), 2):
            if (part := entries.get(word[start:end])) and part.parts and part.trust > codes.TRUST_WEAK:
                for readings in (part.readings, part.seconds):
                    for place, reading in enumerate(readings, start):
                        votes[place] |= {reading} - {""}
        settled = list(entry.readings)
        for place, (sign, reading, vote) in enumerate(zip(word, entry.readings, votes, strict=True)):
            if reading[-1] == "5" or sign == "儿":
                continue  # 伤心地 is no case of 心地
            if len(vote) == 1 and not _alike((reading,), (*vote,)):
                settled[place] = vote.pop()
            elif not vote and reading not in modern.get(sign, (reading,)):
                settled[place] = usual.get(sign, reading)
        entry.readings = tuple(settled)


def _settle_erhua(tables: Path, folding: Folding, entries: dict[str, Entry], usual: Mapping[str, str]) -> None:
    """The longest word of erhua.tsv around a 儿 decides, or else CC-CEDICT. Otherwise it merges, except in names."""
    table = {folding.fold(word): merges == "yes" for word, merges in read_table(tables / "erhua.tsv")}
    for word in table:
        entries.setdefault(word, Entry({"n": 1.0}))
    for word, entry in entries.items():
        if "儿" not in word or len(word) == 1 or not all(sign in usual for sign in word):
            continue
        stem = entries.get(word.removesuffix("儿"), Entry()).readings
        reading = list(entry.readings or (*stem, *(usual[sign] for sign in word[len(stem) :])))
        for place in (match.start() for match in re.finditer("儿", word)):
            around = [
                word[start:end]
                for start in range(place + 1)
                for end in range(place + 1, len(word) + 1)
                if word[start:end] in table
            ]
            if around:
                reading[place] = "er5" if table[max(around, key=len)] else "er2"
            elif not entry.sources & 4:
                reading[place] = "er2" if place == 0 or "nr" in entry.parts else "er5"
        entry.readings = tuple(reading)


def _characters(
    tables: Path,
    folding: Folding,
    senses: Sequence[Sense],
    entries: Mapping[str, Entry],
    weights: Mapping[str, float],
    usual: dict[str, str],
) -> dict[str, Character]:
    own: dict[str, set[str]] = defaultdict(set)  # by written spelling
    for table in ("ktghz2013", "kxhc1983"):
        for sign, readings in packages.character_readings(table).items():
            own[sign] |= set(readings)
    in_words: dict[str, set[str]] = defaultdict(set)
    for sense in senses:
        for word in (sense.simplified, sense.traditional):
            for sign, reading in zip(word, sense.reading, strict=False):
                (own if len(word) == 1 else in_words)[sign].add(reading)
    surnames = {word: reading for word, reading in read_table(tables / "surnames.tsv") if len(word) == 1}
    uses: dict[str, Counter[str]] = defaultdict(Counter)  # by folded spelling
    for word, entry in entries.items():
        for readings in (entry.readings, entry.seconds) if entry.trust > codes.TRUST_WEAK else ():
            for sign, reading in zip(word, readings, strict=False):
                uses[sign][reading] += int(weights.get(word, 0)) + 1
    for sign, reading in (*usual.items(), *surnames.items()):
        own[sign].add(reading)
    for sign in sorted(own):
        own[sign] &= _VALID
        for reading in own[sign]:
            uses[folding.fold(sign)][reading] += 1 + (reading == usual.get(sign))
    characters = {}
    for sign in sorted(sign for sign in own if own[sign] and folding.is_native(sign)):
        folded = folding.fold(sign)
        default = usual.get(sign) or max(sorted(own[sign]), key=uses[folded].__getitem__)
        ranked = sorted(
            filter(None, uses[folded]),
            key=lambda reading: (reading != usual.get(folded), -uses[folded][reading], reading),
        )
        candidates = (default,) if sign in "一不" else tuple(ranked[: codes.LANE])
        # A traditional form has only its own readings; a simplified one has those of all the forms that it merged.
        by_word = (
            set(candidates)
            if sign == folded
            else in_words[sign] | {reading for reading in candidates if reading[-1] == "5"}
        )
        characters[sign] = Character(
            default, candidates, frozenset(own[sign]), frozenset(by_word), surnames.get(folded, "")
        )
    for code in (*range(0x25CB, 0x25F0), *range(0x2E80, 0x2FE0), *range(0xF900, 0xFB00), *range(0x2F800, 0x2FA20)):
        if (folded := folding.fold(chr(code))) in characters:
            characters.setdefault(chr(code), characters[folded])
    return characters
