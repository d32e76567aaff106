"""Putting the glyphs that a document uses into it, so that its text shows anywhere and can be copied."""

from collections.abc import Iterable
from hashlib import blake2b

from tablepost.draw.errors import DrawError
from tablepost.draw.fonts import Font
from tablepost.draw.resources import Resource
from tablepost.draw.shaping import GlyphRun

_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "STAT", "vhea", "vmtx", "VORG", "COLR", "CPAL", "SVG ", "MATH")
_ENTRIES_TO_A_BLOCK = 100


def embed(pieces: Iterable[GlyphRun]) -> dict[str, Resource]:
    """A PDF font for each font that these pieces are set in, by name."""
    fonts: dict[str, Font] = {}
    characters: dict[str, set[str]] = {}
    meanings: dict[str, set[tuple[int, str]]] = {}
    for piece in pieces:
        name = piece.font.name
        if name not in fonts:
            fonts[name], characters[name], meanings[name] = piece.font, set(), set()
        if piece.glyphs is None:
            characters[name].update(piece.text)
        else:
            meanings[name].update(piece.glyphs)
    embedded = {}
    for name, font in fonts.items():
        meanings[name].update((font.glyph(char), char) for char in characters[name])
        # Where one glyph stands for several texts, the plainest is the one that is copied.
        ranked = sorted(meanings[name], key=lambda meaning: (not meaning[1], len(meaning[1]), meaning[1]), reverse=True)
        embedded[name] = _font(font, dict(sorted(dict(ranked).items())))
    return embedded


def _font(font: Font, texts: dict[int, str]) -> Resource:
    tag = "".join(chr(ord("A") + byte % 26) for byte in blake2b(repr(texts).encode(), digest_size=6).digest())
    name = f"/{tag}+{font.name}"
    program, is_truetype = _subset(font, texts)
    file = Resource("", f"/Length1 {len(program)}" if is_truetype else "/Subtype/CIDFontType0C", program)
    descriptor = Resource(
        "",
        f"/Type/FontDescriptor/FontName{name}/Flags 4/FontBBox[-1000 -500 2000 1200]/ItalicAngle 0"
        "/Ascent 880/Descent -200/CapHeight 720/StemV 80",
        children={"FontFile2" if is_truetype else "FontFile3": file},
    )
    widths = "".join(f"{glyph}[{font.advance(glyph)}]" for glyph in texts)
    glyphs = Resource(
        "",
        f"/Type/Font/Subtype{'/CIDFontType2/CIDToGIDMap/Identity' if is_truetype else '/CIDFontType0'}/BaseFont{name}"
        f"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[{widths}]",
        children={"FontDescriptor": descriptor},
    )
    return Resource(
        "Font",
        f"/Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H",
        children={"DescendantFonts": glyphs, "ToUnicode": Resource("", "", _to_unicode(texts))},
    )


def _subset(font: Font, glyphs: Iterable[int]) -> tuple[bytes, bool]:
    """The font cut down to these glyphs, which keep their numbers, at its one weight; and whether it is TrueType."""
    import uharfbuzz

    request, flags = uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
    request.glyph_set.update(uharfbuzz.Set(glyphs))
    request.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
    for table in _UNUSED_TABLES:
        request.drop_table_tag_set.add(int.from_bytes(table.encode()))
    for axis, value in font.axes.items():
        request.pin_axis_location(font.face, axis, value)
    try:
        face = uharfbuzz.subset(font.face, request)
    except RuntimeError:
        raise DrawError(f"The font {font.name} is damaged, and cannot be embedded.") from None
    if "glyf" in font.face.table_tags:
        return face.blob.data, True
    return face.reference_table("CFF ").data, False


def _to_unicode(texts: dict[int, str]) -> bytes:
    entries = [f"<{glyph:04x}> <{(text or chr(0x200B)).encode('utf-16-be').hex()}>" for glyph, text in texts.items()]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
    ]
    for start in range(0, len(entries), _ENTRIES_TO_A_BLOCK):
        block = entries[start : start + _ENTRIES_TO_A_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"]).encode()
