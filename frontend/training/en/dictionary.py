"""Builds the English dictionary: one reading for each word, and what the tagger knows of it."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from frontend.core.errors import FrontendError
from frontend.core.files import read_pairs, read_table
from frontend.kernels import codes
from frontend.kernels.word_table import word_table
from frontend.lang.en.language import English
from frontend.lang.en.letters import letter_names
from frontend.lang.en.sounds import sounds
from frontend.lang.en.tagging import part_bits
from frontend.training.en import packages
from frontend.training.en.packages import Phones
from frontend.training.example import Example
from frontend.training.job import Job, Trained
from frontend.training.records import decode

SPELT = re.compile("[a-z]+(?:'[a-z]+)*'?")
INFLECTIONS = ("s", "es", "d", "ed", "ing", "ly")
CONTRACTIONS = ("n't", "'re", "'ve", "'ll")
CLOSER = 0.5  # how much nearer to misaki's reading a later variant of CMUdict's must be, to replace the first
KNOWN_COUNT = 4  # with fewer uses, a word's tags would only give training its own answers
SETTLED_COUNT = 60  # with fewer, it may also be of any open class
USUAL_SHARE = 0.06
LEAST_SHARE = 0.002
OPEN = ("NN", "NNP", "JJ", "VB", "VBP", "VBD", "VBN", "VBG", "NNS", "VBZ", "NNPS", "RB", "JJR", "JJS")
UNKNOWN = (*OPEN, "CD", "UH", "ADD", "FW", "NFP", "SYM", ".", ",", ":", "LS")
# A word that was seen as one of these may be the others too.
KIN = (("NN", "VB", "VBP"), ("NNS", "VBZ"), ("VBD", "VBN"))


def _choose(variants: Sequence[Phones], other: Phones | None) -> Phones:
    """CMUdict's variants are in no order of use, so a second dictionary or the word's stem picks among them."""
    if other is None or len(variants) == 1:
        return variants[0]
    return min(variants, key=lambda each: packages.distance(each, other) + CLOSER * (each is not variants[0]))


def _stresses(phones: Phones) -> str:
    return "".join(phone[-1] for phone in phones if phone[-1].isdigit())


def _with_peak(phones: Phones, other: Phones) -> Phones:
    """With no main stress, the first secondary one becomes it. Of several, the one that `other` has too is kept."""
    ours, theirs = _stresses(phones), _stresses(other)
    if "1" not in ours:
        ours = ours.replace("2", "1", 1)
    elif len(ours) == len(theirs) and theirs.count("1") == 1 and ours[theirs.index("1")] == "1":
        ours = "".join("2" if one == "1" != two else one for one, two in zip(ours, theirs, strict=True))
    digits = iter(ours)
    return tuple(phone[:-1] + next(digits) if phone[-1].isdigit() else phone for phone in phones)


def _second_opinions() -> dict[str, Phones]:
    """misaki's readings in lower case. An ordinary word comes before a name, and that before an abbreviation."""
    ranked = sorted(packages.misaki().items(), key=lambda item: (item[0].islower(), not item[0].isupper()))
    return {word.lower(): phones for word, phones in ranked if SPELT.fullmatch(word.lower())}


def _respelt(found: Mapping[str, Phones], tables: Path) -> Iterator[tuple[str, Phones]]:
    rules = [(re.compile(pattern), american) for pattern, american in read_table(tables / "respellings.tsv", 2)]
    for stem in filter(SPELT.fullmatch, packages.british_spellings()):
        for word in (stem, f"{stem}s", f"{stem.removesuffix('e')}ed", f"{stem.removesuffix('e')}ing"):
            if word not in found:
                respelt = word
                for pattern, american in rules:
                    respelt = pattern.sub(american, respelt)
                if respelt in found:
                    yield word, found[respelt]


def readings(tables: Path) -> dict[str, Phones]:
    """Our own tables come first, then CMUdict, then misaki."""
    others = _second_opinions()
    listed = {word: each for word, each in packages.cmudict().items() if SPELT.fullmatch(word)}
    own = {word: reading for word, _, reading in reversed(read_table(tables / "homographs.tsv", 3))}
    found = dict(others)
    for word in sorted(listed, key=len):
        stems = (word.removesuffix(ending) for ending in INFLECTIONS if word.endswith(ending))
        stem = next((found[stem] for stem in stems if stem in found and stem not in own), None)
        found[word] = _choose(listed[word], others.get(word, stem))
    found = {word: _with_peak(phones, others.get(word, ())) for word, phones in found.items()}
    # The rule for 's makes fewer slips than the dictionaries do.
    found = {word: it for word, it in found.items() if not (word.endswith("'s") and word[:-2] in found)}
    found |= dict(_respelt(found, tables))
    # Contractions are often typed without their apostrophe.
    found = {word.replace("'", ""): it for word, it in found.items() if word.endswith(CONTRACTIONS)} | found
    own |= {f"{letter}.": " ".join(name) for letter, name in letter_names().items()} | read_pairs(tables / "words.tsv")
    for word, reading in own.items():
        found[word] = tuple(reading.replace(".", " ").split())
        if wrong := set(found[word]) - set(sounds()):
            raise FrontendError(f"{tables}: {wrong.pop()!r}, in the reading of {word!r}, is not a phone")
    return found


def _count(examples: Iterable[Example]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        for start, end, tag in example.tokens:
            if tag in English.parts_of_speech:
                counts[example.text[start:end].lower().replace("’", "'")][tag] += 1
    return counts


def _class(counts: Counter[str], homograph: bool = False) -> tuple[int, ...]:
    """See CLASS_SIZE in codes.py."""
    total = counts.total()
    if total < KNOWN_COUNT:
        allowed, usual = set(UNKNOWN), ["NN", ""]
    else:
        usual = [tag for tag, count in counts.most_common(3) if count >= USUAL_SHARE * total] or ["NN"]
        allowed = {tag for tag, count in counts.items() if count >= LEAST_SHARE * total}
        if usual[0] in OPEN:
            allowed.update(OPEN if total < SETTLED_COUNT else (), *(kin for kin in KIN if allowed & set(kin[1:])))
    allowed.update(OPEN * homograph)
    bits, signature = part_bits(sorted(allowed)), zlib.crc32(" ".join(usual).encode()) >> 1
    return bits & codes.HASH_MASK, bits >> codes.MASK_BITS, English.parts_of_speech.index(usual[0]), signature


def is_initialism(word: str, phones: Phones) -> bool:
    names = " ".join(" ".join(letter_names().get(letter, "?")) for letter in word)
    return len(word) > 1 and re.sub(r"\d", "", names) == re.sub(r"\d", "", " ".join(phones))


def _info(word: str, phones: Phones, tags: Counter[str], listed: bool, homograph: bool) -> int:
    """See ENTRY_INFO in codes.py. A word is common if it is `listed` as that, or often used as other than a name."""
    info = min(tags.total().bit_length(), codes.ENTRY_FREQUENCY) | codes.ENTRY_HOMOGRAPH * homograph
    if is_initialism(word, phones):
        return info | codes.ENTRY_INITIALISM
    if not phones or not (listed or tags.total() - tags["NNP"] - tags["NNPS"] >= KNOWN_COUNT):
        return info
    joins = not tags or tags.most_common(1)[0][0] in (*OPEN, "RP")
    return info | codes.ENTRY_COMMON | codes.ENTRY_JOINS * joins


def train(job: Job) -> Trained:
    tables = job.require("tables")
    said, counts = readings(tables), _count(job.read(job.stage.options.corpora))
    lines = decode(job.require("clusters")).split("\n")
    clusters = {word: number for number, line in enumerate(lines) for word in line.split()}
    totals = Counter({word: found.total() for word, found in counts.items()})
    # In dialogue, a frequent word in -ing may lose its g.
    dropped = {f"{word[:-1]}'": it for word, it in said.items() if word.endswith("ing") and totals[word] > 1}
    said = {word: (*it[:-1], "N") for word, it in dropped.items() if it[-2:] == ("IH0", "NG")} | said
    common = {*packages.misaki(), *read_pairs(tables / "words.tsv")}
    words = sorted({*said, *(word for word in totals if totals[word] >= KNOWN_COUNT)}, key=lambda it: (-totals[it], it))
    homographs = read_pairs(tables / "homographs.tsv")
    ids = {phone: number for number, phone in enumerate(sounds())}
    classes, places = {_class(Counter()): 0}, {}
    records: list[int] = []
    for word in job.progress(words, "packing", "word"):
        places[word], phones = len(records), said.get(word, ())
        info = _info(word, phones, counts.get(word, Counter()), word in common, word in homographs)
        kind = classes.setdefault(_class(counts[word], word in homographs), len(classes)) if word in counts else 0
        records += (info, kind, clusters.get(word.partition("'")[0], codes.UNSET), *map(ids.__getitem__, phones), -1)
    arrays = {
        "slots": np.asarray(word_table(places).slots),
        "records": np.array(records, np.int16),
        "classes": np.array(list(classes), np.int32).ravel(),
    }
    settings = {"parts_of_speech": " ".join(English.parts_of_speech), "phones": " ".join(sounds())}
    return Trained("dictionary", arrays, settings, {"words": len(said)}, packages.CREDITS)
