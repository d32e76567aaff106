"""The snapshot: one upright picture, narrow enough to read on a phone, which lays itself out from the zones."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablepost.draw import Drawing, Style, small_png, text_width
from tablepost.games.open.data.naming import local
from tablepost.games.open.engine.state import EVERYBODY, Piece
from tablepost.games.open.engine.view import View
from tablepost.games.open.show.art import DARK, FADED, FELT, GOLD, INK, PANEL, RED, art_of, bold
from tablepost.games.open.show.board import BoardPicture
from tablepost.games.open.show.story import Narrator
from tablepost.games.open.show.zones import GAP, ZonePainter, flow, paragraph
from tablepost.markup.document import plain
from tablepost.packs.pack import Pack
from tablepost.press.board_grid import cell_name
from tablepost.referee.game import GM, PUBLIC, Event

WIDTH = 900
_MARGIN = 14
_PAD = 16
_FULL = WIDTH - 2 * _MARGIN
_HALF = (_FULL - GAP) / 2
_INNER = _FULL - 2 * _PAD
_NARROW = _HALF - 2 * _PAD
_MOST_NEWS = 6


class Panel(NamedTuple):
    content: Drawing
    is_narrow: bool = False
    edge: str | None = None
    fill: str = PANEL


def as_seen_by_all(piece: Piece, *, fresh: bool = True) -> Piece:
    """A face-down piece shows its back, whoever remembers it."""
    face = piece.face if piece.known == EVERYBODY and not piece.down else None
    return piece._replace(face=face, known=0, fresh=fresh and piece.fresh)


class Snapshot:
    def __init__(self, view: View, narrator: Narrator, pack: Pack) -> None:
        self.view, self.narrator, self.pack = view, narrator, pack
        self.naming, self.config, self.words = narrator.naming, narrator.config, narrator.words
        self.art = art_of(self.config, pack, self.words.lang)
        self.painter = ZonePainter(self.art, self.naming, self.words)

    def table(self, news: Sequence[str], events: Sequence[Event]) -> bytes:
        if len(news) > _MOST_NEWS:
            news = [self.words.text("open.picture.earlier", count=len(news) - _MOST_NEWS + 1), *news[1 - _MOST_NEWS :]]
        lines = [paragraph(line, Style(27, INK), _INNER, 3) for line in news]
        panels = [*self._secret_panels(), *[Panel(flow(lines, _INNER))] * bool(lines)]
        panels += [Panel(flow(shared, _INNER))] if (shared := list(self._tiles(None, events, 158, _INNER, 3))) else []
        panels += (self._player(seat, events) for seat in range(self.config.players))
        return _png(panels, self._header())

    def secrets(self) -> bytes | None:
        panels = list(self._secret_panels())
        return _png(panels, Drawing(WIDTH, 0)) if len(panels) > 1 else None

    def _header(self) -> Drawing:
        header, affairs, words = Drawing(WIDTH, 136), self.view.affairs, self.words
        header.rect(0, 0, WIDTH, 68, fill=DARK)
        turn = words.text("open.picture.turn", number=affairs.number)
        taken = header.label(turn, WIDTH - _MARGIN, 34, bold(30, "#fff"), align="right", valign="middle")
        title = self.pack.title(words.lang)
        header.label(title, _MARGIN, 34, bold(36, "#fff"), valign="middle", width=_FULL - taken - 20, min_size=22)
        seats = (affairs.winners or []) if affairs.over else self.view.waiting
        key = "waiting" if not affairs.over else "winners" if seats else "no_winner"
        key = (
            "agree" if key == "waiting" and affairs.agreed else "seal" if key == "waiting" and self.view.sealed else key
        )
        names = [self.naming.names[seat] for seat in seats]
        text = words.text(
            f"open.picture.{key}", names=names if len(names) < 5 else words.text("open.picture.many", count=len(names))
        )
        header.rect(0, 68, WIDTH, 68, fill=GOLD)
        header.label(text, WIDTH / 2, 102, bold(38), align="center", valign="middle", width=_FULL, min_size=22)
        return header

    def _secret_panels(self) -> Iterator[Panel]:
        """A warning, so that this is not taken for the public picture; each hand, large; and what else is known."""
        view = self.view
        if view.viewer == PUBLIC:
            return
        key, name = ("everything", "") if view.seat is None else ("private", self.naming.names[view.seat])
        band = Drawing(_INNER, 22, margin=GAP)
        text = self.words.text(f"open.picture.{key}", name=name)
        band.label(text, _INNER / 2, 11, bold(28, "#fff"), align="center", valign="middle", width=_INNER, min_size=18)
        yield Panel(band, fill=RED)
        for at, (zone, pieces) in sorted(
            enumerate(zip(self.config.zones, view.zones, strict=True)), key=lambda each: each[1][0].kind != "hand"
        ):
            known = [
                (place, piece)
                for place, piece in enumerate(pieces)
                if piece.face is not None and piece.known != EVERYBODY
            ]
            if not known:
                continue
            faces = [piece._replace(turned=False, marks=()) for _, piece in known]
            kinds, captions = len({piece.face for piece in faces}), None
            across = 3 if min(kinds, len(faces)) <= 9 else 4 if kinds <= 16 else 5
            if view.viewer == GM or (zone.kind != "hand" and len(faces) > 6):
                across = 5
            if across < 5 or zone.kind != "hand":
                places = (cell_name(*piece.cell) if piece.cell else f"#{place + 1}" for place, piece in known)
                captions = [""] * len(faces) if zone.kind in ("hand", "bag") else list(places)
            card = (_INNER + GAP) // across - GAP
            spread = self.painter.spread(
                faces, card, _INNER, 2 if view.viewer == GM else 6 if zone.kind == "hand" else 3, captions
            )
            title = plain(self.words.of(self.naming.zone(at, view.seat)))
            tile = self.painter.titled(title, len(faces), spread, _INNER)
            yield Panel(tile, tile.width <= _NARROW, RED)

    def _tiles(
        self, owner: int | None, events: Sequence[Event], card: float, width: float, lines: int
    ) -> Iterator[Drawing]:
        """Boards, then stacks and counters side by side, and then rows."""
        order = ("board", "hand", "deck", "bag", "pile", "row")
        zones = sorted((order.index(zone.kind), at) for at, zone in enumerate(self.config.zones) if zone.owner == owner)
        rows, empty = [], []
        for _, at in zones:
            zone = self.config.zones[at]
            pieces = [as_seen_by_all(piece, fresh=bool(events)) for piece in self.view.zones[at]]
            if zone.board:
                moved = (
                    event.data
                    for event in events
                    if event.kind == "moved" and event.data["zone"] == at == event.data["source"]
                )
                moves = [(tuple(start), tuple(data["cell"])) for data in moved for start in data["cells"]]
                picture = BoardPicture(zone.board, pieces, width)
                board = picture.draw(self.painter, moves)
                if small := sorted(picture.hard_to_see(), key=lambda piece: (not piece.fresh, piece.cell)):
                    listed = [f"{cell_name(*each.cell or (0, 0))} {self.painter.title(each) or '?'}" for each in small]
                    board = flow([board, paragraph(plain(self.words.of(listed)), Style(24, INK), width, 6)], width)
                yield self.painter.titled(local(zone.titles, self.words.lang), len(pieces), board, width)
                continue
            pieces = sorted(pieces, key=lambda piece: piece.back or 0) if zone.kind == "hand" else pieces
            tile = self.painter.zone(zone, pieces, card, width, lines)
            if not pieces and zone.kind != "bag":
                empty.append(tile)
            elif zone.kind == "row":
                rows.append(tile)
            else:
                yield tile
        notes = [*empty, *(self._counters(None, width) if owner is None else ())]
        if owner is None and (roll := self.view.affairs.roll):
            result = plain(self.words.of(self.narrator.thrown(roll)))
            notes.append(_figure(self.words.text("open.picture.roll"), result, width))
        if notes:
            yield flow(notes, width if len(notes) > 4 else max(note.width for note in notes))
        yield from rows

    def _counters(self, owner: int | None, width: float) -> list[Drawing]:
        counters = zip(self.config.counters, self.view.affairs.counters, strict=True)
        return [
            _figure(local(each.titles, self.words.lang), str(value), width)
            for each, value in counters
            if each.owner == owner
        ]

    def _player(self, seat: int, events: Sequence[Event]) -> Panel:
        """Half as wide as the picture, if it fits."""
        view, players = self.view, self.config.players
        has_board = any(zone.board for zone in self.config.zones if zone.owner == seat)
        card, width = (96, _NARROW) if players > 4 and not has_board else (140 if players > 1 else 158, _INNER)
        tiles = list(self._tiles(seat, events, card, width, 2 if players > 1 else 3))
        width = _NARROW if players > 1 and sum(tile.width + 2 * GAP for tile in tiles) <= _NARROW + 2 * GAP else width
        state = "sealed" if seat in view.sealed else "done" if seat in view.affairs.done else None
        name = self.naming.names[seat]
        name = self.words.text(f"open.picture.{state}", name=name) if state else name
        label = Drawing(min(width, text_width(name, bold(32))), 38, margin=GAP)
        label.label(name, 0, 18, bold(32), valign="middle", width=width, min_size=22)
        head = flow([label, *self._counters(seat, width)], width)
        body = [flow(tiles, width)] * bool(tiles)
        head.width = width  # so that it has a line to itself
        is_marked = seat in ((view.affairs.winners or ()) if view.affairs.over else view.waiting)
        return Panel(flow([head, *body], width), width == _NARROW, GOLD if is_marked else None)


def _figure(title: str, value: str, width: float) -> Drawing:
    light, heavy = Style(28, FADED), bold(32)
    name_width = min(text_width(title, light), width * 0.6)
    figure = Drawing(min(width, name_width + GAP + text_width(value, heavy)), 38, margin=GAP)
    figure.label(title, 0, 18, light, valign="middle", width=name_width + 1, min_size=20)
    figure.label(value, name_width + GAP, 18, heavy, valign="middle", width=width - name_width - GAP, min_size=20)
    return figure


def _png(panels: Sequence[Panel], header: Drawing) -> bytes:
    """Two narrow panels share a line, and one that is left alone fills it."""
    lines: list[list[Panel]] = []
    for panel in panels:
        if panel.is_narrow and lines and len(lines[-1]) == 1 and lines[-1][0].is_narrow:
            lines[-1].append(panel)
        else:
            lines.append([panel])
    heights = [round(max(panel.content.height for panel in line)) + 2 * _PAD for line in lines]
    y = header.height + _MARGIN
    picture = Drawing(WIDTH, round(y + sum(heights) + GAP * (len(lines) - 1) + _MARGIN))
    picture.rect(0, 0, WIDTH, picture.height, fill=FELT)
    picture.paste(header)
    for line, height in zip(lines, heights, strict=True):
        for place, panel in enumerate(line):
            x = _MARGIN + place * (_HALF + GAP)
            picture.rect(x, y, _HALF if line[1:] else _FULL, height, 16, fill=panel.fill, stroke=panel.edge, line=7)
            picture.place(panel.content, x + _PAD, y + _PAD)
        y += height + GAP
    return small_png(picture)
