"""The keys of the layout language: which element takes which, how each is read, and its default."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from tablepost.draw import MM, DrawError, Gradient, Paint, Path, parse_colour
from tablepost.packs.nodes import Node
from tablepost.press.board_grid import GRID_SHAPES, MOST_ACROSS
from tablepost.press.measures import SHAPES, Length, read_length, read_lengths, read_points
from tablepost.text import folded

MOST_REPEATS = 500
MOST_CHARACTERS = 10_000
LEAST_SIZE = 6.0
NAMED_BOXES = ("card", "bleed", "safe")
GRADIENT_KEYS = ("linear", "radial", "angle")
SPELLINGS = {"color": "colour", "centre": "center", "circle": "ellipse", "round": "ellipse", "rectangle": "rect"}


class Key(NamedTuple):
    read: Callable[..., Any]
    default: Any = None
    has_lengths: bool = False  # then `read` takes `dpi` too

    def at(self, dpi: float) -> "Key":
        return Key(partial(self.read, dpi=dpi), self.default) if self.has_lengths else self


def _lengths(read: Callable[..., Any], default: Any = None, **settings: Any) -> Key:
    return Key(partial(read, **settings), default, has_lengths=True)


def _colour(node: Node) -> str | None:
    text = node.text(most=100)
    if not text.startswith("#") and (text := folded(text)) == "none":
        return None
    try:
        parse_colour(text)
    except DrawError as error:
        node.fail(str(error))
    return text


def _paint(node: Node) -> Paint | None:
    if not isinstance(node.value, dict):
        return _colour(node)
    node.only(GRADIENT_KEYS)
    colours = [_colour(each) or "transparent" for each in (node["radial"] or node["linear"]).items()]
    if not 2 <= len(colours) <= 32:
        node.fail("a gradient needs `linear` or `radial`, with a list of 2 to 32 colours.")
    return Gradient.radial(colours) if node["radial"] else Gradient.linear(colours, node["angle"].number(-360, 360, 90))


def _box(node: Node, dpi: float) -> str | tuple[Length, ...]:
    if isinstance(node.value, str) and "," not in node.value:
        return node.choice(NAMED_BOXES, what="box")
    return read_lengths(node, ("x", "y", "width", "height"), dpi=dpi)


def _path(node: Node) -> Path:
    try:
        return Path().extend(Path.parse(node.text()), (MM, 0, 0, MM, 0, 0))
    except DrawError as error:
        node.fail(str(error))


def _one_of(*choices: str) -> Callable[[Node], str]:
    def read(node: Node) -> str:
        respelled = SPELLINGS.get(folded(node.text()))
        return respelled if respelled is not None and respelled in choices else node.choice(choices)

    return read


def _type_size(default: float | None) -> Key:
    return _lengths(read_points, default, unit="pt", least=1, most=1000)


def _letter_spacing(node: Node, dpi: float) -> Length:
    length = read_length(node, "pt", dpi=dpi)
    if not (-20 <= length.points <= 100 and -0.2 <= length.share <= 2):
        node.fail("letter spacing is from -20 to 100 pt, or from -20% to 200% of the size.")
    return length


def _dash(node: Node, dpi: float) -> list[float]:
    return [read_points(part, least=0.05 * MM, dpi=dpi) for part in node.words()[:8]]


def _cell(node: Node, dpi: float) -> tuple[Length, ...]:
    single = isinstance(node.value, str) and "," not in node.value
    return (read_length(node, dpi=dpi),) * 2 if single else read_lengths(node, ("width", "height"), dpi=dpi)


def _align(default: str) -> Key:
    """Only text can be justified, but a style that says so may reach any element."""
    read = _one_of("left", "center", "right")
    return Key(lambda node: default if folded(node.text()) == "justify" else read(node), default)


def _valign(default: str) -> Key:
    return Key(_one_of("top", "middle", "bottom"), default)


_TEXT = Key(Node.text, "")
_COMMON = {
    "box": _lengths(_box),
    "inset": _lengths(read_points, 0.0, least=-100 * MM),
    "rotate": Key(lambda node: node.number(-3600, 3600), 0.0),
    "opacity": Key(lambda node: node.number(0, 1), 1.0),
    "height": _lengths(read_length),
}
_STROKE = {
    "stroke": Key(_colour),
    "stroke_width": _lengths(read_points, 0.25 * MM),
    "dash": _lengths(_dash, ()),
}
_RADIUS = {"radius": _lengths(read_points, 0.0)}
_CELLS = {
    "cell": _lengths(_cell),
    "gap": _lengths(read_points, 0.0),
    "direction": Key(_one_of("row", "column", "over"), "row"),
    "per_line": Key(lambda node: node.integer(1, MOST_REPEATS)),
    "align": _align("left"),
    "valign": _valign("top"),
}

# Each kind of element, with the keys whose values may depend on the card.
ELEMENTS: dict[str, dict[str, Key]] = {
    "text": {
        "text": _TEXT,
        **_COMMON,
        "size": _type_size(10.0),
        "min_size": _type_size(LEAST_SIZE),
        "colour": Key(_colour, "#000"),
        "bold": Key(Node.flag, False),
        "italic": Key(Node.flag, False),
        "underline": Key(Node.flag, False),
        "font": _TEXT,
        "letter_spacing": _lengths(_letter_spacing),
        "align": Key(_one_of("left", "center", "right", "justify"), "left"),
        "valign": _valign("top"),
        "leading": Key(lambda node: node.number(0.5, 5), 1.3),
        "wrap": Key(Node.flag, True),
        "balance": Key(Node.flag, False),
        "outline": Key(_colour),
        "outline_width": _lengths(read_points),
        "markup": Key(Node.flag, True),
        "keywords": Key(Node.flag, True),
    },
    "image": {
        "image": _TEXT,
        **_COMMON,
        **_RADIUS,
        "fit": Key(_one_of("contain", "cover", "stretch"), "contain"),
        "align": _align("center"),
        "valign": _valign("middle"),
        "colour": Key(_colour, "#000"),
        "stand_in": _TEXT,
    },
    "shape": {"shape": Key(_one_of(*SHAPES), "rect"), **_COMMON, "fill": Key(_paint), **_STROKE, **_RADIUS},
    "line": {"line": _lengths(read_lengths, names=("x1", "y1", "x2", "y2")), **_COMMON, **_STROKE},
    "path": {"path": Key(_path), **_COMMON, "fill": Key(_paint), **_STROKE},
    "icons": {
        "icons": Key(lambda node: [word.text() for word in node.words()], ()),
        **_COMMON,
        **_CELLS,
        "count": Key(lambda node: node.integer(0, MOST_REPEATS)),
        "colour": Key(_colour, "#000"),
    },
    "repeat": {**_COMMON, **_CELLS},
    "group": {**_COMMON, **_RADIUS, "clip": Key(_one_of(*SHAPES))},
    "include": _COMMON,
    "stack": {**_COMMON, "gap": _CELLS["gap"], "valign": _valign("top")},
    "grid": {
        "grid": Key(_one_of(*GRID_SHAPES), "square"),
        **_COMMON,
        "columns": Key(lambda node: node.integer(1, MOST_ACROSS)),
        "rows": Key(lambda node: node.integer(1, MOST_ACROSS)),
        "cell_size": _lengths(read_points, least=MM),
        "fill": Key(_paint),
        **_STROKE,
        "labels": Key(_one_of("top", "middle", "bottom", "none"), "top"),
        "size": _type_size(None),
        "colour": Key(_colour, "#000"),
        "font": _TEXT,
    },
}
# The keys that give an element its structure.
_STRUCTURE = {
    "repeat": ("repeat", "as", "draw", "let"),
    "group": ("group", "let"),
    "include": ("include", "let"),
    "stack": ("stack", "let"),
    "grid": ("draw",),
}
# Those of a style that count when it is used inside a text.
INLINE_KEYS = ("colour", "size", "font", "bold", "italic", "underline", "letter_spacing")
STYLE_KEYS = tuple(dict.fromkeys(key for keys in ELEMENTS.values() for key in keys if key not in ELEMENTS))
LAYOUT_KEYS = ("draw", "styles", "let")
FONT_KEYS = ("regular", "bold", "italic", "bold_italic")


def element_keys(kind: str) -> tuple[str, ...]:
    return (*_STRUCTURE.get(kind, ()), *ELEMENTS[kind], "when", "style")
