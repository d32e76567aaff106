"""Pictures and files, made once and kept in memory. A link may fetch only those that its own page has offered."""

import hashlib
from collections import OrderedDict
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from threading import Lock

from tablepost.referee.controls import Art
from tablepost.referee.game import PUBLIC
from tablepost.reports.report import Report
from tablepost.store.hosted_game import HostedGame
from tablepost.web.games import Visitor

_MOST_BYTES = 16_000_000
_MOST_LINKS = 500


def file_name(art: Art, lang: str) -> str:
    return f"{hashlib.sha256(f'{lang} {art.key}'.encode()).hexdigest()[:20]}.{art.suffix}"


def snapshot(game: HostedGame, lang: str, step: int) -> Art:
    return Art(f"step {step}", lambda: Report(game.match, game.name, PUBLIC, lang, step).snapshot() or b"")


class Pictures:
    def __init__(self) -> None:
        self._lock = Lock()
        # One thread draws: games share their packs' presses, and each thread's heap would stay as large as a picture.
        self._painter = ThreadPoolExecutor(1)
        self._made: OrderedDict[tuple[str, str], bytes] = OrderedDict()
        self._bytes = 0
        self._offers: dict[str, tuple[Mapping[str, Art], Mapping[str, Art]]] = {}  # of each link's last two pages

    def offer(self, visitor: Visitor, files: Mapping[str, Art]) -> None:
        with self._lock:
            self._offers[visitor.key] = files, self._offers.pop(visitor.key, (files,))[0]
            if len(self._offers) > _MOST_LINKS:
                del self._offers[next(iter(self._offers))]

    def offered(self, visitor: Visitor, name: str) -> Art | None:
        return next((files[name] for files in self._offers.get(visitor.key, ()) if name in files), None)

    def made(self, visitor: Visitor, art: Art) -> bytes:
        """Call this with the game's lock."""
        key = visitor.game.post.id, file_name(art, visitor.lang)
        data = self._made.get(key) or self._painter.submit(art.make).result()
        with self._lock:
            self._bytes += len(data) - len(self._made.pop(key, b""))
            self._made[key] = data
            while self._bytes > _MOST_BYTES:
                self._bytes -= len(self._made.popitem(last=False)[1])
        return data
