"""Reads pairs of a full name and its abbreviation, learns from them, and scores the model."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
from scipy import optimize, sparse

from frontend.core.arrays import Array
from frontend.core.stage import Stage
from frontend.core.training import Corpus
from frontend.core.utterance import Utterance
from frontend.corpus.abbreviator import SLOTS, Abbreviator, Choice, Name, masks, read_names
from frontend.corpus.full_names import align
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.metrics.score import Score, Trial, percent
from frontend.training.records import Line, Parsed, numbered_lines
from frontend.training.zh import packages

SCALE = 1000  # weights are stored as whole thousandths
_GLOSS = re.compile(r"abbr\. (for|of|to) (?:[^\s|\[/]+\|)?([\u3400-\u9fff]+)")


class Abbreviate(Stage):
    """Holds the model's options, so that `train` and experiments can make it. It leaves utterances as they are."""

    trainer = "frontend.training.corpus.abbreviations:train"

    @dataclass(frozen=True)
    class Options:
        model: Path
        corpora: tuple[Corpus, ...] = ()
        cedict: bool = False  # whether CC-CEDICT's abbreviations are learnt from too
        penalty: float = 1.0  # on the squares of the weights

    def __call__(self, utt: Utterance) -> None:
        pass


def _pair(name: str, abbreviation: str) -> Example:
    return Example(name, spoken=[(0, len(name), abbreviation)])


def pairs(path: Path, data: Path) -> Iterable[Example]:
    """`北大: 北京大学`, or `n: ...` for a name that has none. Spaces and /tags in the name are ignored."""

    def parse(line: Line) -> Example:
        short, _, words = line.text.replace("：", ":").partition(":")
        name = re.sub(r"/[A-Za-z]+|\s", "", words)
        if not name or not short.strip():
            raise line.error("expected an abbreviation, a colon and the full name")
        return _pair(name, name if short.strip() == "n" else short.strip())

    return Parsed(numbered_lines(path), parse)


def _cedict() -> Iterator[Example]:
    for sense in packages.cedict():
        for way, other in _GLOSS.findall(sense.gloss):
            name, short = (sense.simplified, other) if way == "to" else (other, sense.simplified)
            if 1 < len(short) < len(name):
                yield _pair(name, short)


def _gold(name: Name, short: str) -> Choice | None:
    places = align(short, name.text)
    if places is None:
        return None
    bits = (int(at in places) for at in range(len(name.text)))
    kept = [(masks(part.text), tuple(next(bits) for _ in part.text)) for part in name.parts]
    return tuple(ways.index(mask) for ways, mask in kept) if all(mask in ways for ways, mask in kept) else None


def _fit(groups: Iterable[tuple[Sequence[Sequence[int]], int]], penalty: float) -> Array:
    """A log-linear model, from groups of rivals (each a list of slots) and the number of the right one."""
    slots, lengths, starts, right = [], list[int](), [], []
    for rivals, gold in groups:
        starts.append(len(lengths))
        right.append(len(lengths) + gold)
        lengths += map(len, rivals)
        slots.append(np.fromiter(chain.from_iterable(rivals), np.int32))
    columns = np.concatenate(slots)
    matrix = sparse.csr_matrix((np.ones(len(columns)), columns, np.cumsum([0, *lengths])), (len(lengths), SLOTS))
    used = np.flatnonzero(np.bincount(columns))
    matrix, sizes = matrix[:, used], np.diff(starts, append=len(lengths))

    def loss(weights: Array) -> tuple[float, Array]:
        scores = matrix @ weights
        logs = scores - np.repeat(np.logaddexp.reduceat(scores, starts), sizes)
        errors = np.exp(logs)
        errors[right] -= 1
        return penalty * weights @ weights / 2 - logs[right].sum(), matrix.T @ errors + penalty * weights

    weights = np.zeros(SLOTS)
    weights[used] = optimize.minimize(loss, weights[used], jac=True, method="L-BFGS-B", options={"maxiter": 60}).x
    return weights


def train(job: Job) -> Trained:
    options = job.stage.options
    examples = job.read(options.corpora) if options.corpora or not options.cedict else []
    examples += list(_cedict())[: job.limit] if options.cedict else []
    distinct = list(dict.fromkeys((example.text, example.spoken[0][2]) for example in examples))
    names = read_names(job.pipeline, [name for name, _ in distinct])
    # An abbreviation that reorders or replaces characters (沪 for 上海) cannot be learnt.
    known = [(name, gold) for name, (_, short) in zip(names, distinct, strict=True) if (gold := _gold(name, short))]
    shortened = [(name, gold) for name, gold in known if name.spell(gold) != name.text]
    if not shortened:
        raise job.pipeline.config.error(("stages", job.name, "corpora"), "there is no abbreviation to learn from")
    # The first model is held back more, so that it proposes much the same for these names as for new ones.
    parts = _fit(
        (each for name, gold in shortened for each in zip(name.options, gold, strict=True)), 5 * options.penalty
    )

    def rivals(name: Name, gold: Choice) -> tuple[list[list[int]], int]:
        others = (choice for choice in name.propose(parts) if name.spell(choice) != name.spell(gold))
        return [name.features(choice) for choice in (gold, *others)], 0

    whole = _fit((rivals(*each) for each in job.progress(known, "proposing", "name")), options.penalty)
    arrays = {name: np.round(SCALE * each).astype(np.int16) for name, each in (("parts", parts), ("whole", whole))}
    credits = [packages.CREDITS["cedict"]] * options.cedict
    return Trained("abbreviator", arrays, {"scale": SCALE}, {"pairs": len(known)}, credits)


def top_choices(trial: Trial) -> Score:
    """The first two figures are over the names that have an abbreviation. In the last, having none is an answer too."""
    model = Abbreviator(trial.pipeline, trial.pipeline.context.stage(Abbreviate).options.model)
    counts, errors = [], []
    for example, ranked in zip(trial.examples, model([example.text for example in trial.examples]), strict=True):
        gold, shorter = example.spoken[0][2], [each.abbreviation for each in ranked if each.abbreviation != each.name]
        counts.append(
            (gold in shorter[:1], gold in shorter[:3], gold != example.text, ranked[0].abbreviation == gold, 1)
        )
        if gold not in (example.text, *shorter[:1]):
            errors.append((f"{''.join(shorter[:1])}, not {gold}", example.text))

    def summarize(sums: Array) -> dict[str, float]:
        first, three, abbreviated, right, names = sums
        figures = percent(first, abbreviated), percent(three, abbreviated), percent(right, names)
        return dict(zip(("top 1", "top 3", "top 1 of all names"), figures, strict=True))

    return Score(np.array(counts, int), summarize, errors)
