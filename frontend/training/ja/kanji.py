"""Single kanji: their old and variant forms, and their readings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from frontend.lang.ja import kana
from frontend.training import variant_characters
from frontend.training.ja import sources
from frontend.training.job import Job, Trained
from frontend.training.records import decode_named
from frontend.training.stages import characters

KANJI = re.compile("[\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]")
NATIVE, SINO, VOICED = range(3)  # kinds of reading: kun and irregular, on, and kun after rendaku
_VOICING = dict(
    zip("カキクケコサシスセソタチツテトハヒフヘホ", "ガギグゲゴザジズゼゾダジズデドバビブベボ", strict=True)
)
_HALF_VOICING = dict(zip("ハヒフヘホ", "パピプペポ", strict=True))
_STEM_ENDS = dict(zip("ウクグスツブムル", "イキギシチビミリ", strict=True))


def train_characters(job: Job) -> Trained:
    return characters.tabulate(job, variant_characters.modern_kanji())


def _native_forms(spelling: str) -> list[str]:
    """KANJIDIC's う.ける is ウ in 受ける and ウケ in 受付."""
    stem, _, ending = kana.katakana(spelling.strip("-")).partition(".")
    forms = [stem, stem + ending[:-1]]
    return [*forms, stem + ending[:-1] + _STEM_ENDS[ending[-1]]] if ending[-1:] in _STEM_ENDS else forms


class KanjiReadings:
    """What KANJIDIC lists for each kanji, and how often the dictionary's words use each reading."""

    def __init__(self) -> None:
        self.listed: dict[str, list[str]] = defaultdict(list)  # on readings first
        # Each form that a reading takes in a compound, folded: its kind, and the reading to count it as.
        self._forms: dict[str, dict[str, tuple[int, str]]] = defaultdict(dict)
        self.counts: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
        for kanji, kind, spelling in sources.query(
            "select literal, r_type, value from reading join rm_group on gid = rm_group.ID"
            " join character on cid = character.ID where r_type like 'ja%' order by r_type desc, reading.rowid"
        ):
            forms = [spelling.strip("-")] if kind == "ja_on" else _native_forms(spelling)
            for form in filter(None, forms):
                self._add(kanji, SINO if kind == "ja_on" else NATIVE, form)

    def _add(self, kanji: str, kind: int, spelling: str) -> None:
        reading = kana.pronounced(spelling) if kind == SINO else spelling
        if not all(mora in kana.inventory() for mora in kana.morae(reading)):
            return
        self.listed[kanji].append(reading)
        forms, first, rest = self._forms[kanji], reading[0], reading[1:]
        plain = [reading, *([_HALF_VOICING[first] + rest] if first in _HALF_VOICING else [])]
        plain += [form[:-1] + "ッ" for form in plain if rest and form[-1] in "ツチクキ"]
        for form in plain:
            forms.setdefault(kana.folded(form), (kind, reading))
        if first in _VOICING:
            forms.setdefault(kana.folded(_VOICING[first] + rest), (VOICED, _VOICING[first] + rest))

    def kind(self, word: str, reading: str) -> int:
        """The kind of a word of one or two kanji. A word of two is counted towards their readings."""
        folded = kana.folded(reading)
        if len(word) == 1:
            return self._forms[word].get(folded, (NATIVE,))[0]
        for cut in range(1, len(folded)):
            first, second = self._forms[word[0]].get(folded[:cut]), self._forms[word[1]].get(folded[cut:])
            if first and second:
                self.counts[word[0]][first] += 1
                self.counts[word[1]][second] += 1
                return first[0] if first[0] == VOICED or first[0] == second[0] else NATIVE
        return NATIVE

    def lengthened(self, word: str, reading: str) -> str:
        """Open JTalk's source leaves some on readings as they are spelt, such as the リョウ of the suffix 量."""
        if len(folded := kana.folded(reading)) != len(reading):
            return reading
        for kanji in KANJI.findall(word):
            for form, (_, said) in self._forms.get(kanji, {}).items():
                if said[-1] == kana.LONG and (end := folded.find(form) + len(form)) >= len(form):
                    reading = reading[: end - 1] + kana.LONG + reading[end:]
        return reading

    def usual(self, unihan: Path, others: Mapping[str, str]) -> dict[str, str]:
        """Each kanji's commonest on reading. One that Japanese lacks is read by its variants or its Mandarin."""
        usual = dict(others) | {kanji: readings[0] for kanji, readings in self.listed.items()}
        for kanji, counts in self.counts.items():
            usual[kanji] = next((reading for (kind, reading), _ in counts.most_common() if kind == SINO), usual[kanji])
        for kanji, variants in _unihan(unihan, "Variants", r"k\w+Variant"):
            known = (usual.get(chr(int(code, 16))) for code in re.findall(r"U\+(\w+)", variants))
            if kanji not in usual and (reading := next(filter(None, known), None)):
                usual[kanji] = reading
        mandarin = {kanji: value.split()[0] for kanji, value in _unihan(unihan, "Readings", "kMandarin")}
        alike: dict[str, Counter[str]] = defaultdict(Counter)
        for kanji, syllable in mandarin.items():
            if kanji in usual:
                alike[syllable][usual[kanji]] += 1
        guesses = {
            kanji: alike[syllable].most_common(1)[0][0] for kanji, syllable in mandarin.items() if alike[syllable]
        }
        return guesses | usual


def _unihan(folder: Path, name: str, field: str) -> Iterable[tuple[str, str]]:
    text = decode_named(folder, f"Unihan_{name}.txt")
    return ((chr(int(code, 16)), value) for code, value in re.findall(rf"^U\+(\w+)\t{field}\t(.*)", text, re.M))
