import os
import sys
import threading

import pytest

from tablepost import parallel
from tablepost.parallel import in_forks

forking = pytest.mark.skipif(sys.platform != "linux", reason="other systems do the work in turn")


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    monkeypatch.setattr(threading, "active_count", lambda: 1)


@forking
def test_results_come_in_order_from_both_processes():
    results = in_forks(lambda task: (task * task, os.getpid()), range(5))
    assert [square for square, _ in results] == [0, 1, 4, 9, 16]
    assert [process == os.getpid() for _, process in results] == [True, False, True, False, True]


@pytest.mark.parametrize("trouble", [lambda: lambda: 0, lambda: print("a note", file=sys.stderr), lambda: os._exit(1)])
def test_what_a_fork_cannot_finish_is_done_here(trouble):
    here = os.getpid()

    def work(task):
        return task if os.getpid() == here else trouble()

    assert in_forks(work, ["a", "b"]) == ["a", "b"]


def test_a_fault_is_raised_as_it_would_have_been():
    with pytest.raises(ZeroDivisionError):
        in_forks(lambda task: 1 / task, [1, 0])


def test_nothing_is_forked_beside_another_thread(monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 2)
    assert in_forks(lambda _: os.getpid(), range(3)) == [os.getpid()] * 3
