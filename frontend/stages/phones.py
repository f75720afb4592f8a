"""Splits each syllable, as it is spoken, into phones."""

from array import array
from itertools import accumulate, chain
from typing import Any

from frontend.core.stage import Context, KernelStage
from frontend.core.utterance import Utterance
from frontend.core.vocabulary import UpToDate
from frontend.kernels.codes import UNSET
from frontend.kernels.phones import PhoneMaker

HELD = "ː"  # among the phones of a syllable, stands for the phone before it


class Phones(KernelStage):
    reads = ("syllable.surface",)
    writes = ("phone",)

    def __init__(self, options: Any, context: Context) -> None:
        super().__init__(options, context)
        self._maker = UpToDate(self.build, context.schema.syllables)

    def load(self) -> None:
        """The table is built on first use, as most formats need no phones."""

    def build(self) -> PhoneMaker:
        schema = self.context.schema
        owners = {syllable: language for language in self.context.languages for syllable in language.syllables()}
        syllables = list(schema.syllables.symbols)
        listed = [
            owners[syllable].phones(syllable) if syllable in owners else syllable.split() for syllable in syllables
        ]
        pieces = [*map(str.split, schema.syllables.margins()), *listed]
        phones = schema.vocabularies["phone"]
        ids = {phone: phones.add(phone) for phone in dict.fromkeys(chain(*listed, *pieces)) if phone != HELD}
        ids[HELD] = UNSET
        starts = array("i", accumulate(map(len, pieces), initial=0))
        return PhoneMaker(starts, array("i", [*map(ids.__getitem__, chain(*pieces)), 0]))

    def __call__(self, utt: Utterance) -> None:
        self._maker().run(utt)
