"""A whole message to a checked sheet of orders."""

from collections.abc import Sequence

from tablepost.games.friends.engine.battle import Setting
from tablepost.games.friends.engine.state import Board, View
from tablepost.games.friends.orders.checking import vet
from tablepost.games.friends.orders.keywords import spelt
from tablepost.games.friends.orders.model import Order
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.reading import Lexicon, read_order
from tablepost.referee.orders import Line, split_orders
from tablepost.referee.refusal import Illegal, Reason, Unreadable

_MOST_LEXICONS = 64


class SheetReader:
    def __init__(self, setting: Setting, names: Names) -> None:
        self.setting = setting
        self.names = names
        self._lexicons: dict[tuple[str, ...], Lexicon] = {}

    def read(self, view: View, text: str) -> tuple[Order, ...]:
        lines, lexicon = self._lines(text), self._lexicon(view.board)
        orders: dict[int, Order] = {}
        reasons: dict[int, Reason] = {}
        for number, line in enumerate(lines):
            try:
                if order := read_order(line, lexicon):
                    orders[number] = order
            except Unreadable as refusal:
                reasons[number] = refusal.reasons[0]
        kind_of_refusal = Unreadable if reasons else Illegal
        numbers, plan = list(orders), tuple(orders.values())
        for index, (why, instead) in vet(self.setting, self.names, view, plan).items():
            number = numbers[index]
            reasons[number] = Reason(self.names.fault(why.key, why.facts), why.rule, lines[number].typed, instead)
        if reasons:
            raise kind_of_refusal(*(reasons[number] for number in sorted(reasons)))
        return plan

    def written(self, plan: Sequence[Order], lang: str) -> str:
        return "\n".join(self.names.order(order, lang) for order in plan) or spelt("pass", lang)

    def pick_orders(self, view: View, text: str) -> str | None:
        return None

    def is_secret(self, text: str) -> bool:
        """Standing orders stay secret for good. A sheet posted in public only unseals itself."""
        lexicon = self._lexicon(self.setting.first_board())
        try:
            lines = self._lines(text)
        except Unreadable:
            return False
        return any({"set", "設定"}.intersection(lexicon.spaced(line.words)) for line in lines)

    def _lines(self, text: str) -> Sequence[Line]:
        """A Japanese full stop ends an order too, unless somebody's name has one."""
        names = (name for unit in self.setting.recruits for name in (unit, *self.names.unit(unit).values()))
        return split_orders(text if any("。" in name for name in names) else text.replace("。", "。\n"))

    def _lexicon(self, board: Board) -> Lexicon:
        arrivals = tuple(unit.id for unit in board.units[len(self.setting.recruits) :])
        if arrivals not in self._lexicons:
            if len(self._lexicons) >= _MOST_LEXICONS:
                self._lexicons.clear()
            self._lexicons[arrivals] = Lexicon(self.setting, self.names, board.units)
        return self._lexicons[arrivals]
