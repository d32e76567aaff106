"""Opening, changing and creating a game's file."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import msgspec

from tablepost.errors import TablepostError
from tablepost.games import find_game
from tablepost.languages import LANGUAGES
from tablepost.markup.formats import WRITERS
from tablepost.referee.game import Viewer
from tablepost.referee.match import Match
from tablepost.store import gamefile
from tablepost.store.post_state import VERSION, Contact, Letter, Post, new_key

Pictures: TypeAlias = dict[tuple[str, Viewer, str], bytes | None]  # by the hash of their step, viewer and language


@dataclass
class HostedGame:
    path: Path
    match: Match
    post: Post
    published: bool = False  # a copy with the record alone, which can be read and not played
    pictures: Pictures = field(default_factory=dict)  # of the letters that are being sent
    warnings: list[str] = field(default_factory=list)  # for the host, of letters that went out all the same

    @property
    def name(self) -> str:
        return self.path.stem

    def lang_of(self, reader: Viewer | None) -> str:
        """Whoever holds no seat reads the game's own language."""
        return (isinstance(reader, int) and self.post.contacts[reader].lang) or self.match.header.lang

    def zone_of(self, seat: int) -> str:
        return self.post.contacts[seat].zone or self.post.zone

    def reader_of(self, letter: Letter) -> str:
        if letter.seat is not None:
            return self.match.names()[letter.seat]
        return letter.address or ("the topic" if letter.channel == "topic" else "Discord")

    def reached_by_hand(self) -> list[str]:
        """The people who have neither an address nor a forum account."""
        seats = enumerate(self.match.seats())
        return [seat.name for index, seat in seats if not seat.bot and self.post.channel_of(index) is None]

    def vacate(self, seat: int) -> None:
        """Stops the secret and the link of whoever is leaving a seat, and all that was queued for them."""
        self.post.outbox = [letter for letter in self.post.outbox if letter.seat != seat]
        self.post.questions = [question for question in self.post.questions if question.seat != seat]
        for talk in self.post.talk:
            talk.audience = talk.audience and [each for each in talk.audience if each != seat]
        old = self.post.contacts[seat]
        self.post.contacts[seat] = Contact(
            old.address,
            old.lang,
            old.zone,
            account=old.account,
            account_id=old.account_id,
            conversation=old.conversation,
            told=self.match.step,
            notify=old.notify,
        )

    def save(self, now: float | None = None) -> None:
        """Call this inside `changing`."""
        if self.post.prompted is None or self.post.prompted[0] != self.match.prompt:
            self.post.prompted = (self.match.prompt, time.time() if now is None else now)
        if self.post.pages is not None:
            for seat, contact in zip(self.match.seats(), self.post.contacts, strict=True):
                contact.link = None if seat.bot else contact.link or new_key()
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
    if isinstance(version := stored.post.get("version"), int) and version > VERSION:
        raise TablepostError(f"{path} was last played by post with a newer Tablepost. Upgrade to open it.")
    try:
        post = msgspec.convert(stored.post, Post, str_keys=True)
    except msgspec.ValidationError:
        post = None
    if post is None or not _is_sound(post, seats, match.step):
        raise TablepostError(
            f"{path} is damaged in its `post` part. It has been left as it is; restore it from a backup."
        )
    return HostedGame(path, match, post)


def _is_sound(post: Post, seats: int, step: int) -> bool:
    languages = {contact.lang for contact in post.contacts}
    letters_fit = all(
        0 <= letter.since <= letter.step <= step
        and letter.seat in ([None] if letter.address or letter.channel in ("topic", "discord") else range(seats))
        for letter in post.outbox
    )
    speakers = {question.seat for question in post.questions} | {talk.seat or 0 for talk in post.talk}
    letters_fit = letters_fit and speakers <= set(range(seats))
    return len(post.contacts) == seats and post.markup in WRITERS and languages <= {None, *LANGUAGES} and letters_fit


def game_files(paths: Sequence[Path]) -> list[tuple[Path, bool]]:
    """Each file once, and whether it was named. A folder stands for the games in it."""
    found: dict[str, tuple[Path, bool]] = {}
    for path in paths:
        named = not os.path.isdir(path)
        for file in [path] if named else filter(_may_be_a_game, sorted(path.iterdir())):
            found.setdefault(os.path.realpath(file), (file, named))
    return list(found.values())


def _may_be_a_game(path: Path) -> bool:
    """A damaged game must be reported, and somebody's other JSON file left alone."""
    if path.suffix.lower() != ".json" or path.name.startswith(".") or not os.path.isfile(path):
        return False
    try:
        with path.open("rb") as file:
            start = file.read(400).replace(b"\0", b"")
    except OSError:
        return True
    return not start.strip() or b'"record"' in start or b'"post"' in start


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
