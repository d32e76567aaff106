"""SVG files. Paths, shapes, groups, gradients and clips stay vectors; a file with anything else is rasterised."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from tablepost.draw.errors import DrawError
from tablepost.draw.fonts import JAPANESE, LATIN, font_path
from tablepost.draw.images import load_image
from tablepost.draw.resources import Graphic
from tablepost.draw.surface import Drawing
from tablepost.errors import quoted

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MOST_BYTES = 10_000_000
MOST_ELEMENTS = 50_000
MOST_DEPTH = 64
RASTER_PIXELS = 1600
_MOST_BYTES_REMEMBERED = 100_000
_SVG = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)")


def load_picture(data: bytes, colour: str = "#000") -> Graphic:
    """Reads an SVG or an image, whichever the bytes are."""
    start = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return load_svg(data, colour) if start.startswith(b"<") else load_image(data)


def load_svg(data: bytes, colour: str = "#000") -> Drawing:
    """Reads an SVG file, in which `currentColor` is `colour`. Nothing outside the file is ever read.

    The drawing may be shared with other callers: place it, and do not paint on it.
    """
    return (_remembered if len(data) <= _MOST_BYTES_REMEMBERED else _drawn)(data, colour)


@lru_cache(maxsize=200)
def _remembered(data: bytes, colour: str) -> Drawing:
    """Each language, theme and rule sheet of a pack asks for the same art."""
    return _drawn(data, colour)


def _drawn(data: bytes, colour: str) -> Drawing:
    from tablepost.draw.svg_shapes import NeedsRasteriser, SvgPainter, view_box

    root = _parse(data)
    named = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    _measure(root, named, {}, 0)
    x, y, width, height = view_box(root)
    drawing = Drawing(width, height)
    try:
        with drawing.group(at=(-x, -y)):
            SvgPainter(drawing, named, colour).paint_root(root)
    except NeedsRasteriser:
        root.attrib.setdefault("color", colour)
        return _rasterised(root, (x, y, width, height))
    return drawing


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
        names = [name for value in element.attrib.values() if "url(" in value for name in _REFERENCE.findall(value)]
        if element.tag != "a" and "href" in element.attrib:
            names.append(element.attrib["href"].strip()[1:])
        parts = [*element, *(named[name] for name in names if name in named)]
        sizes = [_measure(part, named, known, depth + 1) for part in parts]
        known[element] = 1 + sum(count for count, _ in sizes), 1 + max((levels for _, levels in sizes), default=0)
    if depth > MOST_DEPTH or known[element][1] > MOST_DEPTH:
        raise DrawError(f"The SVG file nests deeper than {MOST_DEPTH} levels, or refers to itself.")
    if known[element][0] > MOST_ELEMENTS:
        raise DrawError(f"The SVG file has more than {MOST_ELEMENTS:,} elements.")
    return known[element]


def _rasterised(root: "Element", box: tuple[float, float, float, float]) -> Drawing:
    from xml.etree import ElementTree

    import resvg_py

    from tablepost.cache import cached

    drawing = Drawing(*box[2:])
    scale = RASTER_PIXELS / max(box[2:])
    width, height = (str(max(1, round(side * scale))) for side in box[2:])
    root.attrib.update(xmlns=_SVG, viewBox=" ".join(map(str, box)), width=width, height=height)
    source = ElementTree.tostring(root, encoding="unicode")
    fonts = [font_path(name) for name in (LATIN, JAPANESE)] if root.find(".//text") is not None else []
    families = dict.fromkeys(("font", "serif", "sans_serif", "cursive", "fantasy", "monospace"), "Noto Sans")

    def render() -> bytes:
        names = {f"{kind}_family": name for kind, name in families.items()}
        try:
            return bytes(resvg_py.svg_to_bytes(source, skip_system_fonts=True, font_files=fonts, dpi=96, **names))  # type: ignore[arg-type]
        except ValueError as error:
            raise DrawError(f"The SVG file cannot be drawn: {error}.") from None

    image = load_image(cached("svg", f"{resvg_py.__version__}\n{source}", render))
    drawing.place(image, 0, 0, drawing.width, drawing.height, fit="stretch")
    return drawing
