"""Checks that time and memory are linear on the worst shapes of text, and that memory is flat over many calls."""

import argparse
import random
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress

from memory import peak_megabytes

import frontend
from frontend.api.runner import LONGEST_TEXT

Shape = Callable[[int], str]


def repeated(unit: str, before: str = "", after: str = "") -> Shape:
    return lambda size: before + unit * ((size - len(before + after)) // len(unit)) + after


def drawn(first: str, last: str, more: str = "") -> Shape:
    """Random characters, which no cache helps with."""
    alphabet = [*map(chr, range(ord(first), ord(last) + 1)), *more]
    return lambda size: "".join(random.Random(size).choices(alphabet, k=size))


_UNITS = [
    *"好一儿二あアーa A9.(<*_`[$#|&\\\n\u0301\u200b😀",
    *(
        "1,",
        "1.",
        "1-",
        "1 ",
        "1:",
        "1+",
        "a.",
        "a-",
        "a ",
        "Aa",
        "a@",
        "a/",
        "好a",
        "好 a ",
        "あ1a好",
        "好。",
        "a\n",
        "the ",
    ),
    *(
        "> ",
        "- ",
        "**a",
        "*a ",
        "[a](",
        "![",
        "<a ",
        "<a|",
        "<!--",
        "|a",
        "|-|\n",
        "```\n",
        "\\frac{",
        "$a",
        "“",
        "漢《か",
    ),
    *("**好** ", "<好|hao4>", "<a|EY1> ", "# a\n", "第一章\n"),
]
_ELEMENTS = [
    *("好", "a ", "<s>好</s>", "<break/>", "<mark name='m'/>a ", "&amp;", "<sub alias='12'>a</sub>", "<!-- -->"),
    *("<prosody rate='slow' contour='(9%,+2st)'>好 a</prosody>", "<say-as interpret-as='digits'>12</say-as>"),
    *("<lang xml:lang='en'>12</lang>", "<emphasis>" * 99 + "好 a" + "</emphasis>" * 99),
]
SHAPES = {
    **{repr(unit): repeated(unit) for unit in _UNITS},
    **{f"SSML {unit[:24]}": repeated(unit, "<speak>", "</speak>") for unit in _ELEMENTS},
    "one long tag": repeated("a", "<speak><mark name='", "'/></speak>"),
    "one long address": repeated("a/", "http://"),
    "random hanzi": drawn("一", "龥"),
    "random katakana": drawn("ァ", "ヶ"),
    "random letters": drawn("a", "z"),
    "random words": drawn("a", "z", "    "),
    "random figures": drawn("0", "9", ".,:-/ "),
    "random ASCII": drawn(" ", "~", "\n"),
}


def seconds(pipeline: frontend.Pipeline, text: str, format: str | None) -> float:
    start = time.process_time()
    with suppress(frontend.FrontendError):
        pipeline.convert(text, format)
    return time.process_time() - start


def allocated(pipeline: frontend.Pipeline, text: str, format: str | None) -> int:
    tracemalloc.start()
    seconds(pipeline, text, format)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def compare_sizes(pipeline: frontend.Pipeline, names: list[str], size: int, format: str | None, memory: bool) -> None:
    measure, unit, scale = (allocated, "bytes", 1) if memory else (seconds, "µs", 1e6)
    print(f"{'shape':32}{unit} a character at {size // 10:,} and at {size:,}")
    for name in names:
        seconds(pipeline, SHAPES[name](500), format)
        small, large = (scale * measure(pipeline, SHAPES[name](each), format) / each for each in (size // 10, size))
        print(f"{name:32}{small:9.2f}{large:9.2f}", flush=True)
    print(f"peak {peak_megabytes():.0f} MB")
    print(f"refused past the limit in {1e3 * seconds(pipeline, 'a' * (LONGEST_TEXT + 1), format):.2f} ms")


def many_calls(pipeline: frontend.Pipeline, calls: int, format: str | None) -> None:
    """Each text has a new number, and new words in two of four scripts."""
    source = random.Random(0)
    scripts = [range(0x61, 0x7B), range(0x41, 0x5B), range(0x4E00, 0x9FA6), range(0x30A1, 0x30F7)]
    for call in range(1, calls + 1):
        first, second = ("".join(map(chr, source.choices(source.choice(scripts), k=4))) for _ in range(2))
        pipeline.convert(f"{first} {call} {second}.", format)
        if call % (calls // 5) == 0:
            print(f"{call:,} calls: {peak_megabytes():.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preset")
    parser.add_argument("--format")
    parser.add_argument("--size", type=int, default=200_000, help="in characters; it is compared with a tenth of it")
    parser.add_argument("--shape", action="append", choices=SHAPES, metavar="NAME")
    parser.add_argument("--memory", action="store_true", help="measure the peak of allocations instead of CPU time")
    parser.add_argument("--calls", type=int, help="instead of the shapes, watch the memory over this many short calls")
    arguments = parser.parse_args()
    pipeline = frontend.load(arguments.preset)
    if arguments.calls:
        many_calls(pipeline, arguments.calls, arguments.format)
    else:
        compare_sizes(pipeline, arguments.shape or list(SHAPES), arguments.size, arguments.format, arguments.memory)


if __name__ == "__main__":
    main()
