"""Reads YAML with the line of each value, so that an error can name it."""

from pathlib import Path
from typing import Any, NamedTuple

import yaml

from frontend.core.errors import FrontendError
from frontend.core.files import read_text

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
Keys = tuple[str | int, ...]


class Place(NamedTuple):
    file: Path | None  # None for a setting from the caller
    line: int = 0

    @property
    def folder(self) -> Path:
        return self.file.parent if self.file else Path.cwd()


class PlacedValues:
    def __init__(self, values: dict[str, Any], places: dict[Keys, Place]) -> None:
        self.values, self.places = values, places

    def place(self, keys: Keys) -> Place:
        return nearest(self.places, keys)

    def error(self, keys: Keys, message: object) -> FrontendError:
        place = self.place(keys)
        where = f"{place.file}, line {place.line}" if place.file else "--set"
        return FrontendError(f"{where}: {'.'.join(map(str, keys))}: {message}")


def nearest(places: dict[Keys, Place], keys: Keys) -> Place:
    while keys not in places:
        keys = keys[:-1]
    return places[keys]


def read_yaml(path: Path) -> tuple[dict[str, Any], dict[Keys, Place]]:
    """A file's mapping, and the line of each key in it."""
    loader = Loader(read_text(path))
    try:
        root = loader.get_single_node()
        places: dict[Keys, Place] = {(): Place(path, 1)}
        _note_places(root, (), path, places)
        values = loader.construct_document(root) if root else {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise FrontendError(f"{path}, line {line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        message = error if isinstance(error, FrontendError) else f"{path}: not valid YAML: {error}".splitlines()[0]
        raise FrontendError(message) from None
    if not isinstance(values, dict):
        raise FrontendError(f"{path}, line 1: expected a mapping, with keys such as `extends` and `stages`")
    return values, places


def _note_places(node: yaml.Node | None, keys: Keys, path: Path, places: dict[Keys, Place]) -> None:
    if len(places) > 100_000:
        raise FrontendError(f"{path}: more than 100,000 values")
    children: list[tuple[str | int, yaml.Node, yaml.Node]] = []
    if isinstance(node, yaml.MappingNode):
        children = [(str(key.value), key, value) for key, value in node.value]
    elif isinstance(node, yaml.SequenceNode):
        children = [(index, item, item) for index, item in enumerate(node.value)]
    for name, marker, child in children:
        line = marker.start_mark.line + 1
        if (*keys, name) in places:
            raise FrontendError(f"{path}, line {line}: {name!r} is set twice")
        places[*keys, name] = Place(path, line)
        _note_places(child, (*keys, name), path, places)
