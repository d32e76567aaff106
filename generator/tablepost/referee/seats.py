"""Who sits where, and what a player may be called."""

import re
import unicodedata
from collections.abc import Sequence

import msgspec

from tablepost.errors import TablepostError, hint, quoted
from tablepost.referee.orders import BREAK, words_of
from tablepost.text import composed

MOST_NAME_CHARACTERS = 40
MOST_SEATS = 100
FULL_MEMORY = 100

_READS_AS_ORDERS = re.compile(r"(orders?|命令) ?#?\d")
_JOINERS = "\u200c\u200d"  # parts of emoji and of some scripts


class Seat(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    bot: bool = False
    memory: int = FULL_MEMORY  # the percentage of what it saw that a bot recalls


def tidy_name(typed: str) -> str:
    return " ".join(composed(typed).split())


def check_names(names: Sequence[str], reserved: Sequence[str]) -> None:
    """Refuses names that orders could not tell apart."""
    if len(names) > MOST_SEATS:
        raise TablepostError(f"A game has at most {MOST_SEATS} seats.")
    taken: dict[tuple[str, ...], str] = {}
    for name in names:
        words = words_of(name)
        if fault := _fault_of(name, words, reserved):
            raise TablepostError(f"A player cannot be called {quoted(name)}: {fault}.")
        if words in taken:
            raise TablepostError(f"Two players have the same name: {quoted(taken[words])} and {quoted(name)}.")
        taken[words] = name


def _fault_of(name: str, words: tuple[str, ...], reserved: Sequence[str]) -> str | None:
    if not words or words == (".",):
        return "the name is empty"
    if len(name) > MOST_NAME_CHARACTERS:
        return f"a name has at most {MOST_NAME_CHARACTERS} characters"
    if any(unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _JOINERS for char in name):
        return "it holds a control character, or was typed in another encoding"
    if BREAK in words or any(";" in word for word in words):
        return "commas, semicolons and double quotes separate the parts of an order"
    if words[-1] == ".":
        return "a full stop by itself ends an order"
    if words in map(words_of, reserved) or _READS_AS_ORDERS.search(" ".join(words)):
        return "it has a meaning in orders"
    return None


def find_seat(names: Sequence[str], typed: str) -> int:
    """The seat of the player meant, whatever the case or width."""
    for seat, name in enumerate(names):
        if words_of(name) == words_of(typed):
            return seat
    raise TablepostError(f"Nobody in this game is called {quoted(typed)}.{hint(typed, names)}")
