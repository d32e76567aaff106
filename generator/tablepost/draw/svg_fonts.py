"""The fonts that an SVG file's text needs, and what of the file cannot be drawn as its maker saw it."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from tablepost.draw.errors import MissingGlyphs
from tablepost.draw.fonts import FALLBACKS, LATIN, NOTO, SCRIPTS, Family, Font, family_names, installed
from tablepost.draw.shaping import shaper
from tablepost.errors import quoted

_GENERIC = ("serif", "sans-serif", "sans", "cursive", "fantasy", "monospace", "system-ui", "inherit")
_JOINED_SCRIPTS = tuple(f"NotoSans{script}" for script in SCRIPTS.split())
_FAMILY = re.compile(r"font-family\s*:\s*([^;}]+)|\bfont\s*:[^;}]*?\d(?:px|pt|em|%)\S*\s+([^;}]+)")
_DRAWN_IMAGE = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp|svg))")
_LEFT_OUT = {
    "flowRoot": "Inkscape's flowed text is left out. In Inkscape, choose Text > Convert to Text.",
    "foreignObject": "text in HTML is left out. Save it as plain SVG text, or as paths.",
}


def with_fonts(root: Element, own: Sequence[bytes]) -> tuple[Element, list[bytes], list[str]]:
    """The file as it must be rasterised, the fonts for it, and a warning for each font or character that is lacking."""
    if not any(part.strip() for element in root.iter("text") for part in element.itertext()):
        return root, [], []
    files: list[bytes] = []
    notes, noto, by_family = [], [LATIN], {name.lower(): name for name in FALLBACKS}
    for wanted in _families(root):
        found = [data for data in own if family_names(data) & set(wanted)]
        files += [data for data in found if data not in files]
        keys = [name.replace(" ", "").lower() for name in wanted]
        noto += [by_family[key] for key in keys if key in by_family]
        if not found and keys[0] not in (*_GENERIC, *by_family):
            advice = "Put its file in the pack, or turn the text into paths."
            notes.append(f"there is no font {quoted(wanted[0])}, so Noto Sans stands in for it. {advice}")
    chooser, root = _FontChooser(files), deepcopy(root)
    for element in [each for text in root.iter("text") for each in text.iter()]:
        element.text, children = chooser.spans(element.text)
        for child in element:
            child.tail, spans = chooser.spans(child.tail)
            children += [child, *spans]
        element[:] = children
    if chooser.missing:
        notes.append(str(MissingGlyphs("".join(dict.fromkeys(chooser.missing)))).replace("No", "no", 1))
    for line in (" ".join("".join(text.itertext()).split()) for text in root.iter("text")):
        runs = [run for run in shaper(NOTO, False, False).shape(line) if run.text.strip()]
        is_joined = any(run.font.name.startswith(_JOINED_SCRIPTS) for run in runs)
        if is_joined and len({run.font for run in runs}) > 1:
            notes.append(f"{quoted(line)} mixes scripts, and may lose letters. Turn the text into paths.")
    is_slanted = any("italic" in text or "oblique" in text for element in root.iter() for text in _styles(element))
    fonts = [*(installed(name, False, False) for name in noto), *chooser.used, installed(LATIN, False, is_slanted)]
    return root, [*files, *(font.face.blob.data for font in dict.fromkeys(fonts))], list(dict.fromkeys(notes))


class _FontChooser:
    """Names the font of each stretch that needs another. Left to look for one, resvg gives up beside a ligature."""

    def __init__(self, files: list[bytes]) -> None:
        self.used: list[Font] = []
        self.missing = ""
        self._first = [installed(LATIN, False, False), *filter(None, (Family(f).font(False, False) for f in files))]

    def spans(self, text: str | None) -> tuple[str | None, list[Element]]:
        if not text or text.isascii():
            return text, []
        holder, position = Element("text"), 0
        for font, group in groupby(shaper(NOTO, False, False).shape(text), lambda run: run.font):
            runs, start = list(group), position
            position += sum(len(run.advances) for run in runs)
            span = SubElement(holder, "tspan")
            span.text = text[start:position]
            self.missing += "".join(char for run in runs for char in run.missing if not self._has(char))
            if not all(map(self._has, span.text)):
                span.set("style", f"font-family:'{font.face.get_name(16) or font.face.get_name(1)}'")
                self.used.append(font)
        return None, list(holder)

    def _has(self, char: str) -> bool:
        return any(font.glyph(char) for font in self._first)


def _styles(element: Element) -> list[str]:
    return [*element.attrib.values(), (element.text or "") if element.tag == "style" else ""]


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
