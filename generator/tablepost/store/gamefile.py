"""One game is one JSON file. Writes are locked and atomic, so a kill or a full disk leaves the last good state."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from tablepost.errors import DataError, TablepostError
from tablepost.files import write_file
from tablepost.referee.record import FORMAT, Record
from tablepost.text import decode, read_bytes

MOST_GAME_BYTES = 200_000_000
LOCK_PATIENCE_SECONDS = 60

_OPENING = re.compile(rb'\{\s*"(record|post)"')
_OPENING_BYTES = 200
_RESTORE = "It has been left as it is; restore it from a backup."


class GameFile(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    record: Record
    # Addresses, seat secrets, the outbox and the like: outside the chain, and absent from a published copy.
    post: dict[str, Any] | None = None


class _Versioned(msgspec.Struct):
    format: int


class _Envelope(msgspec.Struct):
    record: _Versioned


def load(path: Path, *, check_chain: bool = True) -> GameFile:
    """Errors name the fault and never quote the file, which holds secrets."""
    data = read_bytes(path, most=MOST_GAME_BYTES)
    if not data.startswith(b'{"') and not data.startswith(b"{\n"):
        with suppress(DataError):
            data = decode(data, str(path)).encode()  # An editor may have saved it in its own way.
    try:
        stored = msgspec.json.decode(data, type=GameFile)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        raise _unopenable(path, data) from None
    if stored.record.format != FORMAT:
        raise _unopenable(path, data)
    if check_chain and (step := stored.record.first_broken_step()) is not None:
        raise TablepostError(f"{path} is damaged or was edited: step {step} does not match its hash. {_RESTORE}")
    return stored


def _unopenable(path: Path, data: bytes) -> TablepostError:
    try:
        version = msgspec.json.decode(data, type=_Envelope).record.format
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        if not _OPENING.search(data[:_OPENING_BYTES]):
            return TablepostError(f"{path} is {'not a Tablepost game file' if data.strip() else 'empty'}.")
        return TablepostError(f"{path} is damaged: it is cut short, or was edited. {_RESTORE}")
    if version > FORMAT:
        return TablepostError(
            f"{path} has format {version}, from a newer Tablepost; this one reads format {FORMAT}. Upgrade to open it."
        )
    return TablepostError(f"{path} is damaged: a part of the game is missing or of the wrong kind. {_RESTORE}")


def encoded(stored: GameFile) -> bytes:
    # One entry a line keeps the file readable, and small.
    return msgspec.json.encode(stored).replace(b'{"step":', b'\n{"step":') + b"\n"


def save(path: Path, stored: GameFile) -> None:
    """Call this inside `locked`."""
    data = encoded(stored)
    if len(data) > MOST_GAME_BYTES:
        raise TablepostError(f"{path} would grow past the limit of {MOST_GAME_BYTES / 1e6:g} MB. Nothing was changed.")
    write_file(path.resolve() if path.is_symlink() else path, data, private=True, durable=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for any other command that is changing this game."""
    from filelock import FileLock, Timeout

    real = Path(os.path.realpath(path))
    try:
        with FileLock(real.with_name(f".{real.name}.lock"), timeout=LOCK_PATIENCE_SECONDS, mode=0o600):
            yield
    except Timeout:
        raise TablepostError(f"Another command has held {path} for {LOCK_PATIENCE_SECONDS} s. Try again.") from None
