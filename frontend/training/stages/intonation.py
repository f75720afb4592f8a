"""Trains a speaker's settings and templates, by matching Stem-ML's curve to measured pitch."""

from collections.abc import Sequence

from frontend.api.pipeline import Pipeline
from frontend.core.errors import FrontendError, unknown
from frontend.core.speaker import Speaker, read_tones
from frontend.stages.intonation import KIND, Intonation
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.pitch import fitter
from frontend.training.pitch.contours import from_text
from frontend.training.pitch.tables import parameter_rows

STATED = "None: the values are those that the config states, and were fitted to no recording"


def starting_speaker(stage: Intonation) -> Speaker:
    if not stage.options.tones:
        raise FrontendError("training needs the option 'tones' of the intonation stage")
    speaker = read_tones(stage.options.tones)
    settings = speaker.settings()
    for name in stage.options.speaker.keys() - settings.keys():
        raise FrontendError(f"in `speaker`, {unknown('setting', name, settings)}")
    return Speaker.from_settings(settings | stage.options.speaker)


def train(job: Job) -> Trained:
    if job.stage.options.speaker and not job.stage.options.corpora:
        speaker = starting_speaker(job.stage)
        speaker.arrays()  # which checks it
        return Trained(KIND, {}, speaker.settings(), credits=[STATED])
    return fit_intonation(job.pipeline, job.read(job.stage.options.corpora))


def fit_intonation(pipeline: Pipeline, examples: Sequence[Example]) -> Trained:
    stage = pipeline.context.stage(Intonation)
    start, learner = starting_speaker(stage), stage.options.learner
    contours = from_text(pipeline, examples, start, ["syllable.strength"] * (learner.strengths == "text"))
    speaker = fitter.fit(contours, start, learner).speaker
    speaker = speaker.widened(learner.semitones) if learner.semitones else speaker
    notes = {"examples": contours.count, "tables": {"Stem-ML settings": parameter_rows(speaker)}}
    return Trained(KIND, {}, speaker.settings(), notes)
