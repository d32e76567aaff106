import random
from collections import Counter

import pytest

from tablepost.games.goldfish.config import HAND_SIZES, MARKS, OPTIONS
from tablepost.games.goldfish.terms import VERBS
from tablepost.referee.audit import audit
from tablepost.referee.seats import Seat
from tablepost.referee.selfplay import play_out
from tests.referee.playing import new_match, play_at_random, tell_everything

NAMES = ["Aki", "Ben", "Cho", "Dai", "Emi"]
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


def random_match(seed, players):
    chance = random.Random(seed)
    options = {option.name: chance.choice(option.values) for option in OPTIONS}
    options["glimpse"] = chance.choice(["all", "0", "3"])
    return new_match("goldfish", NAMES[:players], options=options, seed=str(seed)), chance


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("seed", range(6))
def test_random_play_keeps_the_invariants_and_ends(players, seed):
    match, chance = random_match(seed, players)
    play_at_random(match, chance, WORDS, check_invariants)
    assert match.state().ending
    assert audit(match.game, match.record).steps == match.step + 1
    tell_everything(match)


def test_a_game_in_which_nobody_acts_ends_after_round_60():
    match = new_match("goldfish", NAMES[:3])
    while waiting := match.status().waiting:
        match.play(waiting[0], match.idle_orders(waiting[0]))
    assert (match.state().round, match.state().ending, match.status().winners) == (60, "round_limit", (0, 1, 2))


def test_the_lab_plays_the_same_game_as_the_referee():
    match = new_match("goldfish", [], bots=NAMES[:4], memory=60, seed="same")
    status, summary = play_out(match.rules, [Seat(name, True, 60) for name in NAMES[:4]], "same")
    assert (status, summary.rounds) == (match.status(), match.state().round)
