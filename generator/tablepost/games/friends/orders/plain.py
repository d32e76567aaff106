"""The commonest plain orders, as bots and buttons send them, read without the cost of the whole grammar."""

import re
from collections.abc import Sequence

from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import Unit
from tablepost.games.friends.orders.names import Names
from tablepost.languages import FALLBACK


class PlainOrders:
    def __init__(self, setting: Setting, names: Names, units: Sequence[Unit]) -> None:
        self._setting, self._names = setting, names
        called = [names.unit(unit.id)[FALLBACK] for unit in units]
        self._units = {name: unit.id for name, unit in zip(called, units, strict=True) if called.count(name) == 1}
        self._units |= {unit.id: unit.id for unit in units}
        unit = "|".join(map(re.escape, sorted(self._units, key=len, reverse=True)))
        self._form = re.compile(
            rf"(?P<unit>{unit}) (?P<verb>move|attack|throw|charge|feed|help|eat|sing|unleash|serenade|stand)"
            rf"(?:(?<=move) (?P<to>\w+)(?:(?P<fly> fly)| jump (?P<jump>{unit}))?|(?<=eat) (?P<meal>\w+)"
            rf"|(?:(?<=attack)|(?<=throw)|(?<=charge)) (?P<target>{unit})(?: with (?P<weapon>\w+))?"
            rf"(?P<others>(?: else (?:{unit})){{0,19}})|(?:(?<=feed)|(?<=help)) (?P<ally>{unit})"
            r"|(?<=sing)|(?<=unleash)|(?<=serenade)|(?<=stand))"
        )

    def order(self, line: str) -> Order | None:
        if not (found := self._form.fullmatch(line)):
            return None
        said = found.groupdict("")
        verb, entry = said["verb"], said["weapon"] or said["meal"]
        known = self._setting.entries.get(entry)
        targets = filter(None, (said["target"], said["ally"], *said["others"].split(" else ")))
        if (entry and not (known and known.order == verb)) or said["to"] not in ("", *self._setting.grid.cells):
            return None
        return Order(
            self._units[said["unit"]],
            verb,
            said["to"],
            bool(said["fly"]),
            self._units.get(said["jump"], ""),
            targets=tuple(dict.fromkeys(self._units[target] for target in targets)),
            entry=self._names.unless_implied(verb, entry),
        )
