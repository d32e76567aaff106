"""What a presenter offers on a seat's page. The page only lays it out, and so holds no rules.

A tap either sends ordinary orders, or leads to another `Draft`, for which the presenter is asked again. All text is
plain, and already in the reader's language.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Look: TypeAlias = Literal["bare", "own", "reach", "good", "ally", "target"]


class Draft(NamedTuple):
    """What a player has tapped and not yet sent. It comes back from their browser, so it may hold anything."""

    picked: tuple[str, ...] = ()  # the taps towards the next order, such as a piece that is to be moved
    orders: str | None = None  # a message that is being built up


class Art(NamedTuple):
    """A picture or a file, which is made only if a browser asks for it."""

    key: str  # all that it depends on, besides the game and the language: readers share what has one key
    make: Callable[[], bytes]
    suffix: Literal["png", "pdf"] = "png"


class Blank(NamedTuple):
    """A field to type in. Its text goes at the end of the orders that are sent, or of the draft's `picked`."""

    label: str
    text: str = ""


class Choice(NamedTuple):
    label: str
    # Orders to send, the next draft, or a file to fetch. With None it can only be looked at, and `note` may say why.
    does: str | Draft | Art | None = None
    note: str = ""
    art: Art | None = None
    chosen: bool | None = None  # whether it is on, for a switch or something that can be picked
    tone: Literal["plain", "main", "risky"] = "plain"
    blank: Blank | None = None


class Group(NamedTuple):
    title: str
    choices: Sequence[Choice]
    # "cards" are three to a phone's width, "small_cards" six and "wide_cards" two; "rows" have room for long notes.
    # A "total" stays in view while the groups after it scroll by.
    layout: Literal["buttons", "rows", "switches", "cards", "small_cards", "wide_cards", "total"] = "buttons"
    note: str = ""
    folded: bool = False  # only its title shows, until that is tapped


class Spot(NamedTuple):
    """A part of a map. The choice's label and note are read out, and only `text` is drawn."""

    outline: Sequence[Point]
    choice: Choice
    look: Look = "bare"
    text: str = ""


class Arrow(NamedTuple):
    start: Point
    end: Point
    look: Literal["move", "attack", "ally"] = "move"


class Map(NamedTuple):
    """A picture that pans and zooms. Its measures are in any one unit."""

    art: Art
    width: float
    height: float
    spots: Sequence[Spot] = ()
    arrows: Sequence[Arrow] = ()
    focus: Point | None = None  # is brought into view whenever it changes
    across: float | None = None  # how much of its width a phone shows at first, if not all


class Controls(NamedTuple):
    """They take the place of the suggestions and the secret strip, so the groups should show the seat's own cards."""

    groups: Sequence[Group]
    picture: Map | Art | None = None  # in place of the snapshot
    can_share: bool = False  # see `Presenter.with_shared`


class Showing(NamedTuple):
    """Cards that a seat sees one at a time, when it says that it is ready, and never again."""

    key: str  # tells it from the game's other showings
    title: str
    cards: Sequence[Choice]
