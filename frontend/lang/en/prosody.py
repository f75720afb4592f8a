"""The stage that turns English prominence and breaks into pitch accents and phrase tones."""

from array import array
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frontend.core.files import read_classes
from frontend.core.schema import Column
from frontend.core.stage import Context, KernelStage
from frontend.lang.en.kernels.accenter import NAMES, ROLES, Accenter
from frontend.lang.en.tagging import language_number


class Accent(KernelStage):
    reads = ("syllable.surface", "word.break", "word.prominence", "word.pos")
    # On a phrase's last word, `rise` is 1 if it ends as a yes/no question does.
    columns = (Column("syllable.accent", symbols="accent"), Column("word.rise"))

    @dataclass(frozen=True)
    class Options:
        roles: Path  # the parts of speech that tell one kind of question from another

    def __init__(self, options: Any, context: Context) -> None:
        super().__init__(options, context)
        context.schema.vocabularies["accent"].extend(NAMES)

    def load(self) -> None:
        """The kernel is built on first use, as most formats need no pitch."""

    def build(self) -> Accenter:
        schema = self.context.schema
        parts = schema.vocabularies["pos"]
        roles = array("i", [0]) * len(parts)
        for role, members in read_classes(self.options.roles, "role", ROLES):
            for member in members.split():
                roles[parts.find(member, "part of speech")] = 1 + role
        places = schema.places("syllable.accent", "word.prominence", "word.emphasis", "word.rise")
        return Accenter(schema.syllables.tones(), roles, language_number(self.context), places)
