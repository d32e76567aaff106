"""Paints the part of SVG that PDF can hold as vectors."""

import re
from functools import lru_cache
from math import cos, radians, sin, tan
from xml.etree.ElementTree import Element

from tablepost.draw.colour import Gradient, Paint, parse_colour
from tablepost.draw.errors import DrawError
from tablepost.draw.path import IDENTITY, NUMBER, Matrix, Path
from tablepost.draw.shapes import CAPS, JOINS
from tablepost.draw.surface import Drawing

_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_UNSEEN = {"defs", "title", "desc", "metadata", "linearGradient", "radialGradient", "clipPath", "symbol", "script"}
_BEYOND = ("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "vector-effect", "transform-origin")
_INHERITED = {
    "fill": "#000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-opacity": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "visibility": "visible",
    "color": "#000",
}
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_NUMBER = re.compile(NUMBER)
_LENGTH = re.compile(rf"({NUMBER})\s*([a-z]*|%)")
_TRANSFORM = re.compile(r"([a-zA-Z]{1,9})\s*\(([^()]*)\)")
_URL = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)['\"]?\s*\)")


class NeedsRasteriser(Exception):
    """The file uses something that is left to the rasteriser."""


def view_box(root: Element) -> tuple[float, float, float, float]:
    try:
        box = _numbers(root.get("viewBox", "")) or [
            0,
            0,
            _length(root.get("width", "")),
            _length(root.get("height", "")),
        ]
    except NeedsRasteriser:
        box = []
    if len(box) != 4 or min(box[2:]) < 0.01:
        raise DrawError("The SVG file gives no size: it needs a viewBox, or a width and a height.")
    return box[0], box[1], box[2], box[3]


class SvgPainter:
    def __init__(self, drawing: Drawing, named: dict[str, Element], colour: str) -> None:
        self._drawing = drawing
        self._named = named
        self._colour = colour

    def paint_root(self, root: Element) -> None:
        # Path data is written to three decimals, which is too coarse for a picture only a unit or two across.
        if root.find(".//style") is not None or max(self._drawing.width, self._drawing.height) < 4:
            raise NeedsRasteriser
        try:
            self._paint(root, _INHERITED | {"color": self._colour}, is_root=True)
        except DrawError:  # a browser draws what it can of a faulty file, and so does the rasteriser
            raise NeedsRasteriser from None

    def _paint(self, element: Element, inherited: dict[str, str], *, is_root: bool = False) -> None:
        tag, own = element.tag, _properties(element)
        if tag in _UNSEEN or tag.startswith("{") or own.get("display") == "none":
            return
        known = is_root or tag in _SHAPES or tag in ("g", "a", "use")
        if not known or any(own.get(key, "none") != "none" for key in _BEYOND) or "mix-blend-mode" in own:
            raise NeedsRasteriser
        style = inherited | {key: own[key] for key in own.keys() & inherited.keys() if own[key] != "inherit"}
        if own.keys() & {"transform", "clip-path", "opacity"}:
            clip, even_odd = self._clip(own.get("clip-path", "none"))
            matrix, opacity = _matrix(own.get("transform", "")), _share(own.get("opacity", "1"))
            with self._drawing.group(matrix=matrix, clip=clip, even_odd=even_odd, opacity=opacity):
                self._paint_inside(element, style)
        else:
            self._paint_inside(element, style)

    def _paint_inside(self, element: Element, style: dict[str, str]) -> None:
        if element.tag == "use":
            if (target := self._named.get(element.get("href", "")[1:])) is None or target.tag == "symbol":
                raise NeedsRasteriser
            with self._drawing.group(at=(_length(element.get("x", "0")), _length(element.get("y", "0")))):
                self._paint(target, style)
        elif element.tag not in _SHAPES:
            for child in element:
                self._paint(child, style)
        elif style["visibility"] == "visible":
            self._shape(_outline(element), style)

    def _shape(self, path: Path, style: dict[str, str]) -> None:
        fill, stroke = self._ink("fill", style), self._ink("stroke", style)
        cap, join = style["stroke-linecap"], style["stroke-linejoin"]
        if isinstance(stroke, Gradient) or cap not in CAPS or join not in JOINS:
            raise NeedsRasteriser
        layers = [(fill, stroke)]
        if style["paint-order"].replace("markers", "").strip().startswith("stroke"):
            layers = [(None, stroke), (fill, None)]
        elif fill and stroke and parse_colour(stroke).alpha < 1:
            layers = [(fill, None), (None, stroke)]  # painted together, the stroke would hide the fill beneath it
        for fill, stroke in layers:
            self._drawing.path(
                path,
                fill=fill,
                stroke=stroke,
                line=_length(style["stroke-width"]),
                cap=cap,
                join=join,
                dash=[abs(length) for length in _numbers(style["stroke-dasharray"])],
                dash_offset=_length(style["stroke-dashoffset"]),
                even_odd=style["fill-rule"] == "evenodd",
            )

    def _ink(self, key: str, style: dict[str, str]) -> Paint | None:
        value, opacity = style[key], _share(style[f"{key}-opacity"])
        if value == "none":
            return None
        if value.startswith("url("):
            return self._gradient(self._target(value), opacity, style["color"])
        return _faded(value, opacity, style["color"])

    def _target(self, reference: str) -> Element:
        if not (match := _URL.match(reference)) or match[1] not in self._named:
            raise NeedsRasteriser
        return self._named[match[1]]

    def _gradient(self, element: Element, opacity: float, current: str) -> Gradient:
        given, found, base = dict(element.attrib), element.findall("stop"), element
        while (parent := self._named.get(base.get("href", "")[1:])) is not None and parent.tag.endswith("Gradient"):
            given, found, base = parent.attrib | given, found or parent.findall("stop"), parent
        if not element.tag.endswith("Gradient") or not found or given.get("spreadMethod", "pad") != "pad":
            raise NeedsRasteriser
        stops, offset = [], 0.0
        for stop in map(_properties, found):
            offset = max(offset, _share(stop.get("offset", "0")))
            alpha = opacity * _share(stop.get("stop-opacity", "1"))
            stops.append((offset, _faded(stop.get("stop-color", "#000"), alpha, current)))
        relative = given.get("gradientUnits") != "userSpaceOnUse"
        if element.tag == "linearGradient":
            texts = [given.get("x1", "0"), given.get("y1", "0"), given.get("x2", "100%"), given.get("y2", "0")]
        else:
            cx, cy = given.get("cx", "50%"), given.get("cy", "50%")
            texts = [given.get("fx", cx), given.get("fy", cy), given.get("fr", "0"), cx, cy, given.get("r", "50%")]
        coordinates = tuple(_length(text, 1 if relative else None) for text in texts)
        return Gradient(tuple(stops), coordinates, relative, _matrix(given.get("gradientTransform", "")))

    def _clip(self, reference: str) -> tuple[Path | None, bool]:
        if reference == "none":
            return None, False
        element, path, even_odd = self._target(reference), Path(), False
        if element.get("clipPathUnits") == "objectBoundingBox" or "clip-path" in _properties(element):
            raise NeedsRasteriser
        for child in element:
            matrix = _multiply(_matrix(element.get("transform", "")), _matrix(child.get("transform", "")))
            if child.tag == "use" and (target := self._named.get(child.get("href", "")[1:])) is not None:
                shift = (1, 0, 0, 1, _length(child.get("x", "0")), _length(child.get("y", "0")))
                matrix, child = _multiply(_multiply(matrix, shift), _matrix(target.get("transform", ""))), target
            if child.tag not in _SHAPES or "clip-path" in _properties(child):
                raise NeedsRasteriser
            path.extend(_outline(child), matrix)
            even_odd = (_properties(element) | _properties(child)).get("clip-rule") == "evenodd"
        return path, even_odd


def _properties(element: Element) -> dict[str, str]:
    if "style" not in element.attrib:
        return element.attrib
    pairs = (declaration.partition(":") for declaration in element.attrib["style"].split(";"))
    return element.attrib | {key.strip(): value.strip() for key, _, value in pairs}


@lru_cache(maxsize=64)  # for a shape that is used many times
def _outline(element: Element) -> Path:
    def lengths(*keys: str) -> list[float]:
        return [_length(element.get(key, "0")) for key in keys]

    if element.tag == "path":
        return Path.parse(element.get("d", ""))
    if element.tag == "rect":
        x, y, width, height = lengths("x", "y", "width", "height")
        rx, ry = element.get("rx", element.get("ry", "0")), element.get("ry", element.get("rx", "0"))
        return Path().rect(x, y, width, height, _length(rx), _length(ry)) if min(width, height) > 0 else Path()
    if element.tag in ("circle", "ellipse"):
        x, y, across, down = lengths("cx", "cy", *(("r", "r") if element.tag == "circle" else ("rx", "ry")))
        return Path().ellipse(x, y, across, down) if min(across, down) > 0 else Path()
    points = lengths("x1", "y1", "x2", "y2") if element.tag == "line" else _numbers(element.get("points", ""))
    return Path().polygon(zip(points[::2], points[1::2], strict=False), closed=element.tag == "polygon")


@lru_cache(maxsize=1024)
def _faded(colour: str, opacity: float, current: str) -> str:
    parsed = parse_colour(current if colour.lower() == "currentcolor" else colour)
    return str(parsed._replace(alpha=parsed.alpha * opacity))


def _numbers(text: str) -> list[float]:
    numbers = [float(number) for number in _NUMBER.findall(text)]
    if any(abs(number) > 1e9 for number in numbers):
        raise NeedsRasteriser
    return numbers


@lru_cache(maxsize=1024)
def _length(text: str, whole: float | None = None) -> float:
    """A length in pixels; a percentage is one of `whole`."""
    match = _LENGTH.fullmatch(text.strip())
    unit = None if match is None else whole / 100 if match[2] == "%" and whole else _PIXELS.get(match[2])
    if match is None or unit is None or abs(float(match[1])) > 1e9:
        raise NeedsRasteriser
    return float(match[1]) * unit


def _share(text: str) -> float:
    return 1.0 if text == "1" else min(1.0, max(0.0, _length(text, 1)))


def _matrix(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        step: Matrix
        match name, _numbers(arguments):
            case "matrix", [a, b, c, d, e, f]:
                step = (a, b, c, d, e, f)
            case "translate", [x, *rest]:
                step = (1, 0, 0, 1, x, rest[0] if rest else 0)
            case "scale", [x, *rest]:
                step = (x, 0, 0, rest[0] if rest else x, 0, 0)
            case "rotate", [angle, *centre] if len(centre) in (0, 2):
                (x, y), c, s = centre or (0, 0), cos(radians(angle)), sin(radians(angle))
                step = (c, s, -s, c, x - c * x + s * y, y - s * x - c * y)
            case "skewX", [angle]:
                step = (1, 0, tan(radians(angle)), 1, 0, 0)
            case "skewY", [angle]:
                step = (1, tan(radians(angle)), 0, 1, 0, 0)
            case _:
                raise NeedsRasteriser
        matrix = _multiply(matrix, step)
    if not all(abs(number) < 1e9 for number in matrix):
        raise NeedsRasteriser
    return matrix


def _multiply(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f)
