"""A pack as a game file keeps it, so that the game needs nothing else."""

import base64
import io
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

import msgspec

from tablepost.errors import DataError, Place, TablepostError, quoted
from tablepost.packs.in_use import ART_SUFFIXES, BITMAP_SUFFIXES, Used, files_in_use
from tablepost.packs.old_encodings import as_utf8
from tablepost.packs.pack import MANIFEST, Pack, builtin_source, encoding_of, sheet_name
from tablepost.packs.sources import Source, inner_path
from tablepost.packs.tables import TABLE_SUFFIXES, is_workbook, sheet_grid
from tablepost.packs.tables.grids import as_csv
from tablepost.resources import builtin_pack_names
from tablepost.text import decode, folded

MOST_FROZEN_BYTES = 30_000_000
PICTURE_PIXELS = 800
_MOST_PIXELS_READ = 64_000_000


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
    own = _own_files(pack)
    frozen = [
        _frozen(_tables_of(source), source.label) if source.builtin else _frozen(own[source], None)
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
        except ValueError:
            raise TablepostError("The pack inside this game's file is damaged.") from None
        source.held |= {name: as_utf8(data) for name, data in source.held.items() if _is_text(name)}
        sources.append(source)
    return Pack(frozen.name, sources)


def _is_text(name: str) -> bool:
    return not name.lower().endswith(ART_SUFFIXES)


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


def _own_files(pack: Pack) -> dict[Source, dict[str, bytes]]:
    kept: dict[Source, dict[str, bytes]] = {source: {} for source in pack.sources}
    size = 0
    entries = (entry for table in pack.manifest["tables"].mapping() for _, entry in pack.table_entries(table))
    encodings = {folded(inner_path(entry["file"].text(), entry.place)): encoding_of(entry) for entry in entries}
    for source, name, data in chain(files_in_use(pack), _sheets(pack)):
        if is_workbook(data) or (name.lower().endswith(BITMAP_SUFFIXES) and not (data := _plain_picture(data))):
            continue
        if _is_text(name):
            # Kept as it was read, so that the game does not depend on --encoding or on a later detection.
            with suppress(DataError):
                data = decode(data, source.shown(name), encodings.get(folded(name))).encode(errors="replace")
        kept[source][name] = data
        size += len(data)
        if size > MOST_FROZEN_BYTES:
            cause = f"a game can hold {MOST_FROZEN_BYTES / 1e6:g} MB of a pack's files. Use smaller pictures or fonts."
            raise DataError.at(Place(source.shown(name)), cause)
    return kept


def _sheets(pack: Pack) -> Iterator[Used]:
    """Of a workbook, only the sheets that are tables: the others, and its author's name, are not the game's."""
    for table in pack.manifest["tables"].mapping():
        for source, entry in pack.table_entries(table):
            file, sheet = entry["file"].text(), entry["sheet"].text("")
            found = None if source.builtin else pack.below(source).holder(file, entry.place)
            if found and is_workbook(found[2]):
                grid, _ = sheet_grid(found[2], source.shown(file), sheet=sheet or None)
                yield Used(source, sheet_name(file, sheet), as_csv(grid))


def _plain_picture(data: bytes) -> bytes:
    """No larger than a snapshot needs, and without a camera's notes of where it was. Empty if it is no picture."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")) as opened:
                if opened.width * opened.height > _MOST_PIXELS_READ:
                    return b""
                is_photo = opened.format in ("JPEG", "MPO") or opened.mode == "CMYK"
                opened.draft(None, (PICTURE_PIXELS, PICTURE_PIXELS))
                image = ImageOps.exif_transpose(opened)
            if image.mode not in ("RGB", "RGBA", "L", "CMYK") and not image.mode.startswith("I"):
                image = image.convert("RGBA")
            image.thumbnail((PICTURE_PIXELS, PICTURE_PIXELS), reducing_gap=None)
            image.info = {key: value for key, value in image.info.items() if key in ("icc_profile", "transparency")}
            profile = image.info.get("icc_profile")
            image.save(saved := io.BytesIO(), "JPEG" if is_photo else "PNG", quality=88, icc_profile=profile)
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, Image.DecompressionBombError):
        return b""
    return saved.getvalue()
