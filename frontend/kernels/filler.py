"""Writes durations, pauses and f0 into a text that has a blank for each; see the FILL_ codes."""

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Tables
from frontend.kernels.tier import Tier
from frontend.kernels.writers import Writer


class Filler(Writer):
    """The arguments are the columns of phone.duration, word.pause and sentence.lead, and the logarithm of each Hz.

    A unit's row in the edge tier gets its first phone as `back`, and its start in milliseconds as `best`.
    """

    def __init__(self, duration: int, pause: int, lead: int, logarithms: Ints) -> None:
        super().__init__()
        self.duration = duration
        self.pause = pause
        self.lead = lead
        self.logarithms = logarithms
        self.highest = len(logarithms) - 1

    def cell(self, tier: Tier, column: int, row: int) -> int:
        return max(tier.cells[column * tier.capacity + row], 0)

    def apply(self, utt: Tables) -> None:
        """Times every unit. A silence goes before the SAID unit that follows it, or before the END."""
        phone = word = sentence = clock = 0
        passage = codes.UNSET
        for row in range(utt.edge.rows):
            syllable = utt.edge.entry[row]
            kind = utt.edge.group[row]
            while phone < utt.phone.rows and utt.phone.syllable[phone] < syllable:
                clock += self.cell(utt.phone, self.duration, phone)
                phone += 1
            if kind == codes.UNIT_START:
                passage += 1
                clock = 0
            elif kind == codes.UNIT_SAID or kind == codes.UNIT_END:
                is_last = kind == codes.UNIT_END
                while (
                    sentence < utt.sentence.rows
                    and utt.sentence.passage[sentence] == passage
                    and (is_last or sentence <= utt.syllable.sentence[syllable])
                ):
                    clock += self.cell(utt.sentence, self.lead, sentence)
                    sentence += 1
                while (
                    word < utt.word.rows
                    and utt.word.sentence[word] < sentence
                    and (is_last or word < utt.syllable.word[syllable])
                ):
                    clock += self.cell(utt.word, self.pause, word)
                    word += 1
            utt.edge.back[row] = phone
            utt.edge.best[row] = clock

    def fill(self, utt: Tables, frames: Tier, passage: int, row: int, blanks: str) -> str:
        """`blanks` has the text of each unit from this row on."""
        utt.output.resize(0)
        is_opening = utt.edge.group[row] == codes.UNIT_START
        first = row
        start = length = share = mora = nucleus = 0
        is_skipping = False
        for character in blanks:
            code = ord(character)
            if is_skipping:
                is_skipping = code != codes.FILL_END
            elif code >= codes.FILL_SHARES:
                # Phones that are not ours share the unit's time, the last of them doubly, as it is a vowel.
                count = code - codes.FILL_SHARES
                start = start + length if share > 0 else utt.edge.best[row]
                if count == utt.edge.back[row + 1] - utt.edge.back[row]:
                    length = self.cell(utt.phone, self.duration, utt.edge.back[row] + share)
                elif share + 1 < count:
                    length = self.length(utt, row) // (count + 1)
                else:
                    length = utt.edge.best[row] + self.length(utt, row) - start
                share += 1
            elif code >= ord(" ") or code == ord("\n"):
                self.put(utt, code)
            elif code == codes.FILL_NEXT:
                if row > first and utt.edge.group[row] == codes.UNIT_SAID:
                    mora += 1
                    nucleus = mora if utt.edge.score[row] & codes.MORA_NUCLEUS else nucleus
                row += 1
                share = 0
            elif code == codes.FILL_SILENCE:
                length = self.silence(utt, row) if row > first or is_opening else 0
            elif code == codes.FILL_IF:
                is_skipping = length == 0
            elif code == codes.FILL_MS or code == codes.FILL_SECONDS:
                self.put_number(utt, length, 3 if code == codes.FILL_SECONDS else 0)
            elif code == codes.FILL_POINTS:
                for percent in range(20, 100, 30):
                    self.put_point(utt, percent, self.hertz(utt, frames, passage, start + length * percent // 100))
            elif code == codes.FILL_LOG_PITCH:
                hertz = self.hertz(utt, frames, passage, start + length // 2)
                self.put_number(utt, self.logarithms[min(hertz, self.highest)], 3)
            elif code == codes.FILL_NUCLEUS:
                self.put_number(utt, nucleus, 0)
                mora = 0
        return hardware.text(utt.output.cells, 0, utt.output.rows)

    def length(self, utt: Tables, row: int) -> int:
        length = 0
        for phone in range(utt.edge.back[row], utt.edge.back[row + 1]):
            length += self.cell(utt.phone, self.duration, phone)
        return length

    def silence(self, utt: Tables, row: int) -> int:
        """The one that a START, GAP or END lies in. Where a cut is inside a word, the END is the next part's unit."""
        if utt.edge.group[row] == codes.UNIT_SAID:
            return 0
        first = last = row
        while utt.edge.group[first] != codes.UNIT_SAID and utt.edge.group[first] != codes.UNIT_START:
            first -= 1
        while utt.edge.group[last] != codes.UNIT_SAID and utt.edge.group[last] != codes.UNIT_END:
            last += 1
        return utt.edge.best[last] - utt.edge.best[first] - self.length(utt, first)

    def hertz(self, utt: Tables, frames: Tier, passage: int, time: int) -> int:
        frame = utt.passage.low[passage] + (1000 * time + utt.passage.gap[passage] // 2) // utt.passage.gap[passage]
        return (max(frames.value[frame], 0) + 5) // 10 if frame < utt.passage.high[passage] else 0

    def put_point(self, utt: Tables, percent: int, hertz: int) -> None:
        if hertz > 0:
            self.put(utt, ord(" "))
            self.put_number(utt, percent, 0)
            self.put(utt, ord(" "))
            self.put_number(utt, hertz, 0)
