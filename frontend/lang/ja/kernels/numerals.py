"""Says a run of kanji numerals, with the sound changes that each place or counter brings to the numeral before it."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints, Shorts
from frontend.kernels.tables import Tables


class Numerals:
    """Works in the edge tier, which has a row for each letter of a number and its counter: `first` is the letter,
    `entry` its numeral and `best` its sound. `group` is 1 where an accent group opens, and `pos` is the mora of the
    letter that has the group's nucleus, or 0.

    A sound is a row of `sounds`: the sound that it is clipped to, then its morae up to a 0. `numerals` has a record
    for each numeral, with the places last and in rising order. `joints` has a row for each counter, of a record for
    each numeral that ends a number and then for each that is a whole one. See codes.py for the records.
    """

    def __init__(self, numerals: Ints, sounds: Shorts, joints: Shorts, dependent: Shorts) -> None:
        self.numerals = numerals
        self.count = len(numerals) // codes.NUMERAL_RECORD
        self.sounds = sounds
        self.joints = joints
        self.dependent = dependent  # for each mora, whether it only continues a syllable, and so takes no nucleus

    def field(self, utt: Tables, row: int, field: int) -> int:
        return self.numerals[utt.edge.entry[row] * codes.NUMERAL_RECORD + field]

    def mora(self, sound: int, place: int) -> int:
        return self.sounds[sound * codes.SOUND + 1 + place]

    def size(self, utt: Tables, row: int) -> int:
        size = 0
        while self.mora(utt.edge.best[row], size) != 0:
            size += 1
        return size

    def add(self, utt: Tables, letter: int, numeral: int) -> None:
        row = utt.edge.add()
        utt.edge.first[row] = letter
        utt.edge.entry[row] = numeral
        utt.edge.group[row] = utt.edge.pos[row] = 0

    def say(self, utt: Tables) -> bool:
        """Gives every row its sound and accent, and tells whether the number is an exact one."""
        exact = True
        for row in range(utt.edge.rows):
            utt.edge.best[row] = self.field(utt, row, codes.NUMERAL_SOUND)
            counter = self.field(utt, row, codes.NUMERAL_COUNTER)
            if row > 0 and counter >= 0 and utt.edge.entry[row] > utt.edge.entry[row - 1]:
                self.join(utt, row, counter, utt.edge.entry[row - 1])
            elif row > 0 and self.is_strung(utt, row):
                self.string(utt, row)
            else:
                utt.edge.group[row] = 1
                utt.edge.pos[row] = self.field(utt, row, codes.NUMERAL_ACCENT)
                if row > 0 and self.is_rough(utt, row):
                    utt.edge.best[row - 1] = self.field(utt, row - 1, codes.NUMERAL_ROUGH)
                    exact = False
        return exact

    def is_strung(self, utt: Tables, row: int) -> bool:
        """An expansion puts digits that are said one by one into one word."""
        letter = utt.edge.first[row]
        if utt.letter.origin[letter] >= 0 or utt.letter.word[letter] != utt.letter.word[utt.edge.first[row - 1]]:
            return False
        return self.field(utt, row - 1, codes.NUMERAL_COUNTER) < 0

    def is_rough(self, utt: Tables, row: int) -> bool:
        """Two digits that count up, as in 四五人."""
        rises = utt.edge.entry[row] == utt.edge.entry[row - 1] + 1
        return rises and utt.edge.group[row - 1] == 1 and self.field(utt, row - 1, codes.NUMERAL_COUNTER) < 0

    def string(self, utt: Tables, row: int) -> None:
        """Every digit of a string takes two morae, and the second has the nucleus."""
        utt.edge.best[row] = self.field(utt, row, codes.NUMERAL_STRUNG)
        if utt.edge.group[row - 1] == 1:
            utt.edge.best[row - 1] = self.field(utt, row - 1, codes.NUMERAL_STRUNG)
            utt.edge.pos[row - 1] = 0
            utt.edge.pos[row] = 1

    def join(self, utt: Tables, row: int, counter: int, form: int) -> None:
        """Joins a counter to the number that ends before this row. Its letters are the rows from here on.

        `form` is the number's last numeral, plus `count` if that stands for all of it.
        """
        joint = (2 * counter * self.count + form) * codes.JOINT
        sound = self.joints[joint + codes.JOINT_NUMERAL]
        if sound == codes.CLIPPED:
            utt.edge.best[row - 1] = self.sounds[utt.edge.best[row - 1] * codes.SOUND]
        elif sound >= 0:
            first = 0 if form >= self.count else row - 1
            for changed in range(first, row):
                utt.edge.best[changed] = sound + changed - first
        end = row + 1 if row < utt.edge.rows and utt.edge.entry[row] >= 0 else utt.edge.rows
        for letter in range(row, end):
            utt.edge.best[letter] = self.joints[joint + codes.JOINT_COUNTER] + letter - row
        if self.joints[joint + codes.JOINT_ACCENT] != codes.ACCENT_KEPT:
            self.move_nucleus(utt, row, end, self.joints[joint + codes.JOINT_ACCENT])

    def say_alone(self, utt: Tables, counter: int) -> None:
        """Gives the only row, a counter of one letter, its plain sound and accent."""
        joint = 2 * counter * self.count * codes.JOINT
        utt.edge.best[0] = self.joints[joint + codes.JOINT_COUNTER]
        utt.edge.pos[0] = self.joints[joint + codes.JOINT_ACCENT]
        utt.edge.group[0] = 1

    def move_nucleus(self, utt: Tables, counter: int, end: int, accent: int) -> None:
        """To the counter's mora number `accent`, or so many morae before the counter if negative; 0 leaves none."""
        first = counter - 1
        utt.edge.pos[first] = 0
        while utt.edge.group[first] == 0:
            first -= 1
            utt.edge.pos[first] = 0
        row = counter
        if accent < 0:
            while accent < 0 and row > first:
                row -= 1
                accent += self.size(utt, row)
            accent = max(accent, 0) + 1
        while row + 1 < end and accent > self.size(utt, row):
            accent -= self.size(utt, row)
            row += 1
        accent = min(accent, self.size(utt, row))
        while accent > 1 and self.dependent[self.mora(utt.edge.best[row], accent - 1)]:
            accent -= 1
        utt.edge.pos[row] = accent

    def run_on(self, utt: Tables, numerals: int) -> None:
        """A 十 or 百 that has the nucleus gives it up to the group after it: 十二, 五十七年 and 八百九十 are one."""
        for row in range(1, numerals):
            if utt.edge.group[row] == 1 and utt.edge.pos[row - 1] > 0 and self.field(utt, row - 1, codes.NUMERAL_WEAK):
                utt.edge.group[row] = 0
                is_teen = utt.edge.group[row - 1] == 1 and utt.edge.pos[row - 1] == 1
                if not (is_teen and self.is_flat(utt, row)):
                    utt.edge.pos[row - 1] = 0

    def is_flat(self, utt: Tables, row: int) -> bool:
        while row < utt.edge.rows and utt.edge.group[row] == 0:
            if utt.edge.pos[row] > 0:
                return False
            row += 1
        return True
