"""Builds the weighted lexicon from a language's dictionaries and the counts of its corpora."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import cast

import numpy as np

from frontend.core import registry
from frontend.core.arrays import Array
from frontend.core.vocabulary import inventory_digest
from frontend.corpus.folding import Folding
from frontend.kernels import codes
from frontend.training.automata import double_array, word_acceptor
from frontend.training.dictionary import Dictionary, Entry
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.unigram import reestimate

LEAST_COUNT = 1.0  # of a word that no dictionary has; a name needs NAME_COUNT
NAME_COUNT = 3.0
RARE_COUNT = 2.5
LEAST_SHARE = 0.004  # of a word's count, for one of its parts of speech
MOST_ANALYSES = 6
OUTSIDE_WEIGHT = 0.1  # of counts from raw text and dictionaries, against those of labelled text
LONGEST_WORD = 12


def count_words(
    examples: Sequence[Example], folding: Folding, parts: Sequence[str]
) -> tuple[dict[str, Counter[str]], Array]:
    """Each word's weighted counts by part of speech, and those of `[part, previous part]` with the rim last."""
    ids = {part: index for index, part in enumerate(parts)}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    pairs: Counter[tuple[int, int]] = Counter()
    for example in examples:
        text, previous, weight = folding.fold(example.text), len(parts), example.weight
        for start, end, pos in example.tokens:
            part = ids.get(pos, 0)
            counts[text[start:end]][pos if pos in ids else ""] += weight  # type: ignore[assignment]
            pairs[part, previous] += weight  # type: ignore[assignment]
            previous = part
            if text[start:end] in "。!?":
                pairs[len(parts), previous] += weight  # type: ignore[assignment]
                previous = len(parts)
    transitions = np.zeros((len(parts) + 1,) * 2)
    for pair, count in pairs.items():
        transitions[pair] = count
    return {
        word: found for word, found in counts.items() if folding.is_native(word) and len(word) <= LONGEST_WORD
    }, transitions


def train(job: Job) -> Trained:
    options, context = job.stage.options, job.pipeline.context
    language = context.languages[0]
    parts, person = language.parts_of_speech, language.roles["person"]
    folding = Folding(context)
    counts, pairs = count_words(job.read(options.corpora), folding, parts)
    total = pairs.sum()
    counted = {
        word for word, found in counts.items() if found.total() >= (NAME_COUNT if person in found else LEAST_COUNT)
    }
    gather = cast(Callable[..., Dictionary], registry.resolve(job.require("dictionaries")))
    dictionary = gather(job.require("tables"), job.data, folding, {word: counts[word] for word in counted}, counts)
    entries = dictionary.entries
    known = {word: counts[word].total() if word in counts else 0.0 for word in entries}
    outside = {word: OUTSIDE_WEIGHT * (0.5 + entry.share * total) for word, entry in entries.items() if entry.parts}
    words = sorted(entries, key=lambda word: (-known[word] - outside.get(word, 0), word))
    uses: Counter[str] = Counter()
    for word in words:
        for character in word:
            uses[character] += 1 + int(known[word])
    symbols = {ord(character): number for number, (character, _) in enumerate(uses.most_common(), 1)}
    values = [number << codes.GRADE_BITS | entries[word].grade for number, word in enumerate(words)]
    arrays = double_array("words", *word_acceptor(words, values), symbols)
    notes: dict[str, object] = {"words": len(outside), "phrases kept for their readings": len(words) - len(outside)}
    if options.raw:
        prior = np.array([known[word] + outside.get(word, 0) for word in words])
        found, notes["rounds of re-estimation"] = reestimate(
            job, arrays, prior, job.read(options.raw, "raw"), OUTSIDE_WEIGHT
        )
        outside = {
            word: outside[word] + OUTSIDE_WEIGHT * count
            for word, count in zip(words, found.tolist(), strict=True)
            if word in outside
        }

    syllables = job.pipeline.schema.vocabularies["syllable"]
    records: list[tuple[int, ...]] = []
    analyses: list[int] = []
    readings: list[int] = []
    for word in job.progress(words, "packing", "word"):
        entry = entries[word]
        records.append(
            (
                len(analyses),
                len(readings) if entry.readings else codes.UNSET,
                _info(entry, word, known[word], parts),
                entry.cuts,
            )
        )
        for part, count in _analyses(entry, counts.get(word, {}), outside.get(word, 0)):
            analyses.append(round(-codes.NAT * math.log(count / total)) << codes.POS_BITS | parts.index(part))
        for reading, second in zip(entry.readings, entry.seconds or [""] * len(entry.readings), strict=True):
            readings.append(
                (entry.trust << codes.READING_BITS | syllables.ids[second]) << codes.READING_BITS
                | syllables.ids[reading]
            )
    tables = {"records": [*records, (len(analyses), codes.UNSET, 0, 0)], "analyses": analyses, "readings": readings}
    arrays |= {name: np.array(table, np.int32).ravel() for name, table in tables.items()}
    arrays |= _transitions(pairs, parts.index(language.roles["punctuation"])) | dictionary.character_tables(
        syllables.ids
    )
    size = 1 + len(language.syllables())
    settings = {
        "parts_of_speech": list(parts),
        "syllables": size,
        "inventory": inventory_digest(syllables.symbols[:size]),
    }
    return Trained("lexicon", arrays, settings, notes, dictionary.credits)


def _analyses(entry: Entry, counted: Mapping[str, float], outside: float) -> list[tuple[str, float]]:
    """A word's likelier parts of speech with their smoothed counts, likeliest first."""
    if not entry.parts:
        return []
    counts = {part: count for part, count in counted.items() if part}
    seen = sum(counts.values())
    shares = {part: count / seen for part, count in counts.items()} if seen > RARE_COUNT else entry.parts
    for part, share in shares.items():
        counts[part] = counts.get(part, 0) + (outside + counted.get("", 0)) * share
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:MOST_ANALYSES]
    kept = {part: count for part, count in ranked if count >= LEAST_SHARE * seen}
    return [*kept.items(), *((part, counts.get(part, OUTSIDE_WEIGHT)) for part in entry.also if part not in kept)]


def _info(entry: Entry, word: str, count: float, parts: Sequence[str]) -> int:
    """Words are grouped by count, sources and length, and the segmenter learns how far to trust each group."""
    band = (
        (1 + (count > 1) + (count > RARE_COUNT) + (count > 10)) if count else (4 + entry.family if entry.family else 0)
    )
    group = (band * 8 + entry.sources) * 4 + min(len(word), 4) - 1
    listed = parts.index(entry.listed) if entry.listed else 255
    flags = (
        codes.INFO_RARE * (count <= RARE_COUNT)
        | codes.INFO_TITLE * entry.title
        | codes.INFO_SEPARABLE * entry.separable
    )
    return (
        group
        | listed << codes.INFO_LISTED_SHIFT
        | min(int(math.log2(1 + count)), 15) << codes.INFO_FREQUENCY_SHIFT
        | flags
    )


def _transitions(pairs: Array, mark: int) -> dict[str, Array]:
    priors = (pairs.sum(1) + 1) / (pairs.sum() + len(pairs))
    conditional = (pairs + 20 * priors[:, None]) / (pairs.sum(0) + 20)
    # A text may lack its final punctuation, so it can stop wherever a mark could come.
    conditional[-1] = np.maximum(conditional[-1], conditional[mark])
    return {
        name: np.round(-codes.NAT * np.log(table)).astype(np.int32).ravel()
        for name, table in (("priors", priors), ("transitions", conditional))
    }
