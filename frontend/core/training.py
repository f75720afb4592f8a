"""The options that say how a stage is trained. They live here so that a config is checked whole when it loads."""

from dataclasses import dataclass, field
from typing import Any, Literal

from frontend.core.errors import FrontendError
from frontend.core.options import DataPath


@dataclass(frozen=True)
class Corpus:
    path: DataPath  # a file or a folder
    format: str  # one of those in docs/training.md
    part: tuple[float, float] = (0.0, 1.0)  # the stretch of its sentences to use
    weight: float = 1.0
    credit: str = ""  # its source and licence, for the model's card
    punctuation: bool = True  # false takes it out of the text
    exclude: tuple[DataPath, ...] = ()  # corpora in the same format, such as test sets, whose texts are left out

    def __post_init__(self) -> None:
        if not 0 <= self.part[0] < self.part[1] <= 1:
            raise FrontendError("`part` must be two rising fractions from 0 to 1")


@dataclass(frozen=True)
class Learner:
    kind: Literal["linear", "decision-list", "cart", "boosted"] = "linear"
    seed: int = 0
    bits: int = 18  # linear, decision-list: the table has 2**bits weights
    epochs: int = 4  # linear
    rate: float = 0.2  # linear, boosted
    dropout: int = 0  # linear: leave out one feature in this many
    runs: int = 1  # linear: average this many, which take the examples in different orders
    depth: int = 16  # cart, boosted
    leaf: int = 5  # cart, boosted: the fewest examples in a leaf
    trees: int = 60  # boosted

    def __post_init__(self) -> None:
        if not 8 <= self.bits <= 26 or min(self.epochs, self.runs, self.depth, self.leaf, self.trees) < 1:
            raise FrontendError(
                "`bits` must be from 8 to 26, and `epochs`, `runs`, `depth`, `leaf` and `trees` at least 1"
            )


@dataclass(frozen=True)
class Evaluation:
    metric: str  # one of those in docs/training.md, or `module:function`
    corpus: Corpus
    gold_tokens: bool = False  # hold the segmenter to the corpus's tokens, so as to score a later stage alone
    pku: Corpus | None = None  # words: map names and numbers to PKU's conventions, as this corpus shows them
    gold: tuple[Literal["tokens", "pos", "readings", "breaks"], ...] = ()  # labels to give the pipeline as input
    parallel: Corpus | None = None  # agreement: the same sentences in another script
    options: dict[str, Any] = field(default_factory=dict)  # for a metric that has settings of its own
