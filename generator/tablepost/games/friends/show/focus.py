"""Which part of the map is enlarged for a phone."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablepost.games.friends.data.model import CERULEANS, FRIENDS
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.state import GONE, Mark
from tablepost.games.friends.show.hexmap import RADIUS, MapPainter, Point

MOST_COLUMNS_AT_A_GLANCE = 8  # a wider map gets an enlarged part
ASPECT = 0.72
_WIDTHS = (520.0, 590.0, 660.0, 730.0)  # from 6½ columns to 9½
_FIGHT = 1000  # the weight of a hex with fighting in it
_ROOM = RADIUS * 0.95  # round a hex's centre, for its unit to be seen whole


class Window(NamedTuple):
    """In the measures of the map's own drawing."""

    left: float
    top: float
    width: float
    height: float

    def holds(self, point: Point, room: float = _ROOM) -> bool:
        x, y = point[0] - self.left, point[1] - self.top
        return room <= x <= self.width - room and room <= y <= self.height - room


def focus(painter: MapPainter, battle: Battle, marks: Sequence[Mark]) -> Window:
    """The narrowest window with all of the fighting in it; or else the one with most of it."""
    weights = {painter.centre(cell): weight for cell, weight in _interest(battle, marks).items()}
    best, most = Window(0, 0, _WIDTHS[0], _WIDTHS[0] * ASPECT), 0
    for width in _WIDTHS:
        # It widens for more of a fight, and not for a straggler.
        most = most // _FIGHT * _FIGHT + _FIGHT - 1 if most >= _FIGHT else most
        for left in sorted({x - _ROOM - 1 for x, _ in weights}):
            band = {point: weight for point, weight in weights.items() if 0 < point[0] - left <= width - _ROOM}
            for top in sorted({y - _ROOM - 1 for _, y in band}):
                window = Window(left, top, width, width * ASPECT)
                if (seen := sum(weight for point, weight in band.items() if window.holds(point))) > most:
                    best, most = window, seen
    xs, ys = zip(*([point for point in weights if best.holds(point)] or [(0, 0)]), strict=True)
    return best._replace(left=_centred(xs, best.width, painter.width), top=_centred(ys, best.height, painter.height))


def _interest(battle: Battle, marks: Sequence[Mark]) -> Counter[int]:
    """Attacks and engagements; before there are any, the party and the Ceruleans that it could get to."""
    cells = battle.grid.cells
    fights = Counter(cells[name] for mark in marks if mark.kind in ("hit", "miss") for name in (mark.start, mark.end))
    fights.update(unit.at for unit in battle.units if unit.at != GONE and unit.hp and battle.is_engaged(unit))
    party = [unit for unit in battle.units if unit.side == FRIENDS]
    near = [foe for foe in battle.up(CERULEANS) if any(battle.distance(foe, unit) <= 5 for unit in party)]
    interest = Counter(dict.fromkeys(fights, _FIGHT))
    interest.update(unit.at for unit in (*party, *party, *near))
    return interest or Counter(unit.at for unit in battle.units if unit.at != GONE)


def _centred(values: Sequence[float], size: float, whole: float) -> float:
    start = (min(values) + max(values) - size) / 2
    return (whole - size) / 2 if size > whole else min(max(0, start), whole - size)
