"""Hands pages, forms, images, links and the outline to ReportLab's `Canvas`, which writes the file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from reportlab import rl_config

from tablepost.draw.embedding import embed
from tablepost.draw.page import Box, Page
from tablepost.draw.reportlab_adapter import JpegSource, ResourceCanvas
from tablepost.draw.resources import FormObject, Pixels, Resource, Uses
from tablepost.draw.shaping import GlyphRun

if TYPE_CHECKING:
    from PIL.Image import Image

_RGB = r"(\d\.\d{3} \d\.\d{3} \d\.\d{3})"
_RGB_OPERATOR = re.compile(rf"{_RGB} (rg|RG)\b")
_RGB_STOP = re.compile(rf"(?<=/C[01]\[){_RGB}")


class PdfWriter:
    def __init__(self, pages: list[Page], title: str, lang: str, *, cmyk: bool, compress: bool) -> None:
        self._pages = pages
        self._cmyk = cmyk
        self._compress = compress
        self._fonts = embed(_pieces(pages))
        self._anchors = {f"#{name}" for page in pages for name in page.anchors}
        self._references: dict[str, str] = {}
        self._level = -1
        self._canvas: Any = ResourceCanvas(
            BytesIO(), pageCompression=compress, invariant=True, pdfVersion=(1, 6), lang=lang or None
        )
        canvas = self._canvas
        canvas.setTitle(_encodable(title))
        canvas.setCreator("Tablepost")
        canvas.setAuthor("")
        canvas.setSubject("")

    def write(self, preferences: dict[str, str]) -> bytes:
        for name, value in preferences.items():
            self._canvas.setViewerPreference(name, value)
        with _binary_streams():
            for page in self._pages:
                self._page(page)
            return bytes(self._canvas.getpdfdata())

    def _page(self, page: Page) -> None:
        def corners(box: Box) -> Box:
            x, y, width, height = box
            return x, page.height - y - height, x + width, page.height - y

        canvas, resources = self._canvas, self._resources(page.uses)
        # A canvas takes the size of a page as it is shown.
        canvas.setPageSize((page.height, page.width) if page.rotation % 180 else (page.width, page.height))
        canvas.setPageRotation(page.rotation)
        canvas.setTrimBox(page.trim_box and corners(page.trim_box))
        canvas.setBleedBox(page.bleed_box and corners(page.bleed_box))
        for name, y in page.anchors.items():
            canvas.bookmarkPage(f"#{name}", fit="XYZ", top=page.height - y)
        for index, bookmark in enumerate(page.bookmarks):
            self._level, key = min(bookmark.level, self._level + 1), f"{canvas.getPageNumber()}.{index}"
            canvas.bookmarkPage(key, fit="XYZ", top=page.height - bookmark.y)
            canvas.addOutlineEntry(_encodable(bookmark.title) or " ", key, self._level)
        for target, box in page.links:
            if target in self._anchors:
                canvas.linkAbsolute("", target, corners(box))
            elif not target.startswith("#"):
                canvas.linkURL(quote(_encodable(target), safe="%/:?#[]@!$&'*+,;="), corners(box))
        canvas.end_page(self._inked("\n".join([f"1 0 0 -1 0 {page.height:.4f} cm", *page.content])), resources)

    def _resources(self, uses: Uses) -> str:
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
        canvas, name = self._canvas, resource.name
        if isinstance(resource, FormObject):
            resources = self._resources(resource.uses)
            canvas.beginForm(name, *resource.box)
            canvas.end_form(self._inked(resource.operators), resources, resource.group)
            return str(canvas.form_reference(name))
        if isinstance(resource, Pixels):
            if not isinstance(source := resource.source(), bytes):
                return self._image(source)
            canvas.beginForm(name, 0, 0, 1, 1)
            canvas.drawImage(JpegSource(name, source), 0, 0, 1, 1)
            canvas.endForm()
            return str(canvas.form_reference(name))
        entries = resource.entries
        if self._cmyk and resource.kind == "Shading":
            entries = _RGB_STOP.sub(lambda match: _cmyk(match[1]), entries.replace("DeviceRGB", "DeviceCMYK"))
        for key, child in resource.children.items():
            reference = self._reference(child)
            entries += f"/{key}[{reference}]" if key == "DescendantFonts" else f"/{key} {reference}"
        return str(canvas.add_object(entries, resource.stream, compress=self._compress))

    def _image(self, image: "Image") -> str:
        """`drawImage` would compress it even for a file that is only to be rasterised."""
        entries = f"/Subtype /Image/Width {image.width}/Height {image.height}/BitsPerComponent 8"
        entries += "/ColorSpace/DeviceGray" if image.mode == "L" else "/ColorSpace/DeviceRGB"
        if image.mode == "RGBA":
            entries += f"/SMask {self._image(image.getchannel('A'))}"
            image = image.convert("RGB")
        return str(self._canvas.add_object(f"/Type/XObject{entries}", image.tobytes(), compress=self._compress))

    def _inked(self, content: str) -> bytes:
        if not self._cmyk:
            return content.encode()
        operators = {"rg": "k", "RG": "K"}
        return _RGB_OPERATOR.sub(lambda match: f"{_cmyk(match[1])} {operators[match[2]]}", content).encode()


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ReportLab's habit is to spell streams in ASCII, which makes them a quarter larger."""
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before


def _pieces(pages: list[Page]) -> set[GlyphRun]:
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


@lru_cache(maxsize=1024)
def _cmyk(rgb: str) -> str:
    parts = [float(part) for part in rgb.split()]
    light = max(parts)
    return " ".join(f"{ink:.3f}" for ink in [*((light - part) / light if light else 0 for part in parts), 1 - light])


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
