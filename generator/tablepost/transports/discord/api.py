"""The calls of Discord's API that the bot uses."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeVar

import msgspec

from tablepost import __version__
from tablepost.transports.http import Service, site_url
from tablepost.transports.settings import Credential, HostSettings

T = TypeVar("T")

VERSION = 10
USER_AGENT = f"DiscordBot (tablepost, {__version__})"
MESSAGES_A_CALL = 100
THREADS = (10, 11, 12)
FORUMS = (15, 16)
PUBLIC_THREAD = 11
_SUPPRESS_EMBEDS = 1 << 2
_ADVICE = {
    401: "Check the bot's token.",
    403: "`tablepost forum --check` says which permission is missing.",
    404: "Check the channel, and that the bot is in its server.",
}


class User(msgspec.Struct):
    id: int
    username: str


class Reference(msgspec.Struct):
    message_id: int | None = None


class Message(msgspec.Struct):
    id: int
    author: User
    content: str = ""
    type: int = 0
    webhook_id: int | None = None
    message_reference: Reference | None = None
    referenced_message: "Message | None" = None
    attachments: list[Any] = []
    embeds: list[Any] = []


class Overwrite(msgspec.Struct):
    id: int
    allow: int
    deny: int


class ThreadState(msgspec.Struct):
    locked: bool = False


class Channel(msgspec.Struct):
    id: int
    type: int
    name: str | None = None
    guild_id: int | None = None
    parent_id: int | None = None
    owner_id: int | None = None
    permission_overwrites: list[Overwrite] | None = None
    thread_metadata: ThreadState | None = None


class Member(msgspec.Struct):
    user: User
    roles: list[int]


class Role(msgspec.Struct):
    id: int
    permissions: int


class Threads(msgspec.Struct):
    threads: list[Channel]


class Application(msgspec.Struct):
    flags: int = 0


def message_fields(text: str, pinged: Collection[int] = ()) -> dict[str, Any]:
    """With nothing to parse, no text can ping anybody but `pinged`."""
    users = {"users": list(dict.fromkeys(map(str, pinged)))} if pinged else {}
    return {"content": text, "allowed_mentions": {"parse": []} | users, "flags": _SUPPRESS_EMBEDS}


def request_of(fields: dict[str, Any], files: Mapping[str, bytes]) -> dict[str, Any]:
    if not files:
        return {"json": fields}
    attachments = [{"id": str(place), "filename": name} for place, name in enumerate(files)]
    return {
        "data": {"payload_json": json.dumps(fields | {"attachments": attachments})},
        "files": {f"files[{place}]": file for place, file in enumerate(files.items())},
    }


class DiscordApi:
    def __init__(self, settings: HostSettings, sleep: Callable[[float], None]) -> None:
        section = settings.section("discord_bot")
        credential = Credential.needed(section, "token")
        section.only(["url", *Credential.keys("token")])
        self.url = site_url(section["url"]) if section["url"] else "https://discord.com"
        token = credential.fetch().strip().removeprefix("Bot ")
        headers = {"Authorization": f"Bot {token}", "User-Agent": USER_AGENT}
        self.service = Service("Discord", self.url, None, sleep, headers=headers, secret=token, advice=_ADVICE)

    @cached_property
    def me(self) -> User:
        return self.call(User, "GET", "/users/@me")

    def channel(self, channel: int) -> Channel:
        return self.call(Channel, "GET", f"/channels/{channel}")

    def messages(self, channel: int, **query: int) -> list[Message]:
        """The oldest first."""
        found = self.call(list[Message], "GET", f"/channels/{channel}/messages", params=query)
        return sorted(found, key=lambda message: message.id)

    def messages_after(self, channel: int, after: int) -> Iterator[Message]:
        while True:
            yield from (found := self.messages(channel, after=after, limit=MESSAGES_A_CALL))
            if len(found) < MESSAGES_A_CALL:
                return
            after = found[-1].id

    def call(self, kind: type[T], method: str, path: str, **request: Any) -> T:
        return self.service.typed(self.service.call(method, f"{self.url}/api/v{VERSION}{path}", **request), kind)
