"""What a shell offers for an option or an argument. Each function imports what it needs only when Tab is pressed."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import click

from frontend.core.errors import FrontendError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from frontend.core.config import Config

Completer = Callable[[click.Context, click.Parameter, str], "list[CompletionItem]"]
Names = Callable[[click.Context], Iterable[str]]

files: Completer = click.Path().shell_complete


def _offer(names: Names) -> Completer:
    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> "list[CompletionItem]":
        from click.shell_completion import CompletionItem

        try:
            return [CompletionItem(name) for name in names(context) if name.startswith(typed)]
        except FrontendError:  # a faulty config is reported when the command runs
            return []

    return complete


def _or_files(first: Completer) -> Completer:
    return lambda context, parameter, typed: first(context, parameter, typed) or files(context, parameter, typed)


def _config(context: click.Context) -> "Config":
    """The one that the line names so far."""
    from frontend.core.config import Config

    return Config(context.params.get("config") or "zh", context.params.get("settings") or ())


@_or_files
@_offer
def configs(context: click.Context) -> Iterable[str]:
    from frontend.core.config import presets

    return presets()


@_offer
def formats(context: click.Context) -> Iterable[str]:
    from frontend.core import registry

    return sorted({*registry.available("format"), *_config(context).values["formats"]})


@_offer
def stages(context: click.Context) -> Iterable[str]:
    from frontend.api.assembly import assemble

    return [name for name, stage in assemble(_config(context)).stages.items() if stage.trainer]


@_offer
def evaluations(context: click.Context) -> Iterable[str]:
    return list(_config(context).values["evaluation"])


@_or_files
@_offer
def experiments(context: click.Context) -> Iterable[str]:
    from frontend.core.files import EXPERIMENTS

    return sorted(path.stem for path in EXPERIMENTS.glob("*.yaml"))


@_offer
def markups(context: click.Context) -> Iterable[str]:
    from frontend.inputs.reader import MARKUPS

    return MARKUPS


@_offer
def kinds(context: click.Context) -> Iterable[str]:
    from frontend.batch.layouts.detect import KINDS

    return KINDS


@_offer
def engines(context: click.Context) -> Iterable[str]:
    from frontend.speak.speaker import ENGINES

    return ENGINES
