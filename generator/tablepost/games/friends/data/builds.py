"""What a unit's purchases add up to, and whether it may have them (F5, F6)."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from tablepost.games.friends.data.model import FRIENDS, MOST_MOVE, Data, Entry, Kind
from tablepost.markup.document import plain
from tablepost.markup.words import Phrase, Words


class Build:
    """A unit's derived figures."""

    def __init__(self, data: Data, kind: str, has: Sequence[str] = ()) -> None:
        self.data = data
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


class Broken(NamedTuple):
    """A condition that a build breaks. `key` names a message, and `facts` hold entries, kinds and figures."""

    key: str
    facts: dict[str, Any]

    def in_ids(self) -> str:
        """For the author of a roster, who writes ids."""
        return plain(Words("en").of(self._phrase(lambda row: row.id)))

    def in_names(self) -> Phrase:
        return self._phrase(lambda row: row.name)

    def _phrase(self, called: Callable[[Entry | Kind], object]) -> Phrase:
        def told(key: str, fact: Any) -> object:
            if isinstance(fact, list):
                return any_one_of([called(row) for row in fact], key)
            return fact if isinstance(fact, int) else called(fact)

        return Phrase(f"friends.broken.{self.key}", **{key: told(key, fact) for key, fact in self.facts.items()})


def any_one_of(names: Sequence[object], what: str) -> object:
    """`what` is `kinds` or `entries`."""
    return reduce(lambda first, second: Phrase(f"friends.broken.or_{what}", first=first, second=second), names)


def broken_conditions(build: Build) -> Iterator[tuple[int | None, Broken]]:
    """Each fault, with the place in the unit's list of the purchase at fault, if it lies with one."""
    data, kind, counts = build.data, build.kind, Counter[str]()
    for index, entry in enumerate(build.bought):
        counts[entry.id] += 1
        if counts[entry.id] == entry.most + 1:
            yield index, Broken("most", {"entry": entry, "count": entry.most})
        if counts[entry.id] > 1:
            continue
        if kind.id not in entry.who:
            kinds = [each for each in data.kinds if each.id in entry.who]
            yield index, Broken("who", {"entry": entry, "kind": kind, "kinds": kinds})
        if entry.needs and not any(need in build.entries for need in entry.needs):
            yield index, Broken("needs", {"entry": entry, "entries": list(map(data.entry, entry.needs))})
        for other in {other.id: other for other in build.bought[:index]}.values():
            if _clash(entry, other) or _clash(other, entry):
                yield index, Broken("clash", {"entry": entry, "other": other})
    if build.spent > kind.mp:
        yield None, Broken("budget", {"spent": build.spent, "over": build.spent - kind.mp, "kind": kind, "mp": kind.mp})


def _clash(entry: Entry, other: Entry) -> bool:
    return other.id in entry.excludes or ("unburdened" in entry.effects and other.effects.get("move", 0) < 0)
