"""Changes readings and tones as tables of phrases say. See docs/readings.md."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from frontend.core.errors import FrontendError
from frontend.core.files import read_columns
from frontend.core.stage import KernelStage
from frontend.core.training import Corpus
from frontend.core.vocabulary import inventory_digest
from frontend.kernels.amender import Amender
from frontend.kernels.codes import UNSET
from frontend.stages.tokenize import Tokenize

UNCHANGED = "-"


class Rule(NamedTuple):
    """What becomes of one syllable of a phrase. The numbers are those of the vocabularies."""

    phrase: str
    place: int
    pos: int = UNSET
    was: int = UNSET
    reading: int = UNSET
    saying: int = UNSET


class Amend(KernelStage):
    reads = ("syllable.reading",)
    writes = ("syllable.reading",)

    @dataclass(frozen=True, kw_only=True)
    class Options:
        tables: tuple[Path, ...] = ()

    def rules(self) -> Iterator[Rule]:
        for path in self.options.tables:
            for row in read_columns(path, ("phrase", "reading", "surface", "pos")):
                try:
                    yield from self._parse(row)
                except FrontendError as error:
                    raise FrontendError(f"{path}: {row[0]}: {error}") from None

    def _parse(self, row: list[str]) -> Iterator[Rule]:
        phrase, readings, surfaces, part = row
        columns = [column.split() or [UNCHANGED] * len(phrase) for column in (readings, surfaces)]
        if not (readings or surfaces) or any(len(column) != len(phrase) for column in columns):
            raise FrontendError(f"expected a syllable or {UNCHANGED} for each character")
        vocabularies = self.context.schema.vocabularies
        pos = vocabularies["pos"].find(part, "part of speech") if part else UNSET
        fold = self.context.stage(Tokenize).characters.fold
        folded = "".join(chr(fold(ord(character))) for character in phrase)
        for place, (change, surface) in enumerate(zip(*columns, strict=True)):
            was, _, reading = change.rpartition(">")
            syllables = [
                UNSET if syllable in ("", UNCHANGED) else vocabularies["syllable"].find(syllable, "syllable")
                for syllable in (was, reading, surface)
            ]
            if max(syllables) >= 0:
                yield Rule(folded, place, pos, *syllables)

    def build(self) -> Amender:
        """Longer phrases come first, and of two as long, the later."""
        listed = sorted(self.rules(), key=lambda rule: len(rule.phrase))
        firsts = array("i", [0]) * (1 + max((ord(rule.phrase[rule.place]) for rule in listed), default=0))
        rules = array("i", [0])
        for phrase, place, *cells in listed:
            sign = ord(phrase[place])
            following, firsts[sign] = firsts[sign], len(rules)
            rules.extend([following, place, len(phrase), *cells, *map(ord, phrase)])
        return Amender(firsts, rules)


class Accent(Amend):
    """Also has the rules that were learnt from another accent's dictionary. Those of the tables come first."""

    trainer = "frontend.training.stages.accent:train"

    @dataclass(frozen=True, kw_only=True)
    class Options(Amend.Options):
        model: Path
        corpora: tuple[Corpus, ...] = ()

    def inventory(self) -> int:
        return inventory_digest(self.context.languages[0].syllables())

    def rules(self) -> Iterator[Rule]:
        model = self.context.model(self.options.model, "accent")
        model.expect("inventory", self.inventory(), "syllables")
        written = list(super().rules())
        overruled = {rule.phrase for rule in written if rule.pos < 0}
        phrases = "".join(map(chr, model["phrases"])).split()
        for phrase, place, was, reading in zip(phrases, model["places"], model["before"], model["after"], strict=True):
            if phrase not in overruled and not (len(phrase) > 1 and phrase[place] in overruled):
                yield Rule(phrase, place, UNSET, was, reading)
        yield from written
