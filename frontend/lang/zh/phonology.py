"""The stages that turn Mandarin dictionary readings into what is said."""

from array import array
from dataclasses import dataclass
from pathlib import Path

from frontend.core.files import read_classes
from frontend.core.stage import Context, KernelStage
from frontend.lang.zh.kernels.sandhi import ROLES, Erhua, Sandhi, Syllables
from frontend.lang.zh.kernels.tone_sites import ToneSites
from frontend.lang.zh.language import initials_and_finals


def _syllables(context: Context) -> Syllables:
    bases = initials_and_finals()
    return Syllables(context.schema.vocabularies["syllable"].find(f"{next(iter(bases))}1", "syllable"), 10 * len(bases))


class MergeErhua(KernelStage):
    reads = ("syllable.reading",)
    writes = ("syllable.reading", "word.size")

    def build(self) -> Erhua:
        ids = self.context.schema.vocabularies["syllable"].ids
        return Erhua(_syllables(self.context), ids["er5"], ids["er2"])


class ChangeTones(KernelStage):
    reads = ("syllable.reading", "word.break", "token.tag")
    writes = ("syllable.surface",)
    sifts = ("word.break",)

    @dataclass(frozen=True)
    class Options:
        roles: Path  # the table of characters that bear on 一 and 不
        literal: tuple[str, ...] = ()  # tags whose 一 keeps its first tone
        verbs: tuple[str, ...] = ()

    def sifter(self) -> ToneSites:
        return ToneSites(_syllables(self.context))

    def build(self) -> Sandhi:
        roles = array("h", [0]) * 0xA000
        for role, characters in read_classes(self.options.roles, "role", ROLES):
            for character in characters:
                roles[ord(character)] |= 1 << role
        vocabularies = self.context.schema.vocabularies
        literal = vocabularies["tag"].bits(self.options.literal, "tag")
        return Sandhi(
            _syllables(self.context), roles, literal, vocabularies["pos"].bits(self.options.verbs, "part of speech")
        )
