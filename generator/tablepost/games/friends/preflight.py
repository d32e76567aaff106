"""What `tablepost check` says of a roster, a scenario or a pack's game data. Faults raise a DataError."""

from collections.abc import Sequence
from pathlib import Path

from tablepost.errors import DataError, Place, Problem, Problems, quoted
from tablepost.games.friends.data.builds import Build
from tablepost.games.friends.data.loading import load_data
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Data, Entry, Kind
from tablepost.games.friends.data.naming import Listed
from tablepost.games.friends.data.roster import COLUMNS, UnitReader, other_columns, ready_made
from tablepost.games.friends.data.scenario import find_scenario, read_scenario, scenario_names
from tablepost.games.friends.data.seating import check_teams
from tablepost.games.friends.show.figures import AttackLine, attack_lines
from tablepost.games.friends.show.texts import Texts
from tablepost.markup.document import Block, Grid, Inlines, Paragraph
from tablepost.markup.words import Words
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.packs.tables import read_table
from tablepost.referee.game import FaultyData, Findings

# From this much armour on, ordinary blows wear it down more slowly than it comes back.
THICK_ARMOUR = 4


def check_roster(path: Path, pack: Pack) -> Findings:
    data, table, problems = load_data(pack), read_table(path, COLUMNS), Problems()
    listed = UnitReader(pack, data, path.parent).roster(table, problems)
    unused = [Problem(table.place, f"the column {quoted(column)} is not used.") for column in other_columns(table)]
    unused += table.warnings
    if len(problems):
        raise FaultyData(list(problems), Findings("a roster", _accounts(listed, data) if listed else [], unused))
    foes = [kind for kind in data.kinds if kind.side == CERULEANS]
    warnings = unused + _party_warnings(listed, foes, data, Place(str(path)))
    return Findings(f"a roster of {_counted(listed, data)}", _accounts(listed, data), warnings)


def check_scenario(node: Node, pack: Pack, data: Data | None = None) -> Findings:
    """`node` is what `find_scenario` gives."""
    data = data or load_data(pack)
    scenario, listed = read_scenario(node, pack, data)
    kinds = [data.kind(each.unit.kind) for each in listed]
    if scenario.options.get("teams") == "true":
        problems = Problems()
        check_teams([each for each, kind in zip(listed, kinds, strict=True) if kind.side == FRIENDS], node, problems)
        problems.raise_any()
    foes = [kind for kind in kinds if kind.side == CERULEANS and (scenario.goal == "all" or "huge" in kind.effects)]
    warnings = _party_warnings(listed, foes, data, node["units"].place)
    if scenario.options.get("forecast") == "true" and not any("huge" in kind.effects for kind in kinds):
        warnings.append(
            Problem(node["options"].place, "the forecast is never rolled with no huge Cerulean (rule F49).")
        )
    size = f"{scenario.columns}×{scenario.rows}"
    return Findings(f"a scenario of {_counted(listed, data)} on {size} hexes", _accounts(listed, data), warnings)


def check_data(pack: Pack) -> Findings:
    """The pack's tables, its ready-made units and each of its scenarios."""
    data, problems = load_data(pack), Problems()
    listed = ready_made(pack, data, problems)
    warnings: list[Problem] = []
    for name in scenario_names(pack):
        with problems.noting():
            warnings += check_scenario(find_scenario(pack, name), pack, data).warnings
    problems.raise_any()
    rows: list[Kind | Entry] = [*data.kinds, *data.entries]
    for row in rows:
        if missing := [lang for lang in pack.languages if row.text and lang not in row.text]:
            warnings.append(Problem(Place(pack.name), f"{quoted(row.id)} has no text_{missing[0]}."))
    foes = sum(kind.side == CERULEANS for kind in data.kinds)
    summary = (
        f"{len(data.entries)} weapons, skills and items, {foes} kinds of Cerulean, {len(listed)} ready-made units "
        f"and {len(scenario_names(pack))} scenarios"
    )
    return Findings(summary, [], warnings)


def check_file(path: Path, pack: Pack) -> Findings | None:
    """A roster or a scenario; None for a file that looks like neither."""
    node = find_scenario(pack, str(path.absolute() if not path.suffix else path))
    if not isinstance(node.value, dict):
        return None
    # A bare roster comes wrapped in a scenario that stands on no line.
    if node.place.line is not None and any(node[key] for key in ("base", "map", "goal", "roster")):
        return check_scenario(node, pack)
    try:
        columns = set(read_table(path, COLUMNS).columns)
    except DataError:
        return check_scenario(node, pack) if node["units"] else None
    if "at" in columns and node["units"]:
        return check_scenario(node, pack)
    return check_roster(path, pack) if columns & {"kind", "has"} and not columns & {"title", "body"} else None


def _counted(listed: Sequence[Listed], data: Data) -> str:
    heroes = sum(data.kind(each.unit.kind).side == FRIENDS for each in listed)
    foes = len(listed) - heroes
    counted = f"{heroes} {'Friend or human' if heroes == 1 else 'Friends and humans'}"
    return f"{counted} against {foes} Cerulean{'s' * (foes > 1)}" if foes else counted


def _accounts(listed: Sequence[Listed], data: Data) -> list[Block]:
    rows: list[list[Inlines]] = []
    for unit, _ in listed:
        build = Build(data, unit.kind, unit.has)
        if build.is_hero:
            attacks = [_attack(line, data) for line in attack_lines(data, build, every_range=False)]
            figures = build.spent, build.kind.mp - build.spent, build.hp, build.sp, build.move
            rows.append([[cell] for cell in (unit.id, unit.kind, *map(str, figures), "; ".join(attacks))])
    header = ("Unit", "Kind", "MP spent", "MP left", "HP", "SP", "Move", "Attacks (check/damage)")
    return [Grid([[title] for title in header], rows)] if rows else [Paragraph(["It has no Friend or human."])]


def _attack(line: AttackLine, data: Data) -> str:
    damage = Texts(data, Words("en")).damage(line.entry, line.damage)
    return f"{line.entry.id} {line.check}/{damage}" + f" from {line.farthest} hexes" * ("run_up" in line.entry.effects)


def _party_warnings(listed: Sequence[Listed], foes: Sequence[Kind], data: Data, place: Place) -> list[Problem]:
    builds = [Build(data, each.unit.kind, each.unit.has) for each in listed]
    attacks = [entry for build in builds if build.is_hero for entry in build.attacks]
    tough = next((kind for kind in foes if kind.armour >= THICK_ARMOUR), None)
    if tough is None or not attacks or any(map(_beats_armour, attacks)):
        return []
    answers = " or ".join(entry.id for entry in data.entries if _beats_armour(entry)) or "an attack that ignores armour"
    cause = f"this party is all but hopeless against a {tough.id} Cerulean, whose armour is {tough.armour}"
    return [Problem(place, f"{cause}. Give somebody {answers}.")]


def _beats_armour(entry: Entry) -> bool:
    return "ignores_armour" in entry.effects and "no_damage" not in entry.effects and "cerulean" not in entry.who
