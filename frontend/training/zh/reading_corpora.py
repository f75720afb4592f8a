"""Corpus formats that give readings: labelled polyphones, traditional spellings, and a dictionary in zhuyin."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from frontend.core.errors import FrontendError
from frontend.core.files import LEXICONS, read_pairs
from frontend.lang.zh import notation
from frontend.lang.zh.language import Mandarin, numbered
from frontend.training.example import Example
from frontend.training.readers import inline
from frontend.training.records import Line, Parsed, decode, mixed, numbered_lines
from frontend.training.variant_characters import simplifications
from frontend.training.zh import raw

LEAST_TRADITIONAL = 2  # characters, for a sentence to count as traditional
PINYIN = re.compile("[a-z]+[1-5]")


def cpp_labels(path: Path) -> Path:
    return path.with_name(f"{path.name.removesuffix('.xz').rsplit('.', 1)[0]}.lb")


def cpp(path: Path, data: Path) -> Iterable[Example]:
    def parse(pair: tuple[Line, Line]) -> Example:
        line, label = pair
        if not re.fullmatch("[^▁]*▁[^▁]▁[^▁]*", line.text):
            raise line.error("expected one character between two ▁ marks")
        if not PINYIN.fullmatch(reading := numbered(label.text)):
            raise label.error(f"{label.text!r} is not a syllable in pinyin")
        return Example(line.text.replace("▁", ""), readings={line.text.index("▁"): reading})

    sentences = list(numbered_lines(path))
    if not cpp_labels(path).is_file():
        raise FrontendError(f"{path}: its labels should be in {cpp_labels(path)}")
    labels = list(numbered_lines(cpp_labels(path)))
    for spare in (*sentences[len(labels) :], *labels[len(sentences) :]):
        raise spare.error(f"there are {len(sentences)} sentences and {len(labels)} labels")
    pairs = zip(sentences, labels, strict=True)
    return Parsed(mixed(pairs, lambda pair: pair[0].text.replace("▁", "")), parse)


def readings(path: Path, data: Path) -> Iterator[Example]:
    for text, spans in inline(path, r"(.)\(([a-z]+[1-5])\)"):
        yield Example(text, readings={start: reading for start, _, reading in spans})


def spelling(path: Path, data: Path) -> Iterator[Example]:
    """Raw traditional sentences, simplified, with the readings that simplifying hides: 隻 and 只 both become 只.

    The table also lists words that break its rule, such as 乾隆. Sentences with those are left out.
    """
    shown = read_pairs(LEXICONS / "zh/spellings.tsv")
    exceptions = [word for word in shown if len(word) > 1]
    simplify = str.maketrans(simplifications() | read_pairs(LEXICONS / "zh/variants.tsv"))
    for example in raw.read(path, data):
        text = example.text
        if not shown.keys().isdisjoint(text) and not any(word in text for word in exceptions):
            simplified = text.translate(simplify)
            if sum(old != new for old, new in zip(text, simplified, strict=True)) >= LEAST_TRADITIONAL:
                yield Example(simplified, readings={at: shown[c] for at, c in enumerate(text) if c in shown})


def zhuyin(path: Path, data: Path) -> Iterator[Example]:
    """A phrase a line, and then its syllables."""
    syllables = {notation.zhuyin(syllable): syllable for syllable in reversed(Mandarin().syllables())}
    for line in filter(None, decode(path).splitlines()):
        phrase, *spelt = line.split()
        if len(spelt) == len(phrase):
            yield Example(
                phrase, readings={at: syllables[signs] for at, signs in enumerate(spelt) if signs in syllables}
            )
