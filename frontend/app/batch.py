"""`tts-frontend batch` and `tts-frontend diff`"""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn

import click

from frontend.app import completion
from frontend.app.advice import note, note_language, note_markdown
from frontend.app.options import (
    ExplainedCommand,
    config_options,
    corrections_option,
    format_option,
    lexicon_option,
    markup_option,
    record_options,
)

EXAMPLES = """\b
Examples:
  tts-frontend batch sentences.txt sentences.pinyin.txt
  tts-frontend batch script.csv checked.csv -f spoken --column dialogue
  tts-frontend batch filelist.txt grids/ -f textgrid
  tts-frontend batch 'shards/*.jsonl.gz' out/ -f phones --scheduler tcp://127.0.0.1:8786
"""
LOGGED_EVERY = 30  # seconds between reports of progress, where they do not go to a terminal


class BatchCommand(ExplainedCommand):
    def refuse(self, context: click.Context, extra: list[str]) -> NoReturn:
        raise click.UsageError("give one INPUT and one OUTPUT; put a pattern in quotation marks, as in '*.txt'")


@click.command(cls=BatchCommand, epilog=EXAMPLES, short_help="Convert files of records, on all cores.")
@click.argument("input", shell_complete=completion.files)
@click.argument("output", shell_complete=completion.files)
@config_options
@format_option
@lexicon_option
@corrections_option
@markup_option("plain")
@record_options
@click.option("--into", metavar="NAME", help="The result's column or key; by default, the format's name.")
@click.option(
    "--spreadsheet/--no-spreadsheet", default=None, help="Keep cells such as =1+1 from being run; by default, in CSV."
)
@click.option("--overwrite", is_flag=True, help="Replace files that exist, or start a changed run again.")
@click.option("-j", "--workers", type=click.IntRange(1), metavar="N", help="Processes; by default, one for each core.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
def batch(
    input: str, output: str, config: str, settings: tuple[str, ...], lexicons: tuple[str, ...], **options: Any
) -> None:
    """Convert a file, a folder or a quoted pattern of files, record by record.

    INPUT is lines of text, JSON Lines, CSV, TSV, an id|text list, Kaldi's text or SRT, gzipped or not. If the run is
    stopped, the same command resumes it. Bad records go to OUTPUT.errors.jsonl, and the exit status is then 1.
    """
    from frontend.api.pipeline import load
    from frontend.batch.run import convert_files
    from frontend.outputs.table import printable

    pipeline = load(config, settings)
    try:
        with _progress_bar() as progress:
            summary = convert_files(pipeline, input, output, lexicon=lexicons, progress=progress, **options)
    except KeyboardInterrupt:
        note("stopped; the same command resumes it")
        raise
    click.echo(str(summary), err=True)
    note_language(summary.sample)
    note_markdown(input)
    if summary.errors:
        click.echo(f"bad records: {summary.errors:,}, listed in {summary.errors_file}", err=True)
        click.echo(f"  {printable(summary.first_error)}", err=True)
        sys.exit(1)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    """It starts at the first report, so that a resumed run's speed counts only its own work."""
    from tqdm import tqdm

    bars: list[tqdm[Any]] = []
    every = 0.2 if sys.stderr.isatty() else LOGGED_EVERY
    with ExitStack() as stack:

        def advance(done: int, total: int) -> None:
            if not bars:
                timing: dict[str, Any] = {"delay": every, "mininterval": every, "maxinterval": LOGGED_EVERY}
                bars.append(stack.enter_context(tqdm(total=total, initial=done, unit="B", unit_scale=True, **timing)))
            bars[0].update(done - bars[0].n)

        yield advance


@click.command(epilog="\b\nExample:\n  tts-frontend diff before.jsonl after.jsonl")
@click.argument("old", shell_complete=completion.files)
@click.argument("new", shell_complete=completion.files)
def diff(old: str, new: str) -> None:
    """List the lines that two runs of `batch` read differently.

    OLD and NEW are their output files or folders. Fingerprints are not compared. The exit status is 1 if they differ.
    """
    from frontend.batch.diff import differences
    from frontend.outputs.table import printable

    count = 0
    for count, difference in enumerate(differences(old, new), 1):  # noqa: B007
        place = [difference.file, f"line {difference.line}" * bool(difference.line)]
        click.echo(printable(", ".join(filter(None, place))))
        for sign, line in zip("-+", difference.narrowed(), strict=True):
            if line is not None:
                click.echo(f"{sign} " + "\t".join(map(printable, line.split("\t"))))
    click.echo(f"lines that differ: {count:,}", err=True)
    if count:
        sys.exit(1)
