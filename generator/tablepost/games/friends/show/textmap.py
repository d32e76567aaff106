"""The map in plain ASCII, for forums that show no pictures."""

from collections.abc import Sequence

from tablepost.games.friends.data.hexes import HexGrid, column_name
from tablepost.games.friends.engine.state import GONE, Unit

_WIDTH = 4


def text_map(grid: HexGrid, units: Sequence[Unit], labels: dict[str, str]) -> str:
    """Each row of hexes takes two lines, since every other column lies half a hex lower."""
    held = {unit.at: labels[unit.id] for unit in units if unit.at != GONE}
    lines = [[" " * _WIDTH] * grid.columns for _ in range(grid.rows * 2)]
    for cell, (column, row) in grid.places.items():
        ground = "###" if grid.obstacles >> cell & 1 else "~~~" if grid.springs >> cell & 1 else "."
        lines[row * 2 + column % 2][column] = held.get(cell, ground).center(_WIDTH - 1).ljust(_WIDTH)
    header = "   " + "".join(column_name(column).center(_WIDTH - 1).ljust(_WIDTH) for column in range(grid.columns))
    rows = (f"{'' if index % 2 else index // 2 + 1:>2} {''.join(cells)}" for index, cells in enumerate(lines))
    return "\n".join(line.rstrip() for line in (header, *rows)).rstrip()
