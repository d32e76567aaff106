"""The position, the secrets beside it, and what a viewer gets of both."""

from typing import Any, Final, NamedTuple, TypeAlias

from msgspec import Struct

from tablepost.games.friends.data.model import Recruit
from tablepost.games.friends.engine.order import Order

GONE: Final = -1
TURN: Final = "turn"
MUSTER: Final = "muster"
OVER: Final = "over"

Standing: TypeAlias = dict[str, dict[str, tuple[str, ...]]]  # by unit, and then by kind


class Unit(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Each field is replaced and never changed in place, so that a shallow copy is a whole one."""

    id: str
    kind: str
    side: str
    at: int  # a cell, or GONE
    hp: int
    sp: int = 0
    armour: int = 0
    team: str = ""
    left: dict[str, int] = {}
    prone: bool = False
    # Until the end of the Ceruleans' turn.
    hushed: int = 0
    unleashed: str = ""  # the entry at work
    taunted_by: tuple[str, ...] = ()
    # Until the end of this turn.
    done: tuple[str, ...] = ()  # the verbs carried out
    weapons_used: tuple[str, ...] = ()
    hindered: int = 0
    fed: bool = False


class Mark(Struct, frozen=True, array_like=True):
    """An arrow or a sign on the picture: `move`, `fly`, `carry`, `push`, `arrive`, `hit`, `miss` or `down`."""

    kind: str
    side: str
    start: str
    end: str


class Board(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """All that is public."""

    round: int
    side: str
    phase: str
    units: list[Unit]
    team: str = ""  # the one that is asked, at `pace: phase`
    scores: dict[str, int] = {}
    result: str | None = None
    struck: tuple[tuple[str, str], ...] = ()  # each target of this melee phase, with its attacker
    helps: tuple[tuple[str, str], ...] = ()  # each helper whose help has not been used yet, with its ally
    trail: tuple[Mark, ...] = ()  # the marks on the picture
    # What a muster or the host has changed since the game was configured.
    recruits: tuple[Recruit, ...] = ()  # in a muster, the lists so far; after it, the units that began the battle
    seats: dict[str, int] = {}

    def is_turn_of(self, unit: Unit) -> bool:
        return bool(unit.hp) and unit.side == self.side and self.team in ("", unit.team)


class Interference(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    unit: str
    target: str = ""
    declared: bool = False
    others: tuple[str, ...] = ()  # the second and third targets, where they are named

    @property
    def targets(self) -> tuple[str, ...]:
        return (self.target, *self.others) if self.target else ()


class Sheet(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    orders: tuple[Order, ...]


class State(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    board: Board
    sheets: tuple[Sheet, ...] = ()
    standing: Standing = {}
    interferences: tuple[Interference, ...] = ()


class View(NamedTuple):
    seat: int | None  # None for the public and for the game master
    board: Board
    asked: tuple[int, ...]
    waiting: tuple[int, ...]
    # These hold only what belongs to the viewer.
    sheets: tuple[Sheet, ...]
    standing: Standing
    interferences: tuple[Interference, ...]


class Fault(NamedTuple):
    """Why an order cannot be carried out. `key` names a message, and `facts` are its arguments."""

    key: str
    rule: str
    facts: dict[str, Any]


def fault(key: str, rule: str, **facts: Any) -> Fault:
    return Fault(key, rule, facts)
