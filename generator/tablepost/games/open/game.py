"""The open table as a kind of game. What only some commands need is imported when they ask."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tablepost.errors import TablepostError
from tablepost.games.open.data.config import MOST_FACES, Config
from tablepost.games.open.engine.state import State
from tablepost.games.open.engine.view import View
from tablepost.games.open.rules import OpenRules
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.referee.game import Findings, Game, Request

if TYPE_CHECKING:
    from tablepost.referee.presenter import Presenter, Telling
    from tablepost.referee.sheet import SheetMatter


class OpenTable(Game[Config, State]):
    name = "open"
    rules_version = 1
    config_type = Config
    state_type = State
    reserved_names = ("all", "top", "bottom", "random", "me")
    bots_play = False
    tells_every_step = True
    most_die_faces = MOST_FACES

    def own_pack(self) -> str:
        return "playing-cards"

    def configure(self, request: Request) -> Config:
        from tablepost.games.open.preflight import configure

        if request.setup is not None or request.assign:
            raise TablepostError(
                "The open table takes no --setup or --assign. Write `setup` in the pack's `play` section."
            )
        return configure(request.pack, len(request.names))

    def usual_players(self, pack: Pack, setup: Node | None) -> Sequence[str]:
        from tablepost.games.open.data.play_section import PlaySection

        allowed = PlaySection(pack).players
        return [f"Player {number + 1}" for number in range(min(max(3, allowed[0]), allowed[-1]))]

    def preflight(self, pack: Pack, path: Path | None) -> Findings | None:
        from tablepost.games.open.preflight import preflight

        return preflight(pack) if path is None else None

    def options_of(self, config: Config) -> dict[str, str]:
        return {}

    def rules(self, config: Config) -> OpenRules:
        return OpenRules(config)

    def sample_orders(self, config: Config, view: View, names: Sequence[str]) -> str:
        from tablepost.games.open.bots.eights import eights_orders

        return eights_orders(config, view, names)

    def presenter(self, config: Config, telling: "Telling") -> "Presenter[View]":
        from tablepost.games.open.show.presenter import OpenPresenter

        return OpenPresenter(config, telling)

    def sheet_matter(self, pack: Pack, lang: str, config: Config | None) -> "SheetMatter":
        from tablepost.games.open.rulebook.content import sheet_matter

        return sheet_matter(pack, lang, config)


GAME = OpenTable()
