"""Hands pages, forms, images, links and the outline to ReportLab's `Canvas`, which writes the file."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import Any
from urllib.parse import quote

from reportlab import rl_config

from tablepost.draw.objects import ObjectStore, object_syntax, upright
from tablepost.draw.page import Box, Page
from tablepost.draw.reportlab_adapter import JpegSource, ResourceCanvas
from tablepost.draw.resources import DEFLATED, FormObject

_RGB = r"(\d\.\d{3} \d\.\d{3} \d\.\d{3})"
_RGB_OPERATOR = re.compile(rf"{_RGB} (rg|RG)\b")
_RGB_STOP = re.compile(rf"(?<=/C[01]\[){_RGB}")


class PdfWriter(ObjectStore):
    def __init__(self, pages: list[Page], title: str, lang: str, *, cmyk: bool, compress: bool) -> None:
        super().__init__(pages)
        self._pages = pages
        self._cmyk = cmyk
        self._compress = compress
        self._anchors = {f"#{name}" for page in pages for name in page.anchors}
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

        canvas, resources = self._canvas, self.resources(page.uses)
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
        canvas.end_page(self._inked(upright(page)), resources)

    def add_object(self, entries: str, stream: bytes | None = None) -> str:
        if self._cmyk and entries.startswith("/ShadingType"):
            entries = _RGB_STOP.sub(lambda match: _cmyk(match[1]), entries.replace("DeviceRGB", "DeviceCMYK"))
        if stream is not None and self._compress and DEFLATED not in entries:
            entries, stream = entries + DEFLATED, zlib.compress(stream, 4)
        return str(self._canvas.add_verbatim(b"".join(object_syntax(entries, stream))))

    def add_form(self, form: FormObject, resources: str) -> str:
        self._canvas.beginForm(form.name, *form.box)
        self._canvas.end_form(self._inked(form.operators), resources, form.group)
        return str(self._canvas.form_reference(form.name))

    def add_jpeg(self, name: str, data: bytes) -> str:
        self._canvas.beginForm(name, 0, 0, 1, 1)
        self._canvas.drawImage(JpegSource(name, data), 0, 0, 1, 1)
        self._canvas.endForm()
        return str(self._canvas.form_reference(name))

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


@lru_cache(maxsize=1024)
def _cmyk(rgb: str) -> str:
    parts = [float(part) for part in rgb.split()]
    light = max(parts)
    return " ".join(f"{ink:.3f}" for ink in [*((light - part) / light if light else 0 for part in parts), 1 - light])


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
