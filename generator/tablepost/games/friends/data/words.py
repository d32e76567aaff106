"""The words of orders, and those that a unit's name must keep clear of."""

from collections.abc import Sequence
from functools import cache

from tablepost.languages import LANGUAGES
from tablepost.referee.word_table import WordTable

WORDS = WordTable("friends")
# Of each standing order, the default first.
POLICIES = {
    "counter": ("default", "none"),
    "feather": ("down", "hit", "miss", "never"),
    "decoy": ("first", "big", "never"),
    "lucky_beast": ("miss", "boost", "never"),
}
_ROLES = ("verb", "standing", "policy", "timing", "else", "preposition")
_JOINING = (
    "move", "interfere", "sing", "unleash", "throw", "charge", "serenade", "eat", "feed", "stand", "attack", "help",
    "set", "fly", "jump", "carry", "with", "else", "early", "late",
)  # fmt: skip


@cache
def spelt(meaning: str, lang: str) -> str:
    return next(WORDS.spelt(role, meaning, lang) for role in _ROLES if WORDS.words(role, meaning))


def reads_as_orders(name: Sequence[str]) -> bool:
    """Whether the words of a unit's name would be taken for part of an order."""
    alone = {spelt(meaning, lang) for meaning in ("early", "late", "else", "pass") for lang in LANGUAGES}
    joining = {spelt(meaning, lang) for meaning in _JOINING for lang in LANGUAGES}
    return " ".join(name) in {*alone, "or", "又は", "end", "以上"} or not joining.isdisjoint(name[1:])
