"""Lengths, boxes, sizes and outlines. Files give millimetres unless they name a unit; code works in points."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin, sqrt
from typing import NamedTuple

from tablepost.draw import INCH, MM, Path
from tablepost.errors import hint, quoted
from tablepost.packs.nodes import Node

LEAST_CARD = 35 * MM  # anything smaller is a token, with less margin and square corners
MOST_CARD = 210 * MM  # anything longer is a board or a mat
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    "a3": (297 * MM, 420 * MM),
    "b4": (257 * MM, 364 * MM),  # the Japanese one, which convenience stores' copiers have
    "tabloid": (11 * INCH, 17 * INCH),
}
# In millimetres. `page` and its parts fit both papers.
STOCK_SIZES = {
    "standard": (63, 88),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "mini-euro": (44, 68),
    "euro": (59, 92),
    "japanese": (59, 86),
    "business": (55, 91),
    "square": (88.9, 88.9),
    "jumbo": (88.9, 139.7),
    "postcard": (100, 148),
    "a6": (105, 148),
    "a5": (148, 210),
    "quarter-page": (95, 130),
    "half-page": (190, 130),
    "page": (190, 260),
}
MOST_LENGTH = 2000 * MM
USUAL_DPI = 300.0  # of lengths in pixels
_UNITS = {"": MM, "mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_TERM = re.compile(r"([+-]?)(\d{1,9}(?:\.\d*)?|\.\d+)(mm|cm|in|pt|px|%|)")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float, slack: float = 0.01) -> bool:
        return -slack <= x - self.x <= self.width + slack and -slack <= y - self.y <= self.height + slack


class Length(NamedTuple):
    """So many points, and a share of whatever holds the thing measured."""

    points: float
    share: float = 0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole


def read_length(node: Node, unit: str = "mm", *, dpi: float = USUAL_DPI) -> Length:
    """`4`, `4mm`, `0.5in`, `12pt`, `75px`, `50%`, or a sum such as `100% - 8`."""
    text = unicodedata.normalize("NFKC", node.text(most=100)).replace("−", "-").lower()
    text = re.sub(r"\s+(?!\.?\d)|(?<=[+-])\s+", "", text.strip())
    points = share = position = 0.0
    for term in _TERM.finditer(text):
        if term.start() != position or (position and not term[1]):
            break
        number, position = float(term[1] + term[2]), term.end()
        if term[3] == "%":
            share += number / 100
        else:
            points += number * _UNITS.get(term[3] or unit, INCH / dpi)
    if not position or position != len(text):
        node.fail(f"{quoted(node.text())} is not a length. Write it as 4, 4mm, 0.5in, 12pt, 50% or 100% - 8.")
    if abs(points) > MOST_LENGTH or abs(share) > 100:
        node.fail(f"{quoted(node.text())} is past the limit of {MOST_LENGTH / MM:g} mm.")
    return Length(points, share)


def read_points(
    node: Node, unit: str = "mm", least: float = 0, most: float = MOST_LENGTH, *, dpi: float = USUAL_DPI
) -> float:
    """A length that depends on nothing else."""
    points, share = read_length(node, unit, dpi=dpi)
    if share or not least - 1e-6 <= points <= most + 1e-6:
        one = _UNITS.get(unit, INCH / dpi)
        limits = f"{least / one:g} to {most / one:.4g} {unit}"
        node.fail(f"a length from {limits} is needed, not {quoted(node.text())}.")
    return points


def read_lengths(node: Node, names: Sequence[str], *, dpi: float = USUAL_DPI) -> tuple[Length, ...]:
    parts = node.words(spaces=False)
    if len(parts) != len(names):
        node.fail(f"{len(names)} lengths are needed here: [{', '.join(names)}].")
    return tuple(read_length(part, dpi=dpi) for part in parts)


def read_size(node: Node, *, dpi: float = USUAL_DPI) -> tuple[float, float]:
    """A stock size, `[width, height]`, `63x88`, `2.5 x 3.5in`, or one length for both."""
    parts = node.items() if isinstance(node.value, list) else []
    if not parts:
        text = unicodedata.normalize("NFKC", node.text()).strip().lower()
        if text in STOCK_SIZES:
            width, height = STOCK_SIZES[text]
            return width * MM, height * MM
        if not text[:1].isdigit():
            node.fail(f"unknown size {quoted(text)}.{hint(text, STOCK_SIZES)} Or give [width, height].")
        parts = [Node(part.strip(), node.place) for part in re.split("(?<!p)x|[×*,]", text)]
    if len(parts) > 2:
        node.fail("a size is [width, height].")
    unit = next((name for name in ("cm", "in", "pt", "px") if parts[-1].text().endswith(name)), "mm")
    return read_points(parts[0], unit, 3 * MM, dpi=dpi), read_points(parts[-1], unit, 3 * MM, dpi=dpi)


SHAPES = ("rect", "ellipse", "hex", "triangle", "diamond", "star")
HEX_RATIO = sqrt(3) / 2


@lru_cache(maxsize=1024)
def outline(shape: str, box: Box, radius: float = 0) -> Path:
    """A shape that fills the box; a hexagon points along its longer axis. The path is shared: do not add to it."""
    x, y, width, height = box
    if shape == "rect":
        return Path().rect(x, y, width, height, radius)
    if shape in ("ellipse", "round"):
        return Path().ellipse(*box.centre, width / 2, height / 2)
    corners: list[tuple[float, float]]
    if shape == "hex":
        corners = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
        corners = [(v, u) for u, v in corners] if width > height else corners
    elif shape == "star":
        reaches = [(0.5 if index % 2 else 1, index * pi / 5) for index in range(10)]
        corners = [(0.5 + 0.5257 * r * sin(angle), 0.5528 * (1 - r * cos(angle))) for r, angle in reaches]
    else:
        corners = [(0.5, 0), (1, 1), (0, 1)] if shape == "triangle" else [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]
    return Path().polygon((x + u * width, y + v * height) for u, v in corners)


class Cut(NamedTuple):
    """The shape that a component is cut to."""

    width: float
    height: float
    shape: str  # rect, round or hex
    corner: float
    bleed: float  # how far its faces are painted beyond the cut
    safe: float  # how far inside the cut its text should stay
    dpi: float = USUAL_DPI

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def is_card(self) -> bool:
        """As against a token."""
        return self.shape == "rect" and min(self.width, self.height) >= LEAST_CARD

    @property
    def is_board(self) -> bool:
        return max(self.width, self.height) > MOST_CARD + 0.01

    def outline(self, grown: float = 0) -> Path:
        """The line of the cut, or one that runs `grown` outside it."""
        box = self.box.grown(grown)
        if self.shape == "hex":
            across, down = (grown / HEX_RATIO, grown) if self.width > self.height else (grown, grown / HEX_RATIO)
            box = Box(-across, -down, self.width + 2 * across, self.height + 2 * down)
        return outline(self.shape, box, self.corner and max(0, self.corner + grown))
