"""Reads Latin words as katakana: from the list of loanwords, by transliteration, or letter by letter."""

from frontend.kernels import codes
from frontend.kernels.automaton import Automaton
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Kernel, Tables
from frontend.kernels.transliterator import Transliterator
from frontend.lang.ja.kernels.dictionary import Dictionary

SHOUTED = 4  # capitals from this many on may be a listed word,
COINED = 6  # and from this many an unlisted one
LONGEST_WORD = 40
MOST_CONSONANTS = 4


class LoanwordReader(Kernel):
    """`words` has acronyms in capitals and all else in lower case. Its value is a place in `readings`, which has there
    the accent, the morae and a 0. `plain` has each letter's unaccented lower case, and `spelt` is the tag for letters.
    """

    def __init__(
        self,
        words: Automaton,
        readings: Ints,
        plain: Ints,
        transliterator: Transliterator,
        dictionary: Dictionary,
        spelt: int,
        columns: Ints,
    ) -> None:
        """`columns` has the numbers of `word.accent`, `word.guessed` and `token.tagged`."""
        self.words = words
        self.readings = readings
        self.plain = plain
        self.known = len(plain)
        self.transliterator = transliterator
        self.dictionary = dictionary
        self.spelt = spelt
        self.accent = columns[0]
        self.guessed = columns[1]
        self.tagged = columns[2]

    def apply(self, utt: Tables) -> None:
        for word in range(utt.word.rows):
            token = utt.word.token[word]
            if self.lower(utt.word.first[word]) == 0 or utt.word.reading[word] >= 0 or utt.token.reading[token] >= 0:
                continue
            if utt.token.tag[token] != codes.TAG_VERBATIM and self.is_latin(utt, word):
                start = utt.saying.rows
                accent = self.read(utt, word)
                utt.saying.add()
                utt.word.reading[word] = start
                if utt.word.cells[self.accent * utt.word.capacity + word] < 0:
                    utt.word.cells[self.accent * utt.word.capacity + word] = accent

    def lower(self, code: int) -> int:
        return self.plain[code] if code < self.known else 0

    def is_latin(self, utt: Tables, word: int) -> bool:
        for letter in range(utt.word.letter[word], utt.word.letter[word] + utt.word.length[word]):
            if self.lower(utt.letter.char[letter]) == 0:
                return False
        return True

    def is_capital(self, utt: Tables, letter: int) -> bool:
        return ord("A") <= utt.letter.char[letter] <= ord("Z")

    def read(self, utt: Tables, word: int) -> int:
        """Says the word, and gives its accent if that is known."""
        first = utt.word.letter[word]
        end = first + utt.word.length[word]
        token = utt.word.token[word]
        # The tagger cannot know JAL from JR, so only the caller's tag is final.
        if utt.token.tag[token] == self.spelt and utt.token.cells[self.tagged * utt.token.capacity + token] > 0:
            return self.spell(utt, first, end)
        cut = self.part_end(utt, first, end)
        if cut == end:
            return self.read_part(utt, word, first, end)
        at = self.find(utt, first, end, True)
        if at >= 0 and utt.letter.char[cut] != ord("s"):
            return self.say(utt, at)
        while first < end:
            cut = self.part_end(utt, first, end)
            if cut == first + 1 and cut == end and utt.letter.char[first] == ord("s"):
                self.dictionary.say(utt, self.dictionary.usual(ord("'")))
            else:
                self.read_part(utt, word, first, cut)
            first = cut
        return codes.UNSET

    def part_end(self, utt: Tables, first: int, end: int) -> int:
        """The parts of ChatGPT, of HTMLParser and of PCs."""
        letter = first
        while letter < end and self.is_capital(utt, letter):
            letter += 1
        if letter - first > 1 and letter < end:
            return letter if letter + 1 == end or utt.letter.char[letter] == ord("'") else letter - 1
        while letter < end and not self.is_capital(utt, letter):
            letter += 1
        return letter

    def read_part(self, utt: Tables, word: int, first: int, end: int) -> int:
        capitals = self.is_capital(utt, end - 1)
        at = self.find(utt, first, end, False) if capitals else codes.UNSET
        if at < 0 and end - first >= (SHOUTED if capitals and not self.is_in_phrase(utt, word) else 2):
            at = self.find(utt, first, end, True)
        if at >= 0:
            return self.say(utt, at)
        if (COINED if capitals else 3) <= end - first <= LONGEST_WORD and self.is_sayable(utt, first, end):
            utt.output.resize(0)
            self.transliterator.transliterate(utt, utt.letter, first, end)
            for row in range(utt.output.rows):
                self.dictionary.put(utt, utt.output.code[row])
            if utt.output.rows > 0:
                utt.word.cells[self.guessed * utt.word.capacity + word] = 1
                return codes.UNSET
        return self.spell(utt, first, end)

    def is_in_phrase(self, utt: Tables, word: int) -> bool:
        """The ONE of ONE PIECE is beside a longer word in capitals."""
        for other in range(max(word - 1, 0), min(word + 2, utt.word.rows)):
            first = utt.word.letter[other]
            end = first + utt.word.length[other]
            beside = utt.word.sentence[other] == utt.word.sentence[word] and utt.word.punct[min(word, other)] == 0
            if beside and end - first >= SHOUTED and self.is_capital(utt, end - 1):
                return self.find(utt, first, end, True) >= 0
        return False

    def is_sayable(self, utt: Tables, first: int, end: int) -> bool:
        vowels = run = 0
        for letter in range(first, end):
            code = self.lower(utt.letter.char[letter])
            if code == 97 or code == 101 or code == 105 or code == 111 or code == 117 or code == 121:  # aeiouy
                vowels += 1
                run = 0
            else:
                run += 1
                if run > MOST_CONSONANTS:
                    return False
        return vowels > 0

    def find(self, utt: Tables, first: int, end: int, lowered: bool) -> int:
        base = self.words.root
        cell = codes.UNSET
        for letter in range(first, end):
            cell = self.words.step(base, self.lower(utt.letter.char[letter]) if lowered else utt.letter.char[letter])
            if cell < 0:
                return codes.UNSET
            base = self.words.cells[cell + 1]
        return self.words.cells[cell + 2]

    def say(self, utt: Tables, at: int) -> int:
        accent = self.readings[at]
        while self.readings[at + 1] != 0:
            at += 1
            self.dictionary.put(utt, self.readings[at])
        return accent

    def spell(self, utt: Tables, first: int, end: int) -> int:
        """The accent is on the name of the last letter."""
        start = last = utt.saying.rows
        for letter in range(first, end):
            last = utt.saying.rows
            self.dictionary.say(utt, self.dictionary.usual(self.lower(utt.letter.char[letter])))
        return last - start + 1
