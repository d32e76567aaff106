"""The Ceruleans' bot. It is simple enough to follow by hand at a table with no game master.

The largest act first. Each stands up if it is prone. Otherwise it attacks a singer that taunted it if it can, or else
whoever in its reach has the least HP left, from where that unit cannot strike back if there is such a hex. With nobody
in reach it walks towards the nearest Friend or human.
"""

from tablepost.games.friends.bots.estimates import Estimator, closest, set_of
from tablepost.games.friends.data.hexes import first_of
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Entry
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.movement import endings, make_move, push_hex, reach
from tablepost.games.friends.engine.order import ACTION, MELEE, MOVE, Order
from tablepost.games.friends.engine.state import GONE, Unit
from tablepost.games.friends.engine.targeting import binding_singers

_MOST_TARGETS = 3


class CeruleanPlanner:
    def __init__(self, battle: Battle, estimator: Estimator, phases: tuple[str, ...]) -> None:
        self.battle, self.estimator, self.phases = battle, estimator, phases
        self.hp_left: dict[str, float] = {unit.id: unit.hp for unit in battle.up(FRIENDS)}

    def orders(self) -> list[Order]:
        battle = self.battle
        units = sorted(battle.up(CERULEANS), key=lambda unit: -battle.build(unit).hp)
        orders: list[Order] = []
        if MOVE in self.phases:
            orders += filter(None, map(self._move, units))
            self.hp_left = {unit.id: unit.hp for unit in battle.up(FRIENDS)}
        for unit in units:
            if unit.prone and ACTION in self.phases:
                orders.append(Order(unit.id, "stand"))
            elif MELEE in self.phases and not unit.done:
                orders += self._attacks(unit)
        return orders

    def _prey(self, unit: Unit) -> list[Unit]:
        """The most wanted first. One that is likely to be down already comes last."""
        prey = [each for each in self.battle.up(FRIENDS) if not self.battle.is_bathing(each)]
        left = self.hp_left
        return sorted(prey, key=lambda each: (each.id not in unit.taunted_by, left[each.id] <= 0, left[each.id]))

    def _move(self, unit: Unit) -> Order | None:
        if unit.prone:
            return None
        battle, grid, build = self.battle, self.battle.grid, self.battle.build(unit)
        within = reach(battle, unit, build.move)
        hexes = endings(battle, unit, within)
        ranges = [weapon.max_range for weapon in build.weapons]
        prey = self._prey(unit)
        for target in prey:
            if spots := hexes & grid.in_sight(target.at, max(ranges)):
                answer = max([0, *(weapon.max_range for weapon in battle.build(target).weapons)])
                all_reach = "attacks_with_each" in build.traits and spots & grid.in_sight(target.at, min(ranges))
                spots = all_reach or spots & ~grid.within(target.at, answer) or spots
                self.hp_left[target.id] -= 1.5
                break
        else:
            if "pushes" in build.traits:
                in_the_way = (each for each in battle.units if each.at != GONE and within.hexes >> each.at & 1)
                hexes |= set_of([each for each in in_the_way if push_hex(battle, unit, each) is not None])
            spots = closest(battle, unit, hexes, set_of(prey or battle.up(FRIENDS)))
        goal = first_of(within.cheapest(spots))
        if goal == unit.at:
            return None
        order = Order(unit.id, "move", grid.names[goal])
        make_move(battle, order)
        return order

    def _attacks(self, unit: Unit) -> list[Order]:
        build = self.battle.build(unit)
        orders = []
        for _ in build.weapons if "attacks_with_each" in build.traits else range(1):
            if (order := self._attack(unit)) is None:
                break
            unit.weapons_used += (order.entry,)
            orders.append(order)
        return orders

    def _attack(self, unit: Unit) -> Order | None:
        battle = self.battle
        weapons = [weapon for weapon in battle.build(unit).weapons if weapon.id not in unit.weapons_used]
        prey = self._prey(unit)
        for target in binding_singers(battle, unit) or prey:
            if usable := [weapon for weapon in weapons if self._reaches(unit, weapon, target)]:
                damage, weapon = max(
                    ((self._damage(unit, each, target), each) for each in usable), key=lambda pair: pair[0]
                )
                self.hp_left[target.id] -= damage
                others = [each.id for each in prey if each is not target and self._reaches(unit, weapon, each)]
                return Order(unit.id, "attack", targets=(target.id, *others)[:_MOST_TARGETS], entry=weapon.id)
        return None

    def _reaches(self, unit: Unit, weapon: Entry, target: Unit) -> bool:
        return self.battle.grid.in_sight(unit.at, weapon.max_range) >> target.at & 1 == 1

    def _damage(self, unit: Unit, weapon: Entry, target: Unit) -> float:
        distance = self.battle.distance(unit, target)
        return self.estimator.estimate(self.battle, unit, weapon, distance, target.hp, target.armour)[1]
