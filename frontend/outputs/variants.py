"""Each word's pronunciations with their probabilities, for a speech recogniser's lexicon."""

from typing import cast

from frontend.core.errors import FrontendError
from frontend.core.format import Format
from frontend.core.utterance import Utterance
from frontend.stages.casual.stage import KIND, Casual


class Variants(Format):
    """A line for each variant: the word, the probability, the syllables and their segments, with tabs between."""

    reads = ("syllable.ideal",)
    joiner = "\n"
    suffix = ".tsv"

    def write(self, utt: Utterance) -> list[str]:
        if KIND not in self.schema.providers:
            raise FrontendError("the format 'variants' needs a pipeline with a casual stage, such as zh-casual")
        lines: list[list[str]] = [[] for _ in range(utt.passage.rows)]
        for word, variants in zip(utt.words, cast(Casual, self.schema.providers[KIND]).variants(utt), strict=True):
            lines[word.sentence.passage] += (
                f"{word.text}\t{each.probability:.4f}\t{' '.join(each.surfaces)}\t{' '.join(each.segments)}"
                for each in variants
            )
        return ["\n".join(text) for text in lines]
