"""Runs recordings through a pipeline, and lines its syllables up with theirs."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from frontend.api import assembly
from frontend.api.pipeline import Pipeline
from frontend.core.arrays import Array
from frontend.core.stage import Stage
from frontend.kernels import codes
from frontend.stages.casual.stage import Casual
from frontend.training.batch import Batch, group
from frontend.training.example import Example
from frontend.training.speech.recording import Syllable

AS_SPOKEN = ("readings", "breaks")
# Where no one has marked the breaks, a pause of so many seconds shows one.
PHRASE_PAUSE = 0.03
CLAUSE_PAUSE = 0.15


def _sounded(example: Example) -> list[int]:
    return [offset for offset, surface in example.surfaces.items() if surface]


def _gaps(syllables: Sequence[Syllable]) -> list[float]:
    return [max(second.start - first.end, 0.0) for first, second in pairwise(syllables)]


def _heard_breaks(example: Example) -> dict[int, int]:
    if example.breaks is not None or not example.recording:
        return example.breaks or {}
    return {
        offset + (example.surfaces.get(offset + 1) == ""): 3 if gap >= CLAUSE_PAUSE else 2
        for offset, gap in zip(_sounded(example), _gaps(example.recording.syllables), strict=False)
        if gap >= PHRASE_PAUSE
    }


@dataclass
class Aligned(Batch):
    """Arrays of times are in seconds, with NaN for a row that the recordings lack."""

    @cached_property
    def recorded(self) -> list[Syllable]:
        """The syllables of all the recordings."""
        return [syllable for example in self.examples if example.recording for syllable in example.recording.syllables]

    @cached_property
    def matches(self) -> Array:
        """For each syllable row, its index in `recorded`, or UNSET.

        Hanzi are matched by offset. A text with digits or letters is matched in order, if the counts agree.
        """
        starts, silent = self.utt.column("syllable.start"), self.utt.column("syllable.surface") == 0
        matches, first = np.full(len(starts), codes.UNSET), 0
        for example, rows in zip(self.examples, self.rows("syllable"), strict=True):
            count = len(example.recording.syllables) if example.recording else 0
            if example.surfaces:
                numbers = {offset: first + number for number, offset in enumerate(_sounded(example))}
                offsets = starts[rows].tolist()
                if len(set(offsets)) < len(offsets) == len(example.surfaces):  # an expansion's syllables share one
                    offsets = list(example.surfaces)
                matches[rows] = [numbers.pop(offset, codes.UNSET) for offset in offsets]
            elif len(sounded := [row for row in rows if not silent[row]]) == count:
                matches[sounded] = range(first, first + count)
            first += count
        return matches

    def _by_syllable(self, values: Iterable[float]) -> Array:
        return np.asarray(np.array([*values, np.nan])[self.matches])

    def by_recording(self, values: Array, missing: float) -> list[Array]:
        """Turns values over our syllables into an array for each example, over its recorded syllables."""
        spread = np.full(len(self.recorded), missing, values.dtype)
        spread[self.matches[self.matches >= 0]] = values[self.matches >= 0]
        sizes = [len(example.recording.syllables) if example.recording else 0 for example in self.examples]
        return np.split(spread, np.cumsum(sizes)[:-1])

    def syllable_times(self) -> tuple[Array, Array]:
        starts = self._by_syllable(syllable.start for syllable in self.recorded)
        return starts, self._by_syllable(syllable.end for syllable in self.recorded)

    def syllable_durations(self) -> Array:
        return self._by_syllable(syllable.end - syllable.start for syllable in self.recorded)

    def predicted_durations(self) -> Array:
        """Of each syllable, once the duration stage has run."""
        owners, durations = self.utt.column("phone.syllable"), self.utt.column("phone.duration")
        return np.asarray(np.bincount(owners, durations, self.utt.syllable.rows) / 1000)

    def phone_durations(self) -> Array:
        """NaN too in a syllable whose recorded phones are not as many as ours."""
        counts = np.bincount(self.utt.column("phone.syllable"), minlength=self.utt.syllable.rows)
        durations: list[float] = []
        for match, count in zip(self.matches.tolist(), counts.tolist(), strict=True):
            phones = self.recorded[match].phones if match >= 0 else ()
            durations += [phone.end - phone.start for phone in phones] if len(phones) == count else [np.nan] * count
        return np.array(durations)

    def pauses(self) -> Array:
        """The silence after each word, but for the last of a recording."""
        spoken = (example.recording.syllables for example in self.examples if example.recording)
        gaps = self._by_syllable(gap for syllables in spoken if syllables for gap in (*_gaps(syllables), np.nan))
        pauses = np.full(self.utt.word.rows, np.nan)
        sounded = np.flatnonzero(self.utt.column("syllable.surface") != 0)
        words = self.utt.column("syllable.word")
        last = sounded[np.diff(words[sounded], append=-1) != 0]
        # A merged 儿 that is a word of its own takes its host's pause.
        ends = np.append(sounded[1:], len(words))[np.searchsorted(sounded, last)] - 1
        pauses[words[ends]] = gaps[last]
        return pauses

    def cut_at_breaks(self) -> None:
        levels = self.spread(lambda example: _heard_breaks(example).items(), 0)[self.places("char")]
        self.utt.column("char.cut")[1:][levels[:-1] > 0] = codes.CUT_ALWAYS

    def force_breaks(self) -> None:
        """Marked breaks replace ours. Without marks, ours stand where the pauses do not contradict them."""
        breaks, places = self.utt.column("word.break"), self.word_ends()
        levels = self.spread(lambda example: _heard_breaks(example).items(), 0)[places]
        unmarked = np.array([example.breaks is None for example in self.examples])[self.utt.passages("word")]
        timed = np.array([bool(example.surfaces) for example in self.examples])[self.utt.passages("word")]
        levels = np.where(unmarked, np.maximum(levels, np.minimum(breaks, 2)), levels)
        inner = (np.diff(self.utt.column("word.sentence"), append=-1) == 0) & (places >= 0) & (timed | ~unmarked)
        cut_short = (np.diff(self.utt.passages("word"), append=-1) != 0) & (places >= 0) & ~unmarked & (levels == 3)
        breaks[inner | cut_short] = levels[inner | cut_short]

    def force_surfaces(self) -> None:
        """Not where syllables are composed, as an aligner's dictionary has stresses and weak forms of its own."""
        if any(self.utt.schema.languages[0].margins()):
            return
        ids, surfaces = self.utt.schema.vocabularies["syllable"].ids, self.utt.column("syllable.surface")
        heard = np.array([*(ids.get(syllable.surface, codes.UNSET) for syllable in self.recorded), codes.UNSET])
        heard = heard[self.matches]
        merged = self.spread(lambda example: ((at, 1) for at, it in example.surfaces.items() if not it), 0)
        heard[(merged[self.places("syllable")] == 1) & (self.matches < 0)] = 0
        surfaces[heard >= 0] = heard[heard >= 0]


def align(
    pipeline: Pipeline,
    examples: Sequence[Example],
    reads: Iterable[str] | None,
    gold: Collection[str] = AS_SPOKEN,
    before: Stage | None = None,
) -> Iterator[Aligned]:
    """Runs the stages that lead to `reads`, short of `before`. Each batch lasts until the next.

    With `readings` in `gold`, surfaces are the recorded syllables. With `breaks`, breaks are the recorded ones.
    """
    stages = list(pipeline.stages.values())
    stages = stages[: stages.index(before)] if before else stages
    if "readings" in gold:  # what was said is known
        stages = [stage for stage in stages if not isinstance(stage, Casual)]
    plan = assembly.plan(stages, reads)
    for batch in Aligned.each(pipeline, group(examples)):
        utt, waiting = batch.utt, set(gold)
        for step, tiers in zip(plan.steps, plan.makes, strict=True):
            step(utt)
            if "breaks" in waiting and "char" in tiers:
                batch.cut_at_breaks()
            if "breaks" in waiting and utt.word.rows and utt.column("word.break").min() >= 0:
                batch.force_breaks()
                waiting.remove("breaks")
            if "readings" in waiting and utt.syllable.rows and utt.column("syllable.surface").min() >= 0:
                batch.force_surfaces()
                waiting.remove("readings")
        yield batch
