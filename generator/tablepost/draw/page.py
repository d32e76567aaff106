"""A page of a PDF, with its links and its places in the outline."""

from typing import NamedTuple

from tablepost.draw.surface import Surface

Box = tuple[float, float, float, float]  # x, y, width, height


class Bookmark(NamedTuple):
    title: str
    y: float
    level: int


class Page(Surface):
    """A page, measured in points. Set `trim_box` and `bleed_box` for a print shop."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__(width, height)
        self.rotation = 0  # degrees clockwise that a reader turns it by, to show it
        self.trim_box: Box | None = None
        self.bleed_box: Box | None = None
        self.bookmarks: list[Bookmark] = []
        self.anchors: dict[str, float] = {}
        self.links: list[tuple[str, Box]] = []

    def bookmark(self, title: str, y: float = 0, level: int = 0) -> None:
        """Adds an entry to the reader's outline. Level 0 is the outermost."""
        self.bookmarks.append(Bookmark(title, y, level))

    def anchor(self, name: str, y: float = 0) -> None:
        """Names a place for links to `#name`. A link to a name that no page has is left out."""
        self.anchors[name] = y

    def link(self, target: str, x: float, y: float, width: float, height: float) -> None:
        self.links.append((target, (x, y, width, height)))
