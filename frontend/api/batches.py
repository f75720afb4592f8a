"""Many texts as columns, for tools that count and compare rather than write a format."""

from collections.abc import Iterable, Iterator

from frontend.api import assembly
from frontend.api.pipeline import Pipeline
from frontend.api.runner import PIECE_CHARACTERS
from frontend.core.utterance import Utterance


def batches(pipeline: Pipeline, texts: Iterable[str], reads: Iterable[str]) -> Iterator[tuple[int, Utterance]]:
    """Plain texts, run through the stages that lead to `reads`, with the number of each batch's first text.

    The utterance is reused, so it lasts only until the next.
    """
    plan, utt, first = assembly.plan(pipeline.stages.values(), reads), Utterance(pipeline.schema), 0
    for group in _groups(texts):
        utt.fill(group)
        utt.extras = {}
        pipeline.run(utt, plan)
        yield first, utt
        first += len(group)


def _groups(texts: Iterable[str]) -> Iterator[list[str]]:
    group: list[str] = []
    size = 0
    for text in texts:
        group.append(text)
        size += len(text) + 1
        if size > PIECE_CHARACTERS:
            yield group
            group, size = [], 0
    if group:
        yield group
