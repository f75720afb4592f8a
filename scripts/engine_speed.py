"""Times each engine's format against the analysis behind it, in CPU time, on text that it has not seen before.

uv run python scripts/engine_speed.py --data DIR
"""

import argparse
import gc
import time
from pathlib import Path

from samples import sentences

import frontend
from frontend.core import registry
from frontend.core.format import format_for

WARM, TIMED = 3000, 1000  # sentences


def costs(language: str, name: str, texts: list[str], bulk: bool) -> tuple[float, float]:
    """Microseconds a sentence: for all the rest, and for the format."""
    pipeline = frontend.load(language)
    writer, spent = format_for(pipeline.schema, name), [0.0]
    list(pipeline.convert_many(texts[:WARM], name))
    write = writer.write

    def timed(utt: frontend.Utterance) -> list[str]:
        start = time.process_time()
        written = write(utt)
        spent[0] += time.process_time() - start
        return written

    vars(writer)["write"] = timed
    gc.collect()  # or earlier formats' pipelines are collected on this one's time
    new, start = texts[WARM : WARM + TIMED], time.process_time()
    for _ in pipeline.convert_many(new, name) if bulk else (pipeline.convert(text, name) for text in new):
        pass
    return (time.process_time() - start - spent[0]) / TIMED * 1e6, spent[0] / TIMED * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("formats", nargs="*")
    arguments = parser.parse_args()
    engines = [name for name, path in registry.BUILT_IN["format"].items() if ".engines." in path]
    names = arguments.formats or ["json", *engines]
    print(f"{'µs a sentence':19} {'one sentence a call':>24} {'in bulk':>24}")
    print(" " * 19, *[" analysis  format  share"] * 2)
    for language in ("zh", "ja", "en"):
        texts = sentences(arguments.data, language)
        for name in names:
            try:
                both = [costs(language, name, texts, bulk) for bulk in (False, True)]
            except frontend.FrontendError:  # the format is for other languages
                continue
            cells = (f"{analysis:9.0f} {own:7.0f} {own / analysis:6.2f}" for analysis, own in both)
            print(f"{language}  {name:15}", *cells)


if __name__ == "__main__":
    main()
