"""Says what decided each token's span, tag, readings and break, and what came second."""

from collections.abc import Iterator
from typing import NamedTuple

from frontend.core.controls import Break
from frontend.core.overrides import Override
from frontend.core.stage import Context
from frontend.core.utterance import Utterance
from frontend.core.views import Row
from frontend.kernels import codes
from frontend.stages.learned import LearnedStage
from frontend.stages.segment import Segment, Segmenting

OVERRIDE, USER = "override", "user lexicon"
_BASES = {
    codes.BASIS_CHARACTER: "character",
    codes.BASIS_OVERLAP: "character",
    codes.BASIS_PHRASE: "lexicon phrase",
    codes.BASIS_WORD: "lexicon word",
    codes.BASIS_SURNAME: "surname table",
    codes.BASIS_SEPARATED: "separable verb",
}


class Reason(NamedTuple):
    """`margin` is the natural log of the odds of a model's choice against the runner-up."""

    token: Row
    what: str
    value: str
    cause: str
    runner_up: str = ""
    margin: float | None = None


def _breaks(override: Override) -> bool:
    return override.break_ is not None or (isinstance(override.control, Break) and override.control.level is not None)


class Explainer:
    """For an utterance that was analysed with `tracing` on."""

    def __init__(self, context: Context, utt: Utterance) -> None:
        self._context, self._utt = context, utt
        stages = list(context.stages.values())
        self._segmented = any(isinstance(stage, Segmenting) for stage in stages)
        # For each column and row that a model chose for: its labels from the best, and its margin.
        self._decisions: dict[tuple[str, int], tuple[list[str], float]] = {}
        columns = (utt.decision.column(name) for name in ("state", "row", "best", "next", "score"))
        for number, row, best, second, margin in zip(*columns, strict=True):
            stage = stages[number]
            if isinstance(stage, LearnedStage) and stage.tier != "char" and stage.writes:
                labels = [stage.name_label(utt, row, label) for label in (best, second)]
                self._decisions[stage.writes[0], row] = labels, margin / codes.NAT

    def _reason(self, token: Row, what: str, value: object, key: tuple[str, int], cause: str) -> Reason:
        """`cause` holds where no model was asked."""
        if key not in self._decisions or cause == OVERRIDE:
            return Reason(token, what, str(value), cause)
        (best, second), margin = self._decisions[key]
        if best != str(value):
            return Reason(
                token, what, str(value), "phrase lengths" if key[0] == "word.break" else "rule", best, -margin
            )
        return Reason(token, what, best, "model", second, margin)

    def _overrides(self, row: Row) -> list[Override]:
        overrides = (placed.override for placed in self._utt.overrides)
        return [each for each in overrides if each.start < row.end and row.start < each.end]

    def reasons(self) -> Iterator[Reason]:
        for token in self._utt.tokens:
            if token.tag == "PUNCT":
                yield Reason(token, "tag", token.tag, "character")
                continue
            overrides = self._overrides(token)
            source = OVERRIDE if any(each.whole for each in overrides) else self._source(token)
            guesser = source if self._segmented or source in (OVERRIDE, USER) else "model"
            confidence = "" if token.confidence is None else f"{token.confidence:.2f}"
            yield Reason(token, "span", confidence, source)
            yield self._reason(token, "tag", token.tag, ("token.tag", token.index), source)
            yield self._reason(token, "pos", token.pos, ("token.pos", token.index), guesser)
            if token.spoken != token.text:
                yield Reason(token, "spoken", token.spoken, source)
            for word in token.words:
                yield from self._readings(token, word)
                ends = word == token.words[-1] and any(_breaks(each) and each.end <= token.end for each in overrides)
                cause = OVERRIDE if ends else "rule" if word.floor < 3 else "punctuation or layout"
                what = "break" if len(token.words) == 1 else f"break {word.text}"
                yield self._reason(token, what, word.break_, ("word.break", word.index), cause)

    def _source(self, token: Row) -> str:
        if token.custom is not None:
            return USER
        if token.group >= codes.GROUP_PATTERNS:
            names = self._context.stage(Segment).model.settings["patterns"]
            return f"pattern: {names[(token.group - codes.GROUP_PATTERNS) // codes.PATTERN_LENGTHS]}"
        if token.group == codes.GROUP_FALLBACK and not self._segmented:
            return "spacing"
        special = {
            codes.GROUP_FALLBACK: "unknown",
            codes.GROUP_PROPOSED: "grammar",
            codes.GROUP_REMEMBERED: "earlier name",
        }
        return special.get(token.group, "lexicon word")

    def _whole_reading(self, token: Row, word: Row) -> Iterator[Reason]:
        reading, surface = (" ".join(each[key] or "" for each in word.syllables) for key in ("reading", "surface"))
        voted = "token.vote", token.index
        key = voted if voted in self._decisions else ("word.reading", word.index)
        if word.syllables[0].basis == codes.BASIS_OVERRIDE:
            giver = "ruby" if getattr(token.origin, "reading", None) is not None and token.custom is None else None
            yield Reason(token, f"reading {word.text}", reading, giver or self._giver(token))
        elif word.saying is not None:
            yield Reason(token, f"reading {word.text}", reading, f"{word.lang} pipeline")
        elif getattr(word, "mark", None) == 1:
            yield Reason(token, f"reading {word.text}", reading, "spelling")
        elif key in self._decisions:
            (best, second), margin = self._decisions[key]
            if key == voted and best != reading.replace(" ", ""):
                yield Reason(token, f"reading {word.text}", reading, "lexicon word", best, -margin)
            else:
                yield Reason(token, f"reading {word.text}", reading, f"model: {best}", second, margin)
        else:
            cause = "letter-to-sound" if getattr(word, "guessed", None) == 1 else "lexicon word"
            yield Reason(token, f"reading {word.text}", reading, cause)
        if surface.strip() and surface != reading:
            yield Reason(token, f"surface {word.text}", surface, "rule")

    def _readings(self, token: Row, word: Row) -> Iterator[Reason]:
        if word.syllables and (word.reading is not None or not self._context.languages[0].syllabic_characters):
            yield from self._whole_reading(token, word)
            return
        if word.syllables and word.lang != self._context.languages[0].name:
            cause = "spelling" if token.reading is None else self._giver(token)
            yield Reason(token, f"reading {word.text}", " ".join(each.reading for each in word.syllables), cause)
            return
        for syllable in word.syllables:
            letter = syllable.letter
            shown = token.text if token.reading is not None else chr(letter.code)
            if letter.choices:
                yield self._reason(token, "choice", shown, ("letter", letter.index), "default")
            cause = (
                self._giver(syllable) if syllable.basis == codes.BASIS_OVERRIDE else _BASES.get(syllable.basis, "rule")
            )
            yield self._reason(token, f"reading {shown}", syllable.reading, ("syllable.reading", syllable.index), cause)
            if syllable.surface is not None and syllable.surface != syllable.reading:
                yield Reason(token, f"surface {shown}", syllable.surface or "(merged)", "sandhi")

    def _giver(self, row: Row) -> str:
        return OVERRIDE if any(each.reading or each.surface for each in self._overrides(row)) else USER
