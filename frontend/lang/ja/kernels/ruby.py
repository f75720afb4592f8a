"""Finds ruby in plain text: 漢字《かんじ》, ｜base《reading》, and 漢字（かんじ） where the kana are its reading."""

from frontend.kernels import codes
from frontend.kernels.buffers import Shorts
from frontend.kernels.tables import Kernel, Tables
from frontend.lang.ja.kernels.dictionary import Dictionary

LONGEST_RUBY = 30  # morae, so that a set of places in it fits a cell
LONGEST_BASE = 20
LONGEST_ENDING = 4


class RubyFinder(Kernel):
    """Makes each base one token with `char.reading` on its first row, and takes the ruby's rows out of the text.

    A dictionary's mora may be written as another if `alike[mora * count + other]` is set, as after rendaku.
    """

    def __init__(self, dictionary: Dictionary, alike: Shorts, count: int, lengthener: int) -> None:
        self.dictionary = dictionary
        self.words = dictionary.lexicon.automaton
        self.alike = alike
        self.count = count
        self.lengthener = lengthener

    def apply(self, utt: Tables) -> None:
        found = False
        for row in range(1, utt.char.rows):
            if utt.char.kind[row] == codes.OPEN and (utt.char.char[row] == ord("(") or utt.char.char[row] == ord("《")):
                start = utt.saying.rows
                if self.take(utt, row):
                    found = True
                else:
                    utt.saying.truncate(start)
        if found:
            self.close_up(utt)

    def take(self, utt: Tables, opening: int) -> bool:
        sentence = utt.char.sentence[opening]
        low = max(utt.sentence.origin[sentence], opening - LONGEST_BASE)
        limit = utt.sentence.origin[sentence] + utt.sentence.length[sentence]
        start = utt.saying.rows
        closing = self.spell(utt, opening + 1, min(limit, opening + 2 * LONGEST_RUBY))
        angled = utt.char.char[opening] == ord("《")
        if closing == limit or utt.char.char[closing] != (ord("》") if angled else ord(")")):
            return False
        if not 0 < utt.saying.rows - start <= LONGEST_RUBY:
            return False
        bar = opening - 1
        while bar >= low and utt.char.kind[bar] <= codes.PUNCT and utt.char.char[bar] != ord("|"):
            bar -= 1
        low = bar + 1
        for row in range(low, opening):
            if utt.char.cut[row] == codes.CUT_ALWAYS:  # an earlier base, or markup, ends here
                low = row
        barred = angled and utt.sentence.origin[sentence] <= bar < opening - 1 and utt.char.char[bar] == ord("|")
        first = self.explain(utt, low, opening, start)
        if barred:
            first = bar + 1
            utt.char.start[first] = utt.char.start[bar]
            utt.char.gap[first] = utt.char.gap[bar]
            utt.char.kind[bar] = codes.NEWLINE
        elif first < 0 and angled and utt.char.char[opening + 1] < codes.KATAKANA:  # katakana may well be a title
            first = opening
            while first > low and utt.char.kind[first - 1] <= codes.NUMERAL:
                first -= 1
            if opening - first > utt.saying.rows - start:
                first = opening
        if first < 0 or first == opening:
            return False
        for row in range(first, opening):
            if utt.char.kind[row] > codes.LETTER:  # a sign with a reading is a word
                utt.char.kind[row] = codes.HAN
                utt.char.lang[row] = 0
        utt.char.end[opening - 1] = utt.char.end[closing]
        for row in range(opening, closing + 1):
            utt.char.kind[row] = codes.NEWLINE  # which no row has, so it marks those to take out
        end = self.add_ending(utt, first, closing + 1, limit, start)
        utt.saying.add()
        utt.char.reading[first] = start
        for row in range(first, min(end + 1, limit)):
            utt.char.cut[row] = codes.CUT_NEVER if first < row < end else codes.CUT_ALWAYS
        return True

    def spell(self, utt: Tables, row: int, limit: int) -> int:
        """Adds the morae of the kana from this row on to the saying tier, and gives the row after them."""
        while row < limit and (self.dictionary.single(utt.char.char[row]) != 0 or utt.char.char[row] == ord("・")):
            row = self.dictionary.say_mora(utt, utt.char, row, limit)
        return row

    def fits(self, utt: Tables, own: int, at: int, lengthen: bool) -> int:
        """Where the ruby goes on after a reading of the dictionary's, if it has that from `at`."""
        while self.dictionary.morae[own] != 0:
            if at == utt.saying.rows or not self.alike[self.dictionary.morae[own] * self.count + utt.saying.code[at]]:
                return codes.UNSET
            if lengthen and self.dictionary.morae[own] == self.lengthener:
                utt.saying.code[at] = self.lengthener
            own += 1
            at += 1
        return at

    def explain(self, utt: Tables, low: int, end: int, start: int) -> int:
        """The row of the kanji from which the text up to `end` can be read as the ruby, or UNSET.

        The score of node `i` has a bit for each place in the ruby from which it is a reading of row `low + i` on.
        """
        size = utt.saying.rows - start
        utt.node.resize(end - low + 1)
        utt.node.score[end - low] = 1 << size
        first = end - 1
        while first >= low:
            utt.node.score[first - low] = 0
            for place in range(size):
                if self.step(utt, first, low, end, start, start + place, False) >= 0:
                    utt.node.score[first - low] = utt.node.score[first - low] | (1 << place)
            if utt.node.score[first - low] & 1 and utt.char.kind[first] <= codes.NUMERAL:
                self.step(utt, first, low, end, start, start, True)
                return first
            first -= 1
        return codes.UNSET

    def step(self, utt: Tables, first: int, low: int, end: int, start: int, at: int, lengthen: bool) -> int:
        """The end of a word that the ruby has at `at`, and after which the rest is explained.

        With `lengthen`, the ruby takes the long vowels of that word and of those that follow.
        """
        for stop in range(first + 1, end + 1):
            rest = utt.node.score[stop - low]
            if rest == 0:
                continue
            entry = self.dictionary.lexicon.find(utt.char, first, stop)
            analysis = self.dictionary.first_analysis(entry) if entry >= 0 else 0
            while entry >= 0 and analysis < self.dictionary.first_analysis(entry + 1):
                after = self.fits(utt, self.dictionary.reading(entry, analysis), at, False)
                if after >= 0 and (rest >> (after - start)) & 1:
                    if lengthen:
                        self.fits(utt, self.dictionary.reading(entry, analysis), at, True)
                        self.step(utt, stop, low, end, start, after, True)
                    return stop
                analysis += 1
            mora = self.dictionary.pair(utt.char, first + 1) if stop == first + 2 else 0
            if stop == first + 1:
                mora = self.dictionary.single(utt.char.char[first])
            if mora != 0 and at < utt.saying.rows and utt.saying.code[at] == mora and (rest >> (at + 1 - start)) & 1:
                if lengthen:
                    self.step(utt, stop, low, end, start, at + 1, True)
                return stop
        return codes.UNSET

    def add_ending(self, utt: Tables, first: int, following: int, limit: int, start: int) -> int:
        """The base of 走《はし》る takes in the kana that make it a word with that reading. Gives the row after it."""
        size = utt.saying.rows
        end = following
        row = following
        while row < min(limit, following + LONGEST_ENDING) and self.dictionary.single(utt.char.char[row]) != 0:
            stop = self.dictionary.say_mora(utt, utt.char, row, limit)
            entry = self.find_around(utt, first, stop)
            if entry >= 0:
                for analysis in range(self.dictionary.first_analysis(entry), self.dictionary.first_analysis(entry + 1)):
                    if self.fits(utt, self.dictionary.reading(entry, analysis), start, False) == utt.saying.rows:
                        size = utt.saying.rows
                        end = stop
            row = stop
        utt.saying.truncate(size)
        return end

    def find_around(self, utt: Tables, first: int, end: int) -> int:
        """The entry for these rows without their ruby."""
        base = self.words.root
        cell = codes.UNSET
        for row in range(first, end):
            if utt.char.kind[row] != codes.NEWLINE:
                cell = self.words.step(base, utt.char.char[row])
                if cell < 0:
                    return codes.UNSET
                base = self.words.cells[cell + 1]
        return self.words.cells[cell + 2] >> codes.GRADE_BITS

    def close_up(self, utt: Tables) -> None:
        kept = 0
        for sentence in range(utt.sentence.rows):
            first = utt.sentence.origin[sentence]
            utt.sentence.origin[sentence] = kept
            for row in range(first, first + utt.sentence.length[sentence]):
                if utt.char.kind[row] != codes.NEWLINE:
                    for column in range(utt.char.width if kept < row else 0):
                        at = column * utt.char.capacity
                        utt.char.cells[at + kept] = utt.char.cells[at + row]
                    kept += 1
            utt.sentence.length[sentence] = kept - utt.sentence.origin[sentence]
        utt.char.truncate(kept)
