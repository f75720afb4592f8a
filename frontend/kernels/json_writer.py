"""Writes an utterance as JSON, straight from its columns."""

from collections.abc import Sequence

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.tables import Tables
from frontend.kernels.tier import Tier
from frontend.kernels.writers import Writer

try:
    import cython
except ImportError:
    from frontend.kernels import uncompiled as cython

# The writer's first strings. It leaves the object open at both ends, for the keys that are not columns.
FRAME: tuple[str, ...] = (
    '"text": ',
    ', "spoken": ',
    ', "sentences": [',
    '], "tokens": [',
    '], "words": [',
    "]}",
    '"token": ',
)
FRAME += (', "text": ', ', "syllables": [', ', "phones": [', ", ", "0123456789abcdef", ', "offset": ')
FRAME += ('], "unread": [', '"start": ', ', "end": ')
TEXT, SPOKEN, SENTENCES, TOKENS, WORDS, CLOSE, WORD_TOKEN, ROW_TEXT, SYLLABLES, PHONES, COMMA, HEX, OFFSET = range(13)
UNREAD, START, END = range(13, 16)
NESTED = ("sentence", "token", "word", "syllable", "phone")


class JsonWriter(Writer):
    """A field is (its key's string, column, decimals, the string of its first symbol or UNSET).

    The fields of `NESTED[i]` are those from `starts[i]` to `starts[i + 1]`. Unset values are left out.
    """

    def __init__(self, strings: Sequence[str], starts: Ints, fields: Ints, pieces: int) -> None:
        super().__init__(strings)
        self.starts = starts
        self.fields = fields
        self.pieces = pieces  # the first string of the syllables

    def write_passage(self, utt: Tables, passage: int, first: int, end: int) -> None:
        self.put_texts(utt, passage, first, end)
        self.put_string(utt, SENTENCES)
        if end > first:
            for sentence in range(utt.token.sentence[first], utt.token.sentence[end - 1] + 1):
                self.open(utt)
                self.put_fields(utt, utt.sentence, 0, sentence)
                self.put(utt, ord("}"))
        self.put_string(utt, TOKENS)
        for token in range(first, end):
            self.open(utt)
            self.put_fields(utt, utt.token, 1, token)
            self.put_string(utt, ROW_TEXT)
            self.put_text(utt, utt.char, utt.token.origin[token], utt.token.origin[token] + utt.token.length[token])
            self.put(utt, ord("}"))
        self.put_string(utt, WORDS)
        if end > first:
            word = utt.token.word[first]
            phone = self.first_phone(utt, utt.word.syllable[word]) if word < utt.word.rows else 0
            while word < utt.word.rows and utt.word.token[word] < end:
                phone = self.put_word(utt, word, first - max(utt.passage.token[passage], 0), phone)
                word += 1
        self.put_string(utt, UNREAD)
        for token in range(first, end):
            if utt.token.tag[token] == codes.TAG_UNREAD:
                self.open(utt)
                self.put_string(utt, START)
                self.put_number(utt, utt.token.start[token], 0)
                self.put_string(utt, END)
                self.put_number(utt, utt.token.end[token], 0)
                self.put(utt, ord("}"))
        self.put(utt, ord("]"))

    def put_texts(self, utt: Tables, passage: int, first: int, end: int) -> None:
        origin = utt.passage.origin[passage]
        self.put_string(utt, TEXT)
        self.put_text(utt, utt.source, max(origin, 0), utt.passage.end[passage])
        if origin < 0:
            self.put_string(utt, OFFSET)
            self.put_number(utt, -origin, 0)
        self.put_string(utt, SPOKEN)
        self.put_text(utt, utt.letter, self.letter_after(utt, first), self.letter_after(utt, end))

    def put_word(self, utt: Tables, word: int, first_token: int, phone: int) -> int:
        self.open(utt)
        self.put_string(utt, WORD_TOKEN)
        self.put_number(utt, utt.word.token[word] - first_token, 0)
        self.put_string(utt, ROW_TEXT)
        self.put_text(utt, utt.letter, utt.word.letter[word], utt.word.letter[word] + utt.word.length[word])
        self.put_fields(utt, utt.word, 2, word)
        self.put_string(utt, SYLLABLES)
        syllable = utt.word.syllable[word]
        while 0 <= syllable < utt.syllable.rows and utt.syllable.word[syllable] == word:
            self.open(utt)
            self.put_fields(utt, utt.syllable, 3, syllable)
            self.put_string(utt, PHONES)
            while phone < utt.phone.rows and utt.phone.syllable[phone] == syllable:
                self.open(utt)
                self.put_fields(utt, utt.phone, 4, phone)
                self.put(utt, ord("}"))
                phone += 1
            self.put_string(utt, CLOSE)
            syllable += 1
        self.put_string(utt, CLOSE)
        return phone

    def open(self, utt: Tables) -> None:
        if utt.output.code[utt.output.rows - 1] != ord("["):
            self.put_string(utt, COMMA)
        self.put(utt, ord("{"))

    def put_fields(self, utt: Tables, tier: Tier, nested: int, row: int) -> None:
        for field in range(self.starts[nested], self.starts[nested + 1]):
            value = tier.cells[self.fields[4 * field + 1] * tier.capacity + row]
            if value != codes.UNSET:
                if utt.output.code[utt.output.rows - 1] != ord("{"):
                    self.put_string(utt, COMMA)
                self.put_string(utt, self.fields[4 * field])
                if self.fields[4 * field + 3] == self.pieces:
                    self.put(utt, ord('"'))
                    self.put_syllable(utt, self.pieces, value)
                    self.put(utt, ord('"'))
                elif self.fields[4 * field + 3] >= 0:
                    self.put_string(utt, self.fields[4 * field + 3] + value)
                else:
                    self.put_number(utt, value, self.fields[4 * field + 2])

    def put_text(self, utt: Tables, tier: Tier, first: int, end: int) -> None:
        self.put(utt, ord('"'))
        for row in range(first, end):
            code = tier.code[row]
            if code == ord('"') or code == ord("\\"):
                self.put(utt, ord("\\"))
                self.put(utt, code)
            elif code < 0x20 or code == 0x85 or code == 0x2028 or code == 0x2029 or 0xD800 <= code < 0xE000:
                # Line separators are escaped too, so that an utterance is one line to every reader.
                self.put(utt, ord("\\"))
                self.put(utt, ord("u"))
                for shift in range(12, -4, -4):
                    self.put(utt, self.strings.points[self.strings.starts[HEX] + ((code >> shift) & 15)])
            else:
                self.put(utt, code)
        self.put(utt, ord('"'))


class PitchWriter(JsonWriter):
    """Writes the end of each text's object: its f0, if it has any, and the closing brace."""

    def __init__(self) -> None:
        Writer.__init__(self, (', "f0": {"step": ', ', "hz": [', "]}"))

    def run(self, utt: Tables) -> None:
        frames = utt.tiers["frame"]
        with cython.nogil:
            utt.output.resize(0)
            for passage in range(utt.passage.rows):
                if utt.passage.low[passage] >= 0:
                    self.put_string(utt, 0)
                    self.put_number(utt, utt.passage.gap[passage], 6)
                    self.put_string(utt, 1)
                    self.put_frames(utt, frames, utt.passage.low[passage], min(utt.passage.high[passage], frames.rows))
                    self.put_string(utt, 2)
                self.put(utt, ord("}"))
                utt.passage.last[passage] = utt.output.rows

    def put_frames(self, utt: Tables, frames: Tier, first: int, end: int) -> None:
        """These are most of the JSON's numbers, so the usual sizes have a short way."""
        for frame in range(first, end):
            value = frames.value[frame]
            row = utt.output.rows
            if row + 8 > utt.output.capacity:
                utt.output.grow(row + 8)
            if frame > first:
                utt.output.code[row] = ord(",")
                utt.output.code[row + 1] = ord(" ")
                row += 2
            if value == 0:
                utt.output.code[row] = ord("0")
                utt.output.rows = row + 1
            elif 1000 <= value < 10_000:
                utt.output.code[row] = ord("0") + value // 1000
                utt.output.code[row + 1] = ord("0") + value // 100 % 10
                utt.output.code[row + 2] = ord("0") + value // 10 % 10
                utt.output.code[row + 3] = ord(".")
                utt.output.code[row + 4] = ord("0") + value % 10
                utt.output.rows = row + 5
            else:
                utt.output.rows = row
                self.put_number(utt, value, 1)
