"""The pipeline of another language, loaded when a text first needs it."""

import hashlib
import threading
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from frontend.api import assembly
from frontend.api.fingerprint import TRAINING_ONLY
from frontend.core.config import Config
from frontend.core.errors import FrontendError
from frontend.core.model import CARD
from frontend.core.overrides import Override, Placed
from frontend.core.utterance import Utterance
from frontend.core.vocabulary import Syllables
from frontend.core.yaml_files import Keys
from frontend.kernels import codes

if TYPE_CHECKING:
    from frontend.api.pipeline import Pipeline

REMEMBERED = 1 << 12  # texts
Tags = tuple[tuple[int, int, str], ...]  # spans whose tags the caller has given


class Need(Enum):
    TEXT = "the spoken words of a clause"
    SOUND = "those, and their syllables"
    WORDS = "the syllables of words that are to be said as they stand"


class Word(NamedTuple):
    text: str
    floor: int
    readings: tuple[int, ...]  # as the host numbers syllables
    surfaces: tuple[int, ...]
    break_: int


class Token(NamedTuple):
    start: int
    end: int
    tag: str
    words: tuple[Word, ...]


class Guest:
    """`syllables` is the host's vocabulary. Safe to share between threads."""

    def __init__(self, language: str, config: str | Path, syllables: Syllables) -> None:
        self._language, self._config, self._syllables = language, config, syllables
        self._lock = threading.Lock()
        self._loaded: tuple[Pipeline, dict[Need, assembly.Plan]] | None = None
        self._numbers = {codes.UNSET: 0}
        self._pool: list[Utterance] = []
        self.read = lru_cache(REMEMBERED)(self._read)

    @property
    def is_loaded(self) -> bool:
        return self._loaded is not None

    @property
    def digest(self) -> str:
        """Of its config, tables and model cards, none of which it loads."""
        config, digest = Config(self._config), hashlib.blake2b(digest_size=8)
        for keys, value in _settings(config.values["stages"], ("stages",)):
            path = config.place(keys).folder / str(value)
            path = path / CARD if path.is_dir() else path
            digest.update(f"{keys}".encode() + (path.read_bytes() if path.is_file() else f"{value}".encode()))
        return digest.hexdigest()

    def _load(self) -> "tuple[Pipeline, dict[Need, assembly.Plan]]":
        from frontend.api.pipeline import load

        with self._lock:
            if self._loaded is None:
                pipeline = load(self._config)
                if (found := pipeline.context.languages[0].name) != self._language:
                    raise FrontendError(f"{self._config} is a config for {found}, not for {self._language}")
                stages, sounds = list(pipeline.stages.values()), ("letter", "word", "syllable.surface")
                literal = [stage for stage in stages if "char.proposal" not in stage.writes]
                plans = {
                    Need.TEXT: assembly.plan(stages, sounds[:2]),
                    Need.SOUND: assembly.plan(stages, (*sounds, "word.break")),
                    Need.WORDS: assembly.plan(literal, sounds),
                }
                self._loaded = pipeline, plans
            return self._loaded

    def _read(self, text: str, tags: Tags, need: Need) -> tuple[Token, ...]:
        pipeline, plans = self._loaded or self._load()
        try:
            utt = self._pool.pop()
        except IndexError:
            utt = Utterance(pipeline.schema)
        utt.fill([text])
        known = pipeline.schema.vocabularies["tag"]
        utt.overrides = [Placed(Override(start, end, tag=tag)) for start, end, tag in tags if tag in known.ids]
        pipeline.run(utt, plans[need])
        words: list[list[Word]] = [[] for _ in range(utt.token.rows)]
        for token, word in zip(utt.word.column("token"), self._words(utt), strict=True):
            words[token].append(word)
        names = (known.name(max(tag, 0)) for tag in utt.token.column("tag"))
        tokens = tuple(map(Token, utt.token.column("start"), utt.token.column("end"), names, map(tuple, words)))
        self._pool.append(utt)
        return tokens

    def _words(self, utt: Utterance) -> Iterator[Word]:
        readings, surfaces = (self._translate(utt, column) for column in ("reading", "surface"))
        spoken, row = utt.spoken, utt.word
        edges = [*row.column("syllable"), utt.syllable.rows]
        for word, letter in enumerate(row.column("letter")):
            own = slice(edges[word], edges[word + 1])
            text = spoken[letter : letter + row.length[word]]
            yield Word(text, row.floor[word], readings[own], surfaces[own], row.break_[word])

    def _translate(self, utt: Utterance, column: str) -> tuple[int, ...]:
        cells = utt.syllable.column(column).tolist()
        for cell in cells:
            if cell not in self._numbers:
                self._numbers[cell] = self._syllables.add(utt.schema.syllables.name(cell))
        return tuple(map(self._numbers.__getitem__, cells))


def _settings(value: object, keys: Keys) -> Iterator[tuple[Keys, object]]:
    """Every plain value in a part of a config, but those that name corpora."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if key not in (*TRAINING_ONLY, "features"):
                yield from _settings(inner, (*keys, key))
    else:
        yield keys, value
