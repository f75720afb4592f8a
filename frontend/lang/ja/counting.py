"""Reads numbers with their counters: 三百本 is サンビャッポン, and 二十日 is ハツカ."""

from dataclasses import dataclass
from pathlib import Path

from frontend.core.schema import Column
from frontend.core.stage import KernelStage
from frontend.core.vocabulary import inventory_digest
from frontend.kernels.automaton import open_automaton
from frontend.lang.ja import kana
from frontend.lang.ja.kernels.counter import Counter
from frontend.lang.ja.kernels.numerals import Numerals
from frontend.lang.ja.segmentation import LookupMorphemes
from frontend.stages.propose import Propose


class Count(KernelStage):
    """A number is cut into accent groups. In each, `word.accent` is 0 but in the word that has the nucleus."""

    reads = ("word", "letter", "token.tag", "token.vote")
    writes = ("word.reading",)
    columns = (
        Column("word.bound", exported=False),  # 0 where a group opens, 1 where it goes on, and unset outside numbers
        Column("word.accent"),
    )
    trainer = "frontend.training.ja.counters:train"

    @dataclass(frozen=True)
    class Options:
        model: Path
        nouns: tuple[str, ...] = ()  # the parts of speech of words that count as counters without being listed
        tables: Path | None = None  # for training: the folder of numerals and counters

    def build(self) -> Counter:
        context, model = self.context, self.context.model(self.options.model, "counters")
        tags = context.stage(Propose).model.settings["tags"]
        model.expect("tags", tags, "tags")
        model.expect("inventory", inventory_digest(kana.inventory()), "morae")
        return Counter(
            Numerals(model["numerals"], model["sounds"], model["joints"], model["dependent"]),
            open_automaton(model, "figures"),
            model.settings["twenty"],
            open_automaton(model, "spellings"),
            model["uses"],
            model["onsets"],
            context.stage(LookupMorphemes).dictionary,
            context.part_of_speech("number"),
            context.schema.vocabularies["pos"].bits(self.options.nouns, "part of speech"),
            tags.index("PER"),
            context.schema.place("word.accent"),
            context.schema.place("word.bound"),
        )
