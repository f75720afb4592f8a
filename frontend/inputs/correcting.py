"""Turns the corrections that have a place in a text into overrides, as that text arrives."""

from collections.abc import Iterator
from dataclasses import replace

from frontend.core.errors import FrontendError
from frontend.core.overrides import Override
from frontend.core.stage import Context
from frontend.inputs.anchors import WINDOW
from frontend.inputs.corrections import Correction, Corrections
from frontend.inputs.markup import Markup
from frontend.inputs.readings import Readings


def overrides_for(correction: Correction, start: int, context: Context) -> Iterator[Override]:
    end = start + len(correction.text)
    if correction.reading:
        lang, reading = Readings(context).read(correction.reading, correction.text)
        yield Override(start, end, reading=reading, lang=lang)
    elif correction.tag:
        context.schema.vocabularies["tag"].find(correction.tag, "tag")
        yield Override(start, end, tag=correction.tag)
    elif correction.say:
        yield Override(start, end, say=correction.say)
    at = 0
    for token in correction.tokens:
        at = correction.text.index(token, at) + len(token)
        yield Override(start + at - len(token), start + at, token=True)


class CorrectionScanner:
    """Holds text back only from where a correction may start until its surroundings have come."""

    def __init__(self, corrections: Corrections, context: Context, found: Markup, offset: int) -> None:
        self._corrections, self._context, self._found = corrections, context, found
        self._past = self._held = ""
        self._offset = offset  # of what is held
        self._ends: dict[int, int] = {}  # of each correction's latest place, which its next may not overlap

    def feed(self, chunk: str, final: bool) -> str:
        """The text that is now settled."""
        corrections, first = self._corrections, len(self._past)
        text = self._past + self._held + chunk
        unsure = max(first, len(text) - corrections.longest - WINDOW, text.rfind("\n") + 1)
        waiting = None if final else corrections.starts.search(text, unsure)
        limit = waiting.start() if waiting else len(text)
        for number, start in corrections.locate(text, first, limit):
            self._apply(number, self._offset + start - first)
        self._past, self._held = text[max(0, limit - WINDOW) : limit], text[limit:]
        self._offset += limit - first
        return text[first:limit]

    def _apply(self, number: int, start: int) -> None:
        """A later correction outranks an earlier one, and the text's own markup outranks them all."""
        correction, rank = self._corrections.entries[number], number - len(self._corrections)
        if start < self._ends.get(number, 0):
            return
        self._ends[number] = start + len(correction.text)
        try:
            overrides = overrides_for(correction, start, self._context)
            self._found.overrides += [replace(override, rank=rank) for override in overrides]
        except FrontendError as error:
            raise FrontendError(f"{self._corrections.place(correction)}: {error}") from None
