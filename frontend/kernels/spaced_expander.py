"""Turns the tokens of spaced text into the spoken text and its words."""

from frontend.kernels import codes, keys, splitter
from frontend.kernels.buffers import Ints
from frontend.kernels.sayer import Sayer
from frontend.kernels.tables import Tables
from frontend.kernels.tokenizer import Characters
from frontend.kernels.transducer import Transducer
from frontend.kernels.word_table import WordTable

LIGATURES = 0xFB00  # ff, fi, fl, ffi and ffl, which come with text from PDF files


class SpacedExpander(Sayer):
    """A letter's `char` is in lower case. A word's `mark` is 1 where a grammar has it spelled.

    A word in camel case stays whole if it is among `words`.
    """

    def __init__(
        self, characters: Characters, transducer: Transducer, starts: Ints, fallback: int, words: WordTable
    ) -> None:
        super().__init__(characters, transducer, starts, fallback)
        self.words = words

    def apply(self, utt: Tables) -> None:
        owed = False  # whether a space went unwritten before a silent token
        for token in range(utt.token.rows):
            first = utt.token.origin[token]
            end = stem = first + utt.token.length[token]
            tag = utt.token.tag[token]
            expanded = False
            if tag != codes.TAG_WORD or utt.token.saying[token] >= 0 or utt.char.kind[first] == codes.DIGIT:
                expanded = self.expand(utt, token, first, end)
                if not expanded and end - first > 2 and splitter.is_possessive(utt, end - 2, end):
                    stem = end - 2
                    expanded = self.expand(utt, token, first, stem)
            sign = not expanded and utt.char.kind[first] > codes.LETTER and tag != codes.TAG_WORD
            opens = token == 0 or utt.token.sentence[token - 1] != utt.token.sentence[token]
            pause = expanded and utt.output.rows == 1 and utt.output.code[0] == ord(",")
            if pause and (opens or utt.char.gap[first] == codes.GAP_LINE or utt.char.kind[first - 1] >= codes.LIST):
                utt.output.resize(0)  # there is one already
            silent = pause or (expanded and utt.output.rows == 0)
            self.add_gap(utt, token, opens, silent, sign, expanded or owed)
            owed = silent and not opens
            utt.token.letter[token] = utt.letter.rows
            utt.token.word[token] = utt.word.rows
            closes = token + 1 == utt.token.rows or utt.token.sentence[token + 1] != utt.token.sentence[token]
            if expanded:
                self.add_expansion(utt, token, stem, end)
                if utt.char.kind[end - 1] == codes.PERIOD and self.is_last_word(utt, end):
                    self.add_punctuation(utt, token, end - 1, end)
            elif self.is_initials_period(utt, token, first, end):
                self.add_letter(utt, token, utt.char.code[first], first)
            elif sign and tag != codes.TAG_VERBATIM:
                self.add_punctuation(utt, token, first, end)
            else:
                self.add_written(utt, token, first, end)
            if closes:
                self.raise_floor(utt, token, codes.SENTENCE_BREAK)

    def is_last_word(self, utt: Tables, end: int) -> bool:
        """Whether only closing marks follow, so that an abbreviation's period is the sentence's too."""
        sentence = utt.char.sentence[end - 1]
        for row in range(end, utt.sentence.origin[sentence] + utt.sentence.length[sentence]):
            if utt.char.kind[row] != codes.CLOSE and utt.char.kind[row] != codes.QUOTE_CLOSE:
                return False
        return True

    def is_initials_period(self, utt: Tables, token: int, first: int, end: int) -> bool:
        """Whether the token is the period of an initial, which is no pause."""
        if utt.char.kind[first] != codes.PERIOD or end > first + 1 or utt.char.gap[first] != codes.GAP_NONE:
            return False
        if first == 0 or utt.char.kind[first - 1] != codes.UPPER or utt.token.length[token - 1] > 1:
            return False
        return utt.char.sentence[first - 1] == utt.char.sentence[first] and not self.is_last_word(utt, end)

    def add_gap(self, utt: Tables, token: int, opens: bool, silent: bool, sign: bool, changed: bool) -> None:
        """Keeps the writer's space, and adds one where an expansion would run into its neighbour."""
        gap = utt.char.gap[utt.token.origin[token]]
        last = utt.letter.rows - 1
        if gap == codes.GAP_LINE:
            marked = not opens and utt.char.kind[utt.token.origin[token] - 1] == codes.PERIOD  # an item's number
            self.add_letter(utt, token, ord(" ") if marked else ord("\n"), codes.UNSET)
            self.raise_floor(utt, token, codes.CLAUSE_BREAK)
        elif opens:
            if gap == codes.GAP_SPACE:
                self.add_letter(utt, token, ord(" "), codes.UNSET)
        elif not silent and last >= 0 and utt.letter.sentence[last] == utt.token.sentence[token]:
            before = self.characters.kind(utt.letter.code[last])
            changed = changed or (utt.letter.word[last] >= 0 and utt.letter.origin[last] < 0)
            touches = before <= codes.SYMBOL or before == codes.CLOSE or codes.LIST <= before <= codes.STOP
            touches = touches and (before > codes.NUMERAL or utt.token.until[token] < 0)
            opening = not sign or (utt.char.kind[utt.token.origin[token]] == codes.OPEN and before <= codes.LETTER)
            opening = opening and not self.is_clitic(utt, token)
            if before < codes.SPACE and (gap == codes.GAP_SPACE or (changed and touches and opening)):
                self.add_letter(utt, token, ord(" "), codes.UNSET)

    def is_clitic(self, utt: Tables, token: int) -> bool:
        """Whether it leans on the word before, as 's does and the '24 of Q1'24 does not."""
        first = utt.token.origin[token]
        return utt.char.char[first] == ord("'") and utt.char.kind[first + utt.token.length[token] - 1] != codes.DIGIT

    def add_written(self, utt: Tables, token: int, first: int, end: int) -> None:
        start = utt.letter.rows
        for row in range(first, end):
            if row > first and utt.char.gap[row] != codes.GAP_NONE:
                self.add_words(utt, token, start, False)
                start = self.add_letter(utt, token, ord(" "), codes.UNSET) + 1
            elif row > first and utt.char.kind[row] == codes.PERIOD and row + 1 == end:
                break
            if LIGATURES <= utt.char.code[row] <= LIGATURES + 4:
                self.add_ligature(utt, token, row)
            elif not splitter.is_soft(utt, row):
                self.add_letter(utt, token, utt.char.code[row], row)
        self.add_words(utt, token, start, False)
        if end - first > 1 and utt.char.kind[end - 1] == codes.PERIOD:
            if self.is_last_word(utt, end):
                self.add_punctuation(utt, token, end - 1, end)
            else:
                self.add_letter(utt, token, utt.char.code[end - 1], end - 1)

    def add_ligature(self, utt: Tables, token: int, row: int) -> None:
        which = utt.char.code[row] - LIGATURES
        first = self.add_letter(utt, token, ord("f"), row)
        if which > 2:
            self.add_letter(utt, token, ord("f"), row)
        self.add_letter(utt, token, ord("f") if which == 0 else ord("i") if which % 2 else ord("l"), row)
        for letter in range(first, utt.letter.rows):
            utt.letter.char[letter] = utt.letter.code[letter]

    def put_in_order(self, utt: Tables) -> int:
        """Appends the output with its held words where they are recalled, and gives the row where that starts."""
        end = utt.output.rows
        holding = False
        for row in range(end):
            code = utt.output.code[row]
            if code == codes.HOLD_MARK:
                holding = not holding
            elif codes.RECALL_MARK <= code < codes.RECALL_MARK + codes.MOST_HELD:
                marks = 0
                for held in range(row):
                    if utt.output.code[held] == codes.HOLD_MARK:
                        marks += 1
                    elif marks == 2 * (code - codes.RECALL_MARK) + 1:
                        copy = utt.output.add()
                        utt.output.code[copy] = utt.output.code[held]
            elif not holding:
                copy = utt.output.add()
                utt.output.code[copy] = code
        return end

    def add_expansion(self, utt: Tables, token: int, stem: int, end: int) -> None:
        """The rows from `stem` to `end` are a possessive, which joins the last word."""
        start = utt.letter.rows
        parted = spelled = False
        # A user's text has no held words, whatever characters are in it.
        first = self.put_in_order(utt) if utt.token.saying[token] < 0 else 0
        for row in range(first, utt.output.rows):
            code = utt.output.code[row]
            kind = self.characters.kind(code)
            if kind <= codes.LETTER or (self.characters.fold(code) == ord("'") and start < utt.letter.rows):
                if parted and utt.letter.rows > utt.token.letter[token]:
                    start = self.add_letter(utt, token, ord(" "), codes.UNSET) + 1
                parted = False
                self.add_letter(utt, token, code, codes.UNSET)
            elif row + 1 < utt.output.rows or code != codes.WORD_MARK:
                if start < utt.letter.rows:
                    self.add_words(utt, token, start, spelled)
                    spelled = False
                spelled = spelled or code == codes.SPELL_MARK
                if code == codes.WORD_MARK or code == codes.SPELL_MARK:
                    parted = True
                else:
                    self.add_letter(utt, token, code, codes.UNSET)
                    if kind >= codes.LIST:
                        self.raise_floor(utt, token, codes.PHRASE_BREAK)
                        parted = True
                start = utt.letter.rows
        for row in range(stem, end):
            self.add_letter(utt, token, utt.char.code[row], codes.UNSET)
        self.add_words(utt, token, start, spelled)

    def add_words(self, utt: Tables, token: int, first: int, spelled: bool) -> None:
        """Makes a word of the letters from `first` on, or of each of their parts if they are in camel case."""
        end = utt.letter.rows
        whole = spelled or utt.token.tag[token] == codes.TAG_VERBATIM or utt.token.reading[token] >= 0
        start = first
        for letter in range(first, end):
            utt.letter.char[letter] = keys.fold(utt.letter.char[letter])
            if letter + 1 == end or (not whole and self.starts_part(utt, letter + 1, end)):
                if start == first and letter + 1 < end and self.is_name(utt, first, letter + 1, end):
                    whole = True
                    continue
                word = self.start_word(utt, token, start, letter + 1, utt.letter.digest(start, letter + 1))
                if utt.letter.char[start] == ord("'"):
                    utt.word.lang[word] = 0
                if spelled:
                    utt.word.mark[word] = 1
                start = letter + 1

    def is_name(self, utt: Tables, first: int, cut: int, end: int) -> bool:
        """Whether the whole is one word, as iPhone and McDonald's are. That isOn spells a word is chance."""
        if cut > first + 1 and self.characters.kind(utt.letter.code[first]) == codes.LOWER:
            return False
        if cut == first + 2 and utt.letter.char[first] == ord("m") and utt.letter.char[first + 1] == ord("c"):
            return True
        return self.words.find(utt.letter, first, end - 2 if utt.letter.char[end - 2] == ord("'") else end) >= 0

    def starts_part(self, utt: Tables, letter: int, end: int) -> bool:
        """The capital in userName and the H of XMLHttp do. The D of CDs does not."""
        if self.characters.kind(utt.letter.code[letter]) != codes.UPPER:
            return False
        before = self.characters.kind(utt.letter.code[letter - 1])
        if before == codes.LOWER:
            return True
        if before != codes.UPPER or letter + 2 >= end:
            return False
        return (
            self.characters.kind(utt.letter.code[letter + 1]) == codes.LOWER
            and self.characters.kind(utt.letter.code[letter + 2]) == codes.LOWER
        )
