"""The map in plain ASCII, for forums that show no pictures."""

from collections.abc import Sequence
from itertools import chain, count

from tablepost.games.friends.data.hexes import Grid, column_name
from tablepost.games.friends.data.model import FRIENDS
from tablepost.games.friends.engine.state import GONE, Unit

_WIDTH = 4


def map_labels(units: Sequence[Unit]) -> dict[str, str]:
    """Three characters for each unit: capitals for a Friend or human, and small letters for a Cerulean."""
    labels: dict[str, str] = {}
    for unit in units:
        letters = "".join(char for char in unit.id if char.isascii() and char.isalpha())
        digits = "".join(char for char in unit.id if char in "0123456789")[-2:]
        if unit.side == FRIENDS:
            usual, stem = letters.upper()[: 3 - len(digits)], "@"
        else:
            usual, stem = (letters or unit.kind).lower()[: 3 - len(digits)], "*"
        choices = chain([usual + digits] * (len(usual) > 0 and usual.isascii()), (f"{stem}{n}" for n in count(1)))
        labels[unit.id] = next(label for label in choices if label not in labels.values())
    return labels


def text_map(grid: Grid, units: Sequence[Unit], labels: dict[str, str]) -> str:
    """Each row of hexes takes two lines, since every other column lies half a hex lower."""
    held = {unit.at: labels[unit.id] for unit in units if unit.at != GONE}
    lines = [[" " * _WIDTH] * grid.columns for _ in range(grid.rows * 2)]
    for cell, (column, row) in grid.places.items():
        ground = "###" if grid.obstacles >> cell & 1 else "~~~" if grid.springs >> cell & 1 else "."
        lines[row * 2 + column % 2][column] = held.get(cell, ground).center(_WIDTH - 1).ljust(_WIDTH)
    header = "   " + "".join(column_name(column).center(_WIDTH - 1).ljust(_WIDTH) for column in range(grid.columns))
    rows = (f"{'' if index % 2 else index // 2 + 1:>2} {''.join(cells)}" for index, cells in enumerate(lines))
    return "\n".join(line.rstrip() for line in (header, *rows)).rstrip()
