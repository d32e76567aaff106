"""A font to test with."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def block_font(empty=""):
    """In the family "Test Blocks", `A` is a solid square of 0.8 em, and the `empty` characters have no outline."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for point in (100, 800), (900, 800), (900, 0):
        pen.lineTo(point)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph(), "empty": TTGlyphPen(None).glyph()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("A"): "block"} | {ord(char): "empty" for char in empty})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Test Blocks", "styleName": "Regular", "psName": "TestBlocks"})
    font.setupOS2()
    font.setupPost()
    font.save(file := io.BytesIO())
    return file.getvalue()
