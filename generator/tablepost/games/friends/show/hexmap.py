"""The hex map, on any surface.

    page.place(MapPainter(setting, pack, "en").drawing(board), x, y, width)

It is laid out with hexes of radius RADIUS, and scaled to the width asked for.
"""

from collections.abc import Collection, Mapping, Sequence
from math import atan2, cos, hypot, pi, sin, sqrt

from tablepost.draw import Drawing, Path, Style, Surface, mix
from tablepost.games.friends.data.hexes import cells_of, column_name
from tablepost.games.friends.data.model import CERULEANS, FRIENDS
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.state import GONE, Board, Mark
from tablepost.games.friends.show.art import COLOURS, INK, MUTED, Art
from tablepost.games.friends.show.tokens import TOKEN_RADIUS, TokenPainter
from tablepost.packs.pack import Pack

RADIUS = 50.0
HEX_HEIGHT = RADIUS * sqrt(3)
MARGIN = 28.0
GROUND = ("#f6ecc6", "#efe2b2", "#fcf5dc")
ROCK, WATER, LINE = "#b9ab94", "#bfe9e4", "#b8a878"
ZONES = {CERULEANS: "#b5d8f7", FRIENDS: "#fbd59a"}
BOTH_ZONES = "#dcc8ee"
IN_REACH, IN_LEAP = "#b9e6a3", "#f9f56e"
HIT, MISS = "#d81e3f", "#6d6878"

Point = tuple[float, float]


class MapPainter:
    def __init__(self, setting: Setting, pack: Pack, lang: str, *, low_ink: bool = False) -> None:
        self.setting, self.grid, self.art = setting, setting.grid, Art(pack)
        self.tokens = TokenPainter(setting, self.art, lang)
        self._low_ink = low_ink
        self.width = RADIUS * (1.5 * self.grid.columns + 0.5) + 2 * MARGIN
        self.height = HEX_HEIGHT * (self.grid.rows + 0.5 * (self.grid.columns > 1)) + MARGIN + 4

    def centre(self, cell: int) -> Point:
        column, row = self.grid.places[cell]
        return MARGIN + RADIUS * (1 + 1.5 * column), MARGIN + HEX_HEIGHT * (row + 0.5 + 0.5 * (column % 2))

    def corners(self, cell: int, radius: float = RADIUS) -> list[Point]:
        x, y = self.centre(cell)
        return [(x + radius * cos(side * pi / 3), y + radius * sin(side * pi / 3)) for side in range(6)]

    def drawing(
        self,
        board: Board | None,
        *,
        trail: Sequence[Mark] = (),
        zones: bool = True,
        costs: Mapping[int, int] = {},
        leaps: Collection[int] = (),
        targets: Collection[int] = (),
        thin: bool = False,
    ) -> Drawing:
        """With no board, the bare ground.

        `costs` marks the hexes in a unit's reach, `leaps` those of them that it cannot walk to, and `targets` its foes.
        `thin` arrows suit a picture that is to be enlarged.
        """
        picture = Drawing(self.width, self.height, margin=RADIUS)
        battle = None if board is None else Battle(self.setting, board)
        tints = self._zone_tints(battle) if battle and zones else {}
        units = [unit for unit in battle.units if unit.at != GONE] if battle else []
        self._ground(picture, tints | dict.fromkeys(costs, IN_REACH) | dict.fromkeys(leaps, IN_LEAP))
        for cell in targets:
            picture.polygon(self.corners(cell, RADIUS - 3), stroke=HIT, line=5, join="round")
        for mark in trail:
            if mark.kind not in ("hit", "miss"):
                self._movement(picture, mark)
        self._coordinates(picture, {unit.at for unit in units})
        for cell, cost in costs.items():
            x, y = self.centre(cell)
            picture.label(str(cost or ""), x, y + 20, Style(34, "#24621f", bold=True, outline="#fff"), align="center")
        for unit in units:
            self.tokens.draw_disc(picture, unit, *self.centre(unit.at))
        # Attacks lie over the pictures and under the figures, so that they hide nothing that must be read.
        for mark in [mark for kind in ("miss", "hit") for mark in trail if mark.kind == kind]:
            start, end = (self.centre(self.grid.cells[name]) for name in (mark.start, mark.end))
            arrow(
                picture,
                start,
                end,
                mark.kind,
                gaps=(TOKEN_RADIUS - 9, TOKEN_RADIUS - (8 if thin else 19)),
                bend=7 if thin else 9,
                size=0.7 if thin else 1,
            )
        if battle:
            for unit in units:
                x, y = self.centre(unit.at)
                picture.label(battle.where(unit), x, y - 31, Style(13, INK, bold=True, outline="#fff"), align="center")
                self.tokens.draw_figures(picture, battle, unit, x, y)
        return picture

    def _zone_tints(self, battle: Battle) -> dict[int, str]:
        tints: dict[int, str] = {}
        for side, colour in ZONES.items():
            hexes = 0
            for unit in battle.up(side):
                hexes |= battle.zone(unit)
            tints |= {cell: BOTH_ZONES if cell in tints else colour for cell in cells_of(hexes & ~self.grid.obstacles)}
        return tints

    def _ground(self, picture: Surface, tints: Mapping[int, str]) -> None:
        grid = self.grid
        by_colour: dict[str, Path] = {}
        for cell, (column, row) in grid.places.items():
            plain = ROCK if grid.obstacles >> cell & 1 else WATER if grid.springs >> cell & 1 else ""
            colour = tints.get(cell) or plain or GROUND[(row - column // 2 - column) % 3]
            by_colour.setdefault("#fff" if self._low_ink and cell not in tints else colour, Path()).polygon(
                self.corners(cell)
            )
        for colour, path in by_colour.items():
            picture.path(path, fill=colour, stroke=MUTED if self._low_ink else LINE, line=1.5, join="round")
        for hexes, name in (grid.obstacles, "obstacle"), (grid.springs, "spring"):
            if hexes and (terrain := self.art.file(f"art/terrain/{name}.svg")):
                for x, y in map(self.centre, cells_of(hexes)):
                    picture.place(terrain, x - 33, y - 26, 66, 66)

    def _coordinates(self, picture: Surface, held: Collection[int]) -> None:
        grid = self.grid
        for cell, name in grid.names.items():
            if cell not in held:
                x, y = self.centre(cell)
                picture.label(name, x, y - 25, Style(18, INK if grid.obstacles >> cell & 1 else MUTED), align="center")
        edge = Style(21, INK, bold=True)
        for column in range(grid.columns):
            x, y = self.centre(grid.cells[f"{column_name(column)}1"])
            picture.label(column_name(column), x, y - HEX_HEIGHT / 2 - 6, edge, align="center")
        for row in range(1, grid.rows + 1):
            for column, x in (0, MARGIN / 2), (grid.columns - 1, self.width - MARGIN / 2):
                y = self.centre(grid.cells[f"{column_name(column)}{row}"])[1]
                picture.label(str(row), x, y, edge, align="center", valign="middle")

    def _movement(self, picture: Surface, mark: Mark) -> None:
        start, end = (self.centre(self.grid.cells[name]) for name in (mark.start, mark.end))
        if mark.kind == "down":
            cross(picture, end[0], end[1] + 5, 15)
            return
        if mark.kind == "arrive":
            picture.polygon(self.corners(self.grid.cells[mark.end], RADIUS - 3), stroke="#b13fd6", line=5, dash=(9, 6))
            return
        picture.circle(*start, 7, fill=COLOURS[mark.side], stroke="#fff", line=2)
        arrow(
            picture, start, end, mark.kind, side=mark.side, gaps=(0, TOKEN_RADIUS + 2), bend=26 * (mark.kind == "fly")
        )


def cross(surface: Surface, x: float, y: float, reach: float) -> None:
    """Where a Cerulean was downed, so that the arrow that did it points at something."""
    strokes = Path().move(x - reach, y - reach).line(x + reach, y + reach)
    strokes.move(x - reach, y + reach).line(x + reach, y - reach)
    for colour, weight in ("#fff", 0.75), (COLOURS[CERULEANS], 0.45):
        surface.path(strokes, stroke=colour, line=reach * weight, cap="round")


def arrow(
    surface: Surface,
    start: Point,
    end: Point,
    kind: str,
    *,
    side: str = FRIENDS,
    gaps: Point = (0, 0),
    bend: float = 0,
    size: float = 1,
) -> None:
    """`gaps` are left at its two ends. It bows to its right by `bend`, so that a counter does not cover an attack."""
    colour = {"hit": HIT, "miss": MISS}.get(kind) or mix(COLOURS[side], "#fff", 0.2)
    length = hypot(end[0] - start[0], end[1] - start[1])
    along = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def point(forward: float, right: float) -> Point:
        return start[0] + along[0] * forward - along[1] * right, start[1] + along[1] * forward + along[0] * right

    shift = bend if kind in ("hit", "miss") else 0
    tail, tip = point(gaps[0], shift), point(length - gaps[1], shift)
    control = point((gaps[0] + length - gaps[1]) / 2, shift + bend * min(2, length / HEX_HEIGHT - 0.8))
    heading = atan2(tip[1] - control[1], tip[0] - control[0])
    head = [
        tip,
        *((tip[0] - 19 * size * cos(heading + turn), tip[1] - 19 * size * sin(heading + turn)) for turn in (0.5, -0.5)),
    ]
    shaft = Path().move(*tail).quadratic(*control, tip[0] - 13 * size * cos(heading), tip[1] - 13 * size * sin(heading))
    dash = (2 * size, 9 * size) if kind in ("miss", "carry", "push") else ()
    weight = size * (5.5 if kind in ("hit", "miss") else 4)
    surface.path(shaft, stroke="#fff", line=weight + 3, cap="round", dash=dash)
    surface.polygon(head, fill=colour, stroke="#fff", line=2, join="round")
    surface.path(shaft, stroke=colour, line=weight, cap="round", dash=dash)
