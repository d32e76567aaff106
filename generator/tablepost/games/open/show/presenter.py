"""The open table in reports."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from tablepost.errors import TablepostError, quoted
from tablepost.games.open.data.config import Config
from tablepost.games.open.data.naming import Naming
from tablepost.games.open.engine.state import EVERYBODY, Piece
from tablepost.games.open.engine.view import View, public_face
from tablepost.games.open.orders.vocabulary import TableLexicon
from tablepost.games.open.show.story import Narrator
from tablepost.games.open.show.suggestions import suggestions
from tablepost.markup.document import Block, Bullets, Inlines, Paragraph, Strong, plain
from tablepost.markup.words import Phrase
from tablepost.press.board_grid import cell_name
from tablepost.referee.controls import Controls, Draft
from tablepost.referee.game import GM, Event
from tablepost.referee.presenter import Closeup, Presenter, Suggestion, Telling

if TYPE_CHECKING:
    from tablepost.games.open.show.snapshot import Snapshot

_MOST_LISTED = 80
_PILE_DEPTH = 8
_UNPICTURED = ("text", "more_texts", "seen", "turn", "done", "action")


class OpenPresenter(Presenter[View]):
    def __init__(self, config: Config, telling: Telling) -> None:
        self.config, self.telling, self.words = config, telling, telling.words
        self.naming = Naming(config, telling.names)
        self.narrator = Narrator(self.naming, telling.words)

    def headline(self, view: View) -> Inlines:
        affairs = view.affairs
        key = "together" if self.config.turns == "together" else "turn"
        key = "over" if affairs.over else "proposed" if affairs.agreed else "sealing" if view.sealed else key
        return self.words(f"open.headline.{key}", number=affairs.number, name=self.naming.names[affairs.turn])

    def narrate(self, event: Event) -> Inlines:
        return self.narrator.narrate(event)

    def suggestions(self, view: View) -> list[Suggestion]:
        return suggestions(view, self.naming, self.words)

    def controls(self, view: View, draft: Draft) -> Controls:
        from tablepost.games.open.show.controls import TableControls

        return TableControls(view, self.narrator, self.telling.pack).controls(draft)

    def position(self, view: View) -> list[Block]:
        """The shared zones each on a line, and then a line for each player."""
        lines = [self.words.of(part) for part in self._holdings(view, None)]
        for seat, name in enumerate(self.naming.names):
            parts = [part for each in self._holdings(view, seat) for part in (" · ", *self.words.of(each))][1:]
            lines += [[*self.words("open.position.player", name=name), *parts]] * bool(parts)
        affairs, names = view.affairs, self.naming.names
        notes = [Phrase("open.position.roll", result=self.narrator.thrown(affairs.roll))] if affairs.roll else []
        notes += [Phrase("open.position.who_keeps_the_rules")] * (affairs.number == 1 and not affairs.over)
        if affairs.opened:
            seals = [self.narrator.seal(*each) for each in enumerate(affairs.opened)]
            notes.append(Phrase("open.position.opened", seals=seals))
        for key, seats in (("sealed", view.sealed), ("done", affairs.done)):
            notes += [Phrase(f"open.position.{key}", names=[names[seat] for seat in seats])] * bool(seats)
        if affairs.winners is not None and not affairs.over:
            winners, agreed = ([names[seat] for seat in seats] for seats in (affairs.winners, affairs.agreed))
            notes.append(Phrase("open.position.proposed", winners=winners or Phrase("open.nobody"), names=agreed))
        return [Bullets.of([*lines, *map(self.words.of, notes)])]

    def _holdings(self, view: View, owner: int | None) -> Iterator[Phrase]:
        for zone, pieces in zip(self.config.zones, view.zones, strict=True):
            if zone.owner == owner:
                faces = [public_face(piece) for piece in pieces]
                key, listed = "zone", self._listed(pieces, faces) if zone.is_spread else []
                if zone.kind == "pile":
                    key, listed = "pile", [self.naming.piece(face or 0) for face in faces[:_PILE_DEPTH]]
                    listed += ["…"] * (len(faces) > _PILE_DEPTH)
                elif zone.is_hidden:
                    listed = self._by_position(pieces, faces)
                title = Strong(self.words.of(zone.titles)) if owner is None else zone.titles
                yield Phrase(
                    f"open.position.{key if listed else 'count'}", zone=title, count=len(pieces), pieces=listed
                )
        for counter, value in zip(self.config.counters, view.affairs.counters, strict=True):
            if counter.owner == owner:
                title = Strong(self.words.of(counter.titles)) if owner is None else counter.titles
                yield Phrase("open.position.counter", counter=title, value=value)

    def _listed(self, pieces: Sequence[Piece], faces: Sequence[int | None]) -> list[Any]:
        """Neighbours that are alike are counted. A piece with no name has its position, by which orders name it."""
        listed: list[Any] = []
        alike = sorted(enumerate(zip(pieces, faces, strict=True)), key=lambda each: each[1][0].cell or ())
        for _, group in groupby(alike, lambda each: (each[1][1], *each[1][0][2:4], *each[1][0][5:])):
            (place, (piece, face)), *others = group
            if face is None:
                positions = f"#{place + 1}" + (f"–{others[-1][0] + 1}" if others and not piece.cell else "")
                named: Any = Phrase("open.position.unknown", position="" if piece.cell else positions)
            else:
                named = self.naming.piece(face)
            if others and (face is not None or piece.cell):
                named = Phrase("open.copies", piece=named, count=len(others) + 1)
            states: list[Any] = [Phrase("open.position.down")] * (piece.down and face is not None)
            states += [Phrase("open.position.turned")] * piece.turned
            states += (f"{word} {value}" for word, value in piece.marks)
            named = Phrase("open.position.with", piece=named, states=states) if states else named
            listed.append(Phrase("open.position.at", cell=cell_name(*piece.cell), piece=named) if piece.cell else named)
        return _shortened(listed)

    def _by_position(self, pieces: Sequence[Piece], faces: Sequence[int | None]) -> list[Any]:
        places = (cell_name(*piece.cell) if piece.cell else f"#{place + 1}" for place, piece in enumerate(pieces))
        known = ((place, face) for place, face in zip(places, faces, strict=True) if face is not None)
        return _shortened(
            [Phrase("open.position.at", cell=place, piece=self.naming.piece(face)) for place, face in known]
        )

    def secrets(self, view: View) -> list[Block]:
        lines = []
        for at, (zone, pieces) in enumerate(zip(self.config.zones, view.zones, strict=True)):
            faces = [None if piece.known == EVERYBODY else piece.face for piece in pieces]
            if zone.kind == "hand" and view.viewer in (GM, zone.owner):
                key, title = ("all", self.naming.zone(at)) if view.viewer == GM else ("own", zone.titles)
                held = self.naming.pieces(faces, most=None) or Phrase("open.nothing")
                lines.append(Phrase(f"open.secret.{key}", zone=title, pieces=held))
            elif known := [face for face in faces if face is not None]:
                is_whole = len(known) > _MOST_LISTED or zone.kind == "bag"
                listed = self.naming.pieces(sorted(known), most=None) if is_whole else self._by_position(pieces, faces)
                lines.append(Phrase("open.secret.known", zone=self.naming.zone(at), pieces=listed))
        seals = [self.narrator.seal(seat, text) for seat, text in view.affairs.seals]
        lines += [Phrase("open.secret.seals", seals=seals)] * bool(seals)
        return [Paragraph(self.words.of(line)) for line in lines]

    def snapshot(self, view: View, events: Sequence[Event]) -> bytes:
        lines = [self.narrate(event) for event in events if event.kind not in _UNPICTURED]
        return self._picture(view).table(list(map(plain, lines)), events)

    def announcement(self, view: View, lines: Sequence[Inlines]) -> bytes:
        return self._picture(view).table(list(map(plain, lines)), ())

    def secret_strip(self, view: View) -> bytes | None:
        return self._picture(view).secrets()

    def closeup(self, view: View, unit: str, *, picture: bool) -> Closeup:
        if (face := TableLexicon(self.config, (), view.known_faces()).named("piece", unit)) is None:
            raise TablepostError(f"No one piece that can be seen is called {quoted(unit)}.")
        png = self._picture(view).art.png(Piece(int(face), 0), 600) if picture else None
        return Closeup([Paragraph(self.words.of(self.narrator.text_of(int(face))))], png)

    def _picture(self, view: View) -> "Snapshot":
        from tablepost.games.open.show.snapshot import Snapshot

        return Snapshot(view, self.narrator, self.telling.pack)


def _shortened(listed: list[Any]) -> list[Any]:
    extra = len(listed) - _MOST_LISTED
    return [*listed[:_MOST_LISTED], Phrase("open.more", count=extra)] if extra > 0 else listed
