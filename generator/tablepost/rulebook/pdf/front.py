"""The cover and the table of contents."""

from collections.abc import Callable, Sequence
from math import ceil

from tablepost.draw import Page, Path
from tablepost.markup.document import Heading, Inlines, plain
from tablepost.press.measures import Box
from tablepost.rulebook.look import FAINT, INK, tint
from tablepost.rulebook.pdf.lettering import Lettering
from tablepost.rulebook.pdf.slices import Slice, height_of, paint_all, spaced


def paint_cover(page: Page, lettering: Lettering, area: Box) -> None:
    book, em = lettering.book, lettering.size
    assert book.look.cover is not None
    credit = lettering.centred([book.credit], lettering.style(0.72, FAINT), area.width)[:6]
    high = area.height - height_of(credit) - em * bool(credit)
    banner = _banner(lettering, area.width - 4 * em, 4.2)
    art_height = min(area.width, high - height_of(banner) - 3.5 * em)
    with page.group(clip=Path().rect(area.x, area.y, area.width, high, 1.4 * em)):
        page.rect(area.x, area.y, area.width, high, fill=book.look.colour)
        page.place(book.pictures[book.look.cover], area.x, area.y, area.width, art_height, fit="cover")
        page.rect(area.x, area.y + art_height, area.width, 0.45 * em, fill="#ffd23f")
    paint_all(banner, page, area.x + 2 * em, area.y + (art_height + high - height_of(banner)) / 2)
    paint_all(credit, page, area.x, area.y + high + em)


def title_slice(lettering: Lettering, width: float) -> Slice:
    """What a book with no cover begins with."""
    em = lettering.size
    banner = _banner(lettering, width - 4 * em, 2.8)
    height = height_of(banner) + 3 * em

    def paint(page: Page, x: float, y: float) -> None:
        page.rect(x, y, width, height, em, fill=lettering.book.look.colour)
        paint_all(banner, page, x + 2 * em, y + 1.4 * em)

    return Slice(height, paint)


def _banner(lettering: Lettering, width: float, scale: float) -> list[Slice]:
    book, em = lettering.book, lettering.size
    natural = lettering.paragraph(book.title, lettering.style(scale, "#fff", bold=True)).width
    style = lettering.style(scale * max(0.55, min(1, 0.98 * width / (natural or 1))), "#fff", bold=True, leading=1.2)
    kicker = lettering.style(1.15, "#ffe58a", bold=True)
    return [
        *lettering.centred(book.words("rules.rulebook"), kicker, width),
        *lettering.centred(book.title, style, width)[:4],
        *spaced(lettering.centred(book.tagline, lettering.style(1.2, "#fff"), width), 0.6 * em),
        *([_facts(lettering, book.facts, width)] if book.facts else []),
    ]


def _facts(lettering: Lettering, facts: Sequence[Inlines], width: float) -> Slice:
    em = lettering.size
    style = lettering.style(1.1, lettering.book.look.colour, bold=True)
    lines = [line for fact in facts for line in lettering.paragraph(fact, style).lines(1e6)]
    total = sum(line.width + 2.8 * em for line in lines) - 0.8 * em
    scale = min(1, width / total)

    def paint(page: Page, x: float, y: float) -> None:
        with page.group(at=(x + (width - total * scale) / 2, y), scale=scale):
            left = 0.0
            for line in lines:
                page.rect(left, 0, line.width + 2 * em, 2.3 * em, 1.15 * em, fill="#fff")
                line.draw(page, left + em, 1.15 * em + 0.37 * line.size - line.baseline)
                left += line.width + 2.8 * em

    return Slice(2.3 * em * scale, paint, 1.2 * em)


def contents_slices(
    lettering: Lettering, width: float, later: list[Callable[[], None]], number_of: Callable[[str], int]
) -> list[Slice]:
    """In two columns. The page numbers are not known yet, so painting them is added to `later`."""
    book, em = lettering.book, lettering.size
    headings, colour = book.contents(), book.look.colour
    if len(headings) < 2:
        return []
    gutter, step = 2.2 * em, 1.65 * em
    column = (width - gutter) / 2

    def entry(page: Page, heading: Heading, x: float, y: float) -> None:
        is_chapter = heading.level == 2
        style, indent = lettering.style(0.92, colour if is_chapter else INK, bold=is_chapter), em * (not is_chapter)
        room, baseline = column - indent - 2.2 * em, y + 1.15 * em
        used = page.label(plain(heading.content), x + indent, baseline, style, width=room, min_size=0.72 * em)
        dots = (x + indent + used + 0.5 * em, baseline, x + column - 1.6 * em, baseline)
        page.line(*dots, stroke=tint(colour, 0.5), line=0.9, dash=(0, 3), cap="round")
        page.link(f"#{heading.anchor}", x, y, column, step)

        def paint_number() -> None:
            page.label(str(number_of(heading.anchor or "") or ""), x + column, baseline, style, align="right")

        later.append(paint_number)

    def block(listed: Sequence[Heading]) -> Slice:
        down = ceil(len(listed) / 2)

        def paint(page: Page, x: float, y: float) -> None:
            for index, heading in enumerate(listed):
                entry(page, heading, x + index // down * (column + gutter), y + index % down * step)

        return Slice(down * step, paint, 0.3 * em)

    title = lettering.lines(book.words("rules.contents"), lettering.style(1.5, colour, bold=True), width)
    return [*spaced(title, 1.5 * em), *(block(headings[start : start + 40]) for start in range(0, len(headings), 40))]
