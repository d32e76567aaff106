"""A pack: a folder with a `pack.yaml`, tables, layouts and art, perhaps laid over another pack."""

import os
import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from pathlib import Path, PurePosixPath

from tablepost.errors import DataError, Place, TablepostError, hint, nearest, quoted
from tablepost.languages import FALLBACK, language_code
from tablepost.packs.documents import parse_document, remembered_document
from tablepost.packs.nodes import Node
from tablepost.packs.sources import Source, inner_path
from tablepost.packs.tables import COLUMN_NAMES, ColumnNames, Table, parse_table
from tablepost.packs.tables.extending import check_ids, extended
from tablepost.resources import builtin_pack_names, resource_folder
from tablepost.text import decode, folded, is_encoding

MANIFEST = "pack.yaml"
MOST_BASES = 8
MANIFEST_KEYS = (
    "title", "game", "extends", "languages", "credit", "tables", "values",
    "components", "fonts", "icons", "styles", "themes", "box", "rules", "scenarios",
    "play", "keywords", "photo_dpi", "kit",
)  # fmt: skip
TABLE_KEYS = ("file", "sheet", "encoding", "url", "replace")
_MOST_GUESSES = 300
_OTHER_SPREADSHEETS = (".numbers", ".gsheet", ".xlsb", ".fods")


class Pack:
    """A file is looked for in the pack, then in the packs that it extends, then in the built-in `templates/`."""

    def __init__(self, name: str, sources: Sequence[Source], called: str = "the pack") -> None:
        self.name = name
        self._called = called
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
            # A key whose lines have all been deleted does not wipe out the base's.
            given = {key: node for key, node in manifest.mapping().items() if node.value is not None}
            merged = _laid_over(merged, Node(given, manifest.place))
        return merged

    @property
    def game(self) -> str | None:
        return self.manifest["game"].text("") or None

    @property
    def languages(self) -> tuple[str, ...]:
        listed = (
            language_code(node.text())
            or node.fail(f"{quoted(node.text())} is not a language code such as en or pt-BR.")
            for node in self.manifest["languages"].words()
        )
        return tuple(dict.fromkeys(listed)) or (FALLBACK,)

    @cached_property
    def components(self) -> list[str]:
        """One that is set to nothing is left out, as a pack may do with its base's, unless it is a table's alone."""
        named = Counter(name for _, manifest in self._manifests for name in manifest["components"].mapping())
        return [
            name
            for name, node in self.manifest["components"].mapping().items()
            if node or (named[name] == 1 and (node.value == {} or self.manifest["tables"][name]))
        ]

    @property
    def dropped_components(self) -> set[str]:
        return set(self.manifest["components"].mapping()).difference(self.components)

    def title(self, lang: str) -> str:
        return self.manifest["title"].local(lang, self.name)

    def has(self, path: str, place: Place) -> bool:
        return self.holder(path, place) is not None

    def read(self, path: str, place: Place) -> bytes:
        """A file's bytes. `place` is where the file is asked for, and is named if it cannot be had."""
        return self.locate(path, place)[1]

    def locate(self, path: str, place: Place) -> tuple[str, bytes]:
        """The name to show for a file in errors, and its bytes."""
        if found := self.holder(path, place):
            source, inner, data = found
            return source.shown(inner), data
        guess = self._guess(inner_path(path, place))
        advice = "" if guess is None else f' Did you mean "{guess}"?'
        raise DataError.at(place, f"there is no file {quoted(path, 200)} in {self._called}.{advice}")

    def _guess(self, inner: str) -> str | None:
        """A file of that name in another folder or of another type, or else one nearly so named in that folder."""
        wanted = PurePosixPath(folded(inner))
        by_stem, by_folder = self._grouped
        if moved := by_stem.get(wanted.stem):
            return nearest(inner, moved[:_MOST_GUESSES]) or moved[0]
        return nearest(inner, by_folder.get(str(wanted.parent), [])[:_MOST_GUESSES])

    @cached_property
    def _grouped(self) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
        """The files by their stems, and by their folders."""
        by_stem, by_folder = defaultdict(list), defaultdict(list)
        for source in self._searched:
            # Of our own templates, only the layouts are for packs to use.
            for name in (each for each in source.names() if source in self.sources or each.startswith("layouts/")):
                folder, file = posixpath.split(folded(name))
                by_stem[posixpath.splitext(file)[0]].append(name)
                by_folder[folder or "."].append(name)
        return by_stem, by_folder

    def document(self, path: str, place: Place) -> Node:
        name, data = self.locate(path, place)
        return _parsed_document(data, name)

    def table(self, name: str, place: Place | None = None, names: ColumnNames = COLUMN_NAMES) -> Table:
        """The rows of the base packs, with this pack's added. A row with a known `id` changes that row's cells."""
        if not (layers := self.layers(name, names)):
            tables = self.manifest["tables"]
            cause = f"there is no table {quoted(name)}.{hint(name, tables.mapping())}"
            raise DataError.at(place or tables.place, cause)
        table = reduce(extended, layers)
        # A game refers to its rows by their ids.
        if self.game is not None:
            check_ids(table.rows)
        return table

    def layers(self, name: str, names: ColumnNames = COLUMN_NAMES) -> list[Table]:
        """The tables that make up one, from the deepest base up."""
        layers: list[Table] = []
        for source, entry in self.table_entries(name):
            file, sheet = entry["file"], entry["sheet"].text("")
            shown, data = source.shown(file.text()), source.held.get(sheet_name(file.text(), sheet))
            if data is None and entry["url"] and not self.below(source).has(file.text(), file.place):
                entry["url"].fail(f"this table has not been fetched yet. Run: tablepost pull {self.sources[0].label}")
            if data is None:
                shown, data = self.below(source).locate(file.text(), file.place)
            table = parse_table(data, shown, names, sheet or None, encoding_of(entry))
            layers = [table] if entry["replace"].flag(False) else [*layers, table]
        return layers

    def table_entries(self, name: str) -> Iterator[tuple[Source, Node]]:
        """What each `pack.yaml` says of a table, as a mapping of `TABLE_KEYS`."""
        for source, manifest in self._manifests:
            if entry := manifest["tables"][name]:
                given = {"file": entry} if isinstance(entry.value, str) else entry.only(TABLE_KEYS).mapping()
                suffix = ".xlsx" if given.get("sheet") else ".csv"
                usual = {"file": Node(name + suffix, entry.place)} if given.get("url") else {}
                yield source, Node(usual | given, entry.place)

    def below(self, source: Source) -> "Pack":
        """The pack as it is without those that extend `source`."""
        return Pack(self.name, self.sources[self.sources.index(source) :])

    def holder(self, path: str, place: Place) -> tuple[Source, str, bytes] | None:
        """Which source has a file, what it calls it, and its bytes. A pack reads the same on every system."""
        inner = inner_path(path, place, self._called)
        for source in self._searched:
            if (data := source.read(inner, place)) is not None:
                return source, inner, data
            if (respelled := source.respelled(inner)) and (data := source.read(respelled, place)) is not None:
                return source, respelled, data
        return None


def encoding_of(entry: Node) -> str | None:
    """The `encoding` that a table's entry gives."""
    if (name := entry["encoding"].text("", most=50)) and not is_encoding(name):
        entry["encoding"].fail(f"{quoted(name)} is not the name of an encoding, such as cp932 or windows-1250.")
    return name or None


def sheet_name(file: str, sheet: str) -> str:
    """The name under which a game's file holds one sheet of a workbook. No path can spell it."""
    return f"{file}:{sheet}"


def open_pack(name: str | Path) -> Pack:
    """A built-in pack or an installed game's by its name, or a user's by its folder or its `pack.yaml`."""
    if str(name) in builtin_pack_names() and isinstance(name, str):
        return Pack(name, _with_bases(builtin_source(name)))
    folder = Path(name).parent if Path(name).name == MANIFEST else Path(name)
    if folder.suffix.lower() in _OTHER_SPREADSHEETS:
        raise DataError.at(Place(str(name)), "this kind of spreadsheet cannot be read. Export it as xlsx or CSV.")
    if os.path.isfile(folder):
        raise DataError.at(
            Place(str(name)), "this is not a pack's folder, nor a CSV, TSV, xlsx, ods, YAML or JSON file."
        )
    if not os.path.isdir(folder):
        from importlib.metadata import entry_points

        for installed in entry_points(group="tablepost.games", name=str(name)):
            game = installed.load()
            if (own := getattr(game, "GAME", game).own_pack()) != name:
                return Pack(str(name), open_pack(own).sources)
        raise TablepostError(
            f"{quoted(str(name), 200)} is neither a built-in pack nor a folder.{hint(str(name), builtin_pack_names())}"
        )
    return Pack(folder.resolve().name, _with_bases(Source(folder.as_posix(), folder)))


def table_pack(folder: Path, name: str, manifest: bytes) -> Pack:
    """A folder that is no pack, read as if it had this `pack.yaml`."""
    return Pack(name, [Source(folder.as_posix(), folder, {MANIFEST: manifest})], "the table's folder")


def builtin_source(name: str) -> Source:
    return Source(name, resource_folder("cards") / name, builtin=True)


def _read_manifest(source: Source) -> Node:
    data = source.read(MANIFEST, Place(source.label))
    if data is None:
        others = (source.respelled(name) for name in (MANIFEST, "pack.yml", f"{MANIFEST}.txt"))
        other = next(filter(None, others), None)
        advice = f"Rename {other} to that." if other else "`tablepost init` starts a pack."
        raise DataError.at(Place(source.label), f"this folder has no {MANIFEST}. {advice}")
    return _parsed_manifest(decode(data, source.shown(MANIFEST)), source.shown(MANIFEST), source.builtin)


# Each language and theme of a pack reads the same layouts.
_parsed_document = lru_cache(maxsize=32)(parse_document)


@lru_cache(maxsize=16)
def _parsed_manifest(text: str, name: str, builtin: bool) -> Node:
    return (remembered_document if builtin else parse_document)(text.encode(errors="replace"), name).only(MANIFEST_KEYS)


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
