"""Turns source text into sentences of folded characters."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Kernel, Tables

# An endless sentence is cut at a pause after the first length, outside a number or Latin word after
# the second, and anywhere at the third.
LONG = 150
TOO_LONG = 200
LONGEST = 256
# A line at least this wide (a hanzi counts 2) ran out of room. A shorter one was ended on purpose.
FULL_LINE = 36
LONGEST_ABBREVIATION = 4
# This much white space and markup ends a paragraph, so that a stream need not keep it.
LONG_SILENCE = 2048
LONGEST_CLUSTER = 32  # a character with its accents and zero-width signs
LAST_ACCENT = 0x36F
SUBSTITUTE_SHIFT = 8


def substitute(code: int) -> int:
    """The mark that has a source character read as this one, as the & of &lt; is."""
    return code << SUBSTITUTE_SHIFT


class Characters:
    """Each code point's kind and folded form, and the language of each kind.

    `accented` has three cells for each accented letter: the letter without its last accent, that accent, and itself.
    """

    def __init__(self, table: Ints, languages: Ints, accented: Ints) -> None:
        self.table = table
        self.languages = languages
        self.accented = accented

    def kind(self, code: int) -> int:
        return self.table[code] >> codes.KIND_SHIFT

    def fold(self, code: int) -> int:
        return (self.table[code] & codes.CODE_MASK) ^ code

    def compose(self, letter: int, accent: int) -> int:
        """The letter with this accent on it; or as it is, if Unicode has no such letter."""
        for at in range(0, len(self.accented), 3):
            if self.accented[at + 1] == accent and self.accented[at] == letter:
                return self.accented[at + 2]
        return letter


class Tokenizer(Kernel):
    def __init__(self, characters: Characters) -> None:
        self.characters = characters
        self.spaces = False  # whether the script puts spaces between words
        self.longest = LONGEST

    def apply(self, utt: Tables) -> None:
        for passage in range(utt.passage.rows):
            self.read(utt, passage)

    def read(self, utt: Tables, passage: int) -> None:
        """Reads one text. If it stops early, the passage row says where and in what state to go on."""
        origin = utt.passage.origin[passage]
        resumed = utt.passage.paragraph[passage] >= 0
        paragraph = max(utt.passage.paragraph[passage], 0)
        quote = max(utt.passage.quote[passage], 0)
        heading = max(utt.passage.heading[passage], 0)
        width = max(utt.passage.size[passage], 0)
        sentence = codes.UNSET
        armed = resumed and utt.passage.state[passage] & 1 != 0
        marks = newlines = spaces = line_width = width_after = 0
        at = sounded = utt.passage.start[passage]
        worded = False
        while at < utt.passage.end[passage]:
            code = (utt.source.mark[at] >> SUBSTITUTE_SHIFT) or utt.source.code[at]
            kind = self.characters.kind(code)
            marks |= utt.source.mark[at] & (substitute(1) - 1)
            if at - sounded == LONG_SILENCE:
                marks |= codes.MARK_PARAGRAPH
            at += 1
            width += 2 if code >= 0x2E80 else 1
            if kind == codes.NEWLINE and not marks & codes.MARK_SKIP:
                if code != 10 or at == max(origin, 0) + 1 or utt.source.code[at - 2] != 13:
                    if newlines == 0:
                        line_width = width
                    newlines += 1
                width = spaces = 0
            if marks & codes.MARK_SKIP or kind == codes.NEWLINE:
                marks &= ~(codes.MARK_SKIP | codes.MARK_GLUE)
                continue
            if kind == codes.SPACE:
                spaces += 2 if code >= 0x2E80 or code == 9 else 1
                continue
            last = utt.char.rows - 1
            attached = kind == codes.IGNORED and sentence >= 0 and utt.char.end[last] == at - 1 - origin
            if attached and utt.char.end[last] - utt.char.start[last] < LONGEST_CLUSTER:
                if codes.LOWER <= utt.char.kind[last] <= codes.LETTER and code <= LAST_ACCENT:
                    utt.char.code[last] = self.characters.compose(utt.char.code[last], code)
                    utt.char.char[last] = self.characters.fold(utt.char.code[last])
                utt.char.end[last] = utt.char.end[last] + 1
                utt.sentence.end[sentence] = utt.sentence.end[sentence] + 1
                width_after = width
                sounded = at
                continue

            folded = self.characters.fold(code)
            spaced = spaces > 0 or marks & codes.MARK_SPACE != 0
            if newlines > 0 and kind <= codes.UPPER and kind != codes.DIGIT:  # a line break after a period is a space
                if sentence >= 0:
                    spaced = spaced or utt.char.kind[last] == codes.PERIOD
                else:
                    spaced = spaced or (resumed and utt.passage.state[passage] > 1)
            spaced = spaced or (newlines > 0 and self.spaces)
            if kind == codes.QUOTE_ANY:
                kind = self.face(utt, folded, quote, spaced or sentence < 0)
                folded = ord("″") if kind == codes.PUNCT and folded != ord("'") else folded
            elif folded == ord("〇") and code != folded and (sentence < 0 or utt.char.kind[last] != codes.NUMERAL):
                kind = codes.SYMBOL  # a circle is a zero in 二○○八, and a bullet elsewhere
            gap = codes.GAP_SPACE if spaced else codes.GAP_NONE
            if marks & codes.MARK_PAUSE or (newlines > 0 and not spaced and line_width < FULL_LINE):
                gap = codes.GAP_LINE
            new_paragraph = (
                newlines > 1 or (newlines > 0 and (armed or spaces > 3)) or marks & codes.MARK_PARAGRAPH != 0
            )
            if marks & codes.MARK_GLUE and sentence >= 0:
                new_paragraph = False
            elif (
                sentence < 0
                or new_paragraph
                or marks & codes.MARK_SENTENCE
                or self.ends(utt, armed, at - 1, folded, kind, gap)
                or (utt.passage.cut[passage] > 0 and self.leaves_early(utt, passage, kind, gap))
            ):
                if sentence >= 0:
                    self.save(utt, passage, sentence, quote, width_after, armed)
                    if 0 <= utt.passage.length[passage] <= utt.char.rows:
                        break
                follows = sentence >= 0 or resumed
                if folded == ord("〇") and code != folded:
                    kind = codes.SYMBOL  # the numeral before it is in another sentence, which a stream has let go
                elif self.characters.kind(code) == codes.QUOTE_ANY:  # and so is what this mark would close
                    folded = self.characters.fold(code)
                    kind = self.face(utt, folded, quote, True)
                if new_paragraph:
                    paragraph += follows
                    heading = marks & codes.MARK_HEADING != 0
                    if kind == codes.QUOTE_CLOSE and folded < 128:
                        kind = codes.QUOTE_OPEN
                    quote = 0
                if follows and (new_paragraph or marks & codes.MARK_SENTENCE):
                    gap = codes.GAP_LINE
                elif not follows or gap == codes.GAP_LINE:
                    gap = codes.GAP_SPACE if follows and self.spaces else codes.GAP_NONE
                sentence = utt.sentence.add()
                utt.sentence.sentence[sentence] = sentence
                utt.sentence.passage[sentence] = passage
                utt.sentence.paragraph[sentence] = paragraph
                utt.sentence.heading[sentence] = heading
                utt.sentence.origin[sentence] = utt.char.rows
                utt.sentence.start[sentence] = at - 1 - origin
                utt.sentence.quote[sentence] = quote
                armed = worded = False
            elif newlines > 0:
                gap = self.wrap(utt, kind, gap, line_width)

            row = utt.char.add()
            utt.char.sentence[row] = sentence
            utt.char.code[row] = code
            utt.char.char[row] = folded
            utt.char.kind[row] = kind
            utt.char.gap[row] = gap
            utt.char.lang[row] = self.characters.languages[kind]
            utt.char.start[row] = at - 1 - origin
            utt.char.end[row] = at - origin
            if marks & codes.MARK_PAUSE or (self.spaces and gap == codes.GAP_LINE):
                utt.char.cut[row] = codes.CUT_ALWAYS
            if kind == codes.QUOTE_OPEN:
                quote += 1
            utt.char.quote[row] = quote
            if kind <= codes.LETTER:  # a sentence is as deep in quotation marks as the least quoted of its words
                utt.sentence.quote[sentence] = min(quote, utt.sentence.quote[sentence]) if worded else quote
                worded = True
            if kind == codes.QUOTE_CLOSE and quote > 0 and not self.is_apostrophe(utt, row, at):
                quote -= 1
            utt.sentence.end[sentence] = at - origin
            utt.sentence.length[sentence] = row + 1 - utt.sentence.origin[sentence]
            armed = kind == codes.STOP or (armed and self.trails(folded, kind))
            armed = armed or (kind == codes.PERIOD and self.is_sure_stop(utt, row))
            marks = newlines = spaces = 0
            width_after = width
            sounded = at
        else:
            if utt.passage.next[passage] != 1:
                utt.passage.start[passage] = at
            elif sentence >= 0 and at > sounded and self.is_over(armed, newlines, marks, at - sounded):
                self.save(utt, passage, sentence, quote, width_after, armed)
            elif at - sounded > LONG_SILENCE:  # the last of the silence stands for all of it
                utt.source.mark[at - 1] = utt.source.mark[at - 1] | marks
                utt.passage.start[passage] = at - 1
                utt.passage.size[passage] = width
            elif sentence >= 0:  # more text may follow, so the last sentence waits for it
                utt.char.truncate(utt.sentence.origin[sentence])
                utt.sentence.truncate(sentence)

    def is_over(self, armed: bool, newlines: int, marks: int, silence: int) -> bool:
        """Whether the silence after a sentence has ended it, whatever may follow."""
        if newlines > 1 or (newlines > 0 and armed) or silence > LONG_SILENCE:
            return True
        return marks & (codes.MARK_SENTENCE | codes.MARK_PARAGRAPH) != 0

    def leaves_early(self, utt: Tables, passage: int, kind: int, gap: int) -> bool:
        """Whether a clause ends here that has `passage.cut` characters, and no token could span. If so, that is 0."""
        last = utt.char.rows - 1
        length = utt.sentence.length[utt.sentence.rows - 1]
        if length < max(utt.passage.cut[passage], 2) or utt.char.kind[last] != codes.CLAUSE:
            return False
        if kind > codes.LETTER and kind != codes.OPEN and kind != codes.QUOTE_OPEN:
            return False
        before = utt.char.kind[last - 1]
        if before == codes.DIGIT and kind == codes.DIGIT:  # May 5, 2024
            return False
        if gap == codes.GAP_NONE and codes.DIGIT <= kind <= codes.UPPER and utt.char.char[last - 1] < 128:
            return False
        utt.passage.cut[passage] = 0
        return True

    def save(self, utt: Tables, passage: int, sentence: int, quote: int, width: int, armed: bool) -> None:
        utt.passage.start[passage] = utt.passage.origin[passage] + utt.sentence.end[sentence]
        utt.passage.paragraph[passage] = utt.sentence.paragraph[sentence]
        utt.passage.heading[passage] = utt.sentence.heading[sentence]
        utt.passage.quote[passage] = quote
        utt.passage.size[passage] = width
        utt.passage.state[passage] = armed + 2 * (utt.char.kind[utt.char.rows - 1] == codes.PERIOD)

    def trails(self, folded: int, kind: int) -> bool:
        """Whether a sentence that has had its full stop is still over after this character."""
        if kind == codes.CLOSE:
            return folded != ord("》") and folded != ord("〉")  # the stop was part of a title
        return kind == codes.QUOTE_CLOSE or kind == codes.PERIOD or folded == ord("…")

    def face(self, utt: Tables, folded: int, quote: int, spaced: bool) -> int:
        """The kind of a quotation mark that looks the same at both ends."""
        return codes.QUOTE_CLOSE if quote > 0 else codes.QUOTE_OPEN

    def wrap(self, utt: Tables, kind: int, gap: int, line_width: int) -> int:
        """The gap before a character that starts a line, but not a sentence."""
        # Scripts that put spaces between words wrap lines only there.
        if codes.LOWER <= kind <= codes.LETTER and utt.char.kind[utt.char.rows - 1] >= codes.DIGIT:
            return codes.GAP_SPACE
        return gap

    def is_sure_stop(self, utt: Tables, period: int) -> bool:
        """Whether this period is as sure an end as a question mark, before what follows it is seen."""
        return False

    def ends(self, utt: Tables, armed: bool, at: int, folded: int, kind: int, gap: int) -> bool:
        """Whether the open sentence ends before this character, which is in source row `at`."""
        length = utt.sentence.length[utt.sentence.rows - 1]
        if length >= self.longest:
            return True
        if kind == codes.CLOSE or kind == codes.QUOTE_CLOSE or codes.LIST <= kind <= codes.STOP:
            return False
        return self.ends_by_script(utt, length, armed, at, folded, kind, gap)

    def ends_by_script(self, utt: Tables, length: int, armed: bool, at: int, folded: int, kind: int, gap: int) -> bool:
        last = utt.char.rows - 1
        before = utt.char.kind[last]
        in_ascii = gap != codes.GAP_SPACE and folded < 128 and utt.char.char[last] < 128
        if armed:
            # example.com/?q=1 and a != b
            inner = in_ascii and utt.char.code[last] < 128 and length > 1 and utt.char.code[last - 1] < 128
            return not inner
        if before == codes.PERIOD and length > 1 and not in_ascii and self.is_full_stop(utt, last, length, kind, gap):
            return True
        if length >= LONG and not in_ascii and (before == codes.CLAUSE or before == codes.LIST):
            return True
        return length >= TOO_LONG and not in_ascii

    def is_full_stop(self, utt: Tables, period: int, length: int, following: int, gap: int) -> bool:
        before = utt.char.kind[period - 1]
        if before == codes.HAN or before == codes.CLOSE or before == codes.QUOTE_CLOSE:
            return following != codes.LOWER and (following != codes.DIGIT or gap == codes.GAP_SPACE) and length > 4
        if gap != codes.GAP_SPACE or following == codes.LOWER or following == codes.DIGIT or before > codes.UPPER:
            return False
        first = period - 1
        while utt.joined(first):
            first -= 1
        if before != codes.LOWER:  # in 2020. and the USA., but not an item's number or an initial
            return period - first + 1 < length and (before == codes.DIGIT or period - first > 1)
        if period - first == 1 and length > 2 and utt.char.kind[first - 1] == codes.PERIOD:
            return False  # e.g.
        return utt.char.kind[first] == codes.LOWER or period - first > LONGEST_ABBREVIATION

    def is_apostrophe(self, utt: Tables, row: int, following: int) -> bool:
        if (
            utt.char.char[row] != ord("’")
            or row == 0
            or following == utt.passage.end[utt.sentence.passage[utt.sentence.rows - 1]]
        ):
            return False
        return self.characters.kind(utt.source.code[following]) == codes.LOWER
