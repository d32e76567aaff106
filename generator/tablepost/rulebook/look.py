"""A book's colours, font and cover, from `rules` in pack.yaml."""

from typing import NamedTuple

from tablepost.draw import DrawError, Family, mix, parse_colour
from tablepost.packs.nodes import Node
from tablepost.press.press import Press
from tablepost.rulebook.pictures import Pictures

KEYS = ("colour", "accent", "cover")
INK = "#241a33"
FAINT = "#675f75"
_BOX_COLOURS = {"tip": "#23813f", "important": "#c2274b", "warning": "#c2274b", "caution": "#c2274b", "": FAINT}


class BookStyle(NamedTuple):
    colour: str  # of headings, under white letters
    accent: str  # of examples and orders
    font: Family
    cover: str | None  # a picture's name

    def box_colour(self, kind: str) -> str:
        return self.accent if kind == "example" else _BOX_COLOURS.get(kind, self.colour)


def tint(colour: str, strength: float = 0.08) -> str:
    return mix("#fff", colour, strength)


def read_look(press: Press, pictures: Pictures) -> BookStyle:
    manifest = press.pack.manifest
    rules = manifest["rules"].only(KEYS)
    cover = rules["cover"]
    return BookStyle(
        _dark_colour(rules["colour"], "#1d5c75"),
        _dark_colour(rules["accent"], "#b8500b"),
        press.assets.family("", manifest.place),
        pictures.add(cover.text(), cover.place) if cover else None,
    )


def _dark_colour(node: Node, default: str) -> str:
    """Darkened, if need be, until white letters can be read on it."""
    try:
        colour = str(parse_colour(node.text(default)))[:7]
    except DrawError as error:
        node.fail(str(error))
    while sum(weight * int(colour[at : at + 2], 16) for weight, at in ((0.3, 1), (0.59, 3), (0.11, 5))) > 125:
        colour = mix(colour, "#000", 0.1)[:7]
    return colour
