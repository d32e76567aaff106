"""`mail` and `forum`: a pass, or a check of the settings, with each transport that is registered for the command."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from pkgutil import resolve_name

from tablepost.errors import TablepostError
from tablepost.post.times import Now
from tablepost.store.post_state import Source
from tablepost.transports import TRANSPORTS
from tablepost.transports.polling import Pass
from tablepost.transports.protocol import Transport
from tablepost.transports.settings import HostSettings


def make_pass(
    command: Source,
    paths: Sequence[Path],
    settings: HostSettings,
    *,
    now: Now = time.time,
    sleep: Callable[[float], None] = time.sleep,
    retry: bool = True,
    **ready: Transport,
) -> Pass:
    """`ready` are transports, by name, to use in place of those that the settings would give.

    Without `retry`, a letter that has failed before goes on waiting.
    """
    names = [name for name, registration in TRANSPORTS.items() if command in registration.commands]
    transports = [ready.get(name) or resolve_name(TRANSPORTS[name].reference)(settings, now, sleep) for name in names]
    run = Pass(paths, command, now, retry=retry)
    run.run(transports)
    return run


def unreached(run: Pass, named: Sequence[Path]) -> list[str]:
    """Advice on each game that was named, and for which this kind of pass can do nothing."""
    advice = []
    for path, post in (game for game in run.games.values() if game[0] in named):
        if run.source == "mail" and not (post.watchers or any(each.address for each in post.contacts)):
            advice.append(f"{path.stem}: no seat has an address. `tablepost seat` gives one.")
        if run.source == "forum" and post.forum is None and post.discord is None:
            advice.append(f"{path.stem}: it has no topic. `tablepost configure --topic` gives it one.")
    return advice


def check_settings(command: Source, paths: Sequence[Path], settings: HostSettings) -> tuple[list[str], list[str]]:
    """What works and what does not. Nothing is sent."""
    names = [name for name, registration in TRANSPORTS.items() if command == registration.commands[-1]]
    working, problems = [], []
    for name in list(filter(settings.has, names)) or names[:1]:
        transport: Transport = resolve_name(TRANSPORTS[name].reference)(settings, time.time, time.sleep)
        with closing(transport):
            for test in transport.check(paths):
                try:
                    working.append(test())
                except TablepostError as error:
                    problems.append(str(error))
    return list(dict.fromkeys(working)), list(dict.fromkeys(problems))
