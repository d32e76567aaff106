"""Where a pack's files come from. No path leads out of a source, by `..`, a drive letter or a link."""

import os
import posixpath
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tablepost.errors import DataError, Place, quoted
from tablepost.text import folded, read_bytes

MOST_FILES_LISTED = 20_000


def inner_path(path: str, place: Place, home: str = "the pack") -> str:
    """`path` in one spelling, with forward slashes. Refuses one that points outside the pack."""
    if re.match(r"\s*(https?|ftp)://", path, re.IGNORECASE):
        cause = f"is a web address, and Tablepost never fetches one. Save the file in {home}."
        raise DataError.at(place, f"{quoted(path)} {cause}")
    inner = posixpath.normpath(path.strip().replace("\\", "/"))
    if inner.startswith(("/", "../", "~/")) or inner == ".." or re.search(r"[:\x00-\x1f]", inner):
        raise DataError.at(place, f"{quoted(path, 200)} is outside {home}. Put the file in that folder.")
    return inner


@dataclass(eq=False)
class Source:
    """A folder, files held in memory, or both, with memory first."""

    label: str
    folder: Path | None = None
    held: dict[str, bytes] = field(default_factory=dict)
    builtin: bool = False
    _listings: dict[str, dict[str, str]] = field(default_factory=dict, repr=False)
    _small_files: dict[str, bytes | None] = field(default_factory=dict, repr=False)  # ours, unlike a user's photos

    def shown(self, inner: str) -> str:
        return posixpath.normpath(f"{self.label}/{inner}")

    def read(self, inner: str, place: Place) -> bytes | None:
        if inner in self.held:
            return self.held[inner]
        if not self.builtin:
            return self._from_folder(inner, place)
        if inner not in self._small_files:
            self._small_files[inner] = self._from_folder(inner, place)
        return self._small_files[inner]

    def _from_folder(self, inner: str, place: Place) -> bytes | None:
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
        found = ""
        for part in inner.split("/"):
            if (name := self._listing(found).get(folded(part))) is None:
                return None
            found = posixpath.join(found, name)
        return found

    def _listing(self, inner: str) -> dict[str, str]:
        """What a folder holds, by folded name."""
        if inner not in self._listings:
            start = f"{inner}/" if inner else ""
            names = [name[len(start) :].partition("/")[0] for name in self.held if name.startswith(start)]
            if self.folder is not None:
                with suppress(OSError, RuntimeError, ValueError):
                    if (self.folder / inner).resolve().is_relative_to(self.folder.resolve()):
                        names += os.listdir(self.folder / inner)
            self._listings[inner] = {folded(name): name for name in sorted(names, reverse=True)}
        return self._listings[inner]

    def names(self) -> list[str]:
        """The paths of all files, hidden ones aside, and nearest first if there are too many to list."""
        return sorted({*self.held, *self._on_disk})

    @cached_property
    def _on_disk(self) -> list[str]:
        files: list[str] = []
        folders = [""] if self.folder is not None else []
        for inner in folders:
            with suppress(OSError), os.scandir(os.path.join(self.folder or "", inner)) as entries:
                for entry in (entry for entry in entries if not entry.name.startswith(".")):
                    (folders if entry.is_dir(follow_symlinks=False) else files).append(
                        posixpath.join(inner, entry.name)
                    )
                    if len(files) + len(folders) > MOST_FILES_LISTED:
                        return files
        return files
