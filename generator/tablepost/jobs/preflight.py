"""`check`: everything that printing or playing would find wrong, found at once and with nothing written."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import zip_longest
from pathlib import Path

from tablepost.errors import DataError, Place, Problems, TablepostError, nearest, quoted
from tablepost.games import game_of
from tablepost.jobs.kit_rules import rule_pages
from tablepost.jobs.printing import blaming_table, is_table, rows_left_out, supply_for, warnings_of
from tablepost.markup.document import Block
from tablepost.packs.in_use import files_in_use
from tablepost.packs.pack import MANIFEST, Pack, open_pack
from tablepost.packs.tables import Table
from tablepost.press.box import boxed
from tablepost.press.guide import guide
from tablepost.press.imposition.sheeting import Sheeting
from tablepost.press.kit import KIT, Kit, Progress, Supply, no_progress
from tablepost.press.press import LOW_INK, Press
from tablepost.press.table_deck import open_table
from tablepost.referee.game import FaultyData, Findings
from tablepost.referee.kit import KitRequest
from tablepost.resources import builtin_pack_names
from tablepost.rulebook import has_rules, sheet_files

_MOST_THEMES = 8


class Preflight:
    """Checks one pack, table, roster, scenario or set-up file. `found` says what it is."""

    def __init__(self, target: str, languages: Sequence[str] = (), progress: Progress = no_progress) -> None:
        self.errors = Problems()
        self.warnings = Problems()
        self.found: list[str] = []
        self.notes: list[str] = []
        self.details: list[Block] = []
        self._target = target
        self._languages = languages
        self._progress = progress

    def run(self, base: str | None = None) -> None:
        """`base` is the pack that a roster or a scenario is for, if not a built-in one."""
        path = Path(self._target)
        with self._noting():
            if base is None and (owner := _pack_using(path)):
                self._target = owner.sources[0].label
                self.found.append(f"as part of the pack {self._target}")
                self._pack(owner)
            elif is_table(self._target):
                if not self._game_file(path, base):
                    self._table(path)
            else:
                self._pack(open_pack(self._target))

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except DataError as error:
            self.errors.update(error.problems)
            if isinstance(error, FaultyData):
                self._take(error.findings)
        except TablepostError as error:
            self.errors.add(Place(self._target), str(error))

    def _game_file(self, path: Path, base: str | None) -> bool:
        """Whether a game knows the file as one of its own."""
        for pack in map(open_pack, builtin_pack_names() if base is None else [base]):
            if pack.game is not None and (found := game_of(pack).preflight(pack, path)):
                self._take(found)
                return True
        return False

    def _take(self, found: Findings) -> None:
        self.found.append(found.summary)
        self.details += found.details
        self.warnings.update(found.warnings)

    def _table(self, path: Path) -> None:
        bare = open_table(path)
        self._columns([bare.table])
        for lang in self._languages or [bare.lang]:
            with blaming_table(self._target):
                self._draw(bare.press(lang), bare.supply)

    def _pack(self, pack: Pack) -> None:
        if pack.game is not None or pack.manifest["play"].value is not None:
            with self._noting():
                game = game_of(pack)
                if found := game.preflight(pack, None):
                    self._take(found)
        for name in pack.manifest["tables"].mapping():
            with self._noting():
                self._columns(pack.layers(name))
        languages = self._languages or pack.languages
        themes = list(dict.fromkeys([*list(pack.manifest["themes"].mapping())[1:_MOST_THEMES], LOW_INK]))
        for lang, theme in [*((lang, None) for lang in languages), *((languages[0], theme) for theme in themes)]:
            with self._noting():
                self._kit(Press(pack, lang, theme))
        for lang in languages:
            # The rule sheets rest on the same data, and would only tell of its faults again.
            with self._noting():
                if not len(self.errors) and has_rules(pack):
                    sheet_files(pack, languages=[lang], forms=["pdf"], warnings=self.warnings)
                if not len(self.errors) and pack.manifest["kit"]:
                    self.warnings.update(rule_pages(Press(pack, lang), Sheeting().size)[1])

    def _kit(self, press: Press) -> None:
        supply = None
        with self._noting():
            supply = supply_for(press, KitRequest())
        if supply is None:
            # The game has refused a row. The tables are drawn as they stand, for the faults of their other cells.
            faults = Problems()
            with faults.noting():
                Kit(press, KitRequest(), Supply())
            files = {place.file for place, _ in self.errors}
            for fault in faults:
                if fault.place.file in files and all(fault.place != known.place for known in self.errors):
                    self.errors.add(*fault)
        elif not press.names and not supply.pages:
            press.pack.manifest["components"].fail("the pack has no components, so nothing to print.")
        else:
            self._draw(press, boxed(press, KitRequest(), supply))

    def _columns(self, layers: Sequence[Table]) -> None:
        """A misspelt column is no error, since any column may be there, but its cells would be left out in silence."""
        known = {"title", "copies", "image"}
        for table in layers:
            for column in sorted(set(table.columns) - known) if table is layers[-1] else ():
                meant = nearest(column, known.difference(table.columns))
                if meant and _is_slip(column, meant):
                    self.warnings.add(table.place, f'there is a column {quoted(column)}. Did you mean "{meant}"?')
            known.update(table.columns)

    def _draw(self, press: Press, supply: Supply) -> None:
        try:
            kit = Kit(press, KitRequest(), supply, self._progress)
        finally:
            self.warnings.update(warnings_of(press, self._target))
        kit.documents()
        self.notes = rows_left_out(press)
        guide(press, KIT, [], [], kit.sheeting, ["print"])
        pieces = sum(len(press.component(name).cards(supply.rows.get(name))) for name in press.names)
        if not pieces and not supply.pages:
            raise TablepostError("there is nothing to print: no row has any copies.")
        if (found := f"{pieces:,} {'piece' if pieces == 1 else 'pieces'} to print") not in self.found:
            self.found.append(found)


def _pack_using(path: Path) -> Pack | None:
    """The pack that this file is a part of, if any."""
    for folder in path.parents if path.name != MANIFEST and os.path.isfile(path) else ():
        if os.path.isfile(folder / MANIFEST):
            with suppress(TablepostError):
                pack = open_pack(folder)
                if any(path.samefile((source.folder or folder) / name) for source, name, _ in files_in_use(pack)):
                    return pack
    return None


def _is_slip(column: str, meant: str) -> bool:
    """One letter wrong, missing or extra, or two changed round. `name_de` and `art2` are other columns, not slips."""
    pairs = enumerate(zip_longest(column, meant))
    same_start = next((index for index, (one, other) in pairs if one != other), 0)
    typed, right = column[same_start:], meant[same_start:]
    swapped = typed[:2] == right[:2][::-1] and typed[2:] == right[2:]
    close = swapped or typed[1:] in (right, right[1:]) or typed == right[1:] or (typed, right) == ("ys", "ies")
    return close and len(meant) > 3 and not column[-1].isdigit()
