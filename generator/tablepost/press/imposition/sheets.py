"""Imposition: faces onto sheets of paper, at true size."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablepost.draw import MM, Drawing, Page, Path
from tablepost.errors import DataError
from tablepost.press.component import Component, Faces
from tablepost.press.imposition.grid import CLEAR, MARK_LENGTH, CardGrid, plan
from tablepost.press.imposition.sheeting import (
    Sheeting,
    Sheets,
    Slot,
    caption,
    cutting_line,
    fold_line,
    proof_lines,
    say,
)
from tablepost.press.imposition.strips import strips
from tablepost.press.measures import Box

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


def impose(component: Component, faces: Sequence[Faces], sheeting: Sheeting, lang: str, title: str = "") -> Sheets:
    """A component's sheets. With a `title`, each is named in its margin."""
    if not faces:
        return Sheets([], [])
    if component.sheet == "strips" and component.has_back:
        return Sheets(strips(component, faces, sheeting, lang), [])
    # What is too large to fold beside its back is printed on two sheets instead.
    folded = _folded(component, sheeting) if sheeting.layout == "fold" and component.has_back else None
    is_duplex = sheeting.layout == "duplex"
    grid, mirror = folded or (
        _flat(component, sheeting),
        _Mirror(sheeting.flip == "long", sheeting.offset) if is_duplex else _Mirror(True),
    )
    imposer = _Imposer(grid, sheeting, faces, marks=sheeting.marks and component.sheet != "whole")
    inked = imposer.inked(sheeting.page(), mirror if folded else None)
    sheets = Sheets([], [])
    batches = [faces[start : start + grid.capacity] for start in range(0, len(faces), grid.capacity)]
    for number, batch in enumerate(batches, 1):
        page = sheeting.page()
        sheets.fronts.append(page)
        imposer.side(page, [each.front for each in batch], None, marked=True)
        sides = {"sheet": page}
        if folded:
            _mark_fold(page, inked, mirror.across)
            imposer.side(page, [each.back for each in batch if each.back], mirror, marked=False)
            sides = {"fold": page}
        elif component.has_back:
            sheets.backs.append(back := sheeting.page())
            imposer.side(back, [each.back for each in batch if each.back], mirror, marked=not is_duplex)
            sides = {"fronts": page} | ({} if is_duplex else {"backs": back})
        for side, each in sides.items():
            if grid.turned and not is_duplex and not folded:
                each.rotation = 90 if side == "backs" else 270
            if title:
                text = say(lang, f"caption.{side}", title=title, number=number, count=len(batches))
                caption(each, text, inked)
    return sheets


def _flat(component: Component, sheeting: Sheeting) -> CardGrid:
    cut, area = component.cut, sheeting.area
    if component.sheet == "whole":
        for turned in (False, True):
            width, height = (cut.height, cut.width) if turned else cut[:2]
            if (room := min(area.width - width, area.height - height) / 2) > -0.01:
                return CardGrid(cut, area, 1, 1, turned, 0, max(0, min(cut.bleed, room)))
    elif grid := plan(cut, area, apart=sheeting.bleed):
        return grid
    size, room_left = (f"{width / MM:.4g} × {height / MM:.4g} mm" for width, height in (cut[:2], area[2:]))
    raise DataError.at(
        component.place,
        f"at {size} this does not fit on {sheeting.paper.title()} paper, which has {room_left} for it"
        f"{'' if component.sheet == 'whole' else ', its bleed and its cut marks'}. Nothing is ever scaled. "
        "`size: page` fits both papers.",
    )


def _folded(component: Component, sheeting: Sheeting) -> tuple[CardGrid, _Mirror] | None:
    """Fronts on one half of the sheet, and backs on the other, whichever way holds more."""
    area = sheeting.area
    halves = {
        True: area._replace(width=area.width / 2 - _FOLD_CLEARANCE),
        False: area._replace(height=area.height / 2 - _FOLD_CLEARANCE),
    }
    plans = [(plan(component.cut, half, apart=sheeting.bleed), across) for across, half in halves.items()]
    choices = [(grid, _Mirror(across)) for grid, across in plans if grid and component.sheet != "whole"]
    return max(choices, key=lambda choice: (choice[0].capacity, not choice[0].turned), default=None)


def _mark_fold(page: Page, inked: Box, across: bool) -> None:
    x, y = page.width / 2, page.height / 2
    left, top = max(CLEAR, inked.x), max(CLEAR, inked.y)
    if across:
        fold_line(page, x, top, x, page.height - top)
    else:
        fold_line(page, left, y, page.width - left, y)


class _Imposer:
    def __init__(self, grid: CardGrid, sheeting: Sheeting, faces: Sequence[Faces], *, marks: bool) -> None:
        self._grid = grid
        self._has_marks = marks
        self._uses = Counter(face for each in faces for face in (each.front, each.back))
        self._proof = proof_lines(grid.cut) if sheeting.proof else None
        self._line = cutting_line(grid.cut) if grid.cut.shape != "rect" else None
        self._marks: dict[tuple[int, bool], Drawing] = {}
        self._slots: dict[tuple[int, _Mirror | None], list[tuple[Slot, Slot]]] = {}

    def side(self, page: Page, faces: Sequence[Drawing], mirror: _Mirror | None, *, marked: bool) -> None:
        grid, count = self._grid, len(faces)
        if (count, mirror) not in self._slots:
            self._slots[count, mirror] = [self._slot(page, index, count, mirror) for index in range(count)]
        slots = self._slots[count, mirror]
        for face, (slot, _) in zip(faces, slots, strict=True):
            slot.put(page, face, once=self._uses[face] == 1)
        marked = marked and self._has_marks
        for overlay in filter(None, (self._line if marked else None, self._proof)):
            for _, slot in slots:
                slot.put(page, overlay)
        if marked and self._line is None:
            # Cards are cut from the front, and what was left of a cross on a back would tell the card.
            if (key := (count, mirror is None)) not in self._marks:
                self._marks[key] = grid.marks(count, crosses=mirror is None)
            with page.group(matrix=mirror.matrix(page) if mirror else (1, 0, 0, 1, 0, 0)):
                page.place(self._marks[key])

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
