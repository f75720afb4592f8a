"""The stages of Japanese pitch accent. docs/japanese-accent.md describes them."""

import re
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from frontend.core.errors import FrontendError
from frontend.core.files import read_classes, read_table
from frontend.core.schema import Column
from frontend.core.stage import Context, KernelStage
from frontend.core.utterance import Utterance
from frontend.kernels.codes import NAT
from frontend.kernels.word_table import word_table
from frontend.lang.ja import kana
from frontend.lang.ja.kernels import accenter, chunker, combiner, contours
from frontend.lang.ja.kernels.devoicer import TRAITS, Devoicer
from frontend.lang.ja.kernels.riser import Riser
from frontend.lang.ja.reading import DescribeWords
from frontend.stages.learned import LearnedStage

_RULE = re.compile(r"([一-龥]*)%?([CFP]\d|own|drop)(?:@(-?\d)(?:,(-?\d))?)?")
# The classes of word that a rule's condition stands for.
_HOSTS = {
    "名詞": ("", "noun", "lone noun", "prefix", "formal noun", "noun suffix"),
    "動詞": ("verb", "helping verb", "verb suffix"),
    "本動詞": ("verb", "helping verb"),
    "助詞": ("particle",),
    "形容詞": ("adjective", "adjective suffix"),
}


def _working(names: Iterable[str], links: Sequence[str] = ()) -> tuple[Column, ...]:
    return tuple(Column(name, link="word" if name in links else None, exported=False) for name in names)


def _actions(rule: str) -> list[int]:
    """A rule such as 動詞%F2@0/名詞%F1 has an action and two shifts for each class of the word before it."""
    found: dict[str, tuple[int, int, int]] = {}
    classes = ("", *combiner.CLASSES)
    for host, name, shift, other in _RULE.findall(rule):
        action = combiner.ACTIONS.index(name) + 1 if name in combiner.ACTIONS else 0
        for each in _HOSTS.get(host, ()) if host else classes:
            found.setdefault(each, (action, int(shift or 0), int(other or 0)))
    return [value for each in classes for value in found.get(each, (0, 0, 0))]


class Chunk(KernelStage):
    """Applies the dictionary's rules to each word with what leans on it, for the models after it to read."""

    reads = ("syllable.reading", "word.size", "word.floor", "word.accent", "word.rule", "word.bound")
    writes = ("word.break",)
    columns = (
        *_working([f"word.{name}" for name in chunker.NAMES], ("word.head", "word.tail")),
        Column("token.accent"),  # the accent type that the user gave
    )

    @dataclass(frozen=True)
    class Options:
        classes: Path  # the table of the parts of speech in each class of word
        endings: Path  # that of the words whose rule is ours, not the dictionary's,
        accents: Path  # and that of those whose accent is

    @cached_property
    def combiner(self) -> combiner.Combiner:
        schema = self.context.schema
        parts = schema.vocabularies["pos"]
        classes = array("i", [0]) * len(parts)
        for kind, members in read_classes(self.options.classes, "class", combiner.CLASSES):
            for member in members.split():
                classes[parts.find(member, "part of speech")] = kind + 1
        self.context.stage(DescribeWords).load()  # which names the rules
        rules = list(schema.vocabularies["rule"].symbols)
        endings: dict[str, int] = {}
        for words, rule in read_table(self.options.endings, 2):
            if not all(map(_RULE.fullmatch, rule.split("/"))):
                raise FrontendError(f"{self.options.endings}: {rule!r} is not a rule")
            endings |= dict.fromkeys(words.split(), len(rules))
            rules.append(rule)
        return combiner.Combiner(
            classes,
            array("i", [mora in (kana.LONG, "ン", "ッ") for mora in schema.syllables.symbols]),
            array("i", [value for rule in rules for value in _actions(rule)]),
            word_table(endings),
            schema.places("word.accent", "word.rule", "word.bound", "token.accent"),
        )

    def build(self) -> chunker.Chunker:
        accents = read_table(self.options.accents, 2)
        if not all(accent.isdecimal() for _, accent in accents):
            raise FrontendError(f"{self.options.accents}: an accent type is the number of a mora, or 0")
        places = self.context.schema.places(*(f"word.{name}" for name in chunker.NAMES), "word.accent")
        return chunker.Chunker(self.combiner, word_table({word: int(accent) for word, accent in accents}), places)


class PlaceNuclei(LearnedStage):
    kind = "nuclei"
    tier = "syllable"
    reads: tuple[str, ...] = ("word.break", "word.part")
    writes = ("syllable.pitch",)
    own = tuple(f"syllable.{name}" for name in accenter.NAMES)
    columns = (Column(own[0], symbols="pitch"), *_working(own[1:], own[-3:]))
    trainer = "frontend.training.ja.nuclei:train"

    @dataclass(frozen=True, kw_only=True)
    class Options(LearnedStage.Options):
        trust: float = 0.0  # the log odds added for the rules' nucleus, where a phrase is one word and its endings
        shrink: float = 1.0  # in training, how hard each weight is drawn to 0

        def __post_init__(self) -> None:
            if self.learner.kind != "linear" or not (self.shrink > 0 and 0 <= self.trust <= 100):
                raise FrontendError("nuclei need a linear learner, `shrink` above 0, and `trust` from 0 to 100")

    def __init__(self, options: Any, context: Context) -> None:
        super().__init__(options, context)
        context.schema.vocabularies["pitch"].extend("LH")

    def labels(self) -> Sequence[str]:
        return ["nucleus"]

    def chooser(self) -> accenter.Accenter:
        places, trust = self.context.schema.places(*self.own), round(NAT * self.options.trust)
        return accenter.Accenter(self.context.stage(Chunk).combiner, places, trust)


class Rise(LearnedStage):
    kind = "rises"
    tier = "word"
    reads: tuple[str, ...] = ("word.punct", "word.floor", "syllable.reading")
    writes = ("word.rise",)
    columns = (Column("word.rise"),)  # 1 if the voice rises at its end, as in a question
    trainer = "frontend.training.ja.nuclei:train_rises"

    def labels(self) -> Sequence[str]:
        return ["fall", "rise"]

    def chooser(self) -> Riser:
        return Riser(self.context.schema.place("word.rise"), ord("か"))


class Devoice(KernelStage):
    """A devoiced vowel's phone is a capital, as in Open JTalk."""

    reads = ("phone", "syllable.pitch", "word.break", "word.devoiced", "word.rise")
    writes = ("phone",)
    columns = (Column("syllable.devoiced"),)

    @dataclass(frozen=True)
    class Options:
        traits: Path  # the table of the morae that have each trait

    def load(self) -> None:
        """The kernel is built on first use, as most formats need no phones."""

    def build(self) -> Devoicer:
        schema = self.context.schema
        traits = array("i", [0]) * len(schema.syllables)
        for trait, members in read_classes(self.options.traits, "trait", TRAITS):
            for member in members.split():
                traits[schema.syllables.find(member, "mora")] |= 1 << trait
        phones = schema.vocabularies["phone"]
        whispers = [phones.add(phone.upper() if phone in ("i", "u") else phone) for phone in list(phones.symbols)]
        places = schema.places("syllable.pitch", "syllable.devoiced", "word.devoiced", "word.rise")
        return Devoicer(traits, array("i", whispers), places)

    def __call__(self, utt: Utterance) -> None:
        """Defined, so that the kernel is not built before the phones have their numbers."""
        self.kernel.run(utt)


class Contour(KernelStage):
    reads = ("syllable.pitch", "word.break")
    columns = (Column("syllable.contour", symbols="contour", exported=False), *_working(["syllable.steps"]))

    def __init__(self, options: Any, context: Context) -> None:
        super().__init__(options, context)
        context.schema.vocabularies["contour"].extend(contours.CONTOURS)

    def build(self) -> contours.Contourer:
        places = self.context.schema.places("syllable.pitch", "syllable.contour", "syllable.steps")
        return contours.Contourer(self.context.stage(Chunk).combiner, places)
