"""What a game gives its rule sheet, and how it plays the sheet's examples."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tablepost.draw import Drawing, Picture
from tablepost.errors import Problem
from tablepost.markup.document import Inlines
from tablepost.press.component import Component, Side
from tablepost.press.layout.cards import Card, Row
from tablepost.referee.dice import Dice
from tablepost.referee.rules import Event, Rules, Viewer


class Told(NamedTuple):
    """A sentence of the referee's, to be printed as it stands."""

    content: Inlines


class SheetMatter(NamedTuple):
    values: Mapping[str, Any]  # the template's variables: text, numbers, `Told`, and lists and dicts of these
    figures: Mapping[str, Callable[[], Picture]] = {}  # shown by `![caption](figure:NAME)`
    signs: Mapping[str, str] = {}  # the text that stands for an icon where there are no pictures
    warnings: Sequence[Problem] = ()
    appendix: str | None = None  # `rules/NAME.LANG.md` follows the pack's own rules, or stands alone if it has none


def framed(component: Component, row: Row | Card, side: Side = "front") -> Drawing:
    """A card as it is cut out, with a thin edge so that a white one shows on the page."""
    drawing = Drawing(component.cut.width, component.cut.height, margin=1)
    drawing.place(component.trimmed(component.face(row, side, lenient=True)))
    drawing.path(component.cut.outline(), stroke="#00000055", line=component.cut.width / 300)
    return drawing


class Rehearsal:
    """A game with no file or log. Its orders are checked and carried out like any player's."""

    def __init__(self, rules: Rules[Any, Any, Any], names: Sequence[str]) -> None:
        self.rules = rules
        self.names = names
        self.state = rules.start(Dice("example")).state

    def view(self, viewer: Viewer) -> Any:
        return self.rules.view(self.state, viewer)

    def play(self, seat: int, orders: str, dice: Sequence[int] | None = None) -> list[Event]:
        """What everybody sees happen. Raises a Refusal if the rules forbid the orders."""
        plan = self.rules.check(self.view(seat), orders, self.names)
        outcome = self.rules.apply(self.state, seat, plan, Dice("example", dice))
        self.state = outcome.state
        return [event for event in outcome.events if event.audience is None]
