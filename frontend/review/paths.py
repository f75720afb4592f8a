"""The doubts of a lattice: other cuts, and in Japanese other readings, which are edges of it too."""

from collections.abc import Iterator
from typing import Any

from frontend.core.clauses import Competitor
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.lang.ja.segmentation import LookupMorphemes, SegmentMorphemes
from frontend.review.choices import setting
from frontend.review.doubt import Doubt, Option, chance
from frontend.stages.competitors import contests, searches
from frontend.stages.confidence import WIDEST_MARGIN
from frontend.stages.segment import Segmenting

MOST_CUTS = 4
SPREAD = 2.5  # in nats: how far behind the closest competitor another is still worth offering
LONGEST_STRETCH = 40


def cut_doubts(stage: Segmenting[Any], utt: Utterance, bar: float) -> Iterator[Doubt]:
    """A stretch is a doubtful token, widened to hold its closest competitors. The least confident chooses first."""
    confidences = enumerate(utt.token.column("confidence"))
    doubtful = sorted((cell / codes.CERTAIN, row) for row, cell in confidences if 0 <= cell < bar * codes.CERTAIN)
    if not doubtful:
        return
    covering: dict[int, list[Competitor]] = {}
    for contest in contests(utt, stage.segmenter, stage.builder.lattice, WIDEST_MARGIN):
        for competitor in contest.competitors.values():
            for at in range(competitor.start, competitor.end):
                covering.setdefault(at, []).append(competitor)
    text, taken = utt.text, set[int]()
    for confidence, row in doubtful:
        rivals = [
            rival
            for rival in dict.fromkeys(covering.get(utt.token.start[row], ()))
            if taken.isdisjoint(range(rival.start, rival.end)) and rival.end - rival.start <= LONGEST_STRETCH
        ]
        if rivals := [rival for rival in rivals[:MOST_CUTS] if rival.margin <= rivals[0].margin + SPREAD]:
            start, end = min(rival.start for rival in rivals), max(rival.end for rival in rivals)
            taken.update(range(start, end))
            ours = [(each.start, each.end) for each in utt.tokens[row].sentence.tokens if start <= each.start < end]
            cuts = [ours, *(_with(ours, rival) for rival in rivals)]
            options = tuple(Option(tuple(text[low:high] for low, high in cut)) for cut in cuts)
            yield Doubt("tokens", start, end, confidence, options, "")


def _with(ours: list[tuple[int, int]], rival: Competitor) -> list[tuple[int, int]]:
    return sorted([*(span for span in ours if not rival.start <= span[0] < rival.end), *rival.tokens])


def morpheme_doubts(stage: SegmentMorphemes, utt: Utterance, bar: float) -> Iterator[Doubt]:
    lookup = stage.context.stage(LookupMorphemes)
    # For each span of `char` rows: its readings, and how far the best path through each is behind ours.
    deficits: dict[tuple[int, int], dict[str, float]] = {}
    for _, search in searches(utt, stage.segmenter, stage.builder.lattice, WIDEST_MARGIN):
        for edge, deficit in sorted(search.deficits.items(), key=lambda item: item[1]):
            if 0 < edge < utt.edge.rows - 1 and utt.edge.group[edge] < codes.GROUP_FALLBACK:
                reading = lookup.spell(lookup.dictionary.reading(utt.edge.entry[edge], utt.edge.value[edge]))
                deficits.setdefault((search.first[edge], search.end[edge]), {}).setdefault(reading, deficit / codes.NAT)
    for token in utt.tokens:
        readings = deficits.get((token.origin.index, token.origin.index + token.length), {})
        if len(readings) > 1 and token.reading is None:
            ours = "".join(syllable.reading for syllable in token.syllables)
            confidence = chance(*(deficit for reading, deficit in readings.items() if reading != ours))
            if readings.get(ours) == 0 and confidence < bar:  # or else a later stage has read it
                options = tuple(map(Option, dict.fromkeys([ours, *readings])))
                yield Doubt("reading", token.start, token.end, confidence, options, setting(token))
