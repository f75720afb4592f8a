"""One recorded text, with the times of its syllables and phones in seconds."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from frontend.training.example import Example, with_surfaces


class Phone(NamedTuple):
    symbol: str  # in Mandarin an initial or a final, without a tone
    start: float
    end: float


class Syllable(NamedTuple):
    surface: str  # as spoken; in Mandarin a merged 儿 is part of its host (dianr3)
    start: float
    end: float
    phones: tuple[Phone, ...] = ()  # none, if only syllables were aligned


@dataclass
class Recording:
    name: str
    text: str
    syllables: list[Syllable]  # silence is the time between them
    breaks: dict[int, int] | None = None  # the level after a character, if people have marked them
    speaker: str = ""
    audio: Path | None = None
    f0: NDArray[Any] | None = None  # Hz, 0 where unvoiced; frame n is at n * f0_step
    f0_step: float = 0.01

    def example(self) -> Example:
        """Its `surfaces` are the syllables by offset, if the text's hanzi line up with them."""
        example = Example(self.text, breaks=self.breaks, recording=self)
        return with_surfaces(example, [syllable.surface for syllable in self.syllables])


class Signals:
    """A folder's audio files, if they are unpacked, and its f0 tracks."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def _tracks(self) -> Any:
        path = self.folder / "f0_10ms.npz"
        if not path.is_file():
            return {}
        with np.load(path) as tracks:
            return dict(tracks)

    @cached_property
    def _audio(self) -> dict[str, Path]:
        return {path.stem: path for path in self.folder.glob("*") if path.suffix in (".wav", ".flac", ".ogg")}

    def attach(self, recording: Recording) -> Example:
        recording.audio, recording.f0 = self._audio.get(recording.name), self._tracks.get(recording.name)
        return recording.example()
