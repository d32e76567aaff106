"""Moving and handling pieces, and keeping track of who knows each.

With no dice it is a rehearsal, on the pieces as one player knows them: whatever chance would settle is left unknown.
The same code thus checks a message and carries it out.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from tablepost.games.open.data.config import MOST_MARKS, MOST_VALUE
from tablepost.games.open.data.naming import Naming
from tablepost.games.open.engine.order import Deal, Flip, Mark, Move, Peek, Pick, Show, Turn
from tablepost.games.open.engine.state import EVERYBODY, Piece
from tablepost.markup.words import Phrase
from tablepost.referee.dice import Dice
from tablepost.referee.game import Event
from tablepost.referee.refusal import Illegal


def forbidden(key: str, rule: str, **arguments: Any) -> Illegal:
    what, instead = (Phrase(f"open_orders.{part}.{key}", **arguments) for part in ("refusal", "instead"))
    return Illegal.because(what, rule, instead=instead)


class Table:
    def __init__(self, naming: Naming, zones: Iterable[Iterable[Piece]], seat: int, dice: Dice | None = None) -> None:
        self.naming, self.config = naming, naming.config
        self.zones = [list(pieces) for pieces in zones]
        self.seat = seat
        self.dice = dice
        self.draws: dict[str, int] = {}
        self.events: list[Event] = []
        self.reveals = False
        # Of a rehearsal: the zones whose order chance has taken from the sender, and the faces that were in them.
        self.blurred: frozenset[int] = frozenset()
        self.lost: frozenset[int | None] = frozenset()

    def tell(self, kind: str, audience: list[int] | None = None, **data: Any) -> None:
        if self.dice is not None:
            told = {key: value for key, value in data.items() if value is not None and value is not False}
            self.events.append(Event(kind, {"seat": self.seat, **told}, audience))

    def purpose(self, name: str) -> tuple[str, int]:
        self.draws[name] = self.draws.get(name, 0) + 1
        return name, self.draws[name]

    def is_anothers(self, zone: int) -> bool:
        return self.config.zones[zone].owner not in (None, self.seat)

    def placed(self, piece: Piece, zone: int, cell: tuple[int, int] | None = None, down: bool = False) -> Piece:
        """O7: the piece as it lies on coming into a zone."""
        to = self.config.zones[zone]
        down = to.is_hidden or (to.is_spread and down)
        known = (
            1 << (to.owner or 0) if to.kind == "hand" else 0 if to.kind == "bag" else piece.known if down else EVERYBODY
        )
        return Piece(piece.face, known, down, fresh=to.kind != "bag", cell=cell)

    def move(self, order: Move) -> None:
        source, to = order.pick.zone, self.config.zones[order.to]
        taken, laid = self._take(order.pick), []
        for piece in taken:
            if source == order.to and to.is_spread:
                # Moving a face-down piece across a board does not give it away.
                moved = self.placed(piece, source, order.cell, piece.down if order.down is None else order.down)
                laid.append(moved._replace(turned=piece.turned, marks=piece.marks))
            else:
                laid.append(self.placed(piece, order.to, order.cell, bool(order.down)))
        self._put(order.to, laid, bottom=order.bottom)
        self._tell_of(
            "moved",
            taken,
            laid,
            order.to,
            verb=order.verb,
            source=source,
            cells=[piece.cell for piece in taken if piece.cell] or None,
            cell=order.cell,
            down=to.is_spread and any(piece.down for piece in laid),
            bottom=order.bottom,
            random=order.pick.blind == "random",
        )

    def deal(self, order: Deal) -> None:
        taken, players = self._take(Pick(order.zone, blind="top", number=order.number)), self.config.players
        self.tell("dealt", source=order.zone, count=order.number)
        for turn in range(players):
            hand = self.config.first((self.seat + turn) % players, "hand") or 0
            laid = [self.placed(piece, hand) for piece in taken[turn::players]]
            self._put(hand, laid)
            self._tell_of(None, taken[turn::players], laid, hand)

    def shuffle(self, zone: int) -> None:
        self._require_own_or_open(zone)
        if not self.config.zones[zone].is_stack:
            raise forbidden("not_a_stack", "O1", zone=self.naming.zone(zone))
        self.mix(zone)
        self.tell("shuffled", zone=zone)

    def mix(self, zone: int) -> None:
        pieces = [self.placed(Piece(piece.face, 0), zone)._replace(fresh=False) for piece in self.zones[zone]]
        if self.dice is None:
            self._blur(zone)
        elif len(pieces) > 1:
            self.zones[zone] = self.dice.shuffled(pieces, *self.purpose(f"shuffle {zone}"))
        else:
            self.zones[zone] = pieces

    def look(self, order: Peek | Show) -> None:
        zone, places = order.pick.zone, self._places(order.pick)
        learners = sum(1 << seat for seat in set(order.to)) or EVERYBODY if isinstance(order, Show) else 1 << self.seat
        before = [self.zones[zone][place] for place in places]
        after = [piece._replace(known=piece.known | learners) for piece in before]
        if self.config.zones[zone].kind != "hand":
            self._change(zone, places, after)
        told = {"to": list(order.to) or None} if isinstance(order, Show) else {}
        whole = len(places) == len(self.zones[zone]) > 1
        self._tell_of("shown" if told else "looked", before, after, zone, whole=whole, **told)

    def handle(self, order: Flip | Turn | Mark) -> None:
        zone = order.pick.zone
        if not self.config.zones[zone].is_spread:
            raise forbidden("not_spread", "O1", zone=self.naming.zone(zone))
        places = self._places(order.pick)
        before = [self.zones[zone][place] for place in places]
        after = [self._handled(piece, order)._replace(fresh=True) for piece in before]
        self._change(zone, places, after)
        cells = [piece.cell for piece in before if piece.cell] or None
        if isinstance(order, Mark):
            value = dict(after[0].marks).get(order.word, 0) if len(after) == 1 else None
            told = {"word": order.word, "amount": str(order.amount), "value": value}
            self._tell_of("marked", before, after, zone, cells=cells, **told)
            return
        for way in ("up", "down", "sideways", "upright"):
            if some := [at for at, piece in enumerate(after) if _lies(piece, order) == way]:
                old, new = ([pieces[at] for at in some] for pieces in (before, after))
                self._tell_of("turned", old, new, zone, way=way, cells=cells and [cells[at] for at in some])

    def _handled(self, piece: Piece, order: Flip | Turn | Mark) -> Piece:
        if isinstance(order, Turn):
            return piece._replace(turned=not piece.turned if order.sideways is None else order.sideways)
        if isinstance(order, Flip):
            down = not piece.down if order.down is None else order.down
            return piece._replace(down=down, known=piece.known if down else EVERYBODY)
        marks = dict(piece.marks)
        marks[order.word] = value = order.amount.applied(marks.get(order.word, 0))
        kept = tuple(sorted(mark for mark in marks.items() if mark[1]))
        # After a random choice the real marks are not those rehearsed, and what was accepted must go through.
        if self.dice is None and (len(kept) > MOST_MARKS or abs(value) > MOST_VALUE):
            raise forbidden("marks", "O4", most=MOST_MARKS)
        return piece._replace(marks=kept)

    def _change(self, zone: int, places: Sequence[int], pieces: Sequence[Piece]) -> None:
        for place, piece in zip(places, pieces, strict=True):
            self.zones[zone][place] = piece

    def _require_own_or_open(self, zone: int) -> None:
        if self.config.zones[zone].kind == "hand" and self.is_anothers(zone):
            raise forbidden("anothers_hand", "O10", zone=self.naming.zone(zone))

    def _places(self, pick: Pick, *, taking: bool = False) -> Sequence[int]:
        if not (taking and pick.blind == "random"):
            self._require_own_or_open(pick.zone)
        size = len(self.zones[pick.zone])
        if pick.number > size:
            raise forbidden("too_few", "O5", zone=self.naming.zone(pick.zone), count=size, wanted=pick.number)
        if pick.blind == "random" and self.dice is not None:
            left, purpose = list(range(size)), self.purpose(f"random {pick.zone}")
            return [left.pop(self.dice.lot(len(left), *purpose)) for _ in range(pick.number)]
        if pick.blind == "bottom":
            return range(size - 1, size - 1 - pick.number, -1)
        return range(pick.number) if pick.blind else pick.places

    def _take(self, pick: Pick) -> list[Piece]:
        zone, size = pick.zone, len(self.zones[pick.zone])
        refill, is_bag = self.config.refill_of(zone), self.config.zones[zone].kind == "bag"
        if pick.number > size and refill is not None:
            if pick.number > (both := size + len(self.zones[refill])):
                zones = [self.naming.zone(zone), self.naming.zone(refill)]
                raise forbidden("too_few_in_both", "O5", zones=zones, count=both, wanted=pick.number)
            taken = self._take(pick._replace(number=size))
            self._put(zone, [self.placed(piece, zone) for piece in self.zones[refill]])
            self.zones[refill] = []
            self.mix(zone)
            self.tell("refilled", zone=zone, source=refill)
            return taken + self._take(pick._replace(number=pick.number - size))
        if is_bag and pick.blind:
            self.mix(zone)
            pick = pick._replace(blind="top")
        elif pick.blind == "random" and self.dice is None and size > 1:
            self._blur(zone)
        places = self._places(pick, taking=True)
        taken, gone = [self.zones[zone][place] for place in places], set(places)
        self.zones[zone] = [piece for place, piece in enumerate(self.zones[zone]) if place not in gone]
        if is_bag and not pick.blind:
            self.mix(zone)
        return taken

    def _put(self, zone: int, pieces: Sequence[Piece], *, bottom: bool = False) -> None:
        to, there = self.config.zones[zone], self.zones[zone]
        if to.limit is not None and len(there) + len(pieces) > to.limit:
            raise forbidden("limit", "O4", zone=self.naming.zone(zone), most=to.limit, count=len(there))
        if self.dice is None:
            pieces = [piece if piece.known >> self.seat & 1 else piece._replace(face=None) for piece in pieces]
        self.zones[zone] = [*reversed(pieces), *there] if to.is_stack and not bottom else [*there, *pieces]

    def _blur(self, zone: int) -> None:
        self.blurred |= {zone}
        self.lost |= {piece.face for piece in self.zones[zone]}
        self.zones[zone] = [Piece(None, 0)] * len(self.zones[zone])

    def _tell_of(
        self, kind: str | None, before: Sequence[Piece], after: Sequence[Piece], zone: int, **data: Any
    ) -> None:
        """Tells everybody what an onlooker sees, and then each seat what more it knew before or knows now."""
        if self.dice is None or not after:
            return
        pairs = list(zip(before, after, strict=True))
        self.reveals |= any(new.known & ~old.known for old, new in pairs)
        knowing = [(new.face, old.known | new.known) for old, new in pairs]
        public = [face for face, known in knowing if known == EVERYBODY]
        if kind or public:
            # An onlooker can tell a card from a token, unless it is inside a deck.
            backs = (self.config.backs[self.config.faces[piece.face or 0].back] for piece in after)
            are_cards = not self.config.zones[zone].is_hidden and all(back.is_card for back in backs)
            self.tell(kind or "seen", zone=zone, faces=public, count=len(pairs), cards=are_cards, **data)
        audiences: dict[tuple[int | None, ...], list[int]] = {}
        for seat in range(self.config.players):
            if secret := tuple(face for face, known in knowing if known != EVERYBODY and known >> seat & 1):
                audiences.setdefault(secret, []).append(seat)
        for secret, seats in audiences.items():
            self.tell("seen", seats, zone=zone, faces=list(secret))


def _lies(piece: Piece, order: Flip | Turn) -> str:
    if isinstance(order, Flip):
        return "down" if piece.down else "up"
    return "sideways" if piece.turned else "upright"
