"""A scenario file to a map with its units."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from tablepost.errors import DataError, Place, Problems, TablepostError, hint, quoted
from tablepost.games.friends.data.cells import local_text
from tablepost.games.friends.data.hexes import HexGrid, cells_of
from tablepost.games.friends.data.model import (
    CERULEANS,
    FRIENDS,
    MOST_COLUMNS,
    MOST_ROUNDS,
    MOST_ROWS,
    MOST_UNITS,
    Data,
    Recruit,
    Scenario,
)
from tablepost.games.friends.data.naming import Listed, cerulean_name, cerulean_named, check_unit_names
from tablepost.games.friends.data.roster import COLUMNS, UnitReader, find_listed, read_hex, ready_made
from tablepost.packs.documents import read_document
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.packs.tables import DOCUMENT_SUFFIXES, TABLE_SUFFIXES, parse_table, read_table
from tablepost.referee.options import FLAG, Option, read_options
from tablepost.text import folded

OPTIONS = (
    Option("pace", ("turn", "phase")),
    *(Option(name, FLAG) for name in ("teams", "friendly_fire", "forecast", "muster")),
    Option("opposition", ("fixed", "fit")),
)
KEYS = (
    "title", "text", "base", "map", "goal", "round", "round_limit", "options", "ceruleans_by", "roster",
    "start", "units",
)  # fmt: skip


class PackScenario(Node):
    """A scenario of the pack. The files that it names are the pack's too."""

    __slots__ = ()


def scenario_names(pack: Pack) -> list[str]:
    return list(pack.manifest["scenarios"].mapping())


def find_scenario(pack: Pack, name: str | None = None) -> Node:
    """One of the pack's by its name, the first of them, or a file. A roster stands for the first, with its units."""
    listed = {folded(key): node for key, node in pack.manifest["scenarios"].mapping().items()}
    if node := listed.get(folded(name or next(iter(listed), ""))):
        document = pack.document(node.text(), node.place)
        return PackScenario(document.value, document.place)
    path = Path(name or "")
    if not path.suffix and not path.is_file():
        raise TablepostError(f"There is no scenario or file {quoted(name or '', 200)}.{hint(name or '', listed)}")
    suffix = path.suffix.lower()
    if suffix in DOCUMENT_SUFFIXES or suffix not in TABLE_SUFFIXES or suffix == ".txt":
        document = read_document(path)
        if not _is_roster(document):
            return document
    return Node.of({"base": next(iter(listed)), "roster": path.name}, Place(str(path)))


def _is_roster(document: Node) -> bool:
    """A list of units, perhaps under the one key `units`, of which none is given a hex."""
    if not isinstance(document.value, dict):
        return isinstance(document.value, list)
    rows = document["units"].value if list(document.value) == ["units"] else None
    return isinstance(rows, list) and all(isinstance(row.value, dict) and not row["at"] for row in rows)


def read_scenario(
    node: Node, pack: Pack, data: Data, excused: Problems | None = None, *, muster: bool = False
) -> tuple[Scenario, list[Listed]]:
    """The scenario, and its units again with their rows. Faults of ready-made units go to `excused`, if given."""
    if not node:
        node.fail("this scenario is empty. It needs a `map` and `units`.")
    node.mapping()
    problems = Problems()
    with problems.noting():
        node.only(KEYS)
    base_faults = Problems()
    base, inherited = _base(node, pack, data, base_faults)
    scenario = _settings(node, base, problems)
    listed = _units(node, pack, data, inherited, problems, problems if excused is None else excused)
    if excused is None and any(each in inherited and each.unit.has for each in listed):
        problems.update(base_faults)
    if scenario.columns:
        grid = HexGrid(scenario.columns, scenario.rows, scenario.obstacles, scenario.springs)
        start = _start(node, grid, [each.unit for each in inherited], data, problems)
        listed = _deployed(listed, grid, start, data, problems)
    problems.raise_any()
    _check_sides(node, scenario.goal, listed, data, muster=muster or scenario.options.get("muster") == "true")
    return replace(scenario, units=tuple(each.unit for each in listed)), listed


def _base(node: Node, pack: Pack, data: Data, excused: Problems) -> tuple[Scenario, list[Listed]]:
    if not node["base"]:
        return Scenario(0, 0, ()), []
    base = find_scenario(pack, node["base"].choice(scenario_names(pack), what="scenario"))
    if base["base"]:
        node["base"].fail("that scenario has a `base` of its own. Name one that has none.")
    return read_scenario(base, pack, data, excused)


def _settings(node: Node, scenario: Scenario, problems: Problems) -> Scenario:
    with problems.noting():
        if node["map"] or not scenario.columns:
            scenario = _with_map(node["map"], replace(scenario, columns=0), problems)
    with problems.noting():
        scenario = replace(scenario, goal=node["goal"].choice(("all", "huge"), scenario.goal, what="goal"))
    with problems.noting():
        limit = node["round_limit"].integer(1, MOST_ROUNDS, scenario.round_limit)
        scenario = replace(
            scenario, round_limit=limit, round=node["round"].integer(1, limit, min(limit, scenario.round))
        )
    with problems.noting():
        scenario = replace(
            scenario,
            ceruleans_by=node["ceruleans_by"].text(""),
            title=local_text(node, "title", most=60) or scenario.title,
            text=local_text(node, "text", most=600) or scenario.text,
        )
    with problems.noting():
        return replace(scenario, options=scenario.options | read_options(OPTIONS, node["options"].mapping()))
    return scenario


def _with_map(node: Node, scenario: Scenario, problems: Problems) -> Scenario:
    if not node:
        node.fail("a map is needed, such as `map: {columns: 12, rows: 8}`.")
    node.only(("columns", "rows", "obstacles", "springs"))
    grid = HexGrid(node["columns"].integer(1, MOST_COLUMNS), node["rows"].integer(1, MOST_ROWS))
    obstacles = _hexes(node["obstacles"], grid, problems)
    springs = _hexes(node["springs"], grid, problems)
    for name in springs:
        if name in obstacles:
            problems.add(node["springs"].place, f"{name} cannot be both an obstacle and a spring.")
    return replace(scenario, columns=grid.columns, rows=grid.rows, obstacles=tuple(obstacles), springs=tuple(springs))


def _hexes(node: Node, grid: HexGrid, problems: Problems) -> dict[str, None]:
    if len(node.words()) > MOST_COLUMNS * MOST_ROWS:
        node.fail("this lists more hexes than the largest map has.")
    names: dict[str, None] = {}
    for word in node.words():
        with problems.noting():
            names[_on_map(read_hex(word), word, grid)] = None
    return names


def _on_map(name: str, node: Node, grid: HexGrid) -> str:
    return name if name in grid.cells else node.fail(f"{name} is off the map, which runs from A1 to {grid.last_name}.")


def _units(
    node: Node, pack: Pack, data: Data, inherited: list[Listed], problems: Problems, ready_faults: Problems
) -> list[Listed]:
    folder = None if isinstance(node, PackScenario) else Path(node.place.file).parent
    reader = UnitReader(pack, data, folder)
    rows = [Node({"id": row}, row.place) if isinstance(row.value, str) else row for row in node["units"].items() if row]
    _check_count(node, len(rows))
    roster = _roster(node["roster"], reader, problems) if node["roster"] else []
    models = _Models(roster, pack, data)
    listed = []
    for row in rows:
        with problems.noting():
            with problems.noting():
                row.only(COLUMNS)
            listed.append(Listed(reader.unit(row, problems, models.for_row(row, ready_faults)), row))
    if not models.roster_used:
        listed = roster + listed
    # A base gives whichever side this file leaves out.
    sides = {data.kind(each.unit.kind).side for each in listed}
    listed += (each for each in inherited if data.kind(each.unit.kind).side not in sides)
    _check_count(node, len(listed))
    listed = _numbered(listed, data)
    check_unit_names(listed, data, problems)
    return listed


def _check_count(node: Node, count: int) -> None:
    if count > MOST_UNITS:
        node["units"].fail(f"a scenario may have at most {MOST_UNITS} units, and this has {count:,}.")


def _roster(node: Node, reader: UnitReader, problems: Problems) -> list[Listed]:
    if reader.folder is None:
        name, content = reader.pack.locate(node.text(), node.place)
        return reader.roster(parse_table(content, name, COLUMNS), problems)
    path = reader.folder / node.text(most=500).replace("\\", "/")
    if not path.is_file():
        node.fail(f"there is no roster {quoted(str(path), 200)}.")
    return UnitReader(reader.pack, reader.data, path.parent).roster(read_table(path, COLUMNS), problems)


class _Models:
    """Finds the unit of the roster, or the ready-made one, that a row of a scenario stands for."""

    def __init__(self, roster: list[Listed], pack: Pack, data: Data) -> None:
        self.roster, self._pack, self._data = roster, pack, data
        self.roster_used = False
        self._faults = Problems()
        self._ready: list[Listed] | None = None

    def for_row(self, row: Node, problems: Problems) -> Recruit | None:
        cell = row["like"] or row["id"]
        if found := find_listed(self.roster, cell.text("")):
            self.roster_used = True
            return found.unit
        if not cell or (not row["like"] and (row["kind"] or cerulean_named(cell.text(), self._data))):
            return None
        if self._ready is None:
            self._ready = ready_made(self._pack, self._data, self._faults)
        found = find_listed(self._ready, cell.text())
        if found is None:
            known = [each.id for each in self.roster + self._ready]
            cell.fail(f"{quoted(cell.text())} has no `kind`, and is in no roster.{hint(cell.text(), known)}")
        # A pack that raises a price may spoil some ready-made units; only those in play matter here.
        for fault in self._faults:
            if fault.place[:2] in {node.place[:2] for node in (found.row, *found.row["has"].words(spaces=False))}:
                problems.add(*fault)
        return found.unit


def _numbered(listed: list[Listed], data: Data) -> list[Listed]:
    """Gives each Cerulean with no name the next number of its kind."""
    highest: dict[str, int] = {}
    for each in listed:
        if named := cerulean_named(each.id, data):
            highest[named[0].id] = max(named[1], highest.get(named[0].id, 0))
    numbered = []
    for unit, row in listed:
        if not unit.id:
            highest[unit.kind] = highest.get(unit.kind, 0) + 1
        called = unit.id or cerulean_name(data.kind(unit.kind), highest[unit.kind])["en"]
        numbered.append(Listed(replace(unit, id=called), row))
    return numbered


def muster_places(node: Node, scenario: Scenario, data: Data) -> list[Recruit]:
    """The hexes that a muster's units take, best first: `start`, those of the scenario's own party, the left edge."""
    grid = HexGrid(scenario.columns, scenario.rows, scenario.obstacles, scenario.springs)
    held = {unit.at for unit in data.on_side(CERULEANS, scenario.units)}
    places: dict[str, Recruit] = {}
    for place in _start(node, grid, scenario.units, data, Problems(), always=True):
        places.setdefault(place.at, Recruit("", "", team=place.team, at=place.at))
    return [place for place in places.values() if place.at not in held]


def _start(
    node: Node, grid: HexGrid, former: Sequence[Recruit], data: Data, problems: Problems, *, always: bool = False
) -> list[Recruit]:
    """The places for Friends and humans that have none of their own, best first."""
    places = [Recruit("", "", at=name) for name in _hexes(node["start"], grid, problems)]
    places += data.on_side(FRIENDS, former)
    if always or places or node["roster"]:
        middle = (grid.rows - 1) / 2
        cells = cells_of(grid.everywhere & ~grid.springs)
        by_edge = sorted(cells, key=lambda cell: (grid.places[cell][0], abs(grid.places[cell][1] - middle)))
        places += (Recruit("", "", at=grid.names[cell]) for cell in by_edge)
    return [place for place in places if place.at in grid.cells and not grid.obstacles >> grid.cells[place.at] & 1]


def _deployed(
    listed: list[Listed], grid: HexGrid, start: list[Recruit], data: Data, problems: Problems
) -> list[Listed]:
    claimed = {each.unit.at for each in listed}
    holders: dict[str, str] = {}
    deployed = []
    for unit, row in listed:
        is_hero = data.kind(unit.kind).side == FRIENDS
        if not unit.at and is_hero:
            free = [place for place in start if place.at not in claimed]
            suited = [place for place in free if place.team in ("", unit.team) or not unit.team] or free
            if suited:
                unit = replace(unit, at=suited[0].at, team=unit.team or suited[0].team)
                claimed.add(unit.at)
        deployed.append(Listed(unit, row))
        with problems.noting():
            if not unit.at and not row["at"]:
                row["at"].fail(f"{quoted(unit.id)} needs a hex to start in, such as `at: B2`.")
            if unit.at:
                _check_place(unit, row["at"], grid, holders, is_hero=is_hero)
    return deployed


def _check_place(unit: Recruit, node: Node, grid: HexGrid, holders: dict[str, str], *, is_hero: bool) -> None:
    cell = grid.cells[_on_map(unit.at, node, grid)]
    if grid.obstacles >> cell & 1:
        node.fail(f"{quoted(unit.id)} cannot stand in {unit.at}, which is an obstacle (rule F3).")
    if grid.springs >> cell & 1 and not is_hero:
        node.fail(f"{quoted(unit.id)} cannot stand in {unit.at}: Ceruleans do not enter springs (rule F3).")
    if unit.at in holders:
        node.fail(f"{quoted(unit.id)} and {quoted(holders[unit.at])} are both in {unit.at} (rule F3).")
    holders[unit.at] = unit.id


def _check_sides(node: Node, goal: str, listed: list[Listed], data: Data, *, muster: bool) -> None:
    kinds = [data.kind(each.unit.kind) for each in listed]
    if len({kind.side for kind in kinds} | ({FRIENDS} if muster else set())) < 2:
        node["units"].fail("a scenario needs at least one Friend or human, and at least one Cerulean.")
    if goal == "huge" and not any("huge" in kind.effects for kind in kinds):
        raise DataError.at(node["goal"].place, "the goal is `huge`, and there is no huge Cerulean (rule F44).")
