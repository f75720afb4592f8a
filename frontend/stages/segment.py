"""Cuts each sentence into tokens: the best path through a lattice of words, unknown words and proposals."""

from array import array
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from frontend.core.errors import FrontendError
from frontend.core.model import Model
from frontend.core.stage import Context, KernelStage, Step
from frontend.core.training import Corpus
from frontend.kernels import codes
from frontend.kernels.edges import EdgeBuilder, Edges, Scoring
from frontend.kernels.lattice import Lattice
from frontend.kernels.patterns import Patterns
from frontend.kernels.segmenter import Segmenter
from frontend.stages.lookup import Lookup

E = TypeVar("E", bound=Edges)
UNLIMITED = 1e6
SHORT = (1 << 15) - 1


class Segmenting(KernelStage, Generic[E]):
    """Takes the best path through the lattices that a builder of edges fills."""

    reads: tuple[str, ...] = ("char.match",)
    writes = ("token", "token.pos", "token.confidence")

    def __init__(self, options: Any, context: Context) -> None:
        super().__init__(options, context)
        written = {column for stage in context.stages.values() for column in stage.writes}
        self.reads += ("char.proposal",) * ("char.proposal" in written)

    @cached_property
    def model(self) -> Model:
        model = self.context.model(self.options.model, "segmenter")
        model.expect("lexicon", self.context.stage(Lookup).model.checksum, "words in the lexicon")
        return model

    @cached_property
    def builder(self) -> E:
        return self.assemble(self.model)

    def assemble(self, arrays: Any) -> E:
        raise NotImplementedError

    def build(self) -> Segmenter:
        return Segmenter(self.builder, self.model["calibration"])

    @property
    def segmenter(self) -> Segmenter:
        return cast(Segmenter, self.kernel)

    def step(self, wanted: Collection[str]) -> Step:
        if "token.confidence" in wanted or not self.is_one_kernel:
            return super().step(wanted)
        return Segmenter(self.builder, array("i", [0])).run


class Segment(Segmenting[EdgeBuilder]):
    """A path scores the sum, over its words w with parts of speech t, of

        length * len(w)**2 + word * log P(w, t) + transition * log P(t | previous t) - prior * log P(t)
        + boundary * (the boundary model's score) + learnt * (a bias for the kind of word)

    The first three terms are Kuo and Ma's score. `prior` undoes their counting P(t) twice.
    """

    trainer = "frontend.training.stages.segment:train"

    @dataclass(frozen=True)
    class Options:
        model: Path
        length: float = 0.0
        word: float = 1.0
        transition: float = 1.0
        prior: float = 0.0
        boundary: float = 0.0
        learnt: float = 1.0
        name_prior: float = 0.0  # added to the score of each unknown personal name
        recall: float = 2.0  # the score of a name that a title introduced earlier
        beam: float = 8.0  # how far below the boundary model's best a word may be,
        unknown_beam: float = 5.0  # and an unknown word
        tag_beam: float = UNLIMITED  # how much less likely than a word's first part of speech another may be
        patterns: bool = True  # whether unknown words are proposed at all
        tables: Path | None = None  # for training: the folder with patterns.tsv,
        corpora: tuple[Corpus, ...] = ()  # the text whose rare words give the patterns their costs,
        tuning: tuple[Corpus, ...] = ()  # and text that no earlier model saw, for the biases and the calibration

        def __post_init__(self) -> None:
            weights = (self.length, self.word, self.transition, self.prior, self.boundary, self.learnt)
            if (
                max(map(abs, (*weights, self.name_prior, self.recall))) > 50
                or min(self.beam, self.unknown_beam, self.tag_beam) < 0
            ):
                raise FrontendError("weights must be from -50 to 50, and beams not negative")

    def __init__(self, options: Any, context: Context) -> None:
        super().__init__(options, context)
        self.reads += ("position",) * bool(options.boundary)

    def assemble(self, arrays: Any) -> EdgeBuilder:
        options, lookup = self.options, self.context.stage(Lookup)
        priors, costs = lookup.model["priors"], lookup.model["transitions"]
        transitions = [
            options.prior * priors[at // len(priors)] - options.transition * cost for at, cost in enumerate(costs)
        ]
        person = self.context.part_of_speech("person")
        shapes = arrays["shapes"]
        biases = array("i", [round(options.learnt * bias) for bias in arrays["biases"]])
        for group in range(codes.GROUP_PATTERNS, len(biases)):
            pattern = (group - codes.GROUP_PATTERNS) // codes.PATTERN_LENGTHS
            if shapes[pattern * codes.SHAPE + codes.SHAPE_POS] == person:
                biases[group] += round(options.name_prior * codes.NAT)
        beams = (options.beam, options.unknown_beam) if options.boundary else (UNLIMITED, UNLIMITED)
        limited = [min(beam, UNLIMITED) for beam in (*beams, options.tag_beam)]
        return EdgeBuilder(
            Lattice(array("h", [max(-SHORT, min(round(score), SHORT)) for score in transitions]), len(priors) - 1),
            lookup.lexicon,
            Patterns(
                lookup.lexicon,
                shapes[: len(shapes) * options.patterns],
                arrays["slots"],
                arrays["sets"],
                arrays["set_count"][0],
            ),
            Scoring(options.length, options.word, options.boundary, limited, options.recall),
            biases,
            array("i", self.context.kind_parts()),
            person,
        )
