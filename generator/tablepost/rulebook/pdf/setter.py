"""Blocks as slices of a given width."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from tablepost.draw import Bitmap, Page
from tablepost.markup.document import (
    Block,
    Bullets,
    Divider,
    Gallery,
    Grid,
    Heading,
    Paragraph,
    Picture,
    Preformatted,
    Quote,
    plain,
)
from tablepost.rulebook.look import FAINT, tint
from tablepost.rulebook.pdf.lettering import Lettering
from tablepost.rulebook.pdf.slices import Slice, height_of, paint_all, shifted, spaced, together
from tablepost.rulebook.pdf.tables import table_slices

MOST_ACROSS = 6
BESIDE = 0.6  # a picture up to this share of a box's width stands beside the text
_LEAST_EMS_BESIDE = 44
_MOST_PICTURE_HEIGHT = 0.62
_MOST_CAPTION_CHARACTERS = 400


class Setter:
    """`room` is a page's height."""

    def __init__(self, lettering: Lettering, room: float) -> None:
        self.lettering = lettering
        self.room = room
        self.em = lettering.size
        self.look = lettering.book.look
        self.pictures = lettering.book.pictures

    def slices(self, blocks: Sequence[Block], width: float, gap: float = 0.7) -> list[Slice]:
        slices: list[Slice] = []
        before = gap
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            made = self._block(block, width)
            leads_in = isinstance(block, Paragraph) and isinstance(following, Bullets | Grid | Preformatted)
            if leads_in and len(made) <= 2:
                made = together(made, with_next=True)
            slices += spaced(made, self.em * (min(gap, 0.45) if slices and slices[-1].is_heading else before))
            before = gap if isinstance(block, Paragraph | Bullets) else 1.4 * gap
        return slices

    def _block(self, block: Block, width: float) -> list[Slice]:
        match block:
            case Heading():
                return self.heading(block, width)
            case Paragraph():
                return self.lettering.lines(block.content, self.lettering.body, width)
            case Bullets():
                return self._bullets(block, width)
            case Grid():
                return table_slices(block, self.lettering, width, self.room)
            case Preformatted():
                style = self.lettering.style(0.95, self.look.accent, bold=True, leading=1.45)
                return self._boxed(self.lettering.lines([block.text], style, width - 2 * self.em), width, FAINT)
            case Picture():
                return [self._picture(block, width)]
            case Gallery():
                return self._gallery(block.pictures, width)
            case Quote():
                return self._quote(block, width)
            case Divider():
                return [Slice(self.em, lambda page, x, y: page.rect(x, y + self.em / 2, width, 0.5, fill=FAINT))]

    def heading(self, heading: Heading, width: float) -> list[Slice]:
        em, colour, level = self.em, self.look.colour, min(heading.level, 4)
        scale, gap, indent, pad = {2: (1.5, 2, 0.9, 0.35), 3: (1.2, 1.3, 0.75, 0), 4: (1.03, 1, 0, 0)}[max(2, level)]
        style = self.lettering.style(scale, "#fff" if level <= 2 else colour, bold=True)
        lines = self.lettering.lines(heading.content, style, width - 2 * indent * em, phrases=True)
        if (height := height_of(lines) + 2 * pad * em) > self.room / 3:
            return self.lettering.lines(heading.content, style._replace(colour=colour), width)

        def paint(page: Page, x: float, y: float) -> None:
            if level <= 2:
                page.rect(x, y, width, height, 0.5 * em, fill=colour)
            elif level == 3 and lines:
                top = y + (lines[0].baseline or 0) - 0.92 * style.size
                page.rect(x, top, 0.32 * em, 1.1 * style.size, 0.16 * em, fill=self.look.accent)
            paint_all(lines, page, x + indent * em, y + pad * em)
            page.bookmark(plain(heading.content), y - em / 2, max(0, heading.level - 2))
            page.anchor(heading.anchor or "", y - em / 2)

        return [Slice(height + 0.2 * em * (level <= 2), paint, gap * em, keep=True, is_heading=True)]

    def _bullets(self, bullets: Bullets, width: float) -> list[Slice]:
        em, colour = self.em, self.look.colour
        indent = em * (1.85 if bullets.numbered else 1.2)
        slices = []
        for number, item in enumerate(bullets.items, bullets.start):
            first, *rest = self.slices(item, width - indent, 0.3) or [Slice(1.4 * em, lambda *_: None)]
            middle = (first.baseline or em) - 0.37 * em

            def mark(page: Page, x: float, y: float, number: int = number, middle: float = middle) -> None:
                if not bullets.numbered:
                    page.circle(x + 0.4 * em, y + middle, 0.19 * em, fill=colour)
                    return
                page.circle(x + 0.66 * em, y + middle, 0.66 * em, fill=colour)
                style, at = self.lettering.style(0.82, "#fff", bold=True), (x + 0.66 * em, y + middle)
                page.label(str(number), *at, style, align="center", valign="middle", width=1.15 * em, min_size=1)

            slices += [replace(shifted(first, indent, mark), gap=0.28 * em), *(shifted(each, indent) for each in rest)]
        if height_of(slices) < self.room / 7:
            return together(slices)
        return [*together(slices[:2]), *slices[2:-2], *together(slices[2:][-2:])]

    def _picture(self, picture: Picture, width: float) -> Slice:
        art = self.pictures[picture.source]
        # With no width given, a picture is as large as on a screen, if the column allows.
        natural = art.width * (0.75 if isinstance(art, Bitmap) else 1) * self.em / 10
        wide = min(width, natural if picture.width is None else picture.width * width)
        wide = min(wide, self.room * _MOST_PICTURE_HEIGHT * art.width / art.height)
        return self._captioned(picture, wide, wide * art.height / art.width, width)

    def _captioned(self, picture: Picture, wide: float, high: float, width: float) -> Slice:
        style = self.lettering.style(0.82, FAINT, leading=1.4)
        text = picture.description[:_MOST_CAPTION_CHARACTERS]
        caption = self.lettering.centred([text], style, width)[:6]
        gap = 0.35 * self.em * bool(caption)

        def paint(page: Page, x: float, y: float) -> None:
            page.place(self.pictures[picture.source], x + (width - wide) / 2, y, wide, high)
            paint_all(caption, page, x, y + high + gap)

        return Slice(high + gap + height_of(caption), paint, self.em)

    def _gallery(self, pictures: Sequence[Picture], width: float) -> list[Slice]:
        across = ceil(len(pictures) / ceil(len(pictures) / MOST_ACROSS))
        return [self._abreast(pictures[start : start + across], width) for start in range(0, len(pictures), across)]

    def _abreast(self, pictures: Sequence[Picture], width: float) -> Slice:
        """Pictures of one height, but for those that are given a width."""
        gutter = self.em
        room = max(width - gutter * (len(pictures) - 1), width / 2)
        ratios = [self.pictures[each.source].width / self.pictures[each.source].height for each in pictures]
        free = sum(ratio for each, ratio in zip(pictures, ratios, strict=True) if each.width is None)
        asked = sum(each.width or 0 for each in pictures)
        share = room / max(1, asked + 0.2 * bool(free))
        high = min((room - asked * share) / (free or 1), self.room * 0.22)
        wides = [(each.width or 0) * share or ratio * high for each, ratio in zip(pictures, ratios, strict=True)]
        high = min(max(wide / ratio for wide, ratio in zip(wides, ratios, strict=True)), self.room / 2)
        spare = (room - sum(wides)) / len(wides)
        cells = [self._captioned(each, wide, high, wide + spare) for each, wide in zip(pictures, wides, strict=True)]

        def paint(page: Page, x: float, y: float) -> None:
            for cell, wide in zip(cells, wides, strict=True):
                cell.paint(page, x, y)
                x += wide + spare + (width - room) / max(1, len(cells) - 1)

        return Slice(max(cell.height for cell in cells), paint, self.em)

    def _quote(self, quote: Quote, width: float) -> list[Slice]:
        colour, inner = self.look.box_colour(quote.kind), width - 2 * self.em
        title = self.lettering.lines(quote.title, self.lettering.style(1.05, colour, bold=True), inner, phrases=True)
        body = self._beside(quote.blocks, inner) or self.slices(quote.blocks, inner, 0.5)
        title = [replace(each, keep=True, is_heading=True) for each in title]
        body = [replace(body[0], gap=0.45 * self.em), *body[1:]] if body else []
        return self._boxed([*title, *body], width, colour)

    def _beside(self, blocks: Sequence[Block], width: float) -> list[Slice]:
        if len(blocks) < 2 or not isinstance(picture := blocks[0], Picture) or not 0 < (picture.width or 0) <= BESIDE:
            return []
        left = (picture.width or 0) * width
        if width < _LEAST_EMS_BESIDE * self.em and left > width / 3:
            return self.slices([picture._replace(width=min(1, 1.25 * left / width)), *blocks[1:]], width, 0.5)
        shown = self._picture(picture._replace(width=1), left)
        text = self.slices(blocks[1:], width - left - 1.2 * self.em, 0.5)
        if (height := max(shown.height, height_of(text))) > self.room * 0.75:
            return []

        def paint(page: Page, x: float, y: float) -> None:
            shown.paint(page, x, y)
            paint_all(text, page, x + left + 1.2 * self.em, y)

        return [Slice(height, paint)]

    def _boxed(self, slices: list[Slice], width: float, colour: str) -> list[Slice]:
        """On a tinted ground: in one piece if it is small enough, and else slice by slice."""
        em, pad = self.em, 0.65 * self.em
        if (height := height_of(slices) + 2 * pad) <= self.room * 0.85 and (height < self.room / 2 or len(slices) < 16):

            def paint(page: Page, x: float, y: float) -> None:
                page.rect(x, y, width, height, 0.6 * em, fill=tint(colour, 0.06), stroke=tint(colour, 0.45), line=0.7)
                paint_all(slices, page, x + em, y + pad)

            return [Slice(height, paint, em)]

        def grounded(each: Slice, below: float) -> Slice:
            def ground(page: Page, x: float, y: float) -> None:
                page.rect(x, y, width, each.height + below + 0.3, fill=tint(colour, 0.06))
                page.rect(x, y, 0.2 * em, each.height + below + 0.3, fill=colour)

            return replace(shifted(each, em, ground), height=each.height + below, gap=0)

        gaps = [*(each.gap for each in slices[1:]), pad]
        return spaced([grounded(each, below) for each, below in zip(slices, gaps, strict=True)], em)
