"""Targets that damage the files which a pipeline or a batch reads."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

import frontend
from frontend import Utterance
from frontend.core.model import ARRAYS, CARD

from . import contract
from .cases import CELLS, FORMATS, JSON, SAMPLES, VALUES, load, scratch, spoil, write
from .texts import FIGURES, ODD, PUNCTUATION, READINGS, WORDS, Dice, pieces

_SUBTITLES = ["1\n", "00:00:01,000 --> 00:00:02,500\n", "\n", "<i>", "{\\an8}", '{"text": "', '"}\n']


def make_json(dice: Dice, language: str) -> tuple[str, ...]:
    document = load(language).convert(SAMPLES[language], "json")
    return dice.pick(FORMATS), json.dumps(spoil(dice, json.loads(document))) if dice.below(8) else dice.damage(
        document, JSON
    )


def check_json(preset: str, format: str, document: str) -> None:
    utt = Utterance.from_json(document)
    repr([utt.sentences, utt.tokens, utt.words, utt.syllables, utt.phones, utt.marks, utt.f0])
    utt.export(format)


def make_batch(dice: Dice, language: str) -> tuple[str, ...]:
    suffixes = ["txt", "csv", "tsv", "jsonl", "list", "srt"]
    head = dice.pick(["", "id,text\n", "text\tid\n", "a|", '{"text": "a"}\n', "".join(_SUBTITLES[:2])])
    pools = [CELLS, CELLS, CELLS, _SUBTITLES, JSON, WORDS[language], FIGURES, PUNCTUATION, ODD]
    return dice.pick(suffixes), dice.pick(suffixes), head + dice.join(pools, 30)


def check_batch(preset: str, suffix: str, output_suffix: str, content: str) -> None:
    source, output = write(f"in.{suffix}", content), Path(scratch.name, f"out.{output_suffix}")
    summary = frontend.convert_files(load(preset), source, output, "spoken", workers=1, overwrite=True)
    written = output.read_bytes().decode()
    if output_suffix == "jsonl":
        assert len([json.loads(line) for line in written.split("\n") if line]) >= summary.records, "records lost"


def make_config(dice: Dice, language: str) -> tuple[str, ...]:
    """Sets one option of a stage, or spoils one part of the preset."""
    pipeline = load(language)
    name, stage = dice.pick(list(pipeline.stages.items()))
    values = {"stages": {name: {dice.pick([*vars(stage.options), "use", "after"]): dice.pick(VALUES)}}}
    if not dice.below(3):
        section = dice.pick(list(pipeline.config.values))
        own = {name: pipeline.config.values["stages"][name]} if section == "stages" else pipeline.config.values[section]
        values = {section: spoil(dice, json.loads(json.dumps(own)))}
    content = json.dumps({"extends": language} | values)
    return (content if dice.below(8) else dice.damage(content, [*JSON, *pieces("&a *a !!set ? <<: --- 2024-13-01")]),)


def check_config(preset: str, content: str) -> None:
    contract.check_tokens(frontend.load(write("config.yaml", content))(SAMPLES[preset[:2]]), False)


def make_model(dice: Dice, language: str) -> tuple[Any, ...]:
    stages = {name: stage for name, stage in load(language).stages.items() if getattr(stage.options, "model", None)}
    name = dice.pick(list(stages))
    card = json.loads((stages[name].options.model / CARD).read_bytes())
    place = (256 * dice.below(256) + dice.below(256)) / 65536
    return name, dice.pick(["cut", "flip", "none", "none"]), place, json.dumps(spoil(dice, card))


def check_model(preset: str, stage: str, damage: str, place: float, card: str) -> None:
    """A damaged model is refused, or reads as the whole one does."""
    language = preset[:2]
    whole = load(language).stages[stage].options.model
    data = bytearray((whole / ARRAYS).read_bytes())
    at = int(place * len(data))
    data[at:] = b"" if damage == "cut" else bytes([data[at] ^ (damage == "flip")]) + data[at + 1 :]
    folder = Path(tempfile.mkdtemp(dir=scratch.name))
    try:
        (folder / ARRAYS).write_bytes(data)
        (folder / CARD).write_text(card if damage == "none" else (whole / CARD).read_text("utf-8"), "utf-8")
        read = frontend.load(language, {f"{stage}.model": str(folder)}).convert(SAMPLES[language], "json")
        assert damage == "none", "damaged arrays were loaded"
        assert json.loads(read)["words"] == json.loads(load(language)(SAMPLES[language]).export("json"))["words"]
    finally:
        shutil.rmtree(folder)


def make_table(dice: Dice, language: str) -> tuple[Any, ...]:
    """One of the tables that stages read when they load, with a few rows of it left."""
    tables = [
        (f"{name}.{option}", isinstance(value, tuple), path)
        for name, stage in load(language).stages.items()
        for option, value in vars(stage.options).items()
        for path in (value if isinstance(value, tuple) else [value])
        if isinstance(path, Path) and path.suffix == ".tsv"
    ]
    setting, is_list, path = dice.pick(tables)
    rows = path.read_text("utf-8").splitlines(keepends=True)[: dice.pick([3, 10, 200])]
    return setting, is_list, dice.damage("".join(rows), [*CELLS, *READINGS, *JSON, *"\t\t\t\n\n >-"])


def check_table(preset: str, setting: str, is_list: bool, content: str) -> None:
    path = str(write("table.tsv", content))
    contract.check_sounds(frontend.load(preset[:2], {setting: [path] if is_list else path})(SAMPLES[preset[:2]]))
