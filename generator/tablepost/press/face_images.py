"""Faces as images, kept on disk, for the snapshots of a game. A face that was drawn before costs no layout work."""

import hashlib
import json
import os
import struct
import zlib
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tablepost.cache import cached
from tablepost.packs.pack import Pack
from tablepost.resources import resource_folder

if TYPE_CHECKING:
    from PIL.Image import Image

    from tablepost.press.layout.cards import Card
    from tablepost.press.press import Press

_HEADER = struct.Struct(">II")
_MOST_PIXELS_KEPT = 5_000_000
_MOST_BYTES_HASHED = 1_000_000
_MOST_SHARED = 3
_shared: "dict[str, FaceImages]" = {}


class FaceImages:
    """Make one for a pack and a language, and ask it for as many faces as are needed."""

    def __init__(self, pack: Pack, lang: str, theme: str | None = None) -> None:
        self._pack = pack
        self._lang = lang
        self._theme = theme
        self._images: dict[str, Image] = {}
        self._pixels = 0
        self._cards: dict[str, list[Card]] = {}

    def get(
        self,
        component: str,
        row: Mapping[str, Any] | int,
        width: int,
        side: Literal["front", "back"] = "front",
        *,
        like: str | None = None,
    ) -> "Image":
        """An RGBA image `width` pixels wide of a card as it is cut out, transparent outside. Do not paint on it.

        `row` is any row, as for `Component.cards`, or a card's place in the component from 0. Nothing in it is an
        error: see `lenient` in `Component.face`.
        With `like`, the cells that `row` lacks come from the table's row with that id.
        """
        key = json.dumps([self.edition, component, side, width, row, like], default=str)
        if (image := self._images.get(key)) is None:
            image = _unpacked(cached("faces", key, lambda: self._drawn(component, row, width, side, like)))
            self._pixels += image.width * image.height
            if self._pixels > _MOST_PIXELS_KEPT:  # `serve` runs for months.
                self._images, self._pixels = {}, 0
            self._images[key] = image
        return image

    def png(
        self,
        component: str,
        row: Mapping[str, Any] | int,
        width: int,
        side: Literal["front", "back"] = "front",
        *,
        like: str | None = None,
    ) -> bytes:
        """The same as a file, for a page."""
        from tablepost.draw import encode_png

        key = json.dumps([self.edition, component, side, width, row, like, "png"], default=str)
        return cached("faces", key, lambda: encode_png(_unpacked(self._drawn(component, row, width, side, like))))

    @cached_property
    def _press(self) -> "Press":
        from tablepost.press.press import Press

        return Press(self._pack, self._lang, self._theme)

    def _drawn(
        self, name: str, row: Mapping[str, Any] | int, width: int, side: Literal["front", "back"], like: str | None
    ) -> bytes:
        from PIL import Image

        from tablepost.draw import Drawing, rasterise

        component = self._press.component(name)
        cut = component.cut
        size = (width, max(1, round(width * cut.height / cut.width)))
        # Colour and coverage are drawn apart, so that the rounded edge has no pale fringe.
        face, mask = Drawing(cut.width, cut.height), Drawing(cut.width, cut.height)
        if isinstance(row, int):
            if name not in self._cards:
                self._cards[name] = component.cards()
            face.place(component.face(self._cards[name][row % len(self._cards[name])], side, lenient=True))
        else:
            face.place(component.face(row if like is None else component.like(like, row), side, lenient=True))
        mask.rect(*cut.box.grown(1), fill="#000")
        mask.path(cut.outline(), fill="#fff")
        colour, coverage = rasterise([(face, size), (mask, size)])
        image = Image.merge("RGBA", (*colour.split(), coverage.getchannel(0)))
        return _HEADER.pack(*size) + zlib.compress(image.tobytes(), 1)

    @cached_property
    def edition(self) -> str:
        """A digest of all else that a face depends on: the pack, the layouts, and the code that draws them."""
        digest = hashlib.sha256(
            f"{_code_edition()} {self._pack.name} {self._lang} {self._theme}".encode(errors="replace")
        )
        for source in self._pack.sources:
            digest.update(b"\0source")
            for name, data in sorted(source.held.items()):
                digest.update(f"\0{name}\0{len(data)}\0".encode(errors="replace") + data)
            for part in folder_contents(source.folder, is_ours=source.builtin) if source.folder else ():
                digest.update(part)
        return digest.hexdigest()


def _unpacked(data: bytes) -> "Image":
    from PIL import Image

    return Image.frombytes("RGBA", _HEADER.unpack_from(data), zlib.decompress(data[_HEADER.size :]))


def shared_faces(pack: Pack, lang: str) -> FaceImages:
    """Each game has its own copy of its pack, and a pass over many games would read the same layouts for each."""
    faces = FaceImages(pack, lang)
    if faces.edition not in _shared and len(_shared) >= _MOST_SHARED:
        _shared.clear()
    return _shared.setdefault(faces.edition, faces)


@cache
def _code_edition() -> str:
    package, digest = Path(__file__).parents[1], hashlib.sha256()
    for folder in (package / "draw", package / "press", package / "packs", resource_folder("templates") / "layouts"):
        for part in folder_contents(folder, is_ours=True):
            digest.update(part)
    for library in ("pypdfium2_raw", "uharfbuzz"):
        if (spec := find_spec(library)) and spec.origin:
            digest.update(str(os.stat(spec.origin).st_mtime_ns).encode())
    return digest.hexdigest()


def folder_contents(folder: Path, *, is_ours: bool) -> Iterator[bytes]:
    """The name and bytes of each file. One of ours, a large one or a link is known by its size and time instead."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for name in sorted(files):
            if not os.path.isfile(path := os.path.join(parent, name)):
                continue
            status = os.stat(path)
            yield os.fsencode(f"\0{path[len(str(folder)) :]}\0{status.st_size}\0")
            if is_ours or status.st_size > _MOST_BYTES_HASHED or os.path.islink(path) or not os.access(path, os.R_OK):
                yield str(status.st_mtime_ns).encode()
            else:
                with open(path, "rb") as file:
                    yield file.read()
