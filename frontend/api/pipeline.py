"""A loaded config, and the calls that run text through it."""

import os
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from frontend.api import assembly
from frontend.api.fingerprint import fingerprint_of, layered_fingerprint
from frontend.api.placing import Placer
from frontend.api.runner import Runner
from frontend.api.stream import Stream
from frontend.core import options
from frontend.core.config import Config
from frontend.core.errors import FrontendError
from frontend.core.format import OWN_SOUNDS, Format, Part, configure, format_for
from frontend.core.overrides import Override
from frontend.core.stage import Step
from frontend.core.training import Evaluation
from frontend.core.utterance import Utterance
from frontend.inputs.reader import Reader

if TYPE_CHECKING:
    from frontend.api.explanation import Reason
    from frontend.api.layers import Layers
    from frontend.inputs.corrections import Corrections
    from frontend.inputs.lexicon import Lexicon
    from frontend.inputs.shelf import Shelf, Sources

Lexicons: TypeAlias = "Sources"
Corrected: TypeAlias = "Corrections | str | os.PathLike[str] | None"


def load(config: str | os.PathLike[str] = "zh", settings: Iterable[str] | Mapping[str, Any] = ()) -> "Pipeline":
    """Loads a preset or a YAML file. `settings` change its options, as in `{"segment.name_prior": 2}`."""
    return Pipeline(Config(config, settings))


class Pipeline:
    """Safe to share between threads."""

    def __init__(self, config: Config, load: bool = True) -> None:
        self.config = config
        self.context = assembly.assemble(config)
        self.schema = self.context.schema
        configure(self.schema, config)
        self.stages = self.context.stages
        self.reader = Reader(options.build(Reader.Options, config.values["text"], config, ("text",)), self.context)
        self.default_format = self.context.languages[0].format
        listed = {
            name: keys
            for name, keys in options.build(
                dict[str, Any], config.values["evaluation"], config, ("evaluation",)
            ).items()
            if keys
        }
        self.evaluations = options.build(dict[str, Evaluation], listed, config, ("evaluation",))
        self._plans: dict[tuple[str, bool], tuple[assembly.Plan, Format]] = {}
        placer = Placer(self.context, lambda text, found: self._runner.analyse(text, found, self._plan("spoken")[0]))
        self._runner = Runner(self.context, self.reader, placer)
        self._say = placer.say
        self.lexicons: list[Lexicon] = []  # the config's; a call's own go on top
        if load:
            for name, stage in self.stages.items():
                try:
                    stage.load()
                except FrontendError as error:
                    raise config.stage_error(name, error) from None
            self._load_lexicons()
            formats = config.values["formats"].items()
            own = fingerprint_of(self.context, config.values["languages"], self.reader.options, *formats)
            self.schema.fingerprint = layered_fingerprint(own, self.lexicons)

    @cached_property
    def fingerprint(self) -> str:
        """Other languages' files count too, but are looked at only now, as most formats show no fingerprint."""
        return layered_fingerprint(self.schema.fingerprint, self.context.parts)

    @cached_property
    def _layers(self) -> "Layers":
        from frontend.api.layers import Layers

        return Layers(self.context, self._say)

    @cached_property
    def _shelf(self) -> "Shelf":
        from frontend.inputs.shelf import Shelf

        return Shelf()

    def _load_lexicons(self) -> None:
        for index, path in enumerate(self.reader.options.lexicons):
            from frontend.inputs.lexicon import Lexicon

            try:
                self.lexicons.append(Lexicon(path))
                self._layers.compile(self.lexicons[-1])
            except FrontendError as error:
                raise self.config.error(("text", "lexicons", index), error) from None

    def __call__(
        self,
        text: str,
        *,
        markup: str = "auto",
        lexicon: Lexicons = None,
        corrections: Corrected = None,
        overrides: Iterable[Override] = (),
        competitors: bool = False,
    ) -> Utterance:
        """Runs every stage. With `competitors`, the utterance also has `clauses`."""
        plan = self._prepare("json", markup, lexicon, corrections)[0]
        utt = self._runner.analyse(text, self._runner.read(text, markup, plan, overrides), plan)
        if competitors:
            from frontend.stages.confidence import Confidence

            self.context.stage(Confidence).annotate(utt)
        return utt

    def explain(
        self,
        text: str,
        *,
        markup: str = "auto",
        lexicon: Lexicons = None,
        corrections: Corrected = None,
        overrides: Iterable[Override] = (),
    ) -> list["Reason"]:
        """What decided each token's span, tag, readings and break."""
        from frontend.api.explanation import Explainer

        utt = self.trace(text, markup=markup, lexicon=lexicon, corrections=corrections, overrides=overrides)
        return list(Explainer(self.context, utt).reasons())

    def trace(
        self,
        text: str,
        *,
        markup: str = "auto",
        lexicon: Lexicons = None,
        corrections: Corrected = None,
        overrides: Iterable[Override] = (),
    ) -> Utterance:
        """Runs every stage, and keeps each classifier's choice and runner-up in the `decision` tier."""
        plan = self._prepare("json", markup, lexicon, corrections)[0]
        return self._runner.analyse(text, self._runner.read(text, markup, plan, overrides), plan, tracing=True)

    def convert(
        self,
        text: str,
        format: str | None = None,
        *,
        markup: str = "auto",
        lexicon: Lexicons = None,
        corrections: Corrected = None,
        overrides: Iterable[Override] = (),
        **options: Any,
    ) -> str:
        """Runs only the stages that the format needs. `options` are the format's."""
        plan, writer = self._prepare(format, markup, lexicon, corrections, False, options)
        return self._runner.convert(text, self._runner.read(text, markup, plan, overrides), plan, writer)

    def parts(
        self,
        text: str,
        format: str,
        *,
        markup: str = "auto",
        lexicon: Lexicons = None,
        corrections: Corrected = None,
        overrides: Iterable[Override] = (),
        **options: Any,
    ) -> list[Part]:
        """`convert`, for an engine's format, as data: the symbols and their offsets, cut to the format's limit."""
        plan, writer = self._prepare(format, markup, lexicon, corrections, False, options)
        return self._runner.parts(text, self._runner.read(text, markup, plan, overrides), plan, writer)

    def convert_many(
        self,
        texts: Iterable[str],
        format: str | None = None,
        *,
        markup: str = "auto",
        lexicon: Lexicons = None,
        corrections: Corrected = None,
        watch: Step | None = None,
        rated: bool = True,
        **options: Any,
    ) -> Iterator[str]:
        """The same as `convert` on each text, but faster. It reads ahead by at most one batch.

        `watch` is shown each batch, or each piece of a long text, before its results come. If `rated`, its tokens
        have their confidence.
        """
        if isinstance(texts, str):
            raise TypeError("convert_many takes several texts; use convert for one")
        plan, writer = self._prepare(format, markup, lexicon, corrections, rated and watch is not None, options)
        return self._runner.convert_many(texts, markup, plan.ending_with(watch), writer)

    def stream(
        self,
        chunks: Iterable[str],
        *,
        markup: str = "auto",
        lexicon: Lexicons = None,
        corrections: Corrected = None,
        early: int | None = None,
    ) -> Iterator[Utterance]:
        """Yields each sentence of a text that arrives in chunks, as soon as it is final."""
        return self.open_stream(markup=markup, lexicon=lexicon, corrections=corrections, early=early).read(chunks)

    def astream(
        self,
        chunks: AsyncIterable[str],
        *,
        markup: str = "auto",
        lexicon: Lexicons = None,
        corrections: Corrected = None,
        early: int | None = None,
    ) -> AsyncIterator[Utterance]:
        """`stream`, for chunks that are awaited."""
        return self.open_stream(markup=markup, lexicon=lexicon, corrections=corrections, early=early).read_async(chunks)

    def open_stream(
        self, *, markup: str = "auto", lexicon: Lexicons = None, corrections: Corrected = None, early: int | None = None
    ) -> Stream:
        """A stream to push text into. With `early`, a phrase of that many characters does not wait for its sentence."""
        if early is not None and (type(early) is not int or early < 1):
            raise FrontendError(f"early is a number of characters, at least 1, not {early!r}")
        plan = self._prepare("json", markup, lexicon, corrections)[0]
        self._runner.analyse("", None, plan)  # builds the kernels that wait for first use, before a sentence needs them
        return Stream(lambda at: self._runner.cutter(1, markup, plan, at, early), lambda piece: self.run(piece, plan))

    def convert_chunks(
        self,
        chunks: Iterable[str],
        format: str | None = None,
        *,
        markup: str = "auto",
        lexicon: Lexicons = None,
        corrections: Corrected = None,
        watch: Step | None = None,
        **options: Any,
    ) -> Iterator[str]:
        """Converts one text of any length, such as a file. The strings add up to what `convert` gives for the whole."""
        plan, writer = self._prepare(format, markup, lexicon, corrections, False, options)
        return self._runner.convert_chunks(chunks, markup, plan.ending_with(watch), writer)

    def rerun(self, utt: Utterance, stage: str) -> Utterance:
        """Runs this stage and the later ones again, in place. What was set through the utterance's views is kept."""
        from frontend.api.rerun import rerun

        return rerun(self, utt, stage)

    def run(self, utt: Utterance, plan: assembly.Plan) -> None:
        self._runner.run(utt, plan)

    def _prepare(
        self,
        format: str | None,
        markup: str,
        lexicon: Lexicons,
        corrections: Corrected = None,
        rated: bool = False,
        options: Mapping[str, Any] | None = None,
    ) -> tuple[assembly.Plan, Format]:
        """Checks a call's arguments, and gives what it must run."""
        if corrections is not None:
            from frontend.inputs.corrections import Corrections

            plan, writer = self._prepare(format, markup, lexicon, None, rated, options)
            if isinstance(corrections, str | os.PathLike):
                corrections = self._shelf.file(corrections, Corrections)
            if found := corrections if isinstance(corrections, Corrections) else Corrections(corrections):
                fingerprint = layered_fingerprint(plan.fingerprint or self.fingerprint, [found])
                plan = plan._replace(fingerprint=fingerprint, corrections=found)
            return plan, writer
        if markup != "auto":
            self.reader.check(markup)
        format = self.default_format if format is None else format
        prepared = self._plans.get((format, rated)) or self._plan(format, rated)
        if options:
            prepared = prepared[0], format_for(self.schema, format, options)
        if lexicon is None and not self.lexicons:
            return prepared
        added = self._shelf.find(lexicon)
        if not added and not self.lexicons:
            return prepared
        fingerprint = layered_fingerprint(self.fingerprint, added)
        return self._layers.weave(prepared[0], [*self.lexicons, *added], fingerprint), prepared[1]

    def _plan(self, format: str, rated: bool = False) -> tuple[assembly.Plan, Format]:
        """With `rated`, tokens get their confidence even if the format has no use for it."""
        if (format, rated) not in self._plans:
            writer = format_for(self.schema, format)
            written = {name for stage in self.stages.values() for name in assembly.written_by(stage)}
            for need in assembly.unmet(("token", "letter") if writer.reads is None else writer.reads, written):
                raise FrontendError(f"the format {format!r} needs {need}, which no stage of {self.config.path} writes")
            reads = writer.reads and (*writer.reads, *writer.uses, *["token.confidence"] * rated)
            reads = reads and (*reads, *[OWN_SOUNDS] * (writer.language == self.context.languages[0].name))
            plan = assembly.plan(self.stages.values(), reads)
            self._plans[format, rated] = plan if reads else plan._replace(fingerprint=self.fingerprint), writer
        return self._plans[format, rated]

    def __repr__(self) -> str:
        return f"<Pipeline {self.config.name!r}: {len(self.stages)} stages>"

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self.config.name, self.config.settings)
