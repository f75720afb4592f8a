"""Compiles user lexicons for one pipeline, and weaves their steps into a plan."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from string import capwords
from typing import cast
from weakref import WeakKeyDictionary

from frontend.api.assembly import Plan
from frontend.api.lookups import confine
from frontend.core.errors import FrontendError
from frontend.core.overrides import parse_reading, store
from frontend.core.stage import Context, Plurals, Step
from frontend.core.utterance import Utterance
from frontend.inputs.entries import Entry
from frontend.inputs.lexicon import Lexicon
from frontend.kernels.automaton import Automaton
from frontend.kernels.codes import UNSET
from frontend.kernels.custom import Claimer, Entries, Offerer, Teller
from frontend.kernels.lexicon import Lexicon as Words
from frontend.kernels.pronouncer import Readings
from frontend.stages.lookup import Lookup
from frontend.stages.pronounce import Pronounce
from frontend.stages.tokenize import Tokenize

ACCENT = "token.accent"


def _capitalised(word: str) -> list[str]:
    """The word at the start of a sentence, in a title and shouted. A short one in capitals is another word: IT."""
    if word.isupper():
        return []
    titled = [capwords(word)] if word.islower() and not word.isalpha() else []
    return [word[0].upper() + word[1:], *titled, *[word.upper()] * (len(word) > 3)]


class _Compiler:
    """Checks a lexicon's entries, and lays them out for the kernels."""

    def __init__(self, context: Context, lexicon: Lexicon) -> None:
        self._context, self._vocabularies = context, context.schema.vocabularies
        self._parts: dict[tuple[str, bool], int] = {}
        self.says: dict[int, str] = {}  # an empty one stands for the token's own text
        self.accents: dict[int, int] = {}
        entries = [*lexicon.entries, *self._plurals(lexicon.entries)]
        self.values = array("i", [UNSET, UNSET, 0, 0]) * len(entries)
        self.syllables = array("i", [UNSET])
        cased = "latin" in context.languages[0].scripts
        forms = [(at, form) for at, entry in enumerate(entries * cased) for form in _capitalised(entry.word)]
        size = sum([len(entry.word) for entry in entries]) + sum(len(form) for _, form in forms)
        self.entries = Entries(context.stage(Tokenize).characters, size)
        for number, form in forms:  # first, so that an entry which is written so replaces them
            self.entries.add(form, number)
        for number, entry in enumerate(entries):
            try:
                self._add(number, entry)
            except FrontendError as error:
                raise FrontendError(f"{lexicon.place(entry)}: {error}") from None
        self.entries.describe(self.values, self.syllables)

    def _plurals(self, entries: Sequence[Entry]) -> Iterator[Entry]:
        """An entry for the plural of each word with a reading or a text to say, unless it has its own."""
        language = self._context.languages[0]
        stage = cast(Plurals | None, self._context.schema.providers.get(f"plurals {language.name}"))
        if stage is None:
            return
        listed = {form for entry in entries for form in (entry.word, *_capitalised(entry.word))}
        for entry in entries:
            syllables = language.parse_reading(entry.reading) if entry.reading and not entry.say else []
            reading = " ".join(language.possessive(syllables)) if syllables else ""
            say = next(iter(stage.plurals(entry.say)), "") if entry.say[-1:].isascii() else ""
            for word in stage.plurals(entry.word) if reading or say else ():
                if word not in listed:
                    yield entry._replace(word=word, reading=reading, pos="", say=say)

    def _add(self, number: int, entry: Entry) -> None:
        word, reading, pos, say, force, _, loose, accent = entry
        hanzi, at = self.entries.add(word, number), 4 * number
        if pos:
            if (pos, loose) not in self._parts:
                self._parts[pos, loose] = self._part_of_speech(pos, loose)
            self.values[at] = self._parts[pos, loose]
        if reading and not say and max(reading) >= "\u3400" and any("\u3400" <= sign <= "\u9fff" for sign in reading):
            reading, say = "", reading
        if reading:
            self.values[at + 1] = len(self.syllables)
            self.syllables.extend(self._reading(word, reading, 0 if say else hanzi))
        if say or not (hanzi or reading):
            self.values[at + 2], self.says[number] = 1, say
        if accent is None and reading:
            accent = self._context.languages[0].marked_accent(reading)
        if accent is not None:
            self._check_accent(accent, reading)
            self.accents[number] = accent
        if force:
            self.values[at + 3] = 1

    def _check_accent(self, accent: int, reading: str) -> None:
        if ACCENT not in self._context.schema.columns:
            raise FrontendError("this pipeline has no pitch accent, so an entry cannot have an accent type")
        if reading and accent > (morae := len(self._context.languages[0].parse_reading(reading))):
            raise FrontendError(f"{reading} has {morae} morae, so its accent type cannot be {accent}")

    def _part_of_speech(self, pos: str, loose: bool) -> int:
        """A tag of another set counts as the longest of ours that it starts with: jieba's nrfg is nr."""
        parts = self._vocabularies["pos"]
        ids = {name.lower(): number for name, number in parts.ids.items()}
        if pos.lower() in ids or not loose:
            return ids[pos.lower()] if pos.lower() in ids else parts.find(pos, "part of speech")
        starts = [pos.lower()[:length] for length in (2, 1)] if len(pos) <= 4 and pos != "eng" else []
        return next((ids[start] for start in starts if start in ids), UNSET)

    def _reading(self, word: str, reading: str, hanzi: int) -> list[int]:
        """Its language, its syllables and UNSET. `hanzi` is the number of syllables that it should have, if known."""
        languages, vocabulary = self._context.languages, self._context.schema.syllables
        for language in languages[1:] if not hanzi else ():
            if not language.syllabic_characters and (foreign := language.parse_reading(reading)):
                return [self._vocabularies["lang"].ids[language.name], *map(vocabulary.add, foreign), UNSET]
        owner = next((at for at, language in enumerate(languages) if hanzi and "han" in language.scripts), 0)
        try:
            syllables = parse_reading(reading, languages[owner], vocabulary)
        except FrontendError as error:
            is_words = reading.replace(" ", "").isalpha() and not reading.isupper()
            raise FrontendError(f"{error}" + "; words to say instead go in `say`" * is_words) from None
        if hanzi > 1 and len(syllables) != hanzi:
            languages[owner].check_length(word, list(map(vocabulary.name, syllables)), hanzi)
        return [owner, *syllables, UNSET]


class Layers:
    """`say` normalises a replacement text."""

    def __init__(self, context: Context, say: Callable[[str], str]) -> None:
        self._context, self._say = context, say
        self._compiled: WeakKeyDictionary[Lexicon, _Compiler] = WeakKeyDictionary()

    def compile(self, lexicon: Lexicon) -> _Compiler:
        if lexicon not in self._compiled:
            self._compiled[lexicon] = _Compiler(self._context, lexicon)
        return self._compiled[lexicon]

    @cached_property
    def _dictionary(self) -> tuple[Words, Readings]:
        """What the pipeline knows of words and characters that a user's entry may match. It may have neither."""
        stages, nothing = self._context.stages.values(), array("i", [0, 0, 0])
        no_words = Words(Automaton(array("h", [0]), nothing, 0), nothing, nothing, nothing)
        return (
            next((stage.lexicon for stage in stages if isinstance(stage, Lookup)), no_words),
            next((stage.readings for stage in stages if isinstance(stage, Pronounce)), Readings(nothing, array("h"))),
        )

    def weave(self, plan: Plan, lexicons: Sequence[Lexicon], fingerprint: str) -> Plan:
        """The plan with these lexicons in it. Overrides are copied in after them, and so win."""
        shared = self._dictionary
        person = self._context.part_of_speech("person")
        offers: list[Step] = []
        after: dict[str, list[Step]] = {"token": [], "syllable": []}
        base, bases = 0, []
        for lexicon in lexicons:
            compiled = self.compile(lexicon)
            entries = compiled.entries
            offers.append(Offerer(entries, base, *shared).run)
            after["token"].append(partial(self._claim, Claimer(entries, base, *shared), compiled, base))
            after["syllable"].append(Teller(entries, base, *shared, person).run)
            bases.append(base)
            base += entries.count
        names = [lexicon.names for lexicon in lexicons]
        if any(names):
            offers.append(partial(confine, names, bases))
        woven = Plan([], [], fingerprint, tuple(name for each in names for name in each))
        for step, tiers in zip(plan.steps, plan.makes, strict=True):
            steps = [*offers, step] if "token" in tiers else [step]
            for tier in tiers:
                steps += after.get(tier, ())
            woven.steps.extend(steps)
            woven.makes.extend([()] * (len(steps) - 1) + [tiers])
        return woven

    def _claim(self, claimer: Claimer, compiled: _Compiler, base: int, utt: Utterance) -> None:
        claimer.run(utt)
        if compiled.accents:
            accents = utt.token.column("accent")
            for token, entry in enumerate(utt.token.column("custom")):
                accents[token] = compiled.accents.get(entry - base, accents[token])
        if utt.query.rows:
            tokens, passages = utt.token, utt.sentence.passage
            custom, saying = tokens.column("custom"), tokens.column("saying")
            places: dict[str, int] = {}
            for token in utt.query.column("row"):
                text = compiled.says[custom[token] - base]
                if not text:
                    origin = utt.passage.origin[passages[tokens.sentence[token]]]
                    text = utt.decode("source", origin + tokens.start[token], origin + tokens.end[token])
                if text not in places:
                    places[text] = store(utt, map(ord, self._say(text)))
                saying[token] = places[text]
