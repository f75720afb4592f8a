"""Praat's TextGrid and PitchTier, in its long text format."""

import re
from collections.abc import Iterable, Iterator
from itertools import compress, count
from typing import Any

from frontend.core.errors import FrontendError
from frontend.core.format import Format
from frontend.core.schema import Schema
from frontend.core.utterance import Utterance
from frontend.outputs.memo import Memo
from frontend.outputs.timeline import READS, Timeline, Times

SHORTEST = 0.01  # seconds; Praat refuses a file that has no length
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def _quote(text: str) -> str:
    """A label stays on one line, so that no reader can take part of it for a line of the file."""
    return '"' + _UNPRINTABLE.sub(" ", text).replace('"', '""') + '"'


def _extent(length: float) -> list[str]:
    return ["xmin = 0", f"xmax = {length:.10g}"]


def _header(kind: str, length: float) -> list[str]:
    return ['File type = "ooTextFile"', f'Object class = "{kind}"', "", *_extent(length)]


# Writing numbers would take most of the time, and the same ones keep coming.
_SECONDS: Memo[int, str] = Memo(lambda milliseconds: f"{milliseconds / 1000:.10g}")
_FRAME_SECONDS: Memo[int, str] = Memo(lambda microseconds: f"{microseconds / 1e6:.10g}")
_HERTZ: Memo[int, str] = Memo(lambda tenths: f"{tenths / 10:g}")


def _intervals(spans: Iterable[Times], labels: Iterable[str], length: int) -> Iterator[tuple[int, int, str]]:
    """The spans, with an empty interval in each silence."""
    clock = 0
    for (start, end, _), label in zip(spans, labels, strict=True):
        if start > clock:
            yield clock, start, '""'
        yield start, (clock := end), label
    if length > clock:
        yield clock, length, '""'


class TextGrid(Format):
    suffix = ".TextGrid"
    reads = READS

    def __init__(self, schema: Schema, options: Any = None) -> None:
        super().__init__(schema, options)
        self._surfaces: Memo[int, str] = Memo(lambda cell: _quote(str(schema.decode("syllable.surface", cell) or "")))
        self._symbols: Memo[int, str] = Memo(lambda cell: _quote(str(schema.decode("phone.symbol", cell) or "")))

    def write(self, utt: Utterance) -> list[str]:
        return ["\n".join(self._lines(utt, Timeline(utt, passage))) for passage in range(utt.passage.rows)]

    def _lines(self, utt: Utterance, timeline: Timeline) -> list[str]:
        length, times = timeline.length or SHORTEST, timeline.times
        surfaces, symbols = utt.syllable.column("surface"), utt.phone.column("symbol")
        tiers = {
            "sentence": [_quote(span.row.text) for span in timeline.sentences],
            "word": list(map(_quote, timeline.spellings)),
            "syllable": [self._surfaces[surfaces[row]] for _, _, row in times["syllable"]],
            "phone": [self._symbols[symbols[row]] for _, _, row in times["phone"]],
        }
        lines = [*_header("TextGrid", length), "tiers? <exists>", f"size = {len(tiers) + 1}", "item []:"]
        for number, (tier, labels) in enumerate(tiers.items(), 1):
            intervals = [
                f"        intervals [{at}]:\n"
                f"            xmin = {_SECONDS[start]}\n"
                f"            xmax = {_SECONDS[end]}\n"
                f"            text = {label}"
                for at, (start, end, label) in enumerate(_intervals(times[tier], labels, round(1000 * length)), 1)
            ]
            lines += self._open(number, "IntervalTier", f"{tier}s", length, f"intervals: size = {len(intervals)}")
            lines += intervals
        points = [(end, level) for (_, end, _), level in zip(times["word"], timeline.breaks, strict=True) if level]
        lines += self._open(len(tiers) + 1, "TextTier", "breaks", length, f"points: size = {len(points)}")
        return lines + [
            f'        points [{at}]:\n            number = {_SECONDS[time]}\n            mark = "{level}"'
            for at, (time, level) in enumerate(points, 1)
        ]

    def _open(self, number: int, kind: str, name: str, length: float, size: str) -> list[str]:
        fields = (f'class = "{kind}"', f'name = "{name}"', *_extent(length), size)
        return ["\n        ".join((f"    item [{number}]:", *fields))]


class PitchTier(Format):
    suffix = ".PitchTier"
    reads = ("frame",)

    def write(self, utt: Utterance) -> list[str]:
        return ["\n".join(self._lines(utt, passage)) for passage in range(utt.passage.rows)]

    def _lines(self, utt: Utterance, passage: int) -> list[str]:
        low, high, step = (utt.passage.column(name)[passage] for name in ("low", "high", "gap"))
        if low < 0:
            raise FrontendError("the format 'pitchtier' needs f0, which this utterance lacks")
        tenths = utt.tiers["frame"].column("value")[low:high].tolist()
        voiced = zip(count(1), compress(count(0, step), tenths), filter(None, tenths))
        points = [
            f"points [{at}]:\n    number = {_FRAME_SECONDS[time]}\n    value = {_HERTZ[value]}"
            for at, time, value in voiced
        ]
        return [*_header("PitchTier", len(tenths) * step / 1e6 or SHORTEST), f"points: size = {len(points)}", *points]
