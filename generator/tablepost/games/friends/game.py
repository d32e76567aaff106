"""Friends vs Ceruleans, as the referee finds it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tablepost.games.friends.data.loading import load_data
from tablepost.games.friends.data.model import Config
from tablepost.games.friends.data.scenario import OPTIONS, find_scenario, read_scenario
from tablepost.games.friends.data.seating import configure, usual_players
from tablepost.games.friends.engine.state import State, View
from tablepost.games.friends.rules import BattleRules
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.referee.game import Findings, Game, Request
from tablepost.referee.options import FLAG

if TYPE_CHECKING:
    from tablepost.press.kit import Supply
    from tablepost.press.press import Press
    from tablepost.referee.kit import KitRequest
    from tablepost.referee.presenter import Presenter, Telling
    from tablepost.referee.sheet import SheetMatter


class FriendsVsCeruleans(Game[Config, State]):
    name = "friends"
    rules_version = 2  # it also rises when the bots change, since `verify` fits a muster's opposition again
    config_type = Config
    state_type = State
    options = OPTIONS
    deals_start = False

    def find_setup(self, pack: Pack, name: str) -> Node:
        return find_scenario(pack, name)

    def usual_players(self, pack: Pack, setup: Node | None) -> Sequence[str]:
        data = load_data(pack)
        return usual_players(read_scenario(find_scenario(pack) if setup is None else setup, pack, data)[0], data)

    def preflight(self, pack: Pack, path: Path | None) -> Findings | None:
        from tablepost.games.friends.preflight import check_data, check_file

        return check_data(pack) if path is None else check_file(path, pack)

    def configure(self, request: Request) -> Config:
        data = load_data(request.pack)
        config = configure(request, find_scenario(request.pack) if request.setup is None else request.setup, data)
        if config.opposition == "fit" and not config.muster:
            from tablepost.games.friends.bots.opposition import fitted

            return fitted(config)
        return config

    def options_of(self, config: Config) -> dict[str, str]:
        flags = {"teams": config.teams, "friendly_fire": config.friendly_fire, "forecast": config.forecast}
        options = {"pace": config.pace} | {name: FLAG[on] for name, on in flags.items()}
        # `verify` compares these with what an older game announced, so newer options appear only when in use.
        if config.muster:
            options["muster"] = "true"
        return options | ({"opposition": config.opposition} if config.muster or config.opposition == "fit" else {})

    def rules(self, config: Config) -> BattleRules:
        return BattleRules(config)

    def presenter(self, config: Config, telling: "Telling") -> "Presenter[View]":
        from tablepost.games.friends.show.presenter import BattlePresenter

        return BattlePresenter(config, telling)

    def supply(self, press: "Press", request: "KitRequest") -> "Supply":
        from tablepost.games.friends.kit import supply

        return supply(press, request)

    def sheet_matter(self, pack: Pack, lang: str, config: Config | None) -> "SheetMatter":
        from tablepost.games.friends.rulebook.content import sheet_matter

        return sheet_matter(pack, lang, config)


GAME = FriendsVsCeruleans()
