"""VOICEVOX: its kana notation, and an AudioQuery with our durations and f0."""

from collections.abc import Mapping, Sequence, Set
from functools import cache
from typing import ClassVar

from frontend.kernels import codes
from frontend.kernels.stretches import Stretch
from frontend.lang.ja import kana
from frontend.outputs.engines import japanese, tables, timed
from frontend.outputs.engines.base import EngineFormat, dump
from frontend.outputs.engines.units import END, GAP, SAID, START, Unit

_SETTINGS = (
    '"speedScale": 1.0, "pitchScale": 0.0, "intonationScale": 1.0, "volumeScale": 1.0, "prePhonemeLength": 0.1, '
    '"postPhonemeLength": 0.1, "pauseLength": null, "pauseLengthScale": 1.0, "outputSamplingRate": 24000, '
    '"outputStereo": false'
)
_PAUSE = '{"text": "、", "consonant": null, "consonant_length": null, "vowel": "pau", "pitch": 0.0, "vowel_length": '


@cache
def _kana() -> dict[str, str]:
    """By their phones. Where two morae have the same, it knows the commoner; and it has no ー."""
    return {" ".join(mora.phones): name for name, mora in reversed(kana.inventory().items()) if name != kana.LONG}


class VoicevoxKana(EngineFormat):
    engine = "VOICEVOX"
    uses = japanese.USES
    grains: ClassVar[Mapping[str, int]] = {"ja": codes.GRAIN_SYLLABLE}
    weakest_cut = 1

    def inventory(self) -> Set[str]:
        return tables.symbols("voicevox") | set(_kana().values())

    def spell(self, unit: Unit) -> Sequence[str]:
        if unit.kind in (GAP, END) and unit.level:
            return "？" * unit.is_question + ("、" if unit.is_pause else "/") * (unit.kind == GAP)
        symbols = []
        for phones, tones in japanese.morae(unit):
            symbols += ["_"] * (japanese.devoiced(phones, tones) != phones)
            symbols += [_kana()[" ".join(phones)], *["'"] * bool(tones & codes.MORA_NUCLEUS)]
        return symbols


class AudioQuery(timed.TimedFormat, VoicevoxKana):
    """Its symbols are those of the kana."""

    is_json = True
    suffix = ".json"

    def nothing(self) -> str:
        return _query("", "")

    def blanks(self, unit: Unit, symbols: Sequence[str]) -> str:
        if unit.kind == SAID:
            return "".join(_mora(*mora) for mora in japanese.morae(unit))
        if unit.kind == START:
            return '{"moras": ['
        if not (unit.kind in (GAP, END) and unit.level):
            return ""
        pause = f"{_PAUSE}{timed.SILENCE}{timed.SECONDS}}}" if unit.kind == GAP and unit.is_pause else "null"
        ending = f'], "accent": {timed.NUCLEUS}, "pause_mora": {pause}, "is_interrogative": {dump(unit.is_question)}}}'
        return ending + ', {"moras": [' * (unit.kind == GAP)

    def layout(self) -> tuple[Sequence[str], Sequence[str]]:
        return ("", "", ""), ("", "")

    def fragments(self, unit: Unit, symbols: Sequence[str]) -> Sequence[str]:
        return *super().fragments(unit, symbols), "".join(symbols)

    def render(self, stretch: Stretch) -> str:
        return _query(super().render(stretch).replace("[, ", "["), stretch.field(1))


def _mora(phones: list[str], tones: int) -> str:
    *consonant, vowel = japanese.devoiced(phones, tones)
    names = dump({"text": _kana()[" ".join(phones)], "consonant": "".join(consonant) or None, "vowel": vowel})
    length = timed.next_phone(len(phones)) + timed.SECONDS
    pitch = timed.LOG_PITCH if vowel in "aiueoN" else "0.0"
    before = length if consonant else "null"
    return f', {names[:-1]}, "consonant_length": {before}, "vowel_length": {length}, "pitch": {pitch}}}'


def _query(phrases: str, kana: str) -> str:
    return f'{{"accent_phrases": [{phrases}], {_SETTINGS}, "kana": "{kana}"}}'
