"""Tries cases, and shortens the first of each kind of fault."""

import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from frontend import FrontendError

from .cases import PRESETS
from .targets import TARGETS
from .texts import Dice

CASE_BYTES = 400
SHORTENING = 3.0  # seconds of CPU for one case


class Search:
    def __init__(self, name: str, report: Callable[[str], None]) -> None:
        self._name, self._target, self._report = name, TARGETS[name], report
        self.faults: set[tuple[str, str]] = set()
        self.refused = 0

    def attempt(self, data: bytes) -> None:
        dice = Dice(data)
        preset = dice.pick(PRESETS)
        *case, text = preset, *self._target.make(dice, preset[:2])
        fault = self._fault(*case, text)
        if fault and (preset[:2], fault) not in self.faults:
            self.faults.add((preset[:2], fault))
            refused = self.refused
            self._report(f"{self._name}: {fault}: {(*case, self._shorten(case, text, fault))!r}")
            self.refused = refused

    def _fault(self, *case: Any) -> str:
        """Kernels that cannot raise hand a failed bounds check to the hook for unraisable errors."""
        hook, ignored = sys.unraisablehook, list[str]()
        sys.unraisablehook = lambda failure: ignored.append(f"{failure.exc_type.__name__} in {failure.object}")
        try:
            self._target.check(*case)
        except FrontendError as error:
            self.refused += 1
            ignored += ["a message of several lines"] * ("\n" in str(error))
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            cause = str(error) if isinstance(error, AssertionError) else type(error).__name__
            ignored.append(f"{cause} ({Path(frame.filename).name}:{frame.lineno})")
        finally:
            sys.unraisablehook = hook
        return ignored[0] if ignored else ""

    def _shorten(self, case: list[Any], text: str, fault: str) -> str:
        size, end = len(text) // 2, time.process_time() + SHORTENING
        while size:
            at = 0
            while at < len(text) and time.process_time() < end:
                shorter = text[:at] + text[at + size :]
                if self._fault(*case, shorter) == fault:
                    text = shorter
                else:
                    at += size
            size //= 2
        return text
