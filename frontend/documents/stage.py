"""The optional `topics` stage: a longer pause and a pitch reset where a long text turns to a new subject."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from frontend.core.arrays import Array
from frontend.core.errors import FrontendError
from frontend.core.schema import Column
from frontend.core.stage import Stage
from frontend.core.training import Corpus
from frontend.core.utterance import Utterance
from frontend.documents import units
from frontend.documents.segmenter import KIND, Segmenter, Weights
from frontend.documents.units import Bag, Levels, parse_units

PARAGRAPH_ODDS = 3.0  # how much likelier, in logs, a story is to start where the writer began a paragraph
RESET_SENTENCES = 3  # the reset halves with each sentence, and is over after these


class Topics(Stage):
    reads = units.READS
    writes = ("word.pause", "word.pitch")
    columns = (Column("sentence.story"),)
    spans_sentences = True
    trainer = "frontend.training.documents.topics:train"

    @dataclass(frozen=True, kw_only=True)
    class Options:
        model: Path
        units: str
        weights: Weights = field(default_factory=Weights)
        pause: float = 1.2  # seconds between stories
        reset: float = 1.5  # semitones by which a story's first sentence is raised
        clusters: int = 48
        corpora: tuple[Corpus, ...] = ()  # each example is a story

        def __post_init__(self) -> None:
            parse_units(self.units)
            if not (0 <= self.pause <= 60 and 0 <= self.reset <= 12 and self.clusters > 0 and self.weights.memory > 0):
                raise FrontendError("`pause` must be 0 to 60, `reset` 0 to 12, and `clusters` and `memory` above 0")

    @cached_property
    def segmenter(self) -> Segmenter:
        model = self.context.model(self.options.model, KIND)
        model.expect("units", self.options.units, "feature units")
        return Segmenter(model, self.options.weights)

    def load(self) -> None:
        _ = self.segmenter

    def starts(self, levels: Levels, confidences: Array, odds: Array) -> list[int]:
        """The first sentence of each story, where the texts of `levels` are sentences."""
        lengths = np.bincount(levels["C"].texts, minlength=len(odds))
        return self.segmenter.starts(Bag.of(levels, parse_units(self.options.units)), lengths, confidences, odds)

    def __call__(self, utt: Utterance) -> None:
        passages, stories = utt.column("sentence.passage"), utt.column("sentence.story")
        levels = units.levels_of(utt, np.arange(len(passages)))
        odds = PARAGRAPH_ODDS * (np.diff(utt.column("sentence.paragraph"), prepend=0) > 0)
        since = np.full(len(passages), RESET_SENTENCES)
        for own in np.split(np.arange(len(passages)), np.flatnonzero(np.diff(passages)) + 1):
            starts = np.zeros(1, int)
            if len(own) > 1:
                starts = np.array(self.starts(units.select(levels, own[0], own[-1] + 1), np.ones(len(own)), odds[own]))
            stories[own] = story = np.searchsorted(starts, np.arange(len(own)), "right") - 1
            if len(starts) > 1:
                since[own] = np.arange(len(own)) - starts[story]
        sentences = utt.column("word.sentence")
        turns = (np.diff(stories[sentences]) > 0) & (np.diff(passages[sentences]) == 0)
        self._fill(utt, "word.pause", np.flatnonzero(turns), self.options.pause)
        for sentence in range(RESET_SENTENCES):
            factor = 2 ** (self.options.reset / 2**sentence / 12)
            self._fill(utt, "word.pitch", np.flatnonzero(since[sentences] == sentence), factor)

    def _fill(self, utt: Utterance, name: str, rows: Array, value: float) -> None:
        cells = utt.column(name)
        cells[rows[cells[rows] < 0]] = utt.schema.encode(name, value)
