"""What a language's dictionaries hand to the lexicon's builder."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from frontend.core.arrays import Array
from frontend.kernels import codes


@dataclass(slots=True)
class Entry:
    parts: dict[str, float] = field(default_factory=dict)  # shares; none for a phrase that only gives readings
    also: tuple[str, ...] = ()  # parts of speech to allow however rare
    listed: str = ""  # the part of speech that the dictionaries give
    share: float = 0.0  # of running text, by the dictionaries
    sources: int = 0  # three bits: which dictionaries have it
    grade: int = 0  # 0 if no dictionary has it; else up to 7, for how far and as what they show it to be a word
    family: int = 0  # 1 to 3 for the kinds of entry that are often not tokens
    readings: tuple[str, ...] = ()
    seconds: tuple[str, ...] = ()  # another reading for each syllable, or ""
    trust: int = codes.TRUST_WEAK
    cuts: int = 0  # RECORD_PARTS
    title: bool = False
    separable: bool = False


@dataclass
class Character:
    usual: str
    candidates: tuple[str, ...]  # those of its folded form, in a fixed order
    allowed: frozenset[str]  # those that this spelling has on its own
    neutral: frozenset[str] = frozenset()  # those that it has only where a word says so
    surname: str = ""


@dataclass
class Dictionary:
    entries: dict[str, Entry]  # by folded spelling
    characters: dict[str, Character]  # by written spelling
    credits: list[str]

    def character_tables(self, ids: Mapping[str, int]) -> dict[str, Array]:
        table = np.zeros(max(map(ord, self.characters)) + 2, np.int32)
        rows = [[0] * codes.POLYPHONE]
        for spelling, character in sorted(self.characters.items()):
            table[ord(spelling)] = ids[character.usual]
            if len(character.candidates) > 1:
                table[ord(spelling)] |= len(rows) << codes.READING_BITS
                row = [ids[reading] for reading in character.candidates]
                row += [0] * (codes.POLYPHONE - len(row))
                for place, readings in (
                    (codes.POLYPHONE_ALLOWED, character.allowed),
                    (codes.POLYPHONE_NEUTRAL, character.neutral),
                ):
                    row[place] = sum(
                        1 << rank for rank, reading in enumerate(character.candidates) if reading in readings
                    )
                row[codes.POLYPHONE_SURNAME] = ids[character.surname]
                rows.append(row)
        return {"characters": table, "polyphones": np.array(rows, np.int16).ravel()}
