"""The slices that pages are filled with, and where the breaks between them fall."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from tablepost.draw import Page

Paint = Callable[[Page, float, float], None]


@dataclass(frozen=True, slots=True)
class Slice:
    """Something that cannot be split, such as a line or a table's row. It is painted from its top left corner."""

    height: float
    paint: Paint
    gap: float = 0  # above it, unless it is first on its page
    keep: bool = False  # on the same page as the next
    repeat: "Slice | None" = None  # stands above it when it is first on its page, as a table's header does
    baseline: float | None = None
    is_heading: bool = False


def height_of(slices: Sequence[Slice]) -> float:
    return sum(each.gap + each.height for each in slices) - slices[0].gap if slices else 0


def paint_all(slices: Sequence[Slice], page: Page, x: float, y: float) -> None:
    for index, each in enumerate(slices):
        y += each.gap if index else 0
        each.paint(page, x, y)
        y += each.height


def spaced(slices: list[Slice], gap: float) -> list[Slice]:
    return [replace(slices[0], gap=max(gap, slices[0].gap)), *slices[1:]] if slices else []


def together(slices: list[Slice], *, with_next: bool = False) -> list[Slice]:
    last = len(slices) - (not with_next)
    return [replace(each, keep=True) if index < last else each for index, each in enumerate(slices)]


def shifted(each: Slice, by: float, under: Paint | None = None) -> Slice:
    """The slice moved right, with something painted first from where it stood."""

    def paint(page: Page, x: float, y: float) -> None:
        if under:
            under(page, x, y)
        each.paint(page, x + by, y)

    return replace(each, paint=paint, repeat=each.repeat and shifted(each.repeat, by))


def columns(slices: Sequence[Slice], room: float) -> list[list[Slice]]:
    """Deals the slices out to columns of this height. What is kept together is split only if no column can hold it."""
    filled: list[list[Slice]] = [[]]
    left = room
    for group in _groups(slices, room):
        needed = height_of(group)
        if filled[-1]:
            needed += group[0].gap
        if needed > left and filled[-1]:
            if group[0].repeat:
                group = [group[0].repeat, *group]
            filled.append([])
            left, needed = room, height_of(group)
        filled[-1] += group
        left -= needed
    return filled


def _groups(slices: Sequence[Slice], room: float) -> Iterator[list[Slice]]:
    group: list[Slice] = []
    for index, each in enumerate(slices):
        group.append(each)
        if each.keep and index < len(slices) - 1:
            continue
        if height_of(group) + (group[0].repeat.height if group[0].repeat else 0) <= room:
            yield group
        else:
            yield from _loosened(group, room)
        group = []


def _loosened(group: list[Slice], room: float) -> Iterator[list[Slice]]:
    """Only headings still hold on to what follows."""
    held: list[Slice] = []
    for each in group:
        if held and height_of([*held, each]) > room:
            yield held
            held = []
        held.append(each)
        if not each.is_heading:
            yield held
            held = []
    if held:
        yield held
