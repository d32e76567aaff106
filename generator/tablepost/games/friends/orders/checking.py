"""Checking a sheet when it arrives (F53). Only the sender's view is at hand, so a refusal can betray nothing."""

from collections.abc import Sequence

from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.movement import goal_fault, make_move, mover_fault
from tablepost.games.friends.engine.order import SHEETS, Order
from tablepost.games.friends.engine.state import TURN, Fault, Unit, View, fault
from tablepost.games.friends.engine.targeting import actor_fault, aim, deed_fault, repeat_fault
from tablepost.games.friends.engine.turn import in_stage, stages
from tablepost.games.friends.orders.advice import way_out
from tablepost.games.friends.orders.names import Names
from tablepost.markup.words import Phrase

_STANDING_RULES = {"feather": "F41", "decoy": "F42", "lucky_beast": "F43"}
_FROM_WHERE_IT_STANDS = ("engaged", "out_of_range", "no_line", "no_run_up", "taunted", "bathing")


def own_battle(setting: Setting, view: View) -> Battle:
    """The board as the viewer knows it: a unit that has been told to interfere has had its deed."""
    battle = Battle(setting, view.board)
    for each in view.interferences:
        if not each.declared:
            battle.by_id[each.unit].done += ("interfere",)
    return battle


def vet(setting: Setting, names: Names, view: View, orders: Sequence[Order]) -> dict[int, tuple[Fault, Phrase | None]]:
    """What is wrong with each bad order, by its place in the list, and a way out."""
    battle = own_battle(setting, view)
    faults: dict[int, tuple[Fault, Phrase | None]] = {}
    places = {id(order): index for index, order in enumerate(orders)}
    for index, order in enumerate(orders):
        if why := _sheet_fault(battle, view, order):
            faults[index] = why, way_out(battle, names, order, why)
    due = sorted((order for index, order in enumerate(orders) if index not in faults), key=lambda order: order.timing)
    astray: set[str] = set()
    for phase, team in stages(battle, asked=True):
        # Interference needs to know where its unit ends, though it is sent with the moves.
        for order in sorted(in_stage(battle, due, phase, team), key=lambda order: order.verb == "interfere"):
            unit = battle.by_id[order.unit]
            why = repeat_fault(battle, unit, order.verb) or _tried(battle, unit, order)
            if why and not (unit.id in astray and why.key in _FROM_WHERE_IT_STANDS):
                faults[places[id(order)]] = why, way_out(battle, names, order, why)
            if why and order.verb == "move" and "move" not in unit.done:
                _suppose_moved(battle, unit, order, astray)
            unit.done += (order.verb,)
    return faults


def _sheet_fault(battle: Battle, view: View, order: Order) -> Fault | None:
    """Why the order does not belong on this sheet."""
    board, unit = battle.board, battle.by_id[order.unit]
    if battle.setting.seat(unit) != view.seat:
        return fault("not_yours", "F53", unit=unit.id)
    if not unit.hp:
        return fault("down", "F7", unit=unit.id)
    if order.verb == "set":
        return _standing_fault(battle, unit, order)
    if unit.side != board.side or board.team not in ("", unit.team):
        return fault("not_its_turn", "F50", unit=unit.id)
    if board.phase != TURN and board.phase not in SHEETS[order.verb]:
        phases = {"now": board.phase, "then": SHEETS[order.verb][0]}
        return fault("other_phase", "F50", **{key: Phrase(f"friends.phase.{phase}") for key, phase in phases.items()})
    return None


def _standing_fault(battle: Battle, unit: Unit, order: Order) -> Fault | None:
    build = battle.build(unit)
    if order.standing != "counter":
        has_it = order.standing in build.by_order
        return None if has_it else fault("lacks", _STANDING_RULES[order.standing], unit=unit.id, entry=order.standing)
    [weapon] = order.policy
    if weapon in ("default", "none", *(each.id for each in build.weapons)):
        return None
    return fault("no_counter_weapon" if weapon in build.entries else "lacks", "F39", unit=unit.id, entry=weapon)


def _tried(battle: Battle, unit: Unit, order: Order) -> Fault | None:
    """Checks the order, and does as much of it as later lines may count on."""
    if why := actor_fault(battle, unit, order.verb):
        return why
    if order.verb == "move":
        if not (why := mover_fault(battle, order) or goal_fault(battle, order)):
            make_move(battle, order)
        return why
    if order.verb not in ATTACKS:
        return deed_fault(battle, order)
    strike = aim(battle, order)
    if isinstance(strike, Fault):
        return strike
    unit.weapons_used += (strike.entry.id,)
    return None


def _suppose_moved(battle: Battle, unit: Unit, order: Order, astray: set[str]) -> None:
    """After a bad move, its deed is judged from where the sender meant it to be: one slip should give one reason."""
    goal = battle.grid.cells[order.to]
    if battle.free_for(unit) >> goal & 1:
        unit.at = goal
    elif goal != unit.at:
        astray.add(unit.id)
