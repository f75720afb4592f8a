"""`tts-frontend mfa`"""

from pathlib import Path
from typing import Any

import click

from frontend.app import completion
from frontend.app.advice import note_language
from frontend.app.options import config_options, corrections_option, lexicon_option, markup_option, record_options
from frontend.core.errors import FrontendError

EXAMPLES = """\b
Example:
  tts-frontend mfa metadata.csv wavs/ words.dict -c en
  mfa align wavs/ words.dict english_us_arpa grids/
"""


@click.command(epilog=EXAMPLES)
@click.argument("input", shell_complete=completion.files)
@click.argument("folder", shell_complete=completion.files)
@click.argument("dictionary", type=click.Path(dir_okay=False, path_type=Path))
@config_options
@lexicon_option
@corrections_option
@markup_option("plain")
@record_options
@click.option("--overwrite", is_flag=True, help="Replace files that exist.")
def mfa(
    input: str,
    folder: str,
    dictionary: Path,
    config: str,
    settings: tuple[str, ...],
    lexicons: tuple[str, ...],
    corrections: str | None,
    markup: str,
    overwrite: bool,
    **reading: Any,
) -> None:
    """Prepare a corpus for the Montreal Forced Aligner.

    Each record of INPUT, which is read as `batch` reads it, gets a .lab file in FOLDER, named by its id. DICTIONARY
    gets every word in them, with each reading that it has there.
    """
    from frontend.api.pipeline import load
    from frontend.batch.layouts.columns import Reading
    from frontend.batch.records import read_records
    from frontend.batch.run import convert_files
    from frontend.core.files import write_atomically

    if dictionary.exists() and (not overwrite or dictionary.resolve() == Path(input).resolve()):
        raise FrontendError(
            f"{dictionary} exists; {'name another file' if overwrite else 'add --overwrite to replace it'}"
        )
    pipeline = load(config, settings)
    options: dict[str, Any] = {"markup": markup, "lexicon": lexicons, "corrections": corrections}
    texts = (record.text for record in read_records(input, Reading(**reading)))
    entries = {line for text in pipeline.convert_many(texts, "mfa-dictionary", **options) for line in text.splitlines()}
    summary = convert_files(pipeline, input, f"{folder.rstrip('/')}/", "mfa", overwrite=overwrite, **options, **reading)
    write_atomically(dictionary, "".join(f"{entry}\n" for entry in sorted(entries)))
    click.echo(f"{summary}\ndictionary entries: {len(entries):,}", err=True)
    note_language(summary.sample)
    if summary.errors:
        raise FrontendError(f"{summary.errors:,} records have no .lab file; see {summary.errors_file}")
