import pytest

from tablepost.games.goldfish.bots.odds import Planner
from tablepost.games.goldfish.engine.order import CHIP
from tablepost.referee.dice import Dice
from tablepost.referee.seats import Seat
from tablepost.referee.selfplay import play_out
from tests.goldfish.positions import FORGETTING, PLAYERS, match_at, setup
from tests.referee.playing import new_match


def planner(folder, memory=100, **changes):
    return Planner(match_at(folder, setup(**changes), *FORGETTING).view(0), Dice("luck"), memory)


def test_a_single_card_may_be_the_forgotten_one_and_a_pair_is_safe(tmp_path):
    odds = planner(tmp_path)
    assert odds.chance(1, "circle", 0) == pytest.approx(5 / 6)
    assert odds.chance(1, "triangle", 0) == pytest.approx(1)
    assert odds.chance(1, "triangle", 1) == pytest.approx(4 / 6)
    assert odds.chance(1, "diamond", 0) == 0


def test_the_route_keeps_the_leaders_own_card_for_the_mark_that_needs_it(tmp_path):
    # Only Cho holds diamonds, and cannot be called twice running.
    route = planner(tmp_path).best_route(["circle", "diamond", "diamond", "triangle"])
    assert route.calls in ((1, 2, 0, 1), (1, 0, 2, 1))
    assert route.chance == pytest.approx(5 / 6)


def test_a_chip_goes_on_the_weakest_mark(tmp_path):
    route = planner(tmp_path, chips={"Aki": 1}).best_route(["triangle", "star", "diamond"], struck=True)
    assert route == (pytest.approx(1), (1, CHIP, 2))


def test_a_bot_with_no_memory_can_only_guess(tmp_path):
    odds = planner(tmp_path, memory=0)
    assert 0 < odds.chance(1, "diamond", 0) == odds.chance(2, "diamond", 0) < 1


def test_a_good_memory_beats_bad_ones():
    rules = new_match("goldfish", PLAYERS).rules
    seats = [Seat("Aki", True, 100), Seat("Ben", True, 0), Seat("Cho", True, 0)]
    wins = sum(0 in play_out(rules, seats, str(seed))[0].winners for seed in range(60))
    assert wins >= 33
