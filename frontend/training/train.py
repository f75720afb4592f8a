"""Trains stages and writes their models."""

import json
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, cast

import numpy as np
import yaml
from safetensors.numpy import save

from frontend.api.pipeline import Pipeline
from frontend.core import model, registry
from frontend.core.config import Config
from frontend.core.errors import FrontendError, unknown
from frontend.core.files import read_text, replacing, write_atomically
from frontend.training import corpora
from frontend.training.job import Job, Trained


def trainable(pipeline: Pipeline) -> list[str]:
    return [name for name, stage in pipeline.stages.items() if stage.trainer]


def train(
    config: Config, names: Sequence[str], data: Path, output: Path | None = None, quiet: bool = False
) -> Iterator[tuple[str, Path]]:
    """Trains the named stages, or all, in pipeline order, and yields each one's name and folder.

    With `output`, models go there, with a config.yaml that uses them. Without it, each goes where the config says.
    """
    outline = Pipeline(config, load=False)
    known = trainable(outline)
    for name in names:
        if name not in known:
            raise FrontendError(unknown("trainable stage", name, known))
    chosen = [name for name in known if name in names or not names]
    if output:
        check_config(config, output)
    settings = dict(config.settings)
    for name in chosen:
        if output:
            settings[f"{name}.model"] = str((output / name).resolve())
        elif config.place(("stages", name, "model")).file not in (None, config.path) or (
            settings and f"{name}.model" not in settings
        ):
            raise FrontendError(f"training {name!r} would overwrite a model that other configs use; give --output DIR")
    for name in chosen:  # a run that stops halfway leaves models that do not fit one another
        corpora.check(config, vars(outline.stages[name].options), ("stages", name), data)
    for name in chosen:
        job = Job(Pipeline(Config(config.path, settings), load=False), name, data, quiet)
        run_job(job, job.stage.options.model)
        yield name, job.stage.options.model
    if output:
        write_config(config, chosen, output)


def run_job(job: Job, folder: Path) -> None:
    trained = cast(Callable[[Job], Trained], registry.resolve(job.stage.trainer))(job)
    write_model(folder, trained, _describe(job, trained))


def _describe(job: Job, trained: Trained) -> dict[str, Any]:
    credits = [corpus.credit or corpus.path.name for corpus in job.used]
    return {
        "command": f"tts-frontend train {job.name} -c {Path(job.pipeline.config.name).name} --data DIR",
        "data": list(dict.fromkeys([*credits, *trained.credits])),
        **trained.notes,
    }


def write_model(folder: Path, trained: Trained, description: dict[str, Any]) -> None:
    content = save({name: np.ascontiguousarray(array) for name, array in trained.arrays.items()})
    # The format lets a header end in spaces. These put the arrays on a cache line.
    size = int.from_bytes(content[:8], "little")
    padding = -(8 + size) % 64
    content = (size + padding).to_bytes(8, "little") + content[8 : 8 + size] + b" " * padding + content[8 + size :]
    checksum = zlib.crc32(json.dumps(trained.settings).encode(), zlib.crc32(content))
    card = {
        "format": model.FORMAT,
        "kind": trained.kind,
        **description,
        "checksum": checksum,
        "settings": trained.settings,
    }
    folder.mkdir(parents=True, exist_ok=True)
    # Replaced, not rewritten, because running programs have the old file mapped.
    with replacing(folder / model.ARRAYS) as file:
        file.write(content)
    write_atomically(folder / model.CARD, json.dumps(card, ensure_ascii=False, indent=1) + "\n")


def check_config(config: Config, output: Path) -> None:
    """`write_config` keeps what an earlier run's config.yaml extends, so this run must start from the same."""
    path = output / "config.yaml"
    if path.exists() and not path.samefile(config.path):
        Config(path)  # names any fault in it
        if (base := (yaml.safe_load(path.read_text("utf-8")) or {}).get("extends")) != config.name:
            raise FrontendError(f"{path} extends {base}, not {config.name}; name another folder with -o")


def write_config(config: Config, names: Sequence[str], output: Path) -> None:
    """Adds to the config.yaml of an earlier run into the same folder."""
    path = output / "config.yaml"
    old = read_text(path) if path.exists() else ""
    values: dict[str, Any] = yaml.safe_load(old) or {"extends": config.name}
    for dotted, value in {**config.settings, **{f"{name}.model": name for name in names}}.items():
        *parents, key = dotted.removeprefix("stages.").split(".")
        inner = values if parents[:1] in (["text"], ["evaluation"]) else values.setdefault("stages", {})
        for parent in parents:
            inner = inner.setdefault(parent, {})
        inner[key] = value
    if values != yaml.safe_load(old):  # the user's comments cannot keep their places, so they go to the top
        comments = "".join(f"{comment}\n" for comment in re.findall(r"(?<!\S)#.*", old))
        write_atomically(path, comments + yaml.safe_dump(values, allow_unicode=True, sort_keys=False))
