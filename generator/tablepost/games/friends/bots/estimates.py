"""What both bots work out: the way to a goal, and what an attack is likely to do."""

from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.state import Unit
from tablepost.games.friends.engine.strikes import Situation, odds_of, sums_of

# The chance to down the target, the mean damage, the mean wear, and the chance to hit.
Estimate = tuple[float, float, float, float]


class Estimator:
    """Remembers odds, since the same few come up in every turn."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], Estimate] = {}

    def estimate(
        self, battle: Battle, unit: Unit, entry: Entry, distance: int, hp: int, armour: int, helpers: int = 0
    ) -> Estimate:
        key = battle.build(unit), unit.hushed, unit.prone, unit.unleashed, unit.hindered
        known = self._known.get(whole := (*key, entry.id, distance, hp, armour, helpers))
        if known is None:
            odds = odds_of(sums_of(Situation(battle, unit, entry, distance, helpers)), hp, armour)
            known = self._known[whole] = float(odds.down), float(odds.damage), float(odds.wear), float(odds.hit)
        return known


def closest(battle: Battle, unit: Unit, hexes: int, goals: int) -> int:
    """Those of these hexes from which the walk to a goal is shortest; with no way there, the nearest."""
    for ground in battle.setting.ground[unit.side], battle.grid.everywhere:
        ring, before = goals, 0
        while not ring & hexes and ring != before:
            ring, before = ring | battle.grid.around(ring) & ground, ring
        if ring & hexes:
            return ring & hexes
    return hexes


def set_of(units: list[Unit]) -> int:
    return sum([1 << unit.at for unit in units])
