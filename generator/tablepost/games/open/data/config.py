"""All that a game at the open table needs of its pack. Zones, counters and faces are known by their places here."""

from typing import Literal, TypeAlias

import msgspec

MOST_PLAYERS = 12
MOST_PIECES = 2000
MOST_OF_A_SECTION = 40  # zones, counters, named dice, actions
MOST_DICE = 100  # in one roll
MOST_FACES = 1000  # of a die
MOST_ORDERS = 200  # in a message once its actions are expanded, and in each of the pack's own lists
MOST_NESTED_ACTIONS = 10
MOST_VALUE = 999_999_999  # of a counter or a mark, either way
MOST_MARKS = 6  # on one piece
MOST_TEXT = 300  # characters in a seal, or in what a roll is for

Kind: TypeAlias = Literal["deck", "bag", "pile", "hand", "row", "board"]
Turns: TypeAlias = Literal["clockwise", "strict", "together"]
Texts: TypeAlias = dict[str, str]  # by language


class Back(msgspec.Struct, frozen=True, omit_defaults=True):
    """One look that pieces have when face down. Pieces that cannot be told apart so share one."""

    component: str
    card: int | None  # its place in the component; None if no back is printed
    width: float  # in millimetres
    height: float
    shape: str
    is_card: bool  # as against a token


class Face(msgspec.Struct, frozen=True, omit_defaults=True):
    """A row of a component, which all its copies share."""

    id: str
    titles: Texts
    component: str
    card: int
    copies: int
    back: int
    texts: Texts = {}
    aliases: list[str] = []
    cells: dict[str, str] = {}  # those that actions ask for


class Board(msgspec.Struct, frozen=True, omit_defaults=True):
    grid: str
    columns: int
    rows: int
    picture: Back | None = None
    inset: float = 0


class Zone(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    titles: Texts
    kind: Kind
    owner: int | None = None
    limit: int | None = None
    holds: list[str] = []
    shuffle: bool = True
    refill: str | None = None
    board: Board | None = None

    @property
    def is_hidden(self) -> bool:
        return self.kind in ("deck", "bag")

    @property
    def is_stack(self) -> bool:
        return self.kind in ("deck", "bag", "pile")

    @property
    def is_spread(self) -> bool:
        return self.kind in ("row", "board")


class Counter(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    titles: Texts
    owner: int | None = None
    start: int = 0
    least: int = -MOST_VALUE
    most: int = MOST_VALUE


class Action(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    titles: Texts
    orders: list[str]
    blanks: int = 0
    notes: Texts = {}


class Config(msgspec.Struct, eq=False):
    """It is never changed, and is its own key in caches."""

    players: int
    turns: Turns
    faces: list[Face]
    backs: list[Back]
    zones: list[Zone]  # one for each player, where the pack says `each`
    counters: list[Counter]
    dice: dict[str, list[str]]
    setup: list[str]
    setup_each: list[str]
    turn_start: list[str]
    actions: list[Action]

    def zone_named(self, name: str, seat: int | None) -> int | None:
        """The shared zone of that name, or that seat's."""
        found = (at for at, zone in enumerate(self.zones) if zone.name == name and zone.owner in (None, seat))
        return next(found, None)

    def counter_named(self, name: str, seat: int | None) -> int | None:
        found = (at for at, each in enumerate(self.counters) if each.name == name and each.owner in (None, seat))
        return next(found, None)

    def first(self, seat: int | None, *kinds: Kind) -> int | None:
        """The first zone, shared or that seat's, of the first of these kinds that there is."""
        zones = [(at, zone) for at, zone in enumerate(self.zones) if zone.owner in (None, seat)]
        return next((at for kind in kinds for at, zone in zones if zone.kind == kind), None)

    def played_to(self, seat: int | None) -> int | None:
        own = (at for at, zone in enumerate(self.zones) if zone.kind == "row" and zone.owner == seat)
        return next(own, self.first(seat, "row"))

    def refill_of(self, zone: int) -> int | None:
        name = self.zones[zone].refill
        return None if name is None else self.zone_named(name, self.zones[zone].owner)
