"""What a unit's purchases add up to, and whether it may have them (F5, F6)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tablepost.games.friends.data.model import FRIENDS, MOST_MOVE, Data, Entry, Kind


class Build:
    """A unit's derived figures."""

    def __init__(self, data: Data, kind: str, has: Sequence[str] = ()) -> None:
        self.kind: Kind = data.kind(kind)
        self.side = self.kind.side
        self.traits = self.kind.effects
        self.bought = [data.entry(entry) for entry in has]
        given = [data.entry(weapon) for weapon in self.kind.weapons]
        given += (entry for entry in data.entries if entry.innate and kind in entry.who)
        held = self.bought + given
        self.entries = {entry.id: entry for entry in held}
        self.spent = sum(entry.mp for entry in self.bought)
        self.hp = max(1, self.kind.hp + _total(held, "hp"))
        self.sp = max(0, self.kind.sp + _total(held, "sp"))
        self.move = min(MOST_MOVE, max(0, self.kind.move + _total(held, "move")))
        self.armour = self.kind.armour + _total(held, "armour")
        self.check_terms = _terms(held, "all_checks")
        self.damage_terms = _terms(held, "all_damage")
        self.weapons = [entry for entry in self.entries.values() if entry.category == "weapon"]
        self.uses = {entry.id: entry.uses * held.count(entry) for entry in self.entries.values() if entry.uses}
        self.by_order: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            self.by_order.setdefault(entry.order, []).append(entry)
        self.attacks = [entry for entry in self.entries.values() if entry.order in ("attack", "throw", "charge")]

    @property
    def is_hero(self) -> bool:
        return self.side == FRIENDS


def _total(entries: Sequence[Entry], effect: str) -> int:
    return sum(entry.effects.get(effect, 0) for entry in entries)


def _terms(entries: Sequence[Entry], effect: str) -> list[tuple[str, int]]:
    return [(entry.id, entry.effects[effect]) for entry in entries if effect in entry.effects]


def broken_conditions(build: Build) -> Iterator[tuple[int | None, str]]:
    """Each fault, with the place in the unit's list of the purchase at fault, if it lies with one."""
    kind, counts = build.kind, Counter[str]()
    for index, entry in enumerate(build.bought):
        earlier = build.bought[:index]
        counts[entry.id] += 1
        if counts[entry.id] == entry.most + 1:
            yield index, f"may have {entry.id} only {'once' if entry.most == 1 else f'{entry.most} times'}"
        if counts[entry.id] > 1:
            continue
        if kind.id not in entry.who:
            yield index, f"is a {kind.id}, and {entry.id} is only for a {' or a '.join(entry.who)}"
        if entry.needs and not any(need in build.entries for need in entry.needs):
            yield index, f"needs {' or '.join(entry.needs)} to have {entry.id}"
        for other in dict.fromkeys(other.id for other in earlier if _clash(entry, other) or _clash(other, entry)):
            yield index, f"cannot have both {other} and {entry.id}"
    if build.spent > kind.mp:
        yield None, f"spends {build.spent} MP, which is {build.spent - kind.mp} more than a {kind.id}'s {kind.mp}"


def _clash(entry: Entry, other: Entry) -> bool:
    return other.id in entry.excludes or ("unburdened" in entry.effects and other.effects.get("move", 0) < 0)
