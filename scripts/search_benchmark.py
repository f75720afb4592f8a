"""Times searches of an index of 100,000 passages, each of sentences drawn at random from the raw corpora."""

import random
import statistics
import tempfile
import time
from pathlib import Path

import click
from memory import peak_megabytes

from frontend.app.options import data_option
from frontend.documents import Index
from frontend.training.documents.readers import Paragraph, squad
from frontend.training.zh import raw

CORPORA = ("zh/raw-commonvoice-zhcn", "zh/raw-zhwiki", "zh/raw-kdconv", "zh/raw-tatoeba", "zh/doc-cmrc2018")


@click.command(help=__doc__)
@data_option
@click.option("--passages", default=100_000, show_default=True)
def main(data: Path, passages: int) -> None:
    sentences = [sentence for corpus in CORPORA for sentence in raw.sentences(data, corpus)]
    chance = random.Random(0)
    text = "\n".join("".join(chance.sample(sentences, 5)) for _ in range(passages))
    started = time.process_time()
    index = Index.build([text])
    building = time.process_time() - started
    with tempfile.TemporaryDirectory() as folder:
        index.save(path := Path(folder) / "index")
        size = path.stat().st_size
    peak = peak_megabytes()
    print(
        f"{len(index):,} passages, {len(text):,} characters: {building:.0f} s, {size / 1e6:.0f} MB, peak {peak:.0f} MB"
    )
    asked = (each for each in squad(data / "zh/doc-cmrc2018", data) if isinstance(each, Paragraph))
    times = []
    for paragraph in asked:
        started = time.process_time()
        index.search(paragraph.questions[0])
        times.append(1000 * (time.process_time() - started))
    centiles = statistics.quantiles(times, n=100)
    print(f"{len(times):,} questions: median {centiles[49]:.1f} ms, 99th centile {centiles[98]:.1f} ms of CPU time")


if __name__ == "__main__":
    main()
