"""What must hold for any text that a pipeline accepts. Each assertion's message names its kind of fault."""

import itertools
import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any
from unittest.mock import patch
from xml.etree import ElementTree

from frontend import FrontendError, Pipeline, Utterance
from frontend.core.format import format_for

RESTORED_FORMATS = ("spoken", "words", "marks", "phones", "ipa", "json", "textgrid", "pitchtier")


def check_tokens(utt: Utterance, is_plain: bool) -> None:
    """Tokens are in order, and leave out only white space and markup."""
    text, at = utt.text, 0
    for token in utt.tokens:
        assert at <= token.start < token.end <= len(text), "tokens out of order"
        assert not (is_plain and text[at : token.start].strip()), "text in no token"
        assert token.sentence.start <= token.start and token.end <= token.sentence.end, "token outside its sentence"
        assert 0 <= (token.confidence or 0) <= 1, "confidence out of range"
        assert token.tag != "PUNCT" or not token.words, "punctuation with a word"
        assert all(token.start <= each.start < each.end <= token.end for each in token.syllables), "stray syllable"
        at = token.end
    assert not (is_plain and text[at:].strip()), "text in no token"


def check_nothing_lost(utt: Utterance) -> None:
    """Letters and digits are heard, or their token is listed as unread."""
    heard, heard_words = set(utt.syllable.column("token")), set(utt.syllable.column("word"))
    doubtful = set(range(utt.token.rows)) - heard
    doubtful.update(token for word, token in enumerate(utt.word.column("token")) if word not in heard_words)
    for token in map(utt.tokens.__getitem__, doubtful):
        if token.tag != "UNREAD" and not token.text.startswith("\\"):  # LaTeX has commands that only lay out
            if token.syllables and "《" in token.text:  # ruby is the reading of all its words
                continue
            assert not token.words, f"silent word in a {token.tag} token"
            assert not any(map(_is_speakable, token.text)), f"silent {token.tag} token"
    for digit in re.finditer(r"\d", utt.spoken):
        assert "《" in utt.tokens[utt.letter.token[digit.start()]].text, "digit left"  # ruby keeps its base


def _is_speakable(character: str) -> bool:
    """Marks of length or voicing are not, by themselves, and 〇 may be a bullet."""
    return character.isalnum() and unicodedata.category(character) != "Lm" and character != "〇"


def check_sounds(utt: Utterance) -> None:
    assert all(word.break_ in range(5) for word in utt.words), "word without a break"
    assert all((word.pause or 0) >= 0 for word in utt.words), "negative pause"
    assert all(phone.symbol and phone.duration >= 0 for phone in utt.phones), "phone without a symbol or duration"
    assert not utt.f0 or all(0 <= hz < 20_000 for hz in utt.f0.hz), "pitch out of range"


def check_json(utt: Utterance, format: str) -> None:
    read = json.loads if format == "json" else str  # the keys may come back in another order
    restored = Utterance.from_json(utt.export("json"))
    assert read(restored.export(format)) == read(utt.export(format)), f"{format} changes on a trip through JSON"


def check_format(pipeline: Pipeline, utt: Utterance, format: str, others: Sequence[str], **call: Any) -> None:
    """Alone, in a batch, in chunks and from the whole analysis, a format gives the same."""
    try:
        written = pipeline.convert(utt.text, format, **call)
    except FrontendError:  # as for an engine of another language
        return
    assert written == utt.export(format), f"{format} differs from the full analysis"
    assert written == "".join(pipeline.convert_chunks(cut(utt.text), format, **call)), f"{format} differs in chunks"
    with suppress(FrontendError):
        batch = list(pipeline.convert_many([*others, utt.text, utt.text, *others], format, **call))
        assert batch[len(others) : len(others) + 2] == [written] * 2, f"{format} differs in a batch"
    if format_for(pipeline.schema, format).is_json:
        json.loads(written)
    if format == "ssml":
        ElementTree.fromstring(written)


def check_pieces(pipeline: Pipeline, utt: Utterance, format: str, **call: Any) -> None:
    """A long text is taken in pieces. Here each is as short as it can be."""
    with suppress(FrontendError), patch("frontend.api.runner.PIECE_CHARACTERS", 2):
        assert pipeline.convert(utt.text, format, **call) == utt.export(format), f"{format} differs in pieces"


def check_stream(pipeline: Pipeline, utt: Utterance, **call: Any) -> None:
    assert _rows(pipeline.stream(cut(utt.text), **call)) == _rows([utt]), "a stream differs from the whole"


def cut(text: str) -> list[str]:
    """The sizes depend on the text, so that a case needs no seed."""
    sizes = itertools.cycle([1 + ord(character) % 5 * (len(text) % 3) for character in text[:7]])
    ends = itertools.takewhile(lambda at: at < len(text), itertools.accumulate(sizes))
    return [text[start:end] for start, end in itertools.pairwise([0, *ends, len(text)])]


def _rows(utterances: Iterable[Utterance]) -> list[Any]:
    rows = []
    for utt in utterances:
        record = json.loads(utt.export("json"))
        rows += [(key, row | {"token": 0}) for key in ("sentences", "tokens", "words") for row in record[key]]
    return sorted(rows, key=lambda row: row[0])
