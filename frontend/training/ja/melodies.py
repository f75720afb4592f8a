"""Readers for Japanese with accent marks. The marks are on morae, so the `ja` preset finds their places in the text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import numpy as np

from frontend.api.pipeline import Pipeline
from frontend.core.arrays import Array
from frontend.core.config import Config
from frontend.core.files import CONFIGS
from frontend.kernels.codes import SENTENCE_BREAK, UNSET
from frontend.lang.ja import kana
from frontend.training.batch import Batch, analyse, group
from frontend.training.example import Example
from frontend.training.ja.readers import transcripts
from frontend.training.records import decode_named, lines, members
from frontend.training.speech.recording import Phone, Recording, Syllable

_ENDS = ("a", "i", "u", "e", "o", "N", "cl")  # the phones that end a mora
_LEVELS = {"#": 1, "_": 3, "$": SENTENCE_BREAK}
_TICKS = 1e7  # in a second, in HTS labels


@dataclass
class Mora:
    sound: str  # its phones
    high: bool = False
    level: int = 0  # of the break after it
    rise: bool = False
    devoiced: bool = False


@dataclass
class Melody(Example):
    morae: list[Mora] = field(default_factory=list)


def parse(symbols: Sequence[str]) -> list[Mora]:
    """Phones, with the marks of jsut-label between them: [ up, ] down, # a boundary, _ a pause and ? a rise."""
    morae: list[Mora] = []
    onset, high = "", False
    for symbol in symbols:
        vowel = symbol.lower() if symbol in "AIUEO" else symbol
        if vowel in _ENDS:
            morae.append(Mora(onset + vowel, high, devoiced=vowel != symbol))
            onset = ""
        elif symbol.isalpha():
            onset = f"{symbol} "
        elif morae:
            morae[-1].high |= symbol == "]"
            morae[-1].rise |= symbol == "?"
            morae[-1].level = max(morae[-1].level, _LEVELS.get(symbol, 0))
            high = symbol == "["
    return morae


def line_up(batch: Batch) -> list[Mora | None]:
    """For each of our morae, the corpus's. In a stretch of another length, only the last has one."""
    sounds = {batch.utt.schema.syllables.ids[name]: " ".join(mora.phones) for name, mora in kana.inventory().items()}
    long = batch.utt.schema.syllables.ids[kana.LONG]
    ours = [""]
    for mora in batch.utt.column("syllable.reading").tolist():
        ours.append(ours[-1].rpartition(" ")[2] if mora == long else sounds.get(mora, ""))
    found: list[Mora | None] = [None] * (len(ours) - 1)
    for example, rows in zip(batch.examples, batch.rows("syllable"), strict=True):
        gold = example.morae if isinstance(example, Melody) else []
        if len(gold) == len(rows):
            found[rows.start : rows.stop] = gold
            continue
        matcher = SequenceMatcher(None, ours[rows.start + 1 : rows.stop + 1], [mora.sound for mora in gold], False)
        for _, low, high, start, end in matcher.get_opcodes():
            count = high - low if high - low == end - start else min(high - low, end - start, 1)
            found[rows.start + high - count : rows.start + high] = gold[end - count : end]
    return found


def gold(morae: Sequence[Mora | None], name: str) -> Array:
    return np.array([getattr(mora, name) if mora else UNSET for mora in morae], int)


def last_morae(batch: Batch) -> Array:
    return np.maximum(batch.utt.column("word.syllable") + batch.utt.column("word.size") - 1, 0)


def _with_breaks(melodies: list[Melody]) -> list[Melody]:
    pipeline = Pipeline(Config(CONFIGS / "ja.yaml"), load=False)
    for batch in analyse(pipeline, pipeline.stages.values(), ["syllable.reading"], group(melodies)):
        utt, levels = batch.utt, gold(line_up(batch), "level")[last_morae(batch)]
        passages = utt.passages("word")
        places = batch.word_ends()
        offsets = places - utt.column("passage.origin")[passages]
        for example in batch.examples:
            example.breaks = {}
        for word in np.flatnonzero((levels > 0) & (places >= 0)).tolist():
            breaks = batch.examples[passages[word]].breaks
            assert breaks is not None
            breaks[int(offsets[word])] = int(levels[word])
    return melodies


def jsut(path: Path, data: Path) -> list[Melody]:
    """The folder of jsut-label."""
    texts = re.findall(r"text_level2: (.*)", decode_named(path, "text_kana"))
    marked = (line.partition(": ")[2].split("-") for line in lines(path / "e2e_symbol_phoneme.yaml"))
    return _with_breaks([Melody(text, morae=parse(symbols)) for text, symbols in zip(texts, marked, strict=True)])


@cache
def _names() -> dict[str, str]:
    return {" ".join(mora.phones): name for name, mora in reversed(kana.inventory().items())}


def _timed(labels: str) -> Iterator[Syllable]:
    phones: list[Phone] = []
    for start, end, symbol in re.findall(r"^(\d+) (\d+) \S+?-(\w+)\+", labels, re.MULTILINE):
        if symbol not in ("sil", "pau"):
            phones.append(Phone(symbol, int(start) / _TICKS, int(end) / _TICKS))
        if symbol in _ENDS:
            sound = " ".join(phone.symbol for phone in phones)
            yield Syllable(_names().get(sound, sound), phones[0].start, phones[-1].end, tuple(phones))
            phones = []


def jsut_speech(path: Path, data: Path) -> list[Melody]:
    """The same, with the times of its HTS labels."""
    melodies = jsut(path, data)
    files = sorted(item for item in members(path / "labels_basic5000.tar.xz") if item[0].endswith(".lab"))
    for melody, (name, labels) in zip(melodies, files, strict=True):
        melody.recording = Recording(Path(name).stem, melody.text, list(_timed(labels.decode())), melody.breaks)
    return melodies


def amitaro(path: Path, data: Path) -> list[Melody]:
    """Accents for the ITA corpus, whose folder must be beside this one: a row of phones, and a row of their marks."""
    texts = [
        example.text
        for kind in ("emotion", "recitation")
        for example in transcripts(path.parent / f"ita-corpus/{kind}_transcript_utf8.txt", data)
    ]
    rows = [line.partition(",")[2].split() for line in lines(path / "accent_and_phoneme.csv")]
    melodies = []
    for text, phones, marks in zip(texts, rows[::2], rows[1::2], strict=True):
        symbols: list[str] = []
        for phone, mark in zip(phones, marks, strict=False):
            symbols += ["_"] if phone == "pau" else [phone, *{"_": "", "?": "?#"}.get(mark, mark)]
        melodies.append(Melody(text, morae=parse([*symbols, "$"])))
    return _with_breaks(melodies)
