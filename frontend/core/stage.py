"""The base of all stages, and what the stages of one pipeline share."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar

from frontend.core.errors import FrontendError
from frontend.core.language import Language
from frontend.core.model import Model
from frontend.core.schema import Column, Schema
from frontend.core.utterance import Utterance
from frontend.kernels.tables import Kernel

S = TypeVar("S", bound="Stage")
Step = Callable[[Utterance], object]


class UsualReadings(Protocol):
    """The provider `usual zh`, and so on for each language, of formats that mark the other readings."""

    def usual_reading(self, text: str) -> list[str] | None:
        """The commonest syllables of a character or word, if it may have others."""


class Plurals(Protocol):
    """The provider `plurals en`, and so on for each language whose users' entries cover their plurals."""

    def plurals(self, word: str) -> list[str]:
        """The spellings of a word's plural that sound like its possessive."""


class RoleReadings(Protocol):
    """The provider `roles en`, and so on, for SSML's `role`."""

    def reading_as(self, text: str, role: str) -> list[str] | None:
        """The syllables of a word that has several readings, if this part of speech or label decides among them."""


class Digested(Protocol):
    @property
    def digest(self) -> str: ...


class Context:
    """The first of `languages` is the main one."""

    def __init__(self, schema: Schema, languages: list[Language]) -> None:
        self.schema = schema
        self.languages = languages
        self.stages: dict[str, Stage] = {}
        self.models: dict[Path, Model] = {}
        self.parts: list[Digested] = []  # what else results depend on, that is loaded only when a text needs it

    def stage(self, kind: type[S]) -> S:
        """The pipeline's stage of this class, for those who use its model."""
        for stage in self.stages.values():
            if isinstance(stage, kind):
                return stage
        raise FrontendError(f"the pipeline needs a {kind.__name__.lower()} stage")

    def model(self, folder: Path, kind: str) -> Model:
        if folder not in self.models:
            self.models[folder] = Model(folder, kind)
        return self.models[folder]

    def part_of_speech(self, role: str) -> int:
        return self.schema.vocabularies["pos"].ids[self.languages[0].roles[role]]

    def kind_parts(self) -> list[int]:
        return [self.schema.vocabularies["pos"].ids[part] for part in self.languages[0].kind_parts()]


class Stage:
    """Subclasses say what they read and write, and do their work in `__call__`. See docs/stages.md."""

    # Columns such as "word.pos". A tier's name stands for its rows, with the columns that they are made with.
    reads: tuple[str, ...] = ()
    writes: tuple[str, ...] = ()
    sifts: ClassVar[tuple[str, ...]] = ()  # those of its reads that matter only at the rows that `sifter` marks
    columns: ClassVar[tuple[Column, ...]] = ()  # new columns; they count as written
    spans_sentences: ClassVar[bool] = False  # if so, one call's text is not taken in pieces for its JSON
    trainer: ClassVar[str | None] = None  # `module:function`, for `tts-frontend train`

    @dataclass(frozen=True)
    class Options:
        pass

    def __init__(self, options: Any, context: Context) -> None:
        self.options = options
        self.context = context

    def load(self) -> None:
        """Opens models. Kept apart from `__init__`, so that a stage can be trained before its model exists."""

    def __call__(self, utt: Utterance) -> None:
        raise NotImplementedError

    def sifter(self) -> Kernel:
        """Sets `state` to 1 on the rows where the stage needs what it `sifts`, and to 0 where it does not."""
        raise NotImplementedError

    def step(self, wanted: Collection[str]) -> Step:
        """The call that does the stage's work when only these columns are wanted."""
        return self


class KernelStage(Stage):
    """A stage that is one compiled loop."""

    def build(self) -> Kernel:
        raise NotImplementedError

    @cached_property
    def kernel(self) -> Kernel:
        return self.build()

    def load(self) -> None:
        _ = self.kernel

    def __call__(self, utt: Utterance) -> None:
        self.kernel.run(utt)

    @property
    def is_one_kernel(self) -> bool:
        """Not so for a subclass with its own `__call__`, which a shortcut must not bypass."""
        return type(self).__call__ is KernelStage.__call__

    def step(self, wanted: Collection[str]) -> Step:
        return self.kernel.run if self.is_one_kernel else self
