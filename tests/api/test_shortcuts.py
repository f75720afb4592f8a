"""What is left out for speed must not change any result."""

import random
import re
import subprocess
import sys
from array import array
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from frontend.api.mixed import clauses
from frontend.core.utterance import Utterance
from frontend.inputs.reader import Scanner
from frontend.kernels.guests import StretchFinder
from frontend.stages.lookup import Lookup
from frontend.stages.tokenize import Tokenize

PHRASED = Path(__file__).parents[2] / "corpora/zh/breaks/anecdotes.txt"


def jumbles(pieces, count, longest=30):
    rng = random.Random(0)
    return ["".join(rng.choices(pieces, k=rng.randint(1, longest))) for _ in range(count)]


def tokenized(zh, texts):
    utt = Utterance(zh.schema)
    utt.fill(texts)
    zh.context.stage(Tokenize)(utt)
    return utt


def test_pinyin_is_the_same_when_only_some_clauses_are_phrased(zh):
    texts = re.sub(r"#\d", "", PHRASED.read_text("utf-8")).splitlines()
    pieces = [*"我你想看很好儿小一不的是59，、", "想想", "点儿", "老虎", "展览馆"]
    pieces += ["研究", "他们", "今天", "OK", "姐姐", "<好|hao3>"]
    texts += jumbles(pieces, 600)
    assert list(zh.convert_many(texts, "pinyin")) == [zh(text).export("pinyin") for text in texts]


def test_a_given_break_still_bears_on_the_third_tone(zh):
    assert zh.convert("<speak>我<break strength='strong'/>想你</speak>", "pinyin") == "wo3 xiang2 ni3"


def test_the_matcher_finds_every_word_in_order(zh):
    lookup = zh.context.stage(Lookup)
    utt = tokenized(zh, jumbles([*"中华人民共和国哈 。a", "中华人民共和国", "银行"], 150))
    lookup(utt)
    char, expected = utt.char, []
    for first in range(char.rows):
        for end in range(first + 1, char.rows + 1):
            if end > first + 1 and (char.sentence[end - 1] != char.sentence[first] or char.gap[end - 1]):
                break
            if (entry := lookup.lexicon.find(char, first, end)) >= 0:
                expected.append((first, end, entry))
    assert char.rows > 2000
    assert list(zip(*(utt.match.column(name) for name in ("first", "end", "entry")), strict=True)) == expected


def test_the_sieve_passes_no_text_that_has_markup(zh):
    passes = zh.reader.sieve(100).passes
    signs = [*map(chr, range(128)), *"第序楔引前尾后後章言一１٣、\u3000\ufeff😀"]
    texts = [text for text in (*jumbles(signs, 20_000, 4), "第一章", "前言", "１. 好", "# 好") if passes(text)]
    assert len(texts) > 5000
    found = filter(None, (zh.reader.read(text, "markdown", ()) for text in texts))
    assert not [markup for markup in found if markup.marks or markup.overrides]
    assert not any(map(passes, ["好" * 101, b"bytes", None]))


def test_signs_with_nothing_to_pair_with_pass_the_sieve(zh):
    passes = zh.reader.sieve(100).passes
    assert all(map(passes, ["``So'', she said, ``no''.", "Jos* won", "a_b", "a~b"]))
    for text in filter(passes, jumbles([*"*_`~ a", "``", "''", ". "], 6000, 7)):
        scanner = Scanner(zh.reader, "markdown", ())
        scanner.feed(text, True)
        assert not scanner.found.marks, text


def test_no_clause_is_lost_for_want_of_a_cue(zh):
    guests = zh.stages["guests"]
    texts = jumbles(["the ", "Of", "it's ", "John ", "Smith", " ", "5", ".", "(", "他说", "é", "go"], 1500, 8)
    utt = tokenized(zh, texts)

    def found(finder):
        finder.run(utt)
        return len(clauses.spans(utt)), guests._clauses(utt)

    every, sifted = found(StretchFinder(guests.bits, print, array("h", [1]) * 8192)), found(guests.step(()).__self__)
    assert sifted[0] < every[0]
    assert sifted[1] == every[1] != []


def test_two_threads_give_what_one_does(zh):
    texts = jumbles(["银行", "行长", "3.5元", "我想你", "，", "。", "the end "], 1500)
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda _: list(zh.convert_many(texts, "pinyin")), range(4)))
    assert results == [list(zh.convert_many(texts, "pinyin"))] * 4


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (["--help"], "yaml|frontend.(api|kernels|stages)"),
        (
            ["analyze", "他花了3.5元"],
            "frontend.(app.(batch|corpus|serve)|batch|training|review|api.layers|inputs.(lexicon|ssml))",
        ),
    ],
)
def test_commands_import_only_what_they_use(arguments, unused):
    script = "import sys; from frontend.app.cli import main; main(); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, check=True)
    assert not [name for name in done.stderr.decode().split() if re.match(f"numpy|tqdm|{unused}", name)]
