"""Where a unit can go, and going there (F12 to F19)."""

from typing import NamedTuple

from tablepost.games.friends.data.hexes import cells_of
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import Fault, Unit, fault

# How far past a unit's move a refusal still works out the cost.
_COSTED_BEYOND = 8


class Reach(NamedTuple):
    """`rings[n]` holds the hexes that are entered for n points and no fewer, whether or not they are free."""

    rings: list[int]
    hexes: int

    def cost(self, cell: int) -> int | None:
        return next((cost for cost, ring in enumerate(self.rings) if ring >> cell & 1), None)

    def cheapest(self, hexes: int) -> int:
        return next((ring & hexes for ring in self.rings if ring & hexes), 0)


def melee_group(battle: Battle, unit: Unit) -> list[Unit]:
    """The units joined to this one by a chain of engagements (F16)."""
    group, ids = [unit], {unit.id}
    for member in group:
        for enemy in battle.enemies(member):
            engaged = battle.zone(enemy) >> member.at & 1 or battle.zone(member) >> enemy.at & 1
            if engaged and enemy.id not in ids:
                ids.add(enemy.id)
                group.append(enemy)
    return group


def reach(battle: Battle, unit: Unit, points: int, *, fly: bool = False, jump: Unit | None = None) -> Reach:
    """All that the unit can enter with these points, by any path."""
    grid, start = battle.grid, 1 << unit.at
    jumped = {member.id for member in melee_group(battle, jump)} if jump else ()
    near = grid.within(unit.at, points + 1)
    passable = grid.everywhere if fly else battle.setting.ground[unit.side]
    passes_all = battle.has_trait(unit, "pushes")
    first_cost, stops, slippable = 0, 0, []
    for enemy in battle.enemies(unit):
        if not near >> enemy.at & 1 or enemy.id in jumped:
            continue
        zone = battle.zone(enemy)
        if zone & start:
            first_cost = battle.figures.break_away_cost
        elif fly:
            continue
        elif battle.has_trait(enemy, "slipped_past"):
            slippable.append(zone)
        else:
            stops |= zone
        if not fly and not passes_all:
            passable &= ~(1 << enemy.at)
    rings = _spread(battle, start, first_cost, points, passable, stops, slippable)
    return Reach(rings, sum(rings))


def _spread(
    battle: Battle, start: int, first_cost: int, points: int, passable: int, stops: int, slippable: list[int]
) -> list[int]:
    """A search by cost. Each front keeps which of the slippable zones it has paid to ignore, as bits (F15)."""
    around, slip_cost = battle.grid.around, battle.figures.slip_cost
    rings, reached = [start] + [0] * points, start
    fronts: dict[int, dict[int, int]] = {first_cost: {0: start}}
    seen = {0: start}
    slips: dict[int, list[tuple[int, int]]] = {}
    for cost in range(first_cost, points):
        for ignored, front in fronts.pop(cost, {}).items():
            entered = around(front) & passable & ~seen.get(ignored, start)
            if not entered:
                continue
            seen[ignored] = seen.get(ignored, start) | entered
            rings[cost + 1] |= entered & ~reached
            reached |= entered
            entered &= ~stops
            held = 0
            for index, zone in enumerate(slippable):
                if not ignored >> index & 1:
                    held |= zone & entered
            later = fronts.setdefault(cost + 1, {})
            later[ignored] = later.get(ignored, 0) | entered & ~held
            after_slip = cost + 1 + slip_cost
            for cell in cells_of(held if after_slip < points else 0):
                more = ignored | sum(1 << index for index, zone in enumerate(slippable) if zone >> cell & 1)
                # An earlier slip here does as well if it could still pay for each zone that it does not ignore.
                earlier = slips.setdefault(cell, [])
                if all(paid + slip_cost * (more & ~known).bit_count() > after_slip for paid, known in earlier):
                    earlier.append((after_slip, more))
                    later = fronts.setdefault(after_slip, {})
                    later[more] = later.get(more, 0) | 1 << cell
    return rings


def ordered_reach(battle: Battle, order: Order, extra: int = 0) -> Reach:
    unit = battle.by_id[order.unit]
    points = battle.build(unit).move - (battle.figures.carry_cost if order.carry else 0) + extra
    jump = battle.by_id[order.jump] if order.jump and battle.by_id[order.jump].hp else None
    return reach(battle, unit, max(0, points), fly=order.fly, jump=jump)


def endings(battle: Battle, unit: Unit, within: Reach) -> int:
    """The free hexes in reach, and its own."""
    return within.hexes & battle.free_for(unit) | 1 << unit.at


def push_hex(battle: Battle, pusher: Unit, pushed: Unit) -> int | None:
    """Where the occupant of a hex goes when the huge ends there (F18)."""
    free = (battle.free_for(pushed) | 1 << pusher.at) & battle.grid.in_sight(pushed.at, 1)
    return max(cells_of(free), key=lambda cell: battle.grid.distance(cell, pusher.at), default=None)


def mover_fault(battle: Battle, order: Order) -> Fault | None:
    """What forbids this way of moving, wherever it is to."""
    unit = battle.by_id[order.unit]
    skills = battle.build(unit).by_order
    if unit.prone:
        return fault("prone", "F37", unit=unit.id)
    if order.fly and "fly" not in skills:
        return fault("cannot_fly", "F17", unit=unit.id)
    if order.jump and "jump" not in skills:
        return fault("cannot_jump", "F16", unit=unit.id)
    if order.jump and battle.by_id[order.jump].side == unit.side:
        return fault("jump_ally", "F16", target=order.jump)
    if order.jump and not battle.by_id[order.jump].hp:
        return fault("target_down", "F16", target=order.jump)
    return _carry_fault(battle, unit, order) if order.carry else None


def _carry_fault(battle: Battle, unit: Unit, order: Order) -> Fault | None:
    ally = battle.by_id[order.carry]
    if order.fly:
        return fault("fly_carry", "F17")
    if not battle.build(unit).is_hero or ally.side != unit.side or ally.hp:
        return fault("carry_whom", "F19", unit=unit.id, ally=ally.id)
    if battle.distance(unit, ally) != 1:
        return fault("carry_apart", "F19", unit=unit.id, ally=ally.id)
    if battle.build(unit).move < battle.figures.carry_cost:
        return fault("too_slow", "F19", unit=unit.id)
    return None


def goal_fault(battle: Battle, order: Order) -> Fault | None:
    """Why the unit cannot end where it is told to, or put down its ally there."""
    grid, unit = battle.grid, battle.by_id[order.unit]
    goal = grid.cells[order.to]
    vacated = (unit.id, order.carry)
    if goal != unit.at:
        if found := _standing_fault(battle, unit, goal, vacated, may_push=True):
            return found
        if not ordered_reach(battle, order).hexes >> goal & 1:
            return _distance_fault(battle, unit, order)
    if not order.carry:
        return None
    drop = grid.cells[order.drop]
    if grid.distance(goal, drop) != 1:
        return fault("drop_apart", "F19", hex=order.drop, goal=order.to)
    return _standing_fault(battle, battle.by_id[order.carry], drop, vacated, may_push=False)


def _standing_fault(battle: Battle, unit: Unit, cell: int, vacated: tuple[str, ...], *, may_push: bool) -> Fault | None:
    name = battle.grid.names[cell]
    if not battle.setting.ground[unit.side] >> cell & 1:
        return fault("obstacle" if battle.grid.obstacles >> cell & 1 else "spring", "F3", hex=name)
    occupant = battle.occupant(cell)
    if occupant is None or occupant.id in vacated:
        return None
    if not may_push or not battle.has_trait(unit, "pushes"):
        return fault("taken", "F12" if may_push else "F19", hex=name, other=occupant.id)
    return fault("no_room", "F18", hex=name, other=occupant.id) if push_hex(battle, unit, occupant) is None else None


def _distance_fault(battle: Battle, unit: Unit, order: Order) -> Fault:
    goal, move = battle.grid.cells[order.to], battle.build(unit).move
    cost = ordered_reach(battle, order, _COSTED_BEYOND).cost(goal)
    facts = {"unit": unit.id, "hex": order.to, "move": move}
    if cost is None:
        distance = battle.grid.distance(unit.at, goal)
        if distance > move:
            return fault("too_far", "F12", distance=distance, **facts)
        return fault("barred", "F13", **facts)
    cost += battle.figures.carry_cost if order.carry else 0
    if battle.is_engaged(unit) and not order.jump:
        return fault("costs_engaged", "F14", cost=cost, toll=battle.figures.break_away_cost, **facts)
    return fault("costs", "F19" if order.carry else "F12", cost=cost, **facts)


def make_move(battle: Battle, order: Order) -> None:
    """Carries out a move that is legal."""
    unit, names = battle.by_id[order.unit], battle.grid.names
    start, goal = unit.at, battle.grid.cells[order.to]
    how = "fly" if order.fly else "jump" if order.jump else "walk"
    battle.tell("move", unit=unit.id, side=unit.side, start=names[start], end=order.to, how=how, target=order.jump)
    if order.carry:
        ally = battle.by_id[order.carry]
        battle.tell("carry", unit=unit.id, side=unit.side, ally=ally.id, start=names[ally.at], end=order.drop)
        ally.at = battle.grid.cells[order.drop]
    elif goal != start and (pushed := battle.occupant(goal)) and (aside := push_hex(battle, unit, pushed)) is not None:
        battle.tell("push", unit=unit.id, side=unit.side, other=pushed.id, start=order.to, end=names[aside])
        pushed.at = aside
    unit.at = goal
