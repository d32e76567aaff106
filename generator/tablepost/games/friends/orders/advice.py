"""The way out that a refusal offers."""

from collections.abc import Callable

from msgspec.structs import replace

from tablepost.games.friends.data.hexes import cells_of
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.choices import legal_moves, legal_strikes
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import TURN, Fault, Unit
from tablepost.games.friends.engine.targeting import Strike, aim
from tablepost.games.friends.engine.turn import fallback
from tablepost.games.friends.orders.names import Names
from tablepost.markup.words import Phrase

MOST_LISTED = 8

Advice = Callable[[Battle, Names, Unit, Order], Phrase | None]


def way_out(battle: Battle, names: Names, order: Order, why: Fault) -> Phrase | None:
    if why.key in _PLAIN:
        return Phrase(f"friends_orders.instead.{_PLAIN[why.key]}", **names.facts(why.facts | {"unit": order.unit}))
    if why.key in ("obstacle", "taken") and why.facts["hex"] != order.to:
        return _drop_hexes(battle, names, battle.by_id[order.unit], order)
    advice = _ADVICE.get(why.key)
    return (advice and advice(battle, names, battle.by_id[order.unit], order)) or Phrase(
        "friends_orders.instead.leave_out"
    )


def _nearest_hex(battle: Battle, names: Names, unit: Unit, order: Order) -> Phrase:
    other_way = None if order.carry else legal_moves(battle, unit).get(battle.grid.cells[order.to])
    if other_way:
        return Phrase("friends_orders.instead.other_way", order=names.order_in_both(other_way[1]))
    return Phrase("friends_orders.instead.nearest_hex", hex=battle.grid.names[fallback(battle, order)])


def _drop_hexes(battle: Battle, names: Names, unit: Unit, order: Order) -> Phrase | None:
    free = battle.free_for(unit) | 1 << unit.at | 1 << battle.by_id[order.carry].at
    hexes = [battle.grid.names[cell] for cell in cells_of(free & battle.grid.in_sight(battle.grid.cells[order.to], 1))]
    return Phrase("friends_orders.instead.drop_hexes", hexes=hexes) if hexes else None


def _other_attack(battle: Battle, names: Names, unit: Unit, order: Order) -> Phrase:
    legal = legal_strikes(battle, unit)
    strikes = [strike for strike in legal if strike.target.side != unit.side and strike.entry.order == order.verb]
    for strike in strikes:
        if strike.target.id in order.targets:
            better = replace(order, targets=(strike.target.id,), entry=strike.entry.id)
            return Phrase("friends_orders.instead.other_way", order=names.order_in_both(better))
    if battle.board.phase == TURN and "move" not in unit.done and (move := _move_for(battle, unit, order)):
        return Phrase("friends_orders.instead.move_first", order=names.order_in_both(move))
    targets = dict.fromkeys(strike.target.id for strike in strikes)
    if targets:
        return Phrase("friends_orders.instead.targets", targets=[names.unit(each) for each in targets][:MOST_LISTED])
    return Phrase("friends_orders.instead.no_targets", hex=battle.where(unit))


def targets_in_reach(battle: Battle, order: Order, cell: int) -> list[str]:
    """Those of the order's targets that its unit could strike from there: with any of its attacks, if it names none."""
    unit = battle.by_id[order.unit]
    unit.at = cell
    struck = {
        strike.target.id
        for strike in legal_strikes(battle, unit)
        if strike.entry.order == order.verb and order.entry in ("", strike.entry.id)
    }
    return [target for target in order.targets if target in struck]


def _move_for(battle: Battle, unit: Unit, order: Order) -> Order | None:
    start, useful = unit.at, []
    for cell, move in legal_moves(battle, unit).items():
        unit.at = cell
        if not battle.is_bathing(unit) and isinstance(aim(battle, order), Strike):
            useful.append(move)
    unit.at = start
    return min(useful, key=lambda move: move[0])[1] if useful else None


def _own_entries(battle: Battle, names: Names, unit: Unit, order: Order) -> Phrase | None:
    build = battle.build(unit)
    own = build.weapons if order.verb == "set" else build.by_order.get(order.verb, [])
    usable = [entry.name for entry in own if entry.sp <= unit.sp and unit.left.get(entry.id, 1)]
    is_choice = usable and order.standing in ("", "counter")
    return Phrase("friends_orders.instead.entries", entries=usable) if is_choice else None


_PLAIN = {
    "prone": "stand",
    "bathing": "leave_spring",
    "taunted": "attack_singer",
    "other_phase": "send_later",
    "not_yours": "own_units",
    "no_teams": "leave_out",
    "fly_carry": "walk",
    "cannot_fly": "walk",
    "cannot_jump": "walk",
    **dict.fromkeys(("move_twice", "deed_twice", "sing_twice", "unleash_twice", "all_weapons_used"), "keep_one"),
}
_ADVICE: dict[str, Advice] = {
    **dict.fromkeys(
        ("obstacle", "spring", "taken", "no_room", "too_far", "barred", "costs", "costs_engaged"), _nearest_hex
    ),
    **dict.fromkeys(("out_of_range", "no_line", "no_run_up", "engaged"), _other_attack),
    **dict.fromkeys(("own_side", "other_team", "target_bathing"), _other_attack),
    **dict.fromkeys(("lacks", "used_up", "no_sp", "wrong_use", "no_counter_weapon"), _own_entries),
    "target_down": lambda battle, names, unit, order: None if order.jump else _other_attack(battle, names, unit, order),
    "drop_apart": _drop_hexes,
}
