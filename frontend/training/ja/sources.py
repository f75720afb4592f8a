"""Reads the dictionaries that the Japanese models are built from."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from frontend.core.arrays import Array
from frontend.lang.ja import kana
from frontend.lang.ja.language import Japanese
from frontend.training.records import decode_named, package_file

CREDITS = {
    "open_jtalk": "Open JTalk 1.11's dictionary, from NAIST's and the UniDic Consortium's (BSD)",
    "edrdg": "JMdict, JMnedict and KANJIDIC2, by the EDRDG, from jamdict-data 1.5 (CC BY-SA)",
    "unihan": "Unihan (Unicode licence)",
}
COST_FACTOR = 800  # MeCab's costs to a nat
# Where an analysis comes from. Training learns how far to trust each.
ORIGINS = ("NAIST", "UniDic", "JMdict", "JMnedict", "corpora", "KANJIDIC2", "words.tsv")
NAIST, UNIDIC, JMDICT, JMNEDICT, CORPUS, KANJI, OURS = range(len(ORIGINS))
_KATAKANA = re.compile("[ァ-ヴー・]+")
_DEVOICED = "’"
INFLECTING = ("動詞", "形容詞")
LONGEST_CLIPPED = 4
_CLIPPED = ("体言接続特殊", "仮定縮約", "基本形-促音便", "連用ゴザイ接続", "未然特殊")


class Context(NamedTuple):
    """A connection class: its numbers in the matrix after and before another word, and its part of speech."""

    left: int
    right: int
    pos: str
    shape: int = 0  # of a noun: classes that start alike, and that training tells apart


class Analysis(NamedTuple):
    cost: int  # on MeCab's scale
    context: Context
    reading: str  # in katakana, as pronounced
    origin: int
    accent: int = -1
    rule: str = "*"
    conjugation: str = "*"
    inflection: str = "*"
    devoiced: int = 0
    style: int = 0


# The numbers are those of the source's _left-id.def.
RIM = Context(0, 0, "記号")
NOUN = Context(1345, 1345, "名詞")
VERBAL_NOUN = Context(1343, 1343, "名詞-サ変接続")
ADJECTIVAL_NOUN = Context(1347, 1347, "名詞-形容動詞語幹")
PROPER_NOUN = Context(1348, 1348, "名詞-固有名詞")
PERSON = Context(1349, 1349, "名詞-固有名詞-人名")
SURNAME = Context(1350, 1350, "名詞-固有名詞-人名-姓")
ORGANIZATION = Context(1352, 1352, "名詞-固有名詞-組織")
PLACE = Context(1353, 1353, "名詞-固有名詞-地域")
NUMBER = Context(1355, 1355, "名詞-数")
COUNTED = Context(1355, 1360, "名詞-数")  # a number with its counter
SUFFIX = Context(1358, 1358, "名詞-接尾")
ADVERB = Context(1342, 1342, "副詞")
SIGN, OPENING, CLOSING, STOP, COMMA = (Context(number, number, "記号") for number in (5, 6, 7, 8, 10))


@cache
def _context(left: str, right: str, *names: str) -> Context:
    prefixes = ("-".join(names[:length]) for length in range(len(names), 0, -1))
    return Context(int(left), int(right), next(name for name in prefixes if name in Japanese.parts_of_speech))


@cache
def _accent(accents: str) -> int:
    """Of a phrase with several parts, the last nucleus."""
    accent = length = 0
    for nucleus, morae in re.findall(r"(\d+)/(\d+)", accents):
        accent = length + int(nucleus) if int(nucleus) else accent
        length += int(morae)
    return accent if length else -1


def _pronunciation(marked: str) -> tuple[str, int]:
    if _DEVOICED not in marked:
        return marked, 0
    parts = marked.split(_DEVOICED)
    ends = np.cumsum([len(kana.morae(part)) for part in parts[:-1]]).tolist()
    return "".join(parts), sum({1 << end - 1 for end in ends if 0 < end < 31})


def _is_unused(word: str, inflection: str, origin: int) -> bool:
    """Clipped forms are written only of short, everyday words. The most clipped makes a verb of nearly every kana."""
    rare = origin == UNIDIC or len(word) > LONGEST_CLIPPED
    return inflection == "体言接続特殊２" or (rare and inflection.startswith(_CLIPPED))


def open_jtalk(folder: Path) -> Iterator[tuple[str, Analysis]]:
    """Each word as the source spells it. Signs are left to the grammars."""
    for origin, name in ((NAIST, "naist-jdic"), (UNIDIC, "unidic-csj")):
        for line in decode_named(folder, f"{name}.csv").splitlines():
            word, left, right, cost, *pos, conjugation, inflection, _, _, said, accents, rule = line.split(",")
            stray = pos[0] == "フィラー" and _KATAKANA.fullmatch(word)  # it would cut the first kana off a word
            if pos[0] != "記号" and not stray and not _is_unused(word, inflection, origin):
                # 行こう ends in a long vowel.
                reading, devoiced = _pronunciation(
                    kana.LONG if (word, pos[0]) == ("う", "助動詞") else said.replace(":", "")
                )
                if _KATAKANA.fullmatch(word) and kana.folded(word) != kana.folded(reading):
                    reading, devoiced = word.replace("・", ""), 0  # the source has バイオリン for ヴァイオリン
                context, traits = _context(left, right, *pos), (rule, conjugation, inflection, devoiced)
                yield word, Analysis(int(cost), context, reading, origin, _accent(accents), *traits)


def connection_costs(folder: Path) -> Array:
    """Indexed by the first word's `right` and the second's `left`."""
    cells = np.fromstring(decode_named(folder, "matrix.def"), np.int32, sep=" ")
    return cells[4::3].reshape(cells[0], cells[1])


def query(statement: str) -> list[Any]:
    """Of the EDRDG's dictionaries."""
    with closing(sqlite3.connect(f"{package_file('jamdict_data', 'jamdict.db').as_uri()}?mode=ro", uri=True)) as base:
        return base.execute(statement).fetchall()


class Listed(NamedTuple):
    readings: list[str]  # in hiragana, the usual one first
    context: Context
    common: tuple[str, ...] = ()  # those of them that are in everyday use
    conjugation: str = ""  # of a regular verb or adjective


_JMDICT_PARTS = {
    "noun or participle which takes the aux. verb suru": VERBAL_NOUN,
    "adjectival nouns or quasi-adjectives (keiyodoshi)": ADJECTIVAL_NOUN,
    "noun (common) (futsuumeishi)": NOUN,
    "nouns which may take the genitive case particle 'no'": NOUN,
    "adverb (fukushi)": ADVERB,
}
_CONJUGATIONS = {
    "Godan verb - Iku/Yuku": "iku",
    "Godan verb with": "godan",
    "Ichidan verb": "ichidan",
    "adjective (keiyoushi)": "adjective",
}
_JMNEDICT_PARTS = {"place": PLACE, "station": PLACE, "person": PERSON, "surname": SURNAME, "work": PROPER_NOUN}
_JMNEDICT_PARTS |= {"organization": ORGANIZATION, "company": ORGANIZATION, "product": PROPER_NOUN}


def _grouped(statement: str) -> dict[Any, list[Any]]:
    groups = defaultdict(list)
    for key, *values in query(statement):
        groups[key].append(values if len(values) > 1 else values[0])
    return groups


@cache
def jmdict() -> dict[str, Listed]:
    """The words with kanji, in their regular spellings. Those that inflect, and phrases, have the class RIM."""
    parts = _grouped("select idseq, text from pos join Sense on sid = ID")
    readings = _grouped(
        "select idseq, ID, text, ID in (select kid from KNP) from Kana where not nokanji"
        " and ID not in (select kid from KNI where text like '%usage%')"
    )
    limits = _grouped("select kid, text from KNR")
    words: dict[str, Listed] = {}
    for number, word, common in query(
        "select idseq, text, ID in (select kid from KJP) as common from Kanji"
        " where ID not in (select kid from KJI where text like '%irregular k%') order by common desc, ID"
    ):
        context = next((context for name, context in _JMDICT_PARTS.items() if name in parts[number][:3]), RIM)
        conjugation = next(
            (kind for name, kind in _CONJUGATIONS.items() if any(part.startswith(name) for part in parts[number][:3])),
            "",
        )
        for key, reading, usual in readings[number]:
            if word in limits.get(key, (word,)):
                listed = words.get(word, Listed([], context, (), conjugation))
                marked = (*listed.common, reading) if common and usual else listed.common
                words[word] = Listed(
                    [*listed.readings, reading], listed.context, marked, listed.conjugation or conjugation
                )
    return words


@cache
def jmnedict() -> dict[str, Listed]:
    """The names with kanji. Given names have the class RIM."""
    kinds = _grouped("select idseq, text from NETransType join NETranslation on tid = ID")
    readings = _grouped("select idseq, text from NEKana")
    names: dict[str, Listed] = {}
    for number, name in query("select idseq, text from NEKanji order by ID"):
        context = next((context for kind, context in _JMNEDICT_PARTS.items() if kind in kinds[number]), RIM)
        names.setdefault(name, Listed([], context)).readings.extend(readings[number])
    return names
