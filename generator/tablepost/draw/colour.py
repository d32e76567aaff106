"""Colours as CSS writes them, and gradients."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin
from typing import NamedTuple, TypeAlias

from tablepost.draw.errors import DrawError
from tablepost.draw.path import IDENTITY, Matrix
from tablepost.draw.resources import FormObject, Resource, Uses
from tablepost.errors import hint, quoted

EVERYWHERE = (-30000.0, -30000.0, 30000.0, 30000.0)


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def __str__(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in (self if self.alpha < 1 else self[:3]))


@lru_cache(maxsize=4096)
def parse_colour(text: str) -> Colour:
    """Reads `#rgb`, `#rrggbb`, either with an alpha, `rgb(…)`, `hsl(…)` or a CSS colour name."""
    from tinycss2 import color4  # type: ignore[import-untyped, unused-ignore]

    parsed = color4.parse_color(text) if len(text) <= 100 else None
    if not isinstance(parsed, color4.Color) or parsed.space not in ("srgb", "hsl", "hwb"):
        from PIL.ImageColor import colormap

        advice = hint(text.strip(), colormap) or ' Write a name or a code, such as "tomato" or "#ff6347".'
        raise DrawError(f"{quoted(text)} is not a colour.{advice}")
    if text.strip().lower() == "transparent":
        return Colour(1, 1, 1, 0)  # CSS has a clear black, and a gradient that faded to it would turn grey
    red, green, blue = (round(255 * min(1, max(0, part or 0))) / 255 for part in parsed.to("srgb").coordinates)
    return Colour(red, green, blue, parsed.alpha)


def mix(first: str, second: str, share: float) -> str:
    """`first` with `share` (0 to 1) of `second` stirred in."""
    pairs = zip(parse_colour(first), parse_colour(second), strict=True)
    return str(Colour(*(a + (b - a) * share for a, b in pairs)))


@lru_cache(maxsize=4096)
def ink(colour: str) -> tuple[str, float]:
    """A colour's three PDF operands, and its alpha."""
    red, green, blue, alpha = parse_colour(colour)
    return f"{red:.3f} {green:.3f} {blue:.3f}", alpha


@lru_cache(maxsize=1024)
def transparency(fill: float, stroke: float) -> Resource:
    return Resource("ExtGState", f"/ca {fill:.3f}/CA {stroke:.3f}")


class Gradient(NamedTuple):
    """A blend of colours. Make one with `linear` or `radial`: it stretches over whatever shape it fills."""

    stops: tuple[tuple[float, str], ...]
    coordinates: tuple[float, ...]  # x1 y1 x2 y2, or two circles of x y r
    relative: bool = True  # the coordinates run from 0 to 1 across the shape
    matrix: Matrix = IDENTITY

    @classmethod
    def linear(cls, colours: Sequence[str], angle: float = 90) -> "Gradient":
        """At an angle of 0 the colours run from left to right, and at 90 from top to bottom."""
        x, y = cos(radians(angle)), sin(radians(angle))
        reach = (abs(x) + abs(y)) / 2
        return cls(_spread(colours), (0.5 - x * reach, 0.5 - y * reach, 0.5 + x * reach, 0.5 + y * reach))

    @classmethod
    def radial(cls, colours: Sequence[str]) -> "Gradient":
        """From the middle outwards."""
        return cls(_spread(colours), (0.5, 0.5, 0, 0.5, 0.5, 0.5))


Paint: TypeAlias = str | Gradient


def _spread(colours: Sequence[str]) -> tuple[tuple[float, str], ...]:
    return tuple((index / max(1, len(colours) - 1), colour) for index, colour in enumerate(colours))


@lru_cache(maxsize=512)
def shading(gradient: Gradient) -> tuple[Resource, Resource | None]:
    """The gradient's colours, and a mask if any of them is see-through."""
    stops = [(offset, *ink(colour)) for offset, colour in gradient.stops]
    colours = _shading(gradient, "DeviceRGB", [(offset, rgb) for offset, rgb, _ in stops])
    if all(alpha == 1 for _, _, alpha in stops):
        return colours, None
    uses = Uses()
    name = uses.add(_shading(gradient, "DeviceGray", [(offset, f"{alpha:.3f}") for offset, _, alpha in stops]))
    group = FormObject(f"/{name} sh", uses, EVERYWHERE, "<</S/Transparency/CS/DeviceGray>>")
    return colours, Resource("ExtGState", "", children={"SMask": Resource("", "/S/Luminosity", children={"G": group})})


def _shading(gradient: Gradient, space: str, stops: list[tuple[float, str]]) -> Resource:
    padded = [(0.0, stops[0][1]), *stops, (1.0, stops[-1][1])]
    steps = [(start, end) for start, end in pairwise(padded) if end[0] > start[0]]
    blends = "".join(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{start[1]}]/C1[{end[1]}]>>" for start, end in steps)
    if len(steps) > 1:
        bounds = " ".join(f"{end[0]:.5f}" for _, end in steps[:-1])
        blends = f"<</FunctionType 3/Domain[0 1]/Bounds[{bounds}]/Encode[{'0 1 ' * len(steps)}]/Functions[{blends}]>>"
    kind = 2 if len(gradient.coordinates) == 4 else 3
    coordinates = " ".join(f"{number:.5f}" for number in gradient.coordinates)
    return Resource(
        "Shading", f"/ShadingType {kind}/ColorSpace/{space}/Coords[{coordinates}]/Extend[true true]/Function{blends}"
    )
