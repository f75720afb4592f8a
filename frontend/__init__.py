"""Text analysis for speech engines. Start with `frontend.load("zh")`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from frontend.api.pipeline import Pipeline, load
    from frontend.batch.run import convert_files
    from frontend.core.errors import FrontendError
    from frontend.core.format import Format, Part
    from frontend.core.language import Language
    from frontend.core.overrides import Override
    from frontend.core.schema import Column
    from frontend.core.stage import Stage
    from frontend.core.utterance import Utterance
    from frontend.inputs.corrections import Correction, Corrections
    from frontend.inputs.lexicon import Lexicon

__version__ = "0.1.0"
__all__ = [
    "Column",
    "Correction",
    "Corrections",
    "Format",
    "FrontendError",
    "Language",
    "Lexicon",
    "Override",
    "Part",
    "Pipeline",
    "Stage",
    "Utterance",
    "convert_files",
    "load",
]

# Imported on first use, so that `tts-frontend --help` loads none of them.
_HOMES = {
    "Column": "core.schema",
    "Correction": "inputs.corrections",
    "Corrections": "inputs.corrections",
    "Format": "core.format",
    "FrontendError": "core.errors",
    "Language": "core.language",
    "Lexicon": "inputs.lexicon",
    "Override": "core.overrides",
    "Part": "core.format",
    "Pipeline": "api.pipeline",
    "Stage": "core.stage",
    "Utterance": "core.utterance",
    "convert_files": "batch.run",
    "load": "api.pipeline",
}


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'frontend' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"frontend.{_HOMES[name]}"), name)
    return value
