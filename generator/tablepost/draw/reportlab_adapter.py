"""All that needs ReportLab's private parts, because its public `Canvas` cannot do it.

A `Canvas` embeds neither shaped text nor CFF fonts, and gives a form no gradients, transparency or group. So fonts,
gradients, graphics states and plain pixels are written here as they are, and each page and form is handed its
resources. `tests/draw/test_private_parts.py` fails when one of these parts changes.
"""

import zlib
from functools import lru_cache
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


class ResourceCanvas(Canvas):
    _doc: Any
    _pageCompression: bool

    def _make_preamble(self) -> None:
        """The usual one chooses Helvetica, which is not embedded, and print shops refuse a file for that."""
        self._preamble = ""

    def add_verbatim(self, data: bytes) -> str:
        """Stores an object that is already in PDF syntax, and returns a reference to it."""
        return self._reference(_Verbatim(data))

    def form_reference(self, name: str) -> str:
        return self._reference(self._doc.idToObject[self._doc.getXObjectName(name)])

    def end_form(self, content: bytes, resources: str, group: str = "") -> None:
        """`group` makes it a transparency group."""
        self.endForm(Resources=resources, Contents=self._contents(content, {"Group": group} if group else {}))

    def end_page(self, content: bytes, resources: str) -> None:
        self.showPage()
        page = self._doc.Pages.pages[-1]
        page.Contents, page.Resources = self._contents(content, {}), resources

    def _contents(self, content: bytes, entries: dict[str, str]) -> pdfdoc.PDFStream:
        if self._pageCompression:
            entries, content = entries | {"Filter": "/FlateDecode"}, _compressed(content)
        return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content)

    def _reference(self, thing: Any) -> str:
        return str(self._doc.Reference(thing).format(self._doc).decode())


@lru_cache(maxsize=1000)  # the files of a kit have the same faces and pictures
def _compressed(content: bytes) -> bytes:
    return zlib.compress(content, 4)


class JpegSource:
    """What `drawImage` stores as it is. Given an `ImageReader`, it would decode the whole photo only to name it."""

    def __init__(self, name: str, data: bytes) -> None:
        self._name = name
        self._data = data

    def __str__(self) -> str:
        return self._name

    def jpeg_fh(self) -> BytesIO:
        return BytesIO(self._data)


class _Verbatim(pdfdoc.PDFObject):
    def __init__(self, data: bytes) -> None:
        self._data = data

    def format(self, document: Any) -> bytes:
        return self._data
