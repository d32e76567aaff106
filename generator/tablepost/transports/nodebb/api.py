"""The calls of NodeBB's API that the referee uses."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec

from tablepost.transports.forum.site import Held
from tablepost.transports.http import Refused, Service, site_url
from tablepost.transports.protocol import Undelivered
from tablepost.transports.settings import Credential, HostSettings

T = TypeVar("T")

MESSAGES_A_CALL = 50
_WAIT = re.compile(r"(?:once every|to wait) ([0-9]+) (second|minute)")
_ADVICE = {
    401: "Check the token.",
    403: "Check the token, and that its user may read, post and chat there.",
    404: "Check `url` and the topic, and that the token's user may see it.",
}


class User(msgspec.Struct):
    uid: int | str = 0  # an address, for someone on another server
    userslug: str | None = None


class Written(msgspec.Struct):
    """A post, or a message in a chat. Its text comes as HTML, and the source needs a call of its own."""

    timestamp: int
    pid: int | str = 0
    mid: int | str = 0
    user: User | None = None
    fromUser: User | None = None
    toPid: int | str | None = None
    toMid: int | str | None = None
    deleted: bool = False
    system: bool = False


class Topic(msgspec.Struct):
    tid: int | str
    title: str = ""
    lastposttime: int = 0
    postcount: int = 0
    locked: bool = False
    deleted: bool = False


class Room(msgspec.Struct):
    roomId: int
    roomName: str = ""
    messageCount: int = 0
    public: bool = False
    users: list[User] = []  # the others


class _Pages(msgspec.Struct):
    pageCount: int = 1


class _TopicPage(msgspec.Struct):
    posts: list[Written]
    pagination: _Pages


class NodebbApi:
    def __init__(self, settings: HostSettings, sleep: Callable[[float], None]) -> None:
        section = settings.section("nodebb")
        token, self.password = Credential.needed(section, "token"), Credential.find(section, "password")
        section.only(["url", "user", "ca_file", "longest_post", "longest_chat", *Credential.keys("token", "password")])
        self.url = site_url(section["url"])
        self.user = section["user"].text().strip().removeprefix("@")
        self.longest_post = section["longest_post"].integer(2000, 150_000, 32_767)
        self.longest_chat = section["longest_chat"].integer(500, 150_000, 1000)
        self._connect = partial(Service, "NodeBB", self.url, settings.certificates(section), sleep)
        secret = token.fetch().strip()
        self.service = self._connect(headers={"Authorization": f"Bearer {secret}"}, secret=secret, advice=_ADVICE)

    def find_user(self, name: str) -> User | None:
        try:
            return self._page(User, f"/user/{quote(slug(name), safe='')}")
        except Refused as error:
            if error.status != 404:
                raise
            return None

    def own_user(self) -> User:
        return self._page(User, "/self")

    def own_topics(self) -> list[Topic]:
        """The latest."""
        return self.service.typed(
            self._page(dict, f"/user/{quote(slug(self.user), safe='')}/topics").get("topics"), list[Topic]
        )

    def topic(self, topic: int) -> Topic:
        if not (found := self._call("GET", f"/topics/{topic}")):
            raise Undelivered(f"NodeBB does not show topic {topic} to {self.user}.")
        return self.service.typed(found, Topic)

    def pages(self, topic: int) -> Iterator[list[Written]]:
        """The newest posts first, but that the first page begins with the topic's opening post."""
        for page in count(1):
            found = self._page(_TopicPage, f"/topic/{topic}", sort="newest_to_oldest", page=page)
            yield found.posts
            if page >= found.pagination.pageCount or not found.posts:
                return

    def rooms(self) -> Iterator[Room]:
        for start in count(0, MESSAGES_A_CALL):
            found = self._call("GET", "/chats", start=start, perPage=MESSAGES_A_CALL)
            yield from (rooms := self.service.typed(found.get("rooms"), list[Room]))
            if len(rooms) < MESSAGES_A_CALL:
                return

    def chat_pages(self, room: int) -> Iterator[list[Written]]:
        """The newest page first."""
        for start in count(0, MESSAGES_A_CALL):
            found = self._call("GET", f"/chats/{room}/messages", start=start)
            yield (messages := self.service.typed(found.get("messages"), list[Written]))
            if len(messages) < MESSAGES_A_CALL:
                return

    def source(self, path: str) -> str:
        return self.service.typed(self._call("GET", f"{path}/raw").get("content"), str)

    def create(self, kind: type[T], path: str, **fields: object) -> T:
        """A topic, a reply, a chat or a message in one."""
        while True:
            try:
                answer = self._call("POST", path, fields)
            except Refused as error:
                if not (wait := _WAIT.search(str(error))):
                    raise
                self.service.wait(int(wait[1]) * (60 if wait[2] == "minute" else 1), str(error))
                continue
            if answer.get("queued"):
                raise Held(f"NodeBB holds {self.user}'s post in its queue. Approve it, and exempt that user from it.")
            return self.service.typed(answer, kind)

    def upload(self, name: str, png: bytes, password: str) -> str:
        """NodeBB takes no upload with a token, so this logs in as a browser does."""
        with closing(self._connect(secret=password, keeps_cookies=True)) as session:
            session.call(
                "POST", f"{self.url}/api/v3/utilities/login", json={"username": self.user, "password": password}
            )
            config = session.typed(session.call("GET", f"{self.url}/api/config"), dict)
            call = partial(session.call, "POST", headers={"x-csrf-token": str(config.get("csrf_token"))})
            try:
                answer = call(f"{self.url}/api/post/upload", files={"files[]": (name, png, "image/png")})
            finally:
                call(f"{self.url}/logout", data={"noscript": "false"})
        return session.typed(answer, _Uploaded).response.images[0].url

    def _call(self, method: str, path: str, fields: object = None, **query: object) -> dict[str, Any]:
        # In English, since only its words tell a wait from any other refusal.
        answer = self.service.call(method, f"{self.url}/api/v3{path}", json=fields, params=query | {"lang": "en-GB"})
        return self.service.typed(self.service.typed(answer, dict).get("response"), dict)

    def _page(self, kind: type[T], path: str, **query: object) -> T:
        """What only the API behind the forum's own pages has."""
        return self.service.typed(self.service.call("GET", f"{self.url}/api{path}", params=query), kind)


class _Image(msgspec.Struct):
    url: str


class _Images(msgspec.Struct):
    images: tuple[_Image]


class _Uploaded(msgspec.Struct):
    response: _Images


def slug(name: str) -> str:
    """A user's name as a mention or an address has it."""
    return "-".join(name.lower().split())
