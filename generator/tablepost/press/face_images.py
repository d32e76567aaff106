"""Faces as images, kept on disk, for the snapshots of a game. A face that was drawn before costs no layout work."""

import hashlib
import json
import os
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from tablepost.cache import cache_entry, cached
from tablepost.draw import Bitmap, Drawing, encode_png, rasterise
from tablepost.draw.resources import Pixels, Resource, deflated_image
from tablepost.packs.pack import Pack
from tablepost.resources import resource_folder

if TYPE_CHECKING:
    from PIL.Image import Image

    from tablepost.press.component import Side
    from tablepost.press.layout.cards import Card
    from tablepost.press.press import Press

_MOST_KEPT = 300
_MOST_BYTES_HASHED = 1_000_000
_MOST_SHARED = 3
_shared: "dict[str, FaceImages]" = {}


class _Face(NamedTuple):
    component: str
    row: Mapping[str, Any] | int
    width: int
    side: "Side" = "front"
    like: str | None = None


class FaceImages:
    """Make one for a pack and a language, and ask it for as many faces as are needed."""

    def __init__(self, pack: Pack, lang: str) -> None:
        self._pack = pack
        self._lang = lang
        self._kept: dict[str, tuple[tuple[int, int], Resource]] = {}
        self._wanted: dict[str, _Face] = {}
        self._cards: dict[str, list[Card]] = {}

    def get(
        self,
        component: str,
        row: Mapping[str, Any] | int,
        width: int,
        side: "Side" = "front",
        *,
        like: str | None = None,
    ) -> Bitmap:
        """A picture `width` pixels wide of a card as it is cut out, transparent outside.

        `row` is any row, as for `Component.cards`, or a card's place in the component from 0. Nothing in it is an
        error: see `lenient` in `Component.face`.
        With `like`, the cells that `row` lacks come from the table's row with that id.
        """
        face = _Face(component, row, width, side, like)
        key = json.dumps([self.edition, face], default=str)
        kept = self._kept.get(key)
        if kept is None and key not in self._wanted and (data := cache_entry("faces", key)):
            kept = self._keep(key, data)
        if kept is None:
            self._wanted[key] = face
        size = kept[0] if kept else self._size(face)
        return Bitmap(Pixels(key.encode(), lambda: kept[1] if kept else self._pixels(key, face)), size)

    def png(self, component: str, row: Mapping[str, Any] | int, width: int, *, like: str | None = None) -> bytes:
        """The same of a front, as a file for a page."""
        face = _Face(component, row, width, like=like)
        key = json.dumps([self.edition, face, "png"], default=str)
        return cached("faces", key, lambda: encode_png(self._images([face])[0]))

    @cached_property
    def _press(self) -> "Press":
        from tablepost.press.press import Press

        return Press(self._pack, self._lang)

    def _size(self, face: _Face) -> tuple[int, int]:
        cut = self._press.component(face.component).cut
        return face.width, max(1, round(face.width * cut.height / cut.width))

    def _keep(self, key: str, data: bytes) -> tuple[tuple[int, int], Resource]:
        size, colour, coverage = msgspec.msgpack.decode(data)
        if len(self._kept) >= _MOST_KEPT:  # `serve` runs for months.
            self._kept = {}
        return self._kept.setdefault(key, (size, deflated_image(size, colour, coverage)))

    def _pixels(self, key: str, face: _Face) -> Resource:
        """A new face is drawn only when its picture is, with all the others that are wanted: they share their fonts."""
        if kept := self._kept.get(key):
            return kept[1]
        wanted, self._wanted = self._wanted | {key: face}, {}
        images = zip(wanted, self._images(list(wanted.values())), strict=True)
        drawn = {each: self._keep(each, cached("faces", each, partial(_packed, image))) for each, image in images}
        return drawn[key][1]

    def _images(self, faces: Sequence[_Face]) -> "list[Image]":
        drawn = list(rasterise((drawing, self._size(face)) for face in faces for drawing in self._drawings(face)))
        for colour, coverage in zip(drawn[::2], drawn[1::2], strict=True):
            colour.putalpha(coverage.getchannel(0))
        return drawn[::2]

    def _drawings(self, face: _Face) -> tuple[Drawing, Drawing]:
        """Colour and coverage are drawn apart, so that the rounded edge has no pale fringe."""
        name, row, _, side, like = face
        component = self._press.component(name)
        cut = component.cut
        colour, coverage = Drawing(cut.width, cut.height), Drawing(cut.width, cut.height)
        if isinstance(row, int):
            if name not in self._cards:
                self._cards[name] = component.cards()
            colour.place(component.face(self._cards[name][row % len(self._cards[name])], side, lenient=True))
        else:
            colour.place(component.face(row if like is None else component.like(like, row), side, lenient=True))
        coverage.rect(*cut.box.grown(1), fill="#000")
        coverage.path(cut.outline(), fill="#fff")
        return colour, coverage

    @cached_property
    def edition(self) -> str:
        """A digest of all else that a face depends on: the pack, the layouts, and the code that draws them."""
        code = code_edition("draw", "press", "packs", "templating", templates="layouts")
        digest = hashlib.sha256(f"{code} {self._pack.name} {self._lang}".encode(errors="replace"))
        for source in self._pack.sources:
            digest.update(b"\0source")
            for name, data in sorted(source.held.items()):
                digest.update(f"\0{name}\0{len(data)}\0".encode(errors="replace") + data)
            for part in _folder_contents(source.folder, is_ours=source.builtin) if source.folder else ():
                digest.update(part)
        return digest.hexdigest()


def _packed(image: "Image") -> bytes:
    planes = image.convert("RGB"), image.getchannel("A")
    return msgspec.msgpack.encode([image.size, *(zlib.compress(plane.tobytes(), 1) for plane in planes)])


def shared_faces(pack: Pack, lang: str) -> FaceImages:
    """Each game has its own copy of its pack, and a pass over many games would read the same layouts for each."""
    faces = FaceImages(pack, lang)
    if faces.edition not in _shared and len(_shared) >= _MOST_SHARED:
        _shared.clear()
    return _shared.setdefault(faces.edition, faces)


@cache
def code_edition(*code: str, templates: str = "") -> str:
    """A digest of these folders of our code, of our templates or one folder of them, and of the libraries that draw."""
    package, digest = Path(__file__).parents[1], hashlib.sha256()
    for folder in (*(package / name for name in code), resource_folder("templates") / templates):
        for part in _folder_contents(folder, is_ours=True):
            digest.update(part)
    for library in ("pypdfium2_raw", "uharfbuzz"):
        if (spec := find_spec(library)) and spec.origin:
            digest.update(str(os.stat(spec.origin).st_mtime_ns).encode())
    return digest.hexdigest()


def _folder_contents(folder: Path, *, is_ours: bool) -> Iterator[bytes]:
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
