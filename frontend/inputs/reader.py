"""Decides how a text is marked up, and reads that markup."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from frontend.core.errors import FrontendError, unknown
from frontend.core.stage import Context
from frontend.inputs import inline, layout
from frontend.inputs.lines import LineScanner
from frontend.inputs.markup import Markup
from frontend.inputs.patterns import Patterns, PatternScanner
from frontend.inputs.readings import InlineScanner, Readings
from frontend.kernels.sieve import Sieve

if TYPE_CHECKING:
    from frontend.inputs.correcting import CorrectionScanner
    from frontend.inputs.corrections import Corrections
    from frontend.inputs.ssml.content import ContentReader
    from frontend.inputs.ssml.scanner import SsmlScanner

MARKUPS = ("auto", "markdown", "plain", "ssml")
SSML_REACH = 20_000  # a text that starts as SSML and runs on for this long is taken for SSML, however it ends
_COMMENT = r"<!--(?:(?!-->).)*+-->"
_DOCTYPE = r"<!DOCTYPE[^>\[]*+(?:\[.*?\]\s*)?>"
_PROLOG = rf"[\s\ufeff]*+(?P<prolog>(?:(?:<\?[^>]*+>|{_COMMENT}|{_DOCTYPE})\s*+)*+)"
_ROOT = r"(?:[\w-]{1,20}:)?speak"
_SSML_START = re.compile(rf"{_PROLOG}<{_ROOT}[\s>/]", re.DOTALL)
_MAY_START_SSML = re.compile(rf"{_PROLOG}(?:<\?[^>]*|<!.*|<[\w:-]{{0,26}})?\Z", re.DOTALL)
_SSML_END = re.compile(rf"</{_ROOT}\s*>(?:\s|{_COMMENT})*+\Z", re.DOTALL)
# Prose may start with <speak> too, but then it has no attribute, no tag straight after that, and no whole element.
_SURELY_SSML = re.compile(r"<[\w:-]++(?:\s++[\w:-]++\s*+=|\s*+/>)|speak>\s*+<[a-z]|</(?![\w:-]*speak)[\w:-]++>")
_FIRST_LINE = re.compile(rf"{layout.HEADING.pattern}|[ \t\ufeff]*(?:[-*+#>=_~\[]|\d+[.)][ \t])")


class Reader:
    @dataclass(frozen=True)
    class Options:
        """The `text` section of a config."""

        code: Literal["read", "drop"] = "read"  # what becomes of Markdown's code blocks
        keep: tuple[str, ...] = ()  # patterns that pass through untouched
        drop: tuple[str, ...] = ()
        lexicons: tuple[Path, ...] = field(default=(), repr=False)  # the fingerprint has their contents instead

        def __post_init__(self) -> None:
            Patterns(self.keep, self.drop)

    def __init__(self, options: Options, context: Context) -> None:
        self.options, self._context = options, context
        self.patterns, self.readings = Patterns(options.keep, options.drop), Readings(context)
        self._find_sign: Callable[[str], object] = re.compile(
            rf"[\r\n{inline.SIGNS.replace('!', '')}{inline.CITATION_SIGNS}{re.escape(self.patterns.firsts)}]"
        ).search

    def sieve(self, longest: int) -> Sieve:
        """Passes only texts in which `read` finds nothing, unless it is told that they are SSML."""
        signs = f"\r\n[<\\&{inline.CITATION_SIGNS}{self.patterns.firsts}"
        return Sieve(layout.HEADING_FIRSTS + "-+#>=*_~", signs, "*_`~", longest)

    def check(self, markup: str) -> None:
        if markup not in MARKUPS:
            raise FrontendError(unknown("markup", markup, MARKUPS))

    def read(self, text: str, markup: str, lexicons: Collection[str]) -> Markup | None:
        """None, quickly, for the usual text that has nothing of the kind."""
        if not (
            markup == "ssml" or _FIRST_LINE.match(text) or (self._find_sign(text) and self._looks_marked(text, markup))
        ):
            return None
        scanner = Scanner(self, markup, lexicons)
        scanner.feed(text, True)
        return scanner.found

    def _looks_marked(self, text: str, markup: str) -> bool:
        if "\n" in text or "\r" in text or "|" in text or "\x1b" in text:
            return True
        if self.patterns.all and self.patterns.find_first(text):
            return True
        return markup != "plain" and inline.POSSIBLE.search(text) is not None

    def correct(self, text: str, corrections: "Corrections", found: Markup | None) -> Markup | None:
        corrected = found or Markup()
        self.open_corrections(corrections, corrected, 0).feed(text, True)
        return corrected if corrected.overrides else found

    def open_corrections(self, corrections: "Corrections", found: Markup, offset: int) -> "CorrectionScanner":
        from frontend.inputs.correcting import CorrectionScanner

        return CorrectionScanner(corrections, self._context, found, offset)

    @cached_property
    def _contents(self) -> "ContentReader":
        from frontend.inputs.ssml.content import ContentReader

        return ContentReader(self._context, self.readings)

    def open_ssml(self, found: Markup, offset: int, lexicons: Collection[str]) -> "SsmlScanner":
        from frontend.inputs.ssml.scanner import SsmlScanner

        return SsmlScanner(found, offset, self._context, self._contents, lexicons)


class Scanner:
    """Reads one text as it arrives, from `offset` on. `found` gathers its markup, which is final up to `settled`.

    `lexicons` has the names by which SSML may ask for a lexicon.
    """

    def __init__(
        self,
        reader: Reader,
        markup: str,
        lexicons: Collection[str],
        offset: int = 0,
        corrections: "Corrections | None" = None,
    ) -> None:
        self.found = Markup()
        self._corrections = reader.open_corrections(corrections, self.found, offset) if corrections else None
        self._reader, self._markup, self._lexicons = reader, markup, lexicons
        self._start(offset)

    def _start(self, offset: int) -> None:
        reader, found, markup = self._reader, self.found, self._markup
        self.settled = offset
        self._patterns = PatternScanner(reader.patterns, found, offset) if reader.patterns.all else None
        self._inline = InlineScanner(reader.readings, found, offset)
        self._lines = LineScanner(found, markup, reader.options.code == "read", offset)
        self._ssml = reader.open_ssml(found, offset, self._lexicons) if markup == "ssml" else None
        self._opening: str | None = "" if markup == "auto" else None  # held back while it may be SSML

    def take(self) -> Markup:
        """What has been found since the last call."""
        taken = Markup(self.found.marks[:], self.found.overrides[:])
        del self.found.marks[:], self.found.overrides[:]
        return taken

    def feed(self, chunk: str, final: bool) -> None:
        if self._opening is not None:
            self._opening += chunk
            is_ssml = _is_ssml(self._opening, final)
            if is_ssml is None:
                return
            chunk = self._decide(is_ssml)
        if self._corrections:
            chunk = self._corrections.feed(chunk, final)
        if self._ssml:
            self._feed_ssml(self._ssml, chunk, final, final)
        else:
            chunk = self._patterns.feed(chunk, final) if self._patterns else chunk
            self._lines.feed(self._inline.feed(chunk, final), final)
            self.settled = self._lines.settled

    def _decide(self, is_ssml: bool) -> str:
        text, self._opening = self._opening or "", None
        if is_ssml:
            self._ssml = self._reader.open_ssml(self.found, self.settled, self._lexicons)
        return text

    def _feed_ssml(self, ssml: "SsmlScanner", chunk: str, final: bool, flushed: bool) -> None:
        ssml.feed(chunk, final)
        text = ssml.take_text()
        if self._patterns:
            self.settled += len(self._patterns.feed(text, flushed))
        else:
            self.settled = ssml.settled

    def flush(self) -> None:
        """Settles all that it can. What follows is read as a new text, unless a document or a block is open."""
        if self._opening is not None:
            self.feed(self._decide(_SSML_START.match(self._opening) is not None), False)
        if self._ssml and self._ssml.is_open:
            if self._corrections:
                self._ssml.feed(self._corrections.feed("", True), False)
            self._ssml.flush()
            self._feed_ssml(self._ssml, "", False, True)
            return
        self.feed("", True)
        if not (self._lines.is_open or (self._patterns and self._patterns.is_open)):
            self._start(self.settled)


def _is_ssml(text: str, final: bool) -> bool | None:
    """None if only more text can tell."""
    long = len(text) > SSML_REACH
    start = _SSML_START.match(text, 0, SSML_REACH)
    if start is None:
        return None if not (final or long) and _MAY_START_SSML.match(text) else False
    if long or start["prolog"] or _SURELY_SSML.search(text):
        return True
    return _SSML_END.search(text) is not None if final else None
