"""Times us and the peers on the same sentences, from raw text to readings, on one core.

uv run --group bench python scripts/benchmark.py --data DIR --jpreprocess DICTIONARY
"""

import argparse
import inspect
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path

from memory import peak_megabytes

Convert = Callable[[list[str]], object]
SECONDS = 0.8  # a slow stack is timed on as much of the text as it reads in about this long
SLICE = 1000  # sentences
STARTS = 3
SAMPLES = {"zh": "他花了3.5元。", "ja": "今日は3本です。", "en": "It costs $3.50."}
ENGLISH_TEXTS = {
    "news": "en/raw-news-onestop",
    "audiobooks": "speech/en-helsinki-prosody",
    "encyclopedia": "en/raw-wikipedia-gap",
    "speeches": "en/raw-sotu",
}


def ours(format: str, bulk: bool, preset: str = "zh") -> Convert:
    import frontend

    pipeline = frontend.load(preset)
    if bulk:
        return lambda texts: list(pipeline.convert_many(texts, format))
    return lambda texts: [pipeline.convert(text, format) for text in texts]


def fastest() -> Convert:
    import cn2an
    import cppinyin
    import rjieba

    encode = cppinyin.Encoder(num_threads=1).encode
    return lambda texts: [[encode(word) for word in rjieba.cut(cn2an.transform(text, "an2cn"))] for text in texts]


def engines() -> Convert:
    import jieba.posseg
    import pypinyin
    import wetext

    normalize = wetext.Normalizer(lang="zh", operator="tn").normalize

    def read(text: str) -> object:
        return [pypinyin.lazy_pinyin(word, pypinyin.Style.TONE3) for word, _ in jieba.posseg.cut(normalize(text))]

    return lambda texts: [read(text) for text in texts]


def misaki() -> Convert:
    from misaki.zh import ZHG2P

    read = ZHG2P()
    return lambda texts: [read(text) for text in texts]


def espeak() -> Convert:
    from piper.phonemize_espeak import EspeakPhonemizer

    phonemize = EspeakPhonemizer().phonemize
    return lambda texts: [phonemize("en-us", text) for text in texts]


def jpreprocess() -> Convert:
    from os import environ

    from jpreprocess import JPreprocess

    read = JPreprocess(environ["JPREPROCESS_DICTIONARY"], None).g2p
    return lambda texts: [read(text, kana=True) for text in texts]


# For each language, our two come first, and then the fastest peer.
STACKS: dict[str, dict[str, "partial[Convert]"]] = {
    "zh": {
        "ours, convert_many": partial(ours, "pinyin", bulk=True),
        "ours, convert": partial(ours, "pinyin", bulk=False),
        "cn2an + rjieba + cppinyin": partial(fastest),
        "ours, convert_many to json": partial(ours, "json", bulk=True),
        "wetext + jieba.posseg + pypinyin": partial(engines),
        "misaki": partial(misaki),
    },
    "ja": {
        "ours, convert_many": partial(ours, "kana", True, "ja"),
        "ours, convert": partial(ours, "kana", False, "ja"),
        "jpreprocess": partial(jpreprocess),
    },
    "en": {
        "ours, convert_many": partial(ours, "arpabet", True, "en"),
        "ours, convert": partial(ours, "arpabet", False, "en"),
        "espeak-ng": partial(espeak),
    },
}


def work(language: str, name: str) -> None:
    """Serves one stack in a process of its own: each line of input is a job and sentences, and each answer figures."""
    convert = STACKS[language][name]()
    convert([SAMPLES[language]])
    print("result", peak_megabytes(), flush=True)
    for line in sys.stdin:
        job, texts = json.loads(line)
        figure = speed(convert, texts) if job == "speed" else gain_of_two_threads(convert, texts)
        print("result", figure, peak_megabytes(), flush=True)


def speed(convert: Convert, texts: list[str]) -> float:
    size, spent = 0, 0.0
    for first in range(0, len(texts), SLICE):
        start = time.process_time()
        convert(texts[first : first + SLICE])
        spent += time.process_time() - start
        size += sum(map(len, texts[first : first + SLICE]))
        if spent > SECONDS:
            break
    return size / spent


def gain_of_two_threads(convert: Convert, texts: list[str]) -> float:
    """By the clock on the wall. The threads must give what one does."""
    halves, spent, results = [texts[::2], texts[1::2]], [], []
    for threads in (1, 2):
        with ThreadPoolExecutor(threads) as pool:
            start = time.perf_counter()
            results.append(list(pool.map(convert, halves)))
            spent.append(time.perf_counter() - start)
    if results[0] != results[1]:
        raise AssertionError("two threads gave other results than one")
    return spent[0] / spent[1]


class Worker:
    def __init__(self, language: str, name: str) -> None:
        command = [sys.executable, "-W", "ignore", __file__, "--work", language, name]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.first_memory = next(iter(self.answer()), 0.0)  # 0 if the stack is not installed
        self.memory = 0.0

    def answer(self) -> list[float]:
        line = next((line for line in self.process.stdout or () if line.startswith("result")), "")
        return [float(figure) for figure in line.split()[1:]]

    def ask(self, job: str, texts: list[str]) -> float:
        print(json.dumps([job, texts]), file=self.process.stdin, flush=True)
        figure, self.memory = self.answer()
        return figure

    def models(self) -> tuple[float, float]:
        """The megabytes of model files that it has in memory, and those of them that it has a copy of its own of."""
        maps = re.split(r"\n(?=[0-9a-f]+-)", Path(f"/proc/{self.process.pid}/smaps").read_text())
        ours = "".join(each for each in maps if ".safetensors" in each)
        resident, copied = (sum(map(int, re.findall(rf"\n{key}: +(\d+)", ours))) for key in ("Rss", "Anonymous"))
        return resident / 1024, copied / 1024


def first_result(language: str, name: str) -> float:
    """The least CPU time in which a new interpreter, with none of this script's imports, reads one sentence."""
    stack = STACKS[language][name]
    call = f"{stack.func.__name__}(*{stack.args!r}, **{stack.keywords!r})([{SAMPLES[language]!r}])"
    script = f"Convert = None\n{inspect.getsource(stack.func)}{call}\nimport time\nprint(time.process_time())"
    runs = (subprocess.run([sys.executable, "-c", script], capture_output=True, check=True) for _ in range(STARTS))
    return min(float(run.stdout.split()[-1]) for run in runs)


def report(language: str, workloads: Mapping[str, list[str]], stacks: list[str], rounds: int) -> Iterator[str]:
    bulk, _, peer = stacks[:3]
    workers = {name: Worker(language, name) for name in stacks}
    running = {name: worker for name, worker in workers.items() if worker.first_memory}
    # The stacks take turns, so that all meet the same state of the machine. Each keeps its best round.
    speeds = {(name, load): 0.0 for load in workloads for name in running}
    for _ in range(rounds):
        for name, load in speeds:
            speeds[name, load] = max(speeds[name, load], running[name].ask("speed", workloads[load]))
    yield f"| {language}: characters a second | {' | '.join(workloads)} | first result | memory then | at its peak |"
    yield f"|---|{'--:|' * (len(workloads) + 3)}"
    for name, worker in workers.items():
        if name not in running:
            yield f"| {name} | not installed |"
            continue
        cells = [
            f"{round(speeds[name, load], -3):,.0f}"
            + (f" ({speeds[name, load] / speeds[peer, load]:.2f}x)" if peer in running and name != peer else "")
            for load in workloads
        ]
        costs = [f"{first_result(language, name):.2f} s", f"{worker.first_memory:.0f} MB", f"{worker.memory:.0f} MB"]
        yield f"| {name} | {' | '.join(cells + costs)} |"
    texts = next(iter(workloads.values()))
    gain = statistics.median(workers[bulk].ask("threads", texts) for _ in range(2 * rounds - 1))
    yield f"\nTwo threads on one pipeline give the same results as one, at {gain:.2f} times its speed."
    if sys.platform == "linux":
        resident, copied = workers[bulk].models()
        yield f"Of the {resident:.0f} MB of models in its memory, a process shares all but {copied:.0f} MB.\n"
    for worker in workers.values():
        worker.process.communicate()


def mandarin_sentences(data: Path) -> dict[str, list[str]]:
    from frontend.training.zh import raw

    wikipedia = list(raw.sentences(data, "zh/doc-cmrc2018"))
    return {
        "encyclopedia": wikipedia,
        "short sentences": list(islice(raw.sentences(data, "zh/raw-tatoeba"), 30_000)),
        "many numbers": [text for text in wikipedia if len(re.findall(r"\d+", text)) >= 3],
        "news": list(raw.sentences(data, "zh/raw-ntrex")),
    }


def english_sentences(data: Path) -> dict[str, list[str]]:
    from frontend.training.en.taught import paragraphs

    end = re.compile(r"(?<=[a-z]{3}[.!?]) ")
    return {
        name: [text for paragraph in paragraphs(data, corpus) for text in end.split(paragraph)]
        for name, corpus in ENGLISH_TEXTS.items()
    }


def japanese_sentences(data: Path) -> dict[str, list[str]]:
    from frontend.training.ja import readers
    from frontend.training.records import read_lines

    paragraphs = readers.paragraphs(data / "ja/raw-wikipedia-jaquad/paragraphs.rebuilt.tsv.xz", data)
    short = readers.jsut(data / "speech/ja-jsut-label/text_kana_basic5000.yaml.xz", data)
    return {
        "encyclopedia": [text for paragraph in paragraphs for text in re.findall("[^。]+。", paragraph.text)][:30_000],
        "short sentences": [example.text for example in short],
        "news": re.findall("^# text = (.*)", "\n".join(read_lines(data / "ja/ud-pud", "*.conllu*")), re.MULTILINE),
    }


WORKLOADS = {"zh": mandarin_sentences, "ja": japanese_sentences, "en": english_sentences}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--data", type=Path, help="the corpora's folder; see docs/data.md")
    source.add_argument("--text", type=Path, help="a file of your own, one sentence a line")
    source.add_argument("--work", nargs=2, help=argparse.SUPPRESS)
    parser.add_argument("--language", choices=STACKS, help="time only this one (default: all, or zh with --text)")
    parser.add_argument("--jpreprocess", metavar="DIR", default="", help="the dictionary of the Japanese peer")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--quick", action="store_true", help="time only our readings, and the fastest peer")
    arguments = parser.parse_args()
    if arguments.work:
        return work(*arguments.work)
    from frontend.training.records import decode

    with tempfile.TemporaryDirectory() as bytecode:
        # Every stack starts from cached bytecode, as an installed package does.
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        os.environ["JPREPROCESS_DICTIONARY"] = arguments.jpreprocess
        for language in [arguments.language or "zh"] if arguments.language or arguments.text else STACKS:
            if arguments.text:
                workloads = {"your text": decode(arguments.text).splitlines()}
            else:
                workloads = WORKLOADS[language](arguments.data)
            stacks = list(STACKS[language])[: 3 if arguments.quick else None]
            for line in report(language, workloads, stacks, arguments.rounds):
                print(line, flush=True)


if __name__ == "__main__":
    main()
