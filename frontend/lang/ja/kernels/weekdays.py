"""Reads the days of the week in a list, such as 月・水・金. Alone, each of these kanji is a common noun."""

from array import array

from frontend.kernels import codes
from frontend.kernels.tables import Kernel, Tables

WEEKDAYS = "月火水木金土日"
MONDAY = 0
SUNDAY = 6
LONGEST_NAME = 3  # the cells of a day's morae, with the UNSET that ends them


class WeekdayReader(Kernel):
    """`names` has the morae of each day, from Monday on. A list is known by running in that order."""

    def __init__(self, names: list[list[int]]) -> None:
        self.days = array("i", map(ord, WEEKDAYS))
        self.morae = array("i", [codes.UNSET] * (LONGEST_NAME * len(names)))
        for day, name in enumerate(names):
            for place, mora in enumerate(name):
                self.morae[day * LONGEST_NAME + place] = mora

    def apply(self, utt: Tables) -> None:
        word = 0
        while word < utt.word.rows:
            last = word
            if utt.word.length[word] == 1 and utt.word.punct[word] != 0 and self.day(utt, word) >= 0:
                while self.is_linked(utt, last, utt.word.punct[word]) and self.day(utt, last + 1) >= 0:
                    last += 1
                if last > word and self.is_week(utt, word, last):
                    for member in range(word, last + 1):
                        self.say(utt, member)
            word = last + 1

    def day(self, utt: Tables, word: int) -> int:
        """The day that a word could be, or that it starts with, as 木曜日 and 日・祝 do; or UNSET."""
        if utt.word.length[word] > 1:
            second = utt.letter.char[utt.word.letter[word] + 1]
            if second != ord("曜") and second != ord("・"):
                return codes.UNSET
        for day in range(SUNDAY + 1 if utt.word.reading[word] < 0 else 0):  # a counter has its reading by now
            if self.days[day] == utt.word.first[word]:
                return day
        return codes.UNSET

    def is_linked(self, utt: Tables, word: int, sign: int) -> bool:
        """Whether this is a lone kanji, and this sign joins it to the next word."""
        if word < 0 or word + 1 == utt.word.rows or utt.word.sentence[word + 1] != utt.word.sentence[word]:
            return False
        is_lone = utt.word.length[word] == 1 and utt.word.first[word] >= ord("一")
        return is_lone and utt.word.punct[word] == sign and (sign == ord("・") or sign == ord("/") or sign == ord("、"))

    def is_week(self, utt: Tables, first: int, last: int) -> bool:
        sign = utt.word.punct[first]
        if self.is_linked(utt, first - 1, sign):  # 年・月・日
            return False
        if self.is_linked(utt, last, sign) and utt.word.length[last + 1] == 1 and utt.word.first[last + 1] != ord("祝"):
            return False  # 火・水・風
        is_pair = last == first + 1 and utt.word.length[last] == 1
        if is_pair and (sign == ord("、") or (self.day(utt, first) == MONDAY and self.day(utt, last) == SUNDAY)):
            return False  # その日、水を飲んだ, and the heading 月/日
        for word in range(first, last):
            opens_week = word == first and self.day(utt, word) == SUNDAY and sign != ord("、")
            if self.day(utt, word + 1) <= (codes.UNSET if opens_week else self.day(utt, word)):
                return False
        return True

    def say(self, utt: Tables, word: int) -> None:
        if utt.word.length[word] == 1:
            at = self.day(utt, word) * LONGEST_NAME
            utt.word.reading[word] = utt.saying.rows
            for place in range(LONGEST_NAME):
                row = utt.saying.add()
                utt.saying.code[row] = self.morae[at + place]
