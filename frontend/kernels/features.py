"""Computes feature templates for a block of rows, and scores them. Training and serving both go through here."""

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints, Shorts
from frontend.kernels.tables import Tables
from frontend.kernels.tier import Tier

# The tiers that templates can read, in the order that numbers them.
READABLE = ("char", "token", "letter", "word", "syllable", "phone")
AHEAD = 8  # rows whose weights are on their way while one is scored


def mix(seed: int, value: int) -> int:
    mixed = ((seed ^ value) * 1_540_483_477) & codes.HASH_MASK
    return mixed ^ (mixed >> 15)


class Features:
    """An atom is (tier, column of the link to it, column, offset). A template combines atoms into one value.

    Shifted copies of a template share a seed and differ in `places`, so their weights for one value lie together.
    """

    def __init__(self, tier: int, atoms: Ints, starts: Ints, members: Ints, seeds: Ints, places: Ints) -> None:
        self.tier = tier
        self.atoms = atoms
        self.atom_count = len(atoms) // 4
        self.starts = starts
        self.members = members
        self.seeds = seeds
        self.places = places
        self.count = len(seeds)

    def compute(self, utt: Tables, first: int, count: int) -> None:
        """Leaves template t of query `first + i` in row `t * BLOCK + i` of the feature tier."""
        utt.feature.resize((self.count + self.atom_count + 1) * codes.BLOCK)
        rows = (self.count + self.atom_count) * codes.BLOCK
        link = codes.OUTSIDE
        for atom in range(self.atom_count):
            if self.atoms[4 * atom + 1] != link:
                link = self.atoms[4 * atom + 1]
                for i in range(count):
                    utt.feature.value[rows + i] = utt.query.row[first + i]
                if link >= 0:
                    self.read(utt, self.tier, link, 0, rows, rows, count)
            at = (self.count + atom) * codes.BLOCK
            self.read(utt, self.atoms[4 * atom], self.atoms[4 * atom + 2], self.atoms[4 * atom + 3], rows, at, count)
        for template in range(self.count):
            self.combine(utt.feature, template, count)

    def read(self, utt: Tables, tier: int, column: int, offset: int, rows: int, at: int, count: int) -> None:
        if tier == 0:
            gather(utt.char, utt.feature, column, offset, rows, at, count)
        elif tier == 1:
            gather(utt.token, utt.feature, column, offset, rows, at, count)
        elif tier == 2:
            gather(utt.letter, utt.feature, column, offset, rows, at, count)
        elif tier == 3:
            gather(utt.word, utt.feature, column, offset, rows, at, count)
        elif tier == 4:
            gather(utt.syllable, utt.feature, column, offset, rows, at, count)
        else:
            gather(utt.phone, utt.feature, column, offset, rows, at, count)

    def combine(self, feature: Tier, template: int, count: int) -> None:
        """A lone atom keeps its value, so that trees can compare it."""
        at = template * codes.BLOCK
        first = self.starts[template]
        atom = (self.count + self.members[first]) * codes.BLOCK
        for i in range(count):
            feature.value[at + i] = feature.value[atom + i]
        for member in range(first + 1, self.starts[template + 1]):
            atom = (self.count + self.members[member]) * codes.BLOCK
            for i in range(count):
                feature.value[at + i] = mix(feature.value[at + i], 0) ^ feature.value[atom + i]


def gather(tier: Tier, feature: Tier, column: int, offset: int, rows: int, at: int, count: int) -> None:
    start = column * tier.capacity
    last = max(tier.rows - 1, 0)
    # There is no branch on the row, as the edges of sentences cannot be predicted.
    if offset == 0:
        for i in range(count):
            row = feature.value[rows + i]
            value = tier.cells[start + max(row, 0)]
            feature.value[at + i] = value if row >= 0 else codes.OUTSIDE
    else:
        for i in range(count):
            row = feature.value[rows + i]
            other = min(max(row + offset, 0), last)
            inside = (row >= 0) & (other == row + offset) & (tier.sentence[other] == tier.sentence[max(row, 0)])
            feature.value[at + i] = ((tier.cells[start + other] ^ codes.OUTSIDE) & -inside) ^ codes.OUTSIDE


class Classifier:
    """Turns a block of features into `width` scores a row, in the score tier."""

    def __init__(self, features: Features, labels: int) -> None:
        self.features = features
        self.width = (labels + codes.LANE - 1) // codes.LANE * codes.LANE

    def score(self, utt: Tables, first: int, count: int) -> None:
        self.features.compute(utt, first, count)
        utt.score.resize(codes.BLOCK * self.width)
        for cell in range(count * self.width):
            utt.score.value[cell] = 0
        self.add(utt, first, count)

    def add(self, utt: Tables, first: int, count: int) -> None:
        raise NotImplementedError


class Hashed(Classifier):
    """Each feature hashes to a place in one table, where the weights of all labels lie side by side."""

    def __init__(self, features: Features, labels: int, weights: Shorts, bits: int) -> None:
        super().__init__(features, labels)
        self.weights = weights
        self.mask = ((1 << bits) - 1) & -codes.LANE
        self.stride = 1 << int(self.width - 1).bit_length()

    def find_slots(self, utt: Tables, first: int, count: int) -> None:
        self.features.compute(utt, first, count)
        self.locate(utt, count)

    def locate(self, utt: Tables, count: int) -> None:
        """Replaces each feature by its slot."""
        for template in range(self.features.count):
            seed = self.features.seeds[template]
            place = self.features.places[template] * self.stride
            mask = self.mask
            at = template * codes.BLOCK
            for i in range(count):
                utt.feature.value[at + i] = (mix(mix(seed, utt.feature.value[at + i]), 0) ^ place) & mask


class Linear(Hashed):
    """A label's score is the sum of its weights."""

    def add(self, utt: Tables, first: int, count: int) -> None:
        self.locate(utt, count)
        width = self.width
        templates = self.features.count
        for i in range(-min(AHEAD, count), count):
            ahead = i + min(AHEAD, count)
            if ahead < count:
                for template in range(templates):
                    hardware.prefetch(self.weights, utt.feature.value[template * codes.BLOCK + ahead])
                # A feature with many labels spans more than one cache line.
                for template in range(templates if width > codes.LANE else 0):
                    slot = utt.feature.value[template * codes.BLOCK + ahead]
                    hardware.prefetch(self.weights, slot + (width >> 1))
                    hardware.prefetch(self.weights, slot + width - 1)
            if i < 0:
                continue
            wanted = utt.query.high[first + i]
            wanted = (wanted << codes.MASK_BITS) | utt.query.low[first + i]
            lane = 0
            while lane < width:
                if (wanted >> lane) & 255:
                    a = b = c = d = e = f = g = h = 0
                    for template in range(templates):
                        slot = utt.feature.value[template * codes.BLOCK + i] + lane
                        a += self.weights[slot]
                        b += self.weights[slot + 1]
                        c += self.weights[slot + 2]
                        d += self.weights[slot + 3]
                        e += self.weights[slot + 4]
                        f += self.weights[slot + 5]
                        g += self.weights[slot + 6]
                        h += self.weights[slot + 7]
                    at = i * width + lane
                    utt.score.value[at] = a
                    utt.score.value[at + 1] = b
                    utt.score.value[at + 2] = c
                    utt.score.value[at + 3] = d
                    utt.score.value[at + 4] = e
                    utt.score.value[at + 5] = f
                    utt.score.value[at + 6] = g
                    utt.score.value[at + 7] = h
                lane += codes.LANE


class DecisionList(Hashed):
    """A label's score is its strongest single piece of evidence."""

    def add(self, utt: Tables, first: int, count: int) -> None:
        self.locate(utt, count)
        for template in range(self.features.count):
            for i in range(count):
                slot = utt.feature.value[template * codes.BLOCK + i]
                for label in range(self.width):
                    at = i * self.width + label
                    utt.score.value[at] = max(utt.score.value[at], self.weights[slot + label])


class Forest(Classifier):
    """A label's score is the sum of the leaves that the trees reach.

    A node is (template, low, high, the next node if low <= value <= high, the next node if not). A leaf has
    no template, and `low` is the place of its scores.
    """

    def __init__(self, features: Features, labels: int, roots: Ints, nodes: Ints, leaves: Shorts) -> None:
        super().__init__(features, labels)
        self.roots = roots
        self.trees = len(roots)
        self.nodes = nodes
        self.leaves = leaves

    def add(self, utt: Tables, first: int, count: int) -> None:
        for tree in range(self.trees):
            for i in range(count):
                node = 5 * self.roots[tree]
                while self.nodes[node] >= 0:
                    value = utt.feature.value[self.nodes[node] * codes.BLOCK + i]
                    node = 5 * self.nodes[node + (3 if self.nodes[node + 1] <= value <= self.nodes[node + 2] else 4)]
                for label in range(self.width):
                    at = i * self.width + label
                    utt.score.value[at] = utt.score.value[at] + self.leaves[self.nodes[node + 1] + label]
