"""Trains the classifier of non-standard words, on the labelled spans that the segmenter also finds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from frontend.core.arrays import Array
from frontend.core.errors import FrontendError
from frontend.core.files import read_table
from frontend.core.training import Learner
from frontend.kernels import codes
from frontend.kernels.chooser import Chooser
from frontend.stages.classify import CUE_PLACES, Classify
from frontend.stages.learned import open_classifier
from frontend.training.automata import word_automaton
from frontend.training.batch import Batch
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.learners import Questions, collect, fit
from frontend.training.spoken import implied_tags, lowest_bits

TEACHER = Learner(bits=22, epochs=6, rate=0.3, dropout=4)
SURE = 4 * codes.NAT  # the teacher's lead over its second choice
TAUGHT_WEIGHT = 0.3
PASSED_OVER = ("filler", "link")  # the classes that the kernel knows as 0 and 1


def cue_automata(path: Path, any_case: bool = False) -> dict[str, Array]:
    rows = read_table(path, 3)
    names = list(dict.fromkeys([*PASSED_OVER, *(name for _, name, _ in rows)]))
    if len(names) > 256 or {place for place, _, _ in rows} != set(CUE_PLACES):
        raise FrontendError(f"{path}: there must be up to 256 classes, with some for each of {', '.join(CUE_PLACES)}")
    arrays: dict[str, Array] = {}
    for place in CUE_PLACES:
        classes = {
            word[::-1] if place == "before" else word: names.index(name)
            for where, name, words in rows
            if where == place
            for word in words.split()
        }
        arrays |= word_automaton(place, classes, any_case)
    return arrays


def _taught_labels(teacher: Chooser, batch: Batch) -> Array:
    """For each token, the teacher's tag where it is sure. The tokens are left as they were."""
    utt = batch.utt
    saved = {name: utt.column(name).copy() for name in ("token.tag", "token.choices")}
    labels = np.full(utt.token.rows, codes.UNSET, np.int32)
    utt.tracing = True
    teacher.run(utt)
    utt.tracing = False
    sure = utt.column("decision.score") >= SURE
    labels[utt.column("decision.row")[sure]] = utt.column("decision.best")[sure]
    for name, cells in saved.items():
        utt.column(name)[:] = cells
    return labels


def _given_labels(batch: Batch, ids: dict[str, int]) -> Array:
    """A spelled number's tag also goes to a longer token that it starts, such as 一级."""
    exact = batch.span_labels(lambda example: example.tags, ids)
    starts = batch.spread(lambda example: ((start, ids.get(tag, codes.UNSET)) for start, _, tag in example.tags))
    spelled = batch.utt.column("char.kind")[batch.utt.column("token.origin")] == codes.NUMERAL
    return np.where(spelled, starts[batch.places("token")], exact)


def _questions(
    job: Job, examples: Sequence[Example], cues: dict[str, Array], teacher: Chooser | None = None
) -> Iterator[Questions]:
    stage = job.stage
    ids = {tag: index for index, tag in enumerate(stage.labels())}
    chooser = stage.chooser_with(cues)
    for batch in job.batches(examples):
        labels, weights = _given_labels(batch, ids), batch.weights("token")
        others = None
        if any(example.spoken or example.complete for example in batch.examples):
            others = implied_tags(job, batch)
            labels = np.where(labels < 0, lowest_bits(others), labels)
            others[others >> np.maximum(labels, 0) & 1 == 0] = 0
        if teacher:
            weights = np.where(labels < 0, TAUGHT_WEIGHT * weights, weights)
            labels = np.where(labels < 0, _taught_labels(teacher, batch), labels)
        yield collect(stage, chooser, batch.utt, labels, weights, others)


def _teacher(job: Job, examples: Sequence[Example], cues: dict[str, Array]) -> Chooser:
    """A larger model with more features, which takes the stage's place while it learns."""
    student = job.stage
    features = (*student.options.features, *student.options.teacher)
    stage = Classify(replace(student.options, features=features, learner=TEACHER), student.context)
    job.pipeline.stages[job.name] = stage
    try:
        arrays = fit(job, _questions(job, examples, cues)).arrays
    finally:
        job.pipeline.stages[job.name] = student
    chooser = stage.chooser_with(cues)
    chooser.use(open_classifier(stage.templates, len(stage.labels()), TEACHER.kind, TEACHER.bits, arrays), 0)
    return chooser


def train(job: Job) -> Trained:
    cues = cue_automata(job.require("cues"), job.stage.options.whole_words)
    examples = job.read(job.stage.options.corpora)
    teacher = _teacher(job, examples, cues) if job.stage.options.teacher else None
    trained = fit(job, _questions(job, examples, cues, teacher))
    trained.arrays |= cues
    return trained
