"""A digest of all that a result depends on."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from frontend import __version__
from frontend.core.plugins import code_of
from frontend.core.stage import Context, Digested

TRAINING_ONLY = ("corpora", "raw", "tuning", "clusters", "held_out")  # options whose files an install may lack


def fingerprint_of(context: Context, *settings: object) -> str:
    """Files count by their contents, so that the same config has the same fingerprint wherever it is."""
    digest = hashlib.blake2b(f"{__version__} {settings}".encode(), digest_size=8)
    digest.update(b"".join(code_of(type(language)) for language in context.languages))
    for stage in context.stages.values():
        kind = type(stage)
        digest.update((code_of(kind) or f"{kind.__module__}.".encode()) + kind.__qualname__.encode())
        for name, value in vars(stage.options).items():
            if name not in TRAINING_ONLY:
                digest.update(f"{name}={_contents(context, value)!r}".encode())
    return digest.hexdigest()


def _contents(context: Context, value: object) -> object:
    if isinstance(value, tuple | list):
        return [_contents(context, item) for item in value]
    if isinstance(value, dict):
        return {key: _contents(context, item) for key, item in value.items()}
    if not isinstance(value, Path):
        return value
    model = context.models.get(value)
    return model.checksum if model else value.read_bytes() if value.is_file() else None


def layered_fingerprint(fingerprint: str, layers: Sequence[Digested]) -> str:
    for layer in layers:
        fingerprint = hashlib.blake2b(f"{fingerprint} {layer.digest}".encode(), digest_size=8).hexdigest()
    return fingerprint
