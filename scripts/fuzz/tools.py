"""Targets for what the tools read: transcripts, indexes, queries, alignments, pitch tracks and corpora."""

import json
import math
from functools import cache
from pathlib import Path
from typing import Any

from frontend import documents
from frontend.core.options import DataPath
from frontend.core.speaker import read_tones
from frontend.core.training import Corpus
from frontend.training import corpora, textgrids
from frontend.training.pitch import tracks

from .cases import CELLS, JSON, SAMPLES, load, scratch, spoil, write
from .texts import ODD, READINGS, WORDS, Dice, pieces

_DAMAGE = [*CELLS, *JSON, *ODD, *pieces("/ ( ) | #1 #9 % $ [ ]nt - . e inf _ 好 ␣ ␣ ␣")]
_CUES = "1\n00:00:01,000 --> 00:00:02,500\n{}\n\n2\n00:00:03,000 --> 00:00:04,000\n明天下雨。\n"
_TONES = "name\tsyllables\tvalues\ttype\tweight\n1\t1$\t5 5 5\t0.5\t1\nfinal\t\t2 1\t1\t0.5\n"
_CORPORA = {
    "words": "他/r 来/v 了/y\n银行 开门\n",
    "pku": "19980101-01-001-001/m 王/nr 小满/nr [中国/ns 银行/n]nt 。/w\n",
    "conllu": "# 他来\n1\t他\t他\tPRON\tr\t_\t2\tnsubj\t_\tSpaceAfter=No\n2\t来\t来\tVERB\tv\t_\t0\troot\t_\t_\n",
    "bio": "王 B-PER\n五 I-PER\n来 O\n",
    "tags": "主队{3-2|SCORE}险胜\n",
    "bmes": "3 B-CARDINAL\n5 E-CARDINAL\n个 O\n",
    "readings": "他还(huan2)了书\n",
    "marks": "000001\t今天#1下午#2开会#4。\n\tjin1 tian1 xia4 wu3 kai1 hui4\n",
    "aishell": "SSB1|jin1 tian1 % kai1 hui4 $|今天%开会$\n",
    "reviewed": '{"text": "他姓单", "readings": [[2, 3, "shan4"]], "tags": [], "tokens": [[0, 1, "r"]]}\n',
}


def make_transcript(dice: Dice, language: str) -> tuple[str, ...]:
    text = dice.text(language)
    segments = [
        {"start": 0.5, "end": 2, "text": text, "avg_logprob": -0.2},
        {"start": 3, "end": 4, "text": SAMPLES[language], "words": [{"probability": 0.5}]},
    ]
    if dice.below(2):
        return "json", json.dumps(spoil(dice, {"segments": segments}))
    return dice.pick([("srt", dice.damage(_CUES.format(text), _DAMAGE)), ("txt", text)])


def check_transcript(preset: str, suffix: str, content: str) -> None:
    (transcript,) = documents.read_transcripts(write(f"transcript.{suffix}", content))
    found: list[Any] = [*documents.summarize(transcript, pipeline=load(preset))]
    found += documents.topics(transcript, pipeline=load("zh-topics"))
    found += documents.Index.build([transcript], pipeline=load(preset)).search("下雨")
    assert all(math.isfinite(time or 0) for each in found for time in (each.start, each.end)), "a time is no number"


@cache
def _index() -> Path:
    path = Path(scratch.name, "whole.index")
    documents.Index.build(SAMPLES.values(), pipeline=load("zh")).save(path)
    return path


def make_search(dice: Dice, language: str) -> tuple[Any, ...]:
    place = (256 * dice.below(256) + dice.below(256)) / 65536
    return dice.pick([0, 0, 1, 16, 255]), place, dice.text(language, READINGS, pieces("yin hang xi'an lu: ␣ er"))


def check_search(preset: str, flipped: int, place: float, query: str) -> None:
    """A damaged index is refused, or finds what the whole one does."""
    data, path = bytearray(_index().read_bytes()), Path(scratch.name, "damaged.index")
    data[int(place * len(data))] ^= flipped
    path.write_bytes(data)
    whole, damaged = (documents.Index.load(each, load("zh")).search(query) for each in (_index(), path))
    assert whole == damaged, "a damaged index was searched"


def make_recording(dice: Dice, language: str) -> tuple[str, ...]:
    samples = {format: load("zh").convert("你好", format) for format in ("textgrid", "pitchtier")}
    samples |= {"csv": "time,f0\n0.01,200\n0.02,0\n0.03,210.5\n", "f0": "0\n200\n201\n", "tsv": _TONES}
    suffix, content = dice.pick(list(samples.items()))
    return suffix, dice.damage(content, _DAMAGE)


def check_recording(preset: str, suffix: str, content: str) -> None:
    path = write(f"recording.{suffix}", content)
    if suffix == "textgrid":
        intervals = [each for tier in textgrids.read(path, False) for each in tier]
        assert all(0 <= each.start <= each.end < math.inf for each in intervals), "an impossible interval"
    elif suffix == "tsv":
        read_tones(path).voice()
    else:
        assert all(0 <= hz < math.inf for hz in tracks.read_track(path)), "an impossible pitch"


def make_corpus(dice: Dice, language: str) -> tuple[str, ...]:
    format, content = dice.pick(list(_CORPORA.items()))
    return format, dice.damage(content, [*_DAMAGE, *WORDS["zh"]])


def check_corpus(preset: str, format: str, content: str) -> None:
    corpora.read([Corpus(DataPath(write("corpus.txt", content)), format)], Path())
