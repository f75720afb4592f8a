"""A learnt model of abbreviations (suoxie): which characters of a full name are kept.

One log-linear model rates the ways to shorten each word, and so proposes whole abbreviations. A second ranks these,
and also sees their length, their neighbouring choices and whether the lexicon has them.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from heapq import nlargest
from itertools import compress, pairwise, product
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from frontend.api.batches import batches
from frontend.api.pipeline import Pipeline
from frontend.core.arrays import Array
from frontend.core.errors import FrontendError
from frontend.core.files import ROOT
from frontend.core.model import Model
from frontend.corpus.dictionary import Dictionary

SHIPPED = ROOT / "models/zh/abbreviate"
SLOTS = 1 << 18
BEAM = 40
LONGEST_NAME = 40
LONGEST_PART = 4  # a longer word is taken in parts, as it has too many subsets
Choice = tuple[int, ...]  # for each part, the number of its mask


class Part(NamedTuple):
    text: str  # folded
    pos: str


class Abbreviation(NamedTuple):
    name: str
    abbreviation: str  # the name itself, if the model would leave it whole
    probability: float


@cache
def _subsets(length: int) -> list[tuple[int, ...]]:
    return list(product((0, 1), repeat=length))


def masks(word: str) -> list[tuple[int, ...]]:
    """The ways to shorten a word, the last of which keeps all. A Latin word or a number stays whole."""
    return [(1,) * len(word)] if _is_latin(word) else _subsets(len(word))


def _is_latin(word: str) -> bool:
    return max(word) < "\u2e80"


def _slots(features: Iterable[str]) -> list[int]:
    return [crc32(feature.encode()) % SLOTS for feature in features]


class Name:
    """A full name, and the features of the ways to shorten it."""

    def __init__(self, text: str, parts: Sequence[Part], dictionary: Dictionary) -> None:
        self.text, self.parts, self._dictionary = text, parts, dictionary
        self._folded = "".join(part.text for part in parts)
        self._kept = [["".join(compress(part.text, mask)) for mask in masks(part.text)] for part in parts]
        self._shapes = [["".join(map(str, mask)) for mask in masks(part.text)] for part in parts]
        self.options = [[*map(_slots, self._part_features(at))] for at in range(len(parts))]

    def spell(self, choice: Choice) -> str:
        kept = (bit for part, number in zip(self.parts, choice, strict=True) for bit in masks(part.text)[number])
        return "".join(compress(self.text, kept))

    def propose(self, weights: Array) -> list[Choice]:
        """The best choices by the first model, and the one that keeps all."""
        beam: list[tuple[float, Choice]] = [(0.0, ())]
        for options in self.options:
            scores = [float(weights[slots].sum()) for slots in options]
            beam = nlargest(
                BEAM, ((total + own, (*so_far, at)) for total, so_far in beam for at, own in enumerate(scores))
            )
        whole = tuple(len(options) - 1 for options in self.options)
        return [*(choice for _, choice in beam if any(choice) and choice != whole), whole]

    def features(self, choice: Choice) -> list[int]:
        kept = [each[number] for each, number in zip(self._kept, choice, strict=True)]
        short, full, parts = "".join(kept), self._folded, self.parts
        if short == full:
            tags = " ".join(part.pos for part in parts)
            found = ["whole", f"whole {len(full)}", f"whole {tags}", f"whole {self._dictionary.describe(full)}"]
            found += [f"whole first {parts[0].text}", f"whole last {parts[-1].text}", f"whole end {full[-1]}"]
            found += [f"whole sizes {[len(part.text) for part in parts]}"]
            return _slots([*found, *(f"whole has {each}" for part in parts for each in (*part, *part.text))])
        shapes = [each[number] for each, number in zip(self._shapes, choice, strict=True)]
        listed, size = self._dictionary.describe(short), len(short)
        found = [f"size {size}", f"size {size} of {len(full)}", f"size {size} in {len(parts)}", f"shape {shapes}"]
        found += [f"size {size} last {parts[-1].text} {kept[-1]}", f"counts {[*map(len, kept)]}"]
        found += [f"listed {bool(listed)} {min(size, 4)} {short in full}", f"listed {listed[:1]} {short in full}"]
        found += [f"listed {listed[1:]} {min(size, 3)}", f"twice {len(set(short)) < size}"]
        found += [f"pair {one}{other}" for one, other in pairwise(f"^{short}$")]
        found += [f"shapes {one} {other}" for one, other in pairwise(shapes)]
        for one, other in pairwise(filter(None, kept)):
            found += [f"joined {len(one)} {len(other)} {size > 2} {self._dictionary.describe(one + other)[:1]}"]
        own = (slot for options, number in zip(self.options, choice, strict=True) for slot in options[number])
        return [*own, *_slots(found)]

    def _part_features(self, at: int) -> Iterator[list[str]]:
        (word, pos), count = self.parts[at], len(self.parts)
        before = self.parts[at - 1] if at else Part("^", "^")
        after = self.parts[at + 1] if at + 1 < count else Part("$", "$")
        place, others = f"{at == 0} {at + 1 == count}", self._folded.replace(word, "", 1)
        contexts = [place, word, f"{word} {place}", f"{pos} {place}", f"at {at} of {count}", f"{pos} then {after.pos}"]
        contexts += [f"{before.pos} then {pos}.", f"before {after.text}", f"after {before.text}"]
        contexts += [f"{word} {after.text}", f"{before.text} {word}.", f"ends {word[-1]}", f"starts {word[0]}"]
        contexts += [f"name ends {self.parts[-1].text} {count - at}"]
        commonness = [self._dictionary.frequency(letter) for letter in word]
        for mask, shape, kept in zip(masks(word), self._shapes[at], self._kept[at], strict=True):
            found = [f"{shape} {context}" for context in contexts]
            found += [f"{len(kept)} kept of {word}", f"kept {kept}", f"{len(kept)} kept, {pos} {place} {min(count, 4)}"]
            found += [f"{shape} listed {self._dictionary.describe(kept)[:1]}"]
            for letter, bit, common in zip(word, mask, commonness, strict=True):
                if bit:
                    found += [f"keep {letter}", f"keep {letter} {place}", f"keep common {common}"]
                    found += [f"keep again {letter in others}", f"keep {self._dictionary.describe(letter)[:1]} {pos}"]
            yield found


def read_names(pipeline: Pipeline, names: Sequence[str]) -> list[Name]:
    dictionary = Dictionary(pipeline)
    for name in names:
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable() or " " in name:
            raise FrontendError(f"a name has 1 to {LONGEST_NAME} characters and no spaces, unlike {name[:50]!r}")
    parts: list[list[Part]] = [[] for _ in names]
    for first, utt in batches(pipeline, names, ["token.pos"]):
        passages = utt.passages("token").tolist()
        for passage, token in zip(passages, utt.tokens, strict=True):
            folded = dictionary.fold(token.text)
            words = [folded] if _is_latin(folded) else dictionary.parts(folded, LONGEST_PART)
            parts[first + passage] += [Part(word, token.pos) for word in words]
    for name, own in zip(names, parts, strict=True):
        if sum(len(part.text) for part in own) != len(name):
            raise FrontendError(f"{name!r} has a character that is not read")
    return [Name(name, own, dictionary) for name, own in zip(names, parts, strict=True)]


class Abbreviator:
    def __init__(self, pipeline: Pipeline, folder: Path = SHIPPED) -> None:
        model = Model(folder, "abbreviator")
        self.pipeline = pipeline
        self._proposing, self._ranking = (
            np.asarray(model[name]) / model.settings["scale"] for name in ("parts", "whole")
        )

    def __call__(self, names: Sequence[str]) -> list[list[Abbreviation]]:
        """For each name its likely abbreviations, the best first."""
        return [self._rank(name) for name in read_names(self.pipeline, names)]

    def _rank(self, name: Name) -> list[Abbreviation]:
        choices = name.propose(self._proposing)
        scores = np.array([self._ranking[name.features(choice)].sum() for choice in choices])
        chances: dict[str, float] = {}
        for choice, chance in zip(choices, np.exp(scores - np.logaddexp.reduce(scores)).tolist(), strict=True):
            chances[name.spell(choice)] = chances.get(name.spell(choice), 0) + chance
        return [Abbreviation(name.text, *each) for each in sorted(chances.items(), key=lambda each: -each[1])]
