"""`tts-frontend fit-speaker` and `tts-frontend plot`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from frontend.app.advice import note_language
from frontend.app.options import config_options, markup_option
from frontend.app.text_input import TextCommand, argument_text
from frontend.core.errors import FrontendError

if TYPE_CHECKING:
    from frontend.stages.intonation import Strengths

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(
    "fit-speaker",
    short_help="Fit durations and pitch to a speaker's recordings.",
    epilog="\b\nExample:\n  tts-frontend fit-speaker recordings -o mei\n"
    '  tts-frontend analyze "你好。" -c mei/config.yaml -f json',
)
@click.argument("folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path))
@config_options
@click.option("-o", "--output", type=click.Path(file_okay=False, path_type=Path), default="speaker", show_default=True)
@click.option(
    "--strengths",
    type=click.Choice(["syllables", "words"]),
    default="syllables",
    show_default=True,
    help="What each of the strengths in the tables is fitted to.",
)
@click.option("--tones", type=FILE, help="Fit only pitch, with this table of tones and no text analysis.")
def fit_speaker(
    folder: Path, config: str, settings: tuple[str, ...], output: Path, strengths: "Strengths", tones: Path | None
) -> None:
    """Fit durations and pitch to the recordings in DIR, each with a TextGrid."""
    from frontend.api.pipeline import load
    from frontend.core.speaker import read_tones
    from frontend.training.pitch import adaptation
    from frontend.training.speech.folders import read_folder

    start = read_tones(tones) if tones else None
    pipeline = None if start else load(config, settings)
    adaptation.check_output(output, pipeline.config if pipeline else None)
    reader = adaptation.without_chance(pipeline.config) if pipeline else None
    recordings = list(read_folder(folder, reader, lambda cause: click.echo(f"skipped {cause}", err=True)))
    if not recordings:
        raise FrontendError(f"{folder}: none of its recordings can be used")
    click.echo(f"{len(recordings)} recordings, {sum(len(each.syllables) for each in recordings)} syllables")
    if pipeline:
        for line in adaptation.fit_speaker(pipeline.config, recordings, output, strengths):
            click.echo(line)
        click.echo(f"to use the speaker: -c {output / 'config.yaml'}")
    elif start:
        click.echo(adaptation.fit_tones(start, recordings, output))
    click.echo(f"tables: syllables.csv, parameters.csv and residuals.csv in {output}")


@click.command(
    cls=TextCommand,
    epilog='\b\nExample:\n  tts-frontend plot "反应速度很快吗？" -o pitch.png',
    short_help="Draw the syllables, breaks and pitch of TEXT.",
)
@click.argument("text")
@config_options
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), default="pitch.png", show_default=True)
@click.option("--f0", "measured", type=FILE, help="Measured pitch to draw beneath: audio, or an f0 track.")
@click.option("--textgrid", type=FILE, help="Take the times of the syllables from this alignment.")
@markup_option("auto")
def plot(
    text: str,
    config: str,
    settings: tuple[str, ...],
    output: Path,
    measured: Path | None,
    textgrid: Path | None,
    markup: str,
) -> None:
    """Draw the syllables, breaks, templates and pitch of TEXT, as PNG, SVG or PDF."""
    from frontend.api.pipeline import load
    from frontend.training.pitch import picture

    text = argument_text(text)
    note_language(text)
    if note := picture.plot(load(config, settings), text, output, measured, textgrid, markup):
        click.echo(note, err=True)
    click.echo(f"wrote {output}")
