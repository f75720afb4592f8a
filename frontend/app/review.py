"""`tts-frontend review`"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from frontend.app import completion
from frontend.app.advice import note_language, note_markdown
from frontend.app.options import config_options, lexicon_option, markup_option, port_option, record_options
from frontend.core.errors import FrontendError
from frontend.review.doubt import THRESHOLD

if TYPE_CHECKING:
    from frontend.review.session import Review

EXAMPLES = """\b
Examples:
  tts-frontend review script.txt
  tts-frontend batch script.txt script.pinyin.txt --corrections script.txt.corrections.jsonl
  tts-frontend review script.txt --list --threshold 0.6
  tts-frontend review script.txt --export reviewed.jsonl
"""


@click.command(epilog=EXAMPLES, short_help="Check the doubtful readings of a file, in a browser.")
@click.argument("file", shell_complete=completion.files)
@config_options
@click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    default=THRESHOLD,
    show_default=True,
    help="List what is less sure than this.",
)
@click.option(
    "--corrections",
    metavar="FILE",
    help="Where choices are saved.  [default: FILE.corrections.jsonl]",
    shell_complete=completion.files,
)
@click.option("--list", "listing", is_flag=True, help="Print the open doubts, and serve no page.")
@click.option(
    "--export",
    metavar="FILE",
    help="Write the choices so far as a corpus for `train`, and serve no page.",
    shell_complete=completion.files,
)
@port_option
@lexicon_option
@markup_option("plain")
@record_options
def review(
    file: str,
    config: str,
    settings: tuple[str, ...],
    threshold: float,
    corrections: str | None,
    listing: bool,
    export: str | None,
    port: int,
    lexicons: tuple[str, ...],
    markup: str,
    **reading: Any,
) -> None:
    """Check only the doubtful readings, tags and cuts of FILE, in a browser.

    FILE is anything that `batch` reads, and is never changed. Each choice is saved at once; run the same command to
    go on. `analyze`, `batch` and `serve` apply the choices with --corrections.
    """
    from tqdm import tqdm

    from frontend.api.pipeline import load
    from frontend.batch.layouts.columns import Reading
    from frontend.batch.records import read_records
    from frontend.batch.storage import CORRECTIONS
    from frontend.batch.summary import orphan_lines
    from frontend.inputs.lexicon import Lexicon
    from frontend.outputs.table import printable
    from frontend.review.edits import CorrectionsFile
    from frontend.review.session import Review

    if not (listing or export):
        import frontend.app.server.application  # noqa: F401  a missing extra must show before the long scan
    records = list(read_records(file, Reading(**reading)))
    note_language("\n".join(record.text for record in records[:100]))
    note_markdown(file)
    if corrections is None and not Path(file).expanduser().exists():
        raise FrontendError("for a pattern or a URL, name the file for the choices with --corrections")
    saved = CorrectionsFile(corrections or f"{Path(file).expanduser().resolve()}{CORRECTIONS}")
    pipeline, layers = load(config, settings), [Lexicon(path) for path in lexicons]
    pipeline.convert("", markup=markup, lexicon=layers)  # a wrong name or lexicon is no fault of a record's
    session = Review(
        pipeline,
        records,
        saved,
        threshold,
        layers,
        markup,
        lambda every: tqdm(every, leave=False, delay=1, disable=None),
    )
    orphans = [session.corrections.describe_orphan(entry) for entry in session.orphans()]
    for line in (_summary(session), *orphan_lines(orphans)):
        click.echo(printable(line), err=True)
    if listing:
        _list(session)
    if export:
        _export(session, Path(export).expanduser())
    if not (listing or export):
        _serve(session, port)


def _summary(session: "Review") -> str:
    groups, left, places, listed, unlisted = map(sum, zip(*session.progress().values(), strict=True))
    return (
        f"records: {len(session.records):,}; open doubts: {left:,} of {groups:,}; their places: {places:,}; "
        f"likely errors: {listed:,.1f} among them, and {unlisted:,.1f} elsewhere"
    )


def _list(session: "Review") -> None:
    from frontend.outputs.table import printable

    for group in range(len(session.groups)):
        for doubt in session.open_places(group):
            record, (before, text, after) = session.records[session.record_at(doubt.start)], session.sentence(doubt)
            cells = f"{record.file}:{record.line}", doubt.kind, f"{doubt.confidence:.2f}", f"{before}[{text}]{after}"
            click.echo("  ".join(map(printable, (*cells, " or ".join(map(str, doubt.options))))))


def _export(session: "Review", path: Path) -> None:
    from frontend.core.files import write_atomically
    from frontend.review.corpus import export

    if not (corpus := export(session)):
        raise FrontendError(f"{session.file.path} has no choice to export yet")
    if path.exists() and not (path.is_file() and path.read_bytes() == corpus.encode()):
        raise FrontendError(f"{path} exists; remove it, or name another file")
    write_atomically(path, corpus)
    click.echo(f"wrote {len(corpus.splitlines()):,} sentences to {path}, for `format: reviewed`", err=True)


def _serve(session: "Review", port: int) -> None:
    from frontend.app.server import listen
    from frontend.app.server.application import LONGEST, create_app, largest_body
    from frontend.app.server.service import Service

    app = create_app(Service.of_review(session), review=session)
    with listen.open_port("127.0.0.1", port) as socket:
        click.echo(f"choices go to {session.file.path}\nreview at {listen.address(socket)} (Ctrl-C stops)", err=True)
        listen.run(app, socket, largest_body(LONGEST))
