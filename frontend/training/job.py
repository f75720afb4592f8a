"""What a trainer is given, and what it hands back."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from frontend.api.pipeline import Pipeline
from frontend.core.arrays import Array
from frontend.core.errors import FrontendError
from frontend.core.training import Corpus
from frontend.training import corpora
from frontend.training.batch import Batch, analyse, group
from frontend.training.example import Example

T = TypeVar("T")


@dataclass
class Trained:
    kind: str
    arrays: dict[str, Array]
    settings: dict[str, Any] = field(default_factory=dict)  # what the stage reads back
    notes: dict[str, Any] = field(default_factory=dict)  # for people
    credits: list[str] = field(default_factory=list)  # of sources other than the corpora


@dataclass
class Job:
    pipeline: Pipeline  # not loaded: earlier stages open their models as they are first run
    name: str
    data: Path
    quiet: bool = False
    limit: int | None = None  # the most sentences to take from a corpus
    opened: corpora.Opened | None = None  # shared by the jobs of an experiment
    used: list[Corpus] = field(default_factory=list)

    @property
    def stage(self) -> Any:
        return self.pipeline.stages[self.name]

    def read(self, sources: Sequence[Corpus], option: str = "corpora") -> list[Example]:
        self.used += sources
        examples = corpora.read(self.progress(sources, "reading", "corpus"), self.data, self.limit, self.opened)
        if not examples:
            raise self.pipeline.config.error(("stages", self.name, option), "there is nothing to train on")
        return examples

    def require(self, option: str) -> Any:
        if not getattr(self.stage.options, option):
            raise self.pipeline.config.error(("stages", self.name), f"training needs the option {option!r}")
        return getattr(self.stage.options, option)

    def lacking(self, what: str) -> FrontendError:
        return FrontendError(f"the corpora of the stage {self.name!r} have no {what}")

    def progress(self, items: Iterable[T], doing: str, unit: str) -> Iterable[T]:
        return tqdm(items, f"{self.name}: {doing}", unit=f" {unit}", leave=False, disable=self.quiet or None)

    def batches(
        self, examples: Sequence[Example], gold_tokens: bool = False, gold: Collection[str] = ()
    ) -> Iterator[Batch]:
        """The examples, run through the stages that this one needs."""
        earlier = list(self.pipeline.stages.values())[: list(self.pipeline.stages).index(self.name)]
        groups = self.progress(group(examples), "analysing", "batch")
        return analyse(self.pipeline, earlier, self.stage.reads, groups, gold_tokens, gold)
