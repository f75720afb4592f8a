"""Builds a dataclass of options from YAML values, checking names and types."""

import dataclasses
import functools
import math
import types
import typing
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NewType, TypeVar

from frontend.core.config import Config
from frontend.core.errors import FrontendError, unknown
from frontend.core.yaml_files import Keys, Place, PlacedValues

T = TypeVar("T")
# Under the folder given as --data; or, if it starts with ./ or ../, beside the YAML file that names it.
DataPath = NewType("DataPath", Path)
_NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "a string",
    list: "a list",
    dict: "a mapping",
}
_hints = functools.cache(typing.get_type_hints)


class _Call(typing.NamedTuple):
    """Stands in for the config, where options are a call's arguments."""

    owner: str

    def place(self, keys: Keys) -> Place:
        return Place(None)

    def error(self, keys: Keys, message: object) -> FrontendError:
        return FrontendError(": ".join(map(str, (self.owner, *keys, message))))


Source = PlacedValues | _Call


def from_call(kind: type[T], values: Mapping[str, Any], owner: str) -> T:
    plain = {key: str(value) if isinstance(value, Path) else value for key, value in values.items()}
    return build(kind, plain, _Call(owner), ())


def build(kind: type[T], value: Any, config: Source, keys: Keys) -> T:
    return typing.cast(T, _convert(kind, value, config, keys))


def _convert(kind: Any, value: Any, config: Source, keys: Keys) -> Any:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind is Any:
        return value
    if origin in (types.UnionType, typing.Union):
        return None if value is None else _convert(arguments[0], value, config, keys)
    if origin is Literal:
        if value not in arguments:
            raise config.error(keys, unknown("value", value, map(str, arguments)))
        return value
    plain = {tuple: list, Path: str, DataPath: str}.get(origin or kind, origin or kind)
    plain = dict if dataclasses.is_dataclass(kind) else plain
    fits = type(value) is plain or (plain is float and type(value) is int)
    if not fits or (type(value) is float and not math.isfinite(value)):
        advice = f"; write [{value!r}]" * (plain is list and isinstance(value, str))
        raise config.error(keys, f"expected {_NAMES.get(plain, plain)}, not {value!r}{advice}")
    if kind in (Path, DataPath) and "\0" in value:
        raise config.error(keys, f"{value!r} is not a file name")
    if kind is Path or (kind is DataPath and value.startswith(("./", "../"))):
        return (config.place(keys).folder / Path(value).expanduser()).resolve()
    if kind is DataPath:
        return Path(value)
    if plain is list:
        fixed = origin is tuple and arguments[-1] is not ...
        if fixed and len(value) != len(arguments):
            raise config.error(keys, f"expected {len(arguments)} values, not {len(value)}")
        kinds = arguments if fixed else (arguments[0] if arguments else Any,) * len(value)
        return (origin or list)(
            _convert(kinds[index], item, config, (*keys, index)) for index, item in enumerate(value)
        )
    if origin is dict:
        return {str(key): _convert(arguments[1], item, config, (*keys, key)) for key, item in value.items()}
    return _instantiate(kind, value, config, keys) if dataclasses.is_dataclass(kind) else plain(value)


def _instantiate(kind: Any, values: dict[str, Any], config: Source, keys: Keys) -> Any:
    fields = {field.name: field for field in dataclasses.fields(kind)}
    for key in values:
        if key not in fields:
            raise config.error((*keys, key), unknown("option", key, fields))
    for name, field in fields.items():
        if name not in values and field.default is field.default_factory is dataclasses.MISSING:
            raise config.error(keys, f"the option {name!r} is missing")
    hints = _hints(kind)
    converted = {key: _convert(hints[key], value, config, (*keys, key)) for key, value in values.items()}
    try:
        return kind(**converted)
    except FrontendError as error:
        if isinstance(config, Config) and len(keys) == 2 and keys[0] == "stages":
            raise config.stage_error(str(keys[1]), error) from None
        raise config.error(keys, error) from None
