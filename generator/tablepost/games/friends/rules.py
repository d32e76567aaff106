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
from tablepost.games.friends.orders.sheet import SheetReader
from tablepost.markup.words import Phrase
from tablepost.referee.dice import Dice
from tablepost.referee.game import GM, HOUSE, Event, Outcome, Rules, Status, Summary, Viewer
from tablepost.referee.orders import not_your_turn
from tablepost.referee.refusal import Illegal

if TYPE_CHECKING:
    from tablepost.games.friends.bots.bot import Bot

Plan = tuple[Order, ...]


class BattleRules(Rules[State, View, Plan]):
    def __init__(self, config: Config) -> None:
        self.config = config
        self.setting = Setting(config)
        self.names = Names(self.setting)
        self._reader = SheetReader(self.setting, self.names)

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
        return self._reader.read(view, text)

    def written(self, plan: Plan, view: View, names: Sequence[str], lang: str) -> str:
        return self._reader.written(plan, lang)

    def pick_orders(self, view: View, text: str, names: Sequence[str]) -> str | None:
        return self._reader.pick_orders(view, text)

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
        return self._reader.is_secret(text)

    @cached_property
    def _bot(self) -> "Bot":
        from tablepost.games.friends.bots.bot import Bot

        return Bot(self.setting, self.names)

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
