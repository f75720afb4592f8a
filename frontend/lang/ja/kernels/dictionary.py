"""What the Japanese dictionary adds to a lexicon: each analysis's connection class, cost and reading."""

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints, Shorts
from frontend.kernels.lexicon import Lexicon
from frontend.kernels.tables import Tables
from frontend.kernels.tier import Tier

AHEAD = 8  # rows


class Dictionary:
    """`senses` has a cell for each of the lexicon's analyses. An entry's readings lie together in `morae`, each ended
    by a 0, and `kanji` has the place of each character's usual one. `kana[a * KATAKANA_COUNT + b]` is the mora that two
    katakana spell, or that `a` alone does where `b` is 0.
    """

    def __init__(self, lexicon: Lexicon, senses: Ints, morae: Shorts, kanji: Ints, kana: Shorts) -> None:
        self.lexicon = lexicon
        self.senses = senses
        self.morae = morae
        self.kanji = kanji
        self.known = len(kanji)
        self.kana = kana

    def first_analysis(self, entry: int) -> int:
        """An entry's analyses, cheapest first, end where the next entry's start."""
        return self.lexicon.records[entry * codes.RECORD]

    def rank(self, analysis: int) -> int:
        return (self.senses[analysis] >> codes.SENSE_RANK_SHIFT) & codes.SENSE_FIELD_MASK

    def reading(self, entry: int, analysis: int) -> int:
        """Its place in `morae`."""
        at = self.lexicon.records[entry * codes.RECORD + codes.RECORD_READINGS]
        rank = self.rank(analysis)
        while rank > 0:
            rank -= self.morae[at] == 0
            at += 1
        return at

    def first_reading(self, text: str) -> list[int] | None:
        """The morae of a word's cheapest analysis, if the dictionary has the word."""
        automaton = self.lexicon.automaton
        base, entry = automaton.root, codes.UNSET
        for character in text:
            cell = automaton.step(base, ord(character))
            if cell < 0:
                return None
            base, entry = automaton.cells[cell + 1], automaton.cells[cell + 2] >> codes.GRADE_BITS
        if entry < 0:
            return None
        morae = []
        at = self.reading(entry, self.first_analysis(entry))
        while self.morae[at] != 0:
            morae.append(self.morae[at])
            at += 1
        return morae

    def expect(self, tier: Tier, row: int) -> None:
        """For a loop over a tier's entries: prefetches a later one's readings."""
        entry = max(tier.entry[min(row + AHEAD, tier.rows - 1)], 0)
        hardware.prefetch(self.morae, self.lexicon.records[entry * codes.RECORD + codes.RECORD_READINGS])

    def usual(self, code: int) -> int:
        """Place 0 has an empty reading."""
        return self.kanji[code] if code < self.known else 0

    def place(self, code: int) -> int:
        """Of a hiragana or katakana among the katakana, or 0."""
        if ord("ぁ") <= code <= ord("ゖ"):
            code += ord("ァ") - ord("ぁ")
        return code - codes.KATAKANA if codes.KATAKANA < code < codes.KATAKANA + codes.KATAKANA_COUNT else 0

    def single(self, code: int) -> int:
        return self.kana[self.place(code) * codes.KATAKANA_COUNT]

    def pair(self, tier: Tier, second: int) -> int:
        """The one mora that this row's character and the one before it spell, or 0."""
        small = self.place(tier.char[second])
        return self.kana[self.place(tier.char[second - 1]) * codes.KATAKANA_COUNT + small] if small > 0 else 0

    def say(self, utt: Tables, at: int) -> None:
        """Adds a reading to the saying tier, and leaves it open."""
        while self.morae[at] != 0:
            self.put(utt, self.morae[at])
            at += 1

    def say_mora(self, utt: Tables, tier: Tier, row: int, limit: int) -> int:
        """Adds the mora that kana spell from this row, if any, and gives the row after them."""
        pair = self.pair(tier, row + 1) if row + 1 < limit else 0
        mora = pair if pair != 0 else self.single(tier.char[row])
        if mora != 0:
            self.put(utt, mora)
        return row + (2 if pair != 0 else 1)

    def put(self, utt: Tables, mora: int) -> None:
        row = utt.saying.rows
        if row == utt.saying.capacity:
            utt.saying.grow(row + 1)
        utt.saying.code[row] = mora
        utt.saying.rows = row + 1
