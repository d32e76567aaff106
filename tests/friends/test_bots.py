import random
from itertools import product

import pytest

from tablepost.games.friends.data.scenario import scenario_names
from tablepost.games.friends.data.words import WORDS
from tablepost.games.friends.game import GAME
from tablepost.packs.pack import open_pack
from tablepost.referee.audit import audit
from tablepost.referee.game import GM, Request
from tablepost.referee.seats import Seat
from tablepost.referee.selfplay import play_out
from tests.friends.battles import Table
from tests.friends.chaos import check_invariants, random_sheet, random_table
from tests.referee.playing import new_match, play_at_random, tell_everything

PACK = open_pack("friends")
FLAGS = ("false", "true")


@pytest.mark.parametrize("name", scenario_names(PACK))
def test_each_scenario_is_a_fair_fight(name):
    """A wide band for a few seeded games. `tablepost simulate` measures the real one."""
    setup = GAME.find_setup(PACK, name)
    names = GAME.usual_players(PACK, setup)
    rules = GAME.rules(GAME.configure(Request(PACK, names, setup=setup)))
    wins = sum(play_out(rules, [Seat(each, True) for each in names], f"s{n}")[1].sides["friends"] for n in range(16))
    assert wins in (range(12, 17) if name == "lesson" else range(5, 15))


def test_the_friends_wear_armour_first_and_strike_hard_last():
    table = Table("Moose friend Aki D4 kick", "Otter friend Aki D3 seawater", "Owl friend Aki A4 stone", "large1 E4")
    sheet = table.bot("Aki")
    assert "Otter attack large1 with seawater early" in sheet
    assert "Moose attack large1 with kick late" in sheet
    assert any(line.startswith("Owl throw large1") for line in sheet)


def test_the_friends_eat_feed_bathe_and_carry():
    assert "Fox eat bun" in Table("Fox friend Aki D4 claw bun hp=1").bot("Aki")
    assert "Fox feed Owl" in Table("Fox friend Aki D4 bun", "Owl friend Ben B4 hp=0").bot("Aki")
    assert Table("Fox friend Aki D4 hp=1", springs=["A4"]).bot("Aki") == ["Fox move A4"]
    [carry] = Table("Fox friend Aki D4", "Owl friend Ben D5 hp=0", springs=["A4"]).bot("Aki")
    assert carry.endswith("carry Owl A4")


def test_the_ceruleans_obey_a_taunt_and_otherwise_go_for_the_weakest():
    units = "Ibis friend Aki E1 serenade", "Fox friend Aki E7 hp=1", "medium1 E4"
    assert "medium1 attack Ibis with tentacle" in Table(*units).send("Aki", "Ibis serenade").bot("Dai")
    assert "medium1 attack Fox with tentacle" in Table(*units).send("Aki", "pass").bot("Dai")


@pytest.mark.parametrize(("pace", "teams", "fire", "forecast"), list(product(("turn", "phase"), FLAGS, FLAGS, FLAGS)))
def test_random_play_never_crashes_or_sticks(pace, teams, fire, forecast):
    options = {"pace": pace, "teams": teams, "friendly_fire": fire, "forecast": forecast}
    chance = random.Random(str(options))
    match = random_table(chance, options).match
    while not match.status().over:
        seat = chance.choice(match.status().waiting)
        match.play(seat, random_sheet(match, seat, chance) if chance.random() < 0.7 else match.bot_orders(seat))
        check_invariants(match)
    tell_everything(match)
    assert audit(match.game, match.record).steps == match.step + 1


def test_garbled_and_listed_orders_are_played_or_refused():
    match = new_match("friends", ["Aki", "Ben"], setup="lesson")
    words = list(WORDS.meanings)[::20]
    play_at_random(match, random.Random(3), [*words, *match.view_json(GM)["units"], "B2", "Z99", ";"], check_invariants)
    assert match.view_json(GM)["phase"] == "over"
