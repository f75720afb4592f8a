"""Reads Markdown inside a line: emphasis, links, images, code, escapes, HTML and a chatbot's citations.

Only the signs of a construct that is accepted are silenced, so whatever is in doubt is read.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from frontend.core.files import LEXICONS, read_table
from frontend.core.overrides import Override
from frontend.inputs.markup import Markup
from frontend.kernels import codes

SIGNS = r"*_`~\[<\\&!"  # those that may open a construct, for a character class
CITATION_SIGNS = "†\ue200"  # a citation with no square bracket has one of these
POSSIBLE = re.compile(
    r"\*[^*]+\*|`[^`]+`|```|_[^_]+_|~~|\][(\[]|\[\^|\[cit|<[/!a-zA-Z]|\\[!-/:-@\[-`{-~]|&#?\w{1,32};|†|\ue200"
)

_MATH = re.compile(r"\$\$?[!-#%-_a-~](?:[ -#%-_a-~]{0,300}[!-#%-_a-~])?\$\$?(?!\d)|\\\(.{1,300}?\\\)|\\\[.{1,300}?\\\]")
_CITATION = re.compile(
    r"【[!-~]{1,100}†[^【】\r\n]{1,200}】|\ue200(?:file)?cite\ue202[!-~\ue202]{1,300}\ue201"
    r"|\[(?:cite_start|(?:cite|citation): ?\d[\d, -]{0,60})\]"
)
_QUOTATION = re.compile(r"(?<!`)``(?=[^`]*'')")  # ``as TeX writes one'', which opens no code
# The parser reads an ASCII copy, so that its byte offsets count characters. In that copy, punctuation beside a star
# is a letter, as CommonMark would otherwise refuse **你好，**世界.
_AS_LETTER = re.compile(r"[^\W\x00-\x7f]|(?<=\*)[^\w\s*`~\[\]<>\\&!]|[^\w\s*`~\[\]<>\\);](?=\*)|(?<!~)~(?!~)")
_REFERENCE = re.compile(r"(?<![A-Za-z0-9_\]])\[[^\[\]]*[^\W\d][^\[\]]*\]\[([A-Za-z0-9_ -]{1,40})\]")
_FOOTNOTE = re.compile(r"\[\^\d{1,3}\]")
_PRICE_ESCAPE = re.compile(r"\\(?=\$\d)")  # in LaTeX too
_TAG = re.compile(r"</?(\w+)((?:\s+[\w-]+=(?:\"[^\"]*\"|'[^']*'|[^\s>]+))*)\s*/?>")
_NO_TARGET = re.compile(r"\]\([\d.,:%+-]+\)|\]\[[A-Z].*")
_STARRED_NAME = re.compile(r"[A-Za-z0-9]\*+[)）\"'”，。、；,.;]")  # A* and 95**, before a closing sign
_BOLD = re.compile(r"(?<![*\\])\*\*(?!\*)")
_OPERAND = re.compile(r"[A-Za-z0-9)][*~]+[A-Za-z0-9(]")
_HTML_MARKS = {"inline": 0, "pause": codes.MARK_PAUSE, "sentence": codes.MARK_SENTENCE}
_RUBY = {"<ruby>": "｜", "<rt>": "《", "</rt>": "》"}  # as plain Japanese text writes it
_RUBY_BRACKET = re.compile(r"<rp>[^<]{0,3}</rp>")
_PAIRED = ("Emphasis", "Strong", "Strikethrough", "Link", "Image")


def is_closed(span: str) -> bool:
    """Whether every construct that the span may have opened is closed in it."""
    count = span.count
    if any(count(sign) % 2 for sign in ("**", "*", "`", "__", "_", "~~")):
        return False
    if "†" in span and count("【") > count("】"):
        return False
    return count("[") <= count("]") and count("(") <= count(")") and count("<") <= count(">")


@cache
def _html_elements() -> dict[str, int]:
    return {name: _HTML_MARKS[effect] for name, effect in read_table(LEXICONS / "html.tsv")}


@cache
def _parser() -> Any:
    import pyromark

    return pyromark.Markdown(options=pyromark.Options.ENABLE_STRIKETHROUGH)


class InlineReader:
    """`strict` follows CommonMark even where the signs may have been meant as written."""

    def __init__(self, found: Markup, before: str, span: str, start: int, strict: bool) -> None:
        self._found, self._before, self._strict = found, before, strict
        # The letter keeps the parser from seeing the start of a block.
        self._text = f"x{before[-1:].strip() or ' '}{span}"
        self._offset = start - 2
        self._literal = bytearray(len(self._text))  # 1 where the parser saw plain text

    def _skip(self, start: int, end: int, marks: int = 0) -> None:
        self._found.marks.append((self._offset + start, self._offset + end, codes.MARK_SKIP | marks))

    def _events(self) -> Iterator[tuple[str, Any, int, int]]:
        copy = _QUOTATION.sub('""', self._text[2:])
        for opaque in (_CITATION, _MATH):
            copy = opaque.sub(lambda match: "x" * len(match[0]), copy)
        context = self._text[1] if self._text[1].isalnum() else " "
        copy = _AS_LETTER.sub("x", f"x{context}{copy}").replace("\0", "x").encode("ascii", "replace").decode()
        # A reference's definition may be anywhere in the text, so it is taken on trust.
        copy += "".join(f"\n\n[{label}]: /" for label in _REFERENCE.findall(self._text))
        for event, place in _parser().events_with_range(copy):
            if isinstance(event, dict) and place["start"] < len(self._text):
                ((kind, value),) = event.items()
                yield kind, value, place["start"], place["end"]

    def read(self) -> None:
        if not POSSIBLE.search(self._text, 2):
            return
        last = 0  # where the latest event's source ended
        for kind, value, start, end in self._events():
            if kind == "Start":
                last = start + 1 + (self._text[start] == "!")
                continue
            if kind == "Text":
                self._read_text(value, start, end, last)
            elif kind == "Code":
                ticks = end - start - len(self._text[start:end].lstrip("`"))
                self._skip(start, start + ticks)
                self._skip(end - ticks, end)
            elif kind == "InlineHtml":
                self._read_tag(start, end)
            elif value in ("Link", "Image"):
                self._read_link(start, last, end)
            elif value in _PAIRED:
                self._read_emphasis(start, end, 1 if value == "Emphasis" else 2)
            last = end
        self._read_leftovers()

    def _read_text(self, value: str, start: int, end: int, last: int) -> None:
        source = self._text[start:end]
        if len(value) == 1 < len(source) and source[0] == "&":
            self._found.substitute(self._offset + start, self._offset + end, value)
            return
        self._literal[start:end] = b"\1" * len(source)
        if start > last and self._text[start - 1] == "\\" and (self._strict or source[0] in "*_#`|~."):
            self._skip(start - 1, start)

    def _read_tag(self, start: int, end: int) -> None:
        source = self._text[start:end]
        if source.startswith("<!--"):
            self._skip(start, end)
        elif source in _RUBY:
            self._found.substitute(self._offset + start, self._offset + end, _RUBY[source])
        elif bracket := _RUBY_BRACKET.match(self._text, start):
            self._skip(*bracket.span())
        elif tag := _TAG.fullmatch(source):
            name = tag[1].lower()
            # a<b>c compares three numbers.
            meant = self._strict or len(name) > 1 or tag[2] or f"</{tag[1]}>" in self._text
            if meant and name in _html_elements():
                self._skip(start, end, _html_elements()[name])
            elif meant and source.startswith("</"):  # a closing tag can be nothing else
                self._skip(start, end, codes.MARK_PAUSE)

    def _read_link(self, start: int, text_end: int, end: int) -> None:
        """f[i](x), [注意](很重要), [年鉴](2023) and [Na][Cl] are no links."""
        target = self._text[text_end:end]
        after_name = self._text[start - 1].isascii() and self._text[start - 1].isalnum()
        plausible = target.isascii() and not after_name and not _NO_TARGET.fullmatch(target)
        if self._strict or "/" in target or target == ">" or plausible:
            self._skip(start, start + 1 + (self._text[start] == "!"))
            self._skip(text_end, end)

    def _read_emphasis(self, start: int, end: int, width: int) -> None:
        if self._is_meant(start, end, width):
            self._skip(start, start + width)
            self._skip(end - width, end)
            if self._text[start] != "~":
                inside = (self._offset + start + width, self._offset + end - width)
                self._found.overrides.append(Override(*inside, emphasis=width))

    def _is_meant(self, start: int, end: int, width: int) -> bool:
        text, sign = self._text, self._text[start]
        inside = text[start:end].strip(sign)
        if sign == "_":  # not blanks to fill in, nor ^_^
            return self._strict or (inside[:1].isalnum() and any(map(str.isalnum, inside[-2:])))
        operands = _OPERAND.match(text, len(text[:start].rstrip(sign)) - 1)
        if operands and not (self._strict and operands[0][0].isalpha()):
            return False
        if not self._strict and _STARRED_NAME.match(text, start - 1):
            return False
        if self._strict or width > 1:
            return True
        # 3米*4米*5米 and 长*宽*高 multiply.
        after = text[end : end + 1]
        between = text[start - 1].isalnum() and after.isalnum()
        return not (between and (after.isascii() or len(inside) == 1 or "=" in self._before[-10:] + text))

    def _read_leftovers(self) -> None:
        """Citations, escaped prices, footnotes, and bold text that CommonMark refuses for what is beside its stars."""
        for citation in _CITATION.finditer(self._text, 2):
            after = self._text[citation.end() : citation.end() + 1]
            self._skip(*citation.span(), codes.MARK_SPACE * (after.isascii() and after.isalnum()))
        for escape in _PRICE_ESCAPE.finditer(self._text, 2):
            self._skip(*escape.span())
        for note in _FOOTNOTE.finditer(self._text, 2):
            if self._literal[note.start()]:
                self._skip(*note.span())
        stars = [match.start() for match in _BOLD.finditer(self._text, 2) if self._literal[match.start()]]
        for start, end in zip(stars[::2], stars[1::2], strict=False):
            spaced = self._text[start + 2].isspace() and self._text[end - 1].isspace()
            if not (spaced and self._text[start:end].isascii()):  # 2 ** 3 ** 4
                self._read_emphasis(start, end + 2, 2)
