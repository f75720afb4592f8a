"""Fits a speaker's models to their recordings, and writes them with a config and tables."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from frontend.api.pipeline import Pipeline
from frontend.core.config import Config
from frontend.core.errors import FrontendError
from frontend.core.speaker import Speaker
from frontend.core.stage import Stage
from frontend.stages.casual.stage import Casual
from frontend.stages.duration import Duration
from frontend.stages.intonation import Intonation, PitchLearner, Strengths
from frontend.stages.strength import Strength
from frontend.training.pitch import fitter
from frontend.training.pitch.contours import Contours, from_labels, from_text
from frontend.training.pitch.tables import parameter_rows, residual_rows
from frontend.training.speech.aligned import align
from frontend.training.speech.measures import relative_durations
from frontend.training.speech.recording import Phone, Recording, Syllable
from frontend.training.stages import duration, intonation, strength
from frontend.training.train import check_config, write_config, write_model

TABLES = ("syllables.csv", "parameters.csv", "residuals.csv")


def check_output(output: Path, config: Config | None) -> None:
    """Only what an earlier fit wrote may be replaced. It is known by its table of parameters."""
    parameters = output / "parameters.csv"
    if not (parameters.is_file() and parameters.read_bytes().split()[:1] == [b"parameter,value"]):
        for name in (*TABLES, "config.yaml") if config else TABLES:
            if (output / name).exists():
                raise FrontendError(f"{output / name} is not from an earlier fit; name another folder with -o")
    if config:
        check_config(config, output)


def without_chance(config: Config) -> Pipeline:
    """A casual stage is silenced, as its random changes are not what the speaker said."""
    stages = Pipeline(config, load=False).stages
    silenced = {f"{name}.amount": 0 for name, stage in stages.items() if isinstance(stage, Casual)}
    return Pipeline(Config(config.path, {**config.settings, **silenced}), load=False)


def fit_speaker(config: Config, recordings: Sequence[Recording], output: Path, strengths: Strengths) -> Iterator[str]:
    """Yields a line about each result, as it is ready."""
    pipeline = without_chance(config)
    names = {kind: _name(pipeline, kind) for kind in (Strength, Duration, Intonation)}
    examples, credit = [recording.example() for recording in recordings], f"{len(recordings)} recordings"
    # A speaker's own recordings may reshape the tones, whatever those of the preset's were allowed to.
    settings = {f"{names[Intonation]}.learner": vars(PitchLearner()), **pipeline.config.settings}
    fitted = []

    def current() -> Pipeline:
        return Pipeline(Config(config.path, settings), load=False)

    def adopt(name: str) -> None:
        settings[f"{name}.model"] = str((output / name).resolve())
        fitted.append(name)

    for kind, fit in ((Strength, strength.fit_strength), (Intonation, intonation.fit_intonation)):
        trained = fit(current(), examples)
        write_model(output / names[kind], trained, {"data": [credit], "examples": trained.notes["examples"]})
        adopt(names[kind])
    duration.fit_recordings(current(), _with_phones(pipeline, recordings), output / names[Duration], credit)
    adopt(names[Duration])
    write_config(config, fitted, output)

    pipeline = current()
    stage = pipeline.context.stage(Intonation)
    contours = from_text(pipeline, examples, stage.speaker, ["syllable.strength"])
    predicted = fitter.fit(contours, stage.speaker, replace(stage.options.learner, strengths="text"), held=True)
    yield _summary(contours, predicted, "strengths from the text")
    found = fitter.fit(contours, stage.speaker, replace(stage.options.learner, strengths=strengths), held=True)
    yield _summary(contours, found, f"strengths fitted to {strengths}")
    _write_tables(output, contours, found, _relative_durations(pipeline, recordings))


def fit_tones(start: Speaker, recordings: Sequence[Recording], output: Path) -> str:
    """Pitch alone, for any inventory of tones."""
    labels = [syllable[0] for recording in recordings for syllable in recording.syllables]
    if max(start.tones(labels)) < 0:
        raise FrontendError(f"no tone in the table finds any of the syllables' labels, such as {labels[0]!r}")
    contours = from_labels(recordings, start)
    found = fitter.fit(contours, start, PitchLearner(strengths="syllables"))
    _write_tables(output, contours, found, {})
    return _summary(contours, found, "strengths fitted to syllables")


def _name(pipeline: Pipeline, kind: type[Stage]) -> str:
    stage = pipeline.context.stage(kind)
    return next(name for name, other in pipeline.stages.items() if other is stage)


def _summary(contours: Contours, found: fitter.Fit, how: str) -> str:
    error = np.nanmean(fitter.residuals(contours, found) ** 2)
    share = 1 - error / max(np.var(12 * np.log2(contours.hz[contours.hz > 0])), 1e-9)
    return f"with {how}: {share:.0%} of these recordings' f0 variance, RMSE {np.sqrt(error):.2f} semitones"


def _relative_durations(pipeline: Pipeline, recordings: Sequence[Recording]) -> dict[tuple[str, int], float]:
    ratios = relative_durations(pipeline, [recording.example() for recording in recordings])
    return {
        (it.name, index): ratio for it, own in zip(recordings, ratios, strict=True) for index, ratio in enumerate(own)
    }


def _with_phones(pipeline: Pipeline, recordings: Sequence[Recording]) -> list[Recording]:
    """A syllable whose phones were not aligned is divided among them as the pipeline's own model would."""
    timed: list[Syllable] = []
    for batch in align(pipeline, [recording.example() for recording in recordings], ["phone.duration"]):
        syllables = list(batch.recorded)
        for row, match in zip(batch.utt.syllables, batch.matches.tolist(), strict=True):
            if match >= 0 and row.phones and not syllables[match].phones:
                _, start, end, _ = syllables[match]
                shares = np.cumsum([0, *(phone.duration for phone in row.phones)])
                edges = (start + shares / shares[-1] * (end - start)).tolist()
                phones = map(Phone, [phone.symbol for phone in row.phones], edges, edges[1:])
                syllables[match] = syllables[match]._replace(phones=tuple(phones))
        timed += syllables
    remaining = iter(timed)
    return [replace(it, syllables=list(islice(remaining, len(it.syllables)))) for it in recordings]


def _write_tables(
    output: Path, contours: Contours, found: fitter.Fit, relative: Mapping[tuple[str, int], float]
) -> None:
    rows = [["recording", "syllable", "start", "end", "strength", "relative_duration"]]
    places = [(member.recording, index) for member in contours.members for index in member.notes["index"].tolist()]
    for (recording, index), fitted in zip(places, found.strengths, strict=True):
        label, start, end, _ = recording.syllables[index]
        ratio = relative.get((recording.name, index), np.nan)
        rows.append(
            [recording.name, label, f"{start:.3f}", f"{end:.3f}", f"{fitted:.3f}", f"{ratio:.3f}".replace("nan", "")]
        )
    output.mkdir(parents=True, exist_ok=True)
    tables = rows, parameter_rows(found.speaker), residual_rows(contours, fitter.residuals(contours, found))
    for name, table in zip(TABLES, tables, strict=True):
        _write_csv(output / name, table)


def _write_csv(path: Path, rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
