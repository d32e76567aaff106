"""`opposition=fit`: Ceruleans enough for a fair fight with this party (F57).

The scenario's own Ceruleans are step 0 of a series in which each step is a little stronger than the one before.
The bots play the party against some of these steps, and the search stops at one that they win often enough.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt

from msgspec import msgpack
from msgspec.structs import replace

from tablepost.games.friends.bots.trials import Trials, games_within
from tablepost.games.friends.data.hexes import cells_of
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Config, Fitting, Kind, Recruit
from tablepost.games.friends.data.naming import cerulean_name, cerulean_named
from tablepost.games.friends.engine.battle import Setting

AIM, NEAR_ENOUGH = 0.625, 0.08
_WORK = 80_000  # for one step of the series
_LEAST_GAMES, _MOST_GAMES, _BATCH = 30, 150, 6
MOST_FITTED_UNITS = 80

Force = tuple[Recruit, ...]


def fitted(config: Config) -> Config:
    # The balance lab musters the same party for each of its games, so the answer is remembered.
    return _fitted(msgpack.encode(config))


@lru_cache(maxsize=4)
def _fitted(encoded: bytes) -> Config:
    config = msgpack.decode(encoded, type=Config)
    series, tried = _Series(config), dict[int, Trials]()
    forces = dict(enumerate(series.stronger())) | {-step: force for step, force in enumerate(series.weaker())}
    low, high = min(forces), max(forces)
    step, stride = 0, max(2, len(series.heroes) // 2)
    while low <= high:
        trials = tried[step] = _measured(Trials(series.against(forces[step])))
        if _miss(trials) <= NEAR_ENOUGH:
            return _reported(config, trials)
        is_easy = trials.rate > AIM
        low, high = (step + 1, high) if is_easy else (low, step - 1)
        # A near miss calls for a short stride, and a rout for ever longer ones, but never past halfway.
        jump = 1 if _miss(trials) < 2 * NEAR_ENOUGH else stride
        stride *= 2 if jump > 1 else 1
        middle = (low + high) // 2
        step = min(step + jump, middle) if is_easy else max(step - jump, middle)
    # For a small party one step is a long way, so try what lies between the last two.
    near = [tried[step] for step in (high, low) if step in tried]
    for force in series.between(forces[high], forces[low]) if near[1:] else ():
        if min(map(_miss, near)) <= 1.5 * NEAR_ENOUGH:
            break
        near.append(_measured(Trials(series.against(force))))
    return _reported(config, min((_measured(trials, fully=True) for trials in sorted(near, key=_miss)[:2]), key=_miss))


def _miss(trials: Trials) -> float:
    return abs(trials.rate - AIM)


def _measured(trials: Trials, *, fully: bool = False) -> Trials:
    """Stops early once the rate is plainly not the one aimed at."""
    most = min(_MOST_GAMES, max(_LEAST_GAMES, games_within(trials.setting.config, _WORK)))
    while trials.games < most:
        trials.play(min(_BATCH, most - trials.games))
        if not fully and trials.games > _BATCH and _miss(trials) > NEAR_ENOUGH / 2 + 1 / sqrt(trials.games):
            break
    return trials


def _reported(config: Config, trials: Trials) -> Config:
    scenario = trials.setting.config.scenario
    before, after = ({unit.id: unit for unit in each.units} for each in (config.scenario, scenario))
    fitting = Fitting(
        trials.wins,
        trials.games,
        added=tuple(unit for unit in after if unit not in before),
        removed=tuple(unit for unit in before if unit not in after),
        wounded={unit.id: unit.hp for unit in after.values() if unit.hp and before.get(unit.id, unit) != unit},
    )
    return replace(config, scenario=scenario, fitting=fitting)


class _Series:
    def __init__(self, config: Config) -> None:
        self._config, self._data, self._setting = config, config.data, Setting(config)
        self.heroes = tuple(self._data.on_side(FRIENDS, config.scenario.units))
        self._own = tuple(self._data.on_side(CERULEANS, config.scenario.units))
        foes = sorted((kind for kind in self._data.kinds if kind.side == CERULEANS), key=_strength)
        self._kinds = [kind.id for kind in foes if "huge" not in kind.effects]  # the weakest first

    def against(self, force: Force) -> Config:
        return replace(self._config, scenario=replace(self._config.scenario, units=self.heroes + force))

    def stronger(self) -> Iterator[Force]:
        """By turns one more of the weakest kind, and one that grows into the next kind."""
        force = self._own
        yield force
        places = self._places()
        for step in range(8 * len(self.heroes) + 8 if self._kinds else 0):
            rank = (None, 0, None, 0, 1)[step % 5]
            growing = [unit for unit in force if rank is not None and self._rank(unit) == rank < len(self._kinds) - 1]
            if growing:
                force = self._changed(force, growing[-1], self._rank(growing[-1]) + 1)
            elif len(force) + len(self.heroes) < MOST_FITTED_UNITS and (place := next(places, None)):
                force = self._changed(force, Recruit("", "", at=place), 0)
            else:
                continue
            yield force

    def weaker(self) -> Iterator[Force]:
        """The strongest shrinks, or one of the weakest goes. A huge one that must stay is at last wounded."""
        force = self._own
        keeps_huge = self._config.scenario.goal == "huge"
        kept = [unit for unit in force if keeps_huge and self._rank(unit) == len(self._kinds)][:1]
        yield force
        while others := [unit for unit in reversed(force) if unit not in kept]:
            weakest = [unit for unit in others if self._rank(unit) == 0]
            strongest = max(others, key=self._rank)
            if len(weakest) <= 2 * (len(others) - len(weakest)):
                force = self._changed(force, strongest, self._rank(strongest) - 1)
            elif len(force) > 1:
                force = tuple(unit for unit in force if unit is not weakest[0])
            else:
                break
            yield force
        for huge in kept:
            yield from ((replace(huge, hp=hp),) for hp in range((huge.hp or self._data.kind(huge.kind).hp) - 1, 0, -1))

    def between(self, easy: Force, hard: Force) -> Iterator[Force]:
        """The hard force with fewer of the weakest kind, and the easy one with more."""
        held = {unit.at for unit in easy}
        places = (place for place in self._places() if place not in held)
        for _ in range(3 if self._kinds else 0):
            if hard[1:] and (weakest := next((unit for unit in reversed(hard) if self._rank(unit) == 0), None)):
                yield (hard := tuple(unit for unit in hard if unit is not weakest))
            if place := next(places, None):
                yield (easy := self._changed(easy, Recruit("", "", at=place), 0))

    def _rank(self, unit: Recruit) -> int:
        return self._kinds.index(unit.kind) if unit.kind in self._kinds else len(self._kinds)

    def _changed(self, force: Force, old: Recruit, rank: int) -> Force:
        """With a new Cerulean in the old one's hex."""
        kind = self._data.kind(self._kinds[rank])
        names = (name for unit in self._own + force for name in unit.names)
        numbers = [named[1] for name in names if (named := cerulean_named(name, self._data)) and named[0] is kind]
        new = Recruit(cerulean_name(kind, max(numbers, default=0) + 1)["en"], kind.id, at=old.at)
        return (*(unit for unit in force if unit is not old), new)

    def _places(self) -> Iterator[str]:
        """Free hexes among the Ceruleans, and if possible no nearer to the party than they are."""
        grid = self._setting.grid
        heroes, own = ([grid.cells[unit.at] for unit in units] for units in (self.heroes, self._own))
        gap = min(grid.distance(hero, foe) for hero in heroes for foe in own)
        free = self._setting.ground[CERULEANS] & ~sum(1 << cell for cell in heroes + own)

        def badness(cell: int) -> tuple[int, int]:
            too_near = max(0, gap - min(grid.distance(cell, hero) for hero in heroes))
            return too_near, min(grid.distance(cell, foe) for foe in own)

        return (grid.names[cell] for cell in sorted(cells_of(free), key=badness))


def _strength(kind: Kind) -> int:
    return kind.hp * (kind.armour + 1)
