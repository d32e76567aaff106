"""The PDF objects that painting refers to, kept apart from any one document."""

from collections.abc import Callable
from hashlib import blake2b
from typing import TYPE_CHECKING, Protocol

from tablepost.draw.shaping import GlyphRun

if TYPE_CHECKING:
    from PIL.Image import Image

DEFLATED = "/Filter/FlateDecode"


class Uses:
    """All that a run of painting operators needs."""

    __slots__ = ("pieces", "resources")

    def __init__(self) -> None:
        self.resources: dict[str, Resource] = {}
        self.pieces: set[GlyphRun] = set()

    def add(self, resource: "Resource") -> str:
        self.resources[resource.name] = resource
        return resource.name

    def update(self, other: "Uses") -> None:
        self.resources.update(other.resources)
        self.pieces.update(other.pieces)


class Graphic(Protocol):
    """Whatever can be placed on a surface: a `Drawing`, which is what an SVG becomes, or a `Bitmap`."""

    width: float
    height: float

    def operators(self, uses: Uses) -> str:
        """Paints the picture from (0, 0) to (width, height)."""


class Resource:
    """A font, gradient, graphics state or image, in PDF syntax. Its content names it, so twins are stored once."""

    def __init__(
        self, kind: str, entries: str, stream: bytes | None = None, *, children: "dict[str, Resource] | None" = None
    ) -> None:
        self.kind = kind
        self.entries = entries
        self.stream = stream
        self.children = children or {}
        digest = blake2b(entries.encode(), digest_size=7)
        digest.update(stream or b"")
        for child in self.children.values():
            digest.update(child.name.encode())
        self.name: str = f"R{digest.hexdigest()}"


class FormObject(Resource):
    """Painting that is stored once. `box` has its two corners, and `group` is its transparency group, if it is one."""

    def __init__(self, operators: str, uses: Uses, box: tuple[float, float, float, float], group: str = "") -> None:
        self.operators = operators
        self.uses = uses
        self.box = [round(edge, 3) + 0.0 for edge in box]
        self.group = group
        super().__init__("XObject", f"{self.box}{group}{operators}")
        self.entries = ""


class Pixels(Resource):
    """An image in the unit square. `source` gives a JPEG file, a Pillow image in L, RGB or RGBA, or an object."""

    def __init__(self, content: bytes, source: "Callable[[], bytes | Image | Resource]") -> None:
        super().__init__("XObject", blake2b(content).hexdigest())
        self.source = source


def image_entries(size: tuple[int, int], mode: str) -> str:
    space = "DeviceGray" if mode == "L" else "DeviceRGB"
    return f"/Type/XObject/Subtype /Image/Width {size[0]}/Height {size[1]}/BitsPerComponent 8/ColorSpace/{space}"


def deflated_image(size: tuple[int, int], colour: bytes, coverage: bytes) -> Resource:
    """Of RGB and alpha bytes that zlib has compressed, which go into a PDF as they are."""
    mask = Resource("", image_entries(size, "L") + DEFLATED, coverage)
    return Resource("XObject", image_entries(size, "RGB") + DEFLATED, colour, children={"SMask": mask})
