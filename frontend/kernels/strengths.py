"""Predicts each syllable's strength, in hundredths, from a linear model of its logarithm."""

import math

from frontend.kernels import codes
from frontend.kernels.buffers import Ints, Reals
from frontend.kernels.chooser import Chooser
from frontend.kernels.tables import Tables

STEPS = _STEPS = 1024  # scores in a natural-log unit. The second name is a C variable
UNITS = ("word", "group", "phrase", "clause")  # what breaks 0 to 3 end
NAMES = ("strength", "tone", *(f"{unit}_{side}" for unit in UNITS for side in ("before", "after")))


class Strengthener(Chooser):
    """`columns` has the place of each of NAMES in the syllable tier, and `tones` a tone for each syllable symbol.

    `emphasis` is the place of word.emphasis, and `gains` multiplies the strength at each of its levels.
    """

    def __init__(self, columns: Ints, tones: Ints, farthest: int, emphasis: int, gains: Reals) -> None:
        self.columns = columns
        self.tones = tones
        self.tone_count = len(tones)
        self.farthest = farthest
        self.emphasis = emphasis
        self.gains = gains
        self.most_emphatic = len(gains) - 1

    def ask(self, utt: Tables) -> None:
        capacity = utt.syllable.capacity
        for syllable in range(utt.syllable.rows):
            surface = max(utt.syllable.surface[syllable], 0) & codes.NUCLEUS_MASK
            tone = self.tones[surface] if surface < self.tone_count else 0
            utt.syllable.cells[self.columns[1] * capacity + syllable] = tone
            self.count(utt, syllable, syllable - 1, 2)
            self.count(utt, utt.syllable.rows - 1 - syllable, utt.syllable.rows - syllable, 3)
            if utt.syllable.cells[self.columns[0] * capacity + syllable] == codes.UNSET:
                if surface > 0:
                    self.pose(utt, syllable, 1)
                else:
                    utt.syllable.cells[self.columns[0] * capacity + syllable] = 0

    def count(self, utt: Tables, syllable: int, neighbour: int, column: int) -> None:
        """How many syllables of each unit lie on the neighbour's side, from the neighbour's own counts."""
        level = codes.SENTENCE_BREAK
        if 0 <= neighbour < utt.syllable.rows and utt.syllable.sentence[neighbour] == utt.syllable.sentence[syllable]:
            word = utt.syllable.word[min(syllable, neighbour)]
            level = -1 if word == utt.syllable.word[max(syllable, neighbour)] else utt.word.break_[word]
        for unit in range(4):
            at = self.columns[column + 2 * unit] * utt.syllable.capacity
            count = 0
            if level < unit:
                count = utt.syllable.cells[at + neighbour] + (1 if utt.syllable.surface[neighbour] > 0 else 0)
            utt.syllable.cells[at + syllable] = min(count, self.farthest)

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        syllable = utt.query.row[query]
        strength = math.exp(min(max(utt.score.value[scores] / (1.0 * _STEPS), -3.0), 2.0))
        level = utt.word.cells[self.emphasis * utt.word.capacity + utt.syllable.word[syllable]]
        strength *= self.gains[min(max(level, 0), self.most_emphatic)]
        utt.syllable.cells[self.columns[0] * utt.syllable.capacity + syllable] = int(100.0 * strength + 0.5)
