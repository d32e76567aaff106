"""Dice and shuffles that anyone can work out again from the seed. docs/state-file.md gives the method."""

import hashlib
import hmac
import struct
from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

import msgspec

from tablepost.markup.words import Phrase
from tablepost.referee.refusal import Illegal

T = TypeVar("T")
_WORD_RANGE = 2**32
_HMAC_BLOCK_BYTES = 64


class Roll(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A die of `size` sides, or a shuffle of `size` things. A shuffle's result lists their old places, from 0."""

    label: str
    size: int
    result: int | list[int]
    given: bool = False


def seed_from(text: str) -> str:
    """HMAC swaps a long key for its SHA-256, which the first report publishes. So a long text gives a short seed."""
    return text if len(text.encode()) <= _HMAC_BLOCK_BYTES else hashlib.sha256(text.encode()).hexdigest()


def commitment(seed: str) -> str:
    """What is published at the start, so that the seed cannot be changed afterwards."""
    return hashlib.sha256(seed.encode()).hexdigest()


def die(key: str, label: str, sides: int) -> int:
    return _below(_words(key, label), sides) + 1


def permutation(key: str, label: str, size: int) -> list[int]:
    words = _words(key, label)
    order = list(range(size))
    for last in range(size - 1, 0, -1):
        other = _below(words, last + 1)
        order[last], order[other] = order[other], order[last]
    return order


def _words(key: str, label: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(key.encode(), f"dice|{label}|{block}".encode(), "sha256"))


def _below(words: Iterator[int], limit: int) -> int:
    # Words past the last whole multiple of the limit would favour low results.
    fair = _WORD_RANGE - _WORD_RANGE % limit
    return next(word for word in words if word < fair) % limit


class Dice:
    """The chance of one step. A result depends on the key and its purpose alone, so undoing draws nothing new.

    The count of a purpose starts again at each step, so a purpose must not serve two steps of one game.
    """

    def __init__(self, key: str, given: Sequence[int] | None = None) -> None:
        self._key = key
        self._given = None if given is None else list(reversed(given))
        self._counts: dict[str, int] = {}
        self.rolls: list[Roll] = []

    def roll(self, *purpose: str | int, sides: int = 6) -> int:
        """A die: the next of those given, if any were."""
        if self._given is None:
            return self.lot(sides, *purpose) + 1
        if not self._given:
            raise Illegal.because(Phrase("referee.refusal.too_few_dice", count=len(self.rolls)))
        result = self._given.pop()
        if not 1 <= result <= sides:
            raise Illegal.because(Phrase("referee.refusal.no_such_face", face=result, sides=sides))
        self.rolls.append(Roll(self._label(purpose), sides, result, given=True))
        return result

    def lot(self, size: int, *purpose: str | int) -> int:
        """A number from 0 to `size` - 1, always from the key."""
        label = self._label(purpose)
        result = die(self._key, label, size)
        self.rolls.append(Roll(label, size, result))
        return result - 1

    def shuffled(self, things: Sequence[T], *purpose: str | int) -> list[T]:
        label = self._label(purpose)
        order = permutation(self._key, label, len(things))
        self.rolls.append(Roll(label, len(things), order))
        return [things[index] for index in order]

    def require_all_used(self) -> None:
        if self._given:
            raise Illegal.because(Phrase("referee.refusal.too_many_dice", count=len(self._given)))

    def _label(self, purpose: Sequence[str | int]) -> str:
        name = "|".join(map(str, purpose))
        self._counts[name] = self._counts.get(name, -1) + 1
        return f"{name}|{self._counts[name]}"
