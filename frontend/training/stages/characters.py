"""Builds the table of each code point's kind and folded form."""

import sys
import unicodedata
from collections.abc import Mapping

import numpy as np

from frontend.core.files import read_pairs, read_table
from frontend.kernels import codes
from frontend.training import variant_characters
from frontend.training.job import Job, Trained

_HAN = ((0x3400, 0x4DBF), (0x4E00, 0x9FFF), (0xF900, 0xFAFF), (0x20000, 0x3FFFF), (0x3005, 0x3005))
# Marks that only style the character before them: accents, variation selectors and keycaps.
_STYLING = ((0x300, 0x36F), (0x20D0, 0x20FF), (0xFE00, 0xFE2F), (0xE0100, 0xE01EF))
_LATIN = ((0x41, 0x24F), (0x1E00, 0x1EFF))
# Superscripts, circled digits and squared units mean more than their plain forms, so they stay for the grammars.
_PLAIN_FORMS = ("<wide>", "<narrow>", "<small>", "<vertical>", "<font>")
_CATEGORIES = {
    "L": codes.LETTER,
    "M": codes.LETTER,
    "P": codes.PUNCT,
    "Z": codes.SPACE,
    "Ps": codes.OPEN,
    "Pe": codes.CLOSE,
}
_CATEGORIES |= {"Nd": codes.DIGIT, "Cc": codes.IGNORED, "Cf": codes.IGNORED, "Cs": codes.IGNORED}


def _within(code: int, ranges: tuple[tuple[int, int], ...]) -> bool:
    return any(low <= code <= high for low, high in ranges)


def _plain(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    form = unicodedata.decomposition(character)
    if form and (form.startswith(_PLAIN_FORMS) or not form.startswith("<") or 0x2E80 <= ord(character) <= 0x2FDF):
        normal = unicodedata.normalize("NFKC", character)
        return normal if len(normal) == 1 else character
    return character


def _kind(character: str) -> int:
    code, category = ord(character), unicodedata.category(character)
    if character.isspace():
        return codes.NEWLINE if len(f"a{character}b".splitlines()) == 2 else codes.SPACE
    if _within(code, _HAN):
        return codes.HAN
    if _within(code, _STYLING):
        return codes.IGNORED
    if category in ("Lu", "Ll") and _within(code, _LATIN):
        return codes.UPPER if category == "Lu" else codes.LOWER
    if category[0] == "L" and 0x3040 <= code <= 0x30FF:
        return codes.KANA
    return _CATEGORIES.get(category, _CATEGORIES.get(category[0], codes.SYMBOL))


def train(job: Job) -> Trained:
    return tabulate(job, variant_characters.simplifications())


def tabulate(job: Job, standard: Mapping[str, str]) -> Trained:
    """`standard` has the usual form of each old or variant character."""
    tables = job.require("tables")
    kinds = {
        sign: getattr(codes, kind.upper()) for kind, signs in read_table(tables / "kinds.tsv", 2) for sign in signs
    }
    variants = {**standard, **read_pairs(tables / "variants.tsv")}
    table = np.zeros(sys.maxunicode + 1, np.int32)
    for code in job.progress(range(len(table)), "classing", "character"):
        folded = chr(code)
        if variants.get(folded) != folded:
            folded = _plain(folded)
            for _ in range(3):
                folded = variants.get(folded, folded)
        kind = kinds.get(folded)
        table[code] = (_kind(folded) if kind is None else kind) << codes.KIND_SHIFT | code ^ ord(folded)
    credits = [f"Unicode Character Database {unicodedata.unidata_version} (Unicode licence)", variant_characters.CREDIT]
    return Trained("characters", {"table": table}, credits=credits)
