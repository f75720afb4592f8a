"""Readers for Japanese text with readings. Each gives `Example.kana`: spans, with the kana that they are read as."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from zlib import crc32

from frontend.lang.ja import kana
from frontend.training.example import Example, Span
from frontend.training.ja import sources
from frontend.training.ja.kanji import KANJI
from frontend.training.readers import inline
from frontend.training.records import decode, lines, members, mixed

KANA = re.compile("[ぁ-ゖァ-ヺー]+")
# The dictionary has 四時 only as しじ, which teaches nothing true of running text.
COUNTED = re.compile("[〇一二三四五六七八九十百千万]+.?|[〇二三四五六七八九十百千].*")
_COMPOUND = re.compile(f"(?:{KANJI.pattern}|[ァ-ー])*{KANJI.pattern}")
_CARRIERS = [
    (before, after)
    for before in ("", "、", "この", "それは", "ある")
    for after in ("は", "が", "を", "の", "に", "と", "で", "、", "である。")
]
# The corpus mostly gives these their dictionary forms, にっぽん and かいしゃ, whatever is said.
_UNCHECKED = ("日本", "会社")
_PLAIN_NOUN = re.compile("[ァ-ヺー]{2,5}|(?![〇一二三四五六七八九十百千])[ぁ-ゖ\u4e00-\u9fff]{2}")
_RUN = re.compile("([ぁ-ゔァ-ヴー]+)|([^\\Wぁ-ゔァ-ヴー]+)")


def _knp(split: str, path: Path, data: Path) -> Iterator[Example]:
    """The Wikipedia Annotated Corpus. A morpheme whose reading is in doubt or not kana is left unlabelled."""
    files = {Path(name).name: content for name, content in members(path)}
    for document in files[f"{split}.id"].decode().split():
        for block in files[f"{document}.knp"].decode().split("EOS\n")[:-1]:
            example = Example("")
            for word, reading, _, pos, *_ in (
                row
                for line in block.splitlines()
                if len(row := line.split(" ")) > 10 and not re.match(r"# S-ID|[*+] -?\d+[DPIA]", line)
            ):
                span = len(example.text), len(example.text) + len(word)
                example.text += word
                example.tokens.append((*span, ""))
                if pos == "名詞" and _PLAIN_NOUN.fullmatch(word):
                    example.unbroken.append((*span, ""))
                if KANA.fullmatch(reading) and not (split == "train" and word in _UNCHECKED):
                    example.kana.append((*span, reading))
            yield example


wikipedia_train, wikipedia_dev, wikipedia_test = (partial(_knp, split) for split in ("train", "dev", "test"))


def aligned(text: str, reading: str) -> Example:
    """Cuts a sentence's reading wherever the text's own kana leave no doubt."""
    reading = "".join(KANA.findall(reading))
    runs = list(_RUN.finditer(text))
    pieces = []
    for run in runs:
        # A fold depends on what comes before, so a run's first vowel may be any.
        said = kana.folded(run[1] or "")
        pieces.append(
            f"({'.' + said[1:] if said[0] in 'アイウエオ' else said})" if said else "(.+%s)" if run[2] else "(.?%s)"
        )
    cuts = [
        {(runs[at].end(), match.end(at + 1)) for at in range(len(runs))} if match else set()
        for greed in ("", "?")
        for match in [re.fullmatch("".join(pieces).replace("%s", greed), kana.folded(reading))]
    ]
    spans: list[Span] = []
    start = at = 0
    for end, stop in sorted({cut for cut in cuts[0] & cuts[1] if cut[1] < len(reading)} | {(len(text), len(reading))}):
        inner = [run for run in runs if start <= run.start() < end]
        spans += [(inner[0].start(), inner[-1].end(), reading[at:stop])] if inner else []
        start, at = end, stop
    return Example(text, kana=spans)


def jsut(path: Path, data: Path) -> Iterable[Example]:
    """jsut-label's text_kana file."""
    return (aligned(*pair) for pair in re.findall(r"text_level2: (.*)\n\s*kana_level2: (.*)", decode(path)))


def transcripts(path: Path, data: Path) -> Iterator[Example]:
    """The ITA and ROHAN corpora: `id:text,kana`, with or without ruby in brackets."""
    for line in filter(None, lines(path)):
        text, _, reading = line.partition(":")[2].rpartition(",")
        yield aligned(re.sub(r"\([ぁ-ゖァ-ヺー]+\)", "", text), reading)


def readings(path: Path, data: Path) -> Iterator[Example]:
    """Our own sentences, in which some words are labelled: あの|方(カタ)は."""
    return (Example(text, kana=spans) for text, spans in inline(path, r"\|([^|()]+)\(([ァ-ヴー]+)\)"))


def labelled(example: Example) -> str:
    """The line that `readings` reads as this example."""
    line, at = "", 0
    for start, end, reading in example.kana:
        line += f"{example.text[at:start]}|{example.text[start:end]}({kana.katakana(reading)})"
        at = end
    return line + example.text[at:]


def carrier(word: str) -> tuple[str, str]:
    """What to put before and after a noun."""
    return _CARRIERS[crc32(word.encode()) % len(_CARRIERS)]


def _carried(listed: Mapping[str, sources.Listed]) -> Iterator[Example]:
    """Each word that has one reading, between particles. Its tag hides its entry, so that it is read by its parts."""
    for word, (readings, context, *_) in listed.items():
        compound = _COMPOUND.fullmatch(word) and not COUNTED.fullmatch(word)
        if len(readings) == 1 and 1 < len(word) < 8 and context != sources.RIM and compound:
            before, after = carrier(word)
            span = len(before), len(before + word)
            yield Example(before + word + after, kana=[(*span, readings[0])], tags=[(*span, "")])


def jmdict(path: Path, data: Path) -> list[Example]:
    """The dictionary comes from its package, whatever the path."""
    return mixed(_carried(sources.jmdict()), lambda example: example.text)


def jmnedict(path: Path, data: Path) -> list[Example]:
    return mixed(_carried(sources.jmnedict()), lambda example: example.text)


def paragraphs(path: Path, data: Path) -> Iterator[Example]:
    """Raw text: the last cell of each row."""
    return (Example(line.rpartition("\t")[2]) for line in lines(path))
