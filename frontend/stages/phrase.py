"""Groups words into prosodic words, phrases and intonational phrases."""

from array import array
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frontend.core.errors import FrontendError
from frontend.core.files import read_classes
from frontend.core.stage import Context, Step
from frontend.core.training import Corpus
from frontend.kernels.codes import NAT
from frontend.kernels.junctures import CHARACTER_ROLES, POS_ROLES, Junctures
from frontend.kernels.phraser import Phraser
from frontend.stages.learned import LearnedStage

_BOUNDARY = {"word.cut", "word.high", "word.information"}  # filled only in the clauses that are phrased


def _scores(nats: Sequence[float]) -> "array[int]":
    return array("i", [round(NAT * max(-1e3, min(value, 1e3))) for value in nats])


class Phrase(LearnedStage):
    kind = "phrasing"
    tier = "word"
    reads: tuple[str, ...] = ("word", "syllable", "word.size", "word.floor")
    writes = ("word.break",)
    own = ("word.since", "word.until", "word.end", "word.cut", "word.high", "word.information")
    trainer = "frontend.training.stages.phrase:train"

    @dataclass(frozen=True, kw_only=True)
    class Options(LearnedStage.Options):
        roles: Path | None = None  # the table of parts of speech and characters that bear on breaks
        doubt: float = 0.0  # a cut is doubtful if the boundary model's log odds for it are below this
        text: tuple[Corpus, ...] = ()  # for training: where pairs of words are counted
        # One value for each of the three levels.
        longest: tuple[int, int, int] = (7, 14, 26)  # syllables
        thresholds: tuple[float, float, float] = (0.0, 0.0, 0.0)  # the log odds that a break must beat
        caution: tuple[float, float, float] = (3.0, 8.0, 8.0)  # added to those where a break is unwelcome
        eagerness: tuple[float, float, float] = (0.0, 0.0, 0.0)  # taken off in a clause that no punctuation ends
        length_weights: tuple[float, float, float] = (0.3, 0.3, 0.3)  # how much the usual lengths count

        def __post_init__(self) -> None:
            if min(self.longest) < 1 or not all(0 <= weight <= 50 for weight in self.length_weights):
                raise FrontendError("`longest` must be at least 1, and `length_weights` from 0 to 50")

    def __init__(self, options: Any, context: Context) -> None:
        super().__init__(options, context)
        self.reads += ("position",) * any("position" in stage.writes for stage in context.stages.values())

    def labels(self) -> Sequence[str]:
        return ["0", "1", "2", "3"]

    def junctures(self, pairs: Any) -> Junctures:
        schema = self.context.schema
        parts = schema.vocabularies["pos"]
        pos_roles, character_roles = array("i", [0]) * len(parts), array("h", [0]) * 0x10000
        path = self.options.roles
        for role, members in read_classes(path, "role", (*POS_ROLES, *CHARACTER_ROLES)) if path else ():
            for member in members.split():
                if role < len(POS_ROLES):
                    pos_roles[parts.find(member, "part of speech")] |= 1 << role
                elif len(member) == 1 and ord(member) < len(character_roles):
                    character_roles[ord(member)] |= 1 << role - len(POS_ROLES)
                else:
                    raise FrontendError(f"{path}: {member!r} is not one character below U+10000")
        column = schema.place("word.information")
        return Junctures(pos_roles, character_roles, pairs, column, _scores([self.options.doubt])[0])

    def assemble(self, lengths: Any, pairs: Any) -> Phraser:
        options, span = self.options, len(lengths) // 3
        weighted = array("i", [round(score * options.length_weights[at // span]) for at, score in enumerate(lengths)])
        longest = array("i", [min(limit, 1 << 20) for limit in options.longest])
        odds = map(_scores, (options.thresholds, options.caution, options.eagerness))
        return Phraser(self.junctures(pairs), weighted, longest, *odds)

    def chooser(self) -> Phraser:
        return self.assemble(self.model["lengths"], self.model["pairs"])

    def step(self, wanted: Collection[str]) -> Step:
        """Where only the next stage needs breaks, and few of them, just the clauses that have those are phrased."""
        stages = list(self.context.stages.values())
        reader = next(iter(stages[stages.index(self) + 1 :]), self)
        sifted = "word.break" in reader.sifts and "word.break" not in wanted
        if not sifted or self.templates.reads_around & _BOUNDARY or not self.is_one_kernel:
            return super().step(wanted)
        phraser = self.chooser()
        phraser.sifter = reader.sifter()
        return self.equip(phraser).run
