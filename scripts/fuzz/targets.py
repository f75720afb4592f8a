"""Each target makes a case from dice, and checks it. A case's last part is the text that may be shortened."""

import json
import random
import re
import shutil
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import frontend
from frontend import Utterance
from frontend.core import registry
from frontend.core.model import ARRAYS, CARD
from frontend.stages.confidence import Confidence

from . import contract
from .texts import FIGURES, MARKDOWN, ODD, PUNCTUATION, READINGS, WORDS, Dice, pieces

PRESETS = (*["zh", "en", "ja"] * 10, "zh-tw", "zh-casual")
FORMATS = tuple(registry.BUILT_IN["format"])
QUICK_FORMATS = tuple(name for name in FORMATS if name not in ("textgrid", "stem-ml", "variants", "table"))
SOUNDS = {"zh": "hao3", "en": "K AH1", "ja": "キョ"}
SAMPLES = {"zh": "他说银行有3.5元，iPhone好。", "en": "I read the 2nd record, 你好.", "ja": "今日は東京へ3本、GPU。"}
BETWEEN_TEXTS = "\x1e"
_JSON = pieces('{ } [ ] , : " \\ null true -1 0 7 2.5 1e999 NaN 99999999999 "" "x" [] {} \\ud800 \\u0000')
_VALUES: list[object] = [None, True, -1, 0, 7, 2.5, 1e300, 2**31, 2**70]
_VALUES += ["", "x", "\0", "\ud800", "3", [], [0], [[]], {}, {"x": 1}]
_CELLS = [*pieces(', , ; | " "" \' = text id word reading say pos force accent yes n nr 名詞 #␣'), "\t", "\n", "\n"]
_XML = pieces("< > </ /> & ; \" ' = <![CDATA[ ]]> <!-- --> <?x?> <!DOCTYPE␣speak> &#0; &#x110000; &x; xmlns: </speak>")
_SUBTITLES = ["1\n", "00:00:01,000 --> 00:00:02,500\n", "\n", "<i>", "{\\an8}", '{"text": "', '"}\n']
_scratch = tempfile.TemporaryDirectory()
load = cache(frontend.load)


class Target(NamedTuple):
    make: Callable[[Dice, str], tuple[Any, ...]]  # from the preset's language
    check: Callable[..., None]  # takes the preset, then the case


def _write(name: str, content: str) -> Path:
    path = Path(_scratch.name, name)
    path.write_bytes(content.encode(errors="surrogatepass"))
    return path


def check_text(preset: str, format: str, markup: str, text: str, **call: Any) -> None:
    pipeline, call = load(preset), call | {"markup": markup}
    utt = pipeline(text, **call)
    is_plain = len(call) == 1 and markup == "plain" and not re.search(r"<.*\|.*>", text)
    contract.check_tokens(utt, is_plain)
    contract.check_sounds(utt)
    contract.check_format(pipeline, utt, format, [text[::-1][:9].replace("<", ""), ""] * (markup != "ssml"), **call)
    for each in {format, "json"}:
        contract.check_pieces(pipeline, utt, each, **call)
    contract.check_stream(pipeline, utt, **call)
    if format in contract.PLAIN_FORMATS:
        contract.check_json(utt, format)
    if format == "table":
        pipeline.explain(text, **call)
        if any(isinstance(stage, Confidence) for stage in pipeline.stages.values()):
            pipeline(text, competitors=True, **call)
    if is_plain:
        contract.check_nothing_lost(utt)


def _format(dice: Dice) -> str:
    return dice.pick(FORMATS)


def make_plain(dice: Dice, language: str) -> tuple[str, ...]:
    return _format(dice), "plain", dice.text(language)


def make_bulk(dice: Dice, language: str) -> tuple[str, ...]:
    """Many texts with fewer checks, which takes the kernels through far more of them in a second."""
    source = random.Random(ord(dice.character()))
    texts = (Dice(source.randbytes(80)).text(language) for _ in range(100))
    return dice.pick([*QUICK_FORMATS, *[load(language).default_format] * 4]), BETWEEN_TEXTS.join(texts)


def check_bulk(preset: str, format: str, joined: str) -> None:
    pipeline, texts = load(preset), joined.split(BETWEEN_TEXTS)
    forward, backward = (list(pipeline.convert_many(each, format, markup="plain")) for each in (texts, texts[::-1]))
    assert forward == backward[::-1], f"{format} depends on the order of a batch"
    utt = pipeline("\n".join(texts), markup="plain")
    assert utt.export(format) == pipeline.convert(utt.text, format, markup="plain"), f"{format} differs when alone"
    contract.check_nothing_lost(utt)


def make_markdown(dice: Dice, language: str) -> tuple[str, ...]:
    text = dice.text(language, *[MARKDOWN] * 6, ["\n"], ["\n"], most=24)
    return _format(dice), dice.pick(["auto", "markdown"]), text


def make_inline(dice: Dice, language: str) -> tuple[str, ...]:
    spans = [f"<{dice.text(language, most=2)}|{dice.join([READINGS], 2)}>{dice.text(language, most=3)}" for _ in "abc"]
    return _format(dice), "auto", "".join(spans)


def make_ssml(dice: Dice, language: str) -> tuple[str, ...]:
    text = dice.ssml(language)
    return _format(dice), dice.pick(["auto", "ssml"]), text if dice.below(4) else dice.damage(text, _XML)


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
    content = content if dice.below(4) else dice.damage(content, _CELLS + _XML)
    return _format(dice), dice.text(language, *[words] * 6), content


def check_lexicon(preset: str, format: str, text: str, content: str) -> None:
    check_text(preset, format, "plain", text, lexicon=frontend.Lexicon(_write("lexicon.txt", content)))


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
    return _format(dice), text, content if dice.below(4) else dice.damage(content, _JSON)


def check_corrections(preset: str, format: str, text: str, content: str) -> None:
    check_text(preset, format, "auto", text, corrections=frontend.Corrections(_write("corrections.jsonl", content)))


def _spoil(dice: Dice, tree: Any) -> Any:
    """Replaces or drops one value somewhere in a tree of JSON."""
    if not (isinstance(tree, dict | list) and tree and dice.below(12)):
        return dice.pick(_VALUES)
    key = dice.pick(list(tree) if isinstance(tree, dict) else range(len(tree)))
    if dice.below(8):
        tree[key] = _spoil(dice, tree[key])
    else:
        del tree[key]
    return tree


def make_json(dice: Dice, language: str) -> tuple[str, ...]:
    document = load(language).convert(SAMPLES[language], "json")
    return _format(dice), json.dumps(_spoil(dice, json.loads(document))) if dice.below(8) else dice.damage(
        document, _JSON
    )


def check_json(preset: str, format: str, document: str) -> None:
    utt = Utterance.from_json(document)
    repr([utt.sentences, utt.tokens, utt.words, utt.syllables, utt.phones, utt.marks, utt.f0])
    utt.export(format)


def make_batch(dice: Dice, language: str) -> tuple[str, ...]:
    suffixes = ["txt", "csv", "tsv", "jsonl", "list", "srt"]
    head = dice.pick(["", "id,text\n", "text\tid\n", "a|", '{"text": "a"}\n', "".join(_SUBTITLES[:2])])
    pools = [_CELLS, _CELLS, _CELLS, _SUBTITLES, _JSON, WORDS[language], FIGURES, PUNCTUATION, ODD]
    return dice.pick(suffixes), dice.pick(suffixes), head + dice.join(pools, 30)


def check_batch(preset: str, suffix: str, output_suffix: str, content: str) -> None:
    source, output = _write(f"in.{suffix}", content), Path(_scratch.name, f"out.{output_suffix}")
    summary = frontend.convert_files(load(preset), source, output, "spoken", workers=1, overwrite=True)
    written = output.read_bytes().decode()
    if output_suffix == "jsonl":
        assert len([json.loads(line) for line in written.split("\n") if line]) >= summary.records, "records lost"


def make_config(dice: Dice, language: str) -> tuple[str, ...]:
    """Sets one option of a stage, or spoils one part of the preset."""
    pipeline = load(language)
    name, stage = dice.pick(list(pipeline.stages.items()))
    values = {"stages": {name: {dice.pick([*vars(stage.options), "use", "after"]): dice.pick(_VALUES)}}}
    if not dice.below(3):
        section = dice.pick(list(pipeline.config.values))
        own = {name: pipeline.config.values["stages"][name]} if section == "stages" else pipeline.config.values[section]
        values = {section: _spoil(dice, json.loads(json.dumps(own)))}
    content = json.dumps({"extends": language} | values)
    return (content if dice.below(8) else dice.damage(content, [*_JSON, *pieces("&a *a !!set ? <<: --- 2024-13-01")]),)


def check_config(preset: str, content: str) -> None:
    contract.check_tokens(frontend.load(_write("config.yaml", content))(SAMPLES[preset[:2]]), False)


def make_model(dice: Dice, language: str) -> tuple[Any, ...]:
    stages = {name: stage for name, stage in load(language).stages.items() if getattr(stage.options, "model", None)}
    name = dice.pick(list(stages))
    card = json.loads((stages[name].options.model / CARD).read_bytes())
    place = (256 * dice.below(256) + dice.below(256)) / 65536
    return name, dice.pick(["cut", "flip", "none", "none"]), place, json.dumps(_spoil(dice, card))


def check_model(preset: str, stage: str, damage: str, place: float, card: str) -> None:
    """A damaged model is refused, or reads as the whole one does."""
    language = preset[:2]
    whole = load(language).stages[stage].options.model
    data = bytearray((whole / ARRAYS).read_bytes())
    at = int(place * len(data))
    data[at:] = b"" if damage == "cut" else bytes([data[at] ^ (damage == "flip")]) + data[at + 1 :]
    folder = Path(tempfile.mkdtemp(dir=_scratch.name))
    try:
        (folder / ARRAYS).write_bytes(data)
        (folder / CARD).write_text(card if damage == "none" else (whole / CARD).read_text("utf-8"), "utf-8")
        read = frontend.load(language, {f"{stage}.model": str(folder)}).convert(SAMPLES[language], "json")
        assert damage == "none", "damaged arrays were loaded"
        assert json.loads(read)["words"] == json.loads(load(language)(SAMPLES[language]).export("json"))["words"]
    finally:
        shutil.rmtree(folder)


TARGETS = {
    "plain": Target(make_plain, check_text),
    "bulk": Target(make_bulk, check_bulk),
    "markdown": Target(make_markdown, check_text),
    "inline": Target(make_inline, check_text),
    "ssml": Target(make_ssml, check_text),
    "lexicon": Target(make_lexicon, check_lexicon),
    "corrections": Target(make_corrections, check_corrections),
    "json": Target(make_json, check_json),
    "batch": Target(make_batch, check_batch),
    "config": Target(make_config, check_config),
    "model": Target(make_model, check_model),
}
