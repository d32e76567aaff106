"""What a game gives the referee.

Rules are pure: no files, clock, words or drawing. Players appear in states, views and events as seat numbers from 0,
because a seat can change hands. A state is stored as JSON with sorted keys, so it must not rest on a dict's order.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Generic, Literal, NamedTuple, TypeAlias, TypeVar

import msgspec

from tablepost.errors import DataError, Problem, TablepostError
from tablepost.packs.documents import read_document
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.referee.dice import Dice
from tablepost.referee.options import Option

if TYPE_CHECKING:
    from tablepost.markup.document import Block
    from tablepost.press.kit import Supply
    from tablepost.press.press import Press
    from tablepost.referee.kit import KitRequest
    from tablepost.referee.presenter import Presenter, Telling
    from tablepost.referee.sheet import SheetMatter

Config = TypeVar("Config")
State = TypeVar("State")
View = TypeVar("View")
Plan = TypeVar("Plan")

PUBLIC: Final = "public"
GM: Final = "gm"
# The seat of a side that the referee's own bot runs, with no player.
HOUSE: Final = -1

Viewer: TypeAlias = int | Literal["public", "gm"]


class Event(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that happened, as JSON data. `audience` lists the seats that may know it; None is everybody."""

    kind: str
    data: dict[str, Any] = {}
    audience: list[int] | None = None

    def is_for(self, viewer: Viewer) -> bool:
        return self.audience is None or viewer == GM or viewer in self.audience


class Outcome(NamedTuple, Generic[State]):
    state: State
    events: list[Event]
    asks_anew: bool = True  # False while the same question waits for other players
    reveals: bool = False  # True if somebody learnt what was hidden, so that an undo needs --force


class Status(NamedTuple):
    """What everybody may know of whose turn it is."""

    waiting: tuple[int, ...]  # in seat order; empty only when the game is over
    over: bool = False
    winners: tuple[int, ...] = ()


class Summary(NamedTuple):
    """A finished game, for the balance lab."""

    rounds: int
    ending: str
    sides: Mapping[str, bool]  # whether each side or team won
    # By table, such as "monsters", and then by row: how often a thing came off, and how often it was tried.
    tallies: Mapping[str, Mapping[str, tuple[int, int]]]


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


class Rules(ABC, Generic[State, View, Plan]):
    """The rules of one game in play. No method changes a state or view that it is given."""

    @abstractmethod
    def start(self, dice: Dice) -> Outcome[State]: ...

    @abstractmethod
    def status(self, state: State) -> Status: ...

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> View:
        """Built from a list of what the viewer may know, never by deleting from the state."""

    @abstractmethod
    def view_json(self, view: View, names: Sequence[str]) -> dict[str, Any]:
        """The game's own keys of `show --format json`."""

    @abstractmethod
    def check(self, view: View, text: str, names: Sequence[str]) -> Plan:
        """Reads the orders of the view's seat, or raises a Refusal. Whose turn it is is checked first."""

    @abstractmethod
    def apply(self, state: State, seat: int, plan: Plan, dice: Dice) -> Outcome[State]: ...

    @abstractmethod
    def bot_orders(self, view: View, names: Sequence[str], luck: Dice, memory: int) -> str:
        """Legal orders for a seat that is waited for. `memory` is the percentage of what it saw that it recalls."""

    @abstractmethod
    def idle_orders(self, view: View, names: Sequence[str]) -> str:
        """The legal orders that do least, for a player who has missed a deadline."""

    @abstractmethod
    def summary(self, state: State, events: Sequence[Event]) -> Summary: ...

    def written(self, plan: Plan, view: View, names: Sequence[str], lang: str) -> str | None:
        """How `check` read a message: plain orders in `lang`, one a line, from which it would make the same plan."""
        return None

    def pick_orders(self, view: View, text: str, names: Sequence[str]) -> str | None:
        """What bears on the game in a free text, less its chat: empty if nothing does, and None if it cannot tell."""
        return None

    def as_posted(self, view: View, text: str, names: Sequence[str]) -> str:
        """The text to play for orders that came by post, where a part of an answer may be sent ahead of the rest."""
        return text

    def routine(self, view: View) -> str | None:
        """The name of the choice now asked of this seat, if it is one of `Game.routines`."""
        return None

    def read_wishes(self, routine: str, typed: str, lang: str) -> list[str] | None:
        """What follows `auto ROUTINE`, as a word in `lang` for each wish. None if it cannot be read."""
        return None

    def wished_orders(self, view: View, wishes: Sequence[str]) -> str | None:
        """The routine choice that those words ask for. None leaves it to the bot."""
        return None

    def hand_over(self, state: State, unit: str, seat: int) -> Outcome[State]:
        """The host gives a unit, named as typed, to another seat. Raises a TablepostError if that cannot be."""
        raise TablepostError("This game has no units to give.")

    def allies(self, seat: int) -> Sequence[int]:
        """The other seats that hear `say team`."""
        return ()

    def is_secret_order(self, text: str) -> bool:
        """Whether these orders belong in a private message. Looks at the text alone."""
        return False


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
