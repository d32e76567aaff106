"""The mark in our Subject and Message-ID that a plain reply carries back: the game's key and the seat's secret."""

import re
from typing import NamedTuple

_TOKEN = re.compile(r"tp-([0-9a-f]{10})-([a-z2-7]{16})")
MOST_TOKENS = 50


class Token(NamedTuple):
    game: str
    secret: str

    def __str__(self) -> str:
        return f"tp-{self.game}-{self.secret}"


def tokens_in(text: str) -> list[Token]:
    """A long header may have been folded in the middle of one."""
    found = _TOKEN.findall("".join(text.lower().split()))
    return [Token(*each) for each in dict.fromkeys(found)][:MOST_TOKENS]
