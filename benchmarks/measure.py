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


class Job(NamedTuple):
    command: Sequence[object]
    before: Callable[[], object] = lambda: None


def side_by_side(jobs: Sequence[Job], folder: Path, runs: int = 5) -> list[Cost]:
    """For each job, the median time and the highest peak of memory, after a run to warm up.

    The jobs take turns, so that a machine whose speed drifts is as fair to one as to another.
    """
    costs: list[list[Cost]] = [[] for _ in jobs]
    for _ in range(runs + 1):
        for job, own in zip(jobs, costs, strict=True):
            job.before()
            own.append(run_once(job.command, folder))
    return [
        Cost(statistics.median(cost.seconds for cost in own[1:]), max(cost.mib for cost in own[1:])) for own in costs
    ]


def measure(
    command: Sequence[object], folder: Path, *, runs: int = 5, before: Callable[[], object] = lambda: None
) -> Cost:
    return side_by_side([Job(command, before)], folder, runs)[0]
