"""The doubts of classifiers: a tag, a character's reading, or a word's."""

from collections.abc import Callable, Iterator

from frontend.core.overrides import Override
from frontend.core.stage import Context
from frontend.core.utterance import Utterance
from frontend.core.views import Row
from frontend.kernels import codes
from frontend.review.doubt import Doubt, Option, chance, join_reading
from frontend.stages.classify import Classify
from frontend.stages.homograph import Homograph
from frontend.stages.propose import Propose
from frontend.stages.word_homograph import WordHomograph

Analyse = Callable[[str, Override], Utterance]
MOST_TAGS = 6
TEMPERATURE = 1.5  # the classifiers are surer than they are right; this fits their errors on the tuning sets


def classifier_doubts(context: Context, utt: Utterance, bar: float, analyse: Analyse) -> Iterator[Doubt]:
    """Those with a confidence below `bar`, in an utterance that was traced."""
    stages = list(context.stages.values())
    columns = (utt.decision.column(name).tolist() for name in ("state", "row", "best", "next", "score"))
    for number, row, best, second, score in zip(*columns, strict=True):
        stage, lead, doubt = stages[number], score / codes.NAT, None
        if isinstance(stage, Homograph):
            doubt = _character(stage, utt, row, (best, second), lead)
        elif isinstance(stage, WordHomograph):
            doubt = _word(stage, utt.words[row], (best, second), lead)
        elif isinstance(stage, Classify) and _confidence(lead) < bar:
            doubt = _tag(stage, utt, row, (best, second), lead, analyse)
        if doubt and len(doubt.options) > 1 and doubt.confidence < bar:
            yield doubt


def _confidence(lead: float) -> float:
    return chance(lead / TEMPERATURE)


def setting(token: Row, alone: bool = False) -> str:
    """The token, with its neighbours unless it decides `alone`."""
    tokens = token.sentence.tokens
    at = token.index - tokens[0].index
    return token.text if alone else " ".join(each.text for each in tokens[max(0, at - 1) : at + 2])


def _ranked(leaders: tuple[int, ...], candidates: int) -> list[int]:
    return list(dict.fromkeys([*leaders, *(at for at in range(candidates.bit_length()) if candidates >> at & 1)]))


def _character(stage: Homograph, utt: Utterance, row: int, leaders: tuple[int, int], lead: float) -> Doubt | None:
    syllable = utt.syllables[row]
    names = [stage.name_label(utt, row, rank) for rank in _ranked(leaders, syllable.choices)]
    if syllable.reading not in names[:2] or syllable.basis == codes.BASIS_OVERRIDE:
        return None  # a rule or the user has spoken since
    # The trace is of the model alone, which a dictionary word may outweigh.
    if syllable.reading != names[0]:
        lead = max(stage.options.word_margin - lead, 0)
    elif syllable.basis == codes.BASIS_WORD and syllable.vote == leaders[0] and syllable.trust != codes.TRUST_WEAK:
        lead += stage.options.word_margin / (4 if syllable.trust > codes.TRUST_FINAL else 1)
    options = tuple(map(Option, dict.fromkeys([syllable.reading, *names])))
    token = syllable.token
    where = f"{syllable.start - token.start} {setting(token, token.length > 1)}"
    return Doubt("reading", syllable.start, syllable.end, _confidence(lead), options, where)


def _word(stage: WordHomograph, word: Row, leaders: tuple[int, int], lead: float) -> Doubt | None:
    senses, token = stage.senses.get(word.text.lower()), word.token
    if not senses or len(token.words) > 1 or token.reading is not None:
        return None
    readings = [join_reading(senses[label]) for label in _ranked(leaders, word.choices)]
    confidence = _confidence(lead) if readings[0] != readings[1] else 1.0
    options = tuple(map(Option, dict.fromkeys(readings)))
    return Doubt("reading", token.start, token.end, confidence, options, setting(token))


def _tag(
    stage: Classify, utt: Utterance, row: int, leaders: tuple[int, int], lead: float, analyse: Analyse
) -> Doubt | None:
    """Tags that sound alike are one option, and no doubt."""
    token, sets, labels = utt.tokens[row], stage.context.stage(Propose).model["sets"], stage.labels()
    if token.tag != labels[leaders[0]]:
        return None
    candidates = sets[2 * token.choices + 1] << codes.MASK_BITS | sets[2 * token.choices]
    sentence, start, end = token.sentence.text, token.start - token.sentence.start, token.end - token.sentence.start
    heard: dict[str, tuple[str, str]] = {}
    for label in _ranked(leaders, candidates)[:MOST_TAGS]:
        other = analyse(sentence, Override(start, end, tag=labels[label]))
        own = [each for each in other.tokens if start <= each.start < end]
        sound = join_reading(each.surface or "" for token in own for each in token.syllables)
        heard.setdefault(sound, (labels[label], "".join(each.spoken for each in own)))
    spoken = [said for _, said in heard.values()]
    options = tuple(
        Option(tag, f"{said}: {sound}" if spoken.count(said) > 1 else said) for sound, (tag, said) in heard.items()
    )
    differs = any(option.value == labels[leaders[1]] for option in options)
    return Doubt("tag", token.start, token.end, _confidence(lead) if differs else 1.0, options, setting(token))
