"""Square and hex grids: what their cells are called, and where they lie.

grid = BoardGrid("hex", 9, 7)
for cell in grid.cells(Box(0, 0, 270, 180)):
    surface.path(cell.outline, stroke="black")
    surface.label(cell.name, *cell.box.centre, style)

A cell is named by its column and row, with `A1` top left, and `AA` after `Z`. Hexes are flat-topped, and the columns
B, D, F … sit half a hex lower.
"""

import re
from string import ascii_uppercase
from typing import NamedTuple

from tablepost.draw import Path
from tablepost.press.measures import HEX_RATIO, Box, outline

GRID_SHAPES = ("square", "hex")
MOST_ACROSS = 100  # columns, or rows
_NAME = re.compile(r"([A-Z]{1,2})0*([1-9][0-9]{0,2})")


class GridCell(NamedTuple):
    name: str
    column: int  # from 0
    row: int
    box: Box  # the smallest that holds it
    outline: Path  # shared: do not add to it


class BoardGrid(NamedTuple):
    shape: str
    columns: int
    rows: int

    def names(self) -> list[str]:
        """Column by column: A1, A2 … B1 …"""
        return [cell_name(column, row) for column in range(self.columns) for row in range(self.rows)]

    def find(self, name: str) -> tuple[int, int] | None:
        """The column and row, from 0, of a name in either case; None if the grid has no such cell."""
        if not (found := _NAME.fullmatch(name.strip().upper())):
            return None
        column, row = -1, int(found[2]) - 1
        for letter in found[1]:
            column = (column + 1) * 26 + ascii_uppercase.index(letter)
        return (column, row) if column < self.columns and row < self.rows else None

    @property
    def extent(self) -> tuple[float, float]:
        """The grid's width and height, when a cell measures 1 across its flats."""
        if self.shape == "square":
            return self.columns, self.rows
        return (0.75 * self.columns + 0.25) / HEX_RATIO, self.rows + 0.5 * (self.columns > 1)

    def cells(self, box: Box, size: float | None = None) -> list[GridCell]:
        """In the order of `names`, centred in the box. They measure `size` across their flats, or all that fits."""
        across, down = self.extent
        size = size or min(box.width / across, box.height / down)
        left, top = box.centre[0] - across * size / 2, box.centre[1] - down * size / 2
        shape, width, step, drop = ("hex", size / HEX_RATIO, 0.75, 0.5) if self.shape == "hex" else ("rect", size, 1, 0)
        cells = []
        for column in range(self.columns):
            for row in range(self.rows):
                at = Box(left + column * step * width, top + (row + column % 2 * drop) * size, width, size)
                cells.append(GridCell(cell_name(column, row), column, row, at, outline(shape, at)))
        return cells


def cell_name(column: int, row: int) -> str:
    first, last = divmod(column, 26)
    return f"{ascii_uppercase[first - 1] if first else ''}{ascii_uppercase[last]}{row + 1}"
