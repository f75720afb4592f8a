"""Writes samples as a WAV file."""

import io
import struct
import wave
from collections.abc import Iterable
from typing import IO

import numpy as np
from numpy.typing import NDArray

from frontend.core.errors import FrontendError
from frontend.core.files import SIGNATURE

Samples = NDArray[np.floating]  # from -1 to 1
MOST_SAMPLES = 2**31 - 128  # the file's header counts bytes in 32 bits


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(max(round(seconds * rate), 0), np.float32)


def write_wav(file: IO[bytes], blocks: Iterable[Samples], rate: int) -> None:
    """One channel, 16 bits. The file must be seekable, as the length is written last."""
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        for block in blocks:
            if sound.tell() + len(block) > MOST_SAMPLES:
                raise FrontendError(f"a WAV file holds {MOST_SAMPLES // rate // 3600} hours; speak the text in parts")
            sound.writeframesraw(np.rint(np.clip(block, -1, 1) * 32767).astype(np.int16).tobytes())


def sign(file: IO[bytes]) -> None:
    """Names the software in a chunk at the file's end, as the format provides."""
    name = SIGNATURE.encode() + bytes(2 - len(SIGNATURE) % 2)
    file.write(struct.pack("<4sI8sI", b"LIST", 12 + len(name), b"INFOISFT", len(name)) + name)
    size = file.tell()
    file.seek(4)
    file.write(struct.pack("<I", size - 8))


def wav_bytes(blocks: Iterable[Samples], rate: int) -> bytes:
    file = io.BytesIO()
    write_wav(file, blocks, rate)
    return file.getvalue()
