"""A player that sees one seat's view and nothing else."""

from collections.abc import Sequence
from math import inf

from tablepost.games.goldfish.bots.odds import Planner, Route
from tablepost.games.goldfish.data.config import FACING_PENALTY, FaceUp
from tablepost.games.goldfish.engine.order import Order
from tablepost.games.goldfish.engine.view import View
from tablepost.referee.dice import Dice

# The points that a draw is expected to bring, by the number of monsters already won in this round.
_WORTH_OF_A_DRAW = (2.2, 1.0, 0.2)
_WORTH_OF_A_BLIND_DRAW = (1.2, 0.2, -1.0)
_COST_OF_A_WIPEOUT = 10
_ROUNDING = 1e-9


def bot_plan(view: View, luck: Dice, memory: int) -> list[Order]:
    if view.phase == "forget":
        hand = _own_hand(view)
        return [Order("forget", hand[luck.lot(len(hand), "forget", view.round)])]
    if view.phase == "heal":
        rivals = [card for card in view.healable() if card.holder != view.leader]
        return [Order("heal", max(rivals, key=lambda card: card.wounds).id if rivals else None)]
    planner = Planner(view, luck, memory)
    if view.phase == "attack":
        card = view.on_table(view.target or "")
        left = view.cards[card.id].marks[card.wounds :]
        return [_attack(planner.best_route(left, last_called=view.last_called, struck=view.struck))]
    if view.phase == "keep":
        _, card, route = _best_fight([FaceUp(monster) for monster in view.offer or ()], planner)
        return [Order("keep", card.id), _attack(route)]
    return _choose(view, planner)


def idle_orders(view: View) -> str:
    if view.phase == "forget":
        return f"forget {_own_hand(view)[0]}"
    if view.phase == "keep":
        return f"keep {(view.offer or ())[0]}; stop"
    return "heal none" if view.phase == "heal" else "stop"


def _own_hand(view: View) -> list[str]:
    assert isinstance(view.viewer, int)
    return view.players[view.viewer].hand or []


def _choose(view: View, planner: Planner) -> list[Order]:
    in_front = [card for card in view.table if card.holder == view.leader]
    draw = (_WORTH_OF_A_BLIND_DRAW if view.round == 1 else _WORTH_OF_A_DRAW)[view.wins]
    worth_drawing = view.deck and not in_front and draw > 0 and not _failure_wipes_out(view, None)
    otherwise = (draw, "draw") if worth_drawing else (0.0, "stop")
    if not view.table:
        return [Order(otherwise[1])]
    # A leader who is bound tries even a long shot: the wounds stay for next time.
    may_be_bound = not view.wins and any(card.failed for card in in_front)
    worth, card, route = _best_fight(in_front or view.table, planner, -inf if may_be_bound else otherwise[0])
    if worth > otherwise[0] or (may_be_bound and card.failed):
        return [Order("fight", card.id), _attack(route)]
    return [Order(otherwise[1])]


def _best_fight(cards: Sequence[FaceUp], planner: Planner, to_beat: float = -inf) -> tuple[float, FaceUp, Route]:
    """The fight with the most points to be expected. No route is sought for one that cannot beat another."""
    view = planner.view
    struck = view.struck and view.options.leader_strikes == "round"
    fights = []
    for card in cards:
        marks = view.cards[card.id].marks
        mine = card.holder == view.leader
        gain = len(marks) + FACING_PENALTY * mine
        loss = FACING_PENALTY * (marks[card.wounds :].count("star") + (not mine))
        loss += _COST_OF_A_WIPEOUT * _failure_wipes_out(view, card.id)
        needed = (to_beat + loss) / (gain + loss) - _ROUNDING
        route = planner.best_route(marks[card.wounds :], struck=struck, above=max(0.0, needed))
        fights.append((route.chance * gain - (1 - route.chance) * loss, card, route))
        to_beat = max(to_beat, fights[-1][0])
    return max(fights, key=lambda fight: fight[0])


def _failure_wipes_out(view: View, monster: str | None) -> bool:
    """G22. A monster that is taken from another player no longer counts against them."""
    fallen = {card.holder for card in view.table if card.failed and card.id != monster} - {None, view.leader}
    return view.options.wipeout == "lose" and len(fallen) == len(view.players) - 1


def _attack(route: Route) -> Order:
    return Order("attack", calls=route.calls)
