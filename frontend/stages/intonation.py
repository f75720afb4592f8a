"""Draws the pitch curve with Stem-ML, from tones, strengths, breaks and durations."""

from array import array
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from frontend.core.errors import FrontendError
from frontend.core.files import read_table
from frontend.core.speaker import Speaker
from frontend.core.stage import Context, Stage
from frontend.core.training import Corpus
from frontend.core.utterance import Utterance
from frontend.core.vocabulary import UpToDate
from frontend.kernels.codes import UNSET
from frontend.kernels.intoner import Intoner

KIND = "intonation"
Strengths = Literal["text", "words", "syllables", "fixed"]


@dataclass(frozen=True)
class PitchLearner:
    strengths: Strengths = "text"  # predicted, fitted for each word or each syllable, or all 1
    hold: float = 0.0  # how hard templates and questions keep their starting values; 1 all but fixes them
    shrink: float = 3.0  # how hard a fitted strength is drawn to 1
    prior: float = 3.0  # how hard the shared settings are drawn to where they start
    growth: float = 1.0  # the most that the speaker's `growth` may be
    scale: float = 3.0  # semitones; a frame that is further off counts for less and less
    semitones: float | None = None  # the range to give the tones after the fit, if not the recordings'
    iterations: int = 300

    def __post_init__(self) -> None:
        if not (
            self.hold >= 0
            and min(self.shrink, self.prior, self.growth, self.scale, self.iterations, self.semitones or 1) > 0
        ):
            raise FrontendError("`hold` must be at least 0, and the learner's other numbers above 0")


class Intonation(Stage):
    reads: tuple[str, ...] = ("phone", "word.break", "syllable.strength", "phone.duration", "word.pause")
    writes = ("frame",)
    trainer = "frontend.training.stages.intonation:train"

    @dataclass(frozen=True, kw_only=True)
    class Options:
        model: Path
        voiceless: Path  # a table of the phones that have no pitch
        questions: str = "?？"  # punctuation, or a word's last character, that makes the phrase before it a question
        tone: str = "syllable.surface"  # the column in whose symbols the templates find their syllables
        step: float = 0.01  # seconds between frames
        base: float | None = None  # Hz, if not the model's
        range: float | None = None
        tones: Path | None = None  # the table that training starts from
        speaker: dict[str, Any] = field(default_factory=dict)  # and settings; without corpora, both stand as they are
        learner: PitchLearner = field(default_factory=PitchLearner)
        corpora: tuple[Corpus, ...] = ()

        def __post_init__(self) -> None:
            if not 0.001 <= self.step <= 0.05:
                raise FrontendError("`step` must be from 0.001 to 0.05 seconds")
            if not all(hertz is None or 1 <= hertz <= 2000 for hertz in (self.base, self.range)):
                raise FrontendError("`base` and `range` must be from 1 to 2000 Hz")

    def __init__(self, options: Options, context: Context) -> None:
        super().__init__(options, context)
        column = context.schema.column(options.tone)
        if not (column.symbols and options.tone.startswith("syllable.")):
            raise FrontendError(f"`tone` must be a column of syllables that holds symbols, not {options.tone}")
        self._tones = context.schema.vocabularies[column.symbols]
        self.reads += (options.tone, *["word.rise"] * ("word.rise" in context.schema.columns))
        context.schema.providers[KIND] = self
        self._intoner = UpToDate(lambda: self.build(self.speaker), context.schema.vocabularies["phone"], self._tones)

    @cached_property
    def speaker(self) -> Speaker:
        settings = self.context.model(self.options.model, KIND).settings
        return Speaker.from_settings(settings).moved(self.options.base, self.options.range)

    def load(self) -> None:
        """The kernel is built on first use, as most formats need no pitch."""
        _ = self.speaker

    def build(self, speaker: Speaker) -> Intoner:
        schema = self.context.schema
        voiceless = {row[0] for row in read_table(self.options.voiceless)}
        timing = ("syllable.strength", "phone.duration", "word.pause")
        places = schema.places(*timing, "word.pitch", "word.range", "sentence.lead", self.options.tone)
        places.append(schema.place("word.rise") if "word.rise" in self.reads else UNSET)
        return Intoner(
            speaker.voice(),
            round(self.options.step * 1e6),
            speaker.tones(list(self._tones.symbols)),
            array("i", [phone in voiceless for phone in [*schema.vocabularies["phone"].symbols, ""]]),
            speaker.boundaries(),
            array("i", map(ord, self.options.questions or "\uffff")),
            places,
        )

    @property
    def kernel(self) -> Intoner:
        return self._intoner()

    def __call__(self, utt: Utterance) -> None:
        try:
            self._intoner().run(utt)
        except OverflowError:
            raise FrontendError(
                "the speech is too long for its pitch to be drawn; a sentence may last an hour"
            ) from None
