"""Reads the corpora that a config names."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import cast

from frontend.core import registry
from frontend.core.config import Config
from frontend.core.errors import FrontendError
from frontend.core.training import Corpus
from frontend.core.yaml_files import Keys
from frontend.training.example import Example, without_punctuation
from frontend.training.records import Parsed

Opened = dict[tuple[Path, str], Parsed[Example]]
Reader = Callable[[Path, Path], Iterable[Example]]  # from the corpus's path and the data folder

READERS = {
    "words": "frontend.training.zh.word_corpora:words",
    "pku": "frontend.training.zh.word_corpora:pku",
    "pku-varied": "frontend.training.zh.word_corpora:varied",
    "conllu": "frontend.training.zh.word_corpora:conllu",
    "bio": "frontend.training.readers:bio",
    "cpp": "frontend.training.zh.reading_corpora:cpp",
    "readings": "frontend.training.zh.reading_corpora:readings",
    "tags": "frontend.training.readers:tags",
    "ruled": "frontend.training.zh.ruled:label",
    "bmes": "frontend.training.readers:bmes",
    "marks": "frontend.training.zh.break_corpora:marks",
    "textgrid": "frontend.training.zh.break_corpora:textgrid",
    "aishell": "frontend.training.zh.break_corpora:aishell",
    "raw": "frontend.training.zh.raw:read",
    "commas": "frontend.training.zh.break_corpora:commas",
    "taught": "frontend.training.zh.taught:read",
    "reviewed": "frontend.training.reviewed:read",
    "stories": "frontend.training.documents.readers:stories",
    "squad": "frontend.training.documents.readers:squad",
    "baker-speech": "frontend.training.zh.speech_corpora:baker",
    "aishell-speech": "frontend.training.zh.speech_corpora:aishell",
    "segments": "frontend.training.speech.transcriptions:segments",
    "heard": "frontend.training.speech.transcriptions:heard",
}


def find_reader(format: str) -> Reader:
    return cast(Reader, registry.resolve_among(READERS, "corpus format", format))


def locate(corpus: Corpus, data: Path) -> Path:
    path = data / corpus.path
    if not path.exists():
        remedy = "name its folder with --data, and " * (data == Path() and not corpus.path.is_absolute())
        raise FrontendError(f"there is no corpus at {path}; {remedy}see docs/data.md for where each is published")
    return path


def check(config: Config, value: object, at: Keys, data: Path) -> None:
    """Finds each corpus among a stage's or an evaluation's options, so that a missing one shows before any work."""
    if isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            check(config, item, (*at, key), data)
    elif isinstance(value, Corpus):
        key = "format"
        try:
            find_reader(value.format)
            key = "path"
            locate(value, data)
        except FrontendError as error:
            raise config.error((*at, key), error) from None


def _open(corpus: Corpus, data: Path, opened: Opened) -> Parsed[Example] | list[Example]:
    reader, path = find_reader(corpus.format), locate(corpus, data)
    if (path, corpus.format) in opened:
        return opened[path, corpus.format]
    try:
        found = reader(path, data)
        return opened.setdefault((path, corpus.format), found) if isinstance(found, Parsed) else list(found)
    except FrontendError:
        raise
    except (OSError, ValueError, IndexError) as error:
        raise FrontendError(f"{path}: cannot be read as {corpus.format}: {error}") from error


def read(
    corpora: Iterable[Corpus], data: Path, limit: int | None = None, opened: Opened | None = None
) -> list[Example]:
    """With `limit`, at most that many evenly spaced examples of each corpus. `opened` keeps files for later calls."""
    examples = []
    for corpus in corpora:
        found = _open(corpus, data, {} if opened is None else opened)
        part = range(round(corpus.part[0] * len(found)), round(corpus.part[1] * len(found)))
        count = min(limit or len(part), len(part))
        others = read([Corpus(other, corpus.format) for other in corpus.exclude], data, None, opened)
        excluded = {example.text for example in others}
        for index in range(count):
            example = found[part[index * len(part) // count]]
            example.weight *= corpus.weight
            if example.text not in excluded:
                examples.append(example if corpus.punctuation else without_punctuation(example))
    return examples
