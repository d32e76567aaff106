"""A pack as a game file keeps it, so that the game needs nothing else."""

import base64
import binascii
import re
from fnmatch import fnmatchcase

import msgspec

from tablepost.errors import DataError, Place, TablepostError, quoted
from tablepost.packs.grids import is_workbook, workbook_grids
from tablepost.packs.pack import MANIFEST, Pack, builtin_source
from tablepost.packs.resources import builtin_pack_names
from tablepost.packs.sources import Source
from tablepost.packs.tables import DOCUMENT_SUFFIXES, TABLE_SUFFIXES
from tablepost.packs.text import decode, folded

MOST_FROZEN_BYTES = 30_000_000

_TEXT_SUFFIXES = (".md", *DOCUMENT_SUFFIXES)
_ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff")
_COMPUTED_PATH = re.compile(r"[\w./-]*(?:\{\{[^{}]*\}\}[\w./-]*)+")


class FrozenSource(msgspec.Struct, frozen=True, omit_defaults=True):
    builtin: str | None = None
    texts: dict[str, str] = {}
    binaries: dict[str, str] = {}  # base64


class FrozenPack(msgspec.Struct, frozen=True):
    name: str
    sources: list[FrozenSource]


def freeze(pack: Pack) -> FrozenPack:
    """Keeps a built-in pack's tables, and each file of a user's pack that the pack refers to.

    Other files in the folder are left out: they may be private, and a finished game is published.
    """
    own = _files_in_use([source for source in pack.sources if not source.builtin])
    frozen = [
        _frozen(_tables_of(source), source.label) if source.builtin else _frozen(own[source.label], None)
        for source in pack.sources
    ]
    return FrozenPack(pack.name, frozen)


def thaw(frozen: FrozenPack) -> Pack:
    sources = []
    for each in frozen.sources:
        if each.builtin is not None and each.builtin not in builtin_pack_names():
            raise TablepostError(f"This game needs the pack {quoted(each.builtin)}, which this Tablepost lacks.")
        source = Source(frozen.name) if each.builtin is None else builtin_source(each.builtin)
        source.held = {name: text.encode() for name, text in each.texts.items()}
        try:
            source.held |= {name: base64.b64decode(data) for name, data in each.binaries.items()}
        except (binascii.Error, ValueError):
            raise TablepostError("The pack inside this game's file is damaged.") from None
        sources.append(source)
    return Pack(frozen.name, sources)


def _frozen(files: dict[str, bytes], builtin: str | None) -> FrozenSource:
    texts, binaries = {}, {}
    for name, data in files.items():
        try:
            texts[name] = data.decode()
        except UnicodeDecodeError:
            binaries[name] = base64.b64encode(data).decode()
    return FrozenSource(builtin, texts, binaries)


def _tables_of(source: Source) -> dict[str, bytes]:
    names = (name for name in source.names() if name.endswith(TABLE_SUFFIXES) and "/" not in name and name != MANIFEST)
    return {name: source.read(name, Place(source.label)) or b"" for name in names}


def _files_in_use(sources: list[Source]) -> dict[str, dict[str, bytes]]:
    kept: dict[str, dict[str, bytes]] = {source.label: {} for source in sources}
    unused = [(source, name) for source in sources for name in source.names()]
    mentions = f"{MANIFEST} rules.md rules.en.md rules.ja.md"
    size = 0
    while mentions:
        patterns = [re.sub(r"\{\{[^{}]*\}\}", "*", path) for path in _COMPUTED_PATH.findall(mentions)]
        wanted = [(source, name) for source, name in unused if _is_mentioned(folded(name), mentions, patterns)]
        unused = [entry for entry in unused if entry not in wanted]
        mentions = ""
        for source, name in wanted:
            data = kept[source.label][name] = source.read(name, Place(source.shown(name))) or b""
            size += len(data)
            if size > MOST_FROZEN_BYTES:
                cause = f"a game can hold {MOST_FROZEN_BYTES / 1e6:g} MB of a pack's files. Use smaller pictures."
                raise DataError.at(Place(source.shown(name)), cause)
            mentions += folded(_text_of(name, data).replace("\\", "/")) + " "
        mentions = mentions.strip()
    return kept


def _is_mentioned(name: str, mentions: str, patterns: list[str]) -> bool:
    if name in mentions and re.search(rf"(?<![\w./-])(?:\./)?{re.escape(name)}(?!\w)", mentions):
        return True
    return name.endswith(_ART_SUFFIXES) and any(
        pattern.strip("*") and pattern.count("/") == name.count("/") and fnmatchcase(name, pattern)
        for pattern in patterns
    )


def _text_of(name: str, data: bytes) -> str:
    """The text in which a file may name other files."""
    if name.lower().endswith(_TEXT_SUFFIXES):
        return decode(data, name)
    if name.lower().endswith(TABLE_SUFFIXES):
        if not is_workbook(data):
            return decode(data, name)
        return " ".join(cell for grid in workbook_grids(data, name).values() for _, cells in grid for cell in cells)
    return ""
