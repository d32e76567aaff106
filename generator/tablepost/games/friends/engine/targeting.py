"""Whether a deed can be done as the board stands. A sheet is checked, and later resolved, by these same tests."""

from typing import NamedTuple

from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.order import DEEDS, FREE, Order
from tablepost.games.friends.engine.state import Fault, Unit, fault

RULE_OF = {
    "attack": "F33", "throw": "F27", "charge": "F28", "sing": "F25", "unleash": "F26", "serenade": "F29",
    "eat": "F30", "feed": "F30", "stand": "F32", "help": "F36", "interfere": "F48", "move": "F12",
}  # fmt: skip


class Strike(NamedTuple):
    attacker: Unit
    target: Unit
    entry: Entry


def actor_fault(battle: Battle, unit: Unit, verb: str) -> Fault | None:
    """What keeps the unit from doing this at all just now."""
    if not unit.hp:
        return fault("down", "F7", unit=unit.id)
    if unit.fed:
        return fault("fed", "F30", unit=unit.id)
    if verb not in ("move", "stand") and battle.is_bathing(unit):
        return fault("bathing", "F20", unit=unit.id)
    return None


def repeat_fault(battle: Battle, unit: Unit, verb: str) -> Fault | None:
    """One move and one deed in a turn, and each free order once (F10)."""
    if verb == "move" or verb in FREE:
        rule = "F10" if verb == "move" else RULE_OF[verb]
        return fault(f"{verb}_twice", rule, unit=unit.id) if verb in unit.done else None
    deeds = [done for done in unit.done if done in DEEDS]
    if deeds and verb == deeds[0] == "attack" and battle.has_trait(unit, "attacks_with_each"):
        spent = len(deeds) >= len(battle.build(unit).weapons)
        return fault("all_weapons_used", "F10", unit=unit.id) if spent else None
    return fault("deed_twice", "F10", unit=unit.id) if deeds else None


def supply_fault(unit: Unit, entry: Entry) -> Fault | None:
    if entry.uses and not unit.left[entry.id]:
        return fault("used_up", "F53", unit=unit.id, entry=entry.id)
    if entry.sp > unit.sp:
        return fault("no_sp", "F53", unit=unit.id, entry=entry.id, cost=entry.sp, sp=unit.sp)
    return None


def entry_for(battle: Battle, unit: Unit, order: Order) -> Entry | Fault:
    """The skill or item that the order uses: the one named, or else the first that the unit can still use."""
    feeds = order.verb == "feed"
    verb = "eat" if feeds else order.verb
    own = battle.build(unit).by_order.get(verb, [])
    own = [entry for entry in own if order.entry in ("", entry.id) and (not feeds or "revives" in entry.effects)]
    if not own and order.entry in battle.build(unit).entries:
        return fault("wrong_use", RULE_OF[order.verb], entry=order.entry, verb=order.verb)
    if not own:
        usual = next((each.id for each in battle.setting.data.entries if each.order == verb), "")
        return fault("lacks", "F53", unit=unit.id, entry=order.entry or usual or order.verb)
    entry = next((entry for entry in own if not supply_fault(unit, entry)), own[0])
    return supply_fault(unit, entry) or entry


def victim_fault(battle: Battle, unit: Unit, target: Unit) -> Fault | None:
    """Why this target may not be attacked by this unit, from anywhere."""
    if target.side == unit.side:
        if target.team == unit.team:
            return fault("own_side", "F47" if unit.team else "F33", target=target.id)
        if not battle.setting.config.friendly_fire:
            return fault("other_team", "F47", target=target.id)
    if not target.hp:
        return fault("target_down", "F7", target=target.id)
    if battle.is_bathing(target):
        return fault("target_bathing", "F20", target=target.id)
    return None


def range_fault(battle: Battle, unit: Unit, target: Unit, entry: Entry) -> Fault | None:
    is_fire = entry.order != "attack"
    if is_fire and (engager := next(battle.engagers(unit), None)):
        return fault("engaged", "F24", unit=unit.id, other=engager.id)
    distance = battle.distance(unit, target)
    if distance > entry.max_range:
        facts = {"unit": unit.id, "target": target.id, "entry": entry.id, "hex": battle.where(unit)}
        return fault("out_of_range", RULE_OF[entry.order], distance=distance, range=entry.max_range, **facts)
    if distance > 1 and not battle.grid.is_clear(unit.at, target.at):
        return fault("no_line", "F4", unit=unit.id, target=target.id, hex=battle.where(unit))
    if distance == 1 and "run_up" in entry.effects and not target.prone:
        return fault("no_run_up", "F28", target=target.id)
    return None


def default_weapon(battle: Battle, unit: Unit, target: Unit, without: tuple[str, ...] = ()) -> Entry | None:
    """The first of its normal weapons that reaches."""
    for weapon in battle.build(unit).weapons:
        if weapon.id not in without and battle.grid.in_sight(unit.at, weapon.max_range) >> target.at & 1:
            return weapon
    return None


def binding_singers(battle: Battle, unit: Unit) -> list[Unit]:
    """The singers that taunted it, and that it can attack (F29)."""
    singers = (battle.by_id[singer] for singer in unit.taunted_by)
    return [
        singer
        for singer in singers
        if not victim_fault(battle, unit, singer) and default_weapon(battle, unit, singer, unit.weapons_used)
    ]


def aim(battle: Battle, order: Order) -> Strike | Fault:
    """The attack on the first of the order's targets that is legal; or what is wrong with the first target."""
    unit = battle.by_id[order.unit]
    entry = None
    if order.entry or order.verb != "attack":
        found = entry_for(battle, unit, order)
        if isinstance(found, Fault):
            return found
        if found.id in unit.weapons_used:
            return fault("weapon_used", "F10", unit=unit.id, entry=found.id)
        entry = found
    faults = []
    for target in order.targets:
        strike = _aim_at(battle, unit, battle.by_id[target], entry)
        if isinstance(strike, Strike):
            return strike
        faults.append(strike)
    return faults[0]._replace(facts=faults[0].facts | {"others": len(faults) - 1})


def _aim_at(battle: Battle, unit: Unit, target: Unit, entry: Entry | None) -> Strike | Fault:
    if found := victim_fault(battle, unit, target):
        return found
    entry = entry or default_weapon(battle, unit, target, unit.weapons_used)
    if entry is None:
        unused = [weapon for weapon in battle.build(unit).weapons if weapon.id not in unit.weapons_used]
        if not unused:
            return fault("no_weapon", "F33", unit=unit.id)
        entry = max(unused, key=lambda weapon: weapon.max_range)
    if found := range_fault(battle, unit, target, entry):
        return found
    if unit.taunted_by and target.id not in unit.taunted_by and (singers := binding_singers(battle, unit)):
        return fault("taunted", "F29", unit=unit.id, other=singers[0].id)
    return Strike(unit, target, entry)


def deed_fault(battle: Battle, order: Order) -> Fault | None:
    """For any order but a move or an attack. It does not look at what `feed` and `help` need of the ally."""
    assert order.verb not in ATTACKS
    unit = battle.by_id[order.unit]
    if order.verb == "stand":
        return None if unit.prone else fault("not_prone", "F32", unit=unit.id)
    if order.verb == "interfere" and (found := _interference_fault(battle, unit, order)):
        return found
    if order.verb in ("feed", "help"):
        ally = battle.by_id[order.targets[0]]
        if ally is unit or ally.side != unit.side:
            return fault("not_ally", RULE_OF[order.verb], unit=unit.id, ally=ally.id)
        if order.verb == "help":
            return None
    entry = entry_for(battle, unit, order)
    if isinstance(entry, Fault):
        return entry
    if unit.hp <= entry.effects.get("hp_cost", 0):
        return fault("too_weak", "F26", unit=unit.id, hp=unit.hp)
    return None


def _interference_fault(battle: Battle, unit: Unit, order: Order) -> Fault | None:
    if not unit.team:
        return fault("no_teams", "F48")
    for target in order.targets:
        if battle.by_id[target].team in ("", unit.team):
            return fault("not_rival", "F48", target=target)
    most = max([1, *(entry.effects.get("targets", 1) for entry in battle.build(unit).by_order.get("interfere", ()))])
    return fault("many_rivals", "F48", count=most) if len(set(order.targets)) > most else None
