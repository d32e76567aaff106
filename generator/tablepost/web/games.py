"""The games being served: each kept open until its file changes, and found by its links."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import NamedTuple
from weakref import WeakValueDictionary

from tablepost.errors import TablepostError
from tablepost.faults import explained
from tablepost.host.links import give_links
from tablepost.packs.pack import Pack
from tablepost.referee.game import PUBLIC, Viewer
from tablepost.referee.record import canonical
from tablepost.store.hosted_game import HostedGame, changing, game_files, open_game

_packs: WeakValueDictionary[bytes, Pack] = WeakValueDictionary()


class UnknownLink(Exception):
    pass


class Unavailable(Exception):
    """The link was good when its game could last be opened."""


def _with_shared_pack(game: HostedGame) -> HostedGame:
    """What has been read and drawn from a pack is kept by its identity, so all games of one pack use one."""
    digest = hashlib.sha256(canonical(game.match.header.pack)).digest()
    game.match.pack = _packs.get(digest) or _packs.setdefault(digest, game.match.pack)
    return game


class Served:
    """One game's file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Rules and presenters keep what they have worked out, so one thread at a time may use a game.
        self.lock = RLock()
        self.game: HostedGame | None = None  # as it was last opened. Never change it
        self.problem: str | None = None
        self._stamp: tuple[int, int, int] | None = None

    def refresh(self) -> None:
        if self._stamp is not None and self._stamp == self._stamp_now():
            return
        with self.lock:
            if (stamp := self._stamp_now()) is None or stamp != self._stamp:
                try:
                    self._keep(_with_shared_pack(open_game(self.path)), stamp)
                except Exception as error:
                    problem = explained(error)
                    self.problem = problem if str(self.path) in problem else f"{self.path}: {problem}"
                    self._stamp = stamp

    @contextmanager
    def changing(self) -> Iterator[HostedGame]:
        """Saves the game, unless the block raises."""
        with self.lock, changing(self.path) as game:
            yield _with_shared_pack(game)
            game.save()
            self._keep(game, self._stamp_now())

    def _keep(self, game: HostedGame, stamp: tuple[int, int, int] | None) -> None:
        self.game, self.problem, self._stamp = game, None, stamp

    def _stamp_now(self) -> tuple[int, int, int] | None:
        try:
            status = os.stat(self.path)
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size


class Visitor(NamedTuple):
    """Whoever holds one link."""

    served: Served
    game: HostedGame
    key: str
    seat: int | None  # None for a watcher, and for the host

    @property
    def viewer(self) -> Viewer:
        return PUBLIC if self.seat is None else self.seat

    @property
    def lang(self) -> str:
        return self.game.lang_of(self.seat)

    def seeing(self, game: HostedGame | None) -> "Visitor":
        """The same visitor, in a newer copy of the game."""
        if game is None or self.key not in (key for _, key in _links(game)):
            raise UnknownLink
        return self._replace(game=game)


def _links(game: HostedGame) -> dict[tuple[str, str], int | None]:
    """By kind and key, each link's seat."""
    pages = game.post.pages
    if pages is None:
        return {}
    seats = {("seat", contact.link): seat for seat, contact in enumerate(game.post.contacts) if contact.link}
    return {("public", pages.public): None, ("host", pages.host): None, **seats}


class ServedGames:
    def __init__(self, paths: Sequence[Path], say: Callable[[str], None]) -> None:
        self.paths, self.say = paths, say
        self.files: dict[Path, Served] = {}
        self.problems: list[str] = []
        self._by_link: dict[tuple[str, str], Served] = {}
        self._lock = RLock()
        self._given_links: set[Path] = set()

    def knows(self, kind: str, key: str) -> bool:
        return (kind, key) in self._by_link

    def visitor(self, kind: str, key: str) -> Visitor:
        if not self.knows(kind, key):
            self.scan()
        if (served := self._by_link.get((kind, key))) is None:
            raise UnknownLink
        served.refresh()
        if served.problem is not None:
            self.scan()
            raise Unavailable if served.path in self.files else UnknownLink
        game = served.game
        if game is None or (kind, key) not in (links := _links(game)):
            raise UnknownLink
        return Visitor(served, game, key, links[kind, key])

    def scan(self) -> None:
        """Notices new, changed and removed files, and changes none. The host is told of each problem once."""
        with self._lock:
            problems = []
            try:
                found = [path for path, _ in game_files(self.paths)]
            except OSError as error:
                found, problems = list(self.files), [explained(error)]
            self.files = {path: self.files.get(path) or Served(path) for path in found}
            for served in self.files.values():
                served.refresh()
                problems += [served.problem] if served.problem else []
            by_link: dict[tuple[str, str], Served] = {}
            opened = [(served, served.game) for served in self.files.values() if served.game]
            in_use = set(self._by_link.values())
            for served, game in sorted(opened, key=lambda each: (each[0] not in in_use, -each[1].match.step)):
                links = _links(game)
                if twin := next((by_link[link] for link in links if link in by_link), None):
                    problems.append(f"{served.path} is a copy of {twin.path}, and is not served. Move one of them.")
                else:
                    by_link |= dict.fromkeys(links, served)
            for problem in problems:
                if problem not in self.problems:
                    self.say(problem)
            self._by_link, self.problems = by_link, problems

    def in_play(self) -> list[Served]:
        return sorted(set(self._by_link.values()), key=lambda served: served.path)

    def give_links(self, url: str | None, served_at: str) -> None:
        """To each game that is new to this server."""
        self.scan()
        for served in self.files.values():
            game = served.game
            if game and not game.published and (served.path not in self._given_links or game.post.pages is None):
                try:
                    give_links(served.path, url, served_at=served_at)
                except (TablepostError, OSError) as error:
                    if served.path not in self._given_links:
                        self.say(explained(error))
                self._given_links.add(served.path)
        self.scan()
