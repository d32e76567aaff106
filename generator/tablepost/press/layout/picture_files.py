"""A pack's picture files, each with as many pixels as its printed size needs."""

import os
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from tablepost.draw import INCH, Bitmap, DrawError, Graphic, load_svg
from tablepost.draw.fonts import family_names
from tablepost.draw.photos import Photo, Reduction
from tablepost.draw.svg import SvgDrawing, is_svg
from tablepost.errors import DataError, Place, Problem, quoted
from tablepost.packs.pack import Pack
from tablepost.press.layout.warnings import CardWarnings
from tablepost.press.measures import USUAL_DPI, Box
from tablepost.text import folded

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
MOST_THREADS = 8  # each holds a decoded photo
_UNSIZED_INCHES = 8  # the width that is allowed for, where the printed size is not known
_WHOLE = (0.0, 0.0, 1.0, 1.0)
_PART = re.compile(r"(.+\.svg)#(.+)", re.IGNORECASE)


class PictureFiles:
    """`least_dpi` raises the pack's `photo_dpi`, for an export that is finer."""

    def __init__(self, pack: Pack, warnings: CardWarnings, least_dpi: float = 0) -> None:
        self._pack = pack
        self._warnings = warnings
        chosen = pack.manifest["photo_dpi"]
        self._keeps_all = folded(chosen.text("")) == "full"
        self._dpi = max(least_dpi, USUAL_DPI if self._keeps_all else chosen.number(72, 2400, USUAL_DPI))
        self._files: dict[tuple[str, str], Photo | SvgDrawing | str] = {}  # or why it cannot be had
        self._bitmaps: dict[tuple[str, Reduction | None], Bitmap] = {}
        self._waiting: deque[tuple[str, Future[None]]] | None = None
        self._threads: ThreadPoolExecutor | None = None
        self._damaged: list[str] = []

    def unsized(self, path: str, place: Place, colour: str) -> Graphic:
        if isinstance(file := self._file(path, place, colour), SvgDrawing):
            return file
        share = _UNSIZED_INCHES * self._dpi / max(file.width, file.height)
        return self._bitmap(path, file, file.reduction(share * file.width, share * file.height, _WHOLE), place)

    def fitted(
        self, path: str, place: Place, colour: str, box: Box, fit: str, anchor: tuple[float, float]
    ) -> tuple[Graphic, float | None]:
        """The picture for a box of this size on paper, and the dpi that it has there unless it is all vectors."""
        file = self._file(path, place, colour)
        width, height = box.width, box.height
        if fit != "stretch":
            scale = (max if fit == "cover" else min)(width / file.width, height / file.height)
            width, height = file.width * scale, file.height * scale
        if isinstance(file, SvgDrawing):
            longest = max(width / file.width, height / file.height) * max(file.width, file.height) / INCH
            drawing = file.with_pixels(longest * max(self._dpi, USUAL_DPI))
            return drawing, drawing.pixels / longest if drawing.pixels else None
        across, down = min(1, box.width / width), min(1, box.height / height)
        left, top = (1 - across) * anchor[0], (1 - down) * anchor[1]
        window = (left, top, left + across, top + down)
        reduction = file.reduction(width * self._dpi / INCH, height * self._dpi / INCH, window)
        return self._bitmap(path, file, reduction, place), INCH * min(file.width / width, file.height / height)

    @contextmanager
    def in_background(self) -> Iterator[list[str]]:
        """Photos are reduced on all cores meanwhile. Afterwards the list has those that proved to be damaged."""
        self._waiting, self._damaged = deque(), []
        try:
            yield self._damaged
        finally:
            self._wait(0)
            if self._threads:
                self._threads.shutdown()
            self._waiting = self._threads = None

    def _wait(self, most_left: int) -> None:
        while self._waiting and len(self._waiting) > most_left:
            path, work = self._waiting.popleft()
            try:
                work.result()
            except (DrawError, DataError) as error:
                self._files[path, ""] = _cause(path, error)
                self._damaged.append(path)

    def _bitmap(self, path: str, photo: Photo, reduction: Reduction | None, place: Place) -> Bitmap:
        key = (path, None if self._keeps_all else reduction)
        if key not in self._bitmaps:
            try:
                self._bitmaps[key] = self._reduced(path, photo, key[1]) if key[1] else photo.whole()
            except DrawError as error:
                cause = self._files[path, ""] = _cause(path, error)
                raise DataError.at(place, cause) from None
        return self._bitmaps[key]

    def _reduced(self, path: str, photo: Photo, reduction: Reduction) -> Bitmap:
        def prepare() -> None:
            photo.prepare(reduction)

        if self._waiting is None:
            prepare()
        else:
            from concurrent.futures import ThreadPoolExecutor

            threads = min(os.cpu_count() or 1, MOST_THREADS)
            self._threads = self._threads or ThreadPoolExecutor(threads)
            self._waiting.append((path, self._threads.submit(prepare)))
            self._wait(2 * threads)  # so that the progress that is shown is the real one
        return photo.reduced(reduction)

    def _file(self, path: str, place: Place, colour: str) -> Photo | SvgDrawing:
        key = (path, colour if ".svg" in path.lower() else "")
        if key not in self._files:
            try:
                self._files[key] = self._loaded(path, place, colour)
            except (DrawError, DataError) as error:
                self._files[key] = _cause(path, error)
        if isinstance(file := self._files[key], str):
            raise DataError.at(place, file)
        return file

    def _loaded(self, path: str, place: Place, colour: str) -> Photo | SvgDrawing:
        named = _PART.fullmatch(path)
        path, part = named.groups() if named else (path, "")
        shown, data = self._pack.locate(path, place)
        if not is_svg(data):
            return Photo(data, partial(self._pack.read, path, place))
        drawing = load_svg(data, colour, part, self._fonts if b"font" in data else ())
        for note in drawing.notes:
            self._warnings.add_for_card(note, path, Problem(Place(shown), note), what="files")
        return drawing

    @cached_property
    def _fonts(self) -> tuple[bytes, ...]:
        """Every font in the pack, listed under `fonts` or not: an SVG file asks for one by its family's name."""
        fonts = []
        for name in (name for source in self._pack.sources for name in source.names()):
            if name.lower().endswith(FONT_SUFFIXES):
                with suppress(DataError, DrawError):  # the SVG file that needs it gets a warning
                    family_names(data := self._pack.read(name, Place(name)))
                    fonts.append(data)
        return tuple(fonts)


def _cause(path: str, error: DrawError | DataError) -> str:
    return error.problems[0].cause if isinstance(error, DataError) else f"{quoted(path, 200)} cannot be used. {error}"
