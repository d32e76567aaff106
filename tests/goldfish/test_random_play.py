import pytest

from tablepost.referee.audit import audit
from tablepost.referee.match import bot_luck
from tablepost.referee.seats import Seat
from tablepost.referee.selfplay import play_out
from tests.goldfish.chaos import NAMES, WORDS, check_invariants, random_match
from tests.referee.playing import new_match, play_at_random, tell_everything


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


@pytest.mark.parametrize("seed", range(6))
def test_the_bots_plan_is_what_its_orders_are_read_as(seed):
    match, _ = random_match(seed, 3 + seed % 3)
    while waiting := match.status().waiting:
        seat, orders = waiting[0], match.bot_orders(waiting[0])
        luck, memory = bot_luck(match.dice_key, seat), match.seats()[seat].memory
        assert match.rules.bot_plan(match.view(seat), match.names(), luck, memory) == match.check(seat, orders)
        match.play(seat, orders)


def test_the_lab_plays_the_same_game_as_the_referee():
    match = new_match("goldfish", [], bots=NAMES[:4], memory=60, seed="same")
    status, summary = play_out(match.rules, [Seat(name, True, 60) for name in NAMES[:4]], "same")
    assert (status, summary.rounds) == (match.status(), match.state().round)
