"""Transcripts as stretches of speech: from OpenAI Whisper's JSON, subtitles, or any file that `batch` reads."""

import json
import math
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from frontend.api.batches import batches
from frontend.api.pipeline import Pipeline
from frontend.batch.layouts.columns import Reading
from frontend.batch.records import Record, records_of
from frontend.batch.storage import UNDECODED, Source, find_inputs, open_text, suffix_of
from frontend.core.errors import FrontendError
from frontend.core.files import undecodable

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
_CLOCK = re.compile(r"(\d+):(\d+):(\d+)(?:[,.:](\d+))?")
_BETWEEN_WORDS = re.compile(r"(?<=[!-~\u00a1-\u052f])\n(?=[!-~\u00a1-\u052f])")


class Segment(NamedTuple):
    text: str
    start: float | None = None  # seconds
    end: float | None = None
    confidence: float = 1.0  # the recogniser's
    line: int = 0  # of its file, if that has no times


class Transcript(NamedTuple):
    name: str
    segments: Sequence[Segment]

    @classmethod
    def of(cls, text: "str | Transcript") -> "Transcript":
        if isinstance(text, Transcript):
            return text
        return cls("", [Segment(line, line=at) for at, line in enumerate(text.splitlines(), 1) if line.strip()])

    def in_sentences(self, pipeline: Pipeline) -> list[Segment]:
        """A segment with times stays whole, as its parts would have none."""
        found = []
        for first, utt in batches(pipeline, (segment.text for segment in self.segments), ["sentence"]):
            columns = (utt.sentence.column(name) for name in ("passage", "start", "end"))
            previous = -1
            for passage, start, end in zip(*columns, strict=True):
                segment = self.segments[first + passage]
                if segment.start is None:
                    found.append(segment._replace(text=segment.text[start:end]))
                elif passage != previous:
                    found.append(segment)
                previous = passage
        return found


def join_text(segments: Iterable[Segment]) -> str:
    """With a space only where words or numbers would run together."""
    return _BETWEEN_WORDS.sub(" ", "\n".join(segment.text for segment in segments)).replace("\n", "")


def read_transcripts(paths: Paths, encoding: str = "utf-8") -> Iterator[Transcript]:
    """One for each file of these files, folders or patterns."""
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        inputs = find_inputs(path)
        for source in inputs.sources:
            name = os.fspath(path) if inputs.is_single else source.name
            if suffix_of(source.name) == ".json":
                yield Transcript(name, _whisper(source, encoding))
            else:
                segments = map(_segment, records_of(source, Reading(encoding=encoding)))
                yield Transcript(name, [segment for segment in segments if segment.text])


def _segment(record: Record) -> Segment:
    if not record.times:
        return Segment(record.text.strip(), line=record.line)
    start, end = (
        round(3600 * int(hours) + 60 * int(minutes) + float(f"{seconds}.{fraction}"), 3)
        for hours, minutes, seconds, fraction in _CLOCK.findall(record.times)[:2]
    )
    return Segment(join_text(map(Segment, record.text.split("\n"))), start, end)


def _whisper(source: Source, encoding: str) -> list[Segment]:
    with open_text(source.location, encoding) as (file, _):
        text = file.read().removeprefix("\ufeff")
    if UNDECODED in text:
        raise FrontendError(f"{source.name}: {undecodable(encoding)}")
    try:
        document = json.loads(text)
        if "segments" not in document:  # the API gives only the text, unless it is asked for more
            return [Segment(line.strip()) for line in document["text"].splitlines() if line.strip()]
        segments = [
            Segment(each["text"].strip(), float(each["start"]), float(each["end"]), _confidence(each))
            for each in document["segments"]
        ]
        if not all(math.isfinite(each.confidence + (each.start or 0) + (each.end or 0)) for each in segments):
            raise FrontendError(f"{source.name}: a segment has a time or a probability that is no number")
    except json.JSONDecodeError as error:
        raise FrontendError(f"{source.name}, line {error.lineno}: not JSON: {error.msg}") from None
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError, RecursionError):
        raise FrontendError(
            f"{source.name}: not Whisper's JSON, which has `segments`, each with its `start`, `end` and `text`"
        ) from None
    return [segment for segment in segments if segment.text]


def _confidence(segment: dict[str, Any]) -> float:
    if chances := [word["probability"] for word in segment.get("words") or () if "probability" in word]:
        return min(max(float(sum(chances)) / len(chances), 0.0), 1.0)
    return math.exp(min(segment.get("avg_logprob") or 0.0, 0.0))
