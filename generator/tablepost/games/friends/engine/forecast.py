"""The Sandstar forecast (F49)."""

from tablepost.games.friends.data.hexes import first_of
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Recruit
from tablepost.games.friends.data.naming import cerulean_name, cerulean_named
from tablepost.games.friends.engine.resolution import Resolution
from tablepost.games.friends.engine.state import Unit


def roll_forecast(turn: Resolution) -> None:
    huge = next((unit for unit in turn.up(CERULEANS) if turn.has_trait(unit, "huge")), None)
    if huge is None:
        return
    die = turn.dice.roll(turn.board.round, turn.board.side, "end", "forecast")
    bonus = turn.board.round // turn.figures.forecast_rounds
    rows = [row for row in turn.setting.data.forecast if row.total <= die + bonus]
    kind, count = (rows[-1].kind, rows[-1].count) if rows else ("", 0)
    turn.tell("forecast", rolled=die, bonus=bonus, kind=kind, count=count)
    room = turn.setting.at_start[kind] - sum(unit.kind == kind for unit in turn.up(CERULEANS))
    for _ in range(min(count, room)):
        _arrive(turn, kind, huge)
    if count > room:
        turn.tell("capped", kind=kind, count=count - room)


def _arrive(turn: Resolution, kind: str, huge: Unit) -> None:
    grid = turn.grid
    clear = turn.free_for(huge) & ~grid.around(sum(1 << unit.at for unit in turn.up(FRIENDS)))
    if not clear:
        turn.tell("crowded", kind=kind)
        return
    at = grid.names[first_of(grid.nearest(clear & grid.after_column(huge.at) or clear, huge.at))]
    number = 1 + max(_number(turn, unit) for unit in turn.units if unit.kind == kind)
    name = cerulean_name(turn.setting.data.kind(kind), number)["en"]
    turn.add(turn.setting.new_unit(Recruit(name, kind, at=at)))
    turn.tell("arrive", unit=name, side=CERULEANS, start=at, end=at)


def _number(turn: Resolution, unit: Unit) -> int:
    recruit = turn.setting.recruits.get(unit.id)
    names = recruit.names if recruit else (unit.id,)
    return max((named[1] for name in names if (named := cerulean_named(name, turn.setting.data))), default=0)
