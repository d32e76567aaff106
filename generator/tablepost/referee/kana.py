"""Other ways in which people spell a name in Japanese."""

import re
from functools import cache
from unicodedata import name, normalize

TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_TO_KATAKANA = {hiragana: katakana for katakana, hiragana in TO_HIRAGANA.items()}
_SYLLABLE = re.compile("(?:[cs]h|ts|[a-z])??[aiueo]|n")
_HEPBURN = {"shi": "シ", "chi": "チ", "tsu": "ツ", "fu": "フ", "ji": "ジ", "sho": "ショ", "cho": "チョ", "jo": "ジョ"}


def other_kana(text: str) -> set[str]:
    """Hiragana for katakana and the reverse, and kana for Latin letters that read as Japanese, as `Ben` does."""
    spellings = {text.translate(TO_HIRAGANA), text.translate(_TO_KATAKANA)}
    syllables = _SYLLABLE.findall(text)
    if "".join(syllables) == text and all(each in _katakana() for each in syllables):
        kana = "".join(map(_katakana().__getitem__, syllables))
        spellings |= {kana, kana.translate(TO_HIRAGANA)} if kana[1:] else set()
    return spellings - {text} if len(text) > 1 else set()


def unvoiced(part: str) -> str:
    """Within a compound, タコ has become ダコ."""
    return normalize("NFD", part[0])[0] + part[1:] if "ぁ" <= part[0] <= "ヶ" else part


@cache
def _katakana() -> dict[str, str]:
    return {name(chr(code)).removeprefix("KATAKANA LETTER ").lower(): chr(code) for code in TO_HIRAGANA} | _HEPBURN
