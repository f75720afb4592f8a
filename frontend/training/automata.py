"""Turns pynini's machines into the flat arrays that the kernels walk."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pynini

from frontend.core.arrays import Array
from frontend.core.errors import FrontendError
from frontend.kernels import codes
from frontend.kernels.automaton import lay_out

COST_UNIT = 1000  # transducer costs are in thousandths
SPAN_BLOCK = 16  # as kernels/proposer.py reads it


def arc_table(acceptor: Any) -> Array:
    """Rows of (state, label, target)."""
    arcs = [(state, arc.ilabel, arc.nextstate) for state in acceptor.states() for arc in acceptor.arcs(state)]
    return np.array(arcs, np.int64).reshape(-1, 3)


def word_acceptor(words: Sequence[str], values: Iterable[int]) -> tuple[Array, int, Array]:
    """The arcs, start state and state values of the lexicon's acceptor. A word's value is its final weight."""
    entries = (
        (pynini.escape(word), pynini.escape(word), str(value)) for word, value in zip(words, values, strict=True)
    )
    acceptor = pynini.string_map(entries, input_token_type="utf8", output_token_type="utf8")
    finals = np.array([float(acceptor.final(state)) for state in acceptor.states()])
    return arc_table(acceptor), acceptor.start(), np.where(np.isfinite(finals), finals, codes.UNSET).astype(np.int32)


def double_array(name: str, arcs: Array, start: int, values: Array, symbols: Mapping[int, int]) -> dict[str, Array]:
    """`symbols` numbers the labels from 1, commonest first. Labels that behave alike may share a number."""
    table = np.zeros(max(symbols, default=0) + 1, np.int16)
    table[list(symbols)] = list(symbols.values())
    states, labels, targets = np.unique(np.column_stack([arcs[:, 0], table[arcs[:, 1]], arcs[:, 2]]), axis=0).T
    sizes = np.bincount(states, minlength=len(values))
    offsets = np.concatenate([[0], np.cumsum(sizes)]).astype(np.int32)
    # Big states go first, while there is room. Among small ones, commoner words have lower numbers and stay together.
    order = np.argsort(-np.where(sizes > 3, sizes, np.minimum(sizes, 2)), kind="stable")[
        : np.count_nonzero(sizes)
    ].astype(np.int32)
    bases = np.zeros(len(values), np.int32)
    room = 2 * len(states) + (1 << 16)
    while not lay_out(offsets, labels.astype(np.int32), order, np.zeros(room, np.int16), bases):
        room *= 2
    cells = np.zeros((bases.max() + table.max() + 1, 3), np.int32)
    cells[bases[states] + labels] = np.column_stack([labels, bases[targets], values[targets]])
    return {f"{name}.symbols": table, f"{name}.cells": cells.ravel(), f"{name}.root": bases[[start]]}


def word_automaton(name: str, values: Mapping[str, int], any_case: bool = False) -> dict[str, Array]:
    """The double array of a table of words and their values. With `any_case`, capitals match their small letters."""
    symbols = {ord(character): number for number, character in enumerate(sorted(set("".join(values))), 1)}
    if any_case:
        symbols |= {ord(chr(code).upper()): number for code, number in symbols.items() if chr(code).isascii()}
    return double_array(name, *word_acceptor(list(values), values.values()), symbols)


def tag_acceptor(grammars: Mapping[int, Any], sets: dict[int, int]) -> tuple[Array, int, Array, dict[int, int]]:
    """One automaton for the inputs of all grammars. A state's value numbers, in `sets`, the tags that end there."""
    first_marker = 0x110000
    marked = []
    for tag, grammar in grammars.items():
        marker = pynini.Fst()
        marker.add_states(2)
        marker.set_start(0).set_final(1).add_arc(0, pynini.Arc(first_marker + tag, first_marker + tag, 0, 1))
        marked.append(pynini.arcmap(pynini.project(grammar, "input"), map_type="rmweight").optimize() + marker)
    acceptor = pynini.union(*marked).optimize()
    arcs = arc_table(acceptor)
    markers, arcs = arcs[arcs[:, 1] >= first_marker], arcs[arcs[:, 1] < first_marker]
    bits = np.zeros(acceptor.num_states(), np.int64)
    np.bitwise_or.at(bits, markers[:, 0], 1 << (markers[:, 1] - first_marker))
    values = np.array([sets.setdefault(tags, len(sets)) if tags else codes.UNSET for tags in bits.tolist()], np.int32)
    arcs = arcs[np.lexsort((arcs[:, 0], arcs[:, 1]))]
    labels, starts = np.unique(arcs[:, 1], return_index=True)
    classes: dict[bytes, int] = {}
    behaviours = np.split(arcs[:, [0, 2]], starts[1:])
    symbols = {
        int(label): classes.setdefault(moves.tobytes(), len(classes) + 1)
        for label, moves in zip(labels, behaviours, strict=True)
    }
    return arcs, acceptor.start(), values, symbols


def shared_blocks(name: str, arcs: Array, start: int, values: Array, symbols: Mapping[int, int]) -> dict[str, Array]:
    """The full table of moves, with each row cut into blocks and equal blocks stored once. State 0 is a dead end."""
    table = np.zeros(max(symbols) + 1, np.int16)
    table[list(symbols)] = list(symbols.values())
    moves = np.zeros((len(values) + 1, (table.max() // SPAN_BLOCK + 1) * SPAN_BLOCK), np.uint16)
    moves[arcs[:, 0] + 1, table[arcs[:, 1]]] = arcs[:, 2] + 1
    blocks: dict[bytes, int] = {}
    rows = [blocks.setdefault(block.tobytes(), len(blocks)) for block in moves.reshape(-1, SPAN_BLOCK)]
    if max(len(moves), len(blocks)) > 1 << 16:
        raise FrontendError(f"the grammars are too large together: their spans take {len(values):,} states")
    return {
        f"{name}.symbols": table,
        f"{name}.rows": np.array(rows, np.uint16).view(np.int16),
        f"{name}.blocks": np.frombuffer(b"".join(blocks), np.int16),
        f"{name}.values": np.append(codes.UNSET, values).astype(np.int16),
        f"{name}.root": np.array([start + 1], np.int32),
    }


class TransducerTable:
    """Gathers transducers into one table, folding the arcs that read nothing into those that follow them."""

    def __init__(self) -> None:
        self._states: list[tuple[int, int, int]] = []
        self._arcs: list[tuple[int, ...]] = []
        self._strings: list[int] = []
        self._places: dict[tuple[int, ...], int] = {}

    def _string(self, output: tuple[int, ...]) -> int:
        if output not in self._places:
            self._places[output] = len(self._strings)
            self._strings += [*output, 0]
        return self._places[output]

    def add(self, fst: Any) -> int:
        """Adds a transducer, and gives its start state."""
        silent: dict[int, list[Any]] = defaultdict(list)
        reading: dict[int, list[Any]] = defaultdict(list)
        for state in fst.states():
            for arc in fst.arcs(state):
                move = (arc.ilabel, arc.nextstate, float(arc.weight), (arc.olabel,) if arc.olabel else ())
                (reading if arc.ilabel else silent)[state].append(move)
        start = len(self._states)
        numbers, order = {fst.start(): start}, [fst.start()]
        for state in order:
            moves: dict[tuple[int, int], tuple[float, tuple[int, ...]]] = {}
            ending: tuple[float, tuple[int, ...]] = (np.inf, ())
            for reached, (cost, output) in _closure(state, silent).items():
                ending = min(ending, (cost + float(fst.final(reached)), output))
                for label, target, weight, written in reading[reached]:
                    written, weight = output + written, cost + weight
                    # A state that can only go on writing need not be stopped at.
                    while not reading[target] and len(silent[target]) == 1 and float(fst.final(target)) == np.inf:
                        _, target, more, tail = silent[target][0]
                        written, weight = written + tail, weight + more
                    moves[label, target] = min(moves.get((label, target), (np.inf, ())), (weight, written))
            final = round((ending[0] + 1000) * COST_UNIT) if np.isfinite(ending[0]) else codes.UNSET  # never negative
            self._states.append((len(self._arcs), final, self._string(ending[1])))
            choices: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
            for (label, target), (cost, output) in sorted(moves.items()):
                if target not in numbers:
                    numbers[target] = start + len(order)
                    order.append(target)
                copying = tuple(codes.UNSET if code == label else code for code in output)
                choices[label].append((numbers[target], round(cost * COST_UNIT), self._string(copying)))
            self._add_ranges(choices)
        return start

    def _add_ranges(self, choices: Mapping[int, list[tuple[int, int, int]]]) -> None:
        """Characters in a row that have the same moves share their arcs."""
        low = 0
        for label, moves in choices.items():
            if choices.get(label - 1) != moves:
                low = label
            if choices.get(label + 1) != moves:
                self._arcs += [(low, label, *move) for move in moves]

    def arrays(self) -> dict[str, Array]:
        tables = {
            "states": [*self._states, (len(self._arcs), codes.UNSET, 0)],
            "arcs": self._arcs,
            "strings": self._strings,
        }
        return {name: np.array(table, np.int32).ravel() for name, table in tables.items()}


def _closure(state: int, silent: Mapping[int, list[Any]]) -> dict[int, tuple[float, tuple[int, ...]]]:
    """The cheapest way to each state that is reached without reading."""
    best: dict[int, tuple[float, tuple[int, ...]]] = {state: (0.0, ())}
    waiting = [state]
    while waiting:
        cost, output = best[source := waiting.pop()]
        for _, target, weight, written in silent[source]:
            if target not in best or cost + weight < best[target][0] - 1e-6:
                best[target] = (cost + weight, output + written)
                waiting.append(target)
    return best
