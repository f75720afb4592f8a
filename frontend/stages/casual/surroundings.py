"""The factors that the casual stage's trees may ask about a segment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frontend.core.utterance import Utterance
from frontend.stages.casual.segments import NOTHING

GIVEN = ("strength", "speed", "region")  # those that a config may set for the whole text
FACTORS = (
    *("segment", "class", "previous", "following", "previous_class", "following_class", "onset", "said"),
    *("syllable", "tone", "character", "word", "pos", "place", "break", *GIVEN),
)
EDGE = "*"  # a pause, or a syllable that has no segments
MARGIN = 0.15  # a strength or a relative duration within this of 1 is ordinary


class Spelt(NamedTuple):
    row: int
    surface: str
    segments: str
    factors: list[dict[str, str]]  # for each segment

    def after(self, said: Sequence[str]) -> dict[str, str]:
        """The factors of the next segment, once those before it have been said like this."""
        return {**self.factors[len(said)], "said": said[-1][-1:] or NOTHING if said else EDGE}


def _grade(value: float, low: str, high: str) -> str:
    return low if value < 1 - MARGIN else high if value > 1 + MARGIN else "normal"


def speed_of(relative_duration: float) -> str:
    return _grade(relative_duration, "fast", "slow")


def strength_of(strength: float) -> str:
    return _grade(strength, "weak", "strong")


def _prosody(utt: Utterance) -> list[dict[str, str]]:
    """The factors that each syllable has from its word and its place."""
    characters, letters = utt.letter.column("char"), utt.syllable.column("letter")
    found = []
    for word in utt.words:
        first, syllables = utt.word.letter[word.index], word.syllables
        shared = {"word": "".join(chr(max(code, 0)) for code in characters[first : first + word.length])}
        shared["pos"] = word.token.pos or ""
        for place, syllable in enumerate(syllables, 1):
            own = {"character": chr(max(characters[letters[syllable.index]], 0)), "place": f"{place}/{len(syllables)}"}
            own["break"] = str(word.break_ or 0) if place == len(syllables) else "none"
            if (strength := getattr(syllable, "strength", None)) is not None:
                own["strength"] = strength_of(strength)
            found.append(shared | own)
    return found


def surroundings(
    utt: Utterance, column: str, spellings: Mapping[str, str], classes: Mapping[str, str], given: Mapping[str, str]
) -> list[Spelt]:
    """The syllables in this column that have a spelling. No factor looks past a pause."""
    name, prosody = utt.schema.syllables.name, _prosody(utt)
    surfaces = [name(max(cell, 0)) for cell in utt.syllable.column(column)]
    spelt = [spellings.get(surface, "") for surface in surfaces]
    sentences = utt.syllable.column("sentence").tolist()
    joined = [
        sentences[row + 1 : row + 2] == [sentences[row]] and own["break"] not in ("3", "4")
        for row, own in enumerate(prosody)
    ]
    found = []
    for row, (surface, segments) in enumerate(zip(surfaces, spelt, strict=True)):
        if segments:
            before = spelt[row - 1][-1:] if row and joined[row - 1] else ""
            after = spelt[row + 1][:1] if joined[row] else ""
            line = f"{before or EDGE}{segments}{after or EDGE}"
            shared = {**prosody[row], "syllable": surface[:-1], "tone": surface[-1], **given}
            factors = [
                {
                    "segment": segment,
                    "class": classes[segment],
                    "previous": line[at],
                    "following": line[at + 2],
                    "previous_class": classes.get(line[at], EDGE),
                    "following_class": classes.get(line[at + 2], EDGE),
                    "onset": "no" if at else "yes",
                    **shared,
                }
                for at, segment in enumerate(segments)
            ]
            found.append(Spelt(row, surface, segments, factors))
    return found
