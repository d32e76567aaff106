"""What a pass needs of the places that mail comes from and goes to."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from tablepost.transports.mail.incoming import MOST_MAIL_BYTES, Envelope
from tablepost.transports.mail.index import Entry
from tablepost.transports.mail.outgoing import Outgoing
from tablepost.transports.mail.tokens import Token, tokens_in

BOUNCE_BYTES_READ = 100_000


class Waiting(NamedTuple):
    folder: str
    handle: str
    envelope: Envelope
    size: int
    is_marked: bool = False


class Inbox(Protocol):
    unread: list[str]  # what `waiting` had to leave out, and why

    def opened(self) -> AbstractContextManager[None]: ...

    def waiting(self, is_wanted: Callable[[Entry], bool]) -> list[Waiting]:
        """At least the mails that are wanted, oldest first. Looking changes nothing."""

    def fetch(self, mail: Waiting, most: int = MOST_MAIL_BYTES) -> bytes: ...

    def mark(self, mail: Waiting) -> None: ...


class Outbox(Protocol):
    def send(self, mail: Outgoing, name: str) -> None: ...

    def check(self) -> None:
        """Goes as far as it can without sending anything."""

    def close(self) -> None: ...


def tokens_of(inbox: Inbox, mail: Waiting) -> list[Token]:
    """A bounce may name the mail that failed only in its body."""
    if mail.envelope.tokens or not mail.envelope.is_bounce:
        return mail.envelope.tokens
    return tokens_in(inbox.fetch(mail, BOUNCE_BYTES_READ).decode("ascii", errors="replace"))
