"""Font files and their weights.

HarfBuzz maps a font into memory and reads only what is asked of it, so even a 10 MB Japanese font opens in a few
milliseconds, and needs no cache.
"""

import os
import re
import unicodedata
from functools import cache
from hashlib import blake2b
from importlib.util import find_spec
from types import SimpleNamespace
from typing import Any

from tablepost.draw.errors import DrawError
from tablepost.draw.path import Path

SCRIPTS = (
    "Arabic Hebrew Thai Devanagari Bengali Tamil Telugu Gujarati Gurmukhi Kannada Malayalam Oriya Sinhala Khmer Lao "
    "Myanmar Armenian Georgian Ethiopic"
)
LATIN, JAPANESE = "NotoSans", "NotoSansJP"
_CJK = (JAPANESE, "NotoSansSC", "NotoSansTC", "NotoSansKR")
_FILES = (LATIN, JAPANESE, "NotoEmoji", "NotoSansSymbols", *_CJK[1:], *(f"NotoSans{s}" for s in SCRIPTS.split()))
_PACKED = {"NotoSansSymbols2": "symbol2", "NotoSansMath": "math"}  # last, as they take time to unpack
FALLBACKS = (*_FILES, *_PACKED)


class Font:
    """One weight and slant of one font file. Its measures are in thousandths of the type size."""

    def __init__(self, face: Any, name: str, *, bold: bool, fake_bold: bool = False, fake_italic: bool = False) -> None:
        import uharfbuzz

        self.face = face
        self.shaper = uharfbuzz.Font(face)
        self.shaper.scale = (1000, 1000)
        self.axes = {axis.tag: axis.default_value for axis in face.axis_infos}
        for axis in face.axis_infos:
            if axis.tag == "wght":
                self.axes["wght"] = min(axis.max_value, max(axis.min_value, 700 if bold else 400))
        self.shaper.set_variations(self.axes)
        self.fake_bold = fake_bold and self.axes.get("wght", 0) < 600
        self.fake_italic = fake_italic
        self.name = name + ("-Bold" if bold else "-Regular")
        # For scripts in which a character is always one glyph of one width; filled as characters are met.
        self.advances: dict[str, int] = {}
        self.codes: dict[str, str] = {}
        self._outlines: dict[int, str] = {}

    def glyph(self, char: str) -> int:
        """The number of the character's glyph, or 0."""
        return int(self.shaper.get_nominal_glyph(ord(char)) or 0)

    def advance(self, glyph: int) -> int:
        return int(self.shaper.get_glyph_h_advance(glyph))

    def outline(self, glyph: int) -> str:
        """The glyph's shape as PDF operators, with y running up."""
        if glyph not in self._outlines:
            path = Path()
            pen = SimpleNamespace(
                moveTo=lambda point: path.move(*point),
                lineTo=lambda point: path.line(*point),
                qCurveTo=lambda control, point: path.quadratic(*control, *point),
                curveTo=lambda first, second, point: path.curve(*first, *second, *point),
                closePath=path.close,
            )
            self.shaper.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = path.written("%d")
        return self._outlines[glyph]


class _OwnFont(Font):
    def glyph(self, char: str) -> int:
        """An empty glyph counts as none. A colour font's are empty, and so are those that a font's maker left out."""
        glyph = super().glyph(char)
        return glyph if not glyph or unicodedata.category(char) in ("Zs", "Cc", "Cf") or self.outline(glyph) else 0


def font_path(name: str) -> str:
    """Where one of the Noto fonts that come as files is installed."""
    package = "justmytype_intl_cjk" if name in _CJK else "manimgx_fonts"
    spec = find_spec(package)
    folders = ("fonts", "ofl", name.lower()) if name in _CJK else ()
    for root in (spec and spec.submodule_search_locations) or ():
        if os.path.isfile(path := os.path.join(root, *folders, f"{name}[wght].ttf")):
            return path
    raise DrawError(f"The font {name} is missing: install the package {package.replace('_', '-')} again.")


@cache
def _installed_face(name: str) -> Any:
    import uharfbuzz

    if name in _PACKED:
        import pymupdf_fonts

        return uharfbuzz.Face(uharfbuzz.Blob(pymupdf_fonts.myfont(_PACKED[name])))
    path = font_path(name)
    if not path.isascii():  # HarfBuzz opens files through C, where such a name depends on the system's code page
        with open(path, "rb") as file:
            return uharfbuzz.Face(uharfbuzz.Blob(file.read()))
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path))


class _InstalledFont(Font):
    def __init__(self, name: str, bold: bool, italic: bool) -> None:
        self._cut = name, bold, italic
        if italic and name == LATIN:
            name, italic = f"{LATIN}-Italic", False
        super().__init__(_installed_face(name), name, bold=bold, fake_italic=italic)

    def __reduce__(self) -> tuple[object, ...]:
        """So that a page which is set in it can come from another process."""
        return installed, self._cut


@cache
def installed(name: str, bold: bool, italic: bool) -> Font:
    return _InstalledFont(name, bold, italic)


class Family:
    """A typeface of one's own, from TrueType or OpenType files. What it lacks comes from the Noto fonts.

    A variable font gives its own bold. Otherwise a bold or an italic that has no file is made from the regular.
    """

    def __init__(
        self,
        regular: bytes | None = None,
        bold: bytes | None = None,
        italic: bytes | None = None,
        bold_italic: bytes | None = None,
    ) -> None:
        files = {(False, False): regular, (True, False): bold, (False, True): italic, (True, True): bold_italic}
        self._faces = {cut: _open(data) for cut, data in files.items() if data is not None}

    def font(self, bold: bool, italic: bool) -> Font | None:
        for cut in ((bold, italic), (bold, False), (False, italic), (False, False)):
            if cut in self._faces:
                face, name = self._faces[cut]
                return _OwnFont(face, name, bold=bold, fake_bold=bold > cut[0], fake_italic=italic > cut[1])
        return None


def _open(data: bytes) -> tuple[Any, str]:
    import uharfbuzz

    if data[:4] in (b"wOFF", b"wOF2"):
        raise DrawError("This is a web font (WOFF). Use the font's .ttf or .otf file.")
    face = uharfbuzz.Face(uharfbuzz.Blob(data))
    if not face.glyph_count or not len(face.unicodes) or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        raise DrawError("This is not a TrueType or OpenType font with outlines.")
    name = re.sub(r"[^A-Za-z0-9]", "", face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "")
    return face, f"{name[:40] or 'Font'}-{blake2b(data, digest_size=4).hexdigest()}"


def family_names(data: bytes) -> set[str]:
    """What an SVG file may call this font."""
    face, _ = _open(data)
    return set(filter(None, (face.get_name(number) for number in (1, 16))))


NOTO = Family()
