"""How the Friends' bot looks after its own: rescues, baths and buns."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from tablepost.games.friends.bots.estimates import closest
from tablepost.games.friends.data.hexes import HexGrid, cells_of, first_of
from tablepost.games.friends.data.model import FRIENDS, Entry
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.movement import reach
from tablepost.games.friends.engine.order import ACTION, MOVE, Order
from tablepost.games.friends.engine.state import Unit
from tablepost.games.friends.engine.targeting import supply_fault

WOUNDED = 3  # HP at which a unit thinks of healing


class Planning(Protocol):
    battle: Battle
    grid: HexGrid
    phases: tuple[str, ...]
    open_hexes: int
    tended: set[str]


class Choice(NamedTuple):
    """One way to spend a turn. A worth of 1 is about one point of damage."""

    worth: float
    hexes: int  # any of these will do to end in
    deed: Order | None = None
    carry: tuple[Unit, int] | None = None


def healing_choices(plan: Planning, unit: Unit, hexes: int) -> Iterator[Choice]:
    """`hexes` are all that the unit may end in."""
    dry = hexes & ~plan.grid.springs
    if ACTION in plan.phases and dry:
        yield from _meals(plan, unit, dry)
    if unit.hp <= WOUNDED and hexes & plan.grid.springs:
        yield Choice(1.2 * (WOUNDED + 1 - unit.hp), hexes & plan.grid.springs)
    for ally in plan.battle.units:
        if not ally.hp and ally.side == FRIENDS and ally.id not in plan.tended and not plan.battle.is_bathing(ally):
            yield from _rescues(plan, unit, ally, dry)


def _food(plan: Planning, unit: Unit, effect: str) -> Entry | None:
    meals = plan.battle.build(unit).by_order.get("eat", ())
    return next((meal for meal in meals if effect in meal.effects and not supply_fault(unit, meal)), None)


def _meals(plan: Planning, unit: Unit, hexes: int) -> Iterator[Choice]:
    build = plan.battle.build(unit)
    if unit.hp < build.hp and (bun := _food(plan, unit, "heals")):
        gain = min(bun.effects["heals"], build.hp - unit.hp)
        if unit.hp <= WOUNDED or gain == bun.effects["heals"]:
            urgency = 0.8 if unit.hp < WOUNDED else 0.3 if unit.hp == WOUNDED else 0.1
            yield Choice(gain * urgency, hexes, Order(unit.id, "eat", entry=bun.id))
    needs_sp = unit.sp == 0 and any(entry.sp for entry in build.attacks)
    if needs_sp and unit.hp > 1 and (curry := _food(plan, unit, "restores")):
        yield Choice(0.8, hexes, Order(unit.id, "eat", entry=curry.id))


def _rescues(plan: Planning, unit: Unit, ally: Unit, hexes: int) -> Iterator[Choice]:
    battle, grid = plan.battle, plan.grid
    beside = grid.in_sight(ally.at, 1)
    bun = _food(plan, unit, "revives")
    if bun and ACTION in plan.phases and hexes & beside:
        yield Choice(2.2, hexes & beside, Order(unit.id, "feed", targets=(ally.id,), entry=bun.id))
    if MOVE not in plan.phases or unit.prone or not (bun or grid.springs):
        return
    points = battle.build(unit).move - battle.figures.carry_cost
    baths = grid.springs & plan.open_hexes
    if beside >> unit.at & 1 and baths and points >= 0:
        ends = reach(battle, unit, points).hexes & plan.open_hexes | 1 << unit.at
        for end in cells_of(closest(battle, unit, ends & ~grid.springs or ends, baths)):
            if drops := grid.in_sight(end, 1) & (plan.open_hexes | 1 << unit.at):
                drop = first_of(closest(battle, unit, drops, baths))
                yield Choice(3.0 if baths >> drop & 1 else 0.7, 1 << end, carry=(ally, drop))
                break
    elif hexes:
        yield Choice(0.5, closest(battle, unit, hexes, beside))
