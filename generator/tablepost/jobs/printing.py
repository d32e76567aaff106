"""Printing packs and tables: every file is made in memory first, so a failed run leaves earlier output as it was."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tablepost.draw import Document
from tablepost.errors import DataError, Place, Problem, Problems, TablepostError, hint, quoted
from tablepost.files import safe_name, write_files
from tablepost.games import game_of
from tablepost.packs.pack import MANIFEST, Pack, open_pack
from tablepost.packs.tables import TABLE_SUFFIXES
from tablepost.press.box import BOX, boxed
from tablepost.press.kit import CALIBRATION, KIT, Kit, Progress, Supply, no_progress
from tablepost.press.press import Press
from tablepost.press.table_deck import DECK, open_table
from tablepost.referee.kit import KitRequest
from tablepost.resources import builtin_pack_names
from tablepost.text import folded

_RULE_SHEETS = ("rules.", "rules-")  # which share a kit's folder


class Printed(NamedTuple):
    files: dict[Path, int]  # with the number of pages in each
    warnings: list[Problem]
    stale: list[Path]  # files of earlier runs that lie beside the new ones, and may differ in paper or in data


def print_all(
    targets: Sequence[str],
    output: Path,
    order: KitRequest = KitRequest(),  # noqa: B008
    *,
    languages: Sequence[str] = (),
    theme: str | None = None,
    progress: Progress = no_progress,
) -> Printed:
    """Prints packs and tables; with none, the built-in packs. With no `languages`, in all of each pack's."""
    run = _Run(output, order, theme, progress)
    for target in dict.fromkeys(targets or builtin_pack_names()):
        with run.problems.noting(), _without_garbage_collection():
            if is_table(target):
                run.table(Path(target), languages[0] if languages else None)
            else:
                pack = open_pack(target)
                for lang in languages or pack.languages:
                    with run.problems.noting():
                        run.pack(pack, lang, target)
    run.problems.raise_any()
    run.check_choices()
    is_one_file = output.suffix.lower() == ".pdf" and not os.path.isdir(output)
    documents = _as_one_file(run.documents, output) if is_one_file else run.documents
    write_files({path: document.to_bytes() for path, document in documents.items()})
    stale = [path for path in run.neighbours if path not in documents and os.path.isfile(path)]
    return Printed({path: len(document.pages) for path, document in documents.items()}, list(run.warnings), stale)


def _as_one_file(documents: dict[Path, Document], output: Path) -> dict[Path, Document]:
    """`-o cards.pdf` names the file itself."""
    beside = output.with_stem(f"{output.stem}-{CALIBRATION}")
    names = [beside if index and path.stem.endswith(CALIBRATION) else output for index, path in enumerate(documents)]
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
        if was_on:
            gc.enable()


def is_table(target: str) -> bool:
    looks_like_one = target.lower().endswith(TABLE_SUFFIXES) and Path(target).name != MANIFEST
    return looks_like_one and not os.path.isdir(target)


def warnings_of(press: Press, target: str) -> list[Problem]:
    """A bare table has no pack.yaml of its own to point at."""
    bare = is_table(target)
    return [
        Problem(Place(target) if bare and place.file.endswith(MANIFEST) else place, cause)
        for place, cause in press.warnings
    ]


def supply_for(press: Press, order: KitRequest) -> Supply:
    """What the pack's game hands the press."""
    return Supply() if press.pack.game is None else game_of(press.pack).supply(press, order)


class _Run:
    def __init__(self, output: Path, order: KitRequest, theme: str | None, progress: Progress) -> None:
        self.problems = Problems()
        self.warnings = Problems()
        self.documents: dict[Path, Document] = {}
        self.neighbours: list[Path] = []
        self._output = output
        self._order = order
        self._theme = theme
        self._progress = progress
        self._kits: list[Kit] = []
        self._makers: dict[str, str] = {}

    def pack(self, pack: Pack, lang: str, target: str) -> None:
        press = Press(pack, lang, self._theme)
        with_kit = self._order.wants(KIT) and not self._order.cards
        order = replace(self._order, only=()) if with_kit else self._order
        supply = boxed(press, order, supply_for(press, order))
        if not press.names and not supply.pages:
            raise DataError.at(pack.manifest["components"].place, "the pack has no components, so nothing to print.")
        kit = Kit(press, order, supply, self._progress)
        documents = kit.documents(self._order)
        if with_kit and not kit.is_empty:
            documents = {KIT: kit.whole(), **documents}
            kit.known_files.append(KIT)
        folder = self._output / safe_name(pack.name) / lang
        if documents and not order.cards:
            self.neighbours += sorted(path for path in folder.glob("*.pdf") if not path.name.startswith(_RULE_SHEETS))
        self._keep(press, kit, target, {folder / self._named(name): document for name, document in documents.items()})

    def table(self, path: Path, lang: str | None) -> None:
        bare = open_table(path)
        press = bare.press(lang or bare.lang, self._theme)
        kit = Kit(press, self._order, boxed(press, self._order, bare.supply), self._progress, captions=False)
        names = {DECK: safe_name(path.stem)} | {name: f"{safe_name(path.stem)}-{name}" for name in (CALIBRATION, BOX)}
        documents = kit.documents().items()
        self._keep(press, kit, str(path), {self._output / self._named(names[name]): each for name, each in documents})

    def _named(self, stem: str) -> str:
        """A few cards do not take the place of the whole deck."""
        return f"{stem}-reprint.pdf" if self._order.cards and not stem.endswith(CALIBRATION) else f"{stem}.pdf"

    def _keep(self, press: Press, kit: Kit, target: str, documents: dict[Path, Document]) -> None:
        self._kits.append(kit)
        for path in documents:
            if (maker := self._makers.setdefault(folded(str(path)), target)) != target:
                raise DataError.at(Place(target), f"this and {quoted(maker, 200)} would both be printed to {path}.")
        self.documents |= documents
        self.warnings.update(warnings_of(press, target))

    def check_choices(self) -> None:
        """Refuses a component or a card that was asked for, and that nothing has."""
        files = {folded(file): file for kit in self._kits for file in kit.known_files}
        cards = {key: name for kit in self._kits for key, name in kit.known_cards.items()}
        found = {key for kit in self._kits for key in kit.found_cards}
        for what, unknown, known in (
            ("component", [name for name in self._order.only if folded(name) not in files], files),
            ("card", [name for name in self._order.cards if folded(name) not in found], cards),
        ):
            if unknown:
                lines = (f"There is no {what} {quoted(name)}.{hint(name, known.values())}" for name in unknown[:20])
                raise TablepostError("\n".join(lines))
        if not self.documents:
            raise TablepostError("There is nothing to print: no row has any copies.")
