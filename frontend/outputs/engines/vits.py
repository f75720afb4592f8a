"""Bert-VITS2, MeloTTS and GPT-SoVITS: phones, and how many of them each item of the text has."""

from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from json.encoder import encode_basestring
from typing import Any, ClassVar

from frontend.core.schema import Schema
from frontend.kernels import codes
from frontend.kernels.unit_strings import sounds_of, summed, text_of
from frontend.outputs.engines import english, japanese, mandarin, tables
from frontend.outputs.engines.base import ArrayFormat, listed
from frontend.outputs.engines.units import END, GAP, MARK, SAID, START, Unit
from frontend.outputs.memo import Memo

# ARPAbet loses its stress digits and is in lower case, but for V.
_LOWER = str.maketrans("ABCDEFGHIJKLMNOPRSTUWYZ", "abcdefghijklmnoprstuwyz", "012")
_STRESSES = {"0": 1, "1": 2, "2": 3}


class BertVits2(ArrayFormat):
    """An item is a character of Chinese or Japanese, an English word or a mark."""

    engine = "Bert-VITS2"
    uses: ClassVar[tuple[str, ...]] = japanese.USES
    grains: ClassVar[Mapping[str, int]] = {"zh": codes.GRAIN_LETTER, "ja": codes.GRAIN_WORD, "en": codes.GRAIN_WORD}
    has_text = True
    table: ClassVar[str] = "bert-vits2"  # its column in the tables
    edge: ClassVar[str] = "_"  # at each end
    names: ClassVar[Mapping[str, str]] = {"zh": "ZH", "ja": "JP", "en": "EN"}

    def __init__(self, schema: Schema, options: Any = None) -> None:
        super().__init__(schema, options)
        self._sounds = Memo(self._sound)
        self._has_tones = "tones" in self.empty()

    def inventory(self) -> Set[str]:
        return tables.symbols("vits mandarin", "vits english", "vits japanese")

    def empty(self) -> Mapping[str, Sequence[object]]:
        return {"text": "", "items": [], "phones": [], "tones": [], "word2ph": [], "languages": []}

    def spell(self, unit: Unit) -> list[str]:
        if unit.kind != SAID:
            return list(self.mark(unit) + self.edge * (unit.kind in (START, END)))
        if unit.language == "zh":
            return [phone for base, _ in mandarin.plain(unit, "usual") for phone in mandarin.by_table(base, "vits")]
        if unit.language == "ja":
            return [phone for phones, _ in japanese.morae(unit) for phone in japanese.by_table(phones, self.table)]
        return " ".join(unit.syllables).translate(_LOWER).split()

    def tones(self, unit: Unit) -> list[int]:
        """Of a SAID unit's phones. A Mandarin syllable is always two."""
        if unit.language == "zh":
            return [int(tone) for _, tone in mandarin.plain(unit) for _ in range(2)]
        if unit.language == "ja":
            morae = japanese.morae(unit)
            return [tones & codes.MORA_HIGH for phones, tones in morae for _ in japanese.by_table(phones, self.table)]
        return [_STRESSES.get(phone[-1], 0) for phone in english.phones(unit)]

    def mark(self, unit: Unit) -> str:
        if unit.kind == MARK:
            return tables.punctuation(self.table).get(unit.text, "")
        return unit.missing_mark if unit.kind in (GAP, END) else ""

    def spelling(self, key: str) -> tuple[int, Sequence[str]]:
        """New words keep coming, so a word is put together from its text and its sounds, which are known."""
        is_word = False
        if key[0] == SAID:
            is_word = self.language_of(key) == "en"
            size, (phones, tones, languages) = summed(sounds_of(key, is_word), self._sounds, 3)
            text = (text_of(key) if is_word else text_of(key).replace(" ", "")) or "'"
            shares = _shares(size, 1 if is_word else len(text))
        else:
            size, (phones, tones, languages) = self._sound(key)
            text, shares = self.mark(Unit.parse(key, self.schema)), ", 1" * size
        quoted = encode_basestring(text)
        written, items = (f" {quoted[1:-1]}", f", {quoted}") if is_word else (quoted[1:-1], listed(text))
        if self._has_tones:
            return size, (written, items, phones, tones, shares, languages)
        return size, (written, items, phones, shares, languages)

    def _sound(self, key: str) -> tuple[int, Sequence[str]]:
        """The phones of a unit, their tones and their languages."""
        unit = Unit.parse(key, self.schema)
        size = len(phones := self.checked(unit))
        tones = self.tones(unit) if unit.kind == SAID else [0] * size
        return size, (listed(phones), listed(tones), listed([self.names[unit.language]] * size))


@lru_cache(1000)
def _shares(phones: int, items: int) -> str:
    """The engines share a word's phones among its characters in this way too."""
    share, more = divmod(phones, items)
    return listed([share + 1] * more + [share] * (items - more))


class MeloTts(BertVits2):
    engine = "MeloTTS"
    uses = ("word.break",)
    table = "melotts"
    ENGLISH_TONES = 7  # its Chinese voice numbers the tones of English from here

    def tones(self, unit: Unit) -> list[int]:
        """Japanese has none, as this format does not use its pitch."""
        shift = self.ENGLISH_TONES * (unit.language == "en" and self.main_language == "zh")
        return [tone + shift for tone in super().tones(unit)]


class GptSovits(BertVits2):
    """For version 2 and later. Tones are part of the symbols."""

    engine = "GPT-SoVITS"
    table = "gpt-sovits"
    edge = ""
    names: ClassVar[Mapping[str, str]] = {"zh": "zh", "ja": "ja", "en": "en"}

    def inventory(self) -> Set[str]:
        return tables.toned(tables.symbols("vits mandarin"), "12345") | tables.symbols("gpt-sovits", "arpabet")

    def empty(self) -> Mapping[str, Sequence[object]]:
        return {name: value for name, value in super().empty().items() if name != "tones"}

    def spell(self, unit: Unit) -> list[str]:
        if unit.kind != SAID:
            return super().spell(unit)
        if unit.language == "zh":
            pairs = [(*mandarin.by_table(base, "vits"), tone) for base, tone in mandarin.plain(unit, "usual")]
            return [phone for initial, final, tone in pairs for phone in (initial, final + tone)]
        return japanese.with_prosody(unit, self.table, {}) if unit.language == "ja" else english.phones(unit)

    def tones(self, unit: Unit) -> list[int]:
        return []
