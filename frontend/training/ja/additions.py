"""Adds the words that Open JTalk's dictionary would misread.

A compound that its parts read rightly is left out: the parts have accents, and the lattice stays small.
"""

import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from frontend.core.arrays import Array
from frontend.lang.ja import kana
from frontend.training.example import Example
from frontend.training.ja import sources
from frontend.training.ja.kanji import KANJI, VOICED, KanjiReadings
from frontend.training.ja.sources import Analysis, Listed

Entries = dict[str, list[Analysis]]
Path = tuple[Analysis, ...]
LONGEST_PART = 10
LEAD = 1200  # by how much an added word's cost beats that of its parts
UNKNOWN_KANA = 9000
LEAST_NAME_COST = 6000  # a name whose parts are cheaper than this is more often those parts
_ENDING = re.compile("(?![のはがをにでともやへ])[ぁ-ゖ]")
_PLAIN = re.compile(f"(?:{KANJI.pattern}|[ぁ-ゖァ-ヺー])+")
_INFLECTED = re.compile(f"{KANJI.pattern}({KANJI.pattern})?[ぁ-ゖ]+")
_KATAKANA = re.compile("[ァ-ヴー]+")
_NUMERALS = re.compile("[〇一二三四五六七八九十百千万億兆]+.?")


def single_kanji(readings: KanjiReadings) -> Iterator[tuple[str, Analysis]]:
    """The readings that kanji have inside words, for compounds that are in no dictionary."""
    for kanji, counts in readings.counts.items():
        for (kind, reading), count in counts.items():
            share = count / counts.total()
            if share > 0.04 and (count > 1 or share > 0.3):
                cost = 11500 - round(sources.COST_FACTOR * math.log(share))
                context = sources.SUFFIX if kind == VOICED else sources.NOUN
                yield kanji, Analysis(cost, context, reading, sources.KANJI, 1, "C3")


class Additions:
    def __init__(self, entries: Entries, matrix: Array) -> None:
        self._entries = entries
        self._matrix = matrix.tolist()
        self.found: Entries = {}

    def _parts(self, word: str, first: int) -> Iterator[tuple[int, list[Analysis]]]:
        for end in range(first + 1, min(len(word), first + LONGEST_PART) + 1):
            if analyses := self._entries.get(word[first:end]):
                yield end, analyses
        if run := _KATAKANA.match(word, first):
            yield run.end(), [Analysis(UNKNOWN_KANA, sources.NOUN, run[0], sources.OURS)]

    def best(self, word: str) -> tuple[int, str]:
        """The cost and the reading of the best path through a word that stands alone."""
        paths: list[dict[int, tuple[int, str]]] = [{0: (0, "")}, *({} for _ in word)]
        matrix = self._matrix
        for first in range(len(word)):
            for end, analyses in self._parts(word, first) if paths[first] else ():
                for own, (left, right, *_), reading, *_ in analyses[:6]:
                    cost, said = min([(cost + matrix[last][left], said) for last, (cost, said) in paths[first].items()])
                    if right not in paths[end] or cost + own < paths[end][right][0]:
                        paths[end][right] = cost + own, said + reading
        return min(((cost + matrix[last][0], said) for last, (cost, said) in paths[-1].items()), default=(1 << 20, ""))

    def explain(self, word: str, folded: str, first: int = 0, at: int = 0) -> Path | None:
        """Parts that have this reading together, the longest first."""
        if first == len(word):
            return () if at == len(folded) else None
        for end, analyses in reversed(list(self._parts(word, first))):
            for reading, analysis in {each.reading: each for each in reversed(analyses)}.items():
                if folded.startswith(kana.folded(reading, folded[:at]), at):
                    rest = self.explain(word, folded, end, at + len(reading))
                    if rest is not None:
                        return analysis, *rest
        return None

    def add(self, word: str, spelling: str, context: sources.Context, origin: int, cost: int) -> None:
        """The parts, where they explain the reading, tell which vowels are long and where the accent falls."""
        parts = self.explain(word, kana.folded(spelling)) if len(word) < LONGEST_PART else None
        reading = "".join(part.reading for part in parts) if parts else kana.pronounced(spelling.replace("・", ""))
        accent = -1
        if parts and len(word) > 2:
            last = parts[-1]
            before = len(kana.morae(reading)) - len(kana.morae(last.reading))
            inner = {"C1": max(last.accent, 1), "C2": 1, "C3": 0}.get(last.rule)
            accent = 0 if last.rule == "C4" else -1 if inner is None else before + inner
        self.found.setdefault(word, []).append(Analysis(cost, context, reading, origin, accent, "C1"))

    def add_misread(self, listed: Mapping[str, Listed], origin: int) -> None:
        for word, (readings, context, common, _) in listed.items():
            if context == sources.RIM or len(word) < 2 or word in self.found or _NUMERALS.fullmatch(word):
                continue
            if not (_PLAIN.fullmatch(word) and KANJI.search(word)):
                continue
            if word in self._entries:
                known = {kana.folded(analysis.reading) for analysis in self._entries[word]}
                for reading in (common or readings[:1]) if origin == sources.JMDICT else ():
                    if kana.folded(reading) not in known:
                        self.add(word, reading, context, origin, 7500 if common else 9500)
                continue
            cost, said = self.best(word)
            if kana.folded(said) not in map(kana.folded, readings):
                cost -= self._matrix[0][context.left] + self._matrix[context.right][0] + LEAD
                usual = 6000 if common else 7500 if len(word) > 2 else 9500
                if origin == sources.JMDICT or cost > LEAST_NAME_COST:
                    self.add(word, readings[0], context, origin, max(min(cost, usual), 2000))

    @cached_property
    def _inflected(self) -> list[tuple[str, Analysis]]:
        every = ((word, analysis) for word, analyses in self._entries.items() for analysis in analyses)
        return sorted(pair for pair in every if pair[1].context.pos in sources.INFLECTING)

    def _inflect(self, word: str, reading: str, model: str, base: Analysis, origin: int) -> None:
        """Gives a verb or adjective the forms that the model has."""
        stem, said, forms = model[:-1], base.reading[:-1], self._inflected
        for form, analysis in forms[bisect_left(forms, (stem,)) : bisect_left(forms, (stem + "ゖ",))]:
            ending = form[len(stem) :]
            alike = analysis.conjugation == base.conjugation and len(analysis.reading) == len(said + ending)
            if alike and analysis.reading.startswith(said):
                cost = analysis.cost if origin == sources.OURS else max(analysis.cost, 8000) + 1000
                copy = analysis._replace(reading=reading[:-1] + analysis.reading[len(said) :], cost=cost, origin=origin)
                self.found.setdefault(word[:-1] + ending, []).append(copy)

    def add_inflected(self, listed: Mapping[str, Listed]) -> None:
        """A verb or adjective in rare kanji takes its forms from one that is read alike: 嗤う from 笑う."""
        models = {
            (kana.folded(each.reading), word[-1], each.conjugation == "一段"): (word, each)
            for word, each in self._inflected
            if each.inflection == "基本形"
        }
        for word, (readings, _, common, conjugation) in listed.items():
            model = models.get((kana.folded(readings[0]), word[-1], conjugation == "ichidan"))
            if model and conjugation and word not in self._entries and (shape := _INFLECTED.fullmatch(word)):
                # Two kanji are mostly two verbs, which read rightly.
                wanted = not shape[1] or (
                    (common or len(word) < 5) and kana.folded(self.best(word)[1]) not in map(kana.folded, readings)
                )
                if wanted:
                    self._inflect(word, model[1].reading, *model, sources.JMDICT)

    def add_verbs(self, rows: Iterable[Sequence[str]]) -> None:
        """Our own, each with its reading and a word that is conjugated and accented like it."""
        for word, reading, model in rows:
            base = next(each for each in self._entries[model] if each.inflection == "基本形")
            self._inflect(word, reading, model, base, sources.OURS)

    def add_unexplained(self, examples: Iterable[Example]) -> None:
        """The corpora's runs of kanji whose readings no parts give."""
        spans = {
            (example.text[start:end], said): None
            for example in examples
            for start, end, said in example.kana
            if not _ENDING.match(example.text, end)
        }
        for word, said in spans:
            if (
                len(word) < 7
                and all(map(KANJI.match, word))
                and not _NUMERALS.match(word)
                and len(said) <= 5 * len(word)
            ):
                folded = kana.folded(said)
                added = (kana.folded(analysis.reading) for analysis in self.found.get(word, ()))
                if folded and folded not in added and self.explain(word, folded) is None:
                    self.add(word, said, sources.NOUN, sources.CORPUS, 13000 if len(word) == 1 else 9500)
