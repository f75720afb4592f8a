"""What requests and answers hold. The OpenAPI document is made from these."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from frontend.inputs.corrections import LONGEST

MOST_ENTRIES = 10_000
MOST_TEXTS = 10_000
Short = Annotated[str, Field(max_length=LONGEST)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Entry(Message):
    reading: Short | None = None
    pos: Short | None = None
    say: Short | None = None
    force: bool | None = None


class Options(Message):
    config: Short | None = Field(None, description="One that /v1/info lists; by default, the first.")
    format: Short | None = Field(None, description="One that /v1/info lists; by default, the config's own.")
    options: dict[Short, Any] = Field(
        default_factory=dict, max_length=100, description="The format's, except those that name a file."
    )
    markup: Short = Field("auto", description="auto, markdown, ssml or plain.")
    lexicons: list[Short] | None = Field(
        None, max_length=100, description="Which of the config's lexicons to use, by name; by default, all."
    )
    lexicon: dict[Short, Short | Entry | None] | None = Field(
        None, max_length=MOST_ENTRIES, description="Words for this request only, each with a reading or an entry."
    )
    corrections: list[dict[str, Any]] | None = Field(
        None, max_length=MOST_ENTRIES, description="For this request only, each as a line of a corrections file."
    )

    def characters(self) -> int:
        return 0

    def effort(self) -> int:
        """About as many characters as take the same time. An entry may say much for a short word."""
        entries, corrections = self.lexicon or {}, self.corrections or []
        says = [
            len(entry.say or "") // max(1, len(word)) for word, entry in entries.items() if isinstance(entry, Entry)
        ]
        return self.characters() * max([1, *says]) + 2 * len(entries) + 10 * len(corrections)


class Analyze(Options):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "他花了3.5元。", "format": "pinyin"}]})
    text: str

    def characters(self) -> int:
        return len(self.text)


class Batch(Options):
    texts: list[str] = Field(max_length=MOST_TEXTS)

    def characters(self) -> int:
        return sum(map(len, self.texts))

    def effort(self) -> int:
        return super().effort() + 5 * len(self.texts)


class Chunk(Message):
    text: str = ""
    then: Literal["flush", "close", "cancel"] | None = None


class FirstChunk(Options, Chunk):
    early: int | None = None


class Result(BaseModel):
    result: Any = Field(description="A string; or, for a format that is JSON, that value itself.")


class Results(BaseModel):
    results: list[Any] = Field(description="One for each text, in order.")


class Failure(BaseModel):
    error: str = Field(description="One line that names the cause.")


class Value(Message):
    """What a correction gives. With none of these, the correction is taken back."""

    reading: str | None = None
    say: Short | None = None
    tag: Short | None = None
    tokens: list[Short] | None = None

    def fields(self) -> dict[str, Any]:
        given = self.model_dump(exclude_none=True)
        return {key: tuple(value) if key == "tokens" else value.strip() for key, value in given.items()}


class Correct(Analyze):
    start: int
    end: int
    value: Value
    everywhere: bool = False


class Choice(Message):
    group: int = Field(ge=0)
    value: Value
    skipped: list[int] = Field([], description="The offsets of the group's places that stay open.")


def _advice(key: str) -> str:
    if key in FirstChunk.model_fields and key != "text":
        return "; a stream takes it in its first message" * (key not in Chunk.model_fields)
    keys = {*Analyze.model_fields, *Batch.model_fields, *FirstChunk.model_fields} - {key}
    meant = ["config"] if key in ("lang", "language", "preset") else get_close_matches(key, sorted(keys), 1, 0.8)
    return "".join(f"; did you mean {each!r}?" for each in meant)


def describe(errors: Sequence[Mapping[str, Any]]) -> str:
    """One of a validation's errors, in one line that does not repeat the input."""
    error = max(errors, key=lambda each: len(each["loc"]))  # of a value's possible forms, the one that got furthest
    if error["type"] == "json_invalid":
        return f"not JSON: {str(error.get('ctx', {}).get('error', '')).removesuffix(' at')}"
    place = ".".join(str(key)[:40] for key in error["loc"] if key not in ("body", "Entry", "constrained-str"))
    if error["type"] == "extra_forbidden":
        return f"{place}: this message takes no such key{_advice(place)}"
    return f"{place}: {error['msg']}" if place else "expected a JSON object"
