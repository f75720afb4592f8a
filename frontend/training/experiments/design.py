"""An experiment's YAML file, and the config of each variant in it."""

import copy
import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from frontend.core import config as configs
from frontend.core import options
from frontend.core.config import Config
from frontend.core.errors import FrontendError, unknown
from frontend.core.files import EXPERIMENTS
from frontend.core.yaml_files import Keys, PlacedValues, read_yaml


@dataclass(frozen=True)
class Quick:
    training: int = 1500  # sentences from each training corpus
    scoring: int = 200  # and from each that is scored
    keep: tuple[str, ...] = ("propose", "lookup")  # stages that are too slow to train, and keep their models
    set: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if min(self.training, self.scoring) < 1:
            raise FrontendError("`training` and `scoring` must be at least 1")


@dataclass(frozen=True)
class Entry:
    """A variant as it is written."""

    like: str | None = None  # an earlier variant, whose settings and models it starts from
    set: dict[str, Any] = field(default_factory=dict)
    grid: dict[str, list[Any]] = field(default_factory=dict)
    train: tuple[str, ...] = ()
    evaluations: tuple[str, ...] = ()  # if not all


@dataclass(frozen=True)
class Outline:
    """The file as it is written."""

    evaluations: dict[str, Any]
    variants: dict[str, Entry | None]
    title: str = ""
    description: str = ""
    config: str = "zh"
    set: dict[str, Any] = field(default_factory=dict)
    train: tuple[str, ...] = ()
    corpora: dict[str, Any] = field(default_factory=dict)  # only a home for YAML anchors
    seed: int = 0
    quick: Quick = field(default_factory=Quick)


class Setting(NamedTuple):
    dotted: str
    value: Any
    at: Keys  # in the experiment's file


class Layer(NamedTuple):
    """Settings to apply, and then stages to train."""

    settings: tuple[Setting, ...]
    train: tuple[str, ...]
    at: Keys


class Variant(NamedTuple):
    name: str
    layers: tuple[Layer, ...]
    evaluations: tuple[str, ...]


def shipped() -> list[str]:
    return sorted(path.stem for path in EXPERIMENTS.glob("*.yaml"))


def locate(name: str | os.PathLike[str]) -> Path:
    path = Path(name).expanduser()
    if path.is_file() or path.name != os.fspath(name):
        return path
    if path.stem in shipped():
        return EXPERIMENTS / f"{path.stem}.yaml"
    if path.suffix:
        return path
    raise FrontendError(unknown("experiment", path.name, shipped()))


class Design(PlacedValues):
    def __init__(self, name: str | os.PathLike[str], quick: bool = False) -> None:
        self.path = locate(name)
        super().__init__(*read_yaml(self.path))
        self.outline = outline = options.build(Outline, self.values, self, ())
        self.quick = outline.quick if quick else None
        for section in ("evaluations", "variants"):
            if not getattr(outline, section):
                raise self.error((section,), "name at least one")
        if outline.seed < 0:
            raise self.error(("seed",), "must not be negative")
        try:
            self._base = Config(configs.locate(outline.config, self.path.parent))
        except FrontendError as error:
            raise self.error(("config",), error) from None
        self._add_evaluations()
        self.variants = list(self._expand())

    def base(self) -> Config:
        """The config that variants start from. Its evaluations are the experiment's."""
        return copy.deepcopy(self._base)

    def apply(self, config: Config, setting: Setting) -> None:
        depth = len(setting.at)
        inner = {keys[depth:]: place for keys, place in self.places.items() if keys[:depth] == setting.at}
        every = setting.dotted.startswith("evaluation.*.")
        for name in self.outline.evaluations if every else ["*"]:
            dotted = setting.dotted.replace("*", name, 1)
            config.change(dotted, copy.deepcopy(setting.value), {(): self.place(setting.at)} | inner)

    def _add_evaluations(self) -> None:
        """One that the config has is copied with its places, as its paths may be relative to that file."""
        base = self._base
        known, places = base.values["evaluation"], dict(base.places)
        base.values["evaluation"] = {}
        base.places = {keys: place for keys, place in places.items() if keys[:1] != ("evaluation",)}
        for name, value in self.outline.evaluations.items():
            at = ("evaluations", name)
            if "." in name:
                raise self.error(at, "the name of an evaluation cannot have a dot")
            if not isinstance(value, dict | str | None):
                raise self.error(at, "expected the name of one of the config's evaluations, or a mapping")
            changes = dict(value) if isinstance(value, dict) else {"like": value or name}
            if "like" in changes:
                like = str(changes.pop("like"))
                if not known.get(like):
                    raise self.error((*at, "like"), unknown("evaluation", like, known))
                base.values["evaluation"][name] = copy.deepcopy(known[like])
                base.places |= {
                    ("evaluation", name, *keys[2:]): place
                    for keys, place in places.items()
                    if keys[:2] == ("evaluation", like)
                }
            elif not changes:
                raise self.error(at, "the option 'metric' is missing")
            self.apply(base, Setting(f"evaluation.{name}", changes, at))

    def _layer(self, settings: Mapping[str, Any], train: tuple[str, ...], at: Keys) -> Layer:
        return Layer(tuple(Setting(key, value, (*at, "set", key)) for key, value in settings.items()), train, at)

    def _expand(self) -> Iterator[Variant]:
        outline = self.outline
        shared = self._layer(outline.set, outline.train, ())
        if self.quick:
            shared = shared._replace(settings=shared.settings + self._layer(self.quick.set, (), ("quick",)).settings)
        earlier: dict[str, tuple[Layer, ...]] = {}
        for name, written in outline.variants.items():
            at, entry = ("variants", name), written or Entry()
            if entry.like is not None and entry.like not in earlier:
                raise self.error((*at, "like"), unknown("earlier variant without a grid", entry.like, earlier))
            for index, evaluation in enumerate(entry.evaluations):
                if evaluation not in outline.evaluations:
                    raise self.error(
                        (*at, "evaluations", index), unknown("evaluation", evaluation, outline.evaluations)
                    )
            own = self._layer(entry.set, entry.train, at)
            for point in self._points(entry.grid, (*at, "grid")):
                label = " ".join([name, *(f"{each.dotted}={_show(each.value)}" for each in point)])
                start = (shared,) if entry.like is None else earlier[entry.like]
                earlier[label] = (*start, own._replace(settings=own.settings + point))
                yield Variant(label, earlier[label], entry.evaluations or tuple(outline.evaluations))

    def _points(self, grid: Mapping[str, list[Any]], at: Keys) -> Iterator[tuple[Setting, ...]]:
        for key, values in grid.items():
            if not values:
                raise self.error((*at, key), "list at least one value")
        return product(
            *([Setting(key, value, (*at, key, index)) for index, value in enumerate(grid[key])] for key in grid)
        )


def _show(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
