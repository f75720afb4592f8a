"""Builds the list of Latin words with their katakana, and the transliterator that learns from it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from frontend.core.files import read_table
from frontend.core.utterance import Utterance
from frontend.kernels.transliterator import open_transliterator
from frontend.lang.ja import kana
from frontend.training import transliteration
from frontend.training.automata import word_automaton
from frontend.training.ja import english, sources
from frontend.training.ja.metrics import distance
from frontend.training.job import Job, Trained
from frontend.training.records import decode

CREDITS = ["UniDic's loanwords, from unidic-lite (BSD)", "EDICT's katakana words, by the EDRDG (CC BY-SA)"]
LATIN_END = 0x250
FURTHEST = 0.5  # a reading that differs from a rough transliteration by more than this share is a translation
_WORD = re.compile("[A-Za-z]+(?:'[a-z]+)?")
OURS, OPEN_JTALK, UNIDIC, EDICT, BY_SOUND = range(5)  # the most trusted first


class Loan(NamedTuple):
    source: int
    reading: str
    accent: int = -1


def _listed(job: Job) -> Iterator[tuple[str, Loan]]:
    for word, reading, accent in read_table(job.require("tables") / "loanwords.tsv", 3):
        yield word, Loan(OURS, reading, int(accent or -1))
    for word, analysis in sources.open_jtalk(job.data / job.require("source")):
        if word[0] >= "Ａ":
            yield unicodedata.normalize("NFKC", word), Loan(OPEN_JTALK, analysis.reading, analysis.accent)
    folder = job.data / job.require("pairs")
    for word, _, reading, accents, _ in (
        row.split("\t") for row in decode(folder / "unidic-loanwords.rebuilt.tsv.xz").splitlines()
    ):
        yield word, Loan(UNIDIC, reading, int(first) if (first := accents.split(",")[0]).isdigit() else -1)
    for phrase, reading in (row.split("\t") for row in decode(folder / "edict-katakana.rebuilt.tsv.xz").splitlines()):
        words, parts = re.split("[ -]", phrase), reading.split("・")
        if len(words) == len(parts):
            yield from ((word, Loan(EDICT, part)) for word, part in zip(words, parts, strict=True))


def _plain() -> list[int]:
    bases = (unicodedata.normalize("NFD", chr(code))[0].lower() for code in range(LATIN_END))
    return [ord(base) if re.fullmatch("[a-z']", base) else 0 for base in bases]


def train(job: Job) -> Trained:
    schema = job.pipeline.schema
    ids = schema.syllables.ids
    loans: dict[str, list[Loan]] = {}
    for word, loan in _listed(job):
        if len(word) > 1 and _WORD.fullmatch(word) and all(mora in ids for mora in kana.morae(loan.reading)):
            loans.setdefault(word if word.isupper() else word.lower(), []).append(loan)

    def numbered(reading: str) -> list[int]:
        return [ids[mora] for mora in kana.morae(reading)]

    pairs = sorted({(word, loan.reading) for word, found in loans.items() if word.islower() for loan in found})
    rough = open_transliterator(transliteration.learn([(word, numbered(said)) for word, said in pairs], order=3), 4)
    utt = Utterance(schema, 64)

    chosen: dict[str, Loan] = {}
    sound = set()
    for word, found in job.progress(sorted(loans.items()), "choosing", "word"):
        guessed = "".join(map(schema.syllables.name, transliteration.transliterate(rough, utt, word.lower())))
        gaps = {loan: distance(guessed, loan.reading) / max(len(guessed), len(loan.reading)) for loan in found}
        # Agreement between lists counts, and then closeness: EDICT has both キャット and ネコ for cat.
        votes = [loan.reading for loan in found]
        ranked = sorted(
            gaps,
            key=lambda loan: (min(loan.source, UNIDIC), gaps[loan] - 0.15 * min(votes.count(loan.reading), 3), loan),
        )
        best = next(
            (loan for loan in ranked if loan.source < UNIDIC or gaps[loan] <= FURTHEST + 0.2 * (loan.source == UNIDIC)),
            None,
        )
        if best:
            chosen[word] = (
                best._replace(accent=max(loan.accent for loan in found if loan.reading == best.reading))
                if best.accent < 0
                else best
            )
            if gaps[best] <= FURTHEST and (word.islower() or len(word) > 4):
                sound.add((word.lower(), best.reading))

    options, plain = job.stage.options, _plain()
    arrays = transliteration.learn(
        [(word, numbered(said)) for word, said in sorted(sound)], order=options.order, threshold=options.pruning
    )
    letters = np.pad(arrays["pairs.letters"], (0, LATIN_END))
    arrays["pairs.letters"] = letters[plain]
    spoken = english.by_sound(job.require("tables"), chosen)
    chosen |= {word: Loan(BY_SOUND, reading) for word, reading in spoken.items()}
    readings: list[int] = []
    places = []
    for loan in chosen.values():
        places.append(len(readings))
        readings += [loan.accent, *numbered(loan.reading), 0]
    arrays |= word_automaton("words", dict(zip(chosen, places, strict=True)))
    arrays |= {"readings": np.array(readings, np.int16), "plain": np.array(plain, np.int16)}
    notes = {"words": len(chosen), "pairs learnt from": len(sound), "read by their sounds": len(spoken)}
    return Trained("loanwords", arrays, {}, notes, [sources.CREDITS["open_jtalk"], *CREDITS, english.CREDIT])
