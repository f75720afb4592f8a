"""Finds the sentences of a script that puts spaces between words, and a period after abbreviations."""

from frontend.kernels import codes
from frontend.kernels.automaton import Automaton
from frontend.kernels.tables import Tables
from frontend.kernels.tokenizer import Characters, Tokenizer

# An endless sentence is cut at a pause after the first length, at a space after the second, and anywhere at the third.
LONG = 400
TOO_LONG = 500
LONGEST = 640
# A line between these widths may have run out of room. Any other was ended on purpose.
FULL_LINE = 50
WIDEST_LINE = 130
LONGEST_ITEM_NUMBER = 3
LONGEST_NOTES = 24
LONGEST_WORD = 24
FIRST_PICTURE = 0x2300  # the symbols before it are arrows and operators, which go on with a sentence

# What a word before a period is. The first four are the classes of the table of abbreviations.
TITLE = 0  # never the end: Mr.
INNER = 1  # the end only before a word that usually starts a sentence: Inc., U.S., an initial
TRAILING = 2  # the end before any capital: etc., No.
CLOSING = 3  # the end before any capital but that of a word which goes on with it: 5 p.m. Monday
ORDINARY = 4

# What a word after a period is. The first two are the classes of the table of such words.
OPENER = 0
SEQUEL = 1
UNLISTED = 2


def is_raised(code: int) -> bool:
    return code == ord("¹") or code == ord("²") or code == ord("³") or code == ord("⁰") or ord("⁴") <= code <= ord("⁹")


class SpacedTokenizer(Tokenizer):
    """`abbreviations` gives the class of a word before a period, and `openers` that of a word after one."""

    def __init__(self, characters: Characters, abbreviations: Automaton, openers: Automaton) -> None:
        super().__init__(characters)
        self.spaces = True
        self.longest = LONGEST
        self.abbreviations = abbreviations
        self.openers = openers

    def face(self, utt: Tables, folded: int, quote: int, spaced: bool) -> int:
        """Single marks are too often apostrophes to count as quotation, so they are brackets here."""
        before = codes.OPEN if spaced else utt.char.kind[utt.char.rows - 1]
        opens = before == codes.OPEN or before == codes.QUOTE_OPEN
        if folded != ord("'"):
            if before == codes.DIGIT and quote == 0:
                return codes.PUNCT  # inches
            if folded == ord("”"):
                return codes.QUOTE_CLOSE
            return codes.QUOTE_OPEN if opens or (quote == 0 and before > codes.LETTER) else codes.QUOTE_CLOSE
        if before <= codes.LETTER:
            return codes.PUNCT
        return codes.OPEN if opens else codes.CLOSE

    def wrap(self, utt: Tables, kind: int, gap: int, line_width: int) -> int:
        last = utt.char.rows - 1
        if gap == codes.GAP_LINE:
            return gap
        hyphenated = utt.char.char[last] == ord("-") and utt.char.gap[last] == codes.GAP_NONE
        if hyphenated and kind <= codes.UPPER and utt.sentence.length[utt.sentence.rows - 1] > 1:
            utt.char.mark[last] = 1
            return codes.GAP_NONE
        return gap if kind == codes.LOWER or FULL_LINE <= line_width <= WIDEST_LINE else codes.GAP_LINE

    def is_sure_stop(self, utt: Tables, period: int) -> bool:
        return self.word_class(utt, period) == ORDINARY

    def word_class(self, utt: Tables, period: int) -> int:
        origin = utt.sentence.origin[utt.sentence.rows - 1]
        if period == origin:
            return TITLE
        kind = utt.char.kind[period - 1]
        if utt.char.gap[period] != codes.GAP_NONE or not codes.DIGIT <= kind <= codes.UPPER:
            return ORDINARY
        first = period - 1
        while utt.joined(first):
            first -= 1
        if first == origin and period - first <= (LONGEST_ITEM_NUMBER if kind == codes.DIGIT else 1):
            return TITLE
        if kind == codes.DIGIT:
            return ORDINARY
        dotted = first - 1 > origin and utt.char.gap[first] == codes.GAP_NONE
        dotted = dotted and utt.char.kind[first - 1] == codes.PERIOD and utt.char.kind[first - 2] != codes.DIGIT
        listed = self.abbreviations.find(utt.char, first - 2, period) if dotted else codes.UNSET
        if listed < 0 and not (dotted and period - first == 1):
            listed = self.abbreviations.find(utt.char, first, period)
        if listed >= 0:
            return listed
        if period - first > 1:
            return ORDINARY
        alone = utt.char.gap[first] != codes.GAP_NONE or utt.char.kind[first - 1] == codes.OPEN
        return INNER if dotted or (alone and kind == codes.UPPER) else TRAILING

    def ends_by_script(self, utt: Tables, length: int, armed: bool, at: int, folded: int, kind: int, gap: int) -> bool:
        last = utt.char.rows - 1
        before = utt.char.kind[last]
        if gap == codes.GAP_NONE:
            return armed and kind <= codes.NUMERAL
        if folded == ord("=") and utt.char.char[last] == ord("!"):
            return False  # 5! = 120
        if armed and (kind != codes.LOWER or self.is_informal(utt, last, length)):
            return True
        if not armed and kind != codes.LOWER and self.ends_in_abbreviation(utt, last, length, at, kind):
            return True
        if kind != codes.LOWER and self.ends_in_note(utt, last, length):
            return True
        if before == codes.SYMBOL and kind == codes.UPPER and self.ends_in_emoji(utt, last, length):
            return self.next_class(utt, at) == OPENER or length >= TOO_LONG
        return length >= (LONG if before == codes.CLAUSE or before == codes.PERIOD else TOO_LONG)

    def is_informal(self, utt: Tables, last: int, length: int) -> bool:
        """Whether a small letter may start the next sentence: this one began with one, and has not trailed off."""
        before = utt.char.kind[last]
        stopped = before == codes.STOP or (before == codes.PERIOD and length > 1 and utt.char.kind[last - 1] != before)
        return stopped and utt.char.kind[last + 1 - length] == codes.LOWER

    def ends_in_abbreviation(self, utt: Tables, last: int, length: int, at: int, kind: int) -> bool:
        if length > 1 and (utt.char.kind[last] == codes.QUOTE_CLOSE or utt.char.kind[last] == codes.CLOSE):
            return utt.char.kind[last - 1] == codes.PERIOD and self.next_class(utt, at) == OPENER
        if utt.char.kind[last] != codes.PERIOD:
            return False
        found = self.word_class(utt, last)
        if kind == codes.SYMBOL and self.characters.fold(utt.source.code[at]) >= FIRST_PICTURE:
            return found == TRAILING or found == CLOSING
        if found == TRAILING:
            return kind == codes.UPPER or kind == codes.QUOTE_OPEN
        if found != INNER and found != CLOSING:
            return False
        following = self.next_class(utt, at + (kind == codes.QUOTE_OPEN))
        return following == OPENER or (found == CLOSING and following == UNLISTED)

    def ends_in_emoji(self, utt: Tables, last: int, length: int) -> bool:
        """Whether a word has had only emoji after it, which may stand for its full stop."""
        for row in range(last, last - length, -1):
            if utt.char.kind[row] != codes.SYMBOL or utt.char.char[row] < FIRST_PICTURE:
                return row < last and utt.char.kind[row] <= codes.LETTER
        return False

    def ends_in_note(self, utt: Tables, last: int, length: int) -> bool:
        """Whether a full stop has had only the numbers of footnotes after it, raised or in square brackets."""
        if utt.char.char[last] != ord("]") and not is_raised(utt.char.char[last]):
            return False
        for row in range(last, max(last - LONGEST_NOTES, last + 1 - length), -1):
            sign = utt.char.char[row]
            if utt.char.kind[row] == codes.STOP or utt.char.kind[row] == codes.PERIOD:
                if utt.char.kind[row + 1] == codes.DIGIT:
                    return False
                return utt.char.kind[row] == codes.STOP or self.is_sure_stop(utt, row)
            framing = sign == ord("[") or sign == ord("]") or sign == ord(",")
            if not (framing or is_raised(sign) or utt.char.kind[row] == codes.DIGIT):
                break
        return False

    def next_class(self, utt: Tables, at: int) -> int:
        """The class of the word that starts in this source row, or UNSET. A stream waits for its end.

        Only a word with one capital, its first letter, counts as UNLISTED.
        """
        end = utt.passage.end[utt.sentence.passage[utt.sentence.rows - 1]]
        base = self.openers.root
        found = codes.UNSET
        first = at
        while at < end and codes.LOWER <= self.characters.kind(utt.source.code[at]) <= codes.UPPER:
            capital = self.characters.kind(utt.source.code[at]) == codes.UPPER
            if capital != (at == first) or at - first == LONGEST_WORD:
                return codes.UNSET
            cell = self.openers.step(base, self.characters.fold(utt.source.code[at])) if base != 0 else codes.UNSET
            base = self.openers.cells[cell + 1] if cell >= 0 else 0
            found = self.openers.cells[cell + 2] if cell >= 0 and self.openers.cells[cell + 2] >= 0 else UNLISTED
            at += 1
        return codes.UNSET if at == end or (found == OPENER and utt.source.code[at] == ord(".")) else found
