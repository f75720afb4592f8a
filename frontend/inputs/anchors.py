"""Finds a place again by the text around it, after that text has moved or been edited a little."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

REACH = 32  # the characters that are kept on each side
WINDOW = 2 * REACH  # and that are compared with them, as an edit may have added some
NEIGHBOURS = 2  # the nearest letters decide most readings, so they may not change
SHARE = 0.75  # of the letters that must still be there,
FEWEST = 6  # and how many that must be
SLACK = 8  # the letters that an edit may have put in
EDGE = "\n"  # stands for the end of a sentence or of a line
_STOP = re.compile(r"[。！？!?\r\n]|\.\s")
_IGNORED = re.compile(r"[^\w\n]|_")
_EDGES = re.compile("\n+")
_NEWLINE = re.compile("[\r\n]")


class Sides(NamedTuple):
    """The letters and sentence ends on each side of a span, the nearest first. Spaces and other signs do not count."""

    left: str
    right: str

    @staticmethod
    def of(before: str, after: str) -> "Sides":
        left, right = (_EDGES.sub(EDGE, _IGNORED.sub("", _STOP.sub(EDGE, side))) for side in (before, after))
        return Sides(left[::-1], right)

    def fit(self, found: "Sides", exact: bool) -> bool:
        if found.left.startswith(self.left) and found.right.startswith(self.right):
            return True
        is_near = found.left.startswith(self.left[:NEIGHBOURS]) and found.right.startswith(self.right[:NEIGHBOURS])
        if exact or not is_near:
            return False
        pairs = zip(self, found, strict=True)
        matchers = (SequenceMatcher(None, ours, theirs[: len(ours) + SLACK]) for ours, theirs in pairs)
        kept = sum(block.size for matcher in matchers for block in matcher.get_matching_blocks())
        return kept >= max(FEWEST, SHARE * (len(self.left) + len(self.right)))


def around(text: str, start: int, end: int, reach: int) -> tuple[str, str]:
    """What comes before and after a span on its line, with EDGE where that starts or ends within reach."""
    before = _NEWLINE.split(text[max(0, start - reach) : start])[-1]
    after = _NEWLINE.split(text[end : end + reach])[0]
    return EDGE * (len(before) < reach) + before, after + EDGE * (len(after) < reach)


def within_sentence(before: str, after: str) -> tuple[str, str]:
    starts, stop = [match.start() for match in _STOP.finditer(before)], _STOP.search(after)
    return before[starts[-1] if starts else 0 :], after[: stop.end() if stop else None]
