"""Notes for a user whose command works, but is unlikely to be what was meant."""

import re
from collections.abc import Iterator

import click

SAMPLE = 1000  # characters


def likely_preset(sample: str) -> str:
    """By its scripts. Mandarin may quote a little kana and much English."""
    sample = re.sub("<[^<>]*>", " ", sample)
    kana, han = (len(re.findall(script, sample)) for script in ("[ぁ-ゖァ-ヺｦ-ﾝ]", "[㐀-鿿]"))
    if kana > 1 and 4 * kana > han:
        return "ja"
    return "en" if not han and re.search(r"(?<!\S)[A-Za-z']{2,}[,.!?]?(?!\S)", sample) else "zh"


def _is_default(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is click.core.ParameterSource.DEFAULT


def note_markdown(input: str) -> None:
    """For the commands that read records, whose markup is plain by default."""
    if _is_default("markup") and input.lower().endswith((".md", ".markdown")):
        note("Markdown's signs are read as text here; add --markup markdown, or use `analyze -i` for a whole document")


def note_language(sample: str) -> None:
    """The default preset takes any text, so a forgotten -c would otherwise show only in the results."""
    if _is_default("config"):
        preset = likely_preset(sample[:SAMPLE])
        if language := {"ja": "Japanese", "en": "English"}.get(preset):
            note(f"this looks like {language}, but the default is Mandarin; add -c {preset}")


def noting_language(blocks: Iterator[str]) -> Iterator[str]:
    """The same blocks, with the note as soon as there is enough text to go by."""
    sample = ""
    for block in blocks:
        sample += block[:SAMPLE]
        if len(sample) >= SAMPLE:
            note_language(sample)
            yield block
            yield from blocks
            return
        yield block
    note_language(sample)


def note(message: str) -> None:
    click.echo(f"note: {message}", err=True)
