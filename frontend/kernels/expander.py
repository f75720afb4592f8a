"""Turns tokens into the spoken text and its words."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.chooser import Chooser
from frontend.kernels.lexicon import Lexicon
from frontend.kernels.sayer import Sayer
from frontend.kernels.tables import Tables
from frontend.kernels.tokenizer import Characters
from frontend.kernels.transducer import Transducer

LONGEST_WORD = 4  # an unknown token that is longer is cut into words
SPACED_PHRASE = 4  # a space after this many unspaced characters marks a phrase; after fewer, only a word


def has(characters: Ints, code: int) -> bool:
    found = 0
    for at in range(len(characters)):
        found += characters[at] == code
    return found > 0


def is_spaced(kind: int) -> bool:
    return kind > codes.NUMERAL and kind != codes.KANA


class Expander(Sayer):
    """For scripts without spaces. `undecided` is the character that stands for a choice until `ChoiceMaker` makes it.

    A long number in the language's own script is cut after `number_ends`, and between pairs of `digits`."""

    def __init__(
        self,
        characters: Characters,
        lexicon: Lexicon,
        transducer: Transducer,
        starts: Ints,
        parts: Ints,
        fallback: int,
        undecided: int,
        number_ends: Ints,
        digits: Ints,
    ) -> None:
        super().__init__(characters, transducer, starts, fallback)
        self.number_ends = number_ends
        self.digits = digits
        self.lexicon = lexicon
        self.parts = parts
        self.undecided = undecided

    def apply(self, utt: Tables) -> None:
        last_gap = 0
        for token in range(utt.token.rows):
            self.lexicon.expect(utt.token, token, codes.RECORD_ANALYSES)
            first = utt.token.origin[token]
            end = first + utt.token.length[token]
            tag = utt.token.tag[token]
            expanded = self.expand(utt, token, first, end)
            if utt.char.gap[first] != codes.GAP_NONE:
                self.add_gap(utt, token, expanded, first - last_gap >= SPACED_PHRASE)
                last_gap = first
            elif utt.char.kind[first] > codes.LETTER:
                last_gap = end
            utt.token.letter[token] = utt.letter.rows
            utt.token.word[token] = utt.word.rows
            if expanded:
                self.add_expansion(utt, token)
                if utt.output.rows == 0 and utt.char.kind[first] == codes.PUNCT and utt.token.saying[token] < 0:
                    # A silent hyphen makes one name of its neighbours.
                    word = utt.word.rows - 1
                    joins = word >= 0 and utt.word.token[word] == token - 1 and utt.word.floor[word] == 0
                    joins = joins and end < utt.char.rows and utt.char.sentence[end] == utt.token.sentence[token]
                    if joins and utt.char.kind[end] <= codes.UPPER:
                        utt.word.break_[word] = 1
            elif tag == codes.TAG_PUNCT or (tag == codes.TAG_UNREAD and utt.char.kind[first] > codes.LETTER):
                self.add_punctuation(utt, token, first, end)
            else:
                self.add_written(utt, token, first, end)
            if token + 1 == utt.token.rows or utt.token.sentence[token + 1] != utt.token.sentence[token]:
                self.raise_floor(utt, token, codes.SENTENCE_BREAK)
                last_gap = end

    def add_gap(self, utt: Tables, token: int, expanded: bool, after_phrase: bool) -> None:
        first = utt.token.origin[token]
        if utt.char.gap[first] == codes.GAP_LINE:
            self.add_letter(utt, token, ord("\n"), codes.UNSET)
            self.raise_floor(utt, token, codes.CLAUSE_BREAK)
        elif token == 0 or utt.token.sentence[token - 1] != utt.token.sentence[token]:
            self.add_letter(utt, token, ord(" "), codes.UNSET)
        elif utt.letter.rows > 0 and utt.letter.sentence[utt.letter.rows - 1] == utt.token.sentence[token]:
            written = utt.char.kind[first] <= codes.NUMERAL and utt.char.kind[first - 1] <= codes.NUMERAL
            code = utt.output.code[0] if expanded and utt.output.rows > 0 else utt.char.code[first]
            if expanded and code == codes.CHOICE_MARK:
                code = self.undecided
            before = self.characters.kind(utt.letter.code[utt.letter.rows - 1])
            # A space that only set digits off from hanzi goes with the digits.
            if before < codes.SPACE and (
                written or before > codes.NUMERAL or self.characters.kind(code) > codes.NUMERAL
            ):
                self.add_letter(utt, token, ord(" "), codes.UNSET)
            if written:
                self.raise_floor(utt, token, codes.PHRASE_BREAK if after_phrase else 1)
            elif utt.char.kind[first] == codes.DIGIT and utt.char.kind[first - 1] == codes.DIGIT:
                if utt.letter.code[utt.letter.rows - 1] != ord(" "):
                    self.add_letter(utt, token, ord(" "), codes.UNSET)
                self.raise_floor(utt, token, codes.PHRASE_BREAK)

    def add_written(self, utt: Tables, token: int, first: int, end: int) -> None:
        entry = utt.token.entry[token]
        parts = self.lexicon.records[entry * codes.RECORD + codes.RECORD_PARTS] if entry >= 0 else 0
        if utt.char.kind[end - 1] == codes.NUMERAL and utt.token.pos[token] == self.parts[codes.NUMERAL]:
            parts = 0  # a number is cut at its units, not at the words that happen to be in it
        uncut = entry < 0 or (parts & ((1 << codes.FEET_SHIFT) - 1) == 0 and utt.char.kind[first] == codes.NUMERAL)
        unknown = uncut and end - first >= LONGEST_WORD and utt.token.tag[token] != codes.TAG_VERBATIM
        start = utt.letter.rows
        part_end = self.part_end(utt, first, end) if unknown else end
        for row in range(first, end):
            if row > first and utt.char.gap[row] == codes.GAP_SPACE:
                self.add_letter(utt, token, ord(" "), codes.UNSET)
            self.add_letter(utt, token, utt.char.code[row], row)
            if row + 1 == part_end or (row - first < codes.FEET_SHIFT and (parts >> (row - first)) & 1):
                self.add_word(utt, token, start, start == utt.token.letter[token] and row + 1 == end)
                start = utt.letter.rows
                if unknown and row + 1 < end:
                    part_end = self.part_end(utt, row + 1, end)

    def part_end(self, utt: Tables, first: int, end: int) -> int:
        """Where the first word of a long unknown token ends: after a round number's unit, or a lexicon word."""
        if end - first < LONGEST_WORD or utt.char.kind[first] > codes.NUMERAL:
            return end
        if utt.char.kind[first] == codes.NUMERAL or utt.char.kind[first + 1] == codes.NUMERAL:
            cut = self.number_end(utt, first, end)
            if cut < end or utt.char.kind[end - 2] == codes.NUMERAL:
                return cut
        if end - first == LONGEST_WORD:
            return end
        for cut in range(min(first + LONGEST_WORD, end - 2), first + 1, -1):
            if self.lexicon.find(utt.char, first, cut) >= 0:
                return cut
        return end

    def number_end(self, utt: Tables, first: int, end: int) -> int:
        digits = 0
        for row in range(first, first + LONGEST_WORD):
            digits += has(self.digits, utt.char.char[row])
        if digits == LONGEST_WORD:
            return first + 2
        for cut in range(first + 2, end - 1):
            if (
                has(self.number_ends, utt.char.char[cut - 1])
                and not has(self.number_ends, utt.char.char[cut])
                and utt.char.kind[cut] == codes.NUMERAL
            ):
                return cut
        return end

    def add_expansion(self, utt: Tables, token: int) -> None:
        start = utt.letter.rows
        spaced = False
        for row in range(utt.output.rows):
            code = utt.output.code[row]
            pauses = code != codes.PHRASE_MARK and self.characters.kind(code) == codes.CLAUSE
            if code == codes.WORD_MARK or code == codes.PHRASE_MARK or pauses:
                if start < utt.letter.rows:
                    self.add_word(utt, token, start, False)
                    start = utt.letter.rows
                    spaced = is_spaced(self.characters.kind(utt.letter.code[start - 1]))
                if code == codes.PHRASE_MARK:
                    self.raise_floor(utt, token, codes.PHRASE_BREAK)
                elif pauses:
                    self.add_letter(utt, token, code, codes.UNSET)
                    self.raise_floor(utt, token, codes.CLAUSE_BREAK)
                    start = utt.letter.rows
            elif code == codes.CHOICE_MARK:
                letter = self.add_letter(utt, token, self.undecided, codes.UNSET)
                utt.letter.choices[letter] = 1
                spaced = False
            else:
                if spaced and is_spaced(self.characters.kind(code)):
                    self.add_letter(utt, token, ord(" "), codes.UNSET)
                    start = utt.letter.rows
                spaced = False
                self.add_letter(utt, token, code, codes.UNSET)
        if start < utt.letter.rows:
            self.add_word(utt, token, start, False)

    def add_word(self, utt: Tables, token: int, first: int, whole: bool) -> None:
        """Makes a word of the letters from `first` on."""
        end = utt.letter.rows
        word = self.start_word(
            utt, token, first, end, utt.token.form[token] if whole else utt.letter.digest(first, end)
        )
        kind = self.characters.kind(utt.letter.code[first])
        origin = utt.letter.origin[first]
        if whole:
            entry = utt.token.entry[token]
        elif origin >= 0 and utt.letter.origin[end - 1] - origin == end - 1 - first:
            entry = self.lexicon.matched(utt, origin, origin + end - first)
        else:
            entry = self.lexicon.find(utt.letter, first, end)
        pos = utt.token.pos[token]
        frequency = 0
        if entry >= 0:
            record = entry * codes.RECORD
            frequency = (self.lexicon.records[record + codes.RECORD_INFO] >> codes.INFO_FREQUENCY_SHIFT) & 15
            if not whole and self.lexicon.records[record] < self.lexicon.records[record + codes.RECORD]:
                pos = self.lexicon.analyses[self.lexicon.records[record]] & codes.POS_MASK
        if utt.letter.origin[first] < 0 and kind != codes.HAN and (kind != codes.KANA or entry < 0):
            pos = self.parts[kind]
        utt.word.pos[word] = pos
        utt.word.frequency[word] = frequency


class ChoiceMaker(Chooser):
    """Settles each character that an expansion left open, from the spoken text around it."""

    def __init__(self, options: Ints) -> None:
        self.options = options
        self.all = (1 << len(options)) - 1

    def ask(self, utt: Tables) -> None:
        for letter in range(utt.letter.rows):
            if utt.letter.choices[letter] > 0:
                self.pose(utt, letter, self.all)

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        utt.letter.code[utt.query.row[query]] = self.options[self.pick(utt, query, scores, codes.UNSET)]

    def finish(self, utt: Tables) -> None:
        # Only now, so that no choice sees another's outcome in one block and not in the next.
        for query in range(utt.query.rows):
            letter = utt.query.row[query]
            utt.letter.char[letter] = utt.letter.code[letter]
