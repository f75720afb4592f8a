"""What C does better than any loop. Compiled kernels take these from hardware.pxd."""

from typing import cast

from frontend.kernels.buffers import Ints


def prefetch(buffer: Ints, index: int) -> None:
    """Starts to bring an element into the cache."""


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set. There must be one."""
    return (bits & -bits).bit_length() - 1


def text(points: Ints, first: int, end: int) -> str:
    """The string of these code points."""
    return str(cast(memoryview, points)[first:end], "utf-32-le", "surrogatepass")


def copy_lanes(target: Ints, at: int, source: Ints, first: int, count: int) -> None:
    """Compiled, it copies up to a lane more, so that short runs take the same path whatever their length."""
    cast(memoryview, target)[at : at + count] = cast(memoryview, source)[first : first + count]
