"""The sums of an attack: its check, what a die that hits does, and the odds (F21 to F24).

Each modifier and each effect is one small function. To add an effect, name it in data/effects.py and here.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.state import Unit

SIDES = 6
Term = tuple[str, int]  # what it comes from (an entry's id, or `@` and a circumstance), and how much


class Situation(NamedTuple):
    battle: Battle
    attacker: Unit
    entry: Entry
    distance: int
    helpers: int = 0
    is_counter: bool = False


def _run_up(at: Situation) -> int:
    return at.entry.effects.get("run_up", 0) * max(0, at.entry.range - at.distance)


def _long_range(at: Situation) -> int:
    return -at.battle.figures.long_range_penalty if at.distance > at.entry.range else 0


def _helpers(at: Situation) -> int:
    return at.helpers * at.entry.effects.get("helpers", 0)


def _song(at: Situation) -> int:
    return -at.attacker.hushed


def _prone(at: Situation) -> int:
    return -at.battle.figures.prone_penalty if at.attacker.prone else 0


def _hindered(at: Situation) -> int:
    return 0 if at.is_counter or at.entry.order == "interfere" else -at.attacker.hindered


def _wild(at: Situation) -> int:
    return at.battle.setting.entries[at.attacker.unleashed].effects.get("fury", 0) if at.attacker.unleashed else 0


Modifiers = dict[str, Callable[[Situation], int]]
CHECK_MODIFIERS: Modifiers = {
    "@run_up": _run_up,
    "@long_range": _long_range,
    "@helpers": _helpers,
    "@song": _song,
    "@prone": _prone,
    "@hindered": _hindered,
}
DAMAGE_MODIFIERS: Modifiers = {"@run_up": lambda at: -_run_up(at), "@wild": _wild}


class Sums(NamedTuple):
    """An attack with every modifier in, before any die."""

    entry: Entry
    check: int
    bonus: int
    check_terms: list[Term]
    damage_terms: list[Term]
    least_damage: int
    wear: int

    @property
    def dice(self) -> int:
        return self.entry.effects.get("dice", 1)


def sums_of(at: Situation) -> Sums:
    entry, figures, build = at.entry, at.battle.figures, at.battle.build(at.attacker)
    check_terms: list[Term] = []
    damage_terms: list[Term] = [(entry.id, entry.damage)] if entry.damage else []
    if "unmodified" not in entry.effects:
        check_terms = build.check_terms + _terms(CHECK_MODIFIERS, at)
        damage_terms += build.damage_terms + _terms(DAMAGE_MODIFIERS, at)
    check = min(figures.check_cap, entry.check + _total(check_terms))
    return Sums(
        entry, check, _total(damage_terms), check_terms, damage_terms, figures.least_damage, figures.armour_wear
    )


def _terms(modifiers: Modifiers, at: Situation) -> list[Term]:
    return [(name, amount) for name, modifier in modifiers.items() if (amount := modifier(at))]


def _total(terms: Iterable[Term]) -> int:
    return sum([amount for _, amount in terms])


@dataclass(slots=True)
class Blow:
    """What one die that hits does."""

    die: int
    damage: int  # before armour
    absorbed: int
    wear: int
    floors: bool = False
    pierces: bool = False

    @property
    def dealt(self) -> int:
        return 0 if self.damage <= self.absorbed else self.damage - self.absorbed


def _fixed_damage(blow: Blow, figure: int) -> None:
    blow.damage += figure - blow.die


def _no_damage(blow: Blow, _: int) -> None:
    blow.damage = 0


def _ignores_armour(blow: Blow, _: int) -> None:
    blow.absorbed, blow.pierces = 0, True


def _pierces_on(blow: Blow, figure: int) -> None:
    if blow.die <= figure:
        _ignores_armour(blow, figure)


def _wears(blow: Blow, figure: int) -> None:
    blow.wear = figure


def _wears_by_die(blow: Blow, _: int) -> None:
    blow.wear = blow.die


def _no_wear(blow: Blow, _: int) -> None:
    blow.wear = 0


def _knocks_prone(blow: Blow, _: int) -> None:
    blow.floors = True


Effects = dict[str, Callable[[Blow, int], None]]
# Those that set the damage come before its floor, and the others after it, in this order.
DAMAGE_EFFECTS: Effects = {"fixed_damage": _fixed_damage}
HIT_EFFECTS: Effects = {
    "no_damage": _no_damage,
    "ignores_armour": _ignores_armour,
    "pierces_on": _pierces_on,
    "wears": _wears,
    "wears_by_die": _wears_by_die,
    "no_wear": _no_wear,
    "knocks_prone": _knocks_prone,
}


def blow_of(sums: Sums, die: int, armour: int) -> Blow:
    blow = Blow(die, die + sums.bonus, armour, sums.wear)
    _apply(DAMAGE_EFFECTS, sums.entry, blow)
    blow.damage = max(sums.least_damage, blow.damage)
    _apply(HIT_EFFECTS, sums.entry, blow)
    blow.wear = min(armour, blow.wear)
    return blow


def _apply(effects: Effects, entry: Entry, blow: Blow) -> None:
    for name, effect in effects.items():
        if name in entry.effects:
            effect(blow, entry.effects[name])


def fumbles(entry: Entry, die: int) -> bool:
    return die >= entry.effects.get("fumbles_on", SIDES + 1)


class Odds(NamedTuple):
    hit: Fraction
    down: Fraction
    damage: Fraction  # the mean of the HP really lost
    wear: Fraction


def odds_of(sums: Sums, hp: int, armour: int) -> Odds:
    """Exact, with no reroll, nudge or decoy."""
    ways = {(hp, armour): 1}
    for _ in range(sums.dice):
        after: dict[tuple[int, int], int] = {}
        for (hp_now, armour_now), count in ways.items():
            for die in range(1, SIDES + 1):
                outcome = hp_now, armour_now
                if die <= sums.check and hp_now:
                    blow = blow_of(sums, die, armour_now)
                    outcome = max(0, hp_now - blow.dealt), armour_now - blow.wear
                after[outcome] = after.get(outcome, 0) + count
        ways = after
    total = SIDES**sums.dice
    return Odds(
        hit=1 - Fraction(SIDES - max(0, min(SIDES, sums.check)), SIDES) ** sums.dice,
        down=Fraction(sum(count for (left, _), count in ways.items() if not left), total),
        damage=Fraction(sum((hp - left) * count for (left, _), count in ways.items()), total),
        wear=Fraction(sum((armour - left) * count for (_, left), count in ways.items()), total),
    )
