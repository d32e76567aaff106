"""Which orders would give something away if they were posted in public. Only the text and the pack are looked at."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tablepost.games.open.data.config import Config
from tablepost.games.open.data.words import BLANK
from tablepost.games.open.orders.vocabulary import action_of, pack_lexicon
from tablepost.referee.lexicon import UNKNOWN
from tablepost.referee.orders import MOST_CHARACTERS
from tablepost.referee.roles import SILENT, VERB
from tablepost.referee.word_table import Word


def is_secret(text: str, config: Config) -> bool:
    lines, expanded = re.split("[;；\n]", text[:MOST_CHARACTERS]), set[int]()
    for line in lines:
        words = [token.word for token in pack_lexicon(config).scan(line) if token.role not in SILENT]
        for action in map(action_of, words):
            if action is not None and action not in expanded:
                expanded.add(action)
                lines += (BLANK.sub("xyzzy", order) for order in config.actions[action].orders)
        if _tells_too_much(words, config):
            return True
    return False


def _tells_too_much(words: Sequence[Word], config: Config) -> bool:
    """A seal; or a named piece that goes face down, into a deck or to a player. Players' names are unknown words."""
    said, roles = {(word.role, word.value) for word in words}, {word.role for word in words}
    if (VERB, "seal") in said:
        return any(word.role == "text" and word.value for word in words)
    kinds = {zone.name: zone.kind for zone in config.zones}
    sources = {
        kinds.get(zone.value)
        for first, second in pairwise(words)
        for marker, zone in ((first, second), (second, first))
        if marker.value == "from" and marker.role == ("preposition" if marker is first else "postposition")
    }
    is_named = "piece" in roles or (
        UNKNOWN in roles and roles.isdisjoint(("random", "end", "all", "position", "counter"))
    )
    if not is_named or sources & {"row", "pile"}:
        return False
    has_player = "piece" in roles and UNKNOWN in roles
    has_deck = any(word.role == "zone" and kinds[word.value] in ("deck", "bag") for word in words)
    is_given = (VERB, "give") in said or (has_player and not said.isdisjoint(((VERB, "show"), (VERB, "move"))))
    is_in_the_open = (VERB, "play") in said or (VERB, "discard") in said or "cell" in roles
    return ("face", "down") in said or is_given or (has_deck and not is_in_the_open)
