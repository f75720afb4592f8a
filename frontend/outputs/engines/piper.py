"""Piper: phonemes of the kind that a voice was trained on and, given its JSON, their ids."""

import json
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from frontend.core.errors import FrontendError
from frontend.core.schema import Schema
from frontend.kernels import codes
from frontend.outputs.engines import english, japanese, mandarin, tables
from frontend.outputs.engines.base import ArrayFormat, listed
from frontend.outputs.engines.kokoro import punctuation
from frontend.outputs.engines.units import END, GAP, MARK, SAID, START, Unit

PAD, BEGIN, FINISH = "_", "^", "$"
_SIGNS = {"^": "", "[": "↑", "]": "↓", "_": ",", "$": "."}
_LANGUAGES = {"pinyin": "zh", "japanese": "ja"}


class Voice(NamedTuple):
    """What a voice's .onnx.json says."""

    language: str
    is_british: bool
    ids: dict[str, list[int]]
    settings: dict[str, Any]


def read_voice(path: Path) -> Voice:
    """Takes the .onnx file's name too."""
    path = path.with_name(f"{path.name}.json") if path.suffix == ".onnx" else path
    try:
        settings = json.loads(path.read_bytes())
        ids = {symbol: [int(id_) for id_ in ids] for symbol, ids in settings["phoneme_id_map"].items()}
        kind, accent = settings.get("phoneme_type", "espeak"), settings.get("espeak", {}).get("voice", "").lower()
        _ = ids[PAD], ids[BEGIN], ids[FINISH]
        language = "en" if kind == "espeak" and accent.partition("-")[0] == "en" else _LANGUAGES.get(kind)
    except OSError as error:
        raise FrontendError(f"{path}: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise FrontendError(f"{path}: not the JSON of a Piper voice, with its phoneme_id_map") from None
    if language is None:
        raise FrontendError(
            f"{path}: the voice takes {kind} phonemes ({accent}); we write espeak's English, pinyin and japanese"
        )
    return Voice(language, not accent.startswith("en-us"), ids, settings)


class Piper(ArrayFormat):
    engine = "Piper"
    uses = japanese.USES
    is_monolingual = True

    @dataclass(frozen=True)
    class Options(ArrayFormat.Options):
        sentences: bool = True
        voice: Path | None = None

    def __init__(self, schema: Schema, options: Options) -> None:
        self.voice = read_voice(options.voice) if options.voice else None
        super().__init__(schema, options)
        if self.voice and self.voice.language != self.main_language:
            raise FrontendError(
                f"{options.voice} is a voice for {self.voice.language}, and the pipeline is for {self.main_language}"
            )

    def inventory(self) -> Set[str]:
        if self.voice:
            return self.voice.ids.keys()
        return tables.symbols("piper pinyin" if self.main_language == "zh" else "piper")

    def empty(self) -> Mapping[str, Sequence[object]]:
        return {"phonemes": [], "ids": []} if self.voice else {"phonemes": []}

    def spell(self, unit: Unit) -> Sequence[str]:
        if self.main_language == "ja":
            return "".join(japanese.with_prosody(unit, "piper", _SIGNS))
        if unit.kind == SAID and self.main_language == "zh":
            spelt = [(*mandarin.as_spelt(base), tone) for base, tone in mandarin.plain(unit, "usual")]
            return [symbol for initial, final, tone in spelt for symbol in (initial or "Ø", final, tone)]
        if unit.kind == SAID:
            return "".join(english.by_table(unit, "espeak gb" if self.voice and self.voice.is_british else "espeak us"))
        if self.main_language == "zh":
            marks = tables.punctuation("chinese").get(unit.text if unit.kind == MARK else unit.missing_mark, "")
        elif unit.kind == MARK:
            marks = punctuation(unit, "espeak").strip()
        else:
            marks = unit.missing_mark + " " * (unit.kind == GAP and not unit.flags & codes.GAP_TIGHT)
        return [mark for mark in marks if mark in self.inventory()]

    def fragments(self, unit: Unit, symbols: Sequence[str]) -> Sequence[str]:
        """A pinyin voice has padding after each syllable and mark, and any other after each symbol."""
        if self.voice is None:
            return (listed(symbols),)
        ids, is_pinyin = self.voice.ids, self.main_language == "zh"
        numbers = ids[BEGIN] + ids[PAD] * (not is_pinyin) if unit.kind == START else []
        for symbol in symbols:
            numbers += ids[symbol] if is_pinyin and symbol.isalpha() else ids[symbol] + ids[PAD]
        return listed(symbols), listed(numbers + ids[FINISH] * (unit.kind == END))
