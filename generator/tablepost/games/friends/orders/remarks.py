"""Whether a remark beside a sheet may be one more order, or a part of one, in words that we lack."""

from collections.abc import Sequence

from tablepost.games.friends.engine.order import DEEDS, Order
from tablepost.games.friends.orders.nouns import Nouns
from tablepost.games.friends.orders.second_targets import ABSENT
from tablepost.referee.asides import Aside
from tablepost.referee.lexicon import UNKNOWN
from tablepost.referee.roles import CHAT, VERB
from tablepost.referee.word_table import Word

_MEANS = ("entry", "standing")
_VAGUE_VERBS = {"pass", "use", "bring", "move"}


def may_add(aside: Aside, plan: Sequence[Order], nouns: Nouns) -> bool:
    passage = aside.passage
    words = [token.word for token in passage.tokens if token.role in (VERB, *_MEANS, "unit", "kind", "hex", "player")]
    hexes = {nouns.hex(word) for word in words if word.role == "hex" and nouns.is_empty_hex(word)}
    names_skill = "skill" in passage.tags and not aside.is_reason
    is_address = aside.precedes and aside.is_inside and passage.is_only(("player", "unit"))  # `Ben, eat a bun`
    if aside.precedes and not aside.is_inside and {word.value for word in words} == {"move"}:
        # `Back to the front` sums up the moves, or else is one that we could not read.
        is_missing = not {order.unit for order in plan if order.to}.issuperset(nouns.able)
        return is_missing and (aside.may_be_an_order or (passage.words[0].role == VERB and not passage.is_a_cry))
    if aside.may_be_an_order or names_skill or passage.has("else", ABSENT) or hexes - {order.to for order in plan}:
        return True
    if is_address and all(token.role not in CHAT for token in aside.sentence):
        return True
    is_about_others = words and nouns.is_others(words[0]) and not passage.is_object(words[0])
    is_rescue = any(nouns.is_downed_ally(word) or word.value in ("feed", "carry", "drop") for word in words)
    if is_about_others and not any(map(nouns.is_able, words)) and (aside.precedes or not is_rescue):
        return False
    said = {each for order in plan for each in (order.verb, order.entry, *order.targets)}
    said |= {kind for order in plan for target in order.targets for kind in nouns.kinds(target)}
    said |= {"feed" for order in plan if order.carry and aside.precedes}  # either is a rescue
    if len(nouns.able) > 1 and set(nouns.able) - {order.unit for order in plan if order.verb in (*DEEDS, "pass")}:
        said.clear()  # What one unit does may be meant for another too, if that has nothing to do yet.
    new = [word for word in words if word.value not in _VAGUE_VERBS and not _is_in(word, said)]
    is_memory = passage.has("remark") and not passage.has(*_MEANS, "unit", "kind")
    return _leads_in(aside, new, nouns) if aside.precedes or is_memory else _follows_on(aside, new, nouns)


def _leads_in(aside: Aside, new: Sequence[Word], nouns: Nouns) -> bool:
    """Before the orders, people speak freely of the battle. `new` are the words that the plan does not account for."""
    passage = aside.passage
    if aside.is_inside and any(nouns.is_enemy(word) and passage.is_object(word) for word in new):
        return True
    if passage.has("state", "remark", "praise") and not (passage.has(*_MEANS) and passage.has(UNKNOWN)):
        return False
    if aside.is_inside and not aside.is_reason and passage.has(VERB) and passage.has(UNKNOWN):
        return True
    is_described = passage.describes and "causing" not in passage.words[0].word.tags
    acts = any(map(nouns.is_able, new)) and not is_described and (passage.has(UNKNOWN) or not aside.is_reason)
    is_aimed = any(nouns.is_enemy(word) and passage.is_object(word) for word in new)
    return acts or is_aimed or any(word.role in (VERB, *_MEANS) and word.value != "help" for word in new)


def _follows_on(aside: Aside, new: Sequence[Word], nouns: Nouns) -> bool:
    """Once the orders have begun, a unit may be named only to cheer it, or to say why."""
    passage = aside.passage
    is_cheer = passage.has("greeting", "praise") and not passage.has(UNKNOWN, "postposition")
    units = [word for word in new if word.role in ("unit", "kind")]
    return (
        passage.has("timing", "first")
        or any(token.word.value == "use" for token in passage.tokens)
        or any(word.role in (VERB, *_MEANS) or nouns.is_downed_ally(word) for word in new)
        or (bool(units) and not (is_cheer or aside.is_reason))
    )


def _is_in(word: Word, said: set[str]) -> bool:
    return any(said.issuperset(value.split()) for value in word.values)
