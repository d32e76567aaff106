"""Times whole processes. Needs Linux or macOS."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

_LONG_RUN_SECONDS = 8


class Cost(NamedTuple):
    seconds: float
    mib: float

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.mib:.0f} MiB"


def run_once(command: Sequence[object], folder: Path) -> Cost:
    """With the cache inside `folder`."""
    env = {**os.environ, "TABLEPOST_CACHE": str(folder / "cache")}
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            [str(part) for part in command], cwd=folder, env=env, stdout=subprocess.DEVNULL, stderr=errors
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            raise SystemExit(f"{command} failed:\n{errors.read().decode(errors='replace')}")
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def measure(
    command: Sequence[object], folder: Path, *, runs: int = 5, before: Callable[[], object] = lambda: None
) -> Cost:
    """The median time and the highest peak of memory, after a run to warm up. A long run counts alone."""
    costs = []
    for _ in range(runs + 1):
        before()
        costs.append(run_once(command, folder))
        if costs[0].seconds > _LONG_RUN_SECONDS:
            return costs[0]
    return Cost(statistics.median(cost.seconds for cost in costs[1:]), max(cost.mib for cost in costs[1:]))
