"""Folds strings as the tokenizer folds text."""

import re
import sys
from functools import cached_property

import numpy as np

from frontend.core.stage import Context
from frontend.kernels import codes
from frontend.stages.tokenize import Tokenize


class Folding:
    def __init__(self, context: Context) -> None:
        self._table = np.asarray(context.stage(Tokenize).characters.table)

    @cached_property
    def _folds(self) -> dict[int, int]:
        changes = self._table & codes.CODE_MASK
        changed = np.flatnonzero(changes)
        return dict(zip(changed.tolist(), (changes[changed] ^ changed).tolist(), strict=True))

    @cached_property
    def _native(self) -> re.Pattern[str]:
        native = np.concatenate([[False], self._table >> codes.KIND_SHIFT <= codes.NUMERAL, [False]])
        ranges = np.flatnonzero(np.diff(native)).reshape(-1, 2)
        spans = "".join(f"{chr(low)}-{chr(min(high - 1, sys.maxunicode))}" for low, high in ranges)
        return re.compile(f"[{spans}]+")

    def fold(self, text: str) -> str:
        return text.translate(self._folds)

    def is_native(self, word: str) -> bool:
        """Whether the lexicon can hold the word: it is all hanzi."""
        return bool(self._native.fullmatch(word))
