"""Keeps a quoted sentence with the words that report it: 「はい。」と言った, 本当？って聞いた."""

from frontend.kernels import codes
from frontend.kernels.tables import Tables
from frontend.kernels.tokenizer import Tokenizer

LONGEST_QUOTED = 150  # a longer sentence is cut wherever it can be


class KanaTokenizer(Tokenizer):
    def ends_by_script(self, utt: Tables, length: int, armed: bool, at: int, folded: int, kind: int, gap: int) -> bool:
        if armed and gap == codes.GAP_NONE and length < LONGEST_QUOTED:
            quoted = utt.char.kind[utt.char.rows - 1] == codes.QUOTE_CLOSE
            particle = folded == ord("と") or folded == ord("を") or folded == ord("の") or folded == ord("が")
            if folded == ord("っ") or (quoted and particle):
                return False
        return Tokenizer.ends_by_script(self, utt, length, armed, at, folded, kind, gap)
