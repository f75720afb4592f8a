"""Readings that a text gives for its own words, in SSML or inline as <行|hang2>."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property

from frontend.core.errors import FrontendError, unknown
from frontend.core.files import LEXICONS, read_pairs
from frontend.core.language import Language
from frontend.core.overrides import Override, parse_reading
from frontend.core.stage import Context
from frontend.inputs.markup import HIDDEN, Markup
from frontend.kernels import codes
from frontend.stages.tokenize import Tokenize

ANY = "any"
_LANGUAGE_CODES = {"cmn": "zh", "zho": "zh", "eng": "en", "jpn": "ja"}
_WORD, _READING = r"[^<>|\r\n\x1b。！？]", r"[^<>|\r\n\x1b。！？，]"
_INLINE = re.compile(rf"<(?!\s)({_WORD}{{1,40}})\|({_READING}{{1,200}})>")
_COLOUR = re.compile(r"\x1b\[[\d;:?]{0,60}[A-HJKhlm]")  # or another of a terminal's commands
_UNFINISHED_COLOUR = re.compile(r"\x1b(?:\[[\d;:?]{0,60})?\Z")
_UNFINISHED = re.compile(rf"<(?!\s)(?:{_WORD}{{0,40}}|{_WORD}{{1,40}}\|{_READING}{{0,200}})\Z")
_TONED = re.compile(r"[^\W\d][ :]?\d|[^\x00-\x7f]")  # which <a|b> is not


@cache
def _alphabets() -> dict[str, str]:
    return read_pairs(LEXICONS / "alphabets.tsv")


def language_of(tag: str, context: Context) -> str | None:
    """The pipeline's language for a tag such as en-US, if it has one."""
    code = re.split("[-_]", tag.strip().lower())[0]
    code = _LANGUAGE_CODES.get(code, code)
    return code if any(language.name == code for language in context.languages) else None


class Readings:
    def __init__(self, context: Context) -> None:
        self._context = context

    def read(self, written: str, text: str, alphabet: str = "", lang: str | None = None) -> tuple[str, str]:
        """The language of a reading of this text, and the reading in that language's own notation."""
        # A vendor's name for an alphabet ends in the usual one: x-amazon-pinyin.
        name = alphabet.strip().lower()
        usual = name if name in _alphabets() else name.rpartition("-")[2]
        owner = _alphabets().get(usual) if usual else ANY
        if owner is None:
            raise FrontendError(unknown("alphabet", alphabet, _alphabets()))
        script = self.script_language(text)
        likely = (script, lang, self._context.languages[0].name) if owner == ANY else (owner,)
        languages = [each for each in self._context.languages if each.name in likely]
        if not languages:
            raise FrontendError(f"the alphabet {alphabet!r} is for the language {owner}, which this pipeline lacks")
        errors = []
        for language in sorted(languages, key=lambda each: (each.name != script, each.name != lang)):
            try:
                return language.name, self._convert(written, language, usual)
            except FrontendError as error:
                errors.append(error)
        raise errors[0]

    @cached_property
    def _spellings(self) -> Mapping[str, Mapping[str, Sequence[str]]]:
        return {language.name: language.spellings() for language in self._context.languages}

    def spell(self, letters: str) -> tuple[str, str] | None:
        """Their language and the reading of their names, if that language lists them."""
        lang = self.script_language(letters)
        names = self._spellings.get(lang, {})
        found = [names.get(letter) for letter in unicodedata.normalize("NFKC", letters)]
        return (lang, " ".join(syllable for name in found for syllable in name or ())) if all(found) else None

    def script_language(self, text: str) -> str:
        characters = self._context.stage(Tokenize).characters
        kinds = (kind for kind in map(characters.kind, map(ord, text)) if kind <= codes.LETTER and kind != codes.DIGIT)
        return self._context.schema.vocabularies["lang"].symbols[characters.languages[next(kinds, codes.DIGIT)]]

    def _convert(self, written: str, language: Language, alphabet: str) -> str:
        reading = language.transcribe(written, alphabet)
        parse_reading(reading, language, self._context.schema.syllables)
        return reading


class InlineScanner:
    """Takes one text in chunks. Where the part after the bar is no reading, all of it is ordinary text.

    It also silences the colour codes in a program's output, which would be read as numbers and units.
    """

    def __init__(self, readings: Readings, found: Markup, offset: int) -> None:
        self._readings, self._found = readings, found
        self._rest, self._offset = "", offset

    def feed(self, chunk: str, final: bool) -> str:
        """The text that is now settled, with the markup blanked out."""
        text, self._rest = self._rest + chunk, ""
        if "<" in text:
            if not final and (unfinished := _UNFINISHED.match(text, text.rindex("<"))):
                text, self._rest = text[: unfinished.start()], unfinished[0]
            text = _INLINE.sub(self._take, text)
        if "\x1b" in text:
            if not (final or self._rest) and (unfinished := _UNFINISHED_COLOUR.match(text, text.rindex("\x1b"))):
                text, self._rest = text[: unfinished.start()], unfinished[0]
            text = _COLOUR.sub(self._hide, text)
        self._offset += len(text)
        return text

    def _hide(self, match: re.Match[str]) -> str:
        self._found.marks.append((self._offset + match.start(), self._offset + match.end(), codes.MARK_SKIP))
        return HIDDEN * len(match[0])

    def _take(self, match: re.Match[str]) -> str:
        start, bar, end = (self._offset + at for at in (match.start(), match.end(1), match.end()))
        with suppress(FrontendError):
            if _TONED.search(match[2]):
                lang, reading = self._readings.read(match[2], match[1])
                self._found.marks += [(start, start + 1, codes.MARK_SKIP), (bar, end, codes.MARK_SKIP)]
                self._found.marks.append((start + 2, bar, codes.MARK_GLUE))
                self._found.overrides.append(Override(start + 1, bar, reading=reading, lang=lang))
                return HIDDEN * len(match[0])
        return match[0]
