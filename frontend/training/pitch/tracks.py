"""Measured f0: from audio, or from a file. A track has a value in Hz for every STEP, and 0 where there is no voice."""

import re
from functools import cache
from itertools import dropwhile
from pathlib import Path
from typing import Any

import numpy as np

from frontend.core.arrays import Array
from frontend.core.errors import FrontendError
from frontend.training.records import decode
from frontend.training.speech.recording import Recording

STEP = 0.01
AUDIO = (".wav", ".flac", ".ogg", ".mp3")
TRACKS = (".f0", ".csv", ".pitchtier")
LONGEST = 4 * 3600  # seconds
TRACKER_RATE = 16_000  # samples a second
_FIGURE = re.compile(r"(?:[-+]?[\d.]+(?:e[-+]?\d+)?|nan)(?:[,;\s]|$)", re.I)
# The octave filter.
JUMP = 4.0  # semitones between two frames that end a stretch of voice
FARTHEST = 9.0  # semitones from the recording's median to a stretch's
SHORTEST = 3  # frames in a stretch


def without_octave_errors(hz: Array) -> Array:
    """Drops each stretch of voice that is very short, or too far from the median to be anything but creak or error."""
    hz = np.where(np.isfinite(hz) & (hz > 1), hz, 0.0)
    voiced = np.flatnonzero(hz)
    if len(voiced):
        semitones = 12 * np.log2(hz[voiced] / np.median(hz[voiced]))
        cuts = np.flatnonzero((np.diff(voiced) > 1) | (np.abs(np.diff(semitones)) > JUMP)) + 1
        for frames, stretch in zip(np.split(voiced, cuts), np.split(semitones, cuts), strict=True):
            if len(frames) < SHORTEST or abs(np.median(stretch)) > FARTHEST:
                hz[frames] = 0
    return hz


def resample(times: Array, hz: Array) -> Array:
    """Interpolates between voiced points that are neighbours. A gap of over twice the usual spacing is unvoiced."""
    if len(times) < 2:
        return np.zeros(0)
    frames = np.arange(round(times[-1] / STEP) + 1) * STEP
    spacing, voiced = float(np.median(np.diff(times))), hz > 0
    if not voiced.any():
        return np.zeros(len(frames))
    after = np.clip(np.searchsorted(times, frames), 1, len(times) - 1)
    nearest = np.where(frames - times[after - 1] <= times[after] - frames, after - 1, after)
    heard = voiced[nearest] & (np.abs(frames - times[nearest]) <= 0.75 * spacing)
    return np.where(heard, np.interp(frames, times[voiced], hz[voiced]), 0.0)


@cache
def _tracker() -> Any:
    from swift_f0 import SwiftF0

    return SwiftF0(threads=1, spin=False)


def from_audio(path: Path) -> Array:
    import soundfile
    from scipy.signal import resample_poly

    try:
        samples, rate = soundfile.read(path, dtype="float32")
        # The tracker would resample with soxr, which is under the LGPL.
        found = _tracker().detect(resample_poly(samples, TRACKER_RATE, rate), TRACKER_RATE, fmin=50, fmax=800)
    except (soundfile.SoundFileError, ValueError) as error:
        raise FrontendError(f"{path}: cannot be read as audio: {getattr(error, 'error_string', error)}") from None
    return resample(found.timestamps, np.where(found.confidence >= 0.5, found.pitch_hz, 0.0))


def from_table(path: Path) -> Array:
    """Praat's PitchTier as text, or lines of seconds and Hz, or of Hz alone at every STEP. A header is skipped."""
    text = re.sub(r"--undefined--|\bNA\b", "0", decode(path))
    try:
        if "PitchTier" in text[:200]:
            numbers = re.findall(r"(?<!\S)-?[\d.]+(?:[eE][-+]?\d+)?(?!\S)", text)
            table = np.array(numbers[3:], float).reshape(-1, 2)
        else:
            table = np.array(_rows(text), float)
        times = table[:, 0] if table.shape[1] == 2 else np.arange(len(table)) * STEP
    except (ValueError, IndexError):
        raise FrontendError(f"{path}: expected a PitchTier, or lines of seconds and Hz") from None
    if not (np.all(np.diff(times) > 0) and np.all((times >= 0) & (times <= LONGEST))):
        raise FrontendError(f"{path}: its times must be seconds, and rise")
    if len(times) > 2 and np.diff(times).min() >= 1:
        raise FrontendError(f"{path}: its times must be seconds, but look like milliseconds or frame numbers")
    return resample(times, np.nan_to_num(table[:, -1], posinf=0))


def _rows(text: str) -> list[list[str]]:
    """The first two cells of each line, from the first line of figures on. A cell that is left empty is no voice."""
    lines = [line.strip() for line in text.replace('"', "").splitlines() if line.strip(" \t,;")]
    lines = list(dropwhile(lambda line: not _FIGURE.match(line), lines))
    if re.search(r"\d\s*[;\t]", lines[0]):  # then a comma is a decimal sign
        lines = [line.replace(",", ".") for line in lines]
    return [[cell or "0" for cell in re.split(r"\s*[,;]\s*|\s+", line)[:2]] for line in lines]


def read_track(path: Path) -> Array:
    return from_audio(path) if path.suffix.lower() in AUDIO else from_table(path)


def track_of(recording: Recording) -> Array:
    """The recording's own f0 if it has one, or else that of its audio, after the octave filter."""
    if recording.f0 is None:
        return without_octave_errors(from_audio(recording.audio) if recording.audio else np.zeros(0))
    hz = np.asarray(recording.f0, float)
    return without_octave_errors(
        hz if recording.f0_step == STEP else resample(np.arange(len(hz)) * recording.f0_step, hz)
    )
