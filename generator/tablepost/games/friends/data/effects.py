"""The effects that a row of a pack may combine, and where each has a meaning."""

import re
from typing import NamedTuple

from tablepost.errors import Problems, hint, quoted
from tablepost.packs.nodes import Node
from tablepost.text import folded

ATTACKS = ("attack", "throw", "charge")
STANDING = ("feather", "decoy", "lucky_beast")
ORDERS = (*ATTACKS, "sing", "unleash", "serenade", "eat", "interfere", "fly", "jump", *STANDING)
ANY_ENTRY = (*ORDERS, "")
CERULEAN = "cerulean"

_EFFECT = re.compile(r"([a-z_][a-z_ -]*?)\s*[:=]?\s*([+-]?[0-9][0-9.]*)?")


class Effect(NamedTuple):
    goes_with: tuple[str, ...]  # the entry's order, or CERULEAN for a row of that table
    figure: tuple[int, int] | None = None  # the least and the most; None if it takes no figure


EFFECTS = {
    # On whoever has the entry.
    "move": Effect(ANY_ENTRY, (-9, 9)),
    "hp": Effect(ANY_ENTRY, (-20, 20)),
    "sp": Effect(ANY_ENTRY, (-9, 9)),
    "armour": Effect(ANY_ENTRY, (1, 9)),
    "all_checks": Effect(ANY_ENTRY, (-5, 5)),
    "all_damage": Effect(ANY_ENTRY, (-9, 9)),
    "unburdened": Effect(ANY_ENTRY),
    # On an attack.
    "dice": Effect(ATTACKS, (1, 10)),
    "fixed_damage": Effect(ATTACKS, (1, 20)),
    "no_damage": Effect(ATTACKS),
    "ignores_armour": Effect(ATTACKS),
    "pierces_on": Effect(ATTACKS, (1, 6)),
    "no_wear": Effect(ATTACKS),
    "wears": Effect(ATTACKS, (1, 20)),
    "wears_by_die": Effect(ATTACKS),
    "knocks_prone": Effect(ATTACKS),
    "fumbles_on": Effect(ATTACKS, (1, 6)),
    "unmodified": Effect(ATTACKS),
    "helpers": Effect(("attack",), (1, 5)),
    "run_up": Effect(("throw", "charge"), (1, 5)),
    # On the other orders.
    "hush": Effect(("sing",), (1, 5)),
    "hp_cost": Effect(("unleash",), (1, 20)),
    "fury": Effect(("unleash",), (1, 9)),
    "strips": Effect(("serenade",), (1, 20)),
    "taunts": Effect(("serenade",)),
    "heals": Effect(("eat",), (1, 99)),
    "revives": Effect(("eat",), (1, 99)),
    "restores": Effect(("eat",), (1, 20)),
    "spoils_on": Effect(("eat",), (1, 6)),
    "spoil_damage": Effect(("eat",), (1, 20)),
    "nudge": Effect(("lucky_beast",), (1, 5)),
    "hinders": Effect(("interfere",), (1, 5)),
    "targets": Effect(("interfere",), (1, 20)),
    "spread": Effect(("interfere",), (1, 12)),
    # On a kind of Cerulean.
    "never_counters": Effect((CERULEAN,)),
    "slipped_past": Effect((CERULEAN,)),
    "big": Effect((CERULEAN,)),
    "huge": Effect((CERULEAN,)),
    "attacks_with_each": Effect((CERULEAN,)),
    "steadfast": Effect((CERULEAN,)),
    "pushes": Effect((CERULEAN,)),
}


def read_effects(node: Node, order: str) -> dict[str, int]:
    """`move +1, no_wear` as `{"move": 1, "no_wear": 1}`."""
    problems = Problems()
    effects = {}
    for typed in _each_effect(node):
        with problems.noting():
            name, figure = _read_effect(typed, order)
            effects[name] = figure
    problems.raise_any()
    return effects


def _each_effect(node: Node) -> list[Node]:
    if isinstance(node.value, dict):
        return [Node(f"{name} {figure.text('')}", figure.place) for name, figure in node.value.items()]
    if isinstance(node.value, list):
        return [effect for item in node.value for effect in _each_effect(item)]
    return node.words(spaces=False)


def _read_effect(node: Node, order: str) -> tuple[str, int]:
    found = _EFFECT.fullmatch(folded(node.text(most=100)).replace("−", "-"))
    name = re.sub("[ -]+", "_", found[1]).replace("armor", "armour") if found else node.text()
    suited = [each for each, effect in EFFECTS.items() if order in effect.goes_with]
    if not found or name not in EFFECTS:
        node.fail(f"unknown effect {quoted(name)}.{hint(name, suited)}")
    effect = EFFECTS[name]
    if name not in suited:
        home = "a Cerulean" if CERULEAN in effect.goes_with else f"an entry with `order: {effect.goes_with[0]}`"
        node.fail(f'the effect "{name}" does nothing here. It belongs to {home}.')
    if effect.figure is None:
        return (name, 1) if found[2] is None else node.fail(f'the effect "{name}" takes no figure.')
    if found[2] is None:
        node.fail(f'the effect "{name}" needs a figure, as in "{name} 1".')
    return name, Node(found[2], node.place).integer(*effect.figure)
