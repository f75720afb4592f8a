"""Spans of the caller's text whose values are given, not predicted."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from frontend.core.errors import FrontendError
from frontend.core.language import SCRIPTS, Language
from frontend.core.schema import Value
from frontend.core.vocabulary import Syllables
from frontend.kernels import codes

if TYPE_CHECKING:
    from frontend.core.utterance import Utterance


@dataclass(frozen=True)
class Control:
    """Something more that markup asks of a span; see core/controls.py."""

    def apply(self, utt: "Utterance", tier: str, placed: "Placed") -> None:
        """Called as each tier's rows are made."""


@dataclass(frozen=True)
class Override:
    """What is known of `text[start:end]`. With `token`, `tag`, `pos` or `say`, the span is exactly one token."""

    start: int
    end: int
    token: bool = False
    tag: str | None = None
    pos: str | None = None
    say: str | None = None  # what to say instead
    reading: str | None = None  # it still takes sandhi
    surface: str | None = None  # it is final
    break_: int | None = None  # after the span
    emphasis: int | None = None  # of the words that the span touches: 1, or 2 for strong
    columns: Mapping[str, Value] = field(default_factory=dict)  # any others, such as {"token.quote": 1}
    lang: str | None = None  # of its reading, and of the tokens that it touches unless they are in another's script
    control: Control | None = None
    rank: int = 0  # where two disagree the higher wins, and of equals the later

    @property
    def whole(self) -> bool:
        return self.token or self.tag is not None or self.pos is not None or self.say is not None


@dataclass
class Placed:
    """An override in one of an utterance's texts. `first` and `end` are its `char` rows, once there are any."""

    override: Override
    passage: int = 0
    syllables: Sequence[int] = ()
    order: int = 0  # among its text's overrides
    first: int = 0
    end: int = 0
    lang: int = 0  # the place of its language among the pipeline's
    dictated: bool = False  # whether its reading is not one syllable for each character

    def precedence(self) -> tuple[int, int]:
        return self.override.rank, self.order


def parse_reading(reading: str, language: Language, vocabulary: Syllables) -> list[int]:
    """A language that composes its syllables may have any that it parses, and another only those that it lists."""
    syllables = language.parse_reading(reading)
    number = vocabulary.add if any(language.margins()) else vocabulary.ids.get
    numbers = [number(syllable) or 0 for syllable in syllables or [""]]
    if 0 in numbers:
        wrong = syllables[numbers.index(0)] if len(syllables) > 1 else reading
        advice = f"; {language.reading_advice}" * bool(language.reading_advice)
        raise FrontendError(f"{wrong!r} is not a syllable" + f" (in {reading!r})" * (len(syllables) > 1) + advice)
    return numbers


def apply(utt: "Utterance", tier: str) -> None:
    """Copies the overrides into a tier whose rows have just been made."""
    copy = _COPIERS.get(tier)
    for placed in utt.overrides:
        if tier == "char":
            _locate(utt, placed)
        if placed.first < placed.end:
            if copy:
                copy(utt, placed)
            if placed.override.control:
                placed.override.control.apply(utt, tier, placed)
            for name, value in placed.override.columns.items():
                if name.startswith(f"{tier}."):
                    cells = utt.tiers[tier].column(name.partition(".")[2])
                    for row in rows_of(utt, tier, placed):
                        cells[row] = utt.schema.encode(name, value)


def _locate(utt: "Utterance", placed: Placed) -> None:
    passages, sentences, starts = utt.sentence.column("passage"), utt.char.column("sentence"), utt.char.column("start")
    low, high = (bisect_left(sentences, bisect_left(passages, placed.passage + step)) for step in (0, 1))
    placed.first = bisect_left(starts, placed.override.start, low, high)
    placed.end = bisect_left(starts, placed.override.end, low, high)


def rows_of(utt: "Utterance", tier: str, placed: Placed) -> range:
    if tier == "char":
        return range(placed.first, placed.end)
    if tier == "sentence":
        return range(utt.char.sentence[placed.first], utt.char.sentence[placed.end - 1] + 1)
    rows = range(utt.char.token[placed.first], utt.char.token[placed.end - 1] + 1)
    if tier == "token":
        return rows
    if tier == "phone":
        rows = rows_of(utt, "syllable", placed)
    parents = utt.tiers[tier].column("syllable" if tier == "phone" else "token")
    return range(bisect_left(parents, rows.start), bisect_left(parents, rows.stop))


def final_surfaces(utt: "Utterance") -> set[int]:
    """The syllables whose surface the caller has given."""
    rows = set(utt.edits.get("syllable.surface", ()))
    for placed in utt.overrides:
        if placed.override.surface is not None and placed.first < placed.end:
            rows.update(
                row for row in rows_of(utt, "syllable", placed) if utt.syllable.basis[row] == codes.BASIS_OVERRIDE
            )
    return rows


def is_syllabic(utt: "Utterance", placed: Placed) -> bool:
    """Whether the override's reading has one syllable for each of its characters, all of which are hanzi."""
    if not utt.schema.languages[placed.lang].syllabic_characters:
        return False
    if placed.override.say is not None or len(placed.syllables) != placed.end - placed.first:
        return False
    return all(utt.char.kind[row] <= codes.NUMERAL for row in range(placed.first, placed.end))


def _cut(utt: "Utterance", placed: Placed) -> None:
    override = placed.override
    whole = override.whole or (bool(placed.syllables) and not is_syllabic(utt, placed))
    if whole:
        for row in range(placed.first + 1, placed.end):
            utt.char.cut[row] = codes.CUT_NEVER
    # A reading for part of a word leaves the word whole.
    edges = [placed.first] * (whole or bool(override.columns)) + [placed.end] * (placed.end < utt.char.rows)
    for row in edges if whole or override.columns or override.break_ is not None else ():
        utt.char.cut[row] = codes.CUT_ALWAYS


def store(utt: "Utterance", values: Iterable[int]) -> int:
    """Keeps a string of integers in the saying tier, and gives its place."""
    start, cells = utt.saying.rows, array("i", (*values, codes.UNSET))
    utt.saying.resize(start + len(cells))
    utt.saying.column("code")[start:] = cells
    return start


def _set_token(utt: "Utterance", placed: Placed) -> None:
    override = placed.override
    token = utt.char.token[placed.first]
    vocabularies = utt.schema.vocabularies
    replaced = utt.token.custom[token] >= 0 and max(utt.token.saying[token], utt.token.reading[token]) >= 0
    if replaced and (placed.syllables or override.say is not None or override.tag is not None):
        # An override beats the user's lexicon.
        utt.token.custom[token] = utt.token.saying[token] = utt.token.reading[token] = codes.UNSET
    if override.tag is not None:
        utt.token.tag[token] = vocabularies["tag"].find(override.tag, "tag")
        if "token.tagged" in utt.schema.columns:
            utt.token.column("tagged")[token] = 1
    if override.pos is not None:
        utt.token.pos[token] = vocabularies["pos"].find(override.pos, "part of speech")
        utt.token.group[token] = codes.GROUP_PROPOSED  # which the tagger leaves alone
    if override.say is not None:
        utt.token.saying[token] = store(utt, map(ord, override.say))
    placed.dictated = bool(placed.syllables) and not is_syllabic(utt, placed)
    if placed.dictated:
        utt.token.reading[token] = store(utt, placed.syllables)
        utt.token.lang[token] = placed.lang
        if "token.accent" in utt.schema.columns:
            accent = utt.schema.languages[placed.lang].marked_accent(override.surface or override.reading or "")
            utt.token.column("accent")[token] = utt.schema.encode("token.accent", accent)
    elif override.lang is not None:
        _set_language(utt, placed)
    if override.tag is None and (placed.dictated or override.say is not None):
        utt.token.tag[token] = codes.TAG_WORD


def _set_language(utt: "Utterance", placed: Placed) -> None:
    kinds = {codes.DIGIT, *(kind for script in utt.schema.languages[placed.lang].scripts for kind in SCRIPTS[script])}
    for token in rows_of(utt, "token", placed):
        kind = utt.char.kind[utt.token.origin[token]]
        if kind in kinds or kind > codes.LETTER:
            utt.token.lang[token] = placed.lang


def _set_words(utt: "Utterance", placed: Placed) -> None:
    words = rows_of(utt, "word", placed)
    if placed.override.emphasis is not None:
        emphasis = utt.word.column("emphasis")
        for word in words:
            emphasis[word] = max(emphasis[word], placed.override.emphasis)
    word = words.stop - 1
    if (
        placed.override.break_ is not None
        and word >= 0
        and utt.word.sentence[word] == utt.char.sentence[placed.end - 1]
    ):
        utt.word.break_[word] = placed.override.break_


def _set_syllables(utt: "Utterance", placed: Placed) -> None:
    rows: Iterable[int] = rows_of(utt, "syllable", placed) if placed.syllables else ()
    for place, row in enumerate(rows):
        if not placed.dictated:
            place = utt.letter.origin[utt.syllable.letter[row]] - placed.first
        if 0 <= place < len(placed.syllables):
            utt.syllable.basis[row] = codes.BASIS_OVERRIDE
            utt.syllable.reading[row] = placed.syllables[place]
            if placed.override.surface is not None:
                utt.syllable.surface[row] = placed.syllables[place]


_COPIERS = {"char": _cut, "token": _set_token, "word": _set_words, "syllable": _set_syllables}
