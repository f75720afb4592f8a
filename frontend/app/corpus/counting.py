"""The corpus tools that count and compare."""

import json
import re
from collections.abc import Sized
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from frontend.app.corpus.tool import FILE, Input, number_option, tool
from frontend.app.options import files_argument
from frontend.app.tables import show
from frontend.app.text_input import argument_text
from frontend.core.errors import FrontendError

if TYPE_CHECKING:
    from frontend.corpus.sample import Unit

_TAG = re.compile(r"(?<=[^\x00-\x7f])/[A-Za-z]+$")
_NEEDLESS_SPACE = re.compile(r"(?<![0-9A-Za-z]) | (?![0-9A-Za-z])")  # Latin words are written with theirs


def _picture(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """A wrong name or a missing extra must show before the long count."""
    if path:
        from frontend.training.pictures import check_name

        check_name(path)
    return path


unit_option = click.option("--unit", type=click.Choice(["word", "character"]), default="word", show_default=True)
top_option = number_option("--top", 30, "The most rows to show.")
least_option = number_option("--least", 5, "Leave out what occurs less often.")
plot_option = click.option("--plot", type=FILE, callback=_picture, help="Draw it too, as PNG, SVG or PDF.")


@tool("news.txt --plot zipf.png", "news.txt --unit character --top 100")
@files_argument
@unit_option
@top_option
@plot_option
def frequencies(input: Input, unit: "Unit", top: int, plot: Path | None, as_json: bool) -> None:
    """Counts, Zipf's law, growth and Good-Turing estimates."""
    from frontend.corpus.frequencies import good_turing, growth, ranked, summary

    sample = input.sample(unit)
    tables: dict[str, list[Any]] = {
        "summary": [summary(sample)],
        "commonest": ranked(sample, top),
        "growth": growth(sample, 10),
        "good_turing": good_turing(sample),
    }
    if as_json:
        records = {title: [row._asdict() for row in rows] for title, rows in tables.items()}
        click.echo(json.dumps(records, ensure_ascii=False, indent=1))
    else:
        for title, rows in tables.items():
            click.echo(f"\n{title}:" if title != "summary" else f"{title}:")
            show(rows, False)
    if plot:
        from frontend.training.corpus.plots import plot_frequencies

        plot_frequencies(sample, plot)


@tool("news.txt --suffix 化 --suffix 性 --prefix 反 --root 菇")
@files_argument
@click.option("--prefix", multiple=True)
@click.option("--suffix", multiple=True)
@click.option("--root", multiple=True, help="Anywhere in a word.")
def productivity(input: Input, as_json: bool, **morphemes: tuple[str, ...]) -> None:
    """How readily an affix or a root makes new words."""
    from frontend.corpus.frequencies import Place, formations, productivity

    places: dict[str, tuple[Place, str]] = {
        "prefix": ("prefix", "{}-"),
        "suffix": ("suffix", "-{}"),
        "root": ("any", "{}"),
    }
    wanted = [(argument_text(each), *places[kind]) for kind in places for each in morphemes[kind]]
    if not wanted:
        raise FrontendError("name a --prefix, a --suffix or a --root")
    sample = input.sample()
    show((productivity(label.format(each), formations(sample, each, place)) for each, place, label in wanted), as_json)


@tool("news.txt", "news.txt --unit character --measure information --least 20", "news.txt --distance 2")
@files_argument
@unit_option
@click.option(
    "--measure",
    type=click.Choice(["likelihood", "information", "weighted", "chi-square", "t-score", "three-way"]),
    default="likelihood",
    show_default=True,
)
@number_option("--distance", 1, "How much later the second of a pair comes.", high=20)
@least_option
@top_option
def associations(input: Input, unit: "Unit", measure: str, distance: int, least: int, top: int, as_json: bool) -> None:
    """The pairs, or triples, that go together most."""
    from frontend.corpus.collocations import pairs, triples

    if measure == "three-way" and distance > 1:
        raise FrontendError("--distance is for pairs, and three-way is for triples")
    sample = input.sample(unit)
    found = triples(sample, least, top) if measure == "three-way" else pairs(sample, measure, least, top, distance)
    show(found, as_json)
    _explain_none(found, least)


def _explain_none(found: Sized, least: int) -> None:
    if not found:
        click.echo(
            f"nothing stands out among what occurs {least} times or more; give more text or a lower --least", err=True
        )


@tool("责任 laws/ --plot profiles.png")
@click.argument("word")
@files_argument
@unit_option
@number_option("--window", 5, "How far to look on each side.", high=20)
@least_option
@top_option
@plot_option
def collocates(input: Input, word: str, unit: "Unit", plot: Path | None, as_json: bool, **settings: int) -> None:
    """What stands near WORD, how far, and in which phrases."""
    from frontend.corpus.collocations import collocates

    word = argument_text(word)
    found = collocates(input.sample(unit), word, **settings)
    show(found if as_json else (each._asdict() | {"profile": None} for each in found), as_json)
    _explain_none(found, settings["least"])
    if plot:
        from frontend.training.corpus.plots import plot_profiles

        plot_profiles(word, found, plot)


@tool("news.txt --classes 60 --words 2000")
@files_argument
@number_option("--classes", 40, "How many to make.", high=500)
@number_option("--words", 1000, "How many of the commonest words to sort.", high=50_000)
@number_option("--top", 12, "The most words to show of a class; JSON has all.")
def classes(input: Input, top: int, as_json: bool, **settings: int) -> None:
    """Sort words into classes by their neighbours."""
    from frontend.corpus.classes import word_classes

    found = word_classes(input.sample(), **settings)
    show(found if as_json else (each._asdict() | {"words": " ".join(each.words[:top])} for each in found), as_json)


@tool("pku.txt msr.txt jieba.txt --plot judges.svg")
@files_argument
@click.option("--ours/--no-ours", default=True, show_default=True, help="Add our own segmentation.")
@plot_option
def agreement(input: Input, ours: bool, plot: Path | None, as_json: bool) -> None:
    """Compare segmentations. FILES have one text, with spaces between its words."""
    from frontend.corpus.agreement import scale, similarities

    lines = {
        file: [[_TAG.sub("", word) for word in text.split()] for text in input.texts(file)] for file in input.files
    }
    judges = {file: [word for line in own for word in line] for file, own in lines.items()}
    if ours:
        texts = (_NEEDLESS_SPACE.sub("", " ".join(line)) for line in lines[input.files[0]])
        cut = input.pipeline.convert_many(texts, "words", markup="plain")
        judges["tts-frontend"] = [word for line in cut for word in line.split()]
    matrix = similarities(judges)
    scaling = scale(matrix)
    rows = zip(judges, matrix.tolist(), scaling.points.round(4).tolist(), strict=True)
    show(
        ({"judge": name, **dict(zip(judges, row, strict=True)), "x": x, "y": y} for name, row, (x, y) in rows), as_json
    )
    if plot:
        from frontend.training.corpus.plots import plot_scaling

        plot_scaling(list(judges), scaling, plot)
