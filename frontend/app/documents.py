"""`tts-frontend documents`"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from frontend.app import completion
from frontend.app.options import config_options, encoding_option, files_argument, preset_options
from frontend.app.tables import json_option, show

if TYPE_CHECKING:
    from frontend.documents import Hit, Segment, Story

EXCERPT = 60  # characters of a story that its row shows

units_option = click.option("--units", metavar="UNITS", help="Feature units, as in C1+S2+0.5*Ps1.")


@click.group()
def documents() -> None:
    """Search transcripts, cut them into topics, or summarise them.

    FILES are files, folders or patterns: plain text, SRT, or OpenAI Whisper's JSON.
    """


@documents.command(epilog="\b\nExample:\n  tts-frontend documents index talks/ -o talks.index")
@files_argument
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The index to write.")
@units_option
@config_options
@encoding_option
def index(
    files: tuple[str, ...], output: Path, units: str | None, config: str, settings: tuple[str, ...], encoding: str
) -> None:
    """Index transcripts."""
    from frontend.api.pipeline import load
    from frontend.documents import Index, read_transcripts
    from frontend.documents.index import UNITS, check_replaceable

    check_replaceable(output)
    built = Index.build(read_transcripts(files, encoding), units or UNITS, load(config, settings), progress=True)
    built.save(output)
    click.echo(f"{output}: {len(built):,} passages")


@documents.command(epilog='\b\nExample:\n  tts-frontend documents search talks.index "yin hang li lv"')
@click.argument("index", shell_complete=completion.files)
@click.argument("query", nargs=-1, required=True)
@click.option("-n", "--top", default=10, show_default=True, type=click.IntRange(1), help="The most hits.")
@json_option
def search(index: str, query: tuple[str, ...], top: int, as_json: bool) -> None:
    """Search in characters or pinyin."""
    from frontend.documents import Index

    hits = Index.load(index).search(" ".join(query), top)
    show(hits if as_json else ({"score": hit.score, **_row(hit.file, hit, as_json)} for hit in hits), as_json)
    if not hits:
        click.echo("Nothing matches.", err=True)


@documents.command(epilog="\b\nExample:\n  tts-frontend documents topics news.srt")
@files_argument
@preset_options("zh-topics")
@encoding_option
@json_option
def topics(files: tuple[str, ...], config: str, settings: tuple[str, ...], encoding: str, as_json: bool) -> None:
    """Cut transcripts into stories."""
    from frontend import documents
    from frontend.api.pipeline import load

    pipeline, rows = load(config, settings), []
    for transcript in documents.read_transcripts(files, encoding):
        for story in documents.topics(transcript, pipeline):
            cut = not as_json and len(story.text) > EXCERPT
            rows.append(
                _row(transcript.name, story._replace(text=f"{story.text[:EXCERPT]}…") if cut else story, as_json)
            )
    show(rows, as_json)


@documents.command(epilog="\b\nExample:\n  tts-frontend documents summarize news.json --ratio 0.3")
@files_argument
@click.option("--ratio", default=0.2, show_default=True, help="The summary's share of the length.")
@click.option("--method", default="tf-idf", show_default=True, help="tf-idf or significance.")
@click.option(
    "--background",
    multiple=True,
    metavar="FILES",
    help="Other texts, which tell which terms are rare.",
    shell_complete=completion.files,
)
@units_option
@config_options
@encoding_option
@json_option
def summarize(
    files: tuple[str, ...],
    ratio: float,
    method: str,
    background: tuple[str, ...],
    units: str | None,
    config: str,
    settings: tuple[str, ...],
    encoding: str,
    as_json: bool,
) -> None:
    """List each transcript's chief sentences."""
    from frontend.api.pipeline import load
    from frontend.documents import read_transcripts
    from frontend.documents.summaries import UNITS, Summarizer

    summarizer = Summarizer(units or UNITS, read_transcripts(background, encoding), load(config, settings))
    transcripts = read_transcripts(files, encoding)
    show((_row(each.name, kept, as_json) for each in transcripts for kept in summarizer(each, ratio, method)), as_json)


def _row(file: str, found: "Hit | Segment | Story", as_json: bool) -> dict[str, Any]:
    start, end = (time if as_json or time is None else _clock(time) for time in (found.start, found.end))
    return {"file": file, "line": found.line or None, "start": start, "end": end, "text": found.text}


def _clock(seconds: float) -> str:
    minutes, tenths = divmod(round(10 * seconds), 600)
    return f"{minutes // 60}:{minutes % 60:02}:{tenths / 10:04.1f}"
