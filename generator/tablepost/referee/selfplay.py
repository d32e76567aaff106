"""A whole game between bots, with no log: the fast path of the balance lab."""

from collections.abc import Sequence
from typing import Any

from tablepost.referee.dice import Dice
from tablepost.referee.game import HOUSE, Rules, Status, Summary
from tablepost.referee.match import bot_luck
from tablepost.referee.seats import FULL_MEMORY, Seat


def play_out(rules: Rules[Any, Any, Any], seats: Sequence[Seat], seed: str) -> tuple[Status, Summary]:
    """Gives the same game as a refereed one with this seed and a bot in every seat."""
    names = [seat.name for seat in seats]
    state, events, *_ = rules.start(Dice(seed))
    while not (status := rules.status(state)).over:
        seat = status.waiting[0]
        view = rules.view(state, seat)
        plan = rules.bot_plan(view, names, bot_luck(seed, seat), FULL_MEMORY if seat == HOUSE else seats[seat].memory)
        outcome = rules.apply(state, seat, plan, Dice(seed))
        state = outcome.state
        events += outcome.events
    return status, rules.summary(state, events)
