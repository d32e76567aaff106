"""A disk cache that may save time but never changes a result: missing, read-only or damaged, it does no harm."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tablepost import __version__
from tablepost.errors import TablepostError
from tablepost.files import write_file

MOST_ENTRIES_OF_A_KIND = 2000
_DIGEST_SIZE = 32


def cache_folder() -> Path:
    if chosen := os.environ.get("TABLEPOST_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("tablepost", appauthor=False)


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returns. `key` must hold everything that the result depends on."""
    if (data := cache_entry(kind, key)) is not None:
        return data
    data, path = make(), _path(kind, key)
    with suppress(TablepostError, OSError):
        # What was drawn lately hints at secret cards, so not even the list of entries is for others.
        cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        write_file(path, _seal(path.name, data) + data, private=True)
        if path.name.endswith("00"):
            _drop_oldest(path.parent)
    return data


def cache_entry(kind: str, key: str) -> bytes | None:
    path = _path(kind, key)
    with suppress(OSError):
        stored = path.read_bytes()
        data = stored[_DIGEST_SIZE:]
        if stored[:_DIGEST_SIZE] == _seal(path.name, data):
            return data
    return None


def _path(kind: str, key: str) -> Path:
    return cache_folder() / kind / hashlib.sha256(f"{__version__}\n{key}".encode(errors="backslashreplace")).hexdigest()


def _seal(name: str, data: bytes) -> bytes:
    digest = hashlib.sha256(name.encode())
    digest.update(data)
    return digest.digest()


def _drop_oldest(folder: Path) -> None:
    newest_first = sorted(folder.iterdir(), key=lambda entry: entry.stat().st_mtime, reverse=True)
    for entry in newest_first[MOST_ENTRIES_OF_A_KIND:]:
        entry.unlink()
