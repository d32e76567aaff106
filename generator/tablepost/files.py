"""Writing files so that a crash or a full disk leaves the old ones whole, and naming them portably."""

import os
import re
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tablepost.errors import TablepostError

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_MOST_NAME_BYTES = 120
_OPEN_FILES_BLOCK = os.name == "nt"
_PAUSES_WHILE_OPEN = (0.02, 0.08, 0.2, 0.7, 1.0)

_Mapper = Callable[[Callable[[Path], None], list[Path]], Iterable[None]]


def write_file(path: Path, data: bytes, *, private: bool = False, durable: bool = False) -> None:
    """Replaces `path` in one step. `private` gives mode 0600; `durable` also survives a power cut."""
    write_files({path: data}, private=private, durable=durable)


def write_files(
    contents: Mapping[Path, bytes], *, private: bool = False, durable: bool = False, each: _Mapper = map
) -> None:
    """Writes every file in full beside its place, and only then moves any of them in.

    A mapping may make each file on demand, and `each` may spread that over the cores.
    """
    drafts = {path: path.parent / f".{os.urandom(6).hex()}.part" for path in contents}

    def write(path: Path) -> None:
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path].unlink(missing_ok=True)  # of a try on another core
            _write_draft(drafts[path], contents[path], private=private, durable=durable)

    try:
        list(each(write, list(drafts)))
        for path, draft in drafts.items():
            with _writing(path):
                _move_in(draft, path)
            if durable:
                _sync_folder(path.parent)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TablepostError(f"Cannot write {path}: {error.strerror or error}.") from error


def _write_draft(draft: Path, data: bytes, *, private: bool, durable: bool) -> None:
    with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)) as file:
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _move_in(draft: Path, path: Path) -> None:
    """Windows refuses while another program has the file open, which a reader or a virus scanner soon lets go."""
    for pause in _PAUSES_WHILE_OPEN if _OPEN_FILES_BLOCK else ():
        with suppress(PermissionError):
            return os.replace(draft, path)
        time.sleep(pause)
    return os.replace(draft, path)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one; the file is in place either way.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def safe_name(text: str) -> str:
    """A single file name made from a user's text, legal on Windows, macOS and Linux.

    Different texts may give the same name, so a caller that needs distinct files must tell them apart.
    """
    name = "".join(
        char if char.isprintable() and char not in '<>:"/\\|?*' else "_" for char in unicodedata.normalize("NFC", text)
    )
    name = name.encode()[:_MOST_NAME_BYTES].decode(errors="ignore").strip(" .")
    return f"_{name}" if not name or _RESERVED_ON_WINDOWS.fullmatch(name) else name
