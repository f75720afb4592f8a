"""What the formats of engines share. Each says how to spell one unit; this does so once, and looks it up after that."""

import json
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from json.encoder import encode_basestring
from typing import Any, ClassVar

from frontend.core.errors import FrontendError
from frontend.core.format import Part
from frontend.core.schema import Schema
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.kernels.spellings import Spellings
from frontend.kernels.stretches import Divider, NoCut, Stretch
from frontend.kernels.units import UnitWriter
from frontend.outputs.engines.units import SAID, Unit, unit_writer
from frontend.outputs.memo import Memo
from frontend.outputs.written import WrittenFormat

MOST_CELLS = 8_000_000  # of remembered spellings, at four bytes each
dump = json.JSONEncoder(ensure_ascii=False).encode


class EngineFormat(WrittenFormat):
    reads: ClassVar[tuple[str, ...] | None] = ("letter", "syllable.surface")
    uses: ClassVar[tuple[str, ...]] = ("word.break",)
    engine: ClassVar[str]
    # The languages that it can say, and how much of each a unit holds.
    grains: ClassVar[Mapping[str, int]] = {
        "zh": codes.GRAIN_SYLLABLE,
        "ja": codes.GRAIN_SYLLABLE,
        "en": codes.GRAIN_WORD,
    }
    is_monolingual: ClassVar[bool] = False  # whether a voice has the symbols of only one of them
    has_text: ClassVar[bool] = False  # whether `spell` needs the text of what is said
    separator: ClassVar[str] = ""  # between symbols
    between_parts: ClassVar[str] = "\n"
    weakest_cut: ClassVar[int | None] = None  # the lowest break to cut at; None allows a cut anywhere
    says_unread: ClassVar[bool] = False  # whether a word with no reading is something to say

    @dataclass(frozen=True)
    class Options:
        limit: int | None = None  # the most symbols in a part
        sentences: bool = False  # whether each sentence starts a part
        surface: bool = True  # false gives dictionary forms, without sandhi, erhua or weak forms

        def __post_init__(self) -> None:
            if self.limit is not None and self.limit < 1:
                raise FrontendError(f"limit must be at least 1, not {self.limit}")

    def __init__(self, schema: Schema, options: Any = None) -> None:
        super().__init__(schema, options)
        self.languages = schema.vocabularies["lang"].symbols
        self.main_language = self.languages[0]  # of the pipeline, and so of the voice
        self.check_language(self.main_language)
        self._inventory = None if (inventory := self.inventory()) is None else frozenset(inventory)
        self._symbols: Memo[str, Sequence[str]] = Memo(lambda key: tuple(self.checked(Unit.parse(key, schema))))
        self._divider: Divider | None = None
        self.omits_unread = not self.says_unread
        self.is_cut = self.options.limit is not None or self.options.sentences

    def spell(self, unit: Unit) -> Sequence[str]:
        raise NotImplementedError

    def inventory(self) -> Set[str] | None:
        """The engine's symbols; None if it takes any."""
        raise NotImplementedError

    def layout(self) -> tuple[Sequence[str], Sequence[str]]:
        """What goes around the fields of the text, and the separator that each field must not start with."""
        return ("", ""), (self.separator,)

    def fragments(self, unit: Unit, symbols: Sequence[str]) -> Sequence[str]:
        """What a unit adds to each field."""
        return (self.separator.join(["", *symbols]) if self.separator or type(symbols) is not str else symbols,)

    def render(self, stretch: Stretch) -> str:
        return stretch.text()

    def data(self, text: str, symbols: list[str]) -> Any:
        return json.loads(text) if self.is_json else symbols if self.separator else text

    def nothing(self) -> str:
        """What is written for a text with nothing to say."""
        return ""

    def check_language(self, language: str) -> None:
        if language not in self.grains:
            raise FrontendError(f"{self.engine} cannot say {language}; it takes {', '.join(self.grains)}")

    def check_guest(self, language: str) -> None:
        """A voice for one of Mandarin and English says the other with its accent."""
        self.check_language(language)
        if self.is_monolingual and {language, self.main_language} != {"zh", "en"}:
            raise FrontendError(f"{self.engine}'s voices for {self.main_language} cannot say {language}")

    def build(self) -> UnitWriter:
        return unit_writer(self.schema, self.grains, self.uses, self.has_text, self.options.surface)

    def write(self, utt: Utterance) -> list[str]:
        texts = []
        for stretches in self.stretches(utt):
            if self.is_json and self.is_cut:
                texts.append(f"[{', '.join(map(self.render, stretches))}]")
            else:
                texts.append(self.between_parts.join(map(self.render, stretches)) or self.nothing())
        return texts

    def parts(self, utt: Utterance) -> list[Part]:
        return list(map(self._part, self.stretches(utt)[0]))

    def stretches(self, utt: Utterance) -> list[list[Stretch]]:
        """The parts of each text."""
        divider = self._divider
        if divider is None or divider.spellings.records.rows > MOST_CELLS:
            spellings = Spellings(self.spelling, *self.layout())
            divider = Divider(spellings, self.options.limit, self.weakest_cut, self.options.sentences, self.says_unread)
            self._divider = divider
        self.current().run(utt)
        try:
            return divider.divide(utt)
        except NoCut:
            limit = self.options.limit
            raise FrontendError(f"a limit of {limit} symbols is too low for a word or phrase of this text") from None

    def spelling(self, key: str) -> tuple[int, Sequence[str]]:
        """The number of a unit's symbols, and its fragments."""
        unit = Unit.parse(key, self.schema)
        symbols = self.checked(unit)
        return len(symbols), self.fragments(unit, symbols)

    def language_of(self, key: str) -> str:
        return self.languages[ord(key[2]) - codes.UNIT_ZERO]

    def checked(self, unit: Unit) -> Sequence[str]:
        if unit.kind == SAID and unit.language != self.main_language:
            self.check_guest(unit.language)
        try:
            symbols = self.spell(unit)
        except KeyError:  # a plugin or an edit has made a syllable of its own
            raise FrontendError(f"{self.engine} has no symbols for {' '.join(unit.syllables)!r}") from None
        if self._inventory is not None and not self._inventory.issuperset(symbols):
            missing = next(symbol for symbol in symbols if symbol not in self._inventory)
            raise FrontendError(f"{self.engine} has no symbol {missing!r}, as in {self.separator.join(symbols)!r}")
        return symbols

    def _part(self, stretch: Stretch) -> Part:
        symbols, text = stretch.symbols(self._symbols), self.render(stretch)
        return Part(text, symbols, stretch.spans(), self.data(text, symbols), stretch.level())


class ArrayFormat(EngineFormat):
    """One JSON object, to whose arrays and strings each unit adds something."""

    is_json = True

    def __init__(self, schema: Schema, options: Any = None) -> None:
        super().__init__(schema, options)
        self._empty = self.empty()

    def empty(self) -> Mapping[str, Sequence[object]]:
        """The object's keys, each with an empty list or string."""
        raise NotImplementedError

    def nothing(self) -> str:
        return dump(self._empty)

    def layout(self) -> tuple[Sequence[str], Sequence[str]]:
        slots = (f'"{name}": ' + ('"%s"' if value == "" else "[%s]") for name, value in self._empty.items())
        return f"{{{', '.join(slots)}}}".split("%s"), [" " if value == "" else ", " for value in self._empty.values()]


def listed(items: Sequence[Any]) -> str:
    """As a fragment of a JSON array: each item after a comma."""
    if not items:
        return ""
    return f", {', '.join(map(encode_basestring, items)) if type(items[0]) is str else str(items)[1:-1]}"
