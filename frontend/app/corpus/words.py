"""The corpus tools that find words and abbreviations for a user lexicon."""

import re
from pathlib import Path
from typing import Any

import click

from frontend.app import completion
from frontend.app.corpus.tool import FILE, Input, number_option, progress, tool
from frontend.app.options import files_argument, lexicon_option
from frontend.app.tables import show
from frontend.app.text_input import argument_text
from frontend.core.errors import FrontendError


def _fresh(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path and path.exists():
        raise FrontendError(f"{path} exists, and may hold your edits; remove it, or name another file")
    if path and not path.parent.is_dir():
        raise FrontendError(f"there is no folder {path.parent}")
    return path


output_option = click.option(
    "-o", "--output", type=FILE, callback=_fresh, help="Write a user lexicon to this new file."
)
model_option = click.option("--model", type=click.Path(path_type=Path), metavar="DIR", help="A model that you trained.")


@tool("'recipes/**/*.md' -o recipes.tsv", "chats.jsonl --lexicon reviewed.tsv --threshold 0.8")
@files_argument
@output_option
@click.option("--threshold", type=float, default=0.5, show_default=True, help="The lowest score, between 0 and 1.")
@number_option("--least", 3, "How often a word must occur, unless a title or a suffix gives it away.", low=2)
@lexicon_option
def discover(input: Input, output: Path | None, lexicons: tuple[str, ...], as_json: bool, **settings: Any) -> None:
    """Propose the words that the lexicon lacks, as a user lexicon.

    The best come first. Delete the rows that are no words, check the readings, and use it with --lexicon.
    """
    from frontend.corpus import discovery
    from frontend.corpus.proposals import as_lexicon
    from frontend.inputs.lexicon import Lexicon

    known = [Lexicon(path) for path in lexicons]
    found = discovery.discover(input.pipeline, input.texts(), lexicons=known, progress=progress, **settings)
    if output:
        _write(output, as_lexicon(discovery.Proposal._fields, found))
    if as_json:
        show(found, True)
    elif not output:
        click.echo(as_lexicon(discovery.Proposal._fields, found), nl=False)


def _write(output: Path, lexicon: str) -> None:
    from frontend.core.files import write_atomically

    write_atomically(output, f"\ufeff{lexicon}")  # without the mark, Excel takes it for another encoding
    count = len(lexicon.splitlines()) - 1
    click.echo(f"wrote {count:,} {'entry' if count == 1 else 'entries'} to {output}", err=True)


@tool("北京师范大学 环境保护局", "台北县 --rule news.txt")
@click.argument("names", nargs=-1, required=True)
@click.option(
    "--rule",
    "files",
    multiple=True,
    metavar="FILE",
    help="Use Huang's rule on this corpus, not the model.",
    shell_complete=completion.files,
)
@model_option
@number_option("--top", 3, "The most to show for a name.")
def abbreviate(input: Input, names: tuple[str, ...], model: Path | None, top: int, as_json: bool) -> None:
    """Shorten full names."""
    from frontend.corpus.abbreviator import SHIPPED, Abbreviator
    from frontend.corpus.full_names import form_by_rule

    texts = [argument_text(name) for name in names]
    if input.files:
        sample = input.sample("character")
        show((form_by_rule(sample, name) for name in texts), as_json)
    else:
        show(
            (each for ranked in Abbreviator(input.pipeline, model or SHIPPED)(texts) for each in ranked[:top]), as_json
        )


@tool("人行 news.txt -o short.tsv", "人行,北师大 news.txt")
@click.argument("abbreviations")
@files_argument
@output_option
@model_option
@number_option("--top", 3, "The most to show for each. The lexicon has the first.")
def expand(input: Input, abbreviations: str, output: Path | None, model: Path | None, top: int, as_json: bool) -> None:
    """Find full names, and so the readings of abbreviations.

    ABBREVIATIONS have commas between them.
    """
    from frontend.corpus.abbreviator import SHIPPED, Abbreviator
    from frontend.corpus.full_names import FullName, full_names
    from frontend.corpus.proposals import as_lexicon

    abbreviator, sample = Abbreviator(input.pipeline, model or SHIPPED), input.sample()
    found = []
    for short in re.findall(r"\w+", argument_text(abbreviations)):
        if names := full_names(sample, abbreviator, short, top):
            found.append(names)
        else:
            click.echo(f"the input has no full name for {short}", err=True)
    show((name for names in found for name in names), as_json)
    if output:
        _write(output, as_lexicon(FullName._fields, (names[0] for names in found)))
