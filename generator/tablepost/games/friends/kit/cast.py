"""Which units and which map a kit is for."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import DataError, Place, Problems
from tablepost.games.friends.data.loading import load_data
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Data, Recruit, Scenario
from tablepost.games.friends.data.naming import cerulean_name
from tablepost.games.friends.data.roster import read_roster, ready_made
from tablepost.games.friends.data.scenario import PackScenario, find_scenario, read_scenario, scenario_names
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack

SPARE_CERULEANS = 2  # of a kind that no scenario has


class Cast(NamedTuple):
    data: Data
    scenario: Scenario
    heroes: list[Recruit]
    ceruleans: list[Recruit]
    heroes_placed: bool = True  # False where the scenario's own heroes only mark where to start


def cast_of(pack: Pack, roster: Path | None, scenario_name: str | None, warnings: Problems) -> Cast:
    """With no scenario named, there are Ceruleans enough for any of the pack's."""
    data = load_data(pack)
    listed = [] if roster is None else [each.unit for each in read_roster(roster, pack, data)]
    node = find_scenario(pack, scenario_name)
    if roster is not None and scenario_name is not None and not node["roster"]:
        node = _with_roster(node, scenario_name, roster)
    scenario = read_scenario(node, pack, data, Problems() if scenario_name is None else None)[0]
    if scenario_name is not None:
        units = list({unit.id: unit for unit in (*listed, *scenario.units)}.values())
        return Cast(data, scenario, data.on_side(FRIENDS, units), data.on_side(CERULEANS, units))
    if roster is None:
        # A dearer entry may put a ready-made unit over its budget. Its sheet then shows by how much.
        listed = [each.unit for each in ready_made(pack, data, warnings)]
    return Cast(data, scenario, data.on_side(FRIENDS, listed), _enough_for_all(pack, data), roster is None)


def _with_roster(node: Node, name: str, roster: Path) -> Node:
    """A scenario of the pack gives up its own Friends to the roster's."""
    if isinstance(node, PackScenario):
        return Node.of({"base": name, "roster": roster.name}, Place(str(roster)))
    return Node(node.mapping() | {"roster": Node(str(roster.absolute()), Place("--roster"))}, node.place)


def _enough_for_all(pack: Pack, data: Data) -> list[Recruit]:
    most: Counter[str] = Counter()
    for name in scenario_names(pack):
        with suppress(DataError):  # `check` reports it, and this kit is not for that scenario.
            scenario = read_scenario(find_scenario(pack, name), pack, data, Problems())[0]
            most |= Counter(unit.kind for unit in scenario.units)
    return [
        Recruit(cerulean_name(kind, number)["en"], kind.id)
        for kind in data.kinds
        if kind.side == CERULEANS
        for number in range(1, (most[kind.id] or SPARE_CERULEANS) + 1)
    ]
