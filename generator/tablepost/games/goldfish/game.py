"""Goldfish Hero as a kind of game. What only some commands need is imported when they ask."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from tablepost.games.goldfish.data.config import OPTIONS, Config, Position
from tablepost.games.goldfish.engine.state import State
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.rules import ROUTINES, GoldfishRules
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.referee.game import Event, Findings, Game, Request

if TYPE_CHECKING:
    from tablepost.press.kit import Supply
    from tablepost.press.press import Press
    from tablepost.referee.kit import KitRequest
    from tablepost.referee.presenter import Presenter, Telling
    from tablepost.referee.sheet import SheetMatter


class Goldfish(Game[Config, State]):
    name = "goldfish"
    rules_version = 1
    config_type = Config
    state_type = State
    options = OPTIONS
    routines = ROUTINES
    wish_examples = {"en": "forget star heart", "ja": "忘れる 星 ハート"}  # noqa: RUF012
    reserved_names = ("self", "自分", "じぶん", "chip", "チップ", "ちっぷ")

    def configure(self, request: Request) -> Config:
        from tablepost.games.goldfish.data.setup import configure

        return configure(request)

    def rematch(self, config: Config, start: Sequence[Event]) -> Config:
        first = next((event.data["seat"] for event in start if event.kind == "round"), None)
        return config if first is None else msgspec.structs.replace(config, rematch_leader=(first + 1) % config.players)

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

    def supply(self, press: "Press", request: "KitRequest") -> "Supply":
        from tablepost.games.goldfish.kit import supply

        return supply(press, request)

    def sheet_matter(self, pack: Pack, lang: str, config: Config | None) -> "SheetMatter":
        from tablepost.games.goldfish.rulebook.content import sheet_matter

        return sheet_matter(pack, lang, config)


GAME = Goldfish()
