"""Tables: the widths of their columns, and their rows as slices that carry the header on to a new page."""

from collections.abc import Sequence
from dataclasses import replace

from tablepost.draw import MeasuredText, Page, TextLine
from tablepost.draw.runs import Align
from tablepost.markup.document import Grid, Inlines, plain
from tablepost.rulebook.look import tint
from tablepost.rulebook.pdf.lettering import Lettering, tidy_lines
from tablepost.rulebook.pdf.slices import Slice, height_of, paint_all, together

_SCALES = (0.9, 0.8, 0.7, 0.6)
_SHORT = 7  # a cell of up to so many ems is not wrapped if that can be helped
_SHORT_HEADER = 5
_ROWS_TO_HALVE = range(20, 51)


def table_slices(grid: Grid, lettering: Lettering, width: float, room: float) -> list[Slice]:
    """A long, narrow table that can be seen at a glance is set as two halves side by side."""
    half, gutter = (len(grid.rows) + 1) // 2, 1.5 * lettering.size
    if len(grid.rows) not in _ROWS_TO_HALVE or _natural_width(grid, lettering) > (width - gutter) / 2:
        return _whole(grid, lettering, width, room)
    parts = (grid._replace(rows=rows) for rows in (grid.rows[:half], grid.rows[half:]))
    left, right = (_whole(part, lettering, (width - gutter) / 2, room) for part in parts)
    if (height := max(height_of(left), height_of(right))) > room * 0.7:
        return _whole(grid, lettering, width, room)

    def paint(page: Page, x: float, y: float) -> None:
        paint_all(left, page, x, y)
        paint_all(right, page, x + (width + gutter) / 2, y)

    return [Slice(height, paint)]


def _natural_width(grid: Grid, lettering: Lettering) -> float:
    style, columns = lettering.style(_SCALES[0]), zip(grid.header, *grid.rows, strict=True)
    return sum(style.size + max(lettering.paragraph(cell, style).width for cell in column) for column in columns)


def _whole(grid: Grid, lettering: Lettering, width: float, room: float) -> list[Slice]:
    colour = lettering.book.look.colour
    for scale in _SCALES:
        pad = lettering.size * scale * 0.5
        body, head = lettering.style(scale, leading=1.42), lettering.style(scale * 0.95, colour, bold=True)
        header = [lettering.paragraph(cell, head, phrases=True) for cell in grid.header]
        rows = [[lettering.paragraph(cell, body, phrases=_is_brief(cell)) for cell in row] for row in grid.rows]
        inner = width - 2 * pad * len(header)
        widths, fits = _widths(list(zip(header, *rows, strict=True)), max(inner, len(header)), body.size)
        if fits:
            break
    align: Sequence[Align] = grid.align or ["left"] * len(header)

    def row_slices(cells: Sequence[MeasuredText], ground: str | None, rule: str, weight: float) -> list[Slice]:
        lines = [tidy_lines(cell, each + 0.01) for cell, each in zip(cells, widths, strict=True)]
        tallest = max((line.height for cell in lines for line in cell), default=1)
        most, at_once = max(1, *map(len, lines)), max(1, int(room * 0.3 / tallest))
        # A row that is too tall is cut between its lines.
        parts = [[cell[start : start + at_once] for cell in lines] for start in range(0, most, at_once)]
        return [_row(part, widths, align, pad, ground, rule if part is parts[-1] else None, weight) for part in parts]

    has_header = any(grid.header)
    top = row_slices(header, tint(colour, 0.16), colour, 1) if has_header else []
    repeat = top[0] if len(top) == 1 else None
    slices = [replace(each, keep=True, is_heading=True) for each in top]
    for index, row in enumerate(rows):
        for each in row_slices(row, tint(colour, 0.045) if index % 2 else None, tint(colour, 0.3), 0.4):
            slices.append(replace(each, repeat=repeat, keep=len(rows) > 1 and index in (0, len(rows) - 2)))
    return together(slices) if height_of(slices) < room * 0.25 else slices


def _is_brief(cell: Inlines) -> bool:
    return len(plain(cell)) <= 14


def _widths(columns: Sequence[Sequence[MeasuredText]], room: float, em: float) -> tuple[list[float], bool]:
    """The columns' widths, and whether every word fits its own."""
    wanted = [max(em, *(cell.width for cell in column)) for column in columns]
    if sum(wanted) <= room:
        # Stretched across a whole page, a small table would part its figures from their names.
        spare = room - sum(wanted) if room < sum(wanted) + 16 * em else max(0.6 * room - sum(wanted), 4 * em)
        return [each + spare / len(wanted) for each in wanted], True
    words = [max(em, *(min(cell.least_width, room / 2) for cell in column)) for column in columns]
    short = [
        max(word, min(column[0].width, _SHORT_HEADER * em), *(min(cell.width, _SHORT * em) for cell in column[1:]))
        for word, column in zip(words, columns, strict=True)
    ]
    widths = short if sum(short) <= room else words
    if sum(widths) > room:
        return [each * room / sum(widths) for each in widths], False
    # What is left goes to the columns with most to say, as far as they can use it.
    weights = [(sum(cell.width for cell in column) + em) ** 0.7 for column in columns]
    for _ in columns:
        spare = room - sum(widths)
        hungry = [weight * (has < wants) for weight, has, wants in zip(weights, widths, wanted, strict=True)]
        if spare < 0.01 or not any(hungry):
            break
        shares = zip(widths, wanted, hungry, strict=True)
        widths = [min(wants, has + spare * weight / sum(hungry)) for has, wants, weight in shares]
    return widths, True


def _row(
    cells: Sequence[Sequence[TextLine]],
    widths: Sequence[float],
    align: Sequence[Align],
    pad: float,
    ground: str | None,
    rule: str | None,
    weight: float,
) -> Slice:
    # First lines share a baseline, whether or not they carry furigana.
    baseline = max((cell[0].baseline for cell in cells if cell), default=0)
    tops = [baseline - cell[0].baseline if cell else 0 for cell in cells]
    height = 1.1 * pad + max(top + sum(line.height for line in cell) for top, cell in zip(tops, cells, strict=True))
    whole = sum(widths) + 2 * pad * len(widths)

    def paint(page: Page, x: float, y: float) -> None:
        page.rect(x, y, whole, height, fill=ground)
        if rule:
            page.rect(x, y + height - weight, whole, weight, fill=rule)
        for cell, width, side, top in zip(cells, widths, align, tops, strict=True):
            at = y + 0.5 * pad + top
            for line in cell:
                line.draw(page, x + pad, at, width, side)
                at += line.height
            x += width + 2 * pad

    return Slice(height, paint)
