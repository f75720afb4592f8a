"""Stretches the spans that are to last a given time."""

from bisect import bisect_left

from frontend.core import controls
from frontend.core.utterance import Utterance

MOST_STRETCH = 10.0
Cell = tuple[memoryview, int]


class Lengths:
    """Made before the model fills in durations and pauses, so that it knows which of them were given."""

    def __init__(self, utt: Utterance) -> None:
        self._utt, self._spans = utt, list(controls.find(utt, controls.Length))
        self._free_phones = [cell < 0 for cell in utt.phone.column("duration")] if self._spans else []
        self._free_pauses = [cell < 0 for cell in utt.word.column("pause")] if self._spans else []
        self._timed_pauses = [not free for free in self._free_pauses]

    def fit(self) -> None:
        """An inner span comes before the one around it, and keeps its length."""
        for length, placed in self._spans:
            for words, low, high in length.shares(self._utt, placed):
                self._fit(words, words[:-1] if high == 1 else words, 1000 * length.seconds * (high - low))

    def _fit(self, words: range, pauses: range, milliseconds: float) -> None:
        owners, syllables = self._utt.syllable.column("word"), self._utt.phone.column("syllable")
        phones = range(*(bisect_left(syllables, bisect_left(owners, word)) for word in (words.start, words.stop)))
        untimed = [word for word in pauses if not self._timed_pauses[word]]
        free: list[Cell] = []
        for cells, rows, flags in (
            (self._utt.phone.column("duration"), phones, self._free_phones),
            (self._utt.word.column("pause"), untimed, self._free_pauses),
        ):
            for row in rows:
                if flags[row]:
                    free.append((cells, row))
                else:
                    milliseconds -= cells[row]
                flags[row] = False
        natural = sum(cells[row] for cells, row in free)
        stretch = min(max(milliseconds / max(natural, 1), 1 / MOST_STRETCH), MOST_STRETCH)
        clock = 0  # rounding the running total keeps the sum exact
        for cells, row in free:
            start, clock = clock, clock + cells[row]
            cells[row] = round(clock * stretch) - round(start * stretch)
