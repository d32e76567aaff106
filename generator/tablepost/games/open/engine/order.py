"""An order once it has been read. It names pieces by where they lie, so that carrying it out needs no words."""

from typing import Literal, NamedTuple, TypeAlias

Blind: TypeAlias = Literal["top", "bottom", "random"]


class Pick(NamedTuple):
    """Some of one zone's pieces: those at `places`, or else `number` of them unseen."""

    zone: int
    places: tuple[int, ...] = ()
    blind: Blind | None = None
    number: int = 0

    @property
    def size(self) -> int:
        return self.number if self.blind else len(self.places)


class Move(NamedTuple):
    pick: Pick
    to: int
    cell: tuple[int, int] | None = None
    down: bool | None = None  # None unless the sender said
    bottom: bool = False
    verb: str = "move"  # as it is told: draw, play, discard, give or move


class Deal(NamedTuple):
    zone: int
    number: int  # in all


class Shuffle(NamedTuple):
    zone: int


class Peek(NamedTuple):
    pick: Pick


class Show(NamedTuple):
    pick: Pick
    to: tuple[int, ...] = ()


class Read(NamedTuple):
    pick: Pick


class Flip(NamedTuple):
    pick: Pick
    down: bool | None = None


class Turn(NamedTuple):
    pick: Pick
    sideways: bool | None = None


class Amount(NamedTuple):
    sign: str  # +, - or =
    number: int

    def applied(self, value: int) -> int:
        return {"+": value + self.number, "-": value - self.number, "=": self.number}[self.sign]

    def __str__(self) -> str:
        return f"{self.sign}{self.number}"


class Mark(NamedTuple):
    pick: Pick
    word: str
    amount: Amount


class Count(NamedTuple):
    counter: int
    amount: Amount


class Roll(NamedTuple):
    dice: int
    faces: int
    plus: int = 0
    die: str | None = None
    purpose: str = ""


class Seal(NamedTuple):
    text: str


class Finish(NamedTuple):
    winners: tuple[int, ...]


class Said(NamedTuple):
    verb: Literal["done", "agree"]


class Began(NamedTuple):
    """Stands before the orders of an action."""

    action: int


Order: TypeAlias = (
    Move | Deal | Shuffle | Peek | Show | Read | Flip | Turn | Mark | Count | Roll | Seal | Finish | Said | Began
)
