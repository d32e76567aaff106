"""Where a pack's files come from. No path leads out of a source, by `..`, a drive letter or a link."""

import os
import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path

from tablepost.errors import DataError, Place, quoted
from tablepost.packs.text import folded, read_bytes

MOST_FILES_LISTED = 20_000


def inner_path(path: str, place: Place) -> str:
    """`path` in one spelling, with forward slashes. Refuses one that points outside the pack."""
    inner = posixpath.normpath(path.strip().replace("\\", "/"))
    if inner.startswith(("/", "../", "~")) or inner == ".." or re.search(r"[:\x00-\x1f]", inner):
        raise DataError.at(place, f"{quoted(path)} is outside the pack. Put the file in the pack's folder.")
    return inner


@dataclass
class Source:
    """A folder, files held in memory, or both, with memory first."""

    label: str
    folder: Path | None = None
    held: dict[str, bytes] = field(default_factory=dict)
    builtin: bool = False

    def shown(self, inner: str) -> str:
        return posixpath.normpath(f"{self.label}/{inner}")

    def read(self, inner: str, place: Place) -> bytes | None:
        if inner in self.held:
            return self.held[inner]
        if self.folder is None:
            return None
        path = self.folder / inner
        if not os.path.isfile(path):
            return None
        if not self.builtin and not path.resolve().is_relative_to(self.folder.resolve()):
            raise DataError.at(place, f"{quoted(inner)} is a link to a file outside the pack.")
        return read_bytes(path, self.shown(inner))

    def respelled(self, inner: str) -> str | None:
        """The file that `inner` names on Windows or macOS, where case and Unicode form do not count."""
        wanted = folded(inner)
        return next((name for name in self.names() if folded(name) == wanted), None)

    def names(self) -> list[str]:
        """The paths of all files, hidden ones aside."""
        names = set(self.held)
        for parent, folders, files in os.walk(self.folder) if self.folder else ():
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            below = Path(parent).relative_to(self.folder or "")
            names.update((below / name).as_posix() for name in files if not name.startswith("."))
            if len(names) > MOST_FILES_LISTED:
                break
        return sorted(names)
