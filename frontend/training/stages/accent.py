"""Learns how another accent's readings differ from those that the earlier stages give."""

from collections import Counter, defaultdict

import numpy as np

from frontend.corpus.folding import Folding
from frontend.kernels import codes
from frontend.training.job import Job, Trained

LEAST_WORDS = 3  # that must differ, for a rule about a character
LEAST_SHARE = 0.6  # of the words with that character and reading


def train(job: Job) -> Trained:
    """A character's reading changes if the accent lacks ours in most of its words, and stays in those that have it.

    The corpus may list a phrase several times, once for each way that it is read. A difference in only a few of a
    character's words is not learnt, as dictionaries have too many slips for that.
    """
    ids = job.pipeline.schema.vocabularies["syllable"].ids
    folding = Folding(job.pipeline.context)
    examples = job.read(job.require("corpora"))
    theirs: dict[tuple[str, int], set[int]] = defaultdict(set)
    for example in examples:
        for place, reading in example.readings.items():
            if reading in ids:
                theirs[example.text, place].add(ids[reading])
    uses: dict[tuple[str, int], dict[tuple[str, int], set[int]]] = defaultdict(dict)  # by character and our reading
    for batch in job.batches(list({example.text: example for example in examples}.values())):
        utt = batch.utt
        passages = utt.passages("syllable")
        columns = (passages, utt.column("syllable.start"), utt.column("syllable.reading"), utt.column("syllable.basis"))
        for passage, place, ours, basis in np.column_stack(columns).tolist():
            text = batch.examples[passage].text
            if basis >= codes.BASIS_PHRASE and (text, place) in theirs:
                phrase = folding.fold(text)
                uses[phrase[place], ours][phrase, place] = theirs[text, place]
    rules: list[tuple[str, int, int, int]] = []
    for (character, ours), words in sorted(uses.items()):
        others = Counter(reading for readings in words.values() if ours not in readings for reading in sorted(readings))
        for commonest, count in others.most_common(1):
            if count >= max(LEAST_WORDS, LEAST_SHARE * len(words)):
                rules.append((character, 0, ours, commonest))
                rules += [(*word, ours, ours) for word, readings in sorted(words.items()) if readings == {ours}]
    arrays = {"phrases": np.array([ord(sign) for rule in rules for sign in f"{rule[0]} "], np.int32)}
    for column, name in enumerate(("places", "before", "after"), 1):
        arrays[name] = np.array([rule[column] for rule in rules], np.int32)
    return Trained("accent", arrays, {"inventory": job.stage.inventory()}, {"rules": len(rules)})
