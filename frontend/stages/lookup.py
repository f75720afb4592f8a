"""Finds the lexicon's words in the text. Later stages take the lexicon from here."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from frontend.core.model import Model
from frontend.core.stage import KernelStage
from frontend.core.training import Corpus
from frontend.kernels.automaton import Matcher, open_automaton
from frontend.kernels.lexicon import Lexicon


class Lookup(KernelStage):
    reads = ("char",)
    writes = ("char.match", "char.size", "char.starts", "char.ends", "char.inside", "char.echo")
    trainer = "frontend.training.stages.lexicon:train"

    @dataclass(frozen=True)
    class Options:
        model: Path
        dictionaries: str = ""  # for training: `module:function` that gathers the language's dictionaries,
        tables: Path | None = None  # the folder of its TSV files,
        corpora: tuple[Corpus, ...] = ()  # segmented text to count,
        raw: tuple[Corpus, ...] = ()  # and raw text to re-estimate the counts on

    @cached_property
    def model(self) -> Model:
        model = self.context.model(self.options.model, "lexicon")
        model.expect("parts_of_speech", list(self.context.languages[0].parts_of_speech), "parts of speech")
        return model

    @cached_property
    def lexicon(self) -> Lexicon:
        model = self.model
        return Lexicon(open_automaton(model, "words"), model["records"], model["analyses"], model["readings"])

    def build(self) -> Matcher:
        return Matcher(self.lexicon.automaton)
