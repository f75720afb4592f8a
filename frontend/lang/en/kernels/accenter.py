"""Gives each syllable of an English sentence its pitch accent or phrase tone, and tells which questions rise."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Kernel, Tables

# In ToBI's terms. After them come the five tones of a Mandarin word.
NAMES = ("none", "H*", "L+H*", "H*+L", "H*L-", "L-", "L*", "L*H-", "H-", "L*H%", "LH%", "1", "2", "3", "4", "5")
NONE, HIGH, STRONG, FALLING, FALL, LOW_TAIL, LOW, RISE, HIGH_TAIL, HALF_RISE, RISING_TAIL, TONES = range(12)
# The roles of parts of speech.
ROLES = ("asking", "leading", "verb")
ASKING, LEADING, VERB = range(1, 4)


class Accenter(Kernel):
    """`stresses` has the digit of each syllable symbol, and `roles` the role of each part of speech.

    `columns` places syllable.accent, word.prominence, word.emphasis and word.rise.
    """

    def __init__(self, stresses: Ints, roles: Ints, language: int, columns: Ints) -> None:
        self.stresses = stresses
        self.known = len(stresses)
        self.roles = roles
        self.parts = len(roles)
        self.language = language
        self.accent, self.prominence, self.emphasis, self.rise = columns[0], columns[1], columns[2], columns[3]

    def apply(self, utt: Tables) -> None:
        first = opening = 0
        for word in range(utt.word.rows):
            ends = word + 1 == utt.word.rows or utt.word.sentence[word + 1] != utt.word.sentence[word]
            at = self.rise * utt.word.capacity + word
            if ends or utt.word.break_[word] >= codes.CLAUSE_BREAK:
                if utt.word.cells[at] < 0:
                    utt.word.cells[at] = self.rises(utt, opening, first, word + 1)
                self.intone(utt, first, word + 1, utt.word.cells[at] > 0)
                first = word + 1
                opening = first if ends else opening
            utt.word.cells[at] = max(utt.word.cells[at], 0)

    def role(self, utt: Tables, word: int) -> int:
        return self.roles[utt.word.pos[word]] if 0 <= utt.word.pos[word] < self.parts else 0

    def opens_with_question_word(self, utt: Tables, first: int, end: int) -> bool:
        """As in "why", "and why" and "to whom"."""
        word = first
        while word + 1 < end and self.role(utt, word) == LEADING:
            word += 1
        return self.role(utt, word) == ASKING

    def rises(self, utt: Tables, opening: int, first: int, end: int) -> bool:
        """A question rises unless a word such as "what" asks it. "When he came, did you see him?" has none."""
        if utt.word.punct[end - 1] != ord("?") or self.opens_with_question_word(utt, first, end):
            return False
        return self.role(utt, first) == VERB or not self.opens_with_question_word(utt, opening, end)

    def cell(self, utt: Tables, column: int, word: int) -> int:
        return utt.word.cells[column * utt.word.capacity + word]

    def nucleus(self, utt: Tables, first: int, end: int) -> int:
        """The last emphasised word of a phrase, or else the last prominent one, or else the last."""
        found = end - 1
        best = 0
        for word in range(first, end):
            rank = 2 if self.cell(utt, self.emphasis, word) > 0 else min(self.cell(utt, self.prominence, word), 1)
            if rank >= max(best, 1):
                found = word
                best = rank
        return found

    def stress(self, syllable: int) -> int:
        symbol = max(syllable, 0) & codes.NUCLEUS_MASK
        return self.stresses[symbol] if symbol < self.known else 0

    def syllable_end(self, utt: Tables, word: int) -> int:
        return utt.word.syllable[word + 1] if word + 1 < utt.word.rows else utt.syllable.rows

    def stressed(self, utt: Tables, word: int) -> int:
        """The word's first syllable with a main stress, or else its first."""
        for syllable in range(utt.word.syllable[word], self.syllable_end(utt, word)):
            if self.stress(utt.syllable.reading[syllable]) == 1:
                return syllable
        return utt.word.syllable[word]

    def intone(self, utt: Tables, first: int, end: int, rising: bool) -> None:
        nucleus = self.nucleus(utt, first, end)
        peak = self.stressed(utt, nucleus)
        last = self.syllable_end(utt, end - 1) - 1
        unfinished = utt.word.break_[end - 1] == codes.CLAUSE_BREAK and not rising
        for word in range(first, end):
            stressed = self.stressed(utt, word)
            prominence = self.cell(utt, self.prominence, word)
            for syllable in range(utt.word.syllable[word], self.syllable_end(utt, word)):
                accent = NONE
                if utt.word.lang[word] != self.language:
                    accent = TONES + (self.stress(utt.syllable.surface[syllable]) + 4) % 5
                elif syllable == last and unfinished and (peak < last or self.cell(utt, self.emphasis, word) <= 0):
                    accent = HALF_RISE if peak == last else RISING_TAIL
                elif syllable > peak:
                    accent = HIGH_TAIL if rising else LOW_TAIL
                elif syllable == peak and (rising or (unfinished and self.cell(utt, self.emphasis, word) <= 0)):
                    accent = RISE if peak == last else LOW
                elif syllable == peak:
                    accent = FALL if peak == last else FALLING
                elif syllable == stressed and prominence > 0:
                    accent = STRONG if prominence > 1 else HIGH
                if utt.syllable.cells[self.accent * utt.syllable.capacity + syllable] < 0:
                    utt.syllable.cells[self.accent * utt.syllable.capacity + syllable] = accent
