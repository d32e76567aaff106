"""Imposition: faces onto sheets of paper, at true size."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from tablepost.draw import MM, Drawing, MeasuredText, Page, Path, Style, parse_runs
from tablepost.errors import DataError
from tablepost.press.imposition.grid import CLEAR, MARK_LENGTH, CardGrid, plan
from tablepost.press.imposition.pieces import Piece, Pieces
from tablepost.press.imposition.sheeting import (
    INK,
    ImposedPages,
    Sheeting,
    Slot,
    caption,
    cutting_line,
    fold_line,
    proof_lines,
    say,
)
from tablepost.press.imposition.strips import strips
from tablepost.press.imposition.tiles import tiles, tiling
from tablepost.press.measures import Box

MOST_TILES = 2000
_HELP_HEIGHT = 13 * MM
_FOLD_CLEARANCE = 1.5 * MM


class _Mirror(NamedTuple):
    """How the back of a sheet lies against its front."""

    across: bool  # left and right change places; otherwise top and bottom do
    shift: tuple[float, float] = (0, 0)

    def matrix(self, page: Page) -> tuple[float, float, float, float, float, float]:
        x, y = self.shift
        return (-1, 0, 0, 1, page.width + x, y) if self.across else (1, 0, 0, -1, x, page.height + y)

    def box(self, box: Box, page: Page) -> Box:
        a, _, _, d, e, f = self.matrix(page)
        x, y = box.centre
        return Box(a * x + e - box.width / 2, d * y + f - box.height / 2, box.width, box.height)

    def turn(self, turn: int) -> int:
        return -turn if self.across else 180 - turn


def impose(pieces: Pieces, sheeting: Sheeting, lang: str, game: str | None = None) -> ImposedPages:
    """With the `game`'s title, each sheet is named in its margin."""
    if not pieces.all:
        return ImposedPages([], [])
    if pieces.sheet == "strips" and pieces.has_back:
        return ImposedPages(strips(pieces, sheeting, lang), [])
    # What is too large to fold beside its back is printed on two sheets instead.
    folded = _folded(pieces, sheeting) if sheeting.layout == "fold" and pieces.has_back else None
    is_duplex, is_model = sheeting.layout == "duplex", pieces.sheet in ("standee", "die")
    grid, mirror = folded or (
        _flat(pieces, sheeting),
        _Mirror(sheeting.flip == "long", sheeting.offset) if is_duplex else _Mirror(True),
    )
    if grid is None:
        return ImposedPages(_tiled(pieces, sheeting, lang), [])
    sheeting = sheeting._replace(lines=sheeting.lines or is_model)
    imposer = _Imposer(grid, sheeting, pieces.all, marks=sheeting.marks and pieces.sheet not in ("whole", "die"))
    inked = imposer.inked(sheeting.page(), mirror if folded else None)
    pages = ImposedPages([], [])
    batches = [pieces.all[start : start + grid.capacity] for start in range(0, len(pieces.all), grid.capacity)]
    for number, batch in enumerate(batches, 1):
        page = sheeting.page()
        pages.fronts.append(page)
        imposer.side(page, [each.front for each in batch], None, marked=True)
        sides = {"sheet": page}
        if folded:
            _mark_fold(page, inked, mirror.across)
            imposer.side(page, [each.back for each in batch], mirror, marked=False)
            sides = {"fold": page}
        elif batch[0].back:
            pages.backs.append(back := sheeting.page())
            imposer.side(back, [each.back for each in batch], mirror, marked=not is_duplex)
            sides = {"fronts": page} | ({} if is_duplex else {"backs": back})
        if is_model:
            _explain(page, sheeting.area, batch[0].title, say(lang, f"guide.{pieces.sheet}.text"))
            continue
        for side, each in sides.items():
            if grid.turned and not is_duplex and not folded and not batch[len(batch) // 2].turned:
                each.rotation = 90 if side == "backs" else 270
            if game is not None:
                title = " · ".join([game, *dict.fromkeys(piece.title for piece in batch)])
                caption(each, say(lang, f"caption.{side}", title=title, number=number, count=len(batches)), inked)
    return pages


def pieces_to_a_sheet(pieces: Pieces, sheeting: Sheeting) -> int:
    """0 for what is tiled."""
    folded = _folded(pieces, sheeting) if sheeting.layout == "fold" and pieces.has_back else None
    grid = folded[0] if folded else _flat(pieces, sheeting)
    return grid.capacity if grid else 0


def _flat(pieces: Pieces, sheeting: Sheeting) -> CardGrid | None:
    cut, area = pieces.cut, sheeting.area
    if pieces.sheet in ("standee", "die"):
        area = area._replace(height=area.height - _HELP_HEIGHT)
    if pieces.sheet != "whole" and (grid := plan(cut, area, apart=sheeting.bleed or pieces.sheet == "die")):
        return grid
    for turned in (False, True):
        width, height = (cut.height, cut.width) if turned else cut[:2]
        if (room := min(area.width - width, area.height - height) / 2) > -0.01:
            return CardGrid(cut, area, 1, 1, turned, 0, max(0, min(cut.bleed, room)))
    return None


def _tiled(pieces: Pieces, sheeting: Sheeting, lang: str) -> list[Page]:
    """A back is tiled as a board of its own, after its front."""
    sides = []
    for number, (front, back, title, _) in enumerate(pieces.all, 1):
        title += f" {number}" * (len(pieces.all) > 1)
        sides += [(front, title), *([(back, say(lang, "backs_of", title=title))] if back else [])]
    if (count := len(sides) * tiling(pieces.cut, sheeting).total) > MOST_TILES:
        size = f"{pieces.cut.width / MM:.4g} × {pieces.cut.height / MM:.4g} mm"
        raise DataError.at(pieces.place, f"at {size} these take {count:,} tiles, and the limit is {MOST_TILES:,}.")
    return [page for face, title in sides for page in tiles(face, pieces.cut, title, sheeting, lang)]


def _folded(pieces: Pieces, sheeting: Sheeting) -> tuple[CardGrid, _Mirror] | None:
    """Fronts on one half of the sheet, and backs on the other, whichever way holds more."""
    area = sheeting.area
    halves = {
        True: area._replace(width=area.width / 2 - _FOLD_CLEARANCE),
        False: area._replace(height=area.height / 2 - _FOLD_CLEARANCE),
    }
    plans = [(plan(pieces.cut, half, apart=sheeting.bleed), across) for across, half in halves.items()]
    choices = [(grid, _Mirror(across)) for grid, across in plans if grid and pieces.sheet != "whole"]
    return max(choices, key=lambda choice: (choice[0].capacity, not choice[0].turned), default=None)


def _explain(page: Page, area: Box, title: str, steps: str) -> None:
    top, width = area.y + area.height - _HELP_HEIGHT, area.width - 2 * CLEAR
    page.label(title, 2 * CLEAR, top + 4 * MM, Style(9, INK, bold=True), width=width, min_size=6)
    MeasuredText(parse_runs(steps), Style(8, INK)).fit(width, 8 * MM, 5).draw(page, 2 * CLEAR, top + 5 * MM)


def _mark_fold(page: Page, inked: Box, across: bool) -> None:
    x, y = page.width / 2, page.height / 2
    left, top = max(CLEAR, inked.x), max(CLEAR, inked.y)
    if across:
        fold_line(page, x, top, x, page.height - top)
    else:
        fold_line(page, left, y, page.width - left, y)


class _Imposer:
    def __init__(self, grid: CardGrid, sheeting: Sheeting, faces: Sequence[Piece], *, marks: bool) -> None:
        self._grid = grid
        self._has_marks = marks
        self._uses = Counter(face for each in faces for face in (each.front, each.back))
        self._proof = proof_lines(grid.cut) if sheeting.proof else None
        self._line = cutting_line(grid.cut) if grid.cut.shape != "rect" else None
        self._marks = cache(partial(grid.marks, lines=sheeting.lines))
        self._slots: dict[tuple[int, _Mirror | None], list[tuple[Slot, Slot]]] = {}

    def side(self, page: Page, faces: Sequence[Drawing | None], mirror: _Mirror | None, *, marked: bool) -> None:
        count = len(faces)
        if (count, mirror) not in self._slots:
            self._slots[count, mirror] = [self._slot(page, index, count, mirror) for index in range(count)]
        slots = self._slots[count, mirror]
        for face, (slot, _) in zip(faces, slots, strict=True):
            if face:
                slot.put(page, face, once=self._uses[face] == 1)
        marked = marked and self._has_marks
        for overlay in filter(None, (self._line if marked else None, self._proof)):
            for _, slot in slots:
                slot.put(page, overlay)
        if marked and self._line is None:
            # Cards are cut from the front, and what was left of a cross on a back would tell the card.
            marks = self._marks(count, crosses=mirror is None)
            with page.group(matrix=mirror.matrix(page) if mirror else (1, 0, 0, 1, 0, 0)):
                page.place(marks)

    def _slot(self, page: Page, index: int, count: int, mirror: _Mirror | None) -> tuple[Slot, Slot]:
        """One for the face, and one for the lines that are drawn over it."""
        grid, cut = self._grid, self._grid.cut
        box, window, turn = grid.box(index), grid.window(index, count), 90 if grid.turned else 0
        if mirror:
            box, window, turn = mirror.box(box, page), mirror.box(window, page), mirror.turn(turn)
        matrix = (0, 1, 1, 0, box.x, box.y) if grid.turned else (1, 0, 0, 1, box.x, box.y)
        shown = Path().rect(*window) if cut.shape == "rect" else Path().extend(cut.outline(grid.bleed), matrix)
        return Slot(cut, box, turn, shown), Slot(cut, box, turn, Path().rect(*box.grown(MM)))

    def inked(self, page: Page, fold: _Mirror | None) -> Box:
        """What a full sheet covers, with its marks."""
        first, last = self._grid.box(0), self._grid.box(self._grid.capacity - 1)
        boxes = [first, last, *([fold.box(first, page)] if fold else [])]
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
        return Box(left, top, right - left, bottom - top).grown(MARK_LENGTH if self._has_marks else self._grid.bleed)
