"""What a host may change about how a whole game is played by post: `configure`."""

import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

from tablepost.errors import TablepostError, hint, quoted
from tablepost.host.seats import LONGEST_DEADLINE, NONE, checked_address, start_afresh
from tablepost.markup.words import Phrase
from tablepost.post.deadlines import waited_for
from tablepost.post.outbox import Mailing
from tablepost.post.times import MINUTE, checked_zone, length_text, read_length
from tablepost.store.hosted_game import HostedGame, changing
from tablepost.store.post_state import Deadline, Discord, Forum, ForumService, OnDeadline, Pages, Watcher

MOST_WATCHERS = 50

_URL = re.compile(r"https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?(?:/[\w.~%-]+)*", re.ASCII | re.I)
_SERVICE_NAMES = {
    None: "Forum topic",
    "discourse": "Discourse topic",
    "nodebb": "NodeBB topic",
    "discord": "Discord channel",
}
# What stands before a topic's number in its address.
_BEFORE_A_TOPIC: dict[ForumService | None, str] = {
    None: "",
    "discourse": r"https?://\S+?/t/(?:(?![0-9]+(?:[/?#]|$))[^/\s]+/)?",
    "nodebb": r"https?://\S+?/topic/",
    "discord": r"https://(?:\w+\.)?discord(?:app)?\.com/channels/[0-9]+/(?:[0-9]+/threads/)?",
}


class GameChange(NamedTuple):
    """As typed. None leaves a thing as it is."""

    deadline: str | None = None
    remind: str | None = None
    on_deadline: str | None = None
    zone: str | None = None
    topic: str | None = None
    category: int | None = None
    discord: str | None = None
    url: str | None = None
    host_address: str | None = None
    watchers: Sequence[str] = ()
    unwatch: Sequence[str] = ()
    forum: ForumService | None = None


def configure(path: Path, change: GameChange, *, drop_unsent: bool = False, now: float | None = None) -> str:
    with changing(path) as game:
        deadline, mailing = game.post.deadline, Mailing(game, time.time() if now is None else now)
        if drop_unsent:
            game.post.outbox = [letter for letter in game.post.outbox if letter.failure is None]
        change_game(game, change)
        if game.post.deadline != deadline:
            _restart_clocks(mailing)
        if drop_unsent or change != GameChange():
            mailing.close()
            game.save(now)
        return _game_described(game)


def _restart_clocks(mailing: Mailing) -> None:
    """Nobody may miss a deadline of which they were never told."""
    for seat in waited_for(mailing.game):
        contact = mailing.game.post.contacts[seat]
        contact.clock = None
        if contact.welcomed:
            key = "mail.deadline.lifted" if mailing.game.post.deadline is None else "mail.deadline.changed"
            mailing.tell(seat, Phrase(key)).starts_clock = True
            mailing.show_turn(seat)


def change_game(game: HostedGame, change: GameChange) -> None:
    post = game.post
    post.deadline = _deadline(post.deadline, change)
    if change.zone is not None:
        post.zone = checked_zone(change.zone)
    if change.category is not None and (change.topic or "").lower() != "new":
        raise TablepostError("--category says where `--topic new` is opened, and needs it.")
    if change.topic is not None:
        _move_to(game, _forum(change.topic, change.category, change.forum))
    elif change.forum is not None:
        if post.forum is None or (post.forum.site and change.forum != (post.forum.service or "discourse")):
            raise TablepostError("--forum says which service a topic is on. Give --topic too.")
        post.forum.service = change.forum
    if change.host_address is not None:
        post.host_address = None if change.host_address.lower() in NONE else checked_address(change.host_address)
    if change.url is not None:
        post.pages = post.pages or Pages()
        post.pages.url = checked_url(change.url)
    _change_watchers(game, change)
    if change.discord is not None:
        if not re.fullmatch(r"[\w-]{1,40}", change.discord):
            raise TablepostError(
                "--discord takes a webhook's name in your settings, never its address, which is secret."
            )
        if change.discord.lower() in NONE:
            post.discord, post.outbox = None, [letter for letter in post.outbox if letter.channel != "discord"]
        else:
            post.discord = Discord(change.discord, -1 if post.discord is None else post.discord.told)


def checked_url(typed: str) -> str | None:
    if typed.lower() in NONE:
        return None
    if not _URL.fullmatch(url := typed.strip().rstrip("/")):
        raise TablepostError(
            f"--url needs the address at which players reach `serve`, such as https://games.example.org, "
            f"not {quoted(typed)}."
        )
    return url


def _change_watchers(game: HostedGame, change: GameChange) -> None:
    watchers = {watcher.address.lower(): watcher for watcher in game.post.watchers}
    for address in map(checked_address, change.watchers):
        watchers.setdefault(address.lower(), Watcher(address))
    for address in change.unwatch:
        if watchers.pop(address.lower(), None) is None:
            raise TablepostError(f"{quoted(address)} is not watching this game.{hint(address, watchers)}")
    if len(watchers) > MOST_WATCHERS:
        raise TablepostError(f"A game has at most {MOST_WATCHERS} watchers by mail.")
    game.post.watchers = list(watchers.values())
    kept = {"", (game.post.host_address or "").lower(), *watchers}
    game.post.outbox = [letter for letter in game.post.outbox if (letter.address or "").lower() in kept]


def _deadline(old: Deadline | None, change: GameChange) -> Deadline | None:
    if (change.deadline or "").lower() in NONE or (change.deadline is None and old is None):
        if change.remind is not None or change.on_deadline is not None:
            raise TablepostError("--remind and --on-deadline need a --deadline, such as 48h.")
        return None
    seconds = (
        old.seconds if old is not None and change.deadline is None else _length(change.deadline or "", "--deadline")
    )
    remind = old.remind if old is not None and old.remind < seconds else seconds // 4
    if change.remind is not None:
        remind = 0 if change.remind.lower() in NONE else _length(change.remind, "--remind")
    if remind >= seconds:
        raise TablepostError("--remind says how long before the deadline a reminder is sent, so it must be shorter.")
    return Deadline(seconds, remind, cast(OnDeadline, change.on_deadline or ("wait" if old is None else old.then)))


def _length(typed: str, option: str) -> int:
    seconds = read_length(typed)
    if seconds is None or not MINUTE <= seconds <= LONGEST_DEADLINE:
        raise TablepostError(f"{option} needs a time from 1m to 365d, such as 48h or 3d, not {quoted(typed)}.")
    return seconds


def _forum(typed: str, category: int | None, service: ForumService | None) -> Forum | None:
    if typed.lower() in NONE:
        return None
    if typed.lower() == "new":
        return Forum(category=category, service=service)
    for implied, before in _BEFORE_A_TOPIC.items():
        if found := re.fullmatch(rf"{before}([1-9][0-9]{{0,18}})(?:[/?#]\S*)?", typed.strip()):
            return Forum(int(found[1]), service=service or implied)
    raise TablepostError(f"--topic needs a topic's number or address, or `new`, not {quoted(typed)}.")


def _move_to(game: HostedGame, forum: Forum | None) -> None:
    post = game.post
    if forum is not None and post.forum is not None:
        service = post.forum.service or ("discourse" if post.forum.site else None)
        forum.service = forum.service or service
        if forum.topic is not None and (forum.topic, forum.service) == (post.forum.topic, service):
            return
    post.forum, post.outbox = forum, [letter for letter in post.outbox if letter.channel != "topic"]
    for seat, contact in enumerate(post.contacts):
        if contact.account is not None:
            contact.account_id = contact.conversation = None
            start_afresh(game, seat, keep_secret=True)


def _game_described(game: HostedGame) -> str:
    post, deadline = game.post, game.post.deadline
    facts = {
        "Deadline": deadline and length_text(deadline.seconds, exact=True),
        "Reminder": deadline and deadline.remind and f"{length_text(deadline.remind, exact=True)} before",
        "After a deadline": deadline and deadline.then,
        "Time zone": post.zone,
        _SERVICE_NAMES[post.forum.service if post.forum else None]: post.forum and (post.forum.topic or "new"),
        "Discord webhook": post.discord and post.discord.webhook,
    }
    lines = [f"{name}: {fact or 'none'}" for name, fact in facts.items()]
    lines += [f"The host's address: {post.host_address}"] * bool(post.host_address)
    lines += [f"The pages' address: {post.pages.url}"] if post.pages and post.pages.url else []
    lines += [f"Watchers: {', '.join(watcher.address for watcher in post.watchers)}"] * bool(post.watchers)
    if deadline and (by_hand := game.reached_by_hand()):
        lines.append(f"With no address or forum account, these have no deadline: {', '.join(by_hand)}.")
    return "\n".join(lines)
