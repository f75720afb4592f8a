"""Builds what the tokenizer of a spaced script needs: the character table, and the words that bear on a period."""

import unicodedata

from frontend.core.files import read_table
from frontend.kernels import codes
from frontend.training.automata import word_automaton
from frontend.training.job import Job, Trained
from frontend.training.stages import characters

# The classes of the words before a period and after one, as kernels/spaced_tokenizer.py numbers them.
CLASSES = {"abbreviations": ("title", "inner", "trailing", "closing"), "openers": ("opener", "sequel")}


def train(job: Job) -> Trained:
    trained = characters.train(job)
    table = trained.arrays["table"]
    kinds = table >> codes.KIND_SHIFT
    for code in ((kinds == codes.LOWER) | (kinds == codes.UPPER)).nonzero()[0].tolist():
        unaccented = unicodedata.normalize("NFD", chr(code ^ int(table[code]) & codes.CODE_MASK))[0]
        table[code] = kinds[code] << codes.KIND_SHIFT | code ^ ord(unaccented)
    rows = [
        (name, word) for name, words in read_table(job.require("tables") / "periods.tsv", 2) for word in words.split()
    ]
    for automaton, classes in CLASSES.items():
        trained.arrays |= word_automaton(
            automaton, {word: classes.index(name) for name, word in rows if name in classes}
        )
    return trained
