"""Whether a remark beside a sheet may be one more order, or a part of one, in words that we lack."""

from collections.abc import Sequence

from tablepost.games.friends.engine.order import FREE, Order
from tablepost.games.friends.orders.nouns import Nouns
from tablepost.games.friends.orders.second_targets import ABSENT
from tablepost.referee.asides import Aside
from tablepost.referee.lexicon import UNKNOWN
from tablepost.referee.roles import VERB
from tablepost.referee.word_table import Word

_DEEDS = (VERB, "entry", "standing")
_NOUNS = ("unit", "kind", "hex", "player")
_IDLE_VERBS = {"pass", "use", "bring", "move"}  # in a remark that names no hex
_FOR_THE_DOWNED = ("carry", "drop", "feed")


def may_add(aside: Aside, plan: Sequence[Order], nouns: Nouns) -> bool:
    passage = aside.passage
    is_ranked = any(token.role == "then" and token.meanings[0].value.isdigit() for token in passage.tokens)
    if passage.has("else", ABSENT) or ((is_ranked or passage.has("timing", "first")) and not aside.precedes):
        return True
    words = [token.meanings[0] for token in passage.tokens if token.role in (*_DEEDS, *_NOUNS)]
    mine = [word for word in words if nouns.is_able(word)]
    is_for_downed = any(word.role == VERB and word.value in _FOR_THE_DOWNED for word in words)
    if any(map(nouns.is_downed_ally, words)):
        # `uses her bun to get Moose up` is no meal of her own.
        is_for_downed |= any(map(nouns.is_meal, words)) or (
            aside.is_inside and any(each.verb == "eat" for each in plan)
        )
        if is_for_downed and not aside.precedes and not any(each.verb == "feed" or each.carry for each in plan):
            return True  # `so that she can revive Moose`, `and Serval gets my bun`
    if words and nouns.is_others(words[0]) and not (mine or is_for_downed or passage.is_object(words[0])):
        return False
    said = {each for order in plan for each in (order.verb, order.entry, order.to, *order.targets)}
    said |= {kind for order in plan for target in order.targets for kind in nouns.kinds(target)}
    hexes = [word for word in words if word.role == "hex" and nouns.hex(word) not in said]
    if any(map(nouns.is_empty_hex, hexes)):
        return True
    lacks_weapon = any(each.targets and not each.entry for each in plan)
    if lacks_weapon and not aside.precedes and any(word.value == "use" for word in words):
        return True  # `Use the fancy move`
    # What was said of one unit is no news before the orders. Among them, it may be meant for another.
    is_news = not (aside.precedes or aside.is_reason) and len({order.unit for order in plan}) > 1
    new = [word for word in words if not _is_in(word, _IDLE_VERBS) and (is_news or not _is_in(word, said))]
    deeds = [word for word in new if word.role in _DEEDS]
    if aside.is_reason:
        may_act = passage.has(UNKNOWN) and len(words) > 1 and not passage.has("state")  # `Lion whomps small4, so`
        arms = any(word.role == "entry" for word in deeds) and lacks_weapon
        is_aim = not aside.precedes and bool(deeds) and len(words) > 1
        is_step = any(word.role == "entry" or word.value in FREE for word in deeds)  # `野生解放で本気になって`
        return arms or bool(mine and (deeds or may_act)) or ((is_aim or is_step) and not passage.has("state", "remark"))
    if not passage.is_aside:
        return bool(hexes or mine) or any(word.role != "player" for word in new)
    if deeds or passage.describes:
        is_memory = passage.has("remark") and (aside.precedes or not passage.has("unit", "kind"))
        return bool(deeds) and not (is_memory or (aside.precedes and not mine))
    enemies = [word for word in new if word.role in ("unit", "kind") and not nouns.is_others(word)]
    return bool(mine) or any(not aside.precedes or passage.is_object(word) for word in enemies)


def _is_in(word: Word, said: set[str]) -> bool:
    return not said.isdisjoint(each for value in word.values for each in value.split())
