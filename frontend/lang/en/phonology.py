"""The stages that give English words their readings, and function words their weak forms."""

import re
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import cast

from frontend.core.errors import FrontendError, unknown
from frontend.core.files import read_table
from frontend.core.schema import Column, Schema
from frontend.core.stage import KernelStage
from frontend.core.training import Corpus
from frontend.core.vocabulary import Vocabulary
from frontend.kernels.codes import HASH_MASK, MASK_BITS, UNSET
from frontend.kernels.transliterator import open_transliterator
from frontend.kernels.word_table import word_table
from frontend.lang.en.kernels.morphology import KINDS, Morphology
from frontend.lang.en.kernels.reader import Reader
from frontend.lang.en.kernels.syllabifier import Syllabifier
from frontend.lang.en.kernels.weakener import Weakener
from frontend.lang.en.language import English
from frontend.lang.en.letters import plain_letters
from frontend.lang.en.sounds import clusters, is_vowel, sounds, with_s
from frontend.lang.en.tagging import Lookup, first_part, language_number, part_bits

NOTHING = "-"
VOICELESS, SIBILANT, STOP = 1, 2, 4
# The first rule that fits spells a plural, unless the dictionary has what others give.
PLURALS = (("(?<=[^aeiou])y$", "ies"), ("(?:(?<=[sxz])|(?<=[cs]h))$", "es"), ("$", "s"), ("(?<=o)$", "es"))


def syllabifier(schema: Schema) -> Syllabifier:
    ids = {phone: number for number, phone in enumerate(sounds()) if not is_vowel(phone)}
    onsets, codas = schema.syllables.onsets, schema.syllables.codas
    before, after = (array("h", [0]) * (len(each) * len(ids)) for each in (onsets, codas))
    finals = array("h", [UNSET]) * len(codas)
    for onset in (*clusters("onset"), *clusters("word onset")):
        first, _, rest = onset.partition(" ")
        before[onsets.ids[rest] * len(ids) + ids[first]] = onsets.ids[onset]
    for coda in clusters("coda"):
        rest, _, last = coda.rpartition(" ")
        after[codas.ids[rest] * len(ids) + ids[last]] = codas.ids[coda]
        finals[codas.ids[coda]] = ids[last]
    inner = onsets.ids[clusters("word onset")[0]]
    return Syllabifier(before, after, finals, len(ids), inner, schema.syllables.ids[next(iter(ids))])


@lru_cache(4096)
def _plural_endings(last: str) -> list[str]:
    """What a word's last two letters may become."""
    return [re.sub(end, ending, last) for end, ending in PLURALS if re.search(end, last)]


def _class(phone: str) -> int:
    """What an ending needs to know of the phone before it."""
    kind = sounds()[phone].kind
    return VOICELESS * ("voiceless" in kind) | SIBILANT * ("sibilant" in kind) | STOP * (phone in ("T", "D"))


class Pronounce(KernelStage):
    reads = ("word", "letter", "word.mark", "word.pos", "token.lower")
    writes = ("word.reading",)
    columns = (Column("word.guessed", exported=False),)  # 1 where letter-to-sound gave the reading
    trainer = "frontend.training.en.letter_to_sound:train"

    @dataclass(frozen=True)
    class Options:
        model: Path  # letter-to-sound
        affixes: Path
        width: int = 12  # the search keeps this many paths,
        beam: float = 7.0  # and none that is more than this many nats behind the best
        order: int = 6  # for training: of the n-grams,
        threshold: float = 0.0  # what one must gain, in nats, to be kept,
        held_out: tuple[Corpus, ...] = ()  # and words to leave out, so that they can test the model

    def load(self) -> None:
        super().load()
        self.context.schema.providers[f"plurals {English.name}"] = self

    def plurals(self, word: str) -> list[str]:
        """Lucas is no plural of Luca, since the dictionary does not say it as one."""
        if len(word) < 3 - word.isupper() or not word[-1].isalpha():
            return []
        forms = [word[:-2] + ending for ending in _plural_endings(word[-2:])]
        known = list(filter(cast(Reader, self.kernel).phones, forms))
        if word.isupper() or not known:
            return forms[:1]
        stem = self._phones(word)
        last = with_s(stem[-1:])[-1].split()[-1] if stem else ""
        return [form for form in known if (phones := self._phones(form))[:2] == stem[:2] and phones[-1] == last]

    def _phones(self, word: str) -> list[str]:
        numbers = cast(Reader, self.kernel).phones(word)
        names = list(sounds()) if numbers else []
        return [names[number] for number in numbers]

    def morphology(self) -> Morphology:
        phones, strings, affixes = Vocabulary(sounds()), array("i", [UNSET]), array("i")

        def place(string: Sequence[int]) -> int:
            strings.extend([*string, UNSET] if string else [])
            return len(strings) - len(string) - 1 if string else 0

        for kind, spelling, restored, shortest, *said in read_table(self.options.affixes, 7):
            if kind not in KINDS:
                raise FrontendError(f"{self.options.affixes}: {unknown('kind', kind, KINDS)}")
            affixes.extend([KINDS.index(kind), len(spelling)])
            affixes.extend(place([*map(ord, letters)]) for letters in (spelling, restored.strip(NOTHING)))
            affixes.append(int(shortest))
            usual, voiceless, parted = (
                place([phones.find(phone, "phone") for phone in (each.strip(NOTHING) or said[0]).split()])
                for each in said
            )
            like = SIBILANT if spelling.endswith("s") else STOP
            affixes.extend(parted if it & like else voiceless if it & VOICELESS else usual for it in range(6))
        dictionary = self.context.stage(Lookup).dictionary
        classes = array("i", map(_class, sounds()))
        return Morphology(dictionary, syllabifier(self.context.schema), affixes, strings, classes)

    def build(self) -> Reader:
        context, options = self.context, self.options
        model = context.model(options.model, "letter-to-sound")
        model.expect("phones", " ".join(sounds()), "phones")
        letters = plain_letters() | {"'": "'"}
        plain = array("i", [0]) * (ord(max(letters)) + 1)
        for letter, stands_for in letters.items():
            plain[ord(letter)] = int.from_bytes(stands_for.encode(), "little")
        return Reader(
            self.morphology(),
            open_transliterator(model, options.width, options.beam),
            plain,
            language_number(context),
            first_part(context) + English.parts_of_speech.index("DT"),
            part_bits(("NN", "NNS", "NNP", "JJ", "VBN")),
            context.schema.place("word.guessed"),
        )


class Weaken(KernelStage):
    reads = ("syllable.reading", "word.pos", "word.mark")
    writes = ("syllable.reading", "syllable.surface")

    @dataclass(frozen=True)
    class Options:
        forms: Path
        weak: bool = True  # if false, the surface is the reading

    def build(self) -> Weakener:
        context, schema = self.context, self.context.schema
        rows = [row for row in read_table(self.options.forms, 6) if self.options.weak or row[3] == "yes"]
        forms = array("i")
        for _, weak, linked, lexical, *conditions in rows:
            forms.extend(schema.syllables.find(each, "syllable") for each in (weak, linked.strip(NOTHING) or weak))
            forms.append(lexical == "yes")
            for parts in conditions:
                bits = -1 if parts == NOTHING else part_bits(parts.split())
                forms.extend([bits & HASH_MASK, bits >> MASK_BITS & HASH_MASK])
        words = word_table({row[0]: number for number, row in enumerate(rows)})
        emphasis = schema.place("word.emphasis")
        return Weakener(words, forms, syllabifier(schema), language_number(context), first_part(context), emphasis)
