"""Writes a plot to a file, in a font that has its characters."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import matplotlib
from matplotlib import font_manager, ft2font
from matplotlib.figure import Figure

from frontend.core.errors import FrontendError
from frontend.core.files import SIGNATURE, check_signed

FORMATS = (".png", ".svg", ".pdf")


def check_name(output: Path) -> None:
    if output.suffix.lower() not in FORMATS:
        raise FrontendError(f"{output}: the name of a picture must end in {', '.join(FORMATS)}")
    check_signed(output)


def font_for(text: str, output: Path) -> str | None:
    if output.suffix.lower() == ".svg" or text.isascii():
        return "sans-serif"  # in SVG text stays text, which the viewer's fonts draw
    needed = set(map(ord, text))
    for entry in sorted(font_manager.fontManager.ttflist, key=lambda entry: (entry.name != "DejaVu Sans", entry.name)):
        # The font of last resort has a box for every character.
        if not entry.name.startswith("Last Resort") and Path(entry.fname).is_file():
            font = ft2font.FT2Font(entry.fname)
            if all(map(font.get_char_index, needed)):
                return str(entry.name)
    return None


@contextmanager
def drawing(output: Path, size: tuple[float, float], labels: str = "") -> Iterator[Figure]:
    """A figure that is saved on leaving. `labels` has the characters that its font must have."""
    check_name(output)
    if not (font := font_for(labels, output)):
        raise FrontendError("no installed font has the plot's characters; install Noto Sans CJK, or write SVG")
    style = {"svg.fonttype": "none", "text.parse_math": False, "font.size": 9, "font.family": font}
    with matplotlib.rc_context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(size, layout="constrained")
        yield figure
        figure.savefig(output, dpi=120, metadata={"Creator": SIGNATURE})
