"""What all the corpus tools share: their input, and their options."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from frontend.app.options import config_options, record_options
from frontend.app.tables import json_option

if TYPE_CHECKING:
    from frontend.api.pipeline import Pipeline
    from frontend.batch.layouts.columns import Reading
    from frontend.corpus.sample import Sample, Unit

Command = Callable[..., None]
FILE = click.Path(dir_okay=False, path_type=Path)


@dataclass
class Input:
    """The files of a command, and the pipeline that reads them."""

    files: tuple[str, ...]
    config: str
    settings: tuple[str, ...]
    reading: "Reading"

    @cached_property
    def pipeline(self) -> "Pipeline":
        from frontend.api.pipeline import load

        return load(self.config, self.settings)

    def texts(self, *files: str) -> Iterator[str]:
        from frontend.batch.records import read_records

        return progress(record.text for file in files or self.files for record in read_records(file, self.reading))

    def sample(self, unit: "Unit" = "word") -> "Sample":
        from frontend.corpus.sample import read_sample

        return read_sample(self.pipeline, self.texts(), unit)


def progress(texts: Iterable[str]) -> Iterator[str]:
    from tqdm import tqdm

    total = sum(map(len, texts)) if isinstance(texts, list) else None
    with tqdm(total=total, unit=" characters", unit_scale=True, leave=False, delay=1, disable=None) as bar:
        for text in texts:
            yield text
            bar.update(len(text))


def tool(*examples: str) -> Callable[[Command], click.Command]:
    """Makes a subcommand, with the options that all have. It is given an `Input` first."""

    def register(function: Command) -> click.Command:
        @wraps(function)
        def command(config: str, settings: tuple[str, ...], files: tuple[str, ...], **options: Any) -> None:
            from frontend.batch.layouts.columns import Reading

            reading = Reading(*(options.pop(name) for name in Reading._fields))
            function(Input(files, config, settings, reading), **options)

        shown = "".join(f"  tts-frontend corpus {function.__name__} {example}\n" for example in examples)
        made = click.command(epilog=f"\b\nExamples:\n{shown}")(command)
        return json_option(config_options(record_options(made)))

    return register


def number_option(
    name: str, default: int, help: str, low: int = 1, high: int | None = None
) -> Callable[[Command], Command]:
    return click.option(name, type=click.IntRange(low, high), default=default, show_default=True, help=help)
