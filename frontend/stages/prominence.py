"""Predicts which words stand out: 0 for one that does not, 1 for an accent, and 2 for a strong one."""

from collections.abc import Sequence

from frontend.core.schema import Column
from frontend.kernels.prominences import LEVELS, ProminenceChooser
from frontend.stages.learned import LearnedStage


class Prominence(LearnedStage):
    kind = "prominence"
    tier = "word"
    reads: tuple[str, ...] = ("word",)
    writes = ("word.prominence",)
    columns = (Column(writes[0]),)
    trainer = "frontend.training.stages.prominence:train"

    def labels(self) -> Sequence[str]:
        return [str(level) for level in range(LEVELS)]

    def chooser(self) -> ProminenceChooser:
        return ProminenceChooser(*self.context.schema.places("word.prominence", "word.emphasis"))
