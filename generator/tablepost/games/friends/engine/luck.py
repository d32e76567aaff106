"""Feathers, decoys and the Lucky Beast, as their standing orders use them (F40 to F43)."""

from collections.abc import Callable
from typing import Any

from tablepost.games.friends.engine.resolution import Resolution
from tablepost.games.friends.engine.state import Unit
from tablepost.games.friends.engine.strikes import SIDES


def is_decoyed(turn: Resolution, attacker: Unit, target: Unit) -> bool:
    pair = turn.phase, attacker.id, target.id
    if pair not in turn.decoyed and (decoy := turn.charm(target, "decoy")):
        [policy] = turn.policy(target, "decoy")
        if policy == "first" or (policy == "big" and turn.has_trait(attacker, "big")):
            turn.spend(target, decoy)
            turn.decoyed.add(pair)
    return pair in turn.decoyed


class Die:
    """One die, which succeeds at or under `check`, with each change that was made to it."""

    def __init__(self, turn: Resolution, roller: Unit, check: int, *purpose: str | int) -> None:
        self._turn, self._roller, self._check, self._purpose = turn, roller, check, purpose
        self.rolled = self.shows = turn.roll(roller.id, *purpose)
        self._changes: list[dict[str, Any]] = []
        self._is_final = False

    @property
    def succeeds(self) -> bool:
        return self.shows <= self._check

    def told(self) -> dict[str, Any]:
        return {"rolled": self.rolled, "changes": self._changes, "hit": self.succeeds}

    def let_roller_adjust(self, *, may_boost: bool = True) -> None:
        turn, roller = self._turn, self._roller
        if beast := turn.charm(roller, "lucky_beast"):
            [policy] = turn.policy(roller, "lucky_beast")
            step = beast.effects.get("nudge", 1)
            saves = policy == "miss" and not self.succeeds and self._check >= max(1, self.shows - step)
            boosts = policy == "boost" and may_boost and self.shows < min(SIDES, self._check)
            if saves or boosts:
                turn.spend(roller, beast)
                self._change("nudge", roller, beast.id, min(self._check, self.shows + step))
        if not self.succeeds and "miss" in turn.policy(roller, "feather"):
            self._reroll(roller)

    def let_target_adjust(self, target: Unit, would_down: Callable[[int], bool]) -> None:
        if self.succeeds and self._turn.charm(target, "feather"):
            policy = self._turn.policy(target, "feather")
            if "hit" in policy or ("down" in policy and would_down(self.shows)):
                self._reroll(target)

    def _reroll(self, owner: Unit) -> None:
        if not self._is_final and (feather := self._turn.charm(owner, "feather")):
            self._turn.spend(owner, feather)
            self._change("reroll", owner, feather.id, self._turn.roll(self._roller.id, *self._purpose, "reroll"))
            self._is_final = True

    def _change(self, how: str, owner: Unit, entry: str, shows: int) -> None:
        self.shows = shows
        self._changes.append({"how": how, "unit": owner.id, "entry": entry, "to": shows})
