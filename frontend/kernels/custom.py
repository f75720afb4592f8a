"""A user's lexicon: offers its entries to the segmenter, and gives their values to the tokens that match."""

import unicodedata

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.lexicon import Lexicon
from frontend.kernels.pronouncer import Readings
from frontend.kernels.tables import Kernel, Tables
from frontend.kernels.tier import unset_ints
from frontend.kernels.tokenizer import Characters

FORCED = 400 * codes.NAT  # for each character: more than any other path can gain
NEVER = -1000 * codes.NAT
FAVOUR = 2 * codes.NAT  # for each character past the second; two cost nothing, which no lexicon word can match
HIDDEN = -codes.SPAN_COST  # inside a known word that reads it otherwise, an entry is no likelier than a rare word
NAMED = 2 * codes.SPAN_COST  # for a Latin name that a grammar would read as part of a model's


class Entries:
    """A trie over folded characters, in a hash table. A slot is (parent slot, character, entry); -1 is the root.

    `values` has four cells for each entry: its part of speech; where its reading starts in `syllables` (a language,
    syllables, then UNSET); whether it has a text to say; and whether it is forced.
    """

    def __init__(self, characters: Characters, size: int) -> None:
        """`size` is the length of all the words together."""
        self.characters = characters
        slots = 16
        while 2 * slots < 3 * size:
            slots *= 2
        self.mask = slots - 1
        self.slots: Ints = unset_ints(3 * slots)

    def describe(self, values: Ints, syllables: Ints) -> None:
        self.values = values
        self.syllables = syllables
        self.count = len(values) // 4

    def locate(self, parent: int, code: int) -> int:
        """The slot that holds this step, or the free one where it belongs."""
        mixed = ((parent + 2) * 1_540_483_477 + code) & codes.HASH_MASK
        mixed = (mixed * 1_540_483_477) & codes.HASH_MASK
        slot = (mixed ^ (mixed >> 15)) & self.mask
        while self.slots[3 * slot + 1] >= 0 and (self.slots[3 * slot + 1] != code or self.slots[3 * slot] != parent):
            slot = (slot + 1) & self.mask
        return slot

    def step(self, parent: int, code: int) -> int:
        slot = self.locate(parent, code)
        return slot if self.slots[3 * slot + 1] >= 0 else codes.OUTSIDE

    def extend(self, parent: int, code: int) -> int:
        slot = self.locate(parent, code)
        self.slots[3 * slot] = parent
        self.slots[3 * slot + 1] = code
        return slot

    def add(self, word: str, entry: int) -> int:
        """Gives the number of the word's characters if all are hanzi, or else 0. A later entry replaces an earlier."""
        slot = before = codes.UNSET
        spaced = False
        hanzi = 0
        for character in unicodedata.normalize("NFC", word):
            code = ord(character)
            kind = self.characters.kind(code)
            if kind >= codes.IGNORED:
                spaced = spaced or (kind > codes.IGNORED and slot >= 0)
                continue
            if spaced and space_counts(before, kind):
                slot = self.extend(slot, ord(" "))
            # Alone, 髮 is not 发 or 發.
            slot = self.extend(slot, code if len(word) == 1 and kind == codes.HAN else self.characters.fold(code))
            hanzi = hanzi + 1 if hanzi >= 0 and kind <= codes.NUMERAL else codes.UNSET
            before = kind
            spaced = False
        if slot >= 0:
            self.slots[3 * slot + 2] = entry
        return max(hanzi, 0)


def space_counts(before: int, after: int) -> bool:
    """Between a hanzi and anything else, a space is a matter of taste."""
    return (before <= codes.NUMERAL) == (after <= codes.NUMERAL)


class Layer(Kernel):
    """One of a call's lexicons. Its entries are numbered from `base` in the `custom` columns."""

    def __init__(self, entries: Entries, base: int, lexicon: Lexicon, readings: Readings) -> None:
        self.entries = entries
        self.base = base
        self.lexicon = lexicon
        self.readings = readings

    def own(self, custom: int) -> int:
        """Where the values of this entry are, or UNSET if it is another layer's."""
        return 4 * (custom - self.base) if self.base <= custom < self.base + self.entries.count else codes.UNSET

    def count(self, values: int) -> int:
        """The syllables in an entry's reading, if that is of the word as written and in the main language."""
        at = self.entries.values[values + 1]
        if at < 0 or self.entries.values[values + 2] or self.entries.syllables[at] != 0:
            return 0
        count = 0
        while self.entries.syllables[at + 1 + count] != codes.UNSET:
            count += 1
        return count

    def listed(self, word: int, place: int) -> int:
        """The packed reading of one character of a known word, or 0 if the dictionary has none."""
        at = self.lexicon.records[word * codes.RECORD + codes.RECORD_READINGS] if word >= 0 else codes.UNSET
        return self.lexicon.readings[at + place] if at >= 0 else 0

    def is_homograph(self, utt: Tables, values: int, first: int, end: int, whole: int, origin: int) -> bool:
        """Whether the entry is another word than the one inside the known word `whole`, which starts at `origin`.

        It is if it picks the second of its two listed readings: 同行 (xing2) in 同行业. So it is if the dictionary
        is sure only of the longer word, and the entry gives a character another of its own readings: 人行 (hang2) in
        人行横道.
        """
        part = self.lexicon.find(utt.char, first, end)
        for row in range(first, end):
            given = self.entries.syllables[self.entries.values[values + 1] + 1 + row - first]
            inside = self.listed(whole, row - origin)
            alone = self.listed(part, row - first)
            if given == inside & codes.READING_MASK:
                continue
            if given == (alone >> codes.READING_BITS) & codes.READING_MASK:
                return True
            polyphone = self.readings.row(utt.char.code[row])
            rank = self.readings.rank(polyphone, given)
            is_own = rank >= 0 and (self.readings.polyphones[polyphone + codes.POLYPHONE_ALLOWED] >> rank) & 1 != 0
            if is_own and inside >> (2 * codes.READING_BITS) > codes.TRUST_WEAK >= alone >> (2 * codes.READING_BITS):
                return True
        return False


class Offerer(Layer):
    def apply(self, utt: Tables) -> None:
        for sentence in range(utt.sentence.rows):
            first = utt.sentence.origin[sentence]
            end = first + utt.sentence.length[sentence]
            for row in range(first, end):
                if utt.char.kind[row] <= codes.NUMERAL or not utt.joined(row):
                    self.scan(utt, row, end)

    def scan(self, utt: Tables, first: int, limit: int) -> None:
        slot = self.entries.step(codes.UNSET, utt.char.char[first])
        end = first + 1
        while slot >= 0:
            entry = self.entries.slots[3 * slot + 2]
            if entry >= 0 and not utt.joined(end):
                self.offer(utt, first, end, entry, self.score(utt, first, end, 4 * entry))
                if end - first > 2 and codes.LOWER <= utt.char.kind[end - 1] <= codes.UPPER:
                    self.offer_name(utt, first, end, limit, entry)
            if end == limit:
                break
            if utt.char.gap[end] == codes.GAP_SPACE and space_counts(utt.char.kind[end - 1], utt.char.kind[end]):
                slot = self.entries.step(slot, ord(" "))
            if slot >= 0:
                slot = self.entries.step(slot, utt.char.char[end])
            end += 1
        if utt.char.code[first] != utt.char.char[first] and utt.char.kind[first] == codes.HAN:
            slot = self.entries.step(codes.UNSET, utt.char.code[first])
            if slot >= 0 and self.entries.slots[3 * slot + 2] >= 0:
                self.offer(utt, first, first + 1, self.entries.slots[3 * slot + 2], NEVER)

    def offer(self, utt: Tables, first: int, end: int, entry: int, score: int) -> None:
        proposal = utt.offer(first, end, FORCED * (end - first) if self.entries.values[4 * entry + 3] else score)
        utt.proposal.custom[proposal] = self.base + entry
        pos = self.entries.values[4 * entry]
        known = self.lexicon.find(utt.char, first, end) if pos < 0 else codes.UNSET
        if known >= 0:
            at = self.lexicon.records[known * codes.RECORD]
            if at < self.lexicon.records[(known + 1) * codes.RECORD]:
                pos = self.lexicon.analyses[at] & codes.POS_MASK
        utt.proposal.pos[proposal] = pos

    def score(self, utt: Tables, first: int, end: int, values: int) -> int:
        if end == first + 1 and utt.char.kind[first] <= codes.NUMERAL:
            return NEVER  # it splits no word, but still applies where the character is a token
        score = FAVOUR * max(end - first - 2, 0)
        if utt.char.kind[first] > codes.NUMERAL and utt.char.kind[end - 1] > codes.NUMERAL:
            score = end - first - codes.SPAN_COST // 2  # beats a grammar's span, but takes no 3 out of 3.14
        elif self.is_hidden(utt, first, end, values):
            score = HIDDEN
        if utt.position.rows > 0:
            score += self.evidence(utt, first, codes.BEGIN) + self.evidence(utt, end - 1, codes.END)
        return score

    def is_hidden(self, utt: Tables, first: int, end: int, values: int) -> bool:
        """Whether a longer known word covers the entry, and has another word in its place."""
        if self.readings.usual(utt.char.code[first]) == 0 or self.count(values) != end - first:
            return False
        match = utt.char.match[first + 1] - 1
        while match >= 0 and utt.match.first[match] > first - utt.char.size[first]:
            origin = utt.match.first[match]
            covers = utt.match.end[match] >= end and utt.match.end[match] - origin > end - first
            if covers and self.is_homograph(utt, values, first, end, utt.match.entry[match], origin):
                return True
            match -= 1
        return False

    def offer_name(self, utt: Tables, first: int, end: int, limit: int, entry: int) -> None:
        """Takes a name out of Qwen2.5, and out of GPT-4 with its hyphen, which would be a minus. Not out of a URL."""
        before = utt.char.char[first - 1] if first > utt.sentence.origin[utt.char.sentence[first]] else 0
        if before == ord(".") or before == ord("/") or before == ord("@"):
            end = limit
        if end + 1 < limit and utt.char.char[end] == ord("-") and utt.char.gap[end] == codes.GAP_NONE:
            end += 1
        if end < limit and utt.char.gap[end] == codes.GAP_NONE and codes.DIGIT <= utt.char.kind[end] <= codes.UPPER:
            self.offer(utt, first, end, entry, NAMED)

    def evidence(self, utt: Tables, row: int, edge: int) -> int:
        """The boundary model's score for any word having this edge at this character."""
        at = row * codes.LANE
        word = max(utt.position.score[at + edge], utt.position.score[at + codes.SINGLE])
        at += codes.PERSON
        return max(word, utt.position.score[at + edge], utt.position.score[at + codes.SINGLE])


class Claimer(Layer):
    """Gives values to each token whose span is an entry's, whichever edge won.

    Leaves the tokens that have a text to say in the query tier, for the caller to normalise it.
    """

    def apply(self, utt: Tables) -> None:
        utt.query.resize(0)
        for token in range(utt.token.rows):
            first = utt.token.origin[token]
            end = first + utt.token.length[token]
            # The latest layer's proposals come first.
            proposal = utt.char.proposal[first]
            while proposal >= 0 and (utt.proposal.custom[proposal] < 0 or utt.proposal.end[proposal] != end):
                proposal = utt.proposal.next[proposal]
            if proposal >= 0 and self.own(utt.proposal.custom[proposal]) >= 0:
                utt.token.custom[token] = utt.proposal.custom[proposal]
                self.claim(utt, token, self.own(utt.proposal.custom[proposal]))

    def claim(self, utt: Tables, token: int, values: int) -> None:
        utt.token.tag[token] = codes.TAG_WORD
        utt.token.choices[token] = codes.UNSET
        known = utt.token.entry[token]
        if self.entries.values[values] >= 0:
            utt.token.pos[token] = self.entries.values[values]
            utt.token.group[token] = codes.GROUP_PROPOSED  # which the tagger leaves alone
        elif known >= 0 and utt.token.group[token] == codes.GROUP_PROPOSED:
            utt.token.group[token] = (
                self.lexicon.records[known * codes.RECORD + codes.RECORD_INFO] & codes.INFO_GROUP_MASK
            )
        if self.entries.values[values + 2]:
            query = utt.query.add()
            utt.query.row[query] = token
        at = self.entries.values[values + 1]
        if at >= 0 and (self.entries.values[values + 2] or not self.is_syllabic(utt, token, at + 1)):
            utt.token.lang[token] = self.entries.syllables[at]
            utt.token.reading[token] = utt.saying.rows
            while self.entries.syllables[at] != codes.UNSET:
                at += 1
                row = utt.saying.add()
                utt.saying.code[row] = self.entries.syllables[at]

    def is_syllabic(self, utt: Tables, token: int, at: int) -> bool:
        """Whether each character will have a syllable of its own, and the reading has one for each."""
        first = utt.token.origin[token]
        for row in range(first, first + utt.token.length[token]):
            if self.entries.syllables[at] < 0 or self.readings.usual(utt.char.code[row]) == 0:
                return False
            at += 1
        return self.entries.syllables[at] < 0


class Teller(Layer):
    """Gives entries' readings to the tokens that they claimed, and to the longer words that hold them."""

    def __init__(self, entries: Entries, base: int, lexicon: Lexicon, readings: Readings, person: int) -> None:
        super().__init__(entries, base, lexicon, readings)
        self.person = person

    def apply(self, utt: Tables) -> None:
        for syllable in range(utt.syllable.rows):
            token = utt.syllable.token[syllable]
            values = self.own(utt.token.custom[token])
            if values >= 0 and self.entries.values[values + 1] >= 0 and utt.token.reading[token] < 0:
                place = utt.letter.origin[utt.syllable.letter[syllable]] - utt.token.origin[token]
                if 0 <= place < utt.token.length[token]:
                    utt.syllable.reading[syllable] = self.entries.syllables[self.entries.values[values + 1] + 1 + place]
                    utt.syllable.basis[syllable] = codes.BASIS_OVERRIDE
            elif utt.word.reading[utt.syllable.word[syllable]] >= 0:
                pass  # a word that is read as a whole has no syllable for each letter
            elif utt.token.custom[token] < 0 and self.is_open(utt, token):
                self.tell_inside(utt, syllable, utt.token.origin[token])

    def is_open(self, utt: Tables, token: int) -> bool:
        return utt.token.tag[token] == codes.TAG_WORD and utt.token.reading[token] < 0 and utt.token.saying[token] < 0

    def is_meant(self, utt: Tables, token: int, first: int, end: int, values: int) -> bool:
        """In a name or an unknown word, an entry always is: 乐乐 in 王乐乐.

        A known word must be built on it, as 垃圾桶 is on 垃圾: it starts or ends with that word, is rarer, and reads
        it as the dictionary does alone.
        """
        whole = utt.token.entry[token]
        if whole < 0 or utt.token.pos[token] == self.person:
            return True
        place = first - utt.token.origin[token]
        part = self.lexicon.find(utt.char, first, end)
        if not 0 <= part < whole or (place > 0 and place + end - first < utt.token.length[token]):
            return False
        if utt.char.char[first] == utt.char.char[first + 1]:  # 快快乐乐 is 快乐 doubled
            return False
        for at in range(end - first):
            inside = self.listed(whole, place + at) & codes.READING_MASK
            alone = self.listed(part, at) & codes.READING_MASK
            if inside != 0 and alone != 0 and inside != alone:
                return False
        return not self.is_homograph(utt, values, first, end, whole, utt.token.origin[token])

    def tell_inside(self, utt: Tables, syllable: int, origin: int) -> None:
        """Of the entries in the token that cover this syllable, the one that starts first gives its reading."""
        row = utt.letter.origin[utt.syllable.letter[syllable]]
        limit = origin + utt.token.length[utt.syllable.token[syllable]]
        for first in range(origin, min(row + 1, limit)):
            proposal = utt.char.proposal[first]
            while proposal >= 0:
                end = utt.proposal.end[proposal]
                values = self.own(utt.proposal.custom[proposal])
                fits = values >= 0 and max(row, first + 1) < end <= limit and self.count(values) == end - first
                if fits and self.is_meant(utt, utt.syllable.token[syllable], first, end, values):
                    at = self.entries.values[values + 1] + 1 + row - first
                    utt.syllable.reading[syllable] = self.entries.syllables[at]
                    utt.syllable.basis[syllable] = codes.BASIS_OVERRIDE
                    return
                proposal = utt.proposal.next[proposal]
