"""The rules of a game in play.

Rules are pure: no files, clock, words or drawing. Players appear in states, views and events as seat numbers from 0,
because a seat can change hands. A state is stored as JSON with sorted keys, so it must not rest on a dict's order.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Final, Generic, Literal, NamedTuple, TypeAlias, TypeVar

import msgspec

from tablepost.errors import TablepostError
from tablepost.markup.words import Phrase
from tablepost.referee.dice import Dice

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

    def bot_plan(self, view: View, names: Sequence[str], luck: Dice, memory: int) -> Plan:
        """What `check` makes of `bot_orders`. A game that can skip the text is simulated faster."""
        return self.check(view, self.bot_orders(view, names, luck, memory), names)

    @abstractmethod
    def idle_orders(self, view: View, names: Sequence[str]) -> str:
        """The legal orders that do least, for a player who has missed a deadline."""

    @abstractmethod
    def summary(self, state: State, events: Sequence[Event]) -> Summary: ...

    def written(self, plan: Plan, view: View, names: Sequence[str], lang: str) -> str | None:
        """How `check` read a message: plain orders in `lang`, one a line, from which it would make the same plan."""
        return None

    def omission(self, plan: Plan, view: View) -> Phrase | None:
        """What a legal plan leaves undone that its sender may have overlooked. It goes with a receipt or a guess."""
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
