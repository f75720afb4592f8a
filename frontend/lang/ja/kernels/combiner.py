"""The dictionary's rules for the accent of a run of words. An accent is its nucleus's mora, from 1, or 0 for none."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Tables
from frontend.kernels.word_table import WordTable
from frontend.lang.ja.kernels import rows

# Classes of word, numbered from 1. The last five lean on the word before them.
CLASSES = (
    *("noun", "lone noun", "verb", "adjective", "prefix", "formal noun"),
    *("noun suffix", "helping verb", "verb suffix", "adjective suffix", "particle"),
)
NOUN, LONE_NOUN, VERB, ADJECTIVE, PREFIX, FORMAL_NOUN = range(1, 7)
NOUN_SUFFIX, HELPING_VERB, VERB_SUFFIX, ADJECTIVE_SUFFIX, PARTICLE, HOSTS = range(7, 13)
# What a rule does, numbered from 1. docs/japanese-accent.md explains them.
ACTIONS = ("F1", "F2", "F3", "F4", "F5", "F6", "own", "drop", "C1", "C2", "C3", "C4", "C5", "P1", "P2")
KEEP, IF_FLAT, IF_ACCENTED, ALWAYS, FLATTEN, EITHER, OWN_IF_FLAT, DROP = range(1, 9)
OWN, FIRST, BEFORE, FLAT, UNCHANGED, PREFIX_FLAT, PREFIX_FIRST, PENULTIMATE = range(9, 17)
LONG_NOUN = 4  # morae; a longer one keeps its own accent in a compound


class Combiner:
    """`classes` has the class of each part of speech, and `weak` a flag for each mora that ends a long syllable.

    `rules` has an action and two shifts for each rule after each class, and `endings` our own rule for some
    words. `columns` places the word's accent, rule and bound, and the token's accent.
    """

    def __init__(self, classes: Ints, weak: Ints, rules: Ints, endings: WordTable, columns: Ints) -> None:
        self.classes = classes
        self.weak = weak
        self.rules = rules
        self.endings = endings
        self.parts, self.morae, self.rule_count = len(classes), len(weak), len(rules) // (3 * HOSTS)
        self.accent, self.rule, self.bound, self.given = columns[0], columns[1], columns[2], columns[3]

    def class_of(self, utt: Tables, word: int) -> int:
        pos = utt.word.pos[word]
        return self.classes[pos] if 0 <= pos < self.parts else 0

    def leans(self, utt: Tables, word: int) -> bool:
        return self.class_of(utt, word) >= NOUN_SUFFIX or utt.word.size[word] == 0

    def is_noun(self, utt: Tables, word: int) -> bool:
        kind = self.class_of(utt, word)
        return kind in (NOUN, LONE_NOUN, FORMAL_NOUN, NOUN_SUFFIX)

    def is_prefix(self, utt: Tables, word: int) -> bool:
        return self.class_of(utt, word) == PREFIX

    def lacks_particle(self, utt: Tables, word: int) -> bool:
        """As the nouns of 目疲れた and 外寒い do in talk. They are said as if they had it."""
        predicate = self.class_of(utt, word + 1) in (VERB, ADJECTIVE) and utt.word.first[word + 1] >= ord("一")
        return predicate and self.class_of(utt, word) in (NOUN, LONE_NOUN)

    def is_weak(self, utt: Tables, syllable: int) -> bool:
        mora = utt.syllable.reading[syllable]
        return 0 <= mora < self.morae and self.weak[mora] != 0

    def group(self, utt: Tables, word: int) -> int:
        """0 where a number's accent group opens, 1 where it goes on, and otherwise unset."""
        return rows.get(utt.word, self.bound, word)

    def is_given(self, utt: Tables, word: int) -> bool:
        """Whether the user has said what its accent is."""
        return rows.get(utt.token, self.given, utt.word.token[word]) >= 0

    def listed(self, utt: Tables, word: int) -> int:
        """Its accent when it stands alone, or unset if nothing says."""
        token = utt.word.token[word]
        accent = rows.get(utt.word, self.accent, word)
        if self.is_given(utt, word):
            accent = rows.get(utt.token, self.given, token)
            accent = max(accent - utt.word.syllable[word] + utt.word.syllable[utt.token.word[token]], 0)
            return accent if accent <= utt.word.size[word] else 0
        if 1 < utt.word.size[word] == accent and self.class_of(utt, word) in (VERB, HELPING_VERB, VERB_SUFFIX):
            return self.settle(utt, word, accent - 1)  # the dictionary gives 食べ the accent of 食べる
        return min(accent, utt.word.size[word])

    def alone(self, utt: Tables, word: int) -> int:
        """An unknown loanword falls after its third mora from the end, and other unknown words are mostly flat."""
        accent = self.listed(utt, word)
        size = utt.word.size[word]
        if accent >= 0 or size == 0:
            return max(accent, 0)
        if size > 4 or utt.word.last[word] < ord("ぁ") or codes.KATAKANA < utt.word.last[word] <= ord("ー"):
            return self.settle(utt, word, max(size - 2, 1))
        return 0

    def settle(self, utt: Tables, first: int, accent: int) -> int:
        """A nucleus moves off the second half of a long syllable."""
        syllable = utt.word.syllable[first] + accent - 1
        return accent - 1 if accent > 1 and syllable < utt.syllable.rows and self.is_weak(utt, syllable) else accent

    def rule_of(self, utt: Tables, word: int) -> int:
        """A word that the dictionary lacks has the first rule, which says nothing."""
        rule = codes.UNSET
        if self.class_of(utt, word) >= FORMAL_NOUN:
            rule = self.endings.find(utt.letter, utt.word.letter[word], utt.word.letter[word] + utt.word.length[word])
        rule = rows.get(utt.word, self.rule, word) if rule < 0 else rule
        return rule if 0 <= rule < self.rule_count else 0

    def place(self, utt: Tables, first: int, word: int) -> int:
        """Where the action of its rule is. A rule that says nothing of particles looks past them."""
        rule = HOSTS * self.rule_of(utt, word)
        host = word - 1
        while host > first and self.class_of(utt, host) == PARTICLE and self.rules[3 * (rule + PARTICLE)] == 0:
            host -= 1
        return 3 * (rule + self.class_of(utt, host))

    def action(self, utt: Tables, word: int, listed: int) -> int:
        """What a word does to the accent. Its rule for compounds holds only in a compound."""
        kind = self.class_of(utt, word)
        own = self.alone(utt, word)
        if self.is_prefix(utt, word - 1):
            prefixed = self.rules[3 * HOSTS * self.rule_of(utt, word - 1)]
            if 0 < own < utt.word.size[word]:
                return OWN
            return FIRST if prefixed == PREFIX_FIRST else FLAT if prefixed == PREFIX_FLAT else OWN_IF_FLAT
        if kind != FORMAL_NOUN and self.is_noun(utt, word) and self.is_noun(utt, word - 1):
            if utt.word.size[word] > LONG_NOUN:
                return OWN
            return listed if listed > 0 else OWN if own > 1 else FIRST if utt.word.size[word] > 2 else BEFORE
        if kind in (VERB, HELPING_VERB):
            return PENULTIMATE if self.class_of(utt, word - 1) == VERB else OWN_IF_FLAT
        if kind < FORMAL_NOUN or listed >= OWN or (kind == FORMAL_NOUN and listed == 0):
            return OWN_IF_FLAT
        return listed

    def stem(self, utt: Tables, first: int, word: int) -> int:
        """The first word whose nucleus this one can move."""
        stem = word
        while stem > first and self.class_of(utt, stem) >= VERB_SUFFIX:
            stem -= 1
        if stem == word:
            stem -= 1
            while stem > first and self.class_of(utt, stem) < HELPING_VERB:
                stem -= 1
        return stem

    def join(self, utt: Tables, first: int, word: int, accent: int) -> int:
        """The accent of the words from `first` to `word`, given that of those before `word`."""
        own = self.alone(utt, word)
        size = utt.word.size[word]
        before = utt.word.syllable[word] - utt.word.syllable[first]
        if before == 0 or size == 0:
            return max(own, accent)
        if self.group(utt, word) >= 0 or self.is_given(utt, word):
            return before + own if own > 0 else accent
        if 0 < accent <= utt.word.syllable[self.stem(utt, first, word)] - utt.word.syllable[first]:
            return accent
        at = self.place(utt, first, word)
        action = self.action(utt, word, self.rules[at])
        if action in (FLATTEN, FLAT) or (action == OWN and own == 0):
            return 0
        if action == DROP:
            return 0 if accent == before and before > 1 else accent
        if action == PENULTIMATE:
            shift = own if own > 0 else max(size - 1, 1)
        elif action == OWN or (action == OWN_IF_FLAT and accent == 0 and own > 0):
            shift = own
        elif action in (FIRST, BEFORE):
            shift = 1 if action == FIRST else 0
        elif action in (ALWAYS, EITHER) or action == (IF_FLAT if accent == 0 else IF_ACCENTED):
            shift = min(self.rules[at + 1 + (action == EITHER and accent > 0)], size)
        else:
            return accent
        return self.settle(utt, first, max(before + shift, 1))

    def combine(self, utt: Tables, first: int, last: int) -> int:
        accent = 0
        for word in range(first, last + 1):
            accent = self.join(utt, first, word, accent)
        return accent
