"""The battle as the referee sees it: sealed sheets, views, and who is waited for."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from msgspec import to_builtins
from msgspec.structs import replace

from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Config
from tablepost.games.friends.engine.battle import Battle, Setting, in_play
from tablepost.games.friends.engine.handover import hand_over
from tablepost.games.friends.engine.muster import deployed, listed
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.resolution import Resolution
from tablepost.games.friends.engine.state import GONE, MUSTER, OVER, TURN, Board, Sheet, State, View
from tablepost.games.friends.engine.summary import summarise
from tablepost.games.friends.engine.turn import begin, resolve, winning_teams
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.reading import PASS
from tablepost.games.friends.orders.sheet import SheetReaders
from tablepost.games.friends.orders.standing import TO_FOLLOW, BeforeSheet, StandingOnly, added_to, all_standing
from tablepost.markup.words import Phrase
from tablepost.referee.dice import Dice
from tablepost.referee.game import GM, HOUSE, Event, Outcome, Rules, Status, Summary, Viewer
from tablepost.referee.orders import not_your_turn
from tablepost.referee.refusal import Illegal, Refusal

if TYPE_CHECKING:
    from tablepost.games.friends.bots.bot import Bot
    from tablepost.games.friends.orders.muster import MusterOrders, UnitList


Plan: TypeAlias = "tuple[Order, ...] | UnitList"


class _Field:
    """All that rests on which units there are, and whose they are."""

    def __init__(self, config: Config) -> None:
        self.setting = Setting(config)
        self.names = Names(self.setting)
        self.readers = SheetReaders(self.setting, self.names)

    @cached_property
    def bot(self) -> "Bot":
        from tablepost.games.friends.bots.bot import Bot

        return Bot(self.setting, self.names)


class BattleRules(Rules[State, View, Plan]):
    def __init__(self, config: Config) -> None:
        self.config = config
        self._first = self._latest = _Field(config)
        self.setting, self.names = self._first.setting, self._first.names

    def start(self, dice: Dice) -> Outcome[State]:
        board, events = self.setting.first_board(), [Event("start")]
        if self.config.muster:
            return Outcome(State(replace(board, phase=MUSTER)), [*events, Event("muster")])
        return _opened(self.setting, board, events, dice)

    def status(self, state: State) -> Status:
        if state.board.phase != OVER:
            return Status(self._waiting(state, self._field(state.board).setting.asked(state.board)))
        return Status((), True, self._winners(state.board))

    def view(self, state: State, viewer: Viewer) -> View:
        setting = self._field(state.board).setting

        def owns(unit: str) -> bool:
            return viewer in (GM, setting.config.seats.get(unit, self.config.ceruleans_seat))

        asked = setting.asked(state.board)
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
        field, board = self._field(view.board), view.board
        battle = Battle(field.setting, board)
        units = {
            unit.id: {
                "kind": unit.kind,
                "at": None if unit.at == GONE else battle.where(unit),
                "hp": unit.hp,
                "sp": unit.sp,
                "armour": unit.armour,
                "status": battle.statuses(unit),
                "left": dict(sorted(unit.left.items())),
                "player": None if field.setting.seat(unit) == HOUSE else names[field.setting.seat(unit)],
                "team": unit.team or None,
            }
            for unit in battle.units
        }
        lists = {
            unit.id: {"kind": unit.kind, "has": list(unit.has), "player": names[board.seats[unit.id]]}
            for unit in (board.recruits if board.phase == MUSTER else ())
        }
        return ({"muster": lists} if board.phase == MUSTER else {}) | {
            "round": board.round,
            "side": board.side,
            "phase": board.phase,
            "team": board.team or None,
            "units": units,
            "scores": dict(sorted(board.scores.items())),
            "result": board.result,
            "sheets": {
                names[sheet.seat]: [field.names.order(order) for order in sheet.orders] for sheet in view.sheets
            },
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
        if view.board.phase == MUSTER:
            return self._muster.check(view.board, view.seat, text, names)
        first, _, rest = text.replace("; ", "\n", 1).partition("\n")
        sheet_follows = first in TO_FOLLOW.values()
        read = self._field(view.board).readers.reader(view, names).read(rest if sheet_follows else text)
        orders = tuple(order for order in read if order.verb != PASS)
        if all_standing(orders) and (sheet_follows or orders == read):
            return BeforeSheet(orders) if sheet_follows else StandingOnly(orders)
        return orders

    def as_posted(self, view: View, text: str, names: Sequence[str]) -> str:
        """By post, standing orders alone are never the sheet (F51). The log must say so, for `verify`."""
        try:
            plan = self.check(view, text, names)
        except Refusal:
            return text
        is_first = type(plan) is StandingOnly and view.seat in view.waiting
        return f"{TO_FOLLOW['en']}\n{text}" if is_first else text

    def written(self, plan: Plan, view: View, names: Sequence[str], lang: str) -> str:
        reader = self._field(view.board).readers.reader(view, names)
        if isinstance(plan, StandingOnly):
            return f"{TO_FOLLOW[lang]}\n" * isinstance(plan, BeforeSheet) + reader.written(plan, lang)
        if view.board.phase == MUSTER:
            return self._muster.written(cast("UnitList", plan), lang)
        orders = cast(tuple[Order, ...], plan)
        return reader.written(orders, lang) + f"\n{reader.written((), lang)}" * all_standing(orders)

    def omission(self, plan: Plan, view: View) -> Phrase | None:
        if view.board.phase != TURN or isinstance(plan, StandingOnly):
            return None
        field, board = self._field(view.board), view.board
        ordered = {order.unit for order in cast(tuple[Order, ...], plan) if order.verb != "set"}
        own = (unit for unit in board.units if field.setting.seat(unit) == view.seat)
        idle = [unit.id for unit in own if board.is_turn_of(unit) and unit.id not in ordered]
        return Phrase("friends_orders.idle", units=list(map(field.names.unit, idle))) if ordered and idle else None

    def pick_orders(self, view: View, text: str, names: Sequence[str]) -> str | None:
        if view.board.phase == MUSTER:
            return self._muster.reader(view.board, view.seat, text, names).pick(text)
        return self._field(view.board).readers.reader(view, names).pick(text)

    def apply(self, state: State, seat: int, plan: Plan, dice: Dice) -> Outcome[State]:
        if state.board.phase == MUSTER:
            return self._listed(state.board, seat, cast("UnitList", plan), dice)
        setting = self._field(state.board).setting
        others = tuple(sheet for sheet in state.sheets if sheet.seat != seat)
        again = len(others) < len(state.sheets)
        if isinstance(plan, StandingOnly) and (again or isinstance(plan, BeforeSheet)):
            noted = Event("standing" if again else "standing_only", audience=[seat])
            return Outcome(added_to(state, seat, plan), [noted], asks_anew=False)
        orders = tuple(cast(tuple[Order, ...], plan))
        sheets = tuple(sorted((*others, Sheet(seat, orders)), key=lambda sheet: sheet.seat))
        if len(sheets) < len(setting.asked(state.board)):
            sealed = Event("sheet", {"seat": seat, "again": again})
            return Outcome(replace(state, sheets=sheets), [sealed], asks_anew=False)
        turn = Resolution(setting, state, dice)
        if not any(order.verb not in ("set", "interfere") for sheet in sheets for order in sheet.orders):
            turn.tell("quiet", side=state.board.side, team=state.board.team)
        return Outcome(resolve(turn, sheets), turn.events, reveals=bool(others))

    def hand_over(self, state: State, unit: str, seat: int) -> Outcome[State]:
        return hand_over(self._field(state.board).setting, state, unit, seat, self._teams_of(seat))

    def bot_orders(self, view: View, names: Sequence[str], luck: Dice, memory: int) -> str:
        if view.board.phase == MUSTER and self.config.muster:
            return self._muster.bot_orders(view.board, view.seat, self.config.muster.usual)
        return self._field(view.board).bot.sheet(view)

    def idle_orders(self, view: View, names: Sequence[str]) -> str:
        return self._muster.bot_orders(view.board, view.seat, 1) if view.board.phase == MUSTER else "pass"

    def summary(self, state: State, events: Sequence[Event]) -> Summary:
        return summarise(state.board, events)

    def allies(self, seat: int) -> Sequence[int]:
        teams = self._teams_of(seat)
        return [other for other in self._friends_seats if other != seat and teams & self._teams_of(other)]

    def is_secret_order(self, text: str) -> bool:
        return self._first.readers.is_secret(text)

    def _field(self, board: Board) -> _Field:
        if not board.seats:
            return self._first
        if (config := in_play(self.config, board)) != self._latest.setting.config:
            self._latest = _Field(config)
        return self._latest

    @cached_property
    def _muster(self) -> "MusterOrders":
        from tablepost.games.friends.orders.muster import MusterOrders

        assert self.config.muster
        return MusterOrders(self.config, self.config.muster)

    def _listed(self, board: Board, seat: int, plan: "UnitList", dice: Dice) -> Outcome[State]:
        board, events = listed(board, seat, [each.unit for each in plan.chosen])
        if set(self._friends_seats) - set(board.seats.values()):
            return Outcome(State(board), events, asks_anew=False)
        config = deployed(self.config, board)
        if config.opposition == "fit":
            from tablepost.games.friends.bots.opposition import fitted

            config = fitted(config)
        setting = Setting(config)
        board = replace(setting.first_board(), recruits=config.scenario.units, seats=board.seats)
        return _opened(setting, board, events, dice)

    @property
    def _friends_seats(self) -> Sequence[int]:
        return self.config.muster.seats if self.config.muster else sorted(set(self.config.seats.values()))

    def _teams_of(self, seat: int) -> set[str]:
        """As the game began. With no teams, all of the Friends' seats have the one with no name."""
        config = self.config
        if seat not in self._friends_seats or not config.teams:
            return {""} if seat in self._friends_seats else set()
        if config.muster:
            return {config.muster.team_of(seat, unit) for unit in (0, 1)}
        return {self.setting.recruits[unit].team for unit, owner in config.seats.items() if owner == seat}

    def _waiting(self, state: State, asked: tuple[int, ...]) -> tuple[int, ...]:
        sent = state.board.seats.values() if state.board.phase == MUSTER else [sheet.seat for sheet in state.sheets]
        return tuple(seat for seat in asked if seat not in sent)

    def _winners(self, board: Board) -> tuple[int, ...]:
        if board.result == CERULEANS:
            return () if self.config.ceruleans_seat == HOUSE else (self.config.ceruleans_seat,)
        teams = set(winning_teams(FRIENDS, board.scores) or [""])
        return tuple(seat for seat in self._friends_seats if teams & self._teams_of(seat))


def _opened(setting: Setting, board: Board, events: list[Event], dice: Dice) -> Outcome[State]:
    turn = Resolution(setting, State(board), dice)
    if setting.config.fitting:
        turn.tell("fit", **to_builtins(setting.config.fitting))
    return Outcome(begin(turn), events + turn.events)
