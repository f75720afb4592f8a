"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import click

from frontend.app import completion

F = TypeVar("F", bound=Callable[..., Any])


class ExplainedCommand(click.Command):
    """Says what was wrong with a line that has too many arguments, where click would only list them."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if (extra := super().parse_args(ctx, args)) and not ctx.resilient_parsing:
            self.refuse(ctx, extra)
        return extra

    def refuse(self, context: click.Context, extra: list[str]) -> NoReturn:
        raise NotImplementedError


def preset_options(default: str) -> Callable[[F], F]:
    config = click.option(
        "-c",
        "--config",
        default=default,
        show_default=True,
        metavar="PRESET|FILE",
        help="A preset (zh, ja, en, zh-tw, ...) or a YAML file.",
        shell_complete=completion.configs,
    )
    settings = click.option("--set", "settings", multiple=True, metavar="STAGE.OPTION=VALUE", help="Change an option.")
    return lambda command: config(settings(command))


def config_options(command: F) -> F:
    return preset_options("zh")(command)


files_argument = click.argument("files", nargs=-1, required=True, shell_complete=completion.files)
format_option = click.option(
    "-f",
    "--format",
    help="The output format; `info` lists them.  [default: pinyin, kana or arpabet]",
    shell_complete=completion.formats,
)
lexicon_option = click.option(
    "--lexicon",
    "lexicons",
    multiple=True,
    metavar="FILE",
    help="Your own words. Of several files, the last wins.",
    shell_complete=completion.files,
)
corrections_option = click.option(
    "--corrections",
    metavar="FILE",
    help="Corrections of single places, as `review` and the page of `serve` save them.",
    shell_complete=completion.files,
)
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any that is free."
)
input_option = click.option("-i", "--input", "file", type=click.File("rb"), help="Read this file.")
encoding_option = click.option(
    "--encoding", default="utf-8", show_default=True, help="Of the input: gb18030, big5, shift_jis, utf-16, ..."
)


def markup_option(default: str) -> Callable[[F], F]:
    return click.option(
        "--markup",
        default=default,
        show_default=True,
        help="auto, markdown, ssml or plain.",
        shell_complete=completion.markups,
    )


def text_options(command: F) -> F:
    return lexicon_option(markup_option("auto")(command))


def record_options(command: F) -> F:
    """How a file of records is read: the fields of `frontend.batch.layouts.columns.Reading`."""
    kinds = "lines, jsonl, csv, tsv, list, kaldi or srt, if the file's name does not say."
    kind = click.option("--kind", help=kinds, shell_complete=completion.kinds)
    column = click.option("--column", metavar="NAME|N", help="The text's column or key, if it is not `text`.")
    id_column = click.option("--id-column", metavar="NAME|N", help="The column or key that names a record.")
    return kind(column(id_column(encoding_option(command))))


data_option = click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=Path(),
    metavar="DIR",
    help="The folder that the config's corpora are under; see docs/data.md.",
)
