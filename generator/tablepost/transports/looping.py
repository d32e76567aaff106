"""Passes without end, for `serve`. Each is an ordinary pass, so `mail` and `forum` may run beside it."""

import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event

from tablepost.faults import explained
from tablepost.store.post_state import Source
from tablepost.transports import TRANSPORTS
from tablepost.transports.passes import make_pass
from tablepost.transports.protocol import Undelivered
from tablepost.transports.settings import HostSettings

PAUSE_SECONDS = 10
LONGEST_PAUSE_SECONDS = 900
# Of a letter that failed. One refused address must neither be tried at every pass nor slow the other games.
RETRY_SECONDS = 300
# Discourse allows 60 calls a minute, and a pass makes one for each game.
_SECONDS_A_FORUM_GAME = 2


def keep_passing(
    paths: Sequence[Path],
    settings: Path | None,
    stop: Event,
    *,
    wake: Event | None = None,
    say: Callable[[str], None] = print,
    before_pass: Callable[[], None] = lambda: None,
    pause: float = PAUSE_SECONDS,
) -> None:
    """Makes the passes of every transport that is set up, until `stop` is set. No error ends it.

    Setting `wake` brings the next passes forward, unless their server is down. The settings and the folders are read
    afresh each time, and need not exist yet. `say` gets each line of news, and each problem once while it lasts.
    """

    def sleep(seconds: float) -> None:
        if stop.wait(seconds):
            raise Undelivered("the referee was stopped while it waited for the server.")

    schedules = [Schedule(command, paths, settings, pause, sleep) for command in ("mail", "forum")]
    while not stop.is_set():
        woken = wake is not None and wake.is_set()
        if wake is not None and woken:
            wake.clear()
        for schedule in schedules:
            for line in () if stop.is_set() else schedule.pass_if_due(before_pass, woken=woken):
                say(line)
        stop.wait(min(pause, 0.2))


class Schedule:
    """When one command's pass is next made."""

    def __init__(
        self,
        command: Source,
        paths: Sequence[Path],
        settings: Path | None,
        pause: float = PAUSE_SECONDS,
        sleep: Callable[[float], None] = time.sleep,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.command, self.paths, self.settings = command, paths, settings
        self.pause, self.sleep, self.now = pause, sleep, now
        self._due = self._retry_due = 0.0
        self._failures = 0
        self._problems: list[str] = []

    def pass_if_due(self, before: Callable[[], None] = lambda: None, *, woken: bool = False) -> list[str]:
        """Returns what there is to tell the host."""
        if self.now() < self._due and (self._failures or not woken):
            return []
        settings, news, problems, down, pause = HostSettings(self.settings), [], [], False, self.pause
        try:
            if self._is_set_up(settings):
                before()
                retry = bool(self._failures) or self.now() >= self._retry_due
                run = make_pass(self.command, self.paths, settings, now=self.now, sleep=self.sleep, retry=retry)
                news, problems, down = run.news + run.questions, run.problems, run.server_is_down
                if retry:
                    self._retry_due, self._problems = self.now() + RETRY_SECONDS, _common(self._problems, problems)
                if self.command == "forum":
                    in_play = sum(bool(post.forum) for path, post in run.games.values() if path not in run.finished)
                    pause *= max(1, in_play * _SECONDS_A_FORUM_GAME / PAUSE_SECONDS)
        except Exception as error:
            problems, down = [explained(error)], True
        self._failures = min(self._failures + 1, 20) if down else 0
        self._due = self.now() + max(pause, min(pause * 2**self._failures, LONGEST_PAUSE_SECONDS))
        new = [problem for problem in problems if problem not in self._problems]
        self._problems += new
        return news + new

    def _is_set_up(self, settings: HostSettings) -> bool:
        if self.settings is None and not os.path.exists(settings.path):
            return False
        return any(settings.has(name) for name, each in TRANSPORTS.items() if each.commands[-1] == self.command)


def _common(told: Sequence[str], problems: Sequence[str]) -> list[str]:
    return [problem for problem in told if problem in problems]
