"""`tts-frontend experiment`"""

import sys
from pathlib import Path

import click

from frontend.app import completion
from frontend.app.options import data_option


@click.command(
    epilog="\b\nExample:\n  tts-frontend experiment segmentation --data ~/data --quick",
    short_help="Train variants of a pipeline, and compare them.",
)
@click.argument("file", shell_complete=completion.experiments)
@data_option
@click.option("--quick", is_flag=True, help="Train and score on a small sample.")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="For the report, the JSON and the cache.  [default: results/NAME, or results/NAME-quick]",
)
def experiment(file: str, data: Path, quick: bool, output: Path | None) -> None:
    """Train and compare the variants in FILE, a YAML file or the name of a shipped experiment."""
    from frontend.training.experiments import report
    from frontend.training.experiments.design import Design
    from frontend.training.experiments.runner import Runner

    design = Design(file, quick)
    output = output or Path("results", design.path.stem + "-quick" * quick)
    report.check_folder(output)
    runner = Runner(design, data, output, lambda work: click.echo(work, err=True) if sys.stderr.isatty() else None)
    results = runner.run()
    click.echo(report.as_text(results))
    written = report.write(results, output)
    click.echo(f"\n{', '.join(f'{verb} {count}' for verb, count in runner.done.items())}")
    click.echo(f"wrote {' and '.join(map(str, written))}")
