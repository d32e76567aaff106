"""The `post` part of a game's file: how its players are reached. It lies outside the chain, and is never published.

Files that are in use must always open: add fields with defaults, and never rename one or change its meaning.
Times are seconds since 1970. No password, key or webhook address belongs here.
"""

import base64
import os
from typing import Annotated, Literal, TypeAlias

import msgspec

# Rises only with a change that an older Tablepost would get wrong, and so must refuse.
VERSION = 1
USUAL_PORT = 8400
MOST_OWN_POSTS = 200
MOST_TALK_KEPT = 200
MOST_QUESTIONS = 20  # of one seat, unanswered

Time: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=2e11)]
Step: TypeAlias = Annotated[int, msgspec.Meta(ge=-1)]
# "message" is a private message on the forum, and "topic" is the game's public topic there.
Channel: TypeAlias = Literal["mail", "message", "topic", "discord"]
ForumService: TypeAlias = Literal["discourse", "nodebb", "discord"]
Source: TypeAlias = Literal["mail", "forum"]
# A letter at every question, or only when this seat is asked something.
Notify: TypeAlias = Literal["all", "turn"]
OnDeadline: TypeAlias = Literal["wait", "pass", "bot"]
# Words that are already in their reader's language, so that they outlive any change to the catalogues.
Note: TypeAlias = list[tuple[Literal["text", "code", "strong"], str]]


class Deadline(msgspec.Struct):
    seconds: Annotated[int, msgspec.Meta(gt=0, le=10**9)]
    remind: int  # how many seconds before the end; 0 for no reminder
    then: OnDeadline


class Clock(msgspec.Struct, omit_defaults=True):
    """One seat's time to answer one prompt."""

    prompt: int
    sent: Time
    reminded: bool = False
    heard: list[Source] = []  # the inboxes that have been read whole since the time ran out
    expired: bool = False


class Proposal(msgspec.Struct, omit_defaults=True):
    """What a reply of `yes` would do."""

    prompt: int
    letter: str  # the one that asked
    orders: str | None = None  # None is to resign
    overtaken: bool = False  # by a later letter, which a bare `yes` may be meant for

    def is_answered_by(self, letter: str | None) -> bool:
        """`letter` is the one that a `yes` replies to, if that is known."""
        return letter == self.letter or (letter is None and not self.overtaken)


class Contact(msgspec.Struct, omit_defaults=True):
    """One seat's holder."""

    address: str | None = None
    lang: str | None = None  # the game's own, unless set
    zone: str | None = None  # likewise
    secret: str | None = None  # random; made with the first mail
    account: str | None = None  # on the forum
    account_id: int | None = None  # learnt from the first post, since a user name can change hands
    discord_id: int | None = None  # whom a webhook pings
    thread: list[str] = []  # the Message-IDs of our first and latest mail
    conversation: int | None = None  # the forum topic of our private messages
    welcomed: bool = False
    told: Step = -1  # the last step of which a report has been queued
    warned: bool = False  # that this secret came from another address
    bounced: Time | None = None
    answers: dict[str, list[Time]] = {}  # when each kind of capped answer was lately given
    auto: list[str] = []
    wishes: dict[str, list[str]] = {}  # by routine: what to choose, in the order wished
    notify: Notify = "all"
    proposal: Proposal | None = None
    held_notes: list[Note] = []  # news that is not worth a mail of its own
    away_until: Time | None = None
    clock: Clock | None = None
    link: str | None = None  # the key of the seat's page
    shares: bool = False  # lets allies' pages show its plans
    shown: list[str] = []  # the showings that it has had, each of which is given once


class Letter(msgspec.Struct, omit_defaults=True):
    """Something owed. It is written out only when it is sent, and goes to whatever address its seat then has."""

    channel: Channel
    seat: int | None = None  # None for a public letter
    address: str | None = None  # of a watcher or the host, who get only what is public
    id: str = ""
    number: int = 0
    step: Step = 0
    since: Step = 0  # the first step told
    # After the notes: nothing; whose turn it is and how to answer; the reader's own step; or the whole report.
    body: Literal["notes", "turn", "receipt", "report"] = "notes"
    notes: list[Note] = []
    guide: bool = False
    rules: bool = False
    starts_clock: bool = False
    is_answer: bool = False
    has_way_out: bool = False  # its notes say what to send, so it lists only the orders that are ready to be sent
    answers: str | None = None  # a Message-ID
    tried: bool = False  # it may have arrived already
    held: bool = False  # by the forum, for a moderator
    explained: bool = False  # its readers have been told elsewhere that it cannot reach them
    mentions: list[int] = []  # seats
    upload: str | None = None  # where the forum keeps its picture
    parts_sent: int = 0
    failure: str | None = None

    @property
    def reader(self) -> tuple[Channel, int | None, str | None]:
        return self.channel, self.seat, self.address


class OwnPost(msgspec.Struct, array_like=True):
    """One of ours on the forum, kept to know which question a reply answers."""

    id: int  # rises with time over the whole forum
    topic: int
    number: int  # by which a reply in that topic names it
    prompt: int
    letter: str
    seat: int | None


class Forum(msgspec.Struct, omit_defaults=True):
    topic: int | None = None  # None until the referee has opened one
    category: int | None = None
    site: str | None = None  # where it was first posted
    first_post: int | None = None  # ours; what was written before it is not for this game
    told: Step = -1
    read: dict[int, tuple[int, int]] = {}  # by topic: the id and the number of the last post read
    posts: list[OwnPost] = []  # the latest
    service: ForumService | None = None  # unless given, known from the first post
    status: int | None = None  # our message on Discord that is kept up to date

    def last_read(self, topic: int) -> int:
        return max(self.read.get(topic, (0, 0))[0], self.first_post or 0)

    def note_post(self, post: OwnPost) -> None:
        self.posts = [*self.posts[-MOST_OWN_POSTS:], post]

    def own_post(self, topic: int, number: int | None) -> OwnPost | None:
        return next((post for post in reversed(self.posts) if (post.topic, post.number) == (topic, number)), None)

    def latest_post(self, seat: int, *, before: int) -> OwnPost | None:
        """The last that a seat could have read when it wrote the post with that id."""
        return next((post for post in reversed(self.posts) if post.seat in (None, seat) and post.id < before), None)


class Watcher(msgspec.Struct, omit_defaults=True):
    address: str
    told: Step = -1


class Question(msgspec.Struct):
    """For the host, who has yet to answer it."""

    seat: int
    text: str
    asked: Time


class Talk(msgspec.Struct, omit_defaults=True):
    seat: int | None  # None for the host
    text: str
    step: Step
    audience: list[int] | None = None  # None is everybody


class Discord(msgspec.Struct, omit_defaults=True):
    webhook: str  # its name in the host's settings
    told: Step = -1
    gone: str | None = None  # a digest of an address that Discord no longer knows, and that must not be called again


def new_key() -> str:
    """160 random bits, in letters that no markup changes."""
    return base64.b32encode(os.urandom(20)).decode().lower()


class Pages(msgspec.Struct, omit_defaults=True):
    """The keys of the pages that belong to no seat, and where all the pages are."""

    public: str = msgspec.field(default_factory=new_key)
    host: str = msgspec.field(default_factory=new_key)
    url: str | None = None  # as players reach them. Without it, no report mentions them
    served_at: str | None = None  # where `serve` last listened

    def address(self, kind: Literal["seat", "public", "host"], key: str) -> str:
        return f"{self.url or self.served_at or f'http://127.0.0.1:{USUAL_PORT}'}/{kind}/{key}"


class Post(msgspec.Struct, omit_defaults=True):
    id: str  # random; ties an output folder and mail to this game
    markup: str
    contacts: list[Contact]
    version: int = 1
    zone: str = "UTC"
    deadline: Deadline | None = None
    forum: Forum | None = None
    discord: Discord | None = None
    host_address: str | None = None
    pages: Pages | None = None
    watchers: list[Watcher] = []
    questions: list[Question] = []
    talk: list[Talk] = []  # the latest
    prompted: tuple[int, Time] | None = None  # the latest prompt, and when it rose
    receipted: Step = -1  # the last step whose sender has been answered
    seen: list[str] = []  # a digest of each mail taken
    taken: list[str] = []  # a digest of each one's header, by which a mailbox shows that it is ahead of the file
    letters: int = 0  # how many have ever been queued
    outbox: list[Letter] = []

    @property
    def key(self) -> str:
        """What marks this game's mail and posts. It is no secret."""
        return self.id[:10]

    def page_url(self, seat: int | None) -> str | None:
        """For a report to that seat, or with None to the public."""
        if self.pages is None or self.pages.url is None:
            return None
        if seat is None:
            return self.pages.address("public", self.pages.public)
        link = self.contacts[seat].link
        return link and self.pages.address("seat", link)

    def picture_url(self, step: int) -> str | None:
        public = self.page_url(None)
        return public and f"{public}/{step:04}.png"

    def keep_talk(self, talk: Talk) -> None:
        self.talk = [*self.talk[-MOST_TALK_KEPT:], talk]

    def channel_of(self, seat: int) -> Channel | None:
        """How a seat is told its secrets; None if the host passes them on by hand."""
        if self.contacts[seat].address is not None:
            return "mail"
        return "message" if self.follows_topic(seat) else None

    def follows_topic(self, seat: int) -> bool:
        return self.forum is not None and self.contacts[seat].account is not None

    def sources_of(self, seat: int) -> set[Source]:
        """Where a seat's orders may be waiting."""
        by_mail: set[Source] = set() if self.contacts[seat].address is None else {"mail"}
        return by_mail | {"forum"} if self.follows_topic(seat) else by_mail
