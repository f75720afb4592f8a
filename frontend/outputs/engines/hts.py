"""HTS full-context labels for Japanese, as Open JTalk writes them: a line for each phone."""

from array import array
from collections.abc import Mapping, Sequence, Set
from typing import Any, ClassVar

from frontend.core.schema import Schema
from frontend.core.vocabulary import Vocabulary
from frontend.kernels import codes
from frontend.kernels.labels import LabelWriter
from frontend.kernels.stretches import Stretch
from frontend.outputs.engines import japanese, tables
from frontend.outputs.engines.base import EngineFormat
from frontend.outputs.engines.units import END, GAP, START, Unit

_TRAITS = ("pos", "conjugation", "inflection")


class Hts(EngineFormat):
    engine = "HTS"
    uses = (*japanese.USES, *(f"word.{trait}" for trait in _TRAITS))
    grains: ClassVar[Mapping[str, int]] = {"ja": codes.GRAIN_SYLLABLE}
    suffix = ".lab"
    between_parts = "\n\n"
    weakest_cut = 1

    def __init__(self, schema: Schema, options: Any = None) -> None:
        super().__init__(schema, options)
        strings, traits, classes = Vocabulary(["xx", *sorted(self.inventory())]), array("i"), array("i")
        for trait in _TRAITS:
            has_it = trait in schema.layout["word"]
            names = schema.vocabularies[schema.column(f"word.{trait}").symbols or ""].symbols if has_it else []
            traits.extend((schema.place(f"word.{trait}") if has_it else codes.UNSET, len(classes), len(names)))
            classes.extend(strings.add(_code(name, trait)) for name in names)
        self._writer = LabelWriter(strings.symbols, traits, classes)
        self._ids = strings.ids

    def inventory(self) -> Set[str]:
        return tables.symbols("open jtalk")

    def data(self, text: str, symbols: list[str]) -> Any:
        return text.splitlines()

    def spell(self, unit: Unit) -> Sequence[str]:
        if unit.kind in (START, END):
            return ["sil"]
        if unit.kind == GAP:
            return ["pau"] * unit.is_pause
        return [phone for mora in japanese.morae(unit) for phone in japanese.devoiced(*mora)]

    def layout(self) -> tuple[Sequence[str], Sequence[str]]:
        return ("", "", ""), ("", "")

    def fragments(self, unit: Unit, symbols: Sequence[str]) -> Sequence[str]:
        """Numbers, as characters: how many phones it has, and which."""
        return chr(len(symbols)), "".join(chr(self._ids[symbol]) for symbol in symbols)

    def render(self, stretch: Stretch) -> str:
        sizes, phones = _numbers(stretch.field(0)), _numbers(f"\0\0{stretch.field(1)}\0\0")
        return self._writer.labels(stretch.utt, stretch.row, sizes, phones)


def _numbers(text: str) -> "array[int]":
    return array("i", text.encode("utf-32")[4:])  # after the byte-order mark


def _code(name: str, trait: str) -> str:
    """That of the name's longest start in the table."""
    table = tables.column("hts", trait)
    return table.get(max(filter(name.startswith, table), key=len, default=""), "xx")
