"""How sheets are to be printed, and what every kind of sheet has in common."""

from itertools import zip_longest
from typing import Any, NamedTuple

from tablepost.draw import MM, Document, Drawing, Page, Path, Style, Surface
from tablepost.markup.words import catalogue
from tablepost.press.imposition.grid import CLEAR
from tablepost.press.measures import PAPERS, Box, Cut

INK = "#2b1b3d"
FAINT = "#6b6478"
CUT_COLOUR = "#ec008c"
SAFE_COLOUR = "#00a0e9"
_DASH = 1.5 * MM


class Sheeting(NamedTuple):
    paper: str = "a4"
    layout: str = "single"
    flip: str = "long"  # the edge that a duplex printer turns the sheet on
    offset: tuple[float, float] = (0, 0)  # moves duplex backs right and down, in points
    bleed: bool = False  # sets cards apart, each with its whole bleed
    marks: bool = True
    proof: bool = False
    lines: bool = False  # along every cut, for scissors

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def area(self) -> Box:
        """The part of the paper that may have ink."""
        return Box(0, 0, *self.size).grown(-CLEAR)

    def page(self) -> Page:
        return Page(*self.size)

    def page_with(self, sheet: Drawing) -> Page:
        """A drawing in the middle of a page. A wide one lies on its side, so that the whole job is upright."""
        page = self.page()
        page.rotation = 90 * (sheet.width > sheet.height)
        with page.group(about=(page.width / 2, page.height / 2), rotate=-page.rotation):
            page.place(sheet, (page.width - sheet.width) / 2, (page.height - sheet.height) / 2)
        return page


class ImposedPages(NamedTuple):
    """There may be fewer backs than fronts. Each is the other side of the front with the same index."""

    fronts: list[Page]
    backs: list[Page]

    def in_pairs(self, sheeting: Sheeting) -> list[Page]:
        """For a duplex printer. A front with no back gets a blank one."""
        pairs = zip_longest(self.fronts, self.backs, fillvalue=sheeting.page())
        return [page for pair in pairs for page in pair]


def say(lang: str, key: str, **arguments: Any) -> str:
    """One of the press's messages, as card text."""
    message = catalogue("press", lang)[f"press.{key}"]
    return message.format(**arguments) if arguments else message


class Slot:
    """A place on a sheet: a face lies there turned, with its cut on `box`, as far as it shows through `window`."""

    def __init__(self, cut: Cut, box: Box, turn: int, window: Path) -> None:
        scratch, (x, y), centre = Surface(0, 0), box.centre, cut.box.centre
        with scratch.group(clip=window), scratch.group(at=(x - centre[0], y - centre[1]), rotate=turn, about=centre):
            self._opening = list(scratch.content)
        self._closing = scratch.content[len(self._opening) :]

    def put(self, surface: Surface, face: Drawing, *, once: bool = False) -> None:
        surface.content += self._opening
        if once:
            surface.paste(face)
        else:
            surface.place(face)
        surface.content += self._closing


def add_face(document: Document, face: Drawing, bleed: float) -> None:
    """A page of the face's own size, with the boxes that a print shop cuts by."""
    page = document.add_page(face.width + 2 * bleed, face.height + 2 * bleed)
    page.place(face, bleed, bleed)
    page.bleed_box = (0, 0, page.width, page.height)
    page.trim_box = (bleed, bleed, face.width, face.height)


def proof_lines(cut: Cut) -> Drawing:
    drawing = Drawing(cut.width, cut.height, MM)
    drawing.path(cut.outline(), stroke=CUT_COLOUR, line=0.2 * MM)
    drawing.path(cut.outline(-cut.safe), stroke=SAFE_COLOUR, line=0.2 * MM, dash=(MM, 0.6 * MM))
    return drawing


def cutting_line(cut: Cut) -> Drawing:
    """A line to follow round a token. It runs just outside the face."""
    drawing = Drawing(cut.width, cut.height, MM)
    drawing.path(cut.outline(0.2 * MM), stroke="#fff", line=0.36 * MM)
    drawing.path(cut.outline(0.1 * MM), stroke="#000", line=0.12 * MM)
    return drawing


def fold_line(surface: Surface, x1: float, y1: float, x2: float, y2: float) -> None:
    surface.line(x1, y1, x2, y2, stroke=INK, line=0.2 * MM, dash=(2.4 * MM, 0.8 * MM, 0.4 * MM, 0.8 * MM))


def score_line(surface: Surface, x1: float, y1: float, x2: float, y2: float) -> None:
    """A fold across a picture. Dark dashes and light ones take turns, so that it shows on any."""
    surface.line(x1, y1, x2, y2, stroke=INK, line=0.15 * MM, dash=(_DASH, _DASH))
    surface.line(x1, y1, x2, y2, stroke="#fff", line=0.2 * MM, dash=(_DASH, _DASH), dash_offset=_DASH)


def caption(page: Page, text: str, inked: Box) -> None:
    """Names a sheet in whichever margin has room beside what is `inked`, if either has."""
    style, room = Style(6.5, FAINT), CLEAR + 2.9 * MM
    if inked.x >= room and (page.rotation or page.height - inked.y - inked.height < room):
        x, turn = (CLEAR + 0.7 * MM, 90) if page.rotation == 270 else (CLEAR + 2.2 * MM, -90)
        with page.group(at=(x, page.height / 2), rotate=turn):
            page.label(text, 0, 0, style, align="center", width=inked.height)
    elif page.height - inked.y - inked.height >= room:
        page.label(text, page.width / 2, page.height - CLEAR - 0.7 * MM, style, align="center", width=inked.width)
