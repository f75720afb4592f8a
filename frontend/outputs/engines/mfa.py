"""The Montreal Forced Aligner: a transcript of spoken words, and the dictionary that has each of them."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from frontend.kernels.stretches import Stretch
from frontend.outputs.engines import japanese
from frontend.outputs.engines.inline import Text
from frontend.outputs.engines.units import SAID, UNREAD, Unit

NOISE = "spn"  # its phone for speech that has no reading


class Transcript(Text):
    """Its symbols are words, in the lower case that the aligner looks them up in."""

    engine = "the aligner"
    grains: ClassVar[Mapping[str, int]] = {}  # whole words
    separator = " "
    suffix: ClassVar[str | None] = ".lab"

    def spell(self, unit: Unit) -> Sequence[str]:
        word = "".join(letter for letter in unit.text.lower().replace("’", "'") if letter.isalnum() or letter == "'")
        return [word.strip("'") or "<unk>"] if unit.kind in (SAID, UNREAD) else []


class Dictionary(Transcript):
    """A line for each way in which a word is said: the word, a tab and its phones."""

    uses = japanese.USES
    separator = "\n"
    suffix = None

    def spell(self, unit: Unit) -> Sequence[str]:
        return [f"{word}\t{' '.join(self._phones(unit)) or NOISE}" for word in super().spell(unit)]

    def render(self, stretch: Stretch) -> str:
        return "\n".join(sorted(set(stretch.text().split("\n"))))

    def data(self, text: str, symbols: list[str]) -> Any:
        return [(word, phones.split()) for word, phones in (line.split("\t") for line in text.split("\n"))]

    def _phones(self, unit: Unit) -> list[str]:
        """Mandarin's finals carry their tones."""
        if unit.language == "ja":
            return [phone for mora in japanese.morae(unit) for phone in japanese.devoiced(*mora)]
        language = next(own for own in self.schema.languages if own.name == unit.language)
        tones = [syllable[-1] * (unit.language == "zh") for syllable in unit.syllables]
        said = (
            " ".join(language.phones(syllable)) + tone for syllable, tone in zip(unit.syllables, tones, strict=True)
        )
        return " ".join(said).split()
