"""What a unit could do just now: for close-ups, suggestions and the ways out that refusals offer."""

from collections.abc import Iterator

from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.movement import endings, push_hex, reach
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import GONE, Unit
from tablepost.games.friends.engine.targeting import Strike, actor_fault, aim, repeat_fault


def legal_moves(battle: Battle, unit: Unit) -> dict[int, tuple[int, Order]]:
    """Each hex that it can end in, with the cost and the plainest order that gets there."""
    if unit.prone or actor_fault(battle, unit, "move"):
        return {}
    build = battle.build(unit)
    ways: list[tuple[bool, Unit | None]] = [(False, None)]
    if "fly" in build.by_order:
        ways.append((True, None))
    if "jump" in build.by_order:
        ways += ((False, enemy) for enemy in battle.enemies(unit) if battle.distance(unit, enemy) <= build.move + 1)
    shoved = 0
    if battle.has_trait(unit, "pushes"):
        others = (other for other in battle.units if other.at != GONE and other is not unit)
        shoved = sum(1 << other.at for other in others if push_hex(battle, unit, other) is not None)
    moves: dict[int, tuple[int, Order]] = {}
    for fly, jump in ways:
        within = reach(battle, unit, build.move, fly=fly, jump=jump)
        hexes = endings(battle, unit, within) | within.hexes & shoved
        for cell, name in battle.grid.names.items():
            if hexes >> cell & 1 and cell not in moves:
                moves[cell] = within.cost(cell) or 0, Order(unit.id, "move", name, fly, jump.id if jump else "")
    return dict(sorted(moves.items()))


def attack_order(unit: Unit, entry: Entry, *targets: str) -> Order:
    return Order(unit.id, entry.order, targets=targets, entry=entry.id)


def legal_strikes(battle: Battle, unit: Unit) -> Iterator[Strike]:
    """From where it stands."""
    if actor_fault(battle, unit, "attack"):
        return
    for entry in battle.build(unit).attacks:
        if not repeat_fault(battle, unit, entry.order):
            seen = battle.grid.in_sight(unit.at, entry.max_range)
            for target in battle.units:
                if target.hp and seen >> target.at & 1:
                    strike = aim(battle, attack_order(unit, entry, target.id))
                    if isinstance(strike, Strike):
                        yield strike
