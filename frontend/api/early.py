"""Finds a phrase break at which the start of a sentence may leave before the rest has come."""

from collections.abc import Iterator
from itertools import pairwise

from frontend.core.utterance import Utterance
from frontend.kernels import codes

STRIDE = 4  # the text so far is read at every so many characters, wherever its chunks were cut
LOOKAHEAD = 4  # tokens that must follow a break. The last of them may be unfinished


def phrase_starts(utt: Utterance) -> Iterator[int]:
    """Only plain words may stand beside the break, as a number, a sign or an abbreviation is read by its neighbours."""
    tokens = list(utt.tokens)
    for before, after in pairwise(tokens[: max(len(tokens) - LOOKAHEAD + 1, 0)]):
        is_plain = all(token.words and token.text.isalpha() and token.text == token.spoken for token in (before, after))
        if is_plain and (before.words[-1].break_ or 0) >= codes.PHRASE_BREAK:
            yield after.start


def sounds(*utterances: Utterance) -> list[str | None]:
    return [syllable.surface for utt in utterances for syllable in utt.syllables]
