"""All that a worker does: it parses a block, converts its texts, and makes the bytes to write."""

import gzip
import pickle
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from frontend.api.pipeline import Pipeline
from frontend.batch.layouts.base import EXCERPT, Column, Layout, Problem, Records
from frontend.batch.names import file_name
from frontend.batch.records import Block
from frontend.batch.summary import DOUBTFUL, SAMPLED, Summary
from frontend.batch.survey import Survey
from frontend.core.errors import FrontendError
from frontend.inputs.corrections import Corrections
from frontend.inputs.lexicon import Lexicon

PARTS = 32  # that a failed stretch of texts is cut into


@dataclass(frozen=True)
class Job:
    """What every task of a run shares."""

    pipeline: Pipeline
    fingerprint: str  # the pipeline's, where the run was started
    format: str
    markup: str
    lexicons: list[Lexicon]
    encoding: str
    column: Column
    suffix: str | None  # of each utterance's file, if it has one
    corrections: Corrections | None = None


class Task(NamedTuple):
    source: str
    block: Block
    target: str  # the file to add to, relative to the output; or the folder for its utterances' files
    writer: Layout
    opens: bool  # whether the target starts with this block
    zipped: bool = False
    refusal: Problem | None = None  # why the rest of the source is not read
    bar: float = DOUBTFUL  # that of the run's summary so far


class Piece(NamedTuple):
    name: str
    content: bytes
    line: int = 0


class Done(NamedTuple):
    pieces: list[Piece]
    problems: list[Problem]
    summary: Summary


def convert_texts(job: Job, texts: list[str], survey: Survey, results: list[str]) -> None:
    """The one place where a batch's texts are converted. `results` must grow as they are, for the survey to see."""
    corrections = job.corrections.unused() if job.corrections else None
    results += job.pipeline.convert_many(
        texts, job.format, markup=job.markup, lexicon=job.lexicons, corrections=corrections, watch=survey
    )
    if corrections:
        survey.summary.orphans = corrections.describe_orphans()


def work(job: Job, tasks: list[Task]) -> list[Done]:
    return [_do(job, task) for task in tasks]


def work_pickled(job: bytes, tasks: list[Task]) -> list[Done]:
    """For another process, which loads the job's pipeline once."""
    return work(_unpickle(job), tasks)


@lru_cache(maxsize=2)
def _unpickle(pickled: bytes) -> Job:
    job: Job = pickle.loads(pickled)
    if job.pipeline.fingerprint != job.fingerprint:
        raise FrontendError(
            f"a worker's pipeline has the fingerprint {job.pipeline.fingerprint}, not {job.fingerprint}; "
            "give every worker the same version, config and models"
        )
    return job


def _do(job: Job, task: Task) -> Done:
    if task.refusal:
        return Done([], [task.refusal], Summary())
    block = task.block
    records = block.layout.read(block.text, block.line, job.encoding)
    records, results, summary = _convert(job, task, records)
    if job.suffix:
        pieces, problems = _utterance_files(task, records, results, job.suffix)
        summary.records = len(pieces)
        return Done(pieces, records.problems + problems, summary)
    text = task.writer.write(records, results, job.column)
    content = _encode(task.writer.opening(job.column) + text if task.opens else text)
    # Gzip files may be joined end to end.
    return Done(
        [Piece(task.target, gzip.compress(content, 4, mtime=0) if task.zipped else content)], records.problems, summary
    )


def _convert(job: Job, task: Task, records: Records) -> tuple[Records, list[str], Summary]:
    def attempt(texts: list[str], lines: slice) -> tuple[list[str], Summary]:
        results: list[str] = []
        survey = Survey(task.source, records.lines[lines], results, task.bar)
        convert_texts(job, texts, survey, results)
        survey.summary.records, survey.summary.characters = len(texts), sum(map(len, texts))
        survey.summary.sample = "".join(f"{text[:SAMPLED]}\n" for text in texts[:100])[:SAMPLED]
        return results, survey.finish()

    # A text that fails takes its batch with it, so the block is cut into ever smaller parts until that text is alone.
    results: list[str] = []
    summary, causes, spans = Summary(), {}, [(0, len(records.texts))]
    while spans:
        first, end = spans.pop()
        try:
            converted, own = attempt(records.texts[first:end], slice(first, end))
        except (MemoryError, OSError):  # no fault of the text's
            raise
        except Exception as error:
            if end - first > 1:
                step = (end - first + PARTS - 1) // PARTS
                spans += [(at, min(at + step, end)) for at in reversed(range(first, end, step))]
            else:
                causes[first] = str(error) if isinstance(error, FrontendError) else repr(error)
        else:
            results += converted
            if end - first == len(records.texts):
                return records, results, own
            summary.add(own)
    return records.without(causes), results, summary


def _utterance_files(
    task: Task, records: Records, results: list[str], suffix: str
) -> tuple[list[Piece], list[Problem]]:
    """Each is named by its record's id, or else by its line; the only text of a folder's file is named after that."""
    pieces, problems, id_at = [], [], task.block.layout.id_at
    alone = task.block.is_whole and task.target and sum(bool(text.strip()) for text in records.texts) == 1
    for line, row, text, result in zip(records.lines, records.rows, records.texts, results, strict=True):
        try:
            if id_at is not None:
                name = f"{task.target}/{file_name(row[id_at], suffix)}".lstrip("/")
            elif text.strip():
                name = task.target + suffix if alone else f"{task.target}/{line:06}{suffix}".lstrip("/")
            else:
                continue
            pieces.append(Piece(name, _encode(result + "\n"), line))
        except FrontendError as error:
            problems.append(Problem(line, str(error), text[:EXCERPT]))
    return pieces, problems


def _encode(text: str) -> bytes:
    """Half a surrogate pair can only have come from JSON's escapes, and goes back as one."""
    return text.encode(errors="backslashreplace")
