"""Places the nucleus of each accent phrase, and so gives each mora its pitch.

Every mora is a candidate, and a model scores it. The phrase's last stands for no fall, as the two sound alike.
"""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.chooser import Chooser
from frontend.kernels.tables import Tables
from frontend.lang.ja.kernels import rows
from frontend.lang.ja.kernels.combiner import Combiner

NAMES = ("pitch", "claim", "place", "left", "rest", "ruled", "own", "state", "flat", "past", "core", "opener", "closer")
PITCH, CLAIM, PLACE, LEFT, REST, RULED, OWN, STATE, FLAT, PAST, CORE, OPENER, CLOSER = range(13)
FARTHEST = 7  # morae
NEAR = 3
# The bits of a mora's claim: the phrase ends there, or has its nucleus there by rule, its word does, or would so far.
AT_END, BY_RULE, BY_WORD, SO_FAR = 1, 2, 4, 8


def distance(place: int, accent: int) -> int:
    """From 2 up, how far a mora is from a nucleus. 0 if the accent is unknown, and 1 if it is flat."""
    return accent + 1 if accent <= 0 else 2 + NEAR + max(min(place - accent, NEAR), -NEAR)


class Accenter(Chooser):
    """`columns` has the place of each of NAMES in the syllable tier. A pitch is 0 for low, and 1 for high.

    `trust` is added to the score of the rules' nucleus, in a phrase with only one word that does not lean.
    """

    def __init__(self, combiner: Combiner, columns: Ints, trust: int) -> None:
        self.trust = trust
        self.combiner = combiner
        self.columns = columns

    def ask(self, utt: Tables) -> None:
        utt.node.resize(utt.syllable.rows)
        first = 0
        while first < utt.word.rows:
            last = rows.phrase_end(utt, first)
            self.describe(utt, first, last)
            self.offer(utt, first, last)
            first = last + 1

    def describe(self, utt: Tables, first: int, last: int) -> None:
        start = utt.word.syllable[first]
        size = rows.morae_between(utt, first, last)
        ruled = self.combiner.combine(utt, first, last)
        accent = 0
        core = first
        for word in range(first, last + 1):
            core = core if self.combiner.leans(utt, word) else word
            own = self.combiner.listed(utt, word)
            # Whether the word opens the phrase or closes it, and what the words before it would do alone.
            state = 2 * (0 if word == first else 1 if accent == 0 else 2) + (word == last)
            accent = self.combiner.join(utt, first, word, accent)
            for place in range(1, utt.word.size[word] + 1):
                syllable = utt.word.syllable[word] + place - 1
                at = syllable - start + 1
                claim = AT_END * (at == size) + BY_RULE * (at == (ruled if ruled > 0 else size))
                claim += BY_WORD * (place == own) + SO_FAR * (at == accent)
                rows.put(utt.syllable, self.columns[CLAIM], syllable, claim)
                rows.put(utt.syllable, self.columns[PLACE], syllable, min(place, FARTHEST))
                rows.put(utt.syllable, self.columns[LEFT], syllable, min(utt.word.size[word] - place, FARTHEST))
                rows.put(utt.syllable, self.columns[REST], syllable, min(size - at, FARTHEST))
                rows.put(utt.syllable, self.columns[RULED], syllable, distance(at, ruled))
                rows.put(utt.syllable, self.columns[OWN], syllable, distance(place, own))
                rows.put(utt.syllable, self.columns[STATE], syllable, state)
                past = syllable + 1 - utt.word.syllable[core] - utt.word.size[core]
                rows.put(utt.syllable, self.columns[FLAT], syllable, (at == size) * (1 + (ruled == 0 or ruled == size)))
                rows.put(utt.syllable, self.columns[PAST], syllable, FARTHEST + max(min(past, FARTHEST), -FARTHEST))
                rows.put(utt.syllable, self.columns[CORE], syllable, core)
                rows.put(utt.syllable, self.columns[OPENER], syllable, first)
                rows.put(utt.syllable, self.columns[CLOSER], syllable, last)
                utt.node.score[syllable] = codes.IMPOSSIBLE

    def offer(self, utt: Tables, first: int, last: int) -> None:
        """The user's accent stands. So does a number's, unless a noun makes a compound of it."""
        start = utt.word.syllable[first]
        end = start + rows.morae_between(utt, first, last)
        compound = False
        for word in range(last, first - 1, -1):
            number = self.combiner.group(utt, word) >= 0
            if self.combiner.is_given(utt, word) or (number and not compound):
                accent = self.combiner.listed(utt, word)
                if accent > 0:
                    end = utt.word.syllable[word] + accent
                    start = end - 1
                    break
                start = max(start, min(utt.word.syllable[word] + utt.word.size[word], end - 1))
            compound = compound or (self.combiner.is_noun(utt, word) and not number)
        for syllable in range(start, end):
            self.pose(utt, syllable, 1)

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        syllable = utt.query.row[query]
        utt.node.score[syllable] = utt.score.value[scores]
        if rows.get(utt.syllable, self.columns[CLAIM], syllable) & BY_RULE:
            closer = rows.get(utt.syllable, self.columns[CLOSER], syllable)
            core = rows.get(utt.syllable, self.columns[CORE], utt.word.syllable[closer] + utt.word.size[closer] - 1)
            bonus = self.trust * (core == rows.get(utt.syllable, self.columns[OPENER], syllable))
            utt.node.score[syllable] = utt.node.score[syllable] + bonus

    def finish(self, utt: Tables) -> None:
        first = 0
        while first < utt.word.rows:
            last = rows.phrase_end(utt, first)
            start = utt.word.syllable[first]
            end = start + rows.morae_between(utt, first, last)
            nucleus = self.best(utt, start, end)
            # Only the dictionary can tell 木 from 気.
            initial = nucleus == start and (end > start + 1 or self.combiner.combine(utt, first, last) > 0)
            for syllable in range(start, end):
                if rows.get(utt.syllable, self.columns[PITCH], syllable) < 0:
                    rows.put(
                        utt.syllable,
                        self.columns[PITCH],
                        syllable,
                        initial if syllable == start else syllable <= nucleus,
                    )
            first = last + 1

    def best(self, utt: Tables, start: int, end: int) -> int:
        best = start
        for syllable in range(start, end):
            if utt.node.score[syllable] > utt.node.score[best]:
                best = syllable
        return best
