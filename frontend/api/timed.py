"""What markup asks for that needs the finished times of the words: the times of marks, and pitch contours."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from frontend.core import controls
from frontend.core.marks import Mark
from frontend.core.utterance import Utterance
from frontend.outputs.timeline import Timeline

_LENGTHS = ("sentence.lead", "phone.duration", "word.pause")


def in_turn(pieces: Iterable[Utterance], analyse: Callable[[Utterance], None]) -> Iterator[Utterance]:
    """Analyses the pieces of one text, so that their frames and marks go by one clock."""
    clock, step = 0, 1  # microseconds
    latest = 0.0
    for piece in pieces:
        piece.passage.since[0] = clock % step
        analyse(piece)
        latest = _keep_order(piece.extras.get(0, {}).get("marks", ()), clock / 1e6, latest)
        timed = (name.split(".") for name in _LENGTHS if name in piece.schema.columns)
        clock += 1000 * sum(cell for tier, name in timed for cell in piece.tiers[tier].column(name) if cell > 0)
        step = max(piece.passage.gap[0], 1)
        yield piece


def list_marks(utt: Utterance) -> None:
    """Puts each text's marks with the further keys of its JSON."""
    timed = "phone.duration" in utt.schema.columns and (utt.phone.rows > 0 or not any(utt.syllable.column("surface")))
    timelines: Callable[[int], Timeline] = cache(partial(Timeline, utt))
    marks: dict[int, list[Mark]] = {}
    for cue, placed in controls.find(utt, controls.Cue):
        sentence = utt.char.sentence[placed.first] if placed.first < placed.end else None
        time = _time(cue, sentence, timelines(placed.passage)) if timed else None
        name = cue.attributes.get("name") or cue.attributes.get("src")
        marks.setdefault(placed.passage, []).append(Mark(cue.type, name, cue.offset, time, cue.attributes))
    for passage, found in marks.items():
        utt.extras.setdefault(passage, {})["marks"] = records = [mark.record() for mark in found]
        _keep_order(records, 0.0, 0.0)


def _keep_order(marks: Iterable[dict[str, Any]], shift: float, latest: float) -> float:
    """Shifts the marks' times, lets none come before an earlier mark's, and gives the last."""
    for mark in marks:
        if mark.get("time") is not None:
            mark["time"] = latest = max(round(mark["time"] + shift, 3), latest)
    return latest


def _time(cue: controls.Cue, sentence: int | None, timeline: Timeline) -> float:
    """`sentence` is the one that the cue goes out with in a stream, where it cannot come before that has begun."""
    spans = timeline.syllables
    following = bisect_left(spans, cue.offset, key=lambda span: span.row.start)
    earliest = spans[following - 1].end if following else 0.0
    if following and (before := spans[following - 1].row).sentence.index != sentence:
        earliest += sum(word.pause or 0 for word in before.sentence.words if word.index >= before.word.index)
    latest = spans[following].start if following < len(spans) else timeline.length
    return round(min(earliest + cue.delay, latest), 3)


def bend_pitch(utt: Utterance) -> None:
    """Multiplies the drawn curve by each contour, so that tones and accents ride on it."""
    timelines: Callable[[int], Timeline] = cache(partial(Timeline, utt))
    frames = utt.tiers["frame"].column("value")
    for contour, placed in controls.find(utt, controls.Contour):
        origin, limit = utt.passage.low[placed.passage], utt.passage.high[placed.passage]
        if origin < 0:
            return
        spans, step = timelines(placed.passage).words, utt.passage.gap[placed.passage]
        shift = (max(utt.passage.since[placed.passage], 0) + step // 2) % step
        for words, low, high in contour.shares(utt, placed):
            first, end = (bisect_left(spans, at, key=lambda span: span.row.index) for at in (words.start, words.stop))
            if first < end:
                start, stop = ((round(1e6 * time) + shift) // step for time in (spans[first].start, spans[end - 1].end))
                rows = range(origin + start, origin + stop + 1)
                for row in range(rows.start, min(rows.stop, limit)):
                    place = low + (high - low) * (row - rows.start) / len(rows)
                    frames[row] = round(frames[row] * _factor(contour.targets, place))


def _factor(targets: Sequence[tuple[float, float]], place: float) -> float:
    """Straight in semitones between two targets, and level beyond the first and the last."""
    at = bisect_right(targets, place, key=lambda target: target[0])
    (left, before), (right, after) = targets[max(at - 1, 0)], targets[min(at, len(targets) - 1)]
    return float(before * (after / before) ** ((place - left) / (right - left))) if right > left else before
