"""A game in play, as the referee sees it."""

from collections.abc import Sequence
from typing import Any

from tablepost.games.goldfish.bots.bot import bot_plan, idle_orders
from tablepost.games.goldfish.data.config import Config
from tablepost.games.goldfish.engine import play
from tablepost.games.goldfish.engine.order import Order
from tablepost.games.goldfish.engine.state import State
from tablepost.games.goldfish.engine.view import View, as_json, view_of
from tablepost.games.goldfish.orders.checking import require_turn
from tablepost.games.goldfish.orders.reading import OrderReader
from tablepost.games.goldfish.orders.vocabulary import is_secret, read_wishes, wished_orders
from tablepost.games.goldfish.orders.writing import written
from tablepost.referee.dice import Dice
from tablepost.referee.game import Event, Outcome, Rules, Status, Summary, Viewer

ROUTINES = {
    "forget": ("forget", "忘れる", "わすれる", "忘れます"),
    "heal": ("heal", "回復", "回復する", "かいふく", "回復します"),
}


class GoldfishRules(Rules[State, View, list[Order]]):
    def __init__(self, config: Config) -> None:
        self.config = config
        self.monsters = {monster.id: monster for monster in config.monsters}

    def start(self, dice: Dice) -> Outcome[State]:
        return play.start(self.config, self.monsters, dice)

    def status(self, state: State) -> Status:
        return Status(state.waiting(), state.phase == "over", state.winners)

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer, self.config, self.monsters)

    def view_json(self, view: View, names: Sequence[str]) -> dict[str, Any]:
        return as_json(view, names)

    def check(self, view: View, text: str, names: Sequence[str]) -> list[Order]:
        require_turn(view, names)
        return OrderReader(view, names).read(text)

    def written(self, plan: list[Order], view: View, names: Sequence[str], lang: str) -> str:
        return OrderReader(view, names).written(plan, lang)

    def pick_orders(self, view: View, text: str, names: Sequence[str]) -> str:
        return OrderReader(view, names).pick(text)

    def apply(self, state: State, seat: int, plan: list[Order], dice: Dice) -> Outcome[State]:
        return play.Play(self.config, self.monsters, state.copy(), dice).carry_out(seat, plan)

    def bot_orders(self, view: View, names: Sequence[str], luck: Dice, memory: int) -> str:
        return "; ".join(written(order, names, view.leader, "en") for order in bot_plan(view, luck, memory))

    def bot_plan(self, view: View, names: Sequence[str], luck: Dice, memory: int) -> list[Order]:
        return bot_plan(view, luck, memory)

    def idle_orders(self, view: View, names: Sequence[str]) -> str:
        return idle_orders(view)

    def summary(self, state: State, events: Sequence[Event]) -> Summary:
        fights = dict.fromkeys(self.monsters, (0, 0))
        for event in events:
            if event.kind in ("won", "failed"):
                won, fought = fights[event.data["monster"]]
                fights[event.data["monster"]] = (won + (event.kind == "won"), fought + 1)
        total = (sum(won for won, _ in fights.values()), sum(fought for _, fought in fights.values()))
        rounds = state.round - self.config.position.round + 1
        first_leader = next(event.data["seat"] for event in events if event.kind == "round")
        places = {
            f"leads round {place + 1}": (int((first_leader + place) % self.config.players in state.winners), 1)
            for place in range(self.config.players)
        }
        tallies = {"wins_by_turn_order": places, "attacks_won": {"all": total}, "attacks_won_by_monster": fights}
        return Summary(rounds, state.ending or "", {}, tallies)

    def routine(self, view: View) -> str | None:
        return view.phase if view.phase in ROUTINES and view.viewer in view.waiting else None

    def read_wishes(self, routine: str, typed: str, lang: str) -> list[str] | None:
        return read_wishes(routine, typed, lang)

    def wished_orders(self, view: View, wishes: Sequence[str]) -> str | None:
        return wished_orders(view, wishes)

    def is_secret_order(self, text: str) -> bool:
        return is_secret(text)
