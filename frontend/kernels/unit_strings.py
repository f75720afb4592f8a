"""Takes apart the strings that kernels/units.py writes. A format meets a new word so often that this must be quick."""

from collections.abc import Mapping, Sequence

from frontend.kernels import codes

SEPARATOR = chr(codes.FIELD_SEPARATOR)
HEAD = 3  # characters: the kind, the flags and the language
LONG = "ー"


def parse(key: str, languages: list[str]) -> tuple[str, int, str, str, str, list[str], list[int]]:
    """The fields of a `Unit`."""
    fields = key[HEAD:].split(SEPARATOR)
    syllables, tones = [], []
    for at in range(2, len(fields)):
        field = fields[at]
        syllables.append(field[1:])
        tones.append(ord(field[0]) - codes.UNIT_ZERO)
    language = languages[ord(key[2]) - codes.UNIT_ZERO]
    neighbour = fields[1] if len(fields) > 1 else ""
    return key[0], ord(key[1]) - codes.UNIT_ZERO, language, fields[0], neighbour, syllables, tones


def text_of(key: str) -> str:
    end = key.find(SEPARATOR, HEAD)
    return key[HEAD:end] if end >= 0 else key[HEAD:]


def sounds_of(key: str, by_phone: bool) -> list[str]:
    """A SAID unit as several without text: its syllables or their phones. A mora keeps any ー that draws it out."""
    fields = key[HEAD:].split(SEPARATOR)
    head = key[:HEAD] + SEPARATOR
    sounds: list[str] = []
    for at in range(2, len(fields)):
        field = fields[at]
        if at > 2 and field.endswith(LONG):
            sounds.append(f"{sounds.pop()}{SEPARATOR}{field}")
        elif by_phone:
            for phone in field[1:].split():
                sounds.append(f"{head}{SEPARATOR}{field[:1]}{phone}")
        else:
            sounds.append(f"{head}{fields[1] if at == 2 else ''}{SEPARATOR}{field}")
    return sounds


def summed(keys: list[str], spellings: Mapping[str, tuple[int, Sequence[str]]], fields: int) -> tuple[int, list[str]]:
    """The spelling of these units together: the number of their symbols, and what they add to each field."""
    total = 0
    sums = [""] * fields
    for key in keys:
        size, fragments = spellings[key]
        total += size
        for field in range(fields):
            sums[field] += fragments[field]
    return total, sums
