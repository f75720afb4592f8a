"""Says each token: non-standard words through their tags' grammars, and the rest as written."""

from array import array
from collections.abc import Mapping
from dataclasses import dataclass, field

from frontend.core.errors import FrontendError, unknown
from frontend.core.stage import KernelStage
from frontend.kernels.codes import UNSET
from frontend.kernels.expander import Expander
from frontend.kernels.transducer import Transducer
from frontend.stages.lookup import Lookup
from frontend.stages.propose import Propose
from frontend.stages.tokenize import Tokenize


class Say(KernelStage):
    """What the expanders of all scripts share."""

    reads: tuple[str, ...] = ("token.tag", "token.pos")
    writes = ("letter", "word")

    @dataclass(frozen=True, kw_only=True)
    class Options:
        fallback: str  # the tag that reads any run of digits
        variants: dict[str, str] = field(default_factory=dict)  # such as years: cardinal

    def _grammar_names(self) -> dict[str, str]:
        """The grammar of each tag that `variants` changes. An option's first value is the tag's own grammar."""
        known = self.context.stage(Propose).model.settings["variants"]
        names: dict[str, str] = {}
        for option, value in self.options.variants.items():
            if option not in known:
                raise FrontendError(unknown("variant", option, known))
            if value not in known[option]["values"]:
                raise FrontendError(f"variants.{option} is one of {', '.join(known[option]['values'])}, not {value!r}")
            if value != known[option]["values"][0]:
                names |= {tag: f"{tag}:{value}" for tag in known[option]["tags"]}
        return names

    def grammars(self, replace: Mapping[str, str] | None = None) -> tuple[Transducer, "array[int]", int]:
        """The transducer, its start state for each tag, and the fallback tag. `replace` changes what it writes."""
        grammars = self.context.stage(Propose).model
        starts: dict[str, int] = grammars.settings["starts"]
        chosen = self._grammar_names()
        if self.options.fallback not in starts:
            raise FrontendError(unknown("grammar", self.options.fallback, starts))
        strings = grammars["strings"]
        replacements = {ord(old): ord(new) for old, new in (replace or {}).items() if old != new}
        if replacements:
            strings = array("i", [replacements.get(code, code) for code in strings])
        tags = grammars.settings["tags"]
        return (
            Transducer(grammars["states"], grammars["arcs"], strings),
            array("i", [starts.get(chosen.get(tag, tag), UNSET) for tag in tags]),
            tags.index(self.options.fallback),
        )


class Expand(Say):
    """For scripts without spaces."""

    reads = (*Say.reads, "char.match")

    @dataclass(frozen=True, kw_only=True)
    class Options(Say.Options):
        undecided: str  # the character that a choice is written as until the `choose` stage makes it
        replace: dict[str, str] = field(default_factory=dict)  # character in expansions: the one to say instead
        number_ends: str = ""  # a long number written in hanzi is cut into words after these,
        digits: str = ""  # and a string of these into pairs

        def __post_init__(self) -> None:
            if any(len(text) != 1 for text in (self.undecided, *self.replace, *self.replace.values())):
                raise FrontendError("`undecided` and both sides of `replace` must be single characters")
            if not all(map(str.isalpha, (*self.replace, *self.replace.values()))):
                raise FrontendError("`replace` takes only letters, such as {幺: 一}")

    def build(self) -> Expander:
        transducer, starts, fallback = self.grammars(self.options.replace)
        return Expander(
            self.context.stage(Tokenize).characters,
            self.context.stage(Lookup).lexicon,
            transducer,
            starts,
            array("i", self.context.kind_parts()),
            fallback,
            ord(self.options.replace.get(self.options.undecided, self.options.undecided)),
            array("i", map(ord, self.options.number_ends)),
            array("i", map(ord, self.options.digits)),
        )
