"""Attacks and counters (F21 to F24, F33 to F38)."""

from typing import Any

from tablepost.games.friends.engine.interference import set_off, told_check
from tablepost.games.friends.engine.luck import Die, is_decoyed
from tablepost.games.friends.engine.order import COUNTER, Order
from tablepost.games.friends.engine.resolution import Resolution
from tablepost.games.friends.engine.state import Fault, Unit, fault
from tablepost.games.friends.engine.strikes import Situation, Sums, blow_of, fumbles, sums_of
from tablepost.games.friends.engine.targeting import Strike, actor_fault, aim, default_weapon, victim_fault


def attack(turn: Resolution, order: Order) -> Fault | None:
    """A `throw`, a `charge` or an `attack`."""
    strike = aim(turn, order)
    if isinstance(strike, Fault):
        return strike
    attacker, target, entry = strike
    set_off(turn, attacker)
    turn.spend(attacker, entry)
    attacker.weapons_used += (entry.id,)
    if order.verb == "attack":
        turn.board.struck += ((target.id, attacker.id),)
    _strike(turn, strike, _take_helpers(turn, strike))
    attacker.hindered = 0
    return None


def _take_helpers(turn: Resolution, strike: Strike) -> list[str]:
    if "helpers" not in strike.entry.effects:
        return []
    offered = (turn.by_id[helper] for helper, ally in turn.board.helps if ally == strike.attacker.id)
    helpers = [
        helper.id
        for helper in offered
        if not actor_fault(turn, helper, "help") and turn.distance(helper, strike.target) == 1
    ]
    turn.board.helps = tuple(pair for pair in turn.board.helps if pair[0] not in helpers)
    return helpers


def counters(turn: Resolution) -> None:
    """Ends the melee phase, and plays the phase that follows it."""
    for helper, ally in turn.board.helps:
        if not actor_fault(turn, turn.by_id[helper], "help"):
            turn.lapse(Order(helper, "help"), fault("help_unused", "F36", unit=helper, ally=ally))
    attackers: dict[str, list[Unit]] = {}
    for target, attacker in turn.board.struck:
        attackers.setdefault(target, []).append(turn.by_id[attacker])
    turn.board.helps = turn.board.struck = ()
    turn.phase = COUNTER
    for target, units in attackers.items():
        if strike := _counter_of(turn, turn.by_id[target], units):
            _strike(turn, strike, [])


def _counter_of(turn: Resolution, unit: Unit, attackers: list[Unit]) -> Strike | None:
    [policy] = turn.policy(unit, "counter")
    if policy == "none" or actor_fault(turn, unit, "attack") or turn.has_trait(unit, "never_counters"):
        return None
    for attacker in attackers:
        if not victim_fault(turn, unit, attacker) and (weapon := default_weapon(turn, unit, attacker)):
            named = turn.build(unit).entries.get(policy)
            reaches = named and named.max_range >= turn.distance(unit, attacker)
            return Strike(unit, attacker, named if named and reaches else weapon)
    return None


def _strike(turn: Resolution, strike: Strike, helpers: list[str]) -> None:
    attacker, target, entry = strike
    is_counter = turn.phase == COUNTER
    sums = sums_of(Situation(turn, attacker, entry, turn.distance(attacker, target), len(helpers), is_counter))
    armour = target.armour
    decoyed = is_decoyed(turn, attacker, target)
    dice = [] if decoyed else [_roll(turn, strike, sums, index) for index in range(sums.dice)]
    turn.tell(
        "attack",
        unit=attacker.id,
        side=attacker.side,
        target=target.id,
        entry=entry.id,
        start=turn.where(attacker),
        end=turn.where(target),
        counter=is_counter,
        helpers=helpers,
        check=told_check(sums),
        damage_terms=sums.damage_terms,
        dice=dice,
        hp=target.hp,
        armour=target.armour,
    )
    if any(die.get("floors") for die in dice) and target.hp:
        _floor(turn, target, "floored")
    if any(die.get("fumble") for die in dice):
        _floor(turn, attacker, "fumbled")
    kind = turn.build(target).kind
    turn.score(attacker, kind.armour_points * (armour - target.armour), "armour", target)
    if not target.hp:
        turn.fall(target)
        rival_points = 0 if is_counter else turn.setting.data.rival_points
        turn.score(attacker, rival_points if target.side == attacker.side else kind.down_points, "down", target)


def _roll(turn: Resolution, strike: Strike, sums: Sums, index: int) -> dict[str, Any]:
    attacker, target, entry = strike
    # Another weapon draws no other die, unless the unit really has an attack with each.
    purpose = f"attack {entry.id}" if turn.has_trait(attacker, "attacks_with_each") else "attack"
    die = Die(turn, attacker, sums.check, "attack" if turn.phase == COUNTER else purpose, index + 1)
    die.let_roller_adjust()
    die.let_target_adjust(target, lambda shows: blow_of(sums, shows, target.armour).dealt >= target.hp)
    told = die.told()
    if fumbles(entry, die.shows):
        told["fumble"] = True
    if die.succeeds:
        blow = blow_of(sums, die.shows, target.armour if target.hp else 0)
        turn.hurt(target, blow.dealt)
        target.armour -= blow.wear
        told |= {"damage": blow.damage, "absorbed": blow.absorbed, "dealt": blow.dealt, "wear": blow.wear}
        told |= {"floors": blow.floors, "pierces": blow.pierces}
    return told


def _floor(turn: Resolution, unit: Unit, how: str) -> None:
    if turn.has_trait(unit, "steadfast"):
        turn.tell("unmoved", unit=unit.id)
    else:
        unit.prone = True
        turn.tell(how, unit=unit.id)
