"""Mail text as it is really sent. The standard codecs garble Windows' Japanese, and labels are often wrong."""

import codecs
import re
from contextlib import suppress

from tablepost.text import composed

_ESCAPE = re.compile(rb"(\x1b(?:\([BJIH]|\$[@B]|\$\([@BDOPQ])|[\x0e\x0f])")
_SHIFT_JIS = re.compile(r"(x-)?(shift.?jis.*|s.?jis|(ms|cp|windows)-?(932|31j|_kanji)|csshiftjis|cswindows31j)")
_WESTERN = re.compile(r"iso.?8859.1|latin.?1")
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "ks_c_5601-1987": "cp949", "euc-kr": "cp949"}
# Python's codecs that are no character sets.
_NO_CHARSETS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "ascii")


def mail_text(data: bytes, label: str | None) -> str:
    """Never fails: what cannot be read becomes U+FFFD."""
    text = _decoded(data, (label or "").strip().lower())
    return composed(text.removeprefix("\ufeff").encode(errors="replace").decode())


def _decoded(data: bytes, label: str) -> str:
    if label.startswith(("utf-16", "utf-32", "utf-7")):
        with suppress(LookupError, ValueError):
            return data.decode(label, errors="replace")
    if b"\x1b$" in data or b"\x1b(I" in data:
        return _from_iso_2022(data)
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    codec = _codec(label)
    for guess in filter(None, (codec, "cp932" if codec != "utf-8" or b"\xe3\x81" not in data else None)):
        with suppress(LookupError, ValueError):
            return data.decode(guess)
    with suppress(LookupError, ValueError):
        return data.decode(codec or "cp1252", errors="replace")
    return data.decode("utf-8", errors="replace")


def _codec(label: str) -> str | None:
    if _SHIFT_JIS.fullmatch(label) or "2022" in label or label.startswith("cp5022"):
        return "cp932"
    if "euc-jp" in label or label == "cp51932":
        return "euc_jis_2004"
    if _WESTERN.fullmatch(label):
        return "cp1252"
    try:
        name = codecs.lookup(_SUPERSETS.get(label, label)).name
    except (LookupError, ValueError):
        return None
    return None if name in _NO_CHARSETS else name


def _from_iso_2022(data: bytes) -> str:
    """By way of CP932, which has ① and half-width kana where Windows puts them."""
    text, mode, shifted = [], b"\x1b(B", False
    for index, run in enumerate(_ESCAPE.split(data)):
        if index % 2:
            mode, shifted = (mode, run == b"\x0e") if len(run) == 1 else (run, False)
        elif shifted or mode == b"\x1b(I":
            text.append(bytes(byte | 0x80 if 0x21 <= byte <= 0x5F else byte for byte in run).decode("cp932", "replace"))
        elif mode[1:] in (b"$@", b"$B", b"$(@", b"$(B"):
            text.append(re.sub(rb"[\x21-\x7e]{2}", _as_shift_jis, run).decode("cp932", "replace"))
        elif mode.startswith(b"\x1b$"):
            text.append((mode + run).decode("iso2022_jp_2" if mode.endswith(b"D") else "iso2022_jp_2004", "replace"))
        else:
            text.append(run.decode("cp932", "replace"))
    return "".join(text)


def _as_shift_jis(pair: re.Match[bytes]) -> bytes:
    row, cell = pair[0]
    lead = (row + 1) // 2 + (0x70 if row <= 0x5E else 0xB0)
    return bytes([lead, cell + 0x1F + (cell >= 0x60) if row % 2 else cell + 0x7E])
