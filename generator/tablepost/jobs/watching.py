"""Doing a job again whenever its files are saved."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event

from tablepost.resources import builtin_pack_names, resource_folder

MOST_FOLDERS = 1000


def changes(targets: Sequence[str], others: Sequence[Path] = (), stop: Event | None = None) -> Iterator[None]:
    """Yields once the watch is set up, and again after each save in the folders of these packs and tables."""
    from watchfiles import DefaultFilter, watch

    folders = [path.parent for path in others]
    for target in targets or builtin_pack_names():
        if target in builtin_pack_names():
            folders += [resource_folder("cards") / target, resource_folder("templates")]
        else:
            folders.append(Path(target) if Path(target).is_dir() else Path(target).parent)
    usual = DefaultFilter()

    def matters(change: object, path: str) -> bool:
        # Our own output may lie in a watched folder, and spreadsheets keep lock files beside what they open.
        name = Path(path).name
        is_noise = name.startswith((".", "~$")) or name.lower().endswith((".pdf", ".tmp", ".log"))
        return not is_noise and name.rpartition(".")[0] != "" and usual(change, path)  # type: ignore[arg-type]

    existing = [folder for folder in dict.fromkeys(folders) if folder.is_dir()] or [Path()]
    # A table may lie in a home folder, and watching all that is below one takes minutes.
    nearest = _nearest_folders(existing)
    is_small = len(nearest) < MOST_FOLDERS
    saves = watch(
        *(existing if is_small else (folder for folder in nearest if os.access(folder, os.R_OK))),
        recursive=is_small,
        watch_filter=matters,
        stop_event=stop,
        rust_timeout=200,
        yield_on_timeout=True,
        raise_interrupt=False,
        ignore_permission_denied=True,
    )
    for index, saved in enumerate(saves):
        if saved or index == 0:
            yield


def _nearest_folders(tops: Sequence[Path]) -> list[Path]:
    """These and the folders below them, level by level and hidden ones last, up to the limit."""
    folders = list(tops)
    hidden: list[Path] = []
    for level in (folders, hidden):
        for folder in level:
            if len(folders) + len(hidden) >= MOST_FOLDERS:
                break
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in (entry for entry in entries if entry.is_dir(follow_symlinks=False)):
                    (hidden if entry.name.startswith(".") else level).append(Path(entry))
    return (folders + hidden)[:MOST_FOLDERS]
