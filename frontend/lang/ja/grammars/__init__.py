"""The grammars that find and expand Japanese non-standard words, built on `frontend.lang.grammars`.

They write numbers in kanji, and leave their sounds to the `count` stage.
"""

from pathlib import Path

from frontend.lang.grammars import web, words
from frontend.lang.grammars.parts import Grammars

from . import algebra, chat, codes, measures, names, quantities, times
from .numerals import digit_string
from .spelled import build_spelled

__all__ = ["build", "build_spelled"]


def build(tables: Path) -> Grammars:
    """One transducer for each tag, and one for each alternative expansion, keyed `TAG:variant`."""
    grammars = {
        **quantities.build(),
        **measures.build(tables),
        **times.build(tables),
        **codes.build(),
        **names.build(tables),
        "MATH": algebra.mathematics(tables),
        **web.build(tables, digit_string()),
        **words.build(tables),
    }
    return words.finish(chat.extend(names.settle(grammars, tables)), tables)
