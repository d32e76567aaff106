"""Interference between the teams (F48)."""

from typing import Any

from msgspec.structs import replace

from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.engine.luck import Die
from tablepost.games.friends.engine.order import DEEDS, Order
from tablepost.games.friends.engine.resolution import Resolution
from tablepost.games.friends.engine.state import Unit, fault
from tablepost.games.friends.engine.strikes import Situation, Sums, sums_of
from tablepost.games.friends.engine.targeting import actor_fault, entry_for, range_fault


def told_check(sums: Sums) -> dict[str, Any]:
    return {"base": sums.entry.check, "terms": sums.check_terms, "total": sums.check}


def declare(turn: Resolution) -> None:
    """At the start of the first team's action phase. Whom an interference waits for stays its owner's secret."""
    sent, turn.interferences = turn.interferences, []
    for each in sent:
        unit = turn.by_id[each.unit]
        if why := actor_fault(turn, unit, "interfere"):
            turn.lapse(Order(unit.id, "interfere"), why)
        else:
            unit.done += ("interfere",)
            turn.interferences.append(replace(each, declared=True))
            turn.tell("declare", unit=unit.id)


def set_off(turn: Resolution, attacker: Unit) -> None:
    """Just before this unit attacks."""
    for each in list(turn.interferences):
        unit = turn.by_id[each.unit]
        if attacker.team in ("", unit.team) or each.target not in ("", attacker.id):
            continue
        entry = entry_for(turn, unit, Order(unit.id, "interfere"))
        able = isinstance(entry, Entry) and not actor_fault(turn, unit, "interfere")
        if able and isinstance(entry, Entry) and not range_fault(turn, unit, attacker, entry):
            turn.interferences.remove(each)
            _go_off(turn, unit, attacker, entry, each.others)


def expire(turn: Resolution) -> None:
    for each in turn.interferences:
        turn.lapse(Order(each.unit, "interfere"), fault("never_went_off", "F48"))
    turn.interferences = []


def _go_off(turn: Resolution, unit: Unit, first: Unit, entry: Entry, named: tuple[str, ...]) -> None:
    others = [
        other
        for other in turn.up(first.side)
        if other is not first
        and other.team == first.team
        and (not named or other.id in named)
        and turn.distance(first, other) <= entry.effects.get("spread", 0)
        and not DEEDS.intersection(other.done)
    ]
    others.sort(key=lambda other: turn.distance(first, other))
    targets = [first, *others][: entry.effects.get("targets", 1)]
    sums = sums_of(Situation(turn, unit, entry, turn.distance(unit, first)))
    turn.spend(unit, entry)
    die = Die(turn, unit, sums.check, "interfere")
    die.let_roller_adjust()
    die.let_target_adjust(first, lambda _: False)
    penalty = entry.effects.get("hinders", 0)
    for target in targets if die.succeeds else ():
        target.hindered = max(target.hindered, penalty)
    turn.tell(
        "interfere",
        unit=unit.id,
        side=unit.side,
        entry=entry.id,
        targets=[target.id for target in targets],
        start=turn.where(unit),
        end=turn.where(first),
        check=told_check(sums),
        dice=[die.told()],
        penalty=penalty,
    )
