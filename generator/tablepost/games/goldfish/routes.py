"""A leader's odds: who probably holds what, and the likeliest way along a row of marks."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from tablepost.games.goldfish.config import COPIES_OF_A_MARK, MARKS
from tablepost.games.goldfish.orders import CHIP
from tablepost.games.goldfish.view import View
from tablepost.referee.dice import Dice
from tablepost.referee.seats import FULL_MEMORY

# A chip costs points while it is held, so of two routes that are as safe the one that spends it is better.
_WORTH_OF_SPENDING_A_CHIP = 1.15
_HOPELESS = 1e-4


class Route(NamedTuple):
    chance: float
    calls: tuple[int, ...]


class Planner:
    """Knows the leader's own hand, the cards played, and as much of the glimpse as the leader recalls."""

    def __init__(self, view: View, luck: Dice, memory: int) -> None:
        self.view = view
        self.members = view.members()
        me = view.players[view.leader]
        self.hand = set(me.hand or ())
        self.chips = me.chips
        self.known = {seat: self._recalled(seat, luck, memory) for seat in self.members}
        gone = Counter(me.hand)
        for cards in (*(player.played for player in view.players), *self.known.values()):
            gone.update(cards)
        self.unseen = {mark: COPIES_OF_A_MARK - gone[mark] for mark in MARKS}
        self._pool = sum(self.unseen.values())
        self._chances: dict[tuple[int, str, int], float] = {}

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
        key = (seat, mark, taken)
        if key not in self._chances:
            unplayed, known = self.view.players[seat].held + 1, self.known[seat]
            odds = (known.count(mark), unplayed - len(known), unplayed, self.unseen[mark], self._pool)
            so_far = _chance_of_at_least(taken, *odds) if taken else 1.0
            self._chances[key] = _chance_of_at_least(taken + 1, *odds) / so_far if so_far else 0.0
        return self._chances[key]

    def best_route(self, marks: Sequence[str], *, last_called: int | None = None, struck: bool = False) -> Route:
        """A legal call for every mark, however poor the chance."""
        leader = self.view.leader
        best = Route(0.0, ())
        best_worth = 0.0
        calls: list[int] = []

        def walk(chance: float, worth: float, last: int | None, own_card: bool, chips: int) -> None:
            nonlocal best, best_worth
            left = len(marks) - len(calls)
            if worth * _WORTH_OF_SPENDING_A_CHIP ** min(chips, left) <= best_worth:
                return
            if not left:
                best, best_worth = Route(chance, tuple(calls)), worth
                return
            mark = marks[len(calls)]
            given = [who for who, earlier in zip(calls, marks, strict=False) if earlier == mark]
            ways = [(self.chance(seat, mark, given.count(seat)), seat) for seat in self.members if seat != last]
            ways += [(1.0, leader)] * (own_card and mark in self.hand) + [(1.0, CHIP)] * (chips > 0)
            # Only the likeliest few are tried on a long row, or the search would have no end.
            for odds, who in sorted(ways, reverse=True)[: 4 if left <= 6 else 2]:
                calls.append(who)
                gain = _WORTH_OF_SPENDING_A_CHIP if who == CHIP else max(odds, _HOPELESS)
                walk(chance * odds, worth * gain, who, own_card and who != leader, chips - (who == CHIP))
                calls.pop()

        walk(1.0, 1.0, last_called, not struck, self.chips)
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
