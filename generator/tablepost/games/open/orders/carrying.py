"""Clauses that send pieces from one place to another."""

from collections.abc import Iterator

from tablepost.games.open.engine import order as orders
from tablepost.games.open.engine.order import Order, Pick
from tablepost.games.open.engine.state import Piece
from tablepost.games.open.engine.table import forbidden
from tablepost.games.open.orders.clauses import NUMBERS, PICKERS, Clause
from tablepost.games.open.orders.picking import Picker, Source, number_in
from tablepost.games.open.orders.table_reader import TableReader
from tablepost.referee.word_table import Word


def carry(reader: TableReader, clause: Clause, verb: str) -> Iterator[Order]:
    if verb == "draw" and (goal := clause.take(*NUMBERS, cases=("to",))):
        yield _draw_up_to(reader, number_in(goal), clause)
        return
    way, face = clause.take("way"), clause.take("face")
    to = reader.take_place(clause, ("to",))
    if verb in ("give", "deal") and to is None and (player := clause.take("player")):
        to = reader.place(player)
    if to is None and verb in ("play", "move"):
        to = reader.take_place(clause, ("at",), last=True) or reader.take_place(clause, ("",), last=True)
    is_whole = bool(clause.peek("zone", cases=("", "object"))) and not clause.peek(*PICKERS)
    if verb != "move" and not clause.peek(*PICKERS) and (cell := clause.take("cell", cases=("", "object"))):
        raise reader.no_such_piece(cell.typed)
    source, hand = reader.source(clause), reader.config.first(reader.seat, "hand")
    unless = Word("all") if is_whole and source and not reader.config.zones[source.zone].is_stack else None
    if verb in ("draw", "deal") or (verb == "take" and not unless):
        # `pick up the discards` may mean the top one or all.
        is_pile = is_whole and source and reader.config.zones[source.zone].kind == "pile"
        unless = None if is_pile and source and len(reader.now.zones[source.zone]) > 1 else Word("count")
        if source is None and not clause.peek("piece"):
            source = Source(reader.first("deck", "bag"))
    items = reader.wanted(clause, source, unless=unless)
    if to is None and verb in ("give", "move"):
        reader.require_no_more(clause)
        raise reader.lacking("no_player" if verb == "give" else "nowhere")
    target = to or Source(_usual_end(reader, verb))
    zone = reader.config.zones[target.zone]
    if zone.board and target.cell is None:
        raise reader.lacking("nowhere")
    down = None if face is None else face.value == "down"
    if down is not None and not zone.is_spread and down != (zone.kind != "pile"):
        raise forbidden("face", "O1", zone=reader.naming.zone(target.zone))
    if way and way.value == "bottom" and not zone.is_stack:
        raise reader.stray(way)

    def is_there(at: int, piece: Piece) -> bool:
        return at == target.zone and piece.cell == target.cell and not (zone.is_stack and verb == "move")

    told = {"take": "draw", "deal": "move"}.get(verb, verb)
    told = "give" if zone.kind == "hand" and zone.owner != reader.seat else "move" if to and told != "play" else told
    origins = set()
    for pick in Picker(reader, source, None if verb == "move" else hand, is_there).picks(items):
        origins.add(pick.zone)
        # `play Anchor and Sloop to B2` may be two orders.
        if to and verb != "move" and items[1:] and (len(origins) > 1 or verb == "discard"):
            raise reader.stray(items[-1].word)
        is_low = way is not None and way.value == "bottom"
        yield orders.Move(pick, target.zone, target.cell, down if zone.is_spread else None, is_low, told)


def _usual_end(reader: TableReader, verb: str) -> int:
    if verb == "play":
        row = reader.config.played_to(reader.seat)
        return reader.first("row") if row is None else row
    return reader.first("pile" if verb == "discard" else "hand")


def _draw_up_to(reader: TableReader, goal: int, clause: Clause) -> Order:
    """As many as there are, if that is fewer."""
    hand, deck = reader.first("hand"), (reader.source(clause) or Source(reader.first("deck", "bag"))).zone
    refill = reader.config.refill_of(deck)
    left = len(reader.now.zones[deck]) + (0 if refill is None else len(reader.now.zones[refill]))
    count = max(0, min(goal - len(reader.now.zones[hand]), left))
    return orders.Move(Pick(deck, (), "top", count), hand, verb="draw")


def deal(reader: TableReader, clause: Clause) -> Order:
    clause.take("each")
    reader.first("hand")
    zone = (reader.source(clause) or Source(reader.first("deck", "bag"))).zone
    if (number := clause.take(*NUMBERS)) and number_in(number):
        clause.take("all")
        return orders.Deal(zone, number_in(number) * reader.config.players)
    if not clause.take("all"):
        raise reader.lacking("no_number")
    return orders.Deal(zone, len(reader.now.zones[zone]))


def shuffle(reader: TableReader, clause: Clause) -> Iterator[Order]:
    if into := clause.peek("zone", cases=("to",)):
        if not clause.peek(*PICKERS):
            clause.words.append(Word("all"))
        yield from carry(reader, clause, "move")
    named = into or clause.take_all("zone")
    for zone in [reader.place(word).zone for word in named] or [reader.first("deck", "bag")]:
        yield orders.Shuffle(zone)
