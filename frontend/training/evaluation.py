"""Scores a pipeline on the corpora in its config's `evaluation` section."""

from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import cast

from frontend.api.pipeline import Pipeline
from frontend.core import registry
from frontend.core.errors import FrontendError, unknown
from frontend.core.training import Evaluation
from frontend.training import corpora
from frontend.training.example import Example
from frontend.training.metrics.score import Score, Trial

METRICS = {
    "words": "frontend.training.metrics.tokens:words",
    "agreement": "frontend.training.metrics.tokens:agreement",
    "confidence": "frontend.training.metrics.confidence:confidence",
    "grades": "frontend.training.metrics.confidence:grades",
    "doubts": "frontend.training.metrics.doubts:doubts",
    "pos": "frontend.training.metrics.tokens:parts_of_speech",
    "names": "frontend.training.metrics.tokens:names",
    "tags": "frontend.training.metrics.tokens:tags",
    "classes": "frontend.training.metrics.classes:classes",
    "spoken": "frontend.training.metrics.spoken:spoken",
    "readings": "frontend.training.metrics.syllables:readings",
    "word-readings": "frontend.training.metrics.syllables:word_readings",
    "letter-to-sound": "frontend.training.en.letter_to_sound:word_error",
    "surfaces": "frontend.training.metrics.syllables:surfaces",
    "pitch": "frontend.training.metrics.pitch:pitch",
    "breaks": "frontend.training.metrics.breaks:breaks",
    "prominence": "frontend.training.metrics.prominence:prominence",
    "changes": "frontend.training.metrics.changes:changes",
    "weakening": "frontend.training.metrics.changes:weakening",
    "retrieval": "frontend.training.documents.metrics:retrieval",
    "topics": "frontend.training.documents.metrics:topics",
    "robustness": "frontend.training.documents.metrics:robustness",
    "durations": "frontend.training.metrics.durations:durations",
}


def find_metric(name: str) -> Callable[[Trial], Score]:
    return cast(Callable[[Trial], Score], registry.resolve_among(METRICS, "metric", name))


def score(
    pipeline: Pipeline,
    evaluation: Evaluation,
    data: Path,
    examples: Sequence[Example] | None = None,
    limit: int | None = None,
) -> Score:
    metric = find_metric(evaluation.metric)
    examples = corpora.read([evaluation.corpus], data, limit) if examples is None else examples
    result = metric(Trial(pipeline, evaluation, data, examples, limit))
    if not result.counts.any():
        raise FrontendError(f"{evaluation.corpus.path} has no labels that the metric {evaluation.metric!r} can use")
    return result


def evaluate(pipeline: Pipeline, patterns: Sequence[str], data: Path) -> Iterator[tuple[str, Score]]:
    evaluations = pipeline.evaluations
    if not evaluations:
        raise FrontendError(f"{pipeline.config.path} has no `evaluation` section")
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in evaluations):
            raise FrontendError(unknown("evaluation", pattern, evaluations))
    for name, evaluation in evaluations.items():
        if not patterns or any(fnmatchcase(name, pattern) for pattern in patterns):
            yield name, score(pipeline, evaluation, data)
