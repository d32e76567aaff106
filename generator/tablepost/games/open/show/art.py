"""The pack's own faces and backs as images, and the colours that the pictures share."""

from functools import lru_cache

from tablepost.draw import Drawing, Graphic, Style, Surface, text_width, to_png
from tablepost.games.open.data.config import Back, Config
from tablepost.games.open.engine.state import Piece
from tablepost.packs.pack import Pack
from tablepost.press.face_images import FaceImages
from tablepost.press.measures import Box, outline

FELT = "#1f5c49"
DARK = "#143d31"
PANEL = "#f7f3e8"
INK = "#20242c"
FADED = "#6b7078"
GOLD = "#ffcf40"
FRESH = "#ff7a1a"
RED = "#c92a45"
# A face is drawn at one of these widths and scaled down, so that the disk cache seldom holds it twice.
_SMALL_WIDTH, _DRAWN_WIDTH = 120, 360


def bold(size: float, colour: str = INK) -> Style:
    return Style(size, colour, bold=True)


def tag(surface: Surface, text: str, x: float, y: float, size: float, fill: str = INK, most: float = 400) -> None:
    """A rounded label, centred on the point."""
    style = bold(size, "#fff")
    width, height = min(most, text_width(text, style) + size * 0.8), size * 1.4
    surface.rect(x - width / 2, y - height / 2, width, height, height / 2, fill=fill, stroke="#fff", line=2)
    surface.label(text, x, y, style, align="center", valign="middle", width=width - size / 2, min_size=size * 0.6)


class PieceArt:
    def __init__(self, config: Config, pack: Pack, lang: str) -> None:
        self._config = config
        self._faces = FaceImages(pack, lang)

    def back_of(self, piece: Piece) -> Back:
        return self._config.backs[(piece.back or 0) if piece.face is None else self._config.faces[piece.face].back]

    def key(self, piece: Piece) -> str:
        """All like backs have one."""
        return f"back {piece.back}" if piece.face is None else f"face {piece.face}"

    def picture(self, piece: Piece, width: float) -> Graphic:
        """Its face, or its back if it has no `face`."""
        back, drawn = self.back_of(piece), _SMALL_WIDTH if width <= _SMALL_WIDTH else max(_DRAWN_WIDTH, round(width))
        if piece.face is not None:
            face = self._config.faces[piece.face]
            return self._faces.get(face.component, face.card, drawn)
        if back.card is None:
            return _plain_back(back, width)
        return self._faces.get(back.component, back.card, drawn, "back")

    def png(self, piece: Piece, width: int = _DRAWN_WIDTH) -> bytes:
        picture = self.picture(piece, width)
        drawing = Drawing(width, width * picture.height / picture.width)
        drawing.place(picture, 0, 0, width)
        return to_png(drawing, background=None)

    def board(self, picture: Back, width: float) -> Graphic:
        return self._faces.get(picture.component, 0, round(width))


@lru_cache(maxsize=32)
def _plain_back(back: Back, width: float) -> Drawing:
    drawing = Drawing(width, width * back.height / back.width)
    box, least = Box(0, 0, width, drawing.height), min(width, drawing.height)
    drawing.path(outline(back.shape, box, least * 0.05), fill="#33466e")
    drawing.path(outline(back.shape, box.grown(-least * 0.08), least * 0.03), stroke="#aebbd9", line=least * 0.02)
    x, y = box.centre
    reach = least * 0.16
    drawing.polygon([(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)], fill="#aebbd9")
    return drawing


@lru_cache(maxsize=2)
def art_of(config: Config, pack: Pack, lang: str) -> PieceArt:
    """One for all the pictures of a command."""
    return PieceArt(config, pack, lang)
