"""A deterministic acceptor laid out as a double array: one step is one memory access."""

from typing import Any

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints, Shorts
from frontend.kernels.tables import Kernel, Tables
from frontend.kernels.tier import Tier

WALKS = 512  # that go on side by side


class Automaton:
    """A cell holds an arc's symbol, its target's base and its target's value. Base 0 has no arcs."""

    def __init__(self, symbols: Shorts, cells: Ints, root: int) -> None:
        self.symbols = symbols
        self.known = len(symbols)
        self.cells = cells
        self.root = root

    def symbol(self, code: int) -> int:
        return self.symbols[code] if code < self.known else 0

    def step(self, base: int, code: int) -> int:
        symbol = self.symbol(code)
        cell = 3 * (base + symbol)
        return cell if symbol != 0 and self.cells[cell] == symbol else codes.UNSET

    def find(self, tier: Tier, first: int, end: int) -> int:
        """The value of the characters in these rows, if they are accepted."""
        base = self.root
        value = codes.UNSET
        for row in range(first, end):
            cell = self.step(base, tier.char[row])
            if cell < 0:
                return codes.UNSET
            base = self.cells[cell + 1]
            value = self.cells[cell + 2]
        return value


def open_automaton(arrays: Any, name: str) -> Automaton:
    """From a model, or the arrays that training is making for one."""
    return Automaton(arrays[f"{name}.symbols"], arrays[f"{name}.cells"], arrays[f"{name}.root"][0])


class Matcher(Kernel):
    """Finds every lexicon word in the text, and tells each character of the words around it.

    Walks from many characters take each step together, without a branch on the text, so their cache misses overlap.
    A walk is a node row: `last` is its first character, and `best` its base. The words found are edge rows.
    """

    def __init__(self, automaton: Automaton) -> None:
        self.automaton = automaton

    def apply(self, utt: Tables) -> None:
        for row in range(utt.char.rows):
            utt.char.match[row] = utt.char.size[row] = 0
            utt.char.starts[row] = utt.char.ends[row] = utt.char.inside[row] = 0
            echo = 0
            for distance in range(2, 0, -1):
                if row >= distance and utt.char.char[row - distance] == utt.char.char[row]:
                    echo = distance if utt.char.sentence[row - distance] == utt.char.sentence[row] else echo
            utt.char.echo[row] = echo
        utt.match.resize(0)
        first = 0
        while first < utt.char.rows:
            end = min(first + WALKS, utt.char.rows)
            utt.edge.resize(0)
            utt.node.resize(end - first)
            for row in range(first, end):
                utt.node.last[row - first] = row
                utt.node.best[row - first] = self.automaton.root
            length = 0
            while utt.node.rows > 0:
                length += 1
                found = utt.edge.rows
                self.advance(utt, length)
                self.note(utt, found, length)
            self.list_in_order(utt, first, end)
            first = end

    def advance(self, utt: Tables, length: int) -> None:
        """Takes every walk to this length, and keeps those that can go on."""
        walks = utt.node.rows
        for walk in range(walks):
            symbol = self.automaton.symbol(utt.char.char[utt.node.last[walk] + length - 1])
            utt.node.char[walk] = symbol
            hardware.prefetch(self.automaton.cells, 3 * (utt.node.best[walk] + symbol))
        found = utt.edge.rows
        utt.edge.resize(found + walks)
        last = utt.char.rows - 1
        kept = 0
        for walk in range(walks):
            first = utt.node.last[walk]
            symbol = utt.node.char[walk]
            cell = 3 * (utt.node.best[walk] + symbol)
            taken = (self.automaton.cells[cell] == symbol) & (symbol != 0)
            base = self.automaton.cells[cell + 1]
            value = self.automaton.cells[cell + 2]
            utt.edge.first[found] = first
            utt.edge.end[found] = first + length
            utt.edge.entry[found] = value
            found += taken & (value >= 0)
            row = min(first + length, last)
            joined = (utt.char.sentence[row] == utt.char.sentence[first]) & (utt.char.gap[row] != codes.GAP_SPACE)
            utt.node.last[kept] = first
            utt.node.best[kept] = base
            kept += taken & (base != 0) & (first + length <= last) & joined
        utt.edge.rows = found
        utt.node.rows = kept

    def note(self, utt: Tables, found: int, length: int) -> None:
        """Tells the characters of the words from this edge on. For now `char.match` counts those that start there."""
        for edge in range(found, utt.edge.rows):
            first = utt.edge.first[edge]
            utt.char.match[first] = utt.char.match[first] + 1
        for edge in range(found, utt.edge.rows if length > 1 else 0):
            first = utt.edge.first[edge]
            last = first + length - 1
            grade = utt.edge.entry[edge] & ((1 << codes.GRADE_BITS) - 1)
            rank = (grade > 0) * ((min(length, 5) << codes.GRADE_BITS) | grade)
            utt.char.starts[first] = rank + (grade == 0) * utt.char.starts[first]
            utt.char.ends[last] = max(utt.char.ends[last], rank)
            for row in range(first + 1, last):
                utt.char.inside[row] = max(utt.char.inside[row], rank)
            for row in range(first, last + 1):
                utt.char.size[row] = max(utt.char.size[row], length)

    def list_in_order(self, utt: Tables, first: int, end: int) -> None:
        """Adds the words to the match tier, by their first character and then their length."""
        utt.node.resize(end - first)
        match = utt.match.rows
        for row in range(first, end):
            count = utt.char.match[row]
            utt.char.match[row] = utt.node.last[row - first] = match
            match += count
        utt.match.resize(match)
        for edge in range(utt.edge.rows):
            row = utt.edge.first[edge]
            match = utt.node.last[row - first]
            utt.node.last[row - first] = match + 1
            utt.match.first[match] = row
            utt.match.end[match] = utt.edge.end[edge]
            utt.match.entry[match] = utt.edge.entry[edge] >> codes.GRADE_BITS


def lay_out(offsets: Ints, symbols: Ints, order: Ints, taken: Shorts, bases: Ints) -> bool:
    """Gives each state in `order` a base at which its arcs' cells are free. False if `taken` is too short.

    In `taken`, bit 0 marks a cell in use and bit 1 a base in use.
    """
    room = len(taken) - (1 << 15)
    # States with many arcs fit only where the array is still sparse, so each size keeps its own starting point.
    few = many = 1
    for index in range(len(order)):
        state = order[index]
        first = offsets[state]
        end = offsets[state + 1]
        base = few if end - first == 1 else many
        tries = 0
        while True:
            if base >= room:
                return False
            arc = first
            if not taken[base] & 2:
                while arc < end and not taken[base + symbols[arc]] & 1:
                    arc += 1
            if arc == end:
                break
            base += 1
            tries += 1
        taken[base] |= 2
        for arc in range(first, end):
            taken[base + symbols[arc]] |= 1
        bases[state] = base
        if end - first == 1:
            few += tries >> 6
        else:
            many += tries >> 9
    return True
