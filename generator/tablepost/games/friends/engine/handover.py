"""The host gives a unit to another player."""

from msgspec.structs import replace

from tablepost.errors import TablepostError, hint, quoted
from tablepost.games.friends.data.cells import loosely
from tablepost.games.friends.data.model import FRIENDS
from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.state import MUSTER, OVER, Sheet, State, Unit
from tablepost.referee.game import Event, Outcome


def hand_over(setting: Setting, state: State, typed: str, seat: int, teams: set[str]) -> Outcome[State]:
    """Its orders leave its old player's sheet. If it is to be ordered now, its new player is asked afresh.

    `teams` are those in which that player began the game.
    """
    board, seats = state.board, setting.config.seats
    if board.phase in (MUSTER, OVER):
        raise TablepostError(f"No unit changes hands {'in the muster' if board.phase == MUSTER else 'after the end'}.")
    unit = _found(setting, state, typed)
    if seats[unit.id] == seat:
        raise TablepostError(f"{quoted(unit.id)} is that player's already.")
    # Who hears `say team` is settled when the game begins, so nobody changes sides.
    if not teams:
        raise TablepostError("That player is not on the Friends' side, and cannot have one of its units.")
    if unit.team not in teams:
        raise TablepostError(f"{quoted(unit.id)} is in team {unit.team}, and that player is not (rule F45).")
    is_due = bool(unit.hp) and board.side == FRIENDS and board.team in ("", unit.team)
    board = replace(board, seats=board.seats | {unit.id: seat})
    asked = Setting(replace(setting.config, seats=seats | {unit.id: seat})).asked(board)
    withdrawn = is_due and any(sheet.seat == seat for sheet in state.sheets)
    sheets = tuple(
        Sheet(sheet.seat, tuple(order for order in sheet.orders if order.unit != unit.id))
        for sheet in state.sheets
        if sheet.seat in asked and not (withdrawn and sheet.seat == seat)
    )
    event = Event("handed_anew" if withdrawn else "handed", {"unit": unit.id, "seat": seat})
    has_secrets = unit.id in state.standing or any(each.unit == unit.id for each in state.interferences)
    return Outcome(replace(state, board=board, sheets=sheets), [event], asks_anew=is_due, reveals=has_secrets)


def _found(setting: Setting, state: State, typed: str) -> Unit:
    heroes = [unit for unit in state.board.units if unit.side == FRIENDS]
    for unit in heroes:
        if loosely(typed) in map(loosely, setting.recruits[unit.id].names):
            return unit
    raise TablepostError(f"There is no Friend or human {quoted(typed)}.{hint(typed, [unit.id for unit in heroes])}")
