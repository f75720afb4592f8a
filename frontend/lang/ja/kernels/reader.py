"""Reads Japanese words: by the analysis that the lattice chose, or else letter by letter."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints, Shorts
from frontend.kernels.tables import Kernel, Tables
from frontend.lang.ja.kernels.dictionary import Dictionary

LONGEST_PART = 8  # of the dictionary words that are looked for inside an unknown one
TRAITS = 5  # the columns of a profile


class WordReader(Kernel):
    """Fills `word.reading` where no earlier stage has."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary

    def apply(self, utt: Tables) -> None:
        for word in range(utt.word.rows):
            token = utt.word.token[word]
            self.dictionary.expect(utt.token, token)
            if utt.word.reading[word] >= 0 or utt.token.reading[token] >= 0:
                continue
            start = utt.saying.rows
            if is_whole(utt, word) and utt.token.vote[token] >= 0:
                self.dictionary.say(utt, self.dictionary.reading(utt.token.entry[token], utt.token.vote[token]))
            elif utt.token.tag[token] != codes.TAG_VERBATIM:
                self.spell(utt, word)
            if utt.saying.rows > start:
                utt.saying.add()  # a new row is unset, which ends the reading
                utt.word.reading[word] = start

    def spell(self, utt: Tables, word: int) -> None:
        first = letter = utt.word.letter[word]
        end = first + utt.word.length[word]
        while letter < end:
            code = utt.letter.char[letter]
            mora = self.dictionary.single(code)
            # A word that a grammar or a user wrote in hiragana may be a particle. Katakana are read as they stand.
            replaced = letter == first and utt.letter.origin[letter] < 0 and code < codes.KATAKANA
            length = self.say_part(utt, letter, end, mora != 0) if mora == 0 or replaced else 0
            if length > 0:
                letter += length - 1
            elif mora != 0:
                letter = self.dictionary.say_mora(utt, utt.letter, letter, end) - 1
            elif code == ord("々"):
                self.repeat(utt, word, letter)
            elif self.dictionary.usual(code) != 0:
                self.dictionary.say(utt, self.dictionary.usual(code))
            elif utt.letter.origin[letter] < 0 or utt.char.kind[utt.letter.origin[letter]] <= codes.LETTER:
                utt.token.tag[utt.word.token[word]] = codes.TAG_UNREAD
            letter += 1

    def say_part(self, utt: Tables, first: int, limit: int, whole: bool) -> int:
        """Says the longest dictionary word from here, and gives its length. A lone kanji must be all there is."""
        alone = first == utt.word.letter[utt.letter.word[first]] and limit == first + 1
        for end in range(min(limit, first + LONGEST_PART), first if alone else first + 1, -1):
            entry = self.dictionary.lexicon.find(utt.letter, first, end)
            if entry >= 0 and (end == limit or not whole):
                self.dictionary.say(utt, self.dictionary.reading(entry, self.dictionary.first_analysis(entry)))
                return end - first
        return 0

    def repeat(self, utt: Tables, word: int, mark: int) -> None:
        """々 says the character before it again, and 々々 the two before."""
        doubled = mark + 1 < utt.letter.rows and utt.letter.char[mark + 1] == ord("々")
        doubled = doubled and utt.letter.sentence[mark + 1] == utt.letter.sentence[mark]
        source = mark - (2 if doubled or (mark > 0 and utt.letter.char[mark - 1] == ord("々")) else 1)
        if source < 0 or utt.letter.sentence[source] != utt.letter.sentence[mark] or utt.letter.word[source] < 0:
            utt.token.tag[utt.word.token[word]] = codes.TAG_UNREAD
        elif utt.word.length[utt.letter.word[source]] == 1 and utt.word.reading[utt.letter.word[source]] >= 0:
            at = utt.word.reading[utt.letter.word[source]]
            while utt.saying.code[at] >= 0:
                self.dictionary.put(utt, utt.saying.code[at])
                at += 1
        else:
            self.dictionary.say(utt, self.dictionary.usual(utt.letter.char[source]))


def is_whole(utt: Tables, word: int) -> bool:
    """Whether the word is its token, as written."""
    return (
        utt.letter.origin[utt.word.letter[word]] >= 0
        and utt.word.length[word] == utt.token.length[utt.word.token[word]]
    )


class Describer(Kernel):
    """Copies the profile of the analysis that has each word's reading into the word's unset cells.

    `profiles` numbers each analysis's row in `traits`, whose cells go into the columns that `columns` numbers.
    """

    def __init__(self, dictionary: Dictionary, profiles: Shorts, traits: Ints, columns: Ints) -> None:
        self.dictionary = dictionary
        self.profiles = profiles
        self.traits = traits
        self.columns = columns

    def apply(self, utt: Tables) -> None:
        for word in range(utt.word.rows):
            analysis = self.find(utt, word)
            if analysis >= 0:
                for trait in range(TRAITS):
                    cell = self.columns[trait] * utt.word.capacity + word
                    if utt.word.cells[cell] < 0:
                        utt.word.cells[cell] = self.traits[self.profiles[analysis] * TRAITS + trait]

    def find(self, utt: Tables, word: int) -> int:
        """The lattice's choice if it has the reading, or else one with the same part of speech, or else any."""
        token = utt.word.token[word]
        at = utt.token.reading[token] if utt.token.reading[token] >= 0 else utt.word.reading[word]
        first = utt.word.letter[word]
        entry = utt.token.entry[token]
        if not is_whole(utt, word):
            entry = self.dictionary.lexicon.find(utt.letter, first, first + utt.word.length[word])
        elif at >= 0 and utt.token.vote[token] >= 0 and self.reads(utt, entry, utt.token.vote[token], at):
            return utt.token.vote[token]
        found = codes.UNSET
        if entry >= 0 and at >= 0:
            for analysis in range(self.dictionary.first_analysis(entry), self.dictionary.first_analysis(entry + 1)):
                if self.reads(utt, entry, analysis, at):
                    if self.dictionary.lexicon.analyses[analysis] & codes.POS_MASK == utt.word.pos[word]:
                        return analysis
                    if found < 0:
                        found = analysis
        return found

    def reads(self, utt: Tables, entry: int, analysis: int, at: int) -> bool:
        own = self.dictionary.reading(entry, analysis)
        while self.dictionary.morae[own] == utt.saying.code[at]:
            own += 1
            at += 1
        return self.dictionary.morae[own] == 0 and utt.saying.code[at] < 0


class Utterer(Kernel):
    """A mora is spoken as it is read, but ー is silent where no mora comes just before it, and 言う is ユー."""

    def __init__(self, lengthener: int, i: int, u: int, yu: int) -> None:
        self.lengthener = lengthener
        self.i = i
        self.u = u
        self.yu = yu

    def apply(self, utt: Tables) -> None:
        for syllable in range(utt.syllable.rows):
            if utt.syllable.surface[syllable] < 0:
                reading = utt.syllable.reading[syllable]
                utt.syllable.surface[syllable] = (
                    0 if reading == self.lengthener and self.opens(utt, syllable) else reading
                )
                if (reading == self.i or reading == self.yu) and self.is_saying(utt, syllable):
                    utt.syllable.surface[syllable] = self.yu
                    utt.syllable.surface[syllable + 1] = self.lengthener

    def is_saying(self, utt: Tables, syllable: int) -> bool:
        """Whether this イ or ユ opens the verb 言う in a dictionary word: そういう and というか, but not 追いうち."""
        word = utt.syllable.word[syllable]
        following = syllable + 1
        if following == utt.syllable.rows or utt.syllable.word[following] != word:
            return False
        if utt.syllable.reading[following] != self.u or utt.syllable.surface[following] >= 0:
            return False
        if utt.token.vote[utt.word.token[word]] < 0 or utt.token.reading[utt.word.token[word]] >= 0:
            return False
        first = utt.word.letter[word]
        end = first + utt.word.length[word]
        for letter in range(first, end - 1):
            code = utt.letter.char[letter]
            if utt.letter.char[letter + 1] == ord("う"):
                before = utt.letter.char[letter - 1] if letter > first else 0
                quoting = before == ord("と") or before == ord("て") or before == ord("う")
                if code == ord("言") or code == ord("云") or (code == ord("い") and (quoting or letter + 2 == end)):
                    return True
        return False

    def opens(self, utt: Tables, syllable: int) -> bool:
        if syllable == 0 or utt.syllable.sentence[syllable - 1] != utt.syllable.sentence[syllable]:
            return True
        before = utt.syllable.word[syllable - 1]
        return utt.syllable.surface[syllable - 1] == 0 or (
            before != utt.syllable.word[syllable] and utt.word.floor[before] > 2
        )
