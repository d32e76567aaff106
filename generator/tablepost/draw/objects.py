"""Storing what painting refers to as the objects of a PDF, each of them once."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tablepost.draw.embedding import embed
from tablepost.draw.resources import FormObject, Pixels, Resource, Uses, image_entries
from tablepost.draw.shaping import GlyphRun
from tablepost.draw.surface import Surface

if TYPE_CHECKING:
    from PIL.Image import Image


class ObjectStore(ABC):
    """Each of the abstract methods stores one object, and returns a reference to it."""

    def __init__(self, pages: Sequence[Surface]) -> None:
        self._fonts = embed(_pieces(pages))
        self._references: dict[str, str] = {}

    @abstractmethod
    def add_object(self, entries: str, stream: bytes | None = None) -> str: ...

    @abstractmethod
    def add_form(self, form: FormObject, resources: str) -> str: ...

    @abstractmethod
    def add_jpeg(self, name: str, data: bytes) -> str: ...

    def resources(self, uses: Uses) -> str:
        """Stores all that is used, and returns the dictionary of it."""
        kinds: dict[str, list[str]] = {}
        fonts = {name: self._fonts[name] for name in sorted({piece.font.name for piece in uses.pieces})}
        for name, resource in (uses.resources | fonts).items():
            kinds.setdefault(resource.kind, []).append(f"/{name} {self._reference(resource)}")
        return "<<" + "".join(f"/{kind}<<{''.join(named)}>>" for kind, named in kinds.items()) + ">>"

    def _reference(self, resource: Resource) -> str:
        if resource.name not in self._references:
            self._references[resource.name] = self._stored(resource)
        return self._references[resource.name]

    def _stored(self, resource: Resource) -> str:
        if isinstance(resource, FormObject):
            return self.add_form(resource, self.resources(resource.uses))
        if isinstance(resource, Pixels):
            if isinstance(source := resource.source(), Resource):
                return self._stored(source)
            return self.add_jpeg(resource.name, source) if isinstance(source, bytes) else self._image(source)
        entries = resource.entries
        for key, child in resource.children.items():
            reference = self._reference(child)
            entries += f"/{key}[{reference}]" if key == "DescendantFonts" else f"/{key} {reference}"
        return self.add_object(entries, resource.stream)

    def _image(self, image: "Image") -> str:
        entries = image_entries(image.size, image.mode)
        if image.mode == "RGBA":
            entries += f"/SMask {self._image(image.getchannel('A'))}"
            image = image.convert("RGB")
        return self.add_object(entries, image.tobytes())


def upright(page: Surface) -> str:
    """A page's operators, with y running down."""
    return "\n".join([f"1 0 0 -1 0 {page.height:.4f} cm", *page.content])


def object_syntax(entries: str, stream: bytes | None) -> list[bytes]:
    if stream is None:
        return [f"<<{entries}>>".encode()]
    return [f"<<{entries}/Length {len(stream)}>>\nstream\n".encode(), stream, b"\nendstream"]


def _pieces(pages: Sequence[Surface]) -> set[GlyphRun]:
    pieces: set[GlyphRun] = set()
    seen: set[str] = set()
    waiting = [page.uses for page in pages]
    while waiting:
        uses = waiting.pop()
        pieces |= uses.pieces
        waiting += [
            each.uses for name, each in uses.resources.items() if isinstance(each, FormObject) and name not in seen
        ]
        seen.update(uses.resources)
    return pieces
