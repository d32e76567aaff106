"""Goldfish Hero as the referee sees it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from tablepost.games.goldfish import bots as bot
from tablepost.games.goldfish.data.config import OPTIONS, Config, Position
from tablepost.games.goldfish.engine import play
from tablepost.games.goldfish.engine.state import State
from tablepost.games.goldfish.engine.view import View, as_json, view_of
from tablepost.games.goldfish.orders import checking
from tablepost.games.goldfish.orders.keywords import CHIP_WORDS, SELF_WORDS, VERBS
from tablepost.games.goldfish.orders.reading import Order, read_verb
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.referee.dice import Dice
from tablepost.referee.game import Event, Findings, Game, Outcome, Request, Rules, Status, Summary, Viewer
from tablepost.referee.orders import split_orders
from tablepost.referee.refusal import Refusal

if TYPE_CHECKING:
    from tablepost.referee.presenter import Presenter, Telling
    from tablepost.referee.sheet import SheetMatter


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
        return checking.check(view, text, names)

    def apply(self, state: State, seat: int, plan: list[Order], dice: Dice) -> Outcome[State]:
        return play.Play(self.config, self.monsters, state.copy(), dice).carry_out(seat, plan)

    def bot_orders(self, view: View, names: Sequence[str], luck: Dice, memory: int) -> str:
        return bot.bot_orders(view, names, luck, memory)

    def idle_orders(self, view: View, names: Sequence[str]) -> str:
        return bot.idle_orders(view)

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
        return view.phase if view.phase in Goldfish.routines and view.viewer in view.waiting else None

    def is_secret_order(self, text: str) -> bool:
        """G28."""
        try:
            return read_verb(split_orders(text)[0])[0] in ("forget", "keep")
        except Refusal:
            return False


class Goldfish(Game[Config, State]):
    name = "goldfish"
    rules_version = 1
    config_type = Config
    state_type = State
    options = OPTIONS
    routines = {"forget": VERBS["forget"], "heal": VERBS["heal"]}  # noqa: RUF012
    reserved_names = (*SELF_WORDS, *CHIP_WORDS)

    def configure(self, request: Request) -> Config:
        from tablepost.games.goldfish.data.setup import configure

        return configure(request)

    def usual_players(self, pack: Pack, setup: Node | None) -> Sequence[str]:
        """Those of a set-up's first deal, which names everybody."""
        deals = [] if setup is None else setup["deals"].items()
        return list(deals[0].mapping()) if deals else super().usual_players(pack, setup)

    def preflight(self, pack: Pack, path: Path | None) -> Findings | None:
        from tablepost.games.goldfish.preflight import preflight

        return preflight(pack, path)

    def options_of(self, config: Config) -> dict[str, str]:
        return msgspec.structs.asdict(config.options)

    def is_arranged(self, config: Config) -> bool:
        return not config.shuffled or config.position != Position(
            None, 1, [0] * config.players, [[]] * config.players, [], []
        )

    def rules(self, config: Config) -> GoldfishRules:
        return GoldfishRules(config)

    def presenter(self, config: Config, telling: "Telling") -> "Presenter[View]":
        from tablepost.games.goldfish.show.presenter import GoldfishPresenter

        return GoldfishPresenter(config, telling)

    def sheet_matter(self, pack: Pack, lang: str, config: Config | None) -> "SheetMatter":
        from tablepost.games.goldfish.rulebook.content import sheet_matter

        return sheet_matter(pack, lang, config)


GAME = Goldfish()
