"""A clause that moves a unit: where to, how, and whom it carries."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.choices import legal_moves
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import GONE, Unit
from tablepost.games.friends.orders.clauses import Clause
from tablepost.games.friends.orders.sheet_reader import SheetReader
from tablepost.markup.words import Phrase
from tablepost.referee.word_table import Word

_MOVER = ("", "object", "subject")  # the cases of `me` in `move me` and `自分はC4まで`


def move(reader: SheetReader, order: Order, clause: Clause) -> Order:
    said, unit = clause.said, reader.units[order.unit]
    if not (reader.setting.build(unit).by_order.get("jump") or clause.having("unit")):
        said -= {"jump"}  # `leaps into H3`
    order = replace(order, fly="fly" in said)
    beside: list[Word] = []
    for place, word in enumerate(clause.words):
        is_enemy = word.role == "unit" and reader.units[word.value].side != unit.side
        if word.role == "way" and _is_from_a_hex(clause, place):
            raise reader.stray(word)
        if word.role in ("hex", "drop", "adjacent", "way") or (word.role == "self" and word.case in _MOVER):
            continue
        if word.role == "pronoun" and not word.case and not clause.subjects and reader.earlier[reader.line_start :]:
            continue  # `Wild release for Serval, then move her to E4`
        if word.role != "unit":
            raise reader.stray(word)
        # `runs from small1 to C3`, `B4 to F3 for Lion`
        if (word.case == "from" and is_enemy) or (word.case, word.values) == ("for", (unit.id,)):
            continue
        if word.case == "near" or (word.case == "to" and "jump" not in said and not word.postposed):
            beside.append(word)
        elif "jump" in said and not order.jump and (is_enemy or "carry" not in said):
            order = replace(order, jump=reader.one_unit(word.values, word))
        elif said & {"carry", "drop"} and order.carry in ("", word.value):
            order = replace(order, carry=reader.one_unit(word.values, word))
        elif word.case in ("to", "toward", "at") and not clause.having("hex"):
            beside.append(word)
        else:
            raise reader.stray(word)
    if "jump" in said and (order.fly or not order.jump):
        raise reader.fault("one_way" if order.fly else "no_jumped")
    drops = [reader.nouns.hex(word) for word in clause.having("drop")]
    if len(drops) == 2 and not clause.having("hex"):  # `carries Otter to C4 and drops her at C5`
        clause.words.append(clause.having("drop")[0]._replace(role="hex"))
        del drops[0]
    if said & {"carry", "drop"} and not (order.carry and len(drops) == 1 and clause.having("hex")):
        raise reader.fault("no_drop")
    return replace(order, to=_goal(reader, unit, clause.having("hex"), beside), drop="".join(drops))


def _is_from_a_hex(clause: Clause, place: int) -> bool:
    """Of the direction at that place: `two hexes west of C3`, `C3、その真下`."""
    follows = clause.words[place].verb_last and any(w.role == "hex" and not w.case for w in clause.words[:place])
    return follows or any(word.case in ("of", "toward") for word in clause.having("hex"))


def _goal(reader: SheetReader, unit: Unit, hexes: Sequence[Word], beside: Sequence[Word]) -> str:
    """The last hex. One that it starts from must be where it stands, and the referee finds the way between."""
    grid = reader.setting.grid
    starts = [word for word in hexes if word.case == "from"]
    way = [word for word in hexes if word.case not in ("from", "via")]
    if len(way) > 1 and not starts and way[0].case != "to":
        starts.append(way.pop(0))
    for start in map(reader.nouns.hex, starts):
        if start != grid.names.get(unit.at) and not reader.guessing:
            raise reader.fault("not_there", unit=reader.names.unit(unit.id), hex=start, at=grid.names.get(unit.at, ""))
    if way[1:] and not (starts and all(word.case == "to" for word in way)) and not reader.guessing:
        raise reader.stray(way[1])
    near = [reader.units[word.value].at for word in beside if len(word.values) == 1]
    if way and way[-1].case != "near":
        goal = reader.nouns.hex(way[-1])
        if far := [word for word in beside if not any(reader.touch(goal, other) for other in word.values)]:
            raise reader.stray(far[0])
        return goal
    near = [cell for cell in near if cell != GONE]
    moves = legal_moves(Battle(reader.setting, reader.view.board), unit) if near and reader.guessing else {}
    closest = sorted(moves, key=lambda cell: (grid.distance(cell, near[0]), moves[cell][0]))[:1]
    what = Phrase("friends_orders.unread.no_hex")
    return reader.one([grid.names[cell] for cell in closest], what, reader.form(), sure=False)
