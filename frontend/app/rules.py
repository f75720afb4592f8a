"""`tts-frontend rules`"""

import click

from frontend.app.options import config_options


@click.command(epilog="\b\nExample:\n  tts-frontend rules -c zh-casual")
@config_options
def rules(config: str, settings: tuple[str, ...]) -> None:
    """Print the rules that a casual stage has learnt."""
    from frontend.api.pipeline import load
    from frontend.outputs.table import align
    from frontend.stages.casual.stage import Casual

    stage = load(config, settings).context.stage(Casual)
    click.echo(f"Learnt from {stage.model.card['size']}.\n\n{align([tuple(row) for row in stage.rules.table()])}")
