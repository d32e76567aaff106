"""The battle as the referee sees it: sealed sheets, views, and who is waited for."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Config
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.resolution import Resolution
from tablepost.games.friends.engine.state import GONE, OVER, Board, Sheet, State, View
from tablepost.games.friends.engine.summary import summarise
from tablepost.games.friends.engine.turn import begin, resolve, winning_teams
from tablepost.games.friends.orders.model import Order
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.reading import Lexicon, read_order
from tablepost.games.friends.orders.vetting import vet
from tablepost.markup.words import Phrase
from tablepost.referee.dice import Dice
from tablepost.referee.game import GM, HOUSE, Event, Outcome, Rules, Status, Summary, Viewer
from tablepost.referee.orders import Line, not_your_turn, split_orders
from tablepost.referee.refusal import Illegal, Reason, Unreadable

if TYPE_CHECKING:
    from tablepost.games.friends.bots.bot import Bot

Plan = tuple[Order, ...]
_MOST_LEXICONS = 64


class BattleRules(Rules[State, View, Plan]):
    def __init__(self, config: Config) -> None:
        self.config = config
        self.setting = Setting(config)
        self.names = Names(self.setting)
        self._lexicons: dict[tuple[str, ...], Lexicon] = {}

    def start(self, dice: Dice) -> Outcome[State]:
        turn = Resolution(self.setting, State(self.setting.first_board()), dice)
        turn.tell("start")
        return Outcome(begin(turn), turn.events)

    def status(self, state: State) -> Status:
        if state.board.phase != OVER:
            return Status(self._waiting(state, self.setting.asked(state.board)))
        return Status((), True, self._winners(state.board))

    def view(self, state: State, viewer: Viewer) -> View:
        def owns(unit: str) -> bool:
            return viewer in (GM, self.config.seats.get(unit, self.config.ceruleans_seat))

        asked = self.setting.asked(state.board)
        return View(
            seat=viewer if isinstance(viewer, int) else None,
            board=state.board,
            asked=asked,
            waiting=self._waiting(state, asked),
            sheets=tuple(sheet for sheet in state.sheets if viewer in (GM, sheet.seat)),
            standing={unit: orders for unit, orders in sorted(state.standing.items()) if owns(unit)},
            interferences=tuple(each for each in state.interferences if owns(each.unit)),
        )

    def view_json(self, view: View, names: Sequence[str]) -> dict[str, Any]:
        battle, board = Battle(self.setting, view.board), view.board
        units = {
            unit.id: {
                "kind": unit.kind,
                "at": None if unit.at == GONE else battle.where(unit),
                "hp": unit.hp,
                "sp": unit.sp,
                "armour": unit.armour,
                "status": battle.statuses(unit),
                "left": dict(sorted(unit.left.items())),
                "player": None if self.setting.seat(unit) == HOUSE else names[self.setting.seat(unit)],
                "team": unit.team or None,
            }
            for unit in battle.units
        }
        return {
            "round": board.round,
            "side": board.side,
            "phase": board.phase,
            "team": board.team or None,
            "units": units,
            "scores": dict(sorted(board.scores.items())),
            "result": board.result,
            "sheets": {names[sheet.seat]: [self.names.order(order) for order in sheet.orders] for sheet in view.sheets},
            "standing": {
                unit: {kind: list(policy) for kind, policy in sorted(orders.items())}
                for unit, orders in view.standing.items()
            },
            "interferences": {each.unit: each.target or None for each in view.interferences},
        }

    def check(self, view: View, text: str, names: Sequence[str]) -> Plan:
        if view.seat not in view.asked:
            if view.waiting == (HOUSE,):
                raise Illegal.because(Phrase("friends.fault.ceruleans_move"), "F50")
            raise not_your_turn([names[seat] for seat in view.waiting], "F50")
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

    def apply(self, state: State, seat: int, plan: Plan, dice: Dice) -> Outcome[State]:
        others = tuple(sheet for sheet in state.sheets if sheet.seat != seat)
        sheets = tuple(sorted((*others, Sheet(seat, plan)), key=lambda sheet: sheet.seat))
        if len(sheets) < len(self.setting.asked(state.board)):
            sealed = Event("sheet", {"seat": seat, "again": len(others) < len(state.sheets)})
            return Outcome(replace(state, sheets=sheets), [sealed], asks_anew=False)
        turn = Resolution(self.setting, state, dice)
        if not any(order.verb not in ("set", "interfere") for sheet in sheets for order in sheet.orders):
            turn.tell("quiet", side=state.board.side, team=state.board.team)
        return Outcome(resolve(turn, sheets), turn.events, reveals=bool(others))

    def bot_orders(self, view: View, names: Sequence[str], luck: Dice, memory: int) -> str:
        return self._bot.sheet(view)

    def idle_orders(self, view: View, names: Sequence[str]) -> str:
        return "pass"

    def summary(self, state: State, events: Sequence[Event]) -> Summary:
        return summarise(state.board, events)

    def allies(self, seat: int) -> Sequence[int]:
        teams = {self._team(unit) for unit, owner in self.config.seats.items() if owner == seat}
        return sorted({owner for unit, owner in self.config.seats.items() if self._team(unit) in teams} - {seat})

    def is_secret_order(self, text: str) -> bool:
        """Standing orders stay secret for good. A sheet posted in public only unseals itself."""
        lexicon = self._lexicon(self.setting.first_board())
        try:
            lines = self._lines(text)
        except Unreadable:
            return False
        return any({"set", "設定"}.intersection(lexicon.spaced(line.words)) for line in lines)

    @cached_property
    def _bot(self) -> "Bot":
        from tablepost.games.friends.bots.bot import Bot

        return Bot(self.setting, self.names)

    def _lines(self, text: str) -> Sequence[Line]:
        """A Japanese full stop ends an order too, unless somebody's name has one."""
        names = (name for unit in self.setting.recruits for name in (unit, *self.names.unit(unit).values()))
        return split_orders(text if any("。" in name for name in names) else text.replace("。", "。\n"))

    def _team(self, unit: str) -> str:
        return self.setting.recruits[unit].team if self.config.teams else ""

    def _waiting(self, state: State, asked: tuple[int, ...]) -> tuple[int, ...]:
        sent = [sheet.seat for sheet in state.sheets]
        return tuple(seat for seat in asked if seat not in sent)

    def _winners(self, board: Board) -> tuple[int, ...]:
        if board.result == CERULEANS:
            return () if self.config.ceruleans_seat == HOUSE else (self.config.ceruleans_seat,)
        teams = winning_teams(FRIENDS, board.scores) or [""]
        return tuple(sorted({seat for unit, seat in self.config.seats.items() if self._team(unit) in teams}))

    def _lexicon(self, board: Board) -> Lexicon:
        arrivals = tuple(unit.id for unit in board.units[len(self.setting.recruits) :])
        if arrivals not in self._lexicons:
            if len(self._lexicons) >= _MOST_LEXICONS:
                self._lexicons.clear()
            self._lexicons[arrivals] = Lexicon(self.setting, self.names, board.units)
        return self._lexicons[arrivals]
