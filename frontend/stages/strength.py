"""Predicts how much effort a speaker spends on each syllable's tone."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field

from frontend.core.errors import FrontendError
from frontend.core.schema import Column
from frontend.core.stage import Context
from frontend.core.utterance import Utterance
from frontend.core.vocabulary import UpToDate
from frontend.kernels.strengths import NAMES, Strengthener
from frontend.stages.learned import LearnedStage


class Strength(LearnedStage):
    kind = "strength"
    tier = "syllable"
    reads: tuple[str, ...] = ("syllable.surface", "word.break")
    own = tuple(f"syllable.{name}" for name in NAMES)
    columns = (Column(own[0], decimals=2), *(Column(name, exported=False) for name in own[1:]))
    trainer = "frontend.training.stages.strength:train"

    @dataclass(frozen=True, kw_only=True)
    class Options(LearnedStage.Options):
        emphasis: tuple[float, float] = (1.4, 1.8)  # how much stronger an emphasised word is, at levels 1 and 2
        farthest: int = 4  # where the counts of syllables stop
        shrink: float = 5000.0  # in training, how hard each weight is drawn to 0
        # In place of corpora: for each feature, the factor for each of its column's values from 0 up.
        stated: dict[str, tuple[float, ...]] = field(default_factory=dict)

        def __post_init__(self) -> None:
            if not all(0.1 <= gain <= 10 for gain in self.emphasis):
                raise FrontendError("`emphasis` must be from 0.1 to 10")
            if not (1 <= self.farthest <= 100 and self.shrink > 0):
                raise FrontendError("`farthest` must be from 1 to 100, and `shrink` above 0")
            if not all(name in self.features and min(it, default=0) > 0 for name, it in self.stated.items()):
                raise FrontendError("`stated` gives factors above 0, to features that `features` lists")
            if self.learner.kind != "linear":
                raise FrontendError("strengths are learnt through the pitch curve, which only a linear learner can do")

    def __init__(self, options: Options, context: Context) -> None:
        super().__init__(options, context)
        self._strengthener = UpToDate(self.build, context.schema.syllables)

    def labels(self) -> Sequence[str]:
        return ["strength"]

    def chooser(self) -> Strengthener:
        schema, gains = self.context.schema, array("d", (1, *self.options.emphasis))
        places, emphasis = schema.places(*self.own), schema.place("word.emphasis")
        return Strengthener(places, schema.syllables.tones(), self.options.farthest, emphasis, gains)

    def load(self) -> None:
        """The kernel is built on first use, as most formats need no strengths."""
        self.model.expect("farthest", self.options.farthest, "settings for `farthest`")
        self.model.expect("features", list(self.options.features), "features")

    def __call__(self, utt: Utterance) -> None:
        self._strengthener().run(utt)
