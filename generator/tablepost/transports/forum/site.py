"""What one service must be able to do. Posting once, reading once and knowing what a reply answers are done for it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import ClassVar, NamedTuple

from tablepost.markup.document import Grid
from tablepost.markup.markdown import MarkdownWriter
from tablepost.markup.writer import Writer
from tablepost.post.letters import Writing
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Contact, Forum, ForumService, Post
from tablepost.transports.protocol import Undelivered
from tablepost.transports.settings import HostSettings

# The first release wrote this in an HTML comment, with no prompt.
_MARK = re.compile(r"tablepost ([0-9a-f]{10}) ([0-9a-f]{8}) ([0-9]{1,4})(?: ([0-9]{1,9}))?")


class Mark(NamedTuple):
    """Hidden at the end of each of our posts. It makes the text unique, and shows after a crash that it arrived."""

    game: str
    letter: str
    part: int
    prompt: int | None


class ForumPost(NamedTuple):
    id: int  # rises with time over the whole site
    topic: int  # or conversation
    number: int  # by which a reply names it
    author: str = ""
    author_id: int | None = None
    text: str = ""
    is_ours: bool = False
    replies_to: int | None = None
    is_for_us: bool = False  # the service shows so in a way of its own
    is_doubtful: bool = False  # it may be meant for another game or question


class Unread(NamedTuple):
    topic: int
    posts: list[ForumPost]  # none that is hidden or taken back
    place: tuple[int, int]  # the last id among them all, and whatever number helps the site to see what is new


class _PostWriter(MarkdownWriter):
    def grid(self, grid: Grid) -> str:
        """On a phone, a forum squeezes a wide table to a letter a line."""
        return super().grid(grid) if len(grid.header) <= 6 else self.rows_as_lines(grid).replace("\n", "\n\n")


class Style(NamedTuple):
    longest: int
    is_brief: bool = False
    takes_files: bool = False  # which only the post's readers can fetch
    writer: Writer = _PostWriter()


class Draft(NamedTuple):
    writing: Writing
    title: str  # of the topic or conversation, if it must be opened
    text: str = ""
    files: Mapping[str, bytes] = {}
    mentioned: Collection[Contact] = ()

    @property
    def game(self) -> HostedGame:
        return self.writing.game

    @property
    def forum(self) -> Forum:
        assert self.game.post.forum is not None
        return self.game.post.forum

    @property
    def contact(self) -> Contact | None:
        seat = self.writing.letter.seat
        return None if seat is None else self.game.post.contacts[seat]

    @property
    def topic(self) -> int | None:
        return self.forum.topic if self.contact is None else self.contact.conversation


class Held(Undelivered):
    """A post waits for a moderator. It must not be posted again."""


class Closed(Undelivered):
    """The topic takes no posts, or the player no private messages, until somebody changes that."""


class Site(ABC):
    """Each serves one pass."""

    service: ClassVar[ForumService]
    url: str
    user: str  # the referee's name, as a mention has it

    @abstractmethod
    def __init__(self, settings: HostSettings, sleep: Callable[[float], None]) -> None: ...

    @abstractmethod
    def style(self, *, private: bool) -> Style: ...

    def marked(self, text: str, mark: Mark) -> str:
        """A link's definition, which no Markdown shows. A comment is shown where raw HTML is off."""
        return f"{text}\n[tablepost {' '.join(map(str, mark))}]: #"

    def marks(self, text: str) -> list[Mark]:
        found = _MARK.findall(text)
        return [Mark(game, letter, int(part), int(prompt) if prompt else None) for game, letter, part, prompt in found]

    def mention(self, contact: Contact) -> str:
        return f"@{contact.account}"

    def upload(self, name: str, png: bytes) -> str | None:
        """A picture's address. Anybody who has it can fetch it, so nothing secret is uploaded."""
        return None

    @abstractmethod
    def prepare(self, draft: Draft) -> None:
        """Notes in the game where the draft is to go, or leaves that as None if posting it opens the place."""

    @abstractmethod
    def post(self, draft: Draft) -> ForumPost: ...

    @abstractmethod
    def latest(self, draft: Draft) -> Iterable[ForumPost]:
        """Our own latest posts, wherever the draft may have arrived already."""

    def posted(self, writing: Writing) -> None:  # noqa: B027
        """Called once a whole letter has arrived."""

    def list_conversations(self) -> None:  # noqa: B027
        """Called once, before any game is read."""

    @abstractmethod
    def unread(self, post: Post, name: str, finished: Collection[str]) -> Iterable[Unread]:
        """What is new for the game with that name. `finished` has the keys of games whose topics are not read."""

    @abstractmethod
    def check_account(self) -> str: ...

    @abstractmethod
    def check_game(self, game: HostedGame) -> None: ...

    @abstractmethod
    def close(self) -> None: ...


def seat_of(post: Post, written: ForumPost) -> int | None:
    for seat, contact in enumerate(post.contacts):
        by_name = contact.account is not None and contact.account.casefold() == written.author.casefold()
        if by_name if contact.account_id is None else contact.account_id == written.author_id:
            return seat
    return None


def require_same_site(forum: Forum, site: Site) -> None:
    """On another forum the same user names are other people."""
    if forum.site not in (None, site.url):
        raise Undelivered(
            f"this game is played at {forum.site}, and the settings name {site.url}. "
            "To move it, use `tablepost configure --topic`."
        )
