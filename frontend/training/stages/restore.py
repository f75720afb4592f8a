"""Counts words, pairs of words, and the letters that writers drop when they abbreviate."""

import math
import re
import string
from collections import Counter
from itertools import pairwise

import numpy as np

from frontend.core.arrays import Array
from frontend.kernels.codes import NAT
from frontend.kernels.word_table import word_table
from frontend.training.job import Job, Trained

LEAST_COUNT = 4  # of a candidate
LEAST_PAIRS = 3
_WORD = re.compile("[a-z]{5,20}")


def _deletion_costs(pairs: Counter[tuple[str, str]]) -> Array:
    """By letter, whether it repeats, whether it is last, whether the one before was dropped, and its own fate."""
    counts = np.zeros((len(string.ascii_lowercase), 2, 2, 2, 2))
    for (short, word), count in pairs.items():
        rest, dropped = short[1:], False
        for place, (before, letter) in enumerate(pairwise(word), 2):
            kept = rest.startswith(letter)
            counts[
                ord(letter) - ord("a"), int(letter == before), int(place == len(word)), int(dropped), int(not kept)
            ] += count
            rest, dropped = rest[kept:], not kept
    overall = (counts.sum((1, 2, 3), keepdims=True) + 1) / (counts.sum((1, 2, 3, 4), keepdims=True) + 2)
    chances = (counts + 2 * overall) / (counts.sum(-1, keepdims=True) + 2)
    return np.asarray(np.round(-NAT * np.log(chances)), np.int32).ravel()


def train(job: Job) -> Trained:
    words: Counter[str] = Counter()
    neighbours: Counter[tuple[str, str]] = Counter()
    abbreviations: Counter[tuple[str, str]] = Counter()
    for example in job.read(job.stage.options.corpora):
        full = [said for _, _, said in example.spoken] or re.findall(r"[a-z']+|\S", example.text.lower())
        words.update(full)
        neighbours.update(pairwise(full))
        written = ((example.text[start:end], said) for start, end, said in example.spoken)
        abbreviations.update(pair for pair in written if pair[0] != pair[1] and _WORD.fullmatch(pair[1]))
    total = words.total()
    candidates = {word for word, count in words.items() if count >= LEAST_COUNT and _WORD.fullmatch(word)}
    spellings: list[int] = []
    starts = [0]
    for initial in string.ascii_lowercase:
        for word in sorted(word for word in candidates if word[0] == initial):
            spellings += [len(word), round(NAT * math.log(total / words[word])), *(ord(it) - ord("a") for it in word)]
        starts.append(len(spellings))
    affinities = {
        f"{left} {right}": round(NAT * math.log((count - 1) * total / words[left] / words[right]))
        for (left, right), count in sorted(neighbours.items())
        if count >= LEAST_PAIRS and (left in candidates or right in candidates)
    }
    arrays: dict[str, Array] = {
        "spellings": np.array(spellings, np.int16),
        "starts": np.array(starts, np.int32),
        "costs": _deletion_costs(abbreviations),
        "pairs": np.asarray(word_table({pair: gain for pair, gain in affinities.items() if gain > NAT // 2}).slots),
    }
    return Trained("abbreviations", arrays, notes={"words": len(candidates)})
