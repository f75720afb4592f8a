"""Lists what an engine's format must spell: syllables or words, the marks among them, and the gaps between words.

Each unit is written as a short string that holds all that its spelling depends on, so that a format can look the
spelling up. outputs/engines/units.py reads these strings. Each unit also has a row in the edge tier: its offsets are
`first` and `end`, `entry` is the number of syllables before it, `group` its kind, `score` its flags or its mora's,
and `value` where its string starts in the output tier.
"""

from collections.abc import Sequence

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Tables
from frontend.kernels.writers import Writer

LONGEST_VOWEL = 256  # morae; more than a sentence holds


class UnitWriter(Writer):
    """`grains` has, for each language, how much a unit holds, and `roles` what each nucleus needs of its neighbours.

    `signs` has pairs of a code and its role. `pitch` and `devoiced` are columns of the syllable tier, and
    `rise` of the word tier, or UNSET.
    """

    def __init__(
        self,
        pieces: Sequence[str],
        grains: Ints,
        undetermined: int,
        roles: Ints,
        signs: Ints,
        pitch: int,
        high: int,
        devoiced: int,
        rise: int,
        has_text: bool,
        has_surface: bool,
    ) -> None:
        super().__init__(pieces)
        self.grains = grains
        self.languages = len(grains)
        self.undetermined = undetermined
        self.roles = roles
        self.signs = signs
        self.sign_count = len(signs) // 2
        self.pitch = pitch
        self.high = high
        self.devoiced = devoiced
        self.rise = rise
        self.has_text = has_text
        self.has_surface = has_surface

    def write_passage(self, utt: Tables, passage: int, first: int, end: int) -> None:
        if passage == 0:
            utt.edge.resize(0)
        syllable = utt.edge.entry[utt.edge.rows - 1] if utt.edge.rows > 0 else 0
        letter = self.letter_after(utt, first)
        limit = self.letter_after(utt, end)
        said = codes.UNSET  # the latest syllable
        accented = codes.UNSET  # the first syllable of the phrase, until it has had its nucleus
        self.begin(utt, codes.UNIT_START, 0, 0, syllable)
        while syllable < utt.syllable.rows and utt.syllable.letter[syllable] < limit:
            if utt.syllable.surface[syllable] <= 0:
                syllable += 1
                continue
            start = max(letter, utt.syllable.letter[syllable])
            level = self.level(utt, said) if said >= 0 else codes.UNSET
            if level != 0:
                accented = syllable
            if said < 0:
                self.put_marks(utt, letter, start, syllable)
            elif start > letter or utt.syllable.word[syllable] != utt.syllable.word[said]:
                self.put_gap(utt, letter, start, said, syllable, level)
            stop = self.unit_end(utt, syllable, limit)
            letter = min(utt.syllable.letter[stop], limit) if stop < utt.syllable.rows else limit
            while letter > start and utt.letter.syllable[letter - 1] < 0:
                letter -= 1
            letter = max(letter, start)
            accented = self.put_said(utt, syllable, stop, start, letter, accented)
            said = stop - 1
            syllable = stop
        self.put_marks(utt, letter, limit, syllable)
        self.begin(utt, codes.UNIT_END, codes.SENTENCE_BREAK | self.juncture(utt, letter, limit, said), 0, syllable)

    def begin(self, utt: Tables, kind: int, flags: int, language: int, syllable: int) -> int:
        """Starts a unit that is as yet nowhere in the text."""
        row = utt.edge.add()
        utt.edge.value[row] = utt.output.rows
        self.put(utt, kind)
        self.put(utt, codes.UNIT_ZERO + flags)
        self.put(utt, codes.UNIT_ZERO + language)
        utt.edge.first[row] = utt.edge.end[row] = codes.UNSET
        utt.edge.entry[row] = syllable
        utt.edge.group[row] = kind
        utt.edge.score[row] = flags
        return row

    def level(self, utt: Tables, syllable: int) -> int:
        """The break between this syllable and the next one that is heard."""
        after = syllable + 1
        while after < utt.syllable.rows and utt.syllable.surface[after] <= 0:
            after += 1
        if after == utt.syllable.rows or utt.syllable.sentence[after] != utt.syllable.sentence[syllable]:
            return codes.SENTENCE_BREAK
        level = 0
        for word in range(utt.syllable.word[syllable], utt.syllable.word[after]):
            level = max(level, utt.word.break_[word] if utt.word.break_[word] >= 0 else utt.word.floor[word])
        return min(level, codes.SENTENCE_BREAK)

    def language(self, utt: Tables, syllable: int) -> int:
        """A word of no known language, if it is read at all, has the sounds of the main one: Greek in Japanese."""
        language = utt.word.lang[utt.syllable.word[syllable]]
        return 0 if language < 0 or language == self.undetermined else language

    def grain(self, utt: Tables, syllable: int) -> int:
        language = self.language(utt, syllable)
        return self.grains[language] if language < self.languages else codes.GRAIN_WORD

    def role(self, utt: Tables, syllable: int) -> int:
        return self.roles[max(utt.syllable.surface[syllable], 0) & codes.NUCLEUS_MASK]

    def unit_end(self, utt: Tables, first: int, limit: int) -> int:
        """A silent syllable, such as a merged 儿, goes with the one before."""
        grain = self.grain(utt, first)
        end = first + 1
        while end < utt.syllable.rows and utt.syllable.letter[end] < limit:
            is_joined = grain == codes.GRAIN_WORD and utt.syllable.word[end] == utt.syllable.word[first]
            is_joined |= grain == codes.GRAIN_LETTER and utt.syllable.letter[end] == utt.syllable.letter[first]
            is_full = end - first >= codes.LONGEST_UNIT and not self.has_text
            if utt.syllable.surface[end] > 0:
                if is_full or not is_joined:
                    break
            elif utt.syllable.sentence[end] != utt.syllable.sentence[first] or not self.is_adjacent(utt, end):
                break
            end += 1
        return end

    def is_adjacent(self, utt: Tables, syllable: int) -> bool:
        """Whether no mark or space parts it from the syllable before."""
        letter = utt.syllable.letter[syllable]
        return letter == utt.syllable.letter[syllable - 1] or utt.letter.syllable[letter - 1] >= 0

    def sign(self, code: int) -> int:
        for pair in range(self.sign_count):
            if self.signs[2 * pair] == code:
                return self.signs[2 * pair + 1]
        return 0

    def juncture(self, utt: Tables, first: int, end: int, said: int) -> int:
        """What the marks among these letters, and the word of the syllable before them, say of a gap."""
        flags = 0
        for letter in range(first, end):
            flags |= self.sign(utt.letter.code[letter]) & (codes.GAP_PUNCTUATED | codes.GAP_QUESTION)
        if self.rise >= 0 and said >= 0 and utt.word.cells[self.rise * utt.word.capacity + utt.syllable.word[said]] > 0:
            flags |= codes.GAP_QUESTION
        return flags

    def put_gap(self, utt: Tables, first: int, end: int, said: int, syllable: int, level: int) -> None:
        """It lies at the last space among the letters between two words, or else before the marks that open."""
        flags = level | self.juncture(utt, first, end, said)
        if level >= 2 and (level == codes.SENTENCE_BREAK or utt.word.floor[utt.syllable.word[syllable] - 1] >= 2):
            flags |= codes.GAP_ASKED
        if level >= (2 if flags & (codes.GAP_ASKED | codes.GAP_PUNCTUATED) else 3):
            flags |= codes.GAP_PAUSE
        at = end
        while at > first and utt.letter.code[at - 1] > ord(" "):
            at -= 1
        if at > first:
            flags |= codes.UNIT_SPACED
        else:
            at = end
            while at > first and self.sign(utt.letter.code[at - 1]) & codes.SIGN_OPENS:
                at -= 1
        if first == end and level < 2:
            is_spaced = self.grain(utt, syllable) == self.grain(utt, said) == codes.GRAIN_WORD
            leans = self.role(utt, syllable) & (codes.ROLE_LONG | codes.ROLE_STOP)
            if is_spaced or leans or self.role(utt, said) & codes.ROLE_STOP:
                flags |= codes.GAP_TIGHT
        self.put_marks(utt, first, at, syllable)
        self.begin(utt, codes.UNIT_GAP, flags, 0, syllable)
        self.put_marks(utt, at, end, syllable)

    def put_marks(self, utt: Tables, first: int, end: int, syllable: int) -> None:
        """A unit for each punctuation mark, and one for each word that has no reading."""
        flags = row = 0
        for letter in range(first, end):
            if utt.letter.code[letter] <= ord(" "):
                flags = codes.UNIT_SPACED
                continue
            word = utt.letter.word[letter]
            origin = utt.letter.origin[letter]
            token = utt.letter.token[letter]
            if flags or word < 0 or letter == first or utt.letter.word[letter - 1] != word:
                row = self.begin(utt, codes.UNIT_MARK if word < 0 else codes.UNIT_UNREAD, flags, 0, syllable)
                utt.edge.first[row] = utt.char.start[origin] if origin >= 0 else utt.token.start[token]
            utt.edge.end[row] = utt.char.end[origin] if origin >= 0 else utt.token.end[token]
            self.put(utt, utt.letter.code[letter])
            flags = 0

    def put_said(self, utt: Tables, first: int, end: int, letter: int, limit: int, accented: int) -> int:
        """Writes the unit of these syllables and letters, and gives `accented` as it is after them."""
        flags = codes.UNIT_DICTATED if self.has_text and utt.syllable.basis[first] == codes.BASIS_OVERRIDE else 0
        row = self.begin(utt, codes.UNIT_SAID, flags, self.language(utt, first), first)
        utt.edge.first[row] = utt.syllable.start[first]
        utt.edge.end[row] = utt.syllable.end[end - 1]
        for at in range(letter, limit if self.has_text else letter):
            self.put(utt, max(utt.letter.code[at], ord(" ")))
        self.put(utt, codes.FIELD_SEPARATOR)
        self.put_neighbour(utt, first, end)
        for syllable in range(first, end):
            tones = self.tones(utt, syllable, accented) if self.role(utt, syllable) & codes.ROLE_MORA else 0
            utt.edge.score[row] = tones
            if tones & codes.MORA_NUCLEUS:
                accented = codes.UNSET
            cell = utt.syllable.surface[syllable] if self.has_surface else utt.syllable.reading[syllable]
            if cell > 0:
                self.put(utt, codes.FIELD_SEPARATOR)
                self.put(utt, codes.UNIT_ZERO + tones)
                self.put_syllable(utt, 0, cell)
        return accented

    def put_neighbour(self, utt: Tables, first: int, end: int) -> None:
        """The mora that a long vowel draws out, or the one in its word that a nasal becomes like."""
        if self.role(utt, first) & codes.ROLE_LONG:
            other = first - 1
            while other >= 0 and self.role(utt, other) & codes.ROLE_LONG and first - other < LONGEST_VOWEL:
                other -= 1
            if other >= 0 and utt.syllable.sentence[other] == utt.syllable.sentence[first]:
                self.put_syllable(utt, 0, max(utt.syllable.surface[other], 0))
        elif (
            self.role(utt, end - 1) & codes.ROLE_NASAL
            and end < utt.syllable.rows
            and utt.syllable.word[end] == utt.syllable.word[first]
        ):
            self.put_syllable(utt, 0, max(utt.syllable.surface[end], 0))

    def cell(self, utt: Tables, column: int, syllable: int) -> int:
        return utt.syllable.cells[column * utt.syllable.capacity + syllable] if column >= 0 else codes.UNSET

    def tones(self, utt: Tables, syllable: int, accented: int) -> int:
        """A phrase that never falls has its nucleus on its last mora, as engines write it."""
        tones = codes.MORA_DEVOICED if self.cell(utt, self.devoiced, syllable) > 0 else 0
        is_high = self.high >= 0 and self.cell(utt, self.pitch, syllable) == self.high
        if is_high:
            tones |= codes.MORA_HIGH
        if accented < 0:
            return tones
        if self.level(utt, syllable) > 0:
            return tones | codes.MORA_NUCLEUS
        if is_high and self.cell(utt, self.pitch, syllable + 1) != self.high:
            return tones | codes.MORA_NUCLEUS | codes.MORA_FALLS
        return tones | codes.MORA_RISES if syllable == accented else tones
