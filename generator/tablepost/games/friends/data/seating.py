"""Who runs which unit."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tablepost.errors import Place, Problems, TablepostError, hint, quoted
from tablepost.games.friends.data.builds import Build, broken_conditions
from tablepost.games.friends.data.cells import loosely
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, TEAMS, Config, Data, Muster, Recruit, Scenario
from tablepost.games.friends.data.naming import Listed
from tablepost.games.friends.data.roster import find_listed, ready_made
from tablepost.games.friends.data.scenario import OPTIONS, muster_places, read_scenario
from tablepost.languages import Language
from tablepost.packs.nodes import Node
from tablepost.referee.game import HOUSE, Request
from tablepost.referee.options import with_defaults
from tablepost.referee.orders import words_of

_THE_CERULEANS = (CERULEANS, "cerulean", "セルリアン")
MOST_MUSTERED, MOST_IN_A_LIST = 24, 12


def configure(request: Request, setup: Node, data: Data) -> Config:
    """Before any fitting of the opposition."""
    scenario, listed = read_scenario(setup, request.pack, data, muster=request.options.get("muster") == "true")
    given = scenario.options | dict(request.options)
    is_muster = given.get("muster") == "true"
    options = with_defaults(OPTIONS, {"opposition": "fit" if is_muster else "fixed"} | given)
    teams, friendly_fire, forecast = (options[name] == "true" for name in ("teams", "friendly_fire", "forecast"))
    heroes = [each for each in listed if data.kind(each.unit.kind).side == FRIENDS]
    if not request.names:
        raise TablepostError("A battle needs at least one player.")
    problems = Problems()
    if teams and not is_muster:
        check_teams(heroes, setup, problems)
    assigned = _assigned(request, [] if is_muster else heroes, problems)
    ceruleans_seat = assigned.pop(CERULEANS, HOUSE)
    if ceruleans_seat == HOUSE and scenario.ceruleans_by:
        ceruleans_seat = _seat(scenario.ceruleans_by, request.names, setup["ceruleans_by"].place, problems)
    free = [seat for seat in range(len(request.names)) if seat != ceruleans_seat] or [ceruleans_seat]
    config = Config(data, scenario, {}, ceruleans_seat, options["pace"], teams, friendly_fire, forecast)
    config = replace(config, opposition=options["opposition"])
    if is_muster:
        problems.raise_any()
        return _with_muster(config, request, setup, free)
    if not heroes:
        setup["units"].fail("with no muster, a scenario needs at least one Friend or human.")
    named = {
        each.id: _seat(each.unit.player, request.names, each.row["player"].place, problems)
        for each in heroes
        if each.unit.player and each.id not in assigned
    }
    for each in listed:
        if each not in heroes and each.unit.player and words_of(each.unit.player) != words_of(scenario.ceruleans_by):
            problems.add(each.row["player"].place, "one player runs all the Ceruleans, and `ceruleans_by` names them.")
    problems.raise_any()
    team_of = {each.id: each.unit.team if teams else "" for each in heroes}
    seats = _dealt(team_of, named, free) | assigned
    if set(free) - set(seats.values()):
        seats = _dealt(team_of, named | assigned, free)
    idle = [request.names[seat] for seat in free if seat not in seats.values()]
    if idle and len(named | assigned) < len(heroes):
        raise TablepostError(
            f"There is no unit left for {quoted(idle[0])}: this scenario has {len(heroes)}. Choose a larger one with "
            "--setup, or let a player run the other side with --assign ceruleans=NAME."
        )
    return replace(config, seats=seats)


def _with_muster(config: Config, request: Request, setup: Node, seats: Sequence[int]) -> Config:
    """The scenario's own Friends and humans leave the table, and may be taken like the pack's."""
    scenario, data = config.scenario, config.data
    places = muster_places(setup, scenario, data)[: 4 * MOST_MUSTERED]
    if len(places) < len(seats):
        raise TablepostError(f"This map has room for {len(places)} units, and there are {len(seats)} players.")
    ready: list[Recruit] = []
    for unit in (*(each.unit for each in ready_made(request.pack, data, Problems())), *scenario.units):
        build = Build(data, unit.kind, unit.has)
        if build.is_hero and not any(broken_conditions(build)) and all(unit.id != other.id for other in ready):
            ready.append(Recruit(unit.id, unit.kind, unit.has, unit.name, unit.art, unit.picture))
    ceruleans = tuple(data.on_side(CERULEANS, scenario.units))
    most = min(MOST_IN_A_LIST, max(1, min(MOST_MUSTERED, len(places)) // len(seats)))
    usual = min(most, max(1, (len(scenario.units) - len(ceruleans)) // len(seats)))
    muster = Muster(tuple(seats), tuple(ready), tuple(places), most, usual)
    return replace(config, scenario=replace(scenario, units=ceruleans), muster=muster)


def check_teams(heroes: Sequence[Listed], setup: Node, problems: Problems) -> None:
    if not any(each.unit.team for each in heroes):
        problems.add(
            setup["units"].place, "in team play every Friend and human needs `team: A` or `team: B` (rule F45)."
        )
        return
    for each in heroes:
        if not each.unit.team:
            problems.add(each.row["team"].place, f"in team play {quoted(each.id)} needs a team, A or B (rule F45).")


def usual_players(scenario: Scenario, data: Data) -> list[str]:
    """The players that the scenario names, and one more for each unit that has none, up to 20."""
    heroes = data.on_side(FRIENDS, scenario.units)
    named, unnamed = [unit.player for unit in heroes if unit.player], [unit.id for unit in heroes if not unit.player]
    names: dict[tuple[str, ...], str] = {}
    for name in filter(None, [*(named + unnamed)[:20], *named, scenario.ceruleans_by]):
        names.setdefault(words_of(name), name)
    return list(names.values()) or list(Language().sample_players)


def _seat(name: str, names: Sequence[str], place: Place, problems: Problems) -> int:
    for seat, known in enumerate(names):
        if words_of(known) == words_of(name):
            return seat
    problems.add(place, f"{quoted(name)} is not one of the players.{hint(name, names)}")
    return 0


def _assigned(request: Request, heroes: Sequence[Listed], problems: Problems) -> dict[str, int]:
    seats = {}
    for typed, player in request.assign.items():
        place = Place(f"--assign {quoted(typed)}")
        unit = find_listed(heroes, typed)
        if unit is None and loosely(typed) not in _THE_CERULEANS:
            known = [*(each.id for each in heroes), CERULEANS]
            problems.add(place, f"there is no such Friend or human.{hint(typed, known)}")
        else:
            seats[CERULEANS if unit is None else unit.id] = _seat(player, request.names, place, problems)
    return seats


def _dealt(team_of: Mapping[str, str], given: Mapping[str, int], free: Sequence[int]) -> dict[str, int]:
    """Deals the other units round the seats. A seat keeps to one team wherever there are seats enough."""
    seats = dict(given)
    for unit, team in team_of.items():
        if unit in seats:
            continue
        held = Counter(seats.values())
        rivals = {seat for other, seat in seats.items() if team_of[other] != team}
        empty = [seat for seat in free if not held[seat]]
        rivals_wait = team in TEAMS and not rivals and len(set(team_of.values())) > 1
        kept = empty[-1:] if rivals_wait and len(free) > 1 else []
        choices = [seat for seat in free if seat not in rivals and seat not in kept] or free
        seats[unit] = min(choices, key=lambda seat: held[seat])
    return seats
