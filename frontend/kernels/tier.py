"""A growable table of integers, stored column by column."""

from functools import cache

from frontend.kernels import codes, columns
from frontend.kernels.buffers import Ints

MOST_CELLS = 2_000_000_000  # kernels count them in 32 bits
MOST_BOUND = 128  # columns that kernels know by name


def unset_ints(count: int) -> memoryview:
    return memoryview(bytearray(b"\xff") * (4 * count)).cast("i")


@cache
def layout_of(names: tuple[str, ...]) -> tuple[dict[str, int], list[int | None]]:
    """The place of each attribute's column, and room to note the same in the order in which `_bind` asks."""
    return {"break_" if name == "break" else name: place for place, name in enumerate(names)}, [None] * MOST_BOUND


def extend_digest(digest: int, code: int) -> int:
    digest = ((digest + code) * 1_540_483_477) & codes.HASH_MASK
    return digest ^ (digest >> 15)


class Tier:
    """Each column is an attribute, as long as the capacity. See core/schema.py."""

    def __init__(self, names: tuple[str, ...], capacity: int) -> None:
        self.names = names
        self._places, self._noted = layout_of(names)
        self.width = len(names)
        self.rows = 0
        self.capacity = 0
        self.grow(max(capacity, 1))

    def grow(self, needed: int) -> None:
        old = self.capacity
        most = MOST_CELLS // self.width
        if needed > most:
            raise MemoryError
        # An odd number of cache lines keeps the columns of one row out of each other's cache sets.
        new = ((min(max(needed, 2 * old), most) + 15) // 16 | 1) * 16
        memory = unset_ints(new * self.width)
        if old:
            for place in range(self.width):
                memory[place * new : place * new + old] = self.memory[place * old : (place + 1) * old]
            for name in self._places:
                vars(self).pop(name, None)
        self.memory: memoryview = memory
        self.cells: Ints = memory
        self.capacity = new
        self._bind()

    def __getattr__(self, name: str) -> Ints:
        """Serves Python, which cannot see a compiled tier's columns."""
        if name not in self._places:
            raise AttributeError(name)
        at = self._places[name] * self.capacity
        view = vars(self)[name] = self.memory[at : at + self.capacity]
        return view

    def _window(self, name: str) -> Ints:
        """Empty if the tier has no such column. Looking up every name anew would double an utterance's cost."""
        place = self._noted[self._bound]
        if place is None:
            place = self._noted[self._bound] = self._places.get(name, -1)
        self._bound += 1
        if place < 0:
            return columns.window(self.cells, 0, 0)
        return columns.window(self.cells, place * self.capacity, self.capacity)

    def _bind(self) -> None:
        """The columns that kernels use."""
        self._bound = 0
        self.back = self._window("back")
        self.basis = self._window("basis")
        self.best = self._window("best")
        self.break_ = self._window("break_")
        self.char = self._window("char")
        self.choices = self._window("choices")
        self.code = self._window("code")
        self.confidence = self._window("confidence")
        self.cost = self._window("cost")
        self.custom = self._window("custom")
        self.cut = self._window("cut")
        self.echo = self._window("echo")
        self.end = self._window("end")
        self.ends = self._window("ends")
        self.entry = self._window("entry")
        self.first = self._window("first")
        self.floor = self._window("floor")
        self.foot = self._window("foot")
        self.form = self._window("form")
        self.frequency = self._window("frequency")
        self.gap = self._window("gap")
        self.group = self._window("group")
        self.guess = self._window("guess")
        self.heading = self._window("heading")
        self.high = self._window("high")
        self.inside = self._window("inside")
        self.kind = self._window("kind")
        self.lang = self._window("lang")
        self.last = self._window("last")
        self.length = self._window("length")
        self.letter = self._window("letter")
        self.low = self._window("low")
        self.mark = self._window("mark")
        self.match = self._window("match")
        self.next = self._window("next")
        self.origin = self._window("origin")
        self.paragraph = self._window("paragraph")
        self.passage = self._window("passage")
        self.pos = self._window("pos")
        self.proposal = self._window("proposal")
        self.punct = self._window("punct")
        self.quote = self._window("quote")
        self.reading = self._window("reading")
        self.row = self._window("row")
        self.saying = self._window("saying")
        self.score = self._window("score")
        self.sentence = self._window("sentence")
        self.shape = self._window("shape")
        self.since = self._window("since")
        self.size = self._window("size")
        self.start = self._window("start")
        self.starts = self._window("starts")
        self.state = self._window("state")
        self.surface = self._window("surface")
        self.syllable = self._window("syllable")
        self.symbol = self._window("symbol")
        self.tag = self._window("tag")
        self.token = self._window("token")
        self.trust = self._window("trust")
        self.until = self._window("until")
        self.value = self._window("value")
        self.vote = self._window("vote")
        self.word = self._window("word")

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
            digest = extend_digest(digest, self.char[row])
        return digest

    def column(self, name: str) -> memoryview:
        at = self.names.index(name) * self.capacity
        return self.memory[at : at + self.rows]
