"""Formats that write the surface syllables and the punctuation."""

from array import array
from collections.abc import Callable, Mapping
from typing import ClassVar

from frontend.core.vocabulary import Syllables
from frontend.kernels.codes import ONSETS, UNSET
from frontend.kernels.writers import SyllableWriter
from frontend.outputs.written import WrittenFormat

STRESS_MARKS = "ˈˌ"


def pieces(syllables: Syllables, spell: Callable[[str], str], space: str = " ") -> list[str]:
    """The strings that `Writer.put_syllable` takes. `space` goes between a nucleus and its onset or coda."""
    strings = [
        margin and (spell(margin) + space if at < ONSETS else space + spell(margin))
        for at, margin in enumerate(syllables.margins())
    ]
    for spelt in map(spell, list(syllables.symbols)):
        strings += (spelt[0], spelt[1:]) if spelt.startswith(tuple(STRESS_MARKS)) else ("", spelt)
    return strings


class Phonetic(WrittenFormat):
    """The syllables of one language. A word of another is written as it is spelt. `joiner` goes between words."""

    reads = ("letter", "syllable.surface")
    joiner = " "
    syllable_spaces: ClassVar[int] = 1  # between the syllables of a word

    def spell(self, syllable: str) -> str:
        return syllable

    def build(self) -> SyllableWriter:
        return self.writer(pieces(self.schema.syllables, self.spell), {self.language: self.syllable_spaces})

    def writer(self, strings: list[str], spaces: Mapping[str, int]) -> SyllableWriter:
        by_number = [spaces.get(name, UNSET) for name in self.schema.vocabularies["lang"].symbols]
        return SyllableWriter(strings, array("i", by_number), len(self.joiner))


class Arpabet(Phonetic):
    """One space between phones, and two between words."""

    joiner = "  "
    language = "en"


class Ipa(Phonetic):
    """The syllables of every language."""

    def build(self) -> SyllableWriter:
        languages = self.schema.languages
        owners = {syllable: language for language in languages for syllable in language.syllables()}

        def spell(piece: str) -> str:
            owner = owners.get(piece) or owners.get(piece.partition(" ")[0])
            return owner.ipa(piece) if owner else piece

        spaces = {language.name: int(language.spaced_syllables) for language in languages}
        return self.writer(pieces(self.schema.syllables, spell, ""), spaces)
