"""A finished battle, for the balance lab."""

from collections.abc import Sequence

from tablepost.games.friends.data.model import CERULEANS, FRIENDS
from tablepost.games.friends.engine.state import Board
from tablepost.games.friends.engine.turn import winning_teams
from tablepost.referee.game import Event, Summary

ENDINGS = {"all": "table cleared", "huge": "huge downed", "rout": "all Friends down", "time": "round limit"}


def summarise(board: Board, events: Sequence[Event]) -> Summary:
    """The tallies: attacks that hit, attacks that downed their target, and units that were up at the end."""
    tallies: dict[str, dict[str, tuple[int, int]]] = {"hits": {}, "downing blows": {}, "survivors": {}}

    def count(table: str, row: str, came_off: bool) -> None:
        successes, tries = tallies[table].get(row, (0, 0))
        tallies[table][row] = successes + came_off, tries + 1

    ending = ""
    for event in events:
        if event.kind in ("attack", "interfere"):
            count("hits", event.data["entry"], any(die["hit"] for die in event.data["dice"]))
        if event.kind == "attack":
            count("downing blows", event.data["entry"], event.data["hp"] == 0)
        elif event.kind == "over":
            ending = ENDINGS[event.data["ending"]]
    for unit in board.units:
        count("survivors", unit.id if unit.side == FRIENDS else unit.kind, unit.hp > 0)
    sides = {side: board.result == side for side in (FRIENDS, CERULEANS)}
    sides |= {f"team {team}": team in winning_teams(board.result, board.scores) for team in sorted(board.scores)}
    return Summary(board.round, ending, sides, tallies)
