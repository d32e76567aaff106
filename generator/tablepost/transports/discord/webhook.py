"""Announcing public reports through a Discord webhook. Nothing is read from Discord."""

import hashlib
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from tablepost.errors import TablepostError, hint, quoted
from tablepost.messages.defusing import defused
from tablepost.post.letters import Writing
from tablepost.post.times import Now
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Letter, Post
from tablepost.transports.asking import asked_by
from tablepost.transports.discord.api import USER_AGENT, VERSION, message_fields, request_of
from tablepost.transports.discord.writer import MOST_CHARACTERS, DiscordWriter
from tablepost.transports.http import Refused, Service, is_safe_url
from tablepost.transports.protocol import Incoming, PassView, Undelivered
from tablepost.transports.settings import Credential, HostSettings

_NEEDS_A_THREAD = 220001
_UNKNOWN_CHANNEL = 10003
_GONE = "The webhook may have been deleted, so its address is not called again. Make a new one."


class Announcer:
    def __init__(self, settings: HostSettings, now: Now, sleep: Callable[[float], None] = time.sleep) -> None:
        self.settings = settings
        self.now = now
        self.sleep = sleep

    def receive(self, run: PassView) -> Iterator[Incoming]:
        return iter(())

    def carries(self, post: Post, letter: Letter) -> bool:
        return letter.channel == "discord"

    def send(self, game: HostedGame, letter: Letter) -> None:
        from tablepost.rulebook.posts import split_into_posts

        assert game.post.discord is not None
        try:
            url = self.webhook(game.post.discord.webhook)
        except TablepostError as error:
            raise Undelivered(str(error)) from None
        if (digest := hashlib.sha256(url.encode()).hexdigest()[:12]) == game.post.discord.gone:
            raise Undelivered(_GONE)
        writing = Writing(game, letter, self.now())
        report = writing.report
        blocks = [*report.heading(), *report.story(letter.since), *report.audit(letter.since), report.turn()]
        pinged = [user for seat in asked_by(game, letter) if (user := game.post.contacts[seat].discord_id)]
        pings = " ".join(f"<@{user}>" for user in pinged)
        posts = split_into_posts(defused(blocks), DiscordWriter(), MOST_CHARACTERS - len(pings), game.name)
        for part in range(letter.parts_sent, len(posts)):
            request = request_of(message_fields(posts[part]), {})
            if part == len(posts) - 1:
                files = {f"step-{letter.step:04}.png": png} if (png := writing.snapshot()) else {}
                request = request_of(message_fields(posts[part] + pings, pinged), files)
            try:
                self._call("POST", url, **request)
            except _Gone:
                game.post.discord.gone = digest
                raise
            letter.parts_sent = part + 1
            game.save(self.now())

    def check(self, paths: Sequence[Path]) -> Iterator[Callable[[], str]]:
        return (partial(self._check, name) for name in self.settings.section("discord").mapping())

    def close(self) -> None:
        """Each call has a connection of its own."""

    def _check(self, name: str) -> str:
        self._call("GET", self.webhook(name))
        return f"Discord: the webhook {name} answers."

    def webhook(self, name: str) -> str:
        section = self.settings.section("discord")
        if not section[name]:
            section.fail(f"there is no webhook {quoted(name)}.{hint(name, section.mapping())}")
        if not isinstance(section[name].value, dict):
            section[name].fail(
                "a webhook's address is secret, and is never kept here. Give `url_env` or `url_command`."
            )
        credential = Credential.needed(section[name], "url")
        section[name].only(Credential.keys("url"))
        url = credential.fetch().strip()
        return url if is_safe_url(url) else credential.node.fail("this must give an address that starts with https://.")

    def _call(self, method: str, url: str, **request: object) -> None:
        parts = urlsplit(url)
        # An address with no version gets an old one, which gives its waits in milliseconds.
        path = re.sub(r"/api/(?:v[0-9]+/)?webhooks/", f"/api/v{VERSION}/webhooks/", parts.path)
        # Without `wait`, Discord does not say when it fails to keep a message.
        query = dict(parse_qsl(parts.query)) | ({"wait": "true"} if method == "POST" else {})
        token, headers = path.rpartition("/")[2], {"User-Agent": USER_AGENT}
        with closing(Service("Discord", url, None, self.sleep, headers=headers, secret=token)) as service:
            try:
                service.call(method, parts._replace(path=path, query="").geturl(), params=query, **request)
            except Refused as error:
                if error.code in (_NEEDS_A_THREAD, _UNKNOWN_CHANNEL):
                    advice = "In a forum channel, end the webhook's address with `?thread_id=` and a post's id."
                    raise Undelivered(f"{error} {advice}") from None
                raise (_Gone(f"{error} {_GONE}") if error.status in (401, 404) else error) from None


class _Gone(Undelivered):
    """Discord bans those who go on calling a deleted webhook."""
