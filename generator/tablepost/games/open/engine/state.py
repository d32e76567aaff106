"""A position, and how it is stored: in a few characters a piece, since every step keeps a whole one.

Copies have no identity, so there is nothing by which one could be followed.
"""

from collections.abc import Iterator, Sequence
from string import ascii_letters, digits
from typing import NamedTuple

import msgspec

from tablepost.games.open.data.config import MOST_PLAYERS, Config

ONLOOKER = MOST_PLAYERS  # the public, as one more seat among those who know a piece
EVERYBODY = 2 ** (ONLOOKER + 1) - 1

_DIGITS = digits + ascii_letters + "-_"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_CELLS_IN_A_COLUMN = 128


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
    """Columns of numbers in base 64, one for each piece. `states` and `cells` hold just one if all are equal."""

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
    return "".join(packed(number, 3) for number in (numbers[:1] if len(set(numbers)) == 1 else numbers))


def _pieces(zone: StoredZone) -> Iterator[Piece]:
    states, cells = _column(zone.states, 3), _column(zone.cells, 3)
    for place, face in enumerate(_column(zone.faces, 2)):
        state = states[place % len(states)]
        cell = divmod(cells[place % len(cells)], _CELLS_IN_A_COLUMN) if cells else None
        marks = tuple(zone.marks.get(str(place), ()))
        yield Piece(face, state >> 3, bool(state & 4), bool(state & 2), bool(state & 1), cell, marks)


def _column(text: str, width: int) -> list[int]:
    return [unpacked(text[start : start + width]) for start in range(0, len(text), width)]


def packed(number: int, width: int | None = None) -> str:
    places = range(width or -(-number.bit_length() // 6))
    return "".join([_DIGITS[number >> 6 * place & 63] for place in places])


def unpacked(text: str) -> int:
    number = 0
    for digit in reversed(text):
        number = number << 6 | _VALUES[digit]
    return number
