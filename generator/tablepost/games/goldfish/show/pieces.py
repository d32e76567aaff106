"""The cards, chips and colours that the pictures share."""

from collections.abc import Sequence
from functools import lru_cache

from tablepost.draw import Bitmap, Picture, Style, Surface, load_icon, text_width
from tablepost.games.goldfish.data.config import Monster
from tablepost.packs.pack import Pack
from tablepost.press.face_images import shared_faces
from tablepost.resources import resource_folder

INK = "#2b1b3d"
PAPER = "#fffaf0"
WATER = "#cdeaf4"
DEEP = "#1f4396"
GOLD = "#ffd23f"
RED = "#d92650"
GREEN = "#23813f"
FADED = "#7d7490"

CHALLENGE_RATIO = 63 / 88
TECHNIQUE_RATIO = 88 / 63
_TAG_SIZE = 22


def bold(size: float, colour: str = INK) -> Style:
    return Style(size, colour, bold=True)


@lru_cache
def icon(path: str) -> Picture:
    return load_icon((resource_folder("cards") / "goldfish" / "art" / f"{path}.svg").read_bytes())


def tag(surface: Surface, text: str, x: float, y: float, fill: str, size: float = 22) -> None:
    """A rounded label with its top left corner at (x, y)."""
    style = bold(size, "#fff")
    width, height = text_width(text, style) + size, size * 1.5
    surface.rect(x, y, width, height, height / 2, fill=fill, stroke="#fff", line=2)
    surface.label(text, x + width / 2, y + height / 2, style, align="center", valign="middle")


def card_tags(surface: Surface, tags: Sequence[tuple[str, str]], x: float, y: float, card_width: float) -> None:
    """Texts and their colours, along the top edge of the card at (x, y) from its right corner, shrunk to fit."""
    needed = sum(text_width(text, bold(_TAG_SIZE)) + _TAG_SIZE for text, _ in tags)
    size = _TAG_SIZE * min(1, card_width / needed)
    right = x + card_width
    for text, fill in tags:
        right -= text_width(text, bold(size)) + size
        tag(surface, text, right, y - size * 0.6, fill, size)


class Cards:
    """Faces at the size at which they are shown, so that they stay sharp."""

    def __init__(self, pack: Pack, lang: str) -> None:
        self._faces = shared_faces(pack, lang)

    def monster(self, monster: Monster, width: int, wounds: int = 0) -> Bitmap:
        return self._faces.get("challenges", _row(monster, wounds), width, like=monster.id if monster.in_pack else None)

    def monster_png(self, monster: Monster, width: int, wounds: int) -> bytes:
        return self._faces.png("challenges", _row(monster, wounds), width, like=monster.id if monster.in_pack else None)

    def technique_png(self, mark: str, width: int) -> bytes:
        return self._faces.png("techniques", {"mark": mark}, width)

    def monster_back(self, width: int) -> Bitmap:
        return self._faces.get("challenges", {}, width, "back")

    def technique(self, mark: str | None, width: int) -> Bitmap:
        """The back, if there is no mark."""
        if mark is None:
            return self._faces.get("techniques", {}, width, "back")
        return self._faces.get("techniques", {"mark": mark}, width)


def _row(monster: Monster, wounds: int) -> dict[str, object]:
    row: dict[str, object] = {"id": monster.id, "marks": list(monster.marks), "wounds": wounds}
    names = {f"name_{lang}": name for lang, name in monster.names.items()}
    return row if monster.in_pack else row | names | {"bang": "yes" if monster.bang else "no"}


@lru_cache(maxsize=2)
def cards_of(pack: Pack, lang: str) -> Cards:
    """One for all the pictures of a command, in each language."""
    return Cards(pack, lang)
