"""Cuts spaced text into tokens: the cheapest cover of each sentence by words, signs and proposals."""

from frontend.kernels import codes, keys, tier
from frontend.kernels.tables import Kernel, Tables
from frontend.kernels.word_table import WordTable

ENDING_COST = codes.SPAN_COST // 4  # of 's and of a full stop, so that no span is bent in order to take them in
UNEXPLAINED = 4 * codes.SPAN_COST  # digits and symbols that no grammar reads
BROKEN_NUMBER = 4 * codes.SPAN_COST  # of a cut in 1,200, 6.25 or $50, which would change its value


def is_soft(utt: Tables, row: int) -> bool:
    """Whether this is a hyphen that only broke a word at the end of a line."""
    return utt.char.mark[row] == 1 and utt.char.cut[row] == codes.CUT_NEVER


def is_latin(kind: int) -> bool:
    return kind == codes.LOWER or kind == codes.UPPER


def is_possessive(utt: Tables, row: int, limit: int) -> bool:
    """Whether 's starts in this row, hard against what comes before, and ends a word."""
    if row + 2 > limit or utt.char.char[row] != ord("'") or keys.fold(utt.char.char[row + 1]) != ord("s"):
        return False
    if utt.char.gap[row] != codes.GAP_NONE or utt.char.gap[row + 1] != codes.GAP_NONE:
        return False
    return not utt.joined(row + 2)


def is_in_number(utt: Tables, row: int, limit: int) -> bool:
    """Whether this is a point between digits, or a comma between a digit and three more."""
    sign = utt.char.char[row]
    end = row + (4 if sign == ord(",") else 2)
    if utt.char.kind[row - 1] != codes.DIGIT or end > limit or (sign != ord(",") and sign != ord(".")):
        return False
    for at in range(row, end):
        if utt.char.gap[at] != codes.GAP_NONE or (at > row and utt.char.kind[at] != codes.DIGIT):
            return False
    return sign == ord(".") or not utt.joined(end)


def breaks_number(utt: Tables, row: int, limit: int) -> bool:
    """Whether a cut before this row would part a number, or take its currency sign from it."""
    kind = utt.char.kind[row]
    if kind != codes.DIGIT:
        return (kind == codes.PERIOD or kind == codes.CLAUSE) and is_in_number(utt, row, limit)
    sign = utt.char.char[row - 1]
    return utt.char.gap[row] == codes.GAP_NONE and (sign == ord("$") or sign == ord("£") or sign == ord("€"))


class Splitter(Kernel):
    """A node is a character, with the best score from it to the sentence's end and the proposal that gives that.

    `words` tells a word that was broken at the end of a line from two that have a hyphen between them.
    `worded` is the confidence of a token with letters and no digits, and `other` that of the rest.
    """

    def __init__(self, words: WordTable, worded: int, other: int) -> None:
        self.words = words
        self.worded = worded
        self.other = other

    def apply(self, utt: Tables) -> None:
        for sentence in range(utt.sentence.rows):
            first = utt.sentence.origin[sentence]
            limit = first + utt.sentence.length[sentence]
            for row in range(first, limit):
                if utt.char.mark[row] == 1:
                    self.mend(utt, row)
            self.search(utt, first, limit)
            row = first
            while row < limit:
                proposal = utt.node.last[row - first]
                if proposal >= 0:
                    end = self.span_end(utt, row, proposal, limit)
                else:
                    end = row + 1
                    while end < limit and self.continues(utt, end, first, limit):
                        end += 1
                self.add_token(utt, sentence, row, end, proposal)
                row = end

    def mend(self, utt: Tables, hyphen: int) -> None:
        """Rejoins extra-ordinary, and halves that are not both words, but not well-known."""
        if utt.char.kind[hyphen - 1] != utt.char.kind[hyphen + 1] or not is_latin(utt.char.kind[hyphen + 1]):
            return
        if utt.char.cut[hyphen] == codes.CUT_ALWAYS or utt.char.cut[hyphen + 1] == codes.CUT_ALWAYS:
            return
        first = hyphen - 1
        while utt.joined(first):
            first -= 1
        key = keys.extend(keys.of(utt.char, first, hyphen), utt.char.char[hyphen + 1])
        end = hyphen + 2
        while utt.joined(end):
            key = keys.extend(key, utt.char.char[end])
            end += 1
        halves = self.words.find(utt.char, first, hyphen) >= 0 and self.words.find(utt.char, hyphen + 1, end) >= 0
        if self.words.get(key) >= 0 or not halves:
            utt.char.cut[hyphen] = utt.char.cut[hyphen + 1] = codes.CUT_NEVER

    def search(self, utt: Tables, first: int, limit: int) -> None:
        utt.node.resize(limit - first + 1)
        utt.node.score[limit - first] = 0
        end = wall = limit  # no token may reach over a wall
        for row in range(limit - 1, first - 1, -1):
            kind = utt.char.kind[row]
            cost = UNEXPLAINED
            if kind > codes.SYMBOL:
                cheap = (end == row + 2 and is_possessive(utt, row, limit)) or (kind == codes.PERIOD and end == limit)
                cost = ENDING_COST if cheap else codes.SPAN_COST
            elif kind != codes.DIGIT and kind != codes.SYMBOL:
                cost = codes.SPAN_COST
            best = utt.node.score[end - first] - cost
            chosen = codes.UNSET
            proposal = utt.char.proposal[row]
            while proposal >= 0:
                stop = self.span_end(utt, row, proposal, limit)
                if 0 <= stop <= wall and utt.node.score[stop - first] + utt.proposal.score[proposal] > best:
                    best = utt.node.score[stop - first] + utt.proposal.score[proposal]
                    chosen = proposal
                proposal = utt.proposal.next[proposal]
            if row > first and breaks_number(utt, row, limit):
                best -= BROKEN_NUMBER
            utt.node.score[row - first] = best
            utt.node.last[row - first] = chosen
            if row > first and not self.continues(utt, row, first, limit):
                end = row
                wall = row if utt.char.cut[row] == codes.CUT_ALWAYS else wall

    def span_end(self, utt: Tables, first: int, proposal: int, limit: int) -> int:
        """Where a proposal's token would end, or UNSET if there can be none. A grammar's span takes its 's."""
        end = utt.proposal.end[proposal]
        if end > limit:
            return codes.UNSET
        if is_possessive(utt, end, limit):
            if utt.proposal.choices[proposal] >= 0 and utt.char.cut[end] != codes.CUT_ALWAYS:
                end += 2 if utt.char.kind[end - 1] <= codes.LETTER or utt.char.kind[end - 1] == codes.PERIOD else 0
        elif self.is_apostrophe(utt, end, first, limit):
            return codes.UNSET
        if end < limit and utt.char.cut[end] == codes.CUT_NEVER:
            return codes.UNSET
        return end

    def is_apostrophe(self, utt: Tables, row: int, first: int, limit: int) -> bool:
        """Whether this is the apostrophe inside a word."""
        if row <= first or row + 1 >= limit or utt.char.char[row] != ord("'"):
            return False
        if utt.char.gap[row] != codes.GAP_NONE or utt.char.gap[row + 1] != codes.GAP_NONE:
            return False
        return is_latin(utt.char.kind[row - 1]) and is_latin(utt.char.kind[row + 1])

    def continues(self, utt: Tables, row: int, first: int, limit: int) -> bool:
        """Whether this character is in one word, number or run of a sign with the one before it."""
        if utt.char.cut[row] != codes.UNSET:
            return utt.char.cut[row] == codes.CUT_NEVER
        if utt.char.gap[row] != codes.GAP_NONE:
            return False
        kind = utt.char.kind[row]
        before = utt.char.kind[row - 1]
        if is_latin(kind):
            return is_latin(before) or self.is_apostrophe(utt, row - 1, first, limit)
        if kind <= codes.LETTER:
            return kind == before or max(kind, before) <= codes.NUMERAL
        if utt.char.char[row] == utt.char.char[row - 1]:
            return utt.char.proposal[row] < 0
        return self.is_apostrophe(utt, row, first, limit)

    def add_token(self, utt: Tables, sentence: int, first: int, end: int, proposal: int) -> None:
        token = utt.token.add()
        form = 0
        kind = codes.KINDS
        for row in range(first, end):
            utt.char.token[row] = token
            form = tier.extend_digest(form, keys.fold(utt.char.char[row]))
            kind = min(kind, utt.char.kind[row])
        utt.span_token(token, sentence, first, end)
        utt.token.form[token] = form
        spaced = utt.char.gap[first] != codes.GAP_NONE or first == utt.sentence.origin[sentence]
        capitals = utt.char.kind[first] == codes.UPPER and utt.char.kind[end - 1] == codes.UPPER
        utt.token.kind[token] = 4 * utt.char.kind[first] + 2 * capitals + spaced
        utt.token.confidence[token] = self.worded if is_latin(kind) else self.other
        utt.token.group[token] = codes.GROUP_PROPOSED if proposal >= 0 else codes.GROUP_FALLBACK
        if proposal >= 0:
            utt.token.choices[token] = utt.proposal.choices[proposal]
            utt.token.custom[token] = utt.proposal.custom[proposal]
            utt.token.pos[token] = utt.proposal.pos[proposal]
        if utt.token.choices[token] >= 0:
            utt.token.lang[token] = 0  # and the classifier picks its tag
        elif kind <= codes.UPPER:
            utt.token.tag[token] = codes.TAG_WORD
        else:
            utt.token.tag[token] = codes.TAG_UNREAD if kind <= codes.SYMBOL else codes.TAG_PUNCT
