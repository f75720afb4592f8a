"""Places prosodic breaks: a classifier scores each word boundary, and dynamic programming weighs the lengths."""

import math
from array import array

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.chooser import Chooser
from frontend.kernels.junctures import Junctures
from frontend.kernels.tables import Kernel, Tables

LEVELS = 3
SOFT_RANGE = 8 * codes.NAT


class Phraser(Chooser):
    """`lengths` has a row for each level: the score of a unit of each length, the last entry standing for longer.

    `longest` has each level's limit in syllables, and `thresholds` the odds that a break at that level must beat.
    `caution` is added to those where a break is unwelcome, and `eagerness` taken off in a clause with no closing mark.
    A `sifter` marks in `word.state` the boundaries that matter. Then only their clauses are phrased, to level 2.
    """

    def __init__(
        self, junctures: Junctures, lengths: Ints, longest: Ints, thresholds: Ints, caution: Ints, eagerness: Ints
    ) -> None:
        self.sifter: Kernel | None = None
        self.eagerness = eagerness
        self.junctures = junctures
        self.caution = caution
        self.lengths = lengths
        self.span = len(lengths) // LEVELS
        self.longest = longest
        self.thresholds = thresholds
        self.soft = array(
            "i", [round(codes.NAT * math.log1p(math.exp(-float(gap) / codes.NAT))) for gap in range(SOFT_RANGE)]
        )

    def ask(self, utt: Tables) -> None:
        for word in range(utt.word.rows):
            utt.word.state[word] = 1
            if utt.word.break_[word] < 0 <= utt.word.best[word]:  # its own language's pipeline has phrased it
                utt.word.break_[word] = max(utt.word.best[word], utt.word.floor[word])
        if self.sifter is not None:
            self.sifter.apply(utt)
            self.widen(utt)
        self.junctures.describe(utt)
        utt.node.resize(utt.word.rows * LEVELS)
        for word in range(utt.word.rows):
            floor = utt.word.floor[word]
            high = utt.word.high[word]
            if utt.word.state[word] and utt.word.break_[word] < 0 and 0 <= floor < high:
                self.pose(utt, word, (2 << high) - (1 << floor))

    def given(self, utt: Tables, word: int) -> int:
        return utt.word.floor[word] if utt.word.break_[word] < 0 else utt.word.break_[word]

    def widen(self, utt: Tables) -> None:
        """Spreads the sifter's marks over the boundaries inside their clauses."""
        first = matters = 0
        for word in range(utt.word.rows):
            if self.given(utt, word) > 1 or utt.word.floor[word] == codes.SENTENCE_BREAK:
                for inner in range(first, word if matters else 0):
                    utt.word.state[inner] = 1
                utt.word.state[word] = matters = 0
                first = word + 1
            matters |= utt.word.state[word]

    def add_logs(self, first: int, second: int) -> int:
        gap = abs(first - second)
        return max(first, second) + (self.soft[gap] if gap < SOFT_RANGE else 0)

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        """Keeps, for each level, the log odds of a break at least that strong."""
        word = utt.query.row[query]
        floor = utt.word.floor[word]
        high = utt.word.high[word]
        at = word * LEVELS - 1
        odds = utt.score.value[scores + high]
        for level in range(high, floor, -1):
            utt.node.score[at + level] = odds
            if level > floor + 1:
                odds = self.add_logs(odds, utt.score.value[scores + level - 1])
        odds = utt.score.value[scores + floor]
        bare = utt.word.end[word] == 0
        unwelcome = self.junctures.unwelcome(utt, word)
        for level in range(floor + 1, high + 1):
            threshold = self.thresholds[level - 1] - bare * self.eagerness[level - 1]
            threshold += (level >= unwelcome) * self.caution[level - 1]
            utt.node.score[at + level] = utt.node.score[at + level] - odds - threshold
            if level < high:
                odds = self.add_logs(odds, utt.score.value[scores + level])

    def finish(self, utt: Tables) -> None:
        # While levels are decided from the bottom up, `state` holds the level that a boundary has reached.
        for word in range(utt.word.rows):
            given = self.given(utt, word)
            if utt.word.state[word] == 0:
                utt.word.break_[word] = given
            utt.word.state[word] = given
        for level in range(1, LEVELS + (self.sifter is None) if utt.query.rows else 0):
            first = 0
            undecided = False
            for word in range(utt.word.rows):
                if utt.word.state[word] >= level or utt.word.floor[word] == codes.SENTENCE_BREAK:
                    if undecided:
                        self.divide(utt, level, first, word)
                    first = word + 1
                    undecided = False
                else:
                    undecided |= utt.word.break_[word] < 0
        for word in range(utt.word.rows):
            utt.word.break_[word] = utt.word.state[word]

    def divide(self, utt: Tables, level: int, first: int, last: int) -> None:
        """Chooses the best breaks of this level between two that are fixed. An edge row is a candidate."""
        utt.edge.resize(last - first + 2)
        utt.edge.end[0] = utt.edge.best[0] = 0
        lengths = (level - 1) * self.span
        longest = self.longest[level - 1]
        count = 1
        size = 0
        for word in range(first, last + 1):
            size += utt.word.size[word]
            if word == last or (
                utt.word.state[word] == level - 1 and utt.word.break_[word] < 0 and utt.word.high[word] >= level
            ):
                before = back = count - 1
                top = codes.IMPOSSIBLE * 4
                while before >= 0 and (before == count - 1 or size - utt.edge.end[before] <= longest):
                    total = (
                        utt.edge.best[before] + self.lengths[lengths + min(size - utt.edge.end[before], self.span - 1)]
                    )
                    if total > top:
                        top = total
                        back = before
                    before -= 1
                utt.edge.best[count] = top + (utt.node.score[word * LEVELS + level - 1] if word < last else 0)
                utt.edge.back[count] = back
                utt.edge.end[count] = size
                utt.edge.entry[count] = word
                count += 1
        chosen = utt.edge.back[count - 1]
        while chosen > 0:
            utt.word.state[utt.edge.entry[chosen]] = level
            chosen = utt.edge.back[chosen]


class BreakOdds(Chooser):
    """Leaves a two-way classifier's log odds for each word in the node tier, for a stage that decodes them itself."""

    def ask(self, utt: Tables) -> None:
        utt.node.resize(utt.word.rows)
        for word in range(utt.word.rows):
            self.pose(utt, word, 3)

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        utt.node.score[utt.query.row[query]] = utt.score.value[scores + 1] - utt.score.value[scores]
