"""The most memory that this process has held."""

import re
import resource
from pathlib import Path


def peak_megabytes() -> float:
    # On Linux, getrusage would count what the parent held when it forked.
    if (status := Path("/proc/self/status")).exists():
        return int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
