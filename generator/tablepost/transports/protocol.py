"""What a transport gives a pass. `polling` does the rest: the locks, the saves, the deadlines and the errors."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol

from tablepost.errors import TablepostError
from tablepost.post.answer import Arrival
from tablepost.post.outbox import Mailing
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Letter, Post


class Undelivered(TablepostError):
    """A letter must wait. Unless it alone is at fault, so must the later ones to the same reader."""

    def __init__(self, reason: str, *, alone: bool = False) -> None:
        super().__init__(reason)
        self.alone = alone


class Unavailable(Undelivered):
    """The server or the account can do nothing for now, for any letter."""


class Incoming(NamedTuple):
    """Something that has come for the game at `path`.

    `admit` runs under the game's lock, and what it changes is saved with the step. It notes the thing as seen, and
    returns a player's message, or news for the host, or None. `mark` runs after that save.
    """

    path: Path
    admit: Callable[[Mailing], Arrival | str | None]
    mark: Callable[[], None] = lambda: None


class PassView(Protocol):
    """The pass, as a transport sees it."""

    news: list[str]
    finished: set[Path]

    @property
    def games(self) -> Mapping[str, tuple[Path, Post]]:
        """By key, as they stood at the start."""

    def catching_errors(self, *paths: Path, is_server: bool = False) -> AbstractContextManager[None]:
        """Notes a failure in the block as `fail` does, and carries on after it. `is_server` says whose it would be."""

    def fail(self, text: str, *paths: Path) -> None:
        """Something could not be read for these games, or with none for any. No deadline then fires in them."""


class Transport(Protocol):
    """It connects only when it is first used. A registered one is made as `Class(settings, now, sleep)`."""

    def receive(self, run: PassView) -> Iterator[Incoming]:
        """What is new, oldest first."""

    def carries(self, post: Post, letter: Letter) -> bool: ...

    def send(self, game: HostedGame, letter: Letter) -> None:
        """Returns once the service has accepted the letter, and otherwise raises `Undelivered`."""

    def check(self, paths: Sequence[Path]) -> Iterator[Callable[[], str]]:
        """Tests that send nothing. Each says what works, or raises a TablepostError."""

    def close(self) -> None: ...
