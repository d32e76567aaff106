"""All that there is to know of a game at one moment, secrets included."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

import msgspec

from tablepost.games.goldfish.data.config import (
    CHIP_PENALTY,
    FACING_PENALTY,
    KILLS,
    KILLS_WITH_BANG,
    FaceUp,
    Monster,
)

Phase: TypeAlias = Literal["forget", "choose", "keep", "attack", "heal", "over"]
Ending: TypeAlias = Literal["kills", "wipeout", "deck", "round_limit"]


class Player(msgspec.Struct, frozen=True, omit_defaults=True):
    chips: int = 0
    won: tuple[str, ...] = ()
    dealt: tuple[str, ...] = ()  # in the order dealt
    glimpsed: tuple[int, ...] = ()  # the places in `dealt` that the leader saw
    played: tuple[str, ...] = ()
    forgotten: str | None = None

    def hand(self) -> list[str]:
        """The cards that can still be played."""
        cards = list(self.dealt)
        for mark in self.played if self.forgotten is None else (*self.played, self.forgotten):
            cards.remove(mark)
        return cards


class Effect(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that a failure has set off, and that has yet to happen."""

    kind: Literal["heart", "star", "forgotten"]
    monster: str = ""
    seat: int = 0


class State(msgspec.Struct, omit_defaults=True):
    round: int
    leader: int
    phase: Phase
    deck: list[str]  # top card first
    table: list[FaceUp]
    players: list[Player]
    offer: tuple[str, ...] = ()
    target: str | None = None
    wins: int = 0  # in this round
    struck: bool = False  # the leader's own card is used up (G12)
    last_called: int | None = None  # the member who covered the last mark (G11)
    effects: tuple[Effect, ...] = ()  # in phase `heal`, the first is the heart that asks
    ending: Ending | None = None
    winners: tuple[int, ...] = ()

    def copy(self) -> "State":
        return msgspec.structs.replace(self, deck=self.deck[:], table=self.table[:], players=self.players[:])

    def waiting(self) -> tuple[int, ...]:
        if self.phase == "forget":
            return tuple([seat for seat, each in enumerate(self.players) if seat != self.leader and not each.forgotten])
        return () if self.phase == "over" else (self.leader,)

    def score(self, seat: int, monsters: Mapping[str, Monster]) -> int:
        """G25."""
        player = self.players[seat]
        score = -CHIP_PENALTY * player.chips
        for won in player.won:  # plain loops, as every view asks for every score
            score += len(monsters[won].marks)
        for card in self.table:
            if card.holder == seat:
                score -= FACING_PENALTY
        return score


def kills_needed(won: Iterable[Monster]) -> int:
    """G21."""
    return KILLS_WITH_BANG if any(monster.bang for monster in won) else KILLS
