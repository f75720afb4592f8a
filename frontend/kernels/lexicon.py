"""The compiled lexicon: for each word its parts of speech with their costs, its readings and its parts."""

from frontend.kernels import codes, hardware
from frontend.kernels.automaton import Automaton
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Tables
from frontend.kernels.tier import Tier

AHEAD = 6  # rows


class Lexicon:
    """Entries are numbered by falling frequency, so common words share cache lines. See RECORD in codes.py."""

    def __init__(self, automaton: Automaton, records: Ints, analyses: Ints, readings: Ints) -> None:
        self.automaton = automaton
        self.records = records
        self.analyses = analyses
        self.readings = readings

    def find(self, tier: Tier, first: int, end: int) -> int:
        return self.automaton.find(tier, first, end) >> codes.GRADE_BITS

    def matched(self, utt: Tables, first: int, end: int) -> int:
        """`find`, for characters of one sentence with no space among them. The match tier is likelier to be cached."""
        match = utt.char.match[first]
        while match < utt.match.rows and utt.match.first[match] == first:
            if utt.match.end[match] == end:
                return utt.match.entry[match]
            match += 1
        return codes.UNSET

    def find_pair(self, first: int, second: int) -> int:
        cell = self.automaton.step(self.automaton.root, first)
        if cell >= 0:
            cell = self.automaton.step(self.automaton.cells[cell + 1], second)
        return self.automaton.cells[cell + 2] >> codes.GRADE_BITS if cell >= 0 else codes.UNSET

    def expect(self, tier: Tier, row: int, field: int) -> None:
        """For a loop over a tier's entries: prefetches a later record, and a nearer one's analyses or readings."""
        last = tier.rows - 1
        hardware.prefetch(self.records, max(tier.entry[min(row + 2 * AHEAD, last)], 0) * codes.RECORD)
        at = max(self.records[max(tier.entry[min(row + AHEAD, last)], 0) * codes.RECORD + field], 0)
        if field == codes.RECORD_ANALYSES:
            hardware.prefetch(self.analyses, at)
        else:
            hardware.prefetch(self.readings, at)

    def parts_of_speech(self, entry: int) -> int:
        """The entry's parts of speech, as bits."""
        bits = 0
        one = 1
        record = entry * codes.RECORD
        for analysis in range(self.records[record], self.records[record + codes.RECORD]):
            bits |= one << (self.analyses[analysis] & codes.POS_MASK)
        return bits
