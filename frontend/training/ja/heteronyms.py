"""Trains the second choice among a word's readings, on the words that the corpora show with several."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

import numpy as np

from frontend.kernels import codes
from frontend.lang.ja import kana
from frontend.lang.ja.kernels.heteronyms import HeteronymChooser
from frontend.lang.ja.segmentation import LookupMorphemes
from frontend.training.batch import Batch
from frontend.training.ja.readers import KANA
from frontend.training.job import Job, Trained
from frontend.training.learners import collect, fit


def _gold(batch: Batch, tokens: list[int]) -> Iterator[tuple[int, str]]:
    """The folded readings of these tokens. A corpus's word may go on in kana, as 行った does after 行っ."""
    utt = batch.utt
    spans = cache(lambda passage: {start: (end, said) for start, end, said in batch.examples[passage].kana})
    for token in tokens:
        passage = utt.sentence.passage[utt.token.sentence[token]]
        text, end = batch.examples[passage].text, utt.token.end[token]
        stop, said = spans(passage).get(utt.token.start[token], (0, ""))
        if said and stop == end:
            yield token, kana.folded(said)
        elif stop > end and KANA.fullmatch(text, end, stop):
            yield token, kana.folded(said[: end - stop])
        elif said and stop < end and KANA.fullmatch(text, stop, end):
            yield token, kana.folded(said + text[stop:end])


def train(job: Job) -> Trained:
    stage, lookup = job.stage, job.pipeline.context.stage(LookupMorphemes)
    dictionary = lookup.dictionary

    @cache
    def ranks(entry: int) -> dict[str, int]:
        analyses = range(dictionary.first_analysis(entry), dictionary.first_analysis(entry + 1))
        found = {
            kana.folded(lookup.spell(dictionary.reading(entry, each))): dictionary.rank(each) for each in analyses[::-1]
        }
        return {reading: rank for reading, rank in found.items() if rank < codes.LANE}

    def labelled(batch: Batch) -> Iterator[tuple[int, int, int]]:
        entries = batch.utt.column("token.entry").tolist()
        doubtful = [token for token, entry in enumerate(entries) if entry >= 0 and len(ranks(entry)) > 1]
        for token, reading in _gold(batch, doubtful):
            if reading in ranks(entries[token]):
                yield token, entries[token], ranks(entries[token])[reading]

    examples = job.read(job.require("corpora"))
    counts = Counter((entry, rank) for batch in job.batches(examples) for _, entry, rank in labelled(batch))
    taught = np.zeros(max(counts, default=(0,))[0] + 1, np.uint8)
    for (entry, rank), count in counts.items():
        taught[entry] |= (count >= stage.options.least) << rank
    taught[np.bitwise_count(taught) < 2] = 0
    chooser, questions = HeteronymChooser(dictionary, taught, 0), []
    for batch in job.batches(examples):
        labels = np.full(batch.utt.token.rows, codes.UNSET)
        weights = batch.weights("token")
        for token, entry, rank in labelled(batch):
            labels[token] = rank
            # The lattice knows how common each reading is, so this model should know only their contexts.
            weights[token] *= min(1, (stage.options.enough / counts[entry, rank]) ** 0.75)
        questions.append(collect(stage, chooser, batch.utt, labels, weights))
    trained = fit(job, questions)
    trained.arrays["taught"] = taught
    trained.settings["lexicon"] = lookup.model.checksum
    trained.notes["words"] = int(np.count_nonzero(taught))
    return trained
