"""A message of standing orders alone, which never takes the place of a sheet (F51)."""

from msgspec.structs import replace

from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import Sheet, State
from tablepost.games.friends.engine.turn import with_standing

# The line that marks standing orders as no sheet. It is in games' logs, so it never changes.
TO_FOLLOW = {"en": "sheet to follow", "ja": "命令書は後で"}


class StandingOnly(tuple[Order, ...]):
    """Added to a sheet that stands. With none, they count as the sheet."""


class BeforeSheet(StandingOnly):
    """Kept while the sheet is still awaited."""


def all_standing(orders: tuple[Order, ...]) -> bool:
    return bool(orders) and all(order.verb == "set" for order in orders)


def added_to(state: State, seat: int, orders: tuple[Order, ...]) -> State:
    """They are also set at once, which changes no roll, so that they outlast a sheet that is replaced."""
    kinds = {(order.unit, order.standing) for order in orders}
    sheets = tuple(
        Sheet(seat, (*(each for each in sheet.orders if (each.unit, each.standing) not in kinds), *orders))
        if sheet.seat == seat
        else sheet
        for sheet in state.sheets
    )
    return replace(state, sheets=sheets, standing=with_standing(state.standing, orders))
