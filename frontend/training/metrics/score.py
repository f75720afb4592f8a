"""What a metric is given, and what it hands back."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from frontend.api.pipeline import Pipeline
from frontend.core.arrays import Array
from frontend.core.training import Evaluation
from frontend.training.batch import Batch, analyse, group
from frontend.training.example import Example


@dataclass
class Curve:
    x_label: str
    y_label: str
    x: list[float]
    y: list[float]


@dataclass
class Score:
    counts: Array  # a row for each example, so that examples can be resampled
    summarize: Callable[[Array], dict[str, float]]  # from the column sums to named figures, the main one first
    errors: list[tuple[str, str]] = field(default_factory=list)  # what went wrong, and the text around it
    tables: dict[str, list[list[str]]] = field(default_factory=dict)  # for experiments: by title, the header row first
    curves: dict[str, Curve] = field(default_factory=dict)  # for experiments: those of one title share a plot

    def figures(self) -> dict[str, float]:
        return self.summarize(self.counts.sum(0))

    def commonest_errors(self, limit: int) -> list[tuple[int, str, str]]:
        contexts = dict(reversed(self.errors))
        return [
            (count, kind, contexts[kind]) for kind, count in Counter(kind for kind, _ in self.errors).most_common(limit)
        ]


@dataclass
class Trial:
    pipeline: Pipeline
    evaluation: Evaluation
    data: Path
    examples: Sequence[Example]
    limit: int | None = None  # the most sentences to take from any other corpus

    def batches(self, reads: Iterable[str] | None) -> Iterator[Batch]:
        """The examples, run through the stages that lead to these columns, with any gold input."""
        pipeline, evaluation = self.pipeline, self.evaluation
        return analyse(
            pipeline, pipeline.stages.values(), reads, group(self.examples), evaluation.gold_tokens, evaluation.gold
        )

    def rows(self, tier: str, *columns: str) -> Iterator[tuple[Example, list[tuple[Any, ...]]]]:
        """Each example, with these columns of the rows that the pipeline makes of it."""
        pipeline, names = self.pipeline, [f"{tier}.{column}" for column in columns]
        for batch in self.batches(names):
            values = [
                [pipeline.schema.decode(name, cell) for cell in batch.utt.column(name).tolist()] for name in names
            ]
            rows = list(zip(*values, strict=True))
            for example, own in zip(batch.examples, batch.rows(tier), strict=True):
                yield example, rows[own.start : own.stop]


def percent(part: float, whole: float) -> float:
    return 100 * float(part) / float(whole) if whole else 0.0


def overlap(found: Collection[Any], gold: Collection[Any]) -> tuple[int, int, int]:
    return len(set(found) & set(gold)), len(found), len(gold)


def f_measure(totals: Array) -> dict[str, float]:
    right, found, gold = totals
    return {"F1": percent(2 * right, found + gold), "precision": percent(right, found), "recall": percent(right, gold)}


def around(text: str, start: int, end: int) -> str:
    return f"{text[max(start - 8, 0) : start]}[{text[start:end]}]{text[end : end + 8]}"


def accuracy(judged: Iterable[tuple[Example, Iterable[tuple[int, int, object, object]]]]) -> Score:
    """From each example's (start, end, ours, gold) items."""
    counts, errors = [], []
    for example, items in judged:
        wrong = total = 0
        for start, end, ours, gold in items:
            total += 1
            if ours != gold:
                wrong += 1
                errors.append((f"{example.text[start:end]} {ours}, not {gold}", around(example.text, start, end)))
        counts.append((wrong, total))
    return Score(np.array(counts), lambda sums: {"accuracy": 100 - percent(*sums), "error": percent(*sums)}, errors)
