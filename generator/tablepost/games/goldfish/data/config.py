"""What stays the same all through one game: the deck, the options and any given position."""

from typing import Literal

import msgspec

from tablepost.referee.options import Option

MARKS = ("circle", "square", "triangle", "diamond", "heart", "star")
SIGNS = dict(zip(MARKS, "○□△◇♥★", strict=True))
# As published. They stand where a pack or a stored game does not say.
TECHNIQUES = dict.fromkeys(MARKS, 4)
HAND_SIZES = {3: 6, 4: 5, 5: 4}  # by the number of players

DRAW_SIZE = 3
WINS_IN_A_ROUND = 3
KILLS = 5
KILLS_WITH_BANG = 6
CHIPS_THAT_SUMMON = 3
LOW_DECK = 3
LAST_ROUND = 60
CHIP_PENALTY = 2
FACING_PENALTY = 1

OPTIONS = (
    Option("glimpse", ("all", "once"), most_number=99),
    Option("wipeout", ("lose", "score")),
    Option("dealing", ("round", "hand")),
    Option("leader_strikes", ("monster", "round")),
    Option("repeat_call", ("refuse", "fail")),
)


class Monster(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    marks: tuple[str, ...]
    bang: bool = False
    names: dict[str, str] = {}  # by language, with furigana
    in_pack: bool = False  # False for one made up in a set-up file


class Options(msgspec.Struct, frozen=True):
    glimpse: str
    wipeout: Literal["lose", "score"]
    dealing: Literal["round", "hand"]
    leader_strikes: Literal["monster", "round"]
    repeat_call: Literal["refuse", "fail"]


class FaceUp(msgspec.Struct, frozen=True, omit_defaults=True):
    """A monster on the table. Its holder is None in the middle."""

    id: str
    holder: int | None = None
    wounds: int = 0
    failed: bool = False


class Position(msgspec.Struct, frozen=True):
    """Where the game starts. The lists of `chips`, `won` and each deal go by seat."""

    leader: int | None
    round: int
    chips: list[int]
    won: list[list[str]]
    facing: list[FaceUp]
    deals: list[list[list[str]]]


class Config(msgspec.Struct, frozen=True):
    players: int
    options: Options
    monsters: list[Monster]
    shuffled: bool
    position: Position
    techniques: dict[str, int] = msgspec.field(default_factory=TECHNIQUES.copy)  # the cards of each mark
    cards_each: int | None = None
    rematch_leader: int | None = None  # leads first, and the log says why

    @property
    def hand_size(self) -> int:
        return self.cards_each or HAND_SIZES[self.players]


def in_order(marks: list[str]) -> list[str]:
    return sorted(marks, key=MARKS.index)
