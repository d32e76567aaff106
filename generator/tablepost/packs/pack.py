"""A pack: a folder with a `pack.yaml`, tables, layouts and art, perhaps laid over another pack."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from tablepost.errors import DataError, Place, Problems, TablepostError, hint, nearest, quoted
from tablepost.packs.documents import parse_document
from tablepost.packs.nodes import Node
from tablepost.packs.resources import builtin_pack_names, resource_folder
from tablepost.packs.sources import Source, inner_path
from tablepost.packs.tables import COLUMN_NAMES, ColumnNames, Table, parse_table
from tablepost.packs.text import folded

MANIFEST = "pack.yaml"
LANGUAGES = ("en", "ja")
MOST_BASES = 8
MANIFEST_KEYS = (
    "title", "game", "extends", "languages", "credit", "tables", "values",
    "components", "fonts", "icons", "styles", "themes", "box", "rules", "scenarios",
)  # fmt: skip


class Pack:
    """A file is looked for in the pack, then in the packs that it extends, then in the built-in `templates/`."""

    def __init__(self, name: str, sources: Sequence[Source]) -> None:
        self.name = name
        self.sources = tuple(sources)
        self._searched = (*sources, Source("templates", resource_folder("templates"), builtin=True))

    @cached_property
    def _manifests(self) -> list[tuple[Source, Node]]:
        """From the deepest base up."""
        return [(source, _read_manifest(source)) for source in reversed(self.sources)]

    @cached_property
    def manifest(self) -> Node:
        """`pack.yaml` over those of its bases: mappings are merged key by key, and anything else is replaced."""
        merged = self._manifests[0][1]
        for _, manifest in self._manifests[1:]:
            merged = _laid_over(merged, manifest)
        return merged

    @property
    def game(self) -> str | None:
        return self.manifest["game"].text("") or None

    @property
    def languages(self) -> tuple[str, ...]:
        listed = (node.choice(LANGUAGES, what="language") for node in self.manifest["languages"].words())
        return tuple(dict.fromkeys(listed)) or LANGUAGES[:1]

    def title(self, lang: str) -> str:
        return self.manifest["title"].local(lang, self.name)

    def has(self, path: str, place: Place) -> bool:
        return self._find(path, place) is not None

    def read(self, path: str, place: Place) -> bytes:
        """A file's bytes. `place` is where the file is asked for, and is named if it cannot be had."""
        return self.locate(path, place)[1]

    def locate(self, path: str, place: Place) -> tuple[str, bytes]:
        """The name to show for a file in errors, and its bytes."""
        if found := self._find(path, place):
            return found
        guess = nearest(path, (name for source in self._searched for name in source.names()))
        advice = "" if guess is None else f' Did you mean "{guess}"?'
        raise DataError.at(place, f"there is no file {quoted(path, 200)} in the pack.{advice}")

    def document(self, path: str, place: Place) -> Node:
        name, data = self.locate(path, place)
        return parse_document(data, name)

    def table(self, name: str, place: Place | None = None, names: ColumnNames = COLUMN_NAMES) -> Table:
        """The rows of the base packs, with this pack's added. A row with a known `id` changes that row's cells."""
        merged: Table | None = None
        for source, manifest in self._manifests:
            entry = manifest["tables"][name]
            if not entry:
                continue
            if isinstance(entry.value, str):
                entry = Node({"file": entry}, entry.place)
            entry.only(("file", "sheet", "replace"))
            below = Pack(self.name, self.sources[self.sources.index(source) :])
            shown, data = below.locate(entry["file"].text(), entry["file"].place)
            table = parse_table(data, shown, names, entry["sheet"].text("") or None)
            _check_ids(table)
            merged = table if merged is None or entry["replace"].flag(False) else _extended(merged, table)
        if merged is None:
            tables = self.manifest["tables"]
            raise DataError.at(
                place or tables.place, f"there is no table {quoted(name)}.{hint(name, tables.mapping())}"
            )
        return merged

    def _find(self, path: str, place: Place) -> tuple[str, bytes] | None:
        inner = inner_path(path, place)
        for source in self._searched:
            if (data := source.read(inner, place)) is not None:
                return source.shown(inner), data
        for source in self.sources:
            respelled = None if source.builtin else source.respelled(inner)
            if respelled and (data := source.read(respelled, place)) is not None:
                return source.shown(respelled), data
        return None


def open_pack(name: str | Path) -> Pack:
    """A built-in pack by its name, or a user's by its folder or its `pack.yaml`."""
    if str(name) in builtin_pack_names() and isinstance(name, str):
        return Pack(name, _with_bases(builtin_source(name)))
    folder = Path(name).parent if Path(name).name == MANIFEST else Path(name)
    if not os.path.isdir(folder):
        raise TablepostError(
            f"{quoted(str(name), 200)} is neither a built-in pack nor a folder.{hint(str(name), builtin_pack_names())}"
        )
    return Pack(folder.resolve().name, _with_bases(Source(folder.as_posix(), folder)))


def loose_pack(folder: Path, name: str, manifest: bytes) -> Pack:
    """A folder that is no pack, read as if it had this `pack.yaml`."""
    return Pack(name, [Source(folder.as_posix(), folder, {MANIFEST: manifest})])


def builtin_source(name: str) -> Source:
    return Source(name, resource_folder("cards") / name, builtin=True)


def _read_manifest(source: Source) -> Node:
    data = source.read(MANIFEST, Place(source.label))
    if data is None:
        raise DataError.at(Place(source.label), f"this folder has no {MANIFEST}. `tablepost init` starts a pack.")
    return parse_document(data, source.shown(MANIFEST)).only(MANIFEST_KEYS)


def _with_bases(source: Source) -> list[Source]:
    sources = [source]
    while base := _read_manifest(source)["extends"]:
        if len(sources) > MOST_BASES:
            base.fail(f"packs may extend each other at most {MOST_BASES} deep.")
        source = _base_source(source, base)
        sources.append(source)
    return sources


def _base_source(source: Source, base: Node) -> Source:
    if base.text() in builtin_pack_names():
        return builtin_source(base.text())
    inner = inner_path(base.text(), base.place)
    if inner == "." or source.folder is None or source.read(f"{inner}/{MANIFEST}", base.place) is None:
        base.fail(
            f"{quoted(base.text())} is neither a built-in pack nor a pack inside this one's folder."
            f"{hint(base.text(), builtin_pack_names())}"
        )
    if not (source.folder / inner).resolve().is_relative_to(source.folder.resolve()):
        base.fail(f"{quoted(inner)} is a link to a folder outside the pack.")
    return Source(source.shown(inner), source.folder / inner)


def _laid_over(base: Node, over: Node) -> Node:
    if not isinstance(base.value, dict) or not isinstance(over.value, dict):
        return over
    changed = {key: _laid_over(base[key], node) for key, node in over.value.items()}
    return Node(base.value | changed, over.place)


def _check_ids(table: Table) -> None:
    problems = Problems()
    first: dict[str, Node] = {}
    for cell in filter(None, (row["id"] for row in table.rows)):
        earlier = first.setdefault(folded(cell.text()), cell)
        if earlier is not cell:
            problems.add(cell.place, f"{quoted(cell.text())} is also the id of {cell.place.unit} {earlier.place.line}.")
    problems.raise_any()


def _extended(base: Table, more: Table) -> Table:
    rows = list(base.rows)
    index_of = {folded(row["id"].text()): index for index, row in enumerate(rows) if row["id"]}
    for row in more.rows:
        index = index_of.get(folded(row["id"].text("")))
        if index is None:
            rows.append(row)
        else:
            rows[index] = Node(rows[index].mapping() | row.mapping(), row.place)
    return Table(more.place, tuple(dict.fromkeys(base.columns + more.columns)), tuple(rows))
