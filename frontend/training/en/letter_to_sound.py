"""Trains letter-to-sound on the dictionaries, and scores it on words that it has not seen."""

import re
from collections.abc import Iterator

from frontend.core.utterance import Utterance
from frontend.kernels.transliterator import open_transliterator
from frontend.lang.en.phonology import Pronounce
from frontend.lang.en.sounds import sounds
from frontend.training.en import packages
from frontend.training.en.dictionary import SPELT, is_initialism
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.metrics.score import Score, Trial, accuracy
from frontend.training.transliteration import learn, transliterate


def _one_peak(phones: packages.Phones) -> list[str]:
    """Of several main stresses, as in CMUdict's engineer, the last stays."""
    last = max((at for at, phone in enumerate(phones) if phone[-1] == "1"), default=0)
    return [phone.replace("1", "2") if at < last else phone for at, phone in enumerate(phones)]


def train(job: Job) -> Trained:
    options = job.stage.options
    unseen = {example.text for example in job.read(options.held_out, "held_out")} if options.held_out else set()
    ids = {phone: number for number, phone in enumerate(sounds())}
    entries = [
        (word, [ids[phone] for phone in _one_peak(phones)])
        for word, variants in packages.cmudict().items()
        if SPELT.fullmatch(word) and word not in unseen
        for phones in variants
        if not is_initialism(word, phones)
    ]
    peaks = {number for phone, number in ids.items() if phone[-1] == "1"}
    arrays = learn(entries, 2, options.order, options.threshold, peaks)
    notes = {"readings": len(entries), "words held out": len(unseen)}
    return Trained("letter-to-sound", arrays, {"phones": " ".join(sounds())}, notes, packages.CREDITS[:1])


def word_error(trial: Trial) -> Score:
    """The model alone, without the dictionary. A word is right if it has any listed reading, stress aside."""
    context, names = trial.pipeline.context, [re.sub(r"\d", "", phone) for phone in sounds()]
    options = context.stage(Pronounce).options
    model = open_transliterator(context.model(options.model, "letter-to-sound"), options.width, options.beam)
    utt = Utterance(context.schema)

    def judged() -> Iterator[tuple[Example, list[tuple[int, int, object, object]]]]:
        for example in trial.examples:
            ours, gold = (
                " ".join(names[phone] for phone in transliterate(model, utt, example.text)),
                example.readings[0],
            )
            yield example, [(0, len(example.text), ours, ours if ours in gold.split(" | ") else gold)]

    return accuracy(judged())
