"""Making faces from a layout with as little painting as possible."""

from dataclasses import replace
from itertools import groupby

from tablepost.draw import Drawing
from tablepost.press.layout.cards import Card
from tablepost.press.layout.elements import Element
from tablepost.press.layout.faults import FaultMark, paint_marks
from tablepost.press.layout.painter import Painter
from tablepost.press.measures import Cut


class FaceMaker:
    """A layout for one side of a component.

    Each stretch of elements that is the same on every card is drawn once,
    and cards that agree in all that the layout uses share one face.
    """

    def __init__(self, root: Element, cut: Cut, constants: dict[str, object]) -> None:
        self.names = sorted(root.names)
        self._cut = cut
        self._constants = constants
        self._root = root
        self._parts = [
            (is_fixed, replace(root, let=[], children=list(elements)))
            for is_fixed, elements in groupby(root.children, lambda element: not element.names)
        ]
        self._fixed: dict[int, tuple[Drawing, list[FaultMark]]] = {}
        self._faces: dict[str, Drawing] = {}

    def face(self, card: Card, painter: Painter) -> Drawing:
        variables = {"n": card.n, "total": card.total, "copy": card.copy, **card.fields, **self._constants}
        variables["row"] = card.fields
        key = repr([variables.get(name) for name in self.names])
        if key not in self._faces:
            faults = len(painter.problems)
            drawing = self._painted(card, painter, variables)
            if len(painter.problems) > faults:
                return drawing  # not kept, so that the next card with this fault is named too
            self._faces[key] = drawing
        return self._faces[key]

    def _painted(self, card: Card, painter: Painter, variables: dict[str, object]) -> Drawing:
        drawing, marks = self._blank(), painter.faults.marks
        marks.clear()
        known = painter.let(self._root, card, variables)
        for index, (is_fixed, part) in enumerate(self._parts if known is not None else ()):
            if not is_fixed:
                painter.paint(drawing, part, card, known or {})
                continue
            if index in self._fixed:
                marks += self._fixed[index][1]
            else:
                fixed, before = self._blank(), len(marks)
                painter.paint(fixed, part, None, self._constants)
                self._fixed[index] = fixed, marks[before:]
            drawing.content.append(self._fixed[index][0].operators(drawing.uses))
        paint_marks(drawing, marks)
        return drawing

    def _blank(self) -> Drawing:
        return Drawing(self._cut.width, self._cut.height, self._cut.bleed)
