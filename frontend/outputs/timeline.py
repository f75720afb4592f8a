"""The times of an utterance's rows, from its durations and pauses."""

from bisect import bisect_left
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from frontend.core.utterance import Utterance
from frontend.core.views import Row

READS = ("phone.duration", "word.pause", "word.break", "syllable.surface")
Times = tuple[int, int, int]  # a start and an end in milliseconds, and the row


class Span(NamedTuple):
    start: float
    end: float
    row: Row


class Timeline:
    """One text of an utterance. A row that takes no time, such as a merged 儿, has no span.

    `times` has each tier's spans as plain numbers, which are far quicker to make than `sentences`, `words` and so on.
    """

    def __init__(self, utt: Utterance, passage: int = 0) -> None:
        self._utt = utt
        passages, sentences = utt.sentence.column("passage"), utt.word.column("sentence")
        begun, end = (bisect_left(passages, passage + step) for step in (0, 1))
        words = range(bisect_left(sentences, begun), bisect_left(sentences, end))
        phone, last = (bisect_left(utt.phone.column("sentence"), sentence) for sentence in (begun, end))
        leads, pauses, durations = utt.sentence.column("lead"), utt.word.column("pause"), utt.phone.column("duration")
        syllables, owners = utt.phone.column("syllable"), utt.syllable.column("word")
        phones: list[Times] = []
        clock = 0  # milliseconds, which add up exactly
        for word in words:
            if sentences[word] >= begun:
                clock += _silence(leads[begun : sentences[word] + 1])
                begun = sentences[word] + 1
            while phone < last and owners[syllables[phone]] == word:
                if (duration := durations[phone]) > 0:
                    phones.append((clock, (clock := clock + duration), phone))
                phone += 1
            clock += max(pauses[word], 0)
        self.length = (clock + _silence(leads[begun:end])) / 1000
        self.times = {"phone": phones, "syllable": _joined(phones, syllables)}
        self.times["word"] = _joined(self.times["syllable"], owners)
        self.times["sentence"] = _joined(self.times["word"], sentences)
        self._groups = list(pairwise([*(row for _, _, row in self.times["word"]), words.stop]))

    def _spans(self, tier: str) -> list[Span]:
        return [Span(start / 1000, end / 1000, Row(self._utt, tier, row)) for start, end, row in self.times[tier]]

    @cached_property
    def sentences(self) -> list[Span]:
        return self._spans("sentence")

    @cached_property
    def words(self) -> list[Span]:
        return self._spans("word")

    @cached_property
    def syllables(self) -> list[Span]:
        return self._spans("syllable")

    @cached_property
    def phones(self) -> list[Span]:
        return self._spans("phone")

    @cached_property
    def spellings(self) -> list[str]:
        """Of the words, each with any silent word that follows it."""
        first = self._groups[0][0] if self._groups else 0
        texts = word_texts(self._utt, first, self._groups[-1][1] if self._groups else 0)
        return ["".join(texts[word - first : end - first]) for word, end in self._groups]

    @cached_property
    def breaks(self) -> list[int]:
        """After them."""
        levels = self._utt.word.column("break")
        return [max(0, *levels[word:end]) for word, end in self._groups]


def word_texts(utt: Utterance, first: int, end: int) -> list[str]:
    """What these rows' views have as `text`, at a tenth of the cost."""
    starts, lengths = utt.word.column("letter")[first:end], utt.word.column("length")[first:end]
    if not starts:
        return []
    origin = starts[0]
    spoken = utt.decode("letter", origin, starts[-1] + lengths[-1])
    return [spoken[start - origin : start - origin + length] for start, length in zip(starts, lengths, strict=True)]


def _joined(spans: list[Times], parents: memoryview) -> list[Times]:
    """The spans of these rows' parents."""
    joined: list[Times] = []
    first = latest = -1
    for start, end, row in spans:
        if parents[row] == latest:
            joined[-1] = first, end, latest
        else:
            joined.append((first := start, end, latest := parents[row]))
    return joined


def _silence(leads: memoryview) -> int:
    return sum(max(lead, 0) for lead in leads)
