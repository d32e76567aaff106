"""Spreading independent work over the cores."""

import io
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import BinaryIO, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_WORKERS = 61  # Windows allows no more.
_is_worker = False  # and so has no core but its own


def _become_worker() -> None:
    global _is_worker
    _is_worker = True


def cores() -> int:
    if _is_worker:
        return 1
    return (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()) or 1


def in_parallel(work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int | None = None) -> Iterator[Result]:
    """The results in the order of the tasks. `work`, the tasks and the results must be picklable."""
    workers = min(jobs or cores(), len(tasks), _MOST_WORKERS)
    if workers <= 1:
        yield from map(work, tasks)
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_become_worker)
    try:
        yield from pool.map(work, tasks)
    finally:
        pool.shutdown(cancel_futures=True)


def in_forks(work: Callable[[Task], Result], tasks: Sequence[Task]) -> list[Result]:
    """For work that needs what this process has loaded, or is too short for a pool. What it changes in memory is lost.

    This process does the first task. One that fails in a fork, prints, or has a result that cannot be pickled is done
    again here, so the outcome is that of doing them all in turn.
    """
    # A fork would wait for ever on a lock that another thread held, and macOS's own libraries have threads.
    may_fork = sys.platform == "linux" and threading.active_count() == 1
    if (count := min(cores() if may_fork else 1, len(tasks))) <= 1:
        return [*map(work, tasks)]
    import pickle
    import signal

    forks = [_forked(lambda start=start: pickle.dumps([*map(work, tasks[start::count])])) for start in range(1, count)]
    try:
        shares = [[*map(work, tasks[::count])]]
        for start, (_, pipe) in enumerate(forks, 1):
            try:
                shares.append(pickle.load(pipe))
            except (EOFError, pickle.UnpicklingError):
                shares.append([*map(work, tasks[start::count])])
    finally:
        for process, pipe in forks:
            pipe.close()
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)
    return [shares[place % count][place // count] for place in range(len(tasks))]


def _forked(make: Callable[..., bytes]) -> tuple[int, BinaryIO]:
    reading, writing = os.pipe()
    if process := os.fork():
        os.close(writing)
        return process, open(reading, "rb")
    os.close(reading)
    _become_worker()
    sys.stdout = sys.stderr = io.StringIO()
    sys.stderr.close()
    with suppress(BaseException), open(writing, "wb") as pipe:
        pipe.write(make())
    os._exit(0)
