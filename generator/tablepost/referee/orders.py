"""What all games share in reading orders: forgiving how people type, and finding names that have spaces."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from tablepost.markup.words import Phrase
from tablepost.referee.refusal import Illegal, Unreadable

MOST_CHARACTERS = 20_000
MOST_ORDERS = 1_000

T = TypeVar("T")
BREAK = ","  # the word that stands for a comma or a double quote: no name reaches across it

_SEPARATORS = re.compile(r"[;；\n\r\u2028\u2029]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_VARIANTS = str.maketrans("’‘。−‐–", "''.---")
_BREAKS = str.maketrans(dict.fromkeys(',、"“”„「」『』', f" {BREAK} "))
_LIST_MARKER = re.compile(r"^\s*(?:[-*•]\s+|・)")


class Line(NamedTuple):
    typed: str
    words: tuple[str, ...]


def evened(text: str) -> str:
    """Half-width, with single spaces, and with one form of each dash, apostrophe and full stop."""
    if not text.isascii():
        # NFKC would make `A1①` the hex `A11`, so numbers of that kind are left as they are.
        runs = re.split(r"([²³¹\u2070-\u209f\u2460-\u24ff\u3251-\u32bf])", _INVISIBLE.sub("", text))
        text = "".join(run if index % 2 else unicodedata.normalize("NFKC", run) for index, run in enumerate(runs))
        text = text.translate(_VARIANTS)
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The words in one spelling: lower case, half-width, with no full stop at the end of a word."""
    return tuple(word.rstrip(".!") or word for word in evened(text).casefold().translate(_BREAKS).split())


def typed_lines(text: str) -> list[str]:
    """What `;` and line ends divide. Refuses a message past the limits."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable.because(Phrase("referee.refusal.too_long", most=MOST_CHARACTERS))
    lines = [typed for line in _SEPARATORS.split(text) if (typed := line.strip())]
    if len(lines) > MOST_ORDERS:
        raise Unreadable.because(Phrase("referee.refusal.too_many", most=MOST_ORDERS))
    return lines


def split_orders(text: str) -> list[Line]:
    """One line for each order, for a game that reads only exact orders. Refuses a message with none."""
    lines = []
    for typed in typed_lines(text):
        words = list(words_of(_LIST_MARKER.sub("", typed)))
        while words and words[-1] in (BREAK, "."):
            words.pop()
        while words and words[0] == BREAK:
            del words[0]
        if words:
            lines.append(Line(typed, tuple(words)))
    if not lines:
        raise Unreadable.because(Phrase("referee.refusal.empty"))
    return lines


def not_your_turn(waiting: Sequence[str], rule: str | None) -> Illegal:
    return Illegal.because(Phrase("referee.refusal.not_your_turn", names=list(waiting)), rule)


class Vocabulary(Generic[T]):
    """Names, each of one or more words, and what they mean. Where two are spelt alike the first counts."""

    def __init__(self, names: Iterable[tuple[str, T]]) -> None:
        self._meanings: dict[tuple[str, ...], T] = {}
        for name, meaning in names:
            self._meanings.setdefault(tuple(word for word in words_of(name) if word != BREAK), meaning)
        self._longest = max(map(len, self._meanings), default=0)

    def meaning(self, words: Sequence[str]) -> T | None:
        """What the words mean if, commas and quotes aside, they are exactly one name."""
        return self._meanings.get(tuple(word for word in words if word != BREAK))

    def starting(self, words: Sequence[str], start: int = 0) -> list[tuple[T, int]]:
        """Each name that starts at `start`, with the index past its end, longest first."""
        ends = range(min(len(words), start + self._longest), start, -1)
        return [(self._meanings[name], end) for end in ends if (name := tuple(words[start:end])) in self._meanings]
