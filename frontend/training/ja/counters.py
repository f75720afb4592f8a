"""Compiles the tables of Japanese numerals and counters. docs/japanese-numbers.md describes their columns."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from frontend.core.arrays import Array
from frontend.core.errors import FrontendError, unknown
from frontend.core.files import read_table
from frontend.core.vocabulary import Vocabulary, inventory_digest
from frontend.kernels import codes
from frontend.lang.ja import kana
from frontend.stages.propose import Propose
from frontend.training.automata import word_automaton
from frontend.training.job import Job, Trained

CLIP = "ッ"
SAME = "="
LAST_MORA = "99"
TWENTY = "廿"
_VOICING = {"゛": "\u3099", "゜": "\u309a"}
_DEPENDENT = (CLIP, "ン", kana.LONG)


class Change(NamedTuple):
    forms: list[str]
    numeral: str
    counter: str


def _forms(numerals: str) -> list[str]:
    """一三 names the numbers that end in 一 or 三, and =一三 those two numbers alone."""
    whole = SAME if numerals.startswith(SAME) else ""
    return [whole + numeral for numeral in numerals.removeprefix(SAME).replace(" ", "")]


def _letters(spelling: str, reading: str) -> list[str]:
    """A reading for each letter. Dots part them, and a counter in kana needs none."""
    parts = list(reading) if kana.katakana(spelling) == reading else reading.split(".")
    for place in range(len(parts) - 1, 0, -1):
        if len(kana.morae(parts[place - 1] + parts[place][:1])) == len(kana.morae(parts[place - 1])) and parts[place]:
            parts[place - 1 : place + 1] = parts[place - 1] + parts[place], ""  # a small kana
    if len(parts) != len(spelling):
        raise FrontendError(f"the reading {reading} must have a part for each letter of {spelling}, with dots between")
    return parts


class Sounds:
    """Numbers the readings of letters. Those of one word follow each other."""

    def __init__(self, morae: Vocabulary) -> None:
        self.morae = morae
        self.rows: list[list[int]] = []
        self._numbers: dict[tuple[str, ...], int] = {}

    def number(self, *parts: str) -> int:
        if parts not in self._numbers:
            first = self._numbers[parts] = len(self.rows)
            for part in parts:
                said = [self.morae.find(mora, "mora") for mora in kana.morae(part)]
                if len(said) > codes.SOUND - 2:
                    raise FrontendError(f"{part} is too long for one letter")
                self.rows.append([first, *said, *[0] * (codes.SOUND - 1 - len(said))])
            if len(parts) == 1 and len(said) > 1 and not parts[0].endswith(CLIP):
                self.rows[first][0] = self.number("".join(kana.morae(parts[0])[:-1]) + CLIP)
        return self._numbers[parts]


class Joints:
    """Works out what each counter and each form of number do to each other."""

    def __init__(self, tables: Path, numerals: Sequence[str], sounds: Sounds) -> None:
        self.forms = [*numerals, *(SAME + numeral for numeral in numerals)]
        self.sounds = sounds
        self.rows: list[list[tuple[int, int, int]]] = []
        self.changes: dict[str, list[Change]] = {}
        for name, forms, numeral, counter in read_table(tables / "changes.tsv", 4):
            self.changes.setdefault(name, []).append(Change(_forms(forms), numeral, counter))

    def add(self, letters: Sequence[str], names: str, accents: str) -> int:
        for name in names.split():
            if name not in self.changes:
                raise FrontendError(unknown("change", name, self.changes))
        changes = [change for name in names.split() for change in self.changes[name]]
        self.rows.append([self._joint(form, letters, changes, accents.split()) for form in self.forms])
        return len(self.rows) - 1

    def _joint(
        self, form: str, letters: Sequence[str], changes: Iterable[Change], accents: Sequence[str]
    ) -> tuple[int, int, int]:
        """Of the changes and the accents that fit, the last holds."""
        fits = {form, form.replace(TWENTY, "十").removeprefix(SAME)}
        numeral, said = codes.UNSET, list(letters)
        for change in changes:
            if fits.intersection(change.forms):
                if change.numeral:
                    numeral = (
                        codes.CLIPPED if change.numeral == CLIP else self.sounds.number(*change.numeral.split("."))
                    )
                for place, part in enumerate(change.counter.split(".")[: len(letters)]):
                    said[place] = _changed(letters[place], part) or said[place]
        accent = accents[0]
        for numerals, _, value in (exception.partition(":") for exception in accents[1:]):
            accent = value if fits.intersection(_forms(numerals)) else accent
        if not re.fullmatch(rf"-?\d\d?|{SAME}", accent):
            raise FrontendError(f"{accent!r} is no accent: write the number of a mora, or {SAME}")
        counter = self.sounds.number(*said) if said else codes.UNSET
        return numeral, counter, codes.ACCENT_KEPT if accent == SAME else int(accent)


def _changed(reading: str, change: str) -> str:
    if change in _VOICING:
        return unicodedata.normalize("NFC", reading[0] + _VOICING[change] + reading[1:])
    return reading if change == SAME else change


def _rows(tables: Path) -> list[list[str]]:
    """A row for each spelling, and one for its ordinal in 目 unless the table has that."""
    rows = [
        [spelling, *rest]
        for spellings, *rest in read_table(tables / "counters.tsv", 5)
        for spelling in spellings.split()
    ]
    listed = {spelling for spelling, *_ in rows}
    return rows + [
        [spelling + "目", ".".join([*_letters(spelling, reading), "メ"]), changes, LAST_MORA, when]
        for spelling, reading, changes, _, when in rows
        if not when and spelling + "目" not in listed
    ]


def _counters(tables: Path, joints: Joints, tags: Vocabulary) -> tuple[dict[str, int], list[list[int]]]:
    """Each spelling's first use, and the record of every use."""
    first: dict[str, int] = {}
    last: dict[str, int] = {}
    uses: list[list[int]] = []
    for spelling, reading, changes, accents, when in _rows(tables):
        use = joints.add(_letters(spelling, reading), changes, accents)
        tag = tags.find(when, "tag") if when.isalpha() else codes.UNSET
        uses.append([codes.UNSET, tag, ord(when[0]) if when.endswith("_") else codes.UNSET, when == "_#"])
        if spelling in last:
            uses[last[spelling]][codes.USE_NEXT] = use
        first.setdefault(spelling, use)
        last[spelling] = use
    return first, uses


def train(job: Job) -> Trained:
    tables, context = job.require("tables"), job.stage.context
    morae, tags = context.schema.vocabularies["syllable"], context.stage(Propose).model.settings["tags"]
    numerals = read_table(tables / "numerals.tsv", 6)
    sounds = Sounds(morae)
    joints = Joints(tables, [row[0] for row in numerals], sounds)
    counters, uses = _counters(tables, joints, Vocabulary(tags))
    records = [
        (
            *(sounds.number(other or reading) for other in ("", strung, rough)),
            int(accent),
            counters[numeral] if kind in ("small", "large") else codes.UNSET,
            kind == "small",
        )
        for numeral, kind, reading, accent, strung, rough in numerals
    ]
    onsets = np.full((len(morae), 2), codes.UNSET, np.int32)
    for first_morae, *changes in read_table(tables / "onsets.tsv", 3):
        onsets[[morae.find(mora, "mora") for mora in first_morae.split()]] = [
            joints.add([], names, SAME) for names in changes
        ]
    figures = {row[0]: number for number, row in enumerate(numerals)}
    twenty = figures.pop(TWENTY)
    arrays: dict[str, Array] = {
        "numerals": np.array(records, np.int32).ravel(),
        "sounds": np.array(sounds.rows, np.int16).ravel(),
        "joints": np.array(joints.rows, np.int16).ravel(),
        "dependent": np.array([mora in _DEPENDENT for mora in morae.symbols], np.int16),
        "uses": np.array(uses, np.int32).ravel(),
        "onsets": onsets.ravel(),
        **word_automaton("figures", figures),
        **word_automaton("spellings", counters),
    }
    settings = {"tags": tags, "twenty": twenty, "inventory": inventory_digest(kana.inventory())}
    return Trained("counters", arrays, settings, credits=["This project's tables (Apache-2.0)"])
