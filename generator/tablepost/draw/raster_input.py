"""The objects of some surfaces, handed to the rasteriser as a PDF that nobody else sees.

ReportLab writes every file that is kept. Loading it only for this would cost a move a tenth of its time.
"""

from collections.abc import Sequence
from itertools import accumulate

from tablepost.draw.images import opened
from tablepost.draw.objects import ObjectStore, object_syntax, upright
from tablepost.draw.resources import FormObject, image_entries
from tablepost.draw.surface import Surface

_HEAD = b"%PDF-1.6\n"


class RasterInput(ObjectStore):
    def __init__(self, pages: Sequence[Surface]) -> None:
        super().__init__(pages)
        self._objects: list[list[bytes]] = []
        kids = [
            self.add_object(
                f"/Type/Page/MediaBox[0 0 {page.width:.6f} {page.height:.6f}]/Resources{self.resources(page.uses)}"
                f"/Contents {self.add_object('', upright(page).encode())}"
            )
            for page in pages
        ]
        tree = self.add_object(f"/Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]")
        self._root = self.add_object(f"/Type/Catalog/Pages {tree}")

    def to_bytes(self) -> bytes:
        *starts, end = accumulate((sum(map(len, parts)) for parts in self._objects), initial=len(_HEAD))
        index = "".join(f"{start:010} 00000 n \n" for start in starts)
        size = len(starts) + 1
        tail = f"xref\n0 {size}\n0000000000 65535 f \n{index}trailer<</Size {size}/Root {self._root}>>"
        parts = (part for parts in self._objects for part in parts)
        return b"".join([_HEAD, *parts, f"{tail}\nstartxref\n{end}\n%%EOF".encode()])

    def add_object(self, entries: str, stream: bytes | None = None) -> str:
        number = len(self._objects) + 1
        self._objects.append([b"%d 0 obj\n" % number, *object_syntax(entries, stream), b"\nendobj\n"])
        return f"{number} 0 R"

    def add_form(self, form: FormObject, resources: str) -> str:
        box, group = " ".join(f"{edge:.3f}" for edge in form.box), form.group and f"/Group{form.group}"
        return self.add_object(f"/Subtype/Form/BBox[{box}]/Resources{resources}{group}", form.operators.encode())

    def add_jpeg(self, name: str, data: bytes) -> str:
        with opened(data) as image:
            return self.add_object(f"{image_entries(image.size, image.mode)}/Filter/DCTDecode", data)
