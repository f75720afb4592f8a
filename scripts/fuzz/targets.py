"""Each target makes a case from dice, and checks it. A case's last part is the text that may be shortened."""

from collections.abc import Callable
from typing import Any, NamedTuple

from . import calls, files, tools
from .texts import Dice


class Target(NamedTuple):
    make: Callable[[Dice, str], tuple[Any, ...]]  # from the preset's language
    check: Callable[..., None]  # takes the preset, then the case


TARGETS = {
    "plain": Target(calls.make_plain, calls.check_text),
    "bulk": Target(calls.make_bulk, calls.check_bulk),
    "markdown": Target(calls.make_markdown, calls.check_text),
    "inline": Target(calls.make_inline, calls.check_text),
    "ssml": Target(calls.make_ssml, calls.check_text),
    "lexicon": Target(calls.make_lexicon, calls.check_lexicon),
    "corrections": Target(calls.make_corrections, calls.check_corrections),
    "overrides": Target(calls.make_overrides, calls.check_overrides),
    "pushes": Target(calls.make_pushes, calls.check_pushes),
    "json": Target(files.make_json, files.check_json),
    "batch": Target(files.make_batch, files.check_batch),
    "config": Target(files.make_config, files.check_config),
    "model": Target(files.make_model, files.check_model),
    "table": Target(files.make_table, files.check_table),
    "transcript": Target(tools.make_transcript, tools.check_transcript),
    "search": Target(tools.make_search, tools.check_search),
    "recording": Target(tools.make_recording, tools.check_recording),
    "corpus": Target(tools.make_corpus, tools.check_corpus),
}
