"""Changes syllables as casual speech or an accent does, by rules that were learnt from transcriptions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from frontend.core.errors import FrontendError, unknown
from frontend.core.model import Model
from frontend.core.overrides import final_surfaces
from frontend.core.schema import Column
from frontend.core.stage import Context, Stage
from frontend.core.training import Corpus
from frontend.core.utterance import Utterance
from frontend.core.views import Row
from frontend.stages.casual.rules import Rules
from frontend.stages.casual.segments import Segments
from frontend.stages.casual.surroundings import FACTORS, GIVEN, Spelt, surroundings

T = TypeVar("T")
KIND = "casual"
NUCLEUS = "vowel"  # the class of segment that a syllable cannot do without
BEAM = 64


@dataclass(frozen=True)
class RuleLearner:
    leaf: int = 3  # the fewest segments in a leaf
    depth: int = 8
    penalty: float = 1.0  # a split must gain this many times the bits that it takes to describe
    smoothing: float = 2.0  # a node is drawn to its parent, as if by this many segments

    def __post_init__(self) -> None:
        if self.leaf < 1 or not 0 <= self.depth <= 100 or min(self.penalty, self.smoothing) < 0:
            raise FrontendError("`leaf` must be at least 1, `depth` at most 100, and no setting negative")


class Variant(NamedTuple):
    probability: float
    segments: tuple[str, ...]  # for each syllable
    surfaces: tuple[str, ...]  # the nearest syllables of the language


class Casual(Stage):
    reads: tuple[str, ...] = ("syllable.surface", "word.break", "token.pos")
    writes = ("syllable.surface",)
    columns = (
        Column("syllable.ideal", symbols="syllable"),  # the surface before this stage
        Column("syllable.segments", symbols="segments"),  # what is said, more finely than a surface can show
    )
    trainer = "frontend.training.stages.casual:train"

    @dataclass(frozen=True, kw_only=True)
    class Options:
        model: Path
        tables: Path  # the folder of the tables of segments
        factors: tuple[str, ...] = ("segment",)  # what the trees may ask about
        seed: int = 0
        amount: float = 1.0  # multiplies the odds of every change
        given: dict[str, str] = field(default_factory=dict)  # factors that text does not show, such as speed
        variants: int = 5  # the most that the `variants` format lists for a word
        learner: RuleLearner = field(default_factory=RuleLearner)
        corpora: tuple[Corpus, ...] = ()

        def __post_init__(self) -> None:
            for names, known in ((self.factors, FACTORS), (self.given, GIVEN)):
                for factor in sorted(set(names).difference(known)):
                    raise FrontendError(unknown("factor", factor, known))
            if not (0 <= self.amount <= 1000 and 1 <= self.variants <= BEAM):
                raise FrontendError(f"`amount` must be from 0 to 1000, and `variants` from 1 to {BEAM}")

    def __init__(self, options: Options, context: Context) -> None:
        super().__init__(options, context)
        self.segments = Segments(options.tables)
        self.reads = (*self.reads, *["syllable.strength"] * ("strength" in options.factors))
        self.nearest = lru_cache(1 << 14)(self._nearest)
        self.neighbours = lru_cache(1 << 10)(self._neighbours)
        context.schema.providers[KIND] = self

    @cached_property
    def model(self) -> Model:
        return self.context.model(self.options.model, KIND)

    @cached_property
    def rules(self) -> Rules:
        self.model.expect("factors", list(self.options.factors), "factors")
        levels = self.model.settings["levels"]
        for factor, value in self.options.given.items():
            if factor not in levels:
                raise FrontendError(f"`given` has {factor!r}, but the model was not trained with that factor")
            if value not in levels[factor]:
                raise FrontendError(unknown(factor, value, levels[factor]))
        return Rules.from_json(bytes(self.model["trees"]))

    def load(self) -> None:
        _ = self.rules

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The segments of each syllable of the main language. Those that have none, such as erhua, never change."""
        language = self.context.languages[0]
        spelt = {syllable: self.segments.spell(language.phones(syllable)) for syllable in language.syllables()}
        return {syllable: segments for syllable, segments in spelt.items() if segments}

    def spell(self, utt: Utterance, column: str, given: Mapping[str, str]) -> list[Spelt]:
        return surroundings(utt, column, self.spellings, self.segments.classes, given)

    def _nearest(self, spoken: str, ideal: str) -> str:
        """The syllable of the same tone that sounds most like these segments, while straying little from `ideal`."""
        intended = self.spellings[ideal]
        if spoken == intended:
            return ideal
        strayed = self.segments.distance(intended, spoken)
        best = (2 * strayed + 1, 0, ideal)
        for apart, place, syllable in self.neighbours(ideal):
            if 3 * apart - 2 * strayed > best[0]:  # by the triangle inequality, none from here on can win
                break
            best = min(best, (2 * self.segments.distance(self.spellings[syllable], spoken) + apart, place, syllable))
        return best[2]

    def _neighbours(self, ideal: str) -> list[tuple[int, int, str]]:
        """The syllables of the same tone, nearest first, each after its distance and its place in the language."""
        return sorted(
            (self.segments.distance(spelling, self.spellings[ideal]), place, syllable)
            for place, (syllable, spelling) in enumerate(self.spellings.items())
            if syllable[-1] == ideal[-1]
        )

    def _choices(self, syllable: Spelt, said: Sequence[str]) -> dict[str, float]:
        """How the syllable's next segment may be said."""
        factors = syllable.after(said)
        odds = {
            spoken: share * (1 if spoken == factors["segment"] else self.options.amount)
            for spoken, share in self.rules.outcomes(factors).items()
        }
        total = sum(odds.values())
        return {spoken: share / total for spoken, share in odds.items() if share} or {factors["segment"]: 1.0}

    def _draw(self, syllable: Spelt, random: Random) -> str:
        said: list[str] = []
        for _ in syllable.segments:
            choices = self._choices(syllable, said)
            said += random.choices(list(choices), list(choices.values()))
        return self._joined(syllable, said)

    def _joined(self, syllable: Spelt, parts: Sequence[str]) -> str:
        """A syllable that has lost every vowel gets its own back, so that no text goes unspoken."""
        classes = self.segments.classes
        if not any(classes[segment] == NUCLEUS for part in parts for segment in part):
            parts = [
                own if classes[own] == NUCLEUS else part for own, part in zip(syllable.segments, parts, strict=True)
            ]
        return "".join(parts)

    def __call__(self, utt: Utterance) -> None:
        vocabularies, final = utt.schema.vocabularies, final_surfaces(utt)
        sentences, surfaces, said = (utt.syllable.column(name) for name in ("sentence", "surface", "segments"))
        utt.syllable.column("ideal")[:] = surfaces
        for _, members in groupby(
            self.spell(utt, "ideal", self.options.given), lambda syllable: sentences[syllable.row]
        ):
            syllables = list(members)
            # Seeded by the sentence, so that it reads alike alone, in a batch and in a stream.
            random = Random(f"{self.options.seed} {[syllable.surface for syllable in syllables]}")
            for syllable in syllables:
                spoken = syllable.segments if syllable.row in final else self._draw(syllable, random)
                said[syllable.row] = vocabularies["segments"].add(spoken)
                surfaces[syllable.row] = vocabularies["syllable"].ids[self.nearest(spoken, syllable.surface)]

    def variants(self, utt: Utterance) -> list[list[Variant]]:
        """For each word of an utterance that this stage has run on, the likeliest ways to say it."""
        spelt = {syllable.row: syllable for syllable in self.spell(utt, "ideal", self.options.given)}
        final = final_surfaces(utt)

        def variants_of(word: Row) -> list[Variant]:
            ways = [
                self._ways(spelt[it.index], it.index in final) if it.index in spelt else {(it.ideal, it.ideal): 1.0}
                for it in word.syllables
                if it.ideal
            ]
            best = _likeliest(len(ways), lambda path: ways[len(path)])[: self.options.variants] if ways else []
            return [Variant(share, *map(tuple, zip(*pairs, strict=True))) for pairs, share in best]

        return [variants_of(word) for word in utt.words]

    def _ways(self, syllable: Spelt, final: bool) -> dict[tuple[str, str], float]:
        if final:
            return {(syllable.segments, syllable.surface): 1.0}
        shares: dict[str, float] = {}
        for parts, share in _likeliest(len(syllable.segments), partial(self._choices, syllable)):
            spoken = self._joined(syllable, parts)
            shares[spoken] = shares.get(spoken, 0.0) + share
        best = sorted(shares, key=lambda spoken: -shares[spoken])[: self.options.variants]
        return {(spoken, self.nearest(spoken, syllable.surface)): shares[spoken] for spoken in best}


def _likeliest(steps: int, choices: Callable[[Sequence[T]], dict[T, float]]) -> list[tuple[tuple[T, ...], float]]:
    """The most probable paths, best first. `choices` gives those that follow a path."""
    beam: list[tuple[tuple[T, ...], float]] = [((), 1.0)]
    for _ in range(steps):
        grown = [((*path, it), share * chance) for path, share in beam for it, chance in choices(path).items()]
        beam = sorted(grown, key=lambda entry: -entry[1])[:BEAM]
    return beam
