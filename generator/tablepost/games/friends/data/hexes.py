"""The map (F2 to F4).

A hex is a number, its *cell*, and a set of hexes is an int with those bits set. Cells are numbered so that the six
neighbours lie at fixed offsets, and so that the lower cell wins a tie: first column, then first row.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from math import prod

from tablepost.packs.tables.grids import column_letters

_NAME = re.compile(r"([a-z]{1,2})-?0*([0-9]{1,4})")

Axial = tuple[int, int]


def column_name(column: int) -> str:
    return column_letters(column + 1)


def hex_name(word: str) -> str | None:
    """`b02` as `B2`, on whatever map. `word` is in lower case."""
    found = _NAME.fullmatch(word)
    return f"{found[1].upper()}{found[2]}" if found else None


def cells_of(hexes: int) -> Iterator[int]:
    """In the order that breaks ties."""
    while hexes:
        lowest = hexes & -hexes
        yield lowest.bit_length() - 1
        hexes ^= lowest


def first_of(hexes: int) -> int:
    return (hexes & -hexes).bit_length() - 1


class HexGrid:
    def __init__(self, columns: int, rows: int, obstacles: Iterable[str] = (), springs: Iterable[str] = ()) -> None:
        self.columns, self.rows = columns, rows
        self._stride = rows + 2
        self.places = {
            column * self._stride + row - column // 2: (column, row) for column in range(columns) for row in range(rows)
        }
        self.names = {cell: f"{column_name(column)}{row + 1}" for cell, (column, row) in self.places.items()}
        self.cells = {name: cell for cell, name in self.names.items()}
        self.everywhere = self.set_of(self.cells)
        self.obstacles = self.set_of(obstacles)
        self.springs = self.set_of(springs)
        self._axial = {cell: (column, row - column // 2) for cell, (column, row) in self.places.items()}
        self._blocked = {self._axial[cell] for cell in cells_of(self.obstacles)}
        self._within: dict[tuple[int, int], int] = {}
        self._sight: dict[tuple[int, int], int] = {}

    @property
    def last_name(self) -> str:
        return f"{column_name(self.columns - 1)}{self.rows}"

    def set_of(self, names: Iterable[str]) -> int:
        return sum(1 << self.cells[name] for name in set(names))

    def around(self, hexes: int) -> int:
        """Every hex that touches one of these."""
        far, near = self._stride, self._stride - 1
        spread = hexes << 1 | hexes >> 1 | hexes << far | hexes >> far | hexes << near | hexes >> near
        return spread & self.everywhere

    def distance(self, one: int, other: int) -> int:
        (q1, r1), (q2, r2) = self._axial[one], self._axial[other]
        return (abs(q1 - q2) + abs(r1 - r2) + abs(q1 - q2 + r1 - r2)) // 2

    def within(self, cell: int, radius: int) -> int:
        """The hexes up to `radius` away, with the cell itself."""
        found = self._within.get((cell, radius))
        if found is None:
            found = 1 << cell
            for _ in range(radius):
                found |= self.around(found)
            self._within[cell, radius] = found
        return found

    def in_sight(self, cell: int, radius: int) -> int:
        """The other hexes up to `radius` away to which the line is clear."""
        found = self._sight.get((cell, radius))
        if found is None:
            found = self.within(cell, radius) & ~(1 << cell)
            if found & self.obstacles:
                found = sum(1 << other for other in cells_of(found) if self.is_clear(cell, other))
            self._sight[cell, radius] = found
        return found

    def is_clear(self, one: int, other: int) -> bool:
        (q, r), (q2, r2) = self._axial[one], self._axial[other]
        return not any(
            all((q + dq, r + dr) in self._blocked for dq, dr in stretch) for stretch in _stretches(q2 - q, r2 - r)
        )

    def nearest(self, hexes: int, cell: int) -> int:
        """Those of these hexes that are nearest to the cell."""
        ring = 1 << cell
        while hexes and not ring & hexes:
            ring |= self.around(ring)
        return ring & hexes

    def after_column(self, cell: int) -> int:
        """The hexes in later columns."""
        column = self.places[cell][0] + 1
        start = column * self._stride - column // 2
        return self.everywhere >> start << start


@cache
def _stretches(q: int, r: int) -> list[list[Axial]]:
    """For each stretch of the line from (0, 0) to (q, r), the hex that it crosses or the two that it runs between."""
    found: dict[tuple[int, int], list[Axial]] = {}
    # A hex is where each of three linear measures lies within 1 of its value at the centre.
    measures = [(a, b, a * q + b * r) for a, b in ((1, -1), (1, 2), (2, 1))]
    length = prod(abs(slope) or 1 for _, _, slope in measures)  # in units that make every crossing a whole number
    steps = (abs(q) + abs(r) + abs(q + r)) // 2
    near = {
        (q * step // steps + dq, r * step // steps + dr)
        for step in range(1, steps)
        for dq in (-1, 0, 1, 2)
        for dr in (-1, 0, 1, 2)
    }
    for hex_q, hex_r in near - {(0, 0), (q, r)}:
        enters, leaves = 0, length
        for a, b, slope in measures:
            centre = a * hex_q + b * hex_r
            if slope:
                low, high = sorted(((centre - 1) * length // slope, (centre + 1) * length // slope))
                enters, leaves = max(enters, low), min(leaves, high)
            elif abs(centre) > 1:
                leaves = 0
        if enters < leaves:
            found.setdefault((enters, leaves), []).append((hex_q, hex_r))
    return list(found.values())
