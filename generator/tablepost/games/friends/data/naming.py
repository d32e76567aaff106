"""What units are called, and which names orders could not tell apart."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tablepost.errors import Problems, quoted
from tablepost.games.friends.data.model import CERULEANS, MOST_NAME_CHARACTERS, Data, Kind, Local, Recruit
from tablepost.games.friends.data.words import reads_as_orders
from tablepost.packs.nodes import Node
from tablepost.referee.orders import BREAK, words_of
from tablepost.text import folded

_NUMBERED = re.compile(r"(.*?) ?([0-9]{1,6})")
_READS_AS_ORDERS = re.compile(r"(orders?|命令) ?#?\d|^(?:[-*•>] |・|>|say )")


class Listed(NamedTuple):
    """A unit with the row that gave it, for the places of later errors."""

    unit: Recruit
    row: Node

    @property
    def id(self) -> str:
        return self.unit.id


def cerulean_named(name: str, data: Data) -> tuple[Kind, int] | None:
    """The kind and number that a name such as `small2` or `小2` stands for."""
    if found := _NUMBERED.fullmatch(folded(name)):
        for kind in data.kinds:
            if kind.side == CERULEANS and found[1] in map(folded, kind.names):
                return kind, int(found[2])
    return None


def cerulean_name(kind: Kind, number: int) -> Local:
    return {lang: f"{short}{number}" for lang, short in kind.short.items()}


def check_unit_names(listed: Sequence[Listed], data: Data, problems: Problems) -> None:
    taken: dict[object, Listed] = {}
    for each in listed:
        place = (each.row["id"] or each.row["name"] or each.row).place
        for name in filter(None, dict.fromkeys(each.unit.names)):
            numbered = cerulean_named(name, data)
            fault = name_fault(name)
            if numbered and numbered[0].id != each.unit.kind:
                fault = f"that is the name of a {numbered[0].id} Cerulean"
            other = taken.setdefault((numbered[0].id, numbered[1]) if numbered else words_of(name), each)
            if fault:
                problems.add(place, f"a unit cannot be called {quoted(name)}: {fault}.")
            elif other is not each:
                where = other.row.place
                problems.add(place, f"{quoted(name)} is also the name of the unit in {where.unit} {where.line}.")


def name_fault(name: str) -> str | None:
    words = words_of(name)
    if len(name) > MOST_NAME_CHARACTERS:
        return f"a name has at most {MOST_NAME_CHARACTERS} characters"
    if not words or not all(char.isprintable() or char in "\u200c\u200d" for char in name):
        return "it holds a control character"
    if BREAK in words or any(";" in word or word == "." for word in words) or words[-1].endswith(":"):
        return "commas, semicolons, colons and double quotes separate the parts of an order"
    if reads_as_orders(words) or _READS_AS_ORDERS.search(" ".join(words)):
        return "it has a meaning in orders"
    return None
