"""A board with its coordinates and its pieces. A large one is cropped to where the pieces are."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, hypot, sqrt

from tablepost.draw import Drawing, Path, Style
from tablepost.games.open.data.config import Board
from tablepost.games.open.engine.state import Piece
from tablepost.games.open.show.art import FADED, FRESH, INK, bold, tag
from tablepost.games.open.show.zones import ZonePainter
from tablepost.press.board_grid import BoardGrid, GridCell, cell_name
from tablepost.press.measures import Box

Cell = tuple[int, int]

_EDGE = 40  # holds the coordinates
_LEAST_CELL = 64
_LARGEST_CELL = 170
_MOST_HEIGHT = 1300
_MOST_PICTURE_PIXELS = 2400
_MOST_IN_A_CELL = 4


class BoardPicture:
    def __init__(self, board: Board, pieces: Sequence[Piece], width: float, *, crop: bool = True) -> None:
        self.board, self.pieces = board, pieces
        grid, room = BoardGrid(board.grid, board.columns, board.rows), width - _EDGE
        across, down = (board.picture.width, board.picture.height) if board.picture else grid.extent
        unit = grid.cells(Box(0, 0, across, down).grown(-board.inset))
        window = Box(0, 0, across, down)
        self.scale = min(room / across, _MOST_HEIGHT / down, _LARGEST_CELL / unit[0].box.height)
        if crop and pieces and unit[0].box.height * self.scale < _LEAST_CELL:
            occupied = {piece.cell for piece in pieces}
            window = _round([cell.box for cell in unit if (cell.column, cell.row) in occupied], window)
            self.scale = min(room / window.width, _MOST_HEIGHT / window.height)
        self.window = Box(_EDGE, _EDGE, window.width * self.scale, window.height * self.scale)
        left, top = _EDGE - window.x * self.scale, _EDGE - window.y * self.scale
        self.whole = Box(left, top, across * self.scale, down * self.scale)
        cells = grid.cells(self.whole.grown(-board.inset * self.scale))
        self.cells = {(cell.column, cell.row): cell for cell in cells if _holds(self.window, cell.box.centre)}
        self.cell_size = cells[0].box.height

    def draw(self, painter: ZonePainter, moves: Sequence[tuple[Cell, Cell]] = ()) -> Drawing:
        drawing, picture = Drawing(_EDGE + self.window.width, _EDGE + self.window.height, margin=12), self.board.picture
        with drawing.group(clip=Path().rect(*self.window.grown(2))):
            if picture:
                image = painter.art.board(picture, min(self.whole.width, _MOST_PICTURE_PIXELS))
                drawing.place(image, *self.whole)
            for cell in self.cells.values():
                fill = (
                    None
                    if picture
                    else "#e9e0c6"
                    if (cell.column + cell.row) % 2 and self.board.grid == "square"
                    else "#f1ead6"
                )
                drawing.path(cell.outline, fill=fill, stroke="#00000040" if picture else "#a89c7a", line=1.5)
                if not picture and self.cell_size >= _LEAST_CELL:
                    x, y = cell.box.centre
                    drawing.label(
                        cell.name,
                        x,
                        y,
                        Style(min(26, self.cell_size / 3.4), "#968a68"),
                        align="center",
                        valign="middle",
                    )
        self._coordinates(drawing)
        stacks: dict[Cell | None, list[Piece]] = {}
        for piece in self.pieces:
            stacks.setdefault(piece.cell, []).append(piece)
        for at, stack in stacks.items():
            if at in self.cells:
                self._stack(drawing, painter, self.cells[at], stack)
        for start, end in moves:
            if start != end and start in self.cells and end in self.cells:
                _arrow(drawing, self.cells[start].box.centre, self.cells[end].box.centre, self.cell_size)
        return drawing

    def hard_to_see(self) -> list[Piece]:
        """Those in small cells or deep stacks, which are also listed."""
        depths = Counter(piece.cell for piece in self.pieces)
        is_small = self.cell_size < _LEAST_CELL * 0.8
        return [piece for piece in self.pieces if is_small or depths[piece.cell] > _MOST_IN_A_CELL]

    def _coordinates(self, drawing: Drawing) -> None:
        every, style = ceil((38 if self.board.columns <= 26 else 56) / self.cell_size), bold(26, FADED)
        xs = {cell.column: cell.box.centre[0] for cell in self.cells.values()}
        first = min(xs, default=0)
        for column, x in xs.items():
            if column % every == 0:
                drawing.label(cell_name(column, 0)[:-1], x, _EDGE / 2 - 2, style, align="center", valign="middle")
        for cell in self.cells.values():
            if cell.column == first and cell.row % every == 0:
                y = cell.box.centre[1]
                drawing.label(
                    str(cell.row + 1), _EDGE - 6, y, style, align="right", valign="middle", width=_EDGE, min_size=18
                )

    def _stack(self, drawing: Drawing, painter: ZonePainter, cell: GridCell, stack: Sequence[Piece]) -> None:
        shown, (x, y) = stack[-_MOST_IN_A_CELL:], cell.box.centre
        across = ceil(sqrt(len(shown)))
        room, step = self.cell_size * (0.8 if across == 1 else 0.56), self.cell_size * 0.42
        for place, piece in enumerate(shown):
            back, (row, column) = painter.art.back_of(piece), divmod(place, across)
            scale = room / max(back.width, back.height)
            if len(shown) == 2:
                row = column
            centre = (x + (column - (across - 1) / 2) * step, y + (row - (across - 1) / 2) * step * 0.85)
            painter.piece(
                drawing, piece, centre, (max(2, round(back.width * scale)), max(2, round(back.height * scale)))
            )
        if len(stack) > len(shown):
            tag(drawing, str(len(stack)), x, y, 22, INK)


def _holds(box: Box, point: tuple[float, float]) -> bool:
    return box.x <= point[0] <= box.x + box.width and box.y <= point[1] <= box.y + box.height


def _round(boxes: Sequence[Box], whole: Box) -> Box:
    """A window that holds the boxes, with room to move round them."""
    cell, spans = boxes[0].height, []
    for axis, limit, least in ((0, whole.width, 11 * cell), (1, whole.height, 7 * cell)):
        low, high = min(box[axis] for box in boxes), max(box[axis] + box[axis + 2] for box in boxes)
        length = min(limit, max(least, high - low + 4 * cell))
        spans.append((min(max(0, (low + high - length) / 2), limit - length), length))
    return Box(spans[0][0], spans[1][0], spans[0][1], spans[1][1])


def _arrow(drawing: Drawing, start: tuple[float, float], end: tuple[float, float], cell: float) -> None:
    length = hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    tip, head = length - cell * 0.38, min(26, cell * 0.3)
    shape = [(0, -0.2), (tip / head - 1, -0.2), (tip / head - 1, -0.6), (tip / head, 0)]
    points = [*shape, *((along, -side) for along, side in reversed(shape))]
    turned = [
        (start[0] + head * (along * dx - side * dy), start[1] + head * (along * dy + side * dx))
        for along, side in points
    ]
    drawing.polygon(turned, fill=FRESH, stroke="#fff", line=2)
