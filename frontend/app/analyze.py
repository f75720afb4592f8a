"""`tts-frontend analyze`"""

import sys
from typing import Any, BinaryIO

import click

from frontend.app.options import (
    config_options,
    corrections_option,
    encoding_option,
    format_option,
    input_option,
    text_options,
)
from frontend.app.text_input import TextCommand, split_lines, text_blocks
from frontend.app.unread import Unread

EXAMPLES = """\b
Examples:
  tts-frontend analyze "他花了3.5元。"
  tts-frontend analyze "他花了3.5元。" -f table
  tts-frontend analyze -i answer.md --lexicon names.csv -f spoken
  tts-frontend analyze -i sentences.txt --lines -f json > sentences.jsonl
  tts-frontend analyze '<speak>请稍等<break time="1s"/>好了。</speak>' -f json
  tail -f chat.log | tts-frontend analyze --stream
"""


@click.command(cls=TextCommand, epilog=EXAMPLES)
@click.argument("text", required=False)
@config_options
@format_option
@input_option
@click.option("--lines", is_flag=True, help="Take each line as one text, and write one line for each.")
@click.option("--stream", is_flag=True, help="Write a line for each sentence as soon as the input has ended it.")
@click.option("--early", type=click.IntRange(1), metavar="N", help="With --stream: also for a phrase of N characters.")
@encoding_option
@text_options
@corrections_option
def analyze(
    text: str | None,
    config: str,
    settings: tuple[str, ...],
    format: str | None,
    file: BinaryIO | None,
    lines: bool,
    stream: bool,
    early: int | None,
    encoding: str,
    lexicons: tuple[str, ...],
    markup: str,
    corrections: str | None,
) -> None:
    """Analyze TEXT, the file of -i, or standard input."""
    from frontend.api.pipeline import load
    from frontend.core.format import format_for

    blocks = text_blocks(text, file, encoding)
    if (stream and lines) or (early and not stream):
        raise click.UsageError("give --stream or --lines, not both" if stream else "--early needs --stream")
    pipeline = load(config, settings)
    format = pipeline.default_format if format is None else format
    applied = None
    if corrections is not None:
        from frontend.inputs.corrections import Corrections

        applied = Corrections(corrections)
    given: dict[str, Any] = {"markup": markup, "corrections": applied}
    if lexicons:
        from frontend.inputs.lexicon import Lexicon

        given["lexicon"] = [Lexicon(path) for path in lexicons]
    pipeline.convert("", format, **given)  # a wrong name is an error even with no input
    unread = Unread()
    watch = unread.note if format_for(pipeline.schema, format).omits_unread else None
    if stream:
        for utt in pipeline.stream(blocks, **given, early=early):
            if watch:
                watch(utt)
            if result := utt.export(format).strip():
                _write_line(result, format)
                sys.stdout.flush()
    elif lines:
        for batch in split_lines(blocks):
            for result in pipeline.convert_many(batch, format, watch=watch, rated=False, **given):
                _write_line(result, format)
            sys.stdout.flush()
    else:
        sys.stdout.writelines(pipeline.convert_chunks(blocks, format, watch=watch, **given))
        sys.stdout.write("\n")
    sys.stdout.flush()
    unread.report()
    if applied:
        from frontend.batch.summary import orphan_lines
        from frontend.outputs.table import printable

        for line in orphan_lines(applied.describe_orphans()):
            click.echo(printable(line), err=True)


def _write_line(result: str, format: str) -> None:
    sys.stdout.write((result if format == "table" else result.replace("\n", " ")) + "\n")
