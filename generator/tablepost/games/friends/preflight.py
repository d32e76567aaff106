"""What `tablepost check` says of a roster, a scenario or a pack's game data. Faults raise a DataError."""

from collections.abc import Sequence
from pathlib import Path

from tablepost.errors import DataError, Place, Problem, Problems, TablepostError, quoted
from tablepost.games.friends.bots.trials import Trials, games_within
from tablepost.games.friends.data.builds import Build
from tablepost.games.friends.data.loading import load_data
from tablepost.games.friends.data.model import CERULEANS, FAIR, FRIENDS, Config, Data, Entry, Kind, Scenario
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
from tablepost.referee.game import HOUSE, FaultyData, Findings

# From this much armour on, ordinary blows wear it down more slowly than it comes back.
THICK_ARMOUR = 4
_HOPELESS = "this party is all but hopeless"
LEAST_GAMES, MOST_GAMES, _WORK = 20, 100, 30_000
_MARGIN = 5  # points, for the luck of so few games


def check_roster(path: Path, pack: Pack) -> Findings:
    data, table, problems = load_data(pack), read_table(path, COLUMNS), Problems()
    listed = UnitReader(pack, data, path.parent).roster(table, problems)
    unused = [Problem(table.place, f"the column {quoted(column)} is not used.") for column in other_columns(table)]
    unused += table.warnings
    if len(problems):
        raise FaultyData(list(problems), Findings("a roster", _accounts(listed, data) if listed else [], unused))
    foes = [kind for kind in data.kinds if kind.side == CERULEANS]
    warnings = unused + _party_warnings(listed, foes, data, Place(str(path)))
    findings = Findings(f"a roster of {_counted(listed, data)}", _accounts(listed, data), warnings)
    try:
        scenario = read_scenario(find_scenario(pack, str(path.absolute())), pack, data)[0]
    except TablepostError:
        return findings  # It may be meant for another map than the usual one.
    return _with_win_rate(findings, scenario, data, Place(str(path)), quoted(scenario_names(pack)[0]))


def check_scenario(node: Node, pack: Pack, data: Data | None = None, *, played: bool = True) -> Findings:
    """`node` is what `find_scenario` gives. If it is `played`, the bots try it."""
    data = data or load_data(pack)
    scenario, listed = read_scenario(node, pack, data)
    kinds = [data.kind(each.unit.kind) for each in listed]
    is_muster = scenario.options.get("muster") == "true"
    if scenario.options.get("teams") == "true" and not is_muster:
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
    findings = Findings(f"a scenario of {_counted(listed, data)} on {size} hexes", _accounts(listed, data), warnings)
    if not played or is_muster or scenario.options.get("opposition") == "fit":
        return findings
    return _with_win_rate(findings, scenario, data, node["units"].place, "this scenario")


def _with_win_rate(findings: Findings, scenario: Scenario, data: Data, place: Place, where: str) -> Findings:
    flags = {name: scenario.options.get(name) == "true" for name in ("teams", "forecast")}
    seats = {unit.id: seat for seat, unit in enumerate(data.on_side(FRIENDS, scenario.units))}
    config = Config(data, scenario, seats, HOUSE, teams=flags["teams"], forecast=flags["forecast"])
    games = min(MOST_GAMES, games_within(config, _WORK))
    if games < LEAST_GAMES:
        line = "This battle is too large for a quick trial. `tablepost simulate` gives the bots' win rate."
        return findings._replace(details=[*findings.details, Paragraph([line])])
    rate = round(100 * Trials(config).play(games).rate)
    line = f"With this party the bots win {rate}% of {games} games of {where}. A fair fight is {FAIR[0]} to {FAIR[1]}%."
    cause = f"with this party the bots win {rate}% of games of {where}, which is too few."
    # The warning that names what the party lacks says more.
    is_news = rate < FAIR[0] - _MARGIN and not any(_HOPELESS in warning.cause for warning in findings.warnings)
    advice = [Problem(place, f"{cause} Strengthen it, or give `new` --option opposition=fit.")] if is_news else []
    return Findings(findings.summary, [*findings.details, Paragraph([line])], [*findings.warnings, *advice])


def check_data(pack: Pack) -> Findings:
    """The pack's tables, its ready-made units and each of its scenarios."""
    data, problems = load_data(pack), Problems()
    listed = ready_made(pack, data, problems)
    warnings: list[Problem] = []
    for name in scenario_names(pack):
        with problems.noting():
            warnings += check_scenario(find_scenario(pack, name), pack, data, played=False).warnings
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
    cause = f"{_HOPELESS} against a {tough.id} Cerulean, whose armour is {tough.armour}"
    return [Problem(place, f"{cause}. Give somebody {answers}.")]


def _beats_armour(entry: Entry) -> bool:
    return "ignores_armour" in entry.effects and "no_damage" not in entry.effects and "cerulean" not in entry.who
