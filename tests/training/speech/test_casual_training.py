import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import frontend
from frontend.core.errors import FrontendError
from frontend.core.files import LEXICONS
from frontend.stages.casual.segments import Segments
from frontend.stages.casual.stage import RuleLearner
from frontend.training.speech.cart import Case, entropy, gain, grow

SEGMENTS = Segments(LEXICONS / "zh")
STRINGS = st.text("wyxSd?aoWi^NG", max_size=7)
# Sproat and Shih's dataset S (section 4.4.2.1), by its counts: following phone, part of speech, outcome.
COUNTS = {
    ("%", "conj", "0"): 5,
    ("%", "conj", "r"): 1,
    ("%", "conj", "S"): 1,
    ("%", "be", "S"): 3,
    ("%", "be", "0"): 1,
    ("%", "be", "r"): 1,
    ("%", "noun", "S"): 3,
    ("a", "noun", "S"): 5,
    ("^", "noun", "S"): 1,
    ("w", "verb", "S"): 3,
    ("a", "prep", "S"): 1,
}
DATASET_S = [Case({"F1": following, "POS": pos}, outcome, count) for (following, pos, outcome), count in COUNTS.items()]


def test_the_papers_entropy_and_gains():
    assert round(entropy(DATASET_S), 3) == 1.164
    assert round(gain(DATASET_S, "F1", ["%"]), 3) == 0.306
    # The paper's 0.463 comes of rounding the entropy to 1.16388.
    assert gain(DATASET_S, "POS", ["be", "conj"]) == pytest.approx(0.463489, abs=2e-4)


def test_the_papers_tree_asks_first_about_the_part_of_speech():
    tree = grow(DATASET_S, ["F1", "POS"], RuleLearner(penalty=0, smoothing=0, depth=1))
    assert (tree.factor, tree.values) == ("POS", ("be", "conj"))
    assert tree.predict({"POS": "be"})["0"] == 0.5 and tree.predict({"POS": "noun"})["S"] == 1


def test_the_penalty_refuses_a_split_that_chance_would_give():
    cases = [Case({"word": str(number)}, "0" if number % 7 == 0 else "S") for number in range(40)]
    assert not grow(cases, ["word"], RuleLearner()).branches
    assert grow(cases, ["word"], RuleLearner(penalty=0)).branches


def test_class_costs_give_the_papers_alignment():
    changes = [pair for pair in SEGMENTS.align("woxyaGxyaGW", "wAxyaGya?W") if pair[0] != pair[1]]
    assert changes == [("o", "A"), ("x", "0"), ("G", "0"), ("0", "?")]


@given(STRINGS, STRINGS, STRINGS)
def test_alignment_is_a_distance_and_keeps_both_strings(first, second, third):
    pairs, distance = SEGMENTS.align(first, second), SEGMENTS.distance
    assert ["".join(pair[side] for pair in pairs).replace("0", "") for side in (0, 1)] == [first, second]
    assert sum(SEGMENTS.cost(*pair) for pair in pairs) == distance(first, second) == distance(second, first)
    assert (distance(first, second) == 0) == (first == second)
    assert distance(first, third) <= distance(first, second) + distance(second, third)


def test_costs_that_break_the_triangle_inequality_are_refused(write):
    write("segments.tsv", "class\tsegments\nvowel\ta e\n")
    write("segment_spellings.tsv", "phone\tsegments\na\ta\n")
    costs = write("segment_costs.tsv", "class\t0\tvowel\n0\t0\t2\nvowel\t2\t10\n")
    with pytest.raises(FrontendError, match="vowel to vowel costs more than going by way of 0"):
        Segments(costs.parent)


@pytest.fixture
def train(write, run, tmp_path):
    def train(corpus, format, factors):
        options = f"model: mine, factors: {factors}, corpora: [{{path: {corpus}, format: {format}}}]"
        config = write("mine.yaml", f"extends: zh-casual\nstages: {{casual: {{{options}}}}}")
        return config, run("train", "casual", "-c", config, "--data", tmp_path)

    return train


def test_each_kind_of_change_is_learnt_with_its_context(write, run, train):
    write("talk.txt", "他的大衣\ntad^dai*\ntaD^dai*\n说话\nSwohwa*\nSoha*\n安排\n@NpI*\n?@NpI*\n" * 30)
    config, (status, *_) = train("talk.txt", "segments", "[segment, tone]")
    assert status == 0
    rows = [" ".join(row.split()) for row in run("rules", "-c", config)[1].splitlines()]
    assert rows[0].startswith("Learnt from 90 utterances, 510 segments, 120 of them changed. That is very little")
    assert {re.sub(r" 0\.\d+ \d+", "", row) for row in rows if "→" in row} == {
        "d → D of 30 tone is 5",
        "any → 0 of 60 segment is w",
        "0 → ? of 30 segment is @",
    }


def test_an_accent_is_learnt_from_pinyin_by_region(write, train):
    write("spk-info.txt", "SPEAKR1\tB\tmale\tsouth\nSPEAKR2\tB\tmale\tnorth\n")
    write("heard.tsv", "".join(f"SPEAKR1{n}\t山市\tsan1 si4\nSPEAKR2{n}\t山市\tshan1 shi4\n" for n in range(200)))
    config, _ = train("heard.tsv", "heard", "[region, said]")
    said = [frontend.load(config, {"casual.given.region": region}).convert("老师") for region in ("south", "north")]
    assert said == ["lao3 si1", "lao3 shi1"]


def test_speed_is_learnt_from_recordings(write, train):
    fast, slow = "A{0}\ts an1 s ang4\t3 6 3 6\n", "B{0}\tsh an1 sh ang4\t30 50 30 50\n"
    write("tapes/phone_durations.tsv", "".join(map((fast + slow).format, range(100))))
    write(
        "tapes/transcripts.tsv", "".join(map("A{0}\t山上\tsan1 sang4\nB{0}\t山上\tshan1 shang4\n".format, range(100)))
    )
    config, _ = train("tapes", "aishell-speech", "[speed]")
    said = [frontend.load(config, {"casual.given.speed": speed}).convert("山") for speed in ("fast", "slow")]
    assert said == ["san1", "shan1"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("他\nta*\n你\nni*\nni*\n", "line 3: the text before this one has ideal segments, but no spoken ones"),
        ("他\nta*\nt#*\n", "in the transcription of 他, '#' is not a segment"),
        ("他\nni*\nni*\n", "no transcriptions that fit their texts"),
    ],
)
def test_a_bad_transcription_is_named(write, train, content, message):
    write("talk.txt", content)
    status, _, error = train("talk.txt", "segments", "[segment]")[1]
    assert status == 2 and message in error
