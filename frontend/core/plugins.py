"""Classes from outside the package: those in a file that a config names, and the code that their results depend on."""

import hashlib
import sys
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from frontend.core import registry
from frontend.core.errors import FrontendError, unknown

T = TypeVar("T")


def find_used(kind: str, use: str, base: type[T], folder: Path) -> tuple[str, type[T]]:
    """What a config's `use` names, and its name for the registry. `file.py:Class` is a file in the config's folder.

    Only a config may name a file, so the registry itself, which is also given the names in requests, opens none.
    """
    name = _importable(use, folder)
    try:
        return name, registry.find(kind, name, base)
    except FrontendError as error:
        module, _, own = use.replace(":", ".").rpartition(".")
        is_missing = ":" not in use or module not in sys.modules
        if is_missing and module.isidentifier() and (folder / f"{module}.py").is_file():
            raise FrontendError(f"{error}; for the file of that name, write {module}.py:{own}") from None
        raise FrontendError(str(error).replace(name, use)) from error


def _importable(use: str, folder: Path) -> str:
    file, _, name = use.rpartition(":")
    if not file.endswith(".py"):
        return use
    path = (folder / Path(file).expanduser()).resolve()
    try:
        source = path.read_bytes()
    except OSError as error:
        raise FrontendError(f"{path}: {error.strerror}") from None
    # Two files may have one name, and an edited one must be run again.
    module = f"{path.stem.replace('.', '_')}_{hashlib.blake2b(bytes(path) + source, digest_size=4).hexdigest()}"
    if module not in sys.modules:
        loaded = sys.modules[module] = ModuleType(module)
        loaded.__file__ = str(path)
        try:
            exec(compile(source, path, "exec"), vars(loaded))
        except BaseException:
            del sys.modules[module]
            raise
    if not hasattr(sys.modules[module], name):
        classes = [key for key, value in vars(sys.modules[module]).items() if isinstance(value, type)]
        raise FrontendError(f"{file}: {unknown('class', name, classes)}")
    return f"{module}:{name}"


def code_of(kind: type) -> bytes:
    """The files of a class and its bases, but for the package's own, which its version stands for."""
    modules = dict.fromkeys(base.__module__ for base in kind.__mro__ if base.__module__.partition(".")[0] != "frontend")
    files = [
        getattr(sys.modules.get(name), "__file__", None) for name in modules if name not in sys.stdlib_module_names
    ]
    return b"".join(Path(file).read_bytes() for file in files if file and Path(file).is_file())
