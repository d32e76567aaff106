"""The words of the orders, in both languages. The first of each language is the one that reports suggest."""

from collections.abc import Sequence

from tablepost.games.goldfish.data.config import SIGNS
from tablepost.markup.words import Phrase

VERBS = {
    "forget": ("forget", "忘れる", "わすれる", "忘れます"),
    "fight": ("fight", "挑む", "いどむ", "挑みます"),
    "draw": ("draw", "引く", "ひく", "引きます"),
    "keep": ("keep", "選ぶ", "えらぶ", "選びます"),
    "attack": ("attack", "攻撃", "攻撃する", "こうげき", "攻撃します"),
    "stop": ("stop", "やめる", "止める", "やめます"),
    "heal": ("heal", "回復", "回復する", "かいふく", "回復します"),
}
SELF_WORDS = ("self", "自分", "じぶん")
CHIP_WORDS = ("chip", "チップ", "ちっぷ")
NONE_WORDS = ("none", "なし", "しない", "しません", "無し")
MARK_WORDS = {
    "circle": ("circle", "丸", "まる", "マル", "円", "circles", "○", "〇", "◯", "●", "⭕", "⚪", "🔵", "🔴"),
    "square": ("square", "四角", "しかく", "シカク", "squares", "□", "■", "⬜", "◻", "◼", "🟩", "🟦"),
    "triangle": ("triangle", "三角", "さんかく", "サンカク", "triangles", "△", "▲", "🔺"),
    "diamond": (
        "diamond",
        "ダイヤ",
        "ひし形",
        "菱形",
        "ひしがた",
        "だいや",
        "diamonds",
        "◇",
        "◆",
        "♦",
        "♢",
        "🔷",
        "🔶",
    ),
    "heart": ("heart", "ハート", "はーと", "hearts", "♥", "♡", "❤", "💗", "🩷"),
    "star": ("star", "星", "ほし", "スター", "stars", "★", "☆", "⭐"),
}

_MARK_OF = {word: mark for mark, words in MARK_WORDS.items() for word in words}


def mark_meant(word: str) -> str | None:
    """Also reads a sign and a word together, `♥heart`, as copied from a report."""
    if word in _MARK_OF:
        return _MARK_OF[word]
    sign, rest = _MARK_OF.get(word[:1]), word[1:]
    return sign if rest.isalpha() and sign == _MARK_OF.get(rest) else None


def mark_phrase(mark: str) -> Phrase:
    return Phrase(f"goldfish.mark.{mark}")


def signs(marks: Sequence[str]) -> str:
    return "".join(SIGNS[mark] for mark in marks)


def spoken(words: tuple[str, ...], lang: str) -> str:
    return words[lang == "ja"]
