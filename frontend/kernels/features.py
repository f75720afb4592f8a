"""Computes feature templates for a block of rows, and scores them. Training and serving both go through here."""

from frontend.kernels import codes, hardware
from frontend.kernels.buffers import Ints, Shorts
from frontend.kernels.tables import Tables
from frontend.kernels.tier import Tier

# The tiers that templates can read, in the order that numbers them.
READABLE = ("char", "token", "letter", "word", "syllable", "phone")
REACH = 4  # the cells of one
AHEAD = 8  # rows whose weights are on their way while one is scored


def mix(seed: int, value: int) -> int:
    mixed = ((seed ^ value) * 1_540_483_477) & codes.HASH_MASK
    return mixed ^ (mixed >> 15)


class Features:
    """An atom is a column at an offset from some row, and a template combines atoms into one value.

    A reach is the atoms that read the same row: (tier, the atom that links to it or UNSET, offset, the end of its
    atoms in `columns`). Shifted copies of a template share a seed and differ in `places`, so their weights for one
    value lie together.
    """

    def __init__(self, reaches: Ints, columns: Ints, starts: Ints, members: Ints, seeds: Ints, places: Ints) -> None:
        self.reaches = reaches
        self.reach_count = len(reaches) // REACH
        self.columns = columns
        self.atom_count = len(columns)
        self.starts = starts
        self.members = members
        self.seeds = seeds
        self.places = places
        self.count = len(seeds)

    def compute(self, utt: Tables, first: int, count: int) -> None:
        """Leaves template t of query `first + i` in row `t * BLOCK + i` of the feature tier. The atoms follow."""
        utt.feature.resize((self.count + self.atom_count + 2) * codes.BLOCK)
        asked = (self.count + self.atom_count + 1) * codes.BLOCK
        for i in range(count):
            utt.feature.value[asked + i] = utt.query.row[first + i]
        for reach in range(self.reach_count):
            tier = self.reaches[REACH * reach]
            if tier == 0:
                self.gather(utt.char, utt.feature, reach, count)
            elif tier == 1:
                self.gather(utt.token, utt.feature, reach, count)
            elif tier == 2:
                self.gather(utt.letter, utt.feature, reach, count)
            elif tier == 3:
                self.gather(utt.word, utt.feature, reach, count)
            elif tier == 4:
                self.gather(utt.syllable, utt.feature, reach, count)
            else:
                self.gather(utt.phone, utt.feature, reach, count)
        for template in range(self.count):
            self.combine(utt.feature, template, count)

    def gather(self, tier: Tier, feature: Tier, reach: int, count: int) -> None:
        """The row past the last stands for all outside the sentence, as a branch on that could not be predicted."""
        outside = tier.rows
        if outside == tier.capacity:
            tier.grow(outside + 1)
        link = self.reaches[REACH * reach + 1]
        offset = self.reaches[REACH * reach + 2]
        rows = (self.count + self.atom_count) * codes.BLOCK
        origins = (self.count + link) * codes.BLOCK if link >= 0 else rows + codes.BLOCK
        for i in range(count):
            row = feature.value[origins + i]
            feature.value[rows + i] = row if row >= 0 else outside
        tier.sentence[outside] = codes.UNSET
        for i in range(count if offset != 0 else 0):
            row = feature.value[rows + i]
            other = min(row + offset, outside)
            other = other if other >= 0 else outside
            feature.value[rows + i] = outside + ((other - outside) & -(tier.sentence[other] == tier.sentence[row]))
        for atom in range(self.reaches[REACH * reach - 1] if reach > 0 else 0, self.reaches[REACH * reach + 3]):
            start = self.columns[atom] * tier.capacity
            at = (self.count + atom) * codes.BLOCK
            tier.cells[start + outside] = codes.OUTSIDE
            for i in range(count):
                feature.value[at + i] = tier.cells[start + feature.value[rows + i]]
            tier.cells[start + outside] = codes.UNSET

    def combine(self, feature: Tier, template: int, count: int) -> None:
        """A lone atom keeps its value, so that trees can compare it."""
        at = template * codes.BLOCK
        first = self.starts[template]
        end = self.starts[template + 1]
        earlier = (self.count + self.members[first]) * codes.BLOCK
        for i in range(count if end == first + 1 else 0):
            feature.value[at + i] = feature.value[earlier + i]
        for member in range(first + 1, end):
            atom = (self.count + self.members[member]) * codes.BLOCK
            for i in range(count):
                feature.value[at + i] = mix(feature.value[earlier + i], 0) ^ feature.value[atom + i]
            earlier = at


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
