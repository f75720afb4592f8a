"""`tts-frontend serve`"""

import click

from frontend.app import completion
from frontend.app.options import port_option

EXAMPLES = """\b
Examples:
  tts-frontend serve
  curl localhost:8000/v1/analyze -d '{"text": "他花了3.5元。", "format": "pinyin"}'
  tts-frontend serve -c zh -c en --lexicon names.csv --lexicon en=brands.tsv
  tts-frontend serve --corrections fixes.jsonl --user-lexicon words.tsv
"""


@click.command(epilog=EXAMPLES, short_help="Serve an HTTP API, and a page to inspect analyses.")
@click.option(
    "-c",
    "--config",
    "configs",
    multiple=True,
    metavar="PRESET|FILE",
    help="A pipeline to serve; the first is the default.  [default: every preset, each loaded when it is first used]",
    shell_complete=completion.configs,
)
@click.option("--set", "settings", multiple=True, metavar="STAGE.OPTION=VALUE", help="Change an option of each config.")
@click.option(
    "--lexicon",
    "lexicons",
    multiple=True,
    metavar="[LANG=]FILE",
    help="Your own words, by default for the first config.",
    shell_complete=completion.files,
)
@click.option(
    "--user-lexicon",
    "user_lexicons",
    multiple=True,
    metavar="[LANG=]FILE",
    help="A lexicon that the page saves words in.",
    shell_complete=completion.files,
)
@click.option(
    "--corrections",
    metavar="FILE",
    help="Corrections of single places, which the page adds to.",
    shell_complete=completion.files,
)
@click.option("--host", default="127.0.0.1", show_default=True, help="Any address but loopback needs a token.")
@port_option
@click.option("--token", envvar="TTS_FRONTEND_TOKEN", show_envvar=True, help="A secret that requests must bring.")
@click.option(
    "--max-characters", type=click.IntRange(1, 10_000_000), default=100_000, show_default=True, help="In one request."
)
@click.option(
    "-j", "--workers", type=click.IntRange(1), metavar="N", help="Processes for large requests; up to 4 by default."
)
def serve(
    configs: tuple[str, ...],
    settings: tuple[str, ...],
    lexicons: tuple[str, ...],
    user_lexicons: tuple[str, ...],
    corrections: str | None,
    host: str,
    port: int,
    token: str | None,
    max_characters: int,
    workers: int | None,
) -> None:
    """Serve an HTTP API, and a page to inspect and correct analyses."""
    from frontend.app.server import listen
    from frontend.app.server.application import create_app, largest_body
    from frontend.app.server.service import Offer, Service
    from frontend.batch.executors import cores

    service = Service(Offer.of(configs, settings, lexicons, user_lexicons, corrections))
    app = create_app(service, host, token, max_characters, workers or min(4, max(1, cores() - 1)))
    service.warm(every=bool(configs))
    with listen.open_port(host, port) as socket:
        click.echo(f"serving {', '.join(service.offer.configs)} at {listen.address(socket)} (Ctrl-C stops)", err=True)
        listen.run(app, socket, largest_body(max_characters))
