"""Reads the folders of Baker and AISHELL, in which a table has a line for each recording: name, phones, frames."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path

from frontend.core.errors import FrontendError
from frontend.lang.zh.language import numbered
from frontend.training.example import Example, marked
from frontend.training.records import Line, Parsed, numbered_lines
from frontend.training.speech.recording import Phone, Recording, Signals, Syllable

BAKER_FRAME = 0.0125
AISHELL_FRAME = 0.01
_SILENCE = re.compile(r"sil|sp\d?")


def _syllables(line: Line, pinyin: Sequence[str], frame: float) -> list[Syllable]:
    """A phone with a tone digit ends a syllable. There are none if the phones do not fit the pinyin."""
    try:
        _, symbols, frames = line.text.split("\t")
        times = [round(frame * end, 6) for end in accumulate(map(int, frames.split()), initial=0)]
        timed = list(zip(symbols.split(), times[:-1], times[1:], strict=True))
    except ValueError:
        raise line.error("expected a name, phones and as many numbers of frames, with tabs between") from None
    groups: list[list[Phone]] = [[]]
    for symbol, start, end in timed:
        if not _SILENCE.fullmatch(symbol):
            groups[-1].append(Phone(symbol.rstrip("12345"), start, end))
            if symbol[-1].isdigit():
                groups.append([])
    if len(groups) - 1 != len(pinyin):
        return []
    pairs = zip(pinyin, groups, strict=False)
    return [Syllable(numbered(name), phones[0].start, phones[-1].end, tuple(phones)) for name, phones in pairs]


def _read(folder: Path, signals: Signals, parse: Callable[[str, Line], Recording]) -> Iterable[Example]:
    def read_line(line: Line) -> Example:
        name = line.text.partition("\t")[0]
        try:
            return signals.attach(parse(name, line))
        except KeyError:
            raise line.error(f"{name} has no transcript") from None

    return Parsed(numbered_lines(folder, "phone_durations*.tsv"), read_line)


def baker(folder: Path, data: Path) -> Iterable[Example]:
    """Audio and f0 are in the folder, or beside it in one whose name ends in -audio."""
    rows = [line.text for line in numbered_lines(folder, "0*.txt")]
    texts = {
        row.partition("\t")[0]: (row.partition("\t")[2], pinyin) for row, pinyin in zip(*[iter(rows)] * 2, strict=True)
    }

    def parse(name: str, line: Line) -> Recording:
        text, pinyin = texts[name]
        example = marked(text)
        return Recording(name, example.text, _syllables(line, pinyin.split(), BAKER_FRAME), example.breaks, "baker")

    beside = folder.with_name(f"{folder.name}-audio")
    return _read(folder, Signals(beside if beside.is_dir() else folder), parse)


def _transcripts(folder: Path) -> dict[str, tuple[str, list[str]]]:
    """AISHELL-3's content.txt has characters and pinyin in turn; a transcripts.tsv has a column of each."""
    if (folder / "content.txt").is_file():
        rows = (line.text.split() for line in numbered_lines(folder / "content.txt"))
        return {row[0].removesuffix(".wav"): ("".join(row[1::2]), row[2::2]) for row in rows}
    if not (folder / "transcripts.tsv").is_file():
        raise FrontendError(f"{folder}: expected a folder with content.txt or transcripts.tsv")
    rows = (line.text.split("\t") for line in numbered_lines(folder / "transcripts.tsv"))
    return {row[0]: (row[1].replace(" ", ""), row[2].split()) for row in rows if len(row) > 2}


def aishell(folder: Path, data: Path) -> Iterable[Example]:
    texts = _transcripts(folder)

    def parse(name: str, line: Line) -> Recording:
        text, pinyin = texts[name]
        speaker = re.search(r"S(SB)?\d{4}", name)
        return Recording(name, text, _syllables(line, pinyin, AISHELL_FRAME), speaker=speaker[0] if speaker else "")

    return _read(folder, Signals(folder), parse)
