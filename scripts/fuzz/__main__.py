"""Runs targets on seeded random cases, or one under atheris, and prints a short case of each kind of fault.

Build the kernels with TTS_FRONTEND_BOUNDS_CHECKS=1 first, or a stray index may pass unseen.
"""

import argparse
import faulthandler
import random
import sys
import time
from importlib import import_module

from .search import CASE_BYTES, Search
from .targets import TARGETS


def guided(search: Search, seconds: int, seed: int) -> None:
    """Does not return, as libFuzzer ends the process."""
    atheris = import_module("atheris")
    for name, module in list(sys.modules.items()):
        if name.startswith("frontend.") and ".kernels" not in name:
            for value in vars(module).values():
                for each in vars(value).values() if isinstance(value, type) else [value]:
                    if getattr(each, "__module__", "") == name and hasattr(each, "__code__"):
                        atheris.instrument_func(each)
    limits = [f"-max_total_time={seconds}", f"-max_len={CASE_BYTES}", "-len_control=0", f"-seed={seed}"]
    atheris.Setup([sys.argv[0], *limits], search.attempt)
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", choices=["all", *TARGETS])
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--atheris", action="store_true", help="let coverage of the Python code guide the first target")
    arguments = parser.parse_args()
    faulthandler.enable()
    faults = 0
    for name in TARGETS if "all" in arguments.targets else arguments.targets:
        search, cases = Search(name, lambda line: print(line, flush=True)), 0
        source, end = random.Random(arguments.seed), time.monotonic() + arguments.seconds
        while cases < 50 if arguments.atheris else time.monotonic() < end:  # a few cases import what the target uses
            search.attempt(source.randbytes(CASE_BYTES))
            cases += 1
        if arguments.atheris:
            guided(search, arguments.seconds, arguments.seed)
        print(f"{name}: {cases:,} cases, {search.refused:,} refused, {len(search.faults)} kinds of fault", flush=True)
        faults += len(search.faults)
    sys.exit(bool(faults))


main()
