"""Builds a config's stages, checks their order, and works out which of them an output needs."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import is_dataclass
from typing import TYPE_CHECKING, NamedTuple

from frontend.core import options, plugins, registry
from frontend.core.config import Config
from frontend.core.errors import FrontendError, unknown
from frontend.core.language import Language
from frontend.core.schema import COLUMNS, Column, Schema
from frontend.core.stage import Context, Stage, Step
from frontend.kernels.chain import Chain
from frontend.kernels.tables import Kernel

# Built-in columns that their rows are made without. Every other one is there as soon as its tier is.
_FILLED_LATER = {
    *("char.proposal", "char.match", "char.size", "char.starts", "char.ends", "char.inside", "char.echo"),
    *("token.tag", "token.pos", "token.confidence", "token.guess", "token.shape", "token.value", "token.size"),
    *("word.break", "word.since", "word.until", "syllable.reading", "syllable.surface"),
    *("word.end", "word.cut", "word.high", "word.information", "word.reading", "word.vote"),
}
_MADE_WITH_TIER = {column.name for column in COLUMNS} - _FILLED_LATER

if TYPE_CHECKING:
    from frontend.inputs.corrections import Corrections


class Plan(NamedTuple):
    steps: list[Step]
    makes: list[tuple[str, ...]]  # for each step, the tiers whose rows it makes
    fingerprint: str = ""  # where the result shows one
    lexicons: tuple[str, ...] = ()  # the names of the user's lexicons that are woven in
    corrections: "Corrections | None" = None
    chained: Sequence[Step] = ()  # if there are any, these do the same as `steps`

    def ending_with(self, step: Step | None) -> "Plan":
        if step is None:
            return self
        chained = [*(self.chained or self.steps), step]
        return self._replace(steps=[*self.steps, step], makes=[*self.makes, ()], chained=chained)


def assemble(config: Config) -> Context:
    """The stages are checked but not loaded."""
    context = _open_context(config)
    for name, keys in config.stages():
        at = ("stages", name)
        use = str(keys.get("use", name))
        try:
            kind = plugins.find_used("stage", use, Stage, config.place((*at, "use")).folder)[1]
        except FrontendError as error:
            misspelt = "use" not in keys and unknown("stage", name, [*context.stages, *registry.available("stage")])
            raise config.error((*at, "use") if "use" in keys else at, misspelt or error) from None
        if fault := _fault_in(kind):
            raise config.error((*at, "use"), f"{kind.__name__} {fault}")
        values = {key: value for key, value in keys.items() if key not in ("use", "before", "after")}
        settings = options.build(kind.Options, values, config, at)
        try:
            for column in kind.columns:
                context.schema.add(column)
            context.stages[name] = kind(settings, context)
        except FrontendError as error:
            raise config.stage_error(name, error) from None
    _check_order(config, context)
    return context


def _fault_in(kind: type[Stage]) -> str:
    """The slips of a first plugin, which would otherwise show far from their cause."""
    if kind.__call__ is Stage.__call__ and kind.step is Stage.step:
        return "has no __call__(self, utt)"
    if not is_dataclass(kind.Options):
        return "must have @dataclass on its Options"
    for name in ("reads", "writes", "columns"):
        if isinstance(value := getattr(kind, name), str | Column):
            return f"must have a tuple as `{name}`; put a comma after {getattr(value, 'name', value)!r}"
    return ""


def _open_context(config: Config) -> Context:
    names = options.build(list[str], config.values["languages"], config, ("languages",))
    if not names:
        raise config.error(("languages",), "name at least one language, or add `extends: zh`")
    try:
        languages = [registry.find("language", name, Language)() for name in names]
    except FrontendError as error:
        raise config.error(("languages",), error) from None
    schema = Schema()
    schema.languages = languages
    for language in languages:
        schema.vocabularies["lang"].add(language.name)
        schema.syllables.extend(language.syllables())
        schema.syllables.extend_margins(*language.margins())
        schema.vocabularies["pos"].extend(language.parts_of_speech)
    return Context(schema, languages)


def written_by(stage: Stage) -> set[str]:
    return {*stage.writes, *(column.name for column in stage.columns)}


def _sources(names: Iterable[str]) -> set[str]:
    """The names that stages would declare in order to provide these."""
    return {part for name in names for part in (name, name.partition(".")[0])}


def unmet(names: Iterable[str], written: Collection[str]) -> list[str]:
    return [
        name
        for name in names
        if name not in written and not (name in _MADE_WITH_TIER and name.partition(".")[0] in written)
    ]


def _check_order(config: Config, context: Context) -> None:
    valid = {*context.schema.columns, *context.schema.layout}
    written: set[str] = set()
    for name, stage in context.stages.items():
        for column in (*stage.reads, *stage.writes):
            if column not in valid:
                raise config.error(("stages", name), unknown("column", column, valid))
        for need in unmet(stage.reads, written):
            later = [other for other, candidate in context.stages.items() if not unmet([need], written_by(candidate))]
            later = [other for other in later if other != name]
            remedy = f"put it after {later[0]!r}" if later else "no stage before it writes that"
            raise config.stage_error(name, f"needs {need}; {remedy}", ordering=True)
        written |= written_by(stage)


def plan(stages: Iterable[Stage], reads: Iterable[str] | None) -> Plan:
    """The stages that lead to these columns; None means all. A stage that declares no writes always runs."""
    stages = list(stages)
    wanted = _sources(reads if reads is not None else (name for stage in stages for name in written_by(stage)))
    needed: list[Stage] = []
    sifted: set[str] = set()  # what the next stage wants at a few rows only
    for before, stage in reversed(list(zip([None, *stages], stages, strict=False))):
        if not written_by(stage) or (wanted | sifted) & written_by(stage):
            needed.insert(0, stage)
            sifted = {*stage.sifts} & written_by(before) if before else set()
            wanted |= _sources({*stage.reads} - sifted)
    made: set[str] = set()
    makes = []
    for stage in needed:
        makes.append(tuple(name for name in reversed(stage.writes) if "." not in name and name not in made))
        made.update(stage.writes)
    steps = [stage.step(wanted) for stage in needed]
    return Plan(steps, makes, chained=chain(steps))


def chain(steps: Iterable[Step]) -> list[Step]:
    """The same work in fewer calls: kernels that follow one another become one, which lets go of the lock once."""
    chained: list[Step] = []
    for step in steps:
        if chained and (first := _kernel(chained[-1])) and (second := _kernel(step)):
            chained[-1] = Chain(first, second).run
        else:
            chained.append(step)
    return chained


def _kernel(step: Step) -> Kernel | None:
    owner = getattr(step, "__self__", None)
    return owner if isinstance(owner, Kernel) and type(owner).run is Kernel.run and step == owner.run else None
