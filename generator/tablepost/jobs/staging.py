"""Replacing a folder's generated files, however many, only once they have all been made."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from tablepost.errors import TablepostError

# Lists what was written in a folder, so that the next run removes those files and never a user's own.
LEDGER = ".tablepost-files"


class Stage:
    """Get one from `staged`."""

    def __init__(self, drafts: Path) -> None:
        self._drafts = drafts
        self._count = 0
        self.folders: dict[Path, dict[str, Path]] = {}

    def add(self, folder: Path, inner: str, data: bytes) -> None:
        self._count += 1
        draft = self._drafts / str(self._count)
        draft.write_bytes(data)
        self.folders.setdefault(folder, {})[inner] = draft

    def move_in(self, is_kept: Callable[[str], bool]) -> None:
        """Puts the files in place, and removes those of earlier runs, but for any that `is_kept`."""
        for folder, drafts in self.folders.items():
            for inner in drafts:
                (folder / inner).parent.mkdir(parents=True, exist_ok=True)
                if (folder / inner).is_dir():
                    raise TablepostError(f"Cannot write {folder / inner}: there is a folder of that name.")
        for folder, drafts in self.folders.items():
            earlier = _listed(folder)
            kept = [inner for inner in earlier if inner not in drafts and is_kept(inner)]
            # Stale files go first: where case does not count, one may be the same file as a new one.
            for inner in earlier.difference(kept, drafts):
                with suppress(OSError):
                    (folder / inner).unlink()
            (folder / LEDGER).write_text("".join(f"{inner}\n" for inner in sorted([*kept, *drafts])), "utf-8")
            for inner, draft in drafts.items():
                try:
                    os.replace(draft, folder / inner)
                except OSError:  # such as a folder that is a link to another disk
                    shutil.copyfile(draft, folder / inner)
            for parent in sorted({each for inner in earlier for each in Path(inner).parents[:-1]}, reverse=True):
                with suppress(OSError):
                    (folder / parent).rmdir()


@contextmanager
def staged(output: Path) -> Iterator[Stage]:
    """Files added to the stage wait in a hidden folder of `output`, which goes when the block ends."""
    missing = [folder for folder in (output, *output.parents) if not folder.exists()]
    try:
        output.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(".part", ".", output) as drafts:
            yield Stage(Path(drafts))
    except OSError as error:
        raise TablepostError(f"Cannot write in {output}: {error.strerror or error}.") from error
    finally:
        for folder in missing:
            with suppress(OSError):
                folder.rmdir()


def _listed(folder: Path) -> set[str]:
    try:
        lines = (folder / LEDGER).read_text("utf-8").split("\n")
    except (OSError, ValueError):
        return set()
    inside = folder.resolve()
    plain = (line for line in lines if line.isprintable() and PurePosixPath(line).name not in ("", ".."))
    return {line for line in plain if (folder / line).parent.resolve().is_relative_to(inside)}
