"""Writes HTS full-context labels for some of the units that kernels/units.py has listed.

A row of the query tier is an accent phrase: `low` morae come before it, `high` is its nucleus and `row` says whether it
asks. A row of the node tier is a breath group, and `last` phrases come before it. Each has one more row as its end.
"""

from collections.abc import Sequence

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Tables
from frontend.kernels.writers import Writer

# A voice's questions go no higher than these.
BREATHS = 19
PHRASES = 49
MORAE = 99
ALL_MORAE = 199
NONE = -1000  # written as xx, which is the first string
TRAITS = 3


class LabelWriter(Writer):
    """For each trait of a word, `traits` has its column, and the start and length of its codes in `classes`."""

    def __init__(self, strings: Sequence[str], traits: Ints, classes: Ints) -> None:
        super().__init__(strings)
        self.traits = traits
        self.classes = classes

    def labels(self, utt: Tables, first: int, sizes: Ints, phones: Ints) -> str:
        """`sizes` has the phones of each unit from row `first` on, and `phones` their strings, two more a side."""
        end = first + len(sizes) - 1
        self.outline(utt, first, end)
        utt.output.resize(0)
        at = mora = phrase = breath = words = words_end = tail = tail_end = 0
        before = word = written = codes.UNSET
        for row in range(first, end + 1):
            if sizes[row - first] == 0:
                continue
            self.put_phones(utt, phones, at)
            start = utt.output.rows
            if first < row < end and utt.edge.group[row] == codes.UNIT_SAID:
                mora += 1
                phrase += mora > utt.query.low[phrase + 1]
                breath += phrase == utt.node.last[breath + 1]
                place = mora - utt.query.low[phrase]
                self.put_mora(utt, place - utt.query.high[phrase], place, utt.query.low[phrase + 1] - mora + 1)
                if utt.syllable.word[utt.edge.entry[row]] == word:
                    self.repeat(utt, words, words_end)
                else:
                    before = word
                    word = utt.syllable.word[utt.edge.entry[row]]
                    words = utt.output.rows
                    self.put_words(utt, before, word, self.word_after(utt, row, end, word))
                    words_end = utt.output.rows
                if phrase == written:
                    self.repeat(utt, tail, tail_end)
                else:
                    tail = utt.output.rows
                    self.put_phrases(utt, phrase - 1, phrase, phrase + 1, breath)
                    self.put_breaths(utt, breath - 1, breath, breath + 1)
                    tail_end = utt.output.rows
                    written = phrase
            else:
                self.put_mora(utt, NONE, NONE, NONE)
                self.put_words(utt, word, codes.UNSET, self.word_after(utt, row, end, word))
                self.put_phrases(utt, phrase - (mora == 0), codes.UNSET, phrase + (mora > 0), breath)
                self.put_breaths(utt, breath - (mora == 0), codes.UNSET, breath + (mora > 0))
            stop = utt.output.rows
            for phone in range(at + 1, at + sizes[row - first]):
                self.put_phones(utt, phones, phone)
                self.repeat(utt, start, stop)
            at += sizes[row - first]
        return hardware.text(utt.output.cells, 0, utt.output.rows)

    def outline(self, utt: Tables, first: int, end: int) -> None:
        utt.query.resize(1)
        utt.node.resize(1)
        utt.query.low[0] = utt.node.last[0] = mora = 0
        for row in range(first + 1, end + 1):
            phrase = utt.query.rows - 1
            flags = utt.edge.score[row]
            if row < end and utt.edge.group[row] == codes.UNIT_SAID:
                mora += 1
                if flags & codes.MORA_NUCLEUS:
                    utt.query.high[phrase] = mora - utt.query.low[phrase]
            elif row == end or (utt.edge.group[row] == codes.UNIT_GAP and flags & codes.GAP_LEVEL):
                utt.query.row[phrase] = (flags & codes.GAP_QUESTION) != 0
                utt.query.add()
                utt.query.low[phrase + 1] = mora
                if row == end or flags & codes.GAP_PAUSE:
                    breath = utt.node.add()
                    utt.node.last[breath] = phrase + 1

    def word_after(self, utt: Tables, row: int, end: int, word: int) -> int:
        for later in range(row + 1, end):
            if utt.edge.group[later] == codes.UNIT_SAID and utt.syllable.word[utt.edge.entry[later]] != word:
                return utt.syllable.word[utt.edge.entry[later]]
        return codes.UNSET

    def repeat(self, utt: Tables, first: int, end: int) -> None:
        row = utt.output.rows
        if row + end - first + codes.LANE > utt.output.capacity:
            utt.output.grow(row + end - first + codes.LANE)
        hardware.copy_lanes(utt.output.cells, row, utt.output.cells, first, end - first)
        utt.output.rows = row + end - first

    def put_phones(self, utt: Tables, phones: Ints, at: int) -> None:
        if at > 0:
            self.put(utt, ord("\n"))
        self.put_string(utt, phones[at])
        self.put_symbol(utt, ord("^"), phones[at + 1])
        self.put_symbol(utt, ord("-"), phones[at + 2])
        self.put_symbol(utt, ord("+"), phones[at + 3])
        self.put_symbol(utt, ord("="), phones[at + 4])

    def put_symbol(self, utt: Tables, sign: int, string: int) -> None:
        """A capital starts a field."""
        if ord("A") <= sign <= ord("K"):
            self.put(utt, ord("/"))
            self.put(utt, sign)
            sign = ord(":")
        self.put(utt, sign)
        if string >= 0:
            self.put_string(utt, string)

    def put_count(self, utt: Tables, sign: int, count: int, most: int) -> None:
        self.put_symbol(utt, sign, 0 if count == NONE else codes.UNSET)
        if count != NONE:
            self.put_number(utt, max(min(count, most), -most), 0)

    def put_mora(self, utt: Tables, step: int, place: int, rest: int) -> None:
        self.put_count(utt, ord("A"), step, PHRASES)
        self.put_count(utt, ord("+"), place, PHRASES)
        self.put_count(utt, ord("+"), rest, PHRASES)

    def put_words(self, utt: Tables, before: int, word: int, after: int) -> None:
        self.put_word(utt, before, ord("B"), ord("-"), ord("_"))
        self.put_word(utt, word, ord("C"), ord("_"), ord("+"))
        self.put_word(utt, after, ord("D"), ord("+"), ord("_"))

    def put_word(self, utt: Tables, word: int, field: int, second: int, third: int) -> None:
        for trait in range(TRAITS):
            column = self.traits[TRAITS * trait]
            cell = utt.word.cells[column * utt.word.capacity + word] if word >= 0 and column >= 0 else codes.UNSET
            is_listed = 0 <= cell < self.traits[TRAITS * trait + 2]
            string = self.classes[self.traits[TRAITS * trait + 1] + cell] if is_listed else 0
            self.put_symbol(utt, field if trait == 0 else second if trait == 1 else third, string)

    def put_phrase(self, utt: Tables, phrase: int, field: int, third: int) -> bool:
        """Writes what E, F and G have in common, and tells whether there is such a phrase."""
        exists = 0 <= phrase < utt.query.rows - 1
        self.put_count(utt, field, utt.query.low[phrase + 1] - utt.query.low[phrase] if exists else NONE, PHRASES)
        self.put_count(utt, ord("_"), utt.query.high[phrase] if exists else NONE, PHRASES)
        self.put_count(utt, third, utt.query.row[phrase] if exists else NONE, 1)
        self.put_count(utt, ord("_"), NONE, 0)
        return exists

    def put_phrases(self, utt: Tables, before: int, phrase: int, after: int, breath: int) -> None:
        """E and G end in 1 if no pause parts them from this phrase."""
        first = utt.node.last[breath]
        end = utt.node.last[breath + 1]
        inside = phrase >= 0
        exists = self.put_phrase(utt, before, ord("E"), ord("!"))
        self.put_count(utt, ord("-"), before >= first if exists and inside else NONE, 1)
        self.put_phrase(utt, phrase, ord("F"), ord("#"))
        self.put_count(utt, ord("@"), phrase - first + 1 if inside else NONE, PHRASES)
        self.put_count(utt, ord("_"), end - phrase if inside else NONE, PHRASES)
        self.put_count(utt, ord("|"), utt.query.low[phrase] - utt.query.low[first] + 1 if inside else NONE, MORAE)
        self.put_count(utt, ord("_"), utt.query.low[end] - utt.query.low[phrase] if inside else NONE, MORAE)
        exists = self.put_phrase(utt, after, ord("G"), ord("%"))
        self.put_count(utt, ord("_"), after < end if exists and inside else NONE, 1)

    def put_breath(self, utt: Tables, breath: int, field: int, second: int) -> None:
        exists = 0 <= breath < utt.node.rows - 1
        first = utt.node.last[breath] if exists else 0
        end = utt.node.last[breath + 1] if exists else 0
        self.put_count(utt, field, end - first if exists else NONE, PHRASES)
        self.put_count(utt, second, utt.query.low[end] - utt.query.low[first] if exists else NONE, MORAE)

    def put_breaths(self, utt: Tables, before: int, breath: int, after: int) -> None:
        breaths = utt.node.rows - 1
        phrases = utt.query.rows - 1
        inside = breath >= 0
        first = utt.node.last[breath] if inside else 0
        self.put_breath(utt, before, ord("H"), ord("_"))
        self.put_breath(utt, breath, ord("I"), ord("-"))
        self.put_count(utt, ord("@"), breath + 1 if inside else NONE, BREATHS)
        self.put_count(utt, ord("+"), breaths - breath if inside else NONE, BREATHS)
        self.put_count(utt, ord("&"), first + 1 if inside else NONE, PHRASES)
        self.put_count(utt, ord("-"), phrases - first if inside else NONE, PHRASES)
        self.put_count(utt, ord("|"), utt.query.low[first] + 1 if inside else NONE, ALL_MORAE)
        self.put_count(utt, ord("+"), utt.query.low[phrases] - utt.query.low[first] if inside else NONE, ALL_MORAE)
        self.put_breath(utt, after, ord("J"), ord("_"))
        self.put_count(utt, ord("K"), breaths, BREATHS)
        self.put_count(utt, ord("+"), phrases, PHRASES)
        self.put_count(utt, ord("-"), utt.query.low[phrases], ALL_MORAE)
