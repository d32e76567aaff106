"""Hands a document's pages, resources, outline and links to ReportLab, which writes the file."""

import re
import zlib
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from reportlab.pdfbase import pdfdoc

from tablepost.draw.document import Box, Document, Page
from tablepost.draw.embedding import embed
from tablepost.draw.resources import Resource, Uses
from tablepost.draw.shaping import Piece

_RGB = r"(\d\.\d{3} \d\.\d{3} \d\.\d{3})"
_RGB_OPERATOR = re.compile(rf"{_RGB} (rg|RG)\b")
_RGB_STOP = re.compile(rf"(?<=/C[01]\[){_RGB}")


class _Written(pdfdoc.PDFObject):
    """An object that is already in PDF syntax."""

    def __init__(self, data: bytes = b"") -> None:
        self.data = data

    def format(self, document: Any) -> bytes:
        return self.data


class Writer:
    def __init__(self, document: Document, compress: bool) -> None:
        self._document = document
        self._compress = compress
        self._pdf: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 6))
        self._references: dict[str, str] = {}
        self._fonts: dict[str, Resource] = {}

    def write(self) -> bytes:
        document, pdf = self._document, self._pdf
        self._fonts = embed(_pieces(document.pages))
        parent = self._refer(pdf.Pages)
        objects = [_Written() for _ in document.pages]
        references = [self._refer(page) for page in objects]

        def destination(index: int, y: float) -> str:
            return f"[{references[index]}/XYZ null {document.pages[index].height - y:.2f} null]"

        anchors = {
            f"#{name}": destination(index, y)
            for index, page in enumerate(document.pages)
            for name, y in page.anchors.items()
        }
        level = -1
        marks: dict[str, _Written] = {}
        for index, (page, written) in enumerate(zip(document.pages, objects, strict=True)):
            written.data = f"<</Type/Page/Parent {parent}{self._page(page, anchors)}>>".encode()
            pdf.Pages.addPage(pdf.Reference(written))
            for bookmark in page.bookmarks:
                level, key = min(bookmark.level, level + 1), f"mark{len(marks)}"
                marks[key] = _Written(destination(index, bookmark.y).encode())
                pdf.outline.addOutlineEntry(key, level, _encodable(bookmark.title) or " ")
        self._describe()
        return bytes(pdf.GetPDFData(_Bookmarks(marks)))

    def _describe(self) -> None:
        document, pdf = self._document, self._pdf
        pdf.info.title, pdf.info.creator = _encodable(document.title), "Tablepost"
        pdf.info.author = pdf.info.subject = ""
        if document.lang:
            pdf.Catalog.Lang = _text(document.lang)
        wishes = "/PrintScaling/None" * document.actual_size
        wishes += f"/Duplex/DuplexFlip{document.duplex.title()}Edge" * bool(document.duplex)
        if wishes:
            pdf.Catalog.ViewerPreferences = f"<<{wishes}>>"

    def _page(self, page: Page, anchors: dict[str, str]) -> str:
        def rectangle(box: Box) -> str:
            x, y, width, height = box
            return f"[{x:.4f} {page.height - y - height:.4f} {x + width:.4f} {page.height - y:.4f}]"

        content = "\n".join([f"1 0 0 -1 0 {page.height:.4f} cm", *page.content]).encode()
        entries = f"/Contents {self._object('', self._inked(content))}{self._resources(page.uses)}"
        boxes = {"MediaBox": (0, 0, page.width, page.height), "TrimBox": page.trim_box, "BleedBox": page.bleed_box}
        entries += "".join(f"/{name}{rectangle(box)}" for name, box in boxes.items() if box)
        entries += f"/Rotate {page.rotation}" if page.rotation else ""
        links = []
        for target, box in page.links:
            if target in anchors or not target.startswith("#"):
                address = quote(_encodable(target), safe="%/:?#[]@!$&'*+,;=")
                action = f"/Dest{anchors[target]}" if target in anchors else f"/A<</S/URI/URI({address})>>"
                links.append(self._object(f"/Type/Annot/Subtype/Link/Border[0 0 0]/Rect{rectangle(box)}{action}"))
        return entries + (f"/Annots[{' '.join(links)}]" if links else "")

    def _resources(self, uses: Uses) -> str:
        kinds: dict[str, list[str]] = {}
        fonts = {name: self._fonts[name] for name in sorted({piece.font.name for piece in uses.pieces})}
        for name, resource in (uses.resources | fonts).items():
            kinds.setdefault(resource.kind, []).append(f"/{name} {self._resource(resource)}")
        return "/Resources<<" + "".join(f"/{kind}<<{''.join(named)}>>" for kind, named in kinds.items()) + ">>"

    def _resource(self, resource: Resource) -> str:
        if resource.name not in self._references:
            entries, stream = resource.entries, resource.stream
            if self._document.cmyk and resource.kind == "Shading":
                entries = _RGB_STOP.sub(lambda match: _cmyk(match[1]), entries.replace("DeviceRGB", "DeviceCMYK"))
            for key, child in resource.children.items():
                reference = self._resource(child)
                entries += f"/{key}[{reference}]" if key == "DescendantFonts" else f"/{key} {reference}"
            if resource.uses is not None:
                entries, stream = entries + self._resources(resource.uses), self._inked(stream or b"")
            self._references[resource.name] = self._object(entries, stream)
        return self._references[resource.name]

    def _inked(self, content: bytes) -> bytes:
        if not self._document.cmyk:
            return content
        operators = {"rg": "k", "RG": "K"}
        return _RGB_OPERATOR.sub(lambda match: f"{_cmyk(match[1])} {operators[match[2]]}", content.decode()).encode()

    def _object(self, entries: str, stream: bytes | None = None) -> str:
        if stream is None:
            return self._refer(_Written(f"<<{entries}>>".encode()))
        if self._compress and "/Filter" not in entries:
            entries, stream = entries + "/Filter/FlateDecode", zlib.compress(stream, 4)
        return self._refer(
            _Written(b"<<%b/Length %d>>\nstream\n%b\nendstream" % (entries.encode(), len(stream), stream))
        )

    def _refer(self, thing: Any) -> str:
        return str(self._pdf.Reference(thing).format(self._pdf).decode())


class _Bookmarks:
    """Stands in for the canvas that ReportLab's outline asks for its destinations."""

    def __init__(self, destinations: dict[str, _Written]) -> None:
        self._bookmarkReference = destinations.__getitem__


def _pieces(pages: list[Page]) -> set[Piece]:
    pieces: set[Piece] = set()
    seen: set[str] = set()
    waiting = [page.uses for page in pages]
    while waiting:
        uses = waiting.pop()
        pieces |= uses.pieces
        waiting += [found.uses for name, found in uses.resources.items() if found.uses and name not in seen]
        seen.update(uses.resources)
    return pieces


@lru_cache(maxsize=1024)
def _cmyk(rgb: str) -> str:
    parts = [float(part) for part in rgb.split()]
    light = max(parts)
    return " ".join(f"{ink:.3f}" for ink in [*((light - part) / light if light else 0 for part in parts), 1 - light])


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _text(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', errors='replace').hex()}>"
