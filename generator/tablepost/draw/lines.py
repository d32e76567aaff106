"""Lines of set text, and how they are painted."""

import re
from copy import copy
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from tablepost.draw.breaks import SPACES, is_japanese
from tablepost.draw.fonts import Font
from tablepost.draw.runs import Align, Run, Style, VerticalAlign
from tablepost.draw.shapes import ShapeSurface
from tablepost.draw.shaping import GlyphRun

# All of these are multiples of the type size.
RUBY_SIZE = 0.5
ICON_HEIGHT = 1.1
ICON_MARGIN = 0.06
_ASCENT = 0.87
_MIDDLE = 0.37
_RUBY_RISE = 0.98
_RUBY_LEADING = 1.6
_SLANT = 0.2
_EMBOLDENING = 0.04
_SHARE = {"left": 0, "justify": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_IN_CODES = re.compile(r"([0-9a-f]{4})|>(-?\d+)<|>\]TJ (\S+) Ts\[<")

_Show = tuple[Font, str, float, float, float, str]  # the font, colour, size, x, baseline and glyphs


@dataclass(slots=True)
class Span:
    """Characters of one run in one font, or an icon."""

    start: int
    end: int
    font: Font | None
    run: Run
    indent: float = 0


class Furigana(NamedTuple):
    """The furigana over some characters."""

    start: int
    end: int
    pieces: list[GlyphRun]
    width: float
    run: Run


class ShapedText:
    """A paragraph's glyphs, with the left edge of each character in thousandths of the type size."""

    __slots__ = ("codes", "edges", "is_even", "pieces", "readings", "spans", "style", "text")

    def __init__(self, style: Style) -> None:
        self.style = style
        self.text = ""
        self.codes: list[str] = []
        self.edges: list[float] = []
        self.spans: list[Span] = []
        self.pieces: list[GlyphRun] = []
        self.readings: list[Furigana] = []
        self.is_even = True  # whether all of it is of one size, with no letter spacing

    @property
    def leading(self) -> float:
        return max(self.style.leading, _RUBY_LEADING) if self.readings else self.style.leading

    def lines_in(self, height: float) -> int:
        return int(min(height / self.leading + 1e-6, 1e6))


class TextLine:
    """One line. `baseline` is measured from its top, and `height` reaches to the top of the next."""

    __slots__ = ("_end", "_set", "_start", "baseline", "height", "size", "width")

    def __init__(self, setting: ShapedText, start: int, end: int, size: float) -> None:
        self._set, self._start, self._end = setting, start, end
        self.size = size
        self.width = (setting.edges[end] - setting.edges[start]) * size / 1000
        if not setting.is_even:
            runs = [span.run for span in setting.spans if span.start < max(end, start + 1) and span.end > start]
            if runs and end > start:
                self.width -= runs[-1].spacing * runs[-1].scale * size
            size *= max((run.scale for run in runs), default=1)
        self.height = setting.leading * size
        self.baseline = (self.height - size) / 2 + size * (_ASCENT + (RUBY_SIZE / 2 if setting.readings else 0))

    @property
    def text(self) -> str:
        return self._set.text[self._start : self._end]

    def draw(self, surface: ShapeSurface, x: float, y: float, width: float = 0, align: Align = "left") -> None:
        """Paints the line with its top at y, aligned between x and x + width."""
        _paint(surface, [(self, x + (width - self.width) * _SHARE[align], y + self.baseline)])


class Block(NamedTuple):
    """Lines that fit a box."""

    lines: list[TextLine]
    box_width: float
    box_height: float
    size: float

    @property
    def height(self) -> float:
        return sum(line.height for line in self.lines)

    def bounds(self, x: float, y: float, align: Align, valign: VerticalAlign) -> tuple[float, float, float, float]:
        """The x, y, width and height of the lines, when the box's top left corner is at (x, y)."""
        width, height = max((line.width for line in self.lines), default=0), self.height
        if align == "justify" and len(self.lines) > 1:
            width = self.box_width
        return (
            x + (self.box_width - width) * _SHARE[align],
            y + (self.box_height - height) * _SHARE[valign],
            width,
            height,
        )

    def draw(
        self, surface: ShapeSurface, x: float, y: float, align: Align = "left", valign: VerticalAlign = "top"
    ) -> None:
        """Paints the block in its box, whose top left corner is (x, y)."""
        y += (self.box_height - self.height) * _SHARE[valign]
        share, placed = _SHARE[align], []
        for line in _justified(self.lines, self.box_width) if align == "justify" and self.lines else self.lines:
            placed.append((line, x + (self.box_width - line.width) * share, y + line.baseline))
            y += line.height
        if placed:
            _paint(surface, placed)


def _justified(lines: list[TextLine], width: float) -> list[TextLine]:
    """Widens the spaces, or the gaps between Japanese characters, of each line that does not end a paragraph."""
    setting = copy(lines[0]._set)
    text, codes, added = setting.text, setting.codes[:], [0.0] * len(setting.edges)
    scales = [span.run.scale for span in setting.spans for _ in range(span.start, span.end)]
    joined = {index for reading in setting.readings for index in range(reading.start + 1, reading.end)}
    for line in lines:
        if text[line._end :].lstrip(SPACES)[:1] in ("", "\n"):
            continue
        gaps = [
            index
            for index in range(line._start + 1, line._end)
            if codes[index] and index not in joined
            if text[index - 1] == " " or any(map(is_japanese, text[index - 1 : index + 1]))
        ]
        spare = max(0, width - line.width) * 1000 / line.size
        for done, index in enumerate(gaps):
            kern = round(spare / (len(gaps) - done) / scales[index - 1])
            codes[index - 1] += f">{-kern}<"
            added[index] = kern * scales[index - 1]
            spare -= added[index]
    setting.codes = codes
    setting.edges = [edge + shift for edge, shift in zip(setting.edges, accumulate(added), strict=True)]
    return [TextLine(setting, line._start, line._end, line.size) for line in lines]


def _paint(surface: ShapeSurface, placed: list[tuple[TextLine, float, float]]) -> None:
    setting = placed[0][0]._set
    style, edges, codes = setting.style, setting.edges, setting.codes
    shows: list[_Show] = []
    readings = []
    for line, left, baseline in placed:
        scale, first, last = line.size / 1000, line._start, line._end
        origin = left - edges[first] * scale
        for span in setting.spans:
            if span.start >= last:
                break
            if span.end <= first or first == last:
                continue
            start, end, run = max(span.start, first), min(span.end, last), span.run
            x, size = origin + edges[start] * scale, line.size * run.scale
            if span.font is not None:
                glyphs = "".join(codes[start:end])
                shows.append((span.font, run.colour or style.colour, size, x + span.indent * scale, baseline, glyphs))
            elif run.icon is not None:
                top = baseline - (_MIDDLE + ICON_HEIGHT / 2) * size
                surface.place(run.icon, x + ICON_MARGIN * size, top, height=ICON_HEIGHT * size)
            if run.link or run.underline:
                width = (edges[end] - edges[start]) * scale - run.spacing * size * (end == last)
                _decorate(surface, run, style, x, baseline, width, size)
        for reading in setting.readings:
            if first <= reading.start < last:
                x = origin + (edges[reading.start] + edges[reading.end] - reading.width) / 2 * scale
                size = line.size * reading.run.scale
                colour, y = reading.run.colour or style.colour, baseline - _RUBY_RISE * size
                for piece in reading.pieces:
                    readings.append((piece.font, colour, size * RUBY_SIZE, x, y, "".join(piece.codes)))
                    x += sum(piece.advances) * RUBY_SIZE * size / 1000
    shows += readings
    if not shows:
        return
    surface.uses.pieces.update(setting.pieces)
    if style.outline:
        _halo(surface, shows, style.outline, style.outline_width * placed[0][0].size)
    steps, state = [], None
    for font, colour, size, x, y, glyphs in shows:
        if state != (wanted := (colour, font.fake_bold and size)):
            heavier = f" {_EMBOLDENING * size:.3f} w 1 j 2 Tr" if font.fake_bold else ""
            inks = surface.inks(colour, colour if font.fake_bold else None)
            steps.append(f"{'ET Q ' if state else ''}q {inks}{heavier} BT")
            state = wanted
        steps.append(_show(font, size, x, y, glyphs))
    surface.content.append(" ".join(steps) + " ET Q")


def _halo(surface: ShapeSurface, shows: list[_Show], colour: str, width: float) -> None:
    """Strokes the glyphs as shapes. As text they would be copied twice by some readers, and not at all by others."""
    steps = [f"q {surface.inks(None, colour)} 1 j 1 J"]
    for font, _, size, x, y, glyphs in shows:
        scale, rise = size / 1000, 0.0
        slant = scale * _SLANT * font.fake_italic
        steps.append(f"{2 * width / scale:.1f} w")
        for code, kern, raised in _IN_CODES.findall(glyphs):
            if raised:
                rise = float(raised) * size
            elif kern:
                x -= int(kern) * scale
            else:
                if outline := font.outline(glyph := int(code, 16)):
                    steps.append(f"q {scale:.6f} 0 {slant:.6f} {-scale:.6f} {x:.2f} {y - rise:.2f} cm {outline} S Q")
                x += font.advance(glyph) * scale
    surface.content.append(" ".join(steps) + " Q")


def _show(font: Font, size: float, x: float, y: float, glyphs: str) -> str:
    slant = f"{size * _SLANT:.2f}" if font.fake_italic else "0"
    scale = f"{size:.3f}"
    return f"/{font.name} 1 Tf {scale} 0 {slant} -{scale} {x:.2f} {y:.2f} Tm[<{glyphs}>]TJ"


def _decorate(
    surface: ShapeSurface, run: Run, style: Style, x: float, baseline: float, width: float, size: float
) -> None:
    if run.underline:
        surface.rect(x, baseline + 0.14 * size, width, 0.05 * size, fill=run.colour or style.colour)
    if run.link:
        surface.link(run.link, x, baseline - size, width, 1.25 * size)
