"""SVG files. Paths, shapes, groups, gradients and clips stay vectors; a file with anything else is rasterised."""

import io
import re
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, sqrt
from typing import TYPE_CHECKING, Any

from tablepost.draw.errors import DrawError
from tablepost.draw.images import load_image
from tablepost.draw.resources import Graphic, Resource
from tablepost.draw.surface import Drawing
from tablepost.errors import hint, quoted

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MOST_BYTES = 10_000_000
MOST_ELEMENTS = 50_000
MOST_DEPTH = 64
RASTER_PIXELS = 1600  # along the longer side, unless more are asked for
MOST_RASTER_PIXELS = 36_000_000
_PIXEL_STEP = 100
_MEASURING_PIXELS = 800
_HIDDEN = re.compile(r"display\s*:\s*none")
_MOST_BYTES_REMEMBERED = 100_000
_SVG = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)")

_Box = tuple[float, float, float, float]  # x, y, width, height


class SvgDrawing(Drawing):
    """It may be shared with other callers: place it, and do not paint on it."""

    notes: Sequence[str] = ()  # what is not drawn as the file has it
    pixels = 0  # along its longer side, if it is rasterised
    _finer: "Callable[[int], SvgDrawing]"

    def with_pixels(self, pixels: float) -> "SvgDrawing":
        """The drawing with at least so many pixels along its longer side, up to the limit."""
        shape = max(self.width, self.height) / min(self.width, self.height)
        pixels = min(_PIXEL_STEP * ceil(pixels / _PIXEL_STEP), int(sqrt(MOST_RASTER_PIXELS * shape)))
        return self._finer(pixels) if 0 < self.pixels < pixels else self


def is_svg(data: bytes) -> bool:
    return data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<")


def load_picture(data: bytes, colour: str = "#000") -> Graphic:
    """Reads an SVG or an image, whichever the bytes are."""
    return load_svg(data, colour) if is_svg(data) else load_image(data)


def load_svg(data: bytes, colour: str = "#000", part: str = "", fonts: tuple[bytes, ...] = ()) -> SvgDrawing:
    """Reads an SVG file, in which `currentColor` is `colour`. Nothing outside the file is ever read.

    With `part`, only the element of that id is drawn, and the drawing is just large enough for it.
    Its text may use `fonts`, besides Noto.
    """
    return (_remembered if len(data) <= _MOST_BYTES_REMEMBERED else _drawn)(data, colour, part, fonts)


def load_icon(data: bytes) -> Drawing:
    """An SVG of flat shapes that every move draws. It is kept in the cache as painted, so the parsers need not load."""
    from msgspec import msgpack

    from tablepost.cache import cached

    def painted() -> bytes:
        svg = load_svg(data)
        states = [
            each.entries for each in svg.uses.resources.values() if each.kind == "ExtGState" and not each.children
        ]
        return msgpack.encode((svg.width, svg.height, svg.content, states)) * (len(states) == len(svg.uses.resources))

    if not (stored := cached("icons", data.decode("latin-1"), painted)):
        return load_svg(data)
    width, height, content, states = msgpack.decode(stored)
    icon = Drawing(width, height)
    icon.content = content
    for entries in states:
        icon.uses.add(Resource("ExtGState", entries))
    return icon


def _drawn(data: bytes, colour: str, part: str, fonts: tuple[bytes, ...]) -> SvgDrawing:
    from tablepost.draw.svg_shapes import NeedsRasteriser, SvgPainter, view_box

    root = _part_of(_sheet(data), part, fonts) if part else _parse(data)
    named = _named(root)
    _measure(root, named, {}, 0)
    x, y, width, height = view_box(root)
    drawing = SvgDrawing(width, height)
    try:
        with drawing.group(at=(-x, -y)):
            SvgPainter(drawing, named, colour).paint_root(root)
    except NeedsRasteriser:
        root.attrib.setdefault("color", colour)
        return _rasterised(root, (x, y, width, height), fonts)
    return drawing


# Each language, theme and rule sheet of a pack asks for the same art.
_remembered = lru_cache(maxsize=200)(_drawn)


def _named(root: "Element") -> dict[str, "Element"]:
    return {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}


@lru_cache(maxsize=2)
def _sheet(data: bytes) -> "Element":
    """A file of many parts is parsed once for them all."""
    return _parse(data)


def _part_of(sheet: "Element", name: str, fonts: tuple[bytes, ...]) -> "Element":
    """A file of one element, inside copies of the groups that hold it, and with all that it refers to."""
    from copy import deepcopy
    from xml.etree.ElementTree import Element, SubElement

    named, parents = _named(sheet), {child: parent for parent in sheet.iter() for child in parent}
    if (part := named.get(name)) is None:
        raise DrawError(f"Nothing in it has the id {quoted(name)}.{hint(name, named)}")
    if part is sheet or (part.tag == "view" and "viewBox" in part.attrib):
        (root := deepcopy(sheet)).attrib.update({key: part.attrib[key] for key in part.attrib.keys() & {"viewBox"}})
        return root
    _measure(part, named, {}, 0)
    chain = [part]
    while chain[-1] is not sheet and len(chain) <= MOST_DEPTH:
        chain.append(parents[chain[-1]])
    root = holder = Element("svg")
    is_symbol = part.tag in ("symbol", "svg") and "viewBox" in part.attrib
    for element in reversed(chain):
        # A sheet's layers are often hidden, and a symbol is never drawn where it stands.
        kept = {key: value for key, value in element.attrib.items() if key != "display"}
        kept["style"] = _HIDDEN.sub("", kept.get("style", ""))
        if element is not part and (is_symbol or element is sheet):
            kept.pop("transform", None)
        holder = SubElement(holder, "g" if element.tag in ("svg", "defs", "symbol") else element.tag, kept)
    holder.text = part.text
    holder.extend(map(deepcopy, part))
    shared = SubElement(root, "defs")
    shared.extend(map(deepcopy, sheet.iter("style")))
    waiting, held = [root], set(_named(root))
    while waiting:
        for wanted in [wanted for element in waiting.pop().iter() for wanted in _references(element)]:
            if wanted in named and wanted not in held:
                _measure(named[wanted], named, {}, 0)
                waiting.append(deepcopy(named[wanted]))
                shared.append(waiting[-1])
                held.update(_named(waiting[-1]))
    _measure(root, _named(root), {}, 0)
    root.set("viewBox", part.attrib["viewBox"] if is_symbol else _ink_box(root, sheet, fonts))
    return root


def _ink_box(root: "Element", sheet: "Element", fonts: tuple[bytes, ...]) -> str:
    """Found by drawing it, first with the sheet's surroundings and then from close up, so strokes and text count."""
    from PIL import Image

    from tablepost.draw.svg_fonts import with_fonts
    from tablepost.draw.svg_shapes import view_box

    x, y, width, height = view_box(sheet)
    x, y, width, height = x - width, y - height, 3 * width, 3 * height
    root, files, _ = with_fonts(root, fonts)
    for margin in (2, 0):
        image = Image.open(io.BytesIO(_rendered(root, (x, y, width, height), _MEASURING_PIXELS, files)))
        if (ink := image.getchannel("A").getbbox()) is None:
            raise DrawError("That part of it draws nothing.")
        across, down = width / image.width, height / image.height
        x, y = x + (ink[0] - margin) * across, y + (ink[1] - margin) * down
        width, height = (ink[2] - ink[0] + 2 * margin) * across, (ink[3] - ink[1] + 2 * margin) * down
    return f"{x} {y} {width} {height}"


def _references(element: "Element") -> list[str]:
    values = [*element.attrib.values(), element.text or ""] if element.tag == "style" else element.attrib.values()
    names = [name for value in values if "url(" in value for name in _REFERENCE.findall(value)]
    if element.tag != "a" and "href" in element.attrib:
        names.append(element.attrib["href"].strip()[1:])
    return names


def _parse(data: bytes) -> "Element":
    from xml.etree import ElementTree

    if len(data) > MOST_BYTES:
        raise DrawError(f"The SVG file is larger than {MOST_BYTES // 1_000_000} MB.")
    try:
        try:
            root = ElementTree.fromstring(data.lstrip())
        except ValueError:  # the XML parser knows no encoding of several bytes, such as Shift_JIS
            declared = re.search(rb"encoding=[\"']([\w-]+)", data[:200])
            root = ElementTree.fromstring(data.decode(declared[1].decode() if declared else "utf-8", "replace"))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise DrawError(f"The SVG file is damaged: {error}.") from None
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        for key in [key for key in element.attrib if key.endswith("}href")]:
            element.attrib.setdefault("href", element.attrib.pop(key))
        target = element.get("href", "#").strip()
        if element.tag != "a" and not target.startswith(("#", "data:image/")):
            raise DrawError(f"The SVG file refers to {quoted(target)}, outside itself. Embed that in the file.")
    if root.tag != "svg":
        raise DrawError("This is not an SVG file.")
    return root


def _measure(
    element: "Element", named: dict[str, "Element"], known: dict["Element", tuple[int, int]], depth: int
) -> tuple[int, int]:
    """How many elements and levels this one stands for, once all that it refers to is spelled out."""
    if element not in known and depth <= MOST_DEPTH:
        parts = [*element, *(named[name] for name in _references(element) if name in named)]
        sizes = [_measure(part, named, known, depth + 1) for part in parts]
        known[element] = 1 + sum(count for count, _ in sizes), 1 + max((levels for _, levels in sizes), default=0)
    if depth > MOST_DEPTH or known[element][1] > MOST_DEPTH:
        raise DrawError(f"The SVG file nests deeper than {MOST_DEPTH} levels, or refers to itself.")
    if known[element][0] > MOST_ELEMENTS:
        raise DrawError(f"The SVG file has more than {MOST_ELEMENTS:,} elements.")
    return known[element]


def _rasterised(root: "Element", box: _Box, fonts: tuple[bytes, ...]) -> SvgDrawing:
    from tablepost.draw.svg_fonts import left_out, with_fonts

    @lru_cache(maxsize=2)
    def at(pixels: int) -> SvgDrawing:
        lettered, files, notes = with_fonts(root, fonts)
        drawing = SvgDrawing(*box[2:])
        drawing.place(load_image(_rendered(lettered, box, pixels, files)), 0, 0, *box[2:], fit="stretch")
        drawing.notes, drawing.pixels, drawing._finer = [*notes, *dict.fromkeys(left_out(root))], pixels, at
        return drawing

    return at(RASTER_PIXELS)


def _rendered(root: "Element", box: _Box, pixels: int, fonts: Sequence[bytes]) -> bytes:
    """A PNG of what lies in the box, with so many pixels along its longer side."""
    from pathlib import Path
    from tempfile import TemporaryDirectory
    from xml.etree import ElementTree

    import resvg_py

    from tablepost.cache import cached

    width, height = (str(max(1, round(side * pixels / max(box[2:])))) for side in box[2:])
    root.attrib.update(xmlns=_SVG, viewBox=" ".join(map(str, box)), width=width, height=height)
    source = ElementTree.tostring(root, encoding="unicode")
    kinds = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
    families: dict[str, Any] = {f"{kind}_family": "Noto Sans" for kind in kinds}

    def render() -> bytes:
        with TemporaryDirectory() as folder:  # resvg takes fonts only as files
            files = [str(Path(folder, f"{index}.ttf")) for index in range(len(fonts))]
            for file, data in zip(files, fonts, strict=True):
                Path(file).write_bytes(data)
            try:
                return bytes(
                    resvg_py.svg_to_bytes(source, skip_system_fonts=True, font_files=files, dpi=96, **families)
                )
            except ValueError as error:
                raise DrawError(f"The SVG file cannot be drawn: {error}.") from None

    return cached("svg", f"{resvg_py.__version__} {[zlib.crc32(data) for data in fonts]}\n{source}", render)
