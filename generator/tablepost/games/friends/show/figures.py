"""A unit's attacks with their final figures, as a sheet shows them. The sums are the referee's own."""

from typing import NamedTuple

from tablepost.games.friends.data.builds import Build
from tablepost.games.friends.data.model import Config, Data, Entry, Recruit, Scenario
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.strikes import Situation, sums_of


class AttackLine(NamedTuple):
    entry: Entry
    nearest: int
    farthest: int
    check: int
    damage: int | None  # added to the die; None for an attack that does none


def attack_lines(data: Data, build: Build, *, every_range: bool = True) -> list[AttackLine]:
    """A line for each attack, and for each band of range in which its figures differ."""
    recruit = Recruit("unit", build.kind.id, tuple(entry.id for entry in build.bought), at="A1")
    setting = Setting(Config(data, Scenario(1, 1, (recruit,)), {}, 0))
    battle = Battle(setting, setting.first_board())
    lines: list[AttackLine] = []
    for entry in build.attacks:
        for distance in range(1, entry.max_range + 1) if every_range else (entry.range,):
            sums = sums_of(Situation(battle, battle.units[0], entry, distance))
            line = AttackLine(
                entry, distance, distance, sums.check, None if "no_damage" in entry.effects else sums.bonus
            )
            if lines and lines[-1].entry is entry and lines[-1][3:] == line[3:]:
                line = line._replace(nearest=lines.pop().nearest)
            lines.append(line)
    return lines
