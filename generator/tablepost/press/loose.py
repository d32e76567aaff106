"""A deck straight from a table, with no pack and no layout of its own."""

import json
from pathlib import Path

from tablepost.errors import DataError, Place
from tablepost.packs.nodes import Node
from tablepost.packs.pack import LANGUAGES, Pack, loose_pack
from tablepost.packs.tables import COLUMN_NAMES, Table, read_table

DECK = "deck"
_OTHER_NAMES = {
    "title": ("name", "card", "card_name"),
    "body": ("text", "description", "effect", "rules", "効果"),
    "image": ("art", "picture"),
    "copies": ("count",),
    "back": ("裏", "裏面"),
}


def open_table(path: Path) -> tuple[Pack, list[Node]]:
    """The table's folder as a pack whose one component is `DECK`, and the rows for it."""
    table = read_table(path, {**COLUMN_NAMES, "back": _OTHER_NAMES["back"]})
    stand_ins = {column: other for column in _OTHER_NAMES if (other := _stand_in(table, column))}
    present = {*stand_ins, *(column.removesuffix("_en").removesuffix("_ja") for column in table.columns)}
    if "title" not in present:
        table.require("title")
    # Cards may have a title alone, but not while a column that is probably their text is left out in silence.
    if "body" not in present and present - {*stand_ins.values(), "title", "id", "copies", "image", "back", "accent"}:
        table.require("body")
    if not table.rows:
        raise DataError.at(Place(str(path)), "the table has no rows under its header.")
    rows = list(table.rows)
    if stand_ins:
        rows = [Node(row.mapping() | {key: row[other] for key, other in stand_ins.items()}, row.place) for row in rows]
    deck: dict[str, object] = {"title": path.stem, "defaults": {"back": ""}}
    if any(row[key] for row in rows for key in ("back", "back_en", "back_ja") if "back" in present):
        deck["back"] = "layouts/plain-back.yaml"
    manifest = {"title": path.stem, "languages": LANGUAGES, "components": {DECK: deck}}
    return loose_pack(path.parent, path.stem, json.dumps(manifest, ensure_ascii=False).encode(errors="replace")), rows


def _stand_in(table: Table, column: str) -> str | None:
    return None if column in table.columns else next((c for c in _OTHER_NAMES[column] if c in table.columns), None)
