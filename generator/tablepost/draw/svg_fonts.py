"""The fonts that an SVG file's text needs, and what of the file cannot be drawn as its maker saw it."""

import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from tablepost.draw.errors import MissingGlyphs
from tablepost.draw.fonts import FALLBACKS, LATIN, NOTO, Family, family_names, installed
from tablepost.draw.shaping import shaper
from tablepost.errors import quoted

_GENERIC = ("serif", "sans-serif", "sans", "cursive", "fantasy", "monospace", "system-ui", "inherit")
_FAMILY = re.compile(r"font-family\s*:\s*([^;}]+)|\bfont\s*:[^;}]*?\d(?:px|pt|em|%)\S*\s+([^;}]+)")
_DRAWN_IMAGE = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp|svg))")
_LEFT_OUT = {
    "flowRoot": "Inkscape's flowed text is left out. In Inkscape, choose Text > Convert to Text.",
    "foreignObject": "text in HTML is left out. Save it as plain SVG text, or as paths.",
}


def fonts_for(root: Element, own: Sequence[bytes]) -> tuple[list[bytes], list[str]]:
    """The font files to draw the text with, and a warning for each font or character that none of them has."""
    text = "".join(part for element in root.iter("text") for part in element.itertext())
    if not text.strip():
        return [], []
    files: list[bytes] = []
    notes, names = [], dict.fromkeys([LATIN])
    noto = {name.lower(): name for name in FALLBACKS}
    for wanted in _families(root):
        found = [data for data in own if family_names(data) & set(wanted)]
        files += [data for data in found if data not in files]
        names |= dict.fromkeys(filter(None, (noto.get(name.replace(" ", "").lower()) for name in wanted)))
        is_known = wanted[0].lower() in _GENERIC or wanted[0].replace(" ", "").lower() in noto
        if not is_known and not found:
            advice = "Put its file in the pack, or turn the text into paths."
            notes.append(f"there is no font {quoted(wanted[0])}, so Noto Sans stands in for it. {advice}")
    runs = shaper(NOTO, False, False).shape(" ".join(text.split()))
    names |= {name: None for name in FALLBACKS if any(run.font.name == f"{name}-Regular" for run in runs)}
    fonts = [Family(data).font(False, False) for data in files]
    missing = [char for run in runs for char in run.missing if not any(font and font.glyph(char) for font in fonts)]
    if missing:
        notes.append(str(MissingGlyphs("".join(dict.fromkeys(missing)))).replace("No", "no", 1))
    return [*files, *(installed(name, False, False).face.blob.data for name in names)], list(dict.fromkeys(notes))


def _families(root: Element) -> Iterator[list[str]]:
    """Each list of fonts that the file gives, best first."""
    lists: dict[str, None] = {}
    for element in root.iter():
        css = element.get("style", "") + ((element.text or "") if element.tag == "style" else "")
        lists |= dict.fromkeys([element.get("font-family", ""), *map("".join, _FAMILY.findall(css))])
    for listed in lists:
        if names := list(filter(None, (name.strip(" \t\n'\"") for name in listed.split(",")))):
            yield names


def left_out(root: Element) -> Iterator[str]:
    """A warning for each kind of thing that the rasteriser passes over."""
    with_fallback = {child for switch in root.iter("switch") if len(switch) > 1 for child in switch}
    for element in root.iter():
        if element.tag in _LEFT_OUT and element not in with_fallback and "".join(element.itertext()).strip():
            yield _LEFT_OUT[element.tag]
        elif element.tag in ("meshgradient", "meshGradient", "hatch"):
            yield "a mesh gradient or a hatch is left out. Export the picture as a PNG instead."
        elif element.tag == "image" and not _DRAWN_IMAGE.match(element.get("href", "#")):
            yield "an image inside it is left out, as it is not a PNG, JPEG, GIF or WebP."
