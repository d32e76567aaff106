"""What every format of export is given, and what they share."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from tablepost.draw import Drawing, encode_png, plain_text, rasterise
from tablepost.errors import Problems, quoted
from tablepost.files import safe_name
from tablepost.packs.nodes import Node
from tablepost.press.changes import PrintRecord
from tablepost.press.component import Component, Faces
from tablepost.press.kit import Painted, Progress, changed, drawn, no_progress
from tablepost.press.layout.cards import Card, Row
from tablepost.press.layout.values import printed
from tablepost.press.measures import Cut
from tablepost.press.picking import CardPicker
from tablepost.press.press import Press
from tablepost.text import folded

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_PIXELS_WAITING = 25_000_000
_FACES_AT_ONCE = 24  # they share the work of embedding fonts, and their photographs are all in memory together


class File(NamedTuple):
    path: str  # inside the export's folder
    data: bytes


class Settings(NamedTuple):
    """Each format reads those that mean something to it."""

    dpi: int = 300
    bleed: bool | None = None  # None is the format's own habit
    rounded: bool = False
    cmyk: bool = False
    product: str | None = None
    url: str = ""  # where the export's folder will be found, ending in a slash


class Deck(NamedTuple):
    component: Component
    faces: list[Faces]
    painted: Painted | None = None  # if it is no component of the pack

    @property
    def cut(self) -> Cut:
        return self.component.cut

    @property
    def folder(self) -> str:
        return safe_name(self.component.name)

    @property
    def shared_back(self) -> Drawing | None:
        """The back, if all the cards have the same one."""
        first = self.faces[0].back
        return first if all(each.back is first for each in self.faces) else None

    def designs(self) -> list[tuple[Faces, int]]:
        """Each row's card with its number of copies. Copies that differ, such as numbered ones, stand apart."""
        counted: dict[tuple[int, int, int], tuple[Faces, int]] = {}
        for each in self.faces:
            key = (id(each.card.fields), id(each.front), id(each.back))
            first, copies = counted.get(key, (each, 0))
            counted[key] = first, copies + 1
        return list(counted.values())


@dataclass
class ExportJob:
    press: Press
    components: Sequence[str]
    rows: Mapping[str, Sequence[Row]] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    progress: Progress = no_progress
    theme: str | None = None
    by_name: bool = False  # whether the components were asked for, so that none may be left out
    painted: Sequence[Painted] = ()
    picker: CardPicker = field(default_factory=CardPicker)
    record: tuple[PrintRecord, str] | None = None  # with the name that it knows this export's folder by
    notes: list[str] = field(default_factory=list)  # for the user, on what was made

    def decks(self, presses: Mapping[str, Press] | None = None) -> list[Deck]:
        """Draws all that has faces, or the components in `presses` with theirs. One error tells all the faults."""
        problems, left_out, decks = Problems(), Problems(), []
        for name, press in (dict.fromkeys(self.components, self.press) if presses is None else presses).items():
            with problems.noting():
                component = press.component(name)
                faces = drawn(component, self.rows.get(name), self.picker, self.progress, problems)
                decks.append(Deck(component, faces))
            if press is not self.press:
                self.press.warnings.update(press.warnings)
        for painted in self.painted if presses is None else ():
            # A box that cannot be made does not stop the cards, unless it was asked for.
            with (problems if self.by_name else left_out).noting():
                decks += self._flat_decks(painted)
        folders: dict[str, Deck] = {}
        for deck in decks:
            if (other := folders.setdefault(folded(deck.folder), deck)) is not deck:
                problems.add(
                    deck.component.place, f"its files would overwrite those of {quoted(other.component.name)}."
                )
        if not (self.press.draft and any(deck.faces for deck in decks)):
            problems.raise_any()
        for place, cause in (*problems, *left_out):
            self.press.warnings.add(place, f"left out: {cause}")
        if self.record:
            record, folder = self.record
            if not self.by_name:
                record.drop_others(folder, [deck.folder for deck in decks])
            for index, deck in enumerate(decks):
                decks[index] = deck._replace(
                    faces=changed(record, f"{folder}/{deck.folder}", deck.component, deck.faces)
                )
        return [deck for deck in decks if deck.faces]

    def _flat_decks(self, painted: Painted) -> Iterator[Deck]:
        """A map or a box as a component of one card."""
        flats, place = painted.flats(), self.press.pack.manifest.place
        if not flats:
            self.notes.append(f"{painted.file}: this is only printed.")
        for number, flat in enumerate(flats, 1):
            name = painted.file + f"-{number}" * (len(flats) > 1 or painted.file in self.press.names)
            component = Component(self.press, name, Node.of({"title": painted.title, "sheet": "whole"}, place))
            component.cut = Cut(flat.width, flat.height, "rect", 0, 0, 0)
            yield Deck(component, [Faces(Card({"id": name, "title": painted.title}), flat, None)], painted)


class ImageFrame(NamedTuple):
    """How a face lies in an image."""

    pixels: tuple[int, int]
    width: float  # how much of the face's own space the image shows, round its middle, once it is turned
    height: float
    turn: int = 0
    cut_out: bool = False  # transparent outside the cut

    def holding(self, face: Drawing) -> Drawing:
        drawing = Drawing(self.width, self.height)
        corner = ((self.width - face.width) / 2, (self.height - face.height) / 2)
        with drawing.group(at=corner, rotate=self.turn, about=(face.width / 2, face.height / 2)):
            drawing.place(face)
        return drawing


def images(faces: Iterable[Drawing], frame: ImageFrame, cut: Cut) -> Iterator["Image"]:
    mask = None
    if frame.cut_out:
        # Colour and coverage are drawn apart, so that the edge has no pale fringe.
        hole = Drawing(cut.width, cut.height)
        hole.path(cut.outline(), fill="#fff")
        [coverage] = rasterise([(frame.holding(hole), frame.pixels)], background="#000")
        mask = coverage.getchannel(0)
    waiting = iter(faces)
    while batch := list(islice(waiting, _FACES_AT_ONCE)):
        for image in rasterise((frame.holding(face), frame.pixels) for face in batch):
            if mask:
                image.putalpha(mask)
            yield image


def encoded(pictures: Iterable["Image"], dpi: int | None = None) -> Iterator[bytes]:
    """As PNG files, in order. Packing a photograph is most of the work, and it runs on every core."""
    from concurrent.futures import Future, ThreadPoolExecutor

    workers = os.cpu_count() or 1
    waiting: deque[tuple[Future[bytes], int]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for image in pictures:
            waiting.append((pool.submit(encode_png, image, 0, dpi=dpi), image.width * image.height))
            while len(waiting) > 2 * workers or sum(pixels for _, pixels in waiting) > _MOST_PIXELS_WAITING:
                yield waiting.popleft()[0].result()
        yield from (future.result() for future, _ in waiting)


def card_title(card: Card) -> str:
    """A card's name for people: its title or name, or else its id."""
    names = (printed(card.fields.get(key)) for key in ("title", "name", "id"))
    return " ".join(plain_text(next(filter(None, names), "")[:500]).split())
