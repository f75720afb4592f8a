"""A table for people to read: one line for each word, and for each token that has none."""

import unicodedata
from collections.abc import Sequence

from frontend.core.format import Format
from frontend.core.utterance import Utterance
from frontend.kernels.codes import CERTAIN, UNSET
from frontend.outputs.memo import Memo
from frontend.outputs.timeline import word_texts

HEADER = ("span", "token", "tag", "confidence", "word", "pos", "reading", "surface", "break")


def _width(cell: str) -> int:
    return len(cell) + sum(unicodedata.east_asian_width(sign) in "WF" for sign in cell)


_WIDTHS = Memo(_width)


def align(rows: Sequence[Sequence[str]]) -> str:
    """Pads columns to the same width on a terminal, where a hanzi takes two places."""
    return "\n".join(map(str.rstrip, map("  ".join, zip(*map(_padded, zip(*rows, strict=True)), strict=True))))


def _padded(cells: Sequence[str]) -> list[str]:
    sizes = [len(cell) if cell.isascii() else _WIDTHS[cell] if len(cell) < 20 else _width(cell) for cell in cells]
    width = max(sizes)
    return [cell + " " * (width - size) for cell, size in zip(cells, sizes, strict=True)]


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)


class Table(Format):
    suffix = ".txt"

    def write(self, utt: Utterance) -> list[str]:
        words = self._words(utt)
        tables: list[list[Sequence[str]]] = [[HEADER] for _ in range(utt.passage.rows)]
        source, origins, passages = utt.text, utt.passage.column("origin"), utt.sentence.column("passage")
        places = zip(*map(utt.token.column, ("sentence", "start", "end", "confidence")), strict=True)
        for (sentence, start, end, confidence), tag, pos, own in zip(
            places, self._names(utt, "token.tag"), self._names(utt, "token.pos"), words, strict=True
        ):
            passage = passages[sentence]
            text = printable(source[origins[passage] + start : origins[passage] + end])
            written = (f"{start}:{end}", text, tag, f"{confidence / CERTAIN:.2f}" if confidence != UNSET else "")
            for cells in own or [("", pos, "", "", "")]:
                tables[passage].append(written + cells)
                written = ("", "", "", "")
        return [align(table) for table in tables]

    def _words(self, utt: Utterance) -> list[list[tuple[str, ...]]]:
        """The cells of each token's words."""
        lines: list[list[tuple[str, ...]]] = [[] for _ in range(utt.token.rows)]
        texts = map(printable, word_texts(utt, 0, utt.word.rows))
        breaks = [f"#{level}" if level not in (0, UNSET) else "" for level in utt.word.column("break")]
        columns = (texts, self._names(utt, "word.pos"), self._said(utt, "reading"), self._said(utt, "surface"), breaks)
        for token, cells in zip(utt.word.column("token"), zip(*columns, strict=True), strict=True):
            lines[token].append(cells)
        return lines

    def _said(self, utt: Utterance, column: str) -> list[str]:
        words: list[list[str]] = [[] for _ in range(utt.word.rows)]
        for word, name in zip(utt.syllable.column("word"), self._names(utt, f"syllable.{column}"), strict=True):
            if name:
                words[word].append(name)
        return list(map(" ".join, words))

    def _names(self, utt: Utterance, column: str) -> list[str]:
        name = self.schema.vocabularies[self.schema.columns[column].symbols or ""].name
        tier, _, own = column.partition(".")
        return [name(cell) if cell != UNSET else "" for cell in utt.tiers[tier].column(own)]
