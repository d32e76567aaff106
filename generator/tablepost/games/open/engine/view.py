"""What one viewer knows of a position (O6 to O8)."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from tablepost.games.open.data.config import Config, Zone
from tablepost.games.open.data.naming import Naming
from tablepost.games.open.engine.state import EVERYBODY, ONLOOKER, Affairs, Piece
from tablepost.press.board_grid import cell_name
from tablepost.referee.game import GM, Viewer


class View(NamedTuple):
    """A piece's `known` is everybody, the viewer alone, or nobody: who else knows it is left out."""

    viewer: Viewer
    zones: list[list[Piece]]
    affairs: Affairs  # with only the seals that the viewer may read
    sealed: tuple[int, ...]
    waiting: tuple[int, ...]

    @property
    def seat(self) -> int | None:
        return self.viewer if isinstance(self.viewer, int) else None

    def known_faces(self) -> list[int]:
        return sorted({piece.face for pieces in self.zones for piece in pieces if piece.face is not None})


def view_of(config: Config, zones: Sequence[Sequence[Piece]], affairs: Affairs, viewer: Viewer) -> View:
    seen = []
    for zone, pieces in zip(config.zones, zones, strict=True):
        seen.append(list(_seen(config, zone, pieces, viewer)))
        if zone.kind == "hand" and viewer not in (GM, zone.owner):
            # In their real order, different backs would show which of two like ones had left.
            seen[-1].sort(key=lambda piece: piece.back or 0)
    seals = [(seat, text) for seat, text in affairs.seals if viewer in (GM, seat)]
    return View(viewer, seen, replace(affairs, seals=seals), tuple(dict(affairs.seals)), affairs.waiting(config))


def _seen(config: Config, zone: Zone, pieces: Sequence[Piece], viewer: Viewer) -> Iterator[Piece]:
    own = 1 << (viewer if isinstance(viewer, int) else ONLOOKER)
    for place, (face, known, down, turned, fresh, cell, marks, _) in enumerate(pieces):
        knows = viewer == GM or known & own
        # Nobody sees into a bag, nor under a deck's top piece.
        shows_back = knows or not zone.is_hidden or (zone.kind == "deck" and place == 0)
        yield Piece(
            face if knows else None,
            EVERYBODY if known == EVERYBODY else known & own,
            down,
            turned,
            fresh and (zone.kind != "hand" or bool(knows)),
            cell,
            marks,
            config.faces[face or 0].back if shows_back else None,
        )


def public_face(piece: Piece) -> int | None:
    return piece.face if piece.known == EVERYBODY else None


def as_json(view: View, naming: Naming) -> dict[str, Any]:
    config, names, affairs = naming.config, naming.names, view.affairs
    roll = None
    if (thrown := affairs.roll) is not None:
        faces = thrown.dice if thrown.die is None else [config.dice[thrown.die][each - 1] for each in thrown.dice]
        roll = {"dice": faces, "total": thrown.total}
    zones = zip(config.zones, view.zones, strict=True)
    return {
        "turn": None if config.turns == "together" else names[affairs.turn],
        "turn_number": affairs.number,
        "zones": {naming.key(zone): _zone_json(config, zone, pieces) for zone, pieces in zones},
        "counters": dict(zip(map(naming.key, config.counters), affairs.counters, strict=True)),
        "last_roll": roll,
        "sealed": [names[seat] for seat in view.sealed],
        "seals": {names[seat]: text for seat, text in affairs.seals},
        "opened": dict(zip(names, affairs.opened, strict=False)),
        "proposed": None if affairs.winners is None or affairs.over else [names[seat] for seat in affairs.winners],
    }


def _zone_json(config: Config, zone: Zone, pieces: Sequence[Piece]) -> dict[str, Any]:
    ids = [None if piece.face is None else config.faces[piece.face].id for piece in pieces]
    cells = [piece.cell and cell_name(*piece.cell) for piece in pieces]
    shown: dict[str, Any] = {
        "kind": zone.kind,
        "count": len(pieces),
        "ids": ids,
        "pieces": [
            {"down": piece.down, "turned": piece.turned, "at": cell, "marks": dict(piece.marks)}
            for piece, cell in zip(pieces, cells, strict=True)
        ],
        "backs": [piece.back for piece in pieces],
    }
    if zone.kind == "board":
        shown["cells"] = by_cell = dict[str | None, list[str | None]]()
        for cell, each in zip(cells, ids, strict=True):
            by_cell.setdefault(cell, []).append(each)
    return shown
