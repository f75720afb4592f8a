"""The base of output formats, and how one is found with its options."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, get_args, get_type_hints

from frontend.core import plugins, registry
from frontend.core.errors import FrontendError, unknown
from frontend.core.schema import Schema

if TYPE_CHECKING:
    from frontend.core.config import Config
    from frontend.core.utterance import Utterance

MOST_KEPT = 100  # formats, counting each set of options
OWN_SOUNDS = "own sounds"  # among the columns that are wanted, says that words of other languages need none


class Part(NamedTuple):
    """As much of a text as an engine is given at a time."""

    text: str  # as the format writes it
    symbols: list[str]
    spans: list[tuple[int, int]]  # each symbol's offsets in the caller's text; equal ones if it stands for none
    data: Any  # what the engine's own code takes
    break_: int  # after it

    @property
    def start(self) -> int:
        return self.spans[0][0]

    @property
    def end(self) -> int:
        return self.spans[-1][1]


class Format:
    # The columns that it needs; None for all. Only the stages that lead to them are run.
    reads: ClassVar[tuple[str, ...] | None] = None
    # Further columns that it wants, where the pipeline has them.
    uses: ClassVar[tuple[str, ...]] = ()
    # What goes between the outputs of two pieces of one text; None if the text must be taken whole.
    joiner: ClassVar[str | None] = None
    # With no joiner, whether it has `gather`, and so need not have a long text analysed all at once.
    gathers: ClassVar[bool] = False
    # The ending of its files, if other programs read it as one file an utterance.
    suffix: ClassVar[str | None] = None
    # Whether it is one JSON value, which a batch nests in JSON Lines as it is.
    is_json: ClassVar[bool] = False
    # Whether a word with no reading leaves no trace in it.
    omits_unread: bool = False
    # The one language whose sounds it writes, if it writes the words of any other as they are spelt.
    language: ClassVar[str] = ""

    @dataclass(frozen=True)
    class Options:
        pass

    def __init__(self, schema: Schema, options: Any = None) -> None:
        self.schema = schema
        self.options: Any = self.Options() if options is None else options

    def write(self, utt: "Utterance") -> list[str]:
        """One string for each text in the utterance."""
        raise NotImplementedError

    def between(self, before: str, after: str, utt: "Utterance") -> str:
        """What goes between the outputs of two pieces of one text. `utt` is the later piece."""
        return self.joiner or ""

    def gather(self, text: str, pieces: Iterable["Utterance"]) -> Iterator[str]:
        """What `write` would give for this text, from one or more pieces of it. Each is valid until the next comes."""
        raise NotImplementedError

    def parts(self, utt: "Utterance") -> list[Part]:
        """The first text of the utterance, as data."""
        raise FrontendError("this format has no parts; take an engine's, or `text` for the spoken text")


def configure(schema: Schema, config: "Config") -> None:
    """Takes in a config's `formats`: options for a format, or with `use` a new name for one with those options."""
    from frontend.core import options

    for name, keys in options.build(dict[str, dict[str, Any]], config.values["formats"], config, ("formats",)).items():
        use = str(keys.pop("use", name))
        try:
            use, kind = plugins.find_used("format", use, Format, config.place(("formats", name, "use")).folder)
        except FrontendError as error:
            raise config.error(("formats", name), error) from None
        built = vars(options.build(kind.Options, keys, config, ("formats", name)))
        schema.format_options[name] = use, {key: built[key] for key in keys}


def format_for(schema: Schema, name: str, options: Mapping[str, Any] | None = None) -> Format:
    """`options` go on top of the config's."""
    key = f"{name} {options!r}" if options else name
    found = schema.formats.get(key)
    if not isinstance(found, Format):
        from frontend.core.options import from_call

        use, configured = schema.format_options.get(name, (name, {}))
        kind = registry.find("format", use, Format)
        found = kind(schema, from_call(kind.Options, {**configured, **(options or {})}, f"the format {name!r}"))
        if len(schema.formats) >= MOST_KEPT:
            schema.formats.clear()
        schema.formats[key] = found
    return found


def format_names(schema: Schema) -> list[str]:
    return sorted({*registry.available("format"), *schema.format_options})


def check_remote(schema: Schema, name: str, options: Mapping[str, Any]) -> None:
    """Refuses a stranger's choice of format that names a module or a file. Only the config may do that."""
    if name not in registry.BUILT_IN["format"] and name not in format_names(schema):
        raise FrontendError(unknown("format", name, format_names(schema)))
    hints = get_type_hints(type(format_for(schema, name).options)) if options else {}
    for key in options:
        if key not in hints:
            raise FrontendError(f"the format {name!r}: {unknown('option', key, hints)}")
        if _holds_path(hints[key]):
            raise FrontendError(f"the option {key!r} names a file, so it must be set in the config's `formats`")


def _holds_path(kind: Any) -> bool:
    return kind is Path or any(map(_holds_path, get_args(kind)))
