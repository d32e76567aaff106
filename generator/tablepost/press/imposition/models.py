"""Pieces that are folded into shape: standees and dice."""

from collections.abc import Sequence

from tablepost.draw import MM, Drawing, Path, Style, Surface
from tablepost.press.imposition.sheeting import FAINT, cutting_line, say, score_line
from tablepost.press.measures import Box, Cut

_BASE_COLOUR = "#e9e6ef"
# The column and row of each of a die's faces. The first is opposite the sixth, the second the fifth, and so on.
_DIE_CELLS = ((1, 1), (0, 1), (1, 0), (1, 2), (2, 1), (3, 1))
# Clockwise round the net. One of each two edges that meet has a tab, which starts at the corners marked True.
_DIE_CORNERS = (
    (0, 1, False), (1, 1, True), (1, 0, True), (2, 0, True), (2, 1, False), (3, 1, False), (4, 1, True),
    (4, 2, False), (3, 2, False), (2, 2, True), (2, 3, True), (1, 3, True), (1, 2, False), (0, 2, False),
)  # fmt: skip


def standee(front: Drawing, back: Drawing, cut: Cut, base: float, lang: str) -> Drawing:
    """From the top: a foot, the back upside down, the front, the other foot, and the base that goes under both."""
    width, height, foot = cut.width, cut.height, base / 2
    strip = Drawing(width, 2 * (height + base))
    for y in (0, foot + 2 * height):
        strip.rect(0, y, width, foot, fill=_BASE_COLOUR)
    for face, y, turn in ((back, foot, 180), (front, foot + height, 0)):
        _put(strip, face, Box(0, y, width, height), turn)
        if cut.shape != "rect":
            with strip.group(at=(0, y)):
                strip.place(cutting_line(cut))
    style, middle = Style(7, FAINT), strip.height - base / 2
    strip.label(say(lang, "standee.base"), width / 2, middle, style, align="center", valign="middle", width=width)
    for y in (foot, foot + height, foot + 2 * height, base + 2 * height):
        score_line(strip, 0, y, width, y)
    return strip


def die(faces: Sequence[Drawing], side: float, lang: str) -> Drawing:
    """The net of a cube."""
    tab = min(side / 3, 8 * MM)
    net, outline, folds = Drawing(4 * side + 2 * tab, 3 * side + 2 * tab), Path(), []
    corners = [(tab + x * side, tab + y * side, has_tab) for x, y, has_tab in _DIE_CORNERS]
    outline.move(*corners[0][:2])
    for (x, y, has_tab), (to_x, to_y, _) in zip(corners, [*corners[1:], corners[0]], strict=True):
        if has_tab:
            dx, dy = (to_x - x) / side * tab, (to_y - y) / side * tab
            outline.line(x + dx + dy, y + dy - dx).line(to_x - dx + dy, to_y - dy - dx)
            folds.append((x, y, to_x, to_y))
            with net.group(at=((x + to_x + dy) / 2, (y + to_y - dx) / 2), rotate=90 * bool(dy)):
                style = Style(min(6, tab / 2), FAINT)
                net.label(say(lang, "box.glue"), 0, 0, style, align="center", valign="middle")
        outline.line(to_x, to_y)
    for face, (column, row) in zip(faces, _DIE_CELLS, strict=True):
        x, y = tab + column * side, tab + row * side
        _put(net, face, Box(x, y, side, side), 0)
        folds += [(x, y, x, y + side)] * (row == 1 and column > 0) + [(x, y, x + side, y)] * (column == 1 and row > 0)
    for fold in folds:
        score_line(net, *fold)
    net.path(outline.close(), stroke="#000", line=0.15 * MM, join="round")
    return net


def _put(surface: Surface, face: Drawing, box: Box, turn: int) -> None:
    with surface.group(clip=Path().rect(*box)), surface.group(about=box.centre, rotate=turn):
        surface.place(face, box.x, box.y)
