"""A command's text: its argument, a file, or standard input."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from typing import BinaryIO, NoReturn, cast

import click

from frontend.app.advice import note, noting_language
from frontend.app.options import ExplainedCommand
from frontend.core.errors import FrontendError
from frontend.core.files import check_encoding, undecodable

BLOCK = 1 << 18
LONGEST_LINE = 10_000_000


class TextCommand(ExplainedCommand):
    ignore_unknown_options = True  # so that "-7℃" can be a text

    def refuse(self, context: click.Context, extra: list[str]) -> NoReturn:
        for word in (context.params["text"], *extra):
            argument_text(word)
        raise click.UsageError("TEXT is one argument; put it in quotation marks")


def text_blocks(text: str | None, file: BinaryIO | None, encoding: str) -> Iterator[str]:
    """TEXT, or else the file of -i, or else standard input. Nothing is read until a block is asked for."""
    if text is None:
        source = file or sys.stdin.buffer
        if source.isatty():
            note("reading the text from the terminal; Ctrl-D ends it")
        return noting_language(decode(source, getattr(source, "name", "<stdin>"), encoding))
    if file is not None:
        raise click.UsageError("give TEXT or -i FILE, not both")
    if "." in text and os.path.isfile(text):  # noqa: PTH113 - pathlib raises on a name that is too long
        note("TEXT is the name of a file, and is read aloud; for the file's text, put -i before it")
    return noting_language(iter([argument_text(text)]))


def argument_text(text: str) -> str:
    """A mistyped option must not be read aloud. Bytes that the locale could not decode are UTF-8."""
    if text.isascii() and text.startswith("-") and text.lstrip("-")[:1].isalpha() and " " not in text:
        from difflib import get_close_matches

        name, context = text.partition("=")[0], click.get_current_context()
        options = [option for each in context.command.params for option in each.opts if option.startswith("--")]
        meant = (
            ["--config"] if name in ("-l", "--lang", "--language", "--preset") else get_close_matches(name, options, 1)
        )
        raise click.UsageError(f"unknown option {name!r}" + "".join(f"; did you mean {each!r}?" for each in meant))
    try:
        return text.encode(errors="surrogateescape").decode()
    except UnicodeError:
        raise FrontendError("TEXT is not UTF-8; give it as a file, with --encoding") from None


def decode(file: BinaryIO, name: str, encoding: str) -> Iterator[str]:
    """The file's text, in blocks as they arrive, without a byte-order mark."""
    check_encoding(encoding)
    decoder = codecs.getincrementaldecoder(encoding)()
    line, fresh = 1, True
    while True:
        block = cast(io.BufferedReader, file).read1(BLOCK)
        try:
            text = decoder.decode(block, not block)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += error.object[: error.start].decode(encoding, "replace").count("\n")
            raise FrontendError(f"{name}, line {line}: {undecodable(encoding)}") from None
        line += text.count("\n")
        if text:
            yield text.removeprefix("\ufeff") if fresh else text
            fresh = False
        if not block:
            return


def split_lines(blocks: Iterator[str]) -> Iterator[list[str]]:
    """The lines that each block completes, so that a caller on a pipe has its answer before it sends more."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    rest = ""
    for block in blocks:
        *lines, rest = (rest + newlines.decode(block)).split("\n")
        if len(rest) > LONGEST_LINE:
            raise FrontendError(f"with --lines, a line may have up to {LONGEST_LINE:,} characters")
        yield lines
    if rest := rest + newlines.decode("", True):
        yield [rest.removesuffix("\n")]
