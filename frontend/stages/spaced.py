"""The first stages of a script that puts spaces between words: sentences, tokens, and spoken words."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from frontend.core.schema import Column
from frontend.core.stage import KernelStage
from frontend.kernels.automaton import open_automaton
from frontend.kernels.codes import CERTAIN
from frontend.kernels.spaced_expander import SpacedExpander
from frontend.kernels.spaced_tokenizer import SpacedTokenizer
from frontend.kernels.splitter import Splitter
from frontend.kernels.word_table import WordTable, word_table
from frontend.stages.expand import Say
from frontend.stages.tokenize import Tokenize


class SpacedTokenize(Tokenize):
    """Tells a full stop from the period of an abbreviation, and rejoins wrapped lines."""

    columns = (Column("char.mark", exported=False),)  # 1 on a hyphen that ends a line
    trainer = "frontend.training.stages.sentences:train"

    def build(self) -> SpacedTokenizer:
        model = self.context.model(self.options.model, "characters")
        return SpacedTokenizer(
            self.characters, open_automaton(model, "abbreviations"), open_automaton(model, "openers")
        )


class Split(KernelStage):
    """Stands in for `segment` where the writer has already parted the words."""

    reads = ("char", "char.proposal")
    writes = ("token", "token.tag", "token.pos", "token.confidence")
    # For features: the kind of its first character, whether it is in capitals, and whether a space comes before it.
    columns = (Column("token.kind", exported=False),)

    @dataclass(frozen=True)
    class Options:
        dictionary: Path | None = None  # a model whose words are kept whole, in camel case or across a line's end
        # The search has costs and no probabilities, so `token.confidence` is how often such tokens are cut right.
        word_confidence: float = 1.0
        other_confidence: float = 1.0  # of numbers and signs

    @cached_property
    def words(self) -> WordTable:
        folder = self.options.dictionary
        return WordTable(self.context.model(folder, "dictionary")["slots"]) if folder else word_table({})

    def build(self) -> Splitter:
        shares = (self.options.word_confidence, self.options.other_confidence)
        return Splitter(self.words, *(round(CERTAIN * min(max(share, 0), 1)) for share in shares))


class SpacedExpand(Say):
    columns = (Column("word.mark", exported=False),)  # 1 where the word is said as the names of its letters

    def build(self) -> SpacedExpander:
        return SpacedExpander(
            self.context.stage(Tokenize).characters, *self.grammars(), self.context.stage(Split).words
        )
