"""Offers the segmenter every span that a non-standard-word grammar accepts."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from frontend.core.model import Model
from frontend.core.stage import KernelStage
from frontend.kernels.proposer import Proposer


class Propose(KernelStage):
    reads = ("char",)
    writes = ("char.proposal",)
    trainer = "frontend.training.stages.grammars:train"

    @dataclass(frozen=True)
    class Options:
        model: Path
        grammars: str = ""  # for training: the module that builds them,
        tables: Path | None = None  # and the folder of their TSV files

    @cached_property
    def model(self) -> Model:
        model = self.context.model(self.options.model, "grammars")
        tags = self.context.schema.vocabularies["tag"]
        for tag in model.settings["tags"]:
            tags.add(tag)
        model.expect("tags", tags.symbols, "tags")
        return model

    def build(self) -> Proposer:
        symbols, rows, blocks, values, root = (
            self.model[f"spans.{part}"] for part in ("symbols", "rows", "blocks", "values", "root")
        )
        return Proposer(symbols, rows, blocks, values, root[0], self.model["costs"])
