"""A pack's components, drawn in one language, and a PDF for each."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from tablepost.draw import Document, Drawing, Page, plain_text
from tablepost.draw.page import Bookmark
from tablepost.errors import DataError, Problems, quoted
from tablepost.files import safe_name
from tablepost.press.changes import PrintRecord, digest
from tablepost.press.component import DIE_FACES, Component, Faces
from tablepost.press.imposition.pieces import Piece, Pieces, pieces_of
from tablepost.press.imposition.sheeting import ImposedPages, Sheeting, add_face, say
from tablepost.press.imposition.sheets import impose, pieces_to_a_sheet
from tablepost.press.layout.cards import Row
from tablepost.press.measures import Cut
from tablepost.press.picking import CardPicker
from tablepost.press.press import Press
from tablepost.text import folded

KIT, QUICK_KIT, DUPLEX_KIT, CALIBRATION = "kit", "kit-quick", "kit-duplex", "calibration"
WHOLE = "-whole"  # ends the name of a file that has a tiled thing in one piece

# Given what is being drawn and how many cards that is, a context that yields what to call after each card.
Progress = Callable[[str, int], AbstractContextManager[Callable[[], object]]]


@dataclass(frozen=True)
class PrintRequest:
    sheeting: Sheeting = field(default_factory=Sheeting)
    only: Collection[str] = ()  # the files wanted, by name; all if empty
    cards: Collection[str] = ()  # as `CardPicker` reads them; all if empty

    def wants(self, file: str) -> bool:
        return not self.only or folded(file) in map(folded, self.only)


Order = PrintRequest  # the name that the `kit.py` of a game written for 0.1 imports


class Painted(NamedTuple):
    """Pages that are painted by code and not from a layout, such as a map. They are single-sided."""

    file: str  # they go into FILE.pdf, after any component that is printed there
    title: str
    paint: Callable[[], list[Page]]  # called only if the file is wanted; `Sheeting.page` gives a blank page
    note: str = ""  # a few words for the kit's list of contents
    flats: Callable[[], list[Drawing]] = list  # the thing itself at true size, which is what is exported
    is_board: bool = False  # its flats are printed too, after its pages
    optional: bool = False  # the game can be played without it


class Supply(NamedTuple):
    rows: Mapping[str, Sequence[Row]] = {}  # by component, in place of its table
    pages: Sequence[Painted] = ()


class Part(NamedTuple):
    """A component, or what a game painted."""

    name: str
    file: str
    title: str
    note: str
    optional: bool
    component: Component | None = None
    faces: Sequence[Faces] = ()
    pages: Sequence[Page] = ()
    boards: Sequence[Pieces] = ()

    def pieces(self, lang: str) -> Sequence[Pieces]:
        return [pieces_of(self.component, self.faces, lang)] if self.component else self.boards


@contextmanager
def no_progress(title: str, count: int) -> Iterator[Callable[[], object]]:
    yield lambda: None


def drawn(
    component: Component, rows: Sequence[Row] | None, picker: CardPicker, progress: Progress, problems: Problems
) -> list[Faces]:
    """The faces of the cards that are picked. A die comes whole if any face of it is."""
    cards = component.cards(rows, problems)
    if picker and component.sheet == "die":
        dice = {(card.n - 1) // DIE_FACES for card in picker.pick(cards)}
        cards = [card for card in cards if (card.n - 1) // DIE_FACES in dice]
    elif picker:
        cards = picker.pick(cards)
    with progress(component.title, len(cards)) as step:
        return component.faces(cards, step)


def changed(record: PrintRecord, deck: str, component: Component, faces: Sequence[Faces]) -> list[Faces]:
    """Records the faces, and gives those that the record wants."""
    size = DIE_FACES if component.sheet == "die" else 1
    pieces = [faces[start : start + size] for start in range(0, len(faces), size)]

    def listed() -> list[tuple[str, str]]:
        marks = {pair: digest(pair) for pair in {(each.front, each.back) for each in faces}}
        return [("".join(marks[each.front, each.back] for each in piece), piece[0].card.name) for piece in pieces]

    if not record.only_changed:
        record.later[deck] = listed
        return list(faces)
    return [each for index in record.wanted(deck, listed()) for each in pieces[index]]


class Kit:
    """Draws all that a request asks for, and raises one DataError for every fault in it.

    A draft leaves out what cannot be drawn, with a warning, as long as anything can be.
    """

    def __init__(
        self,
        press: Press,
        request: PrintRequest,
        supply: Supply,
        progress: Progress = no_progress,
        *,
        captions: bool = True,
        picker: CardPicker | None = None,
    ) -> None:
        self.press = press
        self.sheeting = request.sheeting
        self.known_files: list[str] = []
        self.parts: list[Part] = []
        self._request = request
        self._picker = picker or CardPicker(request.cards)
        self._title = plain_text(press.pack.title(press.lang))
        self._captions = captions
        problems = Problems()
        for name in press.names:
            with problems.noting():
                self._add_component(name, supply.rows.get(name), progress, problems)
        for painted in supply.pages:
            self.known_files.append(painted.file)
            if request.wants(painted.file) and not request.cards:
                with problems.noting():
                    self._add_painted(painted)
        if not (press.draft and self.parts):
            problems.raise_any()
        for place, cause in problems:
            press.warnings.add(place, f"left out of this draft: {cause}")
        press.draft_faults += len(problems)

    def _add_component(self, name: str, rows: Sequence[Row] | None, progress: Progress, problems: Problems) -> None:
        component = self.press.component(name)
        ours = (f"{file} " for file in (KIT, QUICK_KIT, DUPLEX_KIT, CALIBRATION))
        taken = {folded(safe_name(file)): file for file in (*self.known_files, *ours)}
        if (other := taken.get(folded(safe_name(component.file)), component.file)) != component.file:
            cause = f"{quoted(component.file)} would overwrite {safe_name(other)}.pdf. Give it another name."
            raise DataError.at(component.place, cause)
        self.known_files.append(component.file)
        if not self._request.wants(component.file):
            return
        if not (faces := drawn(component, rows, self._picker, progress, problems)):
            return
        if self.sheeting.layout != "single" and not component.has_back and component.sheet not in ("standee", "die"):
            cause = f"{quoted(component.title)} has no `back`, so only its fronts are printed."
            self.press.warnings.add(component.place, cause)
        title, note = component.title, component.note
        self.parts.append(Part(name, component.file, title, note, component.optional, component, faces))

    def _add_painted(self, painted: Painted) -> None:
        place, title = self.press.pack.manifest.place, painted.title
        boards = [
            Pieces(Cut(flat.width, flat.height, "rect", 0, 0, 0), "whole", place, [Piece(flat, None, title)])
            for flat in (painted.flats() if painted.is_board else ())
        ]
        if (pages := painted.paint()) or boards:
            name = painted.file + " pages" * (painted.file in self.press.names)
            self.parts.append(Part(name, painted.file, title, painted.note, painted.optional, None, (), pages, boards))

    def compare(self, record: PrintRecord, folder: str) -> None:
        """Records every piece, and keeps those that the record wants."""
        if not self._request.only:
            record.drop_others(folder, [part.name for part in self.parts])
        kept = []
        for part in self.parts:
            deck, flats = f"{folder}/{part.name}", (board.all[0].front for board in part.boards)
            if part.component:
                if faces := changed(record, deck, part.component, part.faces):
                    kept.append(part._replace(faces=faces))
            elif record.wanted(deck, [(digest([*part.pages, *flats]), part.title)]):
                kept.append(part)
        self.parts = kept

    def imposed(self, pieces: Pieces, sheeting: Sheeting) -> ImposedPages:
        return impose(pieces, sheeting, self.press.lang, self._title if self._captions else None)

    def documents(self, narrower: PrintRequest | None = None) -> dict[str, Document]:
        """A document for each file that is asked for, by its name without `.pdf`."""
        documents, problems = {}, Problems()
        for file in dict.fromkeys(part.file for part in self.parts if (narrower or self._request).wants(part.file)):
            parts = [part for part in self.parts if part.file == file]
            with problems.noting():
                documents[safe_name(file)] = self._file(parts)
                if (whole := self._whole(parts)).pages:
                    if folded(file + WHOLE) in map(folded, self.known_files):
                        cause = f"{safe_name(file)}{WHOLE}.pdf is {quoted(file)} in one piece. Rename the other."
                        self.press.pack.manifest["components"].fail(cause)
                    documents[safe_name(file) + WHOLE] = whole
        problems.raise_any()
        if any(document.duplex for document in documents.values()):
            from tablepost.press.imposition.calibration import calibration

            documents[CALIBRATION] = self.document(say(self.press.lang, "calibration.front"), self.sheeting.flip)
            documents[CALIBRATION].pages = calibration(self.sheeting, self.press.lang)
        return documents

    def _file(self, parts: list[Part]) -> Document:
        sheeting, runs = self.sheeting, []
        for part in parts:
            imposed = [self.imposed(pieces, sheeting) for pieces in part.pieces(self.press.lang)]
            fronts = [*part.pages, *(page for each in imposed for page in each.fronts)]
            runs.append(ImposedPages(fronts, [page for each in imposed for page in each.backs]))
        is_duplex = sheeting.layout == "duplex" and any(run.backs for run in runs)
        document = self.document(parts[0].title, sheeting.flip if is_duplex else "")
        for part, run in zip(parts, runs, strict=True):
            pages = run.in_pairs(sheeting) if is_duplex else [*run.fronts, *run.backs]
            document.pages += bookmarked(pages, part.title) if len(parts) > 1 else pages
        if is_duplex and not runs[-1].backs:
            document.pages.pop()
        return document

    def _whole(self, parts: list[Part]) -> Document:
        """What is tiled, on pages of its own size."""
        document = self.document(parts[0].title)
        for pieces in (pieces for part in parts for pieces in part.pieces(self.press.lang)):
            if not pieces_to_a_sheet(pieces, self.sheeting):
                for face in dict.fromkeys(face for piece in pieces.all for face in (piece.front, piece.back) if face):
                    add_face(document, face, pieces.cut.bleed)
        return document

    def document(self, title: str, duplex: str = "") -> Document:
        full_title = f"{self._title}: {title}" if self._captions else self._title
        return Document(full_title, self.press.lang, actual_size=True, duplex=duplex)


def bookmarked(pages: Sequence[Page], title: str) -> list[Page]:
    """The pages with a bookmark on the first. Other documents share them, so that one is a copy."""
    if not pages:
        return []
    first = copy(pages[0])
    first.bookmarks = [*first.bookmarks, Bookmark(title, 0, 0)]
    return [first, *pages[1:]]
