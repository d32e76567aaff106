"""From a pack's `box` and its cards to the size of the box, and the way its net lies on the paper."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from tablepost.draw import MM
from tablepost.errors import DataError
from tablepost.packs.nodes import Node
from tablepost.press.box.net import HALVES, WHOLE, Net, Size, net
from tablepost.press.component import Component
from tablepost.press.imposition.grid import CLEAR
from tablepost.press.layout.cards import Row
from tablepost.press.measures import PAPERS, read_points
from tablepost.press.press import Press

PANELS = ("front", "back", "side", "end")
BOX_KEYS = ("holds", "thickness", "room", "colour", *PANELS)
BLEED = 1.5 * MM
HELP_WIDTH, HELP_HEIGHT = 44 * MM, 26 * MM  # the instructions stand in a column beside the net, or a row under it
MOST_BOXES = 20
# A front and a back of heavy paper, glued together.
USUAL_THICKNESS = 0.45 * MM
_USUAL_ROOM = 2 * MM
_LEAST_DEPTH = 8 * MM
_LEAST_CARD = 30 * MM
# The same box on either paper.
_SHORT, _LONG = (min(paper[axis] for paper in PAPERS.values()) - 2 * (CLEAR + BLEED) for axis in (0, 1))


class NetPage(NamedTuple):
    net: Net
    landscape: bool
    help_beside: bool


class BoxPlan(NamedTuple):
    size: Size
    boxes: int  # more than one for a deck too deep for any paper
    sheets: list[NetPage]  # of each box
    contents: list[tuple[Component, int]]


def plan(press: Press, node: Node, rows: Mapping[str, Sequence[Row]]) -> BoxPlan:
    contents = _contents(press, node["holds"], rows)
    thickness = read_points(node["thickness"], most=5 * MM) if node["thickness"] else USUAL_THICKNESS
    room = read_points(node["room"], most=20 * MM) if node["room"] else _USUAL_ROOM
    sides = [_upright(component) for component, _ in contents]
    width, height = (max(side[axis] for side in sides) + room for axis in (0, 1))
    cards = sum(count for _, count in contents)
    for boxes in range(1, MOST_BOXES + 1):
        size = Size(width, height, max(_LEAST_DEPTH, ceil(cards / boxes) * thickness + room))
        for pieces in (WHOLE, HALVES):
            sheets = [_sheet(net(size, walls)) for walls in pieces]
            if all(sheets):
                return BoxPlan(size, boxes, list(filter(None, sheets)), contents)
    cause = f"{cards:,} cards of {(width - room) / MM:.0f} × {(height - room) / MM:.0f} mm"
    raise DataError.at(node.place, f"no box for {cause} fits the paper, even shared among {MOST_BOXES} boxes.")


def _contents(press: Press, holds: Node, rows: Mapping[str, Sequence[Row]]) -> list[tuple[Component, int]]:
    """The components named, or else all the cards that are as large as the first deck's."""
    held = (name for name in holds.words(spaces=False) if name.text() not in press.pack.dropped_components)
    names = dict.fromkeys(name.choice(press.names, what="component") for name in held)
    components = [press.component(name) for name in names or press.names]
    if not names:
        flat = (each for each in components if each.sheet == "grid" and not each.cut.is_board)
        cards = [each for each in flat if _upright(each)[0] >= _LEAST_CARD]
        components = [each for each in cards if _upright(each) == _upright(cards[0])]
    counted = [(component, len(component.cards(rows.get(component.name)))) for component in components]
    if not any(count for _, count in counted):
        raise DataError.at(holds.place, "there are no cards for the box to hold. Name its components under `holds`.")
    return [(component, count) for component, count in counted if count]


def _upright(component: Component) -> list[float]:
    return sorted(max(_LEAST_CARD - MM, side) for side in (component.cut.width, component.cut.height))


def _sheet(piece: Net) -> NetPage | None:
    for landscape, (across, down) in ((False, (_SHORT, _LONG)), (True, (_LONG, _SHORT))):
        if piece.width <= across and piece.height + HELP_HEIGHT <= down:
            return NetPage(piece, landscape, False)
        if piece.width + HELP_WIDTH <= across and piece.height <= down:
            return NetPage(piece, landscape, True)
    return None
