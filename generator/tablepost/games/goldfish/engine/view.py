"""What one viewer may know. Everything that leaves the rules leaves through here."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from tablepost.games.goldfish.data.config import Config, FaceUp, Monster, Options, in_order
from tablepost.games.goldfish.engine.state import Ending, Phase, State
from tablepost.referee.game import GM, Viewer


class PlayerView(msgspec.Struct, frozen=True):
    chips: int
    won: tuple[str, ...]
    score: int
    played: tuple[str, ...]
    held: int  # the number of cards that can still be played
    hand: list[str] | None  # None unless the viewer may know it; then `forgotten` counts too
    forgotten: str | None


class View(msgspec.Struct, frozen=True):
    viewer: Viewer
    options: Options
    techniques: Mapping[str, int]
    hand_size: int
    round: int
    leader: int
    phase: Phase
    waiting: tuple[int, ...]
    deck: int
    drawn: int  # the size of the offer
    table: list[FaceUp]
    cards: dict[str, Monster]  # the monsters that the viewer can see
    players: list[PlayerView]
    target: str | None
    healer: str | None  # the monster whose heart asks
    wins: int
    struck: bool
    last_called: int | None
    ending: Ending | None
    winners: tuple[int, ...]
    # For the leader alone:
    offer: tuple[str, ...] | None
    glimpse: list[list[str | None]] | None  # by seat, as dealt; None for a card that was not shown

    @property
    def lasting_glimpse(self) -> list[list[str | None]] | None:
        """What may be told again and again. A deal that is seen once is only for the page, and for a bot's memory."""
        return None if self.options.glimpse == "once" and self.viewer != GM else self.glimpse

    def on_table(self, monster: str) -> FaceUp:
        return next(card for card in self.table if card.id == monster)

    def members(self) -> list[int]:
        """From the leader's left."""
        return [(self.leader + offset) % len(self.players) for offset in range(1, len(self.players))]

    def healable(self) -> list[FaceUp]:
        return [card for card in self.table if card.wounds and card.id != self.healer]


def view_of(state: State, viewer: Viewer, config: Config, monsters: Mapping[str, Monster]) -> View:
    leads = viewer in (GM, state.leader)
    seen = [card.id for card in state.table] + [won for player in state.players for won in player.won]
    return View(
        viewer=viewer,
        options=config.options,
        techniques=config.techniques,
        hand_size=config.hand_size,
        round=state.round,
        leader=state.leader,
        phase=state.phase,
        waiting=state.waiting(),
        deck=len(state.deck),
        drawn=len(state.offer),
        table=state.table,
        cards={monster: monsters[monster] for monster in (*seen, *(state.offer if leads else ()))},
        players=[_player_view(state, seat, viewer in (GM, seat), monsters) for seat in range(len(state.players))],
        target=state.target,
        healer=state.effects[0].monster if state.phase == "heal" else None,
        wins=state.wins,
        struck=state.struck,
        last_called=state.last_called,
        ending=state.ending,
        winners=state.winners,
        offer=state.offer if leads else None,
        glimpse=_glimpse(state) if leads else None,
    )


def _player_view(state: State, seat: int, own: bool, monsters: Mapping[str, Monster]) -> PlayerView:
    player = state.players[seat]
    return PlayerView(
        chips=player.chips,
        won=player.won,
        score=state.score(seat, monsters),
        played=player.played,
        held=len(player.dealt) - len(player.played) - (player.forgotten is not None),
        hand=in_order(player.hand()) if own else None,
        forgotten=player.forgotten if own else None,
    )


def _glimpse(state: State) -> list[list[str | None]]:
    return [
        [mark if place in player.glimpsed else None for place, mark in enumerate(player.dealt)]
        for player in state.players
    ]


def as_json(view: View, names: Sequence[str]) -> dict[str, Any]:
    shown: dict[str, Any] = {
        "round": view.round,
        "leader": names[view.leader],
        "phase": view.phase,
        "deck": view.deck,
        "target": view.target,
        "monsters": {
            card.id: {
                "marks": list(view.cards[card.id].marks),
                "bang": view.cards[card.id].bang,
                "wounds": card.wounds,
                "failed": card.failed,
                "holder": None if card.holder is None else names[card.holder],
            }
            for card in view.table
        },
        "players": {name: _player_json(player) for name, player in zip(names, view.players, strict=True)},
        "ending": view.ending,
    }
    if view.offer is not None and view.glimpse is not None:
        shown["offer"] = list(view.offer)
        told = view.lasting_glimpse or [[] for _ in names]
        shown["glimpse"] = {names[seat]: list(filter(None, told[seat])) for seat in view.members()}
    return shown


def _player_json(player: PlayerView) -> dict[str, Any]:
    public = {"chips": player.chips, "won": list(player.won), "score": player.score}
    return public if player.hand is None else public | {"hand": player.hand, "forgotten": player.forgotten}
