"""What C does better than any loop. Compiled kernels take these from hardware.pxd."""

from typing import cast

from frontend.kernels.buffers import Ints


def prefetch(buffer: Ints, index: int) -> None:
    """Starts to bring an element into the cache."""


def text(points: Ints, first: int, end: int) -> str:
    """The string of these code points."""
    return str(cast(memoryview, points)[first:end], "utf-32-le", "surrogatepass")
