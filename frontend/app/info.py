"""`tts-frontend info`"""

import click

from frontend import __version__
from frontend.app.options import config_options


@click.command(epilog="\b\nExample:\n  tts-frontend info -c ja")
@config_options
def info(config: str, settings: tuple[str, ...]) -> None:
    """Show a pipeline's stages and models, and what is installed."""
    from frontend.api.assembly import written_by
    from frontend.api.pipeline import load
    from frontend.core import registry
    from frontend.core.config import presets
    from frontend.kernels.status import uncompiled_kernels
    from frontend.outputs.table import align

    pipeline = load(config, settings)
    slow = uncompiled_kernels()
    facts = [
        ("version", __version__),
        (
            "kernels",
            f"{len(slow)} not compiled, so analysis is slow; reinstall with a C compiler" if slow else "compiled",
        ),
        ("config", str(pipeline.config.path)),
        ("fingerprint", pipeline.fingerprint),
        ("presets", ", ".join(presets())),
        *((f"{kind}s", ", ".join(sorted(registry.available(kind)))) for kind in ("language", "format")),
    ]
    rows = [("stage", "model", "writes")]
    for name, stage in pipeline.stages.items():
        model = pipeline.context.models.get(getattr(stage.options, "model", None))  # type: ignore[arg-type]
        described = f"{model.settings.get('learner', model.card['kind'])}, {model.size / 1e6:.1f} MB" if model else ""
        rows.append((name, described, " ".join(sorted(written_by(stage)))))
    click.echo(f"{align(facts)}\n\n{align(rows)}")
