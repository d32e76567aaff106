"""What is handed to imposition, and how several components become one run of sheets."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tablepost.draw import Drawing
from tablepost.errors import Place
from tablepost.press.component import DIE_FACES, Component, Faces
from tablepost.press.imposition.models import die, standee
from tablepost.press.measures import Cut


class Piece(NamedTuple):
    front: Drawing
    back: Drawing | None
    title: str  # of its component
    turned: bool = False  # a quarter turn, to share a sheet with cards that lie the other way


class Pieces(NamedTuple):
    """Pieces of one size. Those with backs come first."""

    cut: Cut
    sheet: str  # a component's `sheet`
    place: Place
    all: Sequence[Piece]

    @property
    def has_back(self) -> bool:
        return bool(self.all) and self.all[0].back is not None

    def fronts_only(self) -> "Pieces":
        """Both sides of a piece that would be folded are needed, so each becomes a piece, which is cut square."""
        if self.sheet == "strips" and self.has_back:
            sides = [Piece(each.front, None, each.title) for each in self.all]
            sides += [Piece(each.back, None, each.title) for each in self.all if each.back]
            return self._replace(cut=self.cut._replace(shape="rect", corner=0, bleed=0), sheet="grid", all=sides)
        return self._replace(all=[each._replace(back=None) for each in self.all])


def pieces_of(component: Component, faces: Sequence[Faces], lang: str) -> Pieces:
    """A standee or a die is one piece, with all its faces on one side."""
    cut, title = component.cut, component.title
    if component.sheet == "standee":
        folded = cache(lambda front, back: standee(front, back, cut, component.base, lang))
        flats = [folded(each.front, each.back or each.front) for each in faces]
    elif component.sheet == "die":
        fronts = [each.front for each in faces]
        flats = [die(fronts[start : start + DIE_FACES], cut.width, lang) for start in range(0, len(faces), DIE_FACES)]
    else:
        return Pieces(cut, component.sheet, component.place, [Piece(each.front, each.back, title) for each in faces])
    cut = Cut(flats[0].width, flats[0].height, "rect", 0, 0, 0) if flats else cut
    return Pieces(cut, component.sheet, component.place, [Piece(flat, None, title) for flat in flats])


def size_of(pieces: Pieces) -> tuple[object, ...] | None:
    """What is the same for all that can share a sheet, or None for pieces that keep to their own."""
    cut = pieces.cut
    sides = sorted(cut[:2]) if cut.shape == "rect" else cut[:2]
    if pieces.sheet != "grid" or cut.is_board:
        return None
    return (*(round(side, 1) for side in sides), cut.shape, bool(cut.corner), bool(cut.bleed))


def together(decks: Sequence[Pieces]) -> Pieces:
    """Decks of one size, lying as the first does."""
    cut = decks[0].cut._replace(bleed=min(deck.cut.bleed for deck in decks))

    @cache
    def turned(face: Drawing, turn: int) -> Drawing:
        drawing, corner = Drawing(cut.width, cut.height, cut.bleed), (cut.width - face.width) / 2
        with drawing.group(about=cut.box.centre, rotate=turn):
            drawing.place(face, corner, -corner)
        return drawing

    pieces: list[Piece] = []
    for deck in decks:
        if abs(deck.cut.width - cut.width) < 0.2:
            pieces += deck.all
        else:
            # Seen from behind, the edge that is the front's top lies on the other hand.
            pieces += (Piece(turned(a, -90), b and turned(b, 90), title, True) for a, b, title, _ in deck.all)
    return decks[0]._replace(cut=cut, all=pieces)
