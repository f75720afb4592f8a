"""Takes texts through a plan: one at a time, in batches, or in pieces."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

from frontend.api import timed
from frontend.api.assembly import Plan
from frontend.api.pieces import Cutter
from frontend.api.placing import Placer
from frontend.core import overrides as overriding
from frontend.core.errors import FrontendError
from frontend.core.format import Format, Part
from frontend.core.overrides import Override
from frontend.core.stage import Context
from frontend.core.utterance import Utterance
from frontend.inputs.markup import Markup
from frontend.inputs.reader import Reader, Scanner

T = TypeVar("T")
LONGEST_TEXT = 10_000_000
PIECE_CHARACTERS = 16_000  # a longer text is taken in pieces
BATCH_CHARACTERS = 4_000  # about what stays in the processor's cache from one stage to the next
BATCH_TEXTS = 2_000
_TOO_LARGE = "the result is too large for one call; give the text as lines or as a stream"


class Runner:
    def __init__(self, context: Context, reader: Reader, placer: Placer) -> None:
        self._schema, self._stages, self._reader, self._placer = context.schema, context.stages, reader, placer
        self._pool: list[Utterance] = []
        self._is_plain = reader.sieve(PIECE_CHARACTERS).passes

    def run(self, utt: Utterance, plan: Plan) -> None:
        utt.fingerprint = plan.fingerprint or self._schema.fingerprint
        if utt.overrides:
            for step, tiers in zip(plan.steps, plan.makes, strict=True):
                step(utt)
                for tier in tiers:
                    overriding.apply(utt, tier)
            timed.bend_pitch(utt)
            timed.list_marks(utt)
        else:
            for step in plan.chained or plan.steps:
                step(utt)
        if utt.edits:  # what stages have set is not the user's
            utt.edits = {}

    def read(self, text: str, markup: str, plan: Plan, overrides: Iterable[Override] = ()) -> Markup | None:
        if self._is_plain(text) and markup != "ssml" and not (overrides or plan.corrections):
            return None
        if not isinstance(text, str):
            raise TypeError(f"the text must be a str, not {type(text).__name__}")
        _check_length(text)
        found = self._reader.read(text, markup, plan.lexicons)
        if plan.corrections:
            found = self._reader.correct(text, plan.corrections, found)
        for override in overrides:
            if not 0 <= override.start < override.end <= len(text):
                raise FrontendError(f"the override {override.start}:{override.end} is not a span of the text")
            found = found or Markup()
            found.overrides.append(override)
        return found

    def analyse(self, text: str, found: Markup | None, plan: Plan, tracing: bool = False) -> Utterance:
        utt = Utterance(self._schema, min(len(text), PIECE_CHARACTERS))
        utt.tracing = tracing
        utt.fill([text])
        if found:
            self._placer.put(utt, 0, found)
        try:
            self.run(utt, plan)
        except MemoryError:
            raise FrontendError(_TOO_LARGE) from None
        return utt

    def convert(self, text: str, found: Markup | None, plan: Plan, writer: Format) -> str:
        if len(text) > PIECE_CHARACTERS:
            return "".join(self._convert_long(text, found, plan, writer))
        return self._convert_batch([text], {0: found} if found else {}, plan, writer.write)[0]

    def _convert_long(self, text: str, found: Markup | None, plan: Plan, writer: Format) -> Iterable[str]:
        pieces = self.cutter(PIECE_CHARACTERS, "plain", plan).whole(text, found)
        if writer.joiner is not None:
            return self._write_pieces(pieces, plan, writer)
        gathers = writer.gathers and not any(stage.spans_sentences for stage in self._stages.values())
        if gathers and (first := next(pieces, None)):
            return writer.gather(text, timed.in_turn(chain([first], pieces), lambda piece: self.run(piece, plan)))
        return self._convert_batch([text], {0: found} if found else {}, plan, writer.write)

    def parts(self, text: str, found: Markup | None, plan: Plan, writer: Format) -> list[Part]:
        return self._convert_batch([text], {0: found} if found else {}, plan, writer.parts)

    def convert_many(self, texts: Iterable[str], markup: str, plan: Plan, writer: Format) -> Iterator[str]:
        batch: list[str] = []
        markups: dict[int, Markup] = {}
        size = 0
        is_plain = None if markup == "ssml" or plan.corrections else self._is_plain
        for text in texts:
            if not (is_plain and is_plain(text)):
                try:
                    found = self.read(text, markup, plan)
                except (FrontendError, TypeError):
                    yield from self._convert_batch(batch, markups, plan, writer.write)
                    raise
                if len(text) > PIECE_CHARACTERS:
                    yield from self._convert_batch(batch, markups, plan, writer.write)
                    batch, markups, size = [], {}, 0
                    yield self.convert(text, found, plan, writer)
                    continue
                if found:
                    markups[len(batch)] = found
            batch.append(text)
            size += len(text)
            if size > BATCH_CHARACTERS or len(batch) == BATCH_TEXTS:
                yield from self._convert_batch(batch, markups, plan, writer.write)
                batch, markups, size = [], {}, 0
        yield from self._convert_batch(batch, markups, plan, writer.write)

    def _convert_batch(
        self, texts: Sequence[str], markups: dict[int, Markup], plan: Plan, write: Callable[[Utterance], T]
    ) -> T:
        try:
            utt = self._pool.pop()
        except IndexError:
            utt = Utterance(self._schema)
        utt.fill(texts)
        if utt.overrides or utt.extras:
            utt.overrides, utt.extras = [], {}
        for passage in markups:
            self._placer.put(utt, passage, markups[passage])
        try:
            self.run(utt, plan)
            written = write(utt)
        except MemoryError:
            raise FrontendError(_TOO_LARGE) from None
        if utt.source.rows <= 4 * PIECE_CHARACTERS:
            self._pool.append(utt)
        return written

    def cutter(self, size: int, markup: str, plan: Plan, offset: int = 0, early: int | None = None) -> Cutter:
        scanner = Scanner(self._reader, markup, plan.lexicons, offset, plan.corrections)
        tokenize = next(iter(self._stages.values()))
        return Cutter(self._schema, tokenize, lambda utt: self.run(utt, plan), self._placer, scanner, size, early)

    def _write_pieces(self, pieces: Iterable[Utterance], plan: Plan, writer: Format) -> Iterator[str]:
        before = ""
        for piece in pieces:
            self.run(piece, plan)
            if written := writer.write(piece)[0]:
                yield writer.between(before, written, piece) + written if before else written
                before = written

    def convert_chunks(self, chunks: Iterable[str], markup: str, plan: Plan, writer: Format) -> Iterator[str]:
        if writer.joiner is not None:
            pieces = self.cutter(PIECE_CHARACTERS, markup, plan).stream(chunks)
            return self._write_pieces(pieces, plan, writer)
        text = ""
        for chunk in chunks:
            text += chunk
            _check_length(text)
        found = self.read(text, markup, plan)
        if len(text) > PIECE_CHARACTERS:
            return iter(self._convert_long(text, found, plan, writer))
        return iter([self.convert(text, found, plan, writer)])


def _check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise FrontendError(
            f"one call takes up to {LONGEST_TEXT:,} characters; give a longer text as lines or as a stream"
        )
