"""Re-estimates word counts on raw text: segment it with the counts, count again, and repeat until they settle."""

from array import array
from collections.abc import Mapping, Sequence

import numpy as np

from frontend.core.arrays import Array
from frontend.kernels import codes
from frontend.kernels.automaton import Automaton, Matcher, open_automaton
from frontend.kernels.edges import EdgeBuilder, Scoring
from frontend.kernels.lattice import Lattice
from frontend.kernels.lexicon import Lexicon
from frontend.kernels.patterns import Patterns
from frontend.kernels.segmenter import Segmenter
from frontend.stages.tokenize import Tokenize
from frontend.training.batch import analyse, group
from frontend.training.example import Example
from frontend.training.job import Job

SETTLED = 0.001  # the share of the counts that may still move
MOST_ROUNDS = 10


def unigram_segmenter(automaton: Automaton, counts: Array) -> Segmenter:
    """The segmenter with one part of speech, and no words but those with a count."""
    records = np.zeros((len(counts) + 1, codes.RECORD), np.int32)
    records[1:, codes.RECORD_ANALYSES] = np.cumsum(counts > 0)
    costs = np.round(-codes.NAT * np.log(counts[counts > 0] / counts.sum())).astype(np.int32)
    lexicon = Lexicon(automaton, records.ravel(), costs << codes.POS_BITS, array("i", [0]))
    patterns = Patterns(lexicon, array("i", [0]), array("i", [0]), array("h", [0]), 1)
    scoring = Scoring(0.0, 1.0, 0.0, (1e6, 1e6, 1e6), 0.0)
    zeros = array("i", [0]) * codes.GROUP_PATTERNS
    return Segmenter(
        EdgeBuilder(Lattice(array("h", [0] * 4), 1), lexicon, patterns, scoring, zeros, zeros, codes.UNSET),
        array("i", [0]),
    )


def reestimate(
    job: Job, arrays: Mapping[str, Array], prior: Array, examples: Sequence[Example], weight: float
) -> tuple[Array, int]:
    """Each entry's count in the text, and the rounds that it took. The counts join `prior` at `weight`."""
    automaton = open_automaton(arrays, "words")
    matcher, found, rounds, moved = Matcher(automaton), np.zeros(len(prior)), 0, 1.0
    while moved > SETTLED and rounds < MOST_ROUNDS:
        segmenter = unigram_segmenter(automaton, prior + weight * found)
        counts = np.zeros(len(prior))
        groups = job.progress(group(examples), "re-estimating", "batch")
        for batch in analyse(job.pipeline, [job.pipeline.context.stage(Tokenize)], ["char"], groups):
            matcher.run(batch.utt)
            segmenter.run(batch.utt)
            entries = batch.utt.column("token.entry")
            counts += np.bincount(entries[entries >= 0], minlength=len(prior)) * (prior > 0)
        found, rounds, moved = counts, rounds + 1, np.abs(counts - found).sum() / max(counts.sum(), 1)
    return found, rounds
