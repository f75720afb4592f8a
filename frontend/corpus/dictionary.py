"""Asks a pipeline's built-in lexicon about strings."""

from frontend.api.pipeline import Pipeline
from frontend.core.errors import FrontendError
from frontend.corpus.folding import Folding
from frontend.kernels import codes
from frontend.stages.lookup import Lookup


class Dictionary:
    """Its methods take folded text."""

    def __init__(self, pipeline: Pipeline) -> None:
        context = pipeline.context
        if context.languages[0].name != "zh":
            raise FrontendError(f"this tool is for Mandarin, and the config is for {context.languages[0].name}")
        model = context.stage(Lookup).model
        self._symbols, self.cells = model["words.symbols"], model["words.cells"]
        self._root, self._records, self._analyses = model["words.root"][0], model["records"], model["analyses"]
        self._parts_of_speech = context.languages[0].parts_of_speech
        self.fold = Folding(context).fold

    def place(self, word: str) -> int | None:
        """Where `cells` has the word's entry. A phrase that is listed only for its reading has none."""
        base, cell = self._root, 0
        for code in map(ord, word):
            symbol = self._symbols[code] if code < len(self._symbols) else 0
            cell = 3 * (base + symbol)
            if not symbol or self.cells[cell] != symbol:
                return None
            base = self.cells[cell + 1]
        record = (self.cells[cell + 2] >> codes.GRADE_BITS) * codes.RECORD
        return (
            cell + 2 if word and record >= 0 and self._records[record] < self._records[record + codes.RECORD] else None
        )

    def __contains__(self, word: str) -> bool:
        return self.place(word) is not None

    def _field(self, word: str, field: int) -> int | None:
        place = self.place(word)
        return (
            None
            if place is None
            else int(self._records[(self.cells[place] >> codes.GRADE_BITS) * codes.RECORD + field])
        )

    def frequency(self, word: str) -> int:
        """log2 of its count in the training text."""
        return (self._field(word, codes.RECORD_INFO) or 0) >> codes.INFO_FREQUENCY_SHIFT & 15

    def is_title(self, word: str) -> bool:
        return bool((self._field(word, codes.RECORD_INFO) or 0) & codes.INFO_TITLE)

    def describe(self, word: str) -> tuple[str, int, int] | tuple[()]:
        """Its usual part of speech, how far the dictionaries attest it, and a band of frequency; or nothing."""
        place, first = self.place(word), self._field(word, codes.RECORD_ANALYSES)
        if place is None or first is None:
            return ()
        grade = self.cells[place] & (1 << codes.GRADE_BITS) - 1
        return self._parts_of_speech[self._analyses[first] & codes.POS_MASK], grade, (self.frequency(word) + 2) // 3

    def parts(self, word: str, longest: int) -> list[str]:
        """A compound as the words that it is made of. What is still too long is cut in twos."""
        cuts = self._field(word, codes.RECORD_PARTS) or 0
        ends = [end for end in range(1, min(len(word), codes.FEET_SHIFT)) if cuts >> (end - 1) & 1]
        pieces = [word[start:end] for start, end in zip([0, *ends], [*ends, len(word)], strict=True)]
        steps = [2 if len(piece) > longest else longest for piece in pieces]
        return [
            piece[at : at + step]
            for piece, step in zip(pieces, steps, strict=True)
            for at in range(0, len(piece), step)
        ]
