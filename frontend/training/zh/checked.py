"""Polyphones of real text that a language model has read one by one. The labels are stored without the text.

A line of a label file is a sentence's index and then, separated by tabs, an offset and a reading for each label.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from frontend.training import label_files
from frontend.training.example import Example
from frontend.training.records import lines
from frontend.training.zh import raw


def sentences(data: Path, corpus: str) -> Iterable[str]:
    """Those of a raw corpus, or of a file in CPP's format, whose other polyphones have no labels of their own."""
    if corpus in raw.CORPORA:
        return raw.sentences(data, corpus)
    return (line.replace("▁", "") for line in lines(data / corpus))


def read(path: Path, data: Path) -> Iterator[Example]:
    for _, texts, rows in label_files.read(path, data, sentences):
        for index, *labels in (row.split("\t") for row in rows):
            yield Example(texts[int(index)], readings={int(at): reading for at, reading in map(str.split, labels)})
