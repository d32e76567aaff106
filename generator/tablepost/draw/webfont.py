"""Japanese glyphs inside a web page, for a reader whose system has none."""

from base64 import b64encode

from tablepost.draw.fonts import JAPANESE, installed

FAMILY = "Tablepost Japanese"
_FIRST_SYMBOL = 0x2190  # Any system has the letters and punctuation below this.


def font_face(text: str) -> str:
    """The CSS rule for `FAMILY`, cut down to what `text` needs; empty if it needs nothing."""
    import uharfbuzz

    font = installed(JAPANESE, False, False)
    needed = [ord(char) for char in set(text) if ord(char) >= _FIRST_SYMBOL and font.glyph(char)]
    if not needed:
        return ""
    request = uharfbuzz.SubsetInput()
    request.unicode_set.update(uharfbuzz.Set(needed))
    request.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    for axis, value in font.axes.items():
        request.pin_axis_location(font.face, axis, value)
    data = b64encode(uharfbuzz.subset(font.face, request).blob.data).decode()
    return f'@font-face {{ font-family: "{FAMILY}"; src: url(data:font/ttf;base64,{data}); }}'


def with_font(page: str) -> str:
    """`page`, with the rule at the end of its first style sheet.

    Its styles must list `FAMILY` before any font that lacks Japanese. After one, Chromium draws boxes at first.
    """
    return page.replace("</style>", f"{font_face(page)}</style>", 1)
