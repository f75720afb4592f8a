"""Parallel arrays of phones, tones, breaks and word numbers, for training a voice."""

import json
from array import array
from functools import cache

from frontend.core.errors import FrontendError
from frontend.core.files import LEXICONS, read_table
from frontend.core.utterance import Utterance
from frontend.kernels.codes import UNSET
from frontend.kernels.phone_writer import PhoneWriter
from frontend.outputs.written import WrittenFormat, high_pitch


@cache
def symbol_table() -> dict[str, int]:
    return {symbol: int(number) for number, symbol in read_table(LEXICONS / "symbols.tsv")}


class Phones(WrittenFormat):
    """A word's break is on its last phone. A Japanese mora's tone is 1 if it is high, and other phones have 0."""

    reads = ("phone", "word.break")
    is_json = True
    omits_unread = True
    key = "phones"

    def name(self, symbol: str) -> str | int | None:
        return symbol

    def build(self) -> PhoneWriter:
        schema = self.schema
        frame = (f'{{"{self.key}": [', '], "tones": [', '], "breaks": [', '], "words": [', "]}", ", ")
        names = (json.dumps(self.name(symbol)) for symbol in schema.vocabularies["phone"].symbols)
        pinyin = (name if name.islower() else "" for name in schema.syllables.symbols)  # English stress is no tone
        tones = array("i", [int(name[-1]) if name[-1:].isdecimal() else 0 for name in pinyin])
        return PhoneWriter(
            [*frame, *names], tones, schema.vocabularies["lang"].ids.get("zh", UNSET), *high_pitch(schema)
        )


class Ids(Phones):
    key = "ids"

    def name(self, symbol: str) -> int | None:
        return symbol_table().get(symbol)

    def write(self, utt: Utterance) -> list[str]:
        texts = super().write(utt)
        if any("null" in text for text in texts):
            symbols = map(self.schema.vocabularies["phone"].name, utt.phone.column("symbol"))
            missing = next(symbol for symbol in symbols if self.name(symbol) is None)
            raise FrontendError(f"the phone {missing!r} is not in the symbol table; use the format `phones`")
        return texts
