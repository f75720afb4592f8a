"""The base of kernels that put questions to a classifier: one label for a row, from that row's candidates."""

from frontend.kernels import codes, hardware
from frontend.kernels.features import Classifier
from frontend.kernels.tables import Kernel, Tables

LABEL_BITS = 6
LAST_LABEL = 63


class Chooser(Kernel):
    """`ask` lists the questions, and `answer` takes the scores of each. Training runs `ask` alone."""

    def use(self, classifier: Classifier, stage: int) -> None:
        self.classifier = classifier
        self.stage = stage

    def apply(self, utt: Tables) -> None:
        utt.query.resize(0)
        self.ask(utt)
        first = 0
        while first < utt.query.rows:
            count = min(codes.BLOCK, utt.query.rows - first)
            self.classifier.score(utt, first, count)
            for i in range(count):
                if utt.tracing:
                    self.trace(utt, first + i, i * self.classifier.width)
                self.answer(utt, first + i, i * self.classifier.width)
            first += count
        self.finish(utt)

    def list_questions(self, utt: Tables) -> None:
        utt.query.resize(0)
        self.ask(utt)

    def ask(self, utt: Tables) -> None:
        raise NotImplementedError

    def answer(self, utt: Tables, query: int, scores: int) -> None:
        raise NotImplementedError

    def finish(self, utt: Tables) -> None:
        pass

    def pose(self, utt: Tables, row: int, candidates: int) -> None:
        query = utt.query.add()
        utt.query.row[query] = row
        utt.query.low[query] = candidates & codes.HASH_MASK
        utt.query.high[query] = candidates >> codes.MASK_BITS

    def pick(self, utt: Tables, query: int, scores: int, barred: int) -> int:
        """The best candidate other than `barred`, or UNSET."""
        candidates = utt.query.high[query]
        candidates = (candidates << codes.MASK_BITS) | utt.query.low[query]
        # A score and its label make one number, so that no branch waits on a comparison. The lowest label wins a tie.
        top = codes.IMPOSSIBLE
        top = (top << LABEL_BITS) + LAST_LABEL
        while candidates:
            label = hardware.lowest_bit(candidates)
            candidates &= candidates - 1
            if label != barred:
                score = utt.score.value[scores + label]
                top = max(top, (score << LABEL_BITS) + LAST_LABEL - 1 - label)
        return LAST_LABEL - 1 - (top & LAST_LABEL)

    def trace(self, utt: Tables, query: int, scores: int) -> None:
        best = self.pick(utt, query, scores, codes.UNSET)
        second = self.pick(utt, query, scores, best)
        if second >= 0:
            decision = utt.decision.add()
            utt.decision.state[decision] = self.stage
            utt.decision.row[decision] = utt.query.row[query]
            utt.decision.best[decision] = best
            utt.decision.next[decision] = second
            utt.decision.score[decision] = utt.score.value[scores + best] - utt.score.value[scores + second]
