"""The spoken text, for engines that take text: plain, or with the readings that they would get wrong."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, cast

from frontend.core.errors import FrontendError
from frontend.core.stage import UsualReadings
from frontend.kernels import codes
from frontend.lang.en.letters import letter_names
from frontend.lang.zh import notation
from frontend.outputs.engines import mandarin, tables
from frontend.outputs.engines.base import EngineFormat
from frontend.outputs.engines.units import GAP, MARK, SAID, UNREAD, Unit

# In these engines' input, brackets and bars are markup.
_PLAIN = str.maketrans("[]<>|", "()()/")
_HIRAGANA = {code + 0x60: code for code in range(ord("ぁ"), ord("ゖ") + 1)}


class Text(EngineFormat):
    """Its symbols are characters."""

    engine = "the format 'text'"
    grains: ClassVar[Mapping[str, int]] = {"zh": codes.GRAIN_LETTER, "ja": codes.GRAIN_WORD, "en": codes.GRAIN_WORD}
    has_text = True
    says_unread = True

    def check_language(self, language: str) -> None:
        """Text can be written in any."""

    def inventory(self) -> None:
        return None

    def escape(self, text: str) -> str:
        return text

    def said(self, unit: Unit) -> Sequence[str]:
        """Letters that are to be spelt stand apart, or an engine would take them for a word."""
        if unit.flags & codes.UNIT_DICTATED and unit.language == "en":
            names = [name for letter in unit.text.lower() for name in letter_names().get(letter, [""])]
            if names == unit.syllables:
                return " ".join(unit.text.upper())
        return self.escape(unit.text)

    def spell(self, unit: Unit) -> Sequence[str]:
        if unit.kind == SAID:
            return self.said(unit)
        if unit.kind in (MARK, UNREAD):
            return " " * unit.is_spaced + self.escape(unit.text)
        mark = (
            unit.missing_mark
            if self.main_language == "en"
            else tables.punctuation("chinese").get(unit.missing_mark, "")
        )
        return mark + " " * (unit.kind == GAP and unit.is_spaced)


class Annotated(Text):
    """A subclass says how a reading is attached to its text."""

    @dataclass(frozen=True)
    class Options(Text.Options):
        surface: bool = False  # these engines make sandhi themselves
        readings: Literal["set", "unusual", "all"] = "unusual"  # `unusual` takes in those that the user has set

    def annotate(self, text: str, syllables: list[str], language: str) -> Sequence[str]:
        raise NotImplementedError

    def escape(self, text: str) -> str:
        return text.translate(_PLAIN)

    def said(self, unit: Unit) -> Sequence[str]:
        pairs = [(unit.text, unit.syllables)]
        if unit.language == "zh" and len(unit.text) == len(unit.syllables):
            pairs = [(character, [syllable]) for character, syllable in zip(unit.text, unit.syllables, strict=True)]
        symbols: list[str] = []
        for text, syllables in pairs:
            is_merged = bool(symbols) and syllables == ["er5"]  # with a reading of its own, 儿 would be a syllable
            if self._is_marked(unit, text, syllables) and not is_merged:
                symbols += self.annotate(self.escape(text), syllables, unit.language)
            else:
                symbols += self.escape(text)
        return symbols

    def _is_marked(self, unit: Unit, text: str, syllables: list[str]) -> bool:
        if self.options.readings == "all" or unit.flags & codes.UNIT_DICTATED:
            return bool(syllables)
        stage = cast(UsualReadings | None, self.schema.providers.get(f"usual {unit.language}"))
        usual = stage.usual_reading(text) if stage and self.options.readings == "unusual" else None
        # A syllable that has only lost its tone is not worth a mark.
        return usual is not None and syllables not in (usual, [f"{usual[0][:-1]}5"])


class CosyVoice(Annotated):
    """Version 3. A reading takes the place of its text."""

    engine = "CosyVoice"

    def annotate(self, text: str, syllables: list[str], language: str) -> Sequence[str]:
        if language == "ja":
            return "".join(syllables)
        if language == "en":
            return [f"[{phone}]" for phone in " ".join(syllables).split()]
        tokens = [_tokens(*syllable) for syllable in mandarin.unmerged(syllables, "usual")]
        return [f"[{token}]" for own in tokens for token in own] if all(tokens) else text


def _tokens(base: str, tone: str) -> list[str]:
    """It lacks a token for some finals in some tones. The first tone is then better than another syllable."""
    initial = mandarin.as_spelt(base)[0]
    for spelt in (notation.marked(base + tone), notation.marked(f"{base}1")):
        if (final := spelt[len(initial) :].replace("ü", "v")) in tables.symbols("cosyvoice"):
            return [initial, final] if initial else [final]
    return []


class IndexTts(Annotated):
    engine = "IndexTTS"

    @dataclass(frozen=True)
    class Options(Annotated.Options):
        version: float = 2.5

        def __post_init__(self) -> None:
            super().__post_init__()
            if self.version not in (2, 2.5):
                raise FrontendError(f"version must be 2 or 2.5, not {self.version:g}")

    def annotate(self, text: str, syllables: list[str], language: str) -> Sequence[str]:
        if language == "zh":
            pinyin = (base + tone for base, tone in mandarin.unmerged(syllables, "usual"))
            reading = re.sub(r"\b([JQX])U", r"\1V", " ".join(pinyin).upper())
        else:
            reading = " . ".join(syllables) if language == "en" else "".join(syllables).translate(_HIRAGANA)
        if self.options.version == 2:  # which has readings only for Mandarin
            return reading if language == "zh" else text
        return f"<{text}|{reading}>"
