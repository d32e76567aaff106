"""Whether a remark beside a sheet names something that the sheet has room for."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.engine.order import DEEDS, FREE, Order
from tablepost.games.friends.orders.clauses import MOVING
from tablepost.games.friends.orders.nouns import Nouns
from tablepost.games.friends.orders.second_targets import ABSENT
from tablepost.referee.lexicon import UNKNOWN
from tablepost.referee.remarks import Remark
from tablepost.referee.roles import CHAT, VERB
from tablepost.referee.word_table import Word


def may_add(
    remark: Remark, plan: Sequence[Order], nouns: Nouns, entries: Mapping[str, Entry], *, forgoes: bool
) -> bool:
    passage = remark.passage
    new = [word for word in passage.said if not remark.repeats(word)]
    # A hex, a second target or a weapon is seldom named in mere chat.
    if passage.has("else", ABSENT) or any(word.role == "hex" and nouns.is_empty_hex(word) for word in new):
        return True
    if "besides" in remark.orders.tags and passage.has(UNKNOWN) and all(order.verb == "pass" for order in plan):
        return True  # `nothing else` follows an order
    is_armed = "skill" in passage.tags or any(
        _order_of(word, entries) in ATTACKS and (word.role == "entry" or " " in word.value) for word in new
    )
    if is_armed and any(order.verb == "attack" and not order.entry for order in plan):
        return True
    units = [word for word in passage.said if word.role in ("unit", "kind", "player")]
    is_cheer = passage.is_greeted and not any(map(nouns.is_enemy, units))
    orders = {_order_of(word, entries) for word in passage.said}
    if remark.precedes and units and not any(nouns.can_be_helped(each) or nouns.is_downed_ally(each) for each in units):
        orders.discard("help")
    # `Serval can have my bun`, `サーバル抱えて…`
    is_served = ("eat" in orders and passage.has("entry") and not remark.precedes) or "carry" in orders
    is_others = units and nouns.is_others(units[0]) and not (passage.is_object(units[0]) or is_served)
    if forgoes or is_cheer or (is_others and not any(map(nouns.is_able, units))):
        return False
    if "regain" in orders and (passage.is_plain or not remark.precedes) and not remark.repeats(Word(VERB, ("eat",))):
        return not (remark.is_reason and any(nouns.is_spring(order.drop or order.to) for order in plan))
    if remark.precedes:
        return _leads_in(remark, plan, nouns, orders)
    if (
        passage.has("timing")
        or (passage.has("way") and passage.is_plain)
        or ("distance" in passage.tags and not remark.is_reason)
        or any(word.role == "entry" for word in new)
    ):
        return True
    if passage.has("state", "praise") and not passage.has(UNKNOWN, VERB):
        return False
    is_aimed = any(
        last.role == UNKNOWN and nouns.is_enemy(word) for last, word in pairwise(map(nouns.as_unit, passage.said))
    )
    if is_aimed and _idle(plan, nouns):  # `moves to E6 to bop the small one`
        return True
    # Once the orders have begun, a unit may be named only to say why.
    is_named = not all(map(nouns.is_others, units)) or passage.has("entry", "standing") or "use" in orders
    return any(map(nouns.is_downed_ally, new)) or (is_named and not (remark.is_reason or passage.has("praise")))


def _leads_in(remark: Remark, plan: Sequence[Order], nouns: Nouns, orders: set[str]) -> bool:
    """Before the orders people speak freely of the battle, so only what some unit could still do counts."""
    passage, said = remark.passage, remark.passage.said
    is_aimed = any(nouns.is_enemy(word) and passage.is_object(word) for word in said)
    describes = passage.has("state", *CHAT) or (passage.describes and not (is_aimed or "causing" in passage.tags))
    is_a_deed = remark.beside and is_aimed and passage.has(VERB) and not remark.is_reason  # `Nice Ibis kicks sm2, …`
    if describes and not (remark.sounds_like_an_order or is_a_deed):
        return False
    unmoved = set(nouns.able) - {order.unit for order in plan if order.to}
    idle = _idle(plan, nouns)
    undone = {*FREE, "set", "carry"} - {"carry" if order.carry else order.verb for order in plan}
    is_sent = remark.beside or said[0].role == VERB or any(word.value == "to" for word in said)
    if any(order.carry for order in plan) and not passage.has("entry"):
        orders = orders - {"feed"}  # either is a rescue
    is_used = remark.beside or any(last.role == UNKNOWN and word.value == "object" for last, word in pairwise(said))
    return bool(
        any(word.role == "unit" and word.value in idle | unmoved for word in said)
        or (remark.sounds_like_an_order and idle | unmoved)
        or (idle and (is_aimed or orders & DEEDS))
        or (unmoved and orders & {*MOVING} and is_sent and not (passage.is_a_cry or remark.is_reason))
        or (unmoved and not any(order.verb != "pass" for order in plan) and is_sent and said[-1].role == UNKNOWN)
        or orders & undone
        or ("use" in orders and passage.has(UNKNOWN) and is_used and not remark.is_reason)
    )


def _idle(plan: Sequence[Order], nouns: Nouns) -> set[str]:
    return set(nouns.able) - {order.unit for order in plan if order.verb in DEEDS}


def _order_of(word: Word, entries: Mapping[str, Entry]) -> str:
    """The order that it names or serves."""
    if word.role == "entry" and word.value in entries:
        return entries[word.value].order or "attack" * (entries[word.value].category == "weapon")
    return {VERB: word.value.partition(" ")[0], "standing": "set"}.get(word.role, "")
