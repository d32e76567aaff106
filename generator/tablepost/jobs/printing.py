"""Printing packs and tables: a failed run leaves earlier output as it was."""

import gc
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from operator import call
from pathlib import Path
from typing import Any, NamedTuple

from tablepost.draw import Document
from tablepost.errors import DataError, Place, Problem, Problems, TablepostError, excerpt, hint, quoted
from tablepost.files import safe_name, write_files
from tablepost.games import game_of
from tablepost.jobs.kit_rules import rule_pages
from tablepost.packs.pack import MANIFEST, Pack, open_pack
from tablepost.packs.tables import TABLE_SUFFIXES
from tablepost.parallel import in_forks
from tablepost.press.box import boxed
from tablepost.press.changes import PrintRecord
from tablepost.press.kit import CALIBRATION, DUPLEX_KIT, KIT, QUICK_KIT, WHOLE, Kit, Progress, Supply, no_progress
from tablepost.press.kit_files import kit_documents
from tablepost.press.picking import CardPicker
from tablepost.press.press import LOW_INK, Press
from tablepost.press.table_deck import DECK, open_table
from tablepost.referee.kit import KitRequest
from tablepost.resources import builtin_pack_names
from tablepost.text import folded

_RULE_SHEETS = ("rules.", "rules-")  # which share a kit's folder


class Printed(NamedTuple):
    files: dict[Path, int]  # with the number of pages in each
    warnings: list[Problem]
    stale: list[Path]  # files of earlier runs that lie beside the new ones, and may differ in paper or in data
    notes: list[str]


def print_all(
    targets: Sequence[str],
    output: Path,
    request: KitRequest = KitRequest(),  # noqa: B008
    *,
    languages: Sequence[str] = (),
    theme: str | None = None,
    progress: Progress = no_progress,
    draft: bool = False,
    only_changed: bool = False,
) -> Printed:
    """Prints packs and tables; with none, the built-in packs. With no `languages`, in all of each pack's."""
    is_one_file = output.suffix.lower() == ".pdf" and not os.path.isdir(output)
    record = PrintRecord(output.parent if is_one_file else output, only_changed=only_changed)
    run = _Run(output, request, theme, progress, draft, record)
    for target in dict.fromkeys(targets or builtin_pack_names()):
        with run.problems.noting(), blaming_table(target), _without_garbage_collection():
            if is_table(target):
                run.table(Path(target), languages[0] if languages else None)
            else:
                pack = open_pack(target)
                for lang in languages or pack.languages:
                    with run.problems.noting():
                        run.pack(pack, lang, target)
    run.problems.raise_any()
    run.check_choices()
    documents = _as_one_file(run.documents, output) if is_one_file else run.documents
    makers: dict[Path, Callable[[], bytes]] = {path: document.to_bytes for path, document in documents.items()}
    # A draft or a few cards are not what lies on the table, and a single PDF comes with no hidden file unasked.
    if not draft and not request.cards and (only_changed or not is_one_file):
        makers[record.path] = record.to_bytes
    write_files(_MadeInTurn(makers), each=in_forks)
    stale = [path for path in run.neighbours if path not in documents and os.path.isfile(path)]
    notes = [*run.notes, *(record.notes or ["Nothing has changed since the last print."] * only_changed)]
    if run.is_faulty:
        notes.append("This is a draft: its faults are listed above, and marked in red on the cards.")
    return Printed(
        {path: len(document.pages) for path, document in documents.items()}, list(run.warnings), stale, notes
    )


class _MadeInTurn(Mapping[Path, bytes]):
    """Files that are made as they are written, so that a process holds only one."""

    def __init__(self, makers: Mapping[Path, Callable[[], bytes]]) -> None:
        self._makers = makers

    def __getitem__(self, path: Path) -> bytes:
        return self._makers[path]()

    def __iter__(self) -> Iterator[Path]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


def _as_one_file(documents: dict[Path, Document], output: Path) -> dict[Path, Document]:
    """`-o cards.pdf` names the file itself. What goes with it lies beside it."""

    def named(index: int, path: Path) -> Path:
        ending = next((end for end in (CALIBRATION, WHOLE[1:]) if index and path.stem.endswith(end)), None)
        return output.with_stem(f"{output.stem}-{ending}") if ending else output

    names = [named(index, path) for index, path in enumerate(documents)]
    if len(set(names)) < len(names):
        raise TablepostError(
            f"This makes {len(names)} files, so -o needs a folder and not {output}. "
            "For one file, add --lang and --only, as in --only kit."
        )
    return dict(zip(names, documents.values(), strict=True))


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """A large deck makes many objects and next to no garbage, and searching them for it takes a tenth of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # These two count all of it as old. Otherwise it would be searched at once.
        gc.freeze()
        gc.unfreeze()
        if was_on:
            gc.enable()


def is_table(target: str) -> bool:
    looks_like_one = target.lower().endswith(TABLE_SUFFIXES) and Path(target).name != MANIFEST
    return looks_like_one and not os.path.isdir(target)


def warnings_of(press: Press, target: str) -> list[Problem]:
    return _blamed(press.warnings, target)


def _blamed(problems: Iterable[Problem], target: str) -> list[Problem]:
    """A bare table has no pack.yaml of its own to point at."""
    bare = is_table(target)
    return [Problem(Place(target) if bare and at.file.endswith(MANIFEST) else at, cause) for at, cause in problems]


@contextmanager
def blaming_table(target: str) -> Iterator[None]:
    try:
        yield
    except DataError as error:
        raise DataError(*_blamed(error.problems, target)) if is_table(target) else error from None


def supply_for(press: Press, request: KitRequest) -> Supply:
    """What the pack's game hands the press."""
    return Supply() if press.pack.game is None else game_of(press.pack).supply(press, request)


def rows_left_out(press: Press) -> list[str]:
    """A note on each table that has rows which no component's `where` picks."""
    left: dict[Place, dict[Place, None]] = {}
    for name in press.names:
        with suppress(DataError):
            component = press.component(name)
            if press.pack.manifest["components"][name]["where"] and component.table:
                left[component.table.place] = dict.fromkeys(row.place for row in component.table.rows)
    for name in press.names if left else ():
        with suppress(DataError):
            if (table := press.component(name).table) and table.place in left:
                picked = press.component(name).rows_picked()
                left[table.place] = dict.fromkeys(row for row in left[table.place] if row not in picked)
    return [
        f"Note: no component's `where` picks {table.file}, {table.unit}{'s' * (len(rows) > 1)} "
        f"{excerpt(', '.join(str(row.line) for row in rows), 100)}."
        for table, rows in left.items()
        if rows
    ]


class _Run:
    def __init__(
        self, output: Path, request: KitRequest, theme: str | None, progress: Progress, draft: bool, record: PrintRecord
    ) -> None:
        self.problems = Problems()
        self.warnings = Problems()
        self.notes: dict[str, None] = {}
        self.documents: dict[Path, Document] = {}
        self.neighbours: list[Path] = []
        self.is_faulty = False
        self._output = output
        self._request = request
        self._theme = theme
        self._progress = progress
        self._draft = draft
        self._record = record
        self._picker = CardPicker(request.cards)
        self._is_reprint = bool(request.cards) or record.only_changed
        self._files: dict[str, str] = {}
        self._makers: dict[str, str] = {}

    def pack(self, pack: Pack, lang: str, target: str) -> None:
        press = Press(pack, lang, self._theme, draft=self._draft)
        with_kit = any(map(self._request.wants, (KIT, QUICK_KIT, DUPLEX_KIT))) and not self._is_reprint
        request = replace(self._request, only=()) if with_kit else self._request
        supply = boxed(press, request, supply_for(press, request))
        if not press.names and not supply.pages:
            raise DataError.at(pack.manifest["components"].place, "the pack has no components, so nothing to print.")
        tasks: list[Callable[[], Any]] = [partial(self._kits, press, request, supply, with_quick=with_kit)]
        tasks += [partial(rule_pages, press, request.sheeting.size)] * with_kit
        (kit, low_ink), *rules = in_forks(call, tasks)
        folder = Path(safe_name(pack.name), lang)
        documents = self._documents(kit, folder.as_posix())
        if with_kit and kit.parts:
            [(pages, warnings)] = rules
            press.warnings.update(warnings)
            whole = kit_documents(kit, low_ink, pages)
            documents = {name: each for name, each in whole.items() if self._request.wants(name)} | documents
            kit.known_files += whole
        if documents and not self._is_reprint:
            found = (self._output / folder).glob("*.pdf")
            self.neighbours += sorted(path for path in found if not path.name.startswith(_RULE_SHEETS))
        self.notes |= dict.fromkeys(rows_left_out(press))
        self._keep(kit, target, {folder / self._named(name): document for name, document in documents.items()})

    def _kits(self, press: Press, request: KitRequest, supply: Supply, *, with_quick: bool) -> tuple[Kit, Kit | None]:
        kit = Kit(press, request, supply, self._progress, picker=self._picker)
        return kit, self._low_ink(kit, request) if with_quick and kit.parts else None

    def _low_ink(self, kit: Kit, request: KitRequest) -> Kit | None:
        """The kit in the pack's theme for saving ink, if it has one."""
        pack, lang = kit.press.pack, kit.press.lang
        if self._theme == LOW_INK:
            return kit
        if LOW_INK in pack.manifest["themes"].mapping():
            press = Press(pack, lang, LOW_INK, draft=self._draft)
            try:
                supply = supply_for(press, request)
                extras = {part.name: () for part in kit.parts if part.optional}
                return Kit(press, request, supply._replace(rows={**supply.rows, **extras}), self._progress)
            except DataError as error:
                for place, cause in error.problems:
                    self.warnings.add(place, f"the quick kit is not in low ink, because there {cause}")
        return None

    def table(self, path: Path, lang: str | None) -> None:
        bare, stem = open_table(path), safe_name(path.stem)
        press = bare.press(lang or bare.lang, self._theme, draft=self._draft)
        supply = boxed(press, self._request, bare.supply)
        kit = Kit(press, self._request, supply, self._progress, captions=False, picker=self._picker)
        documents = self._documents(kit, safe_name(path.name)).items()
        named = {Path(self._named(stem if name == DECK else f"{stem}-{name}")): each for name, each in documents}
        self._keep(kit, str(path), named)

    def _documents(self, kit: Kit, known_as: str) -> dict[str, Document]:
        if not self._picker:
            kit.compare(self._record, known_as)
        return kit.documents(self._request)

    def _named(self, stem: str) -> str:
        """A few cards do not take the place of the whole deck."""
        if not self._is_reprint or stem.endswith(CALIBRATION):
            return f"{stem}.pdf"
        return f"{stem.removesuffix(WHOLE)}-reprint{WHOLE * stem.endswith(WHOLE)}.pdf"

    def _keep(self, kit: Kit, target: str, documents: dict[Path, Document]) -> None:
        self._files |= {folded(file): file for file in kit.known_files}
        for inner, document in documents.items():
            path = self._output / inner
            if (maker := self._makers.setdefault(folded(str(path)), target)) != target:
                raise DataError.at(Place(target), f"this and {quoted(maker, 200)} would both be printed to {path}.")
            self.documents[path] = document
        self.warnings.update(warnings_of(kit.press, target))
        self.is_faulty |= bool(kit.press.draft_faults)

    def check_choices(self) -> None:
        """Refuses a component or a card that was asked for, and that nothing has."""
        if unknown := [name for name in self._request.only if folded(name) not in self._files]:
            lines = (
                f"There is no component {quoted(name)}.{hint(name, self._files.values())}" for name in unknown[:20]
            )
            raise TablepostError("\n".join(lines))
        self._picker.check()
        if not self.documents and not self._record.only_changed:
            empty = "There is nothing to print: no row has any copies."
            raise TablepostError("\n".join([*(f"Warning: {warning}" for warning in self.warnings), empty]))
