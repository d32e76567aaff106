"""The sums of an attack: its check, what a die that hits does, and the odds (F21 to F24).

To add an effect, name it in data/effects.py and here.
"""

from collections.abc import Iterable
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
    attacker, entry, figures, build = at.attacker, at.entry, at.battle.figures, at.battle.build(at.attacker)
    check_terms: list[Term] = []
    damage_terms: list[Term] = [(entry.id, entry.damage)] if entry.damage else []
    if "unmodified" not in entry.effects:
        run_up = entry.effects.get("run_up", 0) * max(0, entry.range - at.distance)
        fury = at.battle.setting.entries[attacker.unleashed].effects.get("fury", 0) if attacker.unleashed else 0
        check_terms = build.check_terms + _circumstances(
            run_up=run_up,
            long_range=-figures.long_range_penalty if at.distance > entry.range else 0,
            helpers=at.helpers * entry.effects.get("helpers", 0),
            song=-attacker.hushed,
            prone=-figures.prone_penalty if attacker.prone else 0,
            hindered=0 if at.is_counter or entry.order == "interfere" else -attacker.hindered,
        )
        damage_terms += build.damage_terms + _circumstances(run_up=-run_up, wild=fury)
    check = min(figures.check_cap, entry.check + _total(check_terms))
    return Sums(
        entry, check, _total(damage_terms), check_terms, damage_terms, figures.least_damage, figures.armour_wear
    )


def _circumstances(**amounts: int) -> list[Term]:
    return [(f"@{name}", amount) for name, amount in amounts.items() if amount]


def _total(terms: Iterable[Term]) -> int:
    return sum([amount for _, amount in terms])


class Blow(NamedTuple):
    """What one die that hits does."""

    damage: int  # before armour
    absorbed: int
    wear: int
    floors: bool
    pierces: bool

    @property
    def dealt(self) -> int:
        return 0 if self.damage <= self.absorbed else self.damage - self.absorbed


def blow_of(sums: Sums, die: int, armour: int) -> Blow:
    effects = sums.entry.effects
    damage = 0 if "no_damage" in effects else max(sums.least_damage, effects.get("fixed_damage", die) + sums.bonus)
    pierces = "ignores_armour" in effects or die <= effects.get("pierces_on", 0)
    wear = die if "wears_by_die" in effects else effects.get("wears", sums.wear)
    wear = 0 if "no_wear" in effects else min(armour, wear)
    return Blow(damage, 0 if pierces else armour, wear, "knocks_prone" in effects, pierces)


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
