"""Gives every phone a duration, and every word the pause that follows it."""

from array import array
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from frontend.core.errors import FrontendError, unknown
from frontend.core.files import read_table
from frontend.core.model import Model
from frontend.core.schema import Column
from frontend.core.stage import Context, Stage
from frontend.core.templates import Templates
from frontend.core.training import Corpus
from frontend.core.utterance import Utterance
from frontend.core.vocabulary import UpToDate
from frontend.kernels import codes
from frontend.kernels.factors import NAMES, Factors
from frontend.kernels.features import Forest, Linear
from frontend.kernels.timer import Pauser, Timer
from frontend.stages.lengths import Lengths

KIND = "duration"
TREES = ("cart", "boosted")
MOST_TERMS = 4
MOST_CLASSES = 2 * codes.MASK_BITS // MOST_TERMS


@dataclass(frozen=True)
class DurationLearner:
    kind: Literal["additive", "multiplicative", "sums-of-products", "cart", "boosted"] = "multiplicative"
    least: int = 10  # the fewest phones that a factor level or a leaf may rest on; rarer levels are merged
    by_class: bool = True  # all but cart: a model for each sound class
    shrink: float = 20.0  # all but cart: each parameter is drawn to no effect, as if by this many phones
    bits: int = 18  # all but cart: the table has 2**bits weights
    terms: tuple[tuple[str, ...], ...] = ()  # sums-of-products: the features that each product has
    leaves: int = 48  # cart, boosted
    trees: int = 300  # boosted
    rate: float = 0.06  # boosted
    share: float = 0.7  # boosted: the weight of the trees, in a geometric mean with the multiplicative model
    seed: int = 0

    def __post_init__(self) -> None:
        if not 8 <= self.bits <= 26 or min(self.least, self.leaves - 1, self.trees) < 1:
            raise FrontendError("`bits` must be from 8 to 26, `leaves` at least 2, and `least` and `trees` at least 1")
        if not (self.shrink > 0 and self.rate > 0 and 0 <= self.share <= 1):
            raise FrontendError("`shrink` and `rate` must be above 0, and `share` from 0 to 1")
        if self.kind == "sums-of-products" and not (1 <= len(self.terms) <= MOST_TERMS and all(self.terms)):
            raise FrontendError(f"a sums-of-products model needs `terms`: 1 to {MOST_TERMS} lists of features")


class Sounds:
    """A table of phones, each with its class, its shape and the other phones that are timed as it is."""

    def __init__(self, path: Path) -> None:
        rows = read_table(path)
        if not rows or any(len(row) != 4 for row in rows):
            raise FrontendError(f"{path}: each row must have a phone, its class, its shape and the phones like it")
        self.rows = [row[:3] for row in rows]
        self.classes, shapes = (list(dict.fromkeys(row[column] for row in rows)) for column in (1, 2))
        if len(self.classes) > MOST_CLASSES:
            raise FrontendError(f"{path}: there can be at most {MOST_CLASSES} classes")
        self._codes = {
            symbol: (sound, self.classes.index(sound_class), shapes.index(shape))
            for sound, (phone, sound_class, shape, also) in enumerate(rows)
            for symbol in (phone, *also.split())
        }

    def codes(self, symbol: str) -> tuple[int, int, int]:
        """A phone that the table lacks is timed as its first."""
        return self._codes.get(symbol, (0, 0, 0))


class Duration(Stage):
    reads: tuple[str, ...] = ("phone", "word.break", "syllable.surface")
    columns = (
        Column("phone.duration", decimals=3),
        Column("word.pause", decimals=3),
        *(Column(f"phone.{name}", link="word" if name == "word" else None, exported=False) for name in NAMES),
    )
    trainer = "frontend.training.stages.duration:train"

    @dataclass(frozen=True, kw_only=True)
    class Options:
        model: Path
        sounds: Path
        features: tuple[str, ...]
        rate: float = 1.0  # 2 is twice as fast
        emphasis: tuple[float, float] = (1.15, 1.3)  # how much longer an emphasised word is, at levels 1 and 2
        pauses: tuple[float, float, float, float, float] | None = None  # seconds by break level, if not the model's
        blend: bool = True  # shorten a pause as far as its word boundary is in doubt
        farthest: int = 2  # where the counts of syllables stop
        learner: DurationLearner = field(default_factory=DurationLearner)
        corpora: tuple[Corpus, ...] = ()

        def __post_init__(self) -> None:
            if not all(0.1 <= factor <= 10 for factor in (self.rate, *self.emphasis)):
                raise FrontendError("`rate` and `emphasis` must be from 0.1 to 10")
            if not all(0 <= pause <= 60 for pause in self.pauses or ()):
                raise FrontendError("`pauses` must be from 0 to 60 seconds")
            if not 1 <= self.farthest <= 100:
                raise FrontendError("`farthest` must be from 1 to 100")

    def __init__(self, options: Options, context: Context) -> None:
        super().__init__(options, context)
        self.sounds = Sounds(options.sounds)
        self.templates = Templates(context.schema, "phone", options.features)
        for feature in {feature for term in options.learner.terms for feature in term} - {*self.templates.names}:
            raise FrontendError(f"in `terms`, {unknown('feature', feature, self.templates.names)}")
        borrowed = self.templates.reads - {column.name for column in self.columns}
        self.reads = (*self.reads, *sorted(borrowed), *["token.confidence"] * options.blend)
        self.factors = UpToDate(self._build_factors, context.schema.vocabularies["phone"], context.schema.syllables)

    @cached_property
    def model(self) -> Model:
        return self.context.model(self.options.model, KIND)

    def coding(self) -> dict[str, object]:
        """The settings that give a model's numbers their meaning."""
        sounds = [" / ".join(row) for row in self.sounds.rows]
        return {"features": list(self.options.features), "sounds": sounds, "farthest": self.options.farthest}

    def _build_factors(self) -> Factors:
        schema = self.context.schema
        phones = schema.vocabularies["phone"].symbols or [""]
        sounds = array("i", [code for phone in phones for code in self.sounds.codes(phone)])
        places = schema.places(*(f"phone.{name}" for name in NAMES))
        return Factors(places, schema.place("word.emphasis"), sounds, schema.syllables.tones(), self.options.farthest)

    @cached_property
    def _kernels(self) -> tuple[Timer, Pauser]:
        model, options, features = self.model, self.options, self.templates.kernel
        for setting, value in self.coding().items():
            model.expect(setting, value, f"`{setting}`")
        model.expect("learner", options.learner.kind, "settings for `learner`")
        linear = Linear(features, len(model["bases"]), model["weights"], model.settings["bits"])
        stretches = array("d", [stretch / options.rate for stretch in (1, *options.emphasis)])
        columns = self.context.schema.places("phone.class", "phone.prominence", "phone.duration", "word.rate")
        timer = Timer(linear, model["bases"], model.settings["terms"], stretches, columns)
        if options.learner.kind in TREES:
            timer.add_trees(Forest(features, 1, model["roots"], model["nodes"], model["leaves"]))
        pauses = [round(1000 * seconds / options.rate) for seconds in options.pauses or model.settings["pauses"]]
        pause, rate = self.context.schema.places("word.pause", "word.rate")
        return timer, Pauser(array("i", pauses), pause, rate, options.blend)

    def load(self) -> None:
        _ = self._kernels

    def __call__(self, utt: Utterance) -> None:
        timer, pauser = self._kernels
        lengths = Lengths(utt) if utt.overrides else None
        self.factors().run(utt)
        timer.run(utt)
        pauser.run(utt)
        if lengths:
            lengths.fit()
