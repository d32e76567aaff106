"""Bytes to text, however the file was saved."""

import codecs
import re
import stat
import unicodedata
from pathlib import Path

from tablepost.errors import DataError, Place

MOST_FILE_BYTES = 50_000_000

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_FENCED = re.compile(r"```\w*(\n.*\n)```", re.DOTALL)
_DECOMPOSED = re.compile(".[\u0300-\u036f\u3099\u309a\u1160-\u11ff]+")
_ONLY_JAPANESE = re.compile(r"[ぁ-ヿ]|[^\x00-\x7f]{3}|(?<![A-Za-z\x80-\uffff])[^\x00-\x7f]{2}(?![A-Za-z])")
_LONE_KANJI = re.compile(r"(?<![A-Za-z])[一-鿿](?![A-Za-z])")
_WESTERN_PAIR = re.compile(r"(?<![^\x00-\x7f])(?:[à-ü][a-z]{1,9})+|(?<=[A-Za-z])’[a-z]")
# Excel for Mac saves so. Read as Windows-1252, `Käse` and `It’s` would be `KŠse` and `ItÕs`.
_MAC_ROMAN = re.compile(rb"[A-Za-z][\x8a\x8e\x8f\x9f\xd5][a-z]|[a-z][\x8a\x8e\x9f]|[a-z\x9a]\xa7[a-z]")
_UNLIKELY_IN_WESTERN_TEXT = re.compile(r"[^\x00-\x7f]{4}|[‚ƒˆ‰‹˜]")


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


def decode(data: bytes, name: str) -> str:
    """Reads UTF-8, UTF-16, CP932, Windows-1252 or Mac Roman. Lines end in `\\n`, and accents join their letters."""
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        place = Place(name, data.count(b"\n", 0, error.start) + 1)
        raise DataError.at(place, "this text is damaged or in an unknown encoding. Save the file as UTF-8.") from None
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


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data and (wide := _unmarked_utf16(data)) is not None:
        return wide
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if _mostly_utf8(data):
            raise
    japanese, western = _attempt(data, "cp932"), _attempt(data, "cp1252")
    if japanese is not None and (western is None or _reads_as_japanese(japanese, western)):
        return japanese
    if _MAC_ROMAN.search(data) and not re.search(rb"[\xe0-\xff]|[\x80-\xff]{3}", data):
        return data.decode("mac_roman")
    if western is not None and len(_UNLIKELY_IN_WESTERN_TEXT.findall(western)) < 3:
        return western
    return data.decode("cp932")


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _unmarked_utf16(data: bytes) -> str | None:
    """The byte order is the one that gives line ends and separators: kanji such as 一 have a zero byte too."""
    readings = [_attempt(data, encoding) or "" for encoding in ("utf-16-le", "utf-16-be")]
    best = max(readings, key=lambda text: (sum(map(text.count, "\n\r,;:\t")), len(text.encode("ascii", "ignore"))))
    # A stray NUL in other text gives one such character at most.
    plain = len(best.encode("ascii", "ignore")) - best.count("\0")
    return best if plain > max(2, len(best) / 100) else None


def _mostly_utf8(data: bytes) -> bool:
    """A UTF-8 file with a damaged spot must not be read as gibberish in another encoding."""
    text = data.decode("utf-8", errors="replace")
    bad = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - bad > 2 * bad


def _reads_as_japanese(japanese: str, western: str) -> bool:
    """`Pokémon` and `It’s` are valid CP932 too, but come out as a kanji in the middle of a Latin word."""
    if _UNLIKELY_IN_WESTERN_TEXT.search(western) or re.search("[ŒŠŽ][^A-Za-z]", western):
        return True
    # `étés` and `I’m` come out as kanji too: rare ones, or ones whose bytes are an apostrophe and a word's ending.
    japanese = _attempt(_WESTERN_PAIR.sub("xx", western).encode("cp1252"), "cp932") or japanese
    if _ONLY_JAPANESE.search(japanese):
        return True
    # A lone kanji of the common set, whose bytes are not an opening quote and a letter.
    return any(kanji.encode("cp932")[0] < 0x99 for kanji in _LONE_KANJI.findall(japanese)) and "”" not in western
