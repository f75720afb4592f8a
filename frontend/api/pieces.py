"""Takes long or unfinished text in pieces of whole sentences, each of which reads as it would in the whole."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from frontend.api.early import STRIDE, phrase_starts, sounds
from frontend.api.placing import Placer
from frontend.core.controls import Cue
from frontend.core.overrides import Override, Placed
from frontend.core.schema import Schema
from frontend.core.stage import Step
from frontend.core.utterance import Utterance
from frontend.inputs.markup import Markup
from frontend.inputs.reader import Scanner
from frontend.kernels import codes

LONGEST_CHUNK = 1 << 18
ROOMIEST = 256  # the most rows that a piece is given ahead of time
# What the tokenizer needs to know of the text before a piece.
_STATE = ("paragraph", "heading", "quote", "size", "state")


class Cutter:
    """Cuts one text into pieces of at least `size` characters, where there are that many, for the caller to analyse.

    With a size of 1 each piece is a sentence, and the caller's to keep. Larger pieces share one utterance.
    With `early`, a piece also ends with the first clause or phrase that brings it to that many characters; `analyse`
    finds the phrases.
    """

    def __init__(
        self,
        schema: Schema,
        tokenize: Step,
        analyse: Callable[[Utterance], None],
        placer: Placer,
        scanner: Scanner,
        size: int,
        early: int | None = None,
    ) -> None:
        self._schema, self._tokenize, self._placer, self._scanner = schema, tokenize, placer, scanner
        self._size, self._early = size, min(early, LONGEST_CHUNK) if early else codes.UNSET
        self._analyse = analyse
        self._tried = 0  # how many characters of the next piece have been searched for a phrase break
        self._window = Utterance(schema)
        self._piece: Utterance | None = None  # the next one's
        self._state = [codes.UNSET] * len(_STATE)
        self._names: dict[str, array[int]] = {}
        # The text that has not gone out yet, where it starts in the whole, and its marks and overrides.
        self._chunks: list[str] = []
        self._offset = self.length = scanner.settled
        self._marks = b""
        self._waiting: list[Placed] = []
        self._count = 0  # of the overrides so far

    def stream(self, chunks: Iterable[str]) -> Iterator[Utterance]:
        for chunk in chunks:
            yield from self.push(chunk)
        yield from self.close()

    def push(self, chunk: str) -> Iterator[Utterance]:
        if not isinstance(chunk, str):
            raise TypeError(f"a chunk must be a str, not {type(chunk).__name__}")
        scanner, offset = self._scanner, self._offset
        self.length += len(chunk)
        for start in range(0, len(chunk), LONGEST_CHUNK):
            settled, part = scanner.settled, chunk[start : start + LONGEST_CHUNK]
            self._chunks.append(part)
            scanner.feed(part, False)
            if scanner.settled > settled:
                yield from self._cut(scanner.take(), scanner.settled, False)
        if self._offset == offset:
            self._make_room(self.length - offset)

    def _make_room(self, held: int) -> None:
        """While a sentence is still arriving there is time to spare, which there is not once it has ended."""
        if self._piece is None or self._piece.source.capacity < held <= ROOMIEST:
            self._piece = Utterance(self._schema, min(2 * max(held, 32), ROOMIEST))

    def flush(self) -> Iterator[Utterance]:
        self._scanner.flush()
        yield from self._cut(self._scanner.take(), self._scanner.settled, True)

    def close(self) -> Iterator[Utterance]:
        self._scanner.feed("", True)
        yield from self._cut(self._scanner.take(), self._scanner.settled, True)

    def whole(self, text: str, markup: Markup | None) -> Iterator[Utterance]:
        self._chunks = [text]
        return self._cut(markup or Markup(), len(text), True)

    def _cut(self, markup: Markup, settled: int, final: bool) -> Iterator[Utterance]:
        window, text = self._window, "".join(self._chunks)
        window.fill([text])
        marks = window.source.column("mark")
        marks.cast("B")[: len(self._marks)] = self._marks
        window.overrides = self._waiting
        self._placer.put(window, 0, markup, self._offset, self._count)
        self._count += len(markup.overrides)
        if markup.overrides:
            self._waiting.sort(key=lambda placed: -placed.override.start)
        passage, start = window.passage, 0
        passage.end[0] = settled - self._offset
        while start < passage.end[0]:
            phrase = self._next_phrase(text, start) if self._early > 0 else None
            if phrase is None:
                end = self._find_end(start, final)
            else:
                marks[phrase] |= codes.MARK_SENTENCE  # for this cut alone
                end = self._find_end(start, final)
                marks[phrase] &= ~codes.MARK_SENTENCE
            if end == start:
                break
            level = codes.PHRASE_BREAK if phrase is not None else codes.CLAUSE_BREAK if passage.cut[0] == 0 else None
            piece, self._tried = self._make_piece(text, start, end, level), 0
            self._keep_state(final and end == passage.end[0])
            start = end
            if piece is not None:
                yield piece
                self._names = {name: array("i", piece.name.column(name).tobytes()) for name in piece.name.names}
        self._chunks, self._offset, self._marks = [text[start:]], self._offset + start, marks[start:].tobytes()

    def _find_end(self, start: int, final: bool) -> int:
        """Of the piece that starts here, which is its start if only more text can tell."""
        window, passage = self._window, self._window.passage
        window.forget()
        self._restore(window)
        passage.start[0], passage.length[0], passage.next[0] = start, self._size, not final
        passage.cut[0] = self._early
        self._tokenize(window)
        return passage.start[0]

    def _next_phrase(self, text: str, start: int) -> int | None:
        """The start of a phrase at which the text so far can be cut with no change to a sound on either side."""
        self._find_end(start, True)
        char, marks = self._window.char, self._window.source.mark
        for size in range(max(self._tried, self._early) + STRIDE, char.rows, STRIDE):
            self._tried, end = size, char.end[size - 1]
            whole = self._trial(text, start, end)
            for at in (place - self._offset for place in phrase_starts(whole)):
                is_free = at >= char.start[self._early] and not marks[at] & codes.MARK_GLUE
                if is_free and sounds(self._trial(text, start, at), self._trial(text, at, end)) == sounds(whole):
                    return at
        return None

    def _trial(self, text: str, start: int, end: int) -> Utterance:
        """Reads a span without letting it go."""
        low, high = self._offset + start, self._offset + end
        own = [placed for placed in self._waiting if placed.override.start < high and placed.override.end > low]
        trial = self._fill(Utterance(self._schema, min(end - start, ROOMIEST)), text, start, end, _copies(own))
        self._analyse(trial)
        return trial

    def _keep_state(self, flushed: bool) -> None:
        window, last = self._window, self._window.char.rows - 1
        self._state = [getattr(window.passage, name)[0] for name in _STATE]
        if flushed and last >= 0:  # the tokenizer saves nothing at the end of a text
            quote = window.char.quote[last] - (window.char.kind[last] == codes.QUOTE_CLOSE)
            self._state = [window.sentence.paragraph[window.sentence.rows - 1], 0, quote, 0, 0]

    def _begun(self, end: int) -> list[Placed]:
        """The overrides that start before this offset, in their order. Those that go on past it still wait."""
        begun = []
        while self._waiting and self._waiting[-1].override.start < end:
            begun.append(self._waiting.pop())
        self._waiting += [placed for placed in reversed(begun) if placed.override.end > end]
        return _copies(begun)

    def _make_piece(self, text: str, start: int, end: int, level: int | None) -> Utterance | None:
        """None for a silence that holds no mark. `level` is the break after a piece that leaves early."""
        overrides = self._begun(self._offset + end)
        if not (self._window.sentence.rows or any(isinstance(each.override.control, Cue) for each in overrides)):
            return None
        if level is not None:
            overrides.insert(0, Placed(Override(self._offset + end - 1, self._offset + end, break_=level)))
        piece = self._piece or Utterance(self._schema, min(end - start, ROOMIEST))
        self._piece = piece if self._size > 1 else None
        return self._fill(piece, text, start, end, overrides)

    def _fill(self, piece: Utterance, text: str, start: int, end: int, overrides: list[Placed]) -> Utterance:
        piece.fill([text[start:end]])
        piece.source.column("mark")[:] = self._window.source.column("mark")[start:end]
        piece.passage.origin[0] = -(self._offset + start)
        self._restore(piece)
        piece.earlier_names = self._names
        piece.recall_names()
        for placed in overrides:
            if placed.override.break_ is not None and text[end : placed.override.end - self._offset].strip():
                placed.override = replace(placed.override, break_=None)  # it follows the span, in a later piece
        piece.overrides, piece.extras = overrides, {}
        return piece

    def _restore(self, utt: Utterance) -> None:
        for name, value in zip(_STATE, self._state, strict=True):
            getattr(utt.passage, name)[0] = value


def _copies(overrides: list[Placed]) -> list[Placed]:
    return [replace(placed) for placed in sorted(overrides, key=Placed.precedence)]
