"""Chooses again among the readings of a token's entry, by more of the sentence than the lattice sees."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.chooser import Chooser
from frontend.kernels.tables import Tables
from frontend.lang.ja.kernels.dictionary import Dictionary


class HeteronymChooser(Chooser):
    """A label is a reading's rank. `taught[entry]` has the ranks that the model has seen enough of, as bits.

    The lattice's own reading starts ahead by `deference` percent of its lead there.
    """

    def __init__(self, dictionary: Dictionary, taught: Ints, deference: int) -> None:
        self.dictionary = dictionary
        self.taught = taught
        self.known = len(taught)
        self.deference = deference

    def ask(self, utt: Tables) -> None:
        for token in range(utt.token.rows):
            entry = utt.token.entry[token]
            if 0 <= entry < self.known and utt.token.vote[token] >= 0 and utt.token.reading[token] < 0:
                ranks = self.taught[entry]
                if (ranks >> self.dictionary.rank(utt.token.vote[token])) & 1 and not self.is_bound(utt, token):
                    self.pose(utt, token, ranks)

    def is_bound(self, utt: Tables, token: int) -> bool:
        """A lone kanji at the end of a compound depends on just what the lattice sees."""
        row = utt.token.origin[token]
        if utt.token.length[token] > 1 or row == utt.sentence.origin[utt.token.sentence[token]]:
            return False
        before = utt.char.kind[row - 1]
        return before == codes.HAN or (before == codes.KANA and utt.char.char[row - 1] >= codes.KATAKANA)

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        token = utt.query.row[query]
        current = self.dictionary.rank(utt.token.vote[token])
        bonus = self.deference * utt.token.trust[token] // 100
        utt.score.value[scores + current] = utt.score.value[scores + current] + bonus
        rank = self.pick(utt, query, scores, codes.UNSET)
        if rank != current:
            utt.token.vote[token] = self.cheapest(utt.token.entry[token], rank, utt.token.pos[token])

    def cheapest(self, entry: int, rank: int, pos: int) -> int:
        """Of the analyses with this reading, one with the same part of speech if there is any."""
        found = codes.UNSET
        for analysis in range(self.dictionary.first_analysis(entry), self.dictionary.first_analysis(entry + 1)):
            if self.dictionary.rank(analysis) == rank:
                if self.dictionary.lexicon.analyses[analysis] & codes.POS_MASK == pos:
                    return analysis
                if found < 0:
                    found = analysis
        return found

    def finish(self, utt: Tables) -> None:
        for query in range(utt.query.rows):
            token = utt.query.row[query]
            if utt.token.group[token] != codes.GROUP_PROPOSED:
                utt.token.pos[token] = self.dictionary.lexicon.analyses[utt.token.vote[token]] & codes.POS_MASK
