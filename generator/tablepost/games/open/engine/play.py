"""One seat's orders: whose turn it is, counters, dice, seals and the end (O11 to O13). Pieces are `table.py`'s."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from tablepost.games.open.data.config import MOST_ORDERS
from tablepost.games.open.data.naming import Naming
from tablepost.games.open.engine import order as orders
from tablepost.games.open.engine.order import Order
from tablepost.games.open.engine.state import Affairs, Piece, Thrown
from tablepost.games.open.engine.table import Table, forbidden
from tablepost.games.open.engine.view import View
from tablepost.referee.dice import Dice


class Play(Table):
    def __init__(
        self, naming: Naming, zones: Iterable[Iterable[Piece]], affairs: Affairs, seat: int, dice: Dice | None = None
    ) -> None:
        super().__init__(naming, zones, seat, dice)
        self.affairs = affairs.copy()
        self.is_script = False  # the pack's own orders, which have no turn to keep to
        self.taken = 0
        self.last: Order | None = None
        self.turn_began = False
        self.seals_opened = False
        self._told_late = False

    @classmethod
    def rehearsal(cls, view: View, naming: Naming, *, is_script: bool = False) -> Self:
        play = cls(naming, view.zones, view.affairs, view.seat or 0)
        play.affairs.seals = [(seat, "") for seat in view.sealed]
        play.is_script = is_script
        return play

    def copy(self) -> Self:
        twin = copy(self)
        twin.zones, twin.affairs = [list(pieces) for pieces in self.zones], self.affairs.copy()
        return twin

    @property
    def has_turn(self) -> bool:
        return self.seat not in self.affairs.done if self.config.turns == "together" else self.seat == self.affairs.turn

    def take(self, order: Order) -> None:
        self._admit(order)
        self.last = order
        match order:
            case orders.Move():
                self.move(order)
            case orders.Deal():
                self.deal(order)
            case orders.Shuffle():
                self.shuffle(order.zone)
            case orders.Peek() | orders.Show():
                self.look(order)
            case orders.Flip() | orders.Turn() | orders.Mark():
                self.handle(order)
            case orders.Read():
                for face in dict.fromkeys(self.zones[order.pick.zone][place].face for place in order.pick.places):
                    self.tell("text", [self.seat], face=face)
            case orders.Count():
                self._count(order)
            case orders.Roll():
                self._roll(order)
            case orders.Seal():
                self._seal(order.text)
            case orders.Began():
                self.tell("action", action=order.action)
            case orders.Finish():
                self.affairs.winners, self.affairs.agreed = list(order.winners), []
                self.tell("proposed", winners=list(order.winners))
                self._agree()
            case orders.Said("agree"):
                if self.affairs.winners is None or self.seat in self.affairs.agreed:
                    raise forbidden("nothing_to_agree" if self.affairs.winners is None else "agreed", "O13")
                self.tell("agreed")
                self._agree()
            case _:
                self._done()

    def _admit(self, order: Order) -> None:
        self.taken += 1
        if self.taken > MOST_ORDERS and self.dice is None:
            raise forbidden("too_many", "O14", most=MOST_ORDERS)
        if self.is_script:
            if isinstance(order, orders.Seal | orders.Finish | orders.Said):
                raise forbidden("in_script", "O3")
            return
        if isinstance(self.last, orders.Said | orders.Finish):
            is_done = isinstance(self.last, orders.Said) and self.last.verb == "done"
            raise forbidden("after_done", "O11") if is_done else forbidden("after_finish", "O13")
        is_agreement = isinstance(order, orders.Said) and order.verb == "agree"
        if is_agreement or isinstance(order, orders.Read | orders.Began):
            return
        if not self.has_turn and not isinstance(order, orders.Seal | orders.Show):
            if self.config.turns == "strict" or isinstance(order, orders.Said):
                whose = self.naming.names[self.affairs.turn]
                raise forbidden("done_already" if self.config.turns == "together" else "turn", "O11", name=whose)
            if not self._told_late:
                self.tell("out_of_turn")
                self._told_late = True
        if self.affairs.winners is not None:
            self.affairs.winners, self.affairs.agreed = None, []
            self.tell("withdrawn")

    def _count(self, order: orders.Count) -> None:
        counter, old = self.config.counters[order.counter], self.affairs.counters[order.counter]
        if not counter.least <= (new := order.amount.applied(old)) <= counter.most:
            key, bound = ("below", counter.least) if new < counter.least else ("above", counter.most)
            raise forbidden(key, "O4", counter=self.naming.of(counter), value=old, bound=bound)
        self.affairs.counters[order.counter] = new
        self.tell("counted", counter=order.counter, old=old, new=new)

    def _roll(self, order: orders.Roll) -> None:
        if self.dice is not None:
            purpose = self.purpose("roll")
            dice = [self.dice.roll(*purpose, sides=order.faces) for _ in range(order.dice)]
            self.affairs.roll = Thrown(dice, order.die, None if order.die else sum(dice) + order.plus)
            self.tell("rolled", dice=dice, sides=order.faces, plus=order.plus, die=order.die, purpose=order.purpose)

    def _seal(self, text: str) -> None:
        seals = dict(self.affairs.seals)
        self.tell("sealed", again=self.seat in seals)
        seals[self.seat] = text
        self.affairs.seals = sorted(seals.items())
        if len(seals) == self.config.players:
            self.affairs.opened, self.affairs.seals = [text for _, text in self.affairs.seals], []
            self.tell("opened", texts=self.affairs.opened)
            self.reveals = self.seals_opened = True

    def _agree(self) -> None:
        self.affairs.agreed = sorted([*self.affairs.agreed, self.seat])
        if len(self.affairs.agreed) == self.config.players:
            self.affairs.over = True
            self.tell("ended", winners=self.affairs.winners)

    def _done(self) -> None:
        affairs = self.affairs
        self.tell("done")
        if self.config.turns == "together":
            affairs.done = sorted([*affairs.done, self.seat])
            if len(affairs.done) < self.config.players:
                return
            affairs.done = []
        else:
            affairs.turn = (affairs.turn + 1) % self.config.players
        affairs.number += 1
        self.turn_began = True
        self.tell("turn", number=affairs.number, whose=None if self.config.turns == "together" else affairs.turn)
