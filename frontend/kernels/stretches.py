"""Cuts each text's units into parts that an engine can take, at the strongest breaks.

A unit's row in the edge tier gets its spelling's record as `pos`, and the symbols before it in its text as `next`.
"""

from collections.abc import Mapping, Sequence

from frontend.kernels import codes, hardware
from frontend.kernels.spellings import Spellings
from frontend.kernels.tables import Tables

INSIDE_WORD, AT_MARK = -1, -2  # places to cut that are worse than any gap
SHORTEST_SHARE = 0.25  # of the limit: a stronger break in a sentence is not worth a shorter part
NO_LIMIT = 2_000_000_000


class NoCut(Exception):
    """The limit is too low for a word or phrase."""


class Stretch:
    """The units of one part: its text's START, the rows between `row` and `end`, and an END."""

    spellings: Spellings
    utt: Tables
    passage: int
    row: int
    end: int
    opening: int
    closing: int

    def record(self, row: int) -> int:
        return self.opening if row == self.row else self.closing if row == self.end else self.utt.edge.pos[row]

    def symbols(self, spelt: Mapping[str, Sequence[str]]) -> list[str]:
        """`spelt` has those of each unit, by its string."""
        symbols: list[str] = []
        for row in range(self.row, self.end + 1):
            symbols.extend(spelt[self.spellings.key(self.record(row))])
        return symbols

    def spans(self) -> list[tuple[int, int]]:
        """Each symbol's offsets. Those of a unit that stands for no text lie where the text before has ended."""
        edge = self.utt.edge
        row = self.row + 1
        while row < self.end and edge.first[row] < 0:
            row += 1
        end = edge.first[row]
        spans = []
        for row in range(self.row, self.end + 1):
            start = end
            if self.row < row < self.end and edge.first[row] >= 0:
                start, end = edge.first[row], edge.end[row]
            span = (start, end)
            for _ in range(self.spellings.size(self.record(row))):
                spans.append(span)
        return spans

    def level(self) -> int:
        """The break after it."""
        return (ord(self.spellings.key(self.closing)[1]) - codes.UNIT_ZERO) & codes.GAP_LEVEL

    def text(self) -> str:
        """All fields, in their frame."""
        self.utt.output.rows = 0
        for field in range(self.spellings.fields):
            self.spellings.put_string(self.utt, field)
            self.put_field(field)
        self.spellings.put_string(self.utt, self.spellings.fields)
        return hardware.text(self.utt.output.cells, 0, self.utt.output.rows)

    def field(self, field: int) -> str:
        self.utt.output.rows = 0
        self.put_field(field)
        return hardware.text(self.utt.output.cells, 0, self.utt.output.rows)

    def sorted_fields(self) -> list[str]:
        """What the units between the START and the END add to the first field, in order and without repeats."""
        return self.spellings.sorted_fields(self.utt, self.row + 1, self.end)

    def put_field(self, field: int) -> None:
        """For as long as it takes, the rows on either side stand for the START and the END."""
        before, after = self.utt.edge.pos[self.row], self.utt.edge.pos[self.end]
        self.utt.edge.pos[self.row], self.utt.edge.pos[self.end] = self.opening, self.closing
        self.spellings.put_fields(self.utt, field, self.row, self.end + 1)
        self.utt.edge.pos[self.row], self.utt.edge.pos[self.end] = before, after


class Divider:
    """No part has over `limit` symbols, and no cut is at a break below `weakest`.

    A part with nothing to say is left out. With `says_unread`, a word that has no reading is something.
    """

    def __init__(
        self, spellings: Spellings, limit: int | None, weakest: int | None, by_sentence: bool, says_unread: bool
    ) -> None:
        self.spellings = spellings
        self.limit = NO_LIMIT if limit is None or limit > NO_LIMIT else limit
        self.weakest = AT_MARK if weakest is None else weakest
        self.by_sentence = by_sentence
        self.says_unread = says_unread

    def divide(self, utt: Tables) -> list[list[Stretch]]:
        """The parts of each text."""
        texts = []
        start = 0
        for passage in range(utt.passage.rows):
            last = self.look_up(utt, start)
            texts.append(self.cut(utt, passage, start, last))
            start = last + 1
        return texts

    def look_up(self, utt: Tables, start: int) -> int:
        """Finds the spellings of a text from its START on, and gives the row of its END."""
        last = start
        while utt.edge.group[last] != codes.UNIT_END:
            last += 1
        for row in range(start, last + 1):
            utt.edge.pos[row] = self.spellings.bucket(utt, utt.edge.value[row], self.string_end(utt, row))
        for row in range(start, last + 1):
            self.spellings.expect(utt.edge.pos[row])
        before = 0
        for row in range(start, last + 1):
            record = self.spellings.find(utt, utt.edge.value[row], self.string_end(utt, row), utt.edge.pos[row])
            utt.edge.pos[row] = record
            utt.edge.next[row] = before
            before += self.spellings.size(record)
            if before > NO_LIMIT:
                raise MemoryError
        return last

    def string_end(self, utt: Tables, row: int) -> int:
        return utt.edge.value[row + 1] if row + 1 < utt.edge.rows else utt.output.rows

    def cut(self, utt: Tables, passage: int, start: int, last: int) -> list[Stretch]:
        parts = []
        room = self.limit - utt.edge.next[start + 1]
        first = stop = start + 1
        while first < last:
            while stop <= first or self.level(utt, stop) != codes.SENTENCE_BREAK:
                stop += 1
            end = self.whole_sentences(utt, first, stop, last, room)
            if end < 0:
                end = self.best_break(utt, first, stop, room)
            if self.has_speech(utt, first, end):
                part = Stretch.__new__(Stretch)
                part.spellings, part.utt, part.passage = self.spellings, utt, passage
                part.row, part.end = first - 1, end
                part.opening, part.closing = utt.edge.pos[start], self.ending(utt, end)
                parts.append(part)
            first = end + self.is_gap(utt, end)
        return parts

    def whole_sentences(self, utt: Tables, first: int, stop: int, last: int, room: int) -> int:
        """The end of as many as fit, of which the first ends at `stop`; or UNSET."""
        end = codes.UNSET
        for row in range(stop, (stop if self.by_sentence else last) + 1):
            if utt.edge.next[row] - utt.edge.next[first] > room:
                break
            if self.level(utt, row) == codes.SENTENCE_BREAK and self.fits(utt, first, row, room):
                end = row
        return end

    def best_break(self, utt: Tables, first: int, stop: int, room: int) -> int:
        """Among equal breaks, the best leaves the sentence in parts of one length."""
        rest = utt.edge.next[stop] - utt.edge.next[first]
        aim = utt.edge.next[first] + float(rest) / (rest // max(room, 1) + 1)
        best = best_rank = codes.UNSET
        nearest = 0.0
        for row in range(first + 1, utt.edge.rows):
            size = utt.edge.next[row] - utt.edge.next[first]
            if size > room or utt.edge.group[row] == codes.UNIT_START:
                break
            level = self.level(utt, row)
            if level >= self.weakest and utt.edge.group[row - 1] != codes.UNIT_GAP:
                rank = 32 * (level >= 0) + 16 * (size >= SHORTEST_SHARE * room) + level - AT_MARK
                distance = abs(utt.edge.next[row] - aim)
                is_better = rank > best_rank or (rank == best_rank and distance <= nearest)
                if is_better and self.fits(utt, first, row, room):
                    best, best_rank, nearest = row, rank, distance
        if best < 0:
            raise NoCut
        return best

    def is_gap(self, utt: Tables, row: int) -> bool:
        return utt.edge.group[row] == codes.UNIT_GAP or utt.edge.group[row] == codes.UNIT_END

    def level(self, utt: Tables, row: int) -> int:
        if self.is_gap(utt, row):
            return INSIDE_WORD if utt.edge.score[row] & codes.GAP_TIGHT else utt.edge.score[row] & codes.GAP_LEVEL
        return AT_MARK if utt.edge.group[row] == codes.UNIT_MARK else INSIDE_WORD

    def fits(self, utt: Tables, first: int, end: int, room: int) -> bool:
        return self.spellings.size(self.ending(utt, end)) <= room - (utt.edge.next[end] - utt.edge.next[first])

    def ending(self, utt: Tables, row: int) -> int:
        """The record of the unit that ends a part, if the cut comes at this one."""
        if utt.edge.group[row] == codes.UNIT_END:
            return utt.edge.pos[row]
        first = utt.output.rows
        self.spellings.put(utt, codes.UNIT_END)
        self.spellings.put(utt, codes.UNIT_ZERO + (utt.edge.score[row] if self.is_gap(utt, row) else 0))
        self.spellings.put(utt, codes.UNIT_ZERO)
        record = self.spellings.find(utt, first, utt.output.rows, self.spellings.bucket(utt, first, utt.output.rows))
        utt.output.rows = first
        return record

    def has_speech(self, utt: Tables, first: int, end: int) -> bool:
        row = first
        while row < end and utt.edge.group[row] != codes.UNIT_SAID:
            if self.says_unread and utt.edge.group[row] == codes.UNIT_UNREAD:
                break
            row += 1
        return row < end
