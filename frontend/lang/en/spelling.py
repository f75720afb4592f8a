"""The stage that tells letter sequences (FBI) from words (NASA, and anything shouted)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from frontend.core.files import read_classes
from frontend.core.schema import Column
from frontend.kernels.word_table import word_table
from frontend.lang.en.kernels.speller import Speller
from frontend.lang.en.tagging import Lookup
from frontend.stages.learned import LearnedStage
from frontend.stages.propose import Propose
from frontend.stages.tokenize import Tokenize

CLASSES = ("word", "letters", "capitals")  # as the kernel numbers them
LABELS = ("ASWD", "LSEQ")


class Spell(LearnedStage):
    """The table decides first, then the dictionary and the words around, and a classifier judges the rest."""

    kind = "speller"
    tier = "word"
    reads: tuple[str, ...] = ("word", "letter", "token.tag")
    writes = ("word.mark", "token.tag")
    # The pattern of its vowels, and how well the dictionary knows it.
    columns = (Column("word.shape", exported=False), Column("word.basis", exported=False))
    own = tuple(column.name for column in columns)
    trainer = "frontend.training.en.spelling:train"

    @dataclass(frozen=True, kw_only=True)
    class Options(LearnedStage.Options):
        acronyms: Path
        literal: tuple[str, ...] = ()  # the tags whose expansions copy letters that are not words

    def labels(self) -> Sequence[str]:
        return LABELS

    def listed(self) -> dict[str, int]:
        rows = read_classes(self.options.acronyms, "class", CLASSES)
        return {word: kind for kind, words in rows for word in words.split()}

    def chooser(self) -> Speller:
        return self.chooser_with(self.listed())

    def chooser_with(self, listed: Mapping[str, int]) -> Speller:
        context = self.context
        _ = context.stage(Propose).model  # which names the tags
        tags = context.schema.vocabularies["tag"]
        said, spelled = (tags.find(label, "tag") for label in LABELS)
        return Speller(
            context.stage(Tokenize).characters,
            context.stage(Lookup).dictionary,
            word_table(listed),
            said,
            spelled,
            tags.bits(self.options.literal, "tag"),
        )
