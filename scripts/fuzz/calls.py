"""Targets that call a pipeline on awkward text, with markup, lexicons, corrections or overrides."""

import json
import random
import re
from typing import Any

import frontend
from frontend.stages.confidence import Confidence

from . import contract
from .cases import CELLS, FORMATS, JSON, load, write
from .texts import MARKDOWN, READINGS, WORDS, Dice, pieces

QUICK_FORMATS = tuple(name for name in FORMATS if name not in ("textgrid", "stem-ml", "variants", "table"))
SOUNDS = {"zh": "hao3", "en": "K AH1", "ja": "キョ"}
BETWEEN_TEXTS = "\x1e"
XML = pieces("< > </ /> & ; \" ' = <![CDATA[ ]]> <!-- --> <?x?> <!DOCTYPE␣speak> &#0; &#x110000; &x; xmlns: </speak>")


def check_text(preset: str, format: str, markup: str, text: str, **call: Any) -> None:
    pipeline, call = load(preset), call | {"markup": markup}
    utt = pipeline(text, **call)
    is_plain = len(call) == 1 and markup == "plain" and not re.search(r"<.*\|.*>|\x1b", text)
    contract.check_tokens(utt, is_plain)
    contract.check_sounds(utt)
    contract.check_format(pipeline, utt, format, [text[::-1][:9].replace("<", ""), ""] * (markup != "ssml"), **call)
    for each in {format, "json"}:
        contract.check_pieces(pipeline, utt, each, **call)
    contract.check_stream(pipeline, utt, **call)
    if format in contract.RESTORED_FORMATS:
        contract.check_json(utt, format)
    if format == "table":
        pipeline.explain(text, **call)
        if any(isinstance(stage, Confidence) for stage in pipeline.stages.values()):
            pipeline(text, competitors=True, **call)
    if is_plain:
        contract.check_nothing_lost(utt)


def make_plain(dice: Dice, language: str) -> tuple[str, ...]:
    return dice.pick(FORMATS), "plain", dice.text(language)


def make_bulk(dice: Dice, language: str) -> tuple[str, ...]:
    """Many texts with fewer checks, which takes the kernels through far more of them in a second."""
    source = random.Random(ord(dice.character()))
    texts = (Dice(source.randbytes(80)).text(language) for _ in range(100))
    return dice.pick([*QUICK_FORMATS, *[load(language).default_format] * 4]), BETWEEN_TEXTS.join(texts)


def check_bulk(preset: str, format: str, joined: str) -> None:
    pipeline, texts = load(preset), joined.split(BETWEEN_TEXTS)
    forward, backward = (list(pipeline.convert_many(each, format, markup="plain")) for each in (texts, texts[::-1]))
    assert forward == backward[::-1], f"{format} depends on the order of a batch"
    utt = pipeline("\n".join(texts).replace("\x1b", ""), markup="plain")  # a colour code's letter is silent
    assert utt.export(format) == pipeline.convert(utt.text, format, markup="plain"), f"{format} differs when alone"
    contract.check_nothing_lost(utt)


def make_markdown(dice: Dice, language: str) -> tuple[str, ...]:
    text = dice.text(language, *[MARKDOWN] * 6, ["\n"], ["\n"], most=24)
    return dice.pick(FORMATS), dice.pick(["auto", "markdown"]), text


def make_inline(dice: Dice, language: str) -> tuple[str, ...]:
    spans = [f"<{dice.text(language, most=2)}|{dice.join([READINGS], 2)}>{dice.text(language, most=3)}" for _ in "abc"]
    return dice.pick(FORMATS), "auto", "".join(spans)


def make_ssml(dice: Dice, language: str) -> tuple[str, ...]:
    text = dice.ssml(language)
    return dice.pick(FORMATS), dice.pick(["auto", "ssml"]), text if dice.below(4) else dice.damage(text, XML)


def make_lexicon(dice: Dice, language: str) -> tuple[str, ...]:
    words = [dice.text(language, most=2).strip() or dice.pick(WORDS[language]) for _ in range(1 + dice.below(2))]
    sound = SOUNDS[language]
    readings = [dice.pick(["", "", sound, f"{sound} " * len(word), dice.pick(READINGS)]) for word in words]
    if dice.below(4):
        delimiter = dice.pick("\t\t\t\t\t,; ")
        rows = [
            [word, reading, "", "" if reading else dice.text(language, most=2), dice.pick(["", "yes"])]
            for word, reading in zip(words, readings, strict=True)
        ]
        content = "".join(delimiter.join(row) + "\n" for row in rows)
    else:
        lexeme = "<lexeme><grapheme>{}</grapheme><phoneme>{}</phoneme></lexeme>"
        content = f"<lexicon>{''.join(map(lexeme.format, words, readings))}</lexicon>"
    content = content if dice.below(4) else dice.damage(content, CELLS + XML)
    return dice.pick(FORMATS), dice.text(language, *[words] * 6), content


def check_lexicon(preset: str, format: str, text: str, content: str) -> None:
    check_text(preset, format, "plain", text, lexicon=frontend.Lexicon(write("lexicon.txt", content)))


def make_corrections(dice: Dice, language: str) -> tuple[str, ...]:
    text, lines = dice.text(language), ['{"corrections": 1}']
    for _ in range(1 + dice.below(2)):
        start = dice.below(len(text) + 1)
        span = text[start : start + 1 + dice.below(4)].strip()
        values = {"reading": SOUNDS[language], "say": dice.text(language, most=3), "tokens": list(span)}
        key, value = dice.pick([*values.items(), ("tag", "LSEQ"), ("tag", "NDIG")])
        sides = {"before": text[:start][-8:], "after": text[start + len(span) :][:8]}
        lines.append(json.dumps({"text": span, key: value} | sides))
    content = "\n".join(lines)
    return dice.pick(FORMATS), text, content if dice.below(4) else dice.damage(content, JSON)


def check_corrections(preset: str, format: str, text: str, content: str) -> None:
    check_text(preset, format, "auto", text, corrections=frontend.Corrections(write("corrections.jsonl", content)))


def make_overrides(dice: Dice, language: str) -> tuple[Any, ...]:
    """They may overlap, and may start or end anywhere."""
    text, overrides = dice.text(language) + dice.pick(WORDS[language]), []
    for _ in range(1 + dice.below(3)):
        start, sound = dice.below(len(text)), " ".join([SOUNDS[language]] * (1 + dice.below(2)))
        values = {"reading": sound, "surface": sound, "say": dice.text(language, most=3), "token": True}
        values |= {"tag": dice.pick(["LSEQ", "NDIG", "VERBATIM", "UNREAD", "WORD"]), "emphasis": 2}
        values |= {"break_": dice.below(5), "lang": dice.pick(["zh", "en", language])}
        chosen = dict(dice.pick(list(values.items())) for _ in range(1 + dice.below(2)))
        overrides.append({"start": start, "end": min(start + 1 + dice.below(4), len(text)), **chosen})
    return dice.pick(FORMATS), overrides, text


def check_overrides(preset: str, format: str, given: list[dict[str, Any]], text: str) -> None:
    pipeline, overrides = load(preset), [frontend.Override(**each) for each in given]
    utt = pipeline(text, overrides=overrides)
    contract.check_tokens(utt, False)
    contract.check_sounds(utt)
    assert pipeline.convert(text, format, overrides=overrides) == utt.export(format), f"{format} differs when alone"
    contract.check_pieces(pipeline, utt, "json", overrides=overrides)


def make_pushes(dice: Dice, language: str) -> tuple[Any, ...]:
    return dice.pick([None, 1, 4]), dice.below(5), dice.text(language, MARKDOWN, most=30)


def check_pushes(preset: str, early: int | None, flushes: int, text: str) -> None:
    """Whenever a stream lets its text go, each character comes out once. It is flushed at every nth chunk."""
    text = re.sub("[|\x1b]", "", text)  # which are markup even in plain text
    stream, out = load(preset).open_stream(markup="plain", early=early), []
    for number, chunk in enumerate(contract.cut(text), 1):
        out += stream.push(chunk) + (stream.flush() if flushes and number % flushes == 0 else [])
    spans = [(token.start, token.end) for utt in out + stream.close() for token in utt.tokens]
    covered = "".join(text[start:end] for start, end in spans)
    assert "".join(covered.split()) == "".join(text.split()), "a stream loses or repeats text"
