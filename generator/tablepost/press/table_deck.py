"""A deck straight from a table, with no pack and no layout of its own."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import DataError, Place, Problem, TablepostError, nearest, quoted
from tablepost.languages import FALLBACK, LANGUAGES, language_code
from tablepost.packs.nodes import Node
from tablepost.packs.pack import MANIFEST, Pack, open_pack, table_pack
from tablepost.packs.tables import COLUMN_NAMES, Table, read_table
from tablepost.press.component import PLAIN_DEFAULTS
from tablepost.press.kit import Supply
from tablepost.press.press import Press

DECK = "deck"
_OTHER_NAMES = {
    "title": ("name", "card", "card_name", "front", "表", "表面"),
    "body": ("text", "description", "effect", "rules", "効果"),
    "image": ("art", "picture"),
    "copies": ("count",),
    "back": ("裏", "裏面"),
}
_USED = (*_OTHER_NAMES, "id", "accent")
_LANGUAGE_ENDING = re.compile(r"_[a-z]{2}(?:_[a-z]{2}|_[a-z]{4})?$")
_NO_LANGUAGES = ("_id", "_no", "_hp", "_mp", "_xp", "_vp")


class TableDeck(NamedTuple):
    """The table's folder as a pack whose one component is `DECK`, and the rows for it."""

    pack: Pack
    table: Table
    supply: Supply
    lang: str  # unless another is asked for
    warnings: list[Problem]

    def press(self, lang: str, theme: str | None = None, *, draft: bool = False, least_dpi: float = 0) -> Press:
        press = Press(self.pack, lang, theme, draft=draft, least_dpi=least_dpi)
        press.warnings.update(self.warnings)
        return press


def open_table(path: Path) -> TableDeck:
    others = {name: () for names in _OTHER_NAMES.values() for name in names}
    table = read_table(path, {**others, **COLUMN_NAMES, "back": ()})
    columns = _columns(table)
    present = set(map(_stem, columns))
    unused = [name for name in table.columns if name not in columns.values() and any(row[name] for row in table.rows)]
    if "title" not in present and ("image" not in present or "body" in present):
        table.require("title")
    if not table.rows:
        raise DataError.at(Place(str(path)), "the table has no rows under its header.")
    rows = [_row(row, columns, path.parent) for row in table.rows]
    filled = {_stem(column) for column in columns if any(row[column] for row in rows)}
    warnings = [*table.warnings, *([Problem(table.place, _left_out(unused, present))] if unused else [])]
    pictures = [column for column in columns if _stem(column) == "image"]
    spoken = [language_code(column[len(_stem(column)) + 1 :]) for column in columns]
    deck: dict[str, object] = {"title": path.stem, "defaults": {"back": ""}}
    if "back" in filled:
        deck["back"] = "layouts/plain-back.yaml"
    if not filled & {"title", "body"} and "image" in filled:
        # The picture is the finished face. It is drawn again beneath, larger, so that its edges reach the bleed.
        deck["front"] = [{"image": "{{ image }}", "box": box, "fit": "cover"} for box in ("bleed", "card")]
        blank = (row["image"].place for row in rows if not any(map(row.__getitem__, pictures)))
        warnings += [Problem(place, "there is no picture here, so the card is blank.") for place in blank]
    elif not filled & {"body", "image"}:
        deck |= {"front": "layouts/plain-title.yaml", "defaults": {"back": "", "accent": PLAIN_DEFAULTS["accent"]}}
    manifest = {
        "title": path.stem,
        "languages": [*LANGUAGES, *filter(None, spoken)],
        "icons": _icons(path.parent),
        "components": {DECK: deck},
    }
    data = json.dumps(manifest, ensure_ascii=False).encode(errors="replace")
    titled = [code or FALLBACK for column, code in zip(columns, spoken, strict=True) if _stem(column) == "title"]
    lang = FALLBACK if FALLBACK in titled or not titled else titled[0]
    return TableDeck(table_pack(path.parent, path.stem, data), table, Supply({DECK: rows}), lang, warnings)


def _stem(column: str) -> str:
    return column if column.endswith(_NO_LANGUAGES) else _LANGUAGE_ENDING.sub("", column)


def _columns(table: Table) -> dict[str, str]:
    """The table's own name for each column that the plain layouts use."""
    stems = set(map(_stem, table.columns))
    columns: dict[str, str] = {}
    for column in _USED:
        own = next((name for name in (column, *_OTHER_NAMES.get(column, ())) if name in stems), column)
        columns |= {column + name[len(own) :]: name for name in table.columns if _stem(name) == own}
    return columns


def _left_out(columns: list[str], present: set[str]) -> str:
    slips = ((meant, nearest(meant, columns)) for meant in ("title", "body") if meant not in present)
    guesses = "".join(f' If {quoted(typed)} is the "{meant}", rename it.' for meant, typed in slips if typed)
    names = f"the column{'s' * (len(columns) > 1)} {', '.join(map(quoted, columns[:30]))}"
    return (
        f"{names} {'are' if len(columns) > 1 else 'is'} not printed.{guesses} A table alone prints title, body, "
        "image and back, in as many copies as `copies` says. For more, `tablepost init` starts a pack."
    )


def _row(row: Node, columns: dict[str, str], folder: Path) -> Node:
    cells = {column: row[own] for column, own in columns.items()}
    for column, cell in cells.items():
        # A file manager copies a whole path, and on Windows puts quotes round it.
        if _stem(column) in ("image", "back") and isinstance(cell.value, str):
            path = Path(cell.value.strip('"'))
            with suppress(ValueError):
                if path.is_absolute():
                    cells[column] = Node(path.relative_to(os.path.abspath(folder)).as_posix(), cell.place)
    return Node(cells, row.place)


def _icons(folder: Path) -> dict[str, str]:
    """A table that lies in a pack's folder keeps that pack's own icons."""
    with suppress(TablepostError):
        if os.path.isfile(folder / MANIFEST):
            pack = open_pack(folder)
            files = {name: node.text() for name, node in pack.manifest["icons"].mapping().items()}
            return {name: file for name, file in files.items() if os.path.isfile(folder / file)}
    return {}
