"""Word-formation patterns: the costs of words that the lexicon lacks."""

from array import array

from frontend.kernels import codes
from frontend.kernels.buffers import Ints, Shorts
from frontend.kernels.lexicon import Lexicon
from frontend.kernels.tables import Tables

BASE_SHARE = 2 * codes.NAT  # a word is likelier among those that can be a base than among all
LONG = 12  # words from this length on share one list of patterns


class Patterns:
    """A pattern is slots on the left, a middle, and slots on the right; see SHAPE in codes.py.

    A slot is a weighted set of characters, or, if negative, a copy of the character at place `-1 - slot`.
    The middle is a lexicon word, or any number of characters from one set.
    """

    def __init__(self, lexicon: Lexicon, shapes: Ints, slots: Ints, sets: Shorts, set_count: int) -> None:
        self.lexicon = lexicon
        self.shapes = shapes
        self.count = len(shapes) // codes.SHAPE
        self.slots = slots
        self.sets = sets
        self.set_count = set_count
        self.rims = array("i", [self.rim(pattern, side) for pattern in range(self.count) for side in range(2)] + [0])
        self.by_length = array("i", [pattern for length in range(LONG + 1) for pattern in self.allowing(length)])

    def allowing(self, length: int) -> list[int]:
        """The patterns that may have this length, and then UNSET up to a fixed width."""
        found = []
        for pattern in range(self.count):
            shortest = self.shapes[pattern * codes.SHAPE + codes.SHAPE_SHORTEST]
            if min(shortest, LONG) <= length <= self.shapes[pattern * codes.SHAPE + codes.SHAPE_LONGEST]:
                found.append(pattern)
        return found + [codes.UNSET] * (self.count + 1 - len(found))

    def rim(self, pattern: int, side: int) -> int:
        """The set that a word's first character (side 0) or last (side 1) must be in, or UNSET."""
        shape = pattern * codes.SHAPE
        left = self.shapes[shape + codes.SHAPE_LEFT]
        right = self.shapes[shape + codes.SHAPE_RIGHT]
        if right if side else left:
            return max(self.slots[self.shapes[shape + codes.SHAPE_SLOTS] + side * (left + right - 1)], codes.UNSET)
        has_middle = self.shapes[shape + codes.SHAPE_SHORTEST] > left + right
        return max(self.shapes[shape + codes.SHAPE_MIDDLE], codes.UNSET) if has_middle else codes.UNSET

    def shortlist(self, utt: Tables, first: int, end: int) -> None:
        """Leaves in the query tier the patterns that allow this length, and this first and last character."""
        utt.query.resize(self.count)
        opening = self.lexicon.automaton.symbol(utt.char.char[first]) * self.set_count
        closing = self.lexicon.automaton.symbol(utt.char.char[end - 1]) * self.set_count
        kept = 0
        at = min(end - first, LONG) * (self.count + 1)
        while self.by_length[at] >= 0:
            pattern = self.by_length[at]
            at += 1
            rim = self.rims[2 * pattern]
            fits = (rim < 0) | (self.sets[opening + max(rim, 0)] >= 0)
            rim = self.rims[2 * pattern + 1]
            fits &= (rim < 0) | (self.sets[closing + max(rim, 0)] >= 0)
            utt.query.row[kept] = pattern
            kept += fits
        utt.query.rows = kept

    def cost(self, utt: Tables, pattern: int, first: int, end: int) -> int:
        """The cost of these characters as a word of this pattern, or UNSET."""
        shape = pattern * codes.SHAPE
        if not self.shapes[shape + codes.SHAPE_SHORTEST] <= end - first <= self.shapes[shape + codes.SHAPE_LONGEST]:
            return codes.UNSET
        left = self.shapes[shape + codes.SHAPE_LEFT]
        right = self.shapes[shape + codes.SHAPE_RIGHT]
        total = self.shapes[shape + codes.SHAPE_COST]
        for place in range(left + right):
            row = first + place if place < left else end - left - right + place
            slot = self.slots[self.shapes[shape + codes.SHAPE_SLOTS] + place]
            if slot < 0:
                if utt.char.char[row] != utt.char.char[first - 1 - slot]:
                    return codes.UNSET
            else:
                cost = self.member(slot, utt.char.char[row])
                if cost < 0:
                    return codes.UNSET
                total += cost
        middle = self.shapes[shape + codes.SHAPE_MIDDLE]
        if middle == codes.MIDDLE_WORD:
            cost = self.base(utt, shape, first + left, end - right)
            return codes.UNSET if cost < 0 else total + cost
        for row in range(first + left, end - right):
            cost = self.member(middle, utt.char.char[row])
            if cost < 0:
                return codes.UNSET
            total += cost
        return total

    def member(self, which: int, code: int) -> int:
        return self.sets[self.lexicon.automaton.symbol(code) * self.set_count + which]

    def base(self, utt: Tables, shape: int, first: int, end: int) -> int:
        entry = self.lexicon.matched(utt, first, end)
        if entry < 0:
            return codes.UNSET
        allowed = self.shapes[shape + codes.SHAPE_BASE_HIGH]
        allowed = (allowed << codes.MASK_BITS) | self.shapes[shape + codes.SHAPE_BASE_LOW]
        record = entry * codes.RECORD
        for at in range(self.lexicon.records[record], self.lexicon.records[record + codes.RECORD]):
            if (allowed >> (self.lexicon.analyses[at] & codes.POS_MASK)) & 1:
                return max((self.lexicon.analyses[at] >> codes.POS_BITS) - BASE_SHARE, 0)
        return codes.UNSET
