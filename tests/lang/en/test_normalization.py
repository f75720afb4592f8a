"""Non-standard words through the whole English pipeline."""

from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import frontend
from frontend import Override
from frontend.core.config import Config
from frontend.core.files import LEXICONS, read_table
from frontend.core.training import Corpus, Evaluation
from frontend.training import evaluation
from frontend.training.en.normalized import substituted
from frontend.training.train import train

CASES = read_table(Path(__file__).with_name("spoken_cases.tsv"))
VALUES = {name: int(value) for value, name, _ in read_table(LEXICONS / "en/nsw/numbers.tsv")}


@pytest.fixture(scope="module")
def en():
    return frontend.load("en")


def said_as(en, tag, text):
    return en.convert(text, "spoken", overrides=[Override(0, len(text), tag=tag)])


def value_of(spoken):
    total = group = 0
    for value in map(VALUES.get, spoken.split()):
        if value > 100:
            total, group = total + group * value, 0
        else:
            group = group * value if value == 100 else group + value
    return total + group


@pytest.mark.parametrize(("written", "spoken"), CASES)
def test_spoken(en, written, spoken):
    assert en.convert(written, "spoken") == spoken


@given(st.integers(0, 10**15 - 1), st.booleans())
@example(10**12 + 1000, True)
def test_a_cardinal_keeps_its_value(en, value, commas):
    assert value_of(said_as(en, "NUM", f"{value:,}" if commas else str(value))) == value


@given(st.integers(2, 10**9), st.integers(2, 99))
def test_money_keeps_its_value(en, dollars, cents):
    whole, part = said_as(en, "MONEY", f"${dollars:,}.{cents:02}").removesuffix(" cents").split(" dollars and ")
    assert (value_of(whole), value_of(part)) == (dollars, cents)


@given(st.dates(), st.integers(1100, 2099))
def test_a_date_reads_alike_in_figures_and_in_words(en, date, year):
    day = f"{year}-{date.month:02}-{date.day:02}"
    months = {int(number): name for _, name, number in read_table(LEXICONS / "en/nsw/months.tsv")}
    assert en.convert(day, "spoken") == en.convert(f"{date.day} {months[date.month]} {year}", "spoken")


def test_no_digit_of_a_long_number_is_lost(en):
    assert en.convert("7" * 5000, "spoken").count("seven") == 5000


def test_variants():
    en = frontend.load("en", {"expand.variants.urls": "domain", "expand.variants.emoji": "named"})
    assert en.convert("See https://example.com/a?b=1 🎂", "spoken") == "See example dot com birthday cake"


def test_the_metric_compares_letters_and_joins_tokens_that_we_read_as_one(en, write, tmp_path):
    rows = ["LETTERS\tFBI\tf b i", "DATE\t1990\tnineteen ninety", "PLAIN\t-\tto", "DATE\t1995\tnineteen ninety five"]
    rows += ["PUNCT\t.\tsil", "<eos>\t<eos>", "PLAIN\tTake\t<self>", "CARDINAL\t12\ta dozen", "<eos>\t<eos>"]
    corpus = Corpus(write("slice.tsv", "\n".join(rows)), "frontend.training.en.normalized:google")
    assert evaluation.score(en, Evaluation("spoken", corpus), tmp_path).figures()["accuracy"] == 75


def test_a_substitution_labels_the_spelling_that_it_puts_in(write, tmp_path):
    path = write("news.tsv", "id\ttext\n1\tThey drew up a five-year plan.\n2\tNothing is counted here.\n")
    (example,) = substituted(path, tmp_path)
    ((start, end, tag),) = example.tags
    assert (example.text[:start], tag, example.text[end:]) == ("They drew up a ", "MODIFIER", " plan.")


def test_tags_are_learnt_from_spoken_forms_alone(write, tmp_path):
    pytest.importorskip("pynini")
    line = '{"unnorm": ["Take", "1999", "."], "norm": ["Take", "one nine nine nine", ""]}\n'
    corpus = f"{{path: {write('said.jsonl', line * 5)}, format: 'frontend.training.en.normalized:proteno'}}"
    config = write("own.yaml", f"extends: en\nstages:\n  classify:\n    model: own\n    corpora: [{corpus}]\n")
    list(train(Config(config), ["classify"], tmp_path, quiet=True))
    assert frontend.load(config).convert("Take 1999.", "spoken") == "Take one nine nine nine."
