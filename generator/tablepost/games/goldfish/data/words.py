"""The words of orders, which a pack's files may use for marks too."""

from collections.abc import Sequence

from tablepost.games.goldfish.data.config import SIGNS
from tablepost.markup.words import Phrase
from tablepost.referee.word_table import WordTable

WORDS = WordTable("goldfish")


def mark_meant(word: str) -> str | None:
    """Also reads a sign and a word together, `♥heart`, as copied from a report."""
    sign = WORDS.value("mark", word[:1])
    return WORDS.value("mark", word) or (sign if word[1:].isalpha() and sign == WORDS.value("mark", word[1:]) else None)


def mark_phrase(mark: str) -> Phrase:
    return Phrase(f"goldfish.mark.{mark}")


def signs(marks: Sequence[str]) -> str:
    return "".join(SIGNS[mark] for mark in marks)
