"""MBROLA's .pho files, for the voices cn1, jp1 and us1: a line for each phone, with its duration and f0."""

import re
from collections.abc import Sequence, Set
from typing import Any

from frontend.kernels.stretches import Stretch
from frontend.outputs.engines import english, japanese, mandarin, tables, timed
from frontend.outputs.engines.units import END, GAP, SAID, START, Unit

# Pairs that jp1 has no recording of, and the phone of no length that goes between.
_BRIDGES = {"u f": "_", "o v": "_", "N f": "_", "N N": "u", "_ N": "u"}
_RARE_PAIR = re.compile(r"\n([uoN_]) [^\n]*+(?=\n([fvN]) )")
_VOWELS = ("a", "e", "i", "o", "u", "v", "ll")  # how the finals of cn1 start


class Mbrola(timed.TimedFormat):
    engine = "MBROLA"
    is_monolingual = True
    suffix = ".pho"
    between_parts = "\n\n"

    def inventory(self) -> Set[str]:
        return tables.symbols(f"mbrola {self.main_language}")

    def data(self, text: str, symbols: list[str]) -> Any:
        """Each phone, its milliseconds, and its pairs of a percentage and Hz."""
        rows = [(phone, list(map(int, numbers))) for phone, *numbers in map(str.split, text.splitlines())]
        return [(phone, ms, list(zip(rest[::2], rest[1::2], strict=True))) for phone, (ms, *rest) in rows]

    def spell(self, unit: Unit) -> Sequence[str]:
        if unit.kind != SAID:
            return ()
        if self.main_language == "zh":
            return [phone for base, _ in mandarin.plain(unit, "mbrola") for phone in mandarin.by_table(base, "mbrola")]
        if self.main_language == "ja":
            return [phone for phones, _ in japanese.morae(unit) for phone in japanese.by_table(phones, "mbrola")]
        return english.by_table(unit, "mbrola", has_marks=False)

    def blanks(self, unit: Unit, symbols: Sequence[str]) -> str:
        if unit.kind in (START, END):
            return f"\n_ {timed.SILENCE}{timed.MS}"
        if unit.kind == GAP:
            return timed.if_silent(f"\n_ {timed.MS}")
        line = f"{timed.next_phone(len(symbols))}{timed.MS}{timed.POINTS}"
        # cn1 has no diphone that crosses the edge of a syllable.
        ends = [self.main_language == "zh" and phone.startswith(_VOWELS) for phone in symbols]
        return "".join(f"\n{phone} {line}" + "\n_ 0" * is_end for phone, is_end in zip(symbols, ends, strict=True))

    def render(self, stretch: Stretch) -> str:
        text = super().render(stretch)
        return (_RARE_PAIR.sub(_bridged, text) if self.main_language == "ja" else text)[1:]


def _bridged(pair: re.Match[str]) -> str:
    bridge = _BRIDGES.get(f"{pair[1]} {pair[2]}")
    return f"{pair[0]}\n{bridge} 0" if bridge else pair[0]
