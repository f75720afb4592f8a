"""`tts-frontend train` and `tts-frontend evaluate`"""

from pathlib import Path

import click

from frontend.app import completion
from frontend.app.options import config_options, data_option


@click.command(
    epilog="\b\nExample:\n  tts-frontend train phrase -c mine.yaml --data ~/data --output trained",
    short_help="Rebuild models from corpora.",
)
@click.argument("stages", nargs=-1, shell_complete=completion.stages)
@config_options
@data_option
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write models and a config here, not in place.",
)
def train(stages: tuple[str, ...], config: str, settings: tuple[str, ...], data: Path, output: Path | None) -> None:
    """Rebuild the models of STAGES, or of all stages, from the corpora that the config names."""
    from frontend.core.config import Config
    from frontend.training import train as training

    for name, folder in training.train(Config(config, settings), stages, data, output):
        click.echo(f"{name}: wrote {output / name if output else folder}")
    if output:
        click.echo(f"to use them: -c {output / 'config.yaml'}")


@click.command(
    epilog="\b\nExample:\n  tts-frontend evaluate words-tuning --data ~/data --errors 20",
    short_help="Score a pipeline on labelled corpora.",
)
@click.argument("names", nargs=-1, shell_complete=completion.evaluations)
@config_options
@data_option
@click.option("--errors", default=0, metavar="N", help="Show the N commonest errors of each evaluation.")
def evaluate(names: tuple[str, ...], config: str, settings: tuple[str, ...], data: Path, errors: int) -> None:
    """Score the pipeline on the config's evaluations: those whose NAMES match (* is a wildcard), or all."""
    from frontend.api.pipeline import load
    from frontend.training.evaluation import evaluate as run

    for name, score in run(load(config, settings), names, data):
        click.echo(
            f"{name}: "
            + "  ".join(f"{figure} {value:.{2 + (0 < abs(value) < 1)}f}" for figure, value in score.figures().items())
        )
        for count, kind, context in score.commonest_errors(errors):
            click.echo(f"  {count:4}  {kind}  ({context})")
