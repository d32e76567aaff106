"""The muster (F56): each list stands in the open, and when the last is in the units take the field."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablepost.games.friends.data.model import Config, Recruit
from tablepost.games.friends.engine.state import Board
from tablepost.referee.game import Event


def listed(board: Board, seat: int, own: Sequence[Recruit]) -> tuple[Board, list[Event]]:
    """With this seat's list in place of any earlier one."""
    seats = {unit: owner for unit, owner in board.seats.items() if owner != seat}
    recruits = [*(unit for unit in board.recruits if unit.id in seats), *own]
    events = [Event("list", {"seat": seat, "again": len(seats) < len(board.seats)})]
    events += (Event("built", {"unit": unit.id, "kind": unit.kind, "has": list(unit.has)}) for unit in own)
    events.append(Event("unit_sheets", {"count": len(own)}, [seat]))
    seats |= {unit.id: seat for unit in own}
    return replace(board, recruits=tuple(sorted(recruits, key=lambda unit: seats[unit.id])), seats=seats), events


def deployed(config: Config, board: Board) -> Config:
    """The battle of these lists, against the scenario's own Ceruleans."""
    assert config.muster
    places, heroes = list(config.muster.places), []
    for index, unit in enumerate(board.recruits):
        team = config.muster.team_of(board.seats[unit.id], index) if config.teams else ""
        place = next((each for each in places if not team or each.team in ("", team)), places[0])
        places.remove(place)
        heroes.append(replace(unit, at=place.at, team=team))
    ceruleans = (replace(unit, picture=b"") for unit in config.scenario.units)
    return replace(config, scenario=replace(config.scenario, units=(*heroes, *ceruleans)), seats=board.seats)
