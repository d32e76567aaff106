"""Clauses that leave pieces where they are: to look at, show, turn or mark them."""

from collections.abc import Iterator

from tablepost.errors import excerpt
from tablepost.games.open.engine import order as orders
from tablepost.games.open.engine.order import Order, Pick
from tablepost.games.open.engine.state import Piece
from tablepost.games.open.engine.table import forbidden
from tablepost.games.open.orders.clauses import Clause
from tablepost.games.open.orders.picking import Picker, Source, amount_of
from tablepost.games.open.orders.table_reader import TableReader
from tablepost.referee.word_table import Word


def look(reader: TableReader, clause: Clause) -> Iterator[Order]:
    verb, hand = reader.verb, reader.config.first(reader.seat, "hand")
    to = (
        [reader.seat_of(word) for word in clause.take_all("player", "self", cases=("", "to"))] if verb == "show" else []
    )
    if verb == "show" and not clause.take("each"):
        clause.take("all", cases=("to",))
    clause.take("purpose")
    source = reader.source(clause)
    if verb in ("peek", "search") and source is None and not clause.peek("piece"):
        source = Source(reader.first("deck", "bag"))
    is_stack = source is not None and reader.config.zones[source.zone].is_stack
    unless = None if source is None else Word("count" if is_stack and verb != "search" else "all")
    for pick in Picker(reader, source, hand).picks(reader.wanted(clause, source, unless=unless)):
        pieces = reader.now.zones[pick.zone]
        if verb == "read" or (verb == "peek" and not source):
            places = tuple(range(len(pieces))[: pick.number]) if pick.blind == "top" else pick.places
            if not (known := tuple(place for place in places if pieces[place].face is not None)):
                raise reader.lacking("no_piece_named")
            yield orders.Read(Pick(pick.zone, known))
            continue
        if verb == "peek":
            pick = pick._replace(number=min(pick.number, len(pieces)))
        if not pick.size:
            raise forbidden("too_few", "O5", zone=reader.naming.zone(pick.zone), count=0, wanted=1)
        yield orders.Show(pick, tuple(dict.fromkeys(to))) if verb == "show" else orders.Peek(pick)


def handle(reader: TableReader, clause: Clause) -> Iterator[Order]:
    verb, face, lie = reader.verb, clause.take("face"), clause.take("lie")
    over = clause.take("over") if verb in ("flip", "turn") else None
    label, amount = (clause.take("label"), clause.take("amount")) if verb == "mark" else (None, None)
    if (face and (lie or verb not in ("flip", "turn"))) or (lie and verb != "turn"):
        raise reader.stray(face or lie or clause.words[0])
    if verb == "mark" and not (label and amount and len(label.value) <= 20):
        raise reader.lacking("no_mark")
    source, usual = reader.source(clause), reader.config.played_to(reader.seat)

    def is_not_spread(zone: int, piece: Piece) -> bool:
        on_table = any(
            each.is_spread and any(p.face == piece.face for p in pieces)
            for each, pieces in zip(reader.config.zones, reader.now.zones, strict=True)
        )
        return not reader.config.zones[zone].is_spread and on_table

    for pick in Picker(reader, source, usual, is_not_spread).picks(reader.wanted(clause, source)):
        if label and amount:
            yield orders.Mark(pick, excerpt(label.value.casefold()), amount_of(amount))
        elif verb == "flip" or face or over:
            yield orders.Flip(pick, face and face.value == "down")
        else:
            yield orders.Turn(pick, lie.value == "sideways" if lie else {"tap": True, "untap": False}.get(verb))
