"""Reads a word that the dictionary lacks from words that it has: with affixes, or as a compound."""

from frontend.kernels import codes, keys
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Tables
from frontend.lang.en.kernels.dictionary import Dictionary
from frontend.lang.en.kernels.syllabifier import Syllabifier

# An affix's cells. SPELLING, RESTORED and those from SOUNDS on are places in `strings`, where each ends at UNSET.
KIND, LENGTH, SPELLING, RESTORED, SHORTEST, SOUNDS = range(6)
AFFIX = SOUNDS + 6  # it has its sounds after each of six classes of phone
# A clitic follows any word. A doubling suffix follows a consonant that has been written twice for it.
KINDS = ("clitic", "suffix", "doubling", "prefix")
CLITIC, SUFFIX, DOUBLING, PREFIX = range(4)
DEEPEST = 3  # affixes on one word
SHORTEST_PART = 3
RARE_PART = 5  # in letters: a shorter part of a compound must be frequent
FREQUENT = 4


class Morphology:
    """A word's letters are `node.char`, and its phones are added to the output tier. `classes` is by phone."""

    def __init__(
        self, dictionary: Dictionary, sounds: Syllabifier, affixes: Ints, strings: Ints, classes: Ints
    ) -> None:
        self.dictionary = dictionary
        self.sounds = sounds
        self.affixes = affixes
        self.count = len(affixes) // AFFIX
        self.strings = strings
        self.classes = classes

    def add_phone(self, utt: Tables, phone: int) -> None:
        row = utt.output.add()
        utt.output.code[row] = phone

    def add_entry(self, utt: Tables, entry: int) -> None:
        place = 0
        while self.dictionary.phone(entry, place) >= 0:
            self.add_phone(utt, self.dictionary.phone(entry, place))
            place += 1

    def add_affix(self, utt: Tables, affix: int, after: int) -> None:
        """`after` is the phone before it, or UNSET."""
        at = self.affixes[affix + SOUNDS + (self.classes[after] if after >= 0 else 0)]
        while self.strings[at] >= 0:
            self.add_phone(utt, self.strings[at])
            at += 1

    def lower_stress(self, utt: Tables, first: int, end: int) -> None:
        for row in range(first, end):
            if self.sounds.stress(utt.output.code[row]) == 1:
                utt.output.code[row] = utt.output.code[row] + 1

    def matches(self, utt: Tables, affix: int, at: int) -> bool:
        spelling = self.affixes[affix + SPELLING]
        for place in range(self.affixes[affix + LENGTH]):
            if utt.node.char[at + place] != self.strings[spelling + place]:
                return False
        return True

    def find_clitic(self, utt: Tables, end: int) -> int:
        """The clitic that these letters end with, or UNSET."""
        for number in range(self.count):
            affix = number * AFFIX
            length = self.affixes[affix + LENGTH]
            if self.affixes[affix + KIND] == CLITIC and length <= end and self.matches(utt, affix, end - length):
                return affix
        return codes.UNSET

    def length(self, affix: int) -> int:
        return self.affixes[affix + LENGTH]

    def find(self, utt: Tables, first: int, end: int, restored: int) -> int:
        """The entry of these letters and the string `restored`, if it can be a part of a longer word."""
        key = 0
        for row in range(first, end):
            key = keys.extend(key, utt.node.char[row])
        while self.strings[restored] >= 0:
            key = keys.extend(key, self.strings[restored])
            restored += 1
        entry = self.dictionary.words.get(key)
        return entry if self.dictionary.is_common(entry) else codes.UNSET

    def derive(self, utt: Tables, end: int) -> bool:
        """The analysis with the fewest affixes wins, and of those the first in the table."""
        for depth in range(1, DEEPEST + 1):
            if self.analyse(utt, 0, end, 0, depth):
                return True
        return False

    def analyse(self, utt: Tables, first: int, end: int, restored: int, depth: int) -> bool:
        """Whether the letters are a word with exactly `depth` affixes or joins. If not, no phones are added."""
        if depth == 0:
            entry = self.find(utt, first, end, restored)
            if entry >= 0:
                self.add_entry(utt, entry)
            return entry >= 0
        for number in range(self.count):
            affix = number * AFFIX
            if end - first - self.affixes[affix + LENGTH] >= self.affixes[affix + SHORTEST]:
                if self.affixes[affix + KIND] == PREFIX:
                    if self.matches(utt, affix, first) and self.take_prefix(utt, affix, first, end, restored, depth):
                        return True
                elif restored == 0 and self.take_suffix(utt, affix, first, end, depth):
                    return True
        return depth == 1 and self.join(utt, first, end, restored)

    def take_prefix(self, utt: Tables, affix: int, first: int, end: int, restored: int, depth: int) -> bool:
        start = utt.output.rows
        self.add_affix(utt, affix, codes.UNSET)
        if self.analyse(utt, first + self.affixes[affix + LENGTH], end, restored, depth - 1):
            return True
        utt.output.resize(start)
        return False

    def take_suffix(self, utt: Tables, affix: int, first: int, end: int, depth: int) -> bool:
        end -= self.affixes[affix + LENGTH]
        if self.affixes[affix + KIND] == CLITIC or not self.matches(utt, affix, end):
            return False
        if utt.node.char[end] == ord("s") and utt.node.char[end - 1] == ord("s"):
            return False  # hostess is not a plural
        if self.affixes[affix + KIND] == DOUBLING:
            end -= 1
            if utt.node.char[end] != utt.node.char[end - 1]:
                return False
        if not self.analyse(utt, first, end, self.affixes[affix + RESTORED], depth - 1):
            return False
        last = utt.output.code[utt.output.rows - 1]
        # A stem that ends with the first sound of its suffix has it once: cool, coolly.
        if self.strings[self.affixes[affix + SOUNDS]] == last and utt.node.char[end] == ord("l"):
            utt.output.resize(utt.output.rows - 1)
        self.add_affix(utt, affix, last)
        return True

    def join(self, utt: Tables, first: int, end: int, restored: int) -> bool:
        """Of the ways to cut a compound in two, takes the one whose rarer part is the commonest."""
        top = head = tail = codes.UNSET
        for cut in range(first + SHORTEST_PART, end - SHORTEST_PART + 1):
            left = self.find(utt, first, cut, 0)
            right = self.find(utt, cut, end, restored) if self.dictionary.can_join(left) else codes.UNSET
            if self.dictionary.can_join(right):
                score = min(self.weight(left, cut - first), self.weight(right, end - cut))
                # An s at the join more often starts the second word than ends the first: home stake.
                score -= FREQUENT * (utt.node.char[cut - 1] == ord("s") and utt.node.char[cut - 2] != ord("s"))
                if score > top:
                    top = score
                    head = left
                    tail = right
        if top >= 0:
            self.add_entry(utt, head)
            start = utt.output.rows
            self.add_entry(utt, tail)
            self.lower_stress(utt, start, utt.output.rows)
        return top >= 0

    def weight(self, entry: int, length: int) -> int:
        """Below 0 for a part that is likely to be there by chance, as a short rare word is."""
        return self.dictionary.frequency(entry) - FREQUENT * (RARE_PART - min(length, RARE_PART))
