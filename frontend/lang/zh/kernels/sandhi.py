"""Erhua, neutral tones, 一 and 不, and the third tone."""

from frontend.kernels import codes
from frontend.kernels.buffers import Shorts
from frontend.kernels.tables import Kernel, Tables

# The roles that lexicons/zh/sandhi.tsv gives characters, in the order of their bits.
ROLES: tuple[str, ...] = ("digit", "magnitude", "ten", "makes_ordinal", "points", "takes_ordinal")
ROLES += ("complement", "sure_complement", "takes_clause", "suffix")
DIGIT, MAGNITUDE, TEN, MAKES_ORDINAL, POINTS, TAKES_ORDINAL = (1 << bit for bit in range(6))
COMPLEMENT, SURE_COMPLEMENT, TAKES_CLAUSE, SUFFIX = (1 << bit for bit in range(6, 10))
NEUTRAL = 5
# How loosely a syllable is joined to the next.
IN_FOOT, IN_WORD, IN_PROSODIC_WORD, IN_PHRASE, APART = range(5)


class Syllables:
    """Mandarin syllables are numbered from `first` by base, then erhua, then tone."""

    def __init__(self, first: int, count: int) -> None:
        self.first = first
        self.end = first + count

    def tone(self, syllable: int) -> int:
        return (syllable - self.first) % 5 + 1 if self.first <= syllable < self.end else 0

    def with_tone(self, syllable: int, tone: int) -> int:
        return syllable + tone - self.tone(syllable)

    def with_erhua(self, syllable: int) -> int:
        return syllable + 5 if (syllable - self.first) % 10 < 5 else syllable


class Erhua(Kernel):
    """Merges each 儿 that is read `suffix` into the syllable before it. With no host, it is read `alone`."""

    def __init__(self, syllables: Syllables, suffix: int, alone: int) -> None:
        self.syllables = syllables
        self.suffix = suffix
        self.alone = alone

    def apply(self, utt: Tables) -> None:
        for syllable in range(utt.syllable.rows):
            if utt.syllable.guess[syllable] == self.suffix and utt.syllable.basis[syllable] != codes.BASIS_OVERRIDE:
                # Corpora label such a 儿 either way, so here the dictionary knows better than the model.
                utt.syllable.reading[syllable] = self.suffix
            if utt.syllable.reading[syllable] != self.suffix or utt.syllable.surface[syllable] >= 0:
                continue
            host = syllable - 1
            word = utt.syllable.word[syllable]
            if not self.can_host(utt, host, syllable):
                if utt.syllable.basis[syllable] != codes.BASIS_OVERRIDE:
                    utt.syllable.reading[syllable] = self.alone
                continue
            utt.syllable.surface[syllable] = 0
            utt.word.size[word] = utt.word.size[word] - 1
            if utt.syllable.word[host] != word:
                utt.word.break_[word - 1] = 0

    def can_host(self, utt: Tables, host: int, syllable: int) -> bool:
        if (
            host < 0
            or utt.syllable.letter[host] + 1 != utt.syllable.letter[syllable]
            or utt.syllable.surface[host] >= 0
        ):
            return False
        word = utt.syllable.word[host]
        joined = word == utt.syllable.word[syllable] or (utt.word.floor[word] <= 0 and utt.word.break_[word] <= 0)
        return joined and self.syllables.tone(utt.syllable.reading[host]) > 0


class Sandhi(Kernel):
    """`literal` has the tags whose numbers are names, not quantities, and `verbs` the parts of speech of verbs."""

    def __init__(self, syllables: Syllables, roles: Shorts, literal: int, verbs: int) -> None:
        self.syllables = syllables
        self.roles = roles
        self.known = len(roles)
        self.literal = literal
        self.verbs = verbs

    def apply(self, utt: Tables) -> None:
        # An edge row for each sounded syllable: `entry` is its row, `score` its tone, `best` the tone that its
        # neighbours react to, and `pos` how it is joined to the next.
        utt.edge.resize(utt.syllable.rows + 1)
        count = 0
        for syllable in range(utt.syllable.rows):
            surface = utt.syllable.surface[syllable]
            if surface != 0:
                utt.edge.entry[count] = syllable
                tone = self.syllables.tone(utt.syllable.reading[syllable] if surface < 0 else surface)
                utt.edge.score[count] = utt.edge.best[count] = tone
                count += 1
            if count > 0:
                utt.edge.pos[count - 1] = self.juncture(utt, syllable)
        utt.edge.entry[count] = utt.syllable.rows - 1  # a rule may look one row past the end
        utt.edge.best[count] = 0
        utt.edge.pos[count] = APART
        for at in range(count):
            if utt.syllable.surface[utt.edge.entry[at]] < 0:
                self.weaken(utt, at)
        for at in range(count):
            self.change_yi_bu(utt, at)
        self.change_third_tones(utt, count)
        for at in range(count):
            syllable = utt.edge.entry[at]
            if utt.syllable.surface[syllable] < 0:
                surface = utt.syllable.reading[syllable]
                if utt.edge.score[at] > 0:
                    surface = self.syllables.with_tone(surface, utt.edge.score[at])
                    if self.hosts_erhua(utt, syllable):
                        surface = self.syllables.with_erhua(surface)
                utt.syllable.surface[syllable] = surface

    def juncture(self, utt: Tables, syllable: int) -> int:
        word = utt.syllable.word[syllable]
        if syllable + 1 == utt.syllable.rows or utt.syllable.sentence[syllable + 1] != utt.syllable.sentence[syllable]:
            return APART
        if utt.syllable.word[syllable + 1] == word:
            return IN_WORD if utt.syllable.foot[syllable] > 0 else IN_FOOT
        if utt.word.break_[word] > 1 or utt.syllable.word[syllable + 1] != word + 1:
            return APART
        return IN_PHRASE if utt.word.break_[word] == 1 else IN_PROSODIC_WORD

    def letter(self, utt: Tables, at: int) -> int:
        return utt.letter.char[utt.syllable.letter[utt.edge.entry[at]]]

    def neighbour(self, utt: Tables, at: int, step: int) -> int:
        """The character `step` syllables away, or 0 if punctuation or a sentence's edge comes first."""
        letter = utt.syllable.letter[utt.edge.entry[at]]
        other = letter
        for _ in range(abs(step)):
            other += 1 if step > 0 else -1
            if not 0 <= other < utt.letter.rows or utt.letter.word[other] < 0:
                return 0
        return utt.letter.char[other] if utt.letter.sentence[other] == utt.letter.sentence[letter] else 0

    def has_role(self, code: int, roles: int) -> bool:
        return code < self.known and self.roles[code] & roles != 0

    def is_verb(self, utt: Tables, at: int) -> bool:
        return (self.verbs >> utt.word.pos[utt.syllable.word[utt.edge.entry[at]]]) & 1 != 0

    def is_free(self, utt: Tables, at: int) -> bool:
        """Whether neither the caller nor a table has said how this syllable sounds."""
        syllable = utt.edge.entry[at]
        return utt.syllable.surface[syllable] < 0 and utt.syllable.saying[syllable] < 0

    def weaken(self, utt: Tables, at: int) -> None:
        """Settles the tones that tables, words and doubling give. One that is lost still bears on the one before."""
        syllable = utt.edge.entry[at]
        reading = utt.syllable.reading[syllable]
        saying = utt.syllable.saying[syllable]
        if utt.edge.score[at] == 0:
            return
        if saying >= 0:
            utt.edge.score[at] = self.syllables.tone(saying)
            if utt.edge.score[at] != NEUTRAL:
                utt.edge.best[at] = utt.edge.score[at]
        elif utt.syllable.basis[syllable] == codes.BASIS_OVERRIDE:
            return
        elif utt.syllable.guess[syllable] == self.syllables.with_tone(reading, NEUTRAL):
            utt.edge.score[at] = NEUTRAL
            if self.has_role(self.letter(utt, at), SUFFIX):
                utt.edge.best[at] = NEUTRAL
        if saying < 0 and at > 0 and utt.edge.pos[at - 1] <= IN_PHRASE:
            if self.letter(utt, at - 1) == self.letter(utt, at):
                self.weaken_copy(utt, at)
            elif at > 2 and self.letter(utt, at - 2) == self.letter(utt, at) and self.is_doubled_pair(utt, at):
                utt.edge.score[at] = NEUTRAL
                if self.is_free(utt, at - 2):
                    utt.edge.score[at - 2] = NEUTRAL

    def weaken_copy(self, utt: Tables, at: int) -> None:
        """想想 is xiang2 xiang5, and 好好儿 is hao3 haor1."""
        syllable = utt.edge.entry[at]
        word = utt.syllable.word[syllable]
        first = utt.syllable.word[utt.edge.entry[at - 1]]
        if self.is_verb(utt, at) and self.is_verb(utt, at - 1):
            alone = utt.edge.pos[at - 1] == IN_PROSODIC_WORD and utt.word.size[word] == 1 == utt.word.size[first]
            if alone and self.has_role(self.letter(utt, at), TAKES_CLAUSE):
                return
            if utt.edge.best[at - 1] > 0 and (alone or (word == first and utt.word.size[word] <= 3)):
                utt.edge.best[at] = utt.edge.best[at - 1]
                utt.edge.score[at] = NEUTRAL
        elif self.hosts_erhua(utt, syllable) and utt.edge.score[at] != NEUTRAL and word == first:
            utt.edge.score[at] = utt.edge.best[at] = 1

    def is_doubled_pair(self, utt: Tables, at: int) -> bool:
        """Whether a verb such as 研究研究 ends here."""
        word = utt.syllable.word[utt.edge.entry[at]]
        if self.neighbour(utt, at, -1) != self.neighbour(utt, at, -3) or utt.edge.pos[at - 1] > IN_WORD:
            return False
        whole = utt.edge.pos[at - 3] <= IN_WORD and utt.word.size[word] % 2 == 0
        return whole and self.is_verb(utt, at) and self.is_verb(utt, at - 2)

    def hosts_erhua(self, utt: Tables, syllable: int) -> bool:
        return syllable + 1 < utt.syllable.rows and utt.syllable.surface[syllable + 1] == 0

    def change_yi_bu(self, utt: Tables, at: int) -> None:
        sign = self.letter(utt, at)
        if (sign != ord("一") and sign != ord("不")) or utt.syllable.surface[utt.edge.entry[at]] >= 0:
            return
        syllable = utt.edge.entry[at]
        if utt.edge.score[at] == NEUTRAL and utt.syllable.basis[syllable] != codes.BASIS_OVERRIDE:
            # The lexicon knows that 差不多 is weak in the middle, but the reading of 不 is bu4 all the same.
            utt.syllable.reading[syllable] = self.syllables.with_tone(
                utt.syllable.reading[syllable], 4 if sign == ord("不") else 1
            )
        following = self.neighbour(utt, at, 1)
        if following == 0 or not self.is_free(utt, at):
            return
        before = self.neighbour(utt, at, -1)
        flanked = at > 0 and self.are_adjacent(utt, at - 1) and self.are_adjacent(utt, at)
        # 一个 is yi2 ge5, as the classifier has the fourth tone underneath.
        falls = (utt.edge.best[at + 1] == 4 and self.are_adjacent(utt, at)) or following == ord("个")
        if sign == ord("不"):
            if utt.edge.score[at] == 4 and flanked and self.is_weak_bu(utt, at, before, following):
                utt.edge.score[at] = NEUTRAL
            elif utt.edge.score[at] == 4 and falls and following != ord("一"):
                utt.edge.score[at] = 2
        elif utt.edge.score[at] == 1:
            if flanked and before == following and self.is_weak_yi(utt, at, before):
                utt.edge.score[at] = NEUTRAL
            elif self.counts(utt, at, before, following):
                utt.edge.score[at] = 2 if falls else 4

    def are_adjacent(self, utt: Tables, at: int) -> bool:
        """Whether this syllable and the next are Mandarin and in one sentence, with no silent word between them."""
        if utt.edge.best[at] == 0 or utt.edge.best[at + 1] == 0:
            return False
        second = utt.edge.entry[at + 1]
        together = utt.syllable.sentence[second] == utt.syllable.sentence[second - 1]
        return together and utt.syllable.word[second] <= utt.syllable.word[second - 1] + 1

    def is_weak_yi(self, utt: Tables, at: int, before: int) -> bool:
        """看一看, but not 一步一步."""
        if self.has_role(before, DIGIT | TEN | MAGNITUDE) or self.neighbour(utt, at, -2) == ord("一"):
            return False
        return self.is_verb(utt, at - 1) or self.is_verb(utt, at + 1)

    def is_weak_bu(self, utt: Tables, at: int, before: int, following: int) -> bool:
        """要不要 and 喜欢不喜欢, and potential complements such as 看不懂 and 解决不了."""
        if before == 0:
            return False
        earlier = self.neighbour(utt, at, -2)
        if before == following:
            return before != ord("不") and earlier != ord("不")
        if earlier == following and before == self.neighbour(utt, at, 2):
            return self.neighbour(utt, at, -3) != ord("不")
        if not self.has_role(following, COMPLEMENT | SURE_COMPLEMENT) or not self.is_verb(utt, at - 1):
            return False
        size = utt.word.size[utt.syllable.word[utt.edge.entry[at - 1]]]
        if utt.edge.pos[at - 1] <= IN_WORD and size == 3:
            return True
        if self.has_role(following, SURE_COMPLEMENT):
            return utt.edge.pos[at + 1] > IN_FOOT or utt.edge.pos[at] == IN_FOOT
        # 不 and the complement are one word, or the complement is: 看不下去, but not 看不出色的.
        closed = utt.edge.pos[at] <= IN_WORD or utt.edge.pos[at + 1] > IN_WORD or self.is_direction(utt, at)
        return closed and size == 1 and not self.has_role(before, TAKES_CLAUSE)

    def is_direction(self, utt: Tables, at: int) -> bool:
        return self.neighbour(utt, at, 2) == ord("来") or self.neighbour(utt, at, 2) == ord("去")

    def counts(self, utt: Tables, at: int, before: int, following: int) -> bool:
        """Whether this 一 counts something, and so changes its tone."""
        token = utt.syllable.token[utt.edge.entry[at]]
        continues = at > 0 and utt.syllable.token[utt.edge.entry[at - 1]] == token
        if self.has_role(before, MAKES_ORDINAL) or (continues and self.has_role(before, DIGIT | TEN)):
            return False
        if self.has_role(following, MAGNITUDE):
            return True
        ends = utt.letter.token[utt.syllable.letter[utt.edge.entry[at]] + 1] != token
        if (self.literal >> utt.token.tag[token]) & 1 or self.has_role(following, TEN):
            return False
        if continues and (ends or utt.letter.origin[utt.syllable.letter[utt.edge.entry[at]]] < 0):
            return self.has_role(before, POINTS)
        if self.has_role(following, DIGIT):
            return utt.word.size[utt.syllable.word[utt.edge.entry[at]]] == 1
        if following == ord("点") and not ends and self.has_role(self.neighbour(utt, at, 2), DIGIT):
            return self.neighbour(utt, at, 3) == ord("点") or self.neighbour(utt, at, 3) == ord("滴")
        return not (self.has_role(following, TAKES_ORDINAL) or (before == ord("月") and following == ord("日")))

    def change_third_tones(self, utt: Tables, count: int) -> None:
        """The rule applies in the tightest units first, so 展览馆 is 2 2 3 and 纸老虎 is 3 2 3."""
        first = 0
        for at in range(count):
            if utt.edge.best[at] != 3:
                first = at + 1
            elif at + 1 == count or utt.edge.best[at + 1] != 3 or utt.edge.pos[at] == APART:
                for juncture in range(APART if at > first else 0):
                    for left in range(first, at):
                        triggers = utt.edge.best[left + 1] == 3 and utt.edge.pos[left] == juncture
                        if triggers and utt.edge.score[left] == 3 and self.is_free(utt, left):
                            utt.edge.score[left] = utt.edge.best[left] = 2
                first = at + 1
