"""How high the elements of a stack are, and how far their text must shrink, all together, for them to fit."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from math import inf
from typing import Any

from tablepost.draw import DrawError, Overflow
from tablepost.errors import DataError
from tablepost.press.layout.elements import Element
from tablepost.press.layout.lettering import CardLettering
from tablepost.press.layout.values import Variables, is_true
from tablepost.press.measures import Box

_SHRINKS = [step / 50 for step in range(50, 0, -1)]

Rows = list[tuple[Element, float]]  # each element that shows, and its height


def framed(given: dict[str, Any], box: Box, named: Mapping[str, Box]) -> Box:
    """An element's own box, inside that of what holds it."""
    if isinstance(frame := given["box"], str):
        box = named[frame]
    elif frame:
        x, y, width, height = box
        box = Box(x + frame[0].of(width), y + frame[1].of(height), frame[2].of(width), frame[3].of(height))
    return box.grown(-given["inset"]) if given["inset"] else box


class StackMeasurer:
    """It reports no fault: a faulty element is given no height, and painting it then finds the fault."""

    def __init__(self, lettering: CardLettering, named_boxes: Mapping[str, Box]) -> None:
        self.steps = 0
        self.longest_text: Element | None = None  # the likeliest cause of an overflow
        self._most_characters = 0
        self._lettering = lettering
        self._named_boxes = named_boxes

    def fit(self, stack: Element, gap: float, box: Box, variables: Variables, most: float) -> tuple[float, Rows]:
        """The largest share of their sizes, up to `most`, at which the texts fit, or else the least."""
        rows = cache(lambda shrink: self._rows(stack, box, variables, shrink))

        def fits(shrink: float) -> bool:
            return sum(height + gap for _, height in rows(shrink)) - gap <= box.height + 0.01

        shrink = most
        if not fits(most):
            smaller = [each for each in _SHRINKS if each <= most]
            shrink = smaller[bisect_left(smaller, True, hi=len(smaller) - 1, key=fits)]
        return shrink, rows(shrink)

    def _rows(self, parent: Element, box: Box, variables: Variables, shrink: float) -> Rows:
        rows = []
        for child in parent.children:
            if parent.kind != "stack" and not child.has_text:
                continue  # such as a panel, which takes the height of the text on it
            try:
                height = self._height(child, box, variables, shrink)
            except (DataError, DrawError):
                height = 0
            if height is not None:
                rows.append((child, height))
        return rows

    def _height(self, element: Element, outer: Box, variables: Variables, shrink: float) -> float | None:
        """None for an element that shows nothing, and so needs no gap either."""
        self.steps += 1
        if element.when and not is_true(element.when.get(variables)):
            return None
        variables = element.defined(variables)
        given = element.fixed | {key: source.get(variables) for key, source in element.varying.items()}
        if given["height"]:
            return max(0.0, float(given["height"].of(outer.height)))
        box = framed(given, outer, self._named_boxes)
        if element.kind == "line":
            height = max((length.points for length in (given["line"] or ())[1::2]), default=0)
        elif element.kind == "text":
            if not given["text"].strip():
                return None
            height = self._text_height(element, given, box.width, shrink)
        elif not (heights := [height for _, height in self._rows(element, box, variables, shrink)]):
            return None
        else:
            height = sum(heights) + given["gap"] * (len(heights) - 1) if element.kind == "stack" else max(heights)
        height += 2 * given["inset"]
        if not isinstance(frame := given["box"], tuple):
            return float(height)
        # A box of `100% - 4` leaves 4 mm round its text; one of a fixed height takes just that.
        _, top, _, own = frame
        return float((height - own.points) / own.share if own.share > 0 else top.points + own.points)

    def _text_height(self, element: Element, given: dict[str, Any], width: float, shrink: float) -> float:
        text = self._lettering.measured(element, given, shrink)
        if len(text.text) > self._most_characters:
            self.longest_text, self._most_characters = element, len(text.text)
        try:
            return text.fit(width, inf, given["min_size"], wrap=given["wrap"], balance=given["balance"]).height
        except Overflow:
            return sum(line.height for line in text.lines(width, min(given["size"], given["min_size"])))
