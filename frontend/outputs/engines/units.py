"""The units that a format spells one by one, as kernels/units.py lists them."""

from array import array
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frontend.core.schema import Schema
from frontend.kernels import codes, unit_strings
from frontend.kernels.units import UnitWriter
from frontend.outputs.engines import tables
from frontend.outputs.phonetic import pieces
from frontend.outputs.written import high_pitch
from frontend.stages.tokenize import UNDETERMINED

START, SAID, MARK = chr(codes.UNIT_START), chr(codes.UNIT_SAID), chr(codes.UNIT_MARK)
UNREAD, GAP, END = chr(codes.UNIT_UNREAD), chr(codes.UNIT_GAP), chr(codes.UNIT_END)
_MORA_ROLES = {"ー": codes.ROLE_LONG, "ン": codes.ROLE_NASAL, "ッ": codes.ROLE_STOP}
_SIGN_ROLES = {
    "opens": codes.SIGN_OPENS,
    "pauses": codes.GAP_PUNCTUATED,
    "asks": codes.GAP_PUNCTUATED | codes.GAP_QUESTION,
}


class Unit(NamedTuple):
    """A text is a START, then SAID units with MARKs and GAPs among them, then an END. A word with no reading is UNREAD.

    A cut turns a GAP into an END and a START.
    """

    kind: str
    flags: int
    language: str
    text: str  # of a SAID unit, only if the format asks for it
    neighbour: str  # the mora that a ー draws out, or that follows a ン
    syllables: list[str]
    tones: list[int]  # for each mora, the MORA_ flags

    @staticmethod
    def parse(key: str, schema: Schema) -> "Unit":
        return tuple.__new__(Unit, unit_strings.parse(key, schema.vocabularies["lang"].symbols))

    @property
    def level(self) -> int:
        """The break at a GAP or an END."""
        return self.flags & codes.GAP_LEVEL

    @property
    def is_spaced(self) -> bool:
        return bool(self.flags & codes.UNIT_SPACED)

    @property
    def is_question(self) -> bool:
        return bool(self.flags & codes.GAP_QUESTION)

    @property
    def is_pause(self) -> bool:
        return bool(self.flags & codes.GAP_PAUSE)

    @property
    def missing_mark(self) -> str:
        """Engines that pause only at punctuation need one after a heading, or where SSML has a break."""
        if self.flags & codes.GAP_PUNCTUATED or not self.flags & codes.GAP_ASKED:
            return ""
        return "." if self.level == codes.SENTENCE_BREAK else ","


def unit_writer(
    schema: Schema, grains: Mapping[str, int], uses: Sequence[str], has_text: bool, has_surface: bool
) -> UnitWriter:
    """Morae are told apart by their pitch only if the format `uses` it."""
    morae = {mora for language in schema.languages if language.name == "ja" for mora in language.syllables()}
    mora = codes.ROLE_MORA if "syllable.pitch" in uses else 0
    roles = [mora | _MORA_ROLES.get(name, 0) if name in morae else 0 for name in schema.syllables.symbols]
    signs = [cell for mark, role in tables.punctuation("role").items() for cell in (ord(mark), _SIGN_ROLES[role])]
    columns = {name: at for at, name in enumerate(schema.layout["syllable"])}
    return UnitWriter(
        pieces(schema.syllables, str),
        array("i", [grains.get(name, codes.GRAIN_WORD) for name in schema.vocabularies["lang"].symbols]),
        schema.vocabularies["lang"].ids.get(UNDETERMINED, codes.UNSET),
        array("i", roles),
        array("i", signs),
        *high_pitch(schema),
        columns.get("devoiced", codes.UNSET),
        schema.place("word.rise") if "word.rise" in uses and "word.rise" in schema.columns else codes.UNSET,
        has_text,
        has_surface,
    )
