"""What a pass needs of the places that mail comes from and goes to."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from tablepost.transports.mail.incoming import Envelope
from tablepost.transports.mail.outgoing import Outgoing


class Waiting(NamedTuple):
    handle: str
    envelope: Envelope
    size: int


class Inbox(Protocol):
    unread: list[str]  # what `waiting` had to leave out, and why

    def opened(self) -> AbstractContextManager[None]: ...

    def waiting(self) -> Iterator[Waiting]:
        """Each mail that has not been marked, oldest first. Looking changes nothing."""

    def fetch(self, mail: Waiting) -> bytes: ...

    def mark(self, mail: Waiting) -> None: ...


class Outbox(Protocol):
    def send(self, mail: Outgoing, name: str) -> None: ...

    def check(self) -> None:
        """Goes as far as it can without sending anything."""

    def close(self) -> None: ...
