"""A position, and how it is stored: in a few characters a piece, since every step keeps a whole one.

Copies have no identity, so there is nothing by which one could be followed.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_letters, digits
from typing import NamedTuple

import msgspec

from tablepost.games.open.data.config import MOST_PLAYERS, Config

ONLOOKER = MOST_PLAYERS  # the public, as one more seat among those who know a piece
EVERYBODY = 2 ** (ONLOOKER + 1) - 1

_DIGITS = digits + ascii_letters + "-_"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_CELLS_IN_A_COLUMN = 128
_RUN = re.compile(r"(...)(?:\*(..))?")


class Piece(NamedTuple):
    face: int | None  # None only in a view, for a piece that the viewer does not know
    known: int  # a bit for each seat that knows it
    down: bool = False
    turned: bool = False
    fresh: bool = False  # the last step moved or changed it
    cell: tuple[int, int] | None = None
    marks: tuple[tuple[str, int], ...] = ()
    back: int | None = None  # only in a view


class StoredZone(msgspec.Struct, frozen=True, array_like=True):
    """Columns of numbers in base 64, one for each piece. In `states` and `cells`, `*` and a count repeat one."""

    faces: str
    states: str
    cells: str
    marks: dict[str, list[tuple[str, int]]]


class Thrown(msgspec.Struct, frozen=True, array_like=True):
    dice: list[int]
    die: str | None  # its name, if it has one
    total: int | None


class Affairs(msgspec.Struct, omit_defaults=True):
    """All of a position but its pieces."""

    counters: list[int]
    turn: int = 0  # whose it is
    number: int = 1  # of the turn
    done: list[int] = []  # with `together`
    seals: list[tuple[int, str]] = []  # in seat order
    opened: list[str] = []
    winners: list[int] | None = None  # those proposed, until all have agreed
    agreed: list[int] = []
    over: bool = False
    roll: Thrown | None = None

    def copy(self) -> "Affairs":
        return msgspec.structs.replace(self, counters=[*self.counters])

    def waiting(self, config: Config) -> tuple[int, ...]:
        answered = self.agreed or [seat for seat, _ in self.seals]
        if not answered and config.turns != "together":
            return (self.turn,)
        return tuple(seat for seat in range(config.players) if seat not in (answered or self.done))


class State(msgspec.Struct, frozen=True, omit_defaults=True):
    zones: dict[str, StoredZone]  # those that hold anything
    affairs: Affairs
    draws: dict[str, int] = {}  # how often each purpose has had the dice, so that none serves twice
    told: dict[str, str] = {}  # by seat: a bit for each face whose text they have been told


def stored(zones: Sequence[Sequence[Piece]]) -> dict[str, StoredZone]:
    return {str(at): _stored(pieces) for at, pieces in enumerate(zones) if pieces}


def laid_out(state: State, config: Config) -> list[list[Piece]]:
    return [list(_pieces(state.zones[str(at)])) if str(at) in state.zones else [] for at in range(len(config.zones))]


def _stored(pieces: Sequence[Piece]) -> StoredZone:
    states = [piece.known << 3 | piece.down << 2 | piece.turned << 1 | piece.fresh for piece in pieces]
    cells = [piece.cell[0] * _CELLS_IN_A_COLUMN + piece.cell[1] for piece in pieces if piece.cell]
    faces = "".join(packed(piece.face or 0, 2) for piece in pieces)
    marks = {str(place): list(piece.marks) for place, piece in enumerate(pieces) if piece.marks}
    return StoredZone(faces, _packed_column(states), _packed_column(cells), marks)


def _packed_column(numbers: Sequence[int]) -> str:
    runs = ((number, len(list(run))) for number, run in groupby(numbers))
    return "".join(packed(number, 3) + f"*{packed(count, 2)}" * (count > 1) for number, count in runs)


def _pieces(zone: StoredZone) -> Iterator[Piece]:
    states, cells = _column(zone.states), _column(zone.cells)
    for place, state in enumerate(states):
        face = unpacked(zone.faces[2 * place : 2 * place + 2])
        cell = divmod(cells[place], _CELLS_IN_A_COLUMN) if cells else None
        marks = tuple(zone.marks.get(str(place), ()))
        yield Piece(face, state >> 3, bool(state & 4), bool(state & 2), bool(state & 1), cell, marks)


def _column(text: str) -> list[int]:
    return [each for number, count in _RUN.findall(text) for each in [unpacked(number)] * (unpacked(count) or 1)]


def packed(number: int, width: int | None = None) -> str:
    places = range(width or -(-number.bit_length() // 6))
    return "".join([_DIGITS[number >> 6 * place & 63] for place in places])


def unpacked(text: str) -> int:
    number = 0
    for digit in reversed(text):
        number = number << 6 | _VALUES[digit]
    return number
