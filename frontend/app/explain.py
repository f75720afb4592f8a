"""`tts-frontend explain`"""

import click

from frontend.app.advice import note_language
from frontend.app.options import config_options, corrections_option, text_options
from frontend.app.text_input import TextCommand, argument_text

HEADER = ("token", "what", "value", "decided by", "runner-up", "margin")
EXAMPLES = """\b
Examples:
  tts-frontend explain "他还了2本书。"
  tts-frontend explain -c en "I read the record."
"""


@click.command(cls=TextCommand, epilog=EXAMPLES, short_help="Show what decided each reading and break.")
@click.argument("text")
@config_options
@text_options
@corrections_option
def explain(
    text: str, config: str, settings: tuple[str, ...], lexicons: tuple[str, ...], markup: str, corrections: str | None
) -> None:
    """Show what decided each token's tag, readings and break, and the runner-up.

    A span's value is its confidence. A margin is the log odds of a model's choice against the runner-up: under 1, it
    was close. To change a decision, put the word in a file for --lexicon.
    """
    from frontend.api.pipeline import load
    from frontend.outputs.table import align, printable

    text = argument_text(text)
    note_language(text)
    rows, shown = [list(HEADER)], None
    for token, what, value, cause, runner_up, margin in load(config, settings).explain(
        text, markup=markup, lexicon=lexicons, corrections=corrections
    ):
        name, shown = token.text * (token != shown), token
        rows.append([*map(printable, (name, what, value)), cause, runner_up, "" if margin is None else f"{margin:.1f}"])
    click.echo(align(rows))
