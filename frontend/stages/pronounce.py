"""Gives words their syllables from the lexicon, and spells those of other languages."""

from array import array
from dataclasses import dataclass
from functools import cache, cached_property

from frontend.core.stage import KernelStage
from frontend.core.vocabulary import inventory_digest
from frontend.kernels.pronouncer import Pronouncer, Readings
from frontend.stages.lookup import Lookup


class Pronounce(KernelStage):
    reads = ("word", "letter", "char.match", "token.pos")
    writes = ("syllable", "syllable.reading")

    @dataclass(frozen=True)
    class Options:
        verbs: tuple[str, ...] = ()  # the parts of speech that may open a word which is split, as in 睡了一觉

    @cached_property
    def readings(self) -> Readings:
        model = self.context.stage(Lookup).model
        syllables = self.context.schema.vocabularies["syllable"].symbols[: model.settings["syllables"]]
        model.expect("inventory", inventory_digest(syllables), "syllables")
        return Readings(model["characters"], model["polyphones"])

    def load(self) -> None:
        super().load()
        self.context.schema.providers[f"usual {self.context.languages[0].name}"] = self

    def usual_reading(self, text: str) -> list[str] | None:
        reading = self.readings.usual(ord(text)) if len(text) == 1 else 0
        return [self.context.schema.syllables.name(reading)] if reading else None

    def build(self) -> Pronouncer:
        letters = {
            ord(letter): name for language in self.context.languages for letter, name in language.spellings().items()
        }
        number = cache(self.context.schema.syllables.add)
        spellings, names = array("i", [0]) * (max(letters, default=0) + 1), array("i", [0])
        for code, name in letters.items():
            spellings[code] = len(names)
            names.extend([*map(number, name), 0])
        lexicon = self.context.stage(Lookup).lexicon
        verbs = self.context.schema.vocabularies["pos"].bits(self.options.verbs, "part of speech")
        return Pronouncer(lexicon, self.readings, spellings, names, self.context.part_of_speech("person"), verbs)
