"""Gives each spoken letter its syllables, from the lexicon's words or from the letter alone."""

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints, Shorts
from frontend.kernels.chooser import Chooser
from frontend.kernels.lexicon import Lexicon
from frontend.kernels.syllables import SyllableMaker
from frontend.kernels.tables import Tables

AHEAD = 8  # letters
LONGEST_PHRASE = 8
SURE_LENGTH = 4  # a dictionary word this long is no accident of segmentation, and has one reading
SEPARATION = 6  # how many letters may part a verb from its object


class Readings:
    """Each character's usual reading and, above READING_BITS, its row in `polyphones`; see POLYPHONE in codes.py."""

    def __init__(self, table: Ints, polyphones: Shorts) -> None:
        self.table = table
        self.known = len(table)
        self.polyphones = polyphones

    def expect(self, code: int) -> None:
        hardware.prefetch(self.table, min(code, self.known - 1))

    def usual(self, code: int) -> int:
        return self.table[code] & codes.READING_MASK if code < self.known else 0

    def row(self, code: int) -> int:
        """Row 0 is empty, and stands for the characters with one reading."""
        return (self.table[code] >> codes.READING_BITS) * codes.POLYPHONE if code < self.known else 0

    def rank(self, row: int, reading: int) -> int:
        for rank in range(codes.LANE):
            if self.polyphones[row + rank] == reading:
                return rank
        return codes.UNSET


class Pronouncer(SyllableMaker):
    """Letters of other languages are spelled: `spellings[code]` is a place in `names`, whose syllables end at a 0.

    `verbs` has the parts of speech that the first half of a separable word may be tagged with.
    """

    def __init__(
        self, lexicon: Lexicon, readings: Readings, spellings: Ints, names: Ints, person: int, verbs: int
    ) -> None:
        self.lexicon = lexicon
        self.readings = readings
        self.spellings = spellings
        self.spelled = len(spellings)
        self.names = names
        self.person = person
        self.verbs = verbs

    def read_letters(self, utt: Tables, word: int) -> None:
        first = utt.word.letter[word]
        end = first + utt.word.length[word]
        token = utt.word.token[word]
        self.lexicon.expect(utt.token, token, codes.RECORD_READINGS)
        expansion = self.lexicon.find(utt.letter, first, end) if utt.letter.origin[first] < 0 else codes.UNSET
        for letter in range(first, end):
            self.readings.expect(utt.letter.code[min(letter + AHEAD, utt.letter.rows - 1)])
            code = utt.letter.code[letter]
            if code < self.spelled and (self.spellings[code] > 0 or utt.word.length[word] > 1):
                at = self.spellings[code]
                while self.names[at] != 0:
                    self.add_syllable(utt, letter, self.names[at])
                    at += 1
            elif self.readings.usual(code) != 0:
                syllable = self.add_syllable(utt, letter, self.readings.usual(code))
                if utt.letter.origin[letter] >= 0:
                    self.consult(utt, syllable, letter, token)
                else:
                    if expansion >= 0:
                        self.take(utt, syllable, expansion, letter - first, codes.BASIS_WORD)
                    utt.syllable.choices[syllable] = 0
                    utt.syllable.foot[syllable] = (letter - first) & 1
            elif code != ord("’"):
                utt.token.tag[token] = codes.TAG_UNREAD
        if utt.syllable.rows == utt.word.syllable[word] and utt.word.guess[word] < 0:
            utt.token.tag[token] = codes.TAG_UNREAD

    def consult(self, utt: Tables, syllable: int, letter: int, token: int) -> None:
        """Takes the reading of the best lexicon word that covers the character."""
        origin = utt.letter.origin[letter]
        place = origin - utt.token.origin[token]
        entry = utt.token.entry[token]
        row = self.readings.row(utt.letter.code[letter])
        utt.syllable.choices[syllable] = self.readings.polyphones[row + codes.POLYPHONE_ALLOWED]
        listed = entry >= 0 and self.take(utt, syllable, entry, place, codes.BASIS_WORD)
        if listed and utt.token.length[token] >= SURE_LENGTH and utt.syllable.trust[syllable] > codes.TRUST_WEAK:
            utt.syllable.choices[syllable] = 0
        if entry >= 0 and place < codes.FEET_SHIFT:
            parts = self.lexicon.records[entry * codes.RECORD + codes.RECORD_PARTS]
            utt.syllable.foot[syllable] = (parts >> (codes.FEET_SHIFT + place)) & 1
        elif utt.token.pos[token] == self.person and utt.token.length[token] == 3:
            utt.syllable.foot[syllable] = place == 0
        else:
            utt.syllable.foot[syllable] = place & 1
        if row == 0 and (listed or utt.token.length[token] == 1):
            return
        surname = self.readings.polyphones[row + codes.POLYPHONE_SURNAME]
        if surname != 0 and place == 0 and not listed and self.may_be_name(utt, token):
            if not self.consult_double_surname(utt, syllable, origin) and utt.token.length[token] <= 3:
                utt.syllable.reading[syllable] = surname
                utt.syllable.basis[syllable] = codes.BASIS_SURNAME
                utt.syllable.vote[syllable] = self.readings.rank(row, surname)
                if utt.token.length[token] > 1:
                    utt.syllable.choices[syllable] = 0
        elif not self.consult_phrases(utt, syllable, origin, token, listed) and not listed and row != 0:
            self.consult_verb(utt, syllable, origin)

    def may_be_name(self, utt: Tables, token: int) -> bool:
        """The tagger misses many a surname that is a common word too, so one character before a title counts."""
        if utt.token.pos[token] == self.person:
            return True
        if utt.token.length[token] > 1 or token + 1 == utt.token.rows:
            return False
        entry = utt.token.entry[token + 1]
        if entry < 0 or utt.token.sentence[token + 1] != utt.token.sentence[token]:
            return False
        return self.lexicon.records[entry * codes.RECORD + codes.RECORD_INFO] & codes.INFO_TITLE != 0

    def consult_double_surname(self, utt: Tables, syllable: int, origin: int) -> bool:
        """尉迟 is not read as the surname 尉."""
        if origin + 1 == utt.char.rows or utt.char.token[origin + 1] != utt.char.token[origin]:
            return False
        entry = self.lexicon.find_pair(utt.char.char[origin], utt.char.char[origin + 1])
        if entry < 0 or not (self.lexicon.parts_of_speech(entry) >> self.person) & 1:
            return False
        return self.take(utt, syllable, entry, 0, codes.BASIS_PHRASE)

    def consult_phrases(self, utt: Tables, syllable: int, origin: int, token: int, listed: bool) -> bool:
        """Looks at the other words that cover the character, and tells whether one fits the token boundaries."""
        if utt.char.size[origin] <= (utt.token.length[token] if listed else 1):
            return False
        reach = min(utt.char.size[origin], LONGEST_PHRASE)
        best = codes.UNSET
        top = 0
        match = (utt.char.match[origin + 1] if origin + 1 < utt.char.rows else utt.match.rows) - 1
        while match >= 0 and utt.match.first[match] > origin - reach:
            first = utt.match.first[match]
            end = utt.match.end[match]
            if end > origin and end - first > 1 and (not listed or end - first > utt.token.length[token]):
                readings = self.lexicon.records[utt.match.entry[match] * codes.RECORD + codes.RECORD_READINGS]
                if readings >= 0:
                    opens = first == utt.token.origin[utt.char.token[first]]
                    closes = end == utt.char.rows or utt.char.token[end] != utt.char.token[end - 1]
                    inside = utt.char.token[first] == utt.char.token[end - 1]
                    fits = (opens and closes) or inside or end - first > 3
                    rank = end - first + (LONGEST_PHRASE if fits else 0)
                    better = rank > top or (rank == top and inside and opens)  # 孩子类 has 孩子, not 子类
                    if better and not inside and self.is_short_name(utt, match):
                        # The segmenter has cut it, so it is a mere vote (任 总 顾问), or nothing (查 总数).
                        better = fits and top == 0
                        rank = end - first
                    if better and (fits or not listed):
                        best = match
                        top = rank
            match -= 1
        if best >= 0:
            basis = codes.BASIS_PHRASE if top > LONGEST_PHRASE else codes.BASIS_OVERLAP
            self.take(utt, syllable, utt.match.entry[best], origin - utt.match.first[best], basis)
        return top > LONGEST_PHRASE

    def is_short_name(self, utt: Tables, match: int) -> bool:
        if utt.match.end[match] - utt.match.first[match] > 2:
            return False
        parts = self.lexicon.parts_of_speech(utt.match.entry[match])
        return (parts >> self.person) & 1 != 0 and parts & (parts - 1) == 0

    def consult_verb(self, utt: Tables, syllable: int, origin: int) -> None:
        """睡了一个小觉: an object is read as in the separable word that it makes with an earlier verb."""
        token = utt.char.token[origin]
        if origin + 1 != utt.token.origin[token] + utt.token.length[token]:
            return
        verb = origin - 1
        first = max(utt.sentence.origin[utt.char.sentence[origin]], origin - SEPARATION - 1)
        while verb >= first and utt.char.kind[verb] <= codes.DIGIT:
            token = utt.char.token[verb]
            if verb < origin - 1 and utt.token.origin[token] == verb and (self.verbs >> utt.token.pos[token]) & 1:
                entry = self.lexicon.find_pair(utt.char.char[verb], utt.char.char[origin])
                if entry >= 0 and self.lexicon.records[entry * codes.RECORD + codes.RECORD_INFO] & codes.INFO_SEPARABLE:
                    self.take(utt, syllable, entry, 1, codes.BASIS_SEPARATED)
                    utt.syllable.choices[syllable] = 0
                    self.read_verb(utt, verb, entry)
                    break
            verb -= 1

    def read_verb(self, utt: Tables, verb: int, entry: int) -> None:
        token = utt.char.token[verb]
        earlier = utt.letter.syllable[utt.token.letter[token]]
        if earlier >= 0 and utt.syllable.basis[earlier] < codes.BASIS_WORD:
            self.take(utt, earlier, entry, 0, codes.BASIS_SEPARATED)

    def take(self, utt: Tables, syllable: int, entry: int, place: int, basis: int) -> bool:
        """Records a word's reading as the syllable's vote, and tells whether the word has one."""
        at = self.lexicon.records[entry * codes.RECORD + codes.RECORD_READINGS]
        if at < 0:
            return False
        packed = self.lexicon.readings[at + place]
        reading = packed & codes.READING_MASK
        trust = packed >> (2 * codes.READING_BITS)
        letter = utt.syllable.letter[syllable]
        row = self.readings.row(utt.letter.code[letter])
        allowed = self.readings.polyphones[row + codes.POLYPHONE_ALLOWED]
        rank = self.readings.rank(row, reading) if row != 0 else codes.UNSET
        second = (packed >> codes.READING_BITS) & codes.READING_MASK
        if rank >= 0:
            possible = allowed | self.readings.polyphones[row + codes.POLYPHONE_NEUTRAL]
            if not (possible >> rank) & 1:
                return True  # the character's own spelling rules this reading out: 頭髮 is not 發
            if basis > codes.BASIS_OVERLAP:
                allowed |= 1 << rank
            other = self.readings.rank(row, second) if second != 0 else codes.UNSET
            if other >= 0:
                allowed |= (1 << other) & possible
                trust = codes.TRUST_FINAL + 1 + other
        utt.syllable.vote[syllable] = rank
        utt.syllable.trust[syllable] = trust
        if basis > codes.BASIS_OVERLAP:
            utt.syllable.reading[syllable] = reading
            utt.syllable.guess[syllable] = reading if second == 0 and trust > codes.TRUST_WEAK else codes.UNSET
            utt.syllable.choices[syllable] = 0 if rank < 0 or trust == codes.TRUST_FINAL else allowed
        utt.syllable.basis[syllable] = basis
        return True


class HomographChooser(Chooser):
    """Chooses among a character's readings. `taught[row]` has the ranks that the model has seen examples of."""

    def __init__(self, readings: Readings, taught: Shorts, margin: int = 0) -> None:
        self.readings = readings
        self.margin = margin
        self.taught = taught

    def ask(self, utt: Tables) -> None:
        for syllable in range(utt.syllable.rows):
            candidates = utt.syllable.choices[syllable]
            if candidates & (candidates - 1) and utt.syllable.basis[syllable] != codes.BASIS_OVERRIDE:
                row = self.readings.row(utt.letter.code[utt.syllable.letter[syllable]])
                taught = self.taught[row // codes.POLYPHONE]
                current = self.readings.rank(row, utt.syllable.reading[syllable])
                if current >= 0 and ((taught >> current) & 1 or not self.is_vouched(utt, syllable, row, current)):
                    candidates &= taught | 1 << current
                    if candidates & (candidates - 1):
                        self.pose(utt, syllable, candidates)

    def is_vouched(self, utt: Tables, syllable: int, row: int, rank: int) -> bool:
        """Whether a trusted word asks for one of the character's own readings. The model may not have seen it."""
        if utt.syllable.basis[syllable] <= codes.BASIS_OVERLAP or utt.syllable.trust[syllable] == codes.TRUST_WEAK:
            return False
        return (self.readings.polyphones[row + codes.POLYPHONE_ALLOWED] >> rank) & 1 != 0

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        syllable = utt.query.row[query]
        row = self.readings.row(utt.letter.code[utt.syllable.letter[syllable]])
        current = self.readings.rank(row, utt.syllable.reading[syllable])
        if utt.syllable.basis[syllable] == codes.BASIS_WORD and self.is_vouched(utt, syllable, row, current):
            disputed = utt.syllable.trust[syllable] > codes.TRUST_FINAL
            margin = self.margin // 4 if disputed else self.margin
            utt.score.value[scores + current] = utt.score.value[scores + current] + margin
        reading = self.readings.polyphones[row + self.pick(utt, query, scores, codes.UNSET)]
        utt.syllable.reading[syllable] = reading
