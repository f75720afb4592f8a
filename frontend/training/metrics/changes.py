"""The metrics for sound changes: how well they are predicted, and whether they fall where speech is fast or weak."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from frontend.api.pipeline import Pipeline
from frontend.core.arrays import Array
from frontend.stages.casual.stage import Casual
from frontend.training.example import Example
from frontend.training.metrics.score import Score, Trial, percent
from frontend.training.speech.aligned import align
from frontend.training.speech.changes import observe
from frontend.training.speech.measures import fitted_strengths, relative_durations

UNFORESEEN = 1e-3  # the least probability that an outcome is charged at
MEASURES: dict[str, Callable[[Pipeline, Sequence[Example]], list[Array]]] = {
    "relative duration": relative_durations,
    "strength": fitted_strengths,
}


def _summarize(totals: Array) -> dict[str, float]:
    count, bits, wrong, changed, expected = totals
    return {
        "bits in 100 segments": percent(bits, count),
        "error": percent(wrong, count),
        "changed": percent(changed, count),
        "expected to change": percent(expected, count),
    }


def changes(trial: Trial) -> Score:
    """`error` is that of the likeliest outcome, so `changed` is the error of a model that changes nothing."""
    stage = trial.pipeline.context.stage(Casual)
    counts, errors = np.zeros((len(trial.examples), 5)), []
    for row, example, own in zip(counts, trial.examples, observe(trial.pipeline, stage, trial.examples), strict=True):
        for change in own:
            segment, spoken = change.factors["segment"], change.inserted + change.spoken
            outcomes = stage.rules.outcomes(change.factors)
            best = max(outcomes, key=outcomes.__getitem__)
            bits = -math.log2(max(outcomes.get(spoken, 0), UNFORESEEN))
            row += 1, bits, best != spoken, change.changed, 1 - outcomes.get(segment, 0)
            if best != spoken:
                errors.append((f"{segment} as {best or 0}, not {spoken or 0}", example.text))
    return Score(counts, _summarize, errors)


def _ideal_and_heard(trial: Trial) -> list[list[tuple[str, str]]]:
    """For each syllable of each recording, without its tone. The ideal is empty where we have no such syllable."""
    found, pipeline = [], trial.pipeline
    symbols = pipeline.schema.vocabularies["syllable"].symbols
    column = "syllable.ideal" if "syllable.ideal" in pipeline.schema.columns else "syllable.surface"
    for batch in align(pipeline, trial.examples, [column], gold=()):
        ideals = batch.by_recording(batch.utt.column(column), 0)
        for example, own in zip(batch.examples, ideals, strict=True):
            heard = example.recording.syllables if example.recording else []
            found.append([(symbols[ideal][:-1], it.surface[:-1]) for ideal, it in zip(own, heard, strict=True)])
    return found


def weakening(trial: Trial) -> Score:
    """Compares changed syllables with unchanged ones, among those that the corpus has both ways.

    Each figure is the changed syllables' mean less the others', in percent; the paper's guess is that both are below 0.
    """
    pairs = _ideal_and_heard(trial)
    seen = {(ideal, ideal != heard) for own in pairs for ideal, heard in own if ideal}
    changed = [np.array([ideal != heard for ideal, heard in own], bool) for own in pairs]
    varies = [np.array([{(ideal, True), (ideal, False)} <= seen for ideal, _ in own], bool) for own in pairs]
    columns = []
    for measure in MEASURES.values():
        measured = measure(trial.pipeline, trial.examples)
        for side in (True, False):
            kept = [
                it[both & (own == side) & (it > 0)] for it, own, both in zip(measured, changed, varies, strict=True)
            ]
            columns += [[np.log(values).sum() for values in kept], [len(values) for values in kept]]

    def summarize(totals: Array) -> dict[str, float]:
        sums = totals.reshape(len(MEASURES), 2, 2)
        means = sums[..., 0] / np.maximum(sums[..., 1], 1)
        figures = {
            name: 100 * math.expm1(first - second) for name, (first, second) in zip(MEASURES, means, strict=True)
        }
        return figures | {"changed": percent(sums[0, 0, 1], sums[0, :, 1].sum())}

    return Score(np.array(columns).T, summarize)
