"""Clauses about numbers: counters and dice."""

import re
from collections.abc import Iterator

from tablepost.games.open.data.config import MOST_DICE, MOST_FACES
from tablepost.games.open.engine import order as orders
from tablepost.games.open.engine.order import Amount, Order
from tablepost.games.open.engine.table import forbidden
from tablepost.games.open.orders.clauses import NUMBERS, Clause
from tablepost.games.open.orders.picking import amount_of, number_in
from tablepost.games.open.orders.table_reader import TableReader
from tablepost.games.open.orders.vocabulary import OWNED

_DICE = re.compile(r"(\d*)d(\d+)([+-]\d+)?")


def count(reader: TableReader, clause: Clause) -> Iterator[Order]:
    counter, player = clause.take("counter"), clause.take("player", "self")
    given, number = clause.take("amount"), None
    sign = {"gain": "+", "take": "+", "draw": "+", "pay": "-", "give": "-", "set": "="}.get(reader.verb)
    if given is None and sign:
        number = clause.take(*NUMBERS)
    if counter is None or not (given or number) or (given and sign not in (None, "=", given.value[0])):
        raise reader.lacking("no_amount")
    amount = amount_of(given) if given else Amount(sign or "", number_in(number or counter))
    # `pay Ben 2 coins` and `take 2 coins from Ben` change two counters, and `Ben pays 2 coins` only his.
    is_payment = player is not None and not given and not clause.is_subject(player)
    seat = reader.seat_of(player) if player else reader.seat
    own, named = (reader.owned(counter, reader.config.counter_named, each) for each in (reader.seat, seat))
    if player and (OWNED in counter.value or reader.config.counters[named].owner is None):
        raise reader.stray(player)
    if not player and number and reader.verb in ("give", "take") and reader.config.counters[own].owner != reader.seat:
        raise reader.stray(counter)
    if player is None or not is_payment:
        yield orders.Count(named, amount)
    elif amount.sign == ("+" if player.case == "from" else "-"):
        yield orders.Count(own, amount)
        yield orders.Count(named, Amount("-" if amount.sign == "+" else "+", amount.number))
    else:
        raise reader.stray(player)


def roll(reader: TableReader, clause: Clause) -> Order:
    text, dice, die = clause.take("text"), clause.take("dice"), clause.take("die")
    number, purpose = None if dice else clause.take(*NUMBERS), reader.text(text) if text else ""
    count, faces, plus = number_in(number) if number else 1, 6, 0
    clause.take("some dice")
    if dice and (found := _DICE.fullmatch(dice.value.replace(" ", ""))):
        count, faces, plus = int(found[1] or 1), int(found[2]), int(found[3] or 0)
    elif die:
        faces = len(reader.config.dice[die.value])
    elif reader.config.dice or (number and number.role == "number" and count > 6):
        reader.require_no_more(clause)
        raise reader.lacking("which_die")
    if dice and die:
        raise reader.stray(die)
    if not (1 <= count <= MOST_DICE and 2 <= faces <= MOST_FACES):
        raise forbidden("dice", "O9", most=MOST_DICE, faces=MOST_FACES)
    return orders.Roll(count, faces, plus, die and die.value, purpose)
