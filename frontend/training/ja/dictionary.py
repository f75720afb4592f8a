"""Compiles Open JTalk's dictionary, with our additions, for the lookup stage."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from frontend.core.arrays import Array
from frontend.core.files import read_pairs, read_table
from frontend.core.vocabulary import inventory_digest
from frontend.corpus.folding import Folding
from frontend.kernels import codes
from frontend.lang.ja import kana
from frontend.lang.ja.language import Japanese
from frontend.training.automata import double_array, word_acceptor
from frontend.training.ja import sources
from frontend.training.ja.additions import Additions, Entries, single_kanji
from frontend.training.ja.kanji import KANJI, SINO, KanjiReadings
from frontend.training.ja.sources import Analysis, Context, Listed
from frontend.training.job import Job, Trained

LONGEST_COUNTED = 5
# A shorter name is more often an accident of two other words. The others would take more room than they are worth.
_NAME_LENGTHS = {
    sources.PLACE: (3,),
    sources.PERSON: (3, 4, 5),
    sources.ORGANIZATION: (3, 4),
    sources.PROPER_NOUN: (3, 4, 5),
}
_ADDED_STYLES = {sources.JMDICT: 24, sources.JMNEDICT: 26, sources.CORPUS: 27, sources.KANJI: 28, sources.OURS: 31}
_WRITTEN = re.compile(f"{KANJI.pattern}|[ぁ-ゖァ-ヺー]")
_HALF_SPELT = re.compile(f"{KANJI.pattern}[ぁ-ゖ]+")
_SPELT_LONG = re.compile("[ョュオコゴソゾトドノホボポモヨロクグスズツフユ]ウ|[エケゲセゼテデネヘベペメレ]イ")
_TRAITS = ("rule", "conjugation", "inflection")
# The class and cost of an unknown word, by the kind of its first character. Those of letters are from unk.def.
_STRANGERS = {
    codes.HAN: (sources.NOUN, 15000),
    codes.NUMERAL: (sources.NUMBER, 15000),
    codes.KANA: (sources.NOUN, 10000),
    codes.DIGIT: (sources.NUMBER, 0),
    **dict.fromkeys((codes.LOWER, codes.UPPER, codes.LETTER), (sources.NOUN, 0)),
    **dict.fromkeys((codes.OPEN, codes.QUOTE_OPEN), (sources.OPENING, 0)),
    **dict.fromkeys((codes.CLOSE, codes.QUOTE_CLOSE), (sources.CLOSING, 0)),
    **dict.fromkeys((codes.LIST, codes.CLAUSE), (sources.COMMA, 0)),
    **dict.fromkeys((codes.PERIOD, codes.STOP), (sources.STOP, 0)),
}


@cache
def _numbered(reading: str) -> bytes:
    """The numbers of a reading's morae, and a 0; or nothing if it is not kana."""
    numbers = [_mora_numbers().get(mora, 0) for mora in kana.morae(reading)]
    return bytes([*numbers, 0]) if numbers and all(numbers) else b""


@cache
def _mora_numbers() -> dict[str, int]:
    return {mora: number for number, mora in enumerate(kana.inventory(), 1)}


def _distinct(analyses: list[Analysis]) -> list[Analysis]:
    """The cheapest first, without those that could never win."""
    kept: dict[tuple[Context, str], Analysis] = {}
    for analysis in sorted(analyses) if len(analyses) > 1 else analyses:
        if _numbered(analysis.reading):
            kept.setdefault((analysis.context, analysis.reading), analysis)
    return list(kept.values())[: codes.SENSE_FIELD_MASK + 1]


def _drop_half_spelt(entries: Entries) -> None:
    """The source also has nouns with a kanji spelt out. 出ろ and 着こう are verbs, and never 出廬 and 着工."""

    def is_verb(word: str, inflection: str) -> bool:
        return any(it.context.pos == "動詞" and it.inflection.startswith(inflection) for it in entries.get(word, ()))

    listed = sources.jmdict()
    for word, analyses in entries.items():
        if not _HALF_SPELT.fullmatch(word) or word in listed:
            continue
        if is_verb(word, "命令") or is_verb(word, "基本形") or (word[-1] == "う" and is_verb(word[:-1], "未然ウ")):
            analyses[:] = [each for each in analyses if each.context.pos not in ("名詞", "名詞-サ変接続")]


def _ours(job: Job, entries: Entries, fold: Callable[[str], str]) -> None:
    """A row of words.tsv adds an analysis or changes those like it. Without a cost it removes them."""
    uses = Counter(analysis.context for analyses in entries.values() for analysis in analyses)
    contexts = {context.pos: context for context, _ in reversed(uses.most_common())}
    for written, reading, accent, pos, cost in read_table(job.require("tables") / "words.tsv", 5):
        analyses = entries.setdefault(fold(written), [])
        same = [each for each in analyses if each.reading == reading and pos in ("", each.context.pos)]
        analyses[:] = [each for each in analyses if each not in same]
        for old in (same or [Analysis(0, contexts[pos], reading, sources.OURS, rule="C1")]) if cost else ():
            analyses.append(old._replace(cost=int(cost), accent=int(accent or old.accent)))


def _styled(word: str, analysis: Analysis, kind: int | None, listed: Listed | None) -> Analysis:
    """Gives an analysis what training generalises over: its source, the kind of its reading, and JMdict's opinion."""
    standing = 0
    if listed:
        folded = kana.folded(analysis.reading)
        standing = 1 + (folded in map(kana.folded, listed.readings)) + (folded in map(kana.folded, listed.common))
    if analysis.origin <= sources.UNIDIC:
        style = (analysis.origin * 4 + standing) * 3 + (kind or 0)
    else:
        style = _ADDED_STYLES[analysis.origin] + (kind or 0 if analysis.origin == sources.KANJI else 0)
        style += analysis.origin == sources.JMDICT and standing == 3
    context = analysis.context
    if context.pos.startswith(("名詞", "接頭詞")) and context != sources.NUMBER:
        if kind is not None and (len(word) == 1 or kind == SINO):
            context = context._replace(shape=1 + kind if len(word) == 1 else 4)
        elif word[-1] >= "ァ" and word[-1] <= "ー":
            context = context._replace(shape=5)
    return analysis._replace(style=style, context=context)


def gather(job: Job, readings: KanjiReadings) -> Entries:
    """Each folded word's analyses."""
    fold, folder = Folding(job.pipeline.context).fold, job.data / job.require("source")
    entries: Entries = {}
    for written, analysis in job.progress(sources.open_jtalk(folder), "reading", "word"):
        # Numbers, signs and Latin words have their own stages. A word in old kanji gives way to its modern spelling.
        if _WRITTEN.search(word := fold(written)) and not any(map(str.isdecimal, word)):
            if _SPELT_LONG.search(analysis.reading):
                analysis = analysis._replace(reading=readings.lengthened(word, analysis.reading))
            old = word != written and KANJI.search(word) and not any(map(str.isascii, word))
            entries.setdefault(word, []).append(analysis._replace(cost=analysis.cost + 1500) if old else analysis)
    short = [word for word in entries if len(word) < 3 and all(map(KANJI.match, word))]
    kinds = {
        (word, reading): readings.kind(word, reading)
        for word in short
        for reading in dict.fromkeys(analysis.reading for analysis in entries[word])
    }
    for kanji, analysis in single_kanji(readings):
        if not any(
            each.reading == analysis.reading and each.context == analysis.context for each in entries.get(kanji, ())
        ):
            entries.setdefault(kanji, []).append(analysis)
            kinds[kanji, analysis.reading] = readings.kind(kanji, analysis.reading)
    _drop_half_spelt(entries)
    _ours(job, entries, fold)
    entries = {word: kept for word, analyses in entries.items() if (kept := _distinct(analyses))}

    def folded(listed: Mapping[str, Listed]) -> dict[str, Listed]:
        return {fold(word): each for word, each in listed.items()} | {w: e for w, e in listed.items() if fold(w) == w}

    additions = Additions(entries, sources.connection_costs(folder))
    listed = folded(sources.jmdict())
    additions.add_misread(listed, sources.JMDICT)
    additions.add_inflected(listed)
    additions.add_verbs(read_table(job.require("tables") / "verbs.tsv", 3))
    names = {
        name: it
        for name, it in sources.jmnedict().items()
        if len(name) in _NAME_LENGTHS.get(it.context, ()) and len(it.readings) == 1
    }
    additions.add_misread(folded(names), sources.JMNEDICT)
    if job.stage.options.corpora:
        additions.add_unexplained(job.read(job.stage.options.corpora))
    for word, analyses in additions.found.items():
        if kept := _distinct([*entries.get(fold(word), ()), *analyses]):
            entries[fold(word)] = kept
    for word, analyses in entries.items():
        analyses[:] = [_styled(word, each, kinds.get((word, each.reading)), listed.get(word)) for each in analyses]
    return entries


def _count(job: Job, entries: Entries) -> Counter[str]:
    """How often the matcher finds each word."""
    text = Folding(job.pipeline.context).fold(
        "\n".join(example.text for example in job.read(job.require("raw"), "raw"))
    )
    spans = (text[at : at + length] for length in range(1, LONGEST_COUNTED + 1) for at in range(len(text)))
    return Counter(filter(entries.__contains__, spans))


def _sense(context: int, rank: int, style: int, cost: int) -> int:
    steps = round((cost * codes.NAT / sources.COST_FACTOR - codes.SENSE_LEAST_COST) / codes.SENSE_COST_STEP)
    steps = max(0, min(steps, codes.HASH_MASK >> codes.SENSE_COST_SHIFT))
    return context | rank << codes.SENSE_RANK_SHIFT | style << codes.SENSE_STYLE_SHIFT | steps << codes.SENSE_COST_SHIFT


class _Layout:
    """Lays entries out as kernels/lexicon.py and lang/ja/kernels/dictionary.py read them."""

    def __init__(self, contexts: Sequence[Context]) -> None:
        self._contexts = {context: number for number, context in enumerate(contexts)}
        self._parts = {part: number for number, part in enumerate(Japanese.parts_of_speech)}
        self.cells: dict[str, list[int]] = defaultdict(list)
        self.morae = bytearray(1)
        self.profiles: dict[tuple[Any, ...], int] = {}

    def add(self, word: str, analyses: list[Analysis], count: int) -> None:
        cells = self.cells
        info = min(count.bit_length(), 15) << codes.INFO_FREQUENCY_SHIFT | bool(KANJI.search(word))
        whole = 1 << len(word) - 1 if len(word) <= codes.FEET_SHIFT else 0
        cells["records"] += (len(cells["senses"]), len(self.morae), info, whole)
        # The forms of a verb or adjective rank their readings alike, so that 辛く can learn from 辛い.
        inflected = {_numbered(each.reading) for each in analyses if each.context.pos in sources.INFLECTING}
        ranks = {it: rank for rank, it in enumerate(sorted(inflected))} if len(word) > 1 else {}
        for cost, context, reading, _, *profile, style in analyses:
            rank = ranks.setdefault(_numbered(reading), len(ranks))
            cells["senses"].append(_sense(self._contexts[context], rank, style, cost))
            cells["analyses"].append(self._parts[context.pos])
            cells["profiles"].append(self.profiles.setdefault(tuple(profile), len(self.profiles)))
        self.morae += b"".join(ranks)

    def add_characters(self, usual: Mapping[str, str]) -> None:
        places: dict[str, int] = {}
        self.cells["kanji"] = [0] * (ord(max(usual)) + 1)
        for character, reading in usual.items():
            if _numbered(reading):
                if reading not in places:
                    places[reading] = len(self.morae)
                    self.morae += _numbered(reading)
                self.cells["kanji"][ord(character)] = places[reading]

    def arrays(self) -> tuple[dict[str, Array], dict[str, list[str]]]:
        """The arrays, and the symbols that the traits are numbered by."""
        self.cells["records"] += (len(self.cells["senses"]), 0, 0, 0)
        symbols = {name: sorted({profile[at] for profile in self.profiles}) for at, name in enumerate(_TRAITS, 1)}
        for accent, *names, devoiced in self.profiles:
            self.cells["traits"] += (accent, *map(list.index, symbols.values(), names), devoiced)
        arrays = {
            name: np.array(cells, np.int16 if name == "profiles" else np.int32) for name, cells in self.cells.items()
        }
        return arrays | {"morae": np.frombuffer(self.morae, np.uint8), "readings": np.zeros(1, np.int32)}, symbols


def train(job: Job) -> Trained:
    readings = KanjiReadings()
    return _compile(job, readings, gather(job, readings))


def _compile(job: Job, readings: KanjiReadings, entries: Entries) -> Trained:
    counts = _count(job, entries)
    words = sorted(entries, key=lambda word: (-counts[word].bit_length(), word))
    uses: Counter[Context] = Counter({context: counts.total() for context, _ in _STRANGERS.values()})
    uses.update({sources.SIGN: counts.total(), sources.COUNTED: counts.total()})
    sizes: Counter[Context] = Counter()
    for word in words:
        for analysis in entries[word]:
            uses[analysis.context] += counts[word]
            sizes[analysis.context] += 1
    contexts = [*(context for context, _ in uses.most_common()), sources.RIM]  # common ones share cache lines

    layout = _Layout(contexts)
    for word in job.progress(words, "laying out", "word"):
        layout.add(word, entries[word], counts[word])
    others = {word: analyses[0].reading for word, analyses in entries.items() if KANJI.fullmatch(word)}
    letters = read_pairs(job.require("tables") / "letters.tsv")
    letters |= {letter.upper(): name for letter, name in letters.items() if len(letter.upper()) == 1}
    layout.add_characters(readings.usual(job.data / job.require("unihan"), others) | letters)
    arrays, traits = layout.arrays()

    characters = Counter("".join(words)) + Counter({word: count for word, count in counts.items() if len(word) == 1})
    symbols = {ord(character): number for number, (character, _) in enumerate(characters.most_common(), 1)}
    arrays |= double_array(
        "words", *word_acceptor(words, range(0, len(words) << codes.GRADE_BITS, 1 << codes.GRADE_BITS)), symbols
    )
    usual = {context.pos: context for context, _ in reversed(sizes.most_common())} | {"記号": sources.SIGN}
    strangers = (_STRANGERS.get(kind, (sources.SIGN, 0)) for kind in range(codes.KINDS))
    tables = {
        "classes": [Japanese.parts_of_speech.index(context.pos) for context in contexts],
        "sides": [side for context in contexts for side in context[:2]],
        "usual": [contexts.index(usual.get(part, sources.NOUN)) for part in Japanese.parts_of_speech],
        "strangers": [_sense(contexts.index(context), 0, 0, cost) for context, cost in strangers],
    }
    settings = {
        "parts_of_speech": list(Japanese.parts_of_speech),
        "inventory": inventory_digest(kana.inventory()),
        "counted": contexts.index(sources.COUNTED),
        "traits": traits,
    }
    origins = Counter(analysis.origin for analyses in entries.values() for analysis in analyses)
    notes = {"words": len(words), "analyses by source": {name: origins[at] for at, name in enumerate(sources.ORIGINS)}}
    arrays |= {name: np.array(cells, np.int32) for name, cells in tables.items()}
    return Trained("lexicon", arrays, settings, notes, list(sources.CREDITS.values()))
