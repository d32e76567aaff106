"""All that a battle is played from. It is stored in the game's file, so a later change to a pack does no harm."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from msgspec import Struct

FRIENDS: Final = "friends"
CERULEANS: Final = "ceruleans"
TEAMS: Final = ("A", "B")

MOST_COLUMNS = 60
MOST_ROWS = 40
MOST_UNITS = 200
MOST_ROUNDS = 99
MOST_ENTRIES_OF_A_UNIT = 40
MOST_MOVE = 12
MOST_RANGE = 12
MOST_NAME_CHARACTERS = 30
FAIR = (45, 80)  # the least and the most wins in a hundred that make a fair fight (F57)

Local: TypeAlias = dict[str, str]  # by language


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Entry(Record, frozen=True):
    """A weapon, a skill or a piece of equipment."""

    id: str
    name: Local
    category: str
    who: tuple[str, ...]
    order: str = ""  # the order that uses it; none for one that is always at work
    timing: str = "always"
    mp: int = 0
    sp: int = 0
    range: int = 0
    max_range: int = 0
    check: int = 0
    damage: int = 0
    uses: int = 0  # in a game, for each one bought; 0 is no limit
    most: int = 1
    innate: bool = False
    house: bool = False
    needs: tuple[str, ...] = ()  # any one of these
    excludes: tuple[str, ...] = ()
    effects: dict[str, int] = {}
    aliases: tuple[str, ...] = ()
    rule: str = ""
    art: str = ""
    condition: Local = {}
    text: Local = {}

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, self.id.replace("_", " "), *self.name.values(), *self.aliases)


class Kind(Record, frozen=True):
    """A kind of hero or of Cerulean."""

    id: str
    side: str
    name: Local
    short: Local  # a Cerulean is called by this and its number
    hp: int
    move: int
    sp: int = 0
    mp: int = 0
    armour: int = 0
    weapons: tuple[str, ...] = ()
    effects: dict[str, int] = {}
    aliases: tuple[str, ...] = ()
    down_points: int = 0
    armour_points: int = 0
    art: str = ""
    text: Local = {}

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, *self.name.values(), *self.short.values(), *self.aliases)


class Arrival(Record, frozen=True):
    """A row of the forecast. It holds from `total` up to the next row."""

    total: int
    kind: str
    count: int


class Figures(Record, frozen=True):
    hex_cm: int
    check_cap: int
    least_damage: int
    armour_wear: int
    prone_penalty: int
    long_range_penalty: int
    break_away_cost: int
    slip_cost: int
    carry_cost: int
    spring_heal: int
    spring_revive: int
    forecast_rounds: int


class Data(Record, frozen=True):
    kinds: tuple[Kind, ...]
    entries: tuple[Entry, ...]
    forecast: tuple[Arrival, ...]
    figures: Figures
    rival_points: int

    def kind(self, kind: str) -> Kind:
        return next(each for each in self.kinds if each.id == kind)

    def entry(self, entry: str) -> Entry:
        return next(each for each in self.entries if each.id == entry)

    def on_side(self, side: str, units: Iterable["Recruit"]) -> list["Recruit"]:
        return [unit for unit in units if self.kind(unit.kind).side == side]


class Recruit(Record, frozen=True):
    """A unit as a roster or a scenario gives it."""

    id: str
    kind: str
    has: tuple[str, ...] = ()
    name: Local = {}  # where it differs from the id
    art: str = ""  # a file of the pack
    picture: bytes = b""  # or a portrait of its own
    player: str = ""
    team: str = ""
    at: str = ""
    hp: int | None = None
    sp: int | None = None
    prone: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, *self.name.values())

    def called(self, lang: str) -> str:
        return self.name.get(lang, self.id)


class Scenario(Record, frozen=True):
    columns: int
    rows: int
    units: tuple[Recruit, ...]
    obstacles: tuple[str, ...] = ()
    springs: tuple[str, ...] = ()
    goal: str = "all"
    round: int = 1
    round_limit: int = 10
    ceruleans_by: str = ""
    options: dict[str, str] = {}
    title: Local = {}
    text: Local = {}


class Muster(Record, frozen=True):
    """What a game needs in which the players bring their own units (F56)."""

    seats: tuple[int, ...]  # those that do
    ready: tuple[Recruit, ...]  # to be taken
    places: tuple[Recruit, ...]  # the starting hexes, best first, each with the team that it is meant for
    most: int  # units in one list
    usual: int  # and in a bot's

    def team_of(self, seat: int, unit: int = 0) -> str:
        """The seats alternate; or for a lone player, the units."""
        return TEAMS[(self.seats.index(seat) if self.seats[1:] else unit) % 2]


class Fitting(Record, frozen=True):
    """What `opposition=fit` changed, and how the bots then did (F57)."""

    wins: int
    games: int
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    wounded: dict[str, int] = {}


class Config(Record, frozen=True):
    data: Data
    scenario: Scenario
    seats: dict[str, int]  # of each Friend and human
    ceruleans_seat: int
    pace: str = "turn"
    teams: bool = False
    friendly_fire: bool = False
    forecast: bool = False
    muster: Muster | None = None  # with one, `scenario` has only the Ceruleans and `seats` is empty
    opposition: str = "fixed"
    fitting: Fitting | None = None
