"""Fills the columns of the phone tier that duration models read."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Kernel, Tables

OWN = ("sound", "class", "shape", "tone", "type", "prominence")
SOUND, CLASS, SHAPE, TONE, TYPE, PROMINENCE = range(len(OWN))
# Each of these is a column twice, as NAME_before and as NAME_after. From `word` on they count syllables.
SIDED = ("sound", "shape", "tone", "juncture", "word", "group", "phrase", "clause", "sentence")
NEXT_SOUND, NEXT_SHAPE, NEXT_TONE, JUNCTURE, COUNTS = range(5)
BEFORE = len(OWN)
AFTER = BEFORE + len(SIDED)
LINK = AFTER + len(SIDED)
NAMES = (*OWN, *(f"{name}_{side}" for side in ("before", "after") for name in SIDED), "word")

# A juncture is 0 inside a word, and otherwise one more than the break.
SILENT = 4  # from here on, what lies beyond has no effect on a phone
WIDEST = 5


class Factors(Kernel):
    """`columns` has the place of each of NAMES in the phone tier, and `emphasis` that of word.emphasis.

    `sounds` has a sound, class and shape for each phone symbol, and `tones` a tone for each syllable symbol.
    """

    def __init__(self, columns: Ints, emphasis: int, sounds: Ints, tones: Ints, farthest: int) -> None:
        self.columns = columns
        self.emphasis = emphasis
        self.sounds = sounds
        self.symbols = len(sounds) // 3
        self.tones = tones
        self.syllables = len(tones)
        self.farthest = farthest

    def get(self, utt: Tables, factor: int, phone: int) -> int:
        return utt.phone.cells[self.columns[factor] * utt.phone.capacity + phone]

    def put(self, utt: Tables, factor: int, phone: int, value: int) -> None:
        utt.phone.cells[self.columns[factor] * utt.phone.capacity + phone] = value

    def apply(self, utt: Tables) -> None:
        first = 0
        for phone in range(utt.phone.rows):
            syllable = utt.phone.syllable[phone]
            word = utt.syllable.word[syllable]
            symbol = utt.phone.symbol[phone]
            at = 3 * symbol if 0 <= symbol < self.symbols else 0
            surface = max(utt.syllable.surface[syllable], 0) & codes.NUCLEUS_MASK
            emphasis = utt.word.cells[self.emphasis * utt.word.capacity + word]
            self.put(utt, LINK, phone, word)
            self.put(utt, SOUND, phone, self.sounds[at])
            self.put(utt, CLASS, phone, self.sounds[at + 1])
            self.put(utt, SHAPE, phone, self.sounds[at + 2])
            self.put(utt, TONE, phone, self.tones[surface] if surface < self.syllables else 0)
            self.put(utt, PROMINENCE, phone, max(emphasis, 0))
            if phone + 1 == utt.phone.rows or utt.phone.syllable[phone + 1] != syllable:
                for member in range(first, phone + 1):
                    self.put(utt, TYPE, member, 2 * self.sounds[at + 2] + (phone > first))
                first = phone + 1
        self.sweep(utt, BEFORE, 0, 1)
        self.sweep(utt, AFTER, utt.phone.rows - 1, -1)

    def sweep(self, utt: Tables, side: int, start: int, step: int) -> None:
        """Gives each phone the factors of the side that the sweep comes from."""
        juncture = WIDEST
        tone = codes.OUTSIDE
        in_word = in_group = in_phrase = in_clause = in_sentence = 0
        for count in range(utt.phone.rows):
            phone = start + count * step
            other = phone - step
            inside = count > 0 and utt.phone.syllable[other] == utt.phone.syllable[phone]
            if count > 0 and not inside:
                juncture = self.juncture(utt, min(phone, other), max(phone, other))
                tone = self.get(utt, TONE, other) if juncture < SILENT else codes.OUTSIDE
                in_word = min(in_word + 1, self.farthest) if juncture < 1 else 0
                in_group = min(in_group + 1, self.farthest) if juncture < 2 else 0
                in_phrase = min(in_phrase + 1, self.farthest) if juncture < 3 else 0
                in_clause = min(in_clause + 1, self.farthest) if juncture < SILENT else 0
                in_sentence = min(in_sentence + 1, self.farthest) if juncture < WIDEST else 0
            heard = inside or juncture < SILENT
            self.put(utt, side + NEXT_SOUND, phone, self.get(utt, SOUND, other) if heard else codes.OUTSIDE)
            self.put(utt, side + NEXT_SHAPE, phone, self.get(utt, SHAPE, other) if heard else codes.OUTSIDE)
            self.put(utt, side + NEXT_TONE, phone, tone)
            self.put(utt, side + JUNCTURE, phone, juncture)
            self.put(utt, side + COUNTS, phone, in_word)
            self.put(utt, side + COUNTS + 1, phone, in_group)
            self.put(utt, side + COUNTS + 2, phone, in_phrase)
            self.put(utt, side + COUNTS + 3, phone, in_clause)
            self.put(utt, side + COUNTS + 4, phone, in_sentence)

    def juncture(self, utt: Tables, left: int, right: int) -> int:
        """Between two phones. A word with no phones, such as a merged 儿, may lie between them."""
        if utt.phone.sentence[left] != utt.phone.sentence[right]:
            return WIDEST
        widest = 0
        for word in range(self.get(utt, LINK, left), self.get(utt, LINK, right)):
            widest = max(widest, 1 + max(min(utt.word.break_[word], codes.SENTENCE_BREAK), 0))
        return widest
