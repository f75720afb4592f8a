"""A batch run from start to finish, or from where the last one stopped."""

import errno
import hashlib
import json
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import reduce
from itertools import accumulate, islice
from typing import Any

from frontend.api.fingerprint import layered_fingerprint
from frontend.api.pipeline import Corrected, Pipeline
from frontend.batch import plan as planning
from frontend.batch.executors import cores, run_in_order
from frontend.batch.journal import Journal
from frontend.batch.layouts.base import Column
from frontend.batch.layouts.columns import Reading
from frontend.batch.output import Output, unfinished_folder
from frontend.batch.plan import Plan, bundled, digest_after
from frontend.batch.storage import ERRORS, NOT_TEXT, SUFFIXES, SUMMARY, Inputs, Location, find_inputs, suffix_of
from frontend.batch.summary import Summary
from frontend.batch.worker import Job, Task
from frontend.core.errors import FrontendError
from frontend.core.format import format_for
from frontend.core.plugins import code_of
from frontend.inputs.corrections import Corrections
from frontend.inputs.shelf import Shelf, Sources

Progress = Callable[[int, int], None]
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def convert_files(
    pipeline: Pipeline,
    input: str | os.PathLike[str],
    output: str | os.PathLike[str],
    format: str | None = None,
    *,
    markup: str = "plain",
    lexicon: Sources = None,
    corrections: Corrected = None,
    kind: str | None = None,
    column: str | None = None,
    id_column: str | None = None,
    encoding: str = "utf-8",
    into: str | None = None,
    spreadsheet: bool | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Does what `tts-frontend batch` does. `progress` is given the bytes of input that are done, and their total.

    Workers import the calling script, so call this under `if __name__ == "__main__":`.
    """
    lexicons = Shelf().find(lexicon)
    corrections = corrections if isinstance(corrections, Corrections) else Corrections(corrections or ())
    format = pipeline.default_format if format is None else format
    pipeline.convert("", format, markup=markup, lexicon=lexicons)  # a wrong name or lexicon is no fault of a record's
    writer, reading = format_for(pipeline.schema, format), Reading(kind, column, id_column, encoding)
    if os.fspath(input) == "-":
        raise FrontendError("INPUT is a file, folder or pattern; for standard input, use `analyze --lines`")
    inputs = find_inputs(input, Location.of(output))
    location, is_folder = _destination(output, inputs, writer.suffix)
    result = Column(into or format, writer.is_json, spreadsheet)
    suffix = writer.suffix if is_folder else None
    size = planning.VERBOSE_BLOCK if writer.joiner is None else planning.BLOCK
    plan = Plan(inputs, location, is_folder, reading, result, suffix, into is not None, size)
    job = Job(pipeline, pipeline.fingerprint, format, markup, lexicons, encoding, result, suffix, corrections)
    files = ascii([(source.name, source.stamp[0]) for source in inputs.sources])
    settings = {
        "input": hashlib.sha256(files.encode()).hexdigest(),
        "fingerprint": layered_fingerprint(pipeline.fingerprint, [*lexicons, *[corrections] * bool(corrections)]),
        **{"format": format, "markup": markup, **reading._asdict(), "into": into, "spreadsheet": spreadsheet},
    }
    if code := code_of(type(writer)):
        settings["format"] = f"{format} {hashlib.sha256(code).hexdigest()}"
    try:
        summary = _Run(job, plan, settings, overwrite).run(workers or cores(), scheduler, progress)
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, OSError) and error.errno not in _NO_ROOM:
            raise
        cause = getattr(error, "strerror", error)
        raise FrontendError(
            f"cannot write {location}: {cause}; make room, and run the same command to resume"
        ) from None
    summary.errors_file = str(location.beside(ERRORS)) if summary.errors else ""
    return summary


def _destination(output: str | os.PathLike[str], inputs: Inputs, suffix: str | None) -> tuple[Location, bool]:
    """Where the output goes, and whether that is a folder."""
    location = Location.of(output)
    if os.fspath(output) in ("-", "/dev/stdout"):
        raise FrontendError("OUTPUT is a file or folder; for standard output, use `analyze --lines`")
    is_folder = os.fspath(output).endswith(("/", os.sep)) or location.is_folder()
    if not is_folder and (ending := suffix_of(location.name)) in NOT_TEXT:
        raise FrontendError(f"cannot write a {ending} file; end OUTPUT in .csv, .tsv, .jsonl or .txt")
    kind = None if is_folder else SUFFIXES.get(suffix_of(location.name))
    if suffix and kind not in (None, "jsonl", "csv"):
        raise FrontendError("this format has a file for each utterance; give a folder as OUTPUT, or a .jsonl file")
    if inputs.is_single and not suffix:
        return location.child(inputs.sources[0].name) if is_folder else location, False
    if kind is None and location.exists() and not location.is_folder():
        raise FrontendError(f"{location} is a file, and the output is a folder")
    return location, kind is None


def _settings_files(job: Job) -> set[str]:
    """The configs, lexicons and corrections that a run reads. They are inputs too."""
    paths = [place.file for place in job.pipeline.config.places.values()]
    paths += [lexicon.path for lexicon in (*job.lexicons, *job.pipeline.lexicons)]
    paths += [] if job.corrections is None else [job.corrections.path]
    return {str(Location.of(path)) for path in set(paths) if path}


class _Run:
    def __init__(self, job: Job, plan: Plan, settings: dict[str, Any], overwrite: bool) -> None:
        self._job, self._plan, self._settings, self._overwrite = job, plan, settings, overwrite

    def run(self, workers: int, scheduler: str | None, progress: Progress | None) -> Summary:
        plan, location = self._plan, self._plan.output
        if location.exists() and not (plan.is_folder or location.is_file()):
            raise FrontendError(f"{location} exists, and is not an ordinary file")
        journal, is_done = Journal(unfinished_folder(location)), False
        try:
            if not journal.load() and not self._overwrite and (summary := self._finished()):
                return summary
            output, tasks = self._open(journal)
            self._convert(output, tasks, workers, scheduler, progress)
            for source in plan.inputs.sources:
                if source.location.stamp() != source.stamp:
                    journal.clear()
                    raise FrontendError(f"{source.name} changed while it was read; run the command again")
            output.finish()
            if plan.is_folder:
                location.fs.makedirs(location.path, exist_ok=True)
            is_done = True
            return output.summary
        finally:
            journal.close(remove=is_done or not journal.load())

    def _open(self, journal: Journal) -> tuple[Output, Iterator[Task]]:
        """The output so far, and the tasks that are left."""
        plan, state = self._plan, journal.load()
        summary = Summary(self._settings["fingerprint"], skipped=plan.inputs.skipped)
        inputs = {str(source.location) for source in plan.inputs.sources} | _settings_files(self._job)
        output = Output(journal, plan.output, self._settings, summary, inputs, self._overwrite)
        if state:
            tasks = plan.tasks()
            changed = next((name for name, value in self._settings.items() if state["settings"].get(name) != value), "")
            if (
                not changed
                and reduce(digest_after, islice(tasks, state["place"]["tasks"]), "") == state["place"]["digest"]
            ):
                output.resume(state)
                return output, tasks
            if not self._overwrite:
                what = (
                    "the config, models, lexicons or corrections"
                    if changed == "fingerprint"
                    else f"the {changed or 'input'}"
                )
                raise FrontendError(
                    f"{what} changed since {plan.output} was begun; "
                    "put that back to resume, or add --overwrite to start again"
                )
        if not plan.is_folder:
            output.check(plan.output)
        output.check_reports()
        journal.clear()
        return output, plan.tasks()

    def _convert(
        self, output: Output, tasks: Iterator[Task], workers: int, scheduler: str | None, progress: Progress | None
    ) -> None:
        sources = self._plan.inputs.sources
        *starts, total = accumulate((source.stamp[0] for source in sources), initial=0)
        before = {source.name: start for source, start in zip(sources, starts, strict=True)}
        tasks = (task._replace(bar=output.summary.bar) for task in tasks)
        with closing(run_in_order(self._job, bundled(tasks, self._plan.size), workers, scheduler)) as finished:
            for bundle, results in finished:
                for task, done in zip(bundle, results, strict=True):
                    output.add(task, done, is_appended=not self._job.suffix)
                if progress:
                    progress(before[task.source] + task.block.position, total)

    def _finished(self) -> Summary | None:
        """The summary of an earlier run that made this very output. It may have been killed just as it ended."""
        location, suffix = self._plan.output, self._job.suffix
        try:
            document = json.loads(location.fs.cat_file(location.beside(SUMMARY).path))
            run, summary = document.pop("run"), Summary.from_json(document)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return None
        if run["settings"] != self._settings:
            return None
        if suffix:
            names = [name for name in location.files() if name.endswith(suffix)]
        else:
            names = [source.name for source in self._plan.inputs.sources] if self._plan.is_folder else [""]
        sizes = [location.child(name).stamp()[0] for name in names if location.child(name).is_file()]
        if (len(sizes), sum(sizes)) != (run["files"], run["bytes"]):
            return None
        return summary if reduce(digest_after, self._plan.tasks(), "") == run["digest"] else None
