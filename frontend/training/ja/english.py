"""Reads English words that are no listed loanwords by their sounds, as spelling alone would make フィンド of find."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from frontend.core.files import read_table
from frontend.training.en import packages
from frontend.training.ja import sources

CREDIT = packages.CREDITS[0]
LEAST_USES = 3  # in JMdict's glosses, for a word to be worth its room
_COLUMNS = ("a", "i", "u", "e", "o", "", "yu")
_INFLECTIONS = (("", "s es ed d ing"), ("e", "ing"), ("y", "ies ied"))
_SPELT_VOWEL = re.compile("(?<![qg])u[aeiouy]*|(?<=g)u(?![aeiy])|[aeio][aeiouy]*|(?<=[^aeiou])y")
_SILENT_E = re.compile("(?<=[^aeiou])e(?=[sd]?$|ly$|ment|ful|ness|less|time|thing|one$)")
# Applied in turn to the phones, in which a vowel has its stress and its letters: `F AY1i N D `. They leave the vowels
# as a, i, u, e and o, and put in ー, ッ and ン.
_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=[BDFGKPSTZ] )AH0e? (?=L ([DZ] )?$)|(?<=F )AH0u (?=L)|(?<=Z )AH0 (?=M )", ""),
        (r"(?<=[DNT] )UW(?=\d(ew|ue?|e) )", "Y UW"),
        (r"(?<=[KVPZSF] )AH0[eo] (?=N ([DZ] )?$)", "u "),
        (r"(?<=[TD] )[AI]H0\w* D $", "e ッ D "),
        (r"[AI]H0e (?=S T $|S $|N [TS])|^IH0e (?=[KGNM])", "e "),
        (r"[AI]H0a (?=JH|T $)", "e ー "),
        (r"AH0io (?=N)", "o "),
        (r"AH0i[ae] ", "a "),
        (r"(?<=Y )AH0\w* ", "u "),
        (r"[AI]H0i (?=(K|SH) (S )?$)", "i ッ "),
        (r"AH0([eio])[a-tv-z]* ", r"\1 "),
        (r"ER0([eo]) (?=[AEIOUaeiou](?!H0i NG))", r"\1 R "),
        (r"(?<=[KG] )AE([12])\w* ", r"Y AE\1 "),
        (r"ER\w* (?=[AEIOUaeiou])", "a R "),
        (r"ER\w* |AA\w* R (?![AEIOUaeiou])", "a ー "),
        (r"AO\w* R (?=(Z )?$)", "o a "),
        (r"AO\w* R (?![AEIOUaeiou])|(?<!W )AO\d(a|ou)\w* |AO1\w* (?=R)|OW[12]\w* |OW0\w* $", "o ー "),
        (r"IY(\w*) R (?![AEIOUaeiou])", r"IH\1 R "),
        (r"R (?![AEIOUYaeiou])", "a "),
        (r"([AEIU][AEHO][12]\w* )(?!K T )(?=([PTKDG]|[CJS]H) ([STDZ] |IH0\w* NG )?$)", r"\1ッ "),
        (r"AA\do\w* |(?<=W )AA\w* |AO\w* |OW\w* ", "o "),
        (r"A[AEH]\w* ", "a "),
        (r"AW\w* ", "a u "),
        (r"AY\w* ", "a i "),
        (r"OY\w* ", "o i "),
        (r"EY\w* $", "e i "),
        (r"EY\w* ", "e ー "),
        (r"EH\w* ", "e "),
        (r"IY[12]\w* |IY0\w* (?=([DZ] )?$)", "i ー "),
        (r"I[HY]\w* ", "i "),
        (r"UW0\w* (?!([DZ] )?$)|UH\w* ", "u "),
        (r"UW\w* ", "u ー "),
        (r"M (?=[PB] )|NG (?=[KG] |TH )", "ン "),
        (r"T S $", "ツ "),
        (r"D Z $", "ズ "),
        (r"TH S $", "ス "),
        (r"(?<=[KG] )Y a ", "yu ャ "),
        (r"(?<=[A-Z] )Y u ", "yu "),
    )
]
_MORA = re.compile(r"(?:([A-Z]+) )?(?:([aiueo]|yu) )|([A-Z]+) |(\w) ")


def _annotated(word: str, phones: Sequence[str]) -> Iterator[str]:
    """Japanese takes a vague vowel from the spelling, so each vowel gets its letters, if they can be told."""
    count = sum(phone[-1].isdigit() for phone in phones)
    groups = (_SPELT_VOWEL.findall(spelling) for spelling in (word, _SILENT_E.sub("", word)))
    letters = iter(next((found for found in groups if len(found) == count), ()))
    return (phone + (next(letters, "") if phone[-1].isdigit() else "") + " " for phone in phones)


def read_sounds(tables: Path) -> dict[tuple[str, str], str]:
    """The kana of each consonant with each vowel."""
    rows = read_table(tables / "english_sounds.tsv", len(_COLUMNS) + 1)
    return {(phone.strip("-"), vowel): it for phone, *cells in rows for vowel, it in zip(_COLUMNS, cells, strict=True)}


def katakana(word: str, phones: Sequence[str], sounds: Mapping[tuple[str, str], str]) -> str:
    text = "".join(_annotated(word, phones))
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    morae = (sign or sounds[onset or coda, vowel] for onset, vowel, coda, sign in _MORA.findall(text))
    return "".join(morae).replace("ュャ", "ャ")


def _common() -> set[str]:
    glosses = " ".join(text for (text,) in sources.query("select text from SenseGloss"))
    stems = {word for word, uses in Counter(re.findall(r"\b[a-z]{3,}\b", glosses)).items() if uses >= LEAST_USES}
    return stems | {
        stem.removesuffix(last) + ending
        for stem in stems
        for last, endings in _INFLECTIONS
        if stem.endswith(last)
        for ending in endings.split()
    }


def by_sound(tables: Path, listed: Collection[str]) -> dict[str, str]:
    """The katakana of the common words and their inflections, except those `listed`."""
    dictionary, sounds = packages.cmudict(), read_sounds(tables)
    words = (
        word for word in sorted(_common() & dictionary.keys()) if word not in listed and word.upper() not in listed
    )
    return {word: katakana(word, dictionary[word][0], sounds) for word in words}
