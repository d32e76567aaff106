"""What a build has cost so far, and what may still be added to it. `has` holds entries' ids, and may be unfinished."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablepost.games.friends.data.builds import Build, broken_conditions
from tablepost.games.friends.data.model import FRIENDS, Data, Entry, Kind
from tablepost.markup.words import Phrase


class Account(NamedTuple):
    build: Build  # with its `hp`, `sp` and `move`
    lines: list[tuple[Entry, int]]  # each purchase, and how many of it
    spent: int
    left: int  # below 0 for a build over its budget
    broken: list[Phrase]  # each goes on from the unit's name: "needs Horn to have Charge"

    def told(self) -> Phrase:
        """As `Claws 10, Japari bun ×2 20: 30 of 120 MP spent, 90 left`."""
        items = [
            Phrase("friends_muster.item", entry=entry.name, count=count, mp=entry.mp * count)
            for entry, count in self.lines
        ]
        figures = {"spent": self.spent, "mp": self.build.kind.mp, "left": abs(self.left)}
        key = "friends_muster.account_over" if self.left < 0 else "friends_muster.account"
        return Phrase(key, items=items or Phrase("friends_muster.no_items"), **figures)


def hero_kinds(data: Data) -> list[Kind]:
    return [kind for kind in data.kinds if kind.side == FRIENDS]


def for_sale(data: Data) -> list[Entry]:
    heroes = {kind.id for kind in hero_kinds(data)}
    return [entry for entry in data.entries if not entry.innate and heroes.intersection(entry.who)]


def account(data: Data, kind: str, has: Sequence[str]) -> Account:
    build = Build(data, kind, has)
    lines = [(data.entry(entry), count) for entry, count in Counter(has).items()]
    broken = [condition.in_names() for _, condition in broken_conditions(build)]
    return Account(build, lines, build.spent, build.kind.mp - build.spent, broken)


def unit_account(data: Data, name: object, kind: str, has: Sequence[str]) -> Phrase:
    sums = account(data, kind, has)
    figures = {key: getattr(sums.build, key) for key in ("hp", "sp", "move")}
    return Phrase("friends_muster.unit", name=name, kind=sums.build.kind.name, account=sums.told(), **figures)


def why_not(data: Data, kind: str, has: Sequence[str], entry: str) -> list[Phrase]:
    """The conditions that one more purchase would break, worded as `Account.broken`. Empty if it may be made."""
    faults = broken_conditions(Build(data, kind, (*has, entry)))
    return [condition.in_names() for index, condition in faults if index in (None, len(has))]
