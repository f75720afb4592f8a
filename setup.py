"""Compiles every module that has a .pxd beside it. Without a C compiler they run as plain Python."""

import os
import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

CHECKED = bool(os.environ.get("TTS_FRONTEND_BOUNDS_CHECKS"))
BUILD = Path("build/checked" if CHECKED else "build/fast")
SHARED = "frontend.kernels._support"  # Cython's own code for buffers, compiled once and not into every kernel
DATA = ("configs", "lexicons", "models")


# Eight pointers share a cache line and cost nothing to make, while a view takes over three lines.
COLUMN, WINDOW = ("int[::1]", "cells[start : start + length]") if CHECKED else ("int*", "&cells[start]")
COLUMNS = f"""ctypedef {COLUMN} Column

cdef inline Column window(int[::1] cells, Py_ssize_t start, Py_ssize_t length):
    return {WINDOW}
"""


def declare(module: str, declarations: str) -> None:
    path = BUILD / f"frontend/kernels/{module}.pxd"
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text() != declarations:
        path.write_text(declarations)


def codes() -> str:
    """The constants of codes.py as a C enum, so that they are written once."""
    constants = runpy.run_path("frontend/kernels/codes.py").items()
    return "cdef enum:\n" + "".join(f"    {name} = {value}\n" for name, value in constants if name.isupper())


def kernels() -> list[Extension]:
    declare("codes", codes())
    declare("columns", COLUMNS)
    # On Arm, compilers would fuse a multiplication with an addition, and round differently from other machines.
    flags = [] if os.name == "nt" else ["-O3", "-g0", "-ffp-contract=off"]
    sources = [pxd.with_suffix(".py") for pxd in sorted(Path("frontend").rglob("*.pxd")) if pxd.stem != "hardware"]
    modules = {".".join(source.with_suffix("").parts): [str(source)] for source in sources} | {SHARED: []}
    extensions = cythonize(
        [Extension(name, files, extra_compile_args=flags) for name, files in modules.items()],
        shared_utility_qualified_name=SHARED,
        build_dir=str(BUILD),
        include_path=[".", str(BUILD)],
        compiler_directives={
            "annotation_typing": False,
            "boundscheck": CHECKED,
            "cdivision": True,
            "infer_types": True,
            "initializedcheck": CHECKED,
            "wraparound": False,
        },
    )
    for extension in extensions:
        extension.optional = True
    return extensions


setup(
    packages=find_packages(include=["frontend*"]) + [f"frontend.{folder}" for folder in DATA],
    package_dir={f"frontend.{folder}": folder for folder in DATA},
    package_data={f"frontend.{folder}": ["**/*"] for folder in DATA} | {"": ["py.typed", "*.pxd", "*.tsv", "static/*"]},
    include_package_data=False,
    ext_modules=kernels(),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
