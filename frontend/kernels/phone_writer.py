"""Writes the parallel arrays of the formats `phones` and `ids`."""

from collections.abc import Sequence

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Tables
from frontend.kernels.writers import Writer

SYMBOLS, TONES, BREAKS, WORDS, CLOSE, COMMA, NAMES = range(7)


class PhoneWriter(Writer):
    """The strings are what opens each array, the end, a comma, and then the phones' names.

    `tones` has that of each syllable of the language `tonal`. A syllable whose column `pitch` is `high` has tone 1.
    """

    def __init__(self, strings: Sequence[str], tones: Ints, tonal: int, pitch: int, high: int) -> None:
        super().__init__(strings)
        self.tones = tones
        self.known = len(tones)
        self.tonal = tonal
        self.pitch = pitch
        self.high = high

    def write_passage(self, utt: Tables, passage: int, first: int, end: int) -> None:
        word = self.word_after(utt, first)
        low = self.phone_after(utt, word)
        high = self.phone_after(utt, self.word_after(utt, end))
        for array in range(CLOSE):
            self.put_string(utt, array)
            for phone in range(low, high):
                if phone > low:
                    self.put_string(utt, COMMA)
                if array == SYMBOLS:
                    self.put_string(utt, NAMES + max(utt.phone.symbol[phone], 0))
                elif array == TONES:
                    self.put_number(utt, self.tone(utt, utt.phone.syllable[phone]), 0)
                elif array == BREAKS:
                    self.put_number(utt, self.level(utt, phone), 0)
                else:
                    self.put_number(utt, self.word_of(utt, phone) - word, 0)
        self.put_string(utt, CLOSE)

    def word_after(self, utt: Tables, token: int) -> int:
        return utt.token.word[token] if token < utt.token.rows else utt.word.rows

    def word_of(self, utt: Tables, phone: int) -> int:
        return utt.syllable.word[utt.phone.syllable[phone]] if phone < utt.phone.rows else utt.word.rows

    def phone_after(self, utt: Tables, word: int) -> int:
        return self.first_phone(utt, utt.word.syllable[word]) if word < utt.word.rows else utt.phone.rows

    def tone(self, utt: Tables, syllable: int) -> int:
        if self.high >= 0 and utt.syllable.cells[self.pitch * utt.syllable.capacity + syllable] == self.high:
            return 1
        surface = utt.syllable.surface[syllable]
        is_tonal = utt.word.lang[utt.syllable.word[syllable]] == self.tonal
        return self.tones[surface] if is_tonal and 0 <= surface < self.known else 0

    def level(self, utt: Tables, phone: int) -> int:
        """Words without phones, such as a merged 儿, hand their breaks to the word before."""
        word = self.word_of(utt, phone)
        after = self.word_of(utt, phone + 1)
        level = 0 if word == after else codes.UNSET
        for other in range(word, after):
            if utt.word.sentence[other] == utt.word.sentence[word]:
                level = max(level, utt.word.break_[other])
        return level
