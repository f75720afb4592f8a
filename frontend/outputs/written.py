"""The base of formats that a kernel writes."""

from typing import Any

from frontend.core.format import Format
from frontend.core.schema import Schema
from frontend.core.utterance import Utterance
from frontend.core.vocabulary import UpToDate
from frontend.kernels.codes import UNSET
from frontend.kernels.writers import Writer


def high_pitch(schema: Schema) -> tuple[int, int]:
    """The place of the column `syllable.pitch` and its number for H; or UNSET twice, where no stage has it."""
    if "syllable.pitch" not in schema.columns:
        return UNSET, UNSET
    pitches = schema.vocabularies.get(schema.column("syllable.pitch").symbols or "")
    return schema.place("syllable.pitch"), pitches.ids.get("H", UNSET) if pitches else UNSET


class WrittenFormat(Format):
    def __init__(self, schema: Schema, options: Any = None) -> None:
        super().__init__(schema, options)
        # A writer holds copies of the vocabularies, which plugins and overrides may add to.
        self.current = UpToDate(self.build, *schema.vocabularies.values()).__call__
        self.current()

    def build(self) -> Writer:
        raise NotImplementedError

    def write(self, utt: Utterance) -> list[str]:
        return self.current().write(utt)
