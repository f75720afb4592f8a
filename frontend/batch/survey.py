"""Gathers the summary from each batch of texts, as it is converted."""

from collections.abc import Iterator, Sequence

from frontend.batch.summary import DOUBTS, Doubt, Summary, least_confident
from frontend.core.utterance import Utterance
from frontend.kernels.codes import CERTAIN, UNSET
from frontend.kernels.surveyor import Surveyor

AROUND = 20  # characters on each side of a doubtful token
LONGEST_SHOWN = 60  # and of the token


class Survey:
    """`results` has the records before the batch at hand, and so tells which of `lines` its texts are.

    Tokens that are surer than `bar` are of no interest.
    """

    def __init__(self, file: str, lines: Sequence[int], results: list[str], bar: float) -> None:
        self.summary = Summary()
        self._bar = round(bar * CERTAIN) + 1
        self._file, self._lines, self._results = file, lines, results
        self._unknown: list[str] = []
        self._unreadable: list[str] = []

    def __call__(self, utt: Utterance) -> None:
        summary, names = self.summary, utt.word.names
        bar = min(self._bar, round(summary.bar * CERTAIN))
        Surveyor(bar, names.index("guessed") if "guessed" in names else UNSET).run(utt)
        unknown, _, unreadable = utt.decode("output", 0, utt.output.rows).rpartition("\n")
        self._unknown.append(unknown)
        self._unreadable.append(unreadable)
        if utt.query.rows:
            summary.doubts = least_confident([*summary.doubts, *self._doubts(utt)])

    def finish(self) -> Summary:
        """Counts the words and characters at once, as between batches the counters would not stay in the cache."""
        summary, unreadable = self.summary, "".join(self._unreadable)
        unknown = list(filter(None, "\n".join(self._unknown).split("\n")))
        summary.unknown.update(unknown)
        summary.unreadable.update(unreadable)
        summary.unknown_count, summary.unreadable_count = len(unknown), len(unreadable)
        return summary

    def _doubts(self, utt: Utterance) -> Iterator[Doubt]:
        """One for each record, from the least confident, until there are enough different ones."""
        confidences = utt.token.column("confidence")
        lines, texts = set(), set()
        for token in sorted(utt.query.column("row"), key=confidences.__getitem__):
            sentence = utt.token.sentence[token]
            passage, confidence = utt.sentence.passage[sentence], confidences[token] / CERTAIN
            line, origin = self._lines[len(self._results) + passage], utt.passage.origin[passage]
            if line not in lines:
                lines.add(line)
                start = origin + utt.token.start[token]
                end = min(origin + utt.token.end[token], start + LONGEST_SHOWN)
                low = max(origin + utt.sentence.start[sentence], start - AROUND)
                around = utt.decode("source", low, min(origin + utt.sentence.end[sentence], end + AROUND))
                yield Doubt(confidence, self._file, line, around[start - low : end - low], around)
                texts.add(around)
                if len(texts) == DOUBTS:
                    return
