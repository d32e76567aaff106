"""Crazy Eights with the built-in playing cards, played simply, for the demo."""

from collections.abc import Sequence

from tablepost.games.open.data.config import Config
from tablepost.games.open.engine.view import View

_HAND = 5


def eights_orders(config: Config, view: View, names: Sequence[str]) -> str:
    """Follow the top card's suit or rank, or play an eight; or else draw one. The first with no cards wins."""
    if view.affairs.agreed:
        return "agree"
    hand, pile = (
        [config.faces[piece.face or 0].id for piece in view.zones[config.first(view.seat, kind) or 0]]
        for kind in ("hand", "pile")
    )
    if not pile:
        return f"deal {_HAND}; move top from deck to discard"
    fitting = [card for card in hand if card[-1] == pile[0][-1] or card[:-1] in (pile[0][:-1], "8")]
    if not fitting:
        return "draw; done" if view.zones[config.first(view.seat, "deck") or 0] else "finish"
    card = min(fitting, key=lambda card: card[:-1] == "8")
    return f"discard {card}; " + ("done" if len(hand) > 1 else f"finish {names[view.seat or 0]}")
