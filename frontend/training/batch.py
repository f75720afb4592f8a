"""Runs examples through stages, many at once, and lays their labels beside the rows."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from frontend.api import assembly
from frontend.api.pipeline import Pipeline
from frontend.core.arrays import Array
from frontend.core.errors import FrontendError
from frontend.core.stage import Stage
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.training.example import Example, Span

BATCH_CHARACTERS = 100_000


@dataclass
class Batch:
    """Examples in one utterance. A *place* is a row of its source, so it tells texts apart as offsets do not."""

    utt: Utterance
    examples: Sequence[Example]

    @classmethod
    def each(cls, pipeline: Pipeline, groups: Iterable[Sequence[Example]]) -> Iterator[Self]:
        """No stage has run on them yet. The utterance is reused, so each batch lasts until the next."""
        utt = Utterance(pipeline.schema)
        for examples in groups:
            utt.fill([example.text for example in examples])
            utt.extras = {}
            yield cls(utt, examples)

    def places(self, tier: str, column: str = "start") -> Array:
        passages = self.utt.passages(tier)
        return np.asarray(self.utt.column("passage.origin")[passages] + self.utt.column(f"{tier}.{column}"))

    def rows(self, tier: str) -> list[range]:
        """Those of each example."""
        edges = np.searchsorted(self.utt.passages(tier), range(len(self.examples) + 1)).tolist()
        return [range(*pair) for pair in pairwise(edges)]

    def spread(self, labels: Callable[[Example], Iterable[tuple[int, int]]], default: int = codes.UNSET) -> Array:
        """An array over places, from each example's (offset, value) pairs."""
        spread = np.full(self.utt.source.rows + 1, default, np.int32)
        origins = self.utt.column("passage.origin").tolist()
        pairs = [
            (origin + offset, value)
            for origin, example in zip(origins, self.examples, strict=True)
            for offset, value in labels(example)
        ]
        if pairs:
            places, values = np.array(pairs).T
            spread[places] = values
        return spread

    def span_labels(self, spans: Callable[[Example], Iterable[Span]], ids: dict[str, int]) -> Array:
        """For each token, the label of the gold span that it equals, or UNSET."""
        labels = self.spread(
            lambda example: ((start, ids.get(label, codes.UNSET)) for start, _, label in spans(example))
        )
        lengths = self.spread(lambda example: ((start, end - start) for start, end, _ in spans(example)))
        starts = self.places("token")
        return np.where(lengths[starts] == self.places("token", "end") - starts, labels[starts], codes.UNSET)

    def right_tokens(self) -> Array:
        """Whether each token is one of the corpus's, or, if that has another standard, cuts none of its plain words."""
        if not any(example.unbroken for example in self.examples):
            return np.asarray(self.span_labels(lambda each: ((*span[:2], "") for span in each.tokens), {"": 1}) == 1)
        inner = self.spread(lambda each: ((at, 1) for start, end, _ in each.unbroken for at in range(start + 1, end)))
        return np.asarray((inner[self.places("token")] < 0) & (inner[self.places("token", "end")] < 0))

    def word_origins(self) -> Array:
        """The `char` row of each word's first letter, or UNSET for a word that comes from an expansion."""
        return np.asarray(self.utt.column("letter.origin")[self.utt.column("word.letter")])

    def word_ends(self) -> Array:
        """The place of each word's last character, or UNSET for a word that ends inside an expansion."""
        utt = self.utt
        origins = utt.column("letter.origin")[utt.column("word.letter") + utt.column("word.length") - 1]
        tokens = utt.column("word.token")
        last = np.where(
            tokens != np.append(tokens[1:], codes.UNSET), self.places("token", "end")[tokens] - 1, codes.UNSET
        )
        return np.where(origins >= 0, self.places("char")[origins], last)

    def weights(self, tier: str) -> Array:
        passages = self.utt.passages(tier)
        return np.array([example.weight for example in self.examples], np.float32)[passages]

    def force_tokens(self) -> None:
        """Holds the segmenter to the gold boundaries, in the examples that have them."""
        inside = self.spread(
            lambda example: ((at, at == start) for start, end, _ in example.tokens for at in range(start, end))
        )
        hanzi = self.utt.column("char.kind") <= codes.NUMERAL
        # Where words are hanzi, corpora differ too much in how they cut anything else.
        between = hanzi & np.roll(hanzi, 1) | ("han" not in self.utt.schema.languages[0].scripts)
        self.utt.column("char.cut")[between] = inside[self.places("char")][between]

    def force_labels(self, gold: Collection[str]) -> None:
        """Puts the corpus's `pos`, `readings` or `breaks` in place of ours, in the rows that exist so far."""
        utt, vocabularies = self.utt, self.utt.schema.vocabularies
        found = {}
        if "pos" in gold and utt.token.rows:
            found["token.pos"] = self.span_labels(lambda example: example.tokens, vocabularies["pos"].ids)
        if "readings" in gold and utt.syllable.rows:
            ids = vocabularies["syllable"].ids
            readings = self.spread(lambda example: ((at, ids[it]) for at, it in example.readings.items() if it in ids))
            written = utt.column("letter.origin")[utt.column("syllable.letter")] >= 0
            found["syllable.reading"] = np.where(written, readings[self.places("syllable")], codes.UNSET)
        if "breaks" in gold and utt.word.rows:
            levels, places = self.spread(lambda example: (example.breaks or {}).items(), 0), self.word_ends()
            inner = np.diff(utt.column("word.sentence"), append=-1) == 0
            found["word.break"] = np.where(inner & (places >= 0), levels[places], codes.UNSET)
        for name, labels in found.items():
            utt.column(name)[labels >= 0] = labels[labels >= 0]


def group(examples: Sequence[Example]) -> list[Sequence[Example]]:
    ends = np.cumsum([len(example.text) for example in examples]) // BATCH_CHARACTERS
    cuts = [0, *(np.flatnonzero(np.diff(ends)) + 1).tolist(), len(examples)]
    return [examples[start:end] for start, end in pairwise(cuts) if end > start]


def analyse(
    pipeline: Pipeline,
    stages: Iterable[Stage],
    reads: Iterable[str] | None,
    groups: Iterable[Sequence[Example]],
    gold_tokens: bool = False,
    gold: Collection[str] = (),
) -> Iterator[Batch]:
    """Runs those of `stages` that lead to `reads`. Each batch lasts until the next."""
    try:
        plan = assembly.plan(stages, reads)
    except FrontendError as error:
        raise FrontendError(f"an earlier stage must be trained first: {error}") from None
    for batch in Batch.each(pipeline, groups):
        for step, tiers in zip(plan.steps, plan.makes, strict=True):
            step(batch.utt)
            if (gold_tokens or "tokens" in gold or "pos" in gold) and "char" in tiers:
                batch.force_tokens()
            batch.force_labels(gold)
        yield batch
