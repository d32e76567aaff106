"""The text setter: runs of text become lines of a width, or a block shrunk into a box."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil, inf

from tablepost.draw.breaks import ICON, SPACES, may_break
from tablepost.draw.errors import MissingGlyphs, Overflow
from tablepost.draw.lines import ICON_HEIGHT, ICON_MARGIN, RUBY_SIZE, Block, Furigana, ShapedText, Span, TextLine
from tablepost.draw.runs import Run, Style
from tablepost.draw.shaping import shaper

MOST_LABEL_CHARACTERS = 1000
_SIZE_STEP = 0.25
_MOST_PHRASED_LINES = 5  # longer Japanese reads as a paragraph, and looks better with an even edge
_LINE_ENDS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffc]")

Ranges = list[tuple[int, int]]  # where each line starts and ends


class MeasuredText:
    """Text that has been measured, ready to be broken into lines at any width and size. A newline ends a line.

    `phrases` keeps Japanese phrases whole, which suits cards and headings; running text looks better without.
    `missing` holds the characters that no font has. They are drawn as a replacement sign.
    """

    def __init__(self, runs: str | Iterable[Run], style: Style, *, phrases: bool = True) -> None:
        self.style = style
        self.phrases = phrases
        self._set = ShapedText(style)
        self._advances: list[float] = []
        self._joined: set[int] = set()
        self._breaks: tuple[dict[int, bool], ...] = ({}, {})  # the verdicts so far, without and with phrases
        texts = [self._add(run) for run in ([Run(runs)] if isinstance(runs, str) else runs)]
        self.text = self._set.text = "".join(texts)
        self._edges = self._set.edges = list(accumulate(self._advances, initial=0.0))
        self.missing = "".join(dict.fromkeys("".join([piece.missing for piece in self._set.pieces])))

    def _add(self, run: Run) -> str:
        advances, codes, spans, style = self._advances, self._set.codes, self._set.spans, self.style
        start = len(codes)
        if run.scale != 1 or run.spacing:
            self._set.is_even = False
        if run.icon is not None:
            width = ICON_HEIGHT * run.icon.width / run.icon.height + 2 * ICON_MARGIN
            advances.append(1000 * run.scale * (width + run.spacing))
            codes.append(ICON)
            spans.append(Span(start, start + 1, None, run))
            return ICON
        text = _tidy(run.text)
        setter = shaper(run.font or style.font, style.bold or run.bold, style.italic != run.italic)
        pieces = setter.shape(text)
        self._set.pieces += pieces
        first, font, position = len(spans), None, start
        for piece in pieces:
            if piece.font is not font:
                if font is not None:
                    spans.append(Span(position, len(codes), font, run))
                font, position = piece.font, len(codes)
            advances += piece.advances
            codes += piece.codes
        if font is None:
            return text
        spans.append(Span(position, len(codes), font, run))
        if run.scale != 1 or run.spacing:
            spacing = round(1000 * run.spacing)
            for index in range(start, len(codes)):
                if spacing and codes[index]:
                    codes[index] += f">{-spacing}<"
                    advances[index] = max(0, advances[index] + spacing)
                advances[index] *= run.scale
        if run.ruby:
            reading = setter.shape(_tidy(run.ruby).replace("\n", " "))
            self._set.pieces += reading
            width = RUBY_SIZE * run.scale * sum(sum(piece.advances) for piece in reading)
            # Furigana wider than their word push its neighbours aside.
            spare = max(0.0, width - sum(advances[start:])) / 2
            advances[start] += spare
            advances[-1] += spare
            spans[first].indent = spare
            self._joined.update(range(start + 1, len(codes)))
            self._set.readings.append(Furigana(start, len(codes), reading, width, run))
        return text

    @property
    def width(self) -> float:
        """The width that the text takes if it is never wrapped."""
        return max((line.width for line in self.lines(inf)), default=0)

    @property
    def least_width(self) -> float:
        """The width of the longest stretch that cannot be broken, as a table's column needs to know."""
        text = self.text
        cuts = [0, *(i for i in range(1, len(text)) if text[i - 1] == "\n" or self._breaks_at(i, False)), len(text)]
        return max(self._line(start, end, self.style.size).width for start, end in pairwise(cuts))

    def lines(self, width: float, size: float | None = None) -> list[TextLine]:
        """Breaks the text into lines. None is wider than `width`: a word that is too long is split."""
        size = size or self.style.size
        ranges = self._ranges(width * 1000 / size, inf, self.phrases, split_words=True) or []
        return [self._line(start, end, size) for start, end in ranges]

    def fit(
        self, width: float, height: float, min_size: float | None = None, *, wrap: bool = True, balance: bool = False
    ) -> Block:
        """The text in a box, at the largest size from the style's down to `min_size` at which it all fits.

        Raises `Overflow` if there is none. `balance` suits a heading: it evens out the lines' lengths, and keeps
        phrases whole even if the type must shrink for it. Other text gives up its phrases first.
        """
        largest = self.style.size
        least = min(largest, min_size or largest)
        # What the lines must hold between them, however they break. No space is wider than the type size.
        ink = self._edges[-1] - 1000 * sum(map(self.text.count, SPACES))

        def attempt(size: float, phrases: bool, narrowed: float = 1) -> Ranges | None:
            if not self._set.is_even:
                ranges = self._ranges(width * narrowed * 1000 / size, inf, phrases, wrap=wrap)
                is_too_high = sum(self._line(*each, size).height for each in ranges or ()) > height + 1e-4
                return None if is_too_high else ranges
            most_lines = self._set.lines_in(height / size)
            if ink * size > most_lines * (width * 1000 + size):
                return None
            return self._ranges(width * narrowed * 1000 / size, most_lines, phrases, wrap=wrap)

        size, phrases = largest, self.phrases and (balance or ink * largest <= _MOST_PHRASED_LINES * width * 1000)
        retry = phrases  # whether the largest size is worth trying again without them
        if (ranges := attempt(size, phrases)) is None:
            found = _largest(lambda size: attempt(size, True), largest, least) if phrases and balance else None
            if not found:
                phrases = False
                found = _largest(lambda size: attempt(size, False), largest + _SIZE_STEP * retry, least)
            if not found:
                raise Overflow(self._why_not(width, height, least, wrap))
            size, ranges = found
        if balance and len(ranges) > 1:
            for narrowed in range(19, 9, -1):
                tried = attempt(size, phrases, narrowed / 20)
                if tried is None or len(tried) > len(ranges):
                    break
                if all(
                    end == len(self.text) or self.text[end] == "\n" or self._breaks_at(end, phrases) for _, end in tried
                ):
                    ranges = tried
        return Block([self._line(start, end, size) for start, end in ranges], width, height, size)

    def _why_not(self, width: float, height: float, size: float, wrap: bool) -> str:
        start = f"The text does not fit even at its least size, {size:.3g} pt"
        ranges = self._ranges(width * 1000 / size, inf, False, wrap=wrap)
        if ranges is None:
            return f"{start}: {'a word' if wrap else 'a line'} is wider than the box."
        needed = "1 line" if len(ranges) == 1 else f"{len(ranges)} lines"
        bottoms = accumulate(self._line(*each, size).height for each in ranges)
        held = sum(bottom <= height + 1e-4 for bottom in bottoms)
        return f"{start}: it takes {needed}, and the box holds {held}."

    def _ranges(
        self, room: float, most_lines: float, phrases: bool, *, wrap: bool = True, split_words: bool = False
    ) -> Ranges | None:
        """Where each line starts and ends, or None if the text cannot be set so."""
        text, edges = self.text, self._edges
        ranges: Ranges = []
        start, stop = 0, -1
        while start < len(text):
            if stop < start and (stop := text.find("\n", start)) < 0:
                stop = len(text)
            end: int | None
            end = bisect_right(edges, edges[start] + room + 0.01, start + 1, stop + 1) - 1
            while end < stop and text[end] in SPACES:
                end += 1
            if end < stop:
                end = self._last_break(start, end, stop, phrases, split_words) if wrap else None
            if end is None or len(ranges) >= most_lines:
                return None
            ranges.append((start, end))
            start = end + (end == stop)
        return ranges

    def _last_break(self, start: int, limit: int, stop: int, phrases: bool, split_words: bool) -> int | None:
        for by_phrase in (True, False) if phrases else (False,):
            known = self._breaks[by_phrase]
            for index in range(limit, start, -1):
                if index not in known:
                    known[index] = self._breaks_at(index, by_phrase)
                if known[index]:
                    return index
        if not split_words:
            return None
        places = (*range(limit, start, -1), *range(limit + 1, min(stop, limit + 200)))
        return next((index for index in places if self._set.codes[index] and index not in self._joined), stop)

    def _breaks_at(self, index: int, phrases: bool) -> bool:
        return may_break(self.text, index, phrases) and self._set.codes[index] != "" and index not in self._joined

    def _line(self, start: int, end: int, size: float) -> TextLine:
        while end > start and self.text[end - 1] in " \u3000\n":
            end -= 1
        return TextLine(self._set, start, end, size)


def _largest(attempt: Callable[[float], Ranges | None], failed: float, least: float) -> tuple[float, Ranges] | None:
    """The largest size under `failed` at which `attempt` succeeds, with what it gave."""
    found, fails, fits = None, 0, ceil((failed - least) / _SIZE_STEP) + 1
    while fits - fails > 1:
        steps = (fits + fails) // 2
        size = max(least, failed - steps * _SIZE_STEP)
        if (ranges := attempt(size)) is None:
            fails = steps
        else:
            found, fits = (size, ranges), steps
    return found


def _tidy(text: str) -> str:
    return _CONTROLS.sub(" ", _LINE_ENDS.sub("\n", text)) if _CONTROLS.search(text) else text


def text_width(text: str, style: Style) -> float:
    """How wide `Surface.label` would set this text."""
    return one_line(text, style).width


@lru_cache(maxsize=2048)  # each picture of a game has much the same labels
def one_line(
    text: str, style: Style, width: float | None = None, min_size: float | None = None, *, lenient: bool = True
) -> TextLine:
    """Plain text on one line, shrunk and then cut short to be no wider than `width`."""
    text = _tidy(text[:MOST_LABEL_CHARACTERS]).replace("\n", " ")
    paragraph = MeasuredText(text, style)
    if paragraph.missing and not lenient:
        raise MissingGlyphs(paragraph.missing)
    line = paragraph._line(0, len(text), style.size)
    if width is None or line.width <= max(0, width):
        return line
    size = style.size * width / line.width
    least = min(style.size, min_size or style.size)
    if size >= least:
        return paragraph._line(0, len(text), size)
    end = bisect_right(paragraph._edges, width * 1000 / least) - 1
    for cut in range(min(end, len(text) - 1), -1, -1):
        if paragraph._set.codes[cut] or cut < end - 8:
            shorter = text[:cut].rstrip() + "…"
            if (line := MeasuredText(shorter, style)._line(0, len(shorter), least)).width <= width:
                return line
    return paragraph._line(0, 0, least)
