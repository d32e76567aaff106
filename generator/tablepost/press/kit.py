"""A whole kit in one language: a PDF for each component, and `kit.pdf` with them all."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from tablepost.draw import Document, Page, plain_text
from tablepost.draw.document import Bookmark
from tablepost.errors import DataError, Problems, quoted
from tablepost.files import safe_name
from tablepost.press.component import Faces
from tablepost.press.imposition.sheeting import Sheeting, Sheets, say
from tablepost.press.imposition.sheets import impose
from tablepost.press.layout.cards import Card, Row
from tablepost.press.layout.values import printed
from tablepost.press.press import Press
from tablepost.text import folded

KIT, CALIBRATION = "kit", "calibration"

# Given what is being drawn and how many cards that is, a context that yields what to call after each card.
Progress = Callable[[str, int], AbstractContextManager[Callable[[], object] | None]]


@dataclass(frozen=True)
class PrintRequest:
    sheeting: Sheeting = field(default_factory=Sheeting)
    only: Collection[str] = ()  # the files wanted, by name; all if empty
    cards: Collection[str] = ()  # ids, titles or numbers; all if empty

    def wants(self, file: str) -> bool:
        return not self.only or folded(file) in map(folded, self.only)


Order = PrintRequest  # the name that the `kit.py` of a game written for 0.1 imports


class Painted(NamedTuple):
    """Pages that are painted by code and not from a layout, such as a map. They are single-sided."""

    file: str  # they go into FILE.pdf, after any component that is printed there
    title: str
    paint: Callable[[], list[Page]]  # called only if the file is wanted; `Sheeting.page` gives a blank page
    note: str = ""  # a few words for the kit's list of contents


class Supply(NamedTuple):
    rows: Mapping[str, Sequence[Row]] = {}  # by component, in place of its table
    pages: Sequence[Painted] = ()


class _Part(NamedTuple):
    file: str
    title: str
    note: str
    sheets: Sheets
    component: str | None = None
    faces: Sequence[Faces] = ()


@contextmanager
def no_progress(title: str, count: int) -> Iterator[None]:
    yield


class Kit:
    """Draws all that an order asks for, and raises one DataError for every fault in it."""

    def __init__(
        self,
        press: Press,
        order: PrintRequest,
        supply: Supply,
        progress: Progress = no_progress,
        *,
        captions: bool = True,
    ) -> None:
        self.known_files: list[str] = []
        self.known_cards: dict[str, str] = {}  # each name that picks a card, by its folded form
        self.found_cards: set[str] = set()  # those of the order's `cards` that picked one, folded
        self._press = press
        self._order = order
        self._title = plain_text(press.pack.title(press.lang))
        self._captions = captions
        self._parts: list[_Part] = []
        problems = Problems()
        for name in press.names:
            with problems.noting():
                self._add_component(name, supply.rows.get(name), progress, problems)
        for painted in supply.pages:
            self.known_files.append(painted.file)
            if order.wants(painted.file) and not order.cards:
                with problems.noting():
                    self._parts.append(_Part(painted.file, painted.title, painted.note, Sheets(painted.paint(), [])))
        problems.raise_any()
        self._parts = [part for part in self._parts if part.sheets.fronts]

    def _add_component(self, name: str, rows: Sequence[Row] | None, progress: Progress, problems: Problems) -> None:
        component, order = self._press.component(name), self._order
        taken = {folded(safe_name(file)): file for file in (*self.known_files, f"{KIT} ", f"{CALIBRATION} ")}
        if (other := taken.get(folded(safe_name(component.file)), component.file)) != component.file:
            cause = f"{quoted(component.file)} would overwrite {safe_name(other)}.pdf. Give it another name."
            raise DataError.at(component.place, cause)
        self.known_files.append(component.file)
        if not order.wants(component.file):
            return
        cards = component.cards(rows, problems)
        if order.cards:
            wanted = f",{','.join(map(folded, order.cards))},"
            cards = [card for card in cards if self._is_picked(card, wanted)]
        with progress(component.title, len(cards)) as step:
            faces = component.faces(cards, step)
        if order.sheeting.layout != "single" and faces and not component.has_back:
            cause = f"{quoted(component.title)} has no `back`, so only its fronts are printed."
            self._press.warnings.add(component.place, cause)
        part = _Part(component.file, component.title, component.note, Sheets([], []), name, faces)
        self._parts.append(self._imposed(part, order.sheeting))

    def _is_picked(self, card: Card, wanted: str) -> bool:
        names = [plain_text(printed(card.fields.get(key))) for key in ("id", "title", "name")]
        named = {folded(name): name for name in (*names, "" if names[0] else str(card.n)) if name}
        self.known_cards |= named
        # A title with a comma in it was split, like the rest of the list.
        spellings = ([part.strip() for part in re.split("[,、]", key) if part.strip()] for key in named)
        picked = {part for parts in spellings if f",{','.join(parts)}," in wanted for part in parts}
        self.found_cards |= picked
        return bool(picked)

    def _imposed(self, part: _Part, sheeting: Sheeting) -> _Part:
        if part.component is None:
            return part
        press, title = self._press, f"{self._title} · {part.title}" if self._captions else ""
        return part._replace(sheets=impose(press.component(part.component), part.faces, sheeting, press.lang, title))

    @property
    def is_empty(self) -> bool:
        return not self._parts

    def documents(self, narrower: PrintRequest | None = None) -> dict[str, Document]:
        """A document for each file that the order asks for, by its name without `.pdf`."""
        sheeting, documents = self._order.sheeting, {}
        for file in dict.fromkeys(part.file for part in self._parts if (narrower or self._order).wants(part.file)):
            documents[safe_name(file)] = self._file([part for part in self._parts if part.file == file])
        if any(document.duplex for document in documents.values()):
            from tablepost.press.imposition.calibration import calibration

            documents[CALIBRATION] = self._document(say(self._press.lang, "calibration.front"), sheeting.flip)
            documents[CALIBRATION].pages = calibration(sheeting, self._press.lang)
        return documents

    def _file(self, parts: list[_Part]) -> Document:
        sheeting = self._order.sheeting
        is_duplex = sheeting.layout == "duplex" and any(part.sheets.backs for part in parts)
        document = self._document(parts[0].title, sheeting.flip if is_duplex else "")
        for part in parts:
            fronts, backs = part.sheets
            pages = [*fronts, *backs]
            if is_duplex:
                pairs = zip(fronts, backs or [sheeting.page()] * len(fronts), strict=True)
                pages = [page for pair in pairs for page in pair]
            document.pages += _marked(pages, part.title) if len(parts) > 1 else pages
        if is_duplex and not parts[-1].sheets.backs:
            document.pages.pop()
        return document

    def whole(self) -> Document:
        """One single-sided job: the opening page, all the fronts, and then all the backs."""
        from tablepost.press.guide import ContentsLine, guide

        lang, sheeting, parts = self._press.lang, self._order.sheeting, self._parts
        if sheeting.layout == "duplex":
            parts = [self._imposed(part, sheeting._replace(layout="single")) for part in parts]
        fronts: list[Page] = []
        backs: list[Page] = []
        first_back = 2 + sum(len(part.sheets.fronts) for part in parts)
        entries = []
        for part in parts:
            starts = (2 + len(fronts), first_back + len(backs))
            numbers = [range(start, start + len(pages)) for start, pages in zip(starts, part.sheets, strict=True)]
            entries.append(ContentsLine(part.title, len(part.faces) or None, numbers[0], numbers[1], part.note))
            fronts += _marked(part.sheets.fronts, part.title)
            backs += _marked(part.sheets.backs, say(lang, "backs_of", title=part.title))
        components = [self._press.component(part.component) for part in parts if part.component]
        two_sided = {component.sheet for component in components if component.has_back}
        steps = ["backs"] * bool(backs) + ["fold"] * (sheeting.layout == "fold" and "grid" in two_sided)
        steps += ["cut"] + ["strips"] * ("strips" in two_sided)
        document = self._document(say(lang, "guide.subtitle"), "")
        document.pages = [
            *_marked([guide(self._press, entries, sheeting, steps)], say(lang, "guide.name")),
            *fronts,
            *backs,
        ]
        return document

    def _document(self, title: str, duplex: str) -> Document:
        return Document(
            f"{self._title}: {title}" if self._captions else self._title,
            self._press.lang,
            actual_size=True,
            duplex=duplex,
        )


def _marked(pages: list[Page], title: str) -> list[Page]:
    """The pages with a bookmark on the first. Other documents share them, so that one is a copy."""
    if not pages:
        return []
    first = copy(pages[0])
    first.bookmarks = [Bookmark(title, 0, 0)]
    return [first, *pages[1:]]
