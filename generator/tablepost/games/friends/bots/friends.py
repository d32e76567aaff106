"""The Friends' bot. It plans the turn of a whole team, so that the bots of several seats act as one.

Units choose one after another, those that wear armour first, each against what the earlier ones are likely to have
left of its target. A move never counts on another unit's having moved, so each seat's share is a legal sheet.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from tablepost.games.friends.bots.estimates import Estimator, closest, set_of
from tablepost.games.friends.bots.healing import WOUNDED, Choice, healing_choices
from tablepost.games.friends.data.hexes import first_of
from tablepost.games.friends.data.model import CERULEANS, FRIENDS, Entry
from tablepost.games.friends.engine.battle import Battle
from tablepost.games.friends.engine.movement import reach
from tablepost.games.friends.engine.order import ACTION, EARLY, LATE, MELEE, MOVE, Order
from tablepost.games.friends.engine.state import Unit
from tablepost.games.friends.engine.targeting import repeat_fault, supply_fault

_MOST_TARGETS = 3
_WEAR_WORTH = 0.3  # for each ally that can follow up, to a most of two
_SP_WORTH = 0.35


class FriendPlanner:
    def __init__(
        self,
        battle: Battle,
        estimator: Estimator,
        phases: tuple[str, ...],
        team: str,
        open_hexes: int,
        tended: set[str],
    ) -> None:
        self.battle, self.grid, self.estimator, self.phases = battle, battle.grid, estimator, phases
        self.units = [unit for unit in battle.up(FRIENDS) if unit.team == team and not unit.fed]
        self.units.sort(key=self._place_in_line)
        self.enemies = battle.up(CERULEANS)
        self.open_hexes = open_hexes  # free when the turn began, and not yet promised to anyone
        self.tended = tended  # the downed allies that somebody of either team is seeing to
        self._hp = {enemy.id: float(enemy.hp) for enemy in self.enemies}
        self._armour = {enemy.id: float(enemy.armour) for enemy in self.enemies}
        self._washers: list[tuple[Unit, Unit, Entry]] = []  # attacks that take helpers
        self._hunts_huge = battle.setting.config.scenario.goal == "huge"
        self._to_come = list(self.units)
        self._zones = self._threat = self._double_threat = 0
        for enemy in self.enemies:
            build = battle.build(enemy)
            threat = self.grid.within(enemy.at, build.move + max(weapon.max_range for weapon in build.weapons))
            self._zones |= battle.zone(enemy)
            self._double_threat |= self._threat & threat
            self._threat |= threat

    def orders(self) -> list[Order]:
        orders: list[Order] = []
        for unit in self.units:
            self._to_come.remove(unit)
            orders += self._turn_of(unit)
        return orders + self._songs(orders)

    def _place_in_line(self, unit: Unit) -> int:
        effects = {
            effect for entry in self.battle.build(unit).attacks if entry.sp <= unit.sp for effect in entry.effects
        }
        return 0 if "wears_by_die" in effects else 1 if "no_damage" in effects else 2 if "no_wear" in effects else 3

    def _turn_of(self, unit: Unit) -> list[Order]:
        ways = self._ways(unit)
        hexes = 0
        for reached, _ in ways:
            hexes |= reached
        choices = [self._idle(unit, hexes)]
        if not repeat_fault(self.battle, unit, "attack"):
            dry = hexes & ~self.grid.springs
            choices += (*healing_choices(self, unit, hexes), *self._attacks(unit, dry), *self._support(unit, dry))
        choice = max(choices, key=lambda each: each.worth)
        end = self._best_hex(unit, choice, ways[0][0])
        orders = []
        if choice.carry:
            ally, drop = choice.carry
            orders.append(Order(unit.id, "move", self.grid.names[end], carry=ally.id, drop=self.grid.names[drop]))
            self.tended.add(ally.id)
            self.open_hexes &= ~(1 << drop)
        elif end != unit.at:
            way = next(way for reached, way in ways if reached >> end & 1)
            orders.append(replace(way, to=self.grid.names[end]))
        self.open_hexes &= ~(1 << end)
        unit.at = end
        return orders + (self._committed(unit, choice.deed) if choice.deed else [])

    def _ways(self, unit: Unit) -> list[tuple[int, Order]]:
        """The hexes that it can end in by each way of moving, the plainest first."""
        battle, build, walk = self.battle, self.battle.build(unit), Order(unit.id, "move")
        if MOVE not in self.phases or unit.prone:
            return [(1 << unit.at, walk)]
        ways = [(reach(battle, unit, build.move).hexes & self.open_hexes | 1 << unit.at, walk)]
        if "fly" in build.by_order:
            ways.append((reach(battle, unit, build.move, fly=True).hexes & self.open_hexes, replace(walk, fly=True)))
        elif "jump" in build.by_order and (enemy := next(battle.engagers(unit), None)):
            hexes = reach(battle, unit, build.move, jump=enemy).hexes
            ways.append((hexes & self.open_hexes, replace(walk, jump=enemy.id)))
        return ways

    def _idle(self, unit: Unit, hexes: int) -> Choice:
        """With nothing better to do it gets up, stays in its bath, or closes in."""
        if unit.prone and ACTION in self.phases and not repeat_fault(self.battle, unit, "stand"):
            return Choice(1.0, hexes, Order(unit.id, "stand"))
        if self.battle.is_bathing(unit) and unit.hp <= WOUNDED:
            return Choice(0.0, 1 << unit.at)
        huge = [enemy for enemy in self.enemies if self._is_the_goal(enemy)]
        hexes = hexes & ~self.grid.springs & ~self._zones or hexes
        return Choice(0.0, closest(self.battle, unit, hexes, set_of(huge or self.enemies)))

    def _is_the_goal(self, enemy: Unit) -> bool:
        return self._hunts_huge and self.battle.has_trait(enemy, "huge")

    def _attacks(self, unit: Unit, hexes: int) -> Iterator[Choice]:
        build, grid = self.battle.build(unit), self.grid
        usable = [
            entry
            for entry in build.attacks
            if (MELEE if entry.order == "attack" else ACTION) in self.phases and not supply_fault(unit, entry)
        ]
        longest = max([0, *(entry.max_range for entry in usable)])
        for enemy in self.enemies:
            if not hexes & grid.within(enemy.at, longest):
                continue
            for entry in usable:
                spots = hexes & grid.in_sight(enemy.at, entry.max_range)
                if entry.order != "attack":
                    spots &= ~self._zones & ~grid.within(enemy.at, 1)
                if spots:
                    yield from self._attacks_from(unit, enemy, entry, spots)

    def _attacks_from(self, unit: Unit, enemy: Unit, entry: Entry, spots: int) -> Iterator[Choice]:
        order = Order(unit.id, entry.order, targets=(enemy.id,), entry=entry.id)
        if "run_up" in entry.effects:
            bands = range(2, entry.max_range + 1)
        else:
            bands = range(entry.range, entry.max_range + 1, max(1, entry.max_range - entry.range))
        for distance in bands:
            if near := spots & self.grid.within(enemy.at, distance):
                yield Choice(self._worth(unit, enemy, entry, distance), near, order)
                spots &= ~near

    def _estimate(self, unit: Unit, enemy: Unit, entry: Entry, distance: int, helpers: int = 0) -> tuple[float, ...]:
        hp, armour = max(1, round(self._hp[enemy.id])), round(self._armour[enemy.id])
        return self.estimator.estimate(self.battle, unit, entry, distance, hp, armour, helpers)

    def _worth(self, unit: Unit, enemy: Unit, entry: Entry, distance: int) -> float:
        down, damage, wear, hit = self._estimate(unit, enemy, entry, distance)
        build = self.battle.build(enemy)
        worth = damage * (1.5 if self._is_the_goal(enemy) else 1) + down * 1.5 + wear * self._wear_worth(unit, enemy)
        if "knocks_prone" in entry.effects and not enemy.prone and "steadfast" not in build.traits:
            worth += hit * (1 - down)
        worth *= min(1.0, 0.2 + max(0.0, self._hp[enemy.id]))
        # Where only the huge matters, SP is saved for it.
        sp_worth = _SP_WORTH * (5 if self._hunts_huge and not self._is_the_goal(enemy) else 1)
        worth -= sp_worth * (entry.sp + bool(entry.uses))
        answered = entry.order == "attack" and "never_counters" not in build.traits
        return worth - (0.25 * (1 - down) * WOUNDED / unit.hp - 0.1 if answered else 0)

    def _wear_worth(self, unit: Unit, enemy: Unit) -> float:
        build = self.battle.build
        followers = sum([self.battle.distance(ally, enemy) <= build(ally).move + 1 for ally in self._to_come])
        return _WEAR_WORTH * min(2, followers) + (0.2 * build(enemy).kind.armour_points if unit.team else 0)

    def _support(self, unit: Unit, hexes: int) -> Iterator[Choice]:
        build, grid = self.battle.build(unit), self.grid
        for washer, enemy, entry in self._washers if MELEE in self.phases else ():
            if spots := hexes & grid.in_sight(enemy.at, 1):
                gain = self._estimate(washer, enemy, entry, 1, 1)[2] - self._estimate(washer, enemy, entry, 1)[2]
                yield Choice(gain * self._wear_worth(unit, enemy), spots, Order(unit.id, "help", targets=(washer.id,)))
        for entry in build.by_order.get("serenade", ())[:1] if ACTION in self.phases and unit.hp > WOUNDED else ():
            spots = hexes & ~self._zones and closest(self.battle, unit, hexes & ~self._zones, set_of(self.enemies))
            if spots and not supply_fault(unit, entry):
                heard = grid.within(first_of(spots), entry.max_range)
                hearers = [enemy for enemy in self.enemies if heard >> enemy.at & 1 and self._armour[enemy.id] >= 1]
                worth = sum(self._wear_worth(unit, enemy) for enemy in hearers) * 0.6 - _SP_WORTH
                yield Choice(worth, 1 << first_of(spots), Order(unit.id, "serenade"))
        if unit.team and MOVE in self.phases and "interfere" in build.by_order and hexes & ~self._zones:
            rivals = [
                each for each in self.battle.up(FRIENDS) if each.team != unit.team and self._threat >> each.at & 1
            ]
            scores = self.battle.board.scores
            if (
                rivals
                and scores[unit.team] < max(scores.values())
                and not supply_fault(unit, build.by_order["interfere"][0])
            ):
                spots = closest(self.battle, unit, hexes & ~self._zones, set_of(self.enemies))
                yield Choice(0.15, spots, Order(unit.id, "interfere"))

    def _best_hex(self, unit: Unit, choice: Choice, on_foot: int) -> int:
        hexes, here = choice.hexes, 1 << unit.at
        if hexes & (hexes - 1):
            for wanted in (~self._threat, ~self._double_threat, ~self._zones, here, on_foot):
                hexes = hexes & wanted or hexes
            if choice.deed and choice.deed.verb == "eat" and unit.hp <= WOUNDED and hexes & self._threat:
                hexes = self._farthest(hexes)
        return first_of(hexes)

    def _farthest(self, hexes: int) -> int:
        ring = set_of(self.enemies)
        while hexes & ~(wider := ring | self.grid.around(ring)) and wider != ring:
            ring = wider
        return hexes & ~ring or hexes

    def _committed(self, unit: Unit, deed: Order) -> list[Order]:
        """Takes account of the deed for those who choose later, and fills in its details."""
        if deed.verb == "feed":
            self.tended.add(deed.targets[0])
        elif deed.verb == "serenade":
            entry = self.battle.build(unit).by_order["serenade"][0]
            for enemy in self.enemies:
                if self.battle.distance(unit, enemy) <= entry.max_range:
                    self._armour[enemy.id] = max(0, self._armour[enemy.id] - entry.effects.get("strips", 0))
        return self._committed_attack(unit, deed) if deed.verb in ("attack", "throw", "charge") else [deed]

    def _committed_attack(self, unit: Unit, deed: Order) -> list[Order]:
        enemy, entry = self.battle.by_id[deed.targets[0]], self.battle.setting.entries[deed.entry]
        distance = self.battle.distance(unit, enemy)
        _, damage, wear, _ = self._estimate(unit, enemy, entry, distance)
        orders = self._wild_release(unit, enemy, entry, distance, damage)
        self._hp[enemy.id] -= damage
        self._armour[enemy.id] = max(0.0, self._armour[enemy.id] - wear)
        if "helpers" in entry.effects:
            self._washers.append((unit, enemy, entry))
        seen = self.grid.in_sight(unit.at, entry.max_range)
        others = [each for each in self.enemies if each is not enemy and seen >> each.at & 1]
        others.sort(key=lambda each: -self._worth(unit, each, entry, self.battle.distance(unit, each)))
        # Armour is worn first, and the blows that it would stop come last.
        timing = EARLY if wear > damage else 0 if "ignores_armour" in entry.effects else LATE
        targets = (enemy.id, *(each.id for each in others))[:_MOST_TARGETS]
        return [*orders, replace(deed, targets=targets, timing=timing)]

    def _wild_release(self, unit: Unit, enemy: Unit, entry: Entry, distance: int, damage: float) -> list[Order]:
        for release in self.battle.build(unit).by_order.get("unleash", ())[:1]:
            spare = unit.hp - release.effects.get("hp_cost", 0) > WOUNDED + 1
            if spare and not unit.unleashed and not supply_fault(unit, release) and unit.sp >= release.sp + entry.sp:
                unit.unleashed = release.id
                if self._estimate(unit, enemy, entry, distance)[1] - damage > 0.4:
                    return [Order(unit.id, "unleash")]
                unit.unleashed = ""
        return []

    def _songs(self, orders: list[Order]) -> list[Order]:
        """A song is worth it where it hampers more Ceruleans than attacks of the Friends."""
        entries, by_id = self.battle.setting.entries, self.battle.by_id
        for unit in self.units if ACTION in self.phases else ():
            for song in self.battle.build(unit).by_order.get("sing", ())[:1]:
                if song.sp or supply_fault(unit, song) or self.battle.is_bathing(unit) or "sing" in unit.done:
                    continue
                heard = self.grid.within(unit.at, song.max_range)
                foes = [each for each in self.enemies if heard >> each.at & 1 and not each.hushed]
                hampered = [
                    order
                    for order in orders
                    if order.verb in ("attack", "throw", "charge")
                    and heard >> by_id[order.unit].at & 1
                    and "unmodified" not in entries[order.entry].effects
                ]
                if sum(not self.battle.has_trait(foe, "steadfast") for foe in foes) > 1 + 2 * len(hampered):
                    return [Order(unit.id, "sing")]
        return []
