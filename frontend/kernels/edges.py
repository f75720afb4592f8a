"""Fills a sentence's lattice: proposals, lexicon words, unknown words and remembered names."""

from collections.abc import Sequence

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints
from frontend.kernels.lattice import Lattice
from frontend.kernels.lexicon import Lexicon
from frontend.kernels.patterns import Patterns
from frontend.kernels.tables import Tables

AHEAD = 10  # matches
LONGEST_WORD = 12
NAME_SLOTS = 256
UNKNOWN_CHARACTER = 12 * codes.NAT
UNEXPLAINED = 4 * codes.SPAN_COST  # the cost of any other token that nothing accounts for
WEIGHT_BITS = 8  # weights are in 256ths


class Scoring:
    """The weights of an edge's score, and the beams for words, unknown words and a word's parts of speech."""

    def __init__(self, length: float, word: float, boundary: float, beams: Sequence[float], recall: float) -> None:
        self.length = round(length * codes.NAT)
        self.word = round(word * (1 << WEIGHT_BITS))
        self.boundary = round(boundary * (1 << WEIGHT_BITS))
        self.beam = -round(beams[0] * codes.NAT)
        self.unknown_beam = -round(beams[1] * codes.NAT)
        self.tag_beam = round(beams[2] * codes.NAT)
        self.recall = round(recall * codes.NAT)

    def score(self, length: int, cost: int, evidence: int) -> int:
        return self.length * length * length + ((self.boundary * evidence - self.word * cost) >> WEIGHT_BITS)


class Edges:
    """What the segmenter needs of whatever fills its lattice. `parts` has a part of speech for each character kind."""

    def __init__(self, lattice: Lattice, lexicon: Lexicon, parts: Ints, person: int) -> None:
        self.lattice = lattice
        self.lexicon = lexicon
        self.parts = parts
        self.person = person

    def build(self, utt: Tables, sentence: int) -> int:
        """For callers in Python."""
        return self.fill(utt, sentence)

    def fill(self, utt: Tables, sentence: int) -> int:
        """Builds the lattice, and gives its closing edge."""
        raise NotImplementedError

    def label(self, utt: Tables, token: int, edge: int, following: int) -> None:
        """Tells a token what its edge stood for. `following` is the path's next edge."""
        utt.token.pos[token] = utt.edge.pos[edge]

    def remember(self, utt: Tables, first: int, end: int) -> None:
        """Keeps a personal name for later sentences."""

    def permitted(self, utt: Tables, first: int, end: int, limit: int) -> bool:
        if end > limit or (end < limit and utt.char.cut[end] == codes.CUT_NEVER):
            return False
        for row in range(first + 1, end):
            if utt.char.cut[row] == codes.CUT_ALWAYS:
                return False
        return True

    def run_end(self, utt: Tables, first: int, limit: int) -> int:
        """The end of the run of digits, of one script's letters or of one repeated sign that starts here."""
        kind = utt.char.kind[first]
        end = first + 1
        while end < limit and utt.char.cut[end] != codes.CUT_ALWAYS:
            alike = utt.char.kind[end] == kind and utt.char.gap[end] != codes.GAP_SPACE
            if kind > codes.LETTER:
                alike = alike and utt.char.char[end] == utt.char.char[first] and utt.char.proposal[end] < 0
                alike = alike or (kind == codes.CLAUSE and utt.char.char[end] == utt.char.char[first])
            if not (alike or utt.char.cut[end] == codes.CUT_NEVER or utt.joined(end)):
                break
            end += 1
        return end

    def proposed_part(self, utt: Tables, proposal: int, first: int, end: int) -> int:
        pos = utt.proposal.pos[proposal]
        if pos < 0:
            pos = self.parts[utt.char.kind[first]]
            for row in range(first + 1, end):
                if utt.char.kind[row] == codes.DIGIT and utt.char.kind[first] > codes.LETTER:
                    pos = self.parts[codes.DIGIT]
        return pos

    def unexplained_cost(self, utt: Tables, first: int, end: int) -> int:
        """Of a run that is neither a word nor a proposal. Punctuation is free, unless a grammar would read it."""
        if utt.char.kind[first] <= codes.SYMBOL or (utt.char.proposal[first] >= 0 and end == first + 1):
            return UNEXPLAINED
        return 0


class EdgeBuilder(Edges):
    """`biases` has a learnt score for each group of edges."""

    def __init__(
        self,
        lattice: Lattice,
        lexicon: Lexicon,
        patterns: Patterns,
        scoring: Scoring,
        biases: Ints,
        parts: Ints,
        person: int,
    ) -> None:
        super().__init__(lattice, lexicon, parts, person)
        self.patterns = patterns
        self.scoring = scoring
        self.biases = biases

    def fill(self, utt: Tables, sentence: int) -> int:
        first = utt.sentence.origin[sentence]
        end = first + utt.sentence.length[sentence]
        self.lattice.open(utt, first, end)
        for match in range(min(2 * AHEAD, utt.match.rows) if sentence == 0 else 0):
            hardware.prefetch(self.lexicon.records, utt.match.entry[match] * codes.RECORD)
        for row in range(first, end):
            self.expect(utt, utt.char.match[row])
            name_end = self.recall(utt, row, end) if utt.name.rows > 0 else 0
            if (name_end > 0 or utt.char.proposal[row] >= 0) and not self.lattice.reached(utt, row):
                self.bridge(utt, row)
            if self.lattice.reached(utt, row):
                if utt.char.proposal[row] >= 0:
                    self.add_proposals(utt, row, end)
                if utt.char.kind[row] > codes.NUMERAL:
                    self.add_fallback(utt, row, self.run_end(utt, row, end), 0)
                else:
                    self.add_words(utt, row, end)
                    if name_end > 0:
                        self.add_remembered(utt, row, name_end)
        return self.lattice.close(utt, end)

    def expect(self, utt: Tables, match: int) -> None:
        """Prefetches the records of later matches, and the analyses of nearer ones. Few characters start over two."""
        last = utt.match.rows - 1
        for later in range(match + AHEAD, match + AHEAD + 2 if last >= 0 else 0):
            hardware.prefetch(self.lexicon.records, utt.match.entry[min(later + AHEAD, last)] * codes.RECORD)
            record = utt.match.entry[min(later, last)] * codes.RECORD
            hardware.prefetch(self.lexicon.analyses, self.lexicon.records[record])

    def bridge(self, utt: Tables, end: int) -> None:
        """Lets paths reach a character that the boundary model sees inside a word, by single characters."""
        first = end
        while not self.lattice.reached(utt, first):
            if utt.char.cut[first] == codes.CUT_NEVER or utt.char.kind[first - 1] > codes.NUMERAL:
                first = end
                break
            first -= 1
        for row in range(first, end):
            self.add_shortest(utt, row, row + 1)

    def add_shortest(self, utt: Tables, first: int, end: int) -> None:
        """Gives a span an edge, however unlikely it is."""
        entry = self.lexicon.find(utt.char, first, end)
        word = self.span_evidence(utt, first, end, 0)
        name = self.span_evidence(utt, first, end, codes.PERSON)
        before = utt.edge.rows
        self.add_span(utt, first, end, entry, word, name, max(word, name))
        if utt.edge.rows == before:
            self.add_span(utt, first, end, entry, word, name, min(word, name))
        if utt.edge.rows == before:
            self.add_fallback(utt, first, end, word)

    def span_evidence(self, utt: Tables, first: int, end: int, kind: int) -> int:
        if end == first + 1:
            return self.evidence(utt, first, kind + codes.SINGLE)
        total = self.evidence(utt, first, kind + codes.BEGIN) + self.evidence(utt, end - 1, kind + codes.END)
        for row in range(first + 1, end - 1):
            total += self.evidence(utt, row, kind + codes.MIDDLE)
        return total

    def add_proposals(self, utt: Tables, first: int, limit: int) -> None:
        proposal = utt.char.proposal[first]
        while proposal >= 0:
            end = utt.proposal.end[proposal]
            if self.permitted(utt, first, end, limit):
                pos = self.proposed_part(utt, proposal, first, end)
                self.lattice.add(utt, first, end, pos, utt.proposal.score[proposal], codes.GROUP_PROPOSED, proposal)
            proposal = utt.proposal.next[proposal]

    def add_fallback(self, utt: Tables, first: int, end: int, evidence: int) -> None:
        kind = utt.char.kind[first]
        score = self.scoring.score(1, 0, evidence)
        score -= UNKNOWN_CHARACTER if kind <= codes.NUMERAL else self.unexplained_cost(utt, first, end)
        self.lattice.add(utt, first, end, self.parts[kind], score, codes.GROUP_FALLBACK, codes.UNSET)

    def evidence(self, utt: Tables, row: int, label: int) -> int:
        return utt.position.score[row * codes.LANE + label] if utt.position.rows > 0 else 0

    def add_words(self, utt: Tables, first: int, limit: int) -> None:
        """Tries each span from here while the boundary model finds it plausible, as a word or as a name."""
        match = utt.char.match[first]
        word = self.evidence(utt, first, codes.SINGLE)
        name = self.evidence(utt, first, codes.PERSON + codes.SINGLE)
        open_word = self.evidence(utt, first, codes.BEGIN)
        open_name = self.evidence(utt, first, codes.PERSON + codes.BEGIN)
        before = utt.edge.rows
        shortest = 0
        end = first + 1
        while True:
            entry = codes.UNSET
            if match < utt.match.rows and utt.match.first[match] == first and utt.match.end[match] == end:
                entry = utt.match.entry[match]
                match += 1
            if end == limit or utt.char.cut[end] != codes.CUT_NEVER:
                if max(word, name) >= self.scoring.beam:
                    self.add_span(utt, first, end, entry, word, name, 0)
                if shortest == 0:
                    shortest = end
                if end == limit or utt.char.cut[end] == codes.CUT_ALWAYS or end - first >= LONGEST_WORD:
                    break
                if utt.char.kind[end] > codes.NUMERAL or utt.char.gap[end] == codes.GAP_SPACE:
                    break
                if max(open_word, open_name) < self.scoring.beam:
                    break
            word = open_word + self.evidence(utt, end, codes.END)
            name = open_name + self.evidence(utt, end, codes.PERSON + codes.END)
            open_word += self.evidence(utt, end, codes.MIDDLE)
            open_name += self.evidence(utt, end, codes.PERSON + codes.MIDDLE)
            end += 1
        if utt.edge.rows == before:  # every path must be able to go on
            self.add_shortest(utt, first, shortest)

    def add_span(self, utt: Tables, first: int, end: int, entry: int, word: int, name: int, slack: int) -> None:
        """`word` and `name` are the boundary model's scores, and the beams are measured from `slack`."""
        known = named = False
        if entry >= 0:
            record = entry * codes.RECORD
            group = self.lexicon.records[record + codes.RECORD_INFO] & codes.INFO_GROUP_MASK
            least = codes.UNSET
            for at in range(self.lexicon.records[record], self.lexicon.records[record + codes.RECORD]):
                pos = self.lexicon.analyses[at] & codes.POS_MASK
                cost = self.lexicon.analyses[at] >> codes.POS_BITS
                if pos == self.person:
                    named = True
                    evidence = name
                else:
                    if not known:
                        least = cost
                    known = True
                    evidence = word if cost - least <= self.scoring.tag_beam else codes.IMPOSSIBLE * 4
                if evidence - slack >= self.scoring.beam:
                    score = self.scoring.score(end - first, cost, evidence)
                    self.lattice.add(utt, first, end, pos, score + self.biases[group], group, entry)
        as_word = not known and word - slack >= self.scoring.unknown_beam
        as_name = not named and name - slack >= self.scoring.unknown_beam
        if (as_word or as_name) and end - first > 1:
            self.patterns.shortlist(utt, first, end)
            for query in range(utt.query.rows):
                pattern = utt.query.row[query]
                pos = self.patterns.shapes[pattern * codes.SHAPE + codes.SHAPE_POS]
                if as_name if pos == self.person else as_word:
                    cost = self.patterns.cost(utt, pattern, first, end)
                    if cost >= 0:
                        group = codes.GROUP_PATTERNS + pattern * codes.PATTERN_LENGTHS
                        group += min(end - first - 2, codes.PATTERN_LENGTHS - 1)
                        score = self.scoring.score(end - first, cost, name if pos == self.person else word)
                        self.lattice.add(utt, first, end, pos, score + self.biases[group], group, entry)

    def name_slot(self, utt: Tables, first: int) -> int:
        return (utt.char.char[first] * 31 + utt.char.char[first + 1]) & (NAME_SLOTS - 1)

    def remember(self, utt: Tables, first: int, end: int) -> None:
        """Memory is bounded: a name takes the slot of any earlier one that hashes alike."""
        if utt.name.rows == 0:
            utt.name.resize(NAME_SLOTS)
        slot = self.name_slot(utt, first)
        utt.name.length[slot] = end - first
        utt.name.form[slot] = utt.char.digest(first, end)

    def recall(self, utt: Tables, first: int, limit: int) -> int:
        """The end of the remembered name that starts here, or 0."""
        if first + 1 == limit:
            return 0
        slot = self.name_slot(utt, first)
        end = first + utt.name.length[slot]
        if end <= first or not self.permitted(utt, first, end, limit):
            return 0
        return end if utt.char.digest(first, end) == utt.name.form[slot] else 0

    def add_remembered(self, utt: Tables, first: int, end: int) -> None:
        # The boundary model does not know the name, so its doubts count half.
        score = self.scoring.score(end - first, 0, self.span_evidence(utt, first, end, codes.PERSON) >> 1)
        self.lattice.add(utt, first, end, self.person, score + self.scoring.recall, codes.GROUP_REMEMBERED, codes.UNSET)
