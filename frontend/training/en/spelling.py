"""Trains the classifier of words in capitals, on the table of acronyms and on text with spoken forms."""

from collections import Counter
from zlib import crc32

import numpy as np

from frontend.core.arrays import Array
from frontend.kernels.codes import UNSET
from frontend.lang.en.spelling import CLASSES
from frontend.training.batch import Batch
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.learners import fit_labels

NAME_LENGTHS = range(4, 9)


def _is_sampled(word: str) -> bool:
    """A few names, put into capitals, show what can be pronounced. The corpus spells too many words that can."""
    return word.istitle() and crc32(word.encode()) % 3 == 0


def train(job: Job) -> Trained:
    """Each word counts once, whatever its frequency, since the classifier is for words that are in no list."""
    votes: Counter[str] = Counter()
    for example in job.read(job.stage.options.corpora):
        for start, end, said in example.spoken:
            written = example.text[start:end]
            if written.isalpha() and written.isupper():
                votes[written] += (said == " ".join(written.lower())) - (said.upper() == written)
            elif written.isalpha() and len(written) in NAME_LENGTHS and said == written and _is_sampled(written):
                votes[written.upper()] -= 1
    spelled = {word: count > 0 for word, count in votes.items() if count}
    spelled |= {word.upper(): CLASSES[kind] != "word" for word, kind in job.stage.listed().items()}

    def labels(batch: Batch) -> Array:
        by_example = np.array([spelled[example.text] for example in batch.examples], np.int32)
        return np.where(batch.word_origins() >= 0, by_example[batch.utt.passages("word")], UNSET)

    return fit_labels(job, job.batches([Example(word) for word in spelled]), labels, job.stage.chooser_with({}))
