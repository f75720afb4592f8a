"""A growable table of integers, stored column by column."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints

MOST_CELLS = 2_000_000_000  # kernels count them in 32 bits


def unset_ints(count: int) -> memoryview:
    return memoryview(bytearray(b"\xff") * (4 * count)).cast("i")


class Tier:
    """Each column is an attribute, as long as the capacity. These are the ones that kernels use; see core/schema.py."""

    back: Ints
    basis: Ints
    best: Ints
    break_: Ints
    char: Ints
    choices: Ints
    code: Ints
    confidence: Ints
    cost: Ints
    custom: Ints
    cut: Ints
    echo: Ints
    end: Ints
    ends: Ints
    entry: Ints
    first: Ints
    floor: Ints
    foot: Ints
    form: Ints
    frequency: Ints
    gap: Ints
    group: Ints
    guess: Ints
    heading: Ints
    high: Ints
    inside: Ints
    kind: Ints
    lang: Ints
    last: Ints
    length: Ints
    letter: Ints
    low: Ints
    mark: Ints
    match: Ints
    next: Ints
    origin: Ints
    paragraph: Ints
    passage: Ints
    pos: Ints
    proposal: Ints
    punct: Ints
    quote: Ints
    reading: Ints
    row: Ints
    saying: Ints
    score: Ints
    sentence: Ints
    shape: Ints
    since: Ints
    size: Ints
    start: Ints
    starts: Ints
    state: Ints
    surface: Ints
    syllable: Ints
    symbol: Ints
    tag: Ints
    token: Ints
    trust: Ints
    until: Ints
    value: Ints
    vote: Ints
    word: Ints

    def __init__(self, names: tuple[str, ...], capacity: int) -> None:
        self.names = names
        self.rows = 0
        self.capacity = 0
        self.memory = unset_ints(0)
        self.grow(capacity)

    def grow(self, needed: int) -> None:
        old = self.capacity
        most = MOST_CELLS // len(self.names)
        if needed > most:
            raise MemoryError
        # An odd number of cache lines keeps the columns of one row out of each other's cache sets.
        new = ((min(max(needed, 2 * old), most) + 15) // 16 | 1) * 16
        memory = unset_ints(new * len(self.names))
        for index, name in enumerate(self.names):
            column = memory[index * new : (index + 1) * new]
            if old:
                column[:old] = self.memory[index * old : (index + 1) * old]
            setattr(self, "break_" if name == "break" else name, column)
        self.memory = memory
        self.cells: Ints = memory
        self.capacity = new
        self.width = len(self.names)

    def add(self) -> int:
        if self.rows == self.capacity:
            self.grow(self.rows + 1)
        self.rows += 1
        return self.rows - 1

    def resize(self, rows: int) -> None:
        if rows > self.capacity:
            self.grow(rows)
        self.rows = rows

    def truncate(self, rows: int) -> None:
        """Drops the rows from `rows` on, and leaves them unset for whoever adds them again."""
        for column in range(self.width):
            at = column * self.capacity
            for cell in range(at + rows, at + self.rows):
                self.cells[cell] = codes.UNSET
        self.rows = rows

    def digest(self, first: int, end: int) -> int:
        """A hash of the characters in these rows. It stands for a word in features, whatever the lexicon."""
        digest = 0
        for row in range(first, end):
            digest = ((digest + self.char[row]) * 1_540_483_477) & codes.HASH_MASK
            digest ^= digest >> 15
        return digest

    def column(self, name: str) -> memoryview:
        at = self.names.index(name) * self.capacity
        return self.memory[at : at + self.rows]
