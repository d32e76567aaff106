"""A sheet that is being tapped together: what stands on it, and what may be added. Only `vet` says what is legal."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tablepost.games.friends.data.effects import ATTACKS
from tablepost.games.friends.data.hexes import cells_of
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.choices import attack_order, legal_moves, legal_strikes
from tablepost.games.friends.engine.movement import endings, goal_fault, make_move, mover_fault, ordered_reach
from tablepost.games.friends.engine.order import DEEDS, MOVE, Order
from tablepost.games.friends.engine.state import TURN, Unit, View
from tablepost.games.friends.engine.targeting import Strike
from tablepost.games.friends.orders.checking import own_battle, vet
from tablepost.games.friends.orders.names import Names
from tablepost.games.friends.orders.reading import PASS, OrderReader
from tablepost.games.friends.orders.targets import MOST_HINDERED
from tablepost.markup.words import Phrase
from tablepost.referee.line_reader import ReadLine

Orders = tuple[Order, ...]


class DraftReader(OrderReader):
    """Reads without vetting, since changing a move may have spoilt a later line."""

    def checked(self, lines: Sequence[ReadLine[Order]]) -> Orders:
        if refusal := next((line.refusal for line in lines if line.refusal), None):
            raise refusal
        return tuple(order for line in lines for order in line.items if order.verb not in ("", PASS))


class DraftSheet:
    def __init__(self, setting: Setting, names: Names, view: View, orders: Orders) -> None:
        self._setting, self._names, self._view = setting, names, view
        self.dropped: list[Phrase] = []  # why each line that has become illegal was taken off
        while faults := vet(setting, names, view, orders):
            self.dropped += (names.fault(why.key, why.facts) for why, _ in faults.values())
            orders = tuple(order for index, order in enumerate(orders) if index not in faults)
        self.orders = orders
        self.battle = self._after_moves()

    def of(self, unit: Unit) -> Orders:
        return tuple(order for order in self.orders if order.unit == unit.id and order.verb != "set")

    def without(self, *orders: Order) -> Orders:
        return tuple(order for order in self.orders if order not in orders)

    def with_order(self, new: Order) -> Orders:
        """It takes the place of the unit's order of the same kind."""
        unit = self.battle.by_id[new.unit]
        twice = self.battle.has_trait(unit, "attacks_with_each")

        def kind(order: Order) -> tuple[str, ...]:
            if order.verb not in DEEDS:
                return order.unit, order.verb, order.standing
            return order.unit, "deed", order.entry * twice

        timing = 0 if new.verb == "set" else next((order.timing for order in self.of(unit)), 0)
        return (*(order for order in self.orders if kind(order) != kind(new)), replace(new, timing=timing))

    def moves(self, unit: Unit) -> Iterator[tuple[Order, int, bool]]:
        """Each move, its cost, and whether the unit could then attack."""
        battle = self._after_moves(but=unit.id)
        mover = battle.by_id[unit.id]
        start = mover.at
        for cell, (cost, order) in (legal_moves(battle, mover) if battle.board.phase in (TURN, MOVE) else {}).items():
            mover.at = cell
            can_attack = battle.occupant(cell) is mover and any(
                strike.target.side != unit.side for strike in legal_strikes(battle, mover)
            )
            if cell != start:
                yield order, cost, can_attack

    def carries(self, unit: Unit) -> list[Order]:
        """Each way to move with a downed ally, and put them down."""
        battle, found = self._after_moves(but=unit.id), list[Order]()
        mover, grid = battle.by_id[unit.id], battle.grid
        for ally in battle.units if battle.board.phase in (TURN, MOVE) else ():
            order = Order(unit.id, "move", carry=ally.id)
            if not ally.hp and ally.side == unit.side and not mover_fault(battle, order):
                for goal in cells_of(endings(battle, mover, ordered_reach(battle, order))):
                    drops = cells_of(grid.within(goal, 1) & ~(1 << goal))
                    ways = (replace(order, to=grid.names[goal], drop=grid.names[drop]) for drop in drops)
                    found += (way for way in ways if not goal_fault(battle, way))
        return found

    def strikes(self, unit: Unit) -> list[tuple[Order, Strike]]:
        """From where its move ends."""
        found = legal_strikes(self.battle, self.battle.by_id[unit.id])
        orders = ((attack_order(unit, strike.entry, strike.target.id), strike) for strike in found)
        return [(order, strike) for order, strike in orders if self._allows(order)]

    def deeds(self, unit: Unit) -> list[Order]:
        """All that is neither a move nor an attack."""
        battle, uses = self.battle, self.battle.build(unit).by_order
        found = [Order(unit.id, "stand"), Order(unit.id, "interfere")]
        for verb in ("sing", "unleash", "serenade", "eat"):
            found += (Order(unit.id, verb, entry=self._names.unless_implied(verb, e.id)) for e in uses.get(verb, ()))
        for ally in (other for other in battle.units if other.side == unit.side and other.id != unit.id):
            if not ally.hp and battle.build(ally).is_hero:
                found.append(Order(unit.id, "feed", targets=(ally.id,)))
            elif any("helpers" in entry.effects for entry in battle.build(ally).attacks):
                found.append(Order(unit.id, "help", targets=(ally.id,)))
        return [order for order in found if self._allows(order)]

    def further_targets(self, order: Order) -> list[str]:
        """Whom an attack may fall back on, or an interference name."""
        unit = self.battle.by_id[order.unit]
        if order.verb in ATTACKS:
            others = [each.targets[0] for each, _ in self.strikes(unit) if is_like(order, each, by_target=False)]
            return [target for target in others if target not in order.targets]
        rivals = [other.id for other in self.battle.up(unit.side) if other.id not in order.targets]
        room = order.verb == "interfere" and len(order.targets) < MOST_HINDERED
        return [each for each in rivals if room and self._allows(replace(order, targets=(*order.targets, each)))]

    def _allows(self, order: Order) -> bool:
        return not vet(self._setting, self._names, self._view, self.with_order(order))

    def _after_moves(self, but: str = "") -> Battle:
        battle = own_battle(self._setting, self._view)
        for order in sorted(self.orders, key=lambda order: order.timing):
            if order.verb == "move" and order.unit != but and not goal_fault(battle, order):
                make_move(battle, order)
        return battle


def is_like(written: Order, offered: Order, *, by_target: bool = True) -> bool:
    """An entry that goes without saying is not read back."""
    same_target = not by_target or written.verb == "interfere" or written.targets[:1] == offered.targets[:1]
    same_entry = written.entry == offered.entry or (not written.entry and written.verb != "attack")
    return (written.unit, written.verb) == (offered.unit, offered.verb) and same_entry and same_target
