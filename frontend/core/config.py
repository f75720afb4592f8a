"""Reads a preset or YAML file, with all that it extends, remembering where each value was set."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from frontend.core.errors import FrontendError, unknown
from frontend.core.files import CONFIGS
from frontend.core.registry import BUILT_IN
from frontend.core.yaml_files import Keys, Loader, Place, PlacedValues, nearest, read_yaml

SECTIONS = ("extends", "languages", "stages", "text", "formats", "evaluation")
_USUAL_REGIONS = ("cn", "hans", "hans-cn", "jp", "us")


def presets() -> list[str]:
    return sorted(path.stem for path in CONFIGS.glob("*.yaml"))


def locate(name: str | os.PathLike[str], folder: Path) -> Path:
    if name in presets():
        return CONFIGS / f"{name}.yaml"
    path = folder / Path(name).expanduser()
    is_bare = isinstance(name, str) and not path.suffix and Path(name).name == name
    if is_bare and not os.path.isfile(path):  # noqa: PTH113 - pathlib raises on a name that is too long
        raise FrontendError(unknown("preset", name, _meant(str(name), folder) or presets()))
    return path


def _meant(name: str, folder: Path) -> list[str]:
    """A file whose suffix was left off, or the preset of a tag such as zh-CN, whose spelling is nearer to another."""
    language, _, region = name.lower().replace("_", "-").partition("-")
    if language in presets() and region in _USUAL_REGIONS:
        return [language]
    return [path.name for path in folder.glob("*.y*ml") if path.stem == name]


def _within(value: object, keys: Keys) -> Iterator[Keys]:
    """The keys of everything inside a list or a mapping."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*keys, key)
            yield from _within(inner, (*keys, key))


class Config(PlacedValues):
    """`settings` are `stage.option=value` strings, or a mapping from `stage.option` to a value."""

    def __init__(self, name: str | os.PathLike[str], settings: Iterable[str] | Mapping[str, Any] = ()) -> None:
        self.path = locate(name, Path())
        empty: dict[str, Any] = {"languages": [], "stages": {}, "text": {}, "formats": {}, "evaluation": {}}
        super().__init__(empty, {(): Place(self.path, 1)})
        self.settings = dict(settings) if isinstance(settings, Mapping) else dict(map(_parse_setting, settings))
        self._include(self.path, ())
        for dotted, value in self.settings.items():
            self.change(dotted, value, {(): Place(None)})

    @property
    def name(self) -> str:
        """A preset goes by its name, as another machine may have the package in another place."""
        return self.path.stem if self.path.parent == CONFIGS else str(self.path.resolve())

    def change(self, dotted: str, value: Any, places: Mapping[Keys, Place]) -> None:
        """Applies one setting. `places` says where it was written, and where the values inside it were."""
        keys: Keys = tuple(dotted.split("."))
        keys = keys if keys[0] in SECTIONS else ("stages", *keys)
        for key in reversed(keys):
            value = {key: value}
        self._merge(self.values, value, (), {(): places[()]} | {(*keys, *inner): at for inner, at in places.items()})

    def _include(self, path: Path, chain: tuple[Path, ...]) -> None:
        if path.resolve() in chain:
            raise FrontendError(f"{path}: `extends` goes round in a circle")
        values, places = read_yaml(path)
        for key in values:
            if key not in SECTIONS:
                is_stage = key in BUILT_IN["stage"]
                fault = f"the stage {key!r} belongs under `stages`" if is_stage else unknown("key", key, SECTIONS)
                raise FrontendError(f"{path}, line {nearest(places, (key,)).line}: {fault}")
        if "extends" in values:
            where = f"{path}, line {places['extends',].line}"
            try:
                parent = locate(str(values.pop("extends")), path.parent)
            except FrontendError as error:
                raise FrontendError(f"{where}: {error}") from None
            if not parent.is_file():
                raise FrontendError(f"{where}: there is no file {parent}")
            self._include(parent, (*chain, path.resolve()))
        self._merge(self.values, values, (), places)

    def _merge(self, old: dict[str, Any], new: dict[str, Any], keys: Keys, places: dict[Keys, Place]) -> None:
        """Mappings merge key by key. Anything else replaces what was there."""
        for key, value in new.items():
            here = (*keys, key)
            if value is None and not keys:
                continue
            if isinstance(value, dict) and isinstance(old.get(key), dict):
                self._merge(old[key], value, here, places)
            elif value is None and keys == ("stages",):
                self.places.setdefault(here, nearest(places, here))
                old.setdefault(key, {})
            else:
                if key in old:
                    self.places = {known: place for known, place in self.places.items() if known[: len(here)] != here}
                self.places[here] = nearest(places, here)
                if isinstance(value, dict):
                    old[key] = {}
                    self._merge(old[key], value, here, places)
                else:
                    if isinstance(value, list):
                        self.places |= {inner: places[inner] for inner in _within(value, here) if inner in places}
                    if value is False and keys == ("stages",) and key not in old:
                        raise self.error(here, unknown("stage", key, old))
                    old[key] = value

    def stage_error(self, name: str, message: object, ordering: bool = False) -> FrontendError:
        """Blames the stage's latest setting or, for a fault of order, the latest that dropped or moved a stage."""
        own = [keys for keys in self.places if keys[:2] == ("stages", name) and len(keys) <= 3]
        stages = self.values["stages"]
        moved = [
            keys
            for keys in self.places
            if keys[:1] == ("stages",)
            and keys[1:]
            and (keys[2:] in (("before",), ("after",)) or stages[keys[1]] is False)
        ]
        suspects = {*own, *(moved if ordering else ())}
        blamed = [keys for keys in self.places if keys in suspects][-1]
        if self.place(blamed).file == self.place(("stages", name)).file and blamed not in moved:
            blamed = ("stages", name)
        return self.error(blamed, message if blamed[1] == name else f"the stage {name!r} {message}")

    def stages(self) -> list[tuple[str, dict[str, Any]]]:
        """Each stage's name and keys, in running order. `false` drops a stage; `after` and `before` move one."""
        if not isinstance(self.values["stages"], dict) or not self.values["stages"]:
            raise self.error(("stages",), "expected a mapping of stages; to start from a preset, add `extends: zh`")
        stages = {name: keys for name, keys in self.values["stages"].items() if keys is not False}
        order = list(stages)
        for name, keys in stages.items():
            if not isinstance(keys, dict):
                raise self.error(("stages", name), "expected a mapping of options, or false to drop the stage")
            for side in ("before", "after"):
                if side in keys:
                    order.remove(name)
                    if keys[side] not in order:
                        raise self.error(("stages", name, side), unknown("stage", keys[side], order))
                    order.insert(order.index(keys[side]) + (side == "after"), name)
        return [(name, stages[name]) for name in order]


def _parse_setting(setting: str) -> tuple[str, Any]:
    key, equals, value = setting.partition("=")
    if not equals or not key.strip():
        raise FrontendError(f"--set {setting}: expected stage.option=value")
    try:
        return key.strip(), yaml.load(value, Loader)
    except yaml.YAMLError:
        raise FrontendError(f"--set {setting}: the value is not valid YAML") from None
