"""A leader's odds: who probably holds what, and the likeliest way along a row of marks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from math import comb
from operator import itemgetter
from typing import NamedTuple

from tablepost.games.goldfish.data.config import MARKS
from tablepost.games.goldfish.engine.order import CHIP
from tablepost.games.goldfish.engine.view import View
from tablepost.referee.dice import Dice
from tablepost.referee.seats import FULL_MEMORY

# A chip costs points while it is held, so of two routes that are as safe the one that spends it is better.
_WORTH_OF_SPENDING_A_CHIP = 1.15
_HOPELESS = 1e-4
_BY_CHANCE = itemgetter(0)


class Route(NamedTuple):
    chance: float
    calls: tuple[int, ...]


_NO_ROUTE = Route(0.0, ())


class Planner:
    """Knows the leader's own hand, the cards played, and as much of the glimpse as the leader recalls."""

    def __init__(self, view: View, luck: Dice, memory: int) -> None:
        self.view = view
        self.members = view.members()
        me = view.players[view.leader]
        self.hand = set(me.hand or ())
        self.chips = me.chips
        self.known = {seat: self._recalled(seat, luck, memory) for seat in self.members}
        placed = list(chain(me.hand or (), *(player.played for player in view.players), *self.known.values()))
        self.unseen = {mark: view.techniques[mark] - placed.count(mark) for mark in MARKS}
        self._pool = sum(self.unseen.values())
        self._shares = [(seat, known, view.players[seat].held + 1) for seat, known in self.known.items()]
        self._holders: dict[str, list[tuple[float, int]]] = {}

    def _recalled(self, seat: int, luck: Dice, memory: int) -> list[str]:
        """The member's unplayed cards that the leader can name. A lot is drawn for each card, the same all round."""
        assert self.view.glimpse is not None
        cards = [
            mark
            for mark in self.view.glimpse[seat]
            if mark and (memory == FULL_MEMORY or luck.lot(FULL_MEMORY, "memory", self.view.round, seat) < memory)
        ]
        for mark in self.view.players[seat].played:
            if mark in cards:
                cards.remove(mark)
        return cards

    def chance(self, seat: int, mark: str, taken: int) -> float:
        """That a member who has given `taken` of this mark along the route has one more."""
        unplayed, known = self.view.players[seat].held + 1, self.known[seat]
        odds = (known.count(mark), unplayed - len(known), unplayed, self.unseen[mark], self._pool)
        so_far = _chance_of_at_least(taken, *odds)
        return _chance_of_at_least(taken + 1, *odds) / so_far if so_far else 0.0

    def _find_holders(self, mark: str) -> list[tuple[float, int]]:
        """The members with their chances of holding the mark, likeliest first."""
        unseen, pool = self.unseen[mark], self._pool
        chances = self._holders[mark] = [
            (_chance_of_at_least(1, known.count(mark), unplayed - len(known), unplayed, unseen, pool), seat)
            for seat, known, unplayed in self._shares
        ]
        chances.sort(key=_BY_CHANCE, reverse=True)
        return chances

    def best_route(
        self, marks: Sequence[str], *, last_called: int | None = None, struck: bool = False, above: float = 0.0
    ) -> Route:
        """A legal call for every mark, however poor the chance; or no calls, if the chance cannot be `above` this."""
        leader = self.view.leader
        best, best_worth = _NO_ROUTE, above
        calls: list[int] = []
        # From each place to the end: the most that members alone could give, and their weakest link.
        ceilings, weakest = [1.0], [1.0]
        holders = [self._holders.get(mark) or self._find_holders(mark) for mark in marks]
        for members in reversed(holders):
            likeliest = members[0][0] if members[0][0] > _HOPELESS else _HOPELESS
            ceilings.insert(0, ceilings[0] * likeliest)
            weakest.insert(0, likeliest if likeliest < weakest[0] else weakest[0])

        def walk(place: int, chance: float, worth: float, last: int | None, own_card: bool, chips: int) -> None:
            nonlocal best, best_worth
            left = len(marks) - place
            spendable = chips if chips < left else left  # here `min` and `max` would take a tenth of a simulation
            ceiling = ceilings[place] / weakest[place] ** (own_card + spendable)
            if (worth * ceiling if ceiling < 1 else worth) * _WORTH_OF_SPENDING_A_CHIP**spendable <= best_worth:
                return
            if not left:
                best, best_worth = Route(chance, tuple(calls)), worth
                return
            mark = marks[place]
            ways = [(1.0, CHIP)] if chips > 0 else []
            for way in holders[place]:
                if way[1] != last:
                    ways.append(way)
            if marks.index(mark) < place:
                given = [who for who, earlier in zip(calls, marks, strict=False) if earlier == mark and who != CHIP]
                ways = [(self.chance(who, mark, given.count(who)) if who in given else odds, who) for odds, who in ways]
            if own_card and mark in self.hand:
                ways.append((1.0, leader))
            ways.sort(key=_BY_CHANCE, reverse=True)
            # Only the likeliest few are tried on a long row, or the search would have no end.
            for odds, who in ways[: 4 if left <= 6 else 2]:
                calls.append(who)
                gain = _WORTH_OF_SPENDING_A_CHIP if who == CHIP else odds if odds > _HOPELESS else _HOPELESS
                walk(place + 1, chance * odds, worth * gain, who, own_card and who != leader, chips - (who == CHIP))
                calls.pop()

        walk(0, 1.0, 1.0, last_called, not struck, self.chips)
        walk = None  # type: ignore[assignment]  # It refers to itself, and such garbage is slow to collect.
        return best


@lru_cache(maxsize=20_000)
def _chance_of_at_least(needed: int, known: int, unknown: int, unplayed: int, unseen: int, pool: int) -> float:
    """`unknown` of the member's cards come from a pool with `unseen` of the mark. Any one card is the forgotten one."""
    total = 0.0
    for more in range(min(unknown, unseen) + 1):
        dealt = comb(unseen, more) * comb(pool - unseen, unknown - more) / comb(pool, unknown)
        if known + more >= needed:
            total += dealt * (1 if known + more > needed else 1 - needed / unplayed)
    return total
