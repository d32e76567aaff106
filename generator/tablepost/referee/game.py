"""What a game gives the referee: its set-up, its rules, its presenter, and what it adds to kits and rule sheets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from tablepost.errors import DataError, Problem
from tablepost.packs.documents import read_document
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.referee.options import Option
from tablepost.referee.rules import GM, HOUSE, PUBLIC, Event, Outcome, Plan, Rules, State, Status, Summary, View, Viewer

if TYPE_CHECKING:
    from tablepost.markup.document import Block
    from tablepost.press.kit import Supply
    from tablepost.press.press import Press
    from tablepost.referee.kit import KitRequest
    from tablepost.referee.presenter import Presenter, Telling
    from tablepost.referee.sheet import SheetMatter

# A game needs to import only this module.
__all__ = ["GM", "HOUSE", "PUBLIC", "Config", "Event", "FaultyData", "Findings", "Game", "Outcome", "Plan", "Request"]
__all__ += ["Rules", "State", "Status", "Summary", "View", "Viewer"]

Config = TypeVar("Config")


class Findings(NamedTuple):
    """What `check` tells of a game's data that has no errors."""

    summary: str  # a few words on what is there
    details: "Sequence[Block]" = ()
    warnings: Sequence[Problem] = ()


class FaultyData(DataError):
    """Faults, with what can be told of the rest all the same."""

    def __init__(self, problems: Sequence[Problem], findings: Findings) -> None:
        super().__init__(*problems)
        self.findings = findings


class Request(NamedTuple):
    """What `new` was asked for."""

    pack: Pack
    names: Sequence[str]
    options: Mapping[str, str] = {}  # only those given, already checked
    setup: Node | None = None
    assign: Mapping[str, str] = {}  # unit to player, as typed


class Game(ABC, Generic[Config, State]):
    """One kind of game. Its config holds all that its rules need, and is stored in the game's file."""

    name: str
    rules_version: int  # rises when the same orders and dice would give another result
    config_type: type[Config]
    state_type: type[State]
    options: Sequence[Option] = ()
    deals_start = True  # False if every game starts from an open set-up, so that a given one is no news
    routines: Mapping[str, Sequence[str]] = {}  # choices that `auto` can hand to the bot, with their other names
    wish_examples: Mapping[str, str] = {}  # by language: what may follow `auto`, if the game reads wishes
    bots_play = True  # False if a bot can only pass, so that bots alone would never finish
    tells_every_step = False  # True if a step is news to everybody even while the same question stands
    most_die_faces = 6
    reserved_names: Sequence[str] = ()  # words of the orders that a player cannot be called

    def own_pack(self) -> str | Path:
        """The pack to play with unless another is named: a built-in one, or a folder."""
        return self.name

    def find_setup(self, pack: Pack, name: str) -> Node:
        """What `--setup` names."""
        document = read_document(Path(name))
        if document.value is None:
            document.fail("this file is empty.")
        return document

    def rematch(self, config: Config, start: Sequence[Event]) -> Config:
        """The config of the next game between the same people. `start` is what happened as the last one began."""
        return config

    def usual_players(self, pack: Pack, setup: Node | None) -> Sequence[str]:
        """The seats of a simulated game."""
        return ("Aki", "Ben", "Cho", "Dai")

    def preflight(self, pack: Pack, path: Path | None) -> Findings | None:
        """What `check` asks: raises a TablepostError for faults, and otherwise says what is there.

        With no `path`, it checks the pack's own data. For a file that is not of this game's kinds it gives None.
        """
        return None

    @abstractmethod
    def configure(self, request: Request) -> Config:
        """Raises a TablepostError if no such game can be played."""

    @abstractmethod
    def options_of(self, config: Config) -> dict[str, str]:
        """Every option, with the value in force."""

    def is_arranged(self, config: Config) -> bool:
        """Whether the config settles what is otherwise left to chance, which only a declared set-up may do."""
        return False

    @abstractmethod
    def rules(self, config: Config) -> Rules[State, Any, Any]: ...

    def sample_orders(self, config: Config, view: Any, names: Sequence[str]) -> str | None:
        """For the demo's game with `own_pack`. None leaves it to the bot."""
        return None

    @abstractmethod
    def presenter(self, config: Config, telling: "Telling") -> "Presenter[Any]": ...

    def supply(self, press: "Press", request: "KitRequest") -> "Supply":
        """The computed rows and painted pages that the game adds to its kit.

        Unless this is overridden, they come from `supply(press, request)` in a module `kit` beside the game's own.
        """
        from importlib import import_module
        from importlib.util import find_spec

        from tablepost.press.kit import Supply

        package = type(self).__module__.rpartition(".")[0]
        if not package or find_spec(f"{package}.kit") is None:
            return Supply()
        supply: Supply = import_module(f"{package}.kit").supply(press, request)
        return supply

    def sheet_matter(self, pack: Pack, lang: str, config: Config | None) -> "SheetMatter | None":
        """What the game adds to its rule sheet. `config` is that of a game in play, whose secrets must stay out."""
        return None
