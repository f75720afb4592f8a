"""Reads a text's layout and Markdown line by line, so that a stream reads as the whole text does."""

import re

from frontend.inputs import layout
from frontend.inputs.inline import SIGNS, InlineReader, is_closed
from frontend.inputs.markup import Markup
from frontend.kernels import codes

REACH = 2_000  # no markup is longer, which bounds the memory of a stream and the time of hostile nesting
FORMULA_LINES = 24
CONTEXT = 100  # how much of the text before is kept

_OPENING = re.compile(rf"(?:[^\w\r\n。！？]|[\d_{layout.HEAD_SIGNS}]){{0,{REACH}}}")
_NEEDS_MORE = re.compile(rf"{layout.HEADING_START}|.*(?:```|~~~|\[)")
_CLAUSE = re.compile(rf"[^\r\n。！？]{{0,{REACH}}}")
_LINE_END = re.compile(r"\r\n?|\n")
_SIGN = re.compile(rf"\r\n?|[\n{SIGNS}|#$\ue200]|【(?![^!-~])")
_STOP = re.compile(r"\r\n?|[\n。！？]|[.!?] ")

# A minus, a plus or a greater-than sign before a number may be meant as written.
_MARKERS = {
    True: r"(?P<quote>>)[ \t]*|(?P<bullet>[-*+][ \t]+(?:\[[ xX]\][ \t]+)?)",
    False: r"(?P<quote>>)(?![ \t]*[\d=<_.])[ \t]*|(?P<bullet>(?:[-*]|\+(?![ \t]*\d))[ \t]+(?:\[[ xX]\][ \t]+)?)",
}
_MARKER = {
    strict: re.compile(rf"[ \t\ufeff]*(?:{markers}|(?P<number>\d{{1,9}}[.)][ \t]+)|(?P<heading>#{{1,6}}[ \t]+(?=\S)))")
    for strict, markers in _MARKERS.items()
}
_FENCE = re.compile(r"[ \t\ufeff]*(?:(`{3,})[^`]*[\r\n]|(`{3,}|~{3,})[ \t]*[A-Za-z0-9+#.-]*\s*)\Z")
_RULE = re.compile(
    r"[ \t\ufeff]*(?:([-*_])(?:[ \t]*\1){2,}|={3,}|\[[^]^]+\]:[ \t]*<?(?:\w+://|\.*/|#)\S*(?: \".*\")?)\s*\Z"
)
_FORMULA_START = re.compile(r"[ \t\ufeff]*(?:\$\$|\\\[)\s*\Z")
_FORMULA_END = re.compile(r"\s*\Z|.*(?:\$\$|\\\])")
_FORMULA_SIGN = re.compile(r"\r\n?|[\n.]")
_ENVIRONMENT = re.compile(r"[ \t]*\\(?:begin|end)\{\w+\*?\}\s*\Z")
_DELIMITERS = re.compile(rf"[ \t>|:-]{{0,{REACH}}}")
_CLOSING_HASHES = re.compile(r"(?<= )#+\s*\Z")
_PIPE = re.compile(r"(?<!\\)\|")
_PLAIN_START = re.compile(r"[^\s#>|*+`~\d-]")


def _is_delimiter_row(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip(" \t\r\n>|:-")


class LineScanner:
    """Takes one text in chunks. What it finds does not depend on where they are cut, and is final up to `settled`.

    Each step gives the place to go on from, or None if only more text can tell.
    """

    def __init__(self, found: Markup, markup: str, read_code: bool, offset: int) -> None:
        self._found, self._read_code = found, read_code
        self._markdown, self._strict = markup != "plain", markup == "markdown"
        self._text, self._offset, self._final = "", offset, False
        self.settled = offset
        self._fresh = True  # whether the next character starts a line
        self._ending = 0  # the marks for the end of this line
        self._silent = False  # whether the rest of this line is
        self._fence = ""
        self._formula = 0  # how many more lines a formula may have whose opening stood alone
        self._table = False
        self._tried = 0  # no span of inline markup that starts at `settled` ends before here

    @property
    def is_open(self) -> bool:
        """Whether a code block is."""
        return bool(self._fence)

    def feed(self, chunk: str, final: bool) -> None:
        at = self.settled - self._offset
        gone = max(at - CONTEXT, 0)
        self._text, self._offset, self._final = self._text[gone:] + chunk, self._offset + gone, final
        at -= gone
        while at < len(self._text):
            following = self._start_line(at) if self._fresh else self._continue_line(at)
            if following is None:
                break
            at = following
        self.settled = self._offset + at

    def _mark(self, start: int, end: int, marks: int) -> None:
        self._found.marks.append((self._offset + start, self._offset + end, marks))

    def _knows(self, at: int) -> bool:
        return self._final or at < len(self._text)

    def _end_of(self, run: re.Pattern[str], at: int) -> int:
        match = run.match(self._text, at)
        return match.end() if match else at

    def _start_line(self, at: int) -> int | None:
        text = self._text
        end = self._end_of(_OPENING, at)
        if self._formula or _NEEDS_MORE.match(text, at, end + 1):
            end = self._end_of(_CLAUSE, at)
        if not self._knows(end):
            return None
        head = text[at : end + 1]
        self._fresh = False
        if self._fence:
            self._start_code(head)
            return at
        if self._formula or (self._markdown and _FORMULA_START.match(head)):
            self._start_formula_line(head)
            return at
        taken = self._start_block(at, head) if self._markdown else 0
        if layout.HEADING.match(head):
            self._start_heading(at)
        elif self._offset + at > 0 and layout.starts_sentence(head, text[max(at - CONTEXT, 0) : at]):
            self._mark(at, at + 1, codes.MARK_SENTENCE)
        return at + taken

    def _start_heading(self, at: int) -> None:
        self._mark(at, at + 1, codes.MARK_PARAGRAPH | codes.MARK_HEADING)
        self._ending = codes.MARK_PARAGRAPH

    def _start_code(self, head: str) -> None:
        line = head.lstrip(" \t>").rstrip()
        if line.startswith(self._fence) and not line.strip(self._fence[0]):
            self._fence, self._silent, self._ending = "", True, codes.MARK_PARAGRAPH
        else:
            self._silent, self._ending = not self._read_code, codes.MARK_SENTENCE

    def _start_formula_line(self, head: str) -> None:
        """A formula's lines are joined, so that the grammars see it whole. It ends at a blank line, if not before."""
        if self._formula and _FORMULA_END.match(head):
            self._formula, self._ending = 0, codes.MARK_PAUSE
        else:
            self._formula = self._formula - 1 if self._formula else FORMULA_LINES
            self._silent, self._ending = bool(_ENVIRONMENT.match(head)), codes.MARK_SKIP | codes.MARK_SPACE

    def _start_block(self, at: int, head: str) -> int:
        """Reads the markers that open a line, and gives their length."""
        whole = len(head) <= REACH  # or else text may follow, and the line must not be silenced
        if whole and self._table and _is_delimiter_row(head):
            self._silent, self._ending = True, codes.MARK_SENTENCE | codes.MARK_SKIP
            return 0
        self._table, taken = self._table and not head.isspace(), 0
        while True:
            if whole and ((fence := _FENCE.match(head, taken)) or _RULE.match(head, taken)):
                self._mark(at, at + 1, codes.MARK_PARAGRAPH)
                self._fence = fence[1] or fence[2] if fence else ""
                self._silent, self._ending = True, codes.MARK_PARAGRAPH
                return taken
            marker = _MARKER[self._strict].match(head, taken)
            if not marker:
                return taken
            start, taken = at + marker.start(), marker.end()
            if marker.lastgroup == "number":
                self._mark(start, start + 1, codes.MARK_SENTENCE)
                self._mark(at + taken - 1, at + taken, codes.MARK_PAUSE)
            else:
                self._mark(start, at + taken, codes.MARK_SKIP | codes.MARK_SENTENCE * (marker.lastgroup == "bullet"))
            if marker.lastgroup == "heading":
                self._start_heading(start)
                return taken

    def _continue_line(self, at: int) -> int | None:
        text = self._text
        signs = _FORMULA_SIGN if self._formula else _SIGN
        sign = (signs if self._markdown and not (self._silent or self._fence) else _LINE_END).search(text, at)
        start = sign.start() if sign else len(text)
        if start > at and self._silent:
            self._mark(at, start, codes.MARK_SKIP)
        if start > at or not sign:
            return start
        if text[at] in "\r.【" and not self._knows(at + 1):
            return None
        if text[at] == ".":  # at the end of a formula's line, it is no decimal point
            if _LINE_END.match(text, at + 1):
                self._mark(at, at + 1, codes.MARK_SKIP)
            return at + 1
        if text[at] not in "\r\n":
            return self._read_span(at)
        if self._ending:
            self._mark(at, sign.end(), self._ending)
        self._table = self._table and bool(self._ending)
        self._fresh, self._silent, self._ending = True, False, 0
        return sign.end()

    def _span_end(self, at: int) -> int | None:
        """Inline markup is read up to the first full stop that leaves none of it open, or to the line's end."""
        text = self._text
        for stop in _STOP.finditer(text, max(at, self._tried - self._offset), at + REACH):
            self._tried = self._offset + stop.start()
            span = text[at : stop.start()]
            if stop[0][0] not in "\r\n":
                if is_closed(span) and (self._table or "|" not in span):
                    return stop.end()
            elif span.count("**") % 2 == 0 or self._ending or self._table:
                return stop.start()
            elif not self._knows(stop.end()):
                return None
            elif not _PLAIN_START.match(text, stop.end()):  # or else bold text goes on over a wrapped line
                return stop.start()
        return min(at + REACH, len(text)) if self._knows(at + REACH) else None

    def _read_span(self, at: int) -> int | None:
        text, end = self._text, self._span_end(at)
        if end is None:
            return None
        span, before = text[at:end], text[max(at - CONTEXT, 0) : at]
        if not self._table and "|" in span and (line_end := _LINE_END.match(text, end)):
            row_end = self._end_of(_DELIMITERS, line_end.end())
            if not self._knows(row_end):
                return None
            self._table = _is_delimiter_row(text[line_end.end() : row_end + 1])
            if self._table and before[-1:] in "\r\n":
                self._mark(at, at + 1, codes.MARK_SENTENCE)
        if self._table:
            for pipe in _PIPE.finditer(span):
                self._mark(at + pipe.start(), at + pipe.end(), codes.MARK_SKIP | codes.MARK_PAUSE)
                self._ending |= codes.MARK_SENTENCE
        if self._ending & codes.MARK_PARAGRAPH and (hashes := _CLOSING_HASHES.search(text, at, end)):
            self._mark(*hashes.span(), codes.MARK_SKIP)
        InlineReader(self._found, before, span, self._offset + at, self._strict).read()
        return end
