"""The metrics for text with accent marks: pitch, accent phrases, final rises and devoicing."""

from collections.abc import Iterator

import numpy as np

from frontend.core.arrays import Array
from frontend.training.batch import Batch
from frontend.training.ja.melodies import Melody, Mora, gold, last_morae, line_up
from frontend.training.metrics.score import Score, Trial, f_measure, percent


def _melodies(batch: Batch) -> Iterator[tuple[str, list[Mora], range]]:
    for example, rows in zip(batch.examples, batch.rows("syllable"), strict=True):
        yield example.text, example.morae if isinstance(example, Melody) else [], rows


def _after_morae(batch: Batch, column: str) -> Array:
    """A column of words, at their last morae."""
    values = np.zeros(batch.utt.syllable.rows, int)
    np.maximum.at(values, last_morae(batch), batch.utt.column(column))
    return values


def _written(names: list[str], high: list[int], levels: list[int]) -> str:
    falls = [now > then and not level for now, then, level in zip(high, [*high[1:], 1], levels, strict=True)]
    return "".join(
        name + "]" * fall + "#" * (level > 0) for name, fall, level in zip(names, falls, levels, strict=True)
    )


def _from_high(high: Array, levels: Array) -> Array:
    return np.asarray((high > 0) | (np.roll(levels, 1) > 0))


def pitch_error(trial: Trial) -> Score:
    """The morae at the wrong pitch, in the sentences that are read with the right number of morae.

    `falls only` counts the low first mora of a phrase as high, so that only the places of the falls matter.
    """
    counts, errors = [], []
    for batch in trial.batches(["syllable.pitch"]):
        high, levels = batch.utt.column("syllable.pitch"), _after_morae(batch, "word.break")
        names = list(map(batch.utt.schema.syllables.name, batch.utt.column("syllable.reading").tolist()))
        for text, morae, rows in _melodies(batch):
            judged = len(morae) == len(rows)
            wrong = int((high[rows] != gold(morae, "high")).sum()) if judged else 0
            ours = _from_high(high[rows], levels[rows])
            late = (ours != _from_high(gold(morae, "high"), gold(morae, "level"))).sum() if judged else 0
            counts.append((wrong, late, len(rows) * judged, judged, 1))
            if wrong:
                own = names[rows.start : rows.stop]
                theirs = _written(own, [mora.high for mora in morae], [mora.level for mora in morae])
                errors.append((f"{_written(own, high[rows].tolist(), levels[rows].tolist())}, not {theirs}", text))

    def summarize(sums: Array) -> dict[str, float]:
        wrong, late, morae, judged, sentences = sums
        return {
            "error": percent(wrong, morae),
            "falls only": percent(late, morae),
            "judged": percent(judged, sentences),
        }

    return Score(np.array(counts), summarize, errors)


def _marks(trial: Trial, column: str, name: str, least: int = 1, inner: bool = False) -> Score:
    """Precision and recall of a mark on morae. One that the corpus has on a mora that we do not read is missed."""
    counts = []
    for batch in trial.batches([column]):
        ours = (_after_morae(batch, column) if column.startswith("word") else batch.utt.column(column)) >= least
        right = ours & (gold(line_up(batch), name) >= least)
        for _, morae, rows in _melodies(batch):
            rows, morae = (rows[:-1], morae[:-1]) if inner else (rows, morae)
            counts.append((right[rows].sum(), ours[rows].sum(), (gold(morae, name) >= least).sum()))
    return Score(np.array(counts), f_measure)


def boundaries(trial: Trial) -> Score:
    """Those between accent phrases, with or without a pause. A sentence's end does not count."""
    return _marks(trial, "word.break", "level", inner=True)


def pauses(trial: Trial) -> Score:
    return _marks(trial, "word.break", "level", least=3, inner=True)


def rises(trial: Trial) -> Score:
    return _marks(trial, "word.rise", "rise")


def devoicing(trial: Trial) -> Score:
    return _marks(trial, "syllable.devoiced", "devoiced")
