"""Gives each non-standard word its tag, from its shape and the words around it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frontend.core.schema import Column
from frontend.kernels.automaton import open_automaton
from frontend.kernels.nsw import Cues, NswClassifier
from frontend.stages.learned import LearnedStage
from frontend.stages.propose import Propose

CUE_PLACES = ("before", "after", "topic")


class Classify(LearnedStage):
    kind = "classifier"
    tier = "token"
    reads: tuple[str, ...] = ("token", "token.pos", "char.proposal")
    writes = ("token.tag",)
    columns = tuple(Column(f"token.{place}", exported=False) for place in CUE_PLACES)
    own = ("token.shape", "token.value", "token.size", *(column.name for column in columns))
    trainer = "frontend.training.stages.classify:train"

    @dataclass(frozen=True, kw_only=True)
    class Options(LearnedStage.Options):
        numeric: tuple[str, ...] = ()  # the parts of speech of spelled numbers that start with no numeral
        whole_words: bool = False  # whether cue words match only whole tokens, and in any case
        cues: Path | None = None  # for training: the table of cue words,
        teacher: tuple[str, ...] = ()  # and further features, for a model that labels what the corpora leave open

    def labels(self) -> Sequence[str]:
        return list(self.context.stage(Propose).model.settings["tags"])

    def chooser(self) -> NswClassifier:
        return self.chooser_with(self.model)

    def chooser_with(self, cues: Any) -> NswClassifier:
        """`cues` has the arrays of the cue words' automata."""
        grammars, schema = self.context.stage(Propose).model, self.context.schema
        numeric = schema.vocabularies["pos"].bits(self.options.numeric, "part of speech")
        before, after, topics = (open_automaton(cues, place) for place in CUE_PLACES)
        finder = Cues(before, after, topics, schema.place(self.columns[0].name), self.options.whole_words)
        spelled = open_automaton(grammars, "spelled") if "spelled.root" in grammars else None
        return NswClassifier(grammars["sets"], spelled, numeric, finder)
