"""Random games, and what must hold after every step of one."""

import random
from collections import Counter

from msgspec.structs import replace

from tablepost.games.goldfish.data.config import HAND_SIZES, MARKS, OPTIONS
from tablepost.referee.game import PUBLIC
from tests.referee.playing import new_match

NAMES = ["Aki", "Ben", "Cho", "Dai", "Emi"]
VERBS = ["forget", "fight", "draw", "keep", "attack", "stop", "heal"]
WORDS = [*VERBS, *MARKS, *NAMES, "self", "chip", "none", ";", "M01", "M07", "M30", "攻撃"]


def check_invariants(match):
    state, monsters = match.state(), match.rules.monsters
    placed = [*state.deck, *state.offer, *(card.id for card in state.table)]
    assert sorted(placed + [won for player in state.players for won in player.won]) == sorted(monsters)
    assert len(monsters) == 30
    assert all(card.wounds < len(monsters[card.id].marks) for card in state.table)
    assert sum(card.holder is None for card in state.table) <= 1
    # With the cards that stay out of the round, that makes 24.
    assert max(Counter(mark for player in state.players for mark in player.dealt).values()) <= 4
    for player in state.players:
        aside = [player.forgotten] if player.forgotten else []
        assert sorted([*player.hand(), *player.played, *aside]) == sorted(player.dealt)
        assert len(player.dealt) == HAND_SIZES[len(state.players)]
        assert player.chips >= 0
    assert state.players[state.leader].forgotten is None
    assert (state.target is not None) == (state.phase == "attack")
    assert bool(state.offer) == (state.phase == "keep")
    assert bool(state.effects) == (state.phase == "heal")
    assert bool(match.status().waiting) != match.status().over
    for seat in match.status().waiting:
        match.check(seat, match.idle_orders(seat))
    for viewer in (PUBLIC, *range(len(state.players))):
        assert match.rules.view(with_other_secrets(state, viewer), viewer) == match.view(viewer)


def with_other_secrets(state, viewer):
    """The same game, with all that `viewer` may not know changed."""
    leads = viewer == state.leader
    players = list(state.players)
    for seat, player in enumerate(players):
        if seat != viewer and not leads:
            unplayed = ("star",) * (len(player.dealt) - len(player.played))
            players[seat] = replace(player, dealt=player.played + unplayed, forgotten=player.forgotten and "star")
        elif seat != viewer and player.forgotten:
            players[seat] = replace(player, forgotten=(player.hand() or [player.forgotten])[0])
    offer = state.offer if leads else ("hidden",) * len(state.offer)
    return replace(state, deck=["hidden"] * len(state.deck), offer=offer, players=players, effects=state.effects[:1])


def random_match(seed, players):
    chance = random.Random(seed)
    options = {option.name: chance.choice(option.values) for option in OPTIONS}
    options["glimpse"] = chance.choice(["all", "0", "3"])
    return new_match("goldfish", NAMES[:players], options=options, seed=str(seed)), chance
