"""Describes each word's chunk for the phrase model. A chunk is a word or compound, with all that leans on it."""

from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Kernel, Tables
from frontend.kernels.word_table import WordTable
from frontend.lang.ja.kernels import rows
from frontend.lang.ja.kernels.combiner import Combiner

NAMES = ("part", "shape", "opens", "behind", "ahead", "fallen", "falls", "head", "tail")
PART, SHAPE, OPENS, BEHIND, AHEAD, FALLEN, FALLS, HEAD, TAIL, ACCENT = range(10)
FARTHEST = 12  # morae


def shape_of(accent: int, size: int) -> int:
    """Unknown, flat, a fall after the last mora, after the first, or in between."""
    return 0 if accent < 0 else 1 if accent == 0 else 2 if accent >= size else 3 if accent == 1 else 4


def is_separator(sign: int) -> bool:
    """Whether it sets words apart, as in 設定→一般 and 千円(税込). Read speech has no such signs to learn from."""
    drawn = ord("←") <= sign <= ord("⇿") or ord("■") <= sign <= ord("◿")
    return drawn or sign == ord(">") or sign == ord("|") or sign == ord("(")


class Chunker(Kernel):
    """`columns` has the place of each of NAMES in the word tier, and then of word.accent.

    `accents` has the words whose accent is ours, and not the dictionary's.
    """

    def __init__(self, combiner: Combiner, accents: WordTable, columns: Ints) -> None:
        self.combiner = combiner
        self.accents = accents
        self.columns = columns

    def apply(self, utt: Tables) -> None:
        first = 0
        for word in range(utt.word.rows):
            accent = self.accents.find(utt.letter, utt.word.letter[word], utt.word.letter[word] + utt.word.length[word])
            if accent >= 0:
                rows.put(utt.word, self.columns[ACCENT], word, accent)
            last = word + 1 == utt.word.rows or utt.word.sentence[word + 1] != utt.word.sentence[word]
            if is_separator(utt.word.punct[word]):
                utt.word.floor[word] = max(utt.word.floor[word], 2)
            if not last and utt.word.floor[word] == 0:
                self.constrain(utt, word)
            if last or utt.word.floor[word] > 0 or not self.goes_on(utt, word):
                self.describe(utt, first, word)
                first = word + 1

    def constrain(self, utt: Tables, word: int) -> None:
        """An accent that a number's tables or the user gave needs a phrase of its own. None starts with ー."""
        group = self.combiner.group(utt, word + 1)
        given = self.combiner.is_given(utt, word)
        initial = utt.letter.char[utt.word.letter[word + 1]]
        if group > 0 or initial == ord("ー") or (given and utt.word.token[word] == utt.word.token[word + 1]):
            if utt.word.break_[word] < 0:
                utt.word.break_[word] = 0
        elif group == 0 or self.combiner.is_given(utt, word + 1):
            if not self.combiner.is_prefix(utt, word) and (
                given or group == 0 or not self.combiner.leans(utt, word + 1)
            ):
                utt.word.floor[word] = 1
        elif (given and not self.combiner.leans(utt, word + 1)) or self.combiner.lacks_particle(utt, word):
            utt.word.floor[word] = 1

    def goes_on(self, utt: Tables, word: int) -> bool:
        if utt.word.break_[word] == 0 or self.combiner.leans(utt, word + 1) or self.combiner.is_prefix(utt, word):
            return True
        return self.combiner.is_noun(utt, word) and self.combiner.is_noun(utt, word + 1)

    def describe(self, utt: Tables, first: int, last: int) -> None:
        accent = 0
        for word in range(first, last + 1):
            accent = self.combiner.join(utt, first, word, accent)
            behind = rows.morae_between(utt, first, word)
            ahead = rows.morae_between(utt, word, last)
            onward = self.combiner.combine(utt, word, min(last, word + FARTHEST))
            rows.put(utt.word, self.columns[PART], word, self.combiner.class_of(utt, word))
            rows.put(
                utt.word, self.columns[SHAPE], word, shape_of(self.combiner.listed(utt, word), utt.word.size[word])
            )
            rows.put(utt.word, self.columns[OPENS], word, word == first)
            rows.put(utt.word, self.columns[BEHIND], word, min(behind, FARTHEST))
            rows.put(utt.word, self.columns[AHEAD], word, min(ahead, FARTHEST))
            rows.put(utt.word, self.columns[FALLEN], word, shape_of(accent, behind))
            rows.put(utt.word, self.columns[FALLS], word, shape_of(onward, ahead))
            rows.put(utt.word, self.columns[HEAD], word, first)
            rows.put(utt.word, self.columns[TAIL], word, last)
