"""The calls of Discourse's API that the referee uses."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec

from tablepost.transports.forum.site import Held
from tablepost.transports.http import Service, site_url
from tablepost.transports.protocol import Undelivered
from tablepost.transports.settings import Credential, HostSettings

T = TypeVar("T")

POSTS_A_CALL = 20
MOST_LIST_PAGES = 200
_WRITTEN_BY_PEOPLE = (1, 2)  # not a notice such as "closed", nor a whisper
_ADVICE = {
    401: "Check the API key and `user`.",
    403: "Check the API key and `user`, that the key has the Global scope, and that this user may read and post there.",
    404: "Check `url` and the topic, and that this user may see it.",
}


class DiscoursePost(msgspec.Struct):
    id: int
    topic_id: int
    post_number: int
    username: str | None = None
    user_id: int | None = None
    raw: str | None = None  # missing from a hidden post
    reply_to_post_number: int | None = None
    post_type: int = 1
    hidden: bool = False
    user_deleted: bool = False
    deleted_at: str | None = None
    wiki: bool = False  # anybody may have written it
    is_auto_generated: bool | None = None  # an auto-reply to the forum's own mail

    @property
    def stands(self) -> bool:
        """Whether these are words that their author wrote, and has not taken back."""
        gone = self.hidden or self.user_deleted or self.deleted_at is not None
        return self.post_type in _WRITTEN_BY_PEOPLE and not (gone or self.wiki or self.is_auto_generated)


class Listed(msgspec.Struct):
    id: int
    title: str = ""
    highest_post_number: int = 0


class _Stream(msgspec.Struct):
    posts: list[DiscoursePost] = []
    stream: list[int] = []


class _User(msgspec.Struct):
    username: str


class _Details(msgspec.Struct):
    allowed_users: list[_User] | None = None  # of a private conversation


class Topic(msgspec.Struct):
    post_stream: _Stream
    closed: bool = False
    archived: bool = False
    slow_mode_seconds: int = 0
    details: _Details = msgspec.field(default_factory=_Details)


class _TopicList(msgspec.Struct):
    topics: list[Listed] = []
    more_topics_url: str | None = None


class _Listing(msgspec.Struct):
    topic_list: _TopicList


class _Upload(msgspec.Struct):
    short_url: str


class DiscourseApi:
    def __init__(self, settings: HostSettings, sleep: Callable[[float], None]) -> None:
        section = settings.section("discourse")
        credential = Credential.needed(section, "key")
        section.only(["url", "user", "ca_file", "longest_post", *Credential.keys("key")])
        self.url = site_url(section["url"])
        self.user = section["user"].text().strip().removeprefix("@")
        self.longest_post = section["longest_post"].integer(2000, 150_000, 32_000)
        key = credential.fetch().strip()
        self.service = Service(
            "Discourse",
            self.url,
            settings.certificates(section),
            sleep,
            headers={"Api-Key": key, "Api-Username": self.user},
            secret=key,
            advice=_ADVICE,
        )

    def topic(self, topic: int) -> Topic:
        return self._call(Topic, "GET", f"/t/{topic}.json")

    def posts(self, topic: int, ids: Sequence[int]) -> Iterator[DiscoursePost]:
        for start in range(0, len(ids), POSTS_A_CALL):
            asked = ids[start : start + POSTS_A_CALL]
            query = {"post_ids[]": list(asked), "include_raw": "true"}
            found = self._call(Topic, "GET", f"/t/{topic}/posts.json", params=query).post_stream.posts
            yield from (post for post in found if post.id in asked)

    def topics(self, listing: str) -> Iterator[Listed]:
        """`listing` is `private-messages`, `private-messages-sent` or `created-by`. The latest come first."""
        for page in range(MOST_LIST_PAGES):
            path = f"/topics/{listing}/{quote(self.user.lower(), safe='')}.json"
            found = self._call(_Listing, "GET", path, params={"page": page}).topic_list
            yield from found.topics
            if not found.topics or not found.more_topics_url:
                return
        raise Undelivered(
            f"Discourse lists more than {MOST_LIST_PAGES} pages of messages for {self.user}. Archive some."
        )

    def create(self, **fields: object) -> DiscoursePost:
        """A reply, a topic or a private message."""
        answer = self._call(dict, "POST", "/posts.json", json=fields)
        if answer.get("action") == "enqueued":
            raise Held(
                f"Discourse holds {self.user}'s post for a moderator. Approve it, and raise that user's trust level."
            )
        return self.service.typed(answer, DiscoursePost)

    def edit(self, post: int, raw: str) -> None:
        self._call(dict, "PUT", f"/posts/{post}.json", json={"post": {"raw": raw}})

    def upload(self, name: str, png: bytes) -> str:
        # Older versions know only `type`, and newer ones only `upload_type`.
        fields = {"upload_type": "composer", "type": "composer", "synchronous": "true"}
        return self._call(
            _Upload, "POST", "/uploads.json", data=fields, files={"file": (name, png, "image/png")}
        ).short_url

    def _call(self, kind: type[T], method: str, path: str, **request: Any) -> T:
        return self.service.typed(self.service.call(method, self.url + path, **request), kind)
