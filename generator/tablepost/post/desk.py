"""Opening, changing and creating a game's file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from tablepost.errors import TablepostError
from tablepost.games import find_game
from tablepost.markup.formats import WRITERS
from tablepost.post.settings import Contact, Post
from tablepost.referee import gamefile
from tablepost.referee.match import Match


@dataclass
class HostedGame:
    path: Path
    match: Match
    post: Post
    published: bool = False  # a copy with the record alone, which can be read and not played

    @property
    def name(self) -> str:
        return self.path.stem

    def lang_of(self, seat: int) -> str:
        return self.post.contacts[seat].lang or self.match.header.lang

    def save(self) -> None:
        """Call this inside `changing`."""
        gamefile.save(self.path, gamefile.GameFile(self.match.record, msgspec.to_builtins(self.post)))

    def create(self) -> None:
        """Saves a new game. Never overwrites."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with gamefile.locked(self.path):
            require_absent(self.path)
            self.save()


def require_absent(path: Path) -> None:
    if os.path.lexists(path):
        raise TablepostError(f"{path} exists already, and a new game never overwrites a file. Choose another name.")


def open_game(path: Path) -> HostedGame:
    """For reading. Writes are atomic, so this needs no lock."""
    stored = gamefile.load(path)
    match = Match(find_game(stored.record.header.game), stored.record)
    seats = len(match.header.seats)
    if stored.post is None:
        return HostedGame(path, match, Post(match.log[0].hash, "markdown", [Contact() for _ in range(seats)]), True)
    try:
        post = msgspec.convert(stored.post, Post, str_keys=True)
    except msgspec.ValidationError:
        post = None
    if post is None or not _is_sound(post, seats):
        raise TablepostError(
            f"{path} is damaged in its `post` part. It has been left as it is; restore it from a backup."
        )
    return HostedGame(path, match, post)


def _is_sound(post: Post, seats: int) -> bool:
    languages = {contact.lang for contact in post.contacts}
    return len(post.contacts) == seats and post.markup in WRITERS and languages <= {None, "en", "ja"}


@contextmanager
def changing(path: Path) -> Iterator[HostedGame]:
    """The game, with no other command able to change it meanwhile. Nothing is kept unless `save` is called."""
    if not os.path.isfile(path):
        open_game(path)  # Says what is wrong, before a lock file is left beside nothing.
    with gamefile.locked(path):
        game = open_game(path)
        if game.published:
            raise TablepostError(f"{path} is a published copy, which can be read and verified but not changed.")
        yield game
