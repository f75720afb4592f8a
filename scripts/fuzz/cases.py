"""What the targets share."""

import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import frontend
from frontend.core import registry

from .texts import Dice, pieces

PRESETS = (*["zh", "en", "ja"] * 10, "zh-tw", "zh-casual")
FORMATS = tuple(registry.BUILT_IN["format"])
SAMPLES = {"zh": "他说银行有3.5元，iPhone好。", "en": "I read the 2nd record, 你好.", "ja": "今日は東京へ3本、GPU。"}
JSON = pieces('{ } [ ] , : " \\ null true -1 0 7 2.5 1e999 NaN 99999999999 "" "x" [] {} \\ud800 \\u0000')
VALUES: list[object] = [None, True, -1, 0, 7, 2.5, 1e300, 2**31, 2**70]
VALUES += ["", "x", "\0", "\ud800", "3", [], [0], [[]], {}, {"x": 1}]
CELLS = [*pieces(', , ; | " "" \' = text id word reading say pos force accent yes n nr 名詞 #␣'), "\t", "\n", "\n"]
scratch = tempfile.TemporaryDirectory()
load = cache(frontend.load)


def write(name: str, content: str) -> Path:
    path = Path(scratch.name, name)
    path.write_bytes(content.encode(errors="surrogatepass"))
    return path


def spoil(dice: Dice, tree: Any) -> Any:
    """Replaces or drops one value somewhere in a tree of JSON."""
    if not (isinstance(tree, dict | list) and tree and dice.below(12)):
        return dice.pick(VALUES)
    key = dice.pick(list(tree) if isinstance(tree, dict) else range(len(tree)))
    if dice.below(8):
        tree[key] = spoil(dice, tree[key])
    else:
        del tree[key]
    return tree
