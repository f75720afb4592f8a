from dataclasses import replace

import numpy as np
import pytest

pytest.importorskip("scipy")

from frontend import FrontendError
from frontend.core.files import LEXICONS
from frontend.core.speaker import read_tones
from frontend.stages.intonation import PitchLearner
from frontend.training.pitch import fitter, tracks
from frontend.training.pitch.contours import from_labels
from frontend.training.speech.recording import Recording, Syllable

STANDARD = read_tones(LEXICONS / "zh/tones.tsv")


def generated(speaker, tones, strengths, spoil=lambda hz: hz):
    """Contours whose measured pitch is the model's own."""
    syllables = [Syllable(f"ma{tone}", 0.213 * at, 0.213 * (at + 1)) for at, tone in enumerate(tones)]
    recording = Recording("made", "", syllables, f0=np.full(22 * len(tones), 200.0))
    hz = from_labels([recording], speaker).draw(lambda name: speaker, np.array(strengths))
    return from_labels([replace(recording, f0=spoil(hz))], speaker)


def test_strengths_come_back_from_the_curve_that_they_generate():
    contours = generated(STANDARD, "3444", [1.1, 0.2, 1.2, 0.8])
    found = fitter.fit(contours, STANDARD, PitchLearner("syllables", shrink=1e-3), held=True)
    assert found.strengths == pytest.approx([1.1, 0.2, 1.2, 0.8], abs=0.01)


def test_octave_errors_and_creak_hardly_move_the_strengths():
    def spoil(hz):
        hz[8:14] /= 2
        hz[48:52] *= 2
        hz[70:76] = 0
        hz[92:96] *= [0.7, 0.6, 0.66, 0.7]
        return hz

    strengths = [1.1, 0.6, 1.2, 0.8, 1.5, 1]
    found = fitter.fit(generated(STANDARD, "314241", strengths, spoil), STANDARD, PitchLearner("syllables"), held=True)
    assert found.strengths == pytest.approx(strengths, abs=0.15)


def test_another_speaker_is_recovered():
    rising = replace(STANDARD.templates["2"], points=(0.1, 0.05, 0.2, 0.5, 0.7))
    true = replace(STANDARD, base=95, range=70, templates={**STANDARD.templates, "2": rising})
    contours = generated(true, np.random.default_rng(0).choice(list("1234"), 60), np.ones(60))
    found = fitter.fit(contours, STANDARD, PitchLearner("fixed", prior=0.03))
    assert np.nanstd(fitter.residuals(contours, found)) < 0.05
    assert (found.speaker.base, found.speaker.range) == pytest.approx((95, 70), rel=0.1)


def test_one_strength_a_word_is_shared_out_by_a_metrical_pattern():
    random = np.random.default_rng(0)
    contours = generated(
        STANDARD, random.choice(list("124"), 40), np.outer(random.uniform(0.7, 1.4, 20), [1, 0.6]).ravel()
    )
    contours.members[0].notes["word"] = np.arange(40) // 2
    meter = fitter.fit(contours, STANDARD, PitchLearner("words")).speaker.meter
    assert meter["2/2"] / meter["1/2"] == pytest.approx(0.6, abs=0.1)


def test_the_gradient_is_that_of_finite_differences():
    contours, random = generated(STANDARD, "31425", [1.1, 0.5, 1.2, 0.8, 1]), np.random.default_rng(0)
    np.asarray(contours.notes.voiced)[:] += 0.05
    np.asarray(contours.notes.asking)[:] = 1
    design = fitter.Design(np.zeros(5), fitter.indicators(np.arange(5)[:, None], 5), np.ones(5))
    problem = fitter._Problem(contours, replace(STANDARD, bend=0.6), design, PitchLearner(), False)
    vector = problem.initial + random.normal(0, 0.005, len(problem.initial))
    steps = 1e-6 * np.eye(len(vector))
    losses = np.array(
        [[problem.misfit(vector + sign * step, problem.measured)[0] for sign in (1, -1)] for step in steps]
    )
    assert problem.misfit(vector, problem.measured)[1] == pytest.approx(losses @ [5e5, -5e5], rel=1e-4, abs=1e-3)


def test_the_octave_filter_drops_jumps_and_keeps_a_deep_fall():
    fall = 200 * 2 ** -np.linspace(0, 1, 15)
    hz = np.concatenate([[200] * 10, [100] * 4, [200] * 10, [0, 210, 0], fall])
    assert np.flatnonzero(tracks.without_octave_errors(hz) == 0).tolist() == [10, 11, 12, 13, 24, 25, 26]


@pytest.mark.parametrize(
    "content",
    [
        "0\n200\n210\n0\n",
        "time,f0\n0,0\n0.01,200\n0.02,210\n0.03,nan\n",
        "Time_s F0_Hz\n0 --undefined--\n0.005 --undefined--\n0.01 200\n0.015 205\n0.02 210\n0.025 0\n0.03 0\n",
        'Pitch of a.wav;\n"time";"f0"\n0;\n0,01;200\n0,02;210,0\n0,03;0\n;\n',
    ],
)
def test_tracks_are_read_at_any_step(write, content):
    assert tracks.read_track(write("a.f0", content)).tolist() == pytest.approx([0, 200, 210, 0])


@pytest.mark.parametrize(("content", "cause"), [("", "expected"), ("a\nb c\n", "expected"), ("2 100\n1 100", "rise")])
def test_a_bad_track_is_explained(write, content, cause):
    with pytest.raises(FrontendError, match=cause):
        tracks.read_track(write("a.f0", content))
