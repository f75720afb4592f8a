"""Re-estimates the dictionary's word and connection costs on text with readings, as a conditional random field.

The corpora give readings and not our tokens, so every path with the right reading counts as right.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from frontend.core.arrays import Array
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.kernels.crf import Field
from frontend.lang.ja.kernels.morphemes import MorphemeBuilder
from frontend.lang.ja.segmentation import LookupMorphemes
from frontend.training.example import Example
from frontend.training.ja import sources
from frontend.training.ja.paths import Edge, accepted_edges
from frontend.training.job import Job, Trained
from frontend.training.learners import quantize
from frontend.training.stages.segment import calibrate

OVERHANG = 1 << codes.SENSE_RANK_SHIFT  # weights past the last slot, as a class's number is added to one
FIRST_SQUARES = (0.3, 3.0)  # where AdaGrad starts for features and for connections: the latter are well known already
SNAPSHOTS = 4  # of the weights in each epoch, to average
SLACK = 4  # nats
WIDE_BEAM = 24.0  # a reading that is far behind must still be there to be learnt
_NO_READING = "ッ" * 9  # for the entry of a word that is to be read by its parts
_COLUMNS = ("first", "end", "pos", "score", "group", "entry", "value", "next")


@dataclass
class Sample:
    """One sentence's lattice, as kernels/crf.py takes it."""

    example: Example
    edges: list[Edge]
    columns: Array  # before, following, class, score, accepted
    slots: Array


class Sampler:
    def __init__(self, job: Job, builder: MorphemeBuilder) -> None:
        self._job, self._builder = job, builder
        lookup = job.pipeline.context.stage(LookupMorphemes)
        self._reading = cache(lambda entry, analysis: lookup.spell(lookup.dictionary.reading(entry, analysis)))
        self._usual = cache(lambda code: lookup.spell(lookup.dictionary.usual(code)))

    def _unknown(self, utt: Utterance, first: int, end: int, group: int) -> str | None:
        kind, letters = utt.char.kind[first], utt.char.column("char")[first:end].tolist()
        if (
            group == codes.GROUP_PROPOSED
            or ord("々") in letters
            or (codes.NUMERAL < kind <= codes.SYMBOL and kind != codes.KANA)
        ):
            return None
        return "".join(map(self._usual, letters)) if kind <= codes.NUMERAL else "".join(map(chr, letters))

    def samples(self, examples: Sequence[Example]) -> Iterator[Sample]:
        for batch in self._job.batches(examples):
            utt = batch.utt
            utt.tracing = True
            starts = utt.column("char.start").tolist()
            for sentence in range(utt.sentence.rows):
                self._builder.build(utt, sentence)
                if sample := self._sample(utt, sentence, starts, batch.examples[utt.sentence.passage[sentence]]):
                    yield sample

    def _plausible(
        self, accepted: list[int], first: list[int], end: list[int], pos: list[int], score: list[int]
    ) -> list[int]:
        """Of the right edges, those that the dictionary's own costs favour.

        Readings say little of where kana are cut or of parts of speech, so without this both would drift.
        """
        steps, width = self._builder.lattice.transitions, self._builder.lattice.rim + 1
        edges = [edge for edge, right in enumerate(accepted) if right]
        ending: dict[int, list[int]] = {end[0]: [0]}
        ahead, behind = {0: 0}, dict.fromkeys(edges, codes.IMPOSSIBLE) | {edges[-1]: 0}
        for edge in edges[1:]:
            ahead[edge] = score[edge] + max(
                [ahead[it] + steps[pos[edge] * width + pos[it]] for it in ending[first[edge]]]
            )
            ending.setdefault(end[edge], []).append(edge)
        for edge in reversed(edges[1:]):
            for it in ending[first[edge]]:
                behind[it] = max(behind[it], behind[edge] + score[edge] + steps[pos[edge] * width + pos[it]])
        least = ahead[edges[-1]] - SLACK * codes.NAT
        return [right and ahead[edge] + behind[edge] >= least for edge, right in enumerate(accepted)]

    def _sample(self, utt: Utterance, sentence: int, starts: list[int], example: Example) -> Sample | None:
        first, end, pos, score, group, entry, value, following = (utt.edge.column(name).tolist() for name in _COLUMNS)
        origin, limit = first[0], first[-1]
        offsets = [*starts[origin:limit], utt.sentence.end[sentence]]
        edges: list[Edge] = [
            (
                offsets[first[at] - origin],
                offsets[end[at] - origin],
                self._reading(entry[at], value[at])
                if group[at] < codes.GROUP_FALLBACK
                else self._unknown(utt, first[at], end[at], group[at]),
            )
            for at in range(1, len(first) - 1)
        ]
        hidden = {(start, stop) for start, stop, _ in example.tags}
        for at, (start, stop, _) in enumerate(edges if hidden else (), 1):
            if (start, stop) in hidden and group[at] < codes.GROUP_FALLBACK:
                edges[at - 1], score[at] = (start, stop, _NO_READING), codes.IMPOSSIBLE
        accepted = accepted_edges(example, edges)
        if accepted is None or all(accepted):
            return None
        accepted = self._plausible([1, *accepted, 1], first, end, pos, score)
        before = utt.column("node.last")[np.array(first) - origin]
        slots = np.full(len(first) * codes.EDGE_FEATURES, codes.UNSET, np.int32)
        slots[: utt.feature.rows] = utt.column("feature.value")
        columns = np.array([before, following, pos, score, accepted], np.int32)
        return Sample(example, edges, columns, slots.reshape(len(first), -1))


def first_transitions(job: Job) -> Array:
    """The dictionary's own, in nats, with the second word's class first."""
    lookup = job.pipeline.context.stage(LookupMorphemes)
    left, right = np.array(lookup.model["sides"]).reshape(-1, 2).T
    costs = sources.connection_costs(job.data / lookup.options.source)
    return np.asarray(-costs[np.ix_(right, left)].T / sources.COST_FACTOR)


def fit(job: Job, samples: Sequence[Sample], transitions: Array) -> dict[str, Array]:
    options = job.stage.options
    size = (1 << options.learner.bits) + OVERHANG
    starts = np.cumsum([0, *(len(sample.slots) for sample in samples)]).astype(np.int32)
    before, following, classes, base, accepted = np.concatenate([sample.columns for sample in samples], 1)
    shifts = np.repeat(starts[:-1], np.diff(starts))
    before, following = (np.where(links >= 0, links + shifts, links) for links in (before, following))
    state = np.zeros((size + transitions.size, 2))
    state[size:, 0] = transitions.ravel()
    state[:size, 1], state[size:, 1] = FIRST_SQUARES
    whole = np.concatenate([sample.slots for sample in samples])
    slots = whole.copy()
    field = Field(
        starts, before, following, classes, base / codes.NAT, slots, accepted, state.ravel(), size, len(transitions)
    )
    importance = np.array([sample.example.weight for sample in samples], float)
    random = np.random.default_rng(options.learner.seed)
    learner, total = options.learner, np.zeros(len(state))
    for epoch in job.progress(range(learner.epochs), "learning", "epoch"):
        if learner.dropout:  # a sentence goes without some of its features, so that the others learn too
            dropped = random.integers(learner.dropout, size=(len(samples), codes.EDGE_FEATURES)) == 0
            slots[:] = np.where(np.repeat(dropped, np.diff(starts), 0), codes.UNSET, whole)
        for part in np.array_split(random.permutation(len(samples)).astype(np.int32), SNAPSHOTS):
            field.descend(part, importance, learner.rate, options.margin)
            total += state[:, 0] * (epoch + 1)
    mean = total / (SNAPSHOTS * sum(range(learner.epochs + 1)))
    return {"weights": quantize(mean[:size]), "transitions": quantize(mean[size:])}


def untrained(job: Job, transitions: Array) -> dict[str, Array]:
    return {
        "weights": np.zeros((1 << job.stage.options.learner.bits) + OVERHANG, np.int16),
        "transitions": quantize(transitions.ravel()),
    }


def train(job: Job) -> Trained:
    transitions = first_transitions(job)
    sampler = Sampler(job, job.stage.assemble(untrained(job, transitions), WIDE_BEAM))
    samples = list(sampler.samples(job.read(job.require("corpora"))))
    arrays = fit(job, samples, transitions)
    arrays["calibration"] = calibrate(
        job, job.stage.assemble(arrays), codes.GROUP_PATTERNS, job.read(job.require("tuning"), "tuning")
    )
    settings = {"lexicon": job.pipeline.context.stage(LookupMorphemes).model.checksum}
    return Trained("segmenter", arrays, settings, {"sentences": len(samples)}, [sources.CREDITS["open_jtalk"]])
