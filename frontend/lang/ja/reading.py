"""The stages that read Japanese tokens and words as morae."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from frontend.core.options import DataPath
from frontend.core.schema import Column
from frontend.core.stage import KernelStage
from frontend.core.utterance import Utterance
from frontend.kernels.automaton import open_automaton
from frontend.kernels.codes import LANE, UNSET
from frontend.kernels.transliterator import open_transliterator
from frontend.lang.ja import kana
from frontend.lang.ja.kernels.heteronyms import HeteronymChooser
from frontend.lang.ja.kernels.loanwords import LoanwordReader
from frontend.lang.ja.kernels.reader import Describer, Utterer, WordReader
from frontend.lang.ja.kernels.weekdays import WeekdayReader
from frontend.lang.ja.segmentation import LookupMorphemes
from frontend.stages.learned import LearnedStage


class ChooseHeteronyms(LearnedStage):
    kind = "homographs"
    tier = "token"
    reads: tuple[str, ...] = ("token.vote", "token.trust")
    writes = ("token.vote", "token.pos")
    trainer = "frontend.training.ja.heteronyms:train"

    @dataclass(frozen=True, kw_only=True)
    class Options(LearnedStage.Options):
        deference: float = 1.0  # the weight of the lattice's opinion, where the model's has 1
        least: int = 3  # in training: the examples that a reading needs to be a candidate,
        enough: int = 10  # and those beyond which each counts for less

    def labels(self) -> Sequence[str]:
        """A label is a rank among the word's readings."""
        return [str(rank) for rank in range(LANE)]

    def name_label(self, utt: Utterance, row: int, label: int) -> str:
        lookup, entry = self.context.stage(LookupMorphemes), utt.token.entry[row]
        dictionary = lookup.dictionary
        analyses = range(dictionary.first_analysis(entry), dictionary.first_analysis(entry + 1))
        return lookup.spell(dictionary.reading(entry, next(it for it in analyses if dictionary.rank(it) == label)))

    def chooser(self) -> HeteronymChooser:
        lookup = self.context.stage(LookupMorphemes)
        self.model.expect("lexicon", lookup.model.checksum, "words in the lexicon")
        return HeteronymChooser(
            lookup.dictionary, self.model["taught"], round(100 * min(max(self.options.deference, 0), 100))
        )


class ReadWeekdays(KernelStage):
    reads = ("word", "letter")
    writes = ("word.reading",)

    def build(self) -> WeekdayReader:
        numbers = self.context.schema.syllables.ids
        names = ("ゲツ", "カ", "スイ", "モク", "キン", "ド", "ニチ")
        return WeekdayReader([[numbers[mora] for mora in name] for name in names])


class ReadLoanwords(KernelStage):
    reads = ("word", "letter")
    writes = ("word.reading",)
    columns = (
        Column("word.accent"),
        Column("word.guessed", exported=False),
        Column("token.tagged", exported=False),  # 1 if an override gave the tag
    )
    trainer = "frontend.training.ja.loanwords:train"

    @dataclass(frozen=True)
    class Options:
        model: Path
        source: DataPath | None = None  # for training: the folder of Open JTalk's dictionary source,
        pairs: DataPath | None = None  # that of the lists of loanwords,
        tables: Path | None = None  # that of loanwords.tsv,
        order: int = 6  # and the transliterator's order
        pruning: float = 0.0  # and pruning, in nats

    def build(self) -> LoanwordReader:
        model, schema = self.context.model(self.options.model, "loanwords"), self.context.schema
        return LoanwordReader(
            open_automaton(model, "words"),
            model["readings"],
            model["plain"],
            open_transliterator(model),
            self.context.stage(LookupMorphemes).dictionary,
            schema.vocabularies["tag"].ids.get("LSEQ", UNSET),
            schema.places("word.accent", "word.guessed", "token.tagged"),
        )


class ReadWords(KernelStage):
    reads = ("word", "letter", "token.vote")
    writes = ("word.reading",)

    def build(self) -> WordReader:
        return WordReader(self.context.stage(LookupMorphemes).dictionary)


class DescribeWords(KernelStage):
    """Gives each word what the dictionary says of it with that reading. A word that it lacks is left unset."""

    reads = ("word.reading", "token.vote")
    columns = (
        Column("word.accent"),  # the mora after which the pitch falls when the word stands alone, or 0
        Column("word.rule", symbols="rule", exported=False),  # how it changes the accent of the word before
        Column("word.conjugation", symbols="conjugation", exported=False),
        Column("word.inflection", symbols="inflection", exported=False),
        Column("word.devoiced", exported=False),  # a bit for each mora that the dictionary devoices
    )

    def build(self) -> Describer:
        lookup, schema = self.context.stage(LookupMorphemes), self.context.schema
        model = lookup.model
        for name, symbols in model.settings["traits"].items():
            for symbol in symbols:
                schema.vocabularies[name].add(symbol)
        columns = schema.places(*(column.name for column in self.columns))
        return Describer(lookup.dictionary, model["profiles"], model["traits"], columns)


class UtterMorae(KernelStage):
    reads = ("syllable.reading", "token.vote")
    writes = ("syllable.surface",)

    def build(self) -> Utterer:
        return Utterer(*(self.context.schema.syllables.ids[mora] for mora in (kana.LONG, *"イウユ")))
