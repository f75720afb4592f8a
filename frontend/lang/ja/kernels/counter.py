"""Finds Japanese numbers and their counters among the spoken letters, however those are cut into words."""

from frontend.kernels import codes
from frontend.kernels.automaton import Automaton
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Kernel, Tables
from frontend.lang.ja.kernels.dictionary import Dictionary
from frontend.lang.ja.kernels.numerals import Numerals


class Counter(Kernel):
    """Gives the words of each number and its counter a reading, an accent and a bond to the word before.

    `figures` numbers the numerals, and `twenty` is the number of 二十, which has forms of its own. `spellings` gives a
    counter's first row in `uses`, whose records say when each row of the joints applies. A noun that is no listed
    counter takes a row from `onsets`, which has two for each mora that it may start with: for one kanji, and for a
    longer word. `per` is the tag of a rate's slash. `accent` and `bound` are columns of the word tier.
    """

    def __init__(
        self,
        numerals: Numerals,
        figures: Automaton,
        twenty: int,
        spellings: Automaton,
        uses: Ints,
        onsets: Ints,
        dictionary: Dictionary,
        number: int,
        nouns: int,
        per: int,
        accent: int,
        bound: int,
    ) -> None:
        self.numerals = numerals
        self.figures = figures
        self.spellings = spellings
        self.uses = uses
        self.onsets = onsets
        self.dictionary = dictionary
        self.number = number
        self.nouns = nouns
        self.per = per
        self.accent = accent
        self.bound = bound
        self.twenty = twenty

    def apply(self, utt: Tables) -> None:
        for word in range(utt.word.rows):
            if self.figures.symbol(utt.word.first[word]) != 0 and self.is_open(utt, word) and self.opens(utt, word):
                self.read(utt, word)
            elif self.follows_slash(utt, word) and self.is_open(utt, word):
                self.read_rate(utt, word)

    def follows_slash(self, utt: Tables, word: int) -> bool:
        if word == 0 or utt.token.tag[utt.word.token[word - 1]] != self.per:
            return False
        return utt.word.sentence[word] == utt.word.sentence[word - 1]

    def is_open(self, utt: Tables, word: int) -> bool:
        """Whether neither the user nor an earlier stage has said how to read the word."""
        token = utt.word.token[word]
        return (
            utt.word.reading[word] < 0 and utt.token.reading[token] < 0 and utt.token.tag[token] != codes.TAG_VERBATIM
        )

    def is_number(self, utt: Tables, word: int) -> bool:
        return utt.word.pos[word] == self.number or utt.letter.origin[utt.word.letter[word]] < 0

    def opens(self, utt: Tables, word: int) -> bool:
        """A dictionary word of several letters keeps its own reading, unless the classifier has tagged it."""
        tagged = utt.token.tag[utt.word.token[word]] > codes.TAG_VERBATIM
        return tagged or utt.word.length[word] == 1 or self.is_number(utt, word)

    def numeral(self, utt: Tables, letter: int) -> int:
        if letter < 0:
            return codes.UNSET
        # Only an expansion tells the circle that is said マル from the zero that it is folded to.
        code = utt.letter.code[letter] if utt.letter.origin[letter] < 0 else utt.letter.char[letter]
        cell = self.figures.step(self.figures.root, code)
        return self.figures.cells[cell + 2] if cell >= 0 else codes.UNSET

    def ends_word(self, utt: Tables, letter: int) -> bool:
        word = utt.letter.word[letter]
        return letter + 1 == utt.word.letter[word] + utt.word.length[word]

    def following(self, utt: Tables, letter: int) -> int:
        """The next letter that is said without a pause, or UNSET."""
        if not self.ends_word(utt, letter):
            return letter + 1
        word = utt.letter.word[letter]
        if utt.word.floor[word] > 1 or utt.word.punct[word] != 0 or word + 1 == utt.word.rows:
            return codes.UNSET
        return utt.word.letter[word + 1] if self.is_open(utt, word + 1) else codes.UNSET

    def continues(self, utt: Tables, letter: int, numeral: int) -> bool:
        """The 一人 of 二十一人 and the 万人 of 100万人 are no longer the words that the dictionary took them for."""
        word = utt.letter.word[letter]
        last = utt.edge.rows - 1
        if last < 0 or letter > utt.word.letter[word] or self.is_number(utt, word):
            return True
        if self.numerals.numerals[numeral * codes.NUMERAL_RECORD + codes.NUMERAL_COUNTER] >= 0:
            return True
        written = utt.letter.origin[utt.edge.first[last]] >= 0
        return written and self.numerals.field(utt, last, codes.NUMERAL_COUNTER) >= 0

    def read(self, utt: Tables, word: int) -> None:
        letter = utt.word.letter[word]
        before = 0
        if letter > 0 and utt.letter.sentence[letter - 1] == utt.word.sentence[word]:
            before = utt.letter.char[letter - 1]
        letter = self.gather(utt, letter)
        found = codes.UNSET
        if utt.edge.rows > 0:
            tag = utt.token.tag[utt.letter.token[utt.edge.first[utt.edge.rows - 1]]]
            found = self.find_counter(utt, letter, tag, before)
        if found < 0 and letter >= 0 and letter > utt.word.letter[utt.letter.word[letter]]:
            # The last numerals were the start of some other word.
            utt.edge.resize(utt.edge.rows - letter + utt.word.letter[utt.letter.word[letter]])
            letter = codes.UNSET
        count = utt.edge.rows
        counter = found >> 8 if found >= 0 else self.unlisted_counter(utt, letter)
        if count > 1 or (count == 1 and self.is_meant(utt, word, letter, counter >= 0, found >= 0)):
            exact = self.numerals.say(utt)
            if counter >= 0:
                form = self.form(utt, exact and self.is_count(utt, before))
                for _letter in range(max(found, 0) & 255):
                    self.numerals.add(utt, letter, codes.UNSET)
                    letter = self.following(utt, letter)
                self.numerals.join(utt, count, counter, form)
            self.numerals.run_on(utt, count)
            self.write(utt)

    def read_rate(self, utt: Tables, word: int) -> None:
        """The 泊 of 円/泊 is a counter with no number, and not the noun とまり."""
        letter = utt.word.letter[word]
        found = self.find_counter(utt, letter, self.per, 0)
        if found >= 0 and found & 255 == 1 and self.uses[(found >> 8) * codes.USE + codes.USE_TAG] == self.per:
            utt.edge.resize(0)
            self.numerals.add(utt, letter, codes.UNSET)
            self.numerals.say_alone(utt, found >> 8)
            self.write(utt)

    def is_meant(self, utt: Tables, word: int, letter: int, counted: bool, listed: bool) -> bool:
        """Whether a lone numeral is a number. The 何 of 何も and 何かけますか is left to the dictionary."""
        if self.is_number(utt, word):
            return counted or utt.letter.origin[utt.word.letter[word]] < 0
        return listed and (utt.letter.word[letter] == word or self.is_noun(utt, utt.letter.word[letter]))

    def is_noun(self, utt: Tables, word: int) -> bool:
        return (self.nouns >> utt.word.pos[word]) & 1 != 0

    def gather(self, utt: Tables, letter: int) -> int:
        """Takes the numerals from this letter on, and gives the letter after them."""
        utt.edge.resize(0)
        numeral = self.numeral(utt, letter)
        while numeral >= 0 and self.continues(utt, letter, numeral):
            self.numerals.add(utt, letter, numeral)
            letter = self.following(utt, letter)
            numeral = self.numeral(utt, letter)
        return letter

    def is_count(self, utt: Tables, before: int) -> bool:
        """Whether the number is no decimal, rank or numerator."""
        first = utt.edge.first[0]
        if before == ord("の") and first > 1:
            return utt.letter.char[first - 2] != ord("分")
        return before != ord("点") and before != ord("第")

    def form(self, utt: Tables, counts: bool) -> int:
        """Only an exact count has the native forms of ひとり and はつか."""
        if counts and utt.edge.rows == 1:
            return self.numerals.count + utt.edge.entry[0]
        first = utt.edge.first[0]
        if (
            counts
            and utt.edge.rows == 2
            and utt.letter.char[first] == ord("二")
            and utt.letter.char[first + 1] == ord("十")
        ):
            return self.numerals.count + self.twenty
        return utt.edge.entry[utt.edge.rows - 1]

    def find_counter(self, utt: Tables, letter: int, tag: int, before: int) -> int:
        """(row << 8) | length of the longest counter that starts at this letter and ends with a word, or UNSET."""
        found = codes.UNSET
        base = self.spellings.root
        length = 0
        while base != 0 and letter >= 0:
            cell = self.spellings.step(base, utt.letter.char[letter])
            if cell < 0:
                break
            base = self.spellings.cells[cell + 1]
            counter = self.spellings.cells[cell + 2] if self.ends_word(utt, letter) else codes.UNSET
            length += 1
            letter = self.following(utt, letter)
            while counter >= 0 and not self.applies(utt, counter * codes.USE, tag, before, letter):
                counter = self.uses[counter * codes.USE + codes.USE_NEXT]
            if counter >= 0:
                found = (counter << 8) | length
        return found

    def applies(self, utt: Tables, use: int, tag: int, before: int, after: int) -> bool:
        if self.uses[use + codes.USE_TAG] >= 0:
            return self.uses[use + codes.USE_TAG] == tag
        if self.uses[use + codes.USE_BEFORE] >= 0:
            return self.uses[use + codes.USE_BEFORE] == before
        if self.uses[use + codes.USE_BETWEEN]:
            return self.numeral(utt, after) >= 0 and self.is_number(utt, utt.letter.word[after])
        return True

    def unlisted_counter(self, utt: Tables, letter: int) -> int:
        """Such a noun keeps its reading, but may clip the number: 十チーム, 一審."""
        if letter < 0:
            return codes.UNSET
        word = utt.letter.word[letter]
        token = utt.word.token[word]
        written = utt.letter.origin[letter] >= 0
        if not self.is_noun(utt, word) or (written and utt.char.gap[utt.letter.origin[letter]] != 0):
            return codes.UNSET
        onset = self.dictionary.single(utt.word.first[word])
        is_kanji = onset == 0
        if is_kanji and written and utt.token.vote[token] >= 0:
            onset = self.dictionary.morae[self.dictionary.reading(utt.token.entry[token], utt.token.vote[token])]
        return self.onsets[2 * onset + (0 if is_kanji and utt.word.length[word] == 1 else 1)]

    def write(self, utt: Tables) -> None:
        said = 0
        is_free = True  # of an accent that the caller gave
        for row in range(utt.edge.rows):
            letter = utt.edge.first[row]
            word = utt.letter.word[letter]
            accent = self.accent * utt.word.capacity + word
            if letter == utt.word.letter[word]:
                utt.word.reading[word] = utt.saying.rows
                utt.word.cells[self.bound * utt.word.capacity + word] = 1 - utt.edge.group[row]
                said = 0
                is_free = utt.word.cells[accent] < 0
                utt.word.cells[accent] = max(utt.word.cells[accent], 0)
            if is_free and utt.edge.pos[row] > 0:
                utt.word.cells[accent] = said + utt.edge.pos[row]
            for place in range(self.numerals.size(utt, row)):
                mora = utt.saying.add()
                utt.saying.code[mora] = self.numerals.mora(utt.edge.best[row], place)
                said += 1
            if self.ends_word(utt, letter):
                utt.saying.add()  # a new row is unset, which ends the reading
