"""Drawing pieces, and the zones that are not boards. A zone that is too large is stacked, fanned and then listed."""

from collections.abc import Sequence
from math import ceil

from tablepost.draw import Drawing, MeasuredText, Style, Surface, text_width
from tablepost.games.open.data.config import Zone
from tablepost.games.open.data.naming import Naming, local
from tablepost.games.open.engine.state import Piece
from tablepost.games.open.show.art import FADED, FRESH, INK, RED, PieceArt, bold, tag
from tablepost.markup.document import plain
from tablepost.markup.words import Words
from tablepost.press.measures import Box, outline

GAP = 12
_TITLE = 28
_HEAD = 44
_MOST_UNSTACKED = 5
_LISTED_LINES = 4


def flow(tiles: Sequence[Drawing], width: float, gap: float = 2 * GAP) -> Drawing:
    """Side by side, and on further lines when they do not fit. It is no wider than it needs to be."""
    spots, x, y, bottom, right = [], 0.0, 0.0, 0.0, 0.0
    for tile in tiles:
        if x and x + tile.width > width + 1:
            x, y = 0, bottom + GAP
        spots.append((x, y))
        right, bottom, x = max(right, x + tile.width), max(bottom, y + tile.height), x + round(tile.width) + gap
    drawing = Drawing(max(right, 1), max(bottom, 1), margin=GAP)
    for tile, (x, y) in zip(tiles, spots, strict=True):
        drawing.place(tile, round(x), round(y))
    return drawing


def paragraph(text: str, style: Style, width: float, most_lines: int) -> Drawing:
    lines = MeasuredText(text[: most_lines * 120], style).lines(width - style.size)
    shown = lines[:most_lines]
    drawing, y = Drawing(width, sum(line.height for line in shown), margin=GAP), 0.0
    for line in shown:
        line.draw(drawing, 0, y)
        y += line.height
    if len(lines) > most_lines:
        drawing.label("…", shown[-1].width, y - style.size * 0.35, style)
    return drawing


class ZonePainter:
    """It draws the face of any piece that has one: what is to stay hidden must come to it without."""

    def __init__(self, art: PieceArt, naming: Naming, words: Words) -> None:
        self.art, self.naming, self.words = art, naming, words

    def size(self, piece: Piece, card_width: float) -> tuple[float, float]:
        """Upright. A token is larger than it would be beside a real card, or it could not be made out."""
        back = self.art.back_of(piece)
        scale = card_width / min(back.width, back.height) if back.is_card else card_width * 0.62 / back.width
        scale = min(scale, card_width * 1.6 / max(back.width, back.height))
        return round(back.width * scale), round(back.height * scale)

    def piece(self, surface: Surface, piece: Piece, centre: tuple[float, float], size: tuple[float, float]) -> None:
        (width, height), shape = size, self.art.back_of(piece).shape
        box = Box(-(width // 2), -(height // 2), width, height)
        with surface.group(at=(round(centre[0]), round(centre[1])), rotate=90 * piece.turned):
            edge = outline(shape, box, min(size) * 0.05)
            surface.path(edge, stroke=FRESH if piece.fresh else "#00000066", line=9 if piece.fresh else 3)
            surface.place(self.art.picture(piece, width), *box)
            if piece.turned and shape != "rect":
                surface.polygon([(-9, box.y + 2), (9, box.y + 2), (0, box.y - 12)], fill=INK, stroke="#fff", line=2)
        across, down = size[::-1] if piece.turned else size
        text = min(24, max(17, across / 4))
        for line, (word, value) in enumerate(piece.marks):
            y = centre[1] + down / 2 - text * (0.4 + 1.4 * line)
            tag(surface, f"{word} {value}", centre[0], y, text, RED, most=max(across + 10, 4.5 * text))

    def title(self, piece: Piece) -> str:
        return "" if piece.face is None else local(self.naming.piece(piece.face), self.words.lang)

    def titled(self, title: str, count: int, content: Drawing | None, width: float) -> Drawing:
        style, number = bold(_TITLE), str(count)
        number_width = text_width(number, style)
        name_width = min(text_width(title, style._replace(bold=False)), width - number_width - GAP)
        tile = Drawing(max(name_width + number_width + GAP, content.width if content else 0), _HEAD, margin=GAP)
        tile.height += content.height if content else -GAP / 2
        tile.label(title, 0, 18, Style(_TITLE, FADED), valign="middle", width=name_width + 1, min_size=20)
        tile.label(number, name_width + GAP, 18, style, valign="middle")
        if content:
            tile.place(content, 0, _HEAD)
        return tile

    def zone(self, zone: Zone, pieces: Sequence[Piece], card_width: float, width: float, lines: int) -> Drawing:
        content = None
        if zone.kind == "bag":
            content = _bag(card_width * 0.8, len(pieces))
        elif pieces and zone.is_stack:
            content = self._stack(pieces, card_width * (0.62 if zone.is_hidden else 1))
        elif pieces and zone.kind == "hand":
            content = self._fan(pieces, card_width * 0.42, min(width, card_width * 1.8))
        elif pieces:
            content = self.spread(pieces, card_width, width, lines)
        return self.titled(local(zone.titles, self.words.lang), len(pieces), content, width)

    def _stack(self, pieces: Sequence[Piece], card_width: float) -> Drawing:
        top, depth = pieces[0], min(len(pieces) - 1, 3)
        width, height = self.size(top, card_width)
        tile = self._tile(top, card_width, self.title(top))
        stack = Drawing(tile.width + 4 * depth, tile.height + 4 * depth * (top.face is None), margin=GAP)
        for layer in range(depth, 0, -1):
            box = Box((tile.width - width) / 2 + 4 * layer, 2 * layer, width, height)
            stack.path(outline(self.art.back_of(top).shape, box, width * 0.05), fill="#fff", stroke=FADED, line=1.5)
        stack.place(tile, 0, 0)
        return stack

    def _fan(self, pieces: Sequence[Piece], card_width: float, width: float) -> Drawing:
        """Overlapping, with the last on top."""
        shown = pieces[-int((width - card_width) // (card_width / 8)) - 1 :]
        sizes = [self.size(piece, card_width) for piece in shown]
        widest, tallest = (max(size[axis] for size in sizes) for axis in (0, 1))
        step = min(card_width * 0.45, (width - widest) / max(1, len(shown) - 1))
        fan = Drawing(widest + step * (len(shown) - 1), tallest, margin=GAP)
        for place, (piece, size) in enumerate(zip(shown, sizes, strict=True)):
            self.piece(fan, piece._replace(turned=False, marks=()), (place * step + size[0] / 2, tallest / 2), size)
        return fan

    def _tile(self, piece: Piece, card_width: float, caption: str, count: int = 1) -> Drawing:
        size = self.size(piece, card_width)
        across, down = size[::-1] if piece.turned else size
        style = Style(min(26, max(20, card_width / 6)), INK)
        width = max(across, card_width * 0.8 * bool(caption))
        texts = [caption] * bool(caption)
        # One word that is too long shrinks, and is not broken.
        if (" " in caption or not caption.isascii()) and len(
            lines := MeasuredText(caption, style).lines((width + GAP) * 1.2)
        ) > 1:
            texts = [lines[0].text, caption[len(lines[0].text) :]]
        tile = Drawing(width, down + (8 + style.size * 1.15 * len(texts)) * bool(texts), margin=GAP)
        self.piece(tile, piece, (width / 2, down / 2), size)
        for line, text in enumerate(texts):
            y = down + 8 + style.size * (0.55 + 1.15 * line)
            tile.label(
                text.strip(), width / 2, y, style, align="center", valign="middle", width=width + GAP - 2, min_size=16
            )
        if count > 1:
            tag(tile, f"×{count}", (width + across) / 2 - 22, down - 16, 24)
        return tile

    def spread(
        self,
        pieces: Sequence[Piece],
        card_width: float,
        width: float,
        lines: int,
        captions: Sequence[str] | None = None,
    ) -> Drawing:
        """In at most so many lines of pictures. If they are too few, they keep what has just moved."""
        alike: dict[object, list[int]] = {}
        for place, piece in enumerate(pieces):
            is_alone = len(pieces) <= _MOST_UNSTACKED or (captions is not None and captions[place])
            alike.setdefault(place if is_alone else piece._replace(known=0, fresh=False), []).append(place)
        groups = list(alike.values())
        typical = self.size(pieces[0], card_width)[0]
        room = max(1, int((width + GAP) // (max(typical, card_width * 0.8) + GAP))) * lines
        if len(groups) > room:
            newest = sorted(groups, key=lambda places: not any(pieces[place].fresh for place in places))
            groups = sorted(newest[: room - room // lines * (lines > 1)])
        tiles = []
        for places in groups:
            piece = pieces[places[0]]._replace(fresh=any(pieces[place].fresh for place in places))
            caption = captions[places[0]] if captions else self.title(piece) or f"#{places[0] + 1}"
            tiles.append(self._tile(piece, card_width, caption, len(places)))
        drawn = {place for places in groups for place in places}
        if rest := [piece for place, piece in enumerate(pieces) if place not in drawn]:
            listed = plain(self.words.of(self.naming.pieces((piece.face for piece in rest), most=40)))
            text = self.words.text("open.picture.more", count=len(rest), pieces=listed)
            tiles.append(self._fan(rest[: ceil(width / 40)], card_width * 0.6, width))
            tiles.append(paragraph(text, Style(24, INK), width, _LISTED_LINES))
        return flow(tiles, width, GAP)


def _bag(card_width: float, count: int) -> Drawing:
    size = card_width * 0.9
    bag = Drawing(size, size, margin=GAP)
    with bag.group(scale=size / 100):
        bag.path("M36 24 L26 4 Q50 13 74 4 L64 24 Q96 44 95 74 Q94 98 50 98 Q6 98 5 74 Q4 44 36 24Z", fill="#8a5a33")
        bag.rect(31, 20, 38, 8, 4, fill="#e3b861")
    bag.label(
        str(count), size / 2, size * 0.64, bold(size * 0.34, "#fff"), align="center", valign="middle", width=size * 0.8
    )
    return bag
