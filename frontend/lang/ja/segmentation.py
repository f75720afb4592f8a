"""The stages that cut Japanese text into tokens. They share their kernels with Mandarin's."""

import unicodedata
from array import array
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

from frontend.core.errors import FrontendError
from frontend.core.options import DataPath
from frontend.core.schema import Column
from frontend.core.training import Corpus, Learner
from frontend.core.utterance import Utterance
from frontend.core.vocabulary import inventory_digest
from frontend.kernels import codes
from frontend.kernels.lattice import Lattice
from frontend.lang.ja import kana
from frontend.lang.ja.kernels.dictionary import Dictionary
from frontend.lang.ja.kernels.marks import MarkResolver
from frontend.lang.ja.kernels.morphemes import MorphemeBuilder
from frontend.lang.ja.kernels.ruby import RubyFinder
from frontend.lang.ja.kernels.sentences import KanaTokenizer
from frontend.stages.lookup import Lookup
from frontend.stages.segment import Segmenting
from frontend.stages.tokenize import Tokenize

_KANA = range(0x3040, 0x3100)
_CHANGES = {"ー": "アイウエオ", "ツ": "ッズ", "チ": "ッジ", "ク": "ッ", "キ": "ッ", "ワ": "ハ", "エ": "ヘ"}


def _voicings(character: str) -> list[int]:
    plain = unicodedata.normalize("NFD", character)[0]
    forms = [unicodedata.normalize("NFC", plain + mark) for mark in ("", "\u3099", "\u309a")]
    return [ord(form if len(form) == 1 else character) for form in forms]


def _alike(morae: list[str]) -> "array[int]":
    """Whether a mora of a dictionary word, by row, may be written as each other in the ruby of a compound."""
    table = array("h", [0]) * len(morae) ** 2
    plain: dict[str, list[int]] = {}
    for number, mora in enumerate(morae):
        unvoiced = unicodedata.normalize("NFD", mora).replace("\u3099", "").replace("\u309a", "")
        plain.setdefault(unvoiced, []).append(number)
    pairs = [(mora, other) for group in plain.values() for mora in group for other in group]
    for mora, others in _CHANGES.items():
        pairs += [(morae.index(mora), morae.index(other)) for other in others]
    for number, other_number in pairs:
        table[number * len(morae) + other_number] = 1
    return table


class TokenizeKana(Tokenize):
    """Also joins voicing marks to their kana, resolves the marks that repeat or lengthen one, and takes out ruby."""

    columns = (Column("char.reading", exported=False),)  # on the first character of a base with ruby

    trainer = "frontend.training.ja.kanji:train_characters"

    def build(self) -> KanaTokenizer:
        return KanaTokenizer(self.characters)

    @cached_property
    def marks(self) -> MarkResolver:
        return MarkResolver(array("i", [form for code in _KANA for form in _voicings(chr(code))]))

    @cached_property
    def ruby(self) -> RubyFinder:
        morae = ["", *kana.inventory()]
        dictionary = self.context.stage(LookupMorphemes).dictionary
        return RubyFinder(dictionary, _alike(morae), len(morae), morae.index(kana.LONG))

    def __call__(self, utt: Utterance) -> None:
        self.kernel.run(utt)
        self.marks.run(utt)
        self.ruby.run(utt)


class LookupMorphemes(Lookup):
    """Its lexicon has each word's analyses as Open JTalk's dictionary gives them."""

    trainer = "frontend.training.ja.dictionary:train"

    @dataclass(frozen=True)
    class Options:
        model: Path
        source: DataPath | None = None  # for training: the folder of Open JTalk's dictionary source,
        unihan: DataPath | None = None  # that of Unihan,
        tables: Path | None = None  # that of our own TSV files,
        corpora: tuple[Corpus, ...] = ()  # text with readings, for words that no dictionary has,
        raw: tuple[Corpus, ...] = ()  # and raw text, to put common words together

    @cached_property
    def dictionary(self) -> Dictionary:
        model, ids = self.model, self.context.schema.syllables.ids
        model.expect("inventory", inventory_digest(kana.inventory()), "morae")
        table = array("h", [0]) * codes.KATAKANA_COUNT**2
        for spelling, mora in kana.spellings().items():
            first, second, *_ = (*(ord(sign) - codes.KATAKANA for sign in spelling), 0)
            table[first * codes.KATAKANA_COUNT + second] = ids[mora]
        return Dictionary(self.lexicon, model["senses"], model["morae"], model["kanji"], table)

    def load(self) -> None:
        super().load()
        self.context.schema.providers["usual ja"] = self

    def usual_reading(self, text: str) -> list[str] | None:
        """An entry's first reading. Kana show how they are read."""
        morae = self.dictionary.first_reading(text) if text and max(text) >= "㐀" else None
        return None if morae is None else list(map(self.context.schema.syllables.symbols.__getitem__, morae))

    def spell(self, at: int) -> str:
        """The reading at this place in the dictionary's morae."""
        morae = takewhile(bool, self.model["morae"][at:])
        return "".join(map(self.context.schema.syllables.name, morae))


class SegmentMorphemes(Segmenting[MorphemeBuilder]):
    """A path scores minus its words' costs and its connection costs, with what training has added to both."""

    columns = (
        Column("token.vote", exported=False),  # the analysis that the path chose,
        Column("token.trust", exported=False),  # and its lead over the word's other readings
    )
    trainer = "frontend.training.ja.costs:train"

    @dataclass(frozen=True)
    class Options:
        model: Path
        beam: float = 12.0  # in nats: how far behind the best path to its end a word's own cost may put it
        corpora: tuple[Corpus, ...] = ()  # for training: text with readings,
        tuning: tuple[Corpus, ...] = ()  # and other such text, for the calibration
        learner: Learner = field(default_factory=Learner)
        margin: float = 0.0  # in nats: by how much each word of a wrong reading should lose

        def __post_init__(self) -> None:
            if not 0 <= self.beam <= 1000:
                raise FrontendError("`beam` must be from 0 to 1000")

    def assemble(self, arrays: Any, beam: float | None = None) -> MorphemeBuilder:
        lookup = self.context.stage(LookupMorphemes)
        model, classes = lookup.model, lookup.model["classes"]
        return MorphemeBuilder(
            Lattice(arrays["transitions"], len(classes) - 1),
            lookup.dictionary,
            array("i", self.context.kind_parts()),
            arrays["weights"],
            len(arrays["weights"]).bit_length() - 1,
            classes,
            model["usual"],
            model["strangers"],
            model.settings["counted"],
            round(codes.NAT * (self.options.beam if beam is None else beam)),
        )
