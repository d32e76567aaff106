"""The orders that are neither moves nor attacks (F25, F26, F29 to F32, F36)."""

from collections.abc import Callable

from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.engine.luck import Die
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.resolution import Resolution
from tablepost.games.friends.engine.state import Fault, Unit, fault
from tablepost.games.friends.engine.targeting import deed_fault, entry_for


def act(turn: Resolution, order: Order) -> Fault | None:
    unit = turn.by_id[order.unit]
    if why := deed_fault(turn, order):
        return why
    if order.verb == "stand":
        unit.prone = False
        turn.tell("stand", unit=unit.id)
        return None
    if order.verb == "help":
        return None  # It was put on offer when the phase began.
    entry = entry_for(turn, unit, order)
    assert isinstance(entry, Entry)
    if order.verb == "feed":
        return _feed(turn, unit, entry, turn.by_id[order.targets[0]])
    turn.spend(unit, entry)
    _USES[order.verb](turn, unit, entry)
    return None


def _within(turn: Resolution, unit: Unit, entry: Entry) -> list[Unit]:
    return [other for other in turn.units if other.hp and turn.distance(unit, other) <= entry.max_range]


def _sing(turn: Resolution, unit: Unit, entry: Entry) -> None:
    hush = entry.effects.get("hush", 0)
    hearers = [other for other in _within(turn, unit, entry) if not turn.has_trait(other, "steadfast")]
    for hearer in hearers:
        hearer.hushed = max(hearer.hushed, hush)
    turn.tell("sing", unit=unit.id, entry=entry.id, targets=[hearer.id for hearer in hearers], penalty=hush)


def _unleash(turn: Resolution, unit: Unit, entry: Entry) -> None:
    turn.hurt(unit, entry.effects.get("hp_cost", 0))
    unit.unleashed = entry.id
    turn.tell("unleash", unit=unit.id, entry=entry.id, hp=unit.hp, bonus=entry.effects.get("fury", 0))


def _serenade(turn: Resolution, unit: Unit, entry: Entry) -> None:
    hearers = [other for other in _within(turn, unit, entry) if other.side != unit.side]
    lost = [min(hearer.armour, entry.effects.get("strips", 0)) for hearer in hearers]
    for hearer, amount in zip(hearers, lost, strict=True):
        hearer.armour -= amount
        if "taunts" in entry.effects:
            hearer.taunted_by += (unit.id,)
    armours = [(hearer.id, hearer.armour) for hearer in hearers]
    turn.tell("serenade", unit=unit.id, entry=entry.id, armours=armours, taunts="taunts" in entry.effects)
    for hearer, amount in zip(hearers, lost, strict=True):
        turn.score(unit, amount * turn.build(hearer).kind.armour_points, "armour", hearer)


def _eat(turn: Resolution, unit: Unit, entry: Entry) -> None:
    turn.heal(unit, entry.effects.get("heals", 0))
    unit.sp = min(turn.build(unit).sp, unit.sp + entry.effects.get("restores", 0))
    turn.tell("eat", unit=unit.id, entry=entry.id, hp=unit.hp, sp=unit.sp)
    if "spoils_on" in entry.effects:
        die = Die(turn, unit, entry.effects["spoils_on"] - 1, "eat")
        die.let_roller_adjust(may_boost=False)
        if not die.succeeds:
            turn.hurt(unit, entry.effects.get("spoil_damage", 1))
        turn.tell("taste", unit=unit.id, entry=entry.id, dice=[die.told()], hp=unit.hp)
        if not unit.hp:
            turn.fall(unit)


def _feed(turn: Resolution, unit: Unit, entry: Entry, ally: Unit) -> Fault | None:
    if ally.hp:
        return fault("not_down", "F30", ally=ally.id)
    if turn.distance(unit, ally) != 1:
        return fault("not_beside", "F30", unit=unit.id, ally=ally.id)
    turn.spend(unit, entry)
    turn.heal(ally, entry.effects["revives"])
    ally.fed = True
    turn.tell("feed", unit=unit.id, ally=ally.id, entry=entry.id, hp=ally.hp)
    return None


_USES: dict[str, Callable[[Resolution, Unit, Entry], None]] = {
    "sing": _sing,
    "unleash": _unleash,
    "serenade": _serenade,
    "eat": _eat,
}
