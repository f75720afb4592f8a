import math
import random

import pytest

from frontend.core.schema import Schema
from frontend.core.utterance import Utterance
from frontend.kernels.codes import NAT
from frontend.kernels.transliterator import open_transliterator
from frontend.training.alignment import align
from frontend.training.transliteration import COST_BITS, learn

SYMBOLS = "AIKST"


def spell(word):
    """A toy language: c is soft before i, x is two sounds, and h is silent."""
    sounds = word.replace("ci", "si").replace("c", "k").replace("x", "ks").replace("h", "").upper()
    return [SYMBOLS.index(sound) for sound in sounds]


def words(count, seed):
    choose = random.Random(seed).choice
    return ["".join(choose("ctxsh") + choose("ai") for _ in range(choose((2, 3, 4)))) for _ in range(count)]


def transliterate(model, word):
    utt = Utterance(Schema(), 32)
    for row, letter in enumerate(word):
        utt.letter.char[row] = ord(letter)
    model.transliterate(utt, utt.letter, 0, len(word))
    return utt.output.column("code").tolist(), utt


@pytest.fixture(scope="module")
def arrays():
    return learn([(word, spell(word)) for word in words(400, 0)], order=3, threshold=0.5)


def test_letters_take_none_one_or_two_symbols():
    aligned = align([(word, spell(word)) for word in ["haxi", *words(200, 0)]] + [("a", [0, 1, 2])])
    assert aligned[0] == [("h", ()), ("a", (0,)), ("x", (2, 3)), ("i", (1,))]
    assert len(aligned) == 201


def test_unseen_words_follow_the_rules(arrays):
    model = open_transliterator(arrays)
    assert all(transliterate(model, word)[0] == spell(word) for word in words(50, 1))
    assert transliterate(model, "t?a")[0] == spell("ta")


def moves(arrays, state):
    """Each pair's cost and target from a state, backing off where it has no arc."""
    states, arcs = arrays["pairs.states"].reshape(-1, 3).tolist(), arrays["pairs.arcs"].reshape(-1, 2).tolist()
    found, spent = {}, 0
    while state >= 0:
        for packed, target in arcs[states[state][0] : states[state + 1][0]]:
            found.setdefault(packed >> COST_BITS, (spent + packed % (1 << COST_BITS), target))
        state, spent = states[state][1], spent + states[state][2]
    return found


def test_the_chances_from_each_state_add_up_to_one(arrays):
    for state in range(len(arrays["pairs.states"]) // 3 - 1):
        total = sum(math.exp(-cost / NAT) for cost, _ in moves(arrays, state).values())
        assert total == pytest.approx(1, abs=0.12)  # costs are rounded


def test_a_wide_search_finds_the_shortest_path_of_pynini(arrays):
    pynini = pytest.importorskip("pynini")
    count, ranges = len(arrays["pairs.states"]) // 3 - 1, arrays["pairs.ranges"].tolist()
    machine = pynini.Fst()
    machine.add_states(count)
    machine.set_start(int(arrays["pairs.arcs"][1]))
    for state in range(count):
        for pair, (cost, target) in moves(arrays, state).items():
            letter = sum(first <= pair for first in ranges) - 1
            machine.add_arc(state, pynini.Arc(letter, letter, cost, target)) if pair else machine.set_final(state, cost)
    model = open_transliterator(arrays, width=50, beam=100)
    for word in [*words(10, 2), "ccxxh", "iia"]:
        letters = bytes(int(arrays["pairs.letters"][ord(letter)]) for letter in reversed(word)).decode()
        paths = pynini.compose(pynini.accep(letters), machine)
        least = float(pynini.shortestdistance(paths, reverse=True)[paths.start()])
        edges = transliterate(model, word)[1].edge
        ends = [cost for cost, pair in zip(edges.column("best"), edges.column("entry"), strict=True) if pair == 0]
        assert min(ends) == least + 8 * NAT  # no symbol here is a peak, and every path pays for that
