"""What is larger than the paper, in overlapping tiles with a map of how they join."""

from math import ceil
from typing import NamedTuple

from tablepost.draw import MM, Drawing, MeasuredText, Page, Path, Style, Surface, parse_runs
from tablepost.packs.tables.grids import column_letters
from tablepost.press.imposition.grid import MOST_SHARED_BLEED, mark
from tablepost.press.imposition.sheeting import CUT_COLOUR, FAINT, INK, Sheeting, cutting_line, proof_lines, say
from tablepost.press.measures import Box, Cut

OVERLAP = 10 * MM
_TICK = 2 * MM
_FOOT = 11 * MM


class Tiling(NamedTuple):
    whole: Box  # the face with a little bleed, in the face's own coordinates
    columns: int
    rows: int
    room: tuple[float, float]  # on a sheet, which may lie on its side

    @property
    def total(self) -> int:
        return self.columns * self.rows

    def box(self, column: int, row: int) -> Box:
        """What a tile shows. Neighbours join in the middle of what both show."""
        across, down = (self.whole.width - OVERLAP) / self.columns, (self.whole.height - OVERLAP) / self.rows
        return Box(self.whole.x + column * across, self.whole.y + row * down, across + OVERLAP, down + OVERLAP)

    def cells(self) -> list[tuple[int, int]]:
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]


def tiling(cut: Cut, sheeting: Sheeting) -> Tiling:
    whole, (_, _, short, long) = cut.box.grown(max(MM / 2, min(cut.bleed, MOST_SHARED_BLEED))), sheeting.area

    def on(width: float, height: float) -> Tiling:
        columns = ceil((whole.width - OVERLAP) / (width - 2 * _TICK - OVERLAP))
        rows = ceil((whole.height - OVERLAP) / (height - 2 * _TICK - _FOOT - OVERLAP))
        return Tiling(whole, max(1, columns), max(1, rows), (width, height))

    return min(on(short, long), on(long, short), key=lambda each: each.total)


def tiles(face: Drawing, cut: Cut, title: str, sheeting: Sheeting, lang: str) -> list[Page]:
    """Each tile has a small map of its place. More than two come after a large one."""
    plan, shown = tiling(cut, sheeting), Drawing(cut.width, cut.height, 2 * MOST_SHARED_BLEED)
    shown.place(face)
    for overlay in [cutting_line(cut)] * sheeting.marks + [proof_lines(cut)] * sheeting.proof:
        shown.place(overlay)
    sheets = [_tile(shown, plan, column, row, title, lang) for column, row in plan.cells()]
    if plan.total > 2:
        sheets.insert(0, _assembly_map(shown, plan, title, sheeting, lang))
    return [sheeting.page_with(sheet) for sheet in sheets]


def _name(column: int, row: int) -> str:
    return f"{column_letters(column + 1)}{row + 1}"


def _tile(face: Drawing, plan: Tiling, column: int, row: int, title: str, lang: str) -> Drawing:
    sheet, box, half = Drawing(*plan.room, MM), plan.box(column, row), OVERLAP / 2
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    with sheet.group(at=(_TICK - left, _TICK - top)):
        with sheet.group(clip=Path().rect(*box)):
            sheet.place(face)
        cuts = Path()
        if column:
            cuts.move(left + half, top - _TICK).line(left + half, bottom + _TICK)
        if row:
            cuts.move(left - _TICK, top + half).line(right + _TICK, top + half)
        if column or row:
            sheet.path(cuts, stroke="#fff", line=0.15 * MM)
            sheet.path(cuts, stroke="#000", line=0.15 * MM, dash=(2 * MM, 1.5 * MM))
        if column + 1 < plan.columns:
            _covered(sheet, Box(right - half, top, half, box.height), _name(column + 1, row), lang)
        if row + 1 < plan.rows:
            _covered(sheet, Box(left, bottom - half, box.width, half), _name(column, row + 1), lang)
    foot = sheet.height - _FOOT
    scale = min((_FOOT - 2 * MM) / plan.rows, 25 * MM / plan.columns)
    for x, y in plan.cells():
        fill = INK if (x, y) == (column, row) else None
        sheet.rect(x * scale, foot + 1.5 * MM + y * scale, scale, scale, fill=fill, stroke=INK, line=0.15 * MM)
    left, number = plan.columns * scale + 3 * MM, row * plan.columns + column + 1
    heading = say(lang, "tiles.tile", name=_name(column, row), title=title, number=number, count=plan.total)
    sheet.label(heading, left, foot + 5 * MM, Style(10, INK, bold=True), width=sheet.width - left, min_size=6)
    sheet.label(
        say(lang, "tiles.joining"), left, foot + 9.5 * MM, Style(8, FAINT), width=sheet.width - left, min_size=5
    )
    return sheet


def _covered(sheet: Surface, strip: Box, neighbour: str, lang: str) -> None:
    """The edge that a neighbour is glued on. A millimetre of it keeps its picture, to hide a join that is off."""
    x, y, width, height = strip
    is_upright = height > width
    edge = Path().move(x, y - _TICK).line(x, y).move(x, y + height).line(x, y + height + _TICK)
    if not is_upright:
        edge = Path().move(x - _TICK, y).line(x, y).move(x + width, y).line(x + width + _TICK, y)
    bare = Box(x + MM, y, width - MM, height) if is_upright else Box(x, y + MM, width, height - MM)
    sheet.rect(*bare, fill="#ffffffcc")
    mark(sheet, edge)
    with sheet.group(at=bare.centre, rotate=-90 * is_upright):
        text = say(lang, "tiles.under", name=neighbour)
        sheet.label(text, 0, 0, Style(7, INK), align="center", valign="middle", width=max(width, height))


def _assembly_map(face: Drawing, plan: Tiling, title: str, sheeting: Sheeting, lang: str) -> Drawing:
    sheet, margin, whole = Drawing(*sheeting.area[2:]), 10 * MM, plan.whole
    width, top = sheet.width - 2 * margin, 58 * MM
    heading = say(lang, "tiles.map", title=title)
    sheet.label(heading, margin, 18 * MM, Style(20, INK, bold=True), width=width, min_size=9)
    size = f"{face.width / MM:.0f} × {face.height / MM:.0f}"
    steps = MeasuredText(parse_runs(say(lang, "tiles.steps", size=size, count=plan.total)), Style(10, INK, leading=1.5))
    steps.fit(width, 32 * MM, 6).draw(sheet, margin, 23 * MM)
    scale = min(width / whole.width, (sheet.height - top - margin) / whole.height)
    with sheet.group(matrix=(scale, 0, 0, scale, (sheet.width - face.width * scale) / 2, top)):
        with sheet.group(opacity=0.45):
            sheet.place(face)
        for column, row in plan.cells():
            box = plan.box(column, row).grown(-OVERLAP / 2)
            sheet.rect(*box, stroke=CUT_COLOUR, line=0.3 * MM / scale)
            style = Style(min(24 / scale, box.width / 3), INK, bold=True)
            sheet.label(_name(column, row), *box.centre, style, align="center", valign="middle")
    return sheet
