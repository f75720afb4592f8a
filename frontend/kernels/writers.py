"""Writes string formats into the output tier. Each passage's `last` says where its text ends."""

from array import array
from collections.abc import Sequence
from itertools import accumulate

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Kernel, Tables


class Strings:
    def __init__(self, strings: Sequence[str]) -> None:
        self.starts = array("i", accumulate(map(len, strings), initial=0))
        self.points = array("i", ("".join(strings) + "\0" * codes.LANE).encode("utf-32-le", "surrogatepass"))
        self.count = len(strings)


def total_length(lists: list[list[str]]) -> int:
    total = 0
    for symbols in lists:
        total += len(symbols)
    return total


class Writer(Kernel):
    def __init__(self, strings: Sequence[str] = ()) -> None:
        self.strings = Strings(strings)

    def write(self, utt: Tables) -> list[str]:
        self.run(utt)
        texts = []
        start = 0
        for passage in range(utt.passage.rows):
            texts.append(hardware.text(utt.output.cells, start, utt.passage.last[passage]))
            start = utt.passage.last[passage]
        return texts

    def apply(self, utt: Tables) -> None:
        utt.output.resize(0)
        sentence = token = 0
        for passage in range(utt.passage.rows):
            first = token
            while sentence < utt.sentence.rows and utt.sentence.passage[sentence] == passage:
                sentence += 1
            while token < utt.token.rows and utt.token.sentence[token] < sentence:
                token += 1
            self.write_passage(utt, passage, first, token)
            utt.passage.last[passage] = utt.output.rows

    def write_passage(self, utt: Tables, passage: int, first: int, end: int) -> None:
        """Writes one text, whose tokens are the rows from `first` to `end`."""
        raise NotImplementedError

    def put(self, utt: Tables, code: int) -> None:
        row = utt.output.rows
        if row == utt.output.capacity:
            utt.output.grow(row + 1)
        utt.output.code[row] = code
        utt.output.rows = row + 1

    def put_string(self, utt: Tables, string: int) -> None:
        start = self.strings.starts[string]
        length = self.strings.starts[string + 1] - start
        row = utt.output.rows
        if row + length + codes.LANE > utt.output.capacity:
            utt.output.grow(row + length + codes.LANE)
        hardware.copy_lanes(utt.output.cells, row, self.strings.points, start, length)
        utt.output.rows = row + length

    def put_number(self, utt: Tables, value: int, decimals: int) -> None:
        if value < 0:
            self.put(utt, ord("-"))
            value = -value
        while decimals > 1 and value % 10 == 0:
            value //= 10
            decimals -= 1
        digits = 1
        power = 10
        while power <= value or digits <= decimals:
            power *= 10
            digits += 1
        row = utt.output.rows + digits + (decimals > 0)
        if row > utt.output.capacity:
            utt.output.grow(row)
        utt.output.rows = row
        for digit in range(digits):  # from the right, as dividing by a constant is quick
            if digit == decimals > 0:
                row -= 1
                utt.output.code[row] = ord(".")
            row -= 1
            utt.output.code[row] = ord("0") + value % 10
            value //= 10

    def put_syllable(self, utt: Tables, pieces: int, syllable: int) -> None:
        """From the string `pieces` on, a table as MARGINS in codes.py says, with two strings for each nucleus.

        The first of the two, such as a mark of stress, goes before the onset.
        """
        nucleus = pieces + codes.MARGINS + 2 * (syllable & codes.NUCLEUS_MASK)
        self.put_string(utt, nucleus)
        if syllable > codes.NUCLEUS_MASK:
            self.put_string(utt, pieces + ((syllable >> codes.ONSET_SHIFT) & (codes.ONSETS - 1)))
        self.put_string(utt, nucleus + 1)
        if syllable > codes.NUCLEUS_MASK:
            self.put_string(utt, pieces + codes.ONSETS + (syllable >> codes.CODA_SHIFT))

    def first_phone(self, utt: Tables, syllable: int) -> int:
        """The first that belongs to this syllable or to a later one."""
        low = 0
        high = utt.phone.rows
        while low < high:
            middle = (low + high) >> 1
            if utt.phone.syllable[middle] < syllable:
                low = middle + 1
            else:
                high = middle
        return low

    def letter_after(self, utt: Tables, token: int) -> int:
        """The first letter that belongs to this token, a space before it included, or to a later one."""
        if token == utt.token.rows:
            return utt.letter.rows
        letter = utt.token.letter[token]
        while letter > 0 and utt.letter.token[letter - 1] == token:
            letter -= 1
        return letter


class TokenWriter(Writer):
    def write_passage(self, utt: Tables, passage: int, first: int, end: int) -> None:
        start = utt.output.rows
        for token in range(first, end):
            origin = utt.token.origin[token]
            if utt.char.kind[origin] != codes.IGNORED:
                if utt.output.rows > start:
                    self.put(utt, ord(" "))
                for row in range(origin, origin + utt.token.length[token]):
                    self.put(utt, utt.char.code[row])


class SpokenWriter(Writer):
    """Writes the spoken text. If it is given strings, the one for each word's break follows that word."""

    def write_passage(self, utt: Tables, passage: int, first: int, end: int) -> None:
        for letter in range(self.letter_after(utt, first), self.letter_after(utt, end)):
            self.put(utt, utt.letter.code[letter])
            word = utt.letter.word[letter]
            if self.strings.count > 0 and word >= 0 and letter + 1 == utt.word.letter[word] + utt.word.length[word]:
                self.put_string(utt, min(max(utt.word.break_[word], 0), codes.SENTENCE_BREAK))


class SyllableWriter(Writer):
    """Writes the surface syllables of some languages, and all else as it is spelt.

    `spaces` has, for each language, the spaces between the syllables of a word, or UNSET if its words are spelt.
    `word_spaces` go between all else. Even if there are none, one stands for a line break between two syllables.
    """

    def __init__(self, pieces: Sequence[str], spaces: Ints, word_spaces: int) -> None:
        super().__init__(pieces)
        self.spaces = spaces
        self.languages = len(spaces)
        self.word_spaces = word_spaces

    def write_passage(self, utt: Tables, passage: int, first: int, end: int) -> None:
        start = utt.output.rows
        spelling = broken = False
        written = codes.UNSET  # the word of the latest syllable
        for letter in range(self.letter_after(utt, first), self.letter_after(utt, end)):
            word = utt.letter.word[letter]
            syllable = utt.letter.syllable[letter]
            code = utt.letter.code[letter]
            language = utt.word.lang[word] if word >= 0 and syllable >= 0 else codes.UNSET
            if 0 <= language < self.languages and self.spaces[language] >= 0:
                spelling = False
                if written >= 0 and utt.letter.word[letter - 1] == written and (code == ord("'") or code == ord("’")):
                    written = word  # the 's after a user's word is a word of its own
                while syllable < utt.syllable.rows and utt.syllable.letter[syllable] == letter:
                    if utt.syllable.surface[syllable] > 0:
                        between = max(self.word_spaces, 1) if broken and written >= 0 else self.word_spaces
                        self.put_spaces(utt, start, self.spaces[language] if word == written else between)
                        broken = False
                        self.put_syllable(utt, 0, utt.syllable.surface[syllable])
                        written = word
                    syllable += 1
            elif code == ord(" ") or code == ord("\n") or (written >= 0 and self.is_link(utt, letter)):
                spelling = False
                broken = broken or code == ord("\n")
            else:
                spelling = spelling and utt.letter.word[letter - 1] == word
                if not (spelling and utt.letter.token[letter - 1] == utt.letter.token[letter]):
                    self.put_spaces(utt, start, self.word_spaces)
                self.put(utt, code)
                spelling = True
                written = codes.UNSET

    def is_link(self, utt: Tables, letter: int) -> bool:
        """Whether this is the hyphen of a compound in Latin letters, which an engine would take for a pause."""
        if utt.letter.code[letter] != ord("-") or letter + 1 == utt.letter.rows or utt.letter.word[letter + 1] < 0:
            return False
        inside = utt.letter.sentence[letter + 1] == utt.letter.sentence[letter]
        return inside and ord("a") <= utt.letter.code[letter - 1] | 32 <= ord("z")

    def put_spaces(self, utt: Tables, start: int, count: int) -> None:
        """A text does not start with any."""
        for _ in range(count if utt.output.rows > start else 0):
            self.put(utt, ord(" "))
