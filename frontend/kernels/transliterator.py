"""Writes a word in other symbols, by the cheapest path through an n-gram model over pairs of letters and outputs."""

from typing import Any

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints, Shorts
from frontend.kernels.tables import Tables
from frontend.kernels.tier import Tier, unset_ints

ARRAYS = ("letters", "ranges", "pairs", "outputs", "states", "arcs")
COST_BITS = 16
COST_MASK = (1 << COST_BITS) - 1
RARE_STATES = 4  # of a path's longest contexts, those that are seldom in the cache
PEAK_COST = 8 * codes.NAT  # for a word with no peak, and for each peak after the first


class Transliterator:
    """A weighted transducer that reads a word from its end, where suffixes say the most about stress.

    `letters` numbers the characters from 1, and letter n has the pairs from `ranges[n]` to `ranges[n + 1]`. Pair 0
    is the word's edge. A pair is (where its output starts in `outputs`, how many peaks that has). A peak is a
    symbol that a word should have just one of, such as a vowel with the main stress.

    A state is (its first arc, the state to back off to, the cost of that), and state 0 has every pair. An arc is
    ((pair << COST_BITS) | cost, target), in order of pairs.
    """

    def __init__(self, letters: Shorts, ranges: Ints, pairs: Ints, outputs: Shorts, states: Ints, arcs: Ints) -> None:
        self.letters = letters
        self.known = len(letters)
        self.ranges = ranges
        self.pairs = pairs
        self.count = len(pairs) // 2
        self.outputs = outputs
        self.states = states
        self.arcs = arcs
        self.alphabet = len(ranges) - 1
        self.indexed = min(self.count, len(states) // 3 - 1)
        self.index = unset_ints(2 * self.indexed * self.alphabet)
        for state in range(self.indexed):
            self.add_to_index(state)

    def add_to_index(self, state: int) -> None:
        """The first states have the most arcs, so each letter's first arc and least cost are noted for them."""
        arc = self.states[3 * state]
        for letter in range(self.alphabet):
            at = 2 * (letter * self.indexed + state)
            self.index[at], self.index[at + 1] = arc, COST_MASK
            while arc < self.states[3 * state + 3] and self.arcs[2 * arc] >> COST_BITS < self.ranges[letter + 1]:
                self.index[at + 1] = min(self.index[at + 1], self.arcs[2 * arc] & COST_MASK)
                arc += 1

    def limit(self, width: int, beam: int) -> None:
        """After each letter, the search keeps at most `width` paths, none more than `beam` behind the best."""
        self.width = width
        self.beam = beam

    def transliterate(self, utt: Tables, tier: Tier, first: int, end: int) -> None:
        """Adds to the output tier the symbols for the `char` of these rows. Characters that it lacks are passed over.

        A row of the edge tier is a path: its state `pos`, its cost `best`, its latest pair `entry`, its peaks `group`.
        """
        utt.feature.resize(self.count)
        for pair in range(self.count):
            utt.feature.value[pair] = codes.UNSET
        utt.edge.resize(1)
        utt.edge.pos[0] = self.arcs[1]
        utt.edge.best[0] = utt.edge.group[0] = 0
        frontier = 0
        for row in range(end - 1, first - 1, -1):
            code = tier.char[row]
            if code < self.known and self.letters[code] > 0:
                frontier = self.advance(utt, frontier, self.letters[code])
        path = self.advance(utt, frontier, 0)
        while path > 0:
            pair = utt.edge.entry[path]
            for at in range(self.pairs[2 * pair], self.pairs[2 * pair + 2]):
                row = utt.output.add()
                utt.output.code[row] = self.outputs[at]
            path = utt.edge.back[path]

    def advance(self, utt: Tables, frontier: int, letter: int) -> int:
        """Extends the paths from row `frontier` on by a letter, and gives the first new row. The best come first."""
        new = utt.edge.rows
        low, high = self.ranges[letter], self.ranges[letter + 1]
        bound = -codes.IMPOSSIBLE
        self.expect(utt, frontier, letter)
        for path in range(frontier, new):
            state = utt.edge.pos[path]
            cost = utt.edge.best[path]
            while state >= 0 and cost < bound:
                stop = self.states[3 * state + 3]
                if state < self.indexed:
                    at = 2 * (letter * self.indexed + state)
                    arc = self.index[at] if cost + self.index[at + 1] < bound else stop
                else:
                    arc = self.first_arc(self.states[3 * state], stop, low)
                while arc < stop and self.arcs[2 * arc] >> COST_BITS < high:
                    pair = self.arcs[2 * arc] >> COST_BITS
                    total = cost + (self.arcs[2 * arc] & COST_MASK)
                    # A pair that a longer context has is not taken again from a shorter one.
                    if total < bound and utt.feature.value[pair] != path:
                        bound = min(bound, self.keep(utt, new, path, arc, total))
                    utt.feature.value[pair] = path
                    arc += 1
                cost += self.states[3 * state + 2]
                state = self.states[3 * state + 1]
        while utt.edge.best[utt.edge.rows - 1] > utt.edge.best[new] + self.beam:
            utt.edge.rows -= 1
        return new

    def expect(self, utt: Tables, frontier: int, letter: int) -> None:
        """Fetches the states that the paths back off through, side by side, so that their cache misses overlap."""
        for path in range(frontier, utt.edge.rows):
            utt.edge.value[path] = utt.edge.pos[path]
        for _ in range(RARE_STATES):
            for path in range(frontier, utt.edge.rows):
                state = utt.edge.value[path]
                first = self.states[3 * state]
                count = self.states[3 * state + 3] - first
                for eighth in range(1, 8, 2):
                    hardware.prefetch(self.arcs, 2 * first + (count * eighth >> 2))
                hardware.prefetch(self.index, 2 * (letter * self.indexed + min(state, self.indexed)))
                utt.edge.value[path] = max(self.states[3 * state + 1], 0)

    def first_arc(self, low: int, high: int, pair: int) -> int:
        """A binary search that does not branch on what it finds."""
        count = high - low
        while count > 1:
            half = count >> 1
            low += half * (self.arcs[2 * (low + half - 1)] >> COST_BITS < pair)
            count -= half
        return low + (self.arcs[2 * low] >> COST_BITS < pair)

    def keep(self, utt: Tables, new: int, path: int, arc: int, cost: int) -> int:
        """Puts a longer path in its place among the new ones, and gives the cost that the next must beat."""
        pair = self.arcs[2 * arc] >> COST_BITS
        target = self.arcs[2 * arc + 1]
        peaks = utt.edge.group[path] + self.pairs[2 * pair + 1]
        if peaks > 1 or (pair == 0 and peaks == 0):
            cost += PEAK_COST
            peaks = 1
        row = new
        while row < utt.edge.rows and (utt.edge.pos[row] != target or utt.edge.group[row] != peaks):
            row += 1
        if row == utt.edge.rows and row - new < self.width:
            utt.edge.add()
            utt.edge.best[row] = cost + 1
        row = min(row, utt.edge.rows - 1)
        if cost < utt.edge.best[row]:
            while row > new and utt.edge.best[row - 1] > cost:
                self.place(utt, row, utt.edge.back[row - 1], utt.edge.entry[row - 1], utt.edge.pos[row - 1])
                utt.edge.best[row] = utt.edge.best[row - 1]
                utt.edge.group[row] = utt.edge.group[row - 1]
                row -= 1
            self.place(utt, row, path, pair, target)
            hardware.prefetch(self.states, 3 * target)
            utt.edge.best[row] = cost
            utt.edge.group[row] = peaks
        bound = utt.edge.best[new] + self.beam * (pair > 0)  # at the word's edge, only the best path counts
        return min(bound, utt.edge.best[utt.edge.rows - 1]) if utt.edge.rows - new == self.width else bound

    def place(self, utt: Tables, row: int, back: int, pair: int, state: int) -> None:
        utt.edge.back[row] = back
        utt.edge.entry[row] = pair
        utt.edge.pos[row] = state


def open_transliterator(arrays: Any, width: int = 12, beam: float = 7.0) -> Transliterator:
    """The search keeps `width` paths, and none that is more than `beam` nats behind the best."""
    transliterator = Transliterator(*[arrays[f"pairs.{name}"] for name in ARRAYS])
    transliterator.limit(max(width, 1), round(codes.NAT * min(max(beam, 0.1), 100)))
    return transliterator
