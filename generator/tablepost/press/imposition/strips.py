"""Two-sided tokens as strips to fold and glue, so that front and back meet exactly on any printer."""

from collections.abc import Sequence
from math import ceil

from tablepost.draw import MM, Drawing, MeasuredText, Page, Path, Style, parse_runs
from tablepost.errors import DataError
from tablepost.press.imposition.grid import mark
from tablepost.press.imposition.pieces import Piece, Pieces
from tablepost.press.imposition.sheeting import FAINT, INK, Sheeting, Slot, cutting_line, fold_line, proof_lines, say
from tablepost.press.measures import Box, Cut

_MARGIN = 12 * MM
_BLEED = 1.5 * MM
_TICK = 2.5 * MM
_BETWEEN_STRIPS = 3 * MM
_HEADING = 15 * MM


def strips(pieces: Pieces, sheeting: Sheeting, lang: str) -> list[Page]:
    """Tokens that are not square come twice: once to cut round, and once to cut square, which is quicker."""
    cut, faces = pieces.cut, pieces.all
    square = cut._replace(shape="rect", corner=0)
    sets = {"only": square} if cut.shape == "rect" else {"square": square, "round": cut}
    area = Box(0, 0, *sheeting.size).grown(-_MARGIN)
    pages: list[Page] = []
    y = bottom = area.y + area.height
    for name, shape in sets.items():
        bleed = min(cut.bleed, _BLEED)
        gap = 0 if shape.shape == "rect" and not sheeting.bleed else 2 * bleed
        most = int((area.width + gap) // (cut.width + gap))
        height = 2 * (cut.height + 2 * _BLEED) + _TICK
        if most < 1 or height + _HEADING > area.height:
            raise DataError.at(pieces.place, "these are too large to fold as strips. Leave out `sheet: strips`.")
        length = ceil(len(faces) / ceil(len(faces) / most))
        for start in range(0, len(faces), length):
            if is_new := y + height + (0 if start else _HEADING + _BETWEEN_STRIPS) > bottom:
                pages.append(sheeting.page())
                y = area.y
            if is_new or not start:
                y += 0 if is_new else _BETWEEN_STRIPS
                _heading(pages[-1], Box(area.x, y, area.width, _HEADING), faces[0].title, len(faces), name, lang)
                y += _HEADING
            middle = y + _TICK + _BLEED + cut.height + _BLEED / 2
            _strip(pages[-1], faces[start : start + length], shape, (area.x, middle), gap, bleed, sheeting)
            y += height + _BETWEEN_STRIPS - _BLEED
    return pages


def _heading(page: Page, box: Box, title: str, count: int, name: str, lang: str) -> None:
    text = say(lang, f"strips.{name}.title", title=title, count=count)
    page.label(text, box.x, box.y + 5.5 * MM, Style(11, INK, bold=True), width=box.width, min_size=8)
    help_text = MeasuredText(parse_runs(say(lang, f"strips.{name}.help")), Style(8, FAINT))
    help_text.fit(box.width, 7.5 * MM, 6).draw(page, box.x, box.y + 7.2 * MM)


def _strip(
    page: Page,
    faces: Sequence[Piece],
    cut: Cut,
    start: tuple[float, float],
    gap: float,
    bleed: float,
    sheeting: Sheeting,
) -> None:
    """Fronts below the fold, and backs upside down above it."""
    left, fold = start
    pitch, clear = cut.width + gap, _BLEED / 2
    right = left + len(faces) * pitch - gap
    overlays: list[Drawing] = [proof_lines(cut)] if sheeting.proof else []
    line = [cutting_line(cut)] if cut.shape != "rect" and sheeting.marks else []
    for index, (front, back, *_) in enumerate(faces):
        x = left + index * pitch
        before = bleed if gap or index == 0 else 0
        after = bleed if gap or index == len(faces) - 1 else 0
        for face, top, turn in ((front, fold + clear, 0), (back or front, fold - clear - cut.height, 180)):
            box = Box(x, top, cut.width, cut.height)
            window = Box(
                x - before, top - (bleed if turn else clear), cut.width + before + after, cut.height + bleed + clear
            )
            Slot(cut, box, turn, Path().rect(*window)).put(page, face)
            for overlay in overlays + ([] if turn else line):
                Slot(cut, box, turn, Path().rect(*box.grown(MM))).put(page, overlay)
    fold_line(page, left - 2 * _TICK, fold, right + 2 * _TICK, fold)
    if cut.shape == "rect" and sheeting.marks:
        ticks, foot = Path(), fold + clear + cut.height
        for x in dict.fromkeys(round(left + i * pitch + side, 3) for i in range(len(faces)) for side in (0, cut.width)):
            ticks.move(x, fold + clear).line(x, fold).move(x, foot).line(x, foot + _TICK)
        # The long cuts are drawn whole, just outside the faces; the ticks show the short ones.
        for y in (fold + clear - 0.2 * MM, foot + 0.2 * MM):
            ticks.move(left - _TICK, y).line(right + _TICK, y)
        mark(page, ticks)
