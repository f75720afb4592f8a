"""Chooses among the whole readings of a word that has several."""

import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from frontend.core.errors import FrontendError, unknown
from frontend.core.files import read_table
from frontend.core.schema import Column
from frontend.kernels.codes import LANE, UNSET
from frontend.kernels.senses import SenseChooser
from frontend.kernels.word_table import word_table
from frontend.stages.learned import LearnedStage

SYLLABLE_MARK = " . "


class WordHomograph(LearnedStage):
    """Words that share a label, such as `verb`, share what is learnt of it."""

    kind = "homographs"
    tier = "word"
    reads: tuple[str, ...] = ("word", "letter")
    writes = ("word.reading", "word.vote")
    columns = (Column("word.choices", exported=False),)
    own = ("word.choices",)
    trainer = "frontend.training.stages.word_homograph:train"

    @dataclass(frozen=True, kw_only=True)
    class Options(LearnedStage.Options):
        language: str
        senses: Path  # a table of word, label and reading, with " . " between syllables
        labels: dict[str, tuple[str, ...]]  # each, with the parts of speech that show it in tagged text
        possessors: tuple[str, ...] = ()  # the labels that a word may have before 's

        def __post_init__(self) -> None:
            if not 2 <= len(self.labels) <= LANE:
                raise FrontendError(f"there must be from 2 to {LANE} `labels`")
            for label in set(self.possessors) - set(self.labels):
                raise FrontendError(unknown("label", label, self.labels))

    def labels(self) -> Sequence[str]:
        return list(self.options.labels)

    @cached_property
    def senses(self) -> dict[str, dict[int, list[str]]]:
        """For each word, the syllables of each of its labels."""
        labels = {label: number for number, label in enumerate(self.labels())}
        found: dict[str, dict[int, list[str]]] = {}
        for word, label, reading in read_table(self.options.senses, 3):
            if label not in labels:
                raise FrontendError(f"{self.options.senses}: {word}: {unknown('label', label, labels)}")
            found.setdefault(word, {})[labels[label]] = reading.split(SYLLABLE_MARK)
        return found

    def load(self) -> None:
        super().load()
        self.context.schema.providers[f"usual {self.options.language}"] = self
        self.context.schema.providers[f"roles {self.options.language}"] = self

    def reading_as(self, text: str, role: str) -> list[str] | None:
        labels = list(self.options.labels.items())
        senses = [(*labels[label], reading) for label, reading in self.senses.get(text.lower(), {}).items()]
        is_by_part = all(parts for _, parts, _ in senses)
        found = [reading for label, parts, reading in senses if role == label or (is_by_part and role in parts)]
        return found[0] if len(found) == 1 else None

    def usual_reading(self, text: str) -> list[str] | None:
        """The table lists it first."""
        return next(iter(self.senses.get(text.lower(), {}).values()), None)

    def digest(self) -> int:
        """Of what the model depends on. A reading may be changed without training again."""
        return zlib.crc32(str(sorted((word, sorted(labels)) for word, labels in self.senses.items())).encode())

    def possessives(self) -> dict[str, dict[int, list[str]]]:
        language = next(each for each in self.context.languages if each.name == self.options.language)
        allowed = {number for number, label in enumerate(self.labels()) if label in self.options.possessors}
        return {
            f"{word}'s": {label: language.possessive(reading) for label, reading in senses.items() if label in allowed}
            for word, senses in self.senses.items()
            if allowed & senses.keys()
        }

    def assemble(self) -> SenseChooser:
        schema = self.context.schema
        number = cache(lambda syllable: schema.syllables.find(syllable, f"syllable in {self.options.senses}"))
        senses, syllables = array("i"), array("i")
        forms = self.senses | self.possessives()
        for readings in forms.values():
            row = [sum(1 << label for label in readings), *[UNSET] * LANE]
            for label, reading in readings.items():
                row[1 + label] = len(syllables)
                syllables.extend([*map(number, reading), UNSET])
            senses.extend(row)
        words = word_table({word: at for at, word in enumerate(forms)})
        return SenseChooser(
            words, senses, syllables, schema.vocabularies["lang"].find(self.options.language, "language")
        )

    def chooser(self) -> SenseChooser:
        self.model.expect("senses", self.digest(), "homographs")
        return self.assemble()
