"""Turns a call's `lexicon` argument into lexicons, and remembers those and the files of corrections that come again."""

import os
import threading
import time
from collections.abc import Callable, Hashable, Mapping, Sequence, Sized
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

from frontend.core.errors import FrontendError
from frontend.inputs.lexicon import Lexicon

Source: TypeAlias = "str | os.PathLike[str] | Mapping[str, Any] | Lexicon"
Sources: TypeAlias = "Source | Sequence[Source] | None"
T = TypeVar("T", bound=Sized)
MOST_LEXICONS = 2_048
MOST_ENTRIES = 1_000_000
CLOCK_TICK = 2.0  # seconds; a file that is younger than this may change again and keep its time


class Shelf:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Sized]] = {}  # the source as it was, and what was made of it
        self._entries = 0
        self._lock = threading.Lock()

    def find(self, sources: Sources) -> list[Lexicon]:
        if sources is None:
            return []
        if isinstance(sources, Lexicon):
            return [sources]
        if isinstance(sources, str | os.PathLike):
            return [self.file(sources, Lexicon)]
        if isinstance(sources, Mapping):
            return [self._mapping(sources)]
        if isinstance(sources, list | tuple):
            return [lexicon for source in sources for lexicon in self.find(source)]
        raise TypeError(f"a lexicon is a path, a mapping, a Lexicon or a list of these, not {type(sources).__name__}")

    def file(self, name: "str | os.PathLike[str]", read: Callable[[Path], T]) -> T:
        """What `read` makes of a file, which is read again only once it has changed."""
        path, key = Path(name).expanduser(), (os.fspath(name), read)
        known, made = cast("tuple[object, T | None]", self._kept.get(key, (None, None)))
        try:
            status = path.stat()
            stamp = (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            if known == stamp and made is not None:
                return made
            young = time.time() - status.st_ctime < CLOCK_TICK
            content = path.read_bytes() if path.is_file() and (young or isinstance(known, bytes)) else None
        except OSError as error:
            raise FrontendError(f"{path}: {error.strerror}") from None
        if made is None or content is None or known != content:
            made = read(path)
        return self._keep(key, content if young else stamp, made)

    def _mapping(self, mapping: Mapping[str, Any]) -> Lexicon:
        key = (len(mapping), repr(list(islice(mapping.items(), 4))))
        known, lexicon = self._kept.get(key, (None, None))
        if isinstance(lexicon, Lexicon) and known == mapping:
            return lexicon
        copy = {word: dict(value) if isinstance(value, Mapping) else value for word, value in mapping.items()}
        return self._keep(key, copy, Lexicon(copy))

    def _keep(self, key: Hashable, source: object, made: T) -> T:
        with self._lock:
            if key in self._kept:
                self._entries -= len(self._kept.pop(key)[1])
            while self._kept and (len(self._kept) >= MOST_LEXICONS or self._entries > MOST_ENTRIES):
                self._entries -= len(self._kept.pop(next(iter(self._kept)))[1])
            self._kept[key] = source, made
            self._entries += len(made)
        return made
