"""Gathers the doubts of every stage that can have one."""

from collections.abc import Iterator, Sequence

from frontend.api.pipeline import Pipeline
from frontend.core.overrides import Override
from frontend.core.utterance import Utterance
from frontend.inputs.lexicon import Lexicon
from frontend.lang.ja.segmentation import SegmentMorphemes
from frontend.review.choices import classifier_doubts
from frontend.review.doubt import Doubt
from frontend.review.paths import cut_doubts, morpheme_doubts
from frontend.stages.segment import Segmenting

LONGEST_WHOLE = 2_000  # characters; a longer line is analysed sentence by sentence


def find_doubts(pipeline: Pipeline, utt: Utterance, lexicons: Sequence[Lexicon], bar: float) -> list[Doubt]:
    """Those with a confidence below `bar`, in an utterance from `pipeline.trace`."""

    def analyse(text: str, override: Override) -> Utterance:
        return pipeline(text, markup="plain", lexicon=lexicons, overrides=[override])

    doubts = list(classifier_doubts(pipeline.context, utt, bar, analyse))
    utt.tracing = False
    for stage in pipeline.stages.values():
        if isinstance(stage, Segmenting):
            doubts += cut_doubts(stage, utt, bar)
        if isinstance(stage, SegmentMorphemes):
            doubts += morpheme_doubts(stage, utt, bar)
    return sorted(doubts, key=lambda doubt: doubt.start)


def pieces(pipeline: Pipeline, text: str, markup: str) -> Iterator[tuple[int, str]]:
    """The text in parts that are small enough to analyse whole, each with its offset."""
    if len(text) <= LONGEST_WHOLE or markup == "ssml":
        yield 0, text
    else:
        yield from ((utt.offset, utt.text) for utt in pipeline.stream([text], markup=markup))
