import random
from itertools import product
from math import hypot, sqrt

from tablepost.games.friends.data.hexes import HexGrid, cells_of
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.movement import reach
from tests.friends.battles import Table


def names(grid, hexes):
    return [grid.names[cell] for cell in cells_of(hexes)]


def centre(column, row):
    return 1.5 * column, sqrt(3) * (row + column % 2 / 2)


def test_neighbours_come_in_the_order_that_breaks_ties():
    grid = HexGrid(30, 3)
    assert names(grid, grid.in_sight(grid.cells["A2"], 1)) == ["A1", "A3", "B1", "B2"]
    assert names(grid, grid.in_sight(grid.cells["B2"], 1)) == ["A2", "A3", "B1", "B3", "C2", "C3"]
    assert names(grid, grid.in_sight(grid.cells["Z3"], 1)) == ["Y3", "Z2", "AA3"]


def test_distance_is_the_number_of_steps_on_maps_of_any_shape():
    for grid in HexGrid(7, 1), HexGrid(1, 7), HexGrid(6, 5):
        for one, other in product(grid.names, repeat=2):
            assert grid.distance(one, other) == next(n for n in range(12) if grid.within(one, n) >> other & 1)


def test_lines_agree_with_plain_geometry():
    """A line is blocked where, for some stretch, every nearest hex centre is an obstacle's."""
    chance = random.Random(1)
    for _ in range(12):
        grid = HexGrid(7, 6, chance.sample(sorted(HexGrid(7, 6).cells), 9))
        blocked = {grid.places[cell] for cell in cells_of(grid.obstacles)}
        for _ in range(12):
            one, other = chance.sample(list(cells_of(grid.everywhere & ~grid.obstacles)), 2)
            (x1, y1), (x2, y2) = centre(*grid.places[one]), centre(*grid.places[other])
            crosses = False
            for share in (step / 211 for step in range(211)):
                x, y = x1 + (x2 - x1) * share, y1 + (y2 - y1) * share
                near = product(range(int(x / 1.5) - 1, int(x / 1.5) + 2), range(int(y / 1.73) - 1, int(y / 1.73) + 2))
                gaps = {place: hypot(centre(*place)[0] - x, centre(*place)[1] - y) for place in near}
                least = min(gaps.values())
                crosses |= all(place in blocked for place, gap in gaps.items() if gap < least + 1e-9)
            assert grid.is_clear(one, other) == grid.is_clear(other, one) == (not crosses)


def every_path(battle, unit, points):
    """Rules F12 to F15, by trying each path."""
    grid, enemies = battle.grid, battle.enemies(unit)
    costs = {unit.at: 0}

    def walk(cell, cost, ignored):
        for step in cells_of(grid.in_sight(cell, 1) & ~grid.obstacles) if cost < points else ():
            if step not in (enemy.at for enemy in enemies):
                costs[step] = min(costs.get(step, points), cost + 1)
                holders = [enemy for enemy in enemies if battle.zone(enemy) >> step & 1 and enemy.id not in ignored]
                if all(enemy.kind == "small" for enemy in holders):
                    walk(step, cost + 1 + bool(holders), ignored | {enemy.id for enemy in holders})

    engagers = {enemy.id for enemy in battle.engagers(unit)}
    walk(unit.at, int(bool(engagers)), engagers)
    return costs


def test_reach_agrees_with_trying_every_path():
    chance = random.Random(2)
    for _ in range(25):
        hexes = chance.sample(sorted(HexGrid(8, 7).cells), 14)
        foes = [
            f"{kind}{n} {at}" for n, (kind, at) in enumerate(zip(["small"] * 6 + ["medium"], hexes[1:], strict=False))
        ]
        match = Table(f"Serval friend Aki {hexes[0]}", *foes, obstacles=hexes[8:12], springs=hexes[12:]).match
        battle = Battle(match.rules.setting, match.state().board)
        found = reach(battle, battle.units[0], 6)
        assert {cell: found.cost(cell) for cell in cells_of(found.hexes)} == every_path(battle, battle.units[0], 6)
