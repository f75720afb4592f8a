"""Puts markup and overrides into an utterance, in the terms that stages use."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from frontend.core.errors import FrontendError, unknown
from frontend.core.overrides import Override, Placed, parse_reading
from frontend.core.stage import Context
from frontend.core.utterance import Utterance
from frontend.inputs.markup import Markup
from frontend.kernels import codes

_BREAKS = (None, *range(codes.SENTENCE_BREAK + 1))


class Placer:
    """`analyse` reads a plain text with no user lexicon."""

    def __init__(self, context: Context, analyse: Callable[[str, Markup | None], Utterance]) -> None:
        self._context, self._analyse = context, analyse
        self.say = lru_cache(maxsize=1 << 14)(self._say)

    def put(self, utt: Utterance, passage: int, markup: Markup, offset: int = 0, first: int = 0) -> None:
        """`offset` is where the utterance's text starts in the text that the markup is of.

        `first` is how many overrides that text has had before these.
        """
        origin, limit = utt.passage.start[passage], utt.passage.end[passage]
        units = [each for each in markup.overrides if each.whole or each.reading or each.surface]
        glued = [(each.start + 1, each.end, codes.MARK_GLUE) for each in units]  # no sentence ends inside one
        for start, end, marks in (*markup.marks, *glued):
            utt.mark(origin + max(start - offset, 0), min(origin + end - offset, limit), marks)
        numbered = enumerate(markup.overrides, first)
        utt.overrides += sorted((self._place(each, passage, order) for order, each in numbered), key=Placed.precedence)

    def _place(self, override: Override, passage: int, order: int) -> Placed:
        schema = self._context.schema
        for name in override.columns:
            schema.column(name)
        if override.break_ not in _BREAKS:
            raise FrontendError(f"a break is from 0 to {codes.SENTENCE_BREAK}, not {override.break_!r}")
        if override.emphasis not in (None, 0, 1, 2):
            raise FrontendError(f"emphasis is from 0 to 2, not {override.emphasis!r}")
        reading = override.surface if override.surface is not None else override.reading
        names = [language.name for language in schema.languages]
        if override.lang not in (None, *names):
            raise FrontendError(unknown("language", override.lang, names))
        lang = names.index(override.lang or names[0])
        syllables = parse_reading(reading, schema.languages[lang], schema.syllables) if reading is not None else []
        if override.say:
            override = replace(override, say=self.say(override.say, override.lang))
        return Placed(override, passage, syllables, order, lang=lang)

    def _say(self, text: str, lang: str | None = None) -> str:
        """Replacement text is normalised too, and comes out as the words and breaks that a grammar would write."""
        words = self._analyse(text, Markup([], [Override(0, len(text), lang=lang)]) if lang else None).words
        marks = [chr(codes.PHRASE_MARK if 1 < word.floor < codes.SENTENCE_BREAK else codes.WORD_MARK) for word in words]
        return "".join(word.text + mark for word, mark in zip(words, marks, strict=True))
