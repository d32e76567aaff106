"""`forum`: one pass over any number of games on one Discourse forum."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from tablepost.errors import TablepostError
from tablepost.post.times import Now
from tablepost.store.hosted_game import game_files, open_game
from tablepost.store.post_state import Channel
from tablepost.transports.discord.webhook import Announcer
from tablepost.transports.discourse.api import Discourse
from tablepost.transports.discourse.posting import Poster, require_same_site
from tablepost.transports.discourse.reading import read_forum
from tablepost.transports.polling import Courier, Pass
from tablepost.transports.settings import HostSettings


def forum_pass(
    paths: Sequence[Path],
    settings: HostSettings,
    *,
    now: Now = time.time,
    sleep: Callable[[float], None] = time.sleep,
) -> Pass:
    run = Pass(paths, "forum", now)
    couriers: dict[Channel, Courier] = {"discord": Announcer(settings, now, sleep).send}
    for path, post in run.games.values():
        if path in paths and post.forum is None and post.discord is None:
            run.news.append(f"{path.stem}: it has no topic. `tablepost configure --topic` gives it one.")
    with ExitStack() as stack:
        if any(post.forum is not None for _, post in run.games.values()):
            with run.minding():
                discourse = stack.enter_context(closing(Discourse(settings, sleep)))
                couriers["topic"] = couriers["message"] = Poster(discourse, now).send
                read_forum(run, discourse)
        run.keep_time()
        run.deliver(couriers)
    return run


def check_forum(paths: Sequence[Path], settings: HostSettings) -> tuple[list[str], list[str]]:
    """What works and what does not. Nothing is posted."""
    working: list[str] = []
    problems: list[str] = []

    def attempt(check: Callable[[], str]) -> None:
        try:
            working.append(check())
        except TablepostError as error:
            problems.append(str(error))

    def webhook(name: str) -> str:
        Announcer(settings, time.time).check(name)
        return f"Discord: the webhook {name} answers."

    def account(discourse: Discourse) -> str:
        next(discourse.topics("private-messages"), None)
        return f"Discourse: {discourse.url} accepts the key, and shows {discourse.user}'s messages."

    def game(discourse: Discourse, path: Path) -> str:
        hosted = open_game(path)
        post, forum = hosted.post, hosted.post.forum
        if forum is None:
            return f"{path}: it has no topic."
        try:
            require_same_site(forum, discourse)
            if forum.topic is not None:
                discourse.post_ids(forum.topic)
        except TablepostError as error:
            raise TablepostError(f"{path}: {error}") from None
        if any((contact.account or "").casefold() == discourse.user.casefold() for contact in post.contacts):
            raise TablepostError(
                f"{path}: {discourse.user} is the referee and a player. The referee needs its own user."
            )
        if lost := hosted.reached_by_hand():
            raise TablepostError(f"{path}: no account or address for {', '.join(lost)}. `tablepost seat` gives one.")
        return f"{path}: its topic {'will be opened' if forum.topic is None else 'can be read'}."

    for name in settings.section("discord").mapping() if settings.has("discord") else ():
        attempt(partial(webhook, name))
    if settings.has("discourse") or not settings.has("discord"):
        with closing(Discourse(settings, time.sleep)) as discourse:
            attempt(partial(account, discourse))
            for path, _ in game_files(paths):
                attempt(partial(game, discourse, path))
    return working, problems
