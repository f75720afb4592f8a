"""Finds what happened to each segment of a corpus, beside the factors that the casual stage gives it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frontend.api.pipeline import Pipeline
from frontend.core.errors import FrontendError
from frontend.stages.casual.segments import NOTHING, Segments
from frontend.stages.casual.stage import Casual
from frontend.stages.casual.surroundings import Spelt, speed_of, strength_of
from frontend.training.example import Example
from frontend.training.speech.aligned import Aligned, align
from frontend.training.speech.measures import fitted_strengths, relative_durations
from frontend.training.speech.transcriptions import Transcribed

MOST_CHANGES = 2  # a syllable of pinyin that differs in more segments is another reading, or a slip


class Change(NamedTuple):
    factors: dict[str, str]
    inserted: str  # before the segment
    spoken: str  # empty if it was deleted

    @property
    def changed(self) -> bool:
        return self.inserted + self.spoken != self.factors["segment"]


def fates(segments: Segments, ideal: str, spoken: str) -> list[tuple[str, str]]:
    """For each ideal segment, what was inserted before it and what it became."""
    found, inserted = [], ""
    for own, heard in segments.align(ideal, spoken):
        if own == NOTHING:
            inserted += heard
        else:
            found.append((inserted, "" if heard == NOTHING else heard))
            inserted = ""
    return found


def _changes(syllable: Spelt, fates: Sequence[tuple[str, str]]) -> list[Change]:
    said = ["".join(fate) for fate in fates]
    return [Change(syllable.after(said[:at]), *fate) for at, fate in enumerate(fates)]


def _from_segments(segments: Segments, example: Transcribed, syllables: Sequence[Spelt]) -> Iterator[Change]:
    """Leaves out the syllables whose ideal segments, in the transcriber's view, are not ours."""
    try:
        segments.check(example.ideal + example.uttered)
    except FrontendError as error:
        raise FrontendError(f"in the transcription of {example.text}, {error}") from None
    theirs = iter(fates(segments, example.ideal, example.uttered))
    shared: list[tuple[str, str] | None] = []
    for our, their in segments.align("".join(syllable.segments for syllable in syllables), example.ideal):
        fate = next(theirs) if their != NOTHING else None
        if our != NOTHING:
            shared.append(fate if our == their else None)
    waiting = iter(shared)
    for syllable in syllables:
        own = [fate for _ in syllable.segments if (fate := next(waiting))]
        if len(own) == len(syllable.segments):
            yield from _changes(syllable, own)


def _from_pinyin(stage: Casual, batch: Aligned, example: Example, syllables: Sequence[Spelt]) -> Iterator[Change]:
    for syllable in syllables:
        if spoken := stage.spellings.get(example.surfaces.get(batch.utt.syllable.start[syllable.row], "")):
            found = _changes(syllable, fates(stage.segments, syllable.segments, spoken))
            if sum(change.changed for change in found) <= MOST_CHANGES:
                yield from found


def _measured(pipeline: Pipeline, stage: Casual, examples: Sequence[Example]) -> list[dict[int, dict[str, str]]]:
    """For each example, the factors that its recording shows, by offset."""
    found: list[dict[int, dict[str, str]]] = [{} for _ in examples]
    recorded = [number for number, example in enumerate(examples) if example.recording and example.surfaces]
    for factor, measure, grade in (
        ("speed", relative_durations, speed_of),
        ("strength", fitted_strengths, strength_of),
    ):
        if recorded and factor in stage.options.factors:
            measured = measure(pipeline, [examples[number] for number in recorded])
            for number, values in zip(recorded, measured, strict=True):
                offsets = [offset for offset, surface in examples[number].surfaces.items() if surface]
                for offset, value in zip(offsets, values.tolist(), strict=True):
                    if value > 0:
                        found[number].setdefault(offset, {})[factor] = grade(value)
    return found


def observe(pipeline: Pipeline, stage: Casual, examples: Sequence[Example]) -> list[list[Change]]:
    """For each example, its segments."""
    found: list[list[Change]] = [[] for _ in examples]
    measured, first = _measured(pipeline, stage, examples), 0
    for batch in align(pipeline, examples, stage.reads, gold=(), before=stage):
        passages = batch.utt.passages("syllable").tolist()
        texts: dict[int, list[Spelt]] = {}
        for syllable in stage.spell(batch.utt, "surface", {}):
            texts.setdefault(passages[syllable.row], []).append(syllable)
        for passage, syllables in texts.items():
            example = batch.examples[passage]
            for syllable in syllables:
                known = measured[first + passage].get(batch.utt.syllable.start[syllable.row], {})
                for factors in syllable.factors:
                    factors.update(example.given if isinstance(example, Transcribed) else {}, **known)
            if isinstance(example, Transcribed) and example.ideal:
                found[first + passage] = list(_from_segments(stage.segments, example, syllables))
            else:
                found[first + passage] = list(_from_pinyin(stage, batch, example, syllables))
        first += len(batch.examples)
    return found
