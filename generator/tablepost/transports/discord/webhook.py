"""Announcing public reports through a Discord webhook. Nothing is read from Discord."""

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from tablepost.errors import TablepostError, hint, quoted
from tablepost.markup.document import Heading
from tablepost.markup.plaintext import TextWriter
from tablepost.markup.writer import ZERO_WIDTH_SPACE, inert
from tablepost.messages.defusing import defused
from tablepost.post.letters import Writing
from tablepost.post.times import Now
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Letter, Post
from tablepost.transports.http import Refused, Service, is_safe_url
from tablepost.transports.protocol import Incoming, PassView, Undelivered
from tablepost.transports.settings import Credential, HostSettings, hidden

MOST_CHARACTERS = 2000


class DiscordWriter(TextWriter):
    """Discord's Markdown has no tables, tags or entities, and a backslash makes any sign plain."""

    def text(self, text: str) -> str:
        return re.sub(r"[\\*_~`|>#\[\]-]", r"\\\g<0>", inert(text).replace("<", f"<{ZERO_WIDTH_SPACE}"))

    def strong(self, written: str) -> str:
        return f"**{written}**"

    def code(self, text: str) -> str:
        return self.text(text)

    def heading(self, heading: Heading) -> str:
        return self.strong(self.inlines(heading.content))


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
        writing = Writing(game, letter, self.now())
        report = writing.report
        blocks = [*report.heading(), *report.story(letter.since), *report.audit(letter.since), report.turn()]
        posts = split_into_posts(defused(blocks), DiscordWriter(), MOST_CHARACTERS, game.name)
        for part in range(letter.parts_sent, len(posts)):
            # With nothing to parse, no text can ping anybody.
            payload = {"content": posts[part], "allowed_mentions": {"parse": []}}
            png = writing.snapshot() if part == len(posts) - 1 else None
            if png is None:
                self._call("POST", url, json=payload)
            else:
                picture = (f"step-{letter.step:04}.png", png, "image/png")
                self._call("POST", url, data={"payload_json": json.dumps(payload)}, files={"files[0]": picture})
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
        # Without `wait`, Discord does not say when it fails to keep a message.
        query = dict(parse_qsl(parts.query)) | ({"wait": "true"} if method == "POST" else {})
        with closing(Service("Discord", url, None, self.sleep)) as service:
            try:
                service.call(method, parts._replace(query="").geturl(), params=query, **request)
            except Refused as error:
                advice = " The webhook may have been deleted." if error.status in (401, 404) else ""
                raise Refused(hidden(str(error), [parts.path.rpartition("/")[2]]) + advice, error.status) from None
