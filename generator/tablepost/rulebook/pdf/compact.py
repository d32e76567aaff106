"""Chapters on as few pages as stay easy to read, for a kit."""

from collections.abc import Sequence
from math import ceil

from tablepost.draw import MM, Page
from tablepost.markup.document import Block, Quote, plain
from tablepost.rulebook.book import Book, Chapter
from tablepost.rulebook.look import FAINT
from tablepost.rulebook.pdf.lettering import Lettering
from tablepost.rulebook.pdf.setter import Setter
from tablepost.rulebook.pdf.slices import Slice, columns, height_of, paint_all

_LARGEST_TYPE, _LEAST_TYPE, _TYPE_STEP = 11, 8, 0.5
_MARGIN, _GUTTER = 11 * MM, 6 * MM


def compact_pages(book: Book, chapters: Sequence[Chapter], size: tuple[float, float], *, examples: bool) -> list[Page]:
    """Two columns, in the largest type that takes no more pages than the least does."""
    width, room = (size[0] - 2 * _MARGIN - _GUTTER) / 2, size[1] - 2 * _MARGIN - 2 * MM
    blocks: list[Block] = [
        block
        for chapter in chapters
        for block in chapter.whole
        if examples or not (isinstance(block, Quote) and block.kind == "example")
    ]

    def set_in(type_size: float) -> list[list[Slice]]:
        slices = Setter(Lettering(book, type_size, tight=True), room).slices(blocks, width, 0.55)
        return list(filter(None, columns(slices, room)))

    filled = set_in(_LEAST_TYPE)
    pages = [Page(*size) for _ in range(ceil(len(filled) / 2))]
    # The room that text takes grows with the square of its size.
    growth = (2 * len(pages) * room / max(1, sum(map(height_of, filled)))) ** 0.5
    type_size = min(_LARGEST_TYPE, _LEAST_TYPE * growth // _TYPE_STEP * _TYPE_STEP)
    while type_size > _LEAST_TYPE:
        if len(larger := set_in(type_size)) <= 2 * len(pages):
            filled = larger
            break
        type_size -= _TYPE_STEP
    for index, column in enumerate(filled):
        paint_all(column, pages[index // 2], _MARGIN + index % 2 * (width + _GUTTER), _MARGIN)
    style = Lettering(book, _LEAST_TYPE).style(0.9, FAINT)
    for number, page in enumerate(pages, 1):
        footer = f"{plain(book.title)} · {number}/{len(pages)}"
        page.label(footer, size[0] / 2, size[1] - 7 * MM, style, align="center", width=2 * width)
    return pages
