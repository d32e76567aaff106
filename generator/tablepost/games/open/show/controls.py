"""A seat's page: tap a piece and then where it goes. Every tap that is offered writes an order that is legal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256

from tablepost.draw import to_png
from tablepost.games.open.data.naming import action_note, local
from tablepost.games.open.engine import order as orders
from tablepost.games.open.engine.order import Amount, Order, Pick
from tablepost.games.open.engine.play import Play
from tablepost.games.open.engine.state import Piece
from tablepost.games.open.engine.view import View
from tablepost.games.open.orders.writing import Writer
from tablepost.games.open.show.art import PANEL, art_of
from tablepost.games.open.show.board import BoardPicture
from tablepost.games.open.show.snapshot import as_seen_by_all
from tablepost.games.open.show.story import Narrator
from tablepost.games.open.show.suggestions import is_legal
from tablepost.games.open.show.zones import ZonePainter
from tablepost.markup.document import plain
from tablepost.packs.pack import Pack
from tablepost.press.board_grid import cell_name
from tablepost.referee.controls import Art, Blank, Choice, Controls, Draft, Group, Map, Spot
from tablepost.referee.refusal import Refusal

_MOST_SHOWN = 60
_MAP_WIDTH = 1100
_HEX = ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5))
_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))


class TableControls:
    def __init__(self, view: View, narrator: Narrator, pack: Pack) -> None:
        self.view, self.narrator = view, narrator
        self.naming, self.config, self.words = narrator.naming, narrator.config, narrator.words
        self.now = Play.rehearsal(view, self.naming)
        self.writer = Writer(self.now, self.words.lang)
        self.art = art_of(self.config, pack, self.words.lang)
        self.is_playing = view.seat is not None and not view.affairs.over

    def controls(self, draft: Draft) -> Controls:
        picked = self._picked(draft) if self.is_playing else None
        if picked is not None:
            return Controls(list(self._for_piece(*picked)), self._map(picked))
        if self.view.seat is None:
            return Controls([])
        groups = [self._zone(at) for at in self._in_order() if self.view.zones[at]]
        hands = sum(
            self.config.zones[at].kind == "hand"
            for at in self._in_order()
            if self.view.zones[at] and not self.now.is_anothers(at)
        )
        if self.is_playing:
            groups[hands:hands] = self._turn()
            groups += self._others()
        return Controls([group for group in groups if group.choices], self._map(None) if self.is_playing else None)

    def _say(self, key: str, /, **arguments: object) -> str:
        return self.words.text(f"open_page.{key}", **arguments)

    def _title(self, zone: int) -> str:
        return plain(self.words.of(self.naming.zone(zone, self.view.seat)))

    def _in_order(self) -> list[int]:
        zones = self.config.zones
        return sorted(
            range(len(zones)), key=lambda at: (self.now.is_anothers(at), zones[at].kind != "hand", zones[at].is_stack)
        )

    def _draft(self, zone: int, place: int) -> Draft:
        return Draft((str(zone), str(place), self.art.key(self.view.zones[zone][place])))

    def _picked(self, draft: Draft) -> tuple[int, int] | None:
        """Nothing, if another's step has put something else in that place."""
        with suppress(ValueError, IndexError):
            zone, place = (int(text) for text in draft.picked[:2])
            if min(zone, place) >= 0 and self._draft(zone, place).picked == tuple(draft.picked):
                return zone, place
        return None

    def _offer(self, label: str, order: Order, *, tone: str = "plain") -> list[Choice]:
        try:
            self.now.copy().take(order)
        except Refusal:
            return []
        return [Choice(label, self.writer.order(order), tone="main" if tone == "main" else "plain")]

    def _card(self, piece: Piece, place: int, does: Draft | None, count: int = 1) -> Choice:
        label = (
            self._say("unknown", position=place + 1)
            if piece.face is None
            else local(self.naming.piece(piece.face), self.words.lang)
        )
        notes = [f"×{count}"] * (count > 1) + [cell_name(*piece.cell)] if piece.cell else [f"×{count}"] * (count > 1)
        notes += [self.words.text("open.position.down")] * (piece.down and piece.face is not None)
        notes += [self.words.text("open.position.turned")] * piece.turned + [
            f"{word} {value}" for word, value in piece.marks
        ]
        art = (
            None
            if piece.face is None and piece.back is None
            else Art(self.art.key(piece), partial(self.art.png, piece))
        )
        return Choice(label, does, " · ".join(notes), art)

    def _zone(self, at: int) -> Group:
        zone, pieces, is_anothers = self.config.zones[at], self.view.zones[at], self.now.is_anothers(at)
        alike: dict[object, list[int]] = {}
        for place, piece in enumerate(pieces):
            if piece.face is not None or zone.is_spread or place == 0:
                alike.setdefault(place if piece.face is None else piece._replace(fresh=False), []).append(place)
        choices = [
            self._card(
                pieces[places[0]], places[0], self._draft(at, places[0]) if self.is_playing else None, len(places)
            )
            for places in list(alike.values())[:_MOST_SHOWN]
        ]
        if zone.is_hidden or (zone.kind == "hand" and is_anothers):
            label = self._say("top" if zone.kind == "deck" else "random")
            choices[0] = choices[0]._replace(label=label) if pieces[0].face is None else choices[0]
        is_small = len(choices) > 12 or not self.art.back_of(pieces[0]).is_card
        note = self._say("more", count=len(alike) - _MOST_SHOWN) if len(alike) > _MOST_SHOWN else ""
        folded = is_anothers or zone.is_stack or len(choices) > 24
        title = self._say("zone", zone=self._title(at), count=len(pieces))
        return Group(title, choices, "small_cards" if is_small else "cards", note, folded)

    def _turn(self) -> list[Group]:
        seat, config = self.now.seat, self.config
        choices = self._offer(self._say("agree"), orders.Said("agree"), tone="main")
        seal = Choice(
            self._say("seal"),
            self.writer.order(orders.Seal("")) + " ",
            blank=Blank(self._say("seal_text"), dict(self.view.affairs.seals).get(seat, "")),
        )
        if self.view.sealed or config.turns == "together":
            choices.append(seal._replace(tone="main" if self.view.sealed and seat in self.view.waiting else "plain"))
        for action in config.actions:
            title = local(action.titles, self.words.lang)
            if not action.blanks:
                does = title if is_legal(self.view, self.naming, title) else None
                choices.append(Choice(title, does, local(action.notes, self.words.lang)))
        hand = config.first(seat, "hand")
        for at, zone in enumerate(config.zones):
            if zone.is_hidden and hand is not None and not self.now.is_anothers(at):
                choices += self._offer(
                    self._say("draw", zone=self._title(at)), orders.Move(Pick(at, (), "top", 1), hand)
                )
        choices += self._offer(self._say("done"), orders.Said("done"), tone="main")
        return [Group(self._say("turn"), choices)]

    def _others(self) -> list[Group]:
        config, names, counters = self.config, self.naming.names, list[Choice]()
        for at, counter in enumerate(config.counters):
            title = plain(self.words.of(self.naming.of(counter, self.view.seat)))
            for sign in "+-" if counter.owner in (None, self.view.seat) else "":
                offered = self._offer(f"{title} {sign}1", orders.Count(at, Amount(sign, 1)))
                counters += (
                    choice._replace(note=self._say("now", value=self.view.affairs.counters[at])) for choice in offered
                )
        dice = [orders.Roll(1, len(faces), die=name) for name, faces in config.dice.items()] + [
            orders.Roll(1, 6),
            orders.Roll(2, 6),
        ]
        more = [
            choice
            for roll in dice
            for choice in self._offer(self._say("roll", dice=roll.die or f"{roll.dice}d6"), roll)
        ]
        for at, zone in enumerate(config.zones):
            if zone.kind == "deck" and not self.now.is_anothers(at):
                more += self._offer(self._say("shuffle", zone=self._title(at)), orders.Shuffle(at))
                if config.first(self.view.seat, "hand") is not None:
                    more += self._offer(self._say("deal", zone=self._title(at)), orders.Deal(at, config.players))
        for action in (action for action in config.actions if action.blanks):
            title = local(action.titles, self.words.lang)
            more.append(Choice(title, f"{title} ", action_note(action, self.words.lang), blank=Blank("…")))
        if not self.view.sealed and config.turns != "together":
            more.append(
                Choice(self._say("seal"), self.writer.order(orders.Seal("")) + " ", blank=Blank(self._say("seal_text")))
            )
        ends = [(self._say("wins", name=name), (seat,)) for seat, name in enumerate(names)] + [
            (self._say("no_winner"), ())
        ]
        finishes = [
            choice._replace(tone="risky")
            for label, seats in ends
            for choice in self._offer(label, orders.Finish(seats))
        ]
        return [
            Group(self._say("counters"), counters),
            Group(self._say("others"), more, folded=True),
            Group(self._say("finish"), finishes, folded=True),
        ]

    def _pick(self, zone: int, place: int) -> Pick:
        kind, is_known = self.config.zones[zone].kind, self.view.zones[zone][place].face is not None
        if is_known or self.config.zones[zone].is_spread:
            return Pick(zone, (place,))
        return Pick(zone, (), "random" if kind == "hand" else "top", 1)

    def _for_piece(self, zone: int, place: int) -> Iterator[Group]:
        piece, pick, seat = self.view.zones[zone][place], self._pick(zone, place), self.now.seat
        card = self._card(piece, place, Draft())._replace(chosen=True)
        text = "" if piece.face is None else local(self.config.faces[piece.face].texts, self.words.lang)
        yield Group(self._title(zone), [card], "wide_cards" if self.art.back_of(piece).is_card else "small_cards", text)
        choices, others = list(self._actions_on(piece)), []
        for at in self._in_order():
            to = self.config.zones[at]
            if to.board or (at == zone and not to.is_stack):
                continue
            verb = "discard" if to.kind == "pile" else "play"
            offered = (
                self._offer(self._say("to", zone=self._title(at)), orders.Move(pick, at, verb=verb))
                if at != zone or place
                else []
            )
            if to.kind == "row":
                others += self._offer(
                    self._say("to_down", zone=self._title(at)), orders.Move(pick, at, down=True, verb=verb)
                ) * (not self.now.is_anothers(at))
            if to.kind == "deck" and not self.now.is_anothers(at):
                others += self._offer(self._say("under", zone=self._title(at)), orders.Move(pick, at, bottom=True))
            (others if self.now.is_anothers(at) else choices).extend(offered)
        choices += self._offer(self._say("flip"), orders.Flip(pick)) + self._offer(
            self._say("rotate"), orders.Turn(pick)
        )
        has_board = any(each.board for each in self.config.zones)
        yield Group(
            self._say("where"), [*choices, Choice(self._say("back"), Draft())], note=self._say("tap_cell") * has_board
        )
        if piece.face is None:
            others += self._offer(self._say("peek"), orders.Peek(pick))
        if piece.down or self.config.zones[zone].kind == "hand":
            others += self._offer(self._say("show"), orders.Show(pick))
            for other, name in enumerate(self.naming.names):
                others += self._offer(self._say("show_to", name=name), orders.Show(pick, (other,))) * (other != seat)
        for word in sorted({word for pieces in self.view.zones for each in pieces for word, _ in each.marks})[:6]:
            others += (
                choice
                for sign in "+-"
                for choice in self._offer(f"{word} {sign}1", orders.Mark(pick, word, Amount(sign, 1)))
            )
        for choice in self._offer(self._say("mark"), orders.Mark(pick, "…", Amount("+", 1))):
            others.append(
                choice._replace(does=str(choice.does).rpartition("…")[0], blank=Blank(self._say("mark_text")))
            )
        if others:
            yield Group(self._say("others"), others, folded=True)

    def _actions_on(self, piece: Piece) -> Iterator[Choice]:
        name = None if piece.face is None else self.writer.name(piece.face)
        for action in self.config.actions if name else ():
            title = local(action.titles, self.words.lang)
            if action.blanks == 1 and is_legal(self.view, self.naming, f"{title} {name}"):
                yield Choice(title, f"{title} {name}", tone="main")
            elif action.blanks > 1:
                yield Choice(title, f"{title} {name} ", action_note(action, self.words.lang), blank=Blank("…"))

    def _map(self, picked: tuple[int, int] | None) -> Map | None:
        """The board that the picked piece is on, or else the first."""
        zone = (
            picked[0] if picked and self.config.zones[picked[0]].board else self.config.first(self.view.seat, "board")
        )
        if zone is None or (board := self.config.zones[zone].board) is None:
            return None
        pieces = [as_seen_by_all(piece) for piece in self.view.zones[zone]]
        picture = BoardPicture(board, pieces, min(2400, max(_MAP_WIDTH, 70 * board.columns)), crop=False)
        painter, tops = (
            ZonePainter(self.art, self.naming, self.words),
            {piece.cell: at for at, piece in enumerate(pieces)},
        )
        can_move = picked and self._offer("", orders.Move(self._pick(*picked), zone, (0, 0)))
        spots = []
        for at, cell in picture.cells.items():
            x, y, width, height = cell.box
            outline = [
                (x + across * width, y + down * height) for across, down in (_HEX if board.grid == "hex" else _SQUARE)
            ]
            if picked and picked[0] == zone and pieces[picked[1]].cell == at:
                spots.append(Spot(outline, Choice(cell.name, self._next_in_cell(zone, picked[1])), "own"))
            elif picked and can_move:
                spots.append(
                    Spot(outline, Choice(cell.name, self.writer.order(orders.Move(self._pick(*picked), zone, at))))
                )
            elif at in tops:
                spots.append(
                    Spot(outline, Choice(cell.name, self._draft(zone, tops[at]), painter.title(pieces[tops[at]])))
                )
        key = f"board {zone} {sha256(repr(pieces).encode()).hexdigest()}"
        art = Art(key, lambda: to_png(picture.draw(painter), background=PANEL))
        width, height = picture.window.x + picture.window.width, picture.window.y + picture.window.height
        return Map(art, width, height, spots, across=min(width, 11 * picture.cell_size))

    def _next_in_cell(self, zone: int, place: int) -> Draft:
        """Tapping the same cell again goes down its stack."""
        pieces: Sequence[Piece] = self.view.zones[zone]
        below = [at for at in range(place) if pieces[at].cell == pieces[place].cell]
        return self._draft(zone, below[-1]) if below else Draft()
