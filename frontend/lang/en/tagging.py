"""The stages that look English tokens up and give them parts of speech."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from frontend.core.model import Model
from frontend.core.schema import Column
from frontend.core.stage import Context, KernelStage
from frontend.core.training import Corpus
from frontend.kernels.codes import NAT
from frontend.kernels.word_table import WordTable
from frontend.lang.en.kernels.dictionary import Dictionary
from frontend.lang.en.kernels.tagger import NAMES, Describer, Drafter, Reviser
from frontend.lang.en.language import English
from frontend.lang.en.sounds import sounds
from frontend.stages.learned import LearnedStage

NAMED = ("NNP", "NNPS")
VERBS = ("VB", "VBP", "VBZ", "VBD", "VBN", "VBG")


def language_number(context: Context) -> int:
    return context.schema.vocabularies["lang"].find(English.name, "language")


def first_part(context: Context) -> int:
    """Where English's parts of speech start among the pipeline's."""
    return context.schema.vocabularies["pos"].find(English.parts_of_speech[0], "part of speech")


def part_bits(parts: Sequence[str]) -> int:
    return sum(1 << number for number, part in enumerate(English.parts_of_speech) if part in parts)


class Lookup(KernelStage):
    """Finds each token in the dictionary, which later stages take from here."""

    reads = ("token",)
    columns = tuple(Column(f"token.{name}", exported=False) for name in NAMES)
    trainer = "frontend.training.en.dictionary:train"

    @dataclass(frozen=True)
    class Options:
        model: Path
        tables: Path | None = None  # for training: the folder of the language's TSV files,
        clusters: Path | None = None  # the teacher's clusters of words,
        corpora: tuple[Corpus, ...] = ()  # and tagged text to count

    @cached_property
    def model(self) -> Model:
        model = self.context.model(self.options.model, "dictionary")
        model.expect("parts_of_speech", " ".join(English.parts_of_speech), "parts of speech")
        model.expect("phones", " ".join(sounds()), "phones")
        return model

    @cached_property
    def dictionary(self) -> Dictionary:
        return Dictionary(WordTable(self.model["slots"]), self.model["records"], self.model["classes"])

    @property
    def first_column(self) -> int:
        return self.context.schema.place(self.columns[0].name)

    def build(self) -> Describer:
        return Describer(self.dictionary, self.first_column)


class _Tagger(LearnedStage):
    kind = "tagger"
    tier = "token"
    reads: tuple[str, ...] = ("token.part", "token.casing", "token.pos")
    trainer = "frontend.training.stages.tag:train"

    def labels(self) -> Sequence[str]:
        return English.parts_of_speech

    def setting(self) -> tuple[Dictionary, int, int, int, int]:
        context, lookup = self.context, self.context.stage(Lookup)
        return lookup.dictionary, lookup.first_column, language_number(context), first_part(context), part_bits(NAMED)


class Draft(_Tagger):
    """A first choice of each token's part of speech, from the words around it."""

    writes = ("token.part", "token.doubt")

    @dataclass(frozen=True, kw_only=True)
    class Options(LearnedStage.Options):
        margin: float = 4.0  # in nats: a choice that wins by less is left in doubt

    def chooser(self) -> Drafter:
        return Drafter(*self.setting(), round(NAT * min(max(self.options.margin, 0), 1e3)))


class Tag(_Tagger):
    """Chooses again where the draft was in doubt, with the neighbours' drafts in view."""

    reads = (*_Tagger.reads, "token.doubt", "word", "letter")
    writes = ("token.pos", "word.pos", "token.part", "token.verbal")

    def chooser(self) -> Reviser:
        return Reviser(*self.setting(), part_bits(VERBS))
