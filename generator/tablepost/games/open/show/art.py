"""The pack's own faces and backs as images, and the colours that the pictures share."""

from functools import lru_cache
from typing import TYPE_CHECKING

from tablepost.draw import Drawing, Style, Surface, encode_png, text_width, to_image
from tablepost.games.open.data.config import Back, Config
from tablepost.games.open.engine.state import Piece
from tablepost.packs.pack import Pack
from tablepost.press.face_images import FaceImages
from tablepost.press.measures import Box, outline

if TYPE_CHECKING:
    from PIL.Image import Image

FELT = "#1f5c49"
DARK = "#143d31"
PANEL = "#f7f3e8"
INK = "#20242c"
FADED = "#6b7078"
GOLD = "#ffcf40"
FRESH = "#ff7a1a"
RED = "#c92a45"
# Every face is drawn at this width and scaled down, so that the disk cache holds it once.
_DRAWN_WIDTH = 360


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
        self._scaled: dict[tuple[str, int], Image] = {}

    def back_of(self, piece: Piece) -> Back:
        return self._config.backs[(piece.back or 0) if piece.face is None else self._config.faces[piece.face].back]

    def key(self, piece: Piece) -> str:
        """All like backs have one."""
        return f"back {piece.back}" if piece.face is None else f"face {piece.face}"

    def image(self, piece: Piece, width: float) -> "Image":
        """Its face, or its back if it has no `face`."""
        from PIL.Image import Resampling

        key = (self.key(piece), max(1, round(width)))
        if key not in self._scaled:
            back, drawn = self.back_of(piece), max(_DRAWN_WIDTH, key[1])
            if piece.face is not None:
                face = self._config.faces[piece.face]
                image = self._faces.get(face.component, face.card, drawn)
            elif back.card is not None:
                image = self._faces.get(back.component, back.card, drawn, "back")
            else:
                image = to_image(_plain_back(back, drawn), background=None)
            height = max(1, round(key[1] * image.height / image.width))
            self._scaled[key] = image.resize((key[1], height), Resampling.HAMMING)
        return self._scaled[key]

    def picture(self, piece: Piece, width: float) -> "Image | Drawing":
        """To be placed in a drawing, where a plain back needs no pixels."""
        is_plain = piece.face is None and self.back_of(piece).card is None
        return _plain_back(self.back_of(piece), width) if is_plain else self.image(piece, width)

    def png(self, piece: Piece, width: int = _DRAWN_WIDTH) -> bytes:
        return encode_png(self.image(piece, width))

    def board(self, picture: Back, width: float) -> "Image":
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
