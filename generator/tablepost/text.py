"""Bytes to text, however the file was saved."""

import re
import stat
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path

from tablepost.errors import DataError, Place, quoted

MOST_FILE_BYTES = 50_000_000

# What spreadsheets and editors save in. chardet knows Turkish best by its ISO name, and reports it as Windows-1254.
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "cp1252", "cp1250", "cp1254",
    "iso8859-9", "cp1251", "mac_roman", "big5", "gb18030", "cp949",
)  # fmt: skip
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_FENCED = re.compile(r"```\w*(\n.*\n)```", re.DOTALL)
_DECOMPOSED = re.compile(".[\u0300-\u036f\u3099\u309a\u1160-\u11ff]+")
_NOT_ASCII_WORD = re.compile(r"[A-Za-z]{0,12}[^\x00-\x7f]\w{0,12}")
_chosen: ContextVar[tuple[str | None, Callable[[str], object]]] = ContextVar("encoding", default=(None, str))


def read_bytes(path: Path, shown_as: str | None = None, most: int = MOST_FILE_BYTES) -> bytes:
    """A user's file, or a DataError that says why it cannot be had."""
    place = Place(shown_as or str(path))
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise DataError.at(place, "this is a folder, and a file is needed.")
        with path.open("rb") as file:
            data = b"" if status.st_size > most else file.read(most + 1)
    except FileNotFoundError:
        raise DataError.at(place, "there is no such file.") from None
    except (OSError, ValueError) as error:
        raise DataError.at(place, f"cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    if max(status.st_size, len(data)) > most:
        raise DataError.at(place, f"the file is larger than the limit of {most / 1e6:g} MB.")
    return data


@contextmanager
def reading_as(encoding: str | None, tell: Callable[[str], object] = str) -> Iterator[None]:
    """In the block, text that is not UTF-8 is in `encoding`. With none, `tell` gets a note on each file's own."""
    token = _chosen.set((encoding, lru_cache(None)(tell)))
    try:
        yield
    finally:
        _chosen.reset(token)


def is_encoding(name: str) -> bool:
    try:
        return bool("a".encode(name))
    except (LookupError, ValueError):
        return False


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """`encoding` is for a file that is not UTF-8. Lines end in `\\n`, and accents join their letters."""
    text = _decoded(data, name, encoding)
    # Old Windows tools end a file with Ctrl-Z, and joined files have a byte order mark in the middle.
    text = text.rstrip("\x1a").replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        place = Place(name, text.count("\n", 0, control.start()) + 1)
        cause = (
            f"there is an unseen control character here (U+{ord(control[0]):04X}). Remove it, or type the line again."
        )
        raise DataError.at(place, "this is not a text file." if len(_CONTROL.findall(text[:200])) > 2 else cause)
    return composed(text)


def unfenced(text: str) -> str:
    """Text pasted from a chat or a forum, without the ``` lines round it. Its lines keep their numbers."""
    fenced = _FENCED.fullmatch(text.rstrip()) if text.startswith("```") else None
    return text if fenced is None else fenced[1]


def composed(text: str) -> str:
    """Joins accents to their letters. Unlike NFC it leaves variant kanji alone, which matter in names."""
    return text if text.isascii() else _DECOMPOSED.sub(lambda found: unicodedata.normalize("NFC", found[0]), text)


def folded(text: str) -> str:
    """The form in which names are compared: blind to case, character width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _decoded(data: bytes, name: str, encoding: str | None) -> str:
    # Importing chardet takes as long as a whole move. UTF-16 of plain letters is valid UTF-8 too, but for its NULs.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode()
    chosen, tell = _chosen.get()
    given = encoding or chosen
    if (encoding := given or _detected(data)) is None:
        raise DataError.at(Place(name), "this is not a text file, or its encoding is unknown. Save it as UTF-8.")
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        place = Place(name, data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
        raise DataError.at(place, f"this text is damaged, or is not in {encoding}. Save the file as UTF-8.") from None
    if not given and not encoding.lower().startswith("utf") and (word := _NOT_ASCII_WORD.search(text)):
        tell(f"{name} was read as {encoding}, as in {quoted(word[0])}. If that is wrong, give --encoding.")
    return text


@lru_cache(maxsize=4)
def _detected(data: bytes) -> str | None:
    import chardet

    found = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS, prefer_superset=True)
    return found["encoding"]
