"""The base of formats that have durations and f0. A unit's text has blanks for them, which a kernel fills."""

import math
from array import array
from collections.abc import Sequence
from typing import Any

from frontend.core.errors import FrontendError
from frontend.core.schema import Schema
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.kernels.filler import Filler
from frontend.kernels.stretches import Stretch
from frontend.outputs.engines.base import EngineFormat
from frontend.outputs.engines.units import Unit

MS, SECONDS, POINTS, LOG_PITCH = map(chr, (codes.FILL_MS, codes.FILL_SECONDS, codes.FILL_POINTS, codes.FILL_LOG_PITCH))
SILENCE, NUCLEUS = chr(codes.FILL_SILENCE), chr(codes.FILL_NUCLEUS)
HIGHEST = 2000  # Hz
_COLUMNS = ("phone.duration", "word.pause", "sentence.lead")


def next_phone(count: int) -> str:
    """The blanks after this are about the next of the unit's phones, which are so many."""
    return chr(codes.FILL_SHARES + count)


def if_silent(text: str) -> str:
    """This text, if there is a pause here. Its blanks are about the pause."""
    return f"{SILENCE}{chr(codes.FILL_IF)}{text}{chr(codes.FILL_END)}"


class TimedFormat(EngineFormat):
    reads = ("letter", "syllable.surface", "word.break", "phone.duration", "word.pause", "frame")

    def __init__(self, schema: Schema, options: Any = None) -> None:
        super().__init__(schema, options)
        if not all(name in schema.columns for name in _COLUMNS):
            raise FrontendError(f"{self.engine} needs durations and f0, which no stage gives")
        duration, pause, lead = schema.places(*_COLUMNS)
        logarithms = array("i", [round(1000 * math.log(hz or 1)) for hz in range(HIGHEST + 1)])
        self._filler = Filler(duration, pause, lead, logarithms)

    def blanks(self, unit: Unit, symbols: Sequence[str]) -> str:
        raise NotImplementedError

    def fragments(self, unit: Unit, symbols: Sequence[str]) -> Sequence[str]:
        return (self.blanks(unit, symbols) + chr(codes.FILL_NEXT),)

    def stretches(self, utt: Utterance) -> list[list[Stretch]]:
        stretches = super().stretches(utt)
        self._filler.run(utt)
        return stretches

    def render(self, stretch: Stretch) -> str:
        utt, blanks = stretch.utt, stretch.field(0)
        if utt.passage.low[stretch.passage] < 0:
            raise FrontendError(f"{self.engine} needs f0, which this utterance lacks")
        return self._filler.fill(utt, utt.tiers["frame"], stretch.passage, stretch.row, blanks)
