"""Finds stages, languages and output formats by name: ours, other packages' entry points, or a `module:Class` path."""

from collections.abc import Mapping
from importlib import import_module
from typing import TypeVar

from frontend.core.errors import FrontendError, unknown

T = TypeVar("T")

# Listed here and not as entry points, because scanning those would slow every start.
BUILT_IN = {
    "stage": {
        "tokenize": "frontend.stages.tokenize:Tokenize",
        "propose": "frontend.stages.propose:Propose",
        "lookup": "frontend.stages.lookup:Lookup",
        "boundary": "frontend.stages.boundary:Boundary",
        "segment": "frontend.stages.segment:Segment",
        "adapt": "frontend.stages.adapt:Adapt",
        "confidence": "frontend.stages.confidence:Confidence",
        "tag": "frontend.stages.tag:Tag",
        "classify": "frontend.stages.classify:Classify",
        "expand": "frontend.stages.expand:Expand",
        "spaced-tokenize": "frontend.stages.spaced:SpacedTokenize",
        "split": "frontend.stages.spaced:Split",
        "restore": "frontend.stages.restore:Restore",
        "spaced-expand": "frontend.stages.spaced:SpacedExpand",
        "choose": "frontend.stages.choose:Choose",
        "pronounce": "frontend.stages.pronounce:Pronounce",
        "syllables": "frontend.stages.syllables:Syllables",
        "homograph": "frontend.stages.homograph:Homograph",
        "word-homograph": "frontend.stages.word_homograph:WordHomograph",
        "amend": "frontend.stages.amend:Amend",
        "accent": "frontend.stages.amend:Accent",
        "phrase": "frontend.stages.phrase:Phrase",
        "prominence": "frontend.stages.prominence:Prominence",
        "hu-phrase": "frontend.stages.hu.stage:HuPhrase",
        "phones": "frontend.stages.phones:Phones",
        "guests": "frontend.api.mixed.stages:Guests",
        "guest-tokens": "frontend.api.mixed.stages:GuestTokens",
        "guest-readings": "frontend.api.mixed.stages:GuestReadings",
        "guest-surfaces": "frontend.api.mixed.stages:GuestSurfaces",
        "casual": "frontend.stages.casual.stage:Casual",
        "duration": "frontend.stages.duration:Duration",
        "strength": "frontend.stages.strength:Strength",
        "intonation": "frontend.stages.intonation:Intonation",
        "topics": "frontend.documents.stage:Topics",
        "zh-erhua": "frontend.lang.zh.phonology:MergeErhua",
        "zh-sandhi": "frontend.lang.zh.phonology:ChangeTones",
        "en-accent": "frontend.lang.en.prosody:Accent",
        "en-lookup": "frontend.lang.en.tagging:Lookup",
        "en-draft": "frontend.lang.en.tagging:Draft",
        "en-tag": "frontend.lang.en.tagging:Tag",
        "en-pronounce": "frontend.lang.en.phonology:Pronounce",
        "en-weaken": "frontend.lang.en.phonology:Weaken",
        "en-spell": "frontend.lang.en.spelling:Spell",
        "ja-tokenize": "frontend.lang.ja.segmentation:TokenizeKana",
        "ja-lookup": "frontend.lang.ja.segmentation:LookupMorphemes",
        "ja-segment": "frontend.lang.ja.segmentation:SegmentMorphemes",
        "ja-count": "frontend.lang.ja.counting:Count",
        "ja-weekdays": "frontend.lang.ja.reading:ReadWeekdays",
        "ja-homograph": "frontend.lang.ja.reading:ChooseHeteronyms",
        "ja-loanwords": "frontend.lang.ja.reading:ReadLoanwords",
        "ja-pronounce": "frontend.lang.ja.reading:ReadWords",
        "ja-entries": "frontend.lang.ja.reading:DescribeWords",
        "ja-phonology": "frontend.lang.ja.reading:UtterMorae",
        "ja-chunk": "frontend.lang.ja.prosody:Chunk",
        "ja-nucleus": "frontend.lang.ja.prosody:PlaceNuclei",
        "ja-rise": "frontend.lang.ja.prosody:Rise",
        "ja-devoice": "frontend.lang.ja.prosody:Devoice",
        "ja-contour": "frontend.lang.ja.prosody:Contour",
    },
    "language": {
        "zh": "frontend.lang.zh.language:Mandarin",
        "ja": "frontend.lang.ja.language:Japanese",
        "en": "frontend.lang.en.language:English",
    },
    "format": {
        "spoken": "frontend.outputs.spoken:Spoken",
        "words": "frontend.outputs.words:Words",
        "pinyin": "frontend.outputs.pinyin:Pinyin",
        "pinyin-marks": "frontend.outputs.pinyin:PinyinMarks",
        "zhuyin": "frontend.outputs.pinyin:Zhuyin",
        "ipa": "frontend.outputs.phonetic:Ipa",
        "arpabet": "frontend.outputs.phonetic:Arpabet",
        "kana": "frontend.outputs.kana:Kana",
        "prosody": "frontend.outputs.prosody:Prosody",
        "marks": "frontend.outputs.marks:Marks",
        "json": "frontend.outputs.json:Json",
        "phones": "frontend.outputs.phones:Phones",
        "ids": "frontend.outputs.phones:Ids",
        "textgrid": "frontend.outputs.praat:TextGrid",
        "pitchtier": "frontend.outputs.praat:PitchTier",
        "stem-ml": "frontend.outputs.stem_ml:StemMl",
        "variants": "frontend.outputs.variants:Variants",
        "table": "frontend.outputs.table:Table",
        "kokoro": "frontend.outputs.engines.kokoro:Kokoro",
        "piper": "frontend.outputs.engines.piper:Piper",
        "bert-vits2": "frontend.outputs.engines.vits:BertVits2",
        "melotts": "frontend.outputs.engines.vits:MeloTts",
        "gpt-sovits": "frontend.outputs.engines.vits:GptSovits",
        "espnet": "frontend.outputs.engines.toolkits:Espnet",
        "paddlespeech": "frontend.outputs.engines.toolkits:PaddleSpeech",
        "text": "frontend.outputs.engines.inline:Text",
        "cosyvoice": "frontend.outputs.engines.inline:CosyVoice",
        "indextts": "frontend.outputs.engines.inline:IndexTts",
        "ssml": "frontend.outputs.engines.ssml:Ssml",
        "hts": "frontend.outputs.engines.hts:Hts",
        "voicevox": "frontend.outputs.engines.voicevox:VoicevoxKana",
        "audio-query": "frontend.outputs.engines.voicevox:AudioQuery",
        "mbrola": "frontend.outputs.engines.mbrola:Mbrola",
        "mfa": "frontend.outputs.engines.mfa:Transcript",
        "mfa-dictionary": "frontend.outputs.engines.mfa:Dictionary",
    },
}


def available(kind: str) -> dict[str, str]:
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=f"tts_frontend.{kind}s")} | BUILT_IN[kind]


def resolve(path: str) -> object:
    """The object that `module:name` names."""
    module, _, name = path.partition(":")
    try:
        return getattr(import_module(module), name)
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise FrontendError(f"cannot import {path!r}: {error}") from error


def resolve_among(paths: Mapping[str, str], what: str, name: str) -> object:
    """For one of these short names, or any `module:name`."""
    if name not in paths and ":" not in name:
        raise FrontendError(unknown(what, name, paths))
    return resolve(paths.get(name, name))


def find(kind: str, name: str, base: type[T]) -> type[T]:
    path = name if ":" in name else BUILT_IN[kind].get(name) or available(kind).get(name)
    if path is None:
        raise FrontendError(unknown(kind, name, available(kind)))
    found = resolve(path)
    if not (isinstance(found, type) and issubclass(found, base)):
        raise FrontendError(f"{path!r} is not a subclass of frontend.{base.__name__}")
    return found
