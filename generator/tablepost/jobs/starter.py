"""The files that `init` starts a pack with."""

import codecs
import json
import os
from pathlib import Path

from tablepost.errors import Place, TablepostError
from tablepost.files import safe_name, write_files
from tablepost.packs.in_use import files_in_use
from tablepost.packs.pack import MANIFEST, Pack, open_pack
from tablepost.packs.sources import Source
from tablepost.resources import resource_folder

BLANK = "blank"
_TITLE = b"title: My Game"


def start_pack(folder: Path, base: str | None) -> list[Path]:
    """Writes the pack, unless any of its files is there already."""
    if base is None:
        title = json.dumps(folder.resolve().name, ensure_ascii=False).encode(errors="replace")
        files = _starter(BLANK)
        files[MANIFEST] = files[MANIFEST].replace(_TITLE, b"title: " + title)
    elif (pack := open_pack(base)).sources[0].builtin:
        files = _starter(pack.name) or _extension(pack)
    else:
        files = _copy(pack)
    paths = {folder / name: data for name, data in sorted(files.items())}
    if taken := [str(path) for path in paths if os.path.lexists(path)]:
        raise TablepostError(
            f"Nothing was written, since this would overwrite {', '.join(taken)}. Choose a new folder."
        )
    write_files(paths)
    return list(paths)


def _starter(name: str) -> dict[str, bytes]:
    source = Source(name, resource_folder("templates") / "starter" / name, builtin=True)
    # Excel takes a CSV file for UTF-8 only if it starts with a byte order mark.
    marks = {file: codecs.BOM_UTF8 * file.endswith(".csv") for file in source.names()}
    return {file: mark + (source.read(file, Place(file)) or b"") for file, mark in marks.items()}


def _extension(pack: Pack) -> dict[str, bytes]:
    """For a game with no starter of its own: each of its tables, with the header and no rows."""
    tables = {name: f"{safe_name(name)}.csv" for name in pack.manifest["tables"].mapping()}
    files = {file: f"{','.join(pack.table(name).columns)}\n".encode("utf-8-sig") for name, file in tables.items()}
    lines = [f"extends: {pack.name}", "tables:", *(f"  {name}: {file}" for name, file in tables.items())]
    return files | {MANIFEST: "".join(f"{line}\n" for line in lines).encode()}


def _copy(pack: Pack) -> dict[str, bytes]:
    """A user's pack cannot be extended from outside its folder, so the new one is a copy of the files in use."""
    top = pack.sources[0].folder or Path()
    return {
        ((source.folder or top) / name).relative_to(top).as_posix(): data for source, name, data in files_in_use(pack)
    }
