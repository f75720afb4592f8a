"""Labels non-standard words in raw text with context rules, which are meant to be right rather than complete."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from frontend.core.files import read_table
from frontend.training.example import Span

ABSTAIN = "?"
LOOK_BACK = 10
MOST_OF_A_RULE = 300  # in one corpus: later sentences are kept only for the sake of another rule


class Rule(NamedTuple):
    tag: str
    before: re.Pattern[str]
    span: re.Pattern[str]
    after: re.Pattern[str]


def read_rules(path: Path) -> list[Rule]:
    """Three regular expressions a row. `<name>` stands for a class of words in the cues.tsv beside the file."""
    classes = {(place, name): words.split() for place, name, words in read_table(path.with_name("cues.tsv"), 3)}

    def expand(pattern: str, place: str) -> str:
        return re.sub(r"<(\w+)>", lambda name: f"(?:{'|'.join(map(re.escape, classes[place, name[1]]))})", pattern)

    try:
        return [
            Rule(tag, *map(re.compile, (f"(?:{expand(before, 'before')})$", span, expand(after, "after"))))
            for tag, before, span, after in read_table(path, 4)
        ]
    except (KeyError, re.error) as error:
        raise ValueError(f"a rule has a bad pattern or an unknown class: {error}") from None


class Labeller:
    """Applies the rules to the matches of `spans` in one corpus. The first rule that fits decides."""

    def __init__(self, rules: list[Rule], spans: re.Pattern[str]) -> None:
        self.spans = spans
        self.used: Counter[int] = Counter()
        self.rules_for = cache(lambda span: [pair for pair in enumerate(rules) if pair[1].span.fullmatch(span)])

    def __call__(self, text: str) -> list[Span] | None:
        """The labelled spans, or None if the sentence has nothing new.

        A number that no rule labels is new, as a teacher may label it.
        """
        spans, wanted = [], False
        for match in self.spans.finditer(text):
            start, end = match.span()
            for number, rule in self.rules_for(match[0]):
                if rule.after.match(text, end) and rule.before.search(text, max(start - LOOK_BACK, 0), start):
                    if rule.tag != ABSTAIN:
                        spans.append((start, end, rule.tag))
                        self.used[number] += 1
                        wanted = wanted or self.used[number] <= MOST_OF_A_RULE
                    break
            else:
                wanted = wanted or match[0][0].isdigit()
        return spans if wanted else None
