"""Labels the non-standard words of the raw Mandarin corpora with context rules."""

import re
from collections.abc import Iterator
from pathlib import Path

from frontend.training.example import Example
from frontend.training.ruled import Labeller, read_rules
from frontend.training.variant_characters import simplifications
from frontend.training.zh import raw

MOST_ONES = 1500  # in one corpus: after these, a sentence needs more than a 一 to be looked at
_SPAN = re.compile(r"[0-9A-Za-z]+(?:[-–—~～.:：/,][0-9]+[A-Za-z]*)*%?|——|[-–—−－~～/.·*一]")


def label(path: Path, data: Path) -> Iterator[Example]:
    """`path` is the table of rules."""
    rules, simplify = read_rules(path), str.maketrans(simplifications())
    for corpus in raw.CORPORA:
        labeller = Labeller(rules, _SPAN)
        ones = 0
        for sentence in dict.fromkeys(filter(_SPAN.search, raw.sentences(data, corpus))):
            if ones >= MOST_ONES and not re.search(r"[0-9~～/-]", sentence):
                continue
            text = sentence.translate(simplify)
            ones += text.count("一")
            if (spans := labeller(text)) is not None:
                yield Example(sentence, tags=spans)
