"""A speaker's Stem-ML settings and templates, as models store them."""

import math
import re
from array import array
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from frontend.core.errors import FrontendError
from frontend.core.files import read_columns
from frontend.kernels.codes import UNSET
from frontend.kernels.stem_ml import LEVELS, POINTS, Voice

# The boundary tones, any of which an inventory may lack: before a phrase, after breaks 2, 3 and 4, after a question.
BOUNDARIES = ("start", "minor", "major", "final", "question")
SCALARS = ("base", "range", "bend", "smooth", "adroop", "growth", "onset")


@dataclass(frozen=True)
class Template:
    points: tuple[float, ...]  # evenly spaced; 0 is the phrase curve, and 1 is the speaker's range above it
    syllables: str = ""  # a regular expression that finds the syllables with this tone
    type: float = 0.5  # 0: the shape matters; 1: the level matters
    weight: float = 1.0  # multiplies the strength
    shift: float = 0.0  # from the syllable's centre, in syllables
    width: float = 1.0  # in syllables


@dataclass(frozen=True)
class Speaker:
    templates: Mapping[str, Template]
    base: float = 180.0  # Hz
    range: float = 180.0  # Hz
    bend: float = 1.0  # 0: pitch is linear in Hz; 1: in semitones
    smooth: float = 0.03  # seconds
    adroop: float = 2.0  # per second
    growth: float = 0.5  # a template's amplitude is its strength to this power
    onset: float = 0.5  # 0: a tone starts with its syllable; 1: with the voice
    resets: tuple[float, ...] = (0.0, 0.0, 0.1, 0.1)  # of the phrase curve, after breaks 1 to 4
    falls: tuple[float, ...] = (0.0, 0.0, 0.05, 0.1)  # before them
    rise: float = 0.3  # before a question's end
    meter: Mapping[str, float] = field(default_factory=dict)  # "2/3": the share of strength of a word's second of three

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> "Speaker":
        templates = {
            name: Template(**{**values, "points": tuple(values["points"])})
            for name, values in settings["templates"].items()
        }
        sequences = {name: tuple(settings[name]) for name in ("resets", "falls")}
        changes: dict[str, Any] = {**settings, **sequences, "templates": templates}
        return cls(**changes)

    def settings(self) -> dict[str, Any]:
        return asdict(self)

    def moved(self, base: float | None, range: float | None) -> "Speaker":
        """A new base alone keeps the range in semitones."""
        base = base or self.base
        return replace(self, base=base, range=range or self.range * base / self.base)

    def widened(self, semitones: float) -> "Speaker":
        """With its tones spread over this range, and its phrase curve as many semitones high as before."""
        ratio = 12 * math.log2(1 + self.range / self.base) / semitones
        resets, falls = (tuple(round(ratio * value, 4) for value in values) for values in (self.resets, self.falls))
        return replace(self, range=round(self.base * (2 ** (semitones / 12) - 1), 4), resets=resets, falls=falls)

    def tones(self, syllables: Iterable[str]) -> "array[int]":
        """The number of the first template that finds each syllable, or UNSET."""
        finders = [
            (at, re.compile(it.syllables).search) for at, it in enumerate(self.templates.values()) if it.syllables
        ]
        return array("i", [next((at for at, find in finders if find(syllable)), UNSET) for syllable in syllables])

    def boundaries(self) -> "array[int]":
        names = list(self.templates)
        return array("i", [names.index(name) if name in names else UNSET for name in BOUNDARIES])

    def arrays(self) -> dict[str, Any]:
        """The settings as the solver takes them."""
        templates = self.templates.values()
        if not templates or not all(2 <= len(template.points) <= POINTS for template in templates):
            raise FrontendError(f"a speaker needs templates, each of 2 to {POINTS} points")
        if not len(self.resets) == len(self.falls) == LEVELS or min(self.base, self.range, self.adroop) <= 0:
            raise FrontendError(f"a speaker needs {LEVELS} resets and falls, and a base, range and adroop above 0")
        padded = [(*template.points, *[0.0] * POINTS)[:POINTS] for template in templates]
        return {
            **{name: getattr(self, name) for name in SCALARS},
            **{
                f"{key}s": array("d", [getattr(it, key) for it in templates])
                for key in ("type", "shift", "width", "weight")
            },
            "phrase": array("d", (*self.resets, *self.falls, self.rise)),
            "points": array("d", [point for points in padded for point in points]),
            "sizes": array("i", [len(template.points) for template in templates]),
        }

    def voice(self) -> Voice:
        return Voice(self.arrays())


def read_tones(path: Path) -> Speaker:
    """A table of tones in Chao's values, from 1 to 5, gives the speaker that a fit starts from."""
    templates = {}
    for name, syllables, values, kind, weight in read_columns(path, ("name", "syllables", "values", "type", "weight")):
        try:
            if not (values and kind and weight):
                raise ValueError("expected a name, a pattern, values, a type and a weight")
            values, kind, weight = (cell.replace(",", ".") for cell in (values, kind, weight))
            points = tuple((float(value) - 2) / 4 for value in values.split())
            re.compile(syllables)
            template = Template(points, "" if name in BOUNDARIES else syllables, float(kind), float(weight))
            if not (2 <= len(points) <= POINTS and math.isfinite(sum(points))):
                raise ValueError(f"a tone has 2 to {POINTS} values")
            if not (0 <= template.type <= 1 and 0.05 <= template.weight <= 10):
                raise ValueError("the type is from 0 to 1, and the weight from 0.05 to 10")
        except (ValueError, re.error) as error:
            raise FrontendError(f"{path}, tone {name!r}: {error}") from None
        templates[name] = template
    if not any(template.syllables for template in templates.values()):
        raise FrontendError(f"{path}: there are no tones after the header")
    return Speaker(templates)
