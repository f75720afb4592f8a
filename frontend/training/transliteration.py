"""Learns a pair n-gram model from words and their outputs, and lays it out for kernels/transliterator.py."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from frontend.core.arrays import Array
from frontend.core.utterance import Utterance
from frontend.kernels import codes
from frontend.kernels.transliterator import ARRAYS, Transliterator
from frontend.training.alignment import Entry, Pair, align

COST_BITS = 16  # as the kernel reads an arc
COST_STEP = 8  # costs are rounded to this many 64ths of a nat, so that the file compresses
BOOST = 1.15  # larger discounts than the usual estimates read unseen words better
EDGE: Pair = ("", ())


@dataclass
class _Order:
    """The n-grams of one length. `contexts` and `suffixes` number them without their last and their first pair."""

    contexts: Array
    suffixes: Array
    pairs: Array
    counts: Array
    opening: Array  # whether it starts at a word's edge, so that nothing can come before it


def _count(words: Sequence[Sequence[int]], longest: int) -> list[_Order]:
    text = np.array([pair for word in words for pair in (0, *word, 0)])
    depths = np.concatenate([np.arange(len(word) + 2) for word in words])
    size = text.max() + 1
    nothing = np.zeros(size, np.int64)
    orders = [_Order(nothing, nothing, np.arange(size), np.bincount(text[depths > 0]), nothing > 0)]
    ending = text.astype(np.int64)  # the number of the n-gram that ends at each place
    for extra in range(1, longest):
        places = np.flatnonzero(depths >= extra)
        keys = ending[places - 1] * size + text[places]
        found, firsts, numbers, counts = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
        at = places[firsts]
        orders.append(_Order(found // size, ending[at], found % size, counts, depths[at] == extra))
        ending[places] = numbers
    return orders


def _smooth(orders: Sequence[_Order]) -> list[Array]:
    """Each n-gram's probability, by interpolated Kneser-Ney with three discounts."""
    found: list[Array] = []
    for order, longer in zip(orders, [*orders[1:], None], strict=True):
        counts = order.counts
        if longer:
            counts = np.where(order.opening, counts, np.bincount(longer.suffixes, minlength=len(counts)))
        seen = np.bincount(np.minimum(counts, 5), minlength=6)[1:5] + 1.0
        ranks = np.arange(1, 4)
        discounts = ranks - (ranks + 1) * seen[0] / (seen[0] + 2 * seen[1]) * seen[1:] / seen[:3]
        taken = np.append(0, np.clip(discounts * BOOST, 0.1, ranks - 0.02))[np.minimum(counts, 3)]
        totals, spare = (np.bincount(order.contexts, values)[order.contexts] for values in (counts, taken))
        found.append((counts - taken + spare * (found[-1][order.suffixes] if found else 1 / len(counts))) / totals)
    return found


def _prune(orders: Sequence[_Order], chances: Sequence[Array], threshold: float) -> list[Array]:
    """Keeps the n-grams that gain the training words `threshold` nats, with those that they are made of."""
    kept = [np.ones(len(orders[0].pairs), bool)]
    for order, own, shorter in zip(orders[1:], chances[1:], chances, strict=False):
        kept.append(order.counts * np.log(own / shorter[order.suffixes]) >= threshold)
    for length in reversed(range(1, len(orders))):
        kept[length - 1][orders[length].contexts[kept[length]]] = True
        kept[length - 1][orders[length].suffixes[kept[length]]] = True
    return kept


def _costs(chances: Array) -> Array:
    return np.asarray(np.round(np.maximum(-np.log(chances), 0) * codes.NAT / COST_STEP) * COST_STEP, np.int64)


def _lay_out(orders: Sequence[_Order], chances: Sequence[Array], kept: Sequence[Array]) -> tuple[Array, Array]:
    """An n-gram is a state if longer ones go on from it. Any other leads to the state of its longest such suffix."""
    states, arcs = [np.array([[0, codes.UNSET, 0]])], []
    targets, state_count, arc_count = np.zeros(1, np.int64), 1, 0
    for length, (order, keep) in enumerate(zip(orders, kept, strict=True)):
        targets = targets[order.suffixes]
        arc_count += keep.sum()
        if length + 1 < len(orders):
            longer, stays = orders[length + 1], kept[length + 1]
            contexts, firsts = np.unique(longer.contexts[stays], return_index=True)
            own, shorter = (
                np.maximum(1 - np.bincount(longer.contexts[stays], values[stays])[contexts], 1e-9)
                for values in (chances[length + 1], chances[length][longer.suffixes])
            )
            states.append(np.column_stack([arc_count + firsts, targets[contexts], _costs(own / shorter)]))
            targets[contexts] = state_count + np.arange(len(contexts))
            state_count += len(contexts)
        arcs.append(np.column_stack([order.pairs << COST_BITS | _costs(chances[length]), targets])[keep])
    return np.concatenate([*states, [[arc_count, codes.UNSET, 0]]]), np.concatenate(arcs)


def compile_pairs(
    aligned: Sequence[Sequence[Pair]], order: int = 7, threshold: float = 0.0, peaks: Collection[int] = ()
) -> dict[str, Array]:
    """Words with a pair that no other word has are left out, as they are mostly slips or abbreviations."""
    uses = Counter(pair for word in aligned for pair in word)
    aligned = [word for word in aligned if all(uses[pair] > 1 for pair in word)] or aligned
    pairs = sorted({EDGE, *(pair for word in aligned for pair in word)})
    ids = {pair: number for number, pair in enumerate(pairs)}
    orders = _count([[ids[pair] for pair in reversed(word)] for word in aligned], order)
    chances = _smooth(orders)
    states, arcs = _lay_out(orders, chances, _prune(orders, chances, threshold))
    alphabet, firsts = np.unique([ord(letter or "\0") for letter, _ in pairs], return_index=True)
    letters = np.zeros(alphabet[-1] + 1, np.int16)
    letters[alphabet] = range(len(alphabet))
    starts = np.cumsum([0, *(len(output) for _, output in pairs)])
    peak_counts = [sum(symbol in peaks for symbol in output) for _, output in [*pairs, EDGE]]
    outputs = np.array([symbol for _, output in pairs for symbol in output], np.int16)
    tables = (np.append(firsts, len(pairs)), np.column_stack([starts, peak_counts]), states, arcs)
    ranges, table, states, arcs = (each.astype(np.int32).ravel() for each in tables)
    arrays: tuple[Array, ...] = (letters, ranges, table, outputs, states, arcs)
    return {f"pairs.{name}": array for name, array in zip(ARRAYS, arrays, strict=True)}


def learn(
    entries: Sequence[Entry], longest: int = 2, order: int = 7, threshold: float = 0.0, peaks: Collection[int] = ()
) -> dict[str, Array]:
    """The arrays of a model of (word, symbol numbers) entries, in which a letter gives up to `longest` symbols.

    A higher `threshold` makes a smaller model. `peaks` are the symbols that each word should have just one of.
    """
    return compile_pairs(align(entries, longest), order, threshold, peaks)


def transliterate(model: Transliterator, scratch: Utterance, word: str) -> list[int]:
    """The numbers of one word's symbols."""
    scratch.letter.resize(len(word))
    scratch.column("letter.char")[:] = list(map(ord, word))
    scratch.output.resize(0)
    model.transliterate(scratch, scratch.letter, 0, len(word))
    return scratch.output.column("code").tolist()
