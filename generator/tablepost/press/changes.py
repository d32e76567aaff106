"""`--changed`: a record of the faces that were last printed, and how a deck differs from it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from hashlib import blake2b
from pathlib import Path

import msgspec

from tablepost.draw import Surface

RECORD = ".tablepost-printed.json"

# For each deck, such as `harbour/en/cards`, the digest and the name of each of its pieces.
_Decks = dict[str, list[tuple[str, str]]]


def digest(surfaces: Iterable[Surface | None]) -> str:
    """Painting refers to its fonts and pictures by digests of their own, so this covers them too."""
    painting = "\0".join(
        "" if each is None else "\n".join([f"{each.width:.2f} {each.height:.2f}", *each.content]) for each in surfaces
    )
    return blake2b(painting.encode(), digest_size=8).hexdigest()


class PrintRecord:
    """`notes` says what to take out. Nothing is remembered until `to_bytes` is written to `path`."""

    def __init__(self, folder: Path, *, only_changed: bool) -> None:
        self.path = folder / RECORD
        self.only_changed = only_changed
        self.notes: list[str] = []
        # Decks that are printed whole. They are listed as the record is written, which may be on another core.
        self.later: dict[str, Callable[[], Sequence[tuple[str, str]]]] = {}
        self._decks: _Decks
        try:
            self._decks = msgspec.json.decode(self.path.read_bytes(), type=_Decks)
        except (OSError, ValueError, msgspec.DecodeError):
            self._decks = {}

    def wanted(self, deck: str, pieces: Sequence[tuple[str, str]]) -> Sequence[int]:
        """Records a deck's pieces, each a digest and a name, and gives the indexes of those to print."""
        before = self._decks.get(deck)
        self._decks[deck] = [(mark, name.encode(errors="replace").decode()) for mark, name in pieces]
        if not self.only_changed:
            return range(len(pieces))
        if before is None:
            self.notes += [f"{deck}: there is no record of an earlier run here, so all of it is new."] * bool(pieces)
            return range(len(pieces))
        new, gone = _beyond(pieces, before), _beyond(before, pieces)
        for verb, names in ("take out", [before[at][1] for at in gone]), ("put in", [pieces[at][1] for at in new]):
            if names:
                listed = (name + f" ×{count}" * (count > 1) for name, count in Counter(names).items())
                self.notes.append(f"{deck}: {verb} {', '.join(listed)}.")
        return new

    def drop_others(self, folder: str, kept: Collection[str]) -> None:
        """A deck that the pack no longer has is all to be taken out."""
        for deck in list(self._decks):
            if deck.startswith(f"{folder}/") and deck.removeprefix(f"{folder}/") not in kept:
                self.wanted(deck, [])
                del self._decks[deck]

    def to_bytes(self) -> bytes:
        for deck, listed in self.later.items():
            self.wanted(deck, listed())
        return msgspec.json.encode(self._decks)


def _beyond(pieces: Sequence[tuple[str, str]], others: Sequence[tuple[str, str]]) -> list[int]:
    """The indexes of the pieces that are left once each has been paired with one of the others that looks the same."""
    spare, left = Counter(mark for mark, _ in others), []
    for index, (mark, _) in enumerate(pieces):
        spare[mark] -= 1
        if spare[mark] < 0:
            left.append(index)
    return left
