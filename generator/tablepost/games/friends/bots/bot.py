"""A seat's sheet, from the plan of its side."""

from tablepost.games.friends.bots.ceruleans import CeruleanPlanner
from tablepost.games.friends.bots.estimates import Estimator
from tablepost.games.friends.bots.friends import FriendPlanner
from tablepost.games.friends.data.model import CERULEANS
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.order import DEEDS, PHASES, SHEETS, Order
from tablepost.games.friends.engine.state import TURN, Board, View
from tablepost.games.friends.orders.checking import vet
from tablepost.games.friends.orders.names import Names
from tablepost.referee.orders import MOST_CHARACTERS


class Bot:
    def __init__(self, setting: Setting, names: Names) -> None:
        self._setting, self._names = setting, names
        self._estimator = Estimator()
        # The seats of a side are asked about the same board, and one plan serves them all.
        self._planned: tuple[Board, list[Order]] | None = None

    def orders(self, view: View) -> list[Order]:
        board, config = view.board, self._setting.config
        if self._planned is None or self._planned[0] != board:
            self._planned = board, side_orders(self._setting, self._estimator, board)
        busy = {each.unit for each in view.interferences}
        own = [
            order
            for order in self._planned[1]
            if config.seats.get(order.unit, config.ceruleans_seat) == view.seat
            and (board.phase == TURN or board.phase in SHEETS[order.verb])
            and not (order.unit in busy and order.verb in DEEDS)
        ]
        # Whom a jump passes over depends on where the others stand, and this sheet cannot count on them. Nor may
        # any strange mix of effects in a user's pack stop a game.
        while faults := vet(self._setting, self._names, view, own):
            spoilt = {own[index].unit for index in faults}
            own = [order for order in own if order.unit not in spoilt]
        return own

    def sheet(self, view: View) -> str:
        text = "\n".join(self._names.order(order) for order in self.orders(view))
        return (text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS].rpartition("\n")[0]) or "pass"


def side_orders(setting: Setting, estimator: Estimator, board: Board) -> list[Order]:
    phases = PHASES if board.phase == TURN else PHASES[PHASES.index(board.phase) :]
    battle = Battle(setting, board)
    if board.side == CERULEANS:
        return CeruleanPlanner(battle, estimator, phases).orders()
    orders: list[Order] = []
    open_hexes = setting.ground[board.side] & ~battle.taken()
    tended: set[str] = set()
    for team in (board.team,) if board.team else setting.teams(board):
        planner = FriendPlanner(battle, estimator, phases, team, open_hexes, tended)
        orders += planner.orders()
        open_hexes = planner.open_hexes
    return orders
