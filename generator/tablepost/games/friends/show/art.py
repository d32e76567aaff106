"""The pictures and colours that snapshots and printed maps share."""

from functools import lru_cache

from tablepost.draw import DrawError, Picture, load_picture
from tablepost.errors import DataError, Place
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Kind, Recruit
from tablepost.packs.pack import Pack

INK = "#2b2440"
PAPER = "#fffaf0"
MUTED = "#5f5747"
# By side, or by team where there are teams.
COLOURS = {FRIENDS: "#e8820c", CERULEANS: "#1873c4", "A": "#d8452f", "B": "#2c8c46"}


def kind_art(kind: Kind) -> str:
    """A kind with no picture borrows that of the built-in one most like it."""
    if kind.art or kind.side == FRIENDS:
        return kind.art or "art/emblems/friend.svg"
    like = "huge" if "huge" in kind.effects else "large" if kind.hp > 5 else "medium" if kind.hp > 2 else "small"
    return f"art/ceruleans/{like}.svg"


@lru_cache(maxsize=256)
def _picture(data: bytes) -> Picture:
    """Each step has a presenter of its own, and they all draw the same pictures."""
    return load_picture(data)


class Art:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._loaded: dict[str | bytes, Picture | None] = {}

    def icon(self, name: str) -> Picture | None:
        return self.file(f"art/icons/{name}.svg")

    def portrait(self, recruit: Recruit | None, kind: Kind) -> Picture | None:
        own = recruit and (recruit.picture or recruit.art)
        return (self.file(own) if own else None) or self.file(kind_art(kind))

    def file(self, source: str | bytes) -> Picture | None:
        """By its path, or its bytes. None for one that is missing or damaged: a picture should not stop a game."""
        if source not in self._loaded:
            try:
                data = source if isinstance(source, bytes) else self._pack.read(source, Place(source))
                self._loaded[source] = _picture(data)
            except (DataError, DrawError):
                self._loaded[source] = None
        return self._loaded[source]
