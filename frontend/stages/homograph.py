"""Chooses among the readings of a character that has several."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from frontend.core.utterance import Utterance
from frontend.kernels.codes import LANE, NAT
from frontend.kernels.pronouncer import HomographChooser
from frontend.stages.learned import LearnedStage
from frontend.stages.lookup import Lookup
from frontend.stages.pronounce import Pronounce


class Homograph(LearnedStage):
    kind = "homographs"
    tier = "syllable"
    reads: tuple[str, ...] = ("syllable.reading",)
    writes = ("syllable.reading",)
    trainer = "frontend.training.stages.homograph:train"

    @dataclass(frozen=True, kw_only=True)
    class Options(LearnedStage.Options):
        dictionary_weight: float = 0.0  # in training, of unlabelled characters in words that dictionaries agree on
        word_margin: float = 0.0  # in nats: how sure the model must be to overrule a trusted word

    def labels(self) -> Sequence[str]:
        """A label is a rank among the character's candidates."""
        return [str(rank) for rank in range(LANE)]

    def name_label(self, utt: Utterance, row: int, label: int) -> str:
        readings = self.context.stage(Pronounce).readings
        candidates = readings.row(utt.letter.code[utt.syllable.letter[row]])
        return utt.schema.syllables.name(readings.polyphones[candidates + label])

    def candidates_digest(self) -> int:
        return zlib.crc32(self.context.stage(Lookup).model["polyphones"])

    def chooser(self) -> HomographChooser:
        self.model.expect("candidates", self.candidates_digest(), "candidate readings")
        margin = round(NAT * self.options.word_margin)
        return HomographChooser(self.context.stage(Pronounce).readings, self.model["taught"], margin)
