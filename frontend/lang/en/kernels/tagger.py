"""Describes each token for the classifiers, and chooses its part of speech."""

from frontend.kernels import codes, hardware, keys
from frontend.kernels.chooser import Chooser
from frontend.kernels.tables import Kernel, Tables
from frontend.lang.en.kernels.dictionary import Dictionary

# Token columns, side by side in this order.
NAMES = (
    "record",
    "lower",
    "casing",
    "ending",
    "suffix",
    "prefix",
    "usual",
    "cluster",
    "family",
    "part",
    "doubt",
    "verbal",
)
RECORD, LOWER, CASING, ENDING, SUFFIX, PREFIX, USUAL, CLUSTER, FAMILY, PART, DOUBT, VERBAL = range(12)

# The bits of `casing`.
CAPITAL = 1
INNER_CAPITAL = 2
SMALL = 4
DIGIT = 8
SIGN = 16
OPENS = 32  # it starts its sentence or line, or follows a mark that may be followed by a capital
SPACED = 64

SUREST = 7  # nats


class Describer(Kernel):
    """`column` is the first of NAMES. `part` starts as the word's likeliest part of speech."""

    def __init__(self, dictionary: Dictionary, column: int) -> None:
        self.dictionary = dictionary
        self.column = column

    def apply(self, utt: Tables) -> None:
        self.look_up(utt)
        for token in range(utt.token.rows):
            first = utt.token.origin[token]
            end = first + utt.token.length[token]
            entry = self.get(utt, token, RECORD)
            self.put(utt, token, CASING, self.casing(utt, first, end))
            self.put(utt, token, ENDING, self.pack(utt, max(end - 2, first), end))
            self.put(utt, token, SUFFIX, self.pack(utt, max(end - 4, first), end))
            self.put(utt, token, PREFIX, self.pack(utt, first, min(first + 3, end)))
            self.put(utt, token, USUAL, self.dictionary.usual(entry))
            self.put(utt, token, CLUSTER, self.dictionary.cluster(entry))
            self.put(utt, token, FAMILY, self.dictionary.family(entry))
            self.put(utt, token, PART, self.dictionary.likeliest(entry))

    def look_up(self, utt: Tables) -> None:
        """In two passes, so that the cache misses of rare words overlap. RECORD holds half of the key between them."""
        for token in range(utt.token.rows):
            key = keys.of(utt.char, utt.token.origin[token], utt.token.origin[token] + utt.token.length[token])
            self.put(utt, token, RECORD, key >> 31)
            self.put(utt, token, LOWER, key & codes.HASH_MASK)
            hardware.prefetch(self.dictionary.words.slots, 2 * (key & self.dictionary.words.mask))
        for token in range(utt.token.rows):
            key = self.get(utt, token, RECORD)
            entry = self.dictionary.words.get((key << 31) | self.get(utt, token, LOWER))
            self.put(utt, token, RECORD, entry)
            hardware.prefetch(self.dictionary.records, max(entry, 0))

    def get(self, utt: Tables, token: int, name: int) -> int:
        return utt.token.cells[(self.column + name) * utt.token.capacity + token]

    def put(self, utt: Tables, token: int, name: int, value: int) -> None:
        utt.token.cells[(self.column + name) * utt.token.capacity + token] = value

    def pack(self, utt: Tables, first: int, end: int) -> int:
        """Up to four characters as one number, with all digits alike."""
        packed = 0
        for row in range(first, end):
            packed = (packed << 7) | (
                ord("0") if utt.char.kind[row] == codes.DIGIT else keys.fold(utt.char.char[row]) & 127
            )
        return packed

    def casing(self, utt: Tables, first: int, end: int) -> int:
        bits = SPACED if utt.char.gap[first] != codes.GAP_NONE else 0
        if first == utt.sentence.origin[utt.char.sentence[first]] or utt.char.gap[first] == codes.GAP_LINE:
            bits = SPACED | OPENS
        elif (
            utt.char.kind[first - 1] == codes.QUOTE_OPEN
            or utt.char.char[first - 1] == ord(":")
            or (utt.char.kind[first - 1] == codes.QUOTE_ANY and bits == 0)
        ):
            bits |= OPENS
        for row in range(first, end):
            kind = utt.char.kind[row]
            if kind == codes.LOWER:
                bits |= SMALL
            elif kind == codes.UPPER:
                bits |= CAPITAL if row == first else INNER_CAPITAL
            else:
                bits |= DIGIT if kind == codes.DIGIT else SIGN
        return bits


class Drafter(Chooser):
    """Chooses each token's `part`, and marks in `doubt` those that it chose by less than `margin`.

    `part` counts English's own parts of speech, which start at `base` in the pipeline's. A capital allows `names`.
    """

    def __init__(self, dictionary: Dictionary, column: int, language: int, base: int, names: int, margin: int) -> None:
        self.dictionary = dictionary
        self.column = column
        self.language = language
        self.base = base
        self.names = names
        self.margin = margin

    def cell(self, utt: Tables, token: int, name: int) -> int:
        return (self.column + name) * utt.token.capacity + token

    def candidates(self, utt: Tables, token: int) -> int:
        candidates = self.dictionary.parts_of_speech(utt.token.cells[self.cell(utt, token, RECORD)])
        casing = utt.token.cells[self.cell(utt, token, CASING)]
        return candidates | self.names if casing & CAPITAL and casing & (OPENS | SMALL) != OPENS | SMALL else candidates

    def ask(self, utt: Tables) -> None:
        for token in range(utt.token.rows):
            utt.token.cells[self.cell(utt, token, DOUBT)] = 0
            if utt.token.pos[token] >= self.base:
                utt.token.cells[self.cell(utt, token, PART)] = utt.token.pos[token] - self.base
            elif utt.token.lang[token] == self.language:
                candidates = self.candidates(utt, token)
                if candidates & (candidates - 1):
                    self.pose(utt, token, candidates)

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        best = self.pick(utt, query, scores, codes.UNSET)
        lead = utt.score.value[scores + best] - utt.score.value[scores + self.pick(utt, query, scores, best)]
        utt.query.low[query] = best
        entry = utt.token.cells[self.cell(utt, utt.query.row[query], RECORD)]
        utt.query.high[query] = lead < self.margin or self.dictionary.is_homograph(entry)

    def finish(self, utt: Tables) -> None:
        # Features read the neighbours' parts, which must not depend on where a block of questions ends.
        for query in range(utt.query.rows):
            utt.token.cells[self.cell(utt, utt.query.row[query], PART)] = utt.query.low[query]
            utt.token.cells[self.cell(utt, utt.query.row[query], DOUBT)] = utt.query.high[query]


class Reviser(Drafter):
    """Chooses again for the tokens in doubt, with their neighbours' drafts in view, and writes `pos`.

    `verbal` gets the log odds that such a token is one of `verbs`, counted from -SUREST. It helps with homographs.
    """

    def __init__(self, dictionary: Dictionary, column: int, language: int, base: int, names: int, verbs: int) -> None:
        super().__init__(dictionary, column, language, base, names, 0)
        self.verbs = verbs

    def ask(self, utt: Tables) -> None:
        for token in range(utt.token.rows):
            if utt.token.cells[self.cell(utt, token, DOUBT)] > 0 and utt.token.pos[token] < self.base:
                self.pose(utt, token, self.candidates(utt, token))

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        best = self.pick(utt, query, scores, codes.UNSET)
        verb = other = codes.IMPOSSIBLE
        for part in range(codes.MASK_BITS):
            if (utt.query.low[query] & self.verbs) >> part & 1:
                verb = max(verb, utt.score.value[scores + part])
            elif utt.query.low[query] >> part & 1:
                other = max(other, utt.score.value[scores + part])
        odds = min(max(verb - other + SUREST * codes.NAT, 0) // codes.NAT, 2 * SUREST)
        utt.token.cells[self.cell(utt, utt.query.row[query], VERBAL)] = odds
        utt.query.low[query] = best

    def finish(self, utt: Tables) -> None:
        for query in range(utt.query.rows):
            utt.token.cells[self.cell(utt, utt.query.row[query], PART)] = utt.query.low[query]
        for token in range(utt.token.rows):
            if utt.token.lang[token] == self.language and utt.token.pos[token] < self.base:
                utt.token.pos[token] = self.base + utt.token.cells[self.cell(utt, token, PART)]
        for word in range(utt.word.rows):
            token = utt.word.token[word]
            if utt.word.lang[word] == self.language and utt.word.pos[word] < self.base:
                utt.word.pos[word] = utt.token.pos[token]
                if word > utt.token.word[token] or (word + 1 < utt.word.rows and utt.word.token[word + 1] == token):
                    self.tag_part(utt, word)

    def tag_part(self, utt: Tables, word: int) -> None:
        """One of a token's several words has its likeliest part of speech."""
        entry = self.dictionary.find(utt.letter, utt.word.letter[word], utt.word.letter[word] + utt.word.length[word])
        if self.dictionary.frequency(entry) > 2 and utt.word.length[word] > 1:
            utt.word.pos[word] = self.base + self.dictionary.likeliest(entry)
