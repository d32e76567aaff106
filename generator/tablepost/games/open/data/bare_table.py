"""A table with no pack, as a pack that a game's file can keep."""

import json
from pathlib import Path

from tablepost.packs.nodes import Node
from tablepost.packs.pack import MANIFEST, Pack, table_pack
from tablepost.press.table_deck import DECK, open_table


def pack_of_table(path: Path) -> Pack:
    """It holds only the columns that are printed, so that a published game gives away no others."""
    bare = open_table(path)
    rows = bare.supply.rows[DECK]
    bare.press(bare.lang).component(DECK).cards(rows)  # Faults are found while the rows know their lines.
    file = f"{path.stem}.printed.json"
    manifest = bare.pack.manifest.plain() | {"tables": {DECK: file}}
    manifest["languages"] = [bare.lang, *manifest["languages"]]
    pack = table_pack(path.parent, path.stem, b"")
    cells = [row.plain() for row in rows if isinstance(row, Node)]
    for name, content in ((MANIFEST, manifest), (file, cells)):
        pack.sources[0].held[name] = json.dumps(content, ensure_ascii=False).encode(errors="replace")
    return pack
