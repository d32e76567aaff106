"""What went wrong on a card: whose fault it is, and how a draft shows it."""

from typing import NamedTuple

from tablepost.draw import MM, Style, Surface, text_width
from tablepost.errors import DataError, Place, Problem, Problems, quoted
from tablepost.press.layout.cards import Card
from tablepost.press.layout.context import LayoutContext
from tablepost.press.layout.elements import Element
from tablepost.press.layout.values import UnknownName, printed

MARK_COLOUR = "#e6004c"
_TAG = Style(6, "#fff", bold=True)
_TAG_HEIGHT = 8
_MOST_FAULTS_APART = 20


class FaultMark(NamedTuple):
    corners: list[tuple[float, float]]
    label: str


class Faults:
    """An error goes to `problems`. In a draft it is a warning instead, and leaves a mark in `marks`."""

    def __init__(self, context: LayoutContext, *, draft: bool) -> None:
        self.problems = Problems()
        self.marks: list[FaultMark] = []
        self.card: Card | None = None
        self._context = context
        self._draft = draft

    def error(self, element: Element, key: str, error: DataError, mark: FaultMark) -> None:
        for problem in error.problems:
            if not isinstance(error, UnknownName):
                problem = self._blamed(element, key, problem)
            if self._draft:
                self._context.draft_faults += 1
                self._tell((element.place, mark.label), problem, _MOST_FAULTS_APART)
            else:
                self.problems.add(*problem)
        if self._draft:
            self.marks.append(mark)

    def warn(self, element: Element, kind: str, cause: str) -> None:
        """An element's warnings of one `kind` are told as one, if many cards have them."""
        self._tell((element.place, kind), self._blamed(element, element.kind, Problem(element.place, cause)), 3)

    def _tell(self, group: object, problem: Problem, most_apart: int) -> None:
        self._context.warnings.add_for_card(group, self.card.name if self.card else "", problem, most_apart)

    def _blamed(self, element: Element, key: str, problem: Problem) -> Problem:
        """Names the card, and points at its cell if the fault came from there."""
        card, source = self.card, element.when if key == "when" else element.varying.get(key)
        cause = problem.cause[0].lower() + problem.cause[1:] if problem.cause[1].islower() else problem.cause
        is_elsewhere = key == element.kind and problem.place.file != element.place.file  # such as an icon's own file
        if card is None or not element.names or is_elsewhere:
            return Problem(problem.place, cause)
        fields = [name for name in (source.names if source else ()) if name in card.fields]
        # Of several fields in one text, the longest is the likeliest to be at fault.
        field = max(fields, key=lambda name: len(printed(card.fields[name])), default=None)
        if field and (cell := card.cell(field)):
            built_in = problem.place.file.startswith("templates/")
            layout = "" if built_in else f" (Drawn by {Place(problem.place.file, problem.place.line)}.)"
            return Problem(cell, f"card {quoted(card.name)}: {cause}{layout}")
        return Problem(problem.place._replace(field=field or problem.place.field), f"card {quoted(card.name)}: {cause}")


def paint_marks(face: Surface, marks: list[FaultMark]) -> None:
    """Each is a frame, and a tag above it that stays on the card and clear of other tags."""
    taken: list[float] = []
    for corners, label in marks:
        face.polygon(corners, stroke=MARK_COLOUR, fill=f"{MARK_COLOUR}14", line=0.4 * MM)
        width = min(face.width, text_width(label, _TAG) + 4)
        x = max(0, min(min(x for x, _ in corners), face.width - width))
        y = max(0, min(min(y for _, y in corners), face.height) - _TAG_HEIGHT)
        while any(abs(y - other) < _TAG_HEIGHT - 0.01 for other in taken):
            y += _TAG_HEIGHT
        taken.append(y)
        face.rect(x, y, width, _TAG_HEIGHT, fill=MARK_COLOUR)
        face.label(label, x + 2, y + _TAG_HEIGHT / 2, _TAG, valign="middle", width=width - 3, min_size=3)
