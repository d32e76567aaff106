"""The flat shape of a reverse tuck box, seen from its printed side.

           tuck
          ┌─────┐
          │ lid │flap         flap
     glue ├─────┼────┬───────┬────┐
      tab │back │side│ front │side│
          └─────┴────┼───────┼────┘
                 flap│ base  │flap
                     └───────┘
                       tuck

The tab is glued inside the far side. The lid hangs on the back and tucks in behind the front, which has a thumb notch;
the base hangs on the front. A net too long for the paper is parted between side and front, and each half has a tab.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tablepost.draw import MM, Path
from tablepost.press.measures import Box

TAB = 10 * MM
TUCK = 14 * MM
_TAPER = 2.5 * MM  # how far tabs and flaps narrow, so that they fold in without catching
_EASE = 0.5 * MM  # a tuck is this much narrower than its opening, on each side
_NOTCH = 8 * MM

Wall = Literal["back", "front"]
WHOLE: Sequence[Sequence[Wall]] = (("back", "front"),)
HALVES: Sequence[Sequence[Wall]] = (("back",), ("front",))


class Size(NamedTuple):
    """From fold to fold."""

    width: float
    height: float
    depth: float


class Panel(NamedTuple):
    kind: str  # front, back, side or end
    box: Box
    turn: int = 0  # of its picture, clockwise, so that it reads upright on the standing box


class Net(NamedTuple):
    width: float
    height: float
    outline: Path
    folds: list[tuple[float, float, float, float]]
    panels: list[Panel]
    tab: Box


def net(size: Size, walls: Sequence[Wall]) -> Net:
    """One piece: a tab, and then each wall with the side to its right."""
    width, height, depth = size
    flap, tuck = min(0.4 * width, max(10 * MM, 0.7 * depth), 20 * MM), min(TUCK, height / 3)
    tab = min(TAB, depth - MM)  # it lies against a side
    top = depth + tuck if "back" in walls else flap
    bottom = top + height
    outline = Path().move(0, top + _TAPER).line(tab, top)
    folds, panels = [], []
    starts = [tab + index * (width + depth) for index in range(len(walls))]
    for wall, x in zip(walls, starts, strict=True):
        seam = x + width
        hinge, out = (top, -1) if wall == "back" else (bottom, 1)
        end = Box(x, min(hinge, hinge + out * depth), width, depth)
        panels += [
            Panel(wall, Box(x, top, width, height)),
            Panel("side", Box(seam, top, depth, height), 90),
            Panel("end", end, 180 if wall == "back" else 0),
        ]
        folds += [(x, top, x, bottom), (seam, top, seam, bottom)]
        folds += [(x, y, seam, y) for y in (hinge, hinge + out * depth)]
        folds += [(seam, y, seam + depth, y) for y in (top, bottom)]
        if wall == "back":
            _lid(outline, x, seam, top, -depth, -tuck)
        else:
            notch = min(_NOTCH, width / 5)
            outline.line(x + width / 2 - notch, top).arc(1.2 * notch, 1.2 * notch, 0, 0, 0, x + width / 2 + notch, top)
            outline.line(seam, top)
        _flap(outline, seam, seam + depth, top, -flap)
    outline.line(starts[-1] + width + depth, bottom)
    for wall, x in reversed(list(zip(walls, starts, strict=True))):
        _flap(outline, x + width + depth, x + width, bottom, flap)
        if wall == "front":
            _lid(outline, x + width, x, bottom, depth, tuck)
        else:
            outline.line(x, bottom)
    outline.line(0, bottom - _TAPER).close()
    below = depth + tuck if "front" in walls else flap
    return Net(starts[-1] + width + depth, bottom + below, outline, folds, panels, Box(0, top, tab, height))


def _lid(outline: Path, start: float, stop: float, hinge: float, depth: float, tuck: float) -> None:
    """Round a lid and its tuck, from one end of the hinge to the other. `depth` and `tuck` point outwards."""
    along = 1 if stop > start else -1
    fold, tip = hinge + depth, hinge + depth + tuck
    first, last, corner = start + along * _EASE, stop - along * _EASE, 0.7 * abs(tuck)
    outline.line(start, fold).line(first, fold).line(first, fold + 0.3 * tuck)
    outline.arc(corner, corner, 0, 0, 1, first + along * corner, tip).line(last - along * corner, tip)
    outline.arc(corner, corner, 0, 0, 1, last, fold + 0.3 * tuck).line(last, fold).line(stop, fold).line(stop, hinge)


def _flap(outline: Path, start: float, stop: float, hinge: float, length: float) -> None:
    taper = min(_TAPER, abs(stop - start) / 4) * (1 if stop > start else -1)
    outline.line(start + taper, hinge + length).line(stop - taper, hinge + length).line(stop, hinge)
