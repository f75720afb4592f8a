"""Remembers how a format spells each unit that kernels/units.py lists, and joins those spellings into its text."""

from collections.abc import Callable, Sequence
from threading import Lock

from frontend.kernels import codes, hardware
from frontend.kernels.tables import Tables
from frontend.kernels.tier import Tier, unset_ints
from frontend.kernels.writers import Writer

BUCKETS = 32_768
LONGEST_CHAIN = 24  # a unit that lies deeper is spelt again, so that no text can make the search slow
NEXT, SIZE, BOUNDS = range(3)


class Spellings(Writer):
    """`spell` takes a unit's string, and gives the number of its symbols and what it adds to each field of the text.

    The strings of `frame` go around the fields. A field does not start with its string of `separators`.
    A record is the next one of its bucket, the number of symbols, and the bounds of the unit's string and fields.
    """

    def __init__(
        self, spell: Callable[[str], tuple[int, Sequence[str]]], frame: Sequence[str], separators: Sequence[str]
    ) -> None:
        super().__init__([*frame, *separators])
        self.spell = spell
        self.fields = len(separators)
        self.buckets = unset_ints(BUCKETS)
        self.records = Tier(("code",), 1024)
        self.lock = Lock()

    def bucket(self, utt: Tables, first: int, end: int) -> int:
        """Of the unit that is written in these rows of the output tier."""
        digest = 0
        for row in range(first, end):
            digest = ((digest + utt.output.code[row]) * 1_540_483_477) & codes.HASH_MASK
        bucket = (digest >> 16) & (BUCKETS - 1)
        hardware.prefetch(self.buckets, bucket)
        return bucket

    def expect(self, bucket: int) -> None:
        for line in range(self.fields + 1):
            hardware.prefetch(self.records.cells, max(self.buckets[bucket], 0) + 16 * line)

    def find(self, utt: Tables, first: int, end: int, bucket: int) -> int:
        """The unit's record."""
        record = self.buckets[bucket]
        for _ in range(LONGEST_CHAIN):
            if record < 0:
                break
            if self.matches(utt, first, end, record):
                return record
            record = self.records.code[record + NEXT]
        return self.add(bucket, hardware.text(utt.output.cells, first, end))

    def matches(self, utt: Tables, first: int, end: int, record: int) -> bool:
        start = self.records.code[record + BOUNDS]
        if self.records.code[record + BOUNDS + 1] - start != end - first:
            return False
        differences = 0
        for row in range(first, end):
            differences |= self.records.code[start + row - first] ^ utt.output.code[row]
        return differences == 0

    def add(self, bucket: int, key: str) -> int:
        size, fields = self.spell(key)
        with self.lock:
            record = self.records.rows
            self.records.resize(record + BOUNDS + self.fields + 2)
            self.records.code[record + NEXT] = self.buckets[bucket]
            self.records.code[record + SIZE] = size
            self.records.code[record + BOUNDS] = self.records.rows
            self.store(record + BOUNDS + 1, key)
            for field in range(self.fields):
                self.store(record + BOUNDS + 2 + field, fields[field])
            self.buckets[bucket] = record
        return record

    def store(self, bound: int, text: str) -> None:
        row = self.records.rows
        self.records.resize(row + len(text) + codes.LANE)  # whole lanes are read
        for character in text:
            self.records.code[row] = ord(character)
            row += 1
        self.records.rows = self.records.code[bound] = row

    def size(self, record: int) -> int:
        return self.records.code[record + SIZE]

    def key(self, record: int) -> str:
        bound = record + BOUNDS
        return hardware.text(self.records.cells, self.records.code[bound], self.records.code[bound + 1])

    def put_fields(self, utt: Tables, field: int, first: int, end: int) -> None:
        """One field of the records that these rows of the edge tier have as `pos`."""
        start = row = utt.output.rows
        separator = self.fields + 1 + field
        for unit in range(first, end):
            bound = utt.edge.pos[unit] + BOUNDS + field + 1
            at = self.records.code[bound]
            stop = self.records.code[bound + 1]
            if row == start:
                for place in range(self.strings.starts[separator], self.strings.starts[separator + 1]):
                    at += at < stop and self.records.code[at] == self.strings.points[place]
            if row + stop - at + codes.LANE > utt.output.capacity:
                utt.output.grow(row + stop - at + codes.LANE)
            hardware.copy_lanes(utt.output.cells, row, self.records.cells, at, stop - at)
            row += stop - at
        utt.output.rows = row

    def sorted_fields(self, utt: Tables, first: int, end: int) -> list[str]:
        """The different first fields of these rows' records."""
        fields = set()
        for unit in range(first, end):
            bound = utt.edge.pos[unit] + BOUNDS + 1
            if self.records.code[bound] < self.records.code[bound + 1]:
                fields.add(hardware.text(self.records.cells, self.records.code[bound], self.records.code[bound + 1]))
        return sorted(fields)
