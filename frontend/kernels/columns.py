"""One column of a tier. setup.py declares the compiled form: a bare pointer, or a view if bounds are checked."""

from typing import cast

from frontend.kernels.buffers import Ints


def window(cells: Ints, start: int, length: int) -> Ints:
    return cast(memoryview, cells)[start : start + length]
