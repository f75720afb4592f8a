"""Corrections of single places, each anchored by the text around it. See docs/review.md."""

import copy
import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from frontend.core.errors import FrontendError, unknown
from frontend.core.files import read_text, write_atomically
from frontend.inputs.anchors import REACH, WINDOW, Sides, around, within_sentence

VERSION = 1
LONGEST = 200  # characters in a corrected span, or in what it is corrected to
KINDS = ("reading", "say", "tag", "tokens")
_TYPES: dict[str, type] = {**dict.fromkeys(("before", "text", "after", *KINDS), str), "tokens": list, "exact": bool}


@dataclass(frozen=True)
class Correction:
    """Gives `text`, between `before` and `after`, one of: a reading, a text to say, a tag, or its cut into tokens."""

    before: str = ""
    text: str = ""
    after: str = ""
    reading: str = ""
    say: str = ""
    tag: str = ""
    tokens: tuple[str, ...] = ()
    exact: bool = False  # set where another place looks alike, so that no edit of the surroundings is allowed for
    line: int = field(default=0, compare=False)

    def __post_init__(self) -> None:
        if not self.text or self.text != self.text.strip() or len(self.text.splitlines()) > 1:
            raise FrontendError("`text` is the span to correct: on one line, with no space at its ends")
        if sum(bool(getattr(self, kind)) for kind in KINDS) != 1:
            raise FrontendError(f"a correction has exactly one of {', '.join(KINDS)}")
        if max(len(self.text), len(self.say), len(self.reading) // 8) > LONGEST:
            raise FrontendError(f"a correction is of up to {LONGEST} characters")
        if max(len(self.before), len(self.after)) > WINDOW:
            raise FrontendError(f"`before` and `after` have up to {WINDOW} characters")
        if self.tokens and not re.fullmatch(r"\s*".join(re.escape(token or "\n") for token in self.tokens), self.text):
            raise FrontendError(f"the tokens {list(self.tokens)} do not add up to {self.text!r}")

    @staticmethod
    def at(text: str, start: int, end: int, exact: bool = False, **value: Any) -> "Correction":
        """For a span of this text. It is anchored by its own sentence; with `exact`, by its neighbours too."""
        if not 0 <= start < end <= len(text):
            raise FrontendError(f"{start}:{end} is not a span of the text")
        before, after = around(text, start, end, REACH)
        before, after = (before, after) if exact else within_sentence(before, after)
        return Correction(before, text[start:end], after, exact=exact, **value)

    @staticmethod
    def from_record(record: Any, line: int = 0) -> "Correction":
        if not isinstance(record, Mapping):
            raise FrontendError("expected a JSON object")
        for key, value in record.items():
            if key not in _TYPES:
                raise FrontendError(unknown("key", key, _TYPES))
            parts = value if isinstance(value, list) else []
            if not isinstance(value, _TYPES[key]) or not all(isinstance(part, str) for part in parts):
                raise FrontendError(f"{key} cannot be {value!r}")
        fields: dict[str, Any] = {**record, "tokens": tuple(record.get("tokens", ()))}
        return Correction(**fields, line=line)

    def record(self) -> dict[str, Any]:
        keys = ("before", "text", "after", self.kind, *["exact"] * self.exact)
        return {key: list(self.tokens) if key == "tokens" else getattr(self, key) for key in keys}

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind))

    def __str__(self) -> str:
        return f"{self.before.strip()}[{self.text}]{self.after.strip()}"


class Corrections:
    """Read from a file, or made of corrections. They do not change, but it is noted which have found a place."""

    def __init__(self, source: "str | os.PathLike[str] | Iterable[Correction]" = ()) -> None:
        self.path = Path(source).expanduser() if isinstance(source, str | os.PathLike) else None
        self.entries = list(_read(Path(source).expanduser()) if isinstance(source, str | os.PathLike) else source)
        self._used: set[int] = set()
        # By their text, and then by the letter before it.
        self._index: dict[str, dict[str, list[tuple[int, Sides]]]] = {}
        self._lengths: dict[str, set[int]] = {}  # of the texts that start with two characters, or are one
        for number, entry in enumerate(self.entries):
            sides = Sides.of(entry.before, entry.after)
            self._index.setdefault(entry.text, {}).setdefault(sides.left[:1], []).append((number, sides))
            self._lengths.setdefault(entry.text[:2], set()).add(len(entry.text))
        self.longest = max(map(len, self._index), default=0)
        firsts = re.escape("".join({head[0] for head in self._lengths}))
        # Where a corrected span may start, which is never inside a Latin word.
        self.starts = re.compile(f"[{firsts}](?<![a-z][a-z])" if firsts else "(?!)")

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"<Corrections of {len(self):,} places{f' from {self.path}' if self.path else ''}>"

    @cached_property
    def digest(self) -> str:
        records = json.dumps([entry.record() for entry in self.entries])
        return hashlib.blake2b(records.encode(), digest_size=8).hexdigest()

    def find(self, text: str, first: int = 0, limit: int | None = None) -> list[tuple[int, Correction]]:
        """The offsets from `first` to `limit` at which corrections apply, in the order of the corrections."""
        return [(start, self.entries[number]) for number, start in self.locate(text, first, limit)]

    def locate(self, text: str, first: int, limit: int | None) -> list[tuple[int, int]]:
        """The same, as each correction's number and its offset."""
        found = []
        for match in self.starts.finditer(text, first, len(text) if limit is None else limit):
            start = match.start()
            lengths = self._lengths.get(text[start : start + 2], ())
            for length in {1, *lengths} if match[0] in self._index else lengths:
                if start + length <= len(text) and (listed := self._index.get(text[start : start + length])):
                    nearest = text[max(start - 2, 0) : start].rstrip(" ")[-1:]
                    if nearest.isalnum() and nearest not in listed and "" not in listed:
                        continue  # as most places of a common word do, before their sides are worked out
                    sides = Sides.of(*around(text, start, start + length, WINDOW))
                    for number, own in (entry for key in {"", sides.left[:1]} for entry in listed.get(key, ())):
                        if own.fit(sides, self.entries[number].exact):
                            found.append((number, start))
        self._used.update(number for number, _ in found)
        return sorted(found)

    def orphans(self) -> list[Correction]:
        """Those that no text so far has had a place for."""
        return [entry for number, entry in enumerate(self.entries) if number not in self._used]

    def unused(self) -> "Corrections":
        """The same corrections, all of them orphans again."""
        other = copy.copy(self)
        other._used = set()
        return other

    def place(self, entry: Correction) -> str:
        return f"{self.path}, line {entry.line}" if self.path else "correction"

    def describe_orphan(self, entry: Correction) -> str:
        return f"{self.place(entry)}: no place for {entry}"

    def describe_orphans(self) -> list[str]:
        return list(map(self.describe_orphan, self.orphans()))

    def save(self, path: str | os.PathLike[str]) -> None:
        records = [{"corrections": VERSION}, *(entry.record() for entry in self.entries)]
        write_atomically(Path(path), "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records))


def _read(path: Path) -> Iterator[Correction]:
    lines = [(number, line) for number, line in enumerate(read_text(path).split("\n"), 1) if line.strip()]
    for number, line in lines:
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            record = None
        try:
            if number == lines[0][0] or (isinstance(record, dict) and "corrections" in record):
                _check_header(record)  # files that were joined end to end have several
            else:
                yield Correction.from_record(record, number)
        except FrontendError as error:
            raise FrontendError(f"{path}, line {number}: {error}") from None


def _check_header(record: Any) -> None:
    if not isinstance(record, dict) or "corrections" not in record:
        raise FrontendError(f'not a corrections file, which starts with the line {{"corrections": {VERSION}}}')
    if record["corrections"] != VERSION:
        raise FrontendError(f"the file's version is {record['corrections']!r}, and this tts-frontend reads {VERSION}")
