"""Printing packs and tables: every file is made in memory first, so a failed run leaves earlier output as it was."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tablepost.draw import Document
from tablepost.errors import DataError, Place, Problem, Problems, TablepostError, hint, quoted
from tablepost.files import safe_name, write_files
from tablepost.games import GAMES
from tablepost.packs.pack import MANIFEST, Pack, open_pack
from tablepost.packs.resources import builtin_pack_names
from tablepost.packs.tables import TABLE_SUFFIXES
from tablepost.packs.text import folded
from tablepost.press.box import BOX, boxed
from tablepost.press.kit import CALIBRATION, KIT, Kit, Order, Progress, Supply, no_progress
from tablepost.press.loose import DECK, open_table
from tablepost.press.press import Press


class Printed(NamedTuple):
    files: dict[Path, int]  # with the number of pages in each
    warnings: list[Problem]


def print_all(
    targets: Sequence[str],
    output: Path,
    order: Order = Order(),  # noqa: B008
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
                run.table(Path(target), languages[0] if languages else "en")
            else:
                pack = open_pack(target)
                for lang in languages or pack.languages:
                    with run.problems.noting():
                        run.pack(pack, lang, target)
    run.problems.raise_any()
    run.check_choices()
    write_files({path: document.to_bytes() for path, document in run.documents.items()})
    return Printed({path: len(document.pages) for path, document in run.documents.items()}, list(run.warnings))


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


def supply_for(press: Press, order: Order) -> Supply:
    """What the pack's game hands the press: see `tablepost.press.kit`."""
    if press.pack.game is None:
        return Supply()
    game = press.pack.manifest["game"].choice(GAMES, what="game")
    module = f"{GAMES[game].rpartition('.')[0]}.kit"
    if module.startswith(".") or find_spec(module) is None:
        return Supply()
    supply: Supply = import_module(module).supply(press, order)
    return supply


class _Run:
    def __init__(self, output: Path, order: Order, theme: str | None, progress: Progress) -> None:
        self.problems = Problems()
        self.warnings = Problems()
        self.documents: dict[Path, Document] = {}
        self._output = output
        self._order = order
        self._theme = theme
        self._progress = progress
        self._kits: list[Kit] = []
        self._makers: dict[str, str] = {}

    def pack(self, pack: Pack, lang: str, target: str) -> None:
        press = Press(pack, lang, self._theme)
        supply = boxed(press, self._order, supply_for(press, self._order))
        if not press.names and not supply.pages:
            raise DataError.at(pack.manifest["components"].place, "the pack has no components, so nothing to print.")
        kit = Kit(press, self._order, supply, self._progress)
        documents = kit.documents()
        if documents and self._order.is_whole:
            documents = {KIT: kit.whole(), **documents}
        folder = self._output / safe_name(pack.name) / lang
        self._keep(press, kit, target, {folder / f"{name}.pdf": document for name, document in documents.items()})

    def table(self, path: Path, lang: str) -> None:
        pack, rows = open_table(path)
        press = Press(pack, lang, self._theme)
        supply = boxed(press, self._order, Supply({DECK: rows}))
        kit = Kit(press, self._order, supply, self._progress, captions=False)
        names = {DECK: safe_name(path.stem)} | {name: f"{safe_name(path.stem)}-{name}" for name in (CALIBRATION, BOX)}
        documents = {self._output / f"{names[name]}.pdf": document for name, document in kit.documents().items()}
        self._keep(press, kit, str(path), documents)

    def _keep(self, press: Press, kit: Kit, target: str, documents: dict[Path, Document]) -> None:
        self._kits.append(kit)
        for path in documents:
            if (maker := self._makers.setdefault(folded(str(path)), target)) != target:
                raise DataError.at(Place(target), f"this and {quoted(maker, 200)} would both be printed to {path}.")
        self.documents |= documents
        for warning in warnings_of(press, target):
            self.warnings.add(*warning)

    def check_choices(self) -> None:
        """Refuses a component or a card that was asked for, and that nothing has."""
        files = {folded(file): file for kit in self._kits for file in kit.known_files}
        cards = {key: name for kit in self._kits for key, name in kit.known_cards.items()}
        for what, asked, known in (("component", self._order.only, files), ("card", self._order.cards, cards)):
            unknown = [name for name in asked if folded(name) not in known]
            if unknown:
                lines = (f"There is no {what} {quoted(name)}.{hint(name, known.values())}" for name in unknown[:20])
                raise TablepostError("\n".join(lines))
        if not self.documents:
            raise TablepostError("There is nothing to print: no row has any copies.")
