"""The Montreal Forced Aligner: a transcript of spoken words, and the dictionary that has each of them."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from frontend.core.errors import FrontendError
from frontend.core.schema import Schema
from frontend.kernels.stretches import Stretch
from frontend.kernels.unit_strings import sounds_of, summed, text_of
from frontend.outputs.engines import japanese
from frontend.outputs.engines.inline import Text
from frontend.outputs.engines.units import SAID, UNREAD, Unit
from frontend.outputs.memo import Memo

NOISE = "spn"  # its phone for speech that has no reading


def _word(text: str) -> str:
    word = text.lower()
    if not word.isalnum():
        word = "".join(letter for letter in word.replace("’", "'") if letter.isalnum() or letter == "'").strip("'")
    return word or "<unk>"


class Transcript(Text):
    """Its symbols are words, in the lower case that the aligner looks them up in."""

    engine = "the aligner"
    grains: ClassVar[Mapping[str, int]] = {}  # whole words
    separator = " "
    suffix: ClassVar[str | None] = ".lab"

    def spell(self, unit: Unit) -> Sequence[str]:
        return [_word(unit.text)] if unit.kind in (SAID, UNREAD) else []

    def spelling(self, key: str) -> tuple[int, Sequence[str]]:
        """Most units are words, and new ones keep coming, so they take a short way."""
        return (1, (f" {_word(text_of(key))}",)) if key[0] == SAID else super().spelling(key)


class Dictionary(Transcript):
    """A line for each way in which a word is said: the word, a tab and its phones."""

    uses = japanese.USES
    suffix = None

    def __init__(self, schema: Schema, options: Any = None) -> None:
        super().__init__(schema, options)
        self._sounds: Memo[str, tuple[int, Sequence[str]]] = Memo(
            lambda key: (0, [" ".join(["", *self._phones(Unit.parse(key, schema))])])
        )

    def spell(self, unit: Unit) -> Sequence[str]:
        return [f"{word}\t{' '.join(self._phones(unit)) or NOISE}" for word in super().spell(unit)]

    def spelling(self, key: str) -> tuple[int, Sequence[str]]:
        if key[0] not in (SAID, UNREAD):
            return 0, ("",)
        phones = summed(sounds_of(key, self.language_of(key) == "en"), self._sounds, 1)[1][0]
        return 1, (f"{_word(text_of(key))}\t{phones[1:] or NOISE}",)

    def render(self, stretch: Stretch) -> str:
        return "\n".join(stretch.sorted_fields())

    def data(self, text: str, symbols: list[str]) -> Any:
        return [(word, phones.split()) for word, phones in (line.split("\t") for line in text.split("\n"))]

    def _phones(self, unit: Unit) -> list[str]:
        """Mandarin's finals carry their tones."""
        if unit.language == "ja":
            return [phone for mora in japanese.morae(unit) for phone in japanese.devoiced(*mora)]
        language = next((own for own in self.schema.languages if own.name == unit.language), None)
        if language is None:
            raise FrontendError(f"{self.engine} has no phones for the language {unit.language!r}")
        tones = [syllable[-1] * (unit.language == "zh") for syllable in unit.syllables]
        said = (
            " ".join(language.phones(syllable)) + tone for syllable, tone in zip(unit.syllables, tones, strict=True)
        )
        return " ".join(said).split()
