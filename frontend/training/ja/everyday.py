"""Readers for the language that an encyclopedia lacks: stories, set phrases, inflected words and clipped talk."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from zlib import crc32

from frontend.core.files import read_pairs
from frontend.training.example import Example
from frontend.training.ja import readers, sources
from frontend.training.ja.kanji import KANJI
from frontend.training.records import members, mixed

_KANJI = f"(?:{KANJI.pattern}|[々ヶ])"
_RUBY = re.compile(f"(?:｜([^｜《]+)|({_KANJI}+))《([ぁ-ゖァ-ヺー]+)》")
_SENTENCE = re.compile("[^。\r\n　]+。?」?")
_UNUSABLE = re.compile("[※［《｜ゐゑゝゞ／]")  # an editor's note, or the old spelling
_PHRASE = re.compile(f"(?=.*{_KANJI})(?:{_KANJI}|[ぁ-ゖァ-ヺー、])+")
_LINKED = re.compile(f"{_KANJI}[のをがにはも]{_KANJI}")
_DROPPED = re.compile(f"(?<={_KANJI})[をが](?={_KANJI}[ぁ-ゖ])")
# The stories' readings of these have gone out of use.
_DATED = re.compile(
    "[私家行他夜中音床餌面傍俺丈汁陸鶏溝掌抱異定]|明日|日本|昨夜|盲目|徳利|店頭|種子|霊魂|頭髪|平常|先刻|工場|故郷|暴風|大切|巡査"
)
_SUBJECTS = ("", "、", "それを", "彼が", "そこに", "もう", "少し", "私は")
# What takes the place of a last kana. The past comes first.
_ENDINGS = {
    "ichidan": {"る": "た ます ない て よう ろ"},
    "adjective": {"い": "かった く くて そう"},
    "iku": {"く": "った きます かない って こう けば"},
    "godan": {
        "う": "った います わない って おう えば",
        "く": "いた きます かない いて こう けば",
        "ぐ": "いだ ぎます がない いで ごう げば",
        "す": "した します さない して そう せば",
        "つ": "った ちます たない って とう てば",
        "ぬ": "んだ にます なない んで のう ねば",
        "ぶ": "んだ びます ばない んで ぼう べば",
        "む": "んだ みます まない んで もう めば",
        "る": "った ります らない って ろう れば",
    },
}
FRAME_STEP = 3  # a noun goes into one frame in this many


def _glossed(sentence: str) -> Example:
    example, at = Example(""), 0
    for ruby in _RUBY.finditer(sentence):
        word = ruby[1] or ruby[2]
        example.text += sentence[at : ruby.start()] + word
        example.kana.append((len(example.text) - len(word), len(example.text), ruby[3]))
        at = ruby.end()
    example.text += sentence[at:]
    return example


def stories(path: Path, data: Path) -> list[Example]:
    """Aozora Bunko's sentences that have ruby on every kanji. Where only some have it, those are the odd readings."""
    found = []
    for _, content in sorted(members(path)):
        for sentence in _SENTENCE.findall(content.decode("cp932", "replace")):
            bare, count = _RUBY.subn("", sentence)
            if count > 2 and not KANJI.search(bare) and not _UNUSABLE.search(bare):
                example = _glossed(sentence)
                example.kana = [span for span in example.kana if not _DATED.fullmatch(example.text, *span[:2])]
                found.append(example)
    return mixed(found, lambda example: example.text)


def _forms(word: str, reading: str, conjugation: str) -> list[tuple[str, str]]:
    endings = _ENDINGS.get(conjugation, {}).get(word[-1], "").split()
    return [(word, reading), *((word[:-1] + ending, reading[:-1] + ending) for ending in endings)]


def _placed(word: str, reading: str, frame: Example) -> Example:
    """The frame, with the word for its gap."""
    at, growth = frame.text.index("_"), len(word) - 1
    own = [
        (low + at, high + at, it)
        for low, high, it in readers.aligned(word, reading).kana
        if KANJI.search(word, low, high)
    ]
    others = [(low + growth * (low > at), high + growth * (low > at), it) for low, high, it in frame.kana]
    return Example(frame.text.replace("_", word), kana=sorted(own + others))


def _listed(phrases: bool) -> Iterator[Example]:
    """The forms of JMdict's common words, or else of its rarer phrases, that have only one reading."""
    names = sources.jmnedict()
    said: dict[str, dict[str, sources.Context]] = defaultdict(dict)
    for word, (readings, context, common, conjugation) in sources.jmdict().items():
        wanted = not common and _LINKED.search(word) if phrases else common and len(word) > 1
        if wanted and _PHRASE.fullmatch(word) and not readers.COUNTED.fullmatch(word):
            # A pair of kanji is marked common for its spelling, which may be common as a name or with another reading.
            rivals = [*readings, *(names[word].readings if word in names else ())]
            for reading in rivals if len(word) == 2 and not conjugation else common or readings:
                for form, spelling in _forms(word, reading, conjugation)[: 2 if phrases else None]:
                    said[form][spelling] = context
    for form, found in said.items():
        (reading, context), *others = found.items()
        before, after = readers.carrier(form)
        if context in (sources.RIM, sources.ADVERB):
            before, after = _SUBJECTS[crc32(form.encode()) % (2 if phrases else len(_SUBJECTS))], "。"
        if not others:
            yield _placed(form, reading, Example(f"{before}_{after}"))


def words(path: Path, data: Path) -> list[Example]:
    """JMdict comes from its package, whatever the path."""
    return mixed(_listed(False), lambda example: example.text)


def phrases(path: Path, data: Path) -> list[Example]:
    return mixed(_listed(True), lambda example: example.text)


def usual(path: Path, data: Path) -> Iterator[Example]:
    """The folder of our own words that have a usual reading, and of their frames."""
    listed, frames = sources.jmdict(), list(readers.readings(path / "frames.txt", data))
    for number, (word, reading) in enumerate(read_pairs(path / "words.tsv").items()):
        if conjugation := listed[word].conjugation if word in listed else "":
            for form, spelling in _forms(word, reading, conjugation):
                for before in _SUBJECTS[number % FRAME_STEP :: FRAME_STEP]:
                    yield _placed(form, spelling, Example(f"{before}_。"))
        else:
            yield from (_placed(word, reading, frame) for frame in frames[number % FRAME_STEP :: FRAME_STEP])


def _clipped(reader: Callable[[Path, Path], Iterable[Example]], path: Path, data: Path) -> Iterator[Example]:
    """The clause about each を or が that talk could drop, without it: 頭痛い, 映画観た.

    気が付く is left out, as 気付く is a word of its own.
    """
    taken = {
        word[: 2 if listed.conjugation else 3]
        for word, listed in sources.jmdict().items()
        if readers.KANA.match(word, 2)
    }
    for example in reader(path, data):
        text = example.text
        for particle in _DROPPED.finditer(text):
            at = particle.start()
            joined = text[at - 1] + text[at + 1 : at + 3]
            low = max(text.rfind(sign, 0, at) for sign in "、。「") + 1
            high = min((text + sign).find(sign, at) for sign in "、。") + 1
            inside = [span for span in example.kana if low <= span[0] and span[1] <= high]
            labelled = any(end == at for _, end, _ in inside) and any(start == at + 1 for start, _, _ in inside)
            if labelled and joined not in taken and joined[:2] not in taken:
                spans = [(start - low - (start > at), end - low - (end > at), said) for start, end, said in inside]
                yield Example(text[low:at] + text[at + 1 : high], kana=spans)


clipped_stories, clipped_words, clipped_usual, clipped_readings = (
    partial(_clipped, reader) for reader in (stories, words, usual, readers.readings)
)
