"""Painting a layout's elements for one card."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, inf, prod, radians, sin
from typing import Any

from tablepost.draw import MM, Block, DrawError, Overflow, Path, Style, Surface
from tablepost.draw.errors import MissingGlyphs
from tablepost.draw.path import IDENTITY
from tablepost.draw.text import one_line
from tablepost.errors import DataError, Place, quoted
from tablepost.packs.nodes import Node
from tablepost.press.board_grid import BoardGrid
from tablepost.press.layout.cards import Card
from tablepost.press.layout.cells import SHARES, arrange
from tablepost.press.layout.context import LayoutContext
from tablepost.press.layout.elements import MOST_PROBLEMS, Element
from tablepost.press.layout.faults import FaultMark, Faults
from tablepost.press.layout.keys import ELEMENTS, MOST_CHARACTERS, MOST_REPEATS
from tablepost.press.layout.stack import StackMeasurer, framed
from tablepost.press.layout.values import UnknownName, Variables, is_true, words
from tablepost.press.measures import Box, Cut, outline

MOST_STEPS = 20_000
LEAST_DPI = 200


class TooManyElements(Exception):
    """A face has taken more than `MOST_STEPS` elements."""


class Painter:
    """Faults go to `problems`, and painting goes on. A `lenient` painter makes the best of a faulty card instead."""

    def __init__(self, cut: Cut, context: LayoutContext, *, lenient: bool = False) -> None:
        self.faults = Faults(context, draft=context.draft and not lenient)
        self.problems = self.faults.problems
        self._cut = cut
        self._assets = context.assets
        self._lettering = context.lettering
        self._shrink = 1.0  # of all the text in a stack
        self._lenient = lenient
        self._forgiving = lenient or context.draft
        self._boxes = {"card": cut.box, "bleed": cut.box.grown(cut.bleed), "safe": cut.box.grown(-cut.safe)}
        self._surface = Surface(0, 0)
        self._moves: list[tuple[tuple[float, float], float, float]] = []  # about which point, the turn, the scale
        self._steps = 0
        self._failed: set[Element] = set()  # not tried again on this face, as failing may be slow
        self.drawn = 0  # elements, on all faces so far
        self._painters = {kind: getattr(self, "_group" if kind == "include" else f"_{kind}") for kind in ELEMENTS}

    def paint(self, surface: Surface, element: Element, card: Card | None, variables: Variables) -> None:
        self._surface, self.faults.card, self._steps = surface, card, 0
        self._failed.clear()
        try:
            self._element(element, self._cut.box, variables)
        except TooManyElements:
            raise DataError.at(element.place, f"a face may draw at most {MOST_STEPS:,} elements.") from None
        self.drawn += self._steps

    def let(self, element: Element, card: Card, variables: Variables) -> Variables | None:
        """The variables with those that the element defines, or None if one of them is at fault."""
        self.faults.card = card
        try:
            return element.defined(variables)
        except (DataError, DrawError) as error:
            self._note(element, "let", error, self._boxes["safe"])
        return None

    def _element(self, element: Element, box: Box, variables: Variables) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise TooManyElements
        if self._failed and (element in self._failed or len(self.problems) > MOST_PROBLEMS):
            return
        key = "when"
        try:
            if element.when and not is_true(element.when.get(variables)):
                return
            key = element.kind
            if element.let:
                variables = element.defined(variables)
            given = element.fixed
            if element.varying:
                given = given.copy()
                for key, source in element.varying.items():
                    try:
                        given[key] = source.get(variables)
                    except DataError as error:
                        if not self._forgiving or key not in given:
                            raise
                        self._note(element, key, error, box)
                key = element.kind
            box = framed(given, box, self._boxes)
            if given["rotate"] or given["opacity"] < 1:
                with self._moved(box.centre, given["rotate"], 1, given["opacity"]):
                    self._painters[key](element, given, box, variables)
            else:
                self._painters[key](element, given, box, variables)
        except (DataError, DrawError) as error:
            self._note(element, key, error, box)

    def _note(self, element: Element, key: str, error: DataError | DrawError, box: Box, label: str = "") -> None:
        if not self._forgiving:
            self._failed.add(element)
        if isinstance(error, DrawError):
            error = DataError.at(element.place, str(error))
        self.faults.error(element, key, error, FaultMark(self._corners(box), label or f"fault in {key}"))

    def _forgive(self, element: Element, error: DataError | DrawError, box: Box, label: str) -> None:
        """Ends the element with an error, unless this is a painter that carries on with a stand-in."""
        if not self._forgiving:
            raise error
        self._note(element, element.kind, error, box, label)

    @contextmanager
    def _moved(self, about: tuple[float, float], turn: float, scale: float, opacity: float = 1) -> Iterator[None]:
        self._moves.append((about, turn, scale))
        try:
            with self._surface.group(about=about, rotate=turn, scale=scale, opacity=opacity):
                yield
        finally:
            self._moves.pop()

    def _text(self, element: Element, given: dict[str, Any], box: Box, _: Variables) -> None:
        if not (text := given["text"].strip()):
            return
        if len(text) > MOST_CHARACTERS and not self._lenient:
            raise DrawError(f"The text has {len(text):,} characters, and the limit is {MOST_CHARACTERS:,}.")
        try:
            self._assets.family(given["font"], element.place)
        except DataError as error:
            self._forgive(element, error if "font" in element.varying else UnknownName(*error.problems), box, "no font")
            given = given | {"font": ""}
        try:
            paragraph = self._lettering.measured(element, given, self._shrink)
        except DataError as error:  # such as an icon whose file is missing
            self._forgive(element, error, box, "fault in markup")
            paragraph = self._lettering.measured(element, given := given | {"markup": False}, self._shrink)
        style = paragraph.style
        if given["markup"] and ("{" in text or "｛" in text):
            for typed, cause in self._lettering.slips(element, text[:MOST_CHARACTERS]):
                self.faults.warn(element, typed, cause)
        if paragraph.missing:
            self._forgive(element, MissingGlyphs(paragraph.missing), box, "no glyph")
        try:
            block = paragraph.fit(
                box.width, box.height, given["min_size"], wrap=given["wrap"], balance=given["balance"]
            )
        except Overflow as error:
            self._forgive(element, error, box, "overflow")
            least = style._replace(size=min(style.size, given["min_size"]))
            if not self._lenient:
                lines = paragraph.lines(box.width if given["wrap"] else inf, least.size)
                Block(lines, box.width, box.height, least.size).draw(self._surface, box.x, box.y, given["align"])
                return
            block = Block([one_line(paragraph.text, least, box.width)], box.width, box.height, least.size)
        block.draw(self._surface, box.x, box.y, given["align"], given["valign"])
        if self._moves or not self._is_safe(box):
            x, y, width, height = block.bounds(box.x, box.y, given["align"], given["valign"])
            air = (style.leading - 0.9) * block.size / 2
            if not self._is_safe(Box(x, y + air, width, height - 2 * air)):
                self.faults.warn(
                    element, "safe", "The text reaches outside the safe area, where a cut may take it off."
                )

    def _is_safe(self, box: Box) -> bool:
        safe = self._boxes["safe"]
        if not self._moves:
            return safe.holds(box.x, box.y) and safe.holds(box.x + box.width, box.y + box.height)
        return all(safe.holds(x, y) for x, y in self._corners(box))

    def _corners(self, box: Box) -> list[tuple[float, float]]:
        """Where the box lies on the card, once the groups round it have turned and scaled it."""
        left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        for (cx, cy), turn, scale in reversed(self._moves):
            c, s = scale * cos(radians(turn)), scale * sin(radians(turn))
            corners = [(cx + c * (x - cx) - s * (y - cy), cy + s * (x - cx) + c * (y - cy)) for x, y in corners]
        return corners

    def _image(self, element: Element, given: dict[str, Any], box: Box, _: Variables) -> None:
        if min(box.width, box.height) <= 0:
            if given["image"].strip():
                self.faults.warn(element, "box", "The picture's box has no room, so it is left out.")
            return
        picture = dpi = None
        fit, anchor = given["fit"], (SHARES[given["align"]], SHARES[given["valign"]])
        if name := given["image"].strip():
            scale = prod(move[2] for move in self._moves)
            on_paper = Box(0, 0, box.width * scale, box.height * scale)
            try:
                picture, dpi = self._assets.fitted(
                    name, element.place, given["colour"] or "#000", on_paper, fit, anchor
                )
            except DataError as error:
                self._forgive(element, error, box, "no picture")
        if picture is None and given["stand_in"]:
            from tablepost.press.layout.creatures import creature

            picture = creature(given["stand_in"])
        if picture is None:
            return
        if given["radius"]:
            with self._surface.group(clip=outline("rect", box, given["radius"])):
                self._surface.place(picture, *box, fit=fit, anchor=anchor)
        else:
            self._surface.place(picture, *box, fit=fit, anchor=anchor)
        if dpi and round(dpi) < LEAST_DPI:
            cause = f"{quoted(name, 200)} prints at {round(dpi)} dpi; under {LEAST_DPI} dpi it looks blurred."
            self.faults.warn(element, "dpi", cause)

    def _shape(self, element: Element, given: dict[str, Any], box: Box, _: Variables) -> None:
        if box.width > 0 and box.height > 0:
            path = outline(given["shape"], box, given["radius"])
            self._surface.path(path, fill=given["fill"], **_pen(given))

    def _line(self, element: Element, given: dict[str, Any], box: Box, _: Variables) -> None:
        if ends := given["line"]:
            points = [box[index % 2] + length.of(box[2 + index % 2]) for index, length in enumerate(ends)]
            x1, y1, x2, y2 = points
            self._surface.line(x1, y1, x2, y2, **_pen(given | {"stroke": given["stroke"] or "#000"}))

    def _path(self, element: Element, given: dict[str, Any], box: Box, _: Variables) -> None:
        if given["path"]:
            with self._surface.group(at=(box.x, box.y)):
                self._surface.path(given["path"], fill=given["fill"], join="round", cap="round", **_pen(given))

    def _icons(self, element: Element, given: dict[str, Any], box: Box, _: Variables) -> None:
        count = given["count"]
        if count is None:
            count = 0 if "count" in element.varying else 1
        if len(given["icons"]) * count > MOST_REPEATS:
            raise DrawError(f"A row may have at most {MOST_REPEATS} icons.")
        names = list(given["icons"]) * count
        if cells := arrange(len(names), box, given, square=True):
            self._steps += len(names)
            for name, (x, y) in zip(names, cells.corners, strict=True):
                icon = self._assets.icon(name, element.place, given["colour"] or "#000")
                self._surface.place(icon, x, y, cells.width * cells.scale, cells.height * cells.scale)

    def _repeat(self, element: Element, given: dict[str, Any], box: Box, variables: Variables) -> None:
        items = _items(given["repeat"], element.place)
        if not (cells := arrange(len(items), box, given)):
            return
        for index, (item, corner) in enumerate(zip(items, cells.corners, strict=True)):
            loop = {"index": index + 1, "index0": index, "length": len(items)}
            loop |= {"first": index == 0, "last": index == len(items) - 1}
            inner = {**variables, given["as"]: item, "loop": loop}
            self._steps += 1
            with self._moved(corner, 0, cells.scale):
                for child in element.children:
                    self._element(child, Box(*corner, cells.width, cells.height), inner)

    def _stack(self, element: Element, given: dict[str, Any], box: Box, variables: Variables) -> None:
        outer, measurer = self._shrink, StackMeasurer(self._lettering, self._boxes)
        self._shrink, rows = measurer.fit(element, given["gap"], box, variables, outer)
        self._steps += measurer.steps // 8
        try:
            spare = box.height - sum(height + given["gap"] for _, height in rows) + given["gap"]
            if spare < -0.01:
                cause = f"The stack does not fit even at its least sizes: it is {-spare / MM:.1f} mm too high."
                longest = measurer.longest_text or element
                self._note(longest, longest.kind, Overflow(cause), box, "overflow")
            y = box.y + max(0, spare) * SHARES[given["valign"]]
            for child, height in rows:
                self._element(child, Box(box.x, y, box.width, height), variables)
                y += height + given["gap"]
        finally:
            self._shrink = outer

    def _grid(self, element: Element, given: dict[str, Any], box: Box, variables: Variables) -> None:
        if not given["columns"] or not given["rows"]:
            raise DrawError("A grid needs `columns` and `rows`.")
        grid = BoardGrid(given["grid"], given["columns"], given["rows"])
        across, down = grid.extent
        most = min(box.width / across, box.height / down)
        if (size := given["cell_size"] or most) > most + 0.01 or most <= 0:
            raise Overflow(f"The grid does not fit its box, which has room for cells of {max(0, most) / MM:.1f} mm.")
        cells, lines = grid.cells(box, size), Path()
        self._steps += len(cells)
        for cell in cells:
            lines.extend(cell.outline, IDENTITY)
            self._surface.path(cell.outline, fill=given["fill"])
            inner = {**variables, "cell": {"name": cell.name, "column": cell.column + 1, "row": cell.row + 1}}
            for child in element.children:
                self._element(child, cell.box, inner)
        self._surface.path(lines, join="round", **_pen(given | {"stroke": given["stroke"] or "#000"}))
        if given["labels"] != "none":
            family = self._assets.family(given["font"], element.place)
            style = Style(given["size"] or min(12, size / 5), given["colour"] or "transparent", font=family)
            for cell in cells:
                y = cell.box.y + 0.8 * style.size + (size - 1.6 * style.size) * SHARES[given["labels"]]
                self._surface.label(cell.name, cell.box.centre[0], y, style, align="center", valign="middle")

    def _group(self, element: Element, given: dict[str, Any], box: Box, variables: Variables) -> None:
        if given.get("clip"):
            with self._surface.group(clip=outline(given["clip"], box, given["radius"])):
                self._group(element, {}, box, variables)
        else:
            for child in element.children:
                self._element(child, box, variables)


def _pen(given: dict[str, Any]) -> dict[str, Any]:
    return {"stroke": given["stroke"], "line": given["stroke_width"], "dash": given["dash"]}


def _items(value: Any, place: Place) -> list[Any]:
    """A list as it is, a number as 1 to that number, and text as its words."""
    items = words(value)
    if len(items) == 1 and not isinstance(value, list | tuple | range) and items[0].lstrip("-")[:1].isdigit():
        return list(range(1, Node(items[0], place).integer(0, MOST_REPEATS) + 1))
    if len(items) > MOST_REPEATS:
        raise DataError.at(place, f"this repeats {len(items):,} times, and the limit is {MOST_REPEATS}.")
    return items
