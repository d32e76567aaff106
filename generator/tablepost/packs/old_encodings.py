"""The migration for games stored by version 0.1, which kept a pack's text files as they were saved.

It chose their encoding by these rules each time a game was opened. They never change, so that such a game keeps its
words; chardet reads some short files otherwise. Nothing else uses them: games now keep their text as UTF-8.
"""

import codecs
import re

from tablepost.patterns import on_demand

_BYTE_ORDER_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
_ONLY_JAPANESE = on_demand(r"[ぁ-ヿ]|[^\x00-\x7f]{3}|(?<![A-Za-z\x80-\uffff])[^\x00-\x7f]{2}(?![A-Za-z])")
_LONE_KANJI = on_demand(r"(?<![A-Za-z])[一-鿿](?![A-Za-z])")
_WESTERN_PAIR = on_demand(r"(?<![^\x00-\x7f])(?:[à-ü][a-z]{1,9})+|(?<=[A-Za-z])’[a-z]")
_MAC_ROMAN = re.compile(rb"[A-Za-z][\x8a\x8e\x8f\x9f\xd5][a-z]|[a-z][\x8a\x8e\x9f]|[a-z\x9a]\xa7[a-z]")
_UNLIKELY_IN_WESTERN_TEXT = on_demand(r"[^\x00-\x7f]{4}|[‚ƒˆ‰‹˜]")


def as_utf8(data: bytes) -> bytes:
    """What could not be read then is left as it is."""
    text = _text(data)
    return data if text is None else text.encode()


def _text(data: bytes) -> str | None:
    for marks, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return _attempt(data, encoding)
    if b"\0" in data:
        readings = [_attempt(data, encoding) or "" for encoding in ("utf-16-le", "utf-16-be")]
        return max(readings, key=lambda text: (sum(map(text.count, "\n\r,;:\t")), len(text.encode("ascii", "ignore"))))
    if (text := _attempt(data, "utf-8")) is not None:
        return text
    japanese, western = _attempt(data, "cp932"), _attempt(data, "cp1252")
    if japanese is not None and (western is None or _reads_as_japanese(japanese, western)):
        return japanese
    if _MAC_ROMAN.search(data) and not re.search(rb"[\xe0-\xff]|[\x80-\xff]{3}", data):
        return data.decode("mac_roman")
    return western if western is not None and len(_UNLIKELY_IN_WESTERN_TEXT.findall(western)) < 3 else japanese


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _reads_as_japanese(japanese: str, western: str) -> bool:
    if _UNLIKELY_IN_WESTERN_TEXT.search(western) or re.search("[ŒŠŽ][^A-Za-z]", western):
        return True
    japanese = _attempt(_WESTERN_PAIR.sub("xx", western).encode("cp1252"), "cp932") or japanese
    if _ONLY_JAPANESE.search(japanese):
        return True
    return any(kanji.encode("cp932")[0] < 0x99 for kanji in _LONE_KANJI.findall(japanese)) and "”" not in western
