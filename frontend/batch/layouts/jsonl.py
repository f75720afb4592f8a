"""JSON Lines: an object on each line."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import repeat
from json.encoder import encode_basestring
from operator import contains, itemgetter
from typing import Any

from frontend.batch.layouts.base import Column, Layout, Records, any_has, join_lines, on_one_line
from frontend.core.errors import FrontendError
from frontend.inputs.entries import heading_key

_decode = json.JSONDecoder(strict=False).raw_decode
_encode = json.JSONEncoder(ensure_ascii=False).encode
_MARGIN = " \t\u3000\ufeff"
_ESCAPED = '"\\' + "".join(map(chr, range(32)))
_FENCE, _FENCED = "-Infinity", object()
_decode_fenced = json.JSONDecoder(strict=False, parse_constant={_FENCE: _FENCED}.get).raw_decode


def parse_object(raw: str) -> dict[str, Any]:
    line = raw.strip(_MARGIN)
    try:
        value, end = _decode(line)
    except (ValueError, RecursionError) as error:
        raise FrontendError(f"not JSON: {getattr(error, 'msg', error)}") from None
    if end < len(line) or not isinstance(value, dict):
        raise FrontendError("not one JSON object")
    return value


def _parse_lines(text: str, raws: list[str]) -> list[Any]:
    """Decodes them as one array, which is faster. A constant between them shows that each line is one whole value."""
    if _FENCE in text:
        raise ValueError
    joined = f"[{f',{_FENCE},'.join(raws)}]"
    values, end = _decode_fenced(joined)
    if end < len(joined) or len(values) != 2 * len(raws) - 1 or values[1::2].count(_FENCED) != len(raws) - 1:
        raise ValueError
    return list(values[::2])


def _extend(objects: list[str], results: list[str], column: Column) -> str:
    """Adds a key to the objects as they are written, so that their numbers and escapes stay as they were."""
    is_plain = not (column.is_json or any_has(results, _ESCAPED))
    values = results if is_plain or column.is_json else list(map(encode_basestring, results))
    (key,), quote = on_one_line([encode_basestring(column.name)], True), '"' * is_plain
    parts = ["", f", {key}: {quote}", "", f"{quote}}}\n"] * len(objects)
    parts[::4] = map(str.removesuffix, on_one_line(objects, True), repeat("}"))
    parts[2::4] = on_one_line(values, True)
    return "".join(parts)


def _replace(objects: list[str], results: list[str], column: Column, repeated: Iterable[bool]) -> str:
    """For objects that may have the key: of two equal keys, the decoder keeps the first place and the last value."""
    pairs = zip(_extend(objects, results, column).split("\n"), repeated, strict=False)
    return join_lines(on_one_line([_encode(_decode(line)[0]) if twice else line for line, twice in pairs], True))


@dataclass(frozen=True)
class JsonLines(Layout):
    """Its cells are only the text and the id. `keys` has all that the first records have."""

    kind = "jsonl"
    keys: tuple[str, ...] = ()
    reserved: str | None = None  # a key that no record may have, because the result would replace it

    def parse(self, raw: str) -> list[str] | None:
        if not raw.strip(_MARGIN):
            return None
        record, name = parse_object(raw), self.names[0]
        if name not in record:
            name = next((key for key in record if heading_key(key) == heading_key(name)), name)
        text = record.get(name)
        if not isinstance(text, str):
            raise FrontendError(f"{name!r} is not a string" if name in record else f"no key {name!r}")
        if self.reserved in record:
            raise FrontendError(f"it has {self.reserved!r} already; name the result's key with --into")
        if self.id_at is None:
            return [text]
        identifier = record.get(self.names[1])
        return [text, "" if identifier is None else str(identifier)]

    def parse_all(self, text: str, raws: list[str]) -> list[list[str]] | None:
        try:
            records = _parse_lines(text, raws)
            columns = [list(map(itemgetter(name), records)) for name in self.names]
        except (ValueError, RecursionError, LookupError, TypeError):
            return None
        if any(map(contains, records, repeat(self.reserved))):
            return None
        kinds = [set(map(type, cells)) for cells in columns]
        if kinds[0] != {str} or not kinds[-1] <= {str, int}:
            return None
        return [list(map(str, cells)) if int in own else cells for cells, own in zip(columns, kinds, strict=True)]

    def write(self, records: Records, results: list[str], column: Column) -> str:
        objects = list(map(str.strip, records.raws, repeat(_MARGIN)))
        if column.name == self.reserved:
            return _extend(objects, results, column)
        return _replace(objects, results, column, (column.name in parse_object(raw) for raw in objects))

    def describe(self) -> str:
        return f"jsonl, key {self.names[0]!r}"


class Objects(Layout):
    """Writes the records of another layout as JSON Lines."""

    kind = "jsonl"

    def write(self, records: Records, results: list[str], column: Column) -> str:
        objects = [_encode(dict(zip(self.names, row, strict=True))) for row in records.rows]
        if column.name in self.names:
            return _replace(objects, results, column, [True] * len(objects))
        return _extend(objects, results, column)
