"""A PDF of several pages. The same painting always gives the same bytes."""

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


class Document:
    """`pages` is an ordinary list. A page may be painted at any time before `to_bytes`, and be in several documents.

    `cmyk` writes vector colours as CMYK, by the plain formula and with no profile. `actual_size` asks the reader not
    to scale the pages when it prints, and `duplex` (`long` or `short`) suggests the edge to flip them on.
    """

    def __init__(
        self, title: str = "", lang: str = "", *, cmyk: bool = False, actual_size: bool = False, duplex: str = ""
    ) -> None:
        self.title = title
        self.lang = lang
        self.cmyk = cmyk
        self.actual_size = actual_size
        self.duplex = duplex
        self.pages: list[Page] = []

    def add_page(self, width: float, height: float) -> Page:
        self.pages.append(Page(width, height))
        return self.pages[-1]

    def to_bytes(self, *, compress: bool = True) -> bytes:
        from tablepost.draw.writer import Writer

        return Writer(self, compress).write()
