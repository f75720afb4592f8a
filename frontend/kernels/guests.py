"""Finds the text that belongs to a pipeline's other languages. Each finder leaves its spans in the query tier."""

from array import array
from collections.abc import Callable, Iterable
from typing import Any

from frontend.kernels import codes
from frontend.kernels.buffers import Shorts
from frontend.kernels.tables import Kernel, Tables

WIDE = 0x3000  # from here on, punctuation is that of the scripts without spaces
LONGEST_INITIALISM = 5
CUE_SLOTS = 1 << 13


def extend_key(key: int, code: int) -> int:
    """Hashes a run of ASCII letters, whatever their case."""
    return (key * 37 + (code | 32)) & (CUE_SLOTS - 1)


def cue_table(words: Iterable[str]) -> "array[int]":
    """Has a 1 at the key of each word's opening letters. A word that opens with none sets key 0, and lets all pass."""
    table = array("h", [0]) * CUE_SLOTS
    for word in words:
        key = 0
        for character in word:
            if not "a" <= character <= "z":
                break
            key = extend_key(key, ord(character))
        table[key] = 1
    return table


def written(utt: Tables, first: int, end: int) -> tuple[str, list[int]]:
    """The text of some characters, and for each offset in it, and its end, the row of the next one."""
    letters, rows = [], []
    for row in range(first, end):
        if row > first and utt.char.gap[row] != codes.GAP_NONE:
            letters.append(" ")
            rows.append(row)
        letters.append(chr(utt.char.code[row]))
        rows.append(row)
    rows.append(end)
    return "".join(letters), rows


class GuestKernel(Kernel):
    """`guests` has a bit for each language that another pipeline reads. `then` deals with what is found."""

    def __init__(self, guests: int, then: Callable[[Any], None]) -> None:
        self.guests = guests
        self.then = then

    def step(self, utt: Any) -> None:
        """Text in one language never leaves compiled code, unless an override may have named another."""
        tables: Tables = utt
        self.run(tables)
        if tables.query.rows or utt.overrides:
            self.then(utt)

    def is_guest(self, language: int) -> bool:
        return 0 < language < codes.MASK_BITS and (self.guests >> language) & 1 != 0

    def add_span(self, utt: Tables, language: int, first: int, end: int) -> None:
        span = utt.query.add()
        utt.query.row[span] = language
        utt.query.low[span] = first
        utt.query.high[span] = end


class StretchFinder(GuestKernel):
    """Lists the spans of characters that have letters of one guest alone, and may be a clause.

    In a script with spaces, that takes two words, and a stop or a word whose key is set in `cues`.
    """

    def __init__(self, guests: int, then: Callable[[Any], None], cues: Shorts) -> None:
        super().__init__(guests, then)
        self.cues = cues

    def apply(self, utt: Tables) -> None:
        utt.query.resize(0)
        row = 0
        while row < utt.char.rows:
            row = self.extend(utt, row) if self.is_guest(utt.char.lang[row]) else row + 1

    def extend(self, utt: Tables, letter: int) -> int:
        """Lists the stretch whose first letter this is, and gives its end."""
        language = utt.char.lang[letter]
        unspaced = utt.char.kind[letter] <= codes.NUMERAL or utt.char.kind[letter] == codes.KANA
        low = utt.sentence.origin[utt.char.sentence[letter]]
        high = low + utt.sentence.length[utt.char.sentence[letter]]
        first = letter
        while first > low and self.belongs(utt, first - 1, 0, unspaced):
            first -= 1
        end = letter + 1
        spaced = parted = False
        while end < high and self.belongs(utt, end, language, unspaced):
            spaced = spaced or utt.char.gap[end] != codes.GAP_NONE
            parted = parted or (spaced and utt.char.lang[end] == language)
            end += 1
        if unspaced or (parted and self.has_cue(utt, first, end)):
            self.add_span(utt, language, first, end)
        return end

    def has_cue(self, utt: Tables, first: int, end: int) -> bool:
        key = 0
        for row in range(first, end):
            code = utt.char.code[row]
            is_letter = ord("a") <= code | 32 <= ord("z")
            if not is_letter or utt.char.gap[row] != codes.GAP_NONE:
                if self.cues[key] or code == ord(".") or code == ord("!") or code == ord("?"):
                    return True
                key = 0
            if is_letter:
                key = extend_key(key, code)
        return self.cues[key] != 0

    def belongs(self, utt: Tables, row: int, language: int, unspaced: bool) -> bool:
        kind = utt.char.kind[row]
        if kind <= codes.LETTER and kind != codes.DIGIT:
            return language > 0 and utt.char.lang[row] == language
        return unspaced or kind <= codes.SYMBOL or not WIDE <= utt.char.code[row] <= 0xFFFF


class ClauseFinder(GuestKernel):
    """Lists the clauses that guests have been given. Each of their characters has the clause's end in `until`."""

    def apply(self, utt: Tables) -> None:
        utt.query.resize(0)
        row = 0
        while row < utt.char.rows:
            if utt.char.until[row] >= 0:
                self.add_span(utt, utt.char.group[row], row, utt.char.until[row])
            row = max(row + 1, utt.char.until[row])


class WordFinder(GuestKernel):
    """Lists the runs of a guest's words that are in one clause or in none, and guesses the size of each word.

    Phrasing goes by the guess, so that it is the same whether or not a format asks for those words' sounds.
    """

    def apply(self, utt: Tables) -> None:
        utt.query.resize(0)
        for word in range(utt.word.rows):
            token = utt.word.token[word]
            if utt.token.until[token] >= 0:
                utt.word.lang[word] = utt.token.lang[token]
            language = utt.word.lang[word]
            if self.is_guest(language) and utt.token.reading[token] < 0 and utt.token.tag[token] != codes.TAG_VERBATIM:
                utt.word.guess[word] = self.size(utt, word)
                last = utt.query.rows - 1
                follows = last >= 0 and utt.query.high[last] == word and utt.query.row[last] == language
                follows = follows and utt.word.floor[word - 1] < codes.SENTENCE_BREAK
                if follows and utt.token.until[token] == utt.token.until[utt.word.token[word - 1]]:
                    utt.query.high[last] = word + 1
                else:
                    self.add_span(utt, language, word, word + 1)

    def size(self, utt: Tables, word: int) -> int:
        """A syllable for each hanzi, or letter of an initialism, and otherwise for about three letters."""
        first = utt.word.letter[word]
        length = utt.word.length[word]
        capitals = 0
        for letter in range(first, first + length):
            capitals += ord("A") <= utt.letter.code[letter] <= ord("Z")
        if utt.word.first[word] >= WIDE or capitals == length <= LONGEST_INITIALISM:
            return length
        return max((length + 1) // 3, 1)


class Utterer(Kernel):
    """Gives the syllables of guests' words their surfaces, which `word.saying` places in the saying tier.

    Any other syllable that no phonology has dealt with is said as it is read.
    """

    def apply(self, utt: Tables) -> None:
        for syllable in range(utt.syllable.rows):
            word = utt.syllable.word[syllable]
            if utt.word.saying[word] >= 0 and utt.syllable.basis[syllable] != codes.BASIS_OVERRIDE:
                place = utt.word.saying[word] + syllable - utt.word.syllable[word]
                utt.syllable.surface[syllable] = utt.saying.code[place]
            elif utt.syllable.surface[syllable] < 0:
                utt.syllable.surface[syllable] = utt.syllable.reading[syllable]
