"""Rebuilds an utterance from its JSON."""

import json
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterable
from typing import Any

from frontend.core import registry
from frontend.core.errors import FrontendError
from frontend.core.language import Language
from frontend.core.schema import RESERVED, Column, Schema
from frontend.core.utterance import Utterance
from frontend.kernels import codes

FORMAT = 1
_OWN_KEYS = ("format", "fingerprint", "lang", "text", "offset", "spoken", "sentences", "tokens", "words", "unread")
_PLACED = ("sentence", "token", "syllable")
Record = dict[str, Any]

_IN_MILLISECONDS = ("phone.duration", "word.pause")  # as formats read them, however round the values are


def restore(document: str) -> Utterance:
    try:
        data = json.loads(document)
        if data["format"] > FORMAT:
            raise FrontendError(f"utterance format {data['format']} needs a newer tts-frontend")
        return _Restorer(data).utt
    except FrontendError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise FrontendError(f"not the JSON of an utterance: {cause}") from None


def _declare(schema: Schema, tier: str, records: Iterable[Record]) -> None:
    """Columns that plugins added come back too."""
    found: dict[str, Column] = {}
    for record in records:
        for key, value in record.items():
            name = f"{tier}.{key}"
            if name not in schema.columns and key not in RESERVED:
                decimals = len(f"{value:.9f}".rstrip("0").partition(".")[2]) or 1 if isinstance(value, float) else 0
                decimals = max(decimals, found[name].decimals if name in found else 0)
                decimals = 3 if name in _IN_MILLISECONDS else decimals
                found[name] = Column(name, decimals, name if isinstance(value, str) else None)
    for column in found.values():
        schema.add(column)


class _Restorer:
    """Kernels trust the links between tiers, so every link is made here and none is taken from the file."""

    def __init__(self, data: Record) -> None:
        schema = Schema()
        schema.fingerprint = str(data["fingerprint"])
        for name in dict.fromkeys([data["lang"], *(word["lang"] for word in data["words"] if "lang" in word)]):
            if not isinstance(name, str):
                raise ValueError(f"{name!r} is not a language")
            schema.vocabularies["lang"].add(name)
            if name in registry.BUILT_IN["language"] or name in registry.available("language"):
                schema.languages.append(registry.find("language", name, Language)())
        self.syllabic = [language.name for language in schema.languages if language.syllabic_characters]
        syllables = [syllable for word in data["words"] for syllable in word["syllables"]]
        phones = [phone for syllable in syllables for phone in syllable.get("phones", ())]
        for tier in ("sentence", "token", "word"):
            _declare(schema, tier, data[f"{tier}s"])
        _declare(schema, "syllable", syllables)
        _declare(schema, "phone", phones)
        for name in _IN_MILLISECONDS:  # which a text with nothing to say lacks
            schema.add(Column(name, decimals=3))
        self.utt = utt = Utterance(schema)
        self.text: str = data["text"]
        self.spoken: str = data["spoken"]
        utt.extras[0] = {key: value for key, value in data.items() if key not in (*_OWN_KEYS, "f0")}
        utt.fill([self.text])
        utt.passage.origin[0] = -abs(data.get("offset", 0))
        for row, sentence in enumerate(data["sentences"]):
            self.add("sentence", sentence, sentence=row, passage=0)
        words: list[list[Record]] = [[] for _ in data["tokens"]]
        for word in data["words"]:
            words[word["token"]].append(word)
        limits = _latest_starts(self.spoken, [word["text"] for its_words in words for word in its_words])
        self.is_edited, self.limits = not limits, limits or [len(self.spoken)] * (len(data["words"]) + 1)
        starts = [sentence["start"] for sentence in data["sentences"]]
        for token, its_words in zip(data["tokens"], words, strict=True):
            sentence = bisect_right(starts, token["start"]) - 1
            if sentence < 0 or (utt.token.rows and sentence < utt.token.sentence[utt.token.rows - 1]):
                raise ValueError("its tokens are not in the order of its sentences")
            self.add_token(token, its_words, sentence)
        if utt.token.rows and not self.is_edited:  # signs that are no token's text, from a replacement
            self.add_letters(self.spoken[utt.letter.rows :], sentence, utt.token.rows - 1)
        if "f0" in data:
            self.add_pitch(data["f0"]["step"], data["f0"]["hz"])

    def add_pitch(self, step: float, hz: list[float]) -> None:
        if not (1e-6 <= step <= 1 and all(0 <= value <= 1e6 for value in hz)):
            raise ValueError("its f0 is out of range")
        frames, passage = self.utt.tiers["frame"], self.utt.passage
        frames.resize(len(hz))
        frames.column("value")[:] = array("i", [round(10 * value) for value in hz])
        passage.low[0], passage.high[0], passage.gap[0] = 0, len(hz), round(step * 1e6)

    def add(self, tier: str, record: Record, **links: int) -> int:
        table, schema = self.utt.tiers[tier], self.utt.schema
        offset = self.utt.offset
        if tier in _PLACED and not offset <= record["start"] <= record["end"] <= offset + len(self.text):
            raise ValueError(f"a {tier} is not in its text")
        row = table.add()
        for key, value in record.items():
            if key not in RESERVED and schema.columns[f"{tier}.{key}"].exported:
                table.column(key)[row] = schema.encode(f"{tier}.{key}", value)
        for key, cell in links.items():
            table.column(key)[row] = cell
        return row

    def add_letters(self, text: str, sentence: int, token: int, word: int = codes.UNSET) -> None:
        for letter in text:
            self.add("letter", {}, sentence=sentence, token=token, word=word, code=ord(letter))

    def is_next(self, signs: str) -> bool:
        """Whether the spoken text goes on with these, and no word needs them."""
        return self.spoken.startswith(signs, self.utt.letter.rows, self.limits[self.utt.word.rows])

    def add_space(self, sentence: int, token: int) -> None:
        while self.is_next(" ") or self.is_next("\n"):
            self.add_letters(self.spoken[self.utt.letter.rows], sentence, token)

    def add_token(self, record: Record, words: list[Record], sentence: int) -> None:
        utt, written = self.utt, record["text"]
        self.add_space(sentence, utt.token.rows)
        is_kept = not words and self.is_next(written)
        silent = not is_kept and _is_invisible(written[0]) and not (words and record.get("tag") == "UNREAD")
        links = {"origin": utt.char.rows, "length": len(written), "letter": utt.letter.rows, "word": utt.word.rows}
        token = self.add("token", record, sentence=sentence, **links)
        for character in written:
            kind = codes.IGNORED if silent else codes.LETTER
            self.add("char", {}, sentence=sentence, token=token, code=ord(character), kind=kind)
        if is_kept:
            self.add_letters(written, sentence, token)
        for word in words:
            self.add_signs(word["text"], sentence, token)
            self.add_word(word, sentence, token)
        if words and written.endswith(".") and self.is_next("."):  # etc. ends a sentence
            self.add_letters(".", sentence, token)

    def add_signs(self, word: str, sentence: int, token: int) -> None:
        """The spaces and commas that an expansion has before this word."""
        at = self.utt.letter.rows
        while at < len(self.spoken) and not self.spoken.startswith(word, at):
            if self.is_edited and self.spoken[at].isalnum():
                break
            at += 1
        self.add_letters(self.spoken[self.utt.letter.rows : at], sentence, token)

    def add_word(self, record: Record, sentence: int, token: int) -> None:
        utt, text, syllables = self.utt, record["text"], record["syllables"]
        first = utt.letter.rows
        if not text:
            raise ValueError("a word has no text")
        word = self.add(
            "word", record, sentence=sentence, token=token, letter=first, length=len(text), syllable=utt.syllable.rows
        )
        self.add_letters(text, sentence, token, word)
        places = self.places(record, token)
        last = utt.syllable.rows - 1
        is_covered = last >= 0 and utt.syllable.token[last] == token and utt.token.tag[token] != codes.TAG_UNREAD
        for letter in range(first, utt.letter.rows) if is_covered and not syllables else ():
            utt.letter.syllable[letter] = last  # a reading for the whole token is in its first word
        for number, syllable in enumerate(syllables):
            letter = first + places[number] if places else first
            row = self.add("syllable", syllable, sentence=sentence, token=token, word=word, letter=letter)
            for other in [letter] if places else range(first, utt.letter.rows) if number == 0 else ():
                utt.letter.syllable[other] = row
            for phone in syllable.get("phones", ()):
                self.add("phone", phone, sentence=sentence, syllable=row)

    def places(self, word: Record, token: int) -> list[int]:
        """Each syllable's letter in the word, or nothing if they all belong to the whole of it."""
        text, syllables = word["text"], word["syllables"]
        if len(syllables) == len(text):
            return list(range(len(text)))
        tokens = self.utt.token
        is_whole = all(each["end"] - each["start"] == tokens.end[token] - tokens.start[token] for each in syllables)
        if word.get("lang") not in self.syllabic or (is_whole and tokens.tag[token] != codes.TAG_UNREAD):
            return []
        places = [-1]  # an unknown character has no syllable, but the others in its word do
        for syllable in syllables:
            places.append(text.find(self.text[syllable["start"] - self.utt.offset], places[-1] + 1))
        return [] if -1 in places[1:] else places[1:]


def _latest_starts(spoken: str, words: list[str]) -> list[int]:
    """For each word, and for the end, the last place that leaves room in the spoken text for the words after it."""
    starts = [len(spoken)]
    for word in reversed(words):
        starts.append(spoken.rfind(word, 0, starts[-1]))
        if starts[-1] < 0:  # the words have been edited
            return []
    return starts[::-1]


def _is_invisible(character: str) -> bool:
    """Whether the tokenizer would attach it to the character before, as it does a voicing mark that stands apart."""
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Mn", "Me") or character in "゛゜ﾞﾟ"
