"""Where cards lie on a sheet, and the marks that show where to cut."""

from collections.abc import Iterable
from typing import NamedTuple

from tablepost.draw import MM, Drawing, Path, Surface
from tablepost.press.measures import Box, Cut

CLEAR = 5 * MM  # of the paper's edges, which few printers reach
MOST_SHARED_BLEED = 2 * MM
MARK_LENGTH = 5 * MM
_LEAST_MARK = 1 * MM
_MARK_GAP = 0.2 * MM
_ARM = 1.5 * MM
_BLADE = 0.15 * MM
_TOKEN_BLEED = 1.5 * MM


class CardGrid(NamedTuple):
    """Rows and columns of cards at true size. With no gap, neighbours share a cut."""

    cut: Cut
    area: Box  # where there may be ink
    columns: int
    rows: int
    turned: bool  # the cards lie on their sides, with their tops to the right
    gap: float
    bleed: float  # round the outside, or round each card if they are apart

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def box(self, index: int) -> Box:
        width, height = (self.cut.height, self.cut.width) if self.turned else self.cut[:2]
        row, column = self._cell(index)
        x, y = self.area.centre
        x += (column - self.columns / 2) * (width + self.gap) + self.gap / 2
        y += (row - self.rows / 2) * (height + self.gap) + self.gap / 2
        return Box(x, y, width, height)

    def _cell(self, index: int) -> tuple[int, int]:
        """The row and column of a card. The cards are in reading order when the sheet is held with them upright."""
        if self.turned:
            return index % self.rows, self.columns - 1 - index // self.rows
        return divmod(index, self.columns)

    def has(self, column: int, row: int, count: int) -> bool:
        index = (self.columns - 1 - column) * self.rows + row if self.turned else row * self.columns + column
        return 0 <= column < self.columns and 0 <= row < self.rows and index < count

    def window(self, index: int, count: int) -> Box:
        """A card's box with its bleed, which stops where it would cover a neighbour."""
        row, column = self._cell(index)
        left, top, right, bottom = (
            0 if not self.gap and self.has(column + across, row + down, count) else self.bleed
            for across, down in ((-1, 0), (0, -1), (1, 0), (0, 1))
        )
        x, y, width, height = self.box(index)
        return Box(x - left, y - top, width + left + right, height + top + bottom)

    def marks(self, count: int, *, crosses: bool, lines: bool = False) -> Drawing:
        """Cut marks for the first `count` cards, in the page's own coordinates.

        Every cut is marked at both ends, outside the cards. Where they share cuts, `crosses` also marks each corner,
        so that no cut takes away the marks for the next. A cross lies on the cuts and is as fine as a blade.
        `lines` joins the crosses.
        """
        drawing = Drawing(self.area.x + self.area.width, self.area.y + self.area.height, CLEAR)
        strokes: dict[tuple[float, ...], None] = {}
        arms: dict[tuple[float, ...], None] = {}
        for index in range(count):
            row, column = self._cell(index)
            box = self.box(index)
            for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                x, y = box.x + box.width * (across > 0), box.y + box.height * (down > 0)
                for dx, dy in ((across, 0), (0, down)):
                    beside = self.has(column + dx, row + dy, count)
                    if self.gap:
                        start, end = min(0.5 * MM, self.gap / 4), self.gap / 2 if beside else MARK_LENGTH
                    else:
                        blocked = beside or self.has(column + across, row + down, count)
                        start, end = _MARK_GAP, 0 if blocked else MARK_LENGTH
                        arms[_rounded(x, y, x - dx * _ARM, y - dy * _ARM)] = None
                    end = min(end, self._reach(x, y, dx, dy))
                    if end > start:
                        strokes[_rounded(x + dx * start, y + dy * start, x + dx * end, y + dy * end)] = None
        if lines and crosses:
            self._join(drawing, count)
        mark(drawing, _lines(strokes))
        if crosses:
            # White and black by turns, to show on any colour with no halo.
            drawing.path(_lines(arms), stroke="#fff", line=_BLADE)
            drawing.path(_lines(arms), stroke="#000", line=_BLADE, dash=(0, 0.7 * _ARM, 0.3 * _ARM, _ARM))
        return drawing

    def _join(self, drawing: Drawing, count: int) -> None:
        """A line along each cut. Where the cards are apart it lies just outside them."""
        edges: dict[tuple[float, ...], None] = {}
        for index in range(count):
            x, y, width, height = self.box(index).grown(_BLADE if self.gap else 0)
            edges |= {_rounded(x, at, x + width, at): None for at in (y, y + height)}
            edges |= {_rounded(at, y, at, y + height): None for at in (x, x + width)}
        # Grey shows on dark borders and on bare paper. Dashes would mean a fold.
        drawing.path(_lines(edges), stroke="#909090", line=_BLADE)

    def _reach(self, x: float, y: float, dx: int, dy: int) -> float:
        left, top, width, height = self.area
        return {(-1, 0): x - left, (1, 0): left + width - x, (0, -1): y - top, (0, 1): top + height - y}[dx, dy]


def _rounded(*numbers: float) -> tuple[float, ...]:
    return tuple(round(number, 3) for number in numbers)


def _lines(strokes: Iterable[tuple[float, ...]]) -> Path:
    path = Path()
    for x1, y1, x2, y2 in strokes:
        path.move(x1, y1).line(x2, y2)
    return path


def mark(surface: Surface, path: Path) -> None:
    """A hairline that shows on any colour."""
    surface.path(path, stroke="#fff", line=0.4 * MM)
    surface.path(path, stroke="#000", line=0.11 * MM)


def plan(cut: Cut, area: Box, *, apart: bool) -> CardGrid | None:
    """The grid that holds most cards, or None if not even one fits. `apart` gives each card its whole bleed."""
    is_token = not cut.is_card
    own_bleed = min(cut.bleed, _TOKEN_BLEED) if is_token and not apart else cut.bleed
    spaced = (max(2 * own_bleed, _LEAST_MARK), own_bleed + _LEAST_MARK / 2)
    shared = (0.0, _LEAST_MARK)
    # Square corners are never trimmed, and would show a cut that is off, so such cards share cuts only to save paper.
    spacings = [spaced] if apart or is_token else [shared] if cut.corner else [spaced, shared]
    if cut.shape == "rect" and not cut.bleed and not apart:
        spacings = [shared]
    grids = []
    for gap, margin in spacings:
        for turned in (False, True):
            width, height = (cut.height, cut.width) if turned else cut[:2]
            columns = int((area.width - 2 * margin + gap + 0.01) // (width + gap))
            rows = int((area.height - 2 * margin + gap + 0.01) // (height + gap))
            if min(columns, rows) > 0:
                room = min(area.width - columns * width, area.height - rows * height) / 2
                bleed = own_bleed if gap else min(cut.bleed, MOST_SHARED_BLEED, 0.6 * room)
                grids.append(CardGrid(cut, area, columns, rows, turned, gap, bleed))
    return max(grids, key=lambda grid: grid.capacity, default=None)
