"""Tells the user of words that a sound or a format has had to leave out."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from frontend.core.utterance import Utterance

LISTED = 5
LONGEST = 40  # characters of each


class Unread:
    def __init__(self) -> None:
        self._texts: dict[str, None] = {}

    def note(self, utt: "Utterance") -> None:
        if len(self._texts) <= LISTED:
            self._texts |= dict.fromkeys(token.text[:LONGEST] for token in utt.unread)

    def report(self) -> None:
        if texts := list(self._texts):
            from frontend.outputs.table import printable

            listed = ", ".join(map(printable, texts[:LISTED]))
            click.echo(f"not said: {listed}{', ...' * (len(texts) > LISTED)}", err=True)
