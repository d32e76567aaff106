"""The PDF objects that painting refers to, kept apart from any one document."""

from hashlib import blake2b
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablepost.draw.shaping import Piece


class Uses:
    """All that a run of painting operators needs."""

    __slots__ = ("pieces", "resources")

    def __init__(self) -> None:
        self.resources: dict[str, Resource] = {}
        self.pieces: set[Piece] = set()

    def add(self, resource: "Resource") -> str:
        self.resources[resource.name] = resource
        return resource.name

    def update(self, other: "Uses") -> None:
        self.resources.update(other.resources)
        self.pieces.update(other.pieces)


class Resource:
    """A form, image, gradient or graphics state. It is named by its content, so twins are stored once."""

    __slots__ = ("children", "entries", "kind", "name", "stream", "uses")

    def __init__(
        self,
        kind: str,
        entries: str,
        stream: bytes | None = None,
        *,
        uses: Uses | None = None,
        children: "dict[str, Resource] | None" = None,
    ) -> None:
        self.kind = kind
        self.entries = entries
        self.stream = stream
        self.uses = uses
        self.children = children or {}
        digest = blake2b(entries.encode(), digest_size=7)
        digest.update(stream or b"")
        for child in self.children.values():
            digest.update(child.name.encode())
        self.name: str = f"R{digest.hexdigest()}"


def form(operators: str, uses: Uses, box: tuple[float, float, float, float], entries: str = "") -> Resource:
    bounds = " ".join(f"{edge:.3f}" for edge in box)
    return Resource("XObject", f"/Type/XObject/Subtype/Form/BBox[{bounds}]{entries}", operators.encode(), uses=uses)
