"""The whole book, its one-page sheets and the folded booklet."""

from collections.abc import Callable, Sequence

from tablepost.draw import MM, Document, Page
from tablepost.errors import quoted
from tablepost.markup.document import plain
from tablepost.press.measures import PAPERS, Box
from tablepost.rulebook.book import Book, Chapter
from tablepost.rulebook.look import FAINT, tint
from tablepost.rulebook.pdf.front import contents_slices, paint_cover, title_slice
from tablepost.rulebook.pdf.lettering import Lettering
from tablepost.rulebook.pdf.setter import Setter
from tablepost.rulebook.pdf.slices import Slice, columns, height_of, paint_all, spaced

TYPE_SIZE = 10.0
BOOKLET_TYPE_SIZE = 8.6
SHEET_TYPE_SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9, 8.6, 8.2, 7.8, 7.4, 7, 6.5)


def book_pdf(book: Book, paper: str) -> bytes:
    return Document(plain(book.title), book.lang, _Pages(book, PAPERS[paper], small=False).of_book()).to_bytes()


def sheet_pdf(book: Book, chapter: Chapter, paper: str) -> bytes:
    pages = _Pages(book, PAPERS[paper], small=False)
    pages.add_sheet(chapter)
    for page in pages.pages:
        pages.paint_footer(page, None)
    title = plain(chapter.heading.content) if chapter.heading else ""
    return Document(f"{plain(book.title)}: {title}", book.lang, pages.pages).to_bytes()


def booklet_pdf(book: Book, paper: str) -> bytes:
    """Half-size pages, two to a side, in the order that reads straight through when the stack is folded."""
    short, long = PAPERS[paper]
    pages: list[Page | None] = [*_Pages(book, (long / 2, short), small=True).of_book()]
    pages += [None] * (-len(pages) % 4)
    sides = []
    for index in range(len(pages) // 2):
        pair = (pages[-1 - index], pages[index])
        sides.append(side := Page(long, short))
        for half, page in enumerate(reversed(pair) if index % 2 else pair):
            if page is not None:
                with side.group(at=(half * long / 2, 0)):
                    side.paste(page)
    return Document(plain(book.title), book.lang, sides, actual_size=True, duplex="short").to_bytes()


class _Pages:
    def __init__(self, book: Book, size: tuple[float, float], *, small: bool) -> None:
        self.book = book
        self.size = size
        self.small = small
        self.pages: list[Page] = []
        side, top, bottom = (12 * MM, 12 * MM, 18 * MM) if small else (19 * MM, 16 * MM, 21 * MM)
        self.area = Box(side, top, size[0] - 2 * side, size[1] - top - bottom)
        self.lettering = Lettering(book, BOOKLET_TYPE_SIZE if small else TYPE_SIZE)
        self._sheet_area = Box(13 * MM, 13 * MM, size[0] - 26 * MM, top + self.area.height - 13 * MM)
        self._sheets: list[Page] = []
        self._setter = Setter(self.lettering, self.area.height)

    def of_book(self) -> list[Page]:
        book, width, em = self.book, self.area.width, self.lettering.size
        later: list[Callable[[], None]] = []
        flow = contents_slices(self.lettering, width, later, self._number_of)
        if book.look.cover:
            paint_cover(self._new_page(), self.lettering, Box(0, 0, *self.size).grown(-10 * MM))
        else:
            flow.insert(0, title_slice(self.lettering, width))
        for chapter in book.chapters:
            is_sheet = "sheet" in chapter.classes and not self.small
            if is_sheet or (not self.small and "page" in chapter.classes):
                self._pour(flow)
                flow = []
            if is_sheet:
                self.add_sheet(chapter)
            else:
                flow += spaced(self._setter.slices(chapter.whole, width), 1.5 * em)
        if not book.look.cover:
            flow += spaced(self.lettering.lines([book.credit], self.lettering.style(0.8, FAINT), width), 2 * em)
        self._pour(flow)
        for paint in later:
            paint()
        for number, page in enumerate(self.pages, 1):
            if number > 1 or not book.look.cover:
                self.paint_footer(page, number)
        return self.pages

    def _number_of(self, anchor: str) -> int:
        return next((number for number, page in enumerate(self.pages, 1) if anchor in page.anchors), 0)

    def _new_page(self) -> Page:
        self.pages.append(Page(*self.size))
        return self.pages[-1]

    def _pour(self, flow: Sequence[Slice]) -> None:
        for column in filter(None, columns(flow, self.area.height)):
            paint_all(column, self._new_page(), self.area.x, self.area.y)

    def add_sheet(self, chapter: Chapter) -> None:
        """One page in two columns, in the largest type that fits. A pack's data can outgrow that, and gets more."""
        assert chapter.heading is not None
        area = self._sheet_area
        head = self._setter.heading(chapter.heading, area.width)
        top, gutter = height_of(head) + 3 * MM, 6 * MM
        width, room = (area.width - gutter) / 2, area.height - top

        def set_in(size: float) -> list[Slice]:
            return Setter(Lettering(self.book, size, tight=True), room).slices(chapter.blocks, width, 0.55)

        for size in SHEET_TYPE_SIZES:
            filled = _in_two_columns(slices := set_in(size), room, anywhere=size < TYPE_SIZE)
            if filled or height_of(slices) * (SHEET_TYPE_SIZES[-1] / size) ** 2 > 3 * room:
                break
        if not filled:
            title, filled = plain(chapter.heading.content), columns(set_in(BOOKLET_TYPE_SIZE), room)
            cause = f"{quoted(title)} does not fit on one page, and runs on."
            self.book.warnings.add(self.book.source.place_of(f"# {title}"), cause)
        for index, column in enumerate(filled):
            if index % 2 == 0:
                self._sheets.append(self._new_page())
            if index == 0:
                paint_all(head, self.pages[-1], area.x, area.y)
            paint_all(column, self.pages[-1], area.x + index % 2 * (width + gutter), area.y + top)

    def paint_footer(self, page: Page, number: int | None) -> None:
        area = self._sheet_area if page in self._sheets else self.area
        em, colour = self.lettering.size, self.book.look.colour
        y, is_left = self.size[1] - (11 if self.small else 13) * MM, number is not None and number % 2 == 0
        edge, inwards = (area.x, 1) if is_left else (area.x + area.width, -1)
        if number is not None:
            page.circle(edge + inwards * em, y, em, fill=tint(colour, 0.16))
            style = self.lettering.style(0.9, colour, bold=True)
            page.label(str(number), edge + inwards * em, y, style, align="center", valign="middle")
            edge += inwards * 2.7 * em
        style, title = self.lettering.style(0.8, FAINT), plain(self.book.title)
        page.label(title, edge, y, style, align="left" if is_left else "right", valign="middle", width=area.width / 1.3)


def _in_two_columns(slices: list[Slice], room: float, *, anywhere: bool) -> list[list[Slice]]:
    """Parted at a heading, and as evenly as may be; or else, if that is allowed, wherever the first is full."""
    if height_of(slices) > 2.2 * room:
        return []
    starts = [index for index, each in enumerate(slices) if index and each.is_heading and not slices[index - 1].keep]
    best = min(([slices[:at], slices[at:]] for at in starts), key=lambda pair: max(map(height_of, pair)), default=None)
    if best and max(map(height_of, best)) <= room:
        return best
    filled = columns(slices, room) if anywhere or not starts else []
    return filled if len(filled) <= 2 else []
